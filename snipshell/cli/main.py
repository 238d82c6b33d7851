"""The `snip` command group. Each command's module is imported only when it is needed."""

from __future__ import annotations

import difflib
import importlib

import click

from snipshell import __version__

_COMMANDS = {
    "check": "inspection",
    "completion": "completion",
    "config": "inspection",
    "discover": "reports",
    "doctor": "setup",
    "filters": "filters",
    "gain": "reports",
    "help": "main",
    "hook": "setup",
    "init": "setup",
    "off": "switching",
    "on": "switching",
    "rc": "setup",
    "recall": "recall",
    "review": "review",
    "proxy": "running",
    "replay": "inspection",
    "run": "running",
    "shell": "running",
    "trust": "approval",
    "uninstall": "uninstall",
    "untrust": "approval",
    "verify": "verify",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"snipshell.cli.{_COMMANDS[cmd_name]}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`snip CMD` runs a program, so a word that is neither ends as it would in a shell."""
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            click.echo(f"snip: {args[0]}: command not found", err=True)
            for meant in difflib.get_close_matches(args[0], _COMMANDS, n=1, cutoff=0.7):
                click.echo(f"Did you mean `snip {meant}`?", err=True)
            ctx.exit(127)
        return super().resolve_command(ctx, args)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="snipshell %(version)s")
@click.option("-v", "--verbose", is_flag=True, help="With a command to run: show its filter and injected arguments.")
def cli(verbose: bool) -> None:
    """Shows coding agents why a run failed, and cuts what they do not need.

    \b
    Examples:
      snip discover     what snip would have done for your agents' past work
      snip init         set up Claude Code (--agent NAME for others)
      snip gain         what it has explained, saved and cost
      snip review       what the agent did and did not read of the latest cut
      snip off          stop it, until `snip on`
      snip git log      filter one command
    """


@click.command()
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
@click.pass_context
def help(context: click.Context, words: tuple[str, ...]) -> None:
    """Show this help, or a command's.

    \b
    Example:
      snip help filters new
    """
    context = context.find_root()
    for word in words:
        command = context.command.get_command(context, word) if isinstance(context.command, click.Group) else None
        if not command:
            raise click.UsageError(f"`{context.command_path}` has no command {word!r}.", context)
        context = click.Context(command, context, word)
    click.echo(context.get_help())
