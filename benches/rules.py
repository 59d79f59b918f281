#!/usr/bin/env python3
"""Switches each repair rule off in turn, and says what becomes of the kept program that is its example.

A rule is idle if that program gets the same repair, under the same names, without it. Needs cargo, gcc and g++.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["benches/repair", "benches/problems/development", "tests/programs"]
ROW = re.compile(r'^    (\w+)\(\w+, \w+\): \w+ \w+ "(.+?)"', re.MULTILINE)


@cache
def repaired(binary: str, example: str, skipped: str) -> str | None:
    path = next(path for folder in FOLDERS for path in (ROOT / folder).rglob(example))
    terms = ["--problem", path.parent.name] if "/" in example else ["--time-limit", "0.2"]
    command = [binary, "check", "--json", *terms, "--repair-time", "8", str(path)]
    environment = os.environ | {"GUOHEZU_SKIP_RULES": skipped}
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, env=environment, check=False).stdout)
    return f"{report['mistakes']} {report['repair']['source']}" if report["repair"] else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", help="only these")
    parser.add_argument("--binary", help="a guohezu to use instead of a release build")
    options = parser.parse_args()
    if options.binary is None:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
        options.binary = str(ROOT / "target/release/guohezu")

    tables = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("src/bin/guohezu/repair/rules/*.rs")))
    is_any_idle = False
    for rule, example in ROW.findall(tables):
        if rule in (options.rules or [rule]):
            usual, without = (repaired(options.binary, example, skipped) for skipped in ["", rule])
            effect = "IDLE" if without == usual else "no repair" if without is None else "another repair"
            is_any_idle |= without == usual
            print(f"{rule}\t{example}\t{effect}", flush=True)
    sys.exit(is_any_idle)


if __name__ == "__main__":
    main()
