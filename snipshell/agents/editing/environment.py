"""Variables in Codex's `config.toml`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from snipshell.agents.editing import tomltext
from snipshell.agents.editing.loaders import USERS_OWN, is_ours

POLICY = "shell_environment_policy"
# Without SHLVL, bash in Codex's sandbox reads ~/.bashrc in place of BASH_ENV. Codex lacks it when a desktop starts
# it, and drops it under `inherit = "core"`. The leading zero tells our value from a user's.
SHELL_LEVEL = "01"


@dataclass
class ShellEnvironment:
    """A value that the user had set moves to a variable beside it, where the loader finds it."""

    path: str
    variables: dict[str, str]

    def add(self, text: str) -> str:
        present = self.values(text)
        for name, value in self.variables.items():
            if name in present and not is_ours(str(present[name])):
                text = tomltext.put(text, _keys(USERS_OWN + name), tomltext.source(text, _keys(name)))
            if present.get(name) != value:
                text = tomltext.put(text, _keys(name), tomltext.string(value))
        if "SHLVL" not in present:
            text = tomltext.put(text, _keys("SHLVL"), tomltext.string(SHELL_LEVEL))
        if self.values(text) | self.variables != self.values(text):
            raise ValueError(f"`{POLICY}` is laid out in a way that snip cannot edit safely")
        return text

    def remove(self, text: str) -> str:
        present = self.values(text)
        for name in self.variables:
            if not is_ours(str(present.get(name, ""))):
                continue
            if users := tomltext.source(text, _keys(USERS_OWN + name)):
                text = tomltext.delete(tomltext.put(text, _keys(name), users), _keys(USERS_OWN + name))
            else:
                text = tomltext.delete(text, _keys(name))
        if present.get("SHLVL") == SHELL_LEVEL:
            text = tomltext.delete(text, _keys("SHLVL"))
        self.values(text)  # Raises if the edit has broken the file.
        return text

    def values(self, text: str) -> dict[str, Any]:
        """All the variables that the text sets."""
        policy = tomltext.parse(text).get(POLICY, {})
        if not isinstance(policy, dict) or not isinstance(values := policy.get("set", {}), dict):
            raise ValueError(f"`{POLICY}.set` is not a table")
        return values


def _keys(name: str) -> tomltext.Keys:
    return POLICY, "set", name
