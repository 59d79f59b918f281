#!/usr/bin/env python3
"""Runs `guohezu check` on the wrong programs of benches/repair, and prints the figures of docs/figures.md.

Each repair is checked again here, by other code and on other inputs. Needs Linux, cargo, gcc and g++.
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PARTS = ["development", "long", "tabular", "unusual", "messy", "unseen"]
BASELINE = "#include <bits/stdc++.h>\nint main() { long long n; std::cin >> n; std::cout << n; }\n"
# A repair that is still too slow is checked on boards with N + M up to this.
SMALL_BOARD = 16

Case = tuple[int, int, int, int]


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float


@dataclass(frozen=True)
class Result:
    outcome: str
    has_table: bool
    cost: Cost


def timed(command: list[str]) -> tuple[str, Cost]:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    wall_before, cpu_before = time.perf_counter(), cpu()
    output = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout
    return output, Cost(time.perf_counter() - wall_before, cpu() - cpu_before)


def answer(n: int, m: int, x: int, y: int) -> int:
    paths = {(0, -1): 1}
    for i in range(n + 1):
        for j in range(m + 1):
            if (i - x) ** 2 + (j - y) ** 2 not in (0, 5):
                paths[i, j] = paths.get((i - 1, j), 0) + paths.get((i, j - 1), 0)
    return paths.get((n, m), 0)


def cases(count: int, is_slow: bool) -> list[Case]:
    rng = random.Random(1002)
    found: list[Case] = []
    while len(found) < count:
        n, m = (rng.choice([rng.randint(1, 6), rng.randint(1, 20), 20]) for _ in "nm")
        x, y = (min(20, rng.choice([rng.randint(0, 2), rng.randint(0, side + 2), side, 20])) for side in (n, m))
        if x * x + y * y not in (0, 5) and not (is_slow and n + m > SMALL_BOARD):
            found.append((n, m, x, y))
    return found


def is_sound(report: dict[str, Any], suffix: str, count: int) -> bool:
    """Whether the repaired source is right, in an optimised build that stops at any undefined step."""
    with tempfile.TemporaryDirectory() as name:
        folder, stem = Path(name), report["file_io"]
        source = folder / f"repaired{suffix}"
        source.write_text(report["repair"]["source"], encoding="utf-8")
        command = [sys.executable, str(source)]
        if suffix != ".py":
            command = [str(folder / "repaired")]
            flags = ["-O2", "-w", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=undefined"]
            compiler = "gcc" if suffix == ".c" else "g++"
            subprocess.run([compiler, *flags, "-fno-sanitize-recover", source, "-lm", "-o", *command], check=True)
        for case in cases(count, is_slow=bool(report["repair"]["remaining"])):
            line = " ".join(map(str, case)) + "\n"
            if stem:
                (folder / f"{stem}.in").write_text(line)
            run = subprocess.run(command, input=line, capture_output=True, text=True, cwd=folder, check=False)
            written = folder / f"{stem}.out"
            output = written.read_text() if written.exists() else run.stdout
            if run.returncode != 0 or output.rstrip() != str(answer(*case)):
                return False
    return True


def measure(path: Path, options: argparse.Namespace) -> Result:
    output, cost = timed([options.binary, "check", "--json", "--repair-time", options.repair_time, str(path)])
    report = json.loads(output)
    repair = report["repair"]
    if repair is None:
        outcome = "passes" if report["verdict"] == "AC" else "missed"
    elif not is_sound(report, path.suffix, options.cases):
        outcome = "UNSOUND"
    else:
        outcome = "repaired, too slow" if repair["remaining"] else "repaired"
    print(f"{path.parent.name}/{path.name}: {outcome}, {cost.wall:.1f} s, {cost.cpu:.1f} s of CPU")
    for edit in repair["edits"] if repair and options.show else []:
        print(f"  {edit['line']:3} - {edit['before'].strip()}\n      + {edit['after'].strip()}")
    sys.stdout.flush()
    return Result(outcome, report["table"] is not None, cost)


def baseline() -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "baseline.cpp")
        source.write_text(BASELINE)
        costs = [timed(["g++", "-O2", str(source), "-o", f"{folder}/baseline"])[1] for _ in range(3)]
    return median(costs)


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.wall for cost in costs), statistics.median(cost.cpu for cost in costs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the programs whose paths contain one of these")
    parser.add_argument("--binary", help="a guohezu to use instead of a release build")
    parser.add_argument("--repair-time", default="30")
    parser.add_argument("--cases", type=int, default=300, help="on how many inputs a repair is checked again")
    parser.add_argument("--show", action="store_true", help="print each repair, to be read")
    options = parser.parse_args()
    if options.binary is None:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=HERE.parent, check=True)
        options.binary = str(HERE.parent / "target/release/guohezu")

    build, rows, is_all_sound = baseline(), [], True
    for part in PARTS:
        paths = sorted((HERE / "repair" / part).glob("*"))
        chosen = [path for path in paths if any(name in f"{part}/{path.name}" for name in options.names or [""])]
        results = [measure(path, options) for path in chosen]
        if results:
            outcomes, cost = [result.outcome for result in results], median([result.cost for result in results])
            repaired = sum(outcome.startswith("repaired") for outcome in outcomes)
            counts = [len(results), repaired, outcomes.count("repaired, too slow"), outcomes.count("UNSOUND")]
            ratios = [f"{cost.wall / build.wall:.1f}", f"{cost.cpu / build.cpu:.1f}"]
            tables = sum(result.has_table for result in results)
            rows.append(" | ".join([part, *map(str, counts), *ratios, str(tables)]))
            is_all_sound &= "UNSOUND" not in outcomes
    print(f"\nOne build takes {build.wall:.2f} s, and {build.cpu:.2f} s of CPU.\n")
    print("| part | programs | repaired | still too slow | unsound | median, in builds | by CPU time | with a table |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    print(*(f"| {row} |" for row in rows), sep="\n")
    sys.exit(not is_all_sound)


if __name__ == "__main__":
    main()
