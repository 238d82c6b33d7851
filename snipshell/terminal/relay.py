"""Carries bytes between the user's terminal and the shell's pty. It knows nothing of filters."""

from __future__ import annotations

import os
import signal
import time
from contextlib import suppress
from select import select
from typing import Protocol

from snipshell.terminal.child import PtyChild
from snipshell.terminal.modes import OuterTerminal

READ_SIZE = 1 << 16
MAX_QUEUED_INPUT = 1 << 16
MAX_READS_AFTER_EXIT = 64

_ENDING = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_HANDLED = (*_ENDING, signal.SIGINT, signal.SIGCHLD, signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT)


class Listener(Protocol):
    """Each call that returns bytes returns what to show."""

    @property
    def side_channels(self) -> list[int]: ...
    def output(self, data: bytes, now: float) -> bytes: ...
    def keys(self, now: float) -> bytes: ...
    def side_channel_ready(self, now: float) -> bytes: ...
    def timeout(self, now: float) -> float | None: ...
    def tick(self, now: float, quiet: bool) -> bytes: ...
    def close(self, now: float) -> bytes: ...


class Relay:
    def __init__(self, outer: OuterTerminal, child: PtyChild, listener: Listener) -> None:
        self._outer, self._child, self._listener = outer, child, listener
        self._queued = b""
        self._pty_open = True
        self._ended_by = 0

    def run(self) -> int:
        """Until the shell exits or we are told to stop; returns the exit status."""
        wakeup, writing = os.pipe()
        os.set_blocking(writing, False)
        signal.set_wakeup_fd(writing, warn_on_full_buffer=False)
        for number in _HANDLED:
            signal.signal(number, lambda *_: None)
        self._outer.make_raw()
        try:
            self._child.resize(self._outer.size())
            self._child.reap()
            while self._child.status is None and not self._ended_by:
                self._step(wakeup)
            for _ in range(MAX_READS_AFTER_EXIT):  # A background job may keep the pty open and busy.
                if not self._read_output():
                    break
            self._show(self._listener.close(time.monotonic()))
        finally:
            self._outer.restore()
            self._child.close()
        return 128 + self._ended_by if self._child.status is None else self._child.status

    def _step(self, wakeup: int) -> None:
        master, listener = self._child.master, self._listener
        sources = [wakeup, *listener.side_channels] + [master] * self._pty_open
        if self._outer.original and len(self._queued) < MAX_QUEUED_INPUT:
            sources.append(0)
        sinks = [master] if self._queued and self._pty_open else []
        ready, writable, _ = select(sources, sinks, [], listener.timeout(time.monotonic()))
        if any(channel in ready for channel in listener.side_channels):
            self._show(listener.side_channel_ready(time.monotonic()))
        if master in ready:
            self._read_output()
        if 0 in ready:
            self._read_input()
        if self._queued and (writable or 0 in ready):
            with suppress(OSError):
                self._queued = self._queued[os.write(master, self._queued) :]
        if wakeup in ready:
            self._handle(os.read(wakeup, 64))
        self._show(listener.tick(time.monotonic(), quiet=not ready))

    def _read_output(self) -> bool:
        try:
            data = os.read(self._child.master, READ_SIZE)
        except BlockingIOError:
            return False
        except OSError:  # EIO: nothing holds the other side any more.
            data = b""
        self._pty_open = bool(data)
        self._show(self._listener.output(data, time.monotonic()))
        return bool(data)

    def _read_input(self) -> None:
        try:
            data = os.read(0, READ_SIZE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self._ended_by = signal.SIGHUP
        self._queued += data
        self._show(self._listener.keys(time.monotonic()))

    def _show(self, data: bytes) -> None:
        while data:
            try:
                data = data[os.write(1, data) :]
            except BlockingIOError:
                select([], [1], [])
            except OSError:
                self._ended_by = self._ended_by or signal.SIGPIPE
                return

    def _handle(self, signals: bytes) -> None:
        for number in signals:
            if number in _ENDING:
                self._ended_by = number
            elif number == signal.SIGINT:
                self._queued += b"\x03"
            elif number == signal.SIGTSTP:
                self._outer.restore()
                os.kill(os.getpid(), signal.SIGSTOP)
            elif number == signal.SIGCONT:
                self._outer.make_raw()
            if number in (signal.SIGWINCH, signal.SIGCONT):
                self._child.resize(self._outer.size())
        self._child.reap()
