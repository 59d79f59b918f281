/* Reports what -fsanitize's checks find, where there is no libubsan. Each report ends the program. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, width_and_sign; char name[1]; };
struct bounds { struct place place; struct type *array, *index; };
struct arithmetic { struct place place; struct type *type; };

static void begin(const struct place *place) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: ", place->file, (unsigned)place->line, (unsigned)place->column);
}

static void end(void) {
    fflush(stderr);
    _Exit(1);
}

/* A value wider than a pointer is passed by its address. */
static long value(const struct type *type, uintptr_t passed) {
    unsigned bits = 1u << (type->width_and_sign >> 1), spare = bits < 64 ? 64 - bits : 0;
    uint64_t raw = bits > 8 * sizeof passed ? *(uint64_t *)passed : passed;
    return (long)((int64_t)(raw << spare) >> spare);
}

void __ubsan_handle_out_of_bounds(struct bounds *data, uintptr_t index) {
    begin(&data->place);
    fprintf(stderr, "index %ld out of bounds for type %s\n", value(data->index, index), data->array->name);
    end();
}

#define OVERFLOW_HANDLER(operation) \
    void __ubsan_handle_##operation##_overflow(struct arithmetic *data) { \
        begin(&data->place); \
        fprintf(stderr, "signed integer overflow: cannot be represented in type %s\n", data->type->name); \
        end(); \
    }
OVERFLOW_HANDLER(add)
OVERFLOW_HANDLER(sub)
OVERFLOW_HANDLER(mul)
OVERFLOW_HANDLER(negate)

void __ubsan_handle_divrem_overflow(struct place *place) {
    begin(place);
    fputs("division by zero\n", stderr);
    end();
}

void __ubsan_handle_missing_return(struct place *place) {
    begin(place);
    fputs("execution reached the end of a value-returning function\n", stderr);
    end();
}
