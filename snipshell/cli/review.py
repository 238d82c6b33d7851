"""`snip review`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable

import click

from snipshell.cli.caller import is_agent
from snipshell.reports.discover.ids import HISTORY_ID
from snipshell.reports.page import Page
from snipshell.reports.review.listing import show_list
from snipshell.reports.review.recorded import review_recorded
from snipshell.reports.review.saved import SavedOutputs
from snipshell.reports.review.screen import pages
from snipshell.store import tee
from snipshell.store.setup import Setup


@click.command()
@click.argument("given", metavar="[ID]", required=False)
@click.option("--back", metavar="N", type=click.IntRange(min=0), default=0, help="Step N outputs further back.")
@click.option("--filter", "filter_name", metavar="NAME", help="Only outputs that this filter cut.")
@click.option("--explained", is_flag=True, help="Only outputs in which a failure was explained.")
@click.option("--brief", is_flag=True, help="Fold long stretches of lines that were not read.")
@click.option("--list", "listing", is_flag=True, help="List the outputs instead.")
def review(given: str | None, back: int, filter_name: str | None, explained: bool, brief: bool, listing: bool) -> None:
    """Show a raw output, marked with what the agent did and did not read.

    ID is as for `snip recall`, or one that `snip discover` gave. The default is the latest. A review is never charged.

    \b
    Each line is marked, and > shows that the agent was given it:
      read     >  as the command printed it
      unread      left out
      changed     shortened or joined, into the next line marked `to`
      added    >  snip's own, such as a note or a heading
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
        raise click.UsageError("an ID from `snip discover` takes no --back, --filter or --explained")
    if listing:
        show_list(Page(setup.config["display.color"]), "snip review", SavedOutputs(setup, filter_name, explained))
        return
    try:
        if recorded:
            sections = review_recorded(setup, recorded[0])
        else:
            sections = [SavedOutputs(setup, filter_name, explained).review(given, back)]
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    _page(pages(sections, Page(setup.config["display.color"]).styled, brief))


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
