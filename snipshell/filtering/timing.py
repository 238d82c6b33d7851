"""How long a filter may work on one batch of output, or on a command's arguments."""

from __future__ import annotations

import signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Result = TypeVar("Result")

CPU_SECONDS = 2.0  # Patterns are RE2's in syntax, but Python's engine backtracks.


def timed(work: Callable[[], Result]) -> Result:
    """Raises TimeoutError. Counts processor time, so that a busy machine or Ctrl-Z does not count."""
    inherited = signal.signal(signal.SIGVTALRM, _overrun)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        return work()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, inherited)


def _overrun(*_: object) -> None:
    raise TimeoutError(f"the filter ran for more than {CPU_SECONDS:g} s")
