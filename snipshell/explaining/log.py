"""The lines of a log, each judged once."""

from __future__ import annotations

from collections import Counter

from snipshell.explaining import Lines, records, signs

MANY = 20  # More lines of one shape than this are routine,
MOST = 0.1  # if they are also this share of the log.
_ONES = str.maketrans("23456789", "11111111")  # Lines that differ only in their digits are judged once.


class Log:
    def __init__(self, lines: Lines) -> None:
        """`lines` have no escapes."""
        self.lines = lines
        self.texts = {number: signs.plain(line) for number, line in lines.items()}
        self.shapes: dict[int, str] = {}
        self.alarms: dict[int, float] = {}
        self.exits: set[int] = set()
        self.successes: set[int] = set()
        self.routine: set[int] = set()  # Many of one shape, or of a low level.
        # Of a flood only a part is held, so that counts may be too low.
        self.partial = max(lines) - min(lines) >= len(lines)
        self._judge()
        counts, many = Counter(self.shapes.values()), max(MANY, MOST * len(lines))
        self.routine.update(
            number
            for number, shape in self.shapes.items()
            if shape and counts[shape] > many and self.alarms[number] <= signs.WEAK
        )

    @property
    def failed(self) -> bool:
        return signs.STRONG in self.alarms.values()

    def warnings(self) -> list[int]:
        """The first line of each shape that warns. The rarest come first."""
        alike: dict[str, list[int]] = {}
        for number, shape in self.shapes.items():
            alike.setdefault(shape, []).append(number)
        firsts = (numbers[0] for numbers in sorted(alike.values(), key=len))
        return [n for n in firsts if self.alarms[n] > signs.WEAK or signs.is_warning(self.texts[n])]

    def block(self, first: int, most: int) -> range:
        """A line, with up to `most` lines that are indented under it."""
        margin, last = signs.indent(self.texts[first]), first
        while last - first < most and signs.indent(self.texts.get(last + 1, "")) > margin:
            last += 1
        return range(first, last + 1)

    def _sort(self, text: str) -> set[int] | None:
        """The set that a line belongs in, if any."""
        if signs.is_low_level(text):
            return self.routine
        return self.exits if signs.is_exit(text) else self.successes if signs.is_success(text) else None

    def _judge(self) -> None:
        judged: dict[tuple[str, str | None], tuple[str, float, set[int] | None]] = {}
        traceback = 0
        for number, text in self.texts.items():
            alike = text.translate(_ONES), records.level(text)
            if alike not in judged:
                judged[alike] = signs.shape(text), signs.alarm(text), self._sort(text)
            self.shapes[number], self.alarms[number], sort = judged[alike]
            if sort is not None:
                sort.add(number)
            if text.startswith("Traceback ("):
                traceback = number
            elif traceback and not text.startswith(" "):  # Only its last line tells one traceback from another.
                self.shapes[traceback], traceback = f"Traceback {self.shapes[number]}", 0
