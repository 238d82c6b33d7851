"""The lines of one command, in bounded memory.

A stretch of ordinary size is held whole. Of a flood there remain the start, the end, the opening of each file
that it names, and excerpts around the lines that stand out. Blocks are cut by offset, never by how data arrived.
"""

from __future__ import annotations

from snipshell.encoding import decode
from snipshell.explaining import Lines
from snipshell.explaining.suspects import skeletons
from snipshell.fitting import FILE_READ, LOG, outline
from snipshell.fitting.standouts import CONTEXT, Standouts

WHOLE = 1 << 20  # Bytes,
WHOLE_LINES = 20_000  # and lines.
BLOCK = 1 << 17
MAX_OPENINGS = 1 << 19  # Bytes.


class Stretch:
    def __init__(self, kind: str, terms: list[str], first: int, keep: int) -> None:
        """At least `keep` bytes of either end are held."""
        self.kind, self.terms, self.first = kind, terms, first
        self.size = 0
        self.outline: outline.Outline | None = None
        self._keep = keep
        self._buffer = bytearray()
        self._next = first  # The number of the first line in the buffer.
        self._held: dict[int, bytes] = {}
        self._held_size = 0
        self._standouts = Standouts(with_odd_lines=kind == LOG)

    @property
    def last(self) -> int:
        return self._next + self._buffer.count(b"\n") - 1

    @property
    def screened(self) -> bool:
        """Whether lines are missing, so that counts taken from the rest would be too low."""
        return self._next > self.first

    def add(self, lines: bytes) -> None:
        self._buffer += lines
        self.size += len(lines)
        if self.size > WHOLE:
            self.shrink()

    def shrink(self) -> None:
        while len(self._buffer) > 2 * BLOCK + self._keep:
            end = self._buffer.find(b"\n", BLOCK) + 1
            if len(self._buffer) - end < BLOCK + self._keep:
                return
            self._screen(end)

    def since(self, after: int) -> dict[int, bytes]:
        """The held lines past line `after`."""
        last = self.last
        count = max(last - max(after, self._next - 1), 0)
        newest = dict(enumerate(bytes(self._buffer).rsplit(b"\n", count + 1)[-count - 1 : -1], last - count + 1))
        if after >= self._next - 1:
            return newest
        held = self._held | self._standouts.lines()
        return {number: held[number] for number in sorted(held) if number > after} | newest

    def lines(self) -> Lines:
        """Ends the stretch."""
        while (excess := self._buffer.count(b"\n") - WHOLE_LINES) > 0 and len(self._buffer) > self._keep // 3:
            self._screen(self._buffer.find(b"\n", min(excess, BLOCK)) + 1)
        rest = bytes(self._buffer).split(b"\n")[:-1]
        if not self.screened:
            self.outline = outline.for_kind(self.kind, bytes(self._buffer[:BLOCK]))
        if self.outline:
            self.outline.read(bytes(self._buffer), self._next)
        held = self._held | self._standouts.lines() | dict(enumerate(rest, self._next))
        return {number: decode(held[number]) for number in sorted(held)}

    def _screen(self, end: int) -> None:
        block = bytes(self._buffer[:end])
        if not self.screened:
            self.outline = outline.for_kind(self.kind, block)
        shapes = skeletons(block)[:-1]
        self._hold_start(block)
        if self.outline:
            self._hold_openings(block, self.outline.read(block, self._next))
        if self.kind != FILE_READ:
            self._standouts.screen(block, shapes, self._next, following=bytes(self._buffer[end : end + CONTEXT]))
        del self._buffer[:end]
        self._next += len(shapes)

    def _hold_start(self, block: bytes) -> None:
        if len(self._held) < self._next - self.first:
            return
        for number, line in enumerate(block.split(b"\n")[:-1], self._next):
            if self._held_size > self._keep or len(self._held) >= WHOLE_LINES:
                return
            self._held[number] = line
            self._held_size += len(line) + 1

    def _hold_openings(self, block: bytes, numbers: list[int]) -> None:
        lines = block.split(b"\n")
        for number in numbers:
            line = lines[number - self._next]
            if self._held_size + len(line) < self._keep + MAX_OPENINGS and len(self._held) < 2 * WHOLE_LINES:
                self._held[number] = line
                self._held_size += len(line) + 1
