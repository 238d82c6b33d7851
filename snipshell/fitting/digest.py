"""An output of any length in flat memory, as numbered lines in stretches of one kind each."""

from __future__ import annotations

import copy

from snipshell.fitting import LOG
from snipshell.fitting.long_lines import GrowingLine
from snipshell.fitting.stretch import Stretch

SLICE = 1 << 16
ROOMY_STRETCHES = 4  # Later ones keep less, and the last takes all the rest, so that memory stays flat.
MAX_STRETCHES = 32


class Digest:
    """Reading it changes nothing, and neither does how the bytes were split when they were added."""

    def __init__(self, size: int) -> None:
        """`size` is the most that could be shown."""
        self._keep = 3 * size  # A character takes at most three bytes.
        self._stretches = [Stretch(LOG, [], 1, self._keep)]
        self._line = GrowingLine(max(self._keep, SLICE))

    @property
    def line_count(self) -> int:
        """Of finished lines."""
        return self._stretches[-1].last

    def expect(self, kind: str, terms: list[str]) -> None:
        """What is added from now on is of this kind, with a line that is unfinished now.

        `terms` are a search's patterns, as typed.
        """
        current = self._stretches[-1]
        if not current.size:
            self._stretches.pop()
        elif len(self._stretches) == MAX_STRETCHES:
            return
        elif len(self._stretches) > ROOMY_STRETCHES:
            current.shrink()
        if len(self._stretches) == MAX_STRETCHES - 1:
            kind, terms = LOG, []
        self._stretches.append(Stretch(kind, terms, current.last + 1, self._keep))

    def add(self, data: bytes) -> None:
        stretch = self._stretches[-1]
        for at in range(0, len(data), SLICE):  # So that a very long line never comes in one piece.
            part = data[at : at + SLICE]
            first, last = part.find(b"\n"), part.rfind(b"\n")
            if first >= 0:
                self._line.add(part[:first], stretch.terms)
                stretch.add(self._line.data() + part[first : last + 1])
                self._line.clear()
            self._line.add(part[last + 1 :], stretch.terms)

    def stretches(self) -> list[Stretch]:
        """A copy of all that is held, with the unfinished line as the last."""
        stretches = copy.deepcopy(self._stretches)
        if self._line.size:
            stretches[-1].add(self._line.data() + b"\n")
        return [stretch for stretch in stretches if stretch.size]

    def since(self, after: int, with_unfinished: bool = True) -> list[tuple[str, dict[int, bytes]]]:
        """The kind and the held lines of each stretch, past line `after`. The unfinished line is the last."""
        parts = [(stretch.kind, stretch.since(after)) for stretch in self._stretches]
        if self._line.size and with_unfinished:
            parts[-1][1][self.line_count + 1] = self._line.data()
        return parts
