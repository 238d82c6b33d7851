"""Thins out the routine lines of a structured log, going by their level."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from snipshell.explaining.records import ROUTINE, level
from snipshell.filtering.pipeline import Context, Stage
from snipshell.filtering.regex import NEVER, expander, pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

FIRST_LINES = 3
MOST_MESSAGES = 10

_MESSAGE = r'\b(?:msg|message|event)(?:": ?|=)("[^"]*"|\S*)'
_VALUES = r'=(?:"[^"]*"|\S*)|\{.*\}|\w*\d\w*'


class ThinLogs(Stage):
    """The first few stay, and so does the first with each message, which may have been added to find a fault."""

    def __init__(self, step: language.ThinLogs, context: Context) -> None:
        self._step = step
        self._messages: set[str] = set()
        self._seen = self._removed = 0

    def feed(self, lines: list[str]) -> list[str]:
        kept = [line for line in lines if not self._is_routine(line) or self._is_news(line)]
        self._removed += len(lines) - len(kept)
        return kept

    def finish(self) -> list[str]:
        return [expander(self._step["message"])(None, count=self._removed)] if self._removed else []

    def _is_routine(self, line: str) -> bool:
        if level(line) != ROUTINE or not pattern(self._step["pattern"]).search(line):
            return False
        return not pattern(self._step["unless"] or NEVER).search(line)

    def _is_news(self, line: str) -> bool:
        self._seen += 1
        if len(self._messages) >= MOST_MESSAGES:
            return False
        field = re.search(_MESSAGE, line)
        message = re.sub(_VALUES, "", field[1] if field else line)
        is_new = message not in self._messages
        self._messages.add(message)
        return is_new or self._seen <= FIRST_LINES
