"""After an injection, runs a read-only command again as it was typed, to learn what the agent would have read."""

from __future__ import annotations

import fcntl
import os
import signal
from collections.abc import Callable

from snipshell.doors.planning.plan import Plan
from snipshell.doors.process import detach, spawn
from snipshell.store import spool

MEASURE_SECONDS = 2.0
MEASURE_BYTES = 1 << 18


def measure_later(plan: Plan, run: str, shown_size: Callable[[bytes], int]) -> None:
    """Out of the agent's way. The lock makes `snip gain` wait for the answer."""
    try:
        lock = os.open(spool.preferred_directory(), os.O_RDONLY)
    except OSError:
        return
    try:
        fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        detach(lambda: _measure(plan, run, shown_size), keep=lock)
    except OSError:
        pass  # A fold is under way; the row stays a floor.
    finally:
        os.close(lock)


def _measure(plan: Plan, run: str, shown_size: Callable[[bytes], int]) -> None:
    os.chdir(plan.setup.directory)
    reading, writing = os.pipe()
    # Ending this process group ends the command too, at the deadline or once enough has been read.
    signal.signal(signal.SIGALRM, lambda *_: os.kill(0, signal.SIGKILL))
    signal.setitimer(signal.ITIMER_REAL, MEASURE_SECONDS)
    pid = spawn(plan.typed_argv, {}, {1: writing, 2: writing})
    os.close(writing)
    with open(reading, "rb") as output:
        data = output.read(MEASURE_BYTES)
        if len(data) == MEASURE_BYTES or os.waitpid(pid, 0)[1] == 0:
            spool.append(plan.setup.ledger_path, "baseline", run=run, read=shown_size(data), cut=True)
    os.kill(0, signal.SIGKILL)
