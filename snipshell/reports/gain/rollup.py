"""Sums of the ledger's commands by local day, kept in the ledger so that a report need not read every row.

A day is summed again whenever its set of rows differs from the one that was summed. That covers rows which the
Go snip adds or prunes, and a change of time zone, with no trigger in a table that two programs write.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from snipshell.reports.scope import midnight
from snipshell.store.ledger import USUAL_LIMIT, WAS_CUT, tokens
from snipshell.store.naming import WITH_SUBCOMMANDS, line_name
from snipshell.store.secrets import mask

_FORMAT = 3
# The Go snip's rows have no name. A word or two is enough for one, and keeps the groups few.
_SPACE = "instr(original_cmd || ' ', ' ')"
_OPENING = f"""CASE WHEN substr(original_cmd, 1, {_SPACE} - 1) IN {WITH_SUBCOMMANDS}
    THEN substr(original_cmd, 1, {_SPACE} + instr(substr(original_cmd || '  ', {_SPACE} + 1), ' '))
    ELSE substr(original_cmd, 1, {_SPACE}) END"""
_IN_DAY = "FROM commands WHERE timestamp >= :start AND timestamp < :end"
# What a row shows that the harness would not have: notes behind a slice, or more of a long output than its preview.
_ADDED = "max(coalesce(added_tokens, 0), output_tokens - input_tokens)"
_ONLY_A_STATUS = "(told_status IS 1 AND explained IS NOT 1)"
_SUMS = f"""
    SELECT coalesce(name, {_OPENING}), coalesce(filter, ''), coalesce(project, ''), coalesce(agent, ''),
        coalesce(baseline, '') NOT IN ('exact', 'measured'), fitted IS 1,
        count(*), total({WAS_CUT}), total(input_tokens), total(output_tokens),
        total((max(input_tokens, :cap) - max(output_tokens, :cap)) * (baseline IS NULL)),
        total({_ADDED}), total(explained IS 1), total({_ADDED} * (explained IS 1)),
        total(told_status IS 1), total({_ADDED} * {_ONLY_A_STATUS})
    {_IN_DAY} GROUP BY 1, 2, 3, 4, 5, 6"""


class Group(NamedTuple):
    name: str
    filter: str
    project: str
    agent: str
    floor: bool
    fitted: bool
    commands: int
    cuts: int
    before: int
    after: int
    past_cap: int  # The part of the Go snip's saving that a harness would not have shown anyway.
    added: int
    explained: int
    explained_cost: int
    statuses: int
    statuses_cost: int


@cache
def group_name(opening: str) -> str:
    return mask(line_name(opening))


def daily_groups(ledger: sqlite3.Connection) -> dict[date, list[Group]]:
    stored: dict[str, str] = {}
    with suppress(sqlite3.OperationalError):  # There is no such table before the first report.
        stored = dict(ledger.execute("SELECT rows, groups FROM daily_sums"))
    days, current = {}, {}
    with ledger:
        ledger.execute("BEGIN")  # So that the rows summed are the rows counted.
        for day, bounds in _days(ledger):
            rows = repr((_FORMAT, bounds, ledger.execute(f"SELECT count(*), total(id) {_IN_DAY}", bounds).fetchone()))
            current[rows] = stored.get(rows) or json.dumps(_sum(ledger, bounds))
            days[day] = [Group(*group) for group in json.loads(current[rows])]
    if current != stored:
        _store(ledger, current, stored)
    return days


def _days(ledger: sqlite3.Connection) -> Iterator[tuple[date, dict[str, str]]]:
    first_from = """SELECT date(timestamp, 'localtime') FROM commands
        WHERE timestamp >= ? AND date(timestamp) BETWEEN '1971' AND '3000-' ORDER BY timestamp LIMIT 1"""
    day, start = date.min, "1971-"
    while found := ledger.execute(first_from, (start,)).fetchone():
        day = max(date.fromisoformat(found[0]), day + timedelta(1))
        end = midnight(day + timedelta(1))
        yield day, {"start": start, "end": end}
        start = end


def _sum(ledger: sqlite3.Connection, bounds: dict[str, str]) -> list[list[object]]:
    sums: dict[tuple[object, ...], list[int]] = {}
    for opening, *row in ledger.execute(_SUMS, {**bounds, "cap": tokens(USUAL_LIMIT)}):
        earlier = sums.setdefault((group_name(str(opening)), *row[:5]), [0] * len(row[5:]))
        for index, value in enumerate(row[5:]):
            earlier[index] += int(value)
    return [[*key, *values] for key, values in sums.items()]


def _store(ledger: sqlite3.Connection, current: dict[str, str], stored: dict[str, str]) -> None:
    """If the ledger is busy, the next report sums these days again."""
    ledger.execute("PRAGMA busy_timeout = 100")
    with suppress(sqlite3.OperationalError), ledger:
        ledger.execute("CREATE TABLE IF NOT EXISTS daily_sums (rows TEXT PRIMARY KEY, groups TEXT NOT NULL)")
        ledger.executemany("DELETE FROM daily_sums WHERE rows = ?", [(rows,) for rows in stored.keys() - current])
        ledger.executemany("INSERT OR REPLACE INTO daily_sums VALUES (?, ?)", current.items() - stored.items())
