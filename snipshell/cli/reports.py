"""`snip gain` and `snip discover`."""

from __future__ import annotations

import json
import os
import sqlite3
from functools import partial
from typing import Literal

import click

from snipshell.harness_facts import MARKS
from snipshell.reports.discover import progress
from snipshell.reports.discover.report import discover_report
from snipshell.reports.discover.screen import show_findings
from snipshell.reports.gain import export
from snipshell.reports.gain.report import gain_report
from snipshell.reports.gain.screen import show_gain
from snipshell.reports.page import Page, console
from snipshell.reports.scope import UNKNOWN_AGENT, Scope, project_root
from snipshell.store import files, tee
from snipshell.store.setup import Setup

View = Literal["daily", "weekly", "monthly", "by_agent", "top", "history", "unfiltered"]

_POSITIVE = click.IntRange(min=1)
_FIGURES = [
    "commands", "tokens_before", "tokens_after", "saved_measured", "saved_floor", "recalled", "rerun_raw", "net_saved",
    "net_percent", "fitted", "saved_fitted", "added", "explained", "explained_cost", "hidden_statuses",
    "hidden_statuses_cost",
]  # fmt: skip
_CSV_COLUMNS: dict[View, list[str]] = {
    "daily": ["period", *_FIGURES],
    "weekly": ["period", *_FIGURES],
    "monthly": ["period", *_FIGURES],
    "by_agent": ["agent", *_FIGURES],
    "top": ["command", *_FIGURES],
    "history": [
        "time", "command", "ran", "filter", "project", "baseline", "tokens_before", "tokens_after", "saved", "agent",
        "fitted",
    ],
    "unfiltered": ["command", "runs", "sized_runs", "tokens", "latest"],
}  # fmt: skip


@click.command()
@click.option("--daily", is_flag=True, help="A table by day.")
@click.option("--weekly", is_flag=True, help="A table by week, from Monday.")
@click.option("--monthly", is_flag=True, help="A table by month.")
@click.option("--by-agent", is_flag=True, help="A table by agent.")
@click.option(
    "--top",
    metavar="N",
    type=_POSITIVE,
    is_flag=False,
    flag_value=20,
    help="The N commands that saved most, and lost most.",
)
@click.option("--history", metavar="N", type=_POSITIVE, is_flag=False, flag_value=20, help="The latest N commands.")
@click.option("--unfiltered", is_flag=True, help="The commands that ran with no filter.")
@click.option("--project", metavar="[DIR]", is_flag=False, flag_value=".", help="Only this project, or the one at DIR.")
@click.option("--agent", metavar="NAME", type=click.Choice([*sorted(MARKS), UNKNOWN_AGENT]), help="Only this agent.")
@click.option("--since", metavar="DAYS", type=_POSITIVE, help="Only the last DAYS days; 1 is today.")
@click.option("--json", "as_json", is_flag=True, help="Print every figure as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print one table as CSV; the daily one by default.")
def gain(
    project: str | None, agent: str | None, since: int | None, as_json: bool, as_csv: bool, **chosen: int | None
) -> None:
    """Show the failures that snip explained, and the tokens it saved and cost.

    \b
    Examples:
      snip gain
      snip gain --project --since 7 --top 20
      snip gain --by-agent
      snip gain --weekly --csv > savings.csv
    """
    views = [view for view in _CSV_COLUMNS if chosen[view]]
    if as_csv and (as_json or len(views) > 1):
        raise click.UsageError("--csv prints one table: choose one, and leave out --json")
    setup = Setup()
    tee.expire(setup)
    scope = Scope(since, project and _project(project), agent)
    try:
        report = gain_report(setup, scope, chosen["top"] or 8, chosen["history"] or 10)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"cannot read the ledger {setup.ledger_path}: {cause}") from None
    if as_json:
        click.echo(json.dumps(report, indent=2, default=repr))
    elif as_csv:
        view = views[0] if views else "daily"
        click.echo(export.as_csv(_CSV_COLUMNS[view], report[view]).encode(), nl=False)
        for notice in report["notices"]:
            click.echo(f"snip: {notice}", err=True)
    else:
        show_gain(Page(setup.config["display.color"]), report, scope, views)


@click.command()
@click.option(
    "--days", metavar="N", type=_POSITIVE, help="How far to look back. Default: 30, or more if those are empty."
)
@click.option("--all", "everywhere", is_flag=True, help="Every project, not just the current one.")
@click.option("--examples", metavar="N", type=_POSITIVE, default=1, help="Show N examples of each finding.")
@click.option("--json", "as_json", is_flag=True, help="Print every finding as JSON.")
def discover(days: int | None, everywhere: bool, examples: int, as_json: bool) -> None:
    """Show what snip would have done for your agents' past work.

    Reads the local history of Claude Code, Codex and opencode. It counts the builds and tests whose failure a pipe
    hid, or that were run again for another slice, and puts the recorded outputs through the filters. No command is
    run and nothing leaves this machine.

    \b
    Examples:
      snip discover
      snip discover --all --days 90 --examples 5
    """
    setup = Setup()
    tee.expire(setup)
    scope = Scope(days, None if everywhere else _project("."))
    errors = console(setup.config["display.color"], stderr=True)
    report = discover_report(setup, scope, examples, partial(progress.shown_on, errors))
    if as_json:
        click.echo(json.dumps(report, indent=2))
    else:
        show_findings(Page(setup.config["display.color"]), report, scope)


def _project(directory: str) -> str:
    if directory != ".":
        return os.path.realpath(directory)
    return project_root(files.working_directory() or "/")
