#!/usr/bin/env python3
"""Times guohezu against what people would write instead, and prints the table of docs/figures.md.

Needs Linux, g++, GNU time and gmpy2, and cargo unless a binary is given.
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
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
MODULUS = ["--mod", "1e9+7"]
MIDDLE, CORNER = "10000000 10000000 5000000 4999990", "10000000 10000000 3 3"


@dataclass(frozen=True)
class Work:
    name: str
    baseline: str
    lines: Callable[[], Iterable[str]]
    arguments: list[str]
    rounds: int


def cases() -> Iterable[str]:
    rng = random.Random(1)
    for _ in range(1_000_000):
        yield f"{rng.randint(1, 20)} {rng.randint(1, 20)} {rng.randint(0, 20)} {rng.randint(0, 20)}"


def points() -> Iterable[str]:
    side, count = 100_000, 20_000
    yield f"{side} {side} {count}"
    for cell in random.Random(2).sample(range(1, side * side - 1), count):
        yield f"{cell // side + 1} {cell % side + 1}"


def drawn_map() -> Iterable[str]:
    rng, side = random.Random(3), 5_000
    yield f"{side} {side}"
    for _ in range(side):
        # Free edges keep the answer from being 0.
        yield "." + "".join(rng.choices(".#", weights=[19, 1], k=side - 2)) + "."


WORKS = [
    Work("one case, against iostream", "one_case.cpp", lambda: ["6 6 3 3"], [], 1000),
    Work("one case, against stdio", "many_cases.cpp", lambda: ["6 6 3 3"], [], 1000),
    Work("a million cases", "many_cases.cpp", cases, [], 11),
    Work("exact, 10^6 a side, horse in the middle", "exact.py", lambda: ["1000000 1000000 500000 499990"], [], 7),
    Work("exact, 10^6 a side, horse at (3,3)", "exact.py", lambda: ["1000000 1000000 3 3"], [], 7),
    Work("exact, 10^7 a side, horse in the middle", "exact.py", lambda: [MIDDLE], [], 3),
    Work("exact, 10^7 a side, horse at (3,3)", "exact.py", lambda: [CORNER], [], 3),
    Work("exact, 10^7 a side, horse in the middle", "binomial.py", lambda: [MIDDLE], [], 3),
    Work("exact, 10^7 a side, horse at (3,3)", "binomial.py", lambda: [CORNER], [], 3),
    Work("20,000 points, 10^5 a side", "points.cpp", points, ["--points", "-", *MODULUS], 7),
    Work("a 5000 x 5000 map", "map.cpp", drawn_map, ["--map", "-", *MODULUS], 21),
    Work("`4e8 5e8`, no horse", "factorial.cpp", lambda: ["400000000 500000000"], ["4e8", "5e8", *MODULUS], 3),
]  # fmt: skip


def build_guohezu() -> str:
    command = ["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics"]
    messages = subprocess.run(command, cwd=HERE, check=True, stdout=subprocess.PIPE, text=True).stdout
    return next(str(path) for line in messages.splitlines() if (path := json.loads(line).get("executable")))


def build_baseline(name: str, scratch: Path) -> list[str]:
    source = HERE / "baselines" / name
    if source.suffix == ".py":
        return [sys.executable, str(source)]
    program = scratch / source.stem
    subprocess.run(["g++", "-O2", "-std=c++17", "-o", program, source], check=True)
    return [str(program)]


def seconds(command: list[str], source: Path, result: Path, cpu: bool = False) -> float:
    """The wall or CPU time of the whole process. posix_spawn adds less to it than subprocess would."""
    with source.open("rb") as stdin, result.open("wb") as stdout:
        actions = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0), (os.POSIX_SPAWN_DUP2, stdout.fileno(), 1)]
        started = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environb, file_actions=actions), 0)
        elapsed = time.perf_counter() - started
    if status != 0:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime if cpu else elapsed


def measure(work: Work, guohezu: str, scratch: Path, cpu: bool) -> str:
    source, theirs, ours, memory = (scratch / name for name in ("input", "theirs", "ours", "memory"))
    with source.open("w") as file:
        file.writelines(f"{line}\n" for line in work.lines())
    baseline, command = build_baseline(work.baseline, scratch), [guohezu, "count", *work.arguments]
    # Taking turns spreads any drift in the machine's speed over both.
    times = [(seconds(baseline, source, theirs, cpu), seconds(command, source, ours, cpu)) for _ in range(work.rounds)]
    answer = ours
    if work.baseline == "binomial.py":
        # It does less than guohezu, ignoring the horse, so its output is that of the empty board.
        answer = scratch / "empty"
        seconds([*command, *source.read_text().split()[:2]], source, answer)
    if theirs.read_bytes() != answer.read_bytes() or ours.read_bytes() == b"0\n":
        sys.exit(f"{work.name}: the outputs differ, or the answer is a trivial 0")
    seconds(["time", "-f", "%M", "-o", str(memory), *command], source, ours)
    before, after = (1000 * statistics.median(column) for column in zip(*times, strict=True))
    figures = " | ".join(f"{ms:.{2 if ms < 10 else 0}f} ms" for ms in (before, after)) + f" | {before / after:.2f}x"
    return f"| {work.name} | `{work.baseline}` | {figures} | {int(memory.read_text()) / 1000:.0f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the rows whose work or baseline contains one of these")
    parser.add_argument("--binary", type=Path, help="time this guohezu instead of building one")
    parser.add_argument("--cpu", action="store_true", help="report CPU time, which a busy machine disturbs less")
    options = parser.parse_args()
    words = options.words or [""]
    works = [work for work in WORKS if any(word in work.name or word in work.baseline for word in words)]
    if not works:
        parser.error("no row matches")
    guohezu = str(options.binary.resolve()) if options.binary else build_guohezu()
    print("| work | baseline | its time | guohezu | ratio | our memory |\n|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for work in works:
            print(measure(work, guohezu, Path(scratch), options.cpu), flush=True)


main()
