"""The project files that the user has approved: absolute path to SHA-256 of the content.

A copy of each approved content is kept under its digest, so that `snip trust` can show what has changed since.
"""

from __future__ import annotations

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from snipshell.store import files, paths, worktrees


def read_trusted() -> dict[str, str]:
    """Raises ValueError, naming the file, if the store is damaged."""
    path = Path(paths.trust_file())
    try:
        trusted = json.loads(path.read_bytes().strip() or b"{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise ValueError(f"{path}: {error}") from None
    if not isinstance(trusted, dict):
        raise ValueError(f"{path}: expected an object from path to digest")
    return trusted


def write_trusted(trusted: dict[str, str]) -> None:
    text = json.dumps(trusted, indent=2, sort_keys=True) + "\n"
    files.replace_privately(os.path.realpath(paths.trust_file()), text.encode())
    for copy in _copies().glob("*"):
        if copy.name not in trusted.values():
            copy.unlink(missing_ok=True)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_trusted(path: str, content: bytes, trusted: dict[str, str]) -> bool:
    """Takes the content, so that the caller parses exactly the bytes that were hashed."""
    if os.path.abspath(path).startswith(os.path.abspath(paths.config_directory()) + "/"):
        return True
    return digest(content) in approvals(path, trusted)


def approvals(path: str, trusted: dict[str, str]) -> list[str]:
    """The digests approved for a file, and then for the same file in other worktrees of its repository."""
    spellings = os.path.abspath(path), os.path.realpath(path)
    namesakes = [other for other in trusted if os.path.basename(other) == os.path.basename(path)]
    place = place_in_repository(path)
    twins = [other for other in namesakes if place_in_repository(other) == place]
    return [trusted[known] for known in (*spellings, *twins) if known in trusted]


def place_in_repository(path: str) -> str:
    return worktrees.in_main_checkout(os.path.realpath(path))


def keep_copy(content: bytes) -> None:
    files.replace_privately(str(_copies() / digest(content)), content)


def last_approved(path: str, trusted: dict[str, str]) -> bytes | None:
    """None if the file was never approved, or by a release that kept no copy."""
    for approved in approvals(path, trusted):
        with suppress(OSError, TypeError):
            if digest(content := (_copies() / approved).read_bytes()) == approved:
                return content
    return None


def _copies() -> Path:
    return Path(paths.config_directory(), "approved")
