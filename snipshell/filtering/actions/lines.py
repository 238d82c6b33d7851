"""Actions that keep, drop or change single lines."""

from __future__ import annotations

from itertools import filterfalse
from typing import TYPE_CHECKING

from snipshell.filtering.pipeline import Batch, Context, Stage
from snipshell.filtering.regex import NEVER, expander, pattern, substitute
from snipshell.filtering.text import render, strip_escapes

if TYPE_CHECKING:
    from snipshell.filtering import language


class KeepLines(Stage):
    def __init__(self, step: language.KeepLines, context: Context) -> None:
        self._search = pattern(step["pattern"]).search

    def feed(self, lines: list[str]) -> list[str]:
        return list(filter(self._search, lines))


class RemoveLines(Batch):
    """Holds lines only if it looks at their neighbours. A run of matching lines then counts as one."""

    def __init__(self, step: language.RemoveLines, context: Context) -> None:
        super().__init__()
        self._step = step
        self._search = pattern(step["pattern"]).search
        self._previous: str | None = None
        self._ended = False

    def feed(self, lines: list[str]) -> list[str]:
        if self._step["preceded_by"] or self._step["followed_by"] or self._step["or_last"]:
            return super().feed(lines)
        if self._step["unless"]:
            return [line for line in lines if not self._search(line) or self._is_spared(line)]
        return list(filterfalse(self._search, lines))

    def finish(self) -> list[str]:
        self._ended = True
        return self.drain()

    def transform(self, lines: list[str]) -> list[str]:
        goes = matches = [bool(self._search(line)) and not self._is_spared(line) for line in lines]
        if not any(matches):
            self._previous = lines[-1]
            return lines
        if self._step["preceded_by"]:
            before = bool(self._previous is not None and pattern(self._step["preceded_by"]).search(self._previous))
            goes = _chained(lines, matches, self._step["preceded_by"], before)
        if self._step["followed_by"] or self._step["or_last"]:
            last = self._ended and self._step["or_last"]
            backwards = _chained(lines[::-1], matches[::-1], self._step["followed_by"] or NEVER, last)
            goes = [one and other for one, other in zip(goes, reversed(backwards), strict=True)]
        self._previous = lines[-1]
        return [line for line, gone in zip(lines, goes, strict=True) if not gone]

    def _is_spared(self, line: str) -> bool:
        return bool(self._step["unless"] and pattern(self._step["unless"]).search(line))


def _chained(lines: list[str], matches: list[bool], neighbour: str, at_the_edge: bool) -> list[bool]:
    """For each line, whether it matches and comes after a neighbour, or after a line of which that is true."""
    is_neighbour, chained = pattern(neighbour).search, [matches[0] and at_the_edge]
    for previous, match in zip(lines, matches[1:], strict=False):
        chained.append(match and (chained[-1] or bool(is_neighbour(previous))))
    return chained


class StripAnsi(Stage):
    def __init__(self, step: language.StripAnsi, context: Context) -> None:
        pass

    def feed(self, lines: list[str]) -> list[str]:
        return list(map(strip_escapes, lines))


class Render(Stage):
    def __init__(self, step: language.Render, context: Context) -> None:
        self._context = context

    def feed(self, lines: list[str]) -> list[str]:
        return render("\n".join(lines) + "\n", self._context.redraw).removesuffix("\n").split("\n")


class Replace(Stage):
    def __init__(self, step: language.Replace, context: Context) -> None:
        self._pattern = pattern(step["pattern"])
        self._expand = expander(step["replacement"])

    def feed(self, lines: list[str]) -> list[str]:
        search = self._pattern.search
        return [substitute(self._pattern, self._expand, line) if search(line) else line for line in lines]


class RegexExtract(Stage):
    def __init__(self, step: language.RegexExtract, context: Context) -> None:
        self._search = pattern(step["pattern"]).search
        # Unlike in a replacement, `$1ms` is group 1 and then "ms".
        layout = pattern(r"\$(\d)").sub(lambda match: f"${{{match[1]}}}", step["format"])
        self._expand = expander(layout, only_braces=True) if layout else None

    def feed(self, lines: list[str]) -> list[str]:
        matches = filter(None, map(self._search, lines))
        if self._expand:
            return list(map(self._expand, matches))
        return [" ".join(match.groups("")) if match.re.groups else match[0] for match in matches]


class TruncateLines(Stage):
    def __init__(self, step: language.TruncateLines, context: Context) -> None:
        self._limit = step["max"]
        self._ellipsis = (step["ellipsis"] or "...")[: self._limit]

    def feed(self, lines: list[str]) -> list[str]:
        kept = self._limit - len(self._ellipsis)
        return [line if len(line) <= self._limit else line[:kept] + self._ellipsis for line in lines]


class CompactPath(Stage):
    def __init__(self, step: language.CompactPath, context: Context) -> None:
        self._substitute = pattern("^(?:src|lib|internal|pkg|vendor)/").sub

    def feed(self, lines: list[str]) -> list[str]:
        return [self._substitute("", line) for line in lines]
