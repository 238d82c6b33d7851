"""The resident side of `snip shell`: the reader of every line typed there. It follows the shell's cues.

Cues: `n` a line is about to run; `r` a request waits in the channel; `c` capture the whole line;
`e;STATUS` a captured command has ended; `p;STATUS` the prompt is next.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from select import select

from snipshell.agents.running import current
from snipshell.doors.channel import Channel
from snipshell.doors.planning.functions import answer_call
from snipshell.doors.planning.plan import LinePlan, Plan
from snipshell.doors.process import fsencode
from snipshell.doors.road.meter import Meter
from snipshell.doors.road.output import LineOutput
from snipshell.doors.typed.line import line_from_history, opening
from snipshell.fitting import Piece
from snipshell.screen.scope import Scope
from snipshell.store.setup import Setup
from snipshell.terminal.child import PtyChild
from snipshell.terminal.cues import CueScanner

MODE_CHECK_SECONDS = 0.03
SETTLE_SECONDS = 0.03  # The ledger waits for a pause, so that it never delays a prompt or the next line.
MAX_DEFERRED = 32

# Titles, the clipboard and other shell integrations' sequences are meant for the terminal, not for a filter.
_FOR_THE_TERMINAL = re.compile(rb"(\x1b\](?:[0127]|52|133|633|777|1337);[^\x07\x1b\n]*(?:\x07|\x1b\\))")
# zsh prints this before any hook runs, to flag output that lacks its last newline.
_PROMPT_SP = re.compile(rb"(?:\x1b\[[\d;]*m)*[%#]?(?:\x1b\[[\d;]*m)* {10,}\r ?\r(?:\x1b\[K)?\Z")


@dataclass
class _Running:
    line: LinePlan
    output: LineOutput
    whole_plan: Plan | None
    trusted: bool
    started: float


class Session:
    def __init__(self, child: PtyChild, channel: Channel, scanner: CueScanner, setup: Setup, echo: bool) -> None:
        """With `echo`, lines come from a pipe, and we show each after its prompt."""
        self._child, self._channel, self._scanner, self._echo = child, channel, scanner, echo
        self._setup, self._agent = setup, current()
        self._running: _Running | None = None
        self._trailer = b""  # zsh's end-of-line flag, held until the output before it is out.
        self._deferred: list[Callable[[], None]] = []
        self.side_channel = channel.requests

    def output(self, data: bytes, now: float) -> bytes:
        events = self._scanner.feed(data)
        return b"".join(self._cue(event, now) if isinstance(event, str) else self._text(event, now) for event in events)

    def keys(self, now: float) -> bytes:
        return _joined(self._running.output.keys(now)) if self._running else b""

    def side_channel_ready(self) -> None:
        self._channel.receive()

    def timeout(self, now: float) -> float | None:
        if self._deferred:
            return SETTLE_SECONDS
        watching = self._running and self._running.output.watching
        return MODE_CHECK_SECONDS if watching or self._scanner.holding else None

    def tick(self, now: float, quiet: bool) -> bytes:
        out = b""
        if quiet or len(self._deferred) > MAX_DEFERRED:
            self._catch_up()
        if quiet:
            out += self._text(self._scanner.flush(), now)
        if self._running and self._running.output.watching:
            output = self._running.output
            # The shell's own line editor leaves line mode too, but only after a cue, which would be waiting.
            if quiet and self._child.reads_keys() and not select([self._child.master], [], [], 0)[0]:
                out += _joined(output.bypass()) + self._take_trailer()
            elif (deadline := output.deadline) is not None and now >= deadline:
                out += _joined(output.idle(now))
        return out

    def close(self, now: float) -> bytes:
        out = self._text(self._scanner.flush(), now) + self._end_line(None, now)
        self._catch_up()
        return out

    def _text(self, data: bytes, now: float) -> bytes:
        if not self._running or not data:
            return data
        output, data = self._running.output, self._take_trailer() + data
        if not output.watching:
            return _joined(output.feed(data, now))
        if data.endswith((b"\r", b"\x1b[K")) and (flag := _PROMPT_SP.search(data, max(len(data) - 1000, 0))):
            data, self._trailer = data[: flag.start()], flag[0]
        return b"".join(
            _joined(output.attend(now)) + piece if index % 2 else _joined(output.feed(piece, now))
            for index, piece in enumerate(_FOR_THE_TERMINAL.split(data))
            if piece
        )

    def _take_trailer(self) -> bytes:
        trailer, self._trailer = self._trailer, b""
        return trailer

    def _cue(self, payload: str, now: float) -> bytes:
        kind, _, status = payload.partition(";")
        code, running = int(status) if status.isdigit() else None, self._running
        if kind == "r":
            return self._answer(now)
        if kind in ("n", "p"):
            return self._end_line(code, now)
        # After Ctrl-Z, zsh goes on with the function in a copy of itself, whose cue comes during another line.
        if kind == "e" and running and not (running.whole_plan and running.output.current is running.whole_plan):
            return _joined(running.output.end(code, now))
        if kind == "c" and running and running.whole_plan:
            return _joined(running.output.begin(running.whole_plan, now))
        return b""

    def _answer(self, now: float) -> bytes:
        """Whatever goes wrong, the shell gets a reply; an empty one runs the command untouched."""
        out, code = b"", ""
        with suppress(Exception):
            kind, directory, *fields = self._channel.take_request()
            if kind == "call" and self._running:
                output = self._running.output
                out = _joined(output.end(None, now))
                plan, reply = answer_call(self._running.line, fields, directory, terminal=True)
                out += _joined(output.begin(plan, now) if plan else [])
                code = reply
            elif kind != "call":
                out = self._end_line(None, now)
                text, trusted = (fields[0], True) if kind == "line" else line_from_history(*fields)
                if self._echo:
                    out += fsencode(f"{text}\n".replace("\n", "\r\n" if self._child.adds_returns() else "\n"))
                code = self._begin_line(LinePlan(text, Setup(directory, self._setup)), trusted, now)
        self._channel.reply(code)
        return out

    def _begin_line(self, line: LinePlan, trusted: bool, now: float) -> str:
        whole_plan, code = opening(line, trusted)
        scope = line.scope if trusted else Scope("the history does not show the line")
        limit, child = self._agent.limit(line.setup), self._child
        output = LineOutput(line.setup, scope, limit, child.columns(), child.adds_returns())
        self._running = _Running(line, output, whole_plan, trusted, now)
        return code

    def _end_line(self, status: int | None, now: float) -> bytes:
        running, self._running = self._running, None
        if not running:
            return b""
        self._deferred.append(lambda: self._record(running))
        return _joined(running.output.finish(status, now)) + self._take_trailer()

    def _record(self, running: _Running) -> None:
        meter = Meter(running.line.setup, self._agent, "shell", running.started)
        if running.trusted:
            meter.record_line(running.output.account, running.line)
        else:
            meter.record(running.output.account, running.line.text)

    def _catch_up(self) -> None:
        """The ledger's work, done while the user is not waiting for us."""
        deferred, self._deferred = self._deferred, []
        for work in deferred:
            with suppress(Exception):
                work()


def _joined(pieces: list[Piece]) -> bytes:
    """On the pty the two streams are one."""
    return b"".join(data for _, data in pieces)
