"""Commands that connect snip to an agent, and check the connection."""

from __future__ import annotations

import os
from collections.abc import Sequence

import click

from snipshell.agents import connected, registry
from snipshell.agents.editing import changes, loaders
from snipshell.agents.editing.edits import Edit, OwnFile, Route
from snipshell.doors.hooks import main as hooks
from snipshell.reports.doctor import examine
from snipshell.store import paths
from snipshell.store.setup import Setup

_REWRITE_NOTE = "A rewritten command may prompt where the original did not; one under a deny or ask rule is left alone."


@click.command()
@click.option(
    "--agent",
    type=click.Choice(registry.AGENTS),
    metavar="NAME",
    help=f"One of {', '.join(registry.AGENTS)}. The default is claude.",
)
@click.option(
    "--mode",
    type=click.Choice(registry.MODES),
    help="shell leaves the command as typed; rewrite puts `snip run` before it; prompt asks the model to, in this"
    " project's instructions. The default is the strongest that the agent has.",
)
@click.option("--shell", type=click.Choice(loaders.SHELLS), help="Add the snippet to this shell's rc file instead.")
@click.option("--slash-command", is_flag=True, help="Add /snip-filter to Claude Code and opencode instead.")
@click.option("--all", "every_agent", is_flag=True, help="Connect every agent that is found on this machine.")
@click.option("--repair", is_flag=True, help="Point every installed route at this snip, after it has moved.")
@click.option("--uninstall", is_flag=True, help="Undo it. `snip uninstall` undoes all.")
@click.option("--dry-run", is_flag=True, help="Show the edits to your files, name snip's own, and change nothing.")
def init(
    agent: str | None,
    mode: str | None,
    shell: str | None,
    slash_command: bool,
    every_agent: bool,
    repair: bool,
    uninstall: bool,
    dry_run: bool,
) -> None:
    """Filter an agent's commands from now on.

    \b
    Examples:
      snip init                            Claude Code
      snip init --all                      every agent that is installed
      snip init --agent codex --dry-run    what would change for Codex
      snip init --shell zsh                any agent that opens a zsh terminal
      snip init --agent codex --uninstall
    """
    if (shell and (agent or mode or slash_command)) or (slash_command and mode):
        raise click.UsageError("--shell stands alone, and --slash-command takes no --mode.")
    if (every_agent or repair) and any([every_agent and repair, agent, mode, shell, slash_command, uninstall]):
        raise click.UsageError("--all and --repair take only --dry-run. To remove every route, run `snip uninstall`.")
    try:
        if slash_command:
            _init_slash_command(agent, uninstall, dry_run)
        elif every_agent:
            _init_every_agent(dry_run)
        elif repair:
            _repair(dry_run)
        elif shell:
            _init_route(shell, {"shell": registry.rc_route(shell)}, None, uninstall, dry_run)
        else:
            _init_route(agent or "claude", registry.routes(agent or "claude"), mode, uninstall, dry_run)
    except changes.Refusal as refusal:
        raise click.ClickException(f"left alone: {refusal}") from None


def _init_route(name: str, routes: dict[str, Route], mode: str | None, uninstall: bool, dry_run: bool) -> None:
    if mode and mode not in routes:
        raise click.UsageError(f"{name} has no {mode} mode; it has {' and '.join(routes)}.")
    chosen = mode or next(iter(routes))
    if not uninstall:
        _connect(name, routes, chosen, dry_run)
        _finish(dry_run)
    elif not carry_out([], routes[chosen].edits + ([] if mode else _rivals(routes, chosen)), dry_run):
        hint = " For an instructions block, add --mode prompt." if chosen != "prompt" and "prompt" in routes else ""
        click.echo(f"Nothing to remove for {name}.{hint}")


def _init_every_agent(dry_run: bool) -> None:
    found = registry.installed()
    if not found:
        raise click.ClickException("no agent was found on the PATH or in your home; name one with --agent")
    modes = {connection.name: connection.mode for connection in connected.installed()}
    done, refused = [], False
    for agent in found:
        routes = registry.routes(agent)
        mode = modes.get(agent) or next(iter(routes))
        if mode == "prompt":
            click.echo(f"{agent}: not connected, as it can only be asked; in a project, `snip init --agent {agent}`.")
            continue
        try:
            _connect(agent, routes, mode, dry_run)
            done.append(agent)
        except changes.Refusal as refusal:
            click.echo(f"Error: {agent}: left alone: {refusal}", err=True)
            refused = True
    if done:
        click.echo(f"{'Would connect' if dry_run else 'Connected'}: {', '.join(done)}.")
        _finish(dry_run)
    raise SystemExit(int(refused))


