"""Finds the raw lines that a filter shortened or joined into a given one, by their words. No I/O."""

from __future__ import annotations

import io
import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, islice

from snipshell.encoding import decode
from snipshell.filtering.text import strip_escapes

_ELISION = re.compile(r"\[[^][]*(?:omitted|more|characters)[^][]*\]|\.\.\.|…")
_LINE_NUMBER = re.compile(r"^\d+[:-]")  # As `grep -n` puts it before a line.
_REPEATS = re.compile(r" \(x(\d{1,9})\)$")
_WORD = re.compile(r"[^\W_]+")
# Looking for shortened lines is slow, so it gives up after these, and such lines then count as added.
_MOST_SEARCHED_BYTES = 1 << 28
_MOST_COMPARISONS = 100_000
_MOST_JOINED = 40  # How many raw lines one given line may stand for.


def as_seen(line: str) -> str:
    """Without colours, and without what a carriage return drew over."""
    return strip_escapes(line).rstrip().rpartition("\r")[2]


class Search:
    def __init__(self, raw: bytes) -> None:
        self._raw = raw
        self._bytes_left, self._comparisons_left = _MOST_SEARCHED_BYTES, _MOST_COMPARISONS

    def shortened(self, line: str, first: int, last: int, taken: set[int]) -> list[int]:
        """The first free row from `first` up to `last` that has the words of `line` in order; for `(x3)`, three."""
        repeats = _REPEATS.search(line)
        line, count = (line[: repeats.start()], int(repeats[1])) if repeats else (line, 1)
        words = _WORD.findall(_ELISION.sub(" ", line))
        rows = self._rows_with(max(words, key=len).encode(), first, last) if words else iter(())
        return list(islice((row for row, text in rows if row not in taken and _is_shortened(text, line, words)), count))

    def joined(self, line: str, first: int, last: int, taken: set[int]) -> list[int]:
        """The rows that were made into `line`: a near one that ends it, and those above that have one of its words."""
        words = tuple(word for word in _WORD.findall(line) if len(word) > 2)
        parts: list[int] = []
        for row in range(first, min(last, first + _MOST_JOINED)):
            if row not in taken and min(self._comparisons_left, self._bytes_left) > 0:
                text = self._text(row).strip()
                if _WORD.search(text) and line.endswith(f" {text}"):
                    return [*parts, row]
                parts += [row] * any(word.startswith(words) for word in _WORD.findall(text))
        return []

    def _text(self, row: int) -> str:
        start, end = self._starts[row], self._starts[row + 1]
        self._bytes_left -= end - start
        self._comparisons_left -= 1
        return as_seen(decode(self._raw[start:end]))

    @cached_property
    def _starts(self) -> array[int]:
        return array("Q", accumulate(map(len, io.BytesIO(self._raw)), initial=0))

    def _rows_with(self, needle: bytes, first: int, last: int) -> Iterator[tuple[int, str]]:
        at, end = self._starts[min(first, last)], self._starts[last]
        while self._bytes_left > 0 and self._comparisons_left > 0:
            found = self._raw.find(needle, at, end)
            self._bytes_left -= (end if found < 0 else found) - at
            if found < 0:
                return
            row = bisect_right(self._starts, found) - 1
            at = self._starts[row + 1]
            yield row, self._text(row)


def _is_shortened(text: str, line: str, words: list[str]) -> bool:
    if text == _LINE_NUMBER.sub("", line):
        return True
    if _ELISION.search(line):  # It may fall in the middle of a word.
        at = 0
        return all((at := text.find(word, at) + 1) for word in words)
    remaining = iter(_WORD.findall(text))
    # A lone name is a heading, unless it is what is left of a path.
    return all(word in remaining for word in words) and (" " in line.strip() or text.endswith(line.strip()))
