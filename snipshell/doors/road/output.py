"""All that one line prints, on its way to the agent: each command's filter, and then fit for the whole.

Bytes and times go in, and pieces to write come out. Every door uses it, live or on a recording.
"""

from __future__ import annotations

from snipshell.doors.road.meter import Account, Row
from snipshell.filtering.timing import HOLD_SECONDS, SILENCE_SECONDS
from snipshell.fitting.fit import Fit
from snipshell.fitting.limit import Limit
from snipshell.store.pointers import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.doors.planning.plan import Plan
    from snipshell.filtering.capture import Capture
    from snipshell.filtering.model import Filter
    from snipshell.filtering.pipeline import Context
    from snipshell.fitting import Piece
    from snipshell.screen.scope import Scope
    from snipshell.store.setup import Setup
    from snipshell.store.tee import Tee, Unsaved

# A file that holds what a filter left. The filter's own pointer stands above this one.
FILTERED = "line numbers refer to this filtered output"
RESCUE_BYTES = 1 << 18

_NEVER = float("inf")


class _Filtered:
    """A command whose output is going through its filter."""

    def __init__(self, plan: Plan, capture: Capture, context: Context, tee: Tee | Unsaved, row: Row) -> None:
        self.plan, self.capture, self.context, self.tee, self.row = plan, capture, context, tee, row


