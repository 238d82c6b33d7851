"""Replaces the result of a command that Gemini CLI has run.

A hook's own text reaches the model as an error, which Gemini's check for untrusted content does not read. So the new
result goes into a file, and the hook has Gemini read that in the call's place. It then arrives as the call's output.
"""

from __future__ import annotations

import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harnesses.gemini.permissions import config_directory, rule_against_reading
from snipshell.agents.launch import Launch
from snipshell.agents.obstacle import Obstacle

FOLDER = "snipshell"  # In Gemini's temporary folder for the project, the only place outside it that it may read.

_RESULT = re.compile(r"((?:<untrusted_context[^>\n]*>\n)?Output: )(.*)(\nProcess Group PGID: \d+.{0,21})", re.DOTALL)
_FIELD = re.compile(r"Exit Code: -?\d+|Signal: \w+|Background PIDs: [\d, ]+")
_CLOSING_TAG = re.compile(r"<(/untrusted_context)>", re.IGNORECASE)
_UNFIT_FOR_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]|^.{1000}", re.MULTILINE)
_LEAST_SAVING = 1000  # The person at the terminal sees a file being read in place of the command's output.
_KEPT_SECONDS = 3600


def replace(door: hooking.Door, payload: wire.Json, directory: str) -> wire.Json | None:
    response = wire.table(payload, "tool_response")
    found = _RESULT.fullmatch(response["llmContent"])
    if not found or response.get("error") or hooking.inside_snip_shell():
        return None
    project = hooking.directory_of(payload.get("cwd"))
    folder = _folder_beside(payload.get("transcript_path") or "")
    if not folder or any(obstacles(project)) or Launch().has("--policy", "--admin-policy"):
        return None
    folder.mkdir(0o700, parents=True, exist_ok=True)
    output, fields = _without_fields(found[2], response.get("returnDisplay"))
    line = payload["tool_input"]["command"]
    shown = door.shorten(line, output + "\n", _status(fields), directory, least_saving=_LEAST_SAVING)
    if shown is None:
        return None
    shown = _CLOSING_TAG.sub(r"&lt;\1&gt;", shown.removesuffix("\n"))  # Taking out escape codes could have made one.
    path = _save(found[1] + "\n".join([shown, *fields]) + found[3], folder)
    return {"hookSpecificOutput": {"tailToolCallRequest": {"name": "read_file", "args": {"file_path": path}}}}


def obstacles(project: str) -> Iterator[Obstacle]:
    """What may make Gemini refuse to read our file. Its refusal would take the place of the command's result."""
    remedy = "start it as `snip shell -- gemini`, which needs no hook"
    if source := rule_against_reading(project):
        yield Obstacle(f"{source} may forbid the read_file tool, which the hook needs", remedy)
    ignores = [f"{project}/.geminiignore", *(f"{folder}/.git" for folder in rules.upwards(project))]
    if Path(config_directory()).is_relative_to(project) and any(map(os.path.exists, ignores)):
        yield Obstacle("this project holds Gemini's own folder, and its ignore rules may hide the hook's file", remedy)


def saved_files() -> list[Path]:
    return sorted(Path(config_directory()).glob(f"tmp/*/{FOLDER}/result-*"))


def _folder_beside(transcript: str) -> Path | None:
    """The transcript is `.gemini/tmp/PROJECT/chats/…`, and nothing else names PROJECT."""
    projects = [folder.parent for folder in Path(transcript).parents if folder.name == "chats"]
    return projects[0] / FOLDER if projects and projects[0].is_absolute() else None


def _without_fields(text: str, display: object) -> tuple[str, list[str]]:
    """Parts the output from the lines that Gemini has added, such as `Exit Code: 1`.

    The output's own last lines may look the same. What the person was shown has only those.
    """
    lines = text.split("\n")
    if isinstance(display, list):  # From a terminal, it is rows of coloured pieces.
        display = "\n".join("".join(piece["text"] for piece in row).rstrip() for row in display).rstrip()
    own = _count_fields(str(display).split("\n"))
    end = max(len(lines) - max(_count_fields(lines) - own, 0), 1)
    return "\n".join(lines[:end]), lines[end:]


def _count_fields(lines: list[str]) -> int:
    return next((count for count, line in enumerate(reversed(lines)) if not _FIELD.fullmatch(line)), len(lines))


def _status(fields: list[str]) -> int | None:
    values = dict(field.split(": ") for field in fields)
    return None if "Signal" in values else int(values.get("Exit Code", 0))


def _save(text: str, folder: Path) -> str:
    """read_file cuts long lines and long files, and takes some text for binary. It returns an `.svg` file as it is."""
    for old in folder.glob("result-*"):
        with suppress(OSError):
            if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
                old.unlink()
    plain = text[:512].isascii() and text.count("\n") < 2000 and not _UNFIT_FOR_TEXT.search(text)
    descriptor, path = tempfile.mkstemp(".txt" if plain else ".svg", "result-", folder)
    with open(descriptor, "wb") as file:
        file.write(text.encode(errors="replace"))
    return path
