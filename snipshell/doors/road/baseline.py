"""After an injection, runs a read-only command again as it was typed, to learn what the agent would have read."""

from __future__ import annotations

import _signal
import fcntl
import posix

from snipshell.doors.process import detach, spawn
from snipshell.store import spool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.doors.planning.plan import Plan

MEASURE_SECONDS = 2.0
MEASURE_BYTES = 1 << 18


def measure_later(plan: Plan, run: str, shown_size: Callable[[bytes], int]) -> None:
    """Out of the agent's way. The lock makes `snip gain` wait for the answer."""
    try:
        lock = posix.open(spool.preferred_directory(), posix.O_RDONLY)
    except OSError:
        return
    try:
        fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        detach(lambda: _measure(plan, run, shown_size), keep=lock)
    except OSError:
        pass  # A fold is under way; the row stays a floor.
    finally:
        posix.close(lock)


def _measure(plan: Plan, run: str, shown_size: Callable[[bytes], int]) -> None:
    posix.chdir(plan.setup.directory)
    reading, writing = posix.pipe()
    # Ending this process group ends the command too, at the deadline or once enough has been read.
    _signal.signal(_signal.SIGALRM, lambda *_: posix.kill(0, _signal.SIGKILL))
    _signal.setitimer(_signal.ITIMER_REAL, MEASURE_SECONDS)
    pid = spawn(plan.typed_argv, {}, {1: writing, 2: writing})
    posix.close(writing)
    with open(reading, "rb") as output:
        data = output.read(MEASURE_BYTES)
        if len(data) == MEASURE_BYTES or posix.waitpid(pid, 0)[1] == 0:
            spool.append(plan.setup.ledger_path, "baseline", run=run, read=shown_size(data), cut=True)
    posix.kill(0, _signal.SIGKILL)
