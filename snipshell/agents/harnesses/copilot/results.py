"""Replaces the result of a command that Copilot has run, or is still running."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from snipshell.agents import hooking, wire
from snipshell.agents.editing import changes, jsontext
from snipshell.agents.harnesses.copilot import config_directory
from snipshell.encoding import decode, encode
from snipshell.store import cache, files

_SHELL_ID = re.compile(r"shellId: ([^\s>]+)")
_ENDED = re.compile(r"<(?:(?:detached command with )?shellId: \S+ completed|exited) with exit code (-?\d+)>")
_RUNNING = re.compile(r"<(?:detached )?command (?:with shellId: \S+ is still running|started in ).*>")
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
    line = _line(str(payload.get("sessionId")), state, arguments.get("command"), bool(ended))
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


def _line(session: str, state: str, given: str | None, ended: bool) -> str:
    """`read_bash` names only a shell, so the line of a command that goes on is kept until it has ended."""
    shell = _SHELL_ID.search(state)
    if not shell or not (folder := cache.directory()):
        return given or ""
    note = Path(folder, f"running-{files.short_hash(f'{session} {shell[1]}')}")
    line = given or ""
    with suppress(OSError):
        line = line or decode(note.read_bytes())
        if ended:
            note.unlink()
        elif given:
            files.replace_privately(str(note), encode(given))
            for old in sorted(note.parent.glob("running-*"), key=lambda path: path.stat().st_mtime)[: -cache.MAX_FILES]:
                old.unlink()
    return line


def _previewed(notice: str) -> str:
    """The whole of an output that Copilot has put into a file. Empty unless that is surely the file that it wrote."""
    path = Path(notice.partition("\n")[0].partition(" Saved to: ")[2])
    if "-copilot-tool-output-" not in path.name or not path.is_file() or path.stat().st_size > _MAX_SAVED_BYTES:
        return ""
    output = path.read_bytes().decode(errors="replace")
    start = notice.partition("chars):\n")[2][:100]
    return output.removesuffix("\n") + "\n" if start and output.startswith(start) else ""
