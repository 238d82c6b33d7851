"""A report's table as CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping

from snipshell.reports.wording import printable


def as_csv(columns: list[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([columns, *([_inert(row[column]) for column in columns] for row in rows)])
    return text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet evaluates text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
