"""What the `snip` command cannot hand on. `snip hook` asks for every line, so this imports little.

The command is a /bin/sh script, and macOS takes every DYLD_ variable away from a system program as it starts. An
agent's own shell starts Python directly, so only a line that is rewritten to `snip run` would lose them.
"""

from __future__ import annotations

import os
import sys

from snipshell.store import paths

_PREFIX = "DYLD_"
_START_UP_FILES = (".zshenv", ".zprofile", ".zshrc", ".bash_profile", ".bashrc", ".profile")


def would_lose_variables(line: str) -> bool:
    return sys.platform.startswith("darwin") and (_PREFIX in line or bool(file_that_sets_them()))


def file_that_sets_them() -> str:
    """A hook cannot see the variables themselves, since it was started through /bin/sh too."""
    for name in _START_UP_FILES:
        folder = (os.environ.get("ZDOTDIR") or paths.home()) if name.startswith(".z") else paths.home()
        try:
            with open(f"{folder}/{name}", "rb") as file:
                lines = file.readlines()
        except OSError:
            continue
        if any(_PREFIX.encode() in line and not line.lstrip().startswith(b"#") for line in lines):
            return f"{folder}/{name}"
    return ""
