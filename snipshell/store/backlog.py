"""The reading side of the spool: collects a ledger's waiting rows from every place they may be."""

from __future__ import annotations

import ast
import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import cast

from snipshell.store import paths, spool
from snipshell.store.records import Record
from snipshell.store.secrets import mask

WAIT_SECONDS = 8


def sandbox_roots() -> list[Path]:
    """Our private temporary directories, with those under the TMPDIR that a harness gives its sandbox."""
    roots = [Path(root) for root in paths.fallback_roots() + paths.shared_fallback_roots()]
    nested = [found for root in roots for found in root.parent.glob(f"claude*/{root.name}")]
    return [root for root in roots + nested if paths.is_private(str(root))]


class Backlog:
    """Holds the spool's lock, which keeps out other folds and waits for baselines still being measured."""

    def __init__(self, ledger_path: str) -> None:
        self._names = [spool.file_name(ledger_path, kind) for kind in ("rows", "names")]
        self._directories = [Path(spool.preferred_directory()), *(root / "spool" for root in sandbox_roots())]
        self._locks: list[int] = []
        self._taken: list[Path] = []

    def __enter__(self) -> Backlog:
        self._directories = [directory for directory in self._directories if self._lock(directory)]
        return self

    def __exit__(self, *_: object) -> None:
        for lock in self._locks:
            os.close(lock)

    def take(self) -> list[Record]:
        """The waiting rows, oldest first. They stay on disk, under another name, until `clear`."""
        records: list[Record] = []
        self._taken = []
        for directory in self._directories:
            for name in self._names:
                with suppress(OSError):
                    _set_aside(directory / name)
                for path in directory.glob(f"{name}.*"):
                    with suppress(OSError), path.open("r+b") as file:
                        os.lockf(file.fileno(), os.F_LOCK, 0)  # Waits for a writer that got in before the rename.
                        records += (_rows if name.endswith("rows") else _names)(file.read())
                        self._taken.append(path)
        return sorted(records, key=lambda record: record["time"])

    def clear(self) -> None:
        for path in self._taken:
            path.unlink(missing_ok=True)

    def _lock(self, directory: Path) -> bool:
        try:
            self._locks.append(os.open(directory, os.O_RDONLY))
        except OSError:
            return False
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline:
            try:
                fcntl.flock(self._locks[-1], fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.01)
            else:
                return True
        return False


def _set_aside(path: Path) -> None:
    if path.stat().st_size:
        path.rename(f"{path}.{time.time_ns()}")


def _rows(content: bytes) -> Iterator[Record]:
    for line in content.splitlines():
        with suppress(ValueError, SyntaxError, RecursionError, TypeError):
            record = ast.literal_eval(line.decode())
            if isinstance(record, dict) and isinstance(record.get("time"), float) and "kind" in record:
                yield cast(Record, record)  # The ledger skips one whose fields are not what they should be.


def _names(content: bytes) -> Iterator[Record]:
    for entry in content.decode(errors="replace").split("\0"):
        with suppress(ValueError):
            when, name, line = entry.split("\t", 2)
            yield {"kind": "unfiltered", "time": float(when or time.time()), "name": name, "typed": mask(line)}
