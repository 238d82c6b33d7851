"""One stretch's part of the page, and the moves that the rules of all kinds share."""

from __future__ import annotations

from snipshell.encoding import encode
from snipshell.explaining import Lines, signs
from snipshell.explaining.page import Page, Share, Show, singly
from snipshell.explaining.suspects import suspects
from snipshell.filtering.text import last_frame
from snipshell.fitting.long_lines import shorten
from snipshell.fitting.stretch import Stretch

LOG_WIDTH, ROW_WIDTH, DATA_WIDTH = 600, 300, 2_000  # Longer lines are shortened.


def shortener(lines: Lines, width: int, numbered: bool, terms: list[str]) -> Show:
    return lambda number: shorten(lines[number], number if numbered else None, width, terms)


class Part(Share):
    def __init__(self, page: Page, stretch: Stretch, lines: Lines, room: int) -> None:
        super().__init__(page, room)
        self.stretch, self.lines = stretch, lines
        self.first, self.last = stretch.first, stretch.last

    def cut_to(self, width: int) -> Show:
        return shortener(self.lines, width, self.page.numbered, self.stretch.terms)

    def width(self, usual: int) -> int:
        """Few lines may be wider than usual, and none may take most of the room."""
        return min(max(usual, self.room // (len(self.lines) or 1) - 50), self.room // 2)

    def keep_whole(self) -> bool:
        if self.stretch.screened or self.stretch.size > 3 * self.room:
            return False
        self.up_to(1, [list(self.lines)], self.lines.__getitem__)
        return self.lines.keys() <= self.page.kept.keys()

    def keep_ends(self, start_share: float, show: Show) -> None:
        start = [n for at, n in enumerate(self.lines) if n == self.first + at]
        end = [n for at, n in enumerate(reversed(self.lines)) if n == self.last - at]
        self.up_to(start_share, singly(start), show, skip=False)
        self.up_to(1, singly(end), show, skip=False)
        self.up_to(1, singly(start), show, skip=False)

    def keep_what_fits_of(self, number: int, room: int) -> None:
        width = room - 60
        while width > 10 and number not in self.page.kept:  # A character may cost more than one.
            self.up_to(1, [[number]], self.cut_to(width))
            width = width * 3 // 4

    def failing_rows(self) -> list[int]:
        """The last of each shape that reports one, rarest first: a search for errors finds little else."""
        encoded = {number: encode(line) for number, line in self.lines.items()}
        loud = suspects(b"\n".join(encoded.values()))
        alike: dict[str, list[int]] = {}
        for number in reversed(self.lines):
            if (
                encoded[number] in loud
                and signs.alarm(text := signs.plain(last_frame(self.lines[number]))) == signs.STRONG
            ):
                alike.setdefault(signs.shape(text), []).append(number)
        return [numbers[0] for numbers in sorted(alike.values(), key=len)]
