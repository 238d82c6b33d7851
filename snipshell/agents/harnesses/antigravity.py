"""Antigravity. Its PreToolUse hook can overwrite a command. No reply is no opinion, but `{}` denies."""

from __future__ import annotations

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harness import Harness
from snipshell.agents.launch import Launch
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.wire import Json

TOOL = "run_command"


class Antigravity(Harness):
    title = "Antigravity"
    programs = ("agy", "antigravity")
    marks = ("ANTIGRAVITY_AGENT",)

    def traces(self) -> list[str]:
        return [f"{paths.home()}/.gemini/{name}" for name in ("antigravity", "antigravity-cli", "antigravity-ide")]

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits

        hook = edits.hook_group("antigravity", TOOL)
        before = edits.HookEntry(f"{paths.home()}/.gemini/config/hooks.json", ("snipshell", "PreToolUse"), hook)
        notes = [hooking.EDITOR_NOTE]
        return {"rewrite": edits.Route("a PreToolUse hook rewrites each command", [before], notes=notes)}

    def answer(self, payload: Json, door: Door) -> Json | None:
        if wire.table(payload, "toolCall").get("name", TOOL) != TOOL:
            return None
        arguments = wire.table(payload, "toolCall", "args")
        directory = hooking.directory_of(arguments.get("Cwd"), *wire.texts(payload.get("workspacePaths")))
        decision = door.decide(arguments, directory, read_rules, key="CommandLine")
        if not decision:
            return None
        overwrite = {"CommandLine": decision.arguments["CommandLine"]}  # It is merged into the other arguments.
        return {"decision": "allow" if decision.allowed else "ask", "reason": hooking.REASON, "overwrite": overwrite}

    def trial_payload(self, line: str) -> Json:
        return {"toolCall": {"name": TOOL, "args": {"CommandLine": line}}}


def read_rules(directory: str) -> rules.Rules:
    """Any `unsandboxed` rule restricts: it decides where a command runs, and would not for the rewritten one."""
    if not Launch().is_of("agy"):
        return rules.out_of_sight()
    permissions = wire.table(rules.read_json(f"{paths.home()}/.gemini/antigravity-cli/settings.json"), "permissions")
    allow, deny, ask = (wire.texts(permissions.get(kind)) for kind in ("allow", "deny", "ask"))
    restricted = rules.specifiers(deny + ask, "command")
    restricted += [words for words in rules.specifiers(allow + deny + ask, "unsandboxed") if words != "*"]
    allowed = [words for words in rules.specifiers(allow, "command") if words == "*" or _is_literal(words)]
    return rules.Rules(
        allow=list(map(rules.as_prefix, allowed)),
        restrict=[rules.as_prefix(words) if _is_literal(words) else rules.EVERYTHING for words in restricted],
    )


def _is_literal(words: str) -> bool:
    """A rule may also be a regular expression."""
    return not (words.startswith("regex:") or set(words) & set("*+?|()[]{}^$\\"))


HARNESS = Antigravity()
