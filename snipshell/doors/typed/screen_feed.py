"""What `snip shell` is about to show on the user's terminal.

The pty puts a CR before each LF, and the user's terminal, being raw, needs it. The road gets the bytes as the command
printed them, so that CR is taken off here and put back here.
"""

from __future__ import annotations


class ScreenFeed:
    replaceable = False

    def __init__(self) -> None:
        self.adds_returns = True
        self._to_show = bytearray()
        self._held = b""  # A last CR, which may turn out to be the pty's.
        self._after_return = False

    def has_its_returns(self, data: bytes) -> bool:
        """Whether the pty still adds them, as far as these bytes of it tell."""
        return not self.adds_returns or data.count(b"\n") == (b"\r" * self._after_return + data).count(b"\r\n")

    def as_printed(self, data: bytes) -> bytes:
        if not self.adds_returns or not data:
            return data
        data, self._after_return = self._held + data, data.endswith(b"\r")
        self._held = b"\r" * self._after_return
        return data.removesuffix(b"\r").replace(b"\r\n", b"\n")

    def held_return(self) -> bytes:
        held, self._held = self._held, b""
        return held

    def write(self, stream: int, data: bytes) -> None:
        self._to_show += data.replace(b"\n", b"\r\n") if self.adds_returns else data

    def show_as_it_is(self, data: bytes) -> None:
        self._to_show += data

    def take_back(self) -> None:
        raise OSError("a terminal cannot be taken back")

    def take(self) -> bytes:
        data, self._to_show = bytes(self._to_show), bytearray()
        return data
