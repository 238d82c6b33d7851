"""Grok Build. Its PreToolUse hook can change a command, but cannot approve one."""

from __future__ import annotations

import os

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harness import Harness
from snipshell.agents.harnesses.claude import permissions as claude
from snipshell.agents.launch import Launch
from snipshell.fitting.limit import Limit
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources

TOOLS = ("Bash", "run_terminal_cmd", "run_terminal_command")


class GrokBuild(Harness):
    title = "Grok Build"
    programs = ("grok",)
    shares_its_name = True
    marks = ("GROK_AGENT=1",)
    has_known_shell = False

    def traces(self) -> list[str]:
        return [config_directory()]

    def limit(self, directory: str, sources: Sources) -> Limit:
        from snipshell.agents import settings

        sources.variable("GROK_HOME")
        found = settings.number("toolset.bash.output_byte_limit", [f"{config_directory()}/config.toml"], sources)
        size, origin = found or (20_000, self.title)
        return Limit(max(size - 500, size // 2), in_bytes=True, origin=origin)

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits

        hook = edits.hook_group("grok", "|".join(TOOLS))
        before = edits.HookEntry(f"{config_directory()}/hooks/snip.json", ("hooks", "PreToolUse"), hook)
        return {"rewrite": edits.Route("a PreToolUse hook rewrites each command", [before])}

    def answer(self, payload: Json, door: Door) -> Json | None:
        if payload.get("toolName", payload.get("tool_name")) not in TOOLS or payload.get("toolInputTruncated"):
            return None
        arguments = wire.table(payload, "toolInput") or wire.table(payload, "tool_input")
        decision = door.decide(arguments, hooking.directory_of(payload.get("cwd")), read_rules)
        return decision.pre_tool_use_reply() if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"toolName": "Bash", "toolInput": {"command": line}}


def config_directory() -> str:
    return os.environ.get("GROK_HOME") or f"{paths.home()}/.grok"


def read_rules(directory: str) -> rules.Rules:
    """Grok also obeys Claude Code's. An allow rule restricts too, since it would not match the rewritten command."""
    folders = [config_directory(), "/etc/grok", *(f"{folder}/.grok" for folder in rules.upwards(directory))]
    names = ("config.toml", "managed_config.toml", "requirements.toml")
    own = rules.extracted([f"{folder}/{name}" for folder in folders for name in names], _patterns)
    launch, local = Launch(), [rules.read_json(f"{paths.home()}/.claude/settings.local.json")]
    allowed = launch.entries("--allow") + claude.entries(local, "allow")
    refused = launch.entries("--deny") + claude.entries(local, "deny") + claude.entries(local, "ask")
    borrowed = claude.read_rules(directory)
    found = own + _restricted(allowed, refused) + borrowed.restrict + _narrow(borrowed.allow)
    # A pattern is also a prefix, and needs no word's end.
    return rules.Rules(restrict=[rules.widened(pattern).removesuffix(" *") + "*" for pattern in found])


def _patterns(source: str) -> list[str]:
    import tomllib

    permission = wire.table(tomllib.loads(source), "permission")
    listed = {kind: wire.texts(permission.get(kind)) for kind in ("allow", "ask", "deny")}
    for rule in permission.get("rules", []):
        tool = rule.get("tool", "any").title().replace("Any", "Bash")
        listed.get(rule.get("action"), listed["deny"]).append(f"{tool}({rule.get('pattern', rules.EVERYTHING)})")
    return _restricted(listed["allow"], listed["ask"] + listed["deny"])


def _restricted(allowed: list[str], refused: list[str]) -> list[str]:
    return _narrow(claude.command_patterns(allowed)) + claude.command_patterns(refused) + claude.file_patterns(refused)


def _narrow(allowed: list[str]) -> list[str]:
    return [pattern for pattern in allowed if pattern != rules.EVERYTHING]


HARNESS = GrokBuild()
