"""How a shell asks the process that reads its output, and gets shell code in reply (`shellrc/lib/channel.sh`).

Requests come through a FIFO. A shell reads a FIFO a byte at a time, so the reply goes in a file,
and a second FIFO only says that it is ready.
"""

from __future__ import annotations

import os

from snipshell.doors import process

MAX_REQUEST_BYTES = 4 << 20
COPY, CUT_SHORT = "copy", "cut-short"  # The copier writes to the one, and may create the other.

_UNANSWERED = "?"


class Channel:
    def __init__(self, folder: str, nonce: str = "") -> None:
        self.folder, self.nonce = folder, nonce or os.urandom(8).hex()
        self._start, self._end = f"{self.nonce}\0".encode(), f"\0{self.nonce}\n".encode()
        self.requests, self._ready = (_open_fifo(f"{folder}/{name}") for name in ("request", "ready"))
        self._reply = os.open(f"{folder}/reply", os.O_RDWR | os.O_CREAT, 0o600)
        self._received = b""
        self._token = ""

    def receive(self) -> bool:
        """Whether a whole request waits. Call it whenever there is more to read, or the shell blocks."""
        self._received = (self._received + _drain(self.requests))[-MAX_REQUEST_BYTES:]
        return self._received.endswith(self._end)

    def take_request(self) -> list[str]:
        """The kind, the shell's directory and the fields. What an interrupted request left before it is dropped."""
        self.receive()
        request, self._received = self._received.rpartition(self._start)[2], b""
        self._token, *fields = map(os.fsdecode, request.removesuffix(self._end).split(b"\0"))
        self._store(f"{_UNANSWERED}{self._token}")
        return fields

    def reply(self, code: str) -> None:
        _drain(self._ready)
        self._store(f"{self._token} {'' if chr(0) in code else code}")
        os.write(self._ready, b"\n")

    def reply_for_the_dead(self) -> None:
        """Let the shell go on, if another process has taken its request and died."""
        stored = os.fsdecode(os.pread(self._reply, 64, 0).partition(b"\0")[0])
        if stored.startswith(_UNANSWERED):
            self._token = stored.removeprefix(_UNANSWERED)
            self.reply("")

    def _store(self, text: str) -> None:
        try:
            os.pwrite(self._reply, os.fsencode(f"{text}\0"), 0)
        except OSError:
            pass  # The shell then finds an old token, and goes on with no code.


class RunChannel(Channel):
    """For a watched run, whose copy and status come while the last stage of its pipeline uses the main channel."""

    def __init__(self, main: Channel) -> None:
        os.mkdir(f"{main.folder}/run", 0o700)
        super().__init__(f"{main.folder}/run", main.nonce)
        self.copies = self._open_copy()

    def read_copy(self) -> bytes:
        return _drain(self.copies)

    def dismiss(self) -> None:
        """For a run that nobody watches any more."""
        asked = self.receive()
        self.read_copy()
        if asked:
            self.take_request()
            self.reply("")

    def was_cut_short(self) -> bool:
        """Whether the copier has said so since the last call."""
        try:
            os.unlink(f"{self.folder}/{CUT_SHORT}")
        except OSError:
            return False
        return True

    def renew(self) -> None:
        """So that a run which was suspended or interrupted adds nothing to the copy of a later one."""
        os.unlink(f"{self.folder}/{COPY}")
        earlier, self.copies = self.copies, self._open_copy()
        os.close(earlier)
        self.was_cut_short()

    def _open_copy(self) -> int:
        descriptor = _open_fifo(f"{self.folder}/{COPY}")
        process.resize_pipe(descriptor)  # So that the run does not wait while the reader loads.
        return descriptor


def _open_fifo(path: str) -> int:
    """For both reading and writing, so that neither side ever waits to open it, or sees it end."""
    os.mkfifo(path, 0o600)
    return os.open(path, os.O_RDWR | os.O_NONBLOCK)


def _drain(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, 1 << 16)
    except BlockingIOError:
        return b""