class LineOutput:
    def __init__(
        self, setup: Setup, scope: Scope, limit: Limit, columns: int = 0, crlf: bool = False, saving: bool = True
    ) -> None:
        """`columns` is the terminal's width, if there is one. With `crlf`, it has put CR before each LF."""
        self._setup, self._scope, self._columns, self._crlf, self._saving = setup, scope, columns, crlf, saving
        self._fit = Fit(Limit(0) if scope.refusal else limit, self._archive_for_fit, crlf)
        self._fit.expect(*scope.kind)
        self._fit_tee: Tee | Unsaved | None = None
        self._command: _Filtered | None = None
        self._unreleased: list[Piece] = []  # The newest of what fit holds, in case fit fails.
        self._held_since = self._silent_at = _NEVER
        self.passing = False  # A program has taken over the terminal, or someone is typing to it.
        self.account = Account(terminal=columns > 0)

    @property
    def current(self) -> Plan | None:
        return self._command.plan if self._command else None

    @property
    def watching(self) -> bool:
        """Whether anything that comes now may be held."""
        return not self._command.capture.passing if self._command else not (self.passing or self._scope.refusal)

    @property
    def deadline(self) -> float | None:
        """When `idle` is next due."""
        filter_due = self._command.capture.deadline if self._command else None
        due = min(self._held_since + HOLD_SECONDS, self._silent_at, _NEVER if filter_due is None else filter_due)
        return None if due == _NEVER else due

    def begin(self, plan: Plan, now: float) -> list[Piece]:
        """What comes next is this command's."""
        out = self.end(None, now) + self._onward(self._encoded(plan.complaint), now, stream=2)
        self._fit.expect(*plan.kind)
        try:
            self._command = self._filtered(plan, plan.filter, now) if plan.filter else None
        except Exception:
            pass  # Its output stays raw.
        return out

    def end(self, status: int | None, now: float) -> list[Piece]:
        """The command has ended, with this status if it is known."""
        command, out = self._command, []
        if command:
            plan, row = command.plan, command.row
            rest = command.capture.finish(None if plan.behind_pipe else status)
            out = self._onward(rest + self._encoded(plan.crash_notice(abs(status or 0) % 128)), now)
            command.tee.close()
            row.detected, row.tee_path, row.ended = command.context.detected, command.tee.path, now
            self.account.rows.append(row)
            self._command = None
        self._fit.expect(*self._scope.kind)
        return out

    def feed(self, data: bytes, now: float, stream: int = 1) -> list[Piece]:
        self.account.whole.read.add(data)
        self._silent_at = now + SILENCE_SECONDS
        if not self._command or stream != 1:
            takeover = self.bypass() if self._columns and not self.passing and _takes_the_screen(data) else []
            return takeover + self._onward(data, now, stream)
        self._command.row.read.add(data)
        out = self._onward(self._command.capture.feed(data, now), now)
        return out + self._stop_fitting() if self._command.capture.passing else out

    def idle(self, now: float) -> list[Piece]:
        out, due = [], now >= min(self._held_since + HOLD_SECONDS, self._silent_at)
        if self._command and (deadline := self._command.capture.deadline) is not None and now >= deadline:
            released = self._command.capture.idle(now)  # It has waited long enough, and must not wait again.
            out, due = self._onward(released, now), due or bool(released)
        return out + self._release(now, silent=now >= self._silent_at) if due else out

    def attend(self, now: float) -> list[Piece]:
        """The command is stopping, or something must follow what it has printed: show what is held."""
        out = self._onward(self._command.capture.attend(), now) if self._command else []
        return out + self._release(now, silent=True)

    def keys(self, now: float) -> list[Piece]:
        """Someone is typing, whose echo must not be held, and whose harness counts afresh."""
        return (self._onward(self._command.capture.attend(), now) if self._command else []) + self._stop_fitting()

    def bypass(self) -> list[Piece]:
        """A program has taken over the terminal: show what is held, and leave the rest of its output untouched."""
        return (self._onward(self._command.capture.bypass(), 0) if self._command else []) + self._stop_fitting()

    def finish(self, status: int | None, now: float) -> list[Piece]:
        """The line has ended."""
        out = self.end(status, now)
        if self._fit_tee and any(row.tee_path for row in self.account.rows):
            self._fit_tee.label = FILTERED
        out += self._through_fit(lambda: self._fit.finish(status))
        if self._fit_tee:
            self._fit_tee.close()
            self.account.whole.tee_path = self._fit_tee.path
        self.account.whole.status, self.account.whole.ended, self.account.fitted = status, now, self._fit.fitted
        self._held_since = self._silent_at = _NEVER
        return out

    def _filtered(self, plan: Plan, chosen: Filter, now: float) -> _Filtered:
        from snipshell.filtering.capture import Capture

        # What came out of `| head` is not the full output of the command before it.
        tee = self._new_tee(f"{plan.argv[0].rpartition('/')[2]}'s output" if plan.partial else FULL)
        context, row = plan.context(self._columns), Row(plan, terminal=self._columns > 0, started=now)
        return _Filtered(plan, Capture(chosen, context, tee, self._crlf), context, tee, row)

    def _onward(self, data: bytes, now: float, stream: int = 1) -> list[Piece]:
        if not data:
            return []
        if self._command and stream == 1:
            self._command.row.shown.add(data)
        self._held_since = min(self._held_since, now)
        self._unreleased.append((stream, data))
        while len(self._unreleased) > 256 or sum(len(held) for _, held in self._unreleased[1:]) > RESCUE_BYTES:
            del self._unreleased[0]
        return self._through_fit(lambda: self._fit.feed(data, stream))

    def _release(self, now: float, silent: bool) -> list[Piece]:
        self._held_since, self._silent_at = _NEVER, _NEVER if silent else self._silent_at
        if self._fit_tee and self._command and self._command.tee.path:
            self._fit_tee.label = FILTERED
        out = self._through_fit(lambda: self._fit.release(now, silent))
        if silent and self._fit.waiting:  # A silence that lasts earns more room than a pause.
            self._silent_at = now + HOLD_SECONDS
        return out

    def _stop_fitting(self) -> list[Piece]:
        self.passing = True
        return self._through_fit(self._fit.bypass)

    def _through_fit(self, step: Callable[[], list[Piece]]) -> list[Piece]:
        try:
            out = step()
        except Exception:
            self._fit, out = Fit(Limit(0), self._archive_for_fit), self._unreleased
        if out:
            self._unreleased = []
        for _, data in out:
            self.account.whole.shown.add(data)
        return out

    def _archive_for_fit(self) -> Tee | Unsaved:
        self._fit_tee = self._new_tee(FILTERED if any(row.tee_path for row in self.account.rows) else FULL)
        return self._fit_tee

    def _new_tee(self, label: str) -> Tee | Unsaved:
        from snipshell.store.tee import Tee, Unsaved

        return Tee(self._setup, label=label) if self._saving else Unsaved(label=label)

    def _encoded(self, text: str) -> bytes:
        return (text.replace("\n", "\r\n") if self._crlf else text).encode(errors="surrogateescape")


def _takes_the_screen(data: bytes) -> bool:
    if b"\x1b" not in data:
        return False
    from snipshell.filtering.capture import find_screen_takeover

    return find_screen_takeover(data) >= 0
