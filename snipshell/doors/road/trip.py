"""One line's trip down the road, as its reader drives it: from the first byte to the ledger."""

from __future__ import annotations

from snipshell.doors.notes import note_line
from snipshell.doors.planning.job import Job
from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.meter import Meter
from snipshell.doors.road.pacer import Outlet, Pacer
from snipshell.doors.road.record import Begin, End, Output


class Trip:
    def __init__(self, job: Job, outlet: Outlet, columns: int = 0) -> None:
        """`columns` is the terminal's width, if there is one."""
        self.job = job
        self.pacer = Pacer(job.setup, job.scope, job.limit, outlet, columns)
        if job.command:
            self.begin(job.command, job.started)

    def begin(self, plan: Plan, now: float) -> None:
        """What comes next is this command's."""
        self.pacer.take(Begin(plan, now), now)

    def feed(self, data: bytes, now: float, stream: int = 1) -> None:
        self.pacer.take(Output(stream, data), now)

    def end(self, status: int | None, now: float) -> None:
        """The command has ended, with this status if it is known."""
        self.pacer.take(End(status, now), now)

    def finish(self, status: int | None, now: float) -> None:
        """The line has ended."""
        self.end(status, now)
        self.pacer.finish(status, now)

    def close(self) -> None:
        """The work that the agent need not wait for."""
        job, account = self.job, self.pacer.close()
        typed = job.command.typed if job.command else job.line.text.strip() if job.line else ""
        Meter(job.setup, job.agent, job.door, job.started).record(account, typed)
        if job.line and job.certain:
            note_line(job.line, account.whole.read.size())
