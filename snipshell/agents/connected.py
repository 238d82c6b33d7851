"""The routes that `snip init` has installed for this user, and the install of snip that each was set up for."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from itertools import pairwise, takewhile

from snipshell.agents import registry
from snipshell.agents.editing import changes, loaders, plugins
from snipshell.agents.editing.edits import Block, Edit, HookEntry, OwnFile, Route
from snipshell.agents.obstacle import Obstacle
from snipshell.store import files, paths
from snipshell.store.install import snip_executable
from snipshell.store.setup import Setup

REPAIR = "snip init --repair"

_HOOKS_ARE_OFF = re.compile(r'"disableAllHooks"\s*:\s*true')


@dataclass
class Connection:
    """A route that lies in the user's home. `name` is its agent, or the shell of an rc block, which has no `mode`."""

    name: str
    mode: str
    route: Route

    @property
    def command(self) -> str:
        return f"snip init --agent {self.name} --mode {self.mode}" if self.mode else f"snip init --shell {self.name}"

    def is_installed(self) -> bool:
        """Raises Refusal for a file that cannot be understood."""
        return any(changes.is_present(edit) and self._is_for_this_mode(edit) for edit in self.route.edits)

    def obstacles(self, setup: Setup) -> list[Obstacle]:
        """The settings that keep it from filtering. Raises Refusal for a file that cannot be read."""
        found = list(registry.RECORDS[self.name].obstacles(self.mode, setup)) if self.mode else []
        edit = self.route.edits[0]
        with changes.naming(edit.path):
            if isinstance(edit, HookEntry) and _HOOKS_ARE_OFF.search(changes.read(edit.path)):
                found.append(Obstacle("disableAllHooks is set", f"remove it from {paths.abbreviate(edit.path)}"))
        return found

    def lost_install(self) -> str:
        """The `snip` that it was set up for, if that can no longer run."""
        return next((_snip_among(needed) for needed in self._needs() if not all(map(os.path.exists, needed))), "")

    def other_install(self) -> str:
        """The `snip` that it was set up for, if that is not this one."""
        recorded, ours = map(_snip_among, self._needs()), os.path.realpath(snip_executable())
        return next((snip for snip in recorded if os.path.realpath(snip) != ours), "")

    def _is_for_this_mode(self, edit: Edit) -> bool:
        """opencode's plugin is one file for both modes."""
        with changes.naming(edit.path):
            return bool(plugins.settings_in(changes.read(edit.path)).get("mode", self.mode) == self.mode)

    def _needs(self) -> Iterator[list[str]]:
        """For each of its files that names an install, the paths that it checks for."""
        for edit in [*self.route.edits, *self.route.loaders]:
            with suppress(OSError, ValueError, KeyError):
                if needed := _needed_by(edit, changes.read(edit.path)):
                    yield needed


def possible() -> list[Connection]:
    shells = [Connection(shell, "", registry.rc_route(shell)) for shell in loaders.SHELLS]
    routes = [(agent, *item) for agent in registry.AGENTS for item in registry.RECORDS[agent].routes().items()]
    in_rc_files = [shell.route.edits for shell in shells]
    return [Connection(*route) for route in routes if route[2].edits not in in_rc_files] + shells


def installed() -> list[Connection]:
    """Without those whose file cannot be understood, which `snip doctor` reports."""
    found = []
    for connection in possible():
        with suppress(changes.Refusal):
            found += [connection] * connection.is_installed()
    return found


def repair_hints() -> list[str]:
    """Empty unless a route was set up for an install that is gone. It only reads files."""
    names = ", ".join(connection.name for connection in installed() if connection.lost_install())
    return [f"Run `{REPAIR}`: snip has moved, or has a new Python, since it was set up for {names}."] if names else []


def every_entry() -> list[Edit]:
    """All that `snip init` may have written but the loaders: in the home, in this project, and where receipts say."""
    edits = [edit for connection in possible() for edit in connection.route.edits]
    edits += registry.slash_commands().values()
    if files.working_directory():
        edits += [edit for agent in registry.AGENTS for edit in registry.routes(agent)["prompt"].edits]
    # A block that brought a header takes it away only if it is the one to be removed.
    edits.sort(key=lambda edit: not (isinstance(edit, Block) and edit.header))
    known, own = {edit.path for edit in edits}, f"{loaders.directory()}/"
    elsewhere = [path for path in changes.edited_paths() if path not in known and not path.startswith(own)]
    return edits + [_moved(edit, path) for path in elsewhere for edit in edits if _may_be_in(edit, path)]


def _moved(edit: Edit, path: str) -> Edit:
    edit = copy(edit)
    edit.path = path
    return edit


def _may_be_in(edit: Edit, path: str) -> bool:
    return isinstance(edit, Block) or os.path.basename(edit.path) == os.path.basename(path)


def _needed_by(edit: Edit, text: str) -> list[str]:
    if isinstance(edit, HookEntry):
        return _with_python(_tested_paths(next(iter(edit.commands(text)), "")))
    if not isinstance(edit, OwnFile):
        return []
    if settings := plugins.settings_in(text):
        return _with_python([settings["snip"]])
    return _tested_paths(next((line for line in text.splitlines() if line.startswith("if [ -x ")), ""))


def _tested_paths(code: str) -> list[str]:
    """Of `[ -x A ] && [ -r B ]`, up to what that guards."""
    words = takewhile(lambda word: word not in ("exec", "then"), shlex.split(code))
    return [path for test, path in pairwise(words) if test in ("-x", "-r")]


def _with_python(needed: list[str]) -> list[str]:
    """An environment's Python is a link, which dangles once that Python is removed."""
    beside = (f"{os.path.dirname(path)}/python" for path in needed)
    return needed + [python for python in beside if os.path.islink(python)]


def _snip_among(needed: list[str]) -> str:
    return next((path for path in needed if os.path.basename(path).startswith("snip")), needed[0])
