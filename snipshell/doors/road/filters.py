"""The first stage of the road: each command's output goes through that command's filter."""

import os
from contextlib import suppress
from typing import NamedTuple

from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.account import Row
from snipshell.doors.road.record import Output
from snipshell.encoding import encode
from snipshell.filtering.capture import Capture
from snipshell.filtering.pipeline import Context
from snipshell.store.tee import Unsaved


class _Command(NamedTuple):
    plan: Plan
    capture: Capture
    context: Context
    row: Row


class Filters:
    """Each method returns what the filter lets through at that point."""

    def __init__(self, archive: Unsaved, columns: int) -> None:
        self._archive, self._columns = archive, columns
        self._command: _Command | None = None
        self._batches_seen = 0
        self._renumbered = False
        self.rows: list[Row] = []
        self.hurried = False  # The result may now differ from that of a quick run.

    @property
    def current(self) -> Plan | None:
        return self._command.plan if self._command else None

    @property
    def holding(self) -> bool:
        return bool(self._command and self._command.capture.holding)

    @property
    def passing(self) -> bool:
        """Whether the current command has turned out to be a full-screen program, or to print binary data."""
        return bool(self._command and self._command.capture.passing)

    @property
    def keep_line_numbers(self) -> bool:
        return not self._renumbered and (not self._command or self._command.capture.keeps_line_numbers)

    def begin(self, plan: Plan, time: float) -> None:
        with suppress(Exception):  # Its output then stays raw.
            if plan.filter:
                context, row = plan.context(self._columns), Row(plan, self._columns > 0, time)
                self._command = _Command(plan, Capture(plan.filter, context, self._archive), context, row)
                self._batches_seen = 0

    def feed(self, output: Output) -> Output:
        if not self._command or output.stream != 1:
            return output
        self._command.row.read.add(output.data)
        return self._shown(self._command.capture.feed(output.data))

    def hurry(self, silent: bool, overdue: bool) -> Output:
        """A flood needs no hurrying, since its batches leave by themselves."""
        if not self._command or not self.holding:
            return Output(1, b"")
        capture = self._command.capture
        flowing, self._batches_seen = capture.batches > self._batches_seen, capture.batches
        if flowing and not (silent or overdue):
            return Output(1, b"")
        self.hurried = True
        return self._shown(capture.hurry(silent, overdue))

    def attend(self) -> Output:
        self.hurried = True
        return self._shown(self._command.capture.attend() if self._command else b"")

    def bypass(self) -> Output:
        self.hurried = True
        return self._shown(self._command.capture.bypass() if self._command else b"")

    def end(self, status: int | None, time: float) -> Output:
        if not self._command:
            return Output(1, b"")
        plan, capture, context, row = self._command
        rest = capture.finish(None if plan.behind_pipe else status)
        out = self._shown(rest + encode(plan.crash_notice(abs(status or 0) % 128)))
        row.detected, row.ended, row.cut = context.detected, time, bool(capture.pointer())
        if row.cut and plan.partial:  # What came out of `| head` is not the full output of the command before it.
            row.saved_label = f"{os.path.basename(plan.argv[0])}'s output"
        self._renumbered |= not capture.keeps_line_numbers
        self.rows.append(row)
        self._command = None
        return out

    def _shown(self, data: bytes) -> Output:
        if self._command:
            self._command.row.shown.add(data)
        return Output(1, data)
