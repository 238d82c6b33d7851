"""The figures behind `snip gain`."""

from __future__ import annotations

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from itertools import islice
from typing import cast

from snipshell.agents import connected
from snipshell.reports.figures import CommandTotals, Gain, PeriodTotals, Run, Totals
from snipshell.reports.gain.examples import Examples
from snipshell.reports.gain.rollup import daily_groups, group_name
from snipshell.reports.scope import UNKNOWN_AGENT, Scope, midnight
from snipshell.reports.unfiltered import unfiltered_commands
from snipshell.store import paths
from snipshell.store.databases import is_damage
from snipshell.store.ledger import WAS_CUT, damaged_copies, open_ledger, set_aside
from snipshell.store.secrets import mask
from snipshell.store.setup import Setup

ONLY_FITTED = "(only fitted)"  # In place of a filter's name.


def gain_report(setup: Setup, scope: Scope, top: int, history: int) -> Gain:
    """Raises OSError or sqlite3.Error if the ledger cannot be read."""
    try:
        return _report(setup, scope, top, history)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):  # Damage in the middle of the file shows only now.
            raise
    set_aside(setup.ledger_path)
    return _report(setup, scope, top, history)


def _report(setup: Setup, scope: Scope, top: int, history: int) -> Gain:
    path = setup.ledger_path
    with closing(open_ledger(path)) as ledger:
        sums, examples = _Sums(ledger, scope), Examples(setup, ledger, scope)
        commands = _ranked(sums.names)
        losses = [(name, totals) for name, totals in reversed(commands) if totals["net_saved"] < 0]
        return {
            "ledger": path,
            "days": scope.days,
            "project": scope.project,
            "agent": scope.agent,
            "off": setup.off or None,
            "connected": [connection.name for connection in connected.installed()],
            "notices": [f"{setup.off}."] * bool(setup.off) + _notices(path, ledger.unwritable),
            "summary": _totals(sums.whole),
            "daily": sums.periods(date.isoformat),
            "weekly": sums.periods(lambda day: (day - timedelta(day.weekday())).isoformat()),
            "monthly": sums.periods(lambda day: day.isoformat()[:7]),
            "top": [_command(name, totals, sums, examples) for name, totals in commands[:top]],
            "losses": [_command(name, totals, sums, examples) for name, totals in losses[:top]],
            "explained_example": examples.explained,
            "filters": [{"filter": name, **totals} for name, totals in _ranked(sums.filters)],
            "by_agent": [{"agent": name, **totals} for name, totals in _ranked(sums.agents)],
            "history": _history(ledger, scope, min(history, sums.whole["commands"])),
            "unfiltered": unfiltered_commands(ledger, scope, setup.catalog),
        }


