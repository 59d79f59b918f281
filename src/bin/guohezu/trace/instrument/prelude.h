/* Put before a traced C or C++ source. It must build as C89 with GNU extensions and as C++98, from GCC 4.9 on.
   It writes the events that trace/log.rs reads, each at once, so that a crash loses none. */
#include <stdio.h>

#define GZ_SCANNED 32
#define GZ_FARTHEST 64
#define GZ_LONGEST 2048
#define GZ_TICKS 64
#define GZ_LOOPS 256

enum { gz_unknown, gz_signed, gz_unsigned };
typedef struct { int kind; unsigned long long bits; } gz_number;

/* Not all zero, so that it lies apart from the program's arrays, where a stray index would hit it. */
static struct {
    long events_left;
    const volatile void *ignored;
    long long index[GZ_SITES][2];
    char scanned[GZ_SITES], ticks[GZ_LOOPS], text[4096];
    int length;
    char margin[4096];
} gz_log = {GZ_EVENTS};

static gz_number gz_make(int kind, unsigned long long bits) {
    gz_number number;
    number.kind = kind;
    number.bits = bits;
    return number;
}
static gz_number gz_of_signed(long long value) { return gz_make(gz_signed, value); }
static gz_number gz_of_unsigned(unsigned long long value) { return gz_make(gz_unsigned, value); }
static gz_number gz_of_real(long double value) {
    int is_whole = value > -9e18 && value < 9e18 && value == (long long)value;
    return is_whole ? gz_of_signed((long long)value) : gz_make(gz_unknown, 0);
}

static void gz_flush(void) {
    fwrite(gz_log.text, 1, gz_log.length, stderr);
    fflush(stderr);
    gz_log.length = 0;
}
/* By hand, because old MinGW has no %lld. */
static void gz_print(gz_number number) {
    char digits[20];
    int count = 0;
    gz_log.text[gz_log.length++] = ' ';
    if (number.kind == gz_unknown) gz_log.text[gz_log.length++] = '?';
    if (number.kind == gz_signed && (long long)number.bits < 0) {
        gz_log.text[gz_log.length++] = '-';
        number.bits = -number.bits;
    }
    do digits[count++] = (char)('0' + number.bits % 10); while (number.bits /= 10);
    while (count) gz_log.text[gz_log.length++] = digits[--count];
}
static void gz_event(char kind, int site, long long i, long long j, const volatile void *place, int size, gz_number value) {
    const char *prefix = "\n@gz ";
    if (gz_log.events_left < 0) return;
    if (gz_log.length > 3800) gz_flush();
    while (*prefix) gz_log.text[gz_log.length++] = *prefix++;
    gz_log.text[gz_log.length++] = kind != 'V' && --gz_log.events_left < 0 ? 'X' : kind;
    gz_print(gz_of_signed(site));
    gz_print(gz_of_signed(i));
    gz_print(gz_of_signed(j));
    gz_print(gz_of_unsigned((size_t)place));
    gz_print(gz_of_signed(size));
    gz_print(value);
    gz_log.text[gz_log.length++] = '\n';
    if (kind != 'V') gz_flush();
}

static void gz_touch(int site, int rank, const volatile void *place, int size, gz_number value) {
    long long i = gz_log.index[site][0], j = gz_log.index[site][1], limit = rank == 1 ? GZ_LONGEST : GZ_FARTHEST;
    gz_log.ignored = place;
    if (value.kind == gz_unknown || i < -limit || i > limit || j < -limit || j > limit) return;
    gz_log.ignored = 0;
    gz_event('T', site, i, j, place, size, value);
}
static void gz_stored(int line, const volatile void *place, gz_number value) {
    if (place != gz_log.ignored) gz_event('S', line, 0, 0, place, 0, value);
}
static int gz_tick(int loop) {
    if (loop < GZ_LOOPS && gz_log.ticks[loop] < GZ_TICKS) {
        gz_log.ticks[loop]++;
        gz_event('L', loop, 0, 0, 0, 0, gz_of_signed(0));
    }
    return 0;
}
static int gz_is_new(int site) { return !gz_log.scanned[site] && (gz_log.scanned[site] = 1); }
static void gz_seen(int site, long i, long j, const volatile void *place, gz_number value) {
    if (value.kind != gz_unknown) gz_event('V', site, i, j, place, 0, value);
}

#ifdef __cplusplus
#if __cplusplus >= 201103L
#define GZ_REFERENCE &&
#else
#define GZ_REFERENCE &
#endif
template <class T> static gz_number gz_of(const T &) { return gz_make(gz_unknown, 0); }
#define GZ_NUMBER(type, convert) static inline gz_number gz_of(type value) { return convert(value); }
GZ_NUMBER(bool, gz_of_signed) GZ_NUMBER(char, gz_of_signed) GZ_NUMBER(short, gz_of_signed)
GZ_NUMBER(int, gz_of_signed) GZ_NUMBER(long, gz_of_signed) GZ_NUMBER(long long, gz_of_signed)
GZ_NUMBER(unsigned char, gz_of_signed) GZ_NUMBER(unsigned short, gz_of_signed) GZ_NUMBER(unsigned, gz_of_signed)
GZ_NUMBER(unsigned long, gz_of_unsigned) GZ_NUMBER(unsigned long long, gz_of_unsigned)
GZ_NUMBER(float, gz_of_real) GZ_NUMBER(double, gz_of_real) GZ_NUMBER(long double, gz_of_real)
#ifdef __SIZEOF_INT128__
GZ_NUMBER(__int128, gz_of_real) GZ_NUMBER(unsigned __int128, gz_of_real)
#endif

