/* Input and output, from and to strings. */

static int ghz_getchar(void) { return *ghz_in ? *ghz_in++ : EOF; }
static int ghz_putchar(int byte) {
    if (ghz_length == sizeof ghz_out - 1) ghz_length = 1, ghz_out[0] = '?';
    if (!ghz_muted) ghz_out[ghz_length++] = (char)byte;
    return byte;
}
static int ghz_write(const char *text, size_t size) { while (size--) ghz_putchar(*text++); return 1; }
static int ghz_fputs(const char *text) { return ghz_write(text, __builtin_strlen(text)); }
static int ghz_puts(const char *text) { ghz_fputs(text); return ghz_putchar('\n'); }
static size_t ghz_read(void *buffer, size_t most) {
    size_t size = 0;
    while (size < most && *ghz_in) ((char *)buffer)[size++] = *ghz_in++;
    return size;
}
static char *ghz_fgets(char *buffer, size_t size) {
    size_t line = __builtin_strcspn(ghz_in, "\n") + 1;
    size = ghz_read(buffer, line < size ? line : size - 1), buffer[size] = 0;
    return size ? buffer : 0;
}
static int ghz_printf(const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return ghz_fputs(text);
}
/* One conversion at a time, to learn how much each reads. */
static int ghz_scanf(const char *format, ...) {
    int done = 0;
    va_list arguments;
    va_start(arguments, format);
    while (__builtin_strchr(format, '%')) {
        char piece[64] = {0};
        size_t size = __builtin_strchr(format, '%') - format;
        int used = 0, status;
        int is_kept = format[size + 1] != '*';
        size += __builtin_strcspn(format + size, "diufgescx]") + 1;
        if (size > 60 || !format[size - 1]) break;
        __builtin_strcat((char *)__builtin_memcpy(piece, format, size), "%n");
        status = is_kept ? sscanf(ghz_in, piece, va_arg(arguments, void *), &used) : sscanf(ghz_in, piece, &used);
        if (!used) { done = done ? done : status; break; }
        ghz_in += used, format += size, done += is_kept;
    }
    if (*format == ' ' || *format == '\n') ghz_in += __builtin_strspn(ghz_in, " \n");
    va_end(arguments);
    return done;
}
/* The judge provides files only in the working folder. */
static FILE *ghz_open(const char *name) {
    if (__builtin_strpbrk(name + (name[0] == '.' ? 2 : 0), "/\\")) ghz_stop('X');
    return stdin;
}
static void ghz_exit(int status) { ghz_stop(status ? 'E' : 0); }
static int ghz_nothing(void) { return 0; }
static int ghz_system(const char *command) {
#ifdef _WIN32
    ghz_fputs(command); /* There, `pause` prints a message. */
#endif
    return 0;
}

#ifdef GHZ_STREAMS
static struct : std::streambuf {
    int underflow() { return *ghz_in ? *ghz_in : EOF; }
    int uflow() { return ghz_getchar(); }
    int overflow(int byte) { return ghz_putchar(byte); }
} ghz_buffer;
struct ghz_file : std::iostream {
    ghz_file(...) : std::iostream(&ghz_buffer) {}
    void open(...) {}
    void close() {}
    bool is_open() { return true; }
};
struct ghz_mute { long on; ghz_mute(long on) : on(on) {} };
static std::ostream &operator<<(std::ostream &out, ghz_mute mute) { ghz_muted = mute.on; return out; }
namespace std { using ::ghz_file; }
#endif
