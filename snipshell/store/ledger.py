"""The SQLite ledger. `commands` and `unfiltered_commands` are the Go snip's tables; our columns are optional."""

from __future__ import annotations

import glob
import os
import sqlite3
import time
from contextlib import closing, suppress

from snipshell.store.backlog import Backlog
from snipshell.store.databases import connect_read_only, is_damage, lenient_text
from snipshell.store.naming import line_name
from snipshell.store.records import Record

BUSY_SECONDS = 5
RERUN_WINDOW_MINUTES = 30
USUAL_LIMIT = 30_000  # What a harness shows of one output, for a row that was not measured against its own.
WAS_CUT = "(saved_tokens > 0 OR fitted IS 1)"  # A fitted output may be longer than what the harness would have left.
KEPT_DAYS = {"commands": 90, "readbacks": 90, "unfiltered_commands": 14}

_ASIDE = ".corrupt-"
_ROW = "id INTEGER PRIMARY KEY AUTOINCREMENT, timestamp DATETIME DEFAULT (datetime('now'))"
_TABLES = {
    "commands": f"""{_ROW}, original_cmd TEXT NOT NULL, snip_cmd TEXT NOT NULL, input_tokens INTEGER NOT NULL,
        output_tokens INTEGER NOT NULL, saved_tokens INTEGER NOT NULL, savings_pct REAL NOT NULL,
        exec_time_ms INTEGER NOT NULL""",
    "unfiltered_commands": f"{_ROW}, command TEXT NOT NULL, full_cmd TEXT NOT NULL",
    "readbacks": f"{_ROW}, kind TEXT NOT NULL, tokens INTEGER NOT NULL, command_id INTEGER, filter TEXT, project TEXT",
}
OUR_COLUMNS = {
    "commands": (
        "project TEXT", "filter TEXT", "door TEXT", "baseline TEXT", "tee_path TEXT", "session TEXT", "name TEXT",
        "agent TEXT", "fitted INTEGER", "explained INTEGER", "told_status INTEGER", "added_tokens INTEGER",
    ),
    "unfiltered_commands": ("output_bytes INTEGER", "agent TEXT", "door TEXT"),
    "readbacks": ("agent TEXT",),
}  # fmt: skip


Value = str | float | None


class Ledger(sqlite3.Connection):
    unwritable = ""  # Why this is a copy in memory, if it is one.


def tokens(size: int) -> int:
    return -(-size // 4)


def open_ledger(path: str, create: bool = True) -> Ledger:
    """The ledger with every spooled row in it. A corrupt file is renamed and a new one begun.

    One that cannot be written now (locked, read-only, on a full disk) is copied into memory, and the spooled rows
    also stay where they are. Raises OSError or sqlite3.Error if it cannot even be read.
    """
    with Backlog(path) as backlog:
        if not create and not os.path.exists(path):
            return _copy(path, backlog, "")
        try:
            return _open_or_restart(path, backlog)
        except (OSError, sqlite3.OperationalError) as error:
            return _copy(path, backlog, getattr(error, "strerror", None) or str(error))


def fold(path: str) -> None:
    """Move the spooled rows into the ledger, if it can be written now."""
    with suppress(OSError, sqlite3.Error), Backlog(path) as backlog:
        _open_or_restart(path, backlog).close()


def set_aside(path: str) -> None:
    """Rename a damaged ledger, so that its rows can still be rescued."""
    path = os.path.realpath(path)
    aside = f"{path}{_ASIDE}{time.time_ns()}"
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            os.rename(path + suffix, aside + suffix)


def damaged_copies(path: str) -> list[str]:
    """What `set_aside` has left, oldest first."""
    return sorted(glob.glob(f"{glob.escape(os.path.realpath(path))}{_ASIDE}{'[0-9]' * 19}"))


def _open_or_restart(path: str, backlog: Backlog) -> Ledger:
    try:
        return _open(path, backlog)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
    set_aside(path)
    return _open(path, backlog)


def _open(path: str, backlog: Backlog) -> Ledger:
    path = os.path.realpath(path)
    if not os.path.exists(path):
        os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    if not os.access(path, os.W_OK):  # SQLite would leave read-only -wal and -shm files beside it.
        raise PermissionError("it is read-only")
    ledger = sqlite3.connect(path, timeout=BUSY_SECONDS, factory=Ledger)
    try:
        ledger.execute("PRAGMA journal_mode = WAL")
        _bring_up_to_date(ledger, backlog)
        backlog.clear()
    except BaseException:
        ledger.close()
        raise
    return ledger


def _copy(path: str, backlog: Backlog, reason: str) -> Ledger:
    ledger = sqlite3.connect(":memory:", factory=Ledger)
    ledger.unwritable = reason
    try:
        if os.path.exists(path):
            with closing(connect_read_only(path)) as source:
                # `backup` would wait for a lock for ever, so take the lock first.
                source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
                source.backup(ledger)
        _bring_up_to_date(ledger, backlog)
        ledger.execute("PRAGMA query_only = ON")  # A write would seem to succeed, and be lost.
    except BaseException:
        ledger.close()
        raise
    return ledger


def _bring_up_to_date(ledger: Ledger, backlog: Backlog) -> None:
    ledger.text_factory = lenient_text
    for table, columns in _TABLES.items():
        ledger.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        present = {row[1] for row in ledger.execute(f"PRAGMA table_info({table})")}
        for column in OUR_COLUMNS.get(table, ()):
            if column.split()[0] not in present:
                ledger.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
        ledger.execute(f"CREATE INDEX IF NOT EXISTS {table}_by_time ON {table} (timestamp)")
    if records := backlog.take():
        with ledger:
            _insert(ledger, records)


def _insert(ledger: sqlite3.Connection, records: list[Record]) -> None:
    measured = {record.get("run"): record for record in records if record["kind"] == "baseline"}
    for record in records:
        # A record that is cut short or of a later format is skipped.
        with suppress(KeyError, TypeError, ValueError, OverflowError, sqlite3.ProgrammingError, sqlite3.IntegrityError):
            when = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(record["time"]))
            if record["kind"] == "command":
                _add(ledger, "commands", timestamp=when, **_command_row(record, measured.get(record["run"])))
            elif record["kind"] == "unfiltered":
                _add(
                    ledger, "unfiltered_commands", timestamp=when, command=record["name"], full_cmd=record["typed"],
                    output_bytes=record.get("read"), agent=record.get("agent") or None,
                    door=record.get("door", ""),  # Never NULL, which tells our rows from the Go snip's.
                )  # fmt: skip
            elif record["kind"] in ("recall", "rerun"):
                _charge(ledger, record, when)
    for table, days in KEPT_DAYS.items():
        ledger.execute(f"DELETE FROM {table} WHERE timestamp < datetime('now', ?)", (f"-{days} days",))


