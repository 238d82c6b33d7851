"""Whether the owner typed this command, or an agent runs it."""

from __future__ import annotations

import os

from snipshell.agents import running


def is_agent() -> bool:
    """`any` in SNIP_CLAIM stands for an agent with no mark of its own, started by `snip shell -- PROGRAM`."""
    marked = os.environ.get("SNIP_AGENT", "") not in ("", "0") or "any" in os.environ.get("SNIP_CLAIM", "").split()
    return marked or bool(running.current().name)
