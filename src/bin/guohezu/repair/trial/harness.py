"""Runs many variants of one program in one interpreter: each trial of a plan, on each of its cases."""

from __future__ import annotations

import functools
import io
import json
import os
import sys
import types
from collections.abc import Callable

UNTIL_END = 2
MAX_DEPTH = 400


class OutOfFuel(BaseException):
    """Steps are counted, not timed, so that a search does the same on any machine."""


class Output(io.StringIO):
    def close(self) -> None:
        """What the program wrote is read after it ends."""


fuel = 0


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
        return function(*arguments, **keywords)

    return wrapper


def judge(code: types.CodeType, line: str, answer: str) -> str:
    stdin, stdout = io.TextIOWrapper(io.BytesIO(line.encode() + b"\n"), "ascii"), Output()
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, Output()

    def stream(name: object, mode: str = "r", *_: object, **__: object) -> object:
        return stdin if "r" in mode else stdout

    try:
        exec(code, {"__name__": "__main__", "ghz_step": step, "ghz_counted": counted, "open": stream})  # noqa: S102
    except SystemExit as ending:
        if ending.code:
            return "X0"
    except OutOfFuel:
        return "S0"
    except Exception:  # noqa: BLE001
        return "X0"
    output = stdout.getvalue().rstrip(" \r\n")
    if output == answer:
        return "R0"
    if output.isdigit():
        return "W" + output[:19]
    return "B0" if answer in output else "W0"


def outcomes(text: str, cases: list[list[str]], allowance: int, until: int) -> list[str]:
    global fuel
    try:
        code = compile(text, "trial", "exec")
    except (SyntaxError, ValueError):
        return []
    found: list[str] = []
    for weight, answer, line in cases:
        fuel = allowance
        outcome = "S0" if found[-3:] == ["S0"] * 3 and weight == "1" else judge(code, line, answer)
        found.append(outcome)
        if outcome != "R0" and (weight == "0" if outcome == "S0" else until != UNTIL_END):
            break
    return found


def main() -> None:
    sys.setrecursionlimit(MAX_DEPTH)
    sys.setrecursionlimit = lambda limit: None
    os.system = lambda command: 0
    plan_path, results_path = os.environ["GUOHEZU_PLAN"], os.environ["GUOHEZU_RESULTS"]
    with open(plan_path, encoding="utf-8") as plan, open(results_path, "w", encoding="utf-8") as results:
        allowance, until, count = map(int, next(plan).split())
        cases = [next(plan).strip().split(" ", 2) for _ in range(count)]
        print("ready", file=results, flush=True)
        print("ready", flush=True)
        for trial in plan:
            print(*outcomes(json.loads(trial), cases, allowance, until), file=results, flush=True)


main()
