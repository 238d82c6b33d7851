"""The harness's own descriptors, to which the reader writes what the agent should see."""

from __future__ import annotations

import fcntl
import os
import stat

from snipshell.doors import process


class Outlet:
    def __init__(self, descriptors: list[int], reread: bool) -> None:
        """One descriptor for each stand-in. With `reread`, the harness reads a file only when the call has ended."""
        self._descriptors = descriptors
        self.error: OSError | None = None
        status = os.fstat(descriptors[0])
        # A file with no name is another reader's stand-in, which would show both the draft and what replaces it.
        own_file = len(descriptors) == 1 and stat.S_ISREG(status.st_mode) and status.st_nlink > 0
        self.takes_drafts = reread and own_file and bool(fcntl.fcntl(descriptors[0], fcntl.F_GETFL) & os.O_APPEND)
        self._start = self._end = status.st_size

    @property
    def replaceable(self) -> bool:
        """Not once somebody else has written to the file too."""
        return self.takes_drafts and not self.error and os.fstat(self._descriptors[0]).st_size == self._end

    def write(self, stream: int, data: bytes) -> None:
        try:
            if not self.error:
                process.write(stream if len(self._descriptors) > 1 else self._descriptors[0], data)
                self._end += len(data)
        except OSError as error:
            self.error = error

    def take_back(self) -> None:
        os.ftruncate(self._descriptors[0], self._start)
        self._end = self._start
