"""Replaces the result of a command that Copilot has run, or is still running."""

from __future__ import annotations

import re
from pathlib import Path

from snipshell.agents import hooking, wire
from snipshell.agents.editing import changes, jsontext
from snipshell.agents.harnesses.copilot import config_directory, shells

_ENDED = re.compile(r"<(?:(?:detached command with )?shellId: \S+ completed|exited) with exit code (-?\d+)>")
_RUNNING = re.compile(r"<(?:detached )?command with shellId: \S+ is still running.*>")
_DETACHED_HEADING = "Output:\n"
_PREVIEW = "Output too large to read at once"
_MAX_SAVED_BYTES = 64 << 20


def replace(door: hooking.Door, payload: wire.Json, arguments: wire.Json, directory: str) -> wire.Json | None:
    """A result is the output so far, and a last line that says whether the command has ended."""
    result = wire.table(payload, "toolResult")
    output, newline, state = result["textResultForLlm"].rpartition("\n")
    ended = _ENDED.fullmatch(state)
    if result.get("resultType") != "success" or not (ended or _RUNNING.fullmatch(state)) or _is_filtered_in_its_shell():
        return None
    session, given = str(payload.get("sessionId")), arguments.get("command")
    remembered = shells.recall(session, state, forget=bool(ended))
    if given and not ended:
        shells.remember(session, state, given)
    line = given or remembered
    heading = _DETACHED_HEADING if state.startswith("<detached") and output.startswith(_DETACHED_HEADING) else ""
    output = output.removeprefix(heading) + newline
    if output.startswith(_PREVIEW):
        output = _previewed(output)
    if not (line and output.strip()):
        return None
    shown = door.shorten(line, output, int(ended[1]) if ended else None, directory)
    return None if shown is None else {"modifiedResult": result | {"textResultForLlm": heading + shown + state}}


def _is_filtered_in_its_shell() -> bool:
    path = f"{config_directory()}/settings.json"
    return hooking.inside_snip_shell() and bool(jsontext.parse(changes.read(path)).get("bashEnv"))


def _previewed(notice: str) -> str:
    """The whole of an output that Copilot has put into a file. Empty unless that is surely the file that it wrote."""
    path = Path(notice.partition("\n")[0].partition(" Saved to: ")[2])
    if "-copilot-tool-output-" not in path.name or not path.is_file() or path.stat().st_size > _MAX_SAVED_BYTES:
        return ""
    output = path.read_bytes().decode(errors="replace")
    start = notice.partition("chars):\n")[2][:100]
    return output.removesuffix("\n") + "\n" if start and output.startswith(start) else ""
