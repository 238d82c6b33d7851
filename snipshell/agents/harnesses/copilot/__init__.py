"""GitHub Copilot CLI. It strips BASH_ENV and has no setting to add it, so a hook filters the finished output."""

from __future__ import annotations

import os

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harness import Harness
from snipshell.agents.harnesses.copilot import shells
from snipshell.agents.launch import Launch
from snipshell.fitting.limit import Limit
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources


class Copilot(Harness):
    title = "Copilot"
    was_run = True
    programs = ("copilot",)
    marks = ("COPILOT_AGENT_SESSION_ID", "COPILOT_AGENT")  # The second is VS Code's.

    def traces(self) -> list[str]:
        return [config_directory()]

    def limit(self, directory: str, sources: Sources) -> Limit:
        from snipshell.agents import settings

        size, origin = settings.variable("COPILOT_LARGE_OUTPUT_THRESHOLD_BYTES", sources) or (20_480, self.title)
        return Limit(max(size - 480, size // 2), in_bytes=True, preview=500, origin=origin)

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits

        path, hook = f"{config_directory()}/hooks/snip.json", {"type": "command", "bash": edits.hook_command("copilot")}
        after, before = (edits.HookEntry(path, ("hooks", event), hook, True) for event in ("postToolUse", "preToolUse"))
        note = "The hook cannot explain a failure behind `| tail`. `snip shell -- copilot --bash-env=on` can."
        return {
            "shell": edits.Route("a postToolUse hook filters the output of each command", [after], notes=[note]),
            "rewrite": edits.Route("a preToolUse hook rewrites each command", [before]),
        }

    def answer(self, payload: Json, door: Door) -> Json | None:
        directory = hooking.directory_of(payload.get("cwd"))
        if payload.get("tool_name") == "Bash" and payload.get("hook_event_name", "PreToolUse") == "PreToolUse":
            # Its other format, Claude Code's. VS Code's `run_in_terminal` is left alone: its rules are out of sight.
            decision = door.decide(wire.table(payload, "tool_input"), directory, read_rules)
            return decision.pre_tool_use_reply() if decision else None
        if payload.get("toolName") not in ("bash", "read_bash"):
            return None
        given = payload.get("toolArgs")
        arguments = wire.parse_object(given) if isinstance(given, str) else wire.table(given)
        text = wire.table(payload, "toolResult").get("textResultForLlm", "")
        if text.startswith("<command started in ") and "\n" not in text:
            shells.remember(str(payload.get("sessionId")), text, arguments["command"])
            return None
        if "toolResult" in payload:
            from snipshell.agents.harnesses.copilot import results

            return results.replace(door, payload, arguments, directory)
        decision = door.decide(arguments, directory, read_rules)
        return {"modifiedArgs": decision.arguments} | decision.permission() if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"toolName": "bash", "toolArgs": {"command": line}}

    def trial_result(self, line: str, output: str, home: str) -> Json:
        result = {"resultType": "success", "textResultForLlm": f"{output}<exited with exit code 0>"}
        return self.trial_payload(line) | {"toolResult": result}

    def replacement(self, reply: Json) -> str | None:
        return wire.table(reply, "modifiedResult").get("textResultForLlm")

    def instructions_file(self) -> str:
        return ".github/copilot-instructions.md"


def config_directory() -> str:
    return os.environ.get("COPILOT_HOME") or f"{paths.home()}/.copilot"


def read_rules(directory: str) -> rules.Rules:
    """Copilot takes its rules from its command line."""
    launch = Launch()
    denied, allowed = (rules.specifiers(launch.entries(f"--{kind}-tool"), "shell") for kind in ("deny", "allow"))
    return rules.Rules(
        allow=list(map(rules.without_colon, allowed)),
        restrict=[rules.as_prefix(words.removesuffix(":*")) for words in denied],
    )


HARNESS = Copilot()
