"""Loaded as `_gz` before a traced Python source. It writes the events that trace/log.rs reads.

Annotations that would be evaluated are quoted, so that it runs on the old Pythons that schools have.
"""

import atexit
import os
from collections.abc import Iterable, Iterator
from typing import Any

SCANNED = 32
FARTHEST = 64
LONGEST = 2048
TICKS = 64

events_left = 0
ticks: "dict[int, int]" = {}
# Each container is kept, so that no later one gets its id.
containers: "dict[int, tuple[int, Any]]" = {}
tables: "dict[int, tuple[Any, int]]" = {}


def whole(value: Any) -> "int | None":
    try:
        return int(value) if int(value) == value and abs(int(value)) < 10**38 else None
    except (TypeError, ValueError, OverflowError):
        return None


def line_of(kind: str, site: int, indices: "list[int]", place: int, value: Any) -> str:
    i, j = (indices + [0, 0])[:2]
    return f"\n@gz {kind} {site} {i} {j} {place} 1 {whole(value)}\n"


def event(kind: str, site: int, indices: "list[int]", place: int, value: Any) -> None:
    global events_left
    events_left -= 1
    os.write(2, line_of(kind if events_left >= 0 else "X", site, indices, place, value).encode())
    if events_left < 0:
        os._exit(0)


def indices_of(keys: "list[Any]") -> "list[int] | None":
    """The one or two small numbers that the keys amount to."""
    parts = [whole(part) for key in keys for part in (key if isinstance(key, tuple) else (key,))]
    limit = LONGEST if len(parts) == 1 else FARTHEST
    small = [part for part in parts if part is not None and abs(part) <= limit]
    return small if len(small) == len(parts) and len(small) in (1, 2) else None


def address(table: Any, row: Any, indices: "list[int]") -> int:
    """A number for a cell, the same by whichever name or index it is reached."""
    if hasattr(table, "shape"):
        # NumPy makes a new object for a row each time.
        row, indices = table, [index % max(length, 1) for index, length in zip(indices, table.shape)]
    elif isinstance(row, list):
        indices = [indices[-1] + (len(row) if indices[-1] < 0 else 0)]
    elif row is not table:
        indices = indices[-1:]
    serial = containers.setdefault(id(row), (len(containers) + 1, row))[0]
    return serial * 10**7 + indices[-1] + (indices[0] * 1000 if len(indices) == 2 else 0)


def entries(container: Any, most: int) -> "list[tuple[Any, Any]]":
    if isinstance(container, dict):
        return list(container.items())[: SCANNED * SCANNED]
    has_items = isinstance(container, list) or len(getattr(container, "shape", ())) > 0
    return list(enumerate(container[:most])) if has_items else []


def scan(site: int, table: Any, depth: int) -> None:
    """Logs what a table holds, for the cells that no assignment sets."""
    rows: list[tuple[list[Any], Any]] = [([], table)]
    if depth == 2 or len(getattr(table, "shape", ())) == 2:
        rows = [([key], row) for key, row in entries(table, SCANNED)]
    lines = []
    for keys, row in rows:
        for key, value in entries(row, SCANNED if keys else SCANNED * SCANNED):
            indices = indices_of(keys + [key])
            if indices and whole(value) is not None:
                lines.append(line_of("V", site, indices, address(table, row, indices), value))
    os.write(2, "".join(lines).encode())


@atexit.register
def scan_all() -> None:
    for site, (table, depth) in list(tables.items()):
        scan(site, table, depth)


class Access:
    """Stands for a table in one chain of subscripts, and logs what the last of them reads or writes."""

    def __init__(self, site: int, line: int, depth: int, table: Any) -> None:
        if site not in tables:
            scan(site, table, depth)
        tables[site] = (table, depth)
        self.site, self.line, self.depth, self.table, self.row = site, line, depth, table, table
        self.keys: list[Any] = []

    def touch(self, key: Any, value: Any) -> "int | None":
        indices = indices_of(self.keys + [key])
        if indices is None:
            return None
        place = address(self.table, self.row, indices)
        event("T", self.site, indices, place, value)
        return place

    def __getitem__(self, key: Any) -> Any:
        value = self.row[key]
        if len(self.keys) + 1 < self.depth:
            self.row, self.keys = value, self.keys + [key]
            return self
        if whole(value) is not None:
            self.touch(key, value)
        return value

    def __setitem__(self, key: Any, value: Any) -> None:
        before = self.row.get(key) if isinstance(self.row, dict) else self.row[key]
        self.row[key] = value
        self.stored(key, before, self.row[key])

    def __delitem__(self, key: Any) -> None:
        del self.row[key]

    def append(self, value: Any) -> None:
        self.row.append(value)
        if isinstance(self.row, list) and whole(value) is not None:
            self.stored(len(self.row) - 1, None, value)

    def stored(self, key: Any, before: Any, value: Any) -> None:
        place = self.touch(key, before)
        if place is not None:
            event("S", self.line, [], place, value)


def tick(loop: int) -> bool:
    ticks[loop] = ticks.get(loop, 0) + 1
    if ticks[loop] <= TICKS:
        event("L", loop, [], 0, 0)
    return True


def turns(loop: int, items: "Iterable[Any]") -> "Iterator[Any]":
    return (item for item in items if tick(loop))


def returned(site: int, i: Any, j: Any, value: Any) -> Any:
    indices = indices_of([i, j])
    if indices:
        event("R", site, indices, 0, value)
    return value
