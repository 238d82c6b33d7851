"""Decides what is shown while a line runs. Nothing else on the road knows the time.

A quick line is held, and shown once. Of a slow one, what its filters keep is shown as it comes. Where the harness
reads a file only when the call has ended, that is a draft, which the final text replaces. A pipe or a terminal cannot
be taken back, so there output passes up to the limit. After that come new failures and now and then the newest lines,
and at the end the final text.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from typing import Protocol

from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.account import Account, Tally
from snipshell.doors.road.final import Composer, final_text
from snipshell.doors.road.record import Event, Output, Record
from snipshell.encoding import encode
from snipshell.filtering.capture import find_screen_takeover
from snipshell.fitting.limit import Limit
from snipshell.screen.scope import Scope
from snipshell.store.setup import Setup
from snipshell.store.tape import Tape
from snipshell.store.tee import Tee

HOLD_SECONDS = 1.5  # While output keeps coming.
SILENCE_SECONDS = 0.4  # Once it has stopped.
HEARTBEAT_SECONDS = 10.0  # The longest that a command which keeps printing shows nothing.
NEWS_SIZE = 2_000  # The most that is shown at a time past the limit,
TRICKLE_BYTES = 500  # where so little simply passes.
MAX_READING = 4 << 20  # Of what the agent was given, so much is kept for `snip review`.

IN_SHORT = "[that was too long to show whole; here it is in short, from its start]\n"


class Outlet(Protocol):
    """Where the agent reads."""

    @property
    def replaceable(self) -> bool:
        """Whether what was written is only a draft."""

    def write(self, stream: int, data: bytes) -> None: ...

    def take_back(self) -> None:
        """Remove all that was written."""


class Pacer:
    def __init__(self, setup: Setup, scope: Scope, limit: Limit, outlet: Outlet, columns: int = 0) -> None:
        """`columns` is the terminal's width, if there is one."""
        self._scope, self._limit, self._outlet, self._columns = scope, limit, outlet, columns
        self._record = Record(Tape(setup.config["tee.max_file_size"]))
        self._tee = Tee(setup, self._record.tape)
        self._composer = self._new_composer()
        self._held_since = self._last_read = inf  # Infinite while nothing waits for a release.
        self._last_shown = 0.0
        self._silent_since = inf
        self._reading, self._shown = bytearray(), Tally(columns > 0)
        self._past_limit = False
        self._lines_told = 0  # Those up to this one were shown, or stood for by a note.
        self._reported: set[str] = set()
        self._raw_from = 0  # The offset in the record up to which all has been dealt with.
        self._all_recorded, self._broken = True, False

    @property
    def current(self) -> Plan | None:
        """The command that is being filtered."""
        return self._composer.filters.current

    @property
    def watching(self) -> bool:
        """Whether anything that comes now may be held."""
        filters = self._composer.filters
        return not self._broken and (not filters.passing if filters.current else self._composer.may_fit)

    @property
    def deadline(self) -> float | None:
        """When `tick` is next due."""
        due = min(self._held_since + HOLD_SECONDS, self._last_read + SILENCE_SECONDS, self._silent_since + HOLD_SECONDS)
        return None if due == inf else due

    def take(self, event: Event, now: float) -> None:
        if isinstance(event, Output):
            if self._columns and self._composer.may_fit and find_screen_takeover(event.data) >= 0:
                self.let_go()
            self._last_read, self._silent_since, self._last_shown = now, inf, self._last_shown or now
        self._held_since = min(self._held_since, now)
        self._last_read = min(self._last_read, now)
        # What can be neither cut nor fitted is not kept: it may be a denied command's.
        if isinstance(event, Output) and not self.current and (self._scope.refusal or not self._limit.size):
            self._all_recorded = False
        else:
            self._record.add(event)
        if self._broken and isinstance(event, Output):
            self._write([event])
        self._guarded(lambda: self._compose(event))

    def tick(self, now: float, busy: bool = False) -> None:
        """With `busy`, output has just been taken, so the time since then was our own work and no silence."""
        if busy and self._last_read < inf:
            self._last_read = now
        if (deadline := self.deadline) is None or now < deadline:
            return
        lasting = now >= self._silent_since + HOLD_SECONDS
        silent = lasting or now >= self._last_read + SILENCE_SECONDS
        self._held_since = inf
        if silent:
            self._last_read, self._silent_since = inf, inf if lasting or not self._past_limit else now
        shown = self._shown.bytes
        self._guarded(lambda: self._release(silent, lasting, overdue=now >= self._last_shown + HEARTBEAT_SECONDS))
        if self._shown.bytes > shown:
            self._last_shown = now

    def attend(self) -> None:
        """The command is stopping, or something must follow what it has printed: show what is held."""

        def show() -> None:
            self._composer.add(self._composer.filters.attend())
            self._show_so_far(with_newest=True, paused=True)

        self._guarded(show)

    def let_go(self, unfiltered: bool = False) -> None:
        """Someone is typing, or with `unfiltered` a program has taken over the terminal. No more is fitted."""

        def show() -> None:
            composer = self._composer
            composer.add(composer.filters.bypass() if unfiltered else composer.filters.attend())
            if composer.may_fit and (self._past_limit or not composer.passes(0)):
                self._write_fitted(None)
            composer.may_fit = self._past_limit = False
            self._write(composer.release())

        self._guarded(show)

    def finish(self, status: int | None, now: float) -> None:
        """The line has ended, and its last command's `End` has been taken."""
        self._guarded(lambda: self._write_final(status))
        self._held_since = self._last_read = self._silent_since = inf
        with suppress(Exception):
            if self._broken and self._raw_from and not self._composer.filters.keep_line_numbers and self._tee.secure():
                self._say(self._tee.pointer(succeeded=False))
            self._composer.account.close(status, now, self._shown, self._record.tape)

    def close(self) -> Account:
        """After `finish`, once the agent is no longer waiting."""
        with suppress(Exception):
            self._tee.close(bytes(self._reading))
            self._composer.account.saved_as = self._tee.path
        self._record.tape.close()
        return self._composer.account

    @property
    def _drafting(self) -> bool:
        return self._all_recorded and self._outlet.replaceable

    def _new_composer(self) -> Composer:
        return Composer(self._scope, self._limit, self._tee, self._columns)

    def _compose(self, event: Event) -> None:
        composer = self._composer
        composer.take(event)
        if not composer.may_fit:
            self._past_limit = False
            self._pass()
        elif self._columns and composer.filters.passing:
            self.let_go()
        elif composer.fitter.flooded:  # So that memory stays flat.
            if self._drafting:
                self._pass()
            elif sum(len(data) for _, data in composer.unshown) > TRICKLE_BYTES:
                self._past_limit, composer.unshown = True, []

    def _release(self, silent: bool, lasting: bool, overdue: bool) -> None:
        self._composer.add(self._composer.filters.hurry(silent, overdue))
        asking = silent and self._record.tape.last(1) != b"\n"
        self._show_so_far(with_newest=lasting or overdue or asking or not self._past_limit, paused=silent)

    def _show_so_far(self, with_newest: bool, paused: bool) -> None:
        composer = self._composer
        if not self._past_limit and (self._drafting or not composer.may_fit or composer.fitter.holds(0)):
            self._pass()
            return
        self._past_limit = True
        unshown = b"".join(data for _, data in composer.unshown)
        if len(unshown) <= TRICKLE_BYTES and self._lines_told + unshown.count(b"\n") == composer.fitter.lines:
            self._pass()
            return
        room = min(NEWS_SIZE, self._limit.size // 4)
        pointer = composer.pointer(succeeded=False)
        numbered = bool(pointer) and composer.numbered
        if news := composer.fitter.news(self._lines_told, room, numbered, self._reported, with_newest, paused):
            self._say(news + (pointer or "[more is left out; nothing was saved]\n"))
            self._lines_told, composer.unshown, composer.account.fitted = composer.fitter.lines, [], True

    def _pass(self) -> None:
        self._write(self._composer.release())
        self._lines_told = self._composer.fitter.lines
        if not self._past_limit and not self._composer.filters.holding:
            self._raw_from = self._record.tape.size

    def _write_final(self, status: int | None) -> None:
        composer = self._composer
        if composer.filters.hurried and self._drafting and not self._record.tape.missing:
            self._composer = self._new_composer()
            self._replace(final_text(self._record, status, self._composer))
        elif composer.passes(status) and not self._past_limit:
            self._write(composer.rest())
        else:
            self._write_fitted(status)

    def _write_fitted(self, status: int | None) -> None:
        if not self._shown.bytes or self._drafting:
            self._replace([self._composer.fitted(status)])
            return
        # The harness keeps the end, so the end may take the room of what has been shown.
        size = self._limit.size_for(status)
        room = max(size - self._limit.cost(self._reading), min(size, self._limit.log_size))
        fitted = self._composer.fitted(status, room - self._limit.cost(encode(f"\n{IN_SHORT}")))
        self._say(IN_SHORT)
        self._write([fitted])

    def _replace(self, text: Iterable[Output]) -> None:
        """A draft that begins the text is left as it is."""
        parts, start = iter(text), bytearray()
        if not self._shown.bytes:
            self._write(parts)
            return
        for _, data in parts:
            start += data
            if len(start) >= len(self._reading):
                break
        if self._shown.bytes == len(self._reading) and start.startswith(self._reading):
            del start[: len(self._reading)]
        else:
            self._outlet.take_back()
            self._reading, self._shown, self._raw_from = bytearray(), Tally(self._columns > 0), 0
        self._write([Output(1, bytes(start))])
        self._write(parts)

    def _say(self, text: str) -> None:
        mid_line = bool(self._reading) and not self._reading.endswith(b"\n")
        self._write([Output(1, b"\n" * mid_line + encode(text))])

    def _write(self, pieces: Iterable[Output]) -> None:
        for stream, data in pieces:
            if data:
                self._outlet.write(stream, data)
                self._shown.add(data)
                self._reading += data
                if len(self._reading) > 2 * MAX_READING:
                    del self._reading[MAX_READING // 2 : -MAX_READING // 2]

    def _guarded(self, step: Callable[[], None]) -> None:
        """After any fault of ours, the agent gets the record raw."""
        try:
            if not self._broken:
                step()
        except Exception:
            self._broken = True
            self._composer.account.rows.clear()
            self._composer.account.fitted = False
            if self._drafting:
                self._raw_from = 0
                self._replace(self._record.raw())
            else:
                self._write(self._record.raw(self._raw_from))
