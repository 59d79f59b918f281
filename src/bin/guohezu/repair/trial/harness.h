/* Runs one program many times in one process: each trial of a plan, on each of its cases.
   The program follows, with `main` renamed and every edit behind `ghz_on`. This is C and C++ alike. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { GHZ_EDITS = 4096, GHZ_SITES = 16384, GHZ_CASES = 8192, GHZ_GLOBALS = 512, GHZ_DEPTH = 300 };
enum { GHZ_LANDMARKS = 12, GHZ_SLOTS = 65521, GHZ_UNBOUNDED = 1 << 20, GHZ_BLOCKS = 512, GHZ_ARENA = 1 << 24 };
static char ghz_on[GHZ_EDITS], ghz_out[8192], ghz_ending, ghz_muted;
static const char *ghz_in;
static long ghz_fuel = 1L << 30; /* The constructors of globals run before any plan. */
static long ghz_depth, ghz_length, ghz_strays, ghz_run_number, ghz_last_stray[GHZ_SITES];
static long long ghz_unused;
static void ghz_keep_globals(void);
static long ghz_run(void);

#ifdef __cplusplus
struct ghz_stopped {};
static void ghz_stop(char ending) { ghz_ending = ending; throw ghz_stopped(); }
#else
static jmp_buf ghz_escape;
static void ghz_stop(char ending) { ghz_ending = ending; longjmp(ghz_escape, 1); }
#endif

/* Steps are counted, not timed, so that a search does the same on any machine. */
#define GHZ_STEP (--ghz_fuel < 0 ? (ghz_stop('S'), 0) : 0)
static long ghz_enter(void) { GHZ_STEP; if (++ghz_depth > GHZ_DEPTH) ghz_stop('X'); return 0; }
static void ghz_leave(long *frame) { --ghz_depth; }
#define GHZ_ENTER long ghz_frame __attribute__((cleanup(ghz_leave))) = ghz_enter();

/* The counts that a run has read from its arrays, by their remainders. */
static long ghz_last_read[GHZ_SLOTS];
#define GHZ_NOTE(cell, size) ((size) == 8 ? ghz_last_read[*(unsigned long long *)(cell) % GHZ_SLOTS] = ghz_run_number : 0)
static long ghz_progress(const long *landmarks) {
    long k, met = 0, all = 0;
    for (k = 0; k < GHZ_LANDMARKS; k++) if (landmarks[k]) all++, met += ghz_last_read[landmarks[k]] == ghz_run_number;
    return all ? 100 * met / all : 0;
}

/* Where arrays lie, so that a pointer into one has bounds too. The latest at an address counts. */
static struct { char *start, *end; } ghz_blocks[GHZ_BLOCKS];
static long ghz_block_count, ghz_lasting_blocks;
static void *ghz_block(const void *start, size_t size) {
    if (ghz_block_count && ghz_blocks[ghz_block_count - 1].start == start) ghz_block_count--;
    if (ghz_block_count < GHZ_BLOCKS) {
        ghz_blocks[ghz_block_count].start = (char *)start, ghz_blocks[ghz_block_count++].end = (char *)start + size;
    }
    return (void *)start;
}
static long ghz_is_inside(const char *row, const char *cell, size_t size) {
    long k = ghz_block_count < GHZ_BLOCKS ? ghz_block_count : 0;
    while (k--) if (row >= ghz_blocks[k].start && row < ghz_blocks[k].end) {
        return cell >= ghz_blocks[k].start && cell + size <= ghz_blocks[k].end ? GHZ_NOTE(cell, size), 1 : 0;
    }
    return row && cell >= row;
}

/* An access outside an array is noted and goes to zeroed scratch, so that it hides no other fault. */
static void ghz_stray(long site) {
    ghz_strays += ghz_last_stray[site % GHZ_SITES] != ghz_run_number;
    ghz_last_stray[site % GHZ_SITES] = ghz_run_number;
}
static void *ghz_cell(const void *row, long long index, size_t size, long long count, long site) {
    static long long scratch[4][2048], turn;
    char *cell = (char *)row + index * size;
    if (count < GHZ_UNBOUNDED && row && index >= 0 && index < count) return GHZ_NOTE(cell, size), cell;
    if (count >= GHZ_UNBOUNDED && ghz_is_inside((const char *)row, cell, size)) return cell;
    ghz_stray(site);
    if (size > sizeof scratch[0]) ghz_stop('X');
    return __builtin_memset(scratch[turn++ % 4], 0, size);
}
#define GHZ_CELL(row, index, shape, count) \
    (*(__typeof__(&(shape)[0]))ghz_cell(row, index, sizeof((shape)[0]), count, __COUNTER__))

