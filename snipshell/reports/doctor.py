"""`snip doctor`: the command path fails open and says nothing, so this is where a fault gets explained."""

from __future__ import annotations

import os
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from snipshell.agents import connected, registry, running
from snipshell.agents.connected import Connection
from snipshell.agents.editing import changes
from snipshell.reports.doctor_trials import TIMEOUT_SECONDS, Trial
from snipshell.screen.quoting import quote
from snipshell.store import files, launcher, ledger, paths, tee
from snipshell.store.install import snip_executable
from snipshell.store.paths import abbreviate
from snipshell.store.setup import Setup


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "FAIL"]
    text: str
    remedy: str = ""

    def printable(self) -> str:
        """A file's name or content must not reach the terminal as control characters."""
        parts = [self.text, f"Remedy: {self.remedy}"] if self.remedy else [self.text]
        cleaned = ("".join(char if char.isprintable() else " " for char in part) for part in parts)
        return "\n      ".join(cleaned)


def examine() -> Iterator[Finding]:
    setup = Setup()
    if setup.off:
        yield Finding("note", *setup.off.rsplit("; ", 1))
    with tempfile.TemporaryDirectory(prefix="snip-doctor-") as scratch:
        routes = list(dict.fromkeys(_routes(setup, Trial(Path(scratch)))))  # Two modes may share a broken file.
    yield from routes or [Finding("note", "no agent is set up", "run `snip init`, or start one in `snip shell`")]
    yield from _limits(setup)
    yield from _configuration(setup)
    yield _saved_output(setup)
    yield _ledger(setup)
    yield from _executables()
    yield from _bash()
    for harness in registry.RECORDS.values():
        yield from (Finding("note", *obstacle) for obstacle in harness.obstacles_to_snip_shell())


def _routes(setup: Setup, trial: Trial) -> Iterator[Finding]:
    for connection in connected.possible():
        yield from _route(setup, trial, connection)
    blocks = [registry.routes(agent)["prompt"].edits[0] for agent in registry.AGENTS if files.working_directory()]
    for path, block in {block.path: block for block in blocks}.items():
        with suppress(changes.Refusal):
            if changes.is_present(block) and shutil.which("snip"):
                yield Finding("ok", f"{abbreviate(path)} asks the model to use snip, which is only a request")
            elif changes.is_present(block):
                yield Finding("FAIL", f"{abbreviate(path)} asks for `snip`, which is not on the PATH", _path_remedy())


def _route(setup: Setup, trial: Trial, connection: Connection) -> Iterator[Finding]:
    name, edit = connection.name, connection.route.edits[0]
    try:
        if not connection.is_installed():
            return
        edit = next(filter(changes.is_present, connection.route.edits))
        obstacles = connection.obstacles(setup)
        with changes.naming(edit.path):
            fault = "" if obstacles else trial.fault(name, edit)
        missing = [part.path for part in connection.route.edits if not changes.is_present(part)]
    except changes.Refusal as refusal:
        if "snip" in _text_of(edit.path):
            yield Finding("FAIL", f"{name}: {refusal}", "repair the file; snip does not edit what it cannot read")
        return
    lost, other, repair = connection.lost_install(), connection.other_install(), f"run `{connected.REPAIR}`"
    if obstacles:
        for cause, remedy in obstacles:
            yield Finding("FAIL", f"{name}: nothing is filtered, since {cause}", remedy)
    elif fault and lost:
        text = f"{name}: it was set up for {abbreviate(lost)}, which has moved or has a new Python"
        yield Finding("FAIL", text, repair)
    elif fault:
        yield Finding("FAIL", f"{name}: {fault}", f"see {abbreviate(edit.path)}, and run `{connection.command}`")
    elif connection.mode == "rewrite" and launcher.would_lose_variables(""):
        text = f"{name}: no line is rewritten, since `snip run` would lose the DYLD_ variables that you set"
        yield Finding("note", text, f"set them outside {abbreviate(launcher.file_that_sets_them())}, or use shell mode")
    elif missing and not (lost or other):
        text = f"{name}: {connection.route.description}; a trial command was filtered, but a part is missing"
        yield Finding("note", f"{text}: {abbreviate(missing[-1])}", f"run `{connection.command}`")
    elif lost:
        text = f"{name}: a trial command was filtered, but snip has moved, and each call has to search for it"
        yield Finding("note", text, repair)
    elif other:
        yield Finding("note", f"{name}: a trial command was filtered by another install, {abbreviate(other)}", repair)
    else:
        yield Finding("ok", f"{name}: {connection.route.description}; a trial command was filtered")


