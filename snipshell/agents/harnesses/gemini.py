"""Gemini CLI. It has no setting that reaches its shell in every project, so a hook filters the finished output."""

from __future__ import annotations

from snipshell.agents import hooking, rules, wire
from snipshell.agents.envelope import Envelope
from snipshell.agents.harness import Harness
from snipshell.agents.launch import Launch
from snipshell.fitting.limit import Limit
from snipshell.store import files, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources

TOOL = "run_shell_command"
MAX_BYTES = 65_000  # Past 65,536 it keeps only the start, whatever its settings say.
SYSTEM_DIRECTORIES = ["/etc/gemini-cli", "/Library/Application Support/GeminiCli"]

_RESULT = (
    r"(?s)\A(<untrusted_context[^>\n]*>\n)?Output: (.*?)"
    r"(\nExit Code: (\d+))?(\nProcess Group PGID: \d+)(\n</untrusted_context>)?\z"
)
# Gemini CLI shows a replaced result as an error, which a few saved bytes are not worth.
_LEAST_SAVING = 1000


class GeminiCli(Harness):
    title = "Gemini CLI"
    programs = ("gemini",)
    marks = ("GEMINI_CLI",)
    envelope = Envelope(begins="shopt -u", holds="_bgpids_file=", opens=" EXIT\n", closes="\n)")

    def traces(self) -> list[str]:
        return [f"{config_directory()}/settings.json"]

    def limit(self, directory: str, sources: Sources) -> Limit:
        from snipshell.agents import settings

        sources.variable("GEMINI_CLI_HOME")
        folders = [
            *SYSTEM_DIRECTORIES,
            *(f"{folder}/.gemini" for folder in rules.upwards(directory)),
            config_directory(),
        ]
        places = [
            sources.variable("GEMINI_CLI_SYSTEM_SETTINGS_PATH"),
            *(f"{folder}/settings.json" for folder in folders),
        ]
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
            edits.OwnFile(f"{folder}/gemini-extension.json", wire.dump(manifest) + "\n"),
        ]
        blocked = (
            'Gemini CLI labels a replaced result "blocked". `snip shell -- gemini` filters inside its shell instead.'
        )
        description = "an AfterTool hook filters the output of each command, in untrusted folders through an extension"
        untrusted = "In a folder that you have not trusted, Gemini CLI skips this hook. The shell mode works there."
        return {
            "shell": edits.Route(description, [after, *extension], notes=[blocked]),
            "rewrite": edits.Route("a BeforeTool hook rewrites each command", [before], notes=[untrusted]),
        }

    def answer(self, payload: Json, door: Door) -> Json | None:
        if payload.get("tool_name") != TOOL:
            return None
        arguments = wire.table(payload, "tool_input")
        directory = hooking.directory_of(arguments.get("dir_path"), payload.get("cwd"))
        if payload.get("hook_event_name") == "AfterTool":
            return _replace_output(door, arguments["command"], wire.table(payload, "tool_response"), directory)
        decision = door.decide(arguments, directory, read_rules)
        return {"hookSpecificOutput": {"tool_input": decision.arguments}} if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": TOOL, "tool_input": {"command": line}}

    def instructions_file(self) -> str:
        return "GEMINI.md"


def config_directory() -> str:
    return files.getenv("GEMINI_CLI_HOME", paths.home()) + "/.gemini"


def read_rules(directory: str) -> rules.Rules:
    """An allow rule restricts too, since a hook cannot carry it over to the rewritten command."""
    folders = [config_directory(), *SYSTEM_DIRECTORIES, *(f"{folder}/.gemini" for folder in rules.upwards(directory))]
    settings = [f"{folder}/settings.json" for folder in folders] + [files.getenv("GEMINI_CLI_SYSTEM_SETTINGS_PATH")]
    policies = [path for folder in folders for path in rules.files_in(f"{folder}/policies", ".toml")]
    launch = Launch()
    given = rules.specifiers(launch.entries("--allowed-tools"), TOOL)
    unread = [rules.EVERYTHING] * launch.has("--policy", "--admin-policy")
    found = rules.extracted(settings, _listed_commands) + rules.extracted(policies, _policy_prefixes)
    return rules.Rules(restrict=found + [rules.as_prefix(words) for words in given if words != "*"] + unread)


def _replace_output(door: Door, line: str, response: Json, directory: str) -> Json | None:
    from snipshell.filtering.regex import pattern

    found = (
        None if response.get("error") or hooking.inside_snip_shell() else pattern(_RESULT).match(response["llmContent"])
    )
    if not found or pattern(r"\n(Error|Signal|Background PIDs): [^\n]*\z").search(found[2]):
        return None
    status = int(found[4] or 0)
    before = f"snip replaced only the output; the command ran, with exit code {status}.\n{found[1] or ''}Output: "
    shown = door.shorten(line, found[2] + "\n", status, directory, overhead=len(before), least_saving=_LEAST_SAVING)
    if shown is None:
        return None
    return {"decision": "deny", "reason": before + shown.removesuffix("\n") + found.string[found.end(2) :]}


def _listed_commands(source: str) -> list[str]:
    from snipshell.agents.editing import jsontext

    tools = wire.table(jsontext.parse(source), "tools")
    entries = [entry for key in ("allowed", "core", "exclude") for entry in wire.texts(tools.get(key))]
    return [rules.as_prefix(words) for words in rules.specifiers(entries, TOOL, "ShellTool") if words != "*"]


def _policy_prefixes(source: str) -> list[str]:
    import tomllib

    patterns = []
    for rule in tomllib.loads(source).get("rule", []):
        patterns += [prefix + "*" for prefix in wire.texts(rule.get("commandPrefix"))]
        on_shell = {TOOL, "*"}.intersection(wire.texts(rule.get("toolName", "*")))
        if "commandRegex" in rule or (on_shell and "argsPattern" in rule):
            patterns.append(rules.EVERYTHING)
    return patterns


HARNESS = GeminiCli()
