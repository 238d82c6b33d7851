"""A program on a pty of its own. The only user of ptyprocess, whose quirks stop here."""

from __future__ import annotations

import os
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from ptyprocess import PtyProcess


def _inherited_descriptors() -> list[int]:
    """Those beyond stderr that we were started with. All that Python opens itself is closed by an exec."""
    inherited = []
    for descriptor in map(int, os.listdir("/dev/fd")) if os.path.isdir("/dev/fd") else range(256):
        with suppress(OSError):
            if descriptor > 2 and os.get_inheritable(descriptor):
                inherited.append(descriptor)
    return inherited


class PtyChild:
    def __init__(self, argv: list[str], env: dict[str, str], size: tuple[int, int], modes: list[Any] | None) -> None:
        """Without the `modes` of an outer terminal, the program reads our stdin itself, byte for byte."""
        inherited = _inherited_descriptors()
        own_stdin = [] if modes else [os.dup(0)]
        for descriptor in own_stdin:
            os.set_inheritable(descriptor, True)

        def prepare() -> None:
            for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and children inherit that.
                signal.signal(number, signal.SIG_DFL)
            wanted = modes or termios.tcgetattr(0)
            if not modes:
                wanted[tty.OFLAG] &= ~termios.OPOST
            termios.tcsetattr(0, termios.TCSANOW, wanted)
            for descriptor in own_stdin:
                os.dup2(descriptor, 0)
                os.close(descriptor)

        passed = own_stdin + inherited  # ptyprocess closes all others.
        self._process = PtyProcess.spawn(argv, env=env, dimensions=size, preexec_fn=prepare, pass_fds=passed)
        self._process.delayafterclose = 0
        for descriptor in passed:  # Or the other end of a pipe would not see the program close it.
            os.close(descriptor)
        self.master: int = self._process.fd
        os.set_inheritable(self.master, False)
        os.set_blocking(self.master, False)
        self.status: int | None = None

    def resize(self, size: tuple[int, int]) -> None:
        termios.tcsetwinsize(self.master, size)

    def columns(self) -> int:
        return termios.tcgetwinsize(self.master)[1] or 80

    def reads_keys(self) -> bool:
        """Whether the program in the foreground has left line mode."""
        return not termios.tcgetattr(self.master)[tty.LFLAG] & termios.ICANON

    def adds_returns(self) -> bool:
        both = termios.OPOST | termios.ONLCR
        return bool(termios.tcgetattr(self.master)[tty.OFLAG] & both == both)

    def reap(self) -> None:
        """Collects every child that has ended, since the meter's helpers are our children too."""
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self._process.pid:
                    code = os.waitstatus_to_exitcode(ended[1])
                    self.status = code if code >= 0 else 128 - code

    def close(self) -> None:
        """Hangs up on whatever still runs. ptyprocess must not wait for the child, or go on to SIGKILL."""
        self._process.terminated = True
        self._process.close()