/* What a run allocates comes from an arena that the next run takes over, so no damage to it lasts. */
static long long ghz_arena[GHZ_ARENA / 8];
static size_t ghz_block_size, ghz_arena_used, ghz_arena_lasting;
static void *ghz_spoil(void *memory, size_t size) { return __builtin_memset(memory, 1, size); }
static void *ghz_malloc(size_t size) {
    char *start = (char *)ghz_arena + ghz_arena_used;
    if (size > GHZ_ARENA || (ghz_arena_used += (size + 511) / 256 * 256) > GHZ_ARENA) ghz_stop('X');
    return ghz_block(ghz_spoil(start, ghz_block_size = size), size);
}
static void *ghz_calloc(size_t count, size_t size) { return __builtin_memset(ghz_malloc(count * size), 0, count * size); }
static void ghz_free(void *block) {}
static void *ghz_zeroed(long on, void *block) { return on ? __builtin_memset(block, 0, ghz_block_size) : block; }
static long long ghz_abs(long on, long long value) { return on && value < 0 ? -value : value; }

/* Globals and statics get their first values back after each run. */
static struct { void *place, *first; size_t size; void (*restore)(void *, void *); } ghz_kept[GHZ_GLOBALS];
static long ghz_kept_count;
static long ghz_is_new(void *place) {
    long k;
    for (k = 0; k < ghz_kept_count; k++) if (ghz_kept[k].place == place) return 0;
    return ghz_kept_count < GHZ_GLOBALS;
}
static void ghz_record(void *place, void *first, size_t size, void (*restore)(void *, void *)) {
    ghz_kept[ghz_kept_count].place = place, ghz_kept[ghz_kept_count].first = first;
    ghz_kept[ghz_kept_count].size = size, ghz_kept[ghz_kept_count++].restore = restore;
}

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
    size = ghz_read(buffer, size - 1), buffer[size] = 0;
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
        size += __builtin_strcspn(format + size, "diufgescx") + 1;
        if (size > 60 || !format[size - 1]) break;
        __builtin_strcat((char *)__builtin_memcpy(piece, format, size), "%n");
        status = sscanf(ghz_in, piece, va_arg(arguments, void *), &used);
        if (status < 1) { done = done ? done : status; break; }
        ghz_in += used, format += size, done++;
    }
    va_end(arguments);
    return done;
}
/* The judge provides files only in the working folder. */
static FILE *ghz_open(const char *name) {
    if (__builtin_strpbrk(name + (name[0] == '.' ? 2 : 0), "/\\")) ghz_stop('X');
    return stdin;
}
static void ghz_exit(int status) { ghz_stop(status ? 'X' : 0); }
static int ghz_nothing(void) { return 0; }
static int ghz_system(const char *command) {
#ifdef _WIN32
    ghz_fputs(command); /* There, `pause` prints a message. */
#endif
    return 0;
}

#ifdef __cplusplus
void *operator new[](size_t size) { return ghz_malloc(size); }
void operator delete[](void *block) throw() {}
void operator delete[](void *block, size_t size) throw() {}
template <class T> T *ghz_new(long on, T *block) { return ghz_zeroed(on && __is_trivial(T), block), block; }
template <class T> struct ghz_box { T value; };
template <class T> void ghz_assign(void *to, void *from) { *(ghz_box<T> *)to = *(ghz_box<T> *)from; }
template <class T> void ghz_keep(T &variable) {
    if (ghz_is_new(&variable)) ghz_record(&variable, new ghz_box<T>(*(ghz_box<T> *)&variable), 0, ghz_assign<T>);
}
static bool ghz_is_lost;
template <class V> void ghz_note(V &row, long long index) {
    const typename V::value_type &cell = row[index];
    GHZ_NOTE(&cell, sizeof cell);
}
template <class V> typename V::reference ghz_at(V &row, long long index, bool is_last, long site) {
    if (index < 0 || index >= (long long)row.size()) {
        if (row.empty()) ghz_stop('X');
        ghz_stray(site), ghz_is_lost = true, index = 0;
    }
    if (is_last) ghz_note(row, index);
    if (!is_last || !ghz_is_lost) return row[index];
    static V scratch;
    ghz_is_lost = false, scratch = row, scratch[0] = typename V::value_type();
    return scratch[0];
}
template <class V> typename V::const_reference ghz_at(const V &row, long long index, bool is_last, long site) {
    return ghz_at(const_cast<V &>(row), index, is_last, site);
}
namespace std {
using ::ghz_scanf; using ::ghz_printf; using ::ghz_puts; using ::ghz_getchar; using ::ghz_putchar;
using ::ghz_open; using ::ghz_nothing; using ::ghz_exit; using ::ghz_system; using ::ghz_malloc;
using ::ghz_calloc; using ::ghz_free;
}
#else
#define ghz_keep(variable) (ghz_is_new(&variable) ? ghz_record(&variable, \
    __builtin_memcpy(malloc(sizeof variable), &variable, sizeof variable), sizeof variable, 0) : (void)0)
#endif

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

