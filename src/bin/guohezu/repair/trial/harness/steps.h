/* Runs one program many times in one process: each trial of a plan, on each of its cases.
   The program follows, with `main` renamed and every edit behind `ghz_on`. This is C and C++ alike.
   This first part has the state of a run, and the ways in which it is stopped. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { GHZ_EDITS = 4096, GHZ_SITES = 16384, GHZ_CASES = 8192, GHZ_GLOBALS = 512, GHZ_DEPTH = 300, GHZ_BYTES_A_STEP = 1024 };
enum { GHZ_LANDMARKS = 12, GHZ_SLOTS = 65521, GHZ_UNBOUNDED = 1 << 20, GHZ_BLOCKS = 512, GHZ_ARENA = 1 << 24 };
static char ghz_on[GHZ_EDITS], ghz_out[8192], ghz_ending, ghz_muted;
static const char *ghz_in;
static long ghz_fuel = 1L << 30; /* The constructors of globals run before any plan. */
static long ghz_depth, ghz_length, ghz_strays, ghz_run_number, ghz_last_stray[GHZ_SITES];
static long long ghz_unused;
static void ghz_keep_globals(void);
static long ghz_run(void);

static jmp_buf ghz_escape;
static void ghz_abandon(char ending) { ghz_ending = ending; longjmp(ghz_escape, 1); }
#ifdef __cplusplus
struct ghz_stopped {};
static void ghz_stop(char ending) { ghz_ending = ending; throw ghz_stopped(); }
#else
#define ghz_stop ghz_abandon
#endif

/* Steps are counted, not timed, so that a search does the same on any machine. */
#define GHZ_STEP (--ghz_fuel < 0 ? (ghz_stop('S'), 0) : 0)
/* Unwinding an endless recursion takes as long as hundreds of runs, so what its frames hold is leaked. */
static long ghz_enter(void) { GHZ_STEP; if (++ghz_depth > GHZ_DEPTH) ghz_abandon('X'); return 0; }
static void ghz_leave(long *frame) { --ghz_depth; }
#define GHZ_ENTER long ghz_frame __attribute__((cleanup(ghz_leave))) = ghz_enter();
