"""Settings and processes of Codex that keep snip's variables from its commands."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from snipshell.agents import rules, wire
from snipshell.agents.editing import loaders, tomltext
from snipshell.agents.editing.environment import POLICY
from snipshell.agents.harnesses.codex import config_directory, config_files
from snipshell.agents.obstacle import Obstacle
from snipshell.store.paths import abbreviate

HOOK_IS_IGNORED = Obstacle(
    'Codex rejects a rewrite that does not say "allow", and outside its bypass mode snip says so only with'
    ' hook.permission = "allow" in its config',
    "run `snip init --agent codex`, which needs no hook",
)
_NEEDED = [*loaders.environment(), "SHLVL"]


def dropped_variables(directory: str) -> Iterator[Obstacle]:
    """A list of variables to include also drops those that the config itself sets."""
    policy, origins = _merged_policy(directory)
    included = [pattern for pattern, action in wire.table(policy, "filters").items() if action == "include"]
    for key, patterns in [("include_only", wire.texts(policy.get("include_only"))), ("filters", included)]:
        dropped = [name for name in _NEEDED if not any(fnmatchcase(name, pattern.upper()) for pattern in patterns)]
        if patterns and dropped:
            entries = ", ".join(f'"{name}"' if key == "include_only" else f'{name} = "include"' for name in dropped)
            cause = f"{POLICY}.{key} leaves out {', '.join(dropped)}"
            yield Obstacle(cause, f"add {entries} to it in {abbreviate(origins[key])}")
    if policy.get("inherit", "all") != "all" and "SHLVL" not in wire.table(policy, "set"):
        yield Obstacle(f"{POLICY}.inherit leaves out SHLVL", "run `snip init --agent codex`")


def _merged_policy(directory: str) -> tuple[wire.Json, dict[str, str]]:
    """Also gives, for each of its keys, the file that counts most."""
    policy: wire.Json = {}
    origins = {}
    for path in reversed(config_files(directory)):
        with suppress(OSError, ValueError):
            for key, value in wire.table(tomltext.parse(rules.read_text(path)), POLICY).items():
                policy[key] = wire.table(policy, key) | value if isinstance(value, dict) else value
                origins[key] = path
    return policy, origins


def stale_daemons() -> Iterator[Obstacle]:
    """A daemon's commands get the environment of whichever launch started it. Only Linux shows that environment."""
    for record in sorted(Path(config_directory(), "app-server-daemon").glob("*.pid")):
        with suppress(OSError):
            pid = re.search(rb'(?:"pid"\s*:\s*|^\s*)(\d+)', record.read_bytes())
            if pid and "updater" not in record.name and _is_of_another_session(Path("/proc", pid[1].decode())):
                cause = (
                    f"Codex's daemon (process {int(pid[1])}) has the environment of another `snip shell`, or of none"
                )
                yield Obstacle(cause, "run `codex app-server daemon stop`, or start Codex with --no-daemon")


def _is_of_another_session(process: Path) -> bool:
    if b"app-server" not in (process / "cmdline").read_bytes():
        return False
    session = re.search(rb"(?:^|\0)SNIP_SESSION=([^\0]*)", (process / "environ").read_bytes())
    return (os.fsdecode(session[1]) if session else "") != os.environ.get("SNIP_SESSION", "")
