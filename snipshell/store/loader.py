"""Reads the config and the filter files from disk. Runs only when the cache is cold."""

from __future__ import annotations

import marshal
import os
import re
from pathlib import Path
from typing import TypedDict

from snipshell.filtering.document import MAX_FILE_BYTES, parse_yaml
from snipshell.filtering.language import Definition, Entry, FilterFile
from snipshell.filtering.schema import Checker, retirement_advice
from snipshell.store import paths, trust
from snipshell.store.cache import Sources
from snipshell.store.config import Config, ConfigFile, expand_path, merge, parse_config

FILTER_SUFFIXES = (".yaml", ".yml")
EVERY_COMMAND = "*"

Problem = tuple[str, str, list[str]]  # A path, a cause, and the commands that it stops.


class UserFiles(TypedDict):
    """What the cache keeps of the user's and the project's files."""

    values: Config
    origins: dict[str, str]
    denied: list[str]  # `routing.deny` as the user wrote it, without the defaults.
    unused: list[str]
    entries: dict[str, Entry]
    problems: list[Problem]
    skipped_steps: list[tuple[str, str]]  # A filter's path, and what to do about a step that it no longer runs.
    untrusted: list[str]
    trusted_commands: list[str]


def filter_files(directory: str, recursive: bool = False) -> list[str]:
    found = Path(directory).glob("**/*" if recursive else "*")
    return sorted(str(path) for path in found if path.suffix.lower() in FILTER_SUFFIXES and path.name[0] != ".")


def read_bounded(path: str) -> bytes:
    """One byte past the limit, so that the parser can refuse the file without our reading all of it."""
    if not os.path.isfile(path):
        raise ValueError("is not a regular file")
    try:
        with open(path, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(error.strerror) from None


def catalog_entry(spec: FilterFile, path: str, builtin: bool) -> Entry:
    definition = marshal.dumps({key: value for key, value in spec.items() if key in Definition.__annotations__})
    return Entry(
        match=spec["match"], detect=spec["detect"], variables=list(spec["variables"]),
        path=path, builtin=builtin, definition=definition,
    )  # fmt: skip


def load_builtins(sources: Sources) -> dict[str, Entry]:
    sources.file(paths.BUILTIN_FILTERS)
    if not paths.INSTALLED:  # An install changes only as a whole.
        for found in Path(paths.BUILTIN_FILTERS).rglob("*"):
            sources.file(str(found))
    entries = {}
    for path in filter_files(paths.BUILTIN_FILTERS, recursive=True):
        try:
            # `snip verify` checks the built-ins' tests and patterns, so a cold start need not.
            spec = Checker(compile_patterns=False).filter(parse_yaml(read_bounded(path).partition(b"\ntests:")[0]))
        except ValueError:
            continue
        entries[spec["name"]] = catalog_entry(spec, path, builtin=True)
    return entries


class UserLayer:
    """The user's and the project's files."""

    def __init__(self, sources: Sources, project: str) -> None:
        self._sources = sources
        self.problems: list[Problem] = []
        self.skipped_steps: list[tuple[str, str]] = []
        self.untrusted: list[str] = []
        self.entries: dict[str, Entry] = {}
        self._includes: dict[str, list[str]] = {}
        self._trusted = self._read_trusted()
        user = self._read_config(paths.config_file(), needs_trust=False) or ConfigFile(paths.config_file())
        local = self._read_config(f"{project}/.snip/config.toml", needs_trust=True) if project else None
        self.values, self.origins = merge(user, local)
        denying = local if local and self.origins.get("routing.deny") == local.path else user
        self.denied = denying.values.get("routing.deny", [])
        self.unused = [f"{config.path}: {key}" for config in (user, local) if config for key in config.unused]
        self.values["tracking.db_path"] = self._expand(self.values["tracking.db_path"])
        self.values["filters.dir"] = [self._expand(path) for path in self.values["filters.dir"]]
        for directory in dict.fromkeys(self.values["filters.dir"] + [f"{project}/.snip/filters"] * bool(project)):
            sources.file(directory)
            for path in filter_files(directory):
                self._read_filter(path)

    def export(self, builtin_names: set[str]) -> UserFiles:
        for name, includes in self._includes.items():
            if missing := set(includes) - builtin_names - set(self.entries):
                entry = self.entries.pop(name)
                self.problems.append((entry["path"], f"includes unknown {min(missing)!r}", entry["match"]["command"]))
        return {
            "denied": self.denied,
            "values": self.values, "origins": self.origins, "unused": self.unused, "entries": self.entries,
            "problems": self.problems, "untrusted": self.untrusted, "trusted_commands": self._trusted_commands(),
            "skipped_steps": self.skipped_steps,
        }  # fmt: skip

    def _trusted_commands(self) -> list[str]:
        """The commands of every approved filter, in whichever project it lies."""
        commands = []
        for path in self._trusted:
            if path.lower().endswith(FILTER_SUFFIXES) and self._sources.file(path):
                commands += commands_of(path)
        return commands

    def _expand(self, path: str) -> str:
        path = expand_path(path, self._sources.variable)
        if path and not os.path.isabs(path):
            self._sources.variable("PWD")
            return os.path.abspath(path)
        return path

    def _read_trusted(self) -> dict[str, str]:
        self._sources.file(paths.trust_file())
        try:
            return trust.read_trusted()
        except ValueError as error:
            self.problems.append((paths.trust_file(), str(error).partition(": ")[2], []))
            return {}

    def _approved(self, path: str, content: bytes) -> bool:
        approved = trust.is_trusted(path, content, self._trusted)
        if not approved:
            self.untrusted.append(path)
        return approved

    def _read_config(self, path: str, needs_trust: bool) -> ConfigFile | None:
        if not self._sources.file(path) or path == os.devnull:
            return None
        approved = not needs_trust
        try:
            content = read_bounded(path)
            approved = approved or self._approved(path, content)
            return parse_config(path, content) if approved else None
        except ValueError as error:
            self.problems.append((path, str(error), [EVERY_COMMAND] * approved))
            return None

    def _read_filter(self, path: str) -> None:
        self._sources.file(path)
        checker, content = Checker(), b""
        try:
            content = read_bounded(path)
            if not self._approved(path, content):
                return
            spec = checker.filter(parse_yaml(content))
        except ValueError as error:
            approved = trust.is_trusted(path, content, self._trusted)
            self.problems.append((path, str(error), _intended_commands(path, content) * approved))
            return
        # Later files win, so they go first.
        self.entries.pop(spec["name"], None)
        self.entries = {spec["name"]: catalog_entry(spec, path, builtin=False), **self.entries}
        self._includes[spec["name"]] = checker.includes
        self.skipped_steps += [(path, retirement_advice(action)) for action in dict.fromkeys(checker.retired)]


def commands_of(path: str) -> list[str]:
    """What a filter file names in `match.command`. None of its patterns is compiled, so it need not be trusted."""
    try:
        return Checker(compile_patterns=False).filter(parse_yaml(read_bounded(path)))["match"]["command"]
    except ValueError:
        return [Path(path).stem]


def _intended_commands(path: str, content: bytes) -> list[str]:
    """What a file that does not load was meant to filter, going by its text and its name."""
    stem = Path(path).stem
    named = re.search(r"""\bcommand:[ \t]*\[?["']?([\w.+-]+)""", content.decode(errors="replace"))
    return [named[1]] if named else list(dict.fromkeys([stem, stem.partition("-")[0]]))
