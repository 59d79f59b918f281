/* Reads the plan, runs it and writes the outcomes. */

static void ghz_reset(const char *input) {
    long k;
    ghz_depth = 0;
    for (k = 0; k < ghz_kept_count; k++) {
        if (ghz_kept[k].restore) ghz_kept[k].restore(ghz_kept[k].place, ghz_kept[k].first);
        else __builtin_memcpy(ghz_kept[k].place, ghz_kept[k].first, ghz_kept[k].size);
    }
    ghz_block_count = ghz_lasting_blocks, ghz_arena_used = ghz_arena_lasting;
    ghz_in = input, ghz_length = ghz_strays = ghz_ending = ghz_muted = 0, ghz_run_number++;
#ifdef __cplusplus
    ghz_is_lost = false;
#endif
#ifdef GHZ_STREAMS
    std::cin.rdbuf(&ghz_buffer), std::cout.rdbuf(&ghz_buffer), std::cerr.rdbuf(0);
    std::cout.flags(std::ios::dec), std::cout.precision(6), std::cout.width(0);
#endif
}

struct ghz_case { char *input, answer[32]; long is_heavy, landmarks[2 * GHZ_LANDMARKS]; };

/* Writes the outcome of one run, and returns its letter; 'r' if it is right but strays. */
static char ghz_judge(const struct ghz_case *given, FILE *results) {
    const char *digits = "?", *answer = given->answer;
    char letter, count[24];
    long forward, backward;
    ghz_reset(given->input);
#ifdef __cplusplus
    if (!setjmp(ghz_escape)) try { ghz_ending = ghz_run() ? 'E' : 0; } catch (ghz_stopped) {} catch (...) { ghz_ending = 'X'; }
#else
    if (!setjmp(ghz_escape)) ghz_ending = ghz_run() ? 'E' : 0;
#endif
    while (ghz_length && __builtin_strchr(" \r\n", ghz_out[ghz_length - 1])) ghz_length--;
    ghz_out[ghz_length] = 0;
    if (ghz_ending) letter = ghz_ending;
    else if (!__builtin_strcmp(ghz_out, answer)) letter = 'R', sprintf(count, "%ld", ghz_strays), digits = count;
    else if (!ghz_out[__builtin_strspn(ghz_out, "-0123456789")]) letter = 'W', digits = ghz_out;
    else letter = __builtin_strstr(ghz_out, answer) ? 'B' : 'W';
    forward = ghz_progress(given->landmarks), backward = ghz_progress(given->landmarks + GHZ_LANDMARKS);
    fprintf(results, "%c%.20s/%ld ", letter, digits, forward > backward ? forward : backward);
    return letter == 'R' && ghz_strays ? 'r' : letter;
}

int main(void) {
    enum { UNTIL_FLAWED, UNTIL_WRONG, UNTIL_END };
    static struct ghz_case cases[GHZ_CASES];
    static char line[8192];
    FILE *plan = fopen(getenv("GUOHEZU_PLAN"), "r"), *results = fopen(getenv("GUOHEZU_RESULTS"), "w");
    long fuel[2], until, patience, count, size, k, edit;
    if (!plan || !results) return 1;
    if (fscanf(plan, "%ld %ld %ld %ld %ld", fuel, fuel + 1, &until, &patience, &count) != 5 || count > GHZ_CASES) return 1;
    for (k = 0; k < count; k++) {
        for (size = 0; size < 2 * GHZ_LANDMARKS; size++) fscanf(plan, "%ld", &cases[k].landmarks[size]);
        fscanf(plan, "%ld %31s %8189[^\n]", &cases[k].is_heavy, cases[k].answer, line);
        __builtin_strcat(line, "|");
        for (size = 0; line[size]; size++) if (line[size] == '|') line[size] = '\n';
        cases[k].input = __builtin_strcpy((char *)malloc(size + 1), line);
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
            ghz_fuel = fuel[cases[k].is_heavy];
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
