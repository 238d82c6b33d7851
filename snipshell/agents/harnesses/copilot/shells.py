"""`read_bash` names only a shell, so the line of a command that goes on is kept until it has ended."""

from __future__ import annotations

import os

from snipshell.encoding import decode, encode
from snipshell.store import cache, files

_KIND = "running-"


def remember(session: str, state: str, line: str) -> None:
    """`state` is the last line of a result, which names the shell."""
    if path := _path(session, state):
        files.replace_privately(path, encode(line))
        notes = [entry for entry in os.scandir(os.path.dirname(path)) if entry.name.startswith(_KIND)]
        for old in sorted(notes, key=lambda entry: entry.stat().st_mtime)[: -cache.MAX_FILES]:
            os.unlink(old)


def recall(session: str, state: str, forget: bool) -> str:
    """Empty if the line is not known."""
    path = _path(session, state)
    if not os.path.exists(path):
        return ""
    with open(path, "rb") as file:
        if forget:
            os.unlink(path)
        return decode(file.read())


def _path(session: str, state: str) -> str:
    shell, folder = state.partition("shellId: ")[2].rstrip(">").partition(" ")[0], cache.directory()
    return f"{folder}/{_KIND}{files.short_hash(f'{session} {shell}')}" if shell and folder else ""
