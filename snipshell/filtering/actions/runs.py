"""Actions that shorten runs of similar lines."""

from __future__ import annotations

from itertools import groupby
from re import Match
from typing import TYPE_CHECKING

from snipshell.filtering.pipeline import Context, Stage
from snipshell.filtering.regex import expander, group, pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

MAX_GROUP_LINES = 5000
MAX_JOINED_WIDTH = 400


class Collapse(Stage):
    """A run of matching lines becomes one line with a count. A group named `key` divides runs."""

    def __init__(self, step: language.Collapse, context: Context) -> None:
        self._search = pattern(step["pattern"]).search
        self._message = expander(step["message"]) if step["message"] else None
        self._keep_first = step["keep_first"]
        self._keep_last = step["keep_last"]
        self._shortest = step["min"] + self._keep_first + self._keep_last
        self._opening: list[str] = []
        self._closing: list[str] = []
        self._match: Match[str] | None = None
        self._count = 0

    def feed(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        for line in lines:
            match = self._search(line)
            if self._count and (not match or group(match, "key") != group(self._match, "key")):
                out += self.drain()
            if not match:
                out.append(line)
                continue
            self._match = self._match or match
            self._count += 1
            if self._count < self._shortest:
                self._opening.append(line)
            if self._keep_last:
                self._closing = [*self._closing, line][-self._keep_last :]
        return out

    def drain(self) -> list[str]:
        out = self._opening
        if self._count >= self._shortest:
            hidden = self._count - self._keep_first - self._keep_last
            message = [self._message(self._match, count=hidden)] if self._message else []
            out = out[: self._keep_first] + message + self._closing
        self._opening, self._closing, self._match, self._count = [], [], None, 0
        return out


class Tally(Stage):
    """Removes matching lines wherever they stand, and counts them in one last line."""

    def __init__(self, step: language.Tally, context: Context) -> None:
        self._search = pattern(step["pattern"]).search
        self._message = expander(step["message"])
        self._count = 0

    def feed(self, lines: list[str]) -> list[str]:
        kept = [line for line in lines if not self._search(line)]
        self._count += len(lines) - len(kept)
        return kept

    def finish(self) -> list[str]:
        return [self._message(None, count=self._count)] if self._count else []


class FoldRepeats(Stage):
    def __init__(self, step: language.FoldRepeats, context: Context) -> None:
        self._shortest = step["min"]
        self._line, self._count = "", 0

    def feed(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        for line, run in groupby(lines):
            if line != self._line:
                out += self.drain()
            self._line = line
            self._count += len(list(run))
        return out

    def drain(self) -> list[str]:
        line, count, self._count = self._line, self._count, 0
        folded = f"{line} (x{count})"
        worthwhile = count >= self._shortest and line.strip() and len(folded) < count * len(line)
        return [folded] if worthwhile else [line] * count


class GroupUnder(Stage):
    """Neighbouring lines that share the group `key` go under one heading, each as its `item`."""

    def __init__(self, step: language.GroupUnder, context: Context) -> None:
        self._search = pattern(step["pattern"]).search
        self._heading, self._item = expander(step["heading"]), expander(step["item"])
        self._joint = step["join"]
        self._shortest = step["min"]
        self._run: list[Match[str]] = []

    def feed(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        for line in lines:
            match = self._search(line)
            if self._run and (not match or match["key"] != self._run[0]["key"] or len(self._run) >= MAX_GROUP_LINES):
                out += self.drain()
            if match:
                self._run.append(match)
            else:
                out.append(line)
        return out

    def drain(self) -> list[str]:
        run, self._run = self._run, []
        if len(run) < max(self._shortest, 1):
            return [match.string for match in run]
        heading, items = self._heading(run[0], count=len(run)), [self._item(match) for match in run]
        if not self._joint:
            return [heading, *items]
        out = [heading + items[0]]
        for item in items[1:]:
            if len(out[-1]) + len(item) > MAX_JOINED_WIDTH:
                out.append(heading + item)
            else:
                out[-1] += self._joint + item
        return out
