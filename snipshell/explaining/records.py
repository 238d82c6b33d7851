"""Lines of a structured log, such as JSON or `key=value`. Their level says what they are, whatever their words."""

from __future__ import annotations

import re

ROUTINE, WARNING, ERROR = "routine", "warning", "error"

_LEVEL = re.compile(
    r"""[{,]\ ?"(?:level|severity|lvl|levelname|log\.level|@level|level_name)":\ ?"?(\w+)
    | (?<!\S)(?:level|lvl|severity)=["']?(\w+)""",
    re.X,
)
_LEVEL_AFTER_A_TIME = re.compile(  # The same loggers' forms for a console.
    r"(?: +logger\.go:\d+: )?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d\S*(?:\t(\w+)\t| ([A-Z]+) | \[([a-z]+) *\] )"
)
_WORDS = {
    **dict.fromkeys(("trace", "debug", "verbose", "info", "information", "notice", "http"), ROUTINE),
    **dict.fromkeys(("warn", "warning"), WARNING),
    **dict.fromkeys(("err", "error", "crit", "critical", "fatal", "panic", "dpanic", "alert", "severe"), ERROR),
}
_NUMBERS = {"10": ROUTINE, "20": ROUTINE, "30": ROUTINE, "40": WARNING, "50": ERROR, "60": ERROR}  # As in pino.
_TELLING_FIELD = re.compile(
    r"""(?<![\w.])"?(?:msg|message|event|err|error|exception|exc_info|stack|stacktrace|caller|source|file|at)
    (?:":\ ?|=) (?:"(?:[^"\\]|\\.)*+"? | \{"function[^}]*\} | [^\s,{]*)""",
    re.X,
)


def level_field(text: str) -> re.Match[str] | None:
    return _LEVEL.search(text) if "level" in text or "severity" in text or "lvl" in text else None


def level(text: str) -> str | None:
    """None for a line that is no record."""
    if not (field := _LEVEL_AFTER_A_TIME.match(text) or level_field(text)):
        return None
    value = field[field.lastindex or 0].lower()
    return _WORDS.get(value) or _NUMBERS.get(value)


def telling_spans(text: str, width: int) -> list[tuple[int, int]]:
    """The parts of a long record that give its level, message and place, in order and in about `width` characters."""
    fields = [field for field in (level_field(text), *list(_TELLING_FIELD.finditer(text))[:8]) if field]
    spans = [(0, width // 8)]
    left = width - width // 8
    for done, field in enumerate(sorted(fields, key=lambda field: len(field[0]))):
        size = min(len(field[0]), left // (len(fields) - done))
        left -= size
        if "Traceback (" in field[0]:  # Python names the place and the error last.
            spans += [(field.start(), field.start() + size // 4), (field.end() - size * 3 // 4, field.end())]
        else:
            spans.append((field.start(), field.start() + size))
    return sorted(spans)
