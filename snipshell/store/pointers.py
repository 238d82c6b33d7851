"""The note that names a saved output: how it is written, and how it is recognised."""

from __future__ import annotations

from snipshell.store import paths

FULL = "full output"
PARTIAL = "partial output"


def pointer_to(path: str, label: str = FULL, lacks: list[str] | None = None) -> str:
    """Each of `lacks` says what the file is missing and how to get it. With any, it is never called full."""
    if not lacks:
        return f"[{label}: {paths.abbreviate(path)}]\n"
    details = lacks if label == FULL else [label, *lacks]
    return f"[{PARTIAL}: {'; '.join([paths.abbreviate(path), *filter(None, details)])}]\n"


def pointer_path(line: str) -> str:
    """The path that a line names if it is a pointer, whatever its label; else empty."""
    line = line.rstrip("\r\n")
    if not (line.startswith("[") and line.endswith("]")):
        return ""
    label, _, path = line[1:-1].partition(": ")
    if label == PARTIAL and ".log; " in path:
        path = path.partition(".log; ")[0] + ".log"
    ours = label in (FULL, PARTIAL) or (path.startswith(("/", "~/")) and saved_number(path.rpartition("/")[2]))
    return path if ours else ""


def has_pointer(output: str) -> bool:
    return any(pointer_path(line) for line in output.split("\n") if line.startswith("["))


def reading_path(saved_path: str) -> str:
    """The file beside a saved output that holds what the agent was given of it."""
    return saved_path.removesuffix(".log") + ".read"


def saved_number(file_name: str) -> int:
    """17 for `s17.log`; 0 for a name that no saved output has."""
    digits = file_name[1:-4]
    return int(digits) if file_name == f"s{digits}.log" and digits.isascii() and digits.isdigit() else 0
