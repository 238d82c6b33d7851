"""How often an agent in prompt mode did as its instructions ask, and put `snip` before a command."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from snipshell.agents.instructions import prompt_route
from snipshell.agents.registry import RECORDS
from snipshell.agents.transcripts import Call
from snipshell.reports.figures import Heeded


class Requests:
    def __init__(self) -> None:
        self._files: dict[tuple[str, str], tuple[str, float] | None] = {}
        self._calls: dict[tuple[str, str, float], list[tuple[float, bool]]] = defaultdict(list)

    def note(self, agent: str, call: Call, followed: bool) -> None:
        """For a command that has a filter."""
        if (agent, call.directory) not in self._files:
            self._files[agent, call.directory] = _instructions(agent, call.directory)
        if found := self._files[agent, call.directory]:
            self._calls[agent, *found].append((call.started, followed))

    def rows(self) -> list[Heeded]:
        """The request was there by the file's last change, or by the first time that it was followed."""
        asked, heeded = Counter[str](), Counter[str]()
        for (agent, _, changed), calls in self._calls.items():
            since = min([changed, *(started for started, followed in calls if followed)])
            asked[agent] += sum(started >= since for started, _ in calls)
            heeded[agent] += sum(followed for _, followed in calls)
        return [{"agent": agent, "asked": count, "followed": heeded[agent]} for agent, count in asked.items() if count]


def _instructions(agent: str, directory: str) -> tuple[str, float] | None:
    """The nearest file that holds the request, and when it last changed."""
    if not os.path.isabs(directory):
        return None
    for folder in (Path(directory), *Path(directory).parents):
        with suppress(OSError, ValueError):
            block = prompt_route(RECORDS[agent]).edits[0]
            path = folder / os.path.basename(block.path)
            text = path.read_text(encoding="utf-8-sig", errors="replace")
            if block.remove(text) != text:
                return str(path), path.stat().st_mtime
    return None
