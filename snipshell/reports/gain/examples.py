"""Chooses the saved outputs that `snip gain` offers for review."""

from __future__ import annotations

import shlex
import sqlite3
from collections import defaultdict

from snipshell.reports.gain.rollup import group_name
from snipshell.reports.recall import origins, saved_outputs
from snipshell.reports.scope import Scope, midnight
from snipshell.store.setup import Setup


class Examples:
    def __init__(self, setup: Setup, ledger: sqlite3.Connection, scope: Scope) -> None:
        self.explained: str | None = None  # The latest failure that was.
        self._by_name: dict[str, list[tuple[int, str]]] = defaultdict(list)
        ids, start = {saved.path: shlex.quote(saved.id) for saved in saved_outputs(setup)}, midnight(scope.first_day)
        for row in origins(ledger):
            if row.path in ids and row.timestamp >= start and scope.covers(row.project, row.agent):
                self._by_name[group_name(row.name)].append((row.net, ids[row.path]))
                self.explained = ids[row.path] if row.explained else self.explained

    def of(self, name: str, lost: bool) -> str | None:
        """A command's largest loss or saving whose output is still on disk."""
        alike = [(abs(net), saved) for net, saved in self._by_name[name] if (net < 0) == lost]
        return max(alike)[1] if alike else None
