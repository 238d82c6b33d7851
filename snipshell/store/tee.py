"""Saves an output under a number, so that a cut can be read back without running anything again.

Nothing is written until a pointer is about to name the file.
"""

from __future__ import annotations

import os
import time
from contextlib import suppress

from snipshell.store import files, paths
from snipshell.store.pointers import FULL, pointer_to, reading_path, saved_number
from snipshell.store.setup import Setup
from snipshell.store.tape import Tape

TAIL_BYTES = 1 << 19  # What a file past its size limit keeps of the end.
OMISSION = "[snip: {size} bytes omitted here, in {lines} lines; see tee.max_file_size]\n"
MANY_FILES, ROTATE_EVERY = 50, 20

_OMISSION_ROOM = len(OMISSION) + 25
_SMALLEST_FILE = 512
_IN_PROJECT = "/.snip/tee"
_DAY = 86_400


def preferred_directory(setup: Setup) -> str:
    if chosen := os.getenv("SNIP_TEE_DIR"):
        return os.path.join(setup.directory, chosen)
    marker = setup.config["tee.project_marker"]
    project = marker and paths.find_upwards(setup.directory, marker)
    return project + _IN_PROJECT if project else _usual_directory()


def saved_numbers(directory: str) -> list[int]:
    """Of the files `s1.log`, `s2.log`, ... in a directory, oldest first."""
    return sorted(filter(None, map(saved_number, os.listdir(directory))))


def mode(setup: Setup) -> str:
    return setup.config["tee.mode"] if setup.config["tee.enabled"] and os.getenv("SNIP_TEE") != "0" else "never"


def expire(setup: Setup) -> None:
    """Delete what is too old, for a machine on which nothing new is saved."""
    fallbacks = [f"{root}/tee" for root in paths.fallback_roots() if paths.is_private(root)]
    for directory in dict.fromkeys([preferred_directory(setup), _usual_directory(), *fallbacks]):
        _rotate(directory, setup)


class Unsaved:
    """For a trial run: gives a pointer of the usual length, and stores nothing."""

    always = False
    failed = ""  # Why the file takes no more, such as a full disk.

    def __init__(self) -> None:
        self.label = FULL  # What the pointer calls the file, as long as it lacks nothing.
        self.path = ""  # Empty until `secure` has succeeded.
        self._caps: list[str] = []

    @property
    def has_every_line(self) -> bool:
        """Whether line numbers hold for the file."""
        return True

    def mark_partial(self, how: str) -> None:
        """The command itself printed less than was asked for. `how` says what is missing and how to get it."""
        self._caps += [how] * (how not in self._caps)

    def pointer(self, succeeded: bool) -> str:
        """Empty if the user wants none. Before `secure`, it is good only for its length."""
        return pointer_to(f"{_usual_directory()}/s123.log", self.label, self._caps)

    def secure(self) -> bool:
        """Bring the file up to date, and say whether there is one."""
        self.path = f"{_usual_directory()}/s123.log"
        return True

    def close(self, reading: bytes) -> None:
        """`reading` is what the agent was given."""


