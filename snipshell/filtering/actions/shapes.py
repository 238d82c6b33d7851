"""Gives each stretch of a script's output to the filter of the tool that printed it.

A filter takes over only on evidence: two lines of its tool, and of two kinds if it knows more than one.
It lets go at its tool's last line, so that the script's own lines are not taken for the tool's.
"""

from __future__ import annotations

from itertools import accumulate, compress, count
from typing import TYPE_CHECKING

from snipshell.filtering.model import Filter
from snipshell.filtering.pipeline import Batch, Context, Pipeline, Run
from snipshell.filtering.regex import pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

# Lines at the margin between two look-alikes. Beyond it the first is on its own; sooner so if they are of one kind.
MAX_GAP = 10
MAX_GAP_IN_A_KIND = 2


class _Evidence:
    """The lines seen so far that look like one tool's."""

    def __init__(self, chosen: Filter) -> None:
        self.filter = chosen
        self._signs = [pattern(source).match for source in (*chosen.signs, chosen.last_line) if source]
        self._kinds: set[int] = set()
        self._count = 0
        self._latest = 0  # The place of the last such line.

    def start_in(self, lines: list[str], first: int, places: list[int]) -> int | None:
        """Where the tool's stretch begins, if the lines from `first` on prove one."""
        start = first
        for index in range(first, len(lines)):
            kinds = {kind for kind, sign in enumerate(self._signs) if sign(lines[index])}
            if not kinds:
                continue
            gap, self._latest = places[index] - self._latest, places[index + 1]
            sums_up = self.filter.last_line and len(self._signs) - 1 in kinds
            if gap > (MAX_GAP_IN_A_KIND if kinds <= self._kinds else MAX_GAP) and not sums_up:
                start, self._kinds, self._count = index, set(), 0
            self._kinds |= kinds
            self._count += 1
            if self._count > 1 and len(self._kinds) >= min(len(self._signs), 2):
                return start
        return None


class ByShape(Batch):
    def __init__(self, step: language.ByShape, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shapes = {name: shape for name, shape in context.catalog.shapes().items() if name not in step["except"]}
        self._outside = self._current = Pipeline(step["otherwise"], context)
        self._tool: Filter | None = None
        self._inner = context
        self._evidence: dict[str, _Evidence] = {}
        self._place = 0  # How many lines have begun at the margin.
        self._ended = False

    def drain(self) -> list[str]:
        return super().drain() + self._current.drain()

    def finish(self) -> list[str]:
        self._ended = True
        out = super().drain()
        if self._tool:
            out += self._let_go([], at_the_end=True)
        return out + self._outside.finish()

    def waiting(self) -> bool:
        return self._current.waiting() or self._outside.waiting()

    def newest(self) -> list[str]:
        return self._current.newest()

    def transform(self, lines: list[str]) -> list[str]:
        names = self._look_alikes(lines)
        places = list(accumulate((bool(line[:1].strip()) for line in lines), initial=self._place))
        self._place = places[-1]
        begins: dict[str, int | None] = {}  # Where each tool that has been looked for takes over next, if it does.
        out: list[str] = []
        start = 0
        end = self._end_of_tool(lines, names, 0)
        for index, name in enumerate(names):
            if index == end:
                out += self._let_go(lines[start:index])
                start, end = index, None
            if not name or (self._tool and name == self._tool.name):
                continue
            if name not in self._evidence:
                self._evidence[name] = _Evidence(self._context.catalog.load(name))
            if name not in begins:
                begins[name] = self._evidence[name].start_in(lines, index, places)
            if (begin := begins[name]) is None or index < begin:
                continue
            del begins[name]
            out += self._let_go(lines[start:index])
            self._take_over(self._evidence.pop(name).filter)
            start, end = index, self._end_of_tool(lines, names, index)
        if self._tool and (end is not None or self._ended):
            return out + self._let_go(lines[start:], at_the_end=self._ended)
        return out + self._current.feed(lines[start:])

    def _look_alikes(self, lines: list[str]) -> list[str]:
        """For each line, the first filter that detects it. Compiling all their patterns would take 15 ms."""
        names, text = [""] * len(lines), "\n".join(lines)
        for name, (detect, clues) in reversed(self._shapes.items()):
            if any(clue in text for clue in clues):
                for index in compress(count(), map(pattern(detect).match, lines)):
                    names[index] = name
        return names

    def _end_of_tool(self, lines: list[str], names: list[str], start: int) -> int | None:
        """The index after the current tool's last line, or None if that is yet to come."""
        if not self._tool:
            return None
        if self._tool.last_line:
            end = _after_summary(lines, start, self._tool.last_line)
            if end is not None or not self._ended:
                return end
        return _after_look_alikes(lines, [name == self._tool.name for name in names], start)

    def _take_over(self, chosen: Filter) -> None:
        self._context.detected.append(chosen.name)
        if self._context.lossless_only and not chosen.lossless:
            chosen.pipeline = []
        self._tool, self._inner = chosen, self._context.for_inner_tool()
        self._current = Run(chosen, self._inner)

    def _let_go(self, lines: list[str], at_the_end: bool = False) -> list[str]:
        """Filter the last lines of a stretch. A script's failure is a tool's only if nothing follows."""
        if not self._tool:
            return self._outside.feed(lines) + self._outside.drain()
        course = self._context.course
        self._inner.course.end(course.status if at_the_end or course.status == 0 else None)
        out = self._current.feed(lines) + self._current.finish()
        self._context.left_open |= at_the_end and self._inner.course.unfinished
        self._tool, self._current = None, self._outside
        return out


def _after_summary(lines: list[str], start: int, last_line: str) -> int | None:
    """A summary may have several lines, with blank ones between them."""
    is_last, end = pattern(last_line).match, None
    for index in range(start, len(lines)):
        if is_last(lines[index]):
            end = index + 1
        elif end is not None and lines[index].strip():
            break
    return end


def _after_look_alikes(lines: list[str], alike: list[bool], start: int) -> int:
    """Where no last line comes. A lone look-alike after other text is no evidence that the tool goes on."""
    end, run = start, 1  # How many look-alikes have come since the last line of other text.
    for index in range(start, len(lines)):
        if alike[index]:
            run += 1
        elif lines[index][:1].strip():
            run = 0
        if run > 1:
            end = index + 1
    return end
