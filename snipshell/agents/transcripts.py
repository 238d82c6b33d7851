"""What the formats of agents' histories have in common."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Protocol

Json = dict[str, Any]


# The kinds of call. A message from the user counts as a PROMPT, since they may have changed files meanwhile.
SHELL, LOOK, EDIT, PROMPT = "shell", "look", "edit", "prompt"

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_LOOKING = re.compile(r"read|grep|glob|ls|list|lsp|find|get|view|output|plan|skill|query|todo\w*|\w*(?:search|fetch)")
_EDITING = re.compile(r"edit|replace|patch")


@dataclass(eq=False)
class Turn:
    """One request to the model, which the calls that it answered with share."""

    input_tokens: int = 0  # Cached ones included; 0 where the history does not say.


@dataclass
class Call:
    """One use of a tool. Only a SHELL call has a command."""

    key: object  # The same wherever the harness has copied this call.
    command: str
    directory: str
    started: float
    ended: float = 0.0
    output: str = ""  # What the model got, without the harness's wrapper.
    exit_code: int | None = None
    truncated: bool = False  # The harness showed only part of it.
    kind: str = SHELL
    conversation: str = ""  # Tells apart those that share a file, such as a subagent's.
    turn: Turn = field(default_factory=Turn)
    # `History` fills in the rest.
    agent: str = ""
    source: str = ""  # The file.
    repeated: bool = False  # An earlier file had it too.


@dataclass
class Faults:
    records: int = 0
    files: dict[str, str] = field(default_factory=dict)  # Those that could not be read, with the cause.

    @contextmanager
    def counted(self) -> Iterator[None]:
        """These formats are undocumented and change, so a record of any other shape is skipped."""
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
            self.records += 1


class HistoryFormat(Protocol):
    def location(self) -> Path: ...

    def find(self, start: float) -> list[str]: ...

    def read(self, path: str, start: float, faults: Faults) -> Iterator[Call]: ...


def kind_of_tool(name: str) -> str:
    """For any tool but the shell. One whose name does not say that it only looks may have changed a file."""
    words = [word.lower() for word in _WORD.findall(name)]
    looks = any(map(_LOOKING.fullmatch, words)) and not any(map(_EDITING.fullmatch, words))
    return LOOK if looks or name in ("TaskCreate", "TaskUpdate") else EDIT


def changed_since(found: Iterable[Path], start: float) -> list[str]:
    return sorted(str(path) for path in found if os.path.isfile(path) and os.path.getmtime(path) >= start)


def json_lines(path: str, faults: Faults) -> Iterator[Json]:
    with open(path, "rb") as file:
        for line in filter(bytes.strip, file):
            record = None
            with faults.counted():
                parsed = json.loads(line.decode(errors="replace").removeprefix("\ufeff"))
                record = parsed if text(parsed["type"]) else None
            if record:
                yield record


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("expected text")
    return value


def joined_text(content: Any) -> str:
    """A tool's result is a string or a list of blocks, of which some may be images."""
    return content if isinstance(content, str) else "\n".join(block["text"] for block in content if "text" in block)


def seconds(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp).timestamp()
