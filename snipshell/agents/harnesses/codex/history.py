"""Codex keeps one JSON-lines rollout a conversation. A slow command's output arrives over several polls."""

from __future__ import annotations

import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from snipshell.agents.harnesses.codex import config_directory
from snipshell.agents.harnesses.codex.code_mode import GAP, TRUNCATION, Scripts, line_of
from snipshell.agents.transcripts import (
    EDIT,
    LOOK,
    PROMPT,
    SHELL,
    Call,
    Faults,
    Json,
    Turn,
    changed_since,
    joined_text,
    json_lines,
    kind_of_tool,
    seconds,
    text,
)

_SHELL_TOOLS = ("exec_command", "shell_command", "shell")
_RUNS_THE_SHELL = re.compile(r"\b(?:exec_command|shell_command|write_stdin)\b")
_HEADER = re.compile(
    r"(?:(?:Chunk ID|Wall time|Exit code|Process|Original token|Total output)[^\n]*\n)+Output:(?:\n|\Z)"
)
_STATUS = re.compile(r"(?:Process exited with code|Exit code:) (-?\d+)")
_RUNNING = re.compile(r"Process running with session ID (\d+)")


def location() -> Path:
    return Path(config_directory(), "sessions")


def find(start: float) -> list[str]:
    folders = location(), location().with_name("archived_sessions")
    return changed_since((path for folder in folders for path in folder.glob("**/rollout-*.jsonl*")), start)


def read(path: str, start: float, faults: Faults) -> Iterator[Call]:
    if path.endswith(".zst"):
        raise OSError("it is compressed")
    rollout = _Rollout()
    for record in json_lines(path, faults):
        with faults.counted():
            rollout.take(record)
    yield from rollout.calls()
    faults.records += sum(call.kind == SHELL for call in rollout.waiting.values()) + len(rollout.scripts.waiting)


class _Rollout:
    def __init__(self) -> None:
        self._directory = ""
        self._calls: list[Call] = []
        self._turns = _Turns()
        self._running: dict[str, Call] = {}  # By the id under which the model polls it.
        self.scripts = Scripts()
        self.waiting: dict[str, Call] = {}  # By the id of the tool call.

    def take(self, record: Json) -> None:
        if record["type"] in ("session_meta", "turn_context"):
            self._directory = text(record["payload"].get("cwd", self._directory))
        elif record["type"] == "event_msg":
            self._note(record["payload"], seconds(record["timestamp"]))
        elif record["type"] == "response_item":
            item, when = record["payload"], seconds(record["timestamp"])
            if item["type"] in ("function_call", "custom_tool_call"):
                self._turns.ask(when)
                self._ask(item, when)
            elif item["type"].endswith("_call_output"):
                self._turns.end()
                if item.get("call_id") in self.scripts.waiting:
                    self.scripts.answer(item, when)
                if item.get("call_id") in self.waiting:
                    self._answer(self.waiting.pop(item["call_id"]), item, when)

    def calls(self) -> list[Call]:
        scripted = self.scripts.calls()
        for call in scripted:
            call.turn = self._turns.at(call.started)
        return sorted([call for call in self._calls if call.ended] + scripted, key=lambda call: call.started)

    def _note(self, event: Json, when: float) -> None:
        item = event.get("item") or {}
        if event["type"] == "token_count" and event.get("info"):
            self._turns.count(event["info"])
        elif event["type"] == "user_message" or item.get("type") == "UserMessage":
            self._calls.append(Call((PROMPT, when), "", self._directory, when, when, kind=PROMPT))
        elif item.get("type") == "FileChange":
            self._calls.append(Call((EDIT, item["id"]), "", self._directory, when, when, kind=EDIT))
        elif item.get("type") == "CommandExecution" and item["id"].startswith("exec-"):
            self.scripts.log(event)

    def _ask(self, item: Json, when: float) -> None:
        name, call = item["name"], Call(None, "", self._directory, when, turn=self._turns.at(when))
        if name == "wait":
            self.scripts.wait(item)
            return
        if name == "write_stdin":
            if polled := self._running.pop(str(json.loads(item["arguments"])["session_id"]), None):
                self.waiting[item["call_id"]] = polled
            return
        if name in _SHELL_TOOLS:
            given = json.loads(item["arguments"])
            call.command = line_of(given.get("cmd") or given["command"])
            call.directory = os.path.normpath(os.path.join(self._directory, given.get("workdir") or ""))
        elif name == "exec" and item["type"] == "custom_tool_call":
            self.scripts.start(item, self._directory, when)
            call.kind = EDIT if "apply_patch" in item["input"] else LOOK
            if _RUNS_THE_SHELL.search(item["input"]):  # What it prints belongs to its commands.
                call.key, call.ended = (EDIT, item["call_id"], hash(item["input"])), when
                self._calls += [call] * (call.kind == EDIT)
                return
        else:
            call.kind = kind_of_tool(name)
        self._calls.append(call)
        self.waiting[item["call_id"]] = call

    def _answer(self, call: Call, item: Json, when: float) -> None:
        shown = joined_text(item["output"])
        # A fork stamps its copies with a new time, but the wrapper's chunk id and duration stay.
        call.key = call.key or (item["call_id"], hash((call.command, shown)))
        if call.kind == SHELL:
            shown = self._unwrap(call, shown)
        call.output, call.ended = call.output + shown, when

    def _unwrap(self, call: Call, shown: str) -> str:
        if header := _HEADER.match(shown):
            status, running = _STATUS.search(header[0]), _RUNNING.search(header[0])
            call.exit_code, shown = int(status[1]) if status else None, shown[header.end() :]
            if running:
                self._running[running[1]] = call
        else:  # The older `shell` tool.
            wrapped = json.loads(shown)
            call.exit_code, shown = int(wrapped["metadata"]["exit_code"]), text(wrapped["output"])
        notice = TRUNCATION.match(shown)
        call.truncated |= bool(notice or GAP.search(shown))
        return shown[notice.end() :] if notice else shown


class _Turns:
    """A turn's calls are all written before their outputs. Its token count follows its calls, and may be repeated."""

    def __init__(self) -> None:
        self._starts, self._turns = [0.0], [Turn()]
        self._is_over = True
        self._last_count: Json = {}

    def ask(self, when: float) -> None:
        if self._is_over:
            self._starts.append(max(when, self._starts[-1]))
            self._turns.append(Turn())
        self._is_over = False

    def end(self) -> None:
        self._is_over = True

    def count(self, info: Json) -> None:
        if info != self._last_count and not self._turns[-1].input_tokens:
            self._turns[-1].input_tokens = int((info.get("last_token_usage") or {}).get("input_tokens") or 0)
        self._last_count = info

    def at(self, when: float) -> Turn:
        return self._turns[bisect_right(self._starts, when) - 1]
