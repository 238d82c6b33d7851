"""Writes a line's account to the ledger. Always after the output, and never at its cost."""

from __future__ import annotations

import os

from snipshell.agents.running import Agent
from snipshell.doors.notes import append
from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.account import Account, Row, Tally
from snipshell.doors.road.baseline import measure_later
from snipshell.encoding import encode
from snipshell.filtering.model import CLEANUP
from snipshell.screen.quoting import join_words
from snipshell.store.secrets import mask
from snipshell.store.setup import Setup


class Meter:
    def __init__(self, setup: Setup, agent: Agent, door: str, started: float) -> None:
        self._setup, self._agent, self._door, self._started = setup, agent, door, started

    def record(self, account: Account, typed: str) -> None:
        """A row for each filtered command; or one for the line if it was fitted, as the limit is the line's."""
        rows, whole = account.rows, account.whole
        if account.fitted:
            whole.started, whole.detected = self._started, [row.filter_name for row in rows[-1:]]
            self._append_row(whole, rows, typed, account)
            return
        for row in rows:
            if row.plan and (row.verdict or row.filter_name != CLEANUP or row.shown.size() < row.read.size()):
                self._append_row(row, [row], row.verdict.typed if row.verdict else row.plan.typed, account)

    def _append_row(self, row: Row, parts: list[Row], typed: str, account: Account) -> None:
        """`parts` are the commands that the row stands for."""
        plan, run, typed = row.plan, os.urandom(6).hex(), mask(typed)
        setup = plan.setup if plan else self._setup
        harness = self._agent.own_limit(setup.directory) if self._agent.name else self._agent.limit(setup)
        verdicts = [part.verdict for part in parts if part.verdict]
        saved = account.saved_as if row.cut or not plan else row.verdict.saved_as if row.verdict else ""
        ran = mask(join_words(plan.argv)) if plan and plan.injected else typed
        append(
            setup, "command", run=run, typed=typed, ran=ran,
            read=row.read.shown_by(harness, account.status), shown=row.shown.shown_by(harness, account.status),
            cut=True, fitted=not plan, baseline="floor" if any(_ran_changed(part.plan) for part in parts) else "exact",
            explained=any(verdict.explained for verdict in verdicts) or account.explained_beyond(harness),
            told_status=any(verdict.tells_status for verdict in verdicts),
            added=sum(len(encode(verdict.text)) for verdict in verdicts),
            milliseconds=round(max(row.ended - row.started, 0) * 1000), project=setup.directory,
            filter=row.filter_name, door=self._door, tee_path=saved,
            session=os.getenv("SNIP_SESSION", ""), agent=self._agent.name,
        )  # fmt: skip
        if plan and plan.injected and plan.repeatable and plan.filter and plan.filter.read_only:
            measure_later(plan, run, lambda data: Tally(data=data).shown_by(harness, 0))


def _ran_changed(plan: Plan | None) -> bool:
    return bool(plan and (plan.injected or plan.environment(terminal=False)))
