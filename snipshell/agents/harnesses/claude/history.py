"""Claude Code keeps one JSON-lines file a conversation; a `tool_result` block answers a `tool_use` block."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from snipshell.agents.harnesses.claude.permissions import config_directory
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

_FAILURE = re.compile(r"Exit code (-?\d+)\n?")
_PREVIEW = re.compile(r"<persisted-output>\n.*?\nPreview[^\n]*\n(.*?)(?:\n\.\.\.)?\n</persisted-output>", re.DOTALL)
_GAP = re.compile(r"^\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\.$", re.MULTILINE)
_INPUT_TOKENS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_SILENCE = "(Bash completed with no output)"


def location() -> Path:
    return Path(config_directory(), "projects")


def find(start: float) -> list[str]:
    return changed_since(location().glob("**/*.jsonl"), start)


def read(path: str, start: float, faults: Faults) -> Iterator[Call]:
    transcript = _Transcript()
    for record in json_lines(path, faults):
        finished: list[Call] = []
        with faults.counted():
            finished = transcript.take(record) if record["type"] in ("user", "assistant") else []
        yield from finished
    faults.records += sum(call.kind == SHELL for call in transcript.waiting.values())


class _Transcript:
    def __init__(self) -> None:
        self.waiting: dict[str, Call] = {}
        self._turns: dict[str, Turn] = {}  # Each block of a message has its own record, with the message's id.
        self._chains: dict[str, str] = {}  # The subagent that each record of a sidechain belongs to.

    def take(self, record: Json) -> list[Call]:
        """The calls that this record completes."""
        content, conversation = record["message"]["content"], self._conversation(record)
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        if record["type"] == "assistant":
            turn = self._turn(record["message"])
            for block in blocks:
                if block["type"] == "tool_use":
                    call = self.waiting[block["id"]] = _asked(block, record)
                    call.conversation, call.turn = conversation, turn
            return []
        results = [block for block in blocks if block["type"] == "tool_result"]
        if results or record.get("isMeta") or record.get("isCompactSummary") or "timestamp" not in record:
            known = (block for block in results if block["tool_use_id"] in self.waiting)
            return [_answered(self.waiting.pop(block["tool_use_id"]), block, record) for block in known]
        key, when = (record.get("uuid"), record["timestamp"]), seconds(record["timestamp"])
        return [Call(key, "", text(record.get("cwd", "")), when, kind=PROMPT, conversation=conversation)]

    def _conversation(self, record: Json) -> str:
        """Older versions put subagents into their parent's file, where only the chain of records tells them apart."""
        if not record.get("isSidechain"):
            return ""
        chain = record.get("agentId") or self._chains.get(record.get("parentUuid", "")) or record.get("uuid", "side")
        self._chains[record.get("uuid", "")] = text(chain)
        return text(chain)

    def _turn(self, message: Json) -> Turn:
        turn = self._turns.setdefault(message["id"], Turn()) if message.get("id") else Turn()
        usage = message.get("usage") or {}
        turn.input_tokens = max(turn.input_tokens, sum(int(usage.get(name) or 0) for name in _INPUT_TOKENS))
        return turn


def _asked(block: Json, record: Json) -> Call:
    kind = SHELL if block["name"] == "Bash" else kind_of_tool(block["name"])
    command = text(block["input"]["command"]) if kind == SHELL else ""
    key = block["id"], record["timestamp"], hash(command)
    return Call(key, command, text(record.get("cwd", "")), seconds(record["timestamp"]), kind=kind)


def _answered(call: Call, block: Json, record: Json) -> Call:
    """A command that was refused, or that went to the background, left only a notice, so it is no SHELL call."""
    shown, details = joined_text(block.get("content") or ""), record.get("toolUseResult")
    details = details if isinstance(details, dict) else {}
    failure = _FAILURE.match(shown) if block.get("is_error") and call.kind == SHELL else None
    if block.get("is_error") and not failure:
        call.kind = LOOK
    elif details.get("backgroundTaskId") and call.kind == SHELL:
        call.kind = EDIT
    if call.kind != SHELL:
        call.command, call.output = "", shown
        return call
    if failure:
        shown, call.exit_code = shown[failure.end() :], int(failure[1])
    elif not details.get("interrupted") and not details.get("returnCodeInterpretation"):
        call.exit_code = 0
    if shown.rstrip().endswith("</system-reminder>"):
        shown = shown.rpartition("<system-reminder>")[0].rstrip("\n")
    preview = _PREVIEW.match(shown)
    call.output = preview[1] if preview else "" if shown == _SILENCE else shown
    call.truncated = bool(preview or _GAP.search(shown))
    call.ended = seconds(record["timestamp"])
    return call
