"""Finds what this snip has stored for this home, for `snip uninstall --purge`.

The Go snip uses the same ledger and folders, and a user may keep files there. So files are picked by their names, and
rows by the columns that only we fill.
"""

from __future__ import annotations

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from snipshell.store import paths, spool, tee
from snipshell.store.backlog import sandbox_roots
from snipshell.store.databases import connect_read_only
from snipshell.store.ledger import BUSY_SECONDS, OUR_COLUMNS, damaged_copies
from snipshell.store.setup import Setup

_SAVED = re.compile(r"s[1-9]\d*\.(log|read)")
_SPOOLED = re.compile(r"[0-9a-f]+\.(rows|names)(\.\d+)?")
_CACHED = re.compile(r"[a-z]+-[0-9a-f]{8,12}(\.[0-9a-f]+\.tmp)?")
_GO_TABLES = {"commands", "unfiltered_commands"}
_OUR_TABLES = {"readbacks", "daily_sums"}
_SAME_RUN_SECONDS = 60


class Purge:
    def __init__(self, setup: Setup) -> None:
        self._setup, self.ledger = setup, os.path.realpath(setup.ledger_path)
        own_roots = {os.path.basename(root) for root in paths.fallback_roots()}
        self._roots = [root for root in sandbox_roots() if root.name in own_roots]
        self._tees = [Path(paths.data_directory(), "tee"), *(root / "tee" for root in self._roots)]
        self._spools = [Path(spool.preferred_directory()), *(root / "spool" for root in self._roots)]
        self._caches = [Path(paths.cache_directory()), *(root / "cache" for root in self._roots)]
        self.unreadable = damaged_copies(self.ledger)  # They stay, since nothing tells whose rows they hold.
        self.ledger_is_shared = False
        self.files = sorted({*self._in_our_folders(), *self._in_and_of_the_ledger()})

    def delete_our_rows(self) -> None:
        """From a ledger that is shared. Raises sqlite3.Error."""
        with closing(sqlite3.connect(self.ledger, timeout=BUSY_SECONDS)) as ledger:
            with ledger:
                for table in _tables(ledger) & _GO_TABLES:
                    ledger.execute(f"DELETE FROM {table} WHERE {_is_ours(ledger, table)}")
                for table in _OUR_TABLES:
                    ledger.execute(f"DROP TABLE IF EXISTS {table}")
            ledger.execute("VACUUM")  # Or the rows could still be read in the file.

    def remove_empty_folders(self) -> None:
        projects = [path.parent for path in self.files if path.parent.match(".snip/tee")]
        links = [folder for cache in self._caches for folder in (*cache.glob("bin/[0-9]*"), cache / "bin")]
        for folder in [*links, *self._tees, *self._spools, *self._caches, *self._roots, *projects]:
            with suppress(OSError):
                folder.rmdir()

    def _in_our_folders(self) -> Iterator[Path]:
        chosen = Path(tee.preferred_directory(self._setup))
        for folders, name in [([*self._tees, chosen], _SAVED), (self._spools, _SPOOLED), (self._caches, _CACHED)]:
            for folder in folders:
                yield from (path for path in folder.glob("*") if name.fullmatch(path.name) and path.is_file())
        for folder in self._caches:  # The links through which the reader starts under a name of its own.
            yield from filter(Path.is_symlink, folder.glob("bin/[0-9]*/*"))
        with suppress(OSError):
            if chosen.match(".snip/tee") and (chosen / ".gitignore").read_bytes() == b"*\n":
                yield chosen / ".gitignore"
        for root in sandbox_roots():  # One that all homes shared holds this ledger's rows under a name of their own.
            yield from root.glob(f"spool/{spool.file_name(self._setup.ledger_path, '*')}")

    def _in_and_of_the_ledger(self) -> list[Path]:
        if not os.path.exists(self.ledger):
            return []
        try:
            with closing(connect_read_only(self.ledger)) as ledger:
                self.ledger_is_shared, saved = _has_other_rows(ledger), list(_saved_outputs(ledger))
        except (OSError, sqlite3.Error):
            self.unreadable.append(self.ledger)
            return []
        parts = [Path(self.ledger + suffix) for suffix in ("", "-wal", "-shm", "-journal")]
        return [path for path in (saved if self.ledger_is_shared else saved + parts) if path.is_file()]


def _has_other_rows(ledger: sqlite3.Connection) -> bool:
    """Rows for commands with no filter decide nothing: some of ours fill none of our columns."""
    tables = _tables(ledger)
    if "commands" not in tables or tables - _GO_TABLES - _OUR_TABLES:
        return bool(tables)
    ours = _is_ours(ledger, "commands")
    return ours == "0" or bool(ledger.execute(f"SELECT 1 FROM commands WHERE NOT ({ours})").fetchone())


def _saved_outputs(ledger: sqlite3.Connection) -> Iterator[Path]:
    """Those in other projects and temporary folders too. A file from another time has only taken over the name."""
    if "tee_path" not in _columns(ledger, "commands"):
        return
    for name, seconds in ledger.execute("SELECT tee_path, strftime('%s', timestamp) FROM commands WHERE tee_path > ''"):
        with suppress(OSError, TypeError):
            if _SAVED.fullmatch(Path(name).name) and abs(os.stat(name).st_mtime - int(seconds)) < _SAME_RUN_SECONDS:
                yield from (Path(name), Path(name).with_suffix(".read"))


def _is_ours(ledger: sqlite3.Connection, table: str) -> str:
    """An SQL condition."""
    ours = {column.split()[0] for column in OUR_COLUMNS[table]}
    return " OR ".join(f"{column} IS NOT NULL" for column in _columns(ledger, table) if column in ours) or "0"


def _tables(ledger: sqlite3.Connection) -> set[str]:
    rows = ledger.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return {name for (name,) in rows}


def _columns(ledger: sqlite3.Connection, table: str) -> list[str]:
    return [row[1] for row in ledger.execute(f"PRAGMA table_info({table})")]
