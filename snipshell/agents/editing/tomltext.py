"""Sets and deletes one key in TOML text, however its table is spelled, and leaves every other byte alone.

A table can have a header, be made by dotted keys, or stand in braces, and TOML forbids mixing those. tomlkit's own
editing gets some of them wrong.
"""

from __future__ import annotations

import json
import re
import tomllib
from dataclasses import dataclass, field
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

Keys = tuple[str, ...]

_QUOTED = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_NAME = re.compile(rf"[\w-]+|{_QUOTED}")
_KEY = re.compile(rf"[ \t]*(?:{_NAME.pattern})(?:[ \t]*\.[ \t]*(?:{_NAME.pattern}))*[ \t]*")
_SCALAR = re.compile(
    rf'''"""(?:[^\\]|\\.)*?"{{3,5}}|\'\'\'.*?'{{3,5}}|{_QUOTED}|[^\s,\]}}#]+(?: \d[^\s,\]}}#]*)?''', re.DOTALL
)
_GAP = re.compile(r"(?:[\s,=]|#[^\n]*)*")
_REST_OF_LINE = re.compile(r"[^\n]*\n?")


@dataclass
class _Pair:
    keys: Keys  # From the top of the document.
    start: int
    value_start: int
    end: int


@dataclass
class _Section:
    """The pairs at the top of the document, under one header, or between two braces."""

    keys: Keys
    start: int
    body_start: int
    inline: bool = False
    pairs: list[_Pair] = field(default_factory=list)


def parse(text: str) -> dict[str, Any]:
    """Raises ValueError."""
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomlkit.parse(text).unwrap()  # It also knows TOML 1.1, as Codex does.
    except (TOMLKitError, RecursionError) as error:
        raise ValueError(f"it is not valid TOML: {error}") from None


def string(value: str) -> str:
    return json.dumps(value, ensure_ascii=False)


def source(text: str, keys: Keys) -> str:
    """A value as it is written; empty if there is none."""
    found = _find(_sections(text), keys)
    return text[found[1].value_start : found[1].end] if found else ""


def put(text: str, keys: Keys, value: str) -> str:
    """`value` is TOML, and the keys need no quotes."""
    sections, table = _sections(text), keys[:-1]
    if found := _find(sections, keys):
        return text[: found[1].value_start] + value + text[found[1].end :]
    newline = "\r\n" if "\r\n" in text else "\n"
    for section in reversed(sections):  # An inner table comes after the one that holds it.
        if section.keys != table[: len(section.keys)]:
            continue
        siblings = [pair for pair in section.pairs if pair.keys[: len(table)] == table]
        entry = f"{'.'.join(keys[len(section.keys) :])} = {value}"
        if section.inline:
            at = section.pairs[-1].end if section.pairs else section.body_start
            return text[:at] + ", " * bool(section.pairs) + entry + text[at:]
        if siblings or section.keys == table:
            at = _end(_REST_OF_LINE, text, siblings[-1].end if siblings else section.body_start)
            return text[:at] + (entry + newline if text[:at].endswith("\n") else newline + entry) + text[at:]
    gap = newline * (0 if not text else 1 if text.endswith("\n") else 2)
    return f"{text}{gap}[{'.'.join(table)}]{newline}{keys[-1]} = {value}{newline}"


def delete(text: str, keys: Keys) -> str:
    """Also deletes each table around the key that then holds nothing, not even a comment."""
    if not (found := _find(_sections(text), keys)):
        return text
    section, pair = found
    text = _without_pair(text, section, pair)
    for length in range(len(keys) - 1, 0, -1):
        text = _without_empty_table(text, keys[:length])
    return text


def _without_pair(text: str, section: _Section, pair: _Pair) -> str:
    if not section.inline:
        return _without_lines(text, pair.start, pair.end)
    if comma := re.search(r",[ \t]*\Z", text[: pair.start]):
        return text[: comma.start()] + text[pair.end :]
    return text[: pair.start] + re.sub(r"\A(?:\s|#[^\n]*)*,[ \t]*", "", text[pair.end :])


def _without_empty_table(text: str, keys: Keys) -> str:
    sections = _sections(text)
    if found := _find(sections, keys):
        is_empty = re.fullmatch(r"\{\s*\}", text[found[1].value_start : found[1].end])
        return _without_pair(text, *found) if is_empty else text
    for section in sections:
        if section.keys == keys and re.match(r"\s*(\[|\Z)", text[section.body_start :]):
            blank_line = re.search(r"(?<=\n)\r?\n\Z", text[: section.start])
            return _without_lines(text, blank_line.start() if blank_line else section.start, section.body_start)
    return text


def _without_lines(text: str, start: int, end: int) -> str:
    start, end = text.rfind("\n", 0, start) + 1, _end(_REST_OF_LINE, text, end)
    return text[:start] + text[end:] if text[:end].endswith("\n") else re.sub(r"\r?\n\Z", "", text[:start])


def _find(sections: list[_Section], keys: Keys) -> tuple[_Section, _Pair] | None:
    return next(((section, pair) for section in sections for pair in section.pairs if pair.keys == keys), None)


def _sections(text: str) -> list[_Section]:
    """Of a text that is known to be valid."""
    current = _Section((), 0, 0)
    sections, at = [current], 0
    while (at := _end(_GAP, text, at)) < len(text):
        if text[at] == "[":
            brackets = 2 if text.startswith("[[", at) else 1
            keys, end = _read_key(text, at + brackets)
            current = _Section(keys, at, end + brackets)
            sections.append(current)
            at = current.body_start
        else:
            at = _read_pair(text, at, current, sections)
    return sections


def _read_pair(text: str, start: int, section: _Section, sections: list[_Section]) -> int:
    keys, at = _read_key(text, start)
    value_start = _end(_GAP, text, at)
    end = _read_value(text, value_start, section.keys + keys, sections)
    section.pairs.append(_Pair(section.keys + keys, start, value_start, end))
    return end


def _read_value(text: str, start: int, keys: Keys, sections: list[_Section]) -> int:
    if text[start] not in "[{":
        return _end(_SCALAR, text, start)
    table, at = _Section(keys, start, start + 1, inline=True), start + 1
    if text[start] == "{":
        sections.append(table)
    while text[at := _end(_GAP, text, at)] not in "]}":
        at = _read_pair(text, at, table, sections) if text[start] == "{" else _read_value(text, at, keys, [])
    return at + 1


def _read_key(text: str, start: int) -> tuple[Keys, int]:
    end = _end(_KEY, text, start)
    names = _NAME.findall(text, start, end)
    return tuple(parse(f"key = {name}")["key"] if name[0] in "\"'" else name for name in names), end


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    if not (found := pattern.match(text, start)):
        raise ValueError(f"snip cannot read line {text.count(chr(10), 0, start) + 1}")
    return found.end()
