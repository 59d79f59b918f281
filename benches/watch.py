#!/usr/bin/env python3
"""Times `guohezu check --watch` from a save to its verdict and to its whole report, in `g++ -O2` builds.

Needs g++ and Linux. The sources are saved in turn over one watched file, as by a pupil who has stopped to read.
"""

import argparse
import fcntl
import os
import pty
import re
import resource
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIRST = ROOT / "docs" / "sol.cpp"
DEVELOPMENT = sorted((ROOT / "benches" / "repair" / "development").glob("*.cpp"))
VERDICT = r"(AC:|(WA|RE|TLE|MLE|OLE|CE) \()"
REPORT = r"to mend|, now \d|not right yet|It passes|Done!"


class Watch:
    def __init__(self, binary: str, path: Path, is_cpu: bool) -> None:
        self.screen, end = pty.openpty()
        fcntl.ioctl(end, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        command = [binary, "check", "--watch", "--lang", "en", "--color", "never", str(path)]
        environment = {**os.environ, "TERM": "xterm"}
        self.process = subprocess.Popen(command, stdin=end, stdout=end, env=environment, start_new_session=True)
        os.close(end)
        self.is_cpu, self.shown = is_cpu, ""

    def cpu(self) -> float:
        """Its own, and that of the processes that it has waited for."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(") ", 1)[1].split()
        return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

    def clock(self) -> float:
        return self.cpu() if self.is_cpu else time.perf_counter()

    def wait_for(self, pattern: str) -> float:
        while not re.search(pattern, self.shown):
            self.shown += os.read(self.screen, 1 << 16).decode(errors="replace")
        return self.clock()

    def settle(self) -> None:
        """Lets it precompile the header."""
        time.sleep(0.2)
        while any(path.read_text() for path in Path(f"/proc/{self.process.pid}/task").glob("*/children")):
            time.sleep(0.2)
        self.shown = ""


def build(output: Path, is_cpu: bool) -> float:
    def clock() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime if is_cpu else time.perf_counter()

    started = clock()
    subprocess.run(["g++", "-O2", "-o", output, FIRST], check=True)
    return clock() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of guohezu")
    parser.add_argument("--sources", type=int, default=15, help="how many of the repair's development set")
    parser.add_argument("--cpu", action="store_true", help="processor time of all the processes, not wall time")
    arguments = parser.parse_args()
    sources = [path for path in DEVELOPMENT if b"bits/stdc++.h" in path.read_bytes()][: arguments.sources]
    builds, rows = [], {}
    with tempfile.TemporaryDirectory() as scratch:
        watched = Path(scratch) / "sol.cpp"
        watched.write_bytes(FIRST.read_bytes())
        watch = Watch(arguments.binary, watched, arguments.cpu)
        try:
            started = watch.clock()
            first = [watch.wait_for(pattern) - started for pattern in (VERDICT, REPORT)]
            for source in sources:
                watch.settle()
                # Taking turns spreads any drift in the machine's speed over both.
                builds.append(build(Path(scratch) / "sol", arguments.cpu))
                started = watch.clock()
                watched.write_bytes(source.read_bytes())
                rows[source.name] = [watch.wait_for(pattern) - started for pattern in (VERDICT, REPORT)]
        finally:
            watch.process.terminate()
            watch.process.wait()
    one_build = statistics.median(builds)
    medians = [statistics.median(column) for column in zip(*rows.values(), strict=True)]
    print(f"g++ -O2 takes {one_build:.2f} s\n{'in builds':20}{'verdict':>8}{'report':>8}")
    for name, (verdict, report) in {"at the start": first, **rows, "median of saves": medians}.items():
        print(f"{name:20}{verdict / one_build:8.2f}{report / one_build:8.2f}")


main()
