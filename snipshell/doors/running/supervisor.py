"""Runs a command under a reader, and stands in for it: signals go on to it, and we end as it ended.

The command keeps our stdin and process group, so input and keys reach it. We read a quick command ourselves. For a
slower one the reader moves to a process apart, which outlives whatever signal ends the line. We send that process a
line when the command has ended or is being stopped; if the pipe closes without one, we were killed.
"""

from __future__ import annotations

import _signal
import posix
import time
from select import select

from snipshell.doors import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    from snipshell.doors.running.reader import Reader
    from snipshell.doors.running.stand_ins import Scratch, StandIn

QUICK_SECONDS = 0.05  # A second process would cost such a command a sixth of what snip adds to it.
FORWARD_AFTER_SECONDS = 0.2
RAW_POLL_SECONDS = 0.005

_FROM_KEYBOARD = (_signal.SIGINT, _signal.SIGQUIT)
_FORWARDED = (*_FROM_KEYBOARD, _signal.SIGTERM, _signal.SIGHUP, _signal.SIGUSR1, _signal.SIGUSR2, _signal.SIGALRM)
_ATTEND = b"attend"
# What the reader reports: nobody reads its output; it could not write; it is done, but stays for a background job.
_UNREAD, _UNWRITTEN, _STAYING = b"u", b"w", b"s"


class Supervisor:
    def __init__(self, stand_ins: list[StandIn], scratch: Scratch, background: bool = False) -> None:
        """With `background`, the command is known to leave a job behind."""
        self._stand_ins, self._scratch, self._background = stand_ins, scratch, background
        self._wait_status: int | None = None
        self._to_forward: list[int] = []
        self._forward_at = 0.0
        self._messages = -1
        self._watchdog: _Watchdog | None = None
        self._heard = b""

    def run(
        self, argv: list[str], environment: dict[str, str], make_reader: Callable[[], Reader], program: str = ""
    ) -> NoReturn:
        """Raises only if the command has not started, so that it can never run twice."""
        self._wakeup = _watch_signals()
        sinks = {descriptor: each.sink for each in self._stand_ins for descriptor in each.descriptors}
        self._pid = process.spawn(argv, environment, sinks, program)
        delivered = False
        try:
            for stand_in in self._stand_ins:
                stand_in.close_sink()
            self._watchdog = _Watchdog(self._pid)
            reader = make_reader()
            delivered = self._read_quickly(reader) or self._read_apart(reader)
        finally:
            if not delivered:
                self._copy_raw()
            if _UNWRITTEN in self._heard and not self._wait_status:  # The command would have failed to write too.
                posix._exit(1)
            process.end_as(self._wait_status or 0)

    def _read_quickly(self, reader: Reader) -> bool:
        """Whether the command has ended in time, and left nothing to wait for."""
        until = time.monotonic() + QUICK_SECONDS
        while self._wait_status is None and (left := until - time.monotonic()) > 0:
            if reader.step([self._wakeup], left):
                self._handle(posix.read(self._wakeup, 64))
        if self._wait_status is None:
            return False
        reader.catch_up()
        if reader.has_writers(self._background):
            return False
        reader.status = posix.waitstatus_to_exitcode(self._wait_status)
        reader.finish()
        self._heard = _write_failure(reader.write_error)
        self._scratch.remove()
        reader.record()
        return True

    def _read_apart(self, reader: Reader) -> bool:
        """Whether the reader has lived to do its work."""
        (messages, self._messages), (reports, reporting) = posix.pipe(), posix.pipe()
        group = posix.getpgrp()
        if not (pid := posix.fork()):
            try:
                for ours in (self._messages, reports, *([self._watchdog.lifeline] if self._watchdog else [])):
                    posix.close(ours)
                process.set_apart()
                self._be_the_reader(reader, messages, reporting, group)
                posix._exit(0)
            finally:
                posix._exit(1)
        posix.close(messages)
        posix.close(reporting)
        self._tell_status()
        while _STAYING not in self._heard:
            if self._wait_for(reports):
                if not (report := posix.read(reports, 64)):
                    return not posix.waitpid(pid, 0)[1]
                self._heard += report
                for stand_in in self._stand_ins:
                    stand_in.close()
        return True

    def _be_the_reader(self, reader: Reader, messages: int, reporting: int, group: int) -> None:
        reported = False
        while reader.status is None:
            if reader.step([messages]):
                last = posix.read(messages, 4096).split()[-1:]
                if last == [_ATTEND]:
                    reader.catch_up()
                    reader.write(reader.output.attend(time.monotonic()))
                else:
                    reader.status = int(last[0]) if last else -_signal.SIGKILL
                    reader.finish()
            if reader.write_error and not reported:
                reported = True
                _send(reporting, _write_failure(reader.write_error))
        self._scratch.remove()
        reader.record()
        if reader.has_writers(self._background):
            _send(reporting, _STAYING)
            reader.linger(lambda: self._background and process.exists(-group))

    def _copy_raw(self) -> None:
        """There is no reader, or no longer, so we pass the rest on ourselves."""
        self._scratch.remove()
        while True:
            last_turn = self._wait_status is not None
            for stand_in in self._stand_ins:
                try:
                    while data := stand_in.read():
                        process.write(stand_in.descriptors[0], data)
                except OSError:
                    stand_in.close()
            if last_turn:
                return
            self._wait_for(self._wakeup, RAW_POLL_SECONDS)

    def _wait_for(self, descriptor: int, timeout: float | None = None) -> bool:
        """Whether it can be read. Signals are dealt with meanwhile."""
        if self._to_forward and timeout is None:
            timeout = max(self._forward_at - time.monotonic(), 0)
        ready = select([self._wakeup, descriptor], [], [], timeout)[0]
        if self._wakeup in ready:
            self._handle(posix.read(self._wakeup, 64))
        if self._to_forward and time.monotonic() >= self._forward_at:
            for number in self._to_forward:
                self._signal(number)
            self._to_forward = []
        return descriptor in ready

    def _handle(self, signals: bytes) -> None:
        for number in signals:
            if number == _signal.SIGTSTP:
                _send(self._messages, _ATTEND + b"\n")
                _signal.signal(number, _signal.SIG_DFL)
                posix.kill(posix.getpid(), number)
                _signal.signal(number, _ignore)
            elif number == _signal.SIGWINCH and (terminal := self._stand_ins[0].terminal):
                terminal.resize()
                self._signal(number)  # It may have asked for the size before we had copied it.
            elif number in _FORWARDED and not (number in _FROM_KEYBOARD and _in_foreground()):
                # A signal to the whole group has reached the command already, and usually ends it by then.
                self._to_forward.append(number)
                self._forward_at = time.monotonic() + FORWARD_AFTER_SECONDS
        if self._wait_status is None and (ended := posix.waitpid(self._pid, posix.WNOHANG))[0]:
            self._wait_status = ended[1]
            if self._watchdog:
                self._watchdog.stop()
            self._tell_status()

    def _tell_status(self) -> None:
        if self._wait_status is not None:
            _send(self._messages, b"%d\n" % posix.waitstatus_to_exitcode(self._wait_status))

    def _signal(self, number: int) -> None:
        try:
            if self._wait_status is None:
                posix.kill(self._pid, number)
        except PermissionError:
            pass  # It runs as another user, as under sudo.


