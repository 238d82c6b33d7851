"""The exact bytes of one output, in flat memory.

The start and the newest bytes are held in memory. What lies between goes to a file with no name, which vanishes with
the process however that ends. Where that file is full or cannot be written, the middle of the output is missing.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from io import FileIO

from snipshell.store import paths

HELD_BYTES = 1 << 20  # Of either end.
MAX_FILE_BYTES = 256 << 20
READ_BYTES = 1 << 16


class Tape:
    def __init__(self, most: int = 0, held: int = HELD_BYTES) -> None:
        """`most` raises the size of the file. With `held` as large as the output, there is no file."""
        self._most, self._held = max(most, MAX_FILE_BYTES), held
        self._start, self._newest = bytearray(), bytearray()
        self._file: FileIO | None = None
        self._stored = 0
        self.size = self.lines = 0
        self.missing = range(0)  # Offsets.

    def add(self, data: bytes) -> None:
        self.size += len(data)
        self.lines += data.count(b"\n")
        room = self._held - len(self._start)
        self._start += data[:room]
        self._newest += data[room:]
        if len(self._newest) > 2 * self._held:
            self._store(len(self._newest) - self._held)

    def read(self, start: int = 0, end: int | None = None) -> Iterator[bytes]:
        """In parts, without what is missing."""
        end = self.size if end is None else end
        file_at, newest_at = len(self._start), self.size - len(self._newest)
        for offset, held in ((0, self._start), (file_at, None), (newest_at, self._newest)):
            stop = min(end - offset, self._stored if held is None else len(held))
            for at in range(max(start - offset, 0), stop, READ_BYTES):
                count = min(READ_BYTES, stop - at)
                if held is not None:
                    yield bytes(held[at : at + count])
                elif self._file:
                    yield os.pread(self._file.fileno(), count, at)

    def last(self, count: int) -> bytes:
        return b"".join(self.read(max(self.size - count, self.missing.stop)))

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _store(self, count: int) -> None:
        stored = 0
        if not self.missing and self._stored < self._most:
            with suppress(OSError):
                self._file = self._file or _nameless_file()
                stored = self._file.write(self._newest[:count])
        self._stored += stored
        del self._newest[:count]
        if stored < count:
            self.missing = range(len(self._start) + self._stored, self.size - len(self._newest))


def _nameless_file() -> FileIO:
    from tempfile import TemporaryFile  # It is slow to import, and few outputs are this long.

    for directory in paths.writable_directories(paths.cache_directory(), "cache"):
        with suppress(OSError):
            return TemporaryFile(buffering=0, dir=directory)
    raise PermissionError("no folder can be written")
