"""`snip off` and `snip on`."""

from __future__ import annotations

import difflib
import shlex

import click

from snipshell.reports.scope import project_root
from snipshell.store import files, paths, switch, worktrees
from snipshell.store.enabling import set_enabled
from snipshell.store.setup import Setup


@click.command()
@click.option("--here", is_flag=True, help="Only in this project and its worktrees.")
@click.option("--filter", "filter_name", metavar="NAME", help="Only this filter, in every project.")
def off(here: bool, filter_name: str | None) -> None:
    """Stop filtering, fitting and adding notes, until `snip on`.

    Agents that are already running get raw output from their next command. Nothing is written into the project.

    \b
    Examples:
      snip off
      snip off --here
      snip off --filter git-diff
    """
    if filter_name is not None:
        _switch_filter(filter_name, False, here)
        return
    folder = _project() if here else switch.EVERYWHERE
    rules = {place: on for place, on in switch.read_rules().items() if not (on and switch.is_within(place, folder))}
    _save(rules | {folder: False})
    click.echo(f"{switch.notice(folder)}.")


@click.command()
@click.option("--here", is_flag=True, help="Only in this project, even while snip is off everywhere else.")
@click.option("--filter", "filter_name", metavar="NAME", help="Only this filter, after `snip off --filter`.")
def on(here: bool, filter_name: str | None) -> None:
    """Resume after `snip off`, from an agent's next command.

    Other projects that were turned off with `snip off --here` stay off.

    \b
    Example:
      snip on
    """
    if filter_name is not None:
        _switch_filter(filter_name, True, here)
        return
    rules, directory = switch.read_rules(), files.working_directory()
    if here:
        folder = _project()
        rules = {place: on for place, on in rules.items() if not switch.is_within(place, folder)}
        if switch.turned_off_at(folder, rules):
            rules[folder] = True
        _save(rules)
        click.echo(f"snip is on in {paths.abbreviate(folder)}.")
        if switch.EVERYWHERE in rules:
            click.echo("It is still off everywhere else; `snip on` turns it back on.")
        return
    rules.pop(switch.EVERYWHERE, None)
    while folder := switch.turned_off_at(directory, rules):
        del rules[folder]
    still_off = [place for place, on in rules.items() if not on]
    _save({place: on for place, on in rules.items() if any(switch.is_within(place, other) for other in still_off)})
    click.echo("snip is on." if not still_off else "snip is on, except where you ran `snip off --here`:")
    for place in still_off:
        click.echo(f"  {paths.abbreviate(place)}")


def _switch_filter(name: str, enabled: bool, here: bool) -> None:
    if here:
        raise click.UsageError("--filter holds for every project, so it takes no --here")
    setup, config = Setup(), paths.abbreviate(paths.config_file())
    if name not in (known := [*setup.catalog.entries, *setup.config["filters.enable"]]):
        meant = "".join(f" Did you mean {close}?" for close in difflib.get_close_matches(name, known, n=1))
        raise click.ClickException(f"there is no filter named {name!r}; `snip filters` lists them.{meant}")
    try:
        set_enabled(name, enabled)
    except (OSError, ValueError) as error:
        setting = f"`{name} = {str(enabled).lower()}` under [filters.enable]"
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"cannot edit {config} ({cause}); put {setting} there") from None
    undo = "" if enabled else f"; `snip on --filter {shlex.quote(name)}` turns it back on"
    click.echo(f"{name} is {'on' if enabled else 'off'} in {config}{undo}.")
    if (now := Setup()).config["filters.enable"].get(name, True) != enabled:
        click.echo(f"In this project, {paths.abbreviate(now.origins['filters.enable'])} overrides that.")


def _project() -> str:
    if not (directory := files.working_directory()):
        raise click.ClickException("the current directory no longer exists")
    folder = worktrees.in_main_checkout(project_root(directory))
    if "\n" in folder or "\r" in folder:
        raise click.ClickException("--here does not work in a folder whose name holds a line break")
    return folder


def _save(rules: dict[str, bool]) -> None:
    try:
        switch.write_rules(rules)
    except OSError as error:
        raise click.ClickException(f"cannot write {switch.switch_file()}: {error.strerror}") from None
