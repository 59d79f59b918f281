"""Runs many variants of one program in one interpreter: each trial of a plan, on each of its cases."""

from __future__ import annotations

import functools
import io
import json
import os
import sys
import types
from collections.abc import Callable
from typing import NamedTuple

UNTIL_END = 2
MAX_DEPTH = 400
LANDMARKS = 12
SLOTS = 65521


class OutOfFuel(BaseException):
    """Steps are counted, not timed, so that a search does the same on any machine."""


class Output(io.BytesIO):
    def close(self) -> None:
        """What the program wrote is read after it ends."""


class Case(NamedTuple):
    # From the start, and from the target.
    landmarks: list[set[int]]
    is_heavy: bool
    answer: str
    line: str


fuel = 0
# The values that a run has read from its table, or had from its functions.
noted: list[object] = []


def note(value: object) -> object:
    noted.append(value)
    return value


def step() -> bool:
    global fuel
    fuel -= 1
    if fuel < 0:
        raise OutOfFuel
    return True


def counted(function: Callable[..., object]) -> Callable[..., object]:
    @functools.wraps(function)
    def wrapper(*arguments: object, **keywords: object) -> object:
        step()
        return note(function(*arguments, **keywords))

    return wrapper


def judge(code: types.CodeType, line: str, answer: str) -> str:
    stdin, written = io.TextIOWrapper(io.BytesIO(line.encode() + b"\n"), "ascii"), Output()
    stdout = io.TextIOWrapper(written, "utf-8", write_through=True)
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, io.StringIO()

    def stream(name: object, mode: str = "r", *_: object, **__: object) -> object:
        text = stdin if "r" in mode else stdout
        return text.buffer if "b" in mode else text

    try:
        exec(code, {"__name__": "__main__", "open": stream, "ghz_step": step, "ghz_counted": counted, "ghz_note": note})  # noqa: S102
    except SystemExit as ending:
        if ending.code:
            return "E0"
    except OutOfFuel:
        return "S0"
    except Exception:  # noqa: BLE001
        return "X0"
    output = written.getvalue().decode(errors="replace").rstrip(" \r\n")
    if output == answer:
        return "R0"
    if output.lstrip("-").isdigit():
        return "W" + output[:20]
    return "B0" if answer in output else "W?"


def progress(case: Case) -> int:
    met = {value % SLOTS for value in noted if isinstance(value, int)}
    return max(100 * len(met & landmarks) // max(1, len(landmarks)) for landmarks in case.landmarks)


def read_case(text: str) -> Case:
    *numbers, weight, answer, line = text.strip().split(" ", 2 * LANDMARKS + 2)
    halves = [set(map(int, half)) - {0} for half in (numbers[:LANDMARKS], numbers[LANDMARKS:])]
    return Case(halves, weight == "1", answer, line.replace("|", "\n"))


def outcomes(text: str, cases: list[Case], allowance: list[int], until: int, patience: int) -> list[str]:
    global fuel
    try:
        code = compile(text, "trial", "exec")
    except (SyntaxError, ValueError):
        return []
    found: list[str] = []
    for case in cases:
        fuel = allowance[case.is_heavy]
        noted.clear()
        is_hopeless = case.is_heavy and found[-patience:] == ["S0"] * patience
        outcome = "S0" if is_hopeless else judge(code, case.line, case.answer)
        found.append(f"{outcome}/{progress(case)}" if outcome[0] in "WX" else outcome)
        if outcome != "R0" and (not case.is_heavy if outcome == "S0" else until != UNTIL_END):
            break
    return found


def main() -> None:
    sys.setrecursionlimit(MAX_DEPTH)
    sys.setrecursionlimit = lambda limit: None
    os.system = lambda command: 0
    plan_path, results_path = os.environ["GUOHEZU_PLAN"], os.environ["GUOHEZU_RESULTS"]
    with open(plan_path, encoding="utf-8") as plan, open(results_path, "w", encoding="utf-8") as results:
        *allowance, until, patience, count = map(int, next(plan).split())
        cases = [read_case(next(plan)) for _ in range(count)]
        print("ready", file=results, flush=True)
        print("ready", flush=True)
        for trial in plan:
            print(*outcomes(json.loads(trial), cases, allowance, until, patience), file=results, flush=True)


main()