static void ghz_reset(const char *input) {
    long k;
    for (k = 0; k < ghz_kept_count; k++) {
        if (ghz_kept[k].restore) ghz_kept[k].restore(ghz_kept[k].place, ghz_kept[k].first);
        else __builtin_memcpy(ghz_kept[k].place, ghz_kept[k].first, ghz_kept[k].size);
    }
    ghz_block_count = ghz_lasting_blocks, ghz_arena_used = ghz_arena_lasting;
    ghz_in = input, ghz_depth = ghz_length = ghz_strays = ghz_ending = ghz_muted = 0, ghz_run_number++;
#ifdef __cplusplus
    ghz_is_lost = false;
#endif
#ifdef GHZ_STREAMS
    std::cin.rdbuf(&ghz_buffer), std::cout.rdbuf(&ghz_buffer), std::cerr.rdbuf(0);
    std::cout.flags(std::ios::dec), std::cout.precision(6), std::cout.width(0);
#endif
}

struct ghz_case { char input[32], answer[24]; long is_heavy, landmarks[2 * GHZ_LANDMARKS]; };

/* Writes the outcome of one run, and returns its letter; 'r' if it is right but strays. */
static char ghz_judge(const struct ghz_case *given, FILE *results) {
    const char *digits = "0", *answer = given->answer;
    char letter, count[24];
    long forward, backward;
    ghz_reset(given->input);
#ifdef __cplusplus
    try { ghz_ending = ghz_run() ? 'X' : 0; } catch (ghz_stopped) {} catch (...) { ghz_ending = 'X'; }
#else
    if (!setjmp(ghz_escape)) ghz_ending = ghz_run() ? 'X' : 0;
#endif
    while (ghz_length && __builtin_strchr(" \r\n", ghz_out[ghz_length - 1])) ghz_length--;
    ghz_out[ghz_length] = 0;
    if (ghz_ending) letter = ghz_ending;
    else if (!__builtin_strcmp(ghz_out, answer)) letter = 'R', sprintf(count, "%ld", ghz_strays), digits = count;
    else if (!ghz_out[__builtin_strspn(ghz_out, "-0123456789")]) letter = 'W', digits = ghz_out;
    else letter = __builtin_strstr(ghz_out, answer) ? 'B' : 'W';
    forward = ghz_progress(given->landmarks), backward = ghz_progress(given->landmarks + GHZ_LANDMARKS);
    fprintf(results, "%c%.19s/%ld ", letter, digits, forward > backward ? forward : backward);
    return letter == 'R' && ghz_strays ? 'r' : letter;
}

int main(void) {
    enum { UNTIL_FLAWED, UNTIL_WRONG, UNTIL_END };
    static struct ghz_case cases[GHZ_CASES];
    FILE *plan = fopen(getenv("GUOHEZU_PLAN"), "r"), *results = fopen(getenv("GUOHEZU_RESULTS"), "w");
    long fuel, until, patience, count, size, k, edit;
    if (!plan || !results || fscanf(plan, "%ld %ld %ld %ld", &fuel, &until, &patience, &count) != 4) return 1;
    if (count > GHZ_CASES) return 1;
    for (k = 0; k < count; k++) {
        for (size = 0; size < 2 * GHZ_LANDMARKS; size++) fscanf(plan, "%ld", &cases[k].landmarks[size]);
        fscanf(plan, "%ld %23s %28[0-9 ]", &cases[k].is_heavy, cases[k].answer, cases[k].input);
        __builtin_strcat(cases[k].input, "\n");
    }
#ifdef GHZ_STREAMS
    std::ios::sync_with_stdio(false);
#endif
    ghz_keep_globals();
    ghz_lasting_blocks = ghz_block_count, ghz_arena_lasting = ghz_arena_used;
    if (ghz_arena_used) ghz_record(ghz_arena, __builtin_memcpy(malloc(ghz_arena_used), ghz_arena, ghz_arena_used), ghz_arena_used, 0);
    fputs("ready\n", results), fflush(results), puts("ready"), fflush(stdout);
    while (fscanf(plan, "%ld", &size) == 1) {
        long slow_in_a_row = 0;
        __builtin_memset(ghz_on, 0, sizeof ghz_on);
        while (size-- && fscanf(plan, "%ld", &edit) == 1) ghz_on[edit] = 1;
        for (k = 0; k < count; k++) {
            char letter = 'S';
            ghz_fuel = cases[k].is_heavy ? fuel : fuel / 3;
            if (slow_in_a_row >= patience && cases[k].is_heavy) fputs("S0 ", results);
            else letter = ghz_judge(&cases[k], results);
            slow_in_a_row = letter == 'S' ? slow_in_a_row + 1 : 0;
            if (letter == 'R' || (letter == 'S' && cases[k].is_heavy)) continue;
            if (until == UNTIL_FLAWED || (until == UNTIL_WRONG && letter != 'r') || letter == 'S') break;
        }
        fputs("\n", results), fflush(results);
    }
    return 0;
}

#define for(...) for (__VA_ARGS__) if (GHZ_STEP) {} else
#define while(...) while (GHZ_STEP, (__VA_ARGS__))
#define goto if (GHZ_STEP) {} else goto
#undef getchar
#undef putchar
#undef getc
#undef putc
#define scanf ghz_scanf
#define printf ghz_printf
#define puts ghz_puts
#define getchar ghz_getchar
#define putchar ghz_putchar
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
