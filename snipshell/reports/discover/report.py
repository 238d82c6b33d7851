"""The figures behind `snip discover`: agents' recorded commands, replayed through the engine."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

from snipshell.agents import connected
from snipshell.agents.history import FORMATS, History
from snipshell.agents.transcripts import SHELL, Call
from snipshell.reports.discover.judging import Finding
from snipshell.reports.discover.survey import Survey
from snipshell.reports.discover.workers import judged
from snipshell.reports.figures import Discovery
from snipshell.reports.scope import Scope
from snipshell.reports.unfiltered import unfiltered_commands
from snipshell.screen.programs import base_name
from snipshell.store.ledger import open_ledger
from snipshell.store.setup import Setup

USUAL_DAYS = 30
WIDER_DAYS = (90, 365, None)

Progress = Callable[[History, Iterable[Call]], Iterable[Call]]  # Passes the calls on, and shows how far they have got.

_IN_LEDGER = """SELECT coalesce(name, original_cmd) FROM commands WHERE coalesce(door, '') != 'shell'
    AND timestamp BETWEEN datetime(?, 'unixepoch') AND datetime(?, 'unixepoch')"""


def discover_report(setup: Setup, asked: Scope, examples: int, progress: Progress) -> Discovery:
    """The report covers a wider scope if the one asked for is empty: all projects, and more days if it names none."""
    with ExitStack() as stack:
        ledger = None
        with suppress(OSError, sqlite3.Error):  # The history is worth reporting without it.
            ledger = stack.enter_context(closing(open_ledger(setup.ledger_path, create=False)))
        for days in [asked.days] if asked.days else [USUAL_DAYS, *WIDER_DAYS]:
            reading = _Reading(replace(asked, days=days), ledger, examples, progress)
            if reading.elsewhere and not reading.survey.whole.runs:
                reading = _Reading(Scope(days), ledger, examples, progress)
            if reading.survey.whole.runs:
                break
        scope, survey = reading.scope, reading.survey
        return {
            "days": scope.days,
            "project": scope.project,
            "runs_in_other_projects": reading.elsewhere,
            "summary": survey.summary(),
            "examples": {kind: best.instances() for kind, best in survey.examples.items()},
            "connected": [connection.name for connection in connected.installed()],
            "off": setup.off or None,
            "fitted": survey.fitted.row(),
            "agents": [{"agent": agent, **each.row()} for agent, each in survey.agents.items()],
            "outcomes": {outcome: each.row() for outcome, each in survey.outcomes.items()},
            "filtered": [{"filter": label, **row} for label, row in survey.ranked("filtered")],
            "no_filter": [{"command": label, **row} for label, row in survey.ranked("no_filter")],
            "refused": [{"reason": label, **row} for label, row in survey.ranked("refused")],
            "prompt_mode": survey.requests.rows(),
            "ledger_unfiltered": unfiltered_commands(ledger, scope, setup.catalog) if ledger else [],
            "searched": {agent: str(history.location()) for agent, history in FORMATS.items()},
            "skipped_records": reading.history.faults.records,
            "unreadable_files": reading.history.faults.files,
        }


class _Reading:
    """One pass over the histories."""

    def __init__(self, scope: Scope, ledger: sqlite3.Connection | None, examples: int, progress: Progress) -> None:
        self.scope, self._ledger = scope, ledger
        self.history, self.survey, self.elsewhere = History(scope.start), Survey(examples), 0
        for call, finding in judged(self._in_scope(progress(self.history, self._calls()))):
            if call.kind == SHELL and not finding:
                self.history.faults.records += 1
            elif finding and self._was_filtered(call, finding):
                finding = finding._replace(outcome="already_filtered", label="", saved=0, fitted=False)
            self.survey.add(call, finding)

    def _calls(self) -> Iterator[Call]:
        return (call for source in self.history.sources for call in self.history.every_call(source))

    def _in_scope(self, calls: Iterable[Call]) -> Iterator[Call]:
        for call in calls:
            if self.scope.covers(call.directory, call.agent):
                yield call
            elif call.kind == SHELL and not call.repeated:
                self.elsewhere += 1

    def _was_filtered(self, call: Call, finding: Finding) -> bool:
        """A small or lossless cut carries no pointer, but it left a row while the call was running."""
        if not (self._ledger and finding.filtered_programs):
            return False
        rows = self._ledger.execute(_IN_LEDGER, (int(call.started), call.ended))
        return any(base_name(str(name).partition(" ")[0]) in finding.filtered_programs for (name,) in rows)
