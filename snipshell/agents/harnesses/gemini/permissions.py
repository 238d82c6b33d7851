"""Gemini CLI's rules, from its settings, its policies and its command line."""

from __future__ import annotations

import os
import re

from snipshell.agents import rules, wire
from snipshell.agents.launch import Launch
from snipshell.store import paths

TOOL = "run_shell_command"
SYSTEM_DIRECTORIES = ["/etc/gemini-cli", "/Library/Application Support/GeminiCli"]

_READING = {"read_file", "ReadFileTool", "*"}


def config_directory() -> str:
    return (os.environ.get("GEMINI_CLI_HOME") or paths.home()) + "/.gemini"


def read_rules(directory: str) -> rules.Rules:
    """An allow rule restricts too, since a hook cannot carry it over to the rewritten command."""
    launch = Launch()
    given = rules.specifiers(launch.entries("--allowed-tools"), TOOL)
    unread = [rules.EVERYTHING] * launch.has("--policy", "--admin-policy")
    found = rules.extracted(settings_files(directory), _listed_commands)
    found += rules.extracted(_files(directory, "policies", ".toml"), _policy_prefixes)
    return rules.Rules(restrict=found + [rules.as_prefix(words) for words in given if words != "*"] + unread)


def rule_against_reading(directory: str) -> str:
    """The first file that may take read_file from an agent that has the shell; empty if there is none."""
    for files, forbids in (
        (settings_files(directory), _settings_forbid_reading),
        (_files(directory, "policies", ".toml"), _policy_forbids_reading),
        (_files(directory, "agents", ".md"), _subagent_lacks_reading),
    ):
        for path in files:
            try:
                if (text := rules.read_text(path)) and forbids(text):
                    return path
            except (OSError, ValueError):
                return path
    return ""


def settings_files(directory: str) -> list[str]:
    """The one that counts most comes first."""
    chosen = os.environ.get("GEMINI_CLI_SYSTEM_SETTINGS_PATH")
    return ([chosen] if chosen else []) + [f"{folder}/settings.json" for folder in _folders(directory)]


def _folders(directory: str) -> list[str]:
    return [*SYSTEM_DIRECTORIES, *(f"{folder}/.gemini" for folder in rules.upwards(directory)), config_directory()]


def _files(directory: str, kind: str, suffix: str) -> list[str]:
    return [path for folder in _folders(directory) for path in rules.files_in(f"{folder}/{kind}", suffix)]


def _tools(settings: str) -> wire.Json:
    from snipshell.agents.editing import jsontext

    return wire.table(jsontext.parse(settings), "tools")


def _policy_rules(policy: str) -> list[wire.Json]:
    import tomllib

    return list(tomllib.loads(policy).get("rule", []))


def _listed_commands(source: str) -> list[str]:
    entries = [entry for key in ("allowed", "core", "exclude") for entry in wire.texts(_tools(source).get(key))]
    return [rules.as_prefix(words) for words in rules.specifiers(entries, TOOL, "ShellTool") if words != "*"]


def _policy_prefixes(source: str) -> list[str]:
    patterns = []
    for rule in _policy_rules(source):
        patterns += [prefix + "*" for prefix in wire.texts(rule.get("commandPrefix"))]
        on_shell = {TOOL, "*"}.intersection(wire.texts(rule.get("toolName", "*")))
        if "commandRegex" in rule or (on_shell and "argsPattern" in rule):
            patterns.append(rules.EVERYTHING)
    return patterns


def _settings_forbid_reading(source: str) -> bool:
    tools = _tools(source)
    refused = wire.texts(tools.get("exclude")) + wire.texts(tools.get("confirmationRequired"))
    return bool(_READING.intersection(refused)) or _READING.isdisjoint(wire.texts(tools.get("core", "*")))


def _policy_forbids_reading(source: str) -> bool:
    """A rule for certain files, such as `.env`, counts only if it may mean ours."""
    ours = f'{{"file_path":"{config_directory()}/tmp/project/snipshell/result-1.txt"}}'
    for rule in _policy_rules(source):
        for_others = {"commandPrefix", "commandRegex", "mcpName"}.intersection(rule)
        if rule.get("decision") == "allow" or for_others or _READING.isdisjoint(wire.texts(rule.get("toolName", "*"))):
            continue
        try:
            if re.search(str(rule.get("argsPattern", "")), ours):
                return True
        except re.error:
            return True
    return False


def _subagent_lacks_reading(definition: str) -> bool:
    header = definition.partition("\n---")[0]
    return TOOL in header and "read_file" not in header
