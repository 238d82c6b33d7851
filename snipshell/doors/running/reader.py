"""The reader: reads all that a line prints from its stand-ins, and writes what the agent should see."""

from __future__ import annotations

import _signal
import posix
import time
from select import select

from snipshell.doors import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.doors.channel import Channel
    from snipshell.doors.planning.plan import Plan
    from snipshell.doors.road.output import LineOutput
    from snipshell.doors.running.stand_ins import StandIn
    from snipshell.fitting import Piece

    Answer = Callable[[list[str], str], tuple[Plan | None, str]]  # To a function's arguments and directory.

QUIET_POLL_SECONDS = 0.1


class Reader:
    def __init__(self, stand_ins: list[StandIn], output: LineOutput, note: Callable[[], None]) -> None:
        """`note` writes the ledger's rows."""
        self.stand_ins, self.output, self._note = stand_ins, output, note
        self.channel: Channel | None = None
        self.answer: Answer = lambda argv, directory: (None, "")
        self.write_error: OSError | None = None
        self.leaving = False  # The shell waits for our reply before it exits.
        self.status: int | None = None
        self._last_read = time.monotonic()

    def _sources(self) -> list[int]:
        return [each.source for each in self.stand_ins if each.selectable and each.source >= 0]

    def step(self, also: list[int], longest: float | None = None) -> list[int]:
        """Wait for something to do, and do it. Returns those of the descriptors in `also` that can be read."""
        watched = self._sources() + ([self.channel.requests] if self.channel else [])
        ready = select(watched + also, [], [], self._timeout(longest))[0]
        for stand_in in self.stand_ins:
            self._read(stand_in)
            if stand_in.terminal and stand_in.terminal.left_line_mode():
                self.write(self.output.bypass())
        if self.channel and self.channel.requests in ready and self.channel.receive():
            self._serve(self.channel)
        now = time.monotonic()
        if (deadline := self.output.deadline) is not None and now >= deadline:
            self.write(self.output.idle(now))
        return [descriptor for descriptor in also if descriptor in ready]

    def catch_up(self) -> None:
        """Read what has been written so far, but not all that a background job keeps adding."""
        for stand_in in self.stand_ins:
            left = stand_in.waiting()
            while left > 0 and (size := self._read(stand_in)):
                left -= size

    def finish(self) -> None:
        self.catch_up()
        self.write(self.output.finish(self.status, time.monotonic()))
        if terminal := self.stand_ins[0].terminal:
            terminal.restore()

    def record(self) -> None:
        try:
            self._note()
        except Exception:
            pass  # The ledger is never worth an error in the output.

    def has_writers(self, assume: bool) -> bool:
        """Whether the line has left a process that may still print. `assume` stands in where nobody can tell."""
        return any(assume if (known := each.has_writers()) is None else known for each in self.stand_ins)

    def linger(self, unsure: Callable[[], bool]) -> None:
        """Pass on, untouched, what such processes print."""
        posix.chdir("/")
        _signal.signal(_signal.SIGTERM, _signal.SIG_DFL)
        while True:
            more = self.has_writers(unsure())
            for stand_in in self.stand_ins:
                while data := stand_in.read():
                    self.write([(stand_in.descriptors[0], data)])
                if stand_in.source < 0:
                    process.close_standard(*stand_in.descriptors)  # The harness may be waiting for its end.
            if not more or all(each.source < 0 for each in self.stand_ins):
                return
            select(self._sources(), [], [], QUIET_POLL_SECONDS)

    def write(self, pieces: list[Piece]) -> None:
        for stream, data in pieces:
            descriptor = stream if len(self.stand_ins) > 1 else self.stand_ins[0].descriptors[0]
            try:
                if not self.write_error:
                    process.write(descriptor, data)
            except OSError as error:  # The command learns of it from its own next write, if it makes one.
                self.write_error = error
                for stand_in in self.stand_ins:
                    stand_in.close()

    def _timeout(self, longest: float | None) -> float | None:
        now, deadline = time.monotonic(), self.output.deadline
        waits = [longest, None if deadline is None else max(deadline - now, 0)]
        for poll in (each.poll_seconds for each in self.stand_ins if each.poll_seconds and each.source >= 0):
            waits.append(min(now - self._last_read, poll) if now < self._last_read + 1 else QUIET_POLL_SECONDS)
        return min((wait for wait in waits if wait is not None), default=None)

    def _read(self, stand_in: StandIn) -> int:
        if data := stand_in.read():
            self._last_read = time.monotonic()
            stream = stand_in.descriptors[0] if len(self.stand_ins) > 1 else 1
            self.write(self.output.feed(data, self._last_read, stream))
        return len(data)

    def _serve(self, channel: Channel) -> None:
        """The shell waits for the reply, so all that came before the request has been written by now."""
        kind, directory, *fields = channel.take_request()
        self.catch_up()
        if kind == "leave":
            self.leaving, self.status = True, int(fields[0])
            return
        plan, code = None, ""
        if kind == "open":
            for stand_in in self.stand_ins:
                stand_in.close_sink()
        elif kind == "call":
            try:
                plan, code = self.answer(fields, directory)
            except Exception:
                pass  # With no code, the command runs untouched.
        channel.reply(code)  # The shell goes on meanwhile, and what it prints waits to be read.
        if kind == "end":
            self.write(self.output.end(int(fields[0]), time.monotonic()))
        elif plan:
            self.write(self.output.begin(plan, time.monotonic()))
