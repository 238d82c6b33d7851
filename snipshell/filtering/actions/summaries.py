"""Actions that count, select by state, or replace the whole output with a message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snipshell.filtering.actions.limits import Deferred
from snipshell.filtering.pipeline import MAX_HELD_CHARACTERS, Context, Stage
from snipshell.filtering.regex import group, pattern
from snipshell.filtering.templates import Template
from snipshell.filtering.text import split_lines

if TYPE_CHECKING:
    from snipshell.filtering import language

MAX_DISTINCT = 100_000


def fill(template: str, values: object) -> list[str]:
    return split_lines(Template(template).render(values).rstrip("\n"))


class Whole(Deferred):
    """Needs all the lines at once. Output too large to hold passes through instead."""

    def __init__(self, step: language.Step, context: Context) -> None:
        super().__init__()
        self.step, self.context = step, context
        self._lines: list[str] = []
        self._size = 0

    def transform(self, lines: list[str]) -> list[str]:
        raise NotImplementedError

    def feed(self, lines: list[str]) -> list[str]:
        self._lines += lines
        self._size += sum(map(len, lines)) + 16 * len(lines)
        if self._size <= MAX_HELD_CHARACTERS:
            self.swallow(lines)
            return []
        self.newest()
        lines, self._lines = self._lines, []
        return lines

    def finish(self) -> list[str]:
        return self.transform(self._lines) if self._size <= MAX_HELD_CHARACTERS else []


class _Counting(Deferred):
    """Counts keys. With `append` the lines pass through, and the counts follow them."""

    def __init__(self, step: language.Dedup | language.GroupBy | language.Aggregate, context: Context) -> None:
        super().__init__()
        self.step, self.context = step, context
        self.counts: dict[str, int] = {}

    def keys(self, line: str) -> list[str]:
        raise NotImplementedError

    def feed(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        for line in lines:
            for key in self.keys(line):
                self.counts[key] = self.counts.get(key, 0) + 1
            if len(self.counts) >= MAX_DISTINCT:
                out += self.finish()
                self.counts = {}
        if self.step.get("append"):
            return lines + out
        self.swallow(lines)
        return out

    def ranked(self, top: int) -> list[tuple[str, int]]:
        return sorted(self.counts.items(), key=lambda item: -item[1])[: top or None]


class Dedup(_Counting):
    step: language.Dedup

    def keys(self, line: str) -> list[str]:
        for noise in self.step["normalize"]:
            line = pattern(noise).sub("", line)
        return [line.strip()]

    def finish(self) -> list[str]:
        return [f"{line} (x{count})" if count > 1 else line for line, count in self.ranked(self.step["top"])]


class GroupBy(_Counting):
    step: language.GroupBy

    def keys(self, line: str) -> list[str]:
        match = pattern(self.step["pattern"]).search(line)
        return [group(match, "1")] if match and match.re.groups else []

    def finish(self) -> list[str]:
        self.context.variables["groups"] = self.counts
        template = Template(self.step["format"])
        return [template.render({"Key": key, "Count": count}) for key, count in self.ranked(self.step["top"])]


class Aggregate(_Counting):
    step: language.Aggregate

    def keys(self, line: str) -> list[str]:
        return [name for name, source in self.step["patterns"].items() if pattern(source).search(line)]

    def finish(self) -> list[str]:
        stats = {name: self.counts.get(name, 0) for name in sorted(self.step["patterns"])}
        self.context.variables["stats"] = stats
        if self.step["format"]:
            return fill(self.step["format"], stats)
        return [f"{name}: {count}" for name, count in stats.items()]


class StateMachine(Stage):
    def __init__(self, step: language.StateMachine, context: Context) -> None:
        self._states = step["states"]
        self._state = self._states["start" if "start" in self._states else min(self._states)]

    def feed(self, lines: list[str]) -> list[str]:
        out = []
        for line in lines:
            state = self._state
            if state["until"] and pattern(state["until"]).search(line):
                self._state = self._states.get(state["next"], state)
            elif not state["keep"] or pattern(state["keep"]).search(line):
                out.append(line)
        return out


class MatchOutput(Whole):
    step: language.MatchOutput

    def transform(self, lines: list[str]) -> list[str]:
        text, step = "\n".join(lines), self.step
        spared = step["unless"] and pattern(step["unless"]).search(text)
        if self.context.succeeded and pattern(step["pattern"]).search(text) and not spared:
            return split_lines(step["message"])
        return lines


class OnEmpty(Stage):
    def __init__(self, step: language.OnEmpty, context: Context) -> None:
        self._message = step["message"]
        self._context = context
        self._blanks: int | None = 0  # Blank lines held back; None once there has been text.

    def feed(self, lines: list[str]) -> list[str]:
        if self._blanks is None:
            return lines
        if not any(map(str.strip, lines)):
            self._blanks += len(lines)
            return []
        blanks, self._blanks = self._blanks, None
        return [""] * blanks + lines

    def finish(self) -> list[str]:
        return split_lines(self._message) if self._blanks is not None and self._context.succeeded else []


class FormatTemplate(Whole):
    step: language.FormatTemplate

    def transform(self, lines: list[str]) -> list[str]:
        return fill(self.step["template"], {"lines": "\n".join(lines), "count": len(lines), **self.context.variables})
