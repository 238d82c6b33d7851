"""The figures behind `snip discover`: agents' recorded commands, replayed through the engine."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import lru_cache

from snipshell.agents import running
from snipshell.agents.history import FORMATS, History, Source
from snipshell.agents.transcripts import Call
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.recorded.replay import replay
from snipshell.filtering.model import CLEANUP
from snipshell.fitting.limit import Limit
from snipshell.reports.figures import Discovery, Example, Tally
from snipshell.reports.prompting import Requests
from snipshell.reports.scope import Scope
from snipshell.reports.unfiltered import unfiltered_commands
from snipshell.screen.programs import NO_FILTER, OWN_NAMES, base_name, stray_prefix
from snipshell.screen.verdicts import Verdict
from snipshell.store.ledger import open_ledger, tokens
from snipshell.store.naming import command_name, innermost
from snipshell.store.pointers import has_pointer
from snipshell.store.secrets import mask
from snipshell.store.setup import Setup

OUTCOMES = ("filtered", "no_filter", "only_fitted", "refused", "truncated_by_harness", "already_filtered")

_IN_LEDGER = """SELECT coalesce(name, original_cmd) FROM commands WHERE coalesce(door, '') != 'shell'
    AND timestamp BETWEEN datetime(?, 'unixepoch') AND datetime(?, 'unixepoch')"""


@dataclass(frozen=True)
class _Finding:
    outcome: str
    label: str  # The filter, the command or the reason.
    before: int
    saved: int = 0
    has_filter: bool = False
    prefixed: bool = False
    fitted: bool = False


@dataclass
class _Tally:
    runs: int = 0
    tokens: int = 0
    saved: int = 0
    example: str = ""  # The command with the longest output.
    _longest: int = -1

    def add(self, call: Call, finding: _Finding) -> None:
        self.runs += 1
        self.tokens += finding.before
        self.saved += finding.saved
        if finding.before > self._longest:
            self._longest, self.example = finding.before, call.command

    def row(self) -> Tally:
        return {"runs": self.runs, "tokens": self.tokens, "saved": self.saved}


class _Findings:
    def __init__(self) -> None:
        self.whole, self.fitted = _Tally(), _Tally()
        self.outcomes = {outcome: _Tally() for outcome in OUTCOMES}
        self.agents: dict[str, _Tally] = defaultdict(_Tally)
        self.requests = Requests()
        self._labels: dict[str, dict[str, _Tally]] = {outcome: defaultdict(_Tally) for outcome in OUTCOMES}

    def add(self, agent: str, call: Call, finding: _Finding) -> None:
        labelled = self._labels[finding.outcome][finding.label]
        for tally in (self.whole, self.agents[agent], self.outcomes[finding.outcome], labelled):
            tally.add(call, finding)
        if finding.fitted:
            self.fitted.add(call, finding)
        if finding.has_filter:
            self.requests.note(agent, call, finding.prefixed)

    def ranked(self, outcome: str) -> list[tuple[str, Example]]:
        ranked = sorted(self._labels[outcome].items(), key=lambda item: (-item[1].saved, -item[1].tokens, item[0]))
        return [(mask(label), {**tally.row(), "example": mask(tally.example)}) for label, tally in ranked]


def discover_report(setup: Setup, scope: Scope, track: Callable[[list[Source]], Iterable[Source]]) -> Discovery:
    """If the scope's project has no history but others have, the report covers those, and its `project` is None."""
    history = History(scope.start)
    with ExitStack() as stack:
        ledger = None
        with suppress(OSError, sqlite3.Error):  # The history is worth reporting without it.
            ledger = stack.enter_context(closing(open_ledger(setup.ledger_path, create=False)))
        judge = _Judge(setup, ledger)
        findings, elsewhere = _survey(history, scope, judge, track)
        if elsewhere and not findings.whole.runs:
            history, scope = History(scope.start), Scope(scope.days)
            findings, elsewhere = _survey(history, scope, judge, track)
        return {
            "days": scope.days,
            "project": scope.project,
            "runs_in_other_projects": elsewhere,
            "summary": findings.whole.row(),
            "fitted": findings.fitted.row(),
            "agents": [{"agent": agent, **tally.row()} for agent, tally in findings.agents.items()],
            "outcomes": {outcome: tally.row() for outcome, tally in findings.outcomes.items()},
            "filtered": [{"filter": label, **row} for label, row in findings.ranked("filtered")],
            "no_filter": [{"command": label, **row} for label, row in findings.ranked("no_filter")],
            "refused": [{"reason": label, **row} for label, row in findings.ranked("refused")],
            "prompt_mode": findings.requests.rows(),
            "ledger_unfiltered": unfiltered_commands(ledger, scope, setup.catalog) if ledger else [],
            "searched": {agent: str(history.location()) for agent, history in FORMATS.items()},
            "skipped_records": history.faults.records,
            "unreadable_files": history.faults.files,
        }


