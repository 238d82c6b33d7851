"""Stands between a watched run and the stage after it: passes every byte on, and gives the reader a copy.

When that stage has ended, the run must meet a closed pipe, as it does without snip. `tee` would not notice until it
next wrote, and so would let the run write once more.
"""

from __future__ import annotations

import fcntl
import os
import select
import signal
import sys
import termios

from snipshell.doors import process
from snipshell.doors.channel import COPY, CUT_SHORT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

PART_BYTES = 1 << 14  # Small, like the pipe after us, so that a run gets hardly further ahead than through one pipe.
FULL_BYTES = 60_000  # A pipe with so much in it may have its writer waiting.
GRACE_MILLISECONDS = 40  # A run that has printed its last line gets so long to end, and thereby shows that it has.


def copy(folder: str) -> NoReturn:
    """Always with status 0, so that the run's own status decides under `pipefail`."""
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)  # We end when either side does.
    copies = _open_copy(folder)
    process.resize_pipe(1, PART_BYTES)
    while 1 not in select.select([0, 1], [], [])[0]:  # The writing end of a pipe turns readable when it is broken.
        if not (data := os.read(0, PART_BYTES)):
            os._exit(0)
        passed = _write(1, data)
        _write(copies, data)
        if not passed:
            break
    rest, complete = _last_words()
    os.close(0)
    _write(copies, rest)
    try:
        if not complete and copies >= 0:
            os.close(os.open(os.path.join(folder, CUT_SHORT), os.O_WRONLY | os.O_CREAT, 0o600))
    finally:
        os._exit(0)


def _open_copy(folder: str) -> int:
    """-1 if no reader is there."""
    try:
        descriptor = os.open(os.path.join(folder, COPY), os.O_WRONLY | os.O_NONBLOCK)
    except OSError:
        return -1
    os.set_blocking(descriptor, True)
    return descriptor


def _last_words() -> tuple[bytes, bool]:
    """What waits in the run's pipe, and whether that is all. Reading a full pipe would let the run write on."""
    if _waiting() < FULL_BYTES:
        ended = select.poll()
        ended.register(0, select.POLLHUP)
        ended.poll(GRACE_MILLISECONDS)
    if (waiting := _waiting()) >= FULL_BYTES:
        return b"", False
    rest = os.read(0, waiting) if waiting else b""
    return rest, bool(select.select([0], [], [], 0)[0]) and not _waiting()


def _waiting() -> int:
    return int.from_bytes(fcntl.ioctl(0, termios.FIONREAD, bytes(4)), sys.byteorder)


def _write(descriptor: int, data: bytes) -> bool:
    try:
        process.write(descriptor, data)
    except OSError:
        return False
    return True
