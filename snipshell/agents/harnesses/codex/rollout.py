"""What the end of the running conversation's history file says: the model, and the scripts that are still running."""

from __future__ import annotations

import os
import re
import time

from snipshell.agents import rules, wire

_KNOWN_MODELS = ("gpt-5.5", "gpt-5.6", "gpt-6", "gpt-daybreak")  # Codex fetches a fuller list where it can.
_TAIL_BYTES = 4 << 20
_ABOUT_SCRIPTS = (b'"custom_tool_call', b'"function_call', b'"CommandExecution"', b'"task_started"')
_STILL_RUNNING = re.compile(r"Script running with cell ID (\S+)")


class RunningScript:
    def __init__(self, source: str) -> None:
        self.source = source
        self.outputs: list[int] = []  # The size of what each of its finished commands printed.


def has_known_model(home: str, thread: str) -> bool:
    """False when in doubt. The model may come from a flag or a profile, so only the history tells."""
    try:
        fetched = rules.read_json(f"{home}/models_cache.json").get("models", [])
        slugs = [slug for model in fetched for slug in wire.texts(wire.table(model).get("slug"))]
        turns = [line for line in _last_lines(home, thread) if b'"turn_context"' in line]
        return str(_payload(turns[-1]).get("model")).startswith((*_KNOWN_MODELS, *slugs))
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return False


def running_scripts(home: str, thread: str) -> list[RunningScript]:
    """Those that may have started a command just now. Empty if the history cannot be read."""
    try:
        lines = [line for line in _last_lines(home, thread) if any(word in line for word in _ABOUT_SCRIPTS)]
        return _unfinished(list(map(_payload, lines)))
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return []


def _unfinished(items: list[wire.Json]) -> list[RunningScript]:
    """A slow script goes on as a cell, while the model does other things or waits for it with another call."""
    calls: dict[str, RunningScript] = {}
    cells: dict[str, RunningScript] = {}
    for item in items:
        kind, name = item.get("type", ""), item.get("name")
        if kind == "task_started":
            calls.clear()  # A call that the last turn left unanswered was lost in a crash.
        elif (kind, name) == ("custom_tool_call", "exec"):
            calls[item["call_id"]] = RunningScript(item["input"])
        elif (kind, name) == ("function_call", "wait"):
            if script := cells.pop(str(wire.parse_object(item["arguments"]).get("cell_id")), None):
                calls[item["call_id"]] = script
        elif kind.endswith("_call_output") and item.get("call_id") in calls:
            output = item["output"]
            header = output if isinstance(output, str) else output[0].get("text", "")
            if cell := _STILL_RUNNING.match(header):
                cells[cell[1]] = calls.pop(item["call_id"])
            elif not item.get("name"):  # One with a name is from `notify`, in the middle of the script.
                del calls[item["call_id"]]
        elif kind == "item_completed" and "aggregated_output" in (command := wire.table(item, "item")):
            for script in calls.values():
                script.outputs.append(len(command["aggregated_output"] or ""))
    return [*cells.values(), *calls.values()]


def _payload(line: bytes) -> wire.Json:
    return wire.table(wire.parse_object(line.decode()), "payload")


def _last_lines(home: str, thread: str) -> list[bytes]:
    """Only whole ones: Codex may be writing the last."""
    with open(_path(home, thread), "rb") as file:
        start = file.seek(max(os.fstat(file.fileno()).st_size - _TAIL_BYTES, 0))
        return file.read().split(b"\n")[bool(start) : -1]


def _path(home: str, thread: str) -> str:
    """A thread's id begins with the time of its start. Its folder is named after that date, in Codex's time zone."""
    started = int(thread.replace("-", "")[:12], 16) / 1000
    for hours in (0, -24, 24):
        day = time.strftime("%Y/%m/%d", time.gmtime(started + hours * 3600))
        for path in rules.files_in(f"{home}/sessions/{day}", f"-{thread}.jsonl"):
            return path
    raise FileNotFoundError(thread)
