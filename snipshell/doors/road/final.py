"""The text that the agent reads in the end, as a function of the record: filter, then explain and fit.

There is no clock here, and no I/O but for the archive's. A live run, an after-run hook and replay all use it.
"""

from __future__ import annotations

from collections.abc import Iterator

from snipshell.doors.road.account import Account, Row
from snipshell.doors.road.filters import Filters
from snipshell.doors.road.fitter import Fitter
from snipshell.doors.road.record import Begin, End, Event, Output, Record, Verdict
from snipshell.encoding import encode
from snipshell.fitting.limit import Limit
from snipshell.screen.scope import Scope
from snipshell.store.tee import Unsaved

NOT_SAVED = "[shortened to fit; nothing was saved]\n"


class Composer:
    """Takes a record's events in their order. What is ready to be shown collects in `unshown`."""

    def __init__(self, scope: Scope, limit: Limit, archive: Unsaved, columns: int = 0) -> None:
        """`columns` is the terminal's width, if there is one."""
        self._scope, self._archive, self._terminal = scope, archive, columns > 0
        self.filters, self.fitter = Filters(archive, columns), Fitter(limit, scope.kind)
        self.account = Account(self.filters.rows, self._terminal)
        self.unshown: list[Output] = []
        self.may_fit = bool(limit.size) and not scope.refusal
        self._last_verdict = b""  # As long as nothing has followed it, it stays out of what is fitted.
        self._has_own_lines = self._failed = self._mid_line = False

    @property
    def numbered(self) -> bool:
        """Whether a line has the same number in the saved file as in what is fitted."""
        return self.filters.keep_line_numbers and not self._has_own_lines and self._archive.has_every_line

    def take(self, event: Event) -> None:
        match event:
            case Output():
                self.account.whole.read.add(event.data)
                self.add(self.filters.feed(event))
            case Begin(plan, time):
                self.take(End(None, time))
                self._has_own_lines |= bool(plan.complaint)
                self.add(Output(2, encode(plan.complaint)))
                self.fitter.expect(plan.kind)
                self.filters.begin(plan, time)
            case End(status, time):
                self.add(self.filters.end(status, time))
                self.fitter.expect(self._scope.kind)
            case Verdict():
                self._add_verdict(event)

    def add(self, filtered: Output) -> None:
        if not filtered.data:
            return
        self.unshown.append(filtered)
        self._mid_line = not filtered.data.endswith(b"\n")
        if self.may_fit:
            self._has_own_lines |= bool(self._last_verdict)
            self.fitter.add(self._last_verdict + filtered.data)
            self._last_verdict, self.may_fit = b"", not self.fitter.binary

    def release(self) -> list[Output]:
        released, self.unshown = self.unshown, []
        return released

    def passes(self, status: int | None) -> bool:
        """Whether all of it is shown, as the filters have left it."""
        return not self.may_fit or self.fitter.holds(status, self._last_verdict + self._closing())

    def rest(self) -> list[Output]:
        """For an output that passes: what is still unshown, and the pointer if a filter has cut anything."""
        closing = self._closing()
        for row in [row for row in self.account.rows if row.cut][-1:]:
            row.shown.add(closing)
        return self.release() + [Output(1, closing)] * bool(closing)

    def fitted(self, status: int | None, room: int | None = None) -> Output:
        """For an output that does not pass: all that is shown of it, from its start."""
        limit, self.unshown = self.fitter.limit, []
        pointer = self.pointer(succeeded=status == 0 and not self._failed and not self._cut)
        closing = self._last_verdict + encode(pointer or NOT_SAVED)
        room = (limit.size_for(status) if room is None else room) - limit.cost(closing)
        text, self.account.causes = self.fitter.fit(room, status, self.numbered and bool(pointer), self._failed)
        self.account.fitted = True
        return Output(1, encode(text) + closing)

    def pointer(self, succeeded: bool) -> str:
        """With the saved file brought up to date. Empty if there is none."""
        for row in self.account.rows:
            self._archive.label = row.saved_label or self._archive.label
        wanted = self._archive.pointer(succeeded)
        return self._archive.pointer(succeeded) if wanted and self._archive.secure() else ""

    @property
    def _cut(self) -> bool:
        return any(row.cut for row in self.account.rows)

    def _closing(self) -> bytes:
        pointer = self.pointer(succeeded=False) if self._cut else ""
        return encode("\n" * self._mid_line + pointer) if pointer else b""

    def _add_verdict(self, verdict: Verdict) -> None:
        rows, text = self.account.rows, b"\n" * self._mid_line + encode(verdict.text)
        if not rows or rows[-1].plan is not verdict.plan:  # The slice had no filter.
            rows.append(Row(verdict.plan, self._terminal))
            rows[-1].read.add(verdict.slice)
            rows[-1].shown.add(verdict.slice)
        row = rows[-1]
        row.verdict = verdict
        row.shown.add(text)
        row.cut &= not verdict.saved_as  # The run's own file holds the slice too.
        self.unshown.append(Output(1, text))
        self._last_verdict += encode(verdict.text)
        self._failed, self._mid_line = self._failed or verdict.failed, False


def final_text(record: Record, status: int | None, composer: Composer) -> Iterator[Output]:
    """The record ends with an `End`, and `composer` is new. Its account is complete once all the text is read."""
    for event in record.events():
        composer.take(event)
        if not composer.may_fit:
            yield from composer.release()
        elif composer.fitter.flooded:
            composer.release()
    yield from composer.rest() if composer.passes(status) else [composer.fitted(status)]
