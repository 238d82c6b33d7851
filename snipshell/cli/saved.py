"""`snip recall` and `snip review`."""

from __future__ import annotations

import os
import re
import sys
import time
from collections.abc import Iterable

import click

from snipshell.agents import running
from snipshell.cli.caller import is_agent
from snipshell.filtering.regex import pattern
from snipshell.reports.discover.ids import HISTORY_ID
from snipshell.reports.page import ACCENT, QUIET, Cell, Page
from snipshell.reports.recall import line_of, open_saved, select_lines, without_escapes
from snipshell.reports.review.recorded import review_recorded
from snipshell.reports.review.saved import SavedOutputs
from snipshell.reports.review.screen import pages
from snipshell.reports.wording import counted, short_number
from snipshell.store import spool, tee
from snipshell.store.ledger import tokens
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
        _list_saved(setup, "snip recall", SavedOutputs(setup))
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


@click.command()
@click.argument("given", metavar="[ID]", required=False)
@click.option("--back", metavar="N", type=click.IntRange(min=0), default=0, help="Step N outputs further back.")
@click.option("--filter", "filter_name", metavar="NAME", help="Only outputs that this filter cut.")
@click.option("--explained", is_flag=True, help="Only outputs in which a failure was explained.")
@click.option("--list", "listing", is_flag=True, help="List the outputs instead.")
def review(given: str | None, back: int, filter_name: str | None, explained: bool, listing: bool) -> None:
    """Show a raw output, marked with what the agent did and did not read.

    ID is as for `snip recall`, or one that `snip discover` gave. The default is the latest. A review is never charged.

    \b
    Each line is marked, and > shows that the agent was given it:
      read     >  as the command printed it
      unread      left out
      changed     shortened, to the line marked `to` below it
      added    >  snip's own, or several lines made into one
      again    >  given a second time

    \b
    Examples:
      snip review
      snip review --back 1
      snip review --filter pytest --list
    """
    setup = Setup()
    tee.expire(setup)
    recorded = given and HISTORY_ID.fullmatch(given)
    if listing and (given or back):
        raise click.UsageError("--list takes no ID or --back")
    if recorded and (back or filter_name or explained):
        raise click.UsageError("an ID from `snip discover` takes no option")
    if listing:
        _list_saved(setup, "snip review", SavedOutputs(setup, filter_name, explained))
        return
    try:
        if recorded:
            sections = review_recorded(setup, recorded[0])
        else:
            sections = [SavedOutputs(setup, filter_name, explained).review(given, back)]
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    _page(pages(sections, Page(setup.config["display.color"]).styled))


def _page(texts: Iterable[str]) -> None:
    """An agent could not leave a pager."""
    encoding = sys.stdout.encoding
    texts = (text.encode(encoding, "backslashreplace").decode(encoding) for text in texts)
    if sys.stdout.isatty() and not is_agent():
        os.environ["LESS"] = f"-FRX {os.environ.get('LESS', '')}"  # In colour, and not for what fits on the screen.
        click.echo_via_pager(texts)
    else:
        sys.stdout.writelines(texts)
        sys.stdout.flush()


def _list_saved(setup: Setup, title: str, outputs: SavedOutputs) -> None:
    page = Page(setup.config["display.color"])
    if not outputs.chosen:
        why = outputs.why_none()
        page.paragraph(f"{why[0].upper()}{why[1:]}.", "", indent="")
        return
    rows: list[list[Cell]] = []
    for saved in outputs.chosen:
        when, origins = time.strftime("%m-%d %H:%M", time.localtime(saved.time)), outputs.origins.get(saved.path, [])
        command = line_of(origins) or ("(still running, or not in this ledger)", QUIET)
        rows.append([(saved.id, ACCENT), (when, QUIET), short_number(tokens(saved.size)), command])
    page.title(title, f"{counted(len(rows), 'saved output')}, newest first")
    page.table(["ID", "Time", ">Tokens", "Command"], rows, shrink=3)
