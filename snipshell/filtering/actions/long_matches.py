"""Shortens the very long lines of a search, such as those of a minified file, to what stands around the matches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snipshell.filtering.model import search_terms
from snipshell.filtering.pipeline import Context, Stage
from snipshell.filtering.regex import pattern
from snipshell.filtering.search_text import ELLIPSIS, sure_needles

if TYPE_CHECKING:
    from snipshell.filtering import language

LONG_LINE = 1_000
START, BEFORE, AFTER = 60, 120, 240  # Characters kept at the start of the text, and on either side of a match.
SHORTEST_GAP = 100


class AroundMatches(Stage):
    def __init__(self, step: language.AroundMatches, context: Context) -> None:
        self._place = pattern(step["pattern"]).match
        self._needles = sure_needles(search_terms(context.args))

    def feed(self, lines: list[str]) -> list[str]:
        return [self._shorten(line) if len(line) > LONG_LINE else line for line in lines]

    def _shorten(self, line: str) -> str:
        place = self._place(line)
        windows = self._windows(line, place.end()) if place else []
        if not place or not windows:
            return line
        kept = [[0, place.end() + START]]
        for start, end in [*windows, (len(line), len(line))]:
            if start - kept[-1][1] < SHORTEST_GAP:
                kept[-1][1] = max(kept[-1][1], end)
            else:
                kept.append([start, end])
        return ELLIPSIS.join(line[start:end] for start, end in kept).rstrip(" ") if len(kept) > 1 else line

    def _windows(self, line: str, text_start: int) -> list[tuple[int, int]]:
        # Only ASCII changes case, so that every character keeps its place.
        lowered = line.encode("ascii", "replace").decode().lower()
        windows = []
        for needle in self._needles:
            at = text_start - 1
            while (at := lowered.find(needle, at + 1)) >= 0:
                windows.append((at - BEFORE, at + len(needle) + AFTER))
        return sorted(windows)
