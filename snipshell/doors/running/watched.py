"""What a keeper waits for: a command that it has started and stands in for, or a shell that was running already."""

from __future__ import annotations

import os
import signal
import time
from select import select

from snipshell.doors import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.doors.running.stand_ins import StandIn

FORWARD_AFTER_SECONDS = 0.2
SHELL_POLL_SECONDS = 0.05

_FROM_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)
_FORWARDED = (*_FROM_KEYBOARD, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2, signal.SIGALRM)


class Watched:
    def __init__(self, pid: int, group: int, background: bool) -> None:
        """With `background`, the line is known to leave a job behind."""
        self.pid, self._group, self._background = pid, group, background
        self.status: int | None = None  # Negative for a signal.
        self.before_stopping: Callable[[], None] = lambda: None

    def wait(self, descriptors: list[int], timeout: float | None = None) -> list[int]:
        """Until one of them can be read, or `status` may have changed."""
        raise NotImplementedError

    def abandon(self) -> None:
        """Called in the reader, when the keeper has been killed."""

    def may_still_write(self) -> bool:
        """After its end, for a system that does not tell whether a stand-in has writers."""
        return self._background and process.exists(-self._group)


class RunningShell(Watched):
    """It tells the reader its status as it exits, so we only notice when it is gone without a word."""

    def wait(self, descriptors: list[int], timeout: float | None = None) -> list[int]:
        ready = select(descriptors, [], [], timeout or SHELL_POLL_SECONDS)[0]
        if not process.exists(self.pid):
            self.status = -signal.SIGKILL
        return ready

    def may_still_write(self) -> bool:
        return process.exists(self.pid) or super().may_still_write()


class Command(Watched):
    """It keeps our stdin and process group, so input and keys reach it. Signals that we get go on to it."""

    def __init__(
        self,
        argv: list[str],
        environment: dict[str, str],
        stand_ins: list[StandIn],
        program: str = "",
        background: bool = False,
    ) -> None:
        """Raises only if the command has not started."""
        self._wakeup, self._terminal = _watch_signals(), stand_ins[0].terminal
        self._to_forward: list[int] = []
        self._forward_at = 0.0
        sinks = {descriptor: each.sink for each in stand_ins for descriptor in each.descriptors}
        super().__init__(process.spawn(argv, environment, sinks, program), os.getpgrp(), background)
        for stand_in in stand_ins:
            stand_in.close_sink()

    def wait(self, descriptors: list[int], timeout: float | None = None) -> list[int]:
        if self._to_forward and timeout is None:
            timeout = max(self._forward_at - time.monotonic(), 0)
        ready = select([self._wakeup, *descriptors], [], [], timeout)[0]
        if self._wakeup in ready:
            ready.remove(self._wakeup)
            self._handle(os.read(self._wakeup, 64))
        if self._to_forward and time.monotonic() >= self._forward_at:
            for number in self._to_forward:
                self._signal(number)
            self._to_forward = []
        return ready

    def abandon(self) -> None:
        """The keeper could not pass this one signal on."""
        self._signal(signal.SIGKILL)

    def _handle(self, signals: bytes) -> None:
        for number in signals:
            if number == signal.SIGTSTP:
                self.before_stopping()
                signal.signal(number, signal.SIG_DFL)
                os.kill(os.getpid(), number)
                signal.signal(number, _ignore)
            elif number == signal.SIGWINCH and self._terminal:
                self._terminal.resize()
                self._signal(number)  # It may have asked for the size before we had copied it.
            elif number in _FORWARDED and not (number in _FROM_KEYBOARD and _in_foreground()):
                # A signal to the whole group has reached the command already, and usually ends it by then.
                self._to_forward.append(number)
                self._forward_at = time.monotonic() + FORWARD_AFTER_SECONDS
        if self.status is None and (ended := os.waitpid(self.pid, os.WNOHANG))[0]:
            self.status = os.waitstatus_to_exitcode(ended[1])

    def _signal(self, number: int) -> None:
        try:
            if self.status is None:
                os.kill(self.pid, number)
        except OSError:
            pass  # It is gone, or runs as another user, as under sudo.


def _watch_signals() -> int:
    """A descriptor that delivers signal numbers. What the caller ignores (as `nohup` does) stays ignored."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, _ignore)
    for number in (*_FORWARDED, signal.SIGTSTP, signal.SIGWINCH):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _ignore)
    return reading


def _ignore(*_: object) -> None:
    """The wake-up descriptor does the work."""


def _in_foreground() -> bool:
    try:
        with open("/dev/tty", "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
