"""Translates RE2 syntax, which filters are written in, into Python's."""

from __future__ import annotations

import re
import sys
import unicodedata
import warnings
from functools import cache
from itertools import groupby

Ranges = list[tuple[int, int]]

_POSIX = {
    "alnum": "09AZaz", "alpha": "AZaz", "ascii": "\0\x7f", "blank": "\t\t  ", "cntrl": "\0\x1f\x7f\x7f",
    "digit": "09", "graph": "!~", "lower": "az", "print": " ~", "punct": "!/:@[`{~", "space": "\t\r  ",
    "upper": "AZ", "word": "09AZ__az", "xdigit": "09AFaf",
}  # fmt: skip
_PERL = {r"\s": r"\t\n\f\r ", r"\S": r"\S\v"}  # Only Python counts the vertical tab as a space.
_ASCII_CLASSES = (r"\d", r"\D", r"\w", r"\W")
_SAME_IN_PYTHON = ("|", r"\A", r"\b", r"\B", *_ASCII_CLASSES)
_SCRIPT_NAMES = {"Han": "CJK"}
_ESCAPE = r"\\(?:[pP]\{\^?\w+\}|[pP]\w|x\{[0-9a-fA-F]+\}|.)"
_TOKEN = re.compile(
    rf"\\Q.*?(?:\\E|\Z)|{_ESCAPE}|\[\^?\]?(?:\[:\^?\w+:\]|{_ESCAPE}|[^\]])*\]|\(\?[imsU]*(?:-[imsU]+)?[:)]"
    r"|\(\?P?<\w+>|\(\?<?[=!]|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^][\\(){*+?^$.|]+(?![*+?{])|.",
    re.S,
)
_CLASS_ITEM = re.compile(rf"\[:\^?\w+:\]|{_ESCAPE}|.", re.S)


def compile_re2(source: str) -> re.Pattern[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(translate(source), re.ASCII)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"bad pattern {source!r}: {getattr(error, 'msg', error)}") from None


def tokens(source: str) -> list[str]:
    """A run of plain characters is one token, less the last character if that is repeated."""
    return _TOKEN.findall(source)


def is_repeat(token: str) -> bool:
    return token[0] in "*+?" or (token[0] == "{" and len(token) > 1)


def translate(source: str) -> str:
    """The same pattern in Python's syntax, for `re.ASCII`. Look-around, which RE2 lacks, is let through."""
    flags: list[set[str]] = [set()]  # One entry for each open group.
    out = []
    for token in tokens(source):
        if token.startswith("(?") and token[-1] in ":)":
            added, _, removed = token[2:-1].partition("-")
            changed = (flags[-1] | set(added)) - set(removed)
            if token[-1] == ":":
                flags.append(changed)
                out.append("(?:")
            else:
                flags[-1] = changed
        elif token[0] == "(":
            flags.append(flags[-1])
            out.append(token.replace("(?<", "(?P<") if token[-1] == ">" else token)
        elif token == ")":
            if len(flags) > 1:
                flags.pop()
            out.append(token)
        else:
            out.append(_atom(token, flags[-1]))
    return "".join(out)


def _atom(token: str, flags: set[str]) -> str:
    if is_repeat(token):
        if "U" not in flags:
            return token
        return token[:-1] if len(token) > 1 and token[-1] == "?" else token + "?"
    if token in _SAME_IN_PYTHON:
        return token
    if token in ("^", "$") and "m" in flags:
        return f"(?m:{token})"
    if token in ("$", r"\z"):
        return r"\Z"
    if token in ("^", ".", "{"):
        return {"^": "^", ".": "(?s:.)" if "s" in flags else ".", "{": r"\{"}[token]
    if token.startswith(r"\Q"):
        text = re.escape(token[2:].removesuffix(r"\E"))
    elif token[0] == "[" and len(token) > 1:
        opening = "[^" if token[1] == "^" else "["
        items = _CLASS_ITEM.findall(token[len(opening) : -1])
        text = opening + "".join(map(_class_item, items, ["", *items])) + "]"
    elif token[0] == "\\":
        named = _named_class(token)
        text = f"[{named}]" if named else _character(token)
    else:
        text = token
    if "i" not in flags or not text:
        return text
    return f"(?i:{text})" if text.isascii() and r"\U" not in text else f"(?iu:{text})"


def _class_item(item: str, before: str) -> str:
    if item == "-" and (before in _ASCII_CLASSES or before in _PERL):
        return r"\-"  # No range starts at a class.
    return _named_class(item) or ("\\" + item if item in "[]&|~^" else _character(item))


def _character(escape: str) -> str:
    return f"\\U{int(escape[3:-1], 16):08x}" if escape.startswith(r"\x{") else escape


def _named_class(item: str) -> str:
    r"""The inside of a bracket expression for `\s`, `[:alpha:]` or `\p{L}`; empty for anything else."""
    name = item[2:].strip("{}:]^")
    if item.startswith("[:"):
        if name not in _POSIX:
            raise re.error(f"unknown class {item}")
        ranges, negated = _pairs(_POSIX[name]), "^" in item
    elif item[:2] in (r"\p", r"\P"):
        ranges, negated = _unicode_class(name), (item[1] == "P") != ("^" in item)
    else:
        return _PERL.get(item, "")
    if negated:
        edges = [-1, *(edge for pair in ranges for edge in pair), sys.maxunicode + 1]
        ranges = [(low + 1, high - 1) for low, high in zip(edges[::2], edges[1::2], strict=True) if high - low > 1]
    return "".join(f"\\U{low:08x}-\\U{high:08x}" for low, high in ranges)


def _pairs(bounds: str) -> Ranges:
    return [(ord(low), ord(high)) for low, high in zip(bounds[::2], bounds[1::2], strict=True)]


@cache
def _unicode_class(name: str) -> Ranges:
    """A general category, or a script. Python has no script table, so scripts go by character names."""
    script = _SCRIPT_NAMES.get(name, name).upper() + " "

    def belongs(code: int) -> bool:
        if len(name) <= 2:
            return unicodedata.category(chr(code)).startswith(name)
        return name == "Any" or unicodedata.name(chr(code), "").startswith(script)

    runs = (list(codes) for inside, codes in groupby(range(sys.maxunicode + 1), belongs) if inside)
    ranges = [(run[0], run[-1]) for run in runs]
    if not ranges:
        raise re.error(f"unknown Unicode class {name}")
    return ranges
