"""Actions that see several lines as one block."""

from __future__ import annotations

from itertools import pairwise
from re import Match
from typing import TYPE_CHECKING

from snipshell.filtering.hunks import Hunks
from snipshell.filtering.pipeline import Batch, Context, Pipeline, Stage
from snipshell.filtering.regex import expander, group, pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

# Paths in a compiler's messages are relative to the directory that these lines name, whichever filter reads them.
_CHANGE_OF_DIRECTORY = r"^\S*(?:make|ninja)(?:\[\d+\])?: (?:Entering|Leaving) directory "


class _Blocks(Stage):
    """Each block goes through a fresh stage; everything between blocks goes through `outside`."""

    def __init__(self, step: language.Section | language.Header | language.RemoveBlock, outside: Stage) -> None:
        self._start = pattern(step["start"]).search
        self._until, self._through, self._while = (
            pattern(source).search if source else None for source in (step["until"], step["through"], step["while"])
        )
        self._outside = self._current = outside
        self._complete = False
        self._hunks = Hunks() if step["hunks"] else None

    def opening(self, line: str) -> Match[str] | None:
        return self._start(line)

    def inside(self, opening: Match[str]) -> Stage:
        raise NotImplementedError

    def feed(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        start = 0
        for index, line in enumerate(lines):
            was_inside = self._current is not self._outside
            if self._hunks and self._hunks.holds(line) and was_inside:
                continue
            if was_inside and not self._ends_before(line):
                self._complete = bool(self._through and self._through(line))
            elif (opening := self.opening(line)) or was_inside:
                out += self._current.feed(lines[start:index])
                out += self._current.finish() if was_inside else self._outside.drain()
                self._current = self.inside(opening) if opening else self._outside
                start, self._complete = index, False
        return out + self._current.feed(lines[start:])

    def drain(self) -> list[str]:
        return self._current.drain()

    def finish(self) -> list[str]:
        rest = [] if self._current is self._outside else self._current.finish()
        return rest + self._outside.finish()

    def waiting(self) -> bool:
        return self._current.waiting() or self._outside.waiting()

    def newest(self) -> list[str]:
        return self._current.newest()

    def _ends_before(self, line: str) -> bool:
        return bool(self._complete or (self._until and self._until(line)) or (self._while and not self._while(line)))


class Section(_Blocks):
    def __init__(self, step: language.Section | language.Header, context: Context) -> None:
        super().__init__(step, Pipeline(step["otherwise"], context))
        self._step, self._context = step, context

    def inside(self, opening: Match[str]) -> Stage:
        return Pipeline(self._step["pipeline"], self._context)


class Header(Section):
    """The one block with which a tool begins. The same lines later on are someone else's."""

    _begun = False

    def opening(self, line: str) -> Match[str] | None:
        if self._begun:
            return None
        opening = self._start(line)
        self._begun = bool(opening or not self._step["start"])
        return None if not self._step["start"] and self._ends_before(line) else opening


class RemoveBlock(_Blocks):
    def __init__(self, step: language.RemoveBlock, context: Context) -> None:
        super().__init__(step, Pipeline([], context))
        self._step = step

    def inside(self, opening: Match[str]) -> Stage:
        return _Removed(opening, self._step["message"], self._step["min"])


class _Removed(Stage):
    """A block is held until it has `fewest` lines; one that ends sooner stays."""

    def __init__(self, opening: Match[str], message: str, fewest: int) -> None:
        self._opening, self._message, self._fewest = opening, message, fewest
        self._held: list[str] = []
        self._spared = False
        self._hunks = Hunks()
        self._counts = {"count": 0, "added": 0, "removed": 0}

    def feed(self, lines: list[str]) -> list[str]:
        if self._spared:
            return lines
        self._counts["count"] += len(lines)
        self._held = self._held + lines if self._counts["count"] < self._fewest else []
        changes = [line[:1] for line in lines if self._hunks.holds(line) or not line.startswith(("+++ ", "--- "))]
        self._counts["added"] += changes.count("+")
        self._counts["removed"] += changes.count("-")
        return []

    def drain(self) -> list[str]:
        held, self._held = self._held, []
        self._spared |= bool(held)
        return held

    def finish(self) -> list[str]:
        if self._held or self._spared:
            return self.drain()
        return [expander(self._message)(self._opening, **self._counts)] if self._message else []


class ReplaceText(Batch):
    def __init__(self, step: language.ReplaceText, context: Context) -> None:
        super().__init__()
        self._substitute = pattern("(?m)" + step["pattern"]).sub
        self._expand = expander(step["replacement"])

    def transform(self, lines: list[str]) -> list[str]:
        text = self._substitute(self._expand, "\n".join(lines) + "\n")
        return text.removesuffix("\n").split("\n") if text else []


class FoldPlaces(Batch):
    """A message that recurs is shown once, where it first stood, followed by its other places under that heading."""

    def __init__(self, step: language.FoldPlaces, context: Context) -> None:
        super().__init__()
        self._find = pattern("(?m)" + step["pattern"]).finditer
        self._message = expander(step["message"])
        sources = (_CHANGE_OF_DIRECTORY, step["heading"], context.course.heading)
        self._headings = [pattern(source).search for source in sources if source]

    def transform(self, lines: list[str]) -> list[str]:
        starts = {index for search in self._headings for index, line in enumerate(lines) if search(line)}
        edges = sorted({0, *starts, len(lines)})
        return [line for start, end in pairwise(edges) for line in self._fold(lines[start:end])]

    def _fold(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines) + "\n"
        layout: list[str | list[Match[str]]] = []
        repeats: dict[str, list[Match[str]]] = {}
        done = 0
        for match in self._find(text):
            if match.start() < done or not match[0]:
                continue
            layout.append(text[done : text.rfind("\n", 0, match.start()) + 1])
            done = text.index("\n", match.end() - 1) + 1
            key = "\0".join(group(match, name) for name in match.re.groupindex if name.startswith("text"))
            if key not in repeats:
                layout += text[text.rfind("\n", 0, match.start()) + 1 : done], repeats.setdefault(key, [])
            repeats[key].append(match)
        layout.append(text[done:])
        return "".join(part if isinstance(part, str) else self._others(part) for part in layout)[:-1].split("\n")

    def _others(self, matches: list[Match[str]]) -> str:
        if len(matches) == 1:
            return ""
        places = ", ".join(filter(None, dict.fromkeys(group(match, "place") for match in matches[1:])))
        return self._message(matches[0], count=len(matches) - 1, places=places) + "\n"
