"""opencode keeps every conversation in one SQLite database; a tool call is a JSON row of `part`."""

from __future__ import annotations

import json
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from snipshell.agents.transcripts import Call, Faults, Json, changed_since, text
from snipshell.store import paths
from snipshell.store.databases import connect_read_only, lenient_text

_PARTS = """SELECT part.data, coalesce(session.directory, '')
    FROM part LEFT JOIN session ON session.id = part.session_id
    WHERE part.time_updated >= ? AND instr(part.data, '"bash"')"""
_TRUNCATION = re.compile(r"\.\.\.output truncated\.\.\.\n\nFull output saved to: [^\n]*\n\n")
_REMARKS = re.compile(r"\n*<(bash|shell)_metadata>\n[^<]*</\1_metadata>\s*\Z")
_SILENCE = "(no output)"


def location() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or f"{paths.home()}/.local/share", "opencode")


def find(start: float) -> list[str]:
    """The newest rows may be in the write-ahead log alone, so the file's own time says nothing."""
    chosen = location() / os.environ.get("OPENCODE_DB", "")  # An absolute path, or one within that folder.
    return changed_since({*location().glob("opencode*.db"), *filter(Path.is_file, [chosen])}, 0)


def read(path: str, start: float, faults: Faults) -> Iterator[Call]:
    try:
        with closing(connect_read_only(path)) as database:
            database.text_factory = lenient_text
            for data, directory in database.execute(_PARTS, (start * 1000,)):
                call = None
                with faults.counted():
                    call = _call(json.loads(data), directory)
                if call:
                    yield call
    except sqlite3.Error as error:
        raise OSError(str(error)) from None


def _call(part: Json, directory: str) -> Call | None:
    """None for another tool, and for a command that was refused."""
    if part["type"] != "tool" or part["tool"] != "bash" or part["state"]["status"] == "error":
        return None
    state = part["state"]
    details, times = state.get("metadata", {}), state["time"]
    shown = text(state["output"])
    if shown.rstrip().endswith("_metadata>"):
        shown = _REMARKS.sub("", shown)
    notice = _TRUNCATION.match(shown)
    return Call(
        key=(text(part["callID"]), float(times["start"])),
        command=text(state["input"]["command"]),
        directory=str(Path(directory, state["input"].get("workdir") or "")),
        started=times["start"] / 1000,
        ended=times["end"] / 1000,
        output=shown[notice.end() :] if notice else "" if shown == _SILENCE else shown,
        exit_code=None if details.get("exit") is None else int(details["exit"]),
        truncated=bool(notice or details.get("truncated")),
    )
