"""Reads one of a harness's own settings, to fill the cache of limits. A file that cannot be read sets nothing."""

from __future__ import annotations

import re
import tomllib
from contextlib import suppress

from snipshell.agents import rules, wire
from snipshell.agents.editing import jsontext
from snipshell.store.cache import Sources

_FINAL_COMMA = re.compile(r",(?=(?:\s|//[^\n]*+)*+[}\]])")


def number(key: str, paths: list[str], sources: Sources) -> tuple[int, str] | None:
    """The whole number at a dotted key in the first file that has one, and where that is."""
    for path in filter(None, paths):
        with suppress(OSError, ValueError):
            if sources.file(path) and (found := number_in(key, rules.read_text(path), path)):
                return found
    return None


def number_in(key: str, text: str, origin: str) -> tuple[int, str] | None:
    """The text is JSON that may have comments and final commas, or TOML if `origin` is such a file."""
    *tables, last = key.split(".")
    if last not in text:
        return None
    try:
        parsed = tomllib.loads(text) if origin.endswith(".toml") else jsontext.parse(_FINAL_COMMA.sub("", text))
    except (ValueError, RecursionError):
        return None
    found = wire.table(parsed, *tables).get(last)
    return (found, f"{key} in {origin}") if type(found) is int else None


def variable(name: str, sources: Sources) -> tuple[int, str] | None:
    """The number above 0 in a variable, and the variable's name."""
    text = sources.variable(name)
    return (int(text), name) if text.isdecimal() and len(text) < 19 and int(text) else None
