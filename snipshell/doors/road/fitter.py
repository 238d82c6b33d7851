"""The last stage of the road: holds what the filters let through, and fits it if it passes the limit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snipshell.fitting.limit import Limit
from snipshell.screen.scope import Kind

if TYPE_CHECKING:
    from snipshell.fitting.digest import Digest

HELD_BYTES = 1 << 20  # A NUL among so many first bytes marks the output as binary.


class Fitter:
    """The code that chooses lines takes as long to import as the rest of snip, so it waits until it is needed."""

    def __init__(self, limit: Limit, kind: Kind) -> None:
        self.limit = limit
        self._most = max(HELD_BYTES, 4 * limit.size)  # A character takes at most four bytes.
        self._start = bytearray()
        self._kinds: list[tuple[int, Kind]] = [(0, kind)]
        self._digest: Digest | None = None
        self.size = self.lines = 0
        self.binary = False

    @property
    def flooded(self) -> bool:
        """Whether it is too late for the output to be shown whole, or to turn out binary."""
        return self.size > self._most

    def expect(self, kind: Kind) -> None:
        if self._digest:
            self._digest.expect(*kind)
        else:
            self._kinds.append((self.size, kind))

    def add(self, data: bytes) -> None:
        self.binary |= self.size < HELD_BYTES and data.find(0, 0, HELD_BYTES - self.size) >= 0
        self.size += len(data)
        self.lines += data.count(b"\n")
        if self._digest:
            self._digest.add(data)
        if self.size - len(data) <= self._most:
            self._start += data
        if self.flooded and not self.binary:
            self._digested()

    def holds(self, status: int | None, after: bytes = b"") -> bool:
        """Whether the harness shows all of it whole, with `after` added."""
        return self.size <= 4 * self.limit.size and self.limit.holds(self._start + after, status)

    def fit(self, room: int, status: int | None, numbered: bool, failed: bool) -> tuple[str, list[str]]:
        """The text, and the lines in it that say why the line failed."""
        from snipshell.fitting import excerpt

        return excerpt.fit(self._digested(), self.limit, room, status, numbered, failed)

    def news(self, after: int, room: int, numbered: bool, reported: set[str], with_newest: bool, paused: bool) -> str:
        """Unless the command has `paused`, an unfinished line is only half read, and would pass for a whole one."""
        from snipshell.fitting import excerpt

        parts = self._digested().since(after, with_unfinished=paused)
        return excerpt.news(parts, after, self.limit, room, numbered, reported, with_newest)

    def _digested(self) -> Digest:
        if not self._digest:
            from snipshell.fitting.digest import Digest

            self._digest = Digest(self.limit.size)
            ends = [offset for offset, _ in self._kinds[1:]] + [self.size]
            for (start, kind), end in zip(self._kinds, ends, strict=True):
                self._digest.expect(*kind)
                self._digest.add(bytes(self._start[start:end]))
        return self._digest
