"""opencode keeps every conversation in one SQLite database; a tool call is a JSON row of `part`."""

from __future__ import annotations

import json
import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from snipshell.agents.transcripts import LOOK, PROMPT, Call, Faults, Json, Turn, changed_since, kind_of_tool, text
from snipshell.store import paths
from snipshell.store.databases import connect_read_only, lenient_text

_PARTS = """SELECT part.session_id, coalesce(session.directory, ''), part.time_updated, part.data
    FROM part LEFT JOIN session ON session.id = part.session_id
    WHERE part.time_updated >= ? ORDER BY part.session_id, part.rowid"""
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
            rows = database.execute(_PARTS, (start * 1000,))
            for (session, directory), parts in groupby(rows, key=lambda row: row[:2]):
                for call in _conversation((row[2:] for row in parts), directory, faults):
                    call.conversation = session
                    yield call
    except sqlite3.Error as error:
        raise OSError(str(error)) from None


def _conversation(parts: Iterable[tuple[float, str]], directory: str, faults: Faults) -> list[Call]:
    """A turn lies between the parts `step-start` and `step-finish`. Only the user's text has no time of its own."""
    calls: list[Call] = []
    turn = None
    for updated, data in parts:
        with faults.counted():
            part = json.loads(data)
            if part["type"] == "step-start":
                turn = Turn()
            elif part["type"] == "step-finish" and turn:
                tokens = part.get("tokens") or {}
                turn.input_tokens = int(tokens.get("input", 0) + sum(tokens.get("cache", {}).values()))
                turn = None
            elif part["type"] == "text" and "time" not in part and not part.get("synthetic"):
                calls.append(Call((PROMPT, updated), "", directory, updated / 1000, kind=PROMPT))
            elif part["type"] == "tool":
                ran = part["tool"] == "bash" and part["state"]["status"] != "error"
                calls.append(_command(part, directory) if ran else _other_call(part, directory, updated))
                calls[-1].turn = turn or Turn()
    return calls


def _other_call(part: Json, directory: str, updated: float) -> Call:
    """Of another tool, or one that was refused."""
    state = part["state"]
    kind = LOOK if state["status"] == "error" else kind_of_tool(part["tool"])
    started, output = state.get("time", {}).get("start", updated), text(state.get("output") or state.get("error") or "")
    return Call((text(part["callID"]), float(started)), "", directory, started / 1000, output=output, kind=kind)


def _command(part: Json, directory: str) -> Call:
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