/* The bytes of an array or a vector's elements; 0 for what does not know its length. */
struct gz_anything { template <class T> gz_anything(const T &) {} };
static inline size_t gz_bytes(gz_anything, size_t) { return 0; }
static inline size_t gz_bytes(const volatile void *, size_t bytes) { return bytes > sizeof(void *) ? bytes : 0; }
template <class T> static size_t gz_bytes(const T &items, size_t, char (*)[sizeof(*((const T *)0)->data())] = 0) {
    return items.size() * sizeof(*items.data());
}
#define GZ_BYTES(items) gz_bytes(items, sizeof(items))

/* A cell of a vector<bool> or a bitset may have its own operator &. */
template <class T> static const T *gz_address(const T &cell) {
    return reinterpret_cast<const T *>(&const_cast<const char &>(reinterpret_cast<const volatile char &>(cell)));
}
template <class T> static T gz_index(int site, int axis, T index) {
    gz_number number = gz_of(index);
    gz_log.index[site][axis] = number.kind == gz_unknown ? 1 << 30 : (long long)number.bits;
    return index;
}
template <class T> static void gz_note(int site, long i, long j, const T &cell) {
    gz_seen(site, i, j, gz_address(cell), gz_of(cell));
}
template <class T> static T GZ_REFERENCE gz_at(int site, int rank, size_t bytes, T GZ_REFERENCE cell) {
    if (bytes && gz_of(cell).kind != gz_unknown && gz_is_new(site))
        for (long i = 0; i < (long)(bytes / sizeof cell) && i < GZ_SCANNED * GZ_SCANNED; i++)
            gz_note(site, i, 0, gz_address(cell)[i - gz_log.index[site][0]]);
    gz_touch(site, rank, gz_address(cell), sizeof cell, gz_of(cell));
    return static_cast<T GZ_REFERENCE>(cell);
}
template <class T> static T GZ_REFERENCE gz_put(int line, T GZ_REFERENCE cell) {
    gz_stored(line, gz_address(cell), gz_of(cell));
    return static_cast<T GZ_REFERENCE>(cell);
}
#define GZ_IS_PLAIN(cell) __is_pod(__typeof__(cell))
#define GZ_NOTE gz_note
#define GZ_AT(site, rank, bytes, cell) gz_at(site, rank, bytes, cell)
#define GZ_PUT(line, cell, ...) gz_put(line, (cell __VA_ARGS__))

#else

/* What is no number becomes a fraction, and so is logged as unknown. */
#define GZ_NUMBER(value) __extension__ _Generic((value), _Bool: (value), char: (value), short: (value), int: (value), \
    long: (value), long long: (value), unsigned char: (value), unsigned short: (value), unsigned: (value), \
    unsigned long: (value), unsigned long long: (value), float: (value), double: (value), long double: (value), \
    default: 0.5)
#define gz_of(value) __extension__ _Generic(GZ_NUMBER(value) + 0LL, long long: gz_of_signed, \
    unsigned long long: gz_of_unsigned, default: gz_of_real)(GZ_NUMBER(value))
#define GZ_BYTES(items) (sizeof(items) > sizeof(void *) ? sizeof(items) : 0)
static long long gz_index(int site, int axis, long long index) { return gz_log.index[site][axis] = index; }
#define GZ_IS_PLAIN(cell) 1
#define GZ_NOTE(site, i, j, cell) gz_seen(site, i, j, &(cell), gz_of(cell))
#define GZ_AT(site, rank, bytes, cell) (*__extension__({ \
    size_t gz_size = bytes; \
    __auto_type gz_cell = &cell; \
    long gz_i; \
    if (gz_size && gz_is_new(site)) \
        for (gz_i = 0; gz_i < (long)(gz_size / sizeof *gz_cell) && gz_i < GZ_SCANNED * GZ_SCANNED; gz_i++) \
            GZ_NOTE(site, gz_i, 0, gz_cell[gz_i - gz_log.index[site][0]]); \
    gz_touch(site, rank, gz_cell, sizeof *gz_cell, gz_of(*gz_cell)); \
    gz_cell; }))
#define GZ_PUT(line, cell, ...) __extension__({ \
    __auto_type gz_target = &cell; \
    *gz_target __VA_ARGS__; \
    gz_stored(line, gz_target, gz_of(*gz_target)); \
    *gz_target; })
#endif

/* Logs what a two-index array holds when a site first uses it, for the cells that no assignment sets. Gives 0. */
#define GZ_COUNT(items) (GZ_BYTES(items) / sizeof((items)[0]))
#define GZ_SCAN(site, rows, member) __extension__({ \
    size_t gz_row, gz_column; \
    if (gz_is_new(site)) \
        for (gz_row = 0; gz_row < GZ_COUNT(rows) && gz_row < GZ_SCANNED; gz_row++) \
            for (gz_column = 0; gz_column < GZ_COUNT(rows[gz_row]) && gz_column < GZ_SCANNED; gz_column++) \
                GZ_NOTE(site, gz_row, gz_column, rows[gz_row][gz_column] member); \
    0; })
#define GZ_RETURN(site, i, j, call, value) __extension__({ \
    __typeof__(call) gz_result = value; \
    gz_event('R', site, i, j, 0, 0, gz_of(gz_result)); \
    gz_result; })
#define GZ_FILL(array, cell, byte) (GZ_IS_PLAIN(cell) ? (void)__builtin_memset((void *)&array, byte, sizeof array) : (void)0)
#define GZ_TICK if (gz_tick(__COUNTER__)) {} else
