/* Arrays, the heap and globals: their bounds, and their return to what they were before a run. */

/* The counts that a run has read from its arrays, by their remainders. */
static long ghz_last_read[GHZ_SLOTS];
#define GHZ_NOTE_AS(type, cell) (ghz_last_read[*(unsigned type *)(cell) % GHZ_SLOTS] = ghz_run_number)
#define GHZ_NOTE(cell, size) ((size) == 8 ? GHZ_NOTE_AS(long long, cell) : GHZ_HAS_INT_COUNTS && (size) == 4 ? GHZ_NOTE_AS(int, cell) : 0)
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
    while (k--) if (row >= ghz_blocks[k].start && row - (cell < row) < ghz_blocks[k].end) {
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

#ifdef __cplusplus
/* Memory costs steps too, or a size that is garbage would fill gigabytes. */
void *operator new(size_t size) {
    if (ghz_depth > 0 && (ghz_fuel -= size / GHZ_BYTES_A_STEP % (1L << 30)) < 0) ghz_stop('S');
    void *block = malloc(size + !size);
    if (!block) ghz_stop('X');
    return block;
}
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
#else
#define ghz_keep(variable) (ghz_is_new(&variable) ? ghz_record(&variable, \
    __builtin_memcpy(malloc(sizeof variable), &variable, sizeof variable), sizeof variable, 0) : (void)0)
#endif
