"""Claude Code. Its SessionStart hook may add shell code to every later command."""

from __future__ import annotations

import os

from snipshell.agents import hooking, rules, wire
from snipshell.agents.envelope import Envelope
from snipshell.agents.harness import Harness
from snipshell.agents.harnesses.claude.permissions import (
    MANAGED_DIRECTORIES,
    PROJECT_FILES,
    config_directory,
    read_rules,
)
from snipshell.fitting.limit import Limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.transcripts import HistoryFormat
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources

_OWN_FUNCTIONS = ("find", "grep", "rg")  # In its shell these run its own programs, and no other process can call them.


class ClaudeCode(Harness):
    title = "Claude Code"
    was_run = True
    programs = ("claude",)
    marks = ("CLAUDECODE",)
    marks_its_own_shells = True  # Its snapshot, probes and hooks.
    rereads_file = True  # Its Monitor tool, which sends each line as it comes, gives a socket and not a file.
    # `source SNAPSHOT && … && eval 'LINE' < /dev/null && pwd -P >| FILE`. The second kind of FILE is its sandbox's,
    # and the shells around that one end in a quote.
    envelope = Envelope(
        holds="pwd -P >|", ends=("-cwd", "/cwd-????"), opens="&& eval ", closes=" && pwd -P >|",
        filler=" < /dev/null", quoted=True,
    )  # fmt: skip

    def traces(self) -> list[str]:
        return [config_directory()]

    def limit(self, directory: str, sources: Sources) -> Limit:
        """No setting raises what it shows of a failure."""
        from snipshell.agents import settings

        sources.variable("CLAUDE_CONFIG_DIR")
        places = [f"{folder}/managed-settings.json" for folder in MANAGED_DIRECTORIES]
        places += [f"{folder}/.claude/{name}" for folder in rules.upwards(directory) for name in PROJECT_FILES]
        places.append(f"{config_directory()}/settings.json")
        if found := settings.number("bashOutputMaxChars", places, sources):
            size, origin = min(max(found[0], 4_000), 128_000), found[1]
        else:  # The older variable can only lower it.
            usual = 30_000, self.title
            size, origin = min(settings.variable("BASH_MAX_OUTPUT_LENGTH", sources) or usual, usual)
        size = size * 29 // 30
        return Limit(size, on_failure=min(size, 9_900), preview=2_000, origin=origin)

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits, loaders

        settings = f"{config_directory()}/settings.json"
        start = edits.HookEntry(settings, ("hooks", "SessionStart"), edits.hook_group("claude"))
        before = edits.HookEntry(settings, ("hooks", "PreToolUse"), edits.hook_group("claude", "Bash"))
        return {
            "shell": edits.Route("a SessionStart hook loads snip into its shell", [start], [loaders.agent_loader()]),
            "rewrite": edits.Route("a PreToolUse hook rewrites each command", [before]),
        }

    def answer(self, payload: Json, door: Door) -> Json | None:
        event = payload.get("hook_event_name", "PreToolUse")
        if event == "SessionStart":
            _start_session()
        if event != "PreToolUse" or payload.get("tool_name") != "Bash":
            return None
        arguments = wire.table(payload, "tool_input")
        directory = hooking.directory_of(payload.get("cwd"))
        functions = _OWN_FUNCTIONS if os.environ.get("CLAUDECODE") else ()  # Other tools read its settings too.
        decision = door.decide(arguments, directory, read_rules, functions=functions)
        if decision and (payload.get("permission_mode") == "plan" or arguments.get("dangerouslyDisableSandbox")):
            decision.allowed = False
        return decision.pre_tool_use_reply() if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": "Bash", "tool_input": {"command": line}}

    def instructions_file(self) -> str:
        return "CLAUDE.md"

    def commands_directory(self) -> str:
        return f"{config_directory()}/commands"

    def history(self) -> HistoryFormat:
        from snipshell.agents.harnesses.claude import history

        return history


def _start_session() -> None:
    """The file's content is pasted before every command, so it gets one short line."""
    script = os.environ.get("CLAUDE_ENV_FILE")
    if not script:
        return
    from snipshell.agents.editing import changes, loaders

    loader = loaders.agent_loader()
    # What the loader leaves in that variable runs at the top level, where the shell's messages name no file of ours.
    line = loaders.sourcing(loader.path) + '; eval "${__snip_then-}"'
    if line not in changes.read(script):
        with open(script, "ab") as file:
            file.write(os.fsencode(f"\n{line}\n"))
    changes.apply(changes.plan([loader]))  # An upgrade may have moved the scripts.


HARNESS = ClaudeCode()
