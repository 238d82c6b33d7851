"""Numbers and foreign text, as reports show them."""

from __future__ import annotations

import re

_UNUSUAL = re.compile(r"[^ -~]")


def short_number(number: float) -> str:
    """At most three digits once past 9,999: 9,120 or 14.2K or 3.05M."""
    if abs(number) < 10_000:
        return f"{round(number):,}"
    for unit in "KMBT":
        number /= 1000
        if abs(number) < 999.5:
            return f"{number:#.3g}".rstrip(".") + unit
    return f"{number:,.0f}T"


def percent(part: float, whole: float) -> str:
    """Rounding never turns some into none, nor most into all."""
    if not whole:
        return "-"
    share = 100 * part / whole
    if 0 < share < 1:
        return "<1%"
    return ">99%" if 99 < share < 100 else f"{round(share)}%"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def duration(seconds: float) -> str:
    if seconds < 90:
        return counted(round(seconds), "second") if seconds >= 1 else "under a second"
    return counted(round(seconds / 60), "minute")


def printable(text: str) -> str:
    """One line that cannot move the cursor, set a colour or reverse the direction of writing."""
    return visible(re.sub(r"[\t\r\n]+", " ", text))


def visible(line: str) -> str:
    """A line of a file as it is, with its tabs as spaces, and whatever a terminal would obey spelled out."""
    line = line.expandtabs().replace("\x1b", "\\x1b")  # The usual two, without the cost of a pattern.
    return line if line.isprintable() else _UNUSUAL.sub(lambda found: _spelled_out(found[0]), line)


def _spelled_out(char: str) -> str:
    if "\udc80" <= char <= "\udcff":  # A byte that is not UTF-8.
        return f"\\x{ord(char) - 0xDC00:02x}"
    return char if char.isprintable() else ascii(char)[1:-1]
