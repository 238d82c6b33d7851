"""The resident side of `snip shell`: the reader of every line typed there. It follows the shell's cues.

Cues: `n` a line is about to run; `r` a request waits in the channel; `c` capture the whole line;
`e;STATUS` a captured command has ended; `p;STATUS` the prompt is next.
"""

from __future__ import annotations

import os
import re
from contextlib import suppress
from select import select

from snipshell.agents.running import current
from snipshell.doors.channel import Channel, RunChannel
from snipshell.doors.planning.functions import answer_call
from snipshell.doors.planning.job import Job
from snipshell.doors.planning.plan import LinePlan, Plan
from snipshell.doors.road.trip import Trip
from snipshell.doors.typed.line import line_from_history, opening
from snipshell.doors.typed.screen_feed import ScreenFeed
from snipshell.screen.scope import Scope
from snipshell.store.setup import Setup
from snipshell.terminal.child import PtyChild
from snipshell.terminal.cues import CueScanner

MODE_CHECK_SECONDS = 0.03
SETTLE_SECONDS = 0.03  # The ledger waits for a pause, so that it never delays a prompt or the next line.
MAX_UNRECORDED = 8

# Titles, the clipboard and other shell integrations' sequences are meant for the terminal, not for a filter.
_FOR_THE_TERMINAL = re.compile(rb"(\x1b\](?:[0127]|52|133|633|777|1337);[^\x07\x1b\n]*(?:\x07|\x1b\\))")
# zsh prints this before any hook runs, to flag output that lacks its last newline.
_PROMPT_SP = re.compile(rb"(?:\x1b\[[\d;]*m)*[%#]?(?:\x1b\[[\d;]*m)* {10,}\r ?\r(?:\x1b\[K)?\Z")


