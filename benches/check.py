#!/usr/bin/env python3
"""Times `guohezu check` on a passing bits/stdc++.h source against one `g++ -O2` build of it.

Needs g++. The argument is a release build of guohezu.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 5
EXAMPLE = Path(__file__).resolve().parent.parent / "docs" / "sol.cpp"


def seconds(command: list[str | Path]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "sol.cpp"
        source.write_text(EXAMPLE.read_text().replace("continue", "break"))
        build: list[str | Path] = ["g++", "-O2", "-o", Path(scratch) / "sol", source]
        # Taking turns spreads any drift in the machine's speed over both.
        times = [(seconds(build), seconds([sys.argv[1], "check", source])) for _ in range(ROUNDS)]
    built, checked = (statistics.median(column) for column in zip(*times, strict=True))
    print(f"g++ -O2: {built:.2f} s, check: {checked:.2f} s, ratio: {checked / built:.2f}")


main()
