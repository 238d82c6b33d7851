"""One line's trip down the road, as its reader drives it: from the first byte to the ledger."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from snipshell.doors.channel import RunChannel
from snipshell.doors.notes import note_line
from snipshell.doors.planning.job import Job
from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.meter import Meter
from snipshell.doors.road.pacer import Outlet, Pacer
from snipshell.doors.road.record import Begin, End, Output, Verdict
from snipshell.doors.road.slices import Watch

READS_AT_ONCE = 16


class Trip:
    def __init__(self, job: Job, outlet: Outlet, columns: int = 0) -> None:
        """`columns` is the terminal's width, if there is one."""
        self.job = job
        self.pacer = Pacer(job.setup, job.scope, job.limit, outlet, columns)
        self._watch = Watch(job.setup) if job.line and job.line.slices and job.certain else None
        if job.command:
            self.begin(job.command, job.started)

    @property
    def watching(self) -> bool:
        """Whether it needs what comes now."""
        return self.pacer.watching or bool(self._watch and self._watch.in_slice)

    def begin(self, plan: Plan, now: float) -> None:
        """What comes next is this command's."""
        self.pacer.take(Begin(plan, now), now)
        if self._watch:
            self._watch.begin(plan)

    def feed(self, data: bytes, now: float, stream: int = 1) -> None:
        self.pacer.take(Output(stream, data), now)
        if self._watch:
            self._watch.show(data)

    def end(self, status: int | None, now: float) -> None:
        """The command has ended, with this status if it is known."""
        self.pacer.take(End(status, now), now)
        if self._watch and status is not None:
            self._add(self._watch.end, now)

    def take_run(self, channel: RunChannel, now: float) -> None:
        """Take a watched run's copy, and its status if that has come."""
        asked = channel.receive()  # First, since all of the copy was written before the request.
        for data in islice(iter(channel.read_copy, b""), None if asked else READS_AT_ONCE):
            if self._watch:
                self._watch.copy(data)
        if asked:
            _, _, status, *argv = channel.take_request()
            cut_short = channel.was_cut_short()
            channel.reply("")  # What the shell prints from now on waits to be read.
            if watch := self._watch:
                self._add(lambda: watch.run_ended(argv, int(status), cut_short), now)

    def finish(self, status: int | None, now: float) -> None:
        """The line has ended."""
        self.pacer.take(End(status, now), now)
        self.pacer.finish(status, now)

    def close(self) -> None:
        """The work that the agent need not wait for."""
        if self._watch:
            self._watch.close()
        job, account = self.job, self.pacer.close()
        typed = job.command.typed if job.command else job.line.text.strip() if job.line else ""
        Meter(job.setup, job.agent, job.door, job.started).record(account, typed)
        if job.line and job.certain:
            note_line(job.line, account.whole.read.size())

    def _add(self, conclude: Callable[[], Verdict | None], now: float) -> None:
        with suppress(Exception):  # The slice then stands alone, as it does without snip.
            if verdict := conclude():
                self.pacer.take(verdict, now)