class Session:
    """Each method that returns bytes returns what to show."""

    def __init__(self, child: PtyChild, channel: Channel, scanner: CueScanner, setup: Setup, echo: bool) -> None:
        """With `echo`, lines come from a pipe, and we show each after its prompt."""
        self._child, self._channel, self._scanner, self._echo = child, channel, scanner, echo
        self._setup, self._feed = setup, ScreenFeed()
        self._trip: Trip | None = None  # Of the line that is running.
        self._whole_plan: Plan | None = None  # Applies if the shell agrees to have that line captured whole.
        self._trailer = b""  # zsh's end-of-line flag, held until the output before it is out.
        self._unrecorded: list[Trip] = []
        self._run_channel = RunChannel(channel)

    @property
    def side_channels(self) -> list[int]:
        return [self._channel.requests, self._run_channel.requests, self._run_channel.copies]

    def output(self, data: bytes, now: float) -> bytes:
        for event in self._scanner.feed(data):
            if isinstance(event, str):
                self._cue(event, now)
            else:
                self._text(event, now)
        return self._feed.take()

    def keys(self, now: float) -> bytes:
        if self._trip:
            self._flush(self._trip, now)
            self._trip.pacer.let_go()
        return self._feed.take()

    def side_channel_ready(self, now: float) -> bytes:
        self._channel.receive()
        if self._trip:
            self._trip.take_run(self._run_channel, now)
        else:
            self._run_channel.dismiss()
        return self._feed.take()

    def timeout(self, now: float) -> float | None:
        if self._unrecorded:
            return SETTLE_SECONDS
        watching = self._trip and self._trip.pacer.watching
        return MODE_CHECK_SECONDS if watching or self._scanner.holding else None

    def tick(self, now: float, quiet: bool) -> bytes:
        if quiet or len(self._unrecorded) > MAX_UNRECORDED:
            self._record()
        if quiet:
            self._text(self._scanner.flush(), now)
        if (trip := self._trip) and trip.pacer.watching:
            if quiet:
                self._flush(trip, now)
            # The shell's own line editor leaves line mode too, but only after a cue, which would be waiting.
            if quiet and self._child.reads_keys() and not select([self._child.master], [], [], 0)[0]:
                self._let_the_program_have_it(trip)
            else:
                trip.pacer.tick(now, busy=not quiet)
        return self._feed.take()

    def close(self, now: float) -> bytes:
        self._text(self._scanner.flush(), now)
        self._end_line(None, now)
        self._record()
        return self._feed.take()

    def _text(self, data: bytes, now: float) -> None:
        trip = self._trip
        if trip and data and trip.pacer.watching and not self._feed.has_its_returns(data):
            self._flush(trip, now)
            self._let_the_program_have_it(trip)  # It has turned the terminal's output processing off.
        if not trip or not data or not trip.watching:
            self._feed.show_as_it_is(self._take_trailer() + data if data else b"")
            return
        data = self._take_trailer() + data
        if data.endswith((b"\r", b"\x1b[K")) and (flag := _PROMPT_SP.search(data, max(len(data) - 1000, 0))):
            data, self._trailer = data[: flag.start()], flag[0]
        for index, piece in enumerate(_FOR_THE_TERMINAL.split(data)):
            if index % 2:
                self._flush(trip, now)
                trip.pacer.attend()
                self._feed.show_as_it_is(piece)
            elif printed := self._feed.as_printed(piece):
                trip.feed(printed, now)
        if not trip.watching:
            self._flush(trip, now)

    def _flush(self, trip: Trip, now: float) -> None:
        if held := self._feed.held_return():
            trip.feed(held, now)

    def _let_the_program_have_it(self, trip: Trip) -> None:
        trip.pacer.let_go(unfiltered=True)
        self._feed.show_as_it_is(self._take_trailer())

    def _take_trailer(self) -> bytes:
        trailer, self._trailer = self._trailer, b""
        return trailer

    def _cue(self, payload: str, now: float) -> None:
        kind, _, status = payload.partition(";")
        code, trip = int(status) if status.isdigit() else None, self._trip
        if trip:
            self._flush(trip, now)
        if kind == "r":
            self._answer(now)
        elif kind in ("n", "p"):
            self._end_line(code, now)
        # After Ctrl-Z, zsh goes on with the function in a copy of itself, whose cue comes during another line.
        elif kind == "e" and trip and not (self._whole_plan and trip.pacer.current is self._whole_plan):
            trip.end(code, now)
        elif kind == "c" and trip and self._whole_plan:
            trip.begin(self._whole_plan, now)

    def _answer(self, now: float) -> None:
        """Whatever goes wrong, the shell gets a reply; an empty one runs the command untouched."""
        code = ""
        with suppress(Exception):
            kind, directory, *fields = self._channel.take_request()
            if kind == "call" and self._trip and self._trip.job.line:
                self._trip.end(None, now)
                plan, reply = answer_call(self._trip.job.line, fields, directory, terminal=True)
                if plan:
                    self._trip.begin(plan, now)
                code = reply
            elif kind != "call":
                self._end_line(None, now)
                text, certain = (fields[0], True) if kind == "line" else line_from_history(*fields)
                self._feed.adds_returns = self._child.adds_returns()
                if self._echo:
                    self._feed.write(1, os.fsencode(f"{text}\n"))
                code = self._begin_line(LinePlan(text, Setup(directory, self._setup)), certain)
        self._channel.reply(code)

    def _begin_line(self, line: LinePlan, certain: bool) -> str:
        agent = current(line=line.text)
        if agent.script_reads_output():
            return ""
        self._whole_plan, code = opening(line, certain)
        job = Job(line.setup, line.scope if certain else Scope("the history does not show the line"), agent, "shell")
        job.line, job.certain = line, certain
        self._trip = Trip(job, self._feed, self._child.columns())
        return code

    def _end_line(self, status: int | None, now: float) -> None:
        trip, self._trip = self._trip, None
        if trip:
            self._flush(trip, now)
            trip.finish(status, now)
            self._feed.show_as_it_is(self._take_trailer())
            self._unrecorded.append(trip)
            if trip.job.line and trip.job.line.slices:
                with suppress(OSError):
                    self._run_channel.renew()

    def _record(self) -> None:
        """The ledger's work, done while the user is not waiting for us."""
        trips, self._unrecorded = self._unrecorded, []
        for trip in trips:
            with suppress(Exception):
                trip.close()
