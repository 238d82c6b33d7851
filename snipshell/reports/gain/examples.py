"""Chooses the saved outputs that `snip gain` offers for review."""

from __future__ import annotations

import shlex
import sqlite3
from collections import defaultdict

from snipshell.reports.gain.rollup import group_name
from snipshell.reports.recall import Origin, origins, saved_outputs
from snipshell.reports.scope import Scope, midnight
from snipshell.store.setup import Setup


class Examples:
    def __init__(self, setup: Setup, ledger: sqlite3.Connection, scope: Scope) -> None:
        self.explained: str | None = None  # The latest failure that was.
        self._by_name: dict[str, list[tuple[Origin, str]]] = defaultdict(list)
        ids, start = {saved.path: shlex.quote(saved.id) for saved in saved_outputs(setup)}, midnight(scope.first_day)
        for row in origins(ledger):
            if row.path in ids and row.timestamp >= start and scope.covers(row.project, row.agent):
                self._by_name[group_name(row.name)].append((row, ids[row.path]))
                self.explained = ids[row.path] if row.explained else self.explained

    def of(self, name: str, lost: bool) -> str | None:
        """A command's largest loss or saving whose output is still on disk."""
        sizes = [
            (row.charged + max(-row.saved, 0) if lost else row.saved - row.charged, saved)
            for row, saved in self._by_name[name]
        ]
        size, saved = max(sizes, default=(0, ""))
        return saved if size > 0 else None
