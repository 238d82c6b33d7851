"""Private folders for one line's FIFOs and files, made when they are first needed."""

from __future__ import annotations

import os


class Scratch:
    def __init__(self) -> None:
        self._temporary = os.getenv("TMPDIR") or "/tmp"
        self._made: list[str] = []

    def for_output(self) -> str:
        """For files that may grow large, and need their names only until the shell has opened them."""
        return self._make([self._temporary, "/tmp", "/dev/shm"])

    def for_channel(self) -> str:
        """For FIFOs that the shell opens by name until it exits. A line may well empty $TMPDIR, so that comes last."""
        return self._make(["/dev/shm", "/tmp", self._temporary])

    def remove(self) -> None:
        for folder in self._made:
            try:
                for inner, _, names in os.walk(folder, topdown=False):
                    for name in names:
                        os.unlink(f"{inner}/{name}")
                    os.rmdir(inner)
            except OSError:
                pass  # The other process was first, or the line has cleared the place.
        self._made = []

    def _make(self, places: list[str]) -> str:
        for place in filter(os.path.isabs, places):
            folder = f"{place}/.snip-line-{os.urandom(6).hex()}"  # Out of the reach of `rm -rf /tmp/*`.
            try:
                os.mkdir(folder, 0o700)
            except OSError:
                continue
            self._made.append(folder)
            return folder
        raise PermissionError("no temporary folder can be written")
