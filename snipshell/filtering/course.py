"""How a tool's run is going, as far as its output and its exit status tell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snipshell.filtering.model import Filter
from snipshell.filtering.regex import NEVER, pattern
from snipshell.filtering.text import strip_escapes

if TYPE_CHECKING:
    from snipshell.filtering.language import Condition

# The status of `timeout`, and what a shell reports for a signal. SIGHUP's 129 is also git's for bad usage.
_STOPPED = (124, 130, 131, 132, 134, 135, 136, 137, 139, 142, 143, 152)


class Course:
    def __init__(self) -> None:
        self.over = False  # No lines will follow those that are being filtered.
        self.status: int | None = None  # Known only at the end, and never behind a pipe.
        self.heading = ""
        self._last_line = self._detect = ""
        self.summed_up = False
        self._found: dict[str, bool] = {}
        self._lines: list[str] = []

    def follow(self, chosen: Filter) -> None:
        self.heading, self._last_line, self._detect = chosen.heading, chosen.last_line, chosen.detect
        self._found = dict.fromkeys(chosen.sought, False)

    def end(self, status: int | None) -> None:
        self.over, self.status = True, status

    def read(self, lines: list[str]) -> None:
        """Take note of lines before any step has changed them."""
        self._lines = lines
        if sought := [source for source, found in self._found.items() if not found]:
            self._seek(sought)
        if self._last_line:
            is_last, is_the_tools = pattern(self._last_line).match, pattern(self._detect or NEVER).match
            for line in map(strip_escapes, reversed(lines)):
                if is_last(line) or is_the_tools(line):  # A tool may sum up one part, and then begin another.
                    self.summed_up = bool(is_last(line))
                    break

    @property
    def stopped(self) -> bool:
        """By a timeout or a signal."""
        return self.status is not None and (self.status < 0 or self.status in _STOPPED)

    @property
    def unfinished(self) -> bool:
        return self.over and (self.stopped or (bool(self._last_line) and not self.summed_up))

    def meets(self, conditions: list[Condition]) -> bool:
        """Until it is over, a run is taken to be going well."""
        return all(self._meets(kind, source) for kind, source in conditions)

    def _meets(self, kind: str, source: str) -> bool:
        if source:
            if source not in self._found:
                self._seek([source])
            return self._found[source] == (kind == "when_output")
        return {
            "finished": not self.unfinished,
            "unfinished": self.unfinished,
            "succeeded": not self.over or (self.status == 0 and not self.unfinished),
            "failed": bool(self.status),
        }[kind]

    def _seek(self, sources: list[str]) -> None:
        text = strip_escapes("\n".join(self._lines))
        self._found.update({source: bool(pattern("(?m)" + source).search(text)) for source in sources})
