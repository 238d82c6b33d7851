"""`snip recall`."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable

import click

from snipshell.agents import running
from snipshell.cli.caller import is_agent
from snipshell.filtering.regex import pattern
from snipshell.reports.page import Page
from snipshell.reports.recall import open_saved, select_lines, without_escapes
from snipshell.reports.review.listing import show_list
from snipshell.reports.review.saved import SavedOutputs
from snipshell.store import spool, tee
from snipshell.store.setup import Setup


def _span(context: click.Context, option: click.Parameter, value: str | None) -> slice:
    given = re.fullmatch(r"([0-9]{0,18})(?:([:,-])([0-9]{0,18}))?", value or ":")
    if given:
        first, last = int(given[1] or 1), given[3] if given[2] else given[1]
        if first >= 1 and (not last or int(last) >= first):
            return slice(first - 1, int(last) if last else None)
    raise click.BadParameter("expected A:B or A-B, A: or :B, counting from 1, with A no greater than B")


def _pattern(context: click.Context, option: click.Parameter, value: str | None) -> re.Pattern[str] | None:
    try:
        return None if value is None else pattern(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("given", metavar="[ID]", required=False)
@click.option("--grep", metavar="RE", callback=_pattern, help="Only the lines that match, with their numbers.")
@click.option(
    "--lines", "span", metavar="A:B", callback=_span, help="Only lines A to B, also as A-B; either is optional."
)
@click.option("--raw", is_flag=True, help="Keep colours and other escape sequences.")
@click.option("--list", "listing", is_flag=True, help="List the saved outputs instead.")
def recall(given: str | None, grep: re.Pattern[str] | None, span: slice, raw: bool, listing: bool) -> None:
    """Read back an output that was cut, unfiltered.

    ID is the path in a line such as `[full output: ...]`, or its number. The default is the latest. What an agent
    recalls is charged against the saving in `snip gain`; what you recall is free.

    \b
    Examples:
      snip recall
      snip recall 17 --grep '(?i)warn'
      snip recall s17 --lines 120-160
    """
    setup = Setup()
    tee.expire(setup)
    if listing:
        if given or grep or span != slice(0, None):
            raise click.UsageError("--list takes no ID, --grep or --lines")
        show_list(Page(setup.config["display.color"]), "snip recall", SavedOutputs(setup))
        return
    try:
        with open_saved(setup, given) as file:
            printed = _print_and_charge(
                setup, file.name, select_lines(file if raw else map(without_escapes, file), span, grep)
            )
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if grep and not printed:
        click.echo(f"snip: no line of {os.path.basename(file.name)} matches", err=True)
        raise SystemExit(1)


def _print_and_charge(setup: Setup, path: str, lines: Iterable[bytes]) -> int:
    size = count = 0
    try:
        for line in lines:
            size, count = size + sys.stdout.buffer.write(line), count + 1
        sys.stdout.buffer.flush()
    finally:  # Also when a `| head` has had enough.
        if size and is_agent():
            agent = running.current()
            shown = agent.own_limit(setup.directory).shown_of(size, count, 0)
            spool.append(setup.ledger_path, "recall", tee_path=path, shown=shown, cut=True, agent=agent.name)
    return size
