"""opencode. A plugin sets variables for each command's shell."""

from __future__ import annotations

import os

from snipshell.agents import hooking, rules, wire
from snipshell.agents.harness import Harness
from snipshell.fitting.limit import Limit
from snipshell.store import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.editing.edits import Route
    from snipshell.agents.hooking import Door
    from snipshell.agents.transcripts import HistoryFormat
    from snipshell.agents.wire import Json
    from snipshell.store.cache import Sources

TOAST = "snip is shortening command output. End a line with #nosnip for the raw text."


class Opencode(Harness):
    title = "opencode"
    was_run = True
    programs: tuple[str, ...] = ("opencode",)
    marks = ("OPENCODE",)
    folder = "opencode"  # What its directory, files and variables are named after.
    plugin_footer = ""

    def config_directory(self) -> str:
        return os.environ.get(f"{self.folder.upper()}_CONFIG_DIR") or self._usual_directory()

    def _usual_directory(self) -> str:
        return (os.environ.get("XDG_CONFIG_HOME") or f"{paths.home()}/.config") + f"/{self.folder}"

    def traces(self) -> list[str]:
        return [self.config_directory()]

    def limit(self, directory: str, sources: Sources) -> Limit:
        from snipshell.agents import settings

        inline = f"{self.folder.upper()}_CONFIG_CONTENT"
        size, lines = (
            settings.number_in(key, sources.variable(inline), inline)
            or settings.number(key, self._config_files(directory, sources), sources)
            for key in ("tool_output.max_bytes", "tool_output.max_lines")
        )
        return Limit(
            max((size[0] if size else 51_200) - 200, 200),
            in_bytes=True,
            lines=max((lines[0] if lines else 2_000) - 10, 5),
            origin=", ".join(found[1] for found in (size, lines) if found) or self.title,
        )

    def _config_files(self, directory: str, sources: Sources) -> list[str]:
        """The one that counts most comes first."""
        sources.variable("XDG_CONFIG_HOME")
        names, usual = (f"{self.folder}.jsonc", f"{self.folder}.json"), self._usual_directory()
        folders = [sources.variable(f"{self.folder.upper()}_CONFIG_DIR")]
        folders += [folder + inner for inner in (f"/.{self.folder}", "") for folder in rules.upwards(directory)]
        return [
            *(f"{folder}/{name}" for folder in folders if folder for name in names),
            sources.variable(f"{self.folder.upper()}_CONFIG"),
            *(f"{usual}/{name}" for name in (*names, "config.json")),
        ]

    def routes(self) -> dict[str, Route]:
        from snipshell.agents.editing import edits, loaders, plugins

        path = f"{self.config_directory()}/plugins/snipshell.js"
        # A fork may have dropped opencode's mark from the environment.
        settings = {"agent": self.name, "environment": loaders.environment(), "mark": self.name != "opencode"}
        inside, rewriting = (plugins.plugin(path, "opencode.js", settings | {"mode": m}) for m in ("shell", "rewrite"))
        inside.content += self.plugin_footer
        rewriting.content += self.plugin_footer
        return {
            "shell": edits.Route("a plugin loads snip into its shell", [inside], loaders.environment_loaders()),
            "rewrite": edits.Route("a plugin rewrites each command", [rewriting]),
        }

    def answer(self, payload: Json, door: Door) -> Json | None:
        """The payloads are those of `plugins/opencode.js`."""
        directory = hooking.directory_of(payload.get("cwd"))
        if payload.get("hook_event_name") == "FirstCut":
            from snipshell.store.setup import Setup

            return {"toast": TOAST} if Setup(directory).config["routing.toast"] else None
        if payload.get("tool_name") != "bash":
            return None
        patterns = [pattern for permission in payload["permissions"] for pattern in _restricted(permission)]
        decision = door.decide(wire.table(payload, "tool_input"), directory, lambda _: rules.Rules(restrict=patterns))
        return decision.pre_tool_use_reply() if decision else None

    def trial_payload(self, line: str) -> Json:
        return {"tool_name": "bash", "tool_input": {"command": line}, "permissions": []}

    def commands_directory(self) -> str:
        return f"{self.config_directory()}/commands"

    def history(self) -> HistoryFormat | None:
        from snipshell.agents.harnesses.opencode import history

        return history


def _restricted(permission: object) -> list[str]:
    """A plugin cannot approve, so a line that needs an allow rule to beat `"*": "ask"` is restricted as well."""
    if not isinstance(permission, dict):
        return [] if permission in (None, "allow") else [rules.EVERYTHING]
    patterns = []
    for tool, setting in permission.items():
        if rules.matches(tool, "bash"):
            actions = setting if isinstance(setting, dict) else {rules.EVERYTHING: setting}
            patterns += [pattern.replace("?", "*") for pattern, action in actions.items() if action != "allow"]
    return patterns


HARNESS = Opencode()