def _survey(
    history: History, scope: Scope, judge: _Judge, track: Callable[[list[Source]], Iterable[Source]]
) -> tuple[_Findings, int]:
    findings, elsewhere = _Findings(), 0
    for source in track(history.sources):
        for call in history.calls(source):
            if not scope.covers(call.directory, source.agent):
                elsewhere += 1
                continue
            with history.faults.counted():
                findings.add(source.agent, call, judge.finding(source.agent, call))
    return findings, elsewhere


class _Judge:
    def __init__(self, setup: Setup, ledger: sqlite3.Connection | None) -> None:
        self._ledger = ledger
        # Each call gets the filters of the project in which it ran.
        self._setup_in = lru_cache(64)(lambda directory: Setup(directory, setup))
        self._limits = lru_cache(64)(self._read_limits)

    def finding(self, agent: str, call: Call) -> _Finding:
        setup, (limit, harness) = self._setup_in(call.directory), self._limits(agent, call.directory)
        line, before = LinePlan(call.command, setup), _tokens(call.output, harness)
        verdicts = line.verdicts
        prefixed = any(_is_prefixed(stage.argv) for verdict in verdicts for stage in verdict.pipeline.stages)
        has_filter = any(not verdict.reason for verdict in verdicts)
        if prefixed or has_pointer(call.output) or (has_filter and self._in_ledger(call, verdicts)):
            return _Finding("already_filtered", "", before, has_filter=has_filter, prefixed=prefixed)
        result = replay(setup, call.command, call.output, call.exit_code, limit)
        saved = 0 if call.truncated else before - _tokens(result.output, harness)
        # Only an excerpt is on record where the harness cut, but the output was then past its limit.
        fitted = result.fitted or (call.truncated and bool(limit.size) and not line.scope.refusal)
        gap = next((verdict for verdict in verdicts if verdict.reason == NO_FILTER), None)
        if result.reason == NO_FILTER or (gap and result.filter == CLEANUP and not saved):
            named = (verdict for verdict in verdicts if verdict.choice.program == result.program and verdict.reason)
            gap = next(named, gap)
            outcome, label = "no_filter", command_name(gap.argv) if gap else result.program
        elif not result.filter:
            outcome, label = "only_fitted" if fitted else "refused", result.reason
        else:
            # A harness would cut the filtered output too, so replaying its excerpt proves no saving.
            outcome, label = "truncated_by_harness" if call.truncated else "filtered", result.filter
        return _Finding(outcome, label, before, saved, has_filter, prefixed, fitted)

    def _read_limits(self, agent: str, directory: str) -> tuple[Limit, Limit]:
        """What snip would fit to, and what the harness shows."""
        recorded = running.Agent(agent)
        return recorded.limit(self._setup_in(directory)), recorded.own_limit(directory)

    def _in_ledger(self, call: Call, verdicts: list[Verdict]) -> bool:
        """A small or lossless cut carries no pointer, but it left a row while the call was running."""
        if not self._ledger:
            return False
        programs = {innermost(verdict.argv)[0] for verdict in verdicts if not verdict.reason}
        rows = self._ledger.execute(_IN_LEDGER, (int(call.started), call.ended))
        return any(base_name(str(name).partition(" ")[0]) in programs for (name,) in rows)


def _is_prefixed(argv: list[str]) -> bool:
    return bool(stray_prefix(argv)) or (argv[1:2] == ["run"] and base_name(argv[0]) in OWN_NAMES)


def _tokens(output: str, harness: Limit) -> int:
    size = len(output.encode(errors="replace"))
    return tokens(min(size, harness.size or size))
