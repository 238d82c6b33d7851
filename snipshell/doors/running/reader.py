"""The reader: reads all that a line prints from its stand-ins, and sends it down the road.

The road is loaded while the command runs. A line that is over at once, with a short output and no filter, never
needs it.
"""

from __future__ import annotations

import os
import signal
import time
from select import select

from snipshell.doors import process
from snipshell.doors.notes import note_line
from snipshell.doors.running.outlet import Outlet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.doors.channel import Channel, RunChannel
    from snipshell.doors.planning.job import Job
    from snipshell.doors.road.trip import Trip
    from snipshell.doors.running.scratch import Scratch
    from snipshell.doors.running.stand_ins import StandIn

QUIET_POLL_SECONDS = 0.1
LOAD_AFTER_SECONDS = 0.05
SHORT_BYTES = 1 << 16


class Reader:
    def __init__(self, job: Job, stand_ins: list[StandIn], scratch: Scratch, channel: Channel | None = None) -> None:
        self._job, self.stand_ins, self._scratch, self.channel = job, stand_ins, scratch, channel
        self.outlet = Outlet([each.descriptors[0] for each in stand_ins], job.agent.rereads_file)
        self.run_channel: RunChannel | None = None
        self.on_write_error: Callable[[OSError], None] = lambda error: None
        self.status: int | None = None
        self._trip: Trip | None = None
        self._early: list[tuple[int, bytes]] = []  # What came before the road was loaded.
        self._early_size = 0
        self._last_read = self._started = time.monotonic()
        self._leaving = self._finished = self._write_failed = False

    @property
    def at_end(self) -> bool:
        """Whether a shell beside which we run has closed its output. It may be gone, though not yet reaped."""
        return self._job.beside and all(each.source < 0 for each in self.stand_ins)

    def start(self) -> None:
        if self._job.command and self._job.command.filter:
            self._road()

    def step(self, also: int) -> bool:
        """Wait for something to do, and do it. Returns whether `also` can be read."""
        watched = self._sources() + ([self.channel.requests] if self.channel else [])
        from_run = [self.run_channel.requests, self.run_channel.copies] if self.run_channel else []
        ready = select([also, *watched, *from_run], [], [], self._timeout())[0]
        busy = False
        for stand_in in self.stand_ins:
            busy |= self._read(stand_in) > 0
            if stand_in.terminal and stand_in.terminal.left_line_mode():
                self._road().pacer.let_go(unfiltered=True)
        if self.channel and self.channel.requests in ready and self.channel.receive():
            self._serve(self.channel)
        if self.run_channel and any(descriptor in ready for descriptor in from_run):
            self._road().take_run(self.run_channel, time.monotonic())
        if self._trip or (also not in ready and time.monotonic() > self._started + LOAD_AFTER_SECONDS):
            self._road().pacer.tick(time.monotonic(), busy)
        self._check_outlet()
        if self.status is None and self.at_end:
            self.status = -signal.SIGKILL
        return also in ready

    def attend(self) -> None:
        self._catch_up()
        self._road().pacer.attend()

    def finish(self) -> None:
        self._catch_up()
        early = b"".join(data for _, data in self._early)
        if self._trip or b"\x1b" in early or (self._job.may_fit and not self._job.limit.holds(early, self.status)):
            self._road().finish(self.status, time.monotonic())
        self._finished = True

    def give_up(self) -> bool:
        """Show raw what never reached the road. Returns whether nothing is held any more."""
        for stream, data in self._early:
            self.outlet.write(stream, data)
        self._early = []
        self._check_outlet()
        if terminal := self.stand_ins[0].terminal:
            terminal.restore()
        return self._finished or not self._trip

    def close(self) -> None:
        """A sandbox ends us together with the shell, so the shell is let go last."""
        try:
            if self._trip:
                self._trip.close()
            elif self._job.line:
                note_line(self._job.line, self._early_size)
        except Exception:
            pass  # The ledger is never worth an error in the output.
        self.remove_files()
        for stand_in in self.stand_ins:
            stand_in.close_sink()
        if self.channel and self._leaving:
            self.channel.reply("")

    def remove_files(self) -> None:
        self._scratch.remove()

    def close_stand_ins(self) -> None:
        for stand_in in self.stand_ins:
            stand_in.close()

    def has_writers(self, assume: bool) -> bool:
        """Whether the line has left a process that may still print. `assume` stands in where nobody can tell."""
        return any(assume if (known := each.has_writers()) is None else known for each in self.stand_ins)

    def linger(self, unsure: Callable[[], bool]) -> None:
        """Pass on, untouched, what such processes print."""
        os.chdir("/")
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        while True:
            more = self.has_writers(unsure())
            self.pass_on()
            for stand_in in self.stand_ins:
                if stand_in.source < 0:
                    process.close_standard(*stand_in.descriptors)  # The harness may be waiting for its end.
            if not more or all(each.source < 0 for each in self.stand_ins):
                return
            select(self._sources(), [], [], QUIET_POLL_SECONDS)

    def pass_on(self) -> None:
        for stand_in in self.stand_ins:
            while data := stand_in.read():
                self.outlet.write(stand_in.descriptors[0], data)
                self._check_outlet()

    def _road(self) -> Trip:
        if not self._trip:
            from snipshell.doors.road.trip import Trip

            self._trip = Trip(self._job, self.outlet, self.stand_ins[0].columns())
            early, self._early = self._early, []
            for stream, data in early:
                self._trip.feed(data, self._last_read, stream)
        return self._trip

    def _sources(self) -> list[int]:
        return [each.source for each in self.stand_ins if each.selectable and each.source >= 0]

    def _timeout(self) -> float | None:
        now = time.monotonic()
        due = self._trip.pacer.deadline if self._trip else self._started + LOAD_AFTER_SECONDS
        waits = [] if due is None else [max(due - now, 0)]
        for poll in (each.poll_seconds for each in self.stand_ins if each.poll_seconds and each.source >= 0):
            waits.append(min(now - self._last_read, poll) if now < self._last_read + 1 else QUIET_POLL_SECONDS)
        return min(waits, default=None)

    def _read(self, stand_in: StandIn) -> int:
        if data := stand_in.read():
            self._last_read = time.monotonic()
            stream = stand_in.descriptors[0] if len(self.stand_ins) > 1 else 1
            if self._trip:
                self._trip.feed(data, self._last_read, stream)
            else:
                self._early.append((stream, data))
                self._early_size += len(data)
                if self._early_size > SHORT_BYTES:
                    self._road()
        return len(data)

    def _catch_up(self) -> None:
        """Read what has been written so far, but not all that a background job keeps adding."""
        for stand_in in self.stand_ins:
            left = stand_in.waiting()
            while left > 0 and (size := self._read(stand_in)):
                left -= size

    def _check_outlet(self) -> None:
        if self.outlet.error and not self._write_failed:
            self._write_failed = True
            self.close_stand_ins()
            self.on_write_error(self.outlet.error)

    def _serve(self, channel: Channel) -> None:
        """The shell waits for the reply, so all that came before the request has been written by now."""
        kind, directory, *fields = channel.take_request()
        self._catch_up()
        if kind == "leave":
            self._leaving, self.status = True, int(fields[0])
            return
        plan, code = None, ""
        if kind == "open":
            for stand_in in self.stand_ins:
                stand_in.close_sink()
        elif kind == "call" and self._job.line:
            from snipshell.doors.planning.functions import answer_call

            try:
                terminal = bool(self.stand_ins[0].terminal)
                plan, code = answer_call(self._job.line, fields, directory, terminal, self._job.whole_script)
            except Exception:
                pass  # With no code, the command runs untouched.
        channel.reply(code)  # The shell goes on meanwhile, and what it prints waits to be read.
        if kind == "end":
            self._road().end(int(fields[0]), time.monotonic())
        elif plan:
            self._road().begin(plan, time.monotonic())