class _Sums:
    """Each counter has the keys of `Totals`."""

    def __init__(self, ledger: sqlite3.Connection, scope: Scope) -> None:
        self.whole = Counter[str]()
        self.days: dict[date, Counter[str]] = defaultdict(Counter)
        self.names: dict[str, Counter[str]] = defaultdict(Counter)
        self.filters: dict[str, Counter[str]] = defaultdict(Counter)
        self.agents: dict[str, Counter[str]] = defaultdict(Counter)
        self.filters_by_name: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        self._add_commands(ledger, scope)
        self._add_readbacks(ledger, scope)

    def periods(self, label: Callable[[date], str]) -> list[PeriodTotals]:
        merged: dict[str, Counter[str]] = defaultdict(Counter)
        for day in sorted(self.days):
            merged[label(day)].update(self.days[day])
        return [{"period": period, **_totals(counts)} for period, counts in merged.items()]

    def _add(self, day: date, name: str, filter_name: str, agent: str, **counts: int) -> None:
        keyed = [table[key] for table, key in ((self.names, name), (self.filters, filter_name)) if key]
        if filter_name not in ("", ONLY_FITTED):
            keyed.append(self.filters_by_name[name][filter_name])
        for counter in (self.whole, self.days[day], self.agents[agent or UNKNOWN_AGENT], *keyed):
            counter.update(counts)

    def _add_commands(self, ledger: sqlite3.Connection, scope: Scope) -> None:
        first_day = scope.first_day
        for day, groups in daily_groups(ledger).items():
            for group in groups:
                if day < first_day or not scope.covers(group.project, group.agent):
                    continue
                saved = group.before - group.after
                self._add(
                    day, group.name, group.filter or ONLY_FITTED * group.fitted, group.agent,
                    commands=group.commands, cuts=group.cuts, fitted=group.commands * group.fitted,
                    tokens_before=group.before, tokens_after=group.after,
                    saved_measured=saved * (not group.floor), saved_floor=saved * group.floor,
                    saved_fitted=saved * group.fitted, saved_past_cap=group.past_cap, added=group.added,
                    explained=group.explained, explained_cost=group.explained_cost,
                    hidden_statuses=group.statuses, hidden_statuses_cost=group.statuses_cost,
                )  # fmt: skip

    def _add_readbacks(self, ledger: sqlite3.Connection, scope: Scope) -> None:
        """A charge goes to the day of the cut, so that each period's net belongs to its own commands."""
        query = f"""
            SELECT date(coalesce(cut.timestamp, back.timestamp), 'localtime') AS day,
                coalesce(cut.name, cut.original_cmd, ''), cut.filter, cut.project, coalesce(cut.agent, back.agent),
                cut.fitted IS 1, {WAS_CUT},
                total(back.tokens * (back.kind = 'recall')), total(back.tokens * (back.kind = 'rerun'))
            FROM readbacks AS back LEFT JOIN commands AS cut ON cut.id = back.command_id
            WHERE day >= ? AND (cut.id IS NOT NULL OR back.command_id IS NULL)
            GROUP BY coalesce(back.command_id, -back.id)"""
        rows = ledger.execute(query, (str(scope.first_day),))
        for day, line, filter_name, project, agent, fitted, cut, recalled, rerun in rows:
            if scope.covers(project, agent):
                self._add(
                    date.fromisoformat(day), group_name(line), filter_name or ONLY_FITTED * fitted, agent,
                    cuts_read_back=bool(cut), recalled=int(recalled), rerun_raw=int(rerun),
                )  # fmt: skip


def _totals(counts: Counter[str]) -> Totals:
    totals = cast(Totals, {key: int(counts[key]) for key in Totals.__annotations__})
    before = totals["tokens_before"]
    totals["net_saved"] = net = before - totals["tokens_after"] - totals["recalled"] - totals["rerun_raw"]
    totals["net_percent"] = round(100 * net / before, 1) if before else 0.0
    return totals


def _ranked(table: dict[str, Counter[str]]) -> list[tuple[str, Totals]]:
    rows = ((name, _totals(counts)) for name, counts in table.items())
    return sorted(rows, key=lambda row: (-row[1]["net_saved"], row[0]))


def _command(name: str, totals: Totals, sums: _Sums, examples: Examples) -> CommandTotals:
    lost = totals["net_saved"] < 0
    filters = [
        filter_name for filter_name, each in _ranked(sums.filters_by_name[name]) if (each["net_saved"] < 0) == lost
    ]
    filter_name = filters[-1 if lost else 0] if filters else None
    return {"command": name, **totals, "filter": filter_name, "example": examples.of(name, lost)}


def _history(ledger: sqlite3.Connection, scope: Scope, count: int) -> list[Run]:
    query = f"""
        SELECT datetime(timestamp, 'localtime') AS time, original_cmd AS command, snip_cmd AS ran, filter, project,
            door, coalesce(agent, '{UNKNOWN_AGENT}') AS agent, fitted, coalesce(baseline, 'floor') AS baseline,
            input_tokens AS tokens_before, output_tokens AS tokens_after, saved_tokens AS saved,
            exec_time_ms AS milliseconds
        FROM commands WHERE timestamp >= ? ORDER BY timestamp DESC, id DESC"""
    with closing(ledger.execute(query, (midnight(scope.first_day),))) as cursor:
        names = [column[0] for column in cursor.description]
        runs = (cast(Run, dict(zip(names, row, strict=True))) for row in cursor)
        latest = list(islice((run for run in runs if scope.covers(run["project"], run["agent"])), count))
    for run in latest:  # The Go snip stores credentials as they were typed.
        run["command"], run["ran"] = mask(str(run["command"])), mask(str(run["ran"]))
        run["fitted"] = bool(run["fitted"])
    return latest


def _notices(path: str, unwritable: str) -> list[str]:
    notices = [
        f"A damaged ledger was set aside as {paths.abbreviate(copy)}; its rows are not counted."
        for copy in damaged_copies(path)[-1:]
    ]
    if unwritable:
        notices.append(f"{paths.abbreviate(path)} cannot be written ({unwritable}); new rows are counted, and wait.")
    return notices + connected.repair_hints()