class Tee(Unsaved):
    """The saved copy of what is on a tape."""

    def __init__(self, setup: Setup, tape: Tape) -> None:
        super().__init__()
        self._setup, self._tape, self._mode = setup, tape, mode(setup)
        self._max_size = max(setup.config["tee.max_file_size"], _SMALLEST_FILE)
        self._copied = self._copied_lines = 0  # Of the output's start, which is written only once.
        self._current_at = -1  # The size of the output when the file was last brought up to date.
        self.always = self._mode == "always"

    @property
    def has_every_line(self) -> bool:
        return not (self.failed or self._lacks_middle)

    @property
    def _lacks_middle(self) -> bool:
        return self._tape.size > self._max_size or bool(self._tape.missing)

    def pointer(self, succeeded: bool) -> str:
        if self._mode == "never" or (self._mode == "failures" and succeeded):
            return ""
        lacks = list(self._caps)
        if self.failed:
            lacks.append(f"it stops after {self._copied} bytes ({self.failed}); only a new run gives the rest")
        elif self._lacks_middle:
            cause = "tee.max_file_size" if self._tape.size > self._max_size else "no room for it"
            lacks.append(f"its middle is missing ({cause}); a new run with `> FILE` gives it all")
        return pointer_to(self.path or f"{preferred_directory(self._setup)}/s9999.log", self.label, lacks)

    def secure(self) -> bool:
        if self._mode == "never" or self.failed:
            return bool(self.path)
        if not os.path.exists(self.path):  # While a command runs for long, others may rotate its file away.
            self._start_file()
        elif self._current_at != self._tape.size:
            self._update()
        return bool(self.path)

    def close(self, reading: bytes) -> None:
        """A file that the agent was never told of is deleted."""
        if not self.path:
            return
        if os.fsencode(os.path.basename(self.path)) not in reading:
            _remove(self.path)
            self.path = ""
        elif self.secure():
            with suppress(OSError):
                files.replace_privately(reading_path(self.path), reading)
            self._make_room()

    def _make_room(self) -> None:
        """A rotation looks at every file, so once there are many, a small one mostly just displaces the oldest."""
        (directory, name), config = os.path.split(self.path), self._setup.config
        number, small = saved_number(name), self._tape.size < config["tee.max_total_size"] // 1000
        if small and number % ROTATE_EVERY and os.path.exists(f"{directory}/s{number - MANY_FILES}.log"):
            oldest = f"{directory}/s{number - config['tee.max_files']}.log"
            _remove(oldest)
            _remove(reading_path(oldest))
        else:
            _rotate(directory, self._setup, keep=number)

    def _start_file(self) -> None:
        """In the first folder that takes all of it, or else in the first that takes a part."""
        self.path, self.failed = "", "no folder can be written"
        for part_will_do in (False, True):
            for directory in paths.writable_directories(preferred_directory(self._setup), "tee"):
                with suppress(OSError):
                    self.path, self.failed = _create_numbered(directory), ""
                    self._copied = self._copied_lines = 0
                    self._update()
                    if not self.failed or (part_will_do and self._copied):
                        return
                    _remove(self.path)
                    self.path = ""

    def _update(self) -> None:
        self._current_at = self._tape.size
        head = self._head_size() if self._lacks_middle else self._tape.size
        if head < self._copied:
            self._copied_lines -= sum(part.count(b"\n") for part in self._tape.read(head, self._copied))
            self._copied = head
        try:
            with open(self.path, "r+b") as file:
                file.seek(self._copied)
                for part in self._tape.read(self._copied, head):
                    file.write(part)
                    self._copied_lines += part.count(b"\n")
                self._copied = head
                if self._lacks_middle:
                    file.write(self._note_and_tail())
                file.truncate()
        except OSError as error:
            self.failed = (error.strerror or "it cannot be written").lower()
            self._copied = min(os.path.getsize(self.path) if os.path.exists(self.path) else 0, head)

    def _head_size(self) -> int:
        """It leaves room for the tail, and ends with a line where one ends near."""
        tail = min(TAIL_BYTES, self._max_size // 2)
        most = min(self._max_size - tail, self._tape.missing.start if self._tape.missing else self._tape.size)
        near = b"".join(self._tape.read(most - tail // 2, most))
        return most - len(near.rpartition(b"\n")[2]) if b"\n" in near else most

    def _note_and_tail(self) -> bytes:
        tail = self._tape.last(min(TAIL_BYTES, self._max_size // 2) - _OMISSION_ROOM)
        tail = tail[tail.find(b"\n", 0, len(tail) // 2) + 1 :]
        mid_line = b"".join(self._tape.read(self._copied - 1, self._copied)) != b"\n"
        lines = max(self._tape.lines - self._copied_lines - tail.count(b"\n") - mid_line, 0)
        note = OMISSION.format(size=self._tape.size - self._copied - len(tail), lines=lines)
        return b"\n" * mid_line + note.encode() + tail


def _usual_directory() -> str:
    return f"{paths.data_directory()}/tee"


def _create_numbered(directory: str) -> str:
    number = max(saved_numbers(directory), default=0)
    if not number and directory.endswith(_IN_PROJECT):
        files.replace_privately(f"{directory}/.gitignore", b"*\n")
    while True:
        number += 1
        with suppress(FileExistsError):  # Another command took the number.
            os.close(os.open(f"{directory}/s{number}.log", os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
            return f"{directory}/s{number}.log"


def _rotate(directory: str, setup: Setup, keep: int | None = None) -> None:
    """Delete what is past the limits, but for the number `keep` and those after it.

    The newest file is only ever emptied, so that its number is not given out again.
    """
    config, total = setup.config, 0
    oldest = time.time() - config["tee.max_days"] * _DAY
    with suppress(OSError):
        for count, number in enumerate(reversed(saved_numbers(directory)), 1):
            path = f"{directory}/s{number}.log"
            with suppress(FileNotFoundError):  # Another command was first.
                status = os.stat(path)
                total += status.st_size
                too_many = count > 1 and (count > config["tee.max_files"] or total > config["tee.max_total_size"])
                if (too_many or status.st_mtime < oldest) and (keep is None or number < keep):
                    _remove(reading_path(path))
                    if count > 1:
                        os.unlink(path)
                    elif status.st_size:
                        os.truncate(path, 0)
                        os.utime(path, (status.st_atime, status.st_mtime))


def _remove(path: str) -> None:
    with suppress(OSError):
        os.unlink(path)
