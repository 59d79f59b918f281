#!/usr/bin/env python3
"""Runs `guohezu check --problem` on benches/problems, whose w files are wrong and whose r files are right.

Each repair is checked again here, by other code and on other inputs. Needs Linux, cargo, and each program's compiler.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from repair import HERE, baseline

MODULI = {"p1176": 100_003, "dp-h": 1_000_000_007, "cses-1638": 1_000_000_007}
SIDES = [2, 3, 4, 5, 6, 8, 12] * 8 + [20, 30, 50, 70, 150, 600, 1000]


@dataclass(frozen=True)
class Result:
    outcome: str
    seconds: float
    megabytes: float


def random_case(problem: str, side: int, rng: random.Random) -> tuple[str, int]:
    """An input, and its answer by the plain recurrence."""
    height, width = (side, side) if problem != "dp-h" or side == 1000 else (side, rng.randint(2, side + 2))
    listed = [(rng.randrange(height), rng.randrange(width)) for _ in range(rng.randint(0, height * width // 10 + 1))]
    free = {"p1176": [(0, 0)], "dp-h": [(0, 0), (height - 1, width - 1)]}.get(problem, [])
    listed = [cell for cell in listed if cell not in free][:100_000]
    walls, row = set(listed), [1] + [0] * width
    for i in range(height):
        for j in range(width):
            row[j] = 0 if (i, j) in walls else (row[j] + row[j - 1]) % MODULI[problem]
    if problem == "p1176":
        lines = [f"{side} {len(listed)}", *(f"{i + 1} {j + 1}" for i, j in listed)]
    else:
        wall, header = ("#", f"{height} {width}") if problem == "dp-h" else ("*", str(side))
        lines = [header, *("".join(wall if (i, j) in walls else "." for j in range(width)) for i in range(height))]
    return "\n".join(lines) + "\n", row[width - 1]


def is_sound(problem: str, text: str, suffix: str, longest: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source, rng = Path(folder, f"repaired{suffix}"), random.Random(1176)
        source.write_text(text, encoding="utf-8")
        command = [sys.executable, str(source)]
        if suffix != ".py":
            command = [f"{folder}/repaired"]
            flags = ["-O1", "-w", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=undefined"]
            compiler = "gcc" if suffix == ".c" else "g++"
            subprocess.run([compiler, *flags, "-fno-sanitize-recover", source, "-lm", "-o", *command], check=True)
        for given, answer in (random_case(problem, side, rng) for side in SIDES if side <= longest):
            unlimited = ["sh", "-c", 'ulimit -s unlimited; exec "$@"', "sh", *command]
            run = subprocess.run(unlimited, input=given, capture_output=True, text=True, cwd=folder, check=False)
            if run.returncode != 0 or run.stdout.rstrip() != str(answer):
                return False
    return True


def measure(path: Path, options: argparse.Namespace) -> Result:
    problem = path.parent.name
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        command = [options.binary, "check", "--json", "--problem", problem, str(path)]
        usage = os.wait4(subprocess.Popen(command, stdout=output, stderr=errors).pid, 0)[2]
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        report, notes = json.load(output), errors.read().strip()
    repair = report["repair"]
    if report["verdict"] == "AC":
        outcome = "passes, with a word" if notes or report["findings"] else "passes"
    elif repair is None:
        outcome = "not repaired"
    else:
        longest = {"too-slow": 8, "slow-at-full-size": 70}.get("".join(repair["remaining"]), 1000)
        is_right = options.unchecked or is_sound(problem, repair["source"], path.suffix, longest)
        outcome = "UNSOUND" if not is_right else "repaired, too slow" if repair["remaining"] else "repaired"
    named = " ".join(finding["id"] for finding in report["findings"])
    print(f"{problem}/{path.name}: {report['verdict']}, {outcome}, {seconds:.1f} s [{named}] {notes}")
    for edit in repair["edits"] if repair and options.show else []:
        print(f"  {edit['line']:3} - {edit['before'].strip()}\n      + {edit['after'].strip()}")
    sys.stdout.flush()
    return Result(outcome, seconds, usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the programs whose paths contain one of these")
    parser.add_argument("--binary", help="a guohezu to use instead of a release build")
    parser.add_argument("--show", action="store_true", help="print each repair, to be read")
    parser.add_argument("--unchecked", action="store_true", help="do not check the repairs again")
    options = parser.parse_args()
    if options.binary is None:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=HERE.parent, check=True)
        options.binary = str(HERE.parent / "target/release/guohezu")

    build = baseline().wall
    groups: dict[str, list[tuple[Path, Result]]] = {}
    for path in sorted(HERE.glob("problems/*/*/[rw]*")):
        if any(name in str(path.relative_to(HERE)) for name in options.names or [""]):
            group = f"{path.parent.relative_to(HERE / 'problems')}, {'right' if path.name[0] == 'r' else 'wrong'}"
            groups.setdefault(group, []).append((path, measure(path, options)))
    print(f"\nOne build takes {build:.2f} s.\n\n| programs | outcomes | C++, median in builds | most MB of a process |")
    print("|---|---|--:|--:|")
    for group, results in groups.items():
        outcomes = Counter(result.outcome for _, result in results)
        seconds = statistics.median([result.seconds for path, result in results if path.suffix == ".cpp"] or [0])
        most = max(result.megabytes for _, result in results)
        counts = "; ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
        print(f"| {group} | {counts} | {seconds / build:.1f} | {most:.0f} |")
    sys.exit(any(result.outcome == "UNSOUND" for results in groups.values() for _, result in results))


if __name__ == "__main__":
    main()
