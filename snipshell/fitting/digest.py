"""An output of any length, in flat memory."""

from __future__ import annotations

import copy

from snipshell.fitting.backlog import Backlog
from snipshell.fitting.stretch import Stretch


class Digest:
    def __init__(self, size: int) -> None:
        """`size` is the most that could be shown."""
        self._backlog = Backlog(size)
        self.line_count = 0  # Finished lines.

    def expect(self, kind: str, terms: list[str]) -> None:
        """What is added from now on is of this kind. `terms` are a search's patterns, as typed."""
        self._backlog.expect(kind, terms)

    def add(self, data: bytes) -> None:
        self._backlog.add(data)
        self.line_count += data.count(b"\n")

    def stretches(self) -> list[Stretch]:
        """A copy of all that is held, with the unfinished line as the last."""
        return copy.deepcopy(self._backlog).take()
