"""`snip uninstall`."""

from __future__ import annotations

import re
import shutil
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import click

from snipshell.agents import connected, registry
from snipshell.agents.editing import changes, loaders
from snipshell.agents.editing.edits import Edit
from snipshell.cli.setup import carry_out
from snipshell.store import paths
from snipshell.store.purge import Purge
from snipshell.store.setup import Setup

_MOST_NAMED = 3


@click.command()
@click.option("--purge", "purging", is_flag=True, help="Also delete snip's history, saved output and caches.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before deleting them.")
def uninstall(purging: bool, yes: bool) -> None:
    """Remove everything that `snip init` set up.

    Your own filters and config always stay. Afterwards, remove the program with the tool that installed it.

    \b
    Examples:
      snip uninstall            disconnect every agent, and keep the ledger
      snip uninstall --purge    also delete what snip has stored
    """
    purge = Purge(Setup()) if purging else None
    stored = _by_folder(purge.files + _left_with_harnesses()) if purge else {}
    rows = [f"snip's own rows in {paths.abbreviate(purge.ledger)}"] if purge and purge.ledger_is_shared else []
    if (stored or rows) and not yes:
        click.echo("".join(f"  {item}\n" for item in [*stored, *rows]), nl=False)
        click.confirm("Delete these for good?", abort=True)
    complete = _remove(connected.every_entry())
    # An entry that is still there needs its loader, which is what reads the user's own start-up files.
    complete = complete and _remove(loaders.every_loader())
    if purge:
        if complete:
            shutil.rmtree(changes.receipts_directory(), ignore_errors=True)
        complete &= _delete(purge, stored)
    _remove_empty([f"{loaders.directory()}/zdotdir", loaders.directory(), paths.data_directory()])
    _say_what_stays()
    raise SystemExit(int(not complete))


def _left_with_harnesses() -> list[Path]:
    return [path for harness in registry.RECORDS.values() for path in harness.stored_files()]


def _by_folder(files: list[Path]) -> dict[str, list[Path]]:
    """By what the user is told: one file's name, or a count for a folder with many."""
    described = {}
    for folder, group in groupby(sorted(files, key=lambda path: path.parent), lambda path: path.parent):
        alike = list(group)
        if len(alike) > _MOST_NAMED:
            described[f"{len(alike):,} files in {paths.abbreviate(str(folder))}"] = alike
        else:
            described |= {paths.abbreviate(str(path)): [path] for path in alike}
    return described


def _remove(edits: Sequence[Edit]) -> bool:
    """One file that cannot be edited does not keep the entries in the others."""
    complete = True
    for path in reversed(dict.fromkeys(edit.path for edit in edits)):  # The first may have made the others' folder.
        try:
            carry_out([], [edit for edit in edits if edit.path == path and changes.is_present(edit)], dry_run=False)
        except changes.Refusal as refusal:
            if Path(path).is_file() and _mentions_snip(path):
                click.echo(f"Error: left alone: {refusal}. Correct that, and run this again.", err=True)
                complete = False
    return complete


def _mentions_snip(path: str) -> bool:
    with suppress(OSError):
        return b"snip" in Path(path).read_bytes()
    return True


def _delete(purge: Purge, stored: dict[str, list[Path]]) -> bool:
    complete, harness_folders = True, {path.parent for path in _left_with_harnesses()}
    for description, files in stored.items():
        try:
            for path in files:
                path.unlink(missing_ok=True)
            click.echo(f"deleted {description}")
        except OSError as error:
            click.echo(f"Error: {error.filename}: {error.strerror}", err=True)
            complete = False
    if purge.ledger_is_shared:
        try:
            purge.delete_our_rows()
            click.echo(f"deleted snip's own rows in {paths.abbreviate(purge.ledger)}, and kept the Go snip's")
        except sqlite3.Error as error:
            click.echo(f"Error: {purge.ledger}: {error}", err=True)
            complete = False
    for name in purge.unreadable:
        click.echo(f"kept {paths.abbreviate(name)}, which cannot be read, and may hold the Go snip's history")
    purge.remove_empty_folders()
    _remove_empty(harness_folders)
    return complete


def _remove_empty(folders: Iterable[str | Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            Path(folder).rmdir()


def _say_what_stays() -> None:
    for shell in loaders.SHELLS:
        path = registry.rc_route(shell).edits[0].path
        with suppress(OSError, ValueError):
            if re.search(r"(?m)^[^#\n]*\bsnip(shell)? (rc|completion)\b", changes.read(path)):
                click.echo(f"{paths.abbreviate(path)} still calls snip in a line of your own; remove that by hand.")
    for folder in filter(Path.exists, map(Path, (paths.config_directory(), paths.data_directory()))):
        click.echo(f"kept {paths.abbreviate(str(folder))}")
    click.echo("Restart any agent that is running. To remove the program: `pipx uninstall snipshell`, or the like.")
