"""The ID under which `snip review` finds a call in an agent's history again. Nothing is stored for it."""

from __future__ import annotations

import hashlib
import re

from snipshell.agents.transcripts import Call

HISTORY_ID = re.compile(r"h[0-9a-f]{9}")


def id_of(call: Call) -> str:
    return prefix_of(call.source) + _digest((call.started, call.command, call.output), 7)


def prefix_of(path: str) -> str:
    """What the IDs of one file begin with, so that few other files have to be read."""
    return "h" + _digest(path, 2)


def _digest(value: object, digits: int) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:digits]
