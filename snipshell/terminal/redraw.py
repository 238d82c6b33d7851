"""Plays output that moves the cursor between lines on a pyte screen, and returns the text that is left.

pyte is slow and loses some text, so it sees only the stretches of output that need it, and only the
sequences that move or erase.
"""

from __future__ import annotations

import re

import pyte
from wcwidth import wcwidth

from snipshell.filtering.text import ESCAPE

UNKNOWN_WIDTH = 1000
MAX_CHARACTERS = 200_000

_UP = re.compile(r"\x1b(?:\[(\d{0,4})[AF]|M)")
_MOVES_OR_ERASES = re.compile(r"\x1b(?:\[\d{0,4}[A-G]|\[[012]?K|\[0?J|[78M])")
_OBEYED = set("\a\b\t\n\r\x1b")
_PRIVATE_USE = 0xF0000


class _Screen(pyte.Screen):
    """Remembers which rows only continue a line that was too long for the one above."""

    def __init__(self, columns: int, lines: int) -> None:
        super().__init__(columns, lines)
        self.wrapped: set[int] = set()
        self._drawing = False

    def draw(self, data: str) -> None:
        self._drawing = True
        super().draw(data)
        self._drawing = False

    def linefeed(self) -> None:
        (self.wrapped.add if self._drawing else self.wrapped.discard)(self.cursor.y)
        super().linefeed()
        self.carriage_return()

    def text(self) -> str:
        last = max([self.cursor.y, *(y for y, row in self.buffer.items() if any(c.data != " " for c in row.values()))])
        rows = []
        for y in range(last + 1):
            row = self.buffer[y]  # `display` raises on a wide character that is half overwritten.
            cells = "".join(row[x].data for x in range(min(max(row, default=-1) + 1, self.columns)))
            full = y in self.wrapped and cells[-self.columns // 2 :].strip()
            rows.append(cells if full else cells.rstrip(" ") + "\n")
        return "".join(rows)

    def erase_in_line(self, how: int = 0, private: bool = False) -> None:
        """pyte would fill every cell, which on a wide screen is most of its time."""
        row, x = self.buffer[self.cursor.y], self.cursor.x
        for column in [column for column in row if (column >= x, column <= x, True)[how]]:
            del row[column]

    def erase_in_display(self, how: int = 0, *args: object, **kwargs: object) -> None:
        self.erase_in_line()
        for y in [y for y in self.buffer if y > self.cursor.y]:
            del self.buffer[y]


def final_screen(text: str, columns: int) -> str:
    """`columns` is 0 where the width is unknown."""
    lines = text.split("\n")
    first, last = len(lines), 0
    for index, line in enumerate(lines):
        if ups := [int(count or 1) for count in _UP.findall(line)]:
            first, last = min(first, max(index - sum(ups), 0)), index + sum(ups)
    stretch = "\n".join(lines[first : last + 1])
    if not stretch or len(stretch) > MAX_CHARACTERS:
        return text
    ends_with_newline = stretch.endswith("\n")
    played = _play(stretch, columns or UNKNOWN_WIDTH).removesuffix("\n")
    if ends_with_newline and not played.endswith("\n"):
        played += "\n"
    return "\n".join([*lines[:first], played, *lines[last + 1 :]])


def _play(text: str, columns: int) -> str:
    text = re.sub(ESCAPE, lambda match: match[0] if _MOVES_OR_ERASES.fullmatch(match[0]) else "", text)
    text = re.sub(r"\x1b(?![\[78M])|[\x0e\x0f]", "", text)
    # pyte drops the rest of a run at a character without a width, so each stands in as a private one.
    odd = [char for char in set(text) - _OBEYED if wcwidth(char) < 1 or "\ud800" <= char <= "\udfff"]
    stand_ins = {char: chr(_PRIVATE_USE + number) for number, char in enumerate(odd)}
    screen = _Screen(columns, text.count("\n") + 2 * len(text) // columns + 2)
    pyte.Stream(screen).feed(text.translate(str.maketrans(stand_ins)))
    return screen.text().translate(str.maketrans({stand_in: char for char, stand_in in stand_ins.items()}))
