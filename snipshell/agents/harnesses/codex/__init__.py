"""Codex. Its config sets variables for every command, which needs no hook and so no hook trust."""

from __future__ import annotations

import os

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harness import Harness
from snipshell.fitting.limit import Limit
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.obstacle import Obstacle
    from snipshell.agents.transcripts import HistoryFormat
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources
    from snipshell.store.setup import Setup


class Codex(Harness):
    title = "Codex"
    was_run = True
    programs = ("codex",)
    marks = ("CODEX_TOOL_CALL_ID",)
    script_mark = ("CODEX_TOOL_CALL_ID", "exec-")
    handover = "__CODEX_SNAPSHOT_"

    def traces(self) -> list[str]:
        return [config_directory()]

    def limit(self, directory: str, sources: Sources) -> Limit:
        """A token is four bytes. A call asks for 10,000 of them, so the setting cannot raise the limit past that."""
        from snipshell.agents import settings
        from snipshell.agents.harnesses.codex import rollout

        sources.variable("CODEX_HOME")
        if found := settings.number("tool_output_token_limit", config_files(directory), sources):
            return Limit(_bytes_in(min(found[0], 10_000)), in_bytes=True, origin=found[1])
        if rollout.has_known_model(config_directory(), sources.variable("CODEX_THREAD_ID")):
            return Limit(39_000, in_bytes=True, origin=self.title)
        return Limit(9_900, in_bytes=True, origin="Codex, with a model that it may not know")

    def script_limit(self, limit: Limit, line: str) -> Limit | None:
        """A script's commands share one limit. Each may use what is left of it, but a failure only its own share."""
        from snipshell.agents.harnesses.codex import printing, rollout

        running = rollout.running_scripts(config_directory(), os.environ.get("CODEX_THREAD_ID", ""))
        try:  # Nothing tells which of several scripts started the command.
            *_, script = [printing.Printing(each.source) for each in running]
        except (ValueError, RecursionError):
            return None
        room = min(limit.size, _bytes_in(script.tokens or limit.size))
        share = max(room // script.commands, _bytes_in(0))
        size = min(max(room - sum(running[-1].outputs), share), _bytes_in(script.tokens_for(line) or room))
        return Limit(
            size, in_bytes=True, as_json=script.as_json, on_failure=min(share, size),
            log_size=min(share, limit.log_size), origin=f"{limit.origin}, for this script",
        )  # fmt: skip

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits, environment, loaders

        variables = environment.ShellEnvironment(f"{config_directory()}/config.toml", loaders.environment())
        hook = edits.hook_group("codex", "Bash")
        before = edits.HookEntry(f"{config_directory()}/hooks.json", ("hooks", "PreToolUse"), hook)
        notes = ["Codex skips a new hook until you trust it: run /hooks in Codex."]
        return {
            "shell": edits.Route("its config loads snip into its shell", [variables], loaders.environment_loaders()),
            "rewrite": edits.Route("a PreToolUse hook rewrites each command", [before], notes=notes),
        }

    def obstacles(self, mode: str, setup: Setup) -> Iterable[Obstacle]:
        from snipshell.agents.harnesses.codex import obstacles

        if mode == "shell":
            return obstacles.dropped_variables(setup.directory)
        return [obstacles.HOOK_IS_IGNORED] if setup.config["hook.permission"] != "allow" else []

    def obstacles_to_snip_shell(self) -> Iterable[Obstacle]:
        from snipshell.agents.harnesses.codex import obstacles

        return obstacles.stale_daemons()

    def answer(self, payload: Json, door: Door) -> Json | None:
        if payload.get("hook_event_name", "PreToolUse") != "PreToolUse" or payload.get("tool_name") != "Bash":
            return None
        arguments = wire.table(payload, "tool_input")
        decision = door.decide(arguments, hooking.directory_of(payload.get("cwd")), read_rules)
        if decision and payload.get("permission_mode") == "bypassPermissions":
            decision.allowed = True
        return decision.pre_tool_use_reply() if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": "Bash", "tool_input": {"command": line}}

    def history(self) -> HistoryFormat:
        from snipshell.agents.harnesses.codex import history

        return history


def config_directory() -> str:
    return os.environ.get("CODEX_HOME") or f"{paths.home()}/.codex"


def config_files(directory: str) -> list[str]:
    """The one that counts most comes first."""
    projects = [f"{folder}/.codex/config.toml" for folder in rules.upwards(directory)]
    return [*projects, f"{config_directory()}/config.toml", "/etc/codex/config.toml"]


def _bytes_in(tokens: int) -> int:
    """A little less than Codex's four a token, and never too few for a pointer and some lines."""
    return max(tokens, 250) * 39 // 10


def read_rules(directory: str) -> rules.Rules:
    """An allow rule restricts too: it lifts the sandbox, and would not for the rewritten command."""
    folders = [config_directory(), "/etc/codex", *(f"{folder}/.codex" for folder in rules.upwards(directory))]
    found = [path for folder in folders for path in rules.files_in(f"{folder}/rules", ".rules")]
    managed = rules.extracted(["/etc/codex/requirements.toml"], _managed_prefixes)
    return rules.Rules(restrict=rules.extracted(found, _prefixes) + managed)


def _prefixes(source: str) -> list[str]:
    """Starlark reads as Python. Anything but literal `prefix_rule` calls could match any command."""
    import ast
    import itertools

    patterns = []
    for statement in ast.parse(source).body:
        call = statement.value if isinstance(statement, ast.Expr) else None
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            return [rules.EVERYTHING]
        if call.func.id == "prefix_rule":
            words = ast.literal_eval(([word.value for word in call.keywords if word.arg == "pattern"] + call.args)[0])
            patterns += [" ".join([*choice, "*"]) for choice in itertools.product(*map(wire.texts, words))]
    return patterns


def _managed_prefixes(source: str) -> list[str]:
    import tomllib

    listed = wire.table(tomllib.loads(source), "rules").get("prefix_rules", [])
    return [" ".join([*(word.get("token", "*") for word in rule["pattern"]), "*"]) for rule in listed]


HARNESS = Codex()
