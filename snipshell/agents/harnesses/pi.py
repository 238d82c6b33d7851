"""Pi. A setting puts a line of shell code before every command. It has no permission rules."""

from __future__ import annotations

import os
import re

from snipshell.agents import hooking, rules, wire
from snipshell.agents.envelope import Envelope
from snipshell.agents.harness import Harness
from snipshell.fitting.limit import Limit
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.obstacle import Obstacle
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources
    from snipshell.store.setup import Setup

_PREFIX = "shellCommandPrefix"


class Pi(Harness):
    title = "Pi"
    was_run = True
    programs = ("pi",)
    shares_its_name = True
    marks = ("PI_CODING_AGENT",)
    envelope = Envelope(holds="[ ! -r ", opens=" # snipshell\n")  # The setting's lines, of which ours is the last.

    def traces(self) -> list[str]:
        return [config_directory()]

    def limit(self, directory: str, sources: Sources) -> Limit:
        return Limit(51_000, in_bytes=True, lines=1_990, origin=self.title)

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits, loaders, plugins

        loader = loaders.agent_loader()
        prefix = edits.PrefixLine(f"{config_directory()}/settings.json", _PREFIX, loaders.sourcing(loader.path))
        script = plugins.script(f"{_for_projects()}.sh", "pi-prefix.sh", prefix.marked_line)
        environment = {"BASH_ENV": re.sub(r"[\\$`]", r"\\\g<0>", script.path)}  # bash expands the value.
        extension = plugins.plugin(
            f"{_for_projects()}.ts", "pi-prefix.js", {"mode": "shell", "environment": environment}
        )
        rewriting = plugins.plugin(f"{config_directory()}/extensions/snipshell.ts", "pi.js", {})
        description = "shellCommandPrefix loads snip into its shell, or an extension where a project replaces that"
        return {
            "shell": edits.Route(description, [prefix, extension, script], [loader]),
            "rewrite": edits.Route("an extension rewrites each command", [rewriting]),
        }

    def obstacles(self, mode: str, setup: Setup) -> Iterable[Obstacle]:
        from snipshell.agents.obstacle import Obstacle

        try:
            project = rules.read_json(f"{setup.directory}/.pi/settings.json")
            shell = str((rules.read_json(f"{config_directory()}/settings.json") | project).get("shellPath") or "bash")
        except (OSError, ValueError):
            return
        if mode != "shell" or _PREFIX not in project or " # snipshell" in str(project[_PREFIX]):
            return
        cause = f"this project's own {_PREFIX} replaces snip's"
        if not os.path.basename(shell).startswith("bash"):
            yield Obstacle(f"{cause}, and its shell is not bash", "run `snip init --agent pi --mode rewrite`")
        elif not all(os.path.exists(_for_projects() + suffix) for suffix in (".ts", ".sh")):
            yield Obstacle(cause, "run `snip init --agent pi`")

    def answer(self, payload: Json, door: Door) -> Json | None:
        if payload.get("hook_event_name", "PreToolUse") != "PreToolUse" or payload.get("tool_name") != "bash":
            return None
        directory = hooking.directory_of(payload.get("cwd"))
        decision = door.decide(wire.table(payload, "tool_input"), directory, lambda _: rules.Rules())
        return decision.pre_tool_use_reply() if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": "bash", "tool_input": {"command": line}}


def config_directory() -> str:
    directory = os.environ.get("PI_CODING_AGENT_DIR") or "~/.pi/agent"
    return paths.home() + directory[1:] if f"{directory}/".startswith("~/") else directory


def _for_projects() -> str:
    """The path, less its suffix, of the two files that serve a project with a prefix of its own."""
    return f"{config_directory()}/extensions/snipshell-prefix"


HARNESS = Pi()
