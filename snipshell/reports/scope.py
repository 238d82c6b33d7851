"""Which days, project and agent a report covers."""

from __future__ import annotations

import os
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from snipshell.reports.wording import counted
from snipshell.store import paths
from snipshell.store.switch import is_within

LONGEST_DAYS = 10_000
UNKNOWN_AGENT = "unknown"  # For a row that names none.


@dataclass(frozen=True)
class Scope:
    days: int | None = None  # Today is the first.
    project: str | None = None
    agent: str | None = None

    @property
    def first_day(self) -> date:
        return date.today() - timedelta(min(self.days or LONGEST_DAYS, LONGEST_DAYS) - 1)

    @property
    def start(self) -> float:
        return datetime.combine(self.first_day, time()).timestamp()

    def covers(self, directory: str | None, agent: str | None) -> bool:
        if self.agent and self.agent != (agent or UNKNOWN_AGENT):
            return False
        return not self.project or bool(directory and is_within(directory, self.project))

    def describe(self) -> str:
        where = paths.abbreviate(self.project) if self.project else "all projects"
        where += f", agent {self.agent}" if self.agent else ""
        if not self.days:
            return where
        return f"{where}, {'today' if self.days == 1 else 'last ' + counted(self.days, 'day')}"


def midnight(day: date) -> str:
    """When a local day begins, as the ledger writes times."""
    return datetime.combine(day, time()).astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S")


def project_root(directory: str) -> str:
    directory = os.path.realpath(directory)
    return paths.find_upwards(directory, ".git") or paths.find_upwards(directory, ".snip") or directory
