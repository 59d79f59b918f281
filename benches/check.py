#!/usr/bin/env python3
"""Times `guohezu check` on sources that could make it crawl, against an ordinary check and one `g++ -O2` build.

Needs g++ and Unix. An ordinary check is of a bits/stdc++.h source with the same verdict: passing, or with one mistake.
"""

import argparse
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

WRONG = (Path(__file__).resolve().parent.parent / "docs" / "sol.cpp").read_text()
RIGHT = WRONG.replace("continue", "break")
SUM = "if (!horse[i][j]) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];"
PRINT = "for (int a = 0; a <= n; a++, cerr << endl) for (int b = 0; b <= m; b++) cerr << dp[a][b] << ' ';"
ENDLESS = """#include <bits/stdc++.h>
using namespace std;
int n, m, x, y;
long long walk(int i, int j) {
    if (abs(i - x) * abs(j - y) == 2 || (i == x && j == y)) return 0;
    return walk(i - 1, j) + walk(i, j - 1);
}
int main() {
    cin >> n >> m >> x >> y;
    cout << walk(n, m) << endl;
}
"""


def with_stores(count: int) -> str:
    stores = "".join(f"    dp[{22 + k % 3}][{k % 25}] += n;\n" for k in range(count))
    return WRONG.replace("    cout", stores + "    cout")


# Each with its text, and the ordinary check that it is held against.
SOURCES = {
    "passing": (RIGHT, "passing"),
    "one mistake": (WRONG, "one mistake"),
    "a recursion with no base case": (ENDLESS, "one mistake"),
    "3,000 stores": (with_stores(3000), "one mistake"),
    "300 stores, few enough to be traced": (with_stores(300), "one mistake"),
    "its table printed after every cell": (RIGHT.replace(SUM, f"{{ {SUM} {PRINT} }}"), "passing"),
}


def seconds(command: list[str | Path], is_cpu: bool) -> float:
    def clock() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime if is_cpu else time.perf_counter()

    started = clock()
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    if done.returncode > 1 or "CE (" in done.stdout:
        raise RuntimeError(done.stdout + done.stderr)
    return clock() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of guohezu")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cpu", action="store_true", help="processor time of all the processes, not wall time")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        paths = {name: Path(scratch) / f"{index}.cpp" for index, name in enumerate(SOURCES)}
        commands: dict[str, list[str | Path]] = {"g++": ["g++", "-O2", "-o", Path(scratch) / "sol", paths["passing"]]}
        for name, (text, _) in SOURCES.items():
            paths[name].write_text(text)
            commands[name] = [arguments.binary, "check", paths[name]]
        # Taking turns spreads any drift in the machine's speed over all.
        rounds = [[seconds(command, arguments.cpu) for command in commands.values()] for _ in range(arguments.rounds)]
    medians = dict(zip(commands, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    print(f"{'g++ -O2':40}{medians['g++']:6.2f} s")
    for name, (_, ordinary) in SOURCES.items():
        taken = medians[name]
        print(f"{name:40}{taken:6.2f} s{taken / medians['g++']:6.1f} builds{taken / medians[ordinary]:6.1f} checks")


main()
