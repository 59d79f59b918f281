#!/usr/bin/env python3
"""Times `guohezu mark` on a class of bits/stdc++.h sources, and prints the figures of docs/figures.md.

By default, it compares marking 40 with building them one after another with g++ -O2. With --growth, it compares
marking 400 with marking 40. Needs Linux and g++. The sources are model-written.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

RIGHT = """#include <bits/stdc++.h>
using namespace std;
long long f[25][25];
bool closed[25][25];
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
int dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
int n, m, x, y;
long long walk(int i, int j) {
    if (i > n || j > m || closed[i][j]) return 0;
    return i == n && j == m ? 1 : walk(i + 1, j) + walk(i, j + 1);
}
int main() {
    cin >> n >> m >> x >> y;
    for (int k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0) closed[x + dx[k]][y + dy[k]] = true;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (closed[i][j]) continue;
            if (i == 0 && j == 0) f[i][j] = 1;
            if (i > 0) f[i][j] += f[i - 1][j];
            if (j > 0) f[i][j] += f[i][j - 1];
        }
    cout << f[n][m] << endl;
    return 0;
}
"""


@dataclass(frozen=True)
class Kind:
    per_twenty: int
    verdict: str
    old: str = ""
    new: str = ""


KINDS = [
    Kind(8, "AC"),
    Kind(3, "WA", "long long f", "int f"),
    Kind(3, "WA", "if (i == 0 && j == 0) f[i][j] = 1;", "if (i == 0 || j == 0) { f[i][j] = 1; continue; }"),
    Kind(2, "WA", "int k = 0", "int k = 1"),
    Kind(1, "WA", "k < 9", "k < 8"),
    Kind(1, "WA", "n >> m >> x >> y", "n >> m >> y >> x"),
    Kind(1, "TLE", "cout << f[n][m]", "cout << walk(0, 0)"),
    Kind(1, "CE", "return 0;\n}", "return 0\n}"),
]
TWENTY = [kind for kind in KINDS for _ in range(kind.per_twenty)]


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    peak_kib: int = 0
    """Of guohezu alone, without its compilers."""


@contextmanager
def measured() -> Iterator[Cost]:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cost, started, used = Cost(), time.perf_counter(), cpu()
    yield cost
    cost.wall, cost.cpu = time.perf_counter() - started, cpu() - used


def write_class(folder: Path, pupils: int) -> dict[str, str]:
    """Returns each pupil's verdict. No two sources have the same text."""
    folder.mkdir()
    verdicts = {}
    for number in range(pupils):
        # Seven is coprime to twenty, so the kinds are spread through the class.
        name, kind = f"pupil{number:04}", TWENTY[7 * number % len(TWENTY)]
        assert kind.old in RIGHT
        (folder / f"{name}.cpp").write_text(RIGHT.replace(kind.old, kind.new).replace("closed", f"closed{number}"))
        verdicts[name] = kind.verdict
    return verdicts


def build_each(folder: Path, scratch: Path) -> Cost:
    with measured() as cost:
        for source in sorted(folder.iterdir()):
            subprocess.run(["g++", "-O2", source, "-o", scratch / "a.out"], check=False, capture_output=True)
    return cost


def mark(binary: Path, folder: Path, scratch: Path, verdicts: dict[str, str]) -> Cost:
    files = ["--csv", str(scratch / "marks.csv"), "--html", str(scratch / "marks.html")]
    with tempfile.TemporaryFile() as lines, measured() as cost:
        child = subprocess.Popen([binary, "mark", folder, "--repair-time", "0", "--json", *files], stdout=lines)
        while child.poll() is None:
            # The figure is gone once the process has ended.
            with suppress(OSError, IndexError):
                cost.peak_kib = int(Path(f"/proc/{child.pid}/status").read_text().split("VmHWM:")[1].split()[0])
            time.sleep(0.02)
        lines.seek(0)
        found = {line["pupil"]: line["verdict"] for line in map(json.loads, lines)}
    if child.returncode != 0 or found != verdicts:
        sys.exit(f"exit {child.returncode}; unexpected verdicts: {sorted(found.items() ^ verdicts.items())}")
    return cost


def report(name: str, cost: Cost, baseline: Cost) -> None:
    memory = f"{cost.peak_kib / 1024:.1f} MiB" if cost.peak_kib else ""
    wall = f"{cost.wall:.1f} s ({cost.wall / baseline.wall:.2f})"
    print(f"| {name} | {wall} | {cost.cpu:.1f} s ({cost.cpu / baseline.cpu:.2f}) | {memory} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a built guohezu, such as target/release/guohezu")
    parser.add_argument("--pupils", type=int, default=40, help="the size of the class")
    parser.add_argument("--growth", action="store_true", help="compare with a class ten times as large")
    options = parser.parse_args()
    binary, pupils = options.binary.resolve(), options.pupils

    print("| work | wall time (ratio) | CPU time (ratio) | peak memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        verdicts = write_class(scratch / "class", pupils)
        if options.growth:
            small = mark(binary, scratch / "class", scratch, verdicts)
            report(f"mark {pupils}", small, small)
            verdicts = write_class(scratch / "school", 10 * pupils)
            report(f"mark {10 * pupils}", mark(binary, scratch / "school", scratch, verdicts), small)
        else:
            built = build_each(scratch / "class", scratch)
            report(f"g++ -O2 on each of {pupils}", built, built)
            report(f"mark {pupils}", mark(binary, scratch / "class", scratch, verdicts), built)


if __name__ == "__main__":
    main()
