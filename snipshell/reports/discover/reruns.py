"""Follows one conversation, to find the runs that were repeated only to see another part of their output."""

from __future__ import annotations

from typing import NamedTuple

from snipshell.agents.transcripts import LOOK, SHELL, Call
from snipshell.reports.discover.actions import Run

WITHIN_CALLS = 3


class _Earlier(NamedTuple):
    run: Run
    call: Call
    position: int


class Conversation:
    def __init__(self) -> None:
        self._position = 0
        self._since_the_last_edit: dict[tuple[str, ...], _Earlier] = {}

    def repeated_by(self, call: Call, actions: list[Run | None]) -> Call | None:
        """Takes every call in its order, and gives the one whose piped run it repeats with another slice."""
        self._position += 1
        repeated = None
        for action in actions if call.kind in (SHELL, LOOK) else [None]:
            if action is None:
                self._since_the_last_edit.clear()
                continue
            earlier = self._since_the_last_edit.get(action.what)
            if earlier and self._wants_another_slice(earlier, action, call):
                repeated = earlier.call
            self._since_the_last_edit[action.what] = _Earlier(action, call, self._position)
        return repeated

    def _wants_another_slice(self, earlier: _Earlier, run: Run, call: Call) -> bool:
        """Calls of one turn were all made before the model had seen any slice, and cost no further turn."""
        soon = self._position - earlier.position <= WITHIN_CALLS and call.turn is not earlier.call.turn
        return soon and earlier.run.piped and run.view != earlier.run.view
