"""Of a line that is too long, keeps the start, a window around what was looked for, and the end."""

from __future__ import annotations

import re

from snipshell.encoding import encode
from snipshell.explaining import records
from snipshell.filtering.search_text import ELLIPSIS, literal_parts

WINDOW = 1_000  # Bytes held on either side of a find in the middle of a very long line.
FAILURE_WORDS = ["error", "fatal"]  # What is looked for where nothing was searched for.


def needles(terms: list[str]) -> list[str]:
    """Patterns as typed, then their literal parts, longest first."""
    parts = [part for term in terms for part in literal_parts(term)]
    return [needle.lower() for needle in (*terms, *sorted(parts, key=len, reverse=True)) if needle] or FAILURE_WORDS


def shorten(text: str, number: int | None, width: int, terms: list[str]) -> str:
    """About `width` characters of a line, and a note. `number` is None where it cannot be read back."""
    note = f" [lines {number}-{number} shortened]" if number else " [shortened]"
    if len(text) <= width + len(note) + 2 * len(ELLIPSIS):
        return text
    if not terms and records.level_field(text):
        return _joined(text, records.telling_spans(text, width)) + note
    found = next(filter(None, (re.search(re.escape(needle), text, re.I) for needle in needles(terms))), None)
    third = max(width // 3, 1)
    if not found or found.end() + third // 2 < 2 * third:
        return text[: 2 * third] + ELLIPSIS + text[-third:] + note
    start = max(found.start() - third // 2, third)
    end = start + 2 * third if terms else start + third + third // 2
    last = "" if terms else text[max(len(text) - third // 2, end) :]
    window = text[:third] + ELLIPSIS * (start > third) + text[start:end]
    return window + ELLIPSIS * (end + len(last) < len(text)) + last + note


def _joined(text: str, spans: list[tuple[int, int]]) -> str:
    parts, done = [], 0
    for start, end in [*spans, (len(text), len(text))]:
        parts += [ELLIPSIS if start - done > len(ELLIPSIS) else text[done:start], text[max(start, done) : end]]
        done = max(done, end)
    return "".join(parts).rstrip()


class GrowingLine:
    """An unfinished line in bounded memory. More of each end is held than can ever be shown."""

    def __init__(self, end_size: int) -> None:
        self._end_size = end_size
        self.clear()

    def clear(self) -> None:
        self._start = self._window = b""
        self._rest = bytearray()
        self.size = 0

    def add(self, data: bytes, terms: list[str]) -> None:
        self._rest += data
        self.size += len(data)
        while len(self._rest) > 3 * self._end_size:
            if not self._start:
                self._start = bytes(self._rest[: self._end_size]) + ELLIPSIS.encode()
            if not self._window:
                self._window = self._find(bytes(self._rest[: self._end_size + 2 * WINDOW]), terms)
            del self._rest[: self._end_size]

    def data(self) -> bytes:
        return self._start + self._window + self._rest

    def _find(self, data: bytes, terms: list[str]) -> bytes:
        lowered = data.lower()
        for needle in needles(terms):
            if 0 <= (at := lowered.find(encode(needle))) < self._end_size + WINDOW:
                return data[max(at - WINDOW, 0) : at + WINDOW] + ELLIPSIS.encode()
        return b""
