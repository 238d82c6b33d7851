"""Checks that every filter gets for nothing: its samples are cut off and added to, to see whether it then misleads."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from snipshell.filtering.language import Definition, InlineTest
from snipshell.filtering.model import Filter
from snipshell.filtering.pipeline import Context
from snipshell.filtering.regex import pattern
from snipshell.filtering.schema import Checker
from snipshell.filtering.sieve import Sieve
from snipshell.filtering.text import render, split_lines, strip_escapes

TIMED_OUT = 124
MOST_CUTS = 60
MOST_LOOK_ALIKES = 6
POINTER = "§\n"  # So short that it stands in the way of no cut.
OWN_LINES = [
    "copying .env.production to .env",
    "Downloading weights-v3.bin (1.4 GB)",
    "✓ GET /admin 200 without a token",
    "PASS licence gate: 2 waivers used",
    "the nightly job has reached its end",
]

_SCRIPT = {"name": "script", "fragment": "true", "pipeline": [{"action": "render"}, {"action": "by_shape"}]}
# How tools say that an item has begun, and that it has ended.
_BEGINS = re.compile(
    r"^\W*(?:RUN|CONT|START|Start(?:ing)?|Running|Executing|Testing|Waiting|Pulling|Downloading|Fetching|Uploading)\b"
    r"|\b(?:[Ss]tarted\.?|Creating|Destroying|Modifying|Starting|Stopping|Waiting|Pulling)(?:\.\.\.)?\s*$"
)
_ENDS = re.compile(
    r"(?i)\b(?:pass(?:ed)?|fail(?:ed)?|skip(?:ped)?|ok|done|complete|finished|tests run|downloaded|uploaded|pulled"
    r"|created|started|stopped|healthy|installing)\b"
)
_NAME = re.compile(r"\w[\w./@+-]{2,}\w")


class _Archive:
    always = False
    failed = ""

    def mark_partial(self, how: str) -> None:
        pass

    def pointer(self, succeeded: bool) -> str:
        return POINTER

    def secure(self) -> bool:
        return True


class Strain:
    """One sample of one filter."""

    def __init__(self, spec: Definition, test: InlineTest, new_context: Callable[[], Context]) -> None:
        self._spec, self._status, self._new_context = spec, test["exit_code"], new_context
        context = new_context()
        text = strip_escapes(test["input"]) if spec["verbatim"] else render(test["input"], context.redraw)
        self._lines = split_lines(text, spec["verbatim"])
        self._partial = context.partial

    def faults(self) -> list[str]:
        """The first fault of each kind."""
        checks = (self._hidden_items(), self._unmarked_losses(), self._own_lines_taken())
        return [fault for check in checks if (fault := next(check, ""))]

    def _hidden_items(self) -> Iterator[str]:
        items = list(_items(self._lines))
        stride = len(self._lines) // MOST_CUTS + 1
        cuts = {*range(1, len(self._lines), stride), *(end for _, _, end in items[:MOST_CUTS])}
        for cut in sorted(cuts):
            shown = self._shown(self._lines[:cut], TIMED_OUT)
            still_open = [name for name, start, end in items if start < cut <= end]
            newest = next((_NAME.findall(line) for line in reversed(self._lines[:cut]) if line.strip()), [])
            if hidden := [name for name in still_open if name not in shown]:
                yield f"cut off after line {cut}, it does not name {hidden[0]!r}, which was still open; see `pair`"
            elif POINTER in shown and newest and newest[0] not in shown:
                yield f"cut off after line {cut}, it does not show that line"

    def _unmarked_losses(self) -> Iterator[str]:
        shown = self._shown(self._lines, self._status)
        if POINTER not in shown:
            words = re.findall(r"[^\W_]+", "\n".join(self._lines))
            yield from (f"{word!r} is lost with no pointer" for word in words if word not in shown)

    def _own_lines_taken(self) -> Iterator[str]:
        """A script that ran the tool goes on, with plain lines and with one that looks like the tool's noise."""
        last_line = self._spec["last_line"]
        finished = not last_line or any(map(pattern(last_line).match, self._lines))
        if not self._spec["detect"] or not finished or self._partial:
            return
        alone = self._shown(self._lines, self._status)
        noise = [line for line in dict.fromkeys(self._lines) if line.strip() and line not in alone]
        script = Checker().filter(_SCRIPT)
        for look_alike in noise[:: len(noise) // MOST_LOOK_ALIKES + 1] or OWN_LINES[:1]:
            own = ["the script goes on", look_alike, *OWN_LINES]
            shown = split_lines(self._shown(self._lines + own, 0, script).removesuffix(POINTER), keep_returns=True)
            if shown[-len(own) :] != own:
                yield f"by_shape does not keep a script's lines after the tool's end, with {own[1]!r}; see `last_line`"

    def _shown(self, lines: list[str], status: int, spec: Definition | None = None) -> str:
        context = self._new_context()
        sieve = Sieve(Filter(spec or self._spec), context, _Archive())
        context.course.end(status)
        shown = sieve.batch("".join(f"{line}\n" for line in lines), final=True)
        return shown + sieve.notice() + sieve.pointer()


def _items(lines: list[str]) -> Iterator[tuple[str, int, int]]:
    """The name, first line and last line of each item whose start and end the sample has."""
    names = [_NAME.findall(line) for line in lines]
    for start, line in enumerate(lines):
        own = [name for name in names[start] if not _BEGINS.search(name) and not _ENDS.fullmatch(name)]
        if own and _BEGINS.search(line):
            name = max(own, key=len)
            later = (index for index in range(start + 1, len(lines)) if name in names[index])
            if end := next((index for index in later if _ENDS.search(lines[index]) and lines[index] != line), 0):
                yield name, start, end
