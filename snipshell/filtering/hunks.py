"""Follows the hunks of a unified diff by the lengths in their headers, since a line's look does not always tell."""

from __future__ import annotations

from snipshell.filtering.regex import pattern

_HEADER = r"@@ -\d+(?:,(\d{1,12}))? \+\d+(?:,(\d{1,12}))? @@"
# What a line takes from the old and the new side. Git can be told to print empty context without its space.
_SIDES = {" ": (1, 1), "": (1, 1), "-": (1, 0), "+": (0, 1), "\\": (0, 0)}


class Hunks:
    def __init__(self) -> None:
        self._old = self._new = 0  # Lines still to come.

    def holds(self, line: str) -> bool:
        """Whether the next line of the diff lies inside a hunk, below its header."""
        if (self._old > 0 or self._new > 0) and line[:1] in _SIDES:
            old, new = _SIDES[line[:1]]
            self._old, self._new = self._old - old, self._new - new
            return True
        header = line.startswith("@@") and pattern(_HEADER).match(line)
        self._old, self._new = map(int, header.groups("1")) if header else (0, 0)
        return False