def _tokens_seen(size: int, record: Record) -> int:
    return tokens(size if record.get("cut") else min(size, USUAL_LIMIT))


def _command_row(record: Record, measured: Record | None) -> dict[str, Value]:
    before = _tokens_seen((measured or record)["read"] or 0, measured or record)
    after = _tokens_seen(record["shown"], record)
    return {
        "original_cmd": record["typed"], "snip_cmd": record["ran"], "input_tokens": before, "output_tokens": after,
        "saved_tokens": before - after, "savings_pct": 100 * (before - after) / before if before else 0.0,
        "exec_time_ms": record["milliseconds"], "name": line_name(record["typed"]),
        "tee_path": os.path.normpath(record["tee_path"]) if record["tee_path"] else None,
        "baseline": "measured" if measured else record["baseline"] or None, "fitted": bool(record.get("fitted")),
        "project": record["project"] or None, "filter": record["filter"] or None, "door": record["door"] or None,
        "session": record["session"] or None, "agent": record.get("agent") or None,
        "explained": bool(record.get("explained")), "told_status": bool(record.get("told_status")),
        "added_tokens": tokens(record.get("added", 0)),
    }  # fmt: skip


def _charge(ledger: sqlite3.Connection, record: Record, when: str) -> None:
    """A recall costs what it printed. A raw re-run of a command just cut costs that command's whole output."""
    # The commands of a line share its saved output, and a recall belongs to one that was cut.
    select = f"""SELECT id, filter, project, agent, input_tokens FROM commands WHERE {{}}
        ORDER BY timestamp DESC, {WAS_CUT} DESC, id DESC LIMIT 1"""
    if record["kind"] == "recall":
        cut = ledger.execute(select.format("tee_path = ?"), (_storable(record["tee_path"]),)).fetchone()
        cut, cost = cut or (), _tokens_seen(record["shown"], record)
    else:
        recent = f"original_cmd = ? AND {WAS_CUT} AND timestamp >= datetime(?, '-{RERUN_WINDOW_MINUTES} minutes')"
        cut = ledger.execute(select.format(recent), (_storable(record["typed"]), when)).fetchone()
        if not cut:
            return
        cost = cut[-1]
    links = {"agent": record.get("agent") or None}
    links.update(zip(("command_id", "filter", "project", "agent"), cut, strict=False))
    _add(ledger, "readbacks", timestamp=when, kind=record["kind"], tokens=cost, **links)


def _add(ledger: sqlite3.Connection, table: str, **row: Value) -> None:
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    ledger.execute(statement, [_storable(value) for value in row.values()])


def _storable(value: Value) -> Value:
    """SQLite refuses the surrogates that stand for bytes outside UTF-8."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
