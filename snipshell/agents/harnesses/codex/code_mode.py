"""The commands in Codex's code mode, where the model writes a script that calls the shell and prints what it likes."""

from __future__ import annotations

import json
import os
import re
import shlex
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote, urlparse

from snipshell.agents.harnesses.codex.javascript import unescape
from snipshell.agents.transcripts import Call, Json, text

GAP = re.compile(r"…\d+ (?:chars|tokens) truncated…")
TRUNCATION = re.compile(r"(?:Warning: truncated output[^\n]*\n)?Total output lines: \d+\n\n")

_HEADER = re.compile(r"Script (?:running with cell ID (\S+)|\w+)\nWall time[^\n]*\nOutput:\n?")
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\.)*+`)"""
_TOKEN = re.compile(
    rf"""\btools\.(?P<tool>exec_command|shell_command|write_stdin)\b
    |["']?\b(?P<key>cmd|command|workdir|session_id)["']?\s*:\s*(?P<value>{_STRING}|\d+)
    |{_STRING}|//[^\n]*""",
    re.VERBOSE | re.DOTALL,
)
_MAX_POLLS = 50


@dataclass
class _Script:
    key: str
    source: str
    directory: str
    started: float
    printed: list[Json] = field(default_factory=list)  # Each in the shape of the shell tool's result.


class Scripts:
    """Codex logs each command that a script ran. Where it has not, the commands are read from the script's text."""

    def __init__(self) -> None:
        self.waiting: dict[str, _Script] = {}  # By the id of the tool call.
        self._cells: dict[str, _Script] = {}  # Still running, by the id under which the model waits for them.
        self._printed: deque[tuple[float, list[str]]] = deque(maxlen=_MAX_POLLS)
        self._unprinted: list[Call] = []
        self._logged: list[Call] = []
        self._parsed: list[Call] = []
        self._sessions: dict[str, Call] = {}

    def start(self, item: Json, directory: str, when: float) -> None:
        self.waiting[item["call_id"]] = _Script(item["call_id"], text(item["input"]), directory, when)

    def wait(self, item: Json) -> None:
        if script := self._cells.pop(str(json.loads(item["arguments"]).get("cell_id")), None):
            self.waiting[item["call_id"]] = script

    def log(self, event: Json) -> None:
        item, times = event["item"], (event["started_at_ms"] / 1000, event["completed_at_ms"] / 1000)
        directory, output = unquote(urlparse(item["cwd"]).path), text(item.get("aggregated_output") or "")
        self._unprinted.append(Call(item["id"], line_of(item["command"]), directory, *times, output, _status(item)))

    def answer(self, item: Json, when: float) -> None:
        script, output = self.waiting.pop(item["call_id"]), item["output"]
        first, *others = [output] if isinstance(output, str) else [part["text"] for part in output if "text" in part]
        header = _HEADER.match(first)
        printed = [_result(part) for part in (first[header.end() if header else 0 :], *others) if part]
        script.printed += printed
        self._printed.append((when, [line for result in printed for line in result["output"].splitlines()]))
        if header and header[1]:
            self._cells[header[1]] = script
        else:
            self._settle()
            self._parse(script, when)

    def calls(self) -> list[Call]:
        self._settle()
        return self._logged or self._parsed

    def _settle(self) -> None:
        """Keeps of each logged output the lines that a script printed, since the model read no others."""
        for call in self._unprinted:
            unclaimed = Counter(line for when, lines in self._printed if when >= call.started for line in lines)
            kept = []
            for line in call.output.splitlines(keepends=True):
                unclaimed[bare := line.splitlines()[0]] -= 1
                if unclaimed[bare] >= 0 or not bare.strip():
                    kept.append(line)
                else:
                    call.truncated = True
            call.output = "".join(kept)
        self._logged += self._unprinted
        self._unprinted = []

    def _parse(self, script: _Script, when: float) -> None:
        calls: list[Call] = []
        for given in _tool_calls(script.source):
            if command := given.get("cmd") or given.get("command"):
                directory = os.path.normpath(os.path.join(script.directory, given.get("workdir", "")))
                calls.append(Call((script.key, len(calls), hash(script.source)), command, directory, script.started))
            elif polled := self._sessions.get(given.get("session_id", "")):
                calls.append(polled)
        new = [call for call in calls if not call.ended]
        if len(calls) != len(script.printed) and new:  # Nothing tells whose output is whose, so they count as one line.
            new[0].command = "\n".join(call.command for call in new)
            calls = new = new[:1]
        for index, result in enumerate(script.printed if calls else ()):
            call = calls[min(index, len(calls) - 1)]
            notice = TRUNCATION.match(result["output"])
            call.output += result["output"][notice.end() if notice else 0 :]
            call.truncated |= bool(notice or GAP.search(result["output"]))
            call.exit_code = _status(result)
            if "session_id" in result:
                self._sessions[str(result["session_id"])] = call
        for call in calls:
            call.ended = when
        self._parsed += new


def line_of(command: str | list[str]) -> str:
    if isinstance(command, str):
        return command
    return text(command[2]) if len(command) == 3 and command[1] in ("-c", "-lc") else shlex.join(command)


def _status(result: Json) -> int | None:
    return None if result.get("exit_code") is None else int(result["exit_code"])


def _result(printed: str) -> Json:
    """A script prints the tool's whole result, perhaps as `Promise.allSettled` wraps it, or only its output."""
    with suppress(ValueError, RecursionError):
        if printed.startswith("{"):
            whole: Json = json.loads(printed)
            result = whole["value"] if isinstance(whole.get("value"), dict) else whole
            if isinstance(result.get("output"), str):
                return result
    return {"output": printed}


def _tool_calls(source: str) -> list[dict[str, str]]:
    """The literal arguments of each call. A template's `${…}` stays as it is written."""
    calls: list[dict[str, str]] = []
    for token in _TOKEN.finditer(source):
        if token["tool"]:
            calls.append({})
        elif token["key"] and calls:
            value = token["value"]
            calls[-1].setdefault(token["key"], value if value.isdigit() else unescape(value[1:-1]))
    return calls