def _limits(setup: Setup) -> Iterator[Finding]:
    given = os.environ.get(running.LIMIT_VARIABLE)
    if given and running.limit_in_environment() is None:
        text = f"{running.LIMIT_VARIABLE}={given} is no whole number, and is ignored"
        yield Finding("FAIL", text, "give a number of characters, or 0 for no limit")
    agents = [connection.name for connection in connected.installed() if connection.mode]
    for name in [*dict.fromkeys(agents), ""]:
        limit = running.Agent(name).limit(setup)
        yield Finding("ok", f"output limit for {name or 'an unknown agent'}: {limit} ({abbreviate(limit.origin)})")


def _text_of(path: str) -> str:
    try:
        return changes.read(path)
    except (OSError, ValueError):
        return ""


def _configuration(setup: Setup) -> Iterator[Finding]:
    for path, cause, _ in setup.problems:
        remedy = f"`snip verify {quote(path)}` shows the fault" if path.endswith((".yaml", ".yml")) else "correct it"
        yield Finding("FAIL", f"{abbreviate(path)}: {cause}", f"{remedy}; until then the file is ignored")
    for path in setup.untrusted:
        yield Finding("note", f"{abbreviate(path)} is not trusted", f"read it, then run `snip trust {quote(path)}`")
    for path, advice in setup.skipped_steps:
        yield Finding("note", *f"{abbreviate(path)}: {advice}".rsplit("; ", 1))
    for key in setup.unused_keys:
        yield Finding("note", f"{abbreviate(key)} is not used", "check its spelling; `snip config` lists the keys")
    if os.environ.get("SNIP_PLUGIN_CONFIG"):
        yield Finding("note", "SNIP_PLUGIN_CONFIG is not read", f"move its settings to {paths.config_file()}")
    if not setup.problems:
        count = sum(bool(entry["match"]["command"]) for entry in setup.catalog.entries.values())
        yield Finding("ok", f"the config and {count} filters load")


def _saved_output(setup: Setup) -> Finding:
    if tee.mode(setup) == "never":
        remedy = 'unset SNIP_TEE, and leave tee.enabled = true and tee.mode = "cuts"'
        return Finding("note", "saving output is off, so a cut cannot be read back", remedy)
    preferred = tee.preferred_directory(setup)
    remedy = f"make {preferred} writable, or set SNIP_TEE_DIR"
    for directory in paths.writable_directories(preferred, "tee"):
        with suppress(OSError), tempfile.TemporaryFile(dir=directory, buffering=0) as file:
            file.write(b"trial\n")
            if directory == preferred:
                return Finding("ok", f"uncut output is saved in {abbreviate(directory)}")
            return Finding("note", f"uncut output is saved in the fallback {directory}", remedy)
    return Finding("FAIL", "uncut output cannot be saved anywhere, so nothing large is cut", remedy)


def _ledger(setup: Setup) -> Finding:
    path = setup.ledger_path
    try:
        with closing(ledger.open_ledger(path)) as database:
            database.execute("BEGIN IMMEDIATE")
            (rows,) = database.execute("SELECT count(*) FROM commands").fetchone()
    except (OSError, sqlite3.Error) as error:
        return Finding("FAIL", f"the ledger {path} cannot be written: {error}", "make it writable, or set SNIP_DB_PATH")
    if aside := sorted(Path(path).parent.glob(f"{Path(path).name}.corrupt-*[0-9]")):
        return Finding(
            "note", f"a corrupt ledger was set aside as {aside[-1]}", "delete it, or recover it with sqlite3"
        )
    return Finding("ok", f"the ledger {abbreviate(path)} is writable; commands recorded: {rows}")


def _executables() -> Iterator[Finding]:
    ours = os.path.realpath(snip_executable())
    found = [path for folder in os.get_exec_path() if (path := shutil.which("snip", path=folder or "."))]
    if not found:
        yield Finding("note", "`snip` is not on the PATH, so an agent cannot run `snip recall`", _path_remedy())
    for path in {os.path.realpath(path): path for path in found}.values():
        if os.path.realpath(path) != ours:
            place = "first on the PATH" if os.path.samefile(path, found[0]) else "later on the PATH"
            yield Finding("note", f"another snip is {place}: {path}", "remove it, or call this one as `snipshell`")


def _path_remedy() -> str:
    return f"add {os.path.dirname(snip_executable())} to the PATH"


def _bash() -> Iterator[Finding]:
    ask = ["bash", "-c", 'echo "${BASH_VERSINFO[0]} ${BASH_VERSINFO[1]}"']
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        answer = subprocess.check_output(ask, env={"PATH": os.environ.get("PATH", "")}, timeout=TIMEOUT_SECONDS)
        major, minor = map(int, answer.split())
        if (major, minor) < (4, 4):
            text = f"bash {major}.{minor} passes typed lines through unfiltered; an agent's `bash -c` is filtered"
            yield Finding("note", text, "use zsh, or bash 4.4 or later")
