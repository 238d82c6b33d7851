"""Claude Code's permission rules, from every place that it takes them from."""

from __future__ import annotations

import os

from snipshell.agents import rules, wire
from snipshell.agents.launch import Launch
from snipshell.store import cache, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.agents.wire import Json

MANAGED_DIRECTORIES = ["/etc/claude-code", "/Library/Application Support/ClaudeCode"]
MANAGED_PREFERENCES = "/Library/Managed Preferences"
PROJECT_FILES = ("settings.local.json", "settings.json")
_ONLY_MANAGED = "allowManagedPermissionRulesOnly"


def config_directory() -> str:
    return os.environ.get("CLAUDE_CONFIG_DIR") or f"{paths.home()}/.claude"


def read_rules(directory: str) -> rules.Rules:
    project, launch = os.environ.get("CLAUDE_PROJECT_DIR") or directory, Launch()
    sources = _managed_sources()
    managed = [settings for source in sources for settings in source]
    user = [rules.read_json(f"{config_directory()}/settings.json")]
    nearby = {folder: _project_settings(folder) for folder in rules.upwards(project) + rules.upwards(directory)}
    launched = [_launch_settings(value, project) for value in launch.values("--settings")]
    everywhere = managed + user + launched + [settings for pair in nearby.values() for settings in pair]
    restricting = entries(everywhere, "deny") + entries(everywhere, "ask")
    restricting += launch.entries("--disallowedTools", "--disallowed-tools")

    # Of several managed sources, it may use only one.
    allowing = entries(managed, "allow") if sum(map(any, sources)) == 1 else []
    if not any(settings.get(_ONLY_MANAGED) for settings in managed) and not launch.has("--setting-sources"):
        local = entries(nearby[project.rstrip("/")], "allow")
        allowing += entries(user, "allow") + (local if local and _is_trusted(project) else [])
    return rules.Rules(command_patterns(allowing), command_patterns(restricting) + file_patterns(restricting))


def entries(settings: list[Json], kind: str) -> list[str]:
    return [entry for one in settings for entry in wire.texts(wire.table(one, "permissions").get(kind))]


def command_patterns(entries: list[str]) -> list[str]:
    return list(map(rules.without_colon, rules.specifiers(entries, "Bash", "*")))


def file_patterns(entries: list[str]) -> list[str]:
    """`Read(./.env)` also stops `grep KEY .env`, so it restricts every command that may name such a file."""
    patterns = []
    for path in rules.specifiers(entries, "Read", "Edit"):
        names = [name for name in path.replace("?", "*").split("/") if name.strip("*.~")]
        if names:
            patterns.append(f"*{names[-1].partition('[')[0]}*")
    return patterns


def _managed_sources() -> list[list[Json]]:
    """The organisation's server, the Mac's managed preferences, and files."""
    on_disk = [
        rules.read_json(path)
        for folder in MANAGED_DIRECTORIES
        for path in [f"{folder}/managed-settings.json", *rules.files_in(f"{folder}/managed-settings.d", ".json")]
    ]
    return [
        [rules.read_json(f"{config_directory()}/remote-settings.json")],
        *([one] for one in _preferences()),
        on_disk,
    ]


def _preferences() -> list[Json]:
    if not rules.exists(MANAGED_PREFERENCES):
        return []
    import pwd

    folders = f"{MANAGED_PREFERENCES}/{pwd.getpwuid(os.getuid()).pw_name}", MANAGED_PREFERENCES
    return list(map(_read_plist, filter(rules.exists, (f"{at}/com.anthropic.claudecode.plist" for at in folders))))


def _read_plist(path: str) -> Json:
    def build(sources: cache.Sources) -> Json:
        import plistlib

        sources.file(path)
        with open(path, "rb") as file:
            settings = plistlib.load(file)
        permissions = {kind: entries([settings], kind) for kind in ("allow", "ask", "deny")}
        return {"permissions": permissions, _ONLY_MANAGED: bool(settings.get(_ONLY_MANAGED))}

    return cache.cached("rules", path, build)


def _launch_settings(value: str, project: str) -> Json:
    if value.lstrip().startswith("{"):
        return wire.parse_object(value)
    path = value if value.startswith("/") else f"{project}/{value}"
    if not rules.exists(path):
        raise FileNotFoundError(f"{path}, which --settings names, is gone")
    return rules.read_json(path)


def _project_settings(folder: str) -> list[Json]:
    return [rules.read_json(f"{folder}/.claude/{name}") for name in PROJECT_FILES]


def _is_trusted(project: str) -> bool:
    """Claude Code ignores a project's allow rules until the user trusts it, and notes that in this file."""
    state = rules.read_json((os.environ.get("CLAUDE_CONFIG_DIR") or paths.home()) + "/.claude.json")
    roots = project, paths.find_upwards(project, ".git")
    return not state or any(wire.table(state, "projects", root).get("hasTrustDialogAccepted") for root in roots)
