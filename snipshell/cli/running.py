"""Commands that run other commands. Well-formed `snip run` lines are handled in `entry`, without click."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress

import click

from snipshell.cli.caller import is_agent
from snipshell.doors import process
from snipshell.doors.notes import note_raw_run
from snipshell.doors.running import calls
from snipshell.doors.typed import launch
from snipshell.doors.typed.subshell import run_subshell
from snipshell.reports.session import summary_line
from snipshell.screen.quoting import join_words
from snipshell.store.setup import Setup

_REST_IS_THE_COMMAND = {"allow_interspersed_args": False}
_SUPPORTED_SHELLS = ("bash", "zsh")


@click.command(context_settings=_REST_IS_THE_COMMAND)
@click.option("--as", "producer", metavar="PRODUCER", default="", help="Use the filter of this command instead.")
@click.option("--selected", is_flag=True, help="With --as: a grep picked the lines, so only lossless steps apply.")
@click.option("-v", "--verbose", is_flag=True, help="Show the filter and the injected arguments.")
@click.argument("command", nargs=-1, required=True)
def run(producer: str, selected: bool, verbose: bool, command: tuple[str, ...]) -> None:
    """Run one command and filter its output. `snip COMMAND` is short for this.

    \b
    Examples:
      snip run -- git log
      snip run --as pytest -- tail -n 200 ci.log
    """
    calls.run(list(command), producer, selected, verbose)


@click.command(context_settings=_REST_IS_THE_COMMAND)
@click.argument("command", nargs=-1, required=True)
def proxy(command: tuple[str, ...]) -> None:
    """Run one command with its output untouched.

    \b
    Example:
      snip proxy git log
    """
    with suppress(Exception):  # The command must run, whatever is wrong with the ledger.
        if is_agent():
            note_raw_run(Setup(), join_words(list(command)))
    process.replace_with(list(command))


@click.command(context_settings=_REST_IS_THE_COMMAND)
@click.option("--shell", "name", type=click.Choice(_SUPPORTED_SHELLS), help="Default: $SHELL if it is one, else bash.")
@click.option("-c", "line", metavar="LINE", help="Run one command line, as `bash -c` does, and exit.")
@click.argument("program", nargs=-1)
def shell(name: str | None, line: str | None, program: tuple[str, ...]) -> None:
    """Open a subshell in which commands, and agents started there, read filtered output.

    Add #nosnip to a line to see its raw output.

    \b
    Examples:
      snip shell
      snip shell -- claude
      snip shell -c 'cd app && pytest'
    """
    if program and line is not None:
        raise click.UsageError("give either -c LINE or a PROGRAM")
    if program:
        launch.run_program(list(program), _print_savings)
    usual = os.environ.get("SHELL", "")
    name = name or (os.path.basename(usual) if os.path.basename(usual) in _SUPPORTED_SHELLS else "bash")
    path = (os.path.basename(usual) == name and shutil.which(usual)) or shutil.which(name)
    if not path:
        raise click.ClickException(f"{name} is not on the PATH")
    if line is not None:
        launch.run_line(path, line, _print_savings)
    raise SystemExit(run_subshell(name, path, _print_savings))


def _print_savings(session: str) -> None:
    if os.isatty(2):
        process.say(summary_line(Setup().ledger_path, session) + "\n")
