"""Gemini CLI. It has no setting that reaches its shell in every project, so a hook filters the finished output."""

from __future__ import annotations

import json

from snipshell.agents import hooking, rules, wire
from snipshell.agents.envelope import Envelope
from snipshell.agents.harness import Harness
from snipshell.agents.harnesses.gemini.permissions import TOOL, config_directory, read_rules, settings_files
from snipshell.fitting.limit import Limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from pathlib import Path

    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.obstacle import Obstacle
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources
    from snipshell.store.setup import Setup

MAX_BYTES = 65_000  # Past 65,536 it keeps only the start, whatever its settings say.


class GeminiCli(Harness):
    title = "Gemini CLI"
    was_run = True
    programs = ("gemini",)
    marks = ("GEMINI_CLI",)
    envelope = Envelope(begins="shopt -u", holds="_bgpids_file=", opens=" EXIT\n", closes="\n)")

    def traces(self) -> list[str]:
        return [f"{config_directory()}/settings.json"]

    def limit(self, directory: str, sources: Sources) -> Limit:
        from snipshell.agents import settings

        sources.variable("GEMINI_CLI_HOME")
        sources.variable("GEMINI_CLI_SYSTEM_SETTINGS_PATH")
        places = settings_files(directory)
        size, origin = settings.number("tools.truncateToolOutputThreshold", places, sources) or (40_000, self.title)
        size = max(size - 500, size // 2)
        if not 0 < size < MAX_BYTES:  # A threshold of 0 turns off only the count of characters.
            return Limit(MAX_BYTES, in_bytes=True, origin=origin)
        return Limit(size, max_bytes=MAX_BYTES, origin=origin)

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits

        settings, hook = f"{config_directory()}/settings.json", edits.hook_group("gemini", TOOL)
        after, before = (edits.HookEntry(settings, ("hooks", event), hook) for event in ("AfterTool", "BeforeTool"))
        # In an untrusted folder only an extension's hooks run, and with `-e NAME` only those in the settings.
        # Where both count, it runs two equal hooks once.
        folder = f"{config_directory()}/extensions/snipshell"
        manifest = {"name": "snipshell", "version": "1.0.0", "description": f"{edits.SIGNATURE}, which overwrites it."}
        extension: list[edits.Edit] = [
            edits.HookEntry(f"{folder}/hooks/hooks.json", after.keys, hook),
            edits.OwnFile(f"{folder}/gemini-extension.json", json.dumps(manifest) + "\n"),
        ]
        note = "The hook cannot explain a failure behind `| tail`. `snip shell -- gemini` can."
        description = "an AfterTool hook filters the output of each command, in untrusted folders through an extension"
        untrusted = "In a folder that you have not trusted, Gemini CLI skips this hook. The shell mode works there."
        return {
            "shell": edits.Route(description, [after, *extension], notes=[note]),
            "rewrite": edits.Route("a BeforeTool hook rewrites each command", [before], notes=[untrusted]),
        }

    def obstacles(self, mode: str, setup: Setup) -> Iterable[Obstacle]:
        from snipshell.agents.harnesses.gemini import results

        return results.obstacles(setup.directory) if mode == "shell" else ()

    def stored_files(self) -> list[Path]:
        from snipshell.agents.harnesses.gemini import results

        return results.saved_files()

    def answer(self, payload: Json, door: Door) -> Json | None:
        if payload.get("tool_name") != TOOL:
            return None
        arguments = wire.table(payload, "tool_input")
        directory = hooking.directory_of(arguments.get("dir_path"), payload.get("cwd"))
        if payload.get("hook_event_name") == "AfterTool":
            from snipshell.agents.harnesses.gemini import results

            return results.replace(door, payload, directory)
        decision = door.decide(arguments, directory, read_rules)
        return {"hookSpecificOutput": {"tool_input": decision.arguments}} if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": TOOL, "tool_input": {"command": line}}

    def trial_result(self, line: str, output: str, home: str) -> Json:
        response = {"llmContent": f"Output: {output}Process Group PGID: 1"}
        transcript = f"{home}/.gemini/tmp/trial/chats/trial.jsonl"
        return self.trial_payload(line) | {"transcript_path": transcript, "tool_response": response}

    def replacement(self, reply: Json) -> str | None:
        path = wire.table(reply, "hookSpecificOutput", "tailToolCallRequest", "args").get("file_path")
        return rules.read_text(path) if path else None

    def instructions_file(self) -> str:
        return "GEMINI.md"


HARNESS = GeminiCli()
