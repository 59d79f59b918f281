/* What the program gets in place of the language's own. */

#ifdef __cplusplus
namespace std {
using ::ghz_scanf; using ::ghz_printf; using ::ghz_puts; using ::ghz_getchar; using ::ghz_putchar;
using ::ghz_open; using ::ghz_nothing; using ::ghz_exit; using ::ghz_system; using ::ghz_malloc;
using ::ghz_calloc; using ::ghz_free;
}
#endif
#define for(...) for (__VA_ARGS__) if (GHZ_STEP) {} else
#define while(...) while (GHZ_STEP, (__VA_ARGS__))
#define goto if (GHZ_STEP) {} else goto
#undef getchar
#undef putchar
#undef getchar_unlocked
#undef getc
#undef putc
#define scanf ghz_scanf
#define printf ghz_printf
#define puts ghz_puts
#define getchar ghz_getchar
#define putchar ghz_putchar
#define getchar_unlocked ghz_getchar
#define getch ghz_nothing
#define getc(file) ghz_getchar()
#define putc(byte, file) ghz_putchar(byte)
#define fscanf(file, ...) ghz_scanf(__VA_ARGS__)
#define fprintf(file, ...) ((file) == stderr ? 0 : ghz_printf(__VA_ARGS__))
#define fputs(text, file) ghz_fputs(text)
#define fgets(buffer, size, file) ghz_fgets(buffer, size)
#define fread(buffer, size, count, file) ghz_read(buffer, (size) * (count))
#define fwrite(buffer, size, count, file) ghz_write(buffer, (size) * (count))
#define fopen(name, mode) ghz_open(name)
#define freopen(name, mode, file) ghz_open(name)
#define fclose(file) ghz_nothing()
#define ifstream ghz_file
#define ofstream ghz_file
#define malloc ghz_malloc
#define calloc ghz_calloc
#define free ghz_free
#define system ghz_system
#define exit ghz_exit
