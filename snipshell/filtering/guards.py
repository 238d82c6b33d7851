"""Puts back what no filter may hide: lines that report an error, and the point at which an unfinished run stopped."""

from __future__ import annotations

import re

from snipshell.explaining.errors import error_lines, message_of
from snipshell.filtering.course import Course
from snipshell.filtering.text import render, strip_escapes

MAX_RESTORED = 200
LAST_LINES = 3
LONGEST_LAST_LINE = 500
RESTORED = "[cut from further up:]"  # Above lines that are put back, which must not be read as the latest.


class ErrorGuard:
    """Tracks error lines from the moment they are read until they are shown."""

    def __init__(self) -> None:
        self._owed: dict[str, None] = {}
        self._uncounted = 0

    def watch(self, read: str, shown: str) -> None:
        """A line counts as shown once its message and all its other words are, in whatever layout."""
        self._owed.update(dict.fromkeys(error_lines(strip_escapes(read))))
        if not self._owed:
            return
        shown = strip_escapes(shown)
        words_of = re.compile(r"\w+").findall
        lines, words = set(shown.split("\n")), set(words_of(shown))
        owed = [
            line
            for line in self._owed
            if line not in lines and not (words.issuperset(words_of(line)) and message_of(line) in shown)
        ]
        self._uncounted += len(owed[MAX_RESTORED:])
        self._owed = dict.fromkeys(owed[:MAX_RESTORED])

    def collect(self) -> str:
        """The lines still owed, which are then forgotten."""
        lines = list(self._owed)
        if self._uncounted:
            lines.append(f"[+{self._uncounted} more error lines]")
        self._owed, self._uncounted = {}, 0
        return "".join(f"{line}\n" for line in lines)


def ending(read: str, shown: str, course: Course, partial: bool) -> str:
    """What to add so that an unfinished run does not read as finished, given the ends of both texts."""
    words_of = re.compile(r"\w+|\S").findall
    visible = [line for line in render(shown).split("\n") if line.strip()]
    last = [_shortened(line) for line in render(read).split("\n") if line.strip()][-LAST_LINES:]
    in_view = [words_of(_shortened(line)) for line in visible[-LAST_LINES:]]
    if not last or in_view[-1:] == [words_of(last[-1])]:
        last = []
    while len(last) > 1 and words_of(last[0]) in in_view:
        del last[0]
    remarks = [_stop(course)] * course.stopped + [f"{'this part' if partial else 'the output'} ends with:"] * bool(last)
    return "".join(f"{line}\n" for line in [f"[{'; '.join(remarks)}]", *last]) if remarks else ""


def _stop(course: Course) -> str:
    """After its summary a tool has done its work, and its status may be a count of failures."""
    status = course.status or 0
    as_in_a_shell = 128 - status if status < 0 else status
    return f"{'' if course.summed_up else 'unfinished, '}status {as_in_a_shell}"


def _shortened(line: str) -> str:
    return line if len(line) <= LONGEST_LAST_LINE else f"{line[:LONGEST_LAST_LINE]}..."
