"""Measures whether a result still says all that the output said.

Layout is free: escapes, white space, separators and rules, progress that was drawn over, a start that neighbouring
lines share said once, and identical lines counted. Every other word and sign must still be there, in order.
"""

from __future__ import annotations

import re
from itertools import groupby

from snipshell.filtering.text import last_frame, render, strip_escapes

# A rule or a search's separator, which is skipped; or a word, a minus that is no hyphen, or any sign but a separator.
_TOKEN = r"(?a)[=_*─━-]{4,}|(?m:^--$)|([^\s!-/:-@\[-^`{-~─━]+|(?<![\w])-|[^\s:,/-])"
_WORD = r"[A-Za-z]{3,}"


def loses(text: str, result: str) -> bool:
    if text == result:
        return False
    if _returns_in_data(text) > _returns_in_data(result):
        return True
    drawn = render(text)
    if "\r" in text or "\b" in text or "\x1b" in text:
        # Where whole words were drawn over, it may have been data and not progress.
        words = re.compile(_WORD).findall
        if not set(words(strip_escapes(text))) <= set(words(strip_escapes(result))):
            return True
    shown, at = _tokens(render(result)), 0
    previous: list[str] = []
    for tokens, run in groupby(filter(None, map(_tokens, drawn.split("\n")))):
        count = len(list(run))
        at = _after(tokens[_shared(tokens, previous) :], shown, at)
        if count > 1 and at >= 0:
            counted = shown[at : at + 3] == ["(", f"x{count}", ")"]
            at = at + 3 if counted else _after(tokens[-1:] * (count - 1), shown, at)
        if at < 0:
            return True
        previous = tokens
    return False


def _returns_in_data(text: str) -> int:
    """Counts the carriage returns that neither end a line nor redraw one."""
    lines = text.split("\n") if "\r" in text else []
    return sum(last_frame(line).rstrip("\r").count("\r") for line in lines)


def _tokens(text: str) -> list[str]:
    return list(filter(None, re.findall(_TOKEN, text)))


def _shared(tokens: list[str], previous: list[str]) -> int:
    """How much of a line's start the line above has said. A line always has something of its own."""
    count, most = 0, min(len(tokens) - 1, len(previous))
    while count < most and tokens[count] == previous[count]:
        count += 1
    return count


def _after(tokens: list[str], shown: list[str], at: int) -> int:
    """The index after the tokens, found in order from `at` on; -1 if one is missing."""
    try:
        for token in tokens:
            at = shown.index(token, at) + 1
    except ValueError:
        return -1
    return at
