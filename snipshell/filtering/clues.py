"""Finds plain text that every match of a pattern holds, so that output without it needs no compiled pattern."""

from __future__ import annotations

import re
from collections.abc import Iterator

from snipshell.filtering.re2 import is_repeat, tokens

_UNKNOWN = [""]  # Every text holds it.
_NOT_FOLLOWED = re.compile(r"\(\?[imsU-]+[:)]|\\[x\d]")  # Flags, and characters by their code.
_PLAIN = re.compile(r"\\(\W)|([^\\\[.^$]+)")


def clues(source: str) -> list[str]:
    """Texts of which each match has at least one. The empty text stands for a match of which nothing is known."""
    return _UNKNOWN if _NOT_FOLLOWED.search(source) else sorted(set(_of_group(iter(tokens(source)))))


def _of_group(rest: Iterator[str]) -> list[str]:
    branches: list[list[str | list[str]]] = [[]]  # Each part is plain text, or the clues of something else.
    for token in rest:
        if token == ")":
            break
        if token == "|":
            branches.append([])
        elif token[0] == "(":
            inner = _of_group(rest)
            branches[-1].append(_UNKNOWN if token.endswith("!") else inner)
        elif is_repeat(token):
            branches[-1][-1:] = [_UNKNOWN]
        else:
            plain = _PLAIN.fullmatch(token)
            branches[-1].append(plain[1] or plain[2] if plain else _UNKNOWN)
    return [clue for parts in branches for clue in _most_telling(parts)]


def _most_telling(parts: list[str | list[str]]) -> list[str]:
    choices, text = [_UNKNOWN], ""
    for part in parts:
        text = text + part if isinstance(part, str) else ""
        choices.append([text] if isinstance(part, str) else part)
    return max(choices, key=lambda texts: min(map(len, texts)))