def _repair(dry_run: bool) -> None:
    connections, refused = connected.installed(), False
    if not connections:
        click.echo("No route is installed; `snip init` installs one.")
        return
    needed = {loader.path for connection in connections for loader in _loaders_for(connection.route)}
    mended = carry_out([loader for loader in loaders.every_loader() if loader.path in needed], [], dry_run)
    for connection in connections:
        try:
            if carry_out(connection.route.edits, [], dry_run):
                mended = True
                click.echo("".join(f"{note}\n" for note in connection.route.notes), nl=False)
        except changes.Refusal as refusal:
            click.echo(f"Error: {connection.name}: left alone: {refusal}", err=True)
            refused = True
    if mended:
        _finish(dry_run)
    elif not refused:
        click.echo(f"Nothing to repair for {', '.join(connection.name for connection in connections)}.")
    raise SystemExit(int(refused))


def _connect(name: str, routes: dict[str, Route], mode: str, dry_run: bool) -> None:
    route = routes[mode]
    needed = [] if mode == "prompt" else _loaders_for(route)
    if not carry_out([*needed, *route.edits], _rivals(routes, mode), dry_run):
        click.echo("Already installed.")
    click.echo(f"{name}: {route.description}.")
    for note in route.notes + [_REWRITE_NOTE] * (mode == "rewrite"):
        click.echo(note)
    harness = registry.RECORDS.get(name)
    if harness and not harness.was_run:
        click.echo(f"This route has never been tried with the real {harness.title}.")
    if harness and mode != "prompt" and not dry_run:
        for cause, remedy in connected.Connection(name, mode, route).obstacles(Setup()):
            click.echo(f"Warning: nothing is filtered, since {cause}. To mend that, {remedy}.")


def _loaders_for(route: Route) -> list[OwnFile]:
    """With the other routes' loaders that name an install, so that none is left pointing at an earlier one."""
    naming_an_install = [loaders.agent_loader(), *map(loaders.rc_loader, loaders.SHELLS)]
    return [loaders.follow_script(), *route.loaders, *filter(changes.is_present, naming_an_install)]


def _rivals(routes: dict[str, Route], mode: str) -> list[Edit]:
    """Shell and rewrite exclude each other. Instructions are per project, and agents may share them."""
    rival = None if mode == "prompt" else routes.get("rewrite" if mode == "shell" else "shell")
    return rival.edits if rival else []


def _finish(dry_run: bool) -> None:
    if not dry_run:
        Setup()  # A command in a read-only sandbox can use the caches, but not build them.
        for line in ["It takes effect in new sessions. `snip doctor` checks it.", *connected.repair_hints()]:
            click.echo(line)


def _init_slash_command(agent: str | None, uninstall: bool, dry_run: bool) -> None:
    commands = registry.slash_commands()
    if agent and agent not in commands:
        raise click.UsageError(f"--slash-command is for {' and '.join(commands)}.")
    edits: list[Edit] = [commands[agent]] if agent else list(commands.values())
    if not carry_out([] if uninstall else edits, edits if uninstall else [], dry_run):
        click.echo("Nothing to remove." if uninstall else "Already installed.")
    if not uninstall and not dry_run:
        click.echo("Type `/snip-filter COMMAND` to have the agent write and verify a filter.")


def carry_out(add: Sequence[Edit], remove: Sequence[Edit], dry_run: bool) -> bool:
    """Returns whether there was anything to do."""
    planned = changes.plan(add, remove)
    if not dry_run:
        changes.apply(planned)
    for change in planned:
        verb = "remove" if change.after is None else "create" if change.before is None else "update"
        if not dry_run:
            click.echo(f"{verb}d {paths.abbreviate(change.path)}")
        elif change.is_ours:
            click.echo(f"would {verb} {paths.abbreviate(change.path)}, which is snip's own")
        else:
            click.echo(change.diff())
    return bool(planned)


@click.command()
@click.argument("shell", type=click.Choice(loaders.SHELLS))
@click.option("--always", is_flag=True, help="Filter even where no agent's mark is set.")
def rc(shell: str, always: bool) -> None:
    """Print the snippet that filters an agent's terminal, and is idle in a person's.

    `snip init --shell SHELL` adds it to your rc file in a form that starts no Python.

    \b
    Example:
      eval "$(snip rc bash --always)"
    """
    click.echo(os.fsencode(loaders.rc_snippet(shell, always)), nl=False)


@click.command()
@click.argument("agent", required=False, default="claude")
def hook(agent: str) -> None:
    """Answer a harness's hook: its JSON payload on stdin, the reply on stdout.

    `snip init` sets this up. AGENT is claude unless given. With nothing to change, or a payload that is malformed or
    over 32 MiB, there is no reply; SNIP_HOOK_DEBUG=1 shows the cause of a fault. The exit status is always 0.

    \b
    Example:
      echo '{"tool_name": "Bash", "tool_input": {"command": "git status"}}' | snip hook
    """
    hooks.main([agent])


@click.command()
def doctor() -> None:
    """Send a real command through each installed route, and check snip's own files.

    Each finding comes with its remedy. The exit status is 1 if something is broken.

    \b
    Example:
      snip doctor
    """
    broken = False
    for finding in examine():
        colour = {"ok": "green", "note": "yellow", "FAIL": "red"}[finding.level]
        click.echo(f"{click.style(finding.level.ljust(4), fg=colour)}  {finding.printable()}")
        broken |= finding.level == "FAIL"
    raise SystemExit(int(broken))
