"""The record of a line: the exact bytes that it printed, and what happened between them."""

from collections.abc import Iterator
from typing import NamedTuple

from snipshell.doors.planning.plan import Plan
from snipshell.store.tape import Tape

MAX_SWITCHES = 10_000  # Between stdout and stderr. An output with more is far past any limit, and shown as one stream.


class Output(NamedTuple):
    stream: int
    data: bytes


class Begin(NamedTuple):
    """What follows is this command's."""

    plan: Plan
    time: float = 0.0  # For the ledger only.


class End(NamedTuple):
    status: int | None
    time: float = 0.0


class Verdict(NamedTuple):
    """What snip adds after the slice of a run, as in `RUN 2>&1 | tail`."""

    typed: str
    plan: Plan  # Of the last stage.
    slice: bytes
    text: str
    tells_status: bool = False
    failed: bool = False
    explained: bool = False  # The text shows a cause that the slice did not.
    saved_as: str = ""  # The file with all that the run printed.


Event = Output | Begin | End | Verdict


class Record:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self._marks: list[tuple[int, Event]] = []  # By offset. An empty Output marks a change of stream.
        self._stream, self._switches = 1, 0

    def add(self, event: Event) -> None:
        if not isinstance(event, Output):
            self._marks.append((self.tape.size, event))
            return
        if event.stream != self._stream and self._switches < MAX_SWITCHES:
            self._marks.append((self.tape.size, Output(event.stream, b"")))
            self._stream, self._switches = event.stream, self._switches + 1
        self.tape.add(event.data)

    def events(self) -> Iterator[Event]:
        """Again, in their order. The output may be divided in other places than it was."""
        start, stream = 0, 1
        for offset, event in self._marks:
            yield from self._output(stream, start, offset)
            start = offset
            if isinstance(event, Output):
                stream = event.stream
            else:
                yield event
        yield from self._output(stream, start, self.tape.size)

    def raw(self, start: int = 0) -> Iterator[Output]:
        """The output from this offset on, as the line printed it."""
        changes = [(offset, event.stream) for offset, event in self._marks if isinstance(event, Output)]
        ends = [offset for offset, _ in changes] + [self.tape.size]
        for (offset, stream), end in zip([(0, 1), *changes], ends, strict=True):
            yield from self._output(stream, max(offset, start), end)

    def _output(self, stream: int, start: int, end: int) -> Iterator[Output]:
        missing = self.tape.missing
        if missing and start < missing.stop <= end:
            yield from (Output(stream, data) for data in self.tape.read(start, missing.start))
            yield Output(stream, b"\n[snip: %d bytes could not be kept here]\n" % len(missing))
            start = missing.stop
        yield from (Output(stream, data) for data in self.tape.read(start, end))
