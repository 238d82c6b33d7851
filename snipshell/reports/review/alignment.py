"""Finds where each line that the agent was given stands in the raw output. No I/O.

A diff will not do: an explanation shows early lines after late ones, a filter may regroup or shorten them, and the
raw output may have millions. So the lines whose place is certain are placed first, and the rest go by their neighbours.
"""

from __future__ import annotations

import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snipshell.encoding import decode
from snipshell.filtering.text import strip_escapes
from snipshell.reports.review.changes import Search, as_seen

READ, UNREAD, CHANGED, CHANGED_TO, ADDED, AGAIN = "read", "unread", "changed", "to", "added", "again"

_BLOCK_BYTES = 1 << 20
_GAP = re.compile(r"\[lines? (\d{1,12})(?:-(\d{1,12}))? omitted")
_NOTE = re.compile(r"\s*\[[^][]*\]")


class Line(NamedTuple):
    mark: str
    number: int  # In the raw output, from 1; 0 for a line that is not there.
    text: str


def marked(raw: bytes, reading: bytes) -> Iterator[Line]:
    """Every line of the raw output in order, with the lines that only the agent got in their places."""
    given = list(lines_of(reading))
    places = _Places(raw, [as_seen(line) for line in given])
    marks = dict.fromkeys(places.taken, CHANGED) | dict.fromkeys(places.exact.values(), READ)
    extra: dict[int, list[Line]] = defaultdict(list)  # By the raw line that they stand before.
    for index, mark, before in places.others():
        extra[before].append(Line(mark, 0, given[index]))
    for row, text in enumerate(lines_of(raw)):
        if row in extra:
            yield from extra.pop(row)
        yield Line(marks.get(row, UNREAD), row + 1, text)
    for row in sorted(extra):
        yield from extra[row]


def lines_of(data: bytes) -> Iterator[str]:
    for block in _blocks(data):
        yield from block.replace("\r\n", "\n").removesuffix("\n").split("\n")


def _blocks(data: bytes) -> Iterator[str]:
    start = 0
    while start < len(data):
        end = data.find(b"\n", start + _BLOCK_BYTES) + 1 or len(data)
        yield decode(data[start:end])
        start = end


class _Places:
    """`exact` and `shortened` lead from the index of a given line to the row of a raw one."""

    def __init__(self, raw: bytes, given: list[str]) -> None:
        self._raw, self._given = raw, given
        self._rows = {line: array("L") for line in given}  # Where each stands in the raw output.
        self._count = 0
        for block in _blocks(raw):
            lines = strip_escapes(block).removesuffix("\n").split("\n")
            seen = map(as_seen if "\r" in block else str.rstrip, lines)
            for row, line in enumerate(seen, self._count):
                if line in self._rows:
                    self._rows[line].append(row)
            self._count += len(lines)
        self.exact: dict[int, int] = {}
        self.shortened: dict[int, int] = {}
        self.taken: set[int] = set()
        self._place_the_certain()
        self._place_the_rest()
        self._place_the_shortened()

    def others(self) -> Iterator[tuple[int, str, int]]:
        """Each given line that is not an exact raw one, with its mark and the row that it should stand before."""
        placed = self.exact | self.shortened
        for index, above, below in self._unplaced(self.exact, placed):
            line = self._given[index]
            if index in self.shortened:
                yield index, CHANGED_TO, placed[index] + 1
            elif gap := self._gap(index):
                yield index, ADDED, gap.start
            elif line:
                yield index, AGAIN if self._rows[line] else ADDED, below if below > above else above + 1

    def _place_the_certain(self) -> None:
        """The neighbours of a note that gives line numbers, then the lines that occur once."""
        for index in range(len(self._given)):
            if gap := self._gap(index):
                self._place_run(index - 1, gap.start - 1)
                self._place_run(index + 1, gap.stop)
        for index, line in enumerate(self._given):
            if line and len(self._rows[line]) == 1:
                self._place_run(index, self._rows[line][0])

    def _place_the_rest(self) -> None:
        """A line that occurs several times goes to the next free one, best one that the next line follows too."""
        above, first_free = -1, dict.fromkeys(self._rows, 0)
        for index, line in enumerate(self._given):
            rows = self._rows[line]
            while first_free[line] < len(rows) and rows[first_free[line]] in self.taken:
                first_free[line] += 1
            if line and index not in self.exact and first_free[line] < len(rows):
                start = max(bisect_right(rows, above), first_free[line])
                free = [row for row in rows[start : start + 100] if row not in self.taken] or [rows[first_free[line]]]
                self._place_run(index, next((row for row in free if self._fits(index + 1, row + 1)), free[0]))
            above = self.exact.get(index, above)

    def _place_run(self, index: int, row: int) -> None:
        """A line, and those around it for as long as they agree with the raw ones."""
        if not self._fits(index, row):
            return
        while self._fits(index - 1, row - 1):
            index, row = index - 1, row - 1
        while self._fits(index, row):
            self.exact[index] = row
            self.taken.add(row)
            index, row = index + 1, row + 1

    def _fits(self, index: int, row: int) -> bool:
        if not 0 <= index < len(self._given) or index in self.exact or row in self.taken:
            return False
        rows = self._rows[self._given[index]]
        at = bisect_right(rows, row)
        return at > 0 and rows[at - 1] == row

    def _place_the_shortened(self) -> None:
        """The search for each begins below the last one."""
        search, latest = Search(self._raw), -1
        for index, above, below in list(self._unplaced(self.exact, self.exact)):
            line = self._given[index]
            if self._rows[line] or _NOTE.fullmatch(line):
                continue
            start = latest + 1 if above < latest else above + 1
            stop = below if below > start else self._count
            rows = (
                search.shortened(line, start, stop, self.taken)
                or search.joined(line, start, stop, self.taken)
                or search.shortened(line, 0, self._count, self.taken)
            )
            if rows:
                self.shortened[index] = latest = rows[-1]
                self.taken.update(rows)

    def _unplaced(self, known: dict[int, int], placed: dict[int, int]) -> Iterator[tuple[int, int, int]]:
        """Each given line that is not `known`, with the rows of the nearest `placed` ones before and after it."""
        indexes = sorted(placed)
        for index in range(len(self._given)):
            if index not in known:
                at = bisect_right(indexes, index)
                above = placed[indexes[at - 1]] if at else -1
                yield index, above, placed[indexes[at]] if at < len(indexes) else self._count

    def _gap(self, index: int) -> range | None:
        note = _GAP.match(self._given[index])
        if not note or self._rows[self._given[index]]:
            return None
        return range(int(note[1]) - 1, int(note[2] or note[1]))