class _Watchdog:
    """A process that passes on the one signal that we cannot: if we are killed, it kills the command."""

    def __init__(self, command: int) -> None:
        reading, self.lifeline = posix.pipe()
        quiet = [(posix.POSIX_SPAWN_DUP2, reading, 0), (posix.POSIX_SPAWN_CLOSE, 1), (posix.POSIX_SPAWN_CLOSE, 2)]
        argv = ["sh", "-c", f"read _ || kill -9 {command}"]
        self._pid = posix.posix_spawn("/bin/sh", argv, {}, file_actions=quiet, setpgroup=0)
        posix.close(reading)

    def stop(self) -> None:
        posix.kill(self._pid, _signal.SIGKILL)
        posix.waitpid(self._pid, 0)


def _write_failure(error: OSError | None) -> bytes:
    if not error or isinstance(error, BrokenPipeError | ConnectionResetError):
        return _UNREAD if error else b""
    process.say(f"snip: write error: {error.strerror}\n")
    return _UNWRITTEN


def _send(descriptor: int, message: bytes) -> None:
    try:
        posix.write(descriptor, message)
    except OSError:
        pass  # The other process is gone, or not there yet.


def _watch_signals() -> int:
    """A descriptor that delivers signal numbers. What the caller ignores (as `nohup` does) stays ignored."""
    reading, writing = posix.pipe()
    posix.set_blocking(writing, False)
    _signal.set_wakeup_fd(writing, warn_on_full_buffer=False)
    _signal.signal(_signal.SIGCHLD, _ignore)
    for number in (*_FORWARDED, _signal.SIGTSTP, _signal.SIGWINCH):
        if _signal.getsignal(number) != _signal.SIG_IGN:
            _signal.signal(number, _ignore)
    return reading


def _ignore(*_: object) -> None:
    """The wake-up descriptor does the work."""


def _in_foreground() -> bool:
    try:
        terminal = posix.open("/dev/tty", posix.O_RDONLY)
    except OSError:
        return False
    try:
        return posix.tcgetpgrp(terminal) == posix.getpgrp()
    finally:
        posix.close(terminal)
