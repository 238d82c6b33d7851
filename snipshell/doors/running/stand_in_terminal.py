"""A pty that takes the real terminal's place as a command's output, so that the command still has a terminal."""

from __future__ import annotations

import os
import termios

_INPUT_FLAGS, _OUTPUT_FLAGS, _LOCAL_FLAGS, _CONTROL_CHARACTERS = 0, 1, 3, 6


class StandInTerminal:
    def __init__(self, real: int) -> None:
        self._real = real
        self.ends = master, slave = os.openpty()
        self._master = os.dup(master)  # Its modes can be read for as long as we live.
        self._original = termios.tcgetattr(real)
        modes = termios.tcgetattr(real)
        modes[_OUTPUT_FLAGS] &= ~termios.OPOST  # The real terminal adds the carriage returns.
        termios.tcsetattr(slave, termios.TCSANOW, modes)
        self._followed = termios.tcgetattr(self._master)
        self._changed_real = False
        self.resize()

    def columns(self) -> int:
        return termios.tcgetwinsize(self._master)[1] or 80

    def resize(self) -> None:
        try:
            termios.tcsetwinsize(self._master, termios.tcgetwinsize(self._real))
        except termios.error:
            pass  # The terminal has hung up.

    def left_line_mode(self) -> bool:
        """curses sets modes on stdout, so those are passed on."""
        try:
            wanted, real = termios.tcgetattr(self._master), termios.tcgetattr(self._real)
            if wanted != self._followed:
                self._followed, self._changed_real = wanted, True
                for field in (_INPUT_FLAGS, _LOCAL_FLAGS, _CONTROL_CHARACTERS):
                    real[field] = wanted[field]
                termios.tcsetattr(self._real, termios.TCSANOW, real)
        except termios.error:
            return False
        return bool(self._original[_LOCAL_FLAGS] & ~real[_LOCAL_FLAGS] & termios.ICANON)

    def restore(self) -> None:
        if self._changed_real:
            try:
                termios.tcsetattr(self._real, termios.TCSANOW, self._original)
            except termios.error:
                pass
