"""Rows on their way to the ledger. Appending one needs no SQLite and never waits for it.

`KEY.rows` holds one `records.Record` a line, as a Python literal. KEY stands for the ledger that the rows belong to.
An earlier release also wrote `KEY.names`: for each command with no filter, its time, name and line, tab-separated
and NUL-ended. `ledger.fold` empties both.
"""

from __future__ import annotations

import os
import time

from snipshell.store import files, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack

    from snipshell.store.records import Fields

FORMAT = 1
FOLD_AT_BYTES = 48_000


def preferred_directory() -> str:
    return f"{paths.data_directory()}/spool"


def file_name(ledger_path: str, kind: str) -> str:
    return f"{files.short_hash(ledger_path)}.{kind}"


def append(ledger_path: str, kind: str, **fields: Unpack[Fields]) -> bool:
    """Returns whether the spool has grown enough to be folded. With nowhere to write, the row is lost."""
    record = ascii({"format": FORMAT, "kind": kind, "time": time.time(), **fields})
    for directory in paths.writable_directories(preferred_directory(), "spool"):
        try:
            size = _append(f"{directory}/{file_name(ledger_path, 'rows')}", f"\n{record}".encode())
        except OSError:
            continue
        return size > FOLD_AT_BYTES and directory == preferred_directory()
    return False


def _append(path: str, data: bytes) -> int:
    while True:
        descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        try:
            os.lockf(descriptor, os.F_LOCK, 0)
            status, current = os.fstat(descriptor), files.stamp(path)
            if current and current[3] == status.st_ino:  # Else a fold has just taken this file away.
                os.write(descriptor, data)
                return status.st_size
        finally:
            os.close(descriptor)
