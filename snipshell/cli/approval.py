"""`snip trust` and `snip untrust`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

from snipshell.reports.approvals import show_approval
from snipshell.reports.page import Page
from snipshell.store import paths
from snipshell.store import trust as store
from snipshell.store.loader import filter_files, read_bounded
from snipshell.store.setup import Setup
from snipshell.store.switch import is_within


@click.command()
@click.option("--dry-run", is_flag=True, help="Only show what would be approved.")
@click.argument("targets", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True))
def trust(dry_run: bool, targets: tuple[str, ...]) -> None:
    """Approve a project's filters and config, as they are now.

    Shows each file, or what changed since you last approved it. A filter can add arguments and variables to your
    commands, so read it first with --dry-run. Any edit revokes the approval. It holds for the same bytes in the
    repository's other worktrees.

    Without PATH: the nearest .snip folder, and the filter folders that your config names.

    \b
    Examples:
      snip trust --dry-run
      snip trust .snip/filters/deploy.yaml
    """
    setup = Setup()
    page = Page(setup.config["display.color"])
    found = [path for target in targets for path in _files_in(target)] if targets else setup.untrusted
    contents = {path: _read(path) for path in found}
    with _trust_store() as trusted:
        for path, content in contents.items():
            show_approval(page, path, content, trusted)
            if not dry_run:
                store.keep_copy(content)
                trusted[path] = store.digest(content)
    if not contents:
        click.echo("Nothing here is waiting for approval.")
    elif dry_run:
        click.echo("Nothing was approved. Run the same command without --dry-run to approve it.")
    else:
        for path in contents:
            page.line(f"trusted {path}", indent="")


@click.command()
@click.argument("targets", metavar="[PATH]...", nargs=-1, type=click.Path())
def untrust(targets: tuple[str, ...]) -> None:
    """Withdraw the approval of a file, or of everything in a folder.

    Without PATH: the current project. The repository's other worktrees lose it too.

    \b
    Example:
      snip untrust .snip
    """
    given = targets or [paths.find_upwards(os.getcwd(), ".snip") or "."]
    roots = {resolve(target) for target in given for resolve in (os.path.abspath, store.place_in_repository)}
    with _trust_store() as trusted:
        found = [
            path
            for path in trusted
            if any(is_within(place, root) for place in (path, store.place_in_repository(path)) for root in roots)
        ]
        for path in found:
            del trusted[path]
    click.echo("\n".join(f"untrusted {path}" for path in found) or "Nothing here was trusted.")


@contextmanager
def _trust_store() -> Iterator[dict[str, str]]:
    try:
        before = store.read_trusted()
        trusted = dict(before)
        yield trusted
        if trusted != before:
            store.write_trusted(trusted)
    except (ValueError, OSError) as error:
        raise click.ClickException(str(error)) from None


def _read(path: str) -> bytes:
    try:
        return read_bounded(path)
    except ValueError as error:
        raise click.ClickException(f"{path}: {error}") from None


def _files_in(target: str) -> list[str]:
    target = os.path.abspath(target)
    if not os.path.isdir(target):
        return [target]
    if os.path.isdir(f"{target}/.snip"):
        target += "/.snip"
    config = [f"{target}/config.toml"] * (target.endswith("/.snip") and os.path.isfile(f"{target}/config.toml"))
    return config + filter_files(target) + filter_files(f"{target}/filters")
