"""Cursor. Only its preToolUse hook can change a command."""

from __future__ import annotations

import os

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harness import Harness
from snipshell.agents.launch import Launch
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.wire import Json


class Cursor(Harness):
    title = "Cursor"
    programs = ("cursor-agent",)
    marks = ("CURSOR_AGENT",)
    no_opinion = "{}"  # An empty reply can block the command.

    def traces(self) -> list[str]:
        return [f"{paths.home()}/.cursor"]

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits

        hook = {"command": edits.hook_command("cursor", self.no_opinion), "matcher": "Shell"}
        before = edits.HookEntry(f"{paths.home()}/.cursor/hooks.json", ("hooks", "preToolUse"), hook, versioned=True)
        notes = [hooking.EDITOR_NOTE]
        return {"rewrite": edits.Route("a preToolUse hook rewrites each command", [before], notes=notes)}

    def answer(self, payload: Json, door: Door) -> Json | None:
        if payload.get("hook_event_name", "preToolUse") != "preToolUse" or payload.get("tool_name") != "Shell":
            return None
        arguments, roots = wire.table(payload, "tool_input"), wire.texts(payload.get("workspace_roots"))
        directory = hooking.directory_of(arguments.get("working_directory"), payload.get("cwd"), *roots)
        decision = door.decide(arguments, directory, read_rules)
        if not decision:
            return None
        return {"updated_input": decision.arguments} | ({"permission": "allow"} if decision.allowed else {})

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": "Shell", "tool_input": {"command": line}}


def read_rules(directory: str) -> rules.Rules:
    """Allow rules count only from the user's own file: a project's are not known to be trusted."""
    if not Launch().is_of("cursor-agent"):
        return rules.out_of_sight()
    xdg = os.environ.get("XDG_CONFIG_HOME")
    folders = [os.environ.get("CURSOR_CONFIG_DIR"), xdg and f"{xdg}/cursor", f"{paths.home()}/.cursor"]
    users = [rules.read_json(f"{folder}/cli-config.json") for folder in folders if folder]
    projects = [rules.read_json(f"{folder}/.cursor/cli.json") for folder in rules.upwards(directory)]
    denied = [pattern for config in users + projects for pattern in _patterns(config, "deny")]
    return rules.Rules(_patterns(next(filter(None, users), {}), "allow"), denied)


def _patterns(config: Json, kind: str) -> list[str]:
    return list(map(_pattern, rules.specifiers(wire.table(config, "permissions").get(kind), "Shell")))


def _pattern(rule: str) -> str:
    """`git` is any git command, and `git:push*` one with such arguments."""
    rule = rule.replace("**", "*")
    return rule.replace(":", " ", 1) if ":" in rule.partition(" ")[0] else rules.as_prefix(rule)


HARNESS = Cursor()
