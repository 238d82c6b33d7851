"""What is measured of a line, for the ledger: how much it printed, and how much of that the agent read."""

from __future__ import annotations

import re

from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.record import Verdict
from snipshell.encoding import decode, encode
from snipshell.filtering.text import render, strip_escapes
from snipshell.fitting.limit import Limit
from snipshell.store.tape import Tape

SAMPLE_BYTES = 1 << 18


class Tally:
    """The size of an output. Its start is kept, so that escapes and redraws there do not count."""

    def __init__(self, terminal: bool = False, data: bytes = b"") -> None:
        self._terminal = terminal
        self.start = bytearray()
        self.bytes = 0
        self.add(data)

    def add(self, data: bytes) -> None:
        self.start += data[: SAMPLE_BYTES - len(self.start)]
        self.bytes += len(data)

    def size(self) -> int:
        visible = bytes(self.start)
        if b"\x1b" in visible or (self._terminal and b"\r" in visible):
            visible = encode((render if self._terminal else strip_escapes)(decode(visible)))
        return len(visible) + self.bytes - len(self.start)

    def shown_by(self, harness: Limit, status: int | None) -> int:
        """What a harness with this limit shows of it."""
        lines = self.start.count(b"\n") * max(self.bytes // SAMPLE_BYTES, 1)
        return harness.shown_of(self.size(), lines, status)


class Row:
    """Of one command that was filtered or got a verdict. With no plan, it is of the whole line."""

    def __init__(self, plan: Plan | None, terminal: bool, started: float = 0.0) -> None:
        self.plan, self.read, self.shown = plan, Tally(terminal), Tally(terminal)
        self.started = self.ended = started
        self.detected: list[str] = []
        self.cut = False  # It has lost something, and needs the line's pointer.
        self.saved_label = ""  # What the pointer must call the file, if that is not "full output".
        self.verdict: Verdict | None = None

    @property
    def filter_name(self) -> str:
        """The filter that did the work, which for `make check` may be the one of the tool inside."""
        return self.detected[-1] if self.detected else self.plan.filter.name if self.plan and self.plan.filter else ""


class Account:
    def __init__(self, rows: list[Row], terminal: bool) -> None:
        self.rows, self.whole = rows, Row(None, terminal)
        self.status: int | None = None
        self.fitted = False
        self.causes: list[str] = []  # The lines of a fitted text that say why the line failed.
        self.saved_as = ""
        self._end = b""

    def close(self, status: int | None, now: float, shown: Tally, tape: Tape) -> None:
        self.status, self.whole.ended, self.whole.shown = status, now, shown
        self._end = tape.last(SAMPLE_BYTES) if self.causes else b""

    def explained_beyond(self, harness: Limit) -> bool:
        """Whether the fitted text shows a cause that this harness, left alone, would have cut."""
        read = self.whole.read
        if not self.causes or read.shown_by(harness, self.status) >= read.size():
            return False
        seen = _words(decode(harness.may_show(bytes(read.start), self._end, self.status)))
        return _words(self.causes[0][:200]).rpartition(" ")[0] not in seen  # Its last word may be cut short.


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", strip_escapes(text)))
