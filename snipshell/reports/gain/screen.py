"""`snip gain` on the screen."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from datetime import date, timedelta

from snipshell.reports.figures import CommandTotals, FilterTotals, Gain, PeriodTotals, Run, Totals, Unfiltered
from snipshell.reports.page import ACCENT, BAD, GOOD, QUIET, WARNING, Cell, Page, signed
from snipshell.reports.scope import Scope
from snipshell.reports.unfiltered import drafting_command
from snipshell.reports.wording import counted, percent, short_number

TREND_DAYS = 14
TREND_HEIGHT = 4
LISTED = 5
SUSPECT_SHARE = 0.2

_FIGURES = [">Before", ">After", ">Net ", ">Share"]
_READ_BACK, _STATUSES, _NOTES = "cuts read back", "hidden statuses", "notes"


def show_gain(page: Page, report: Gain, scope: Scope, views: Sequence[str]) -> None:
    """Without `views`, the dashboard. A part that would have nothing to show is left out."""
    page.title("snip gain", scope.describe())
    for notice in report["notices"]:
        page.paragraph(notice, WARNING)
    if report["summary"]["commands"]:
        _failures(page, report)
        _tokens(page, report["summary"])
        if not views:
            _trend(page, report["daily"], min(scope.days or TREND_DAYS, TREND_DAYS))
            _commands(page, "Biggest wins", [row for row in report["top"][:LISTED] if row["net_saved"] > 0])
            _losses(page, report["losses"][:LISTED])
            _readbacks(page, report["filters"])
        for view in views:
            _view(page, report, view)
    elif views != ["unfiltered"]:
        _first_steps(page, report, scope)
    if "unfiltered" in views:
        _unfiltered(page, report["unfiltered"])
    if report["summary"]["commands"]:
        _caveats(page, report["summary"])


def _view(page: Page, report: Gain, view: str) -> None:
    match view:
        case "daily":
            _periods(page, report["daily"], "By day", "Day")
        case "weekly":
            _periods(page, report["weekly"], "By week", "Week of")
        case "monthly":
            _periods(page, report["monthly"], "By month", "Month")
        case "by_agent":
            page.heading("By agent")
            _table(page, "Agent", [(row["agent"], row) for row in report["by_agent"]], with_fitted=True)
        case "top":
            _commands(page, "Top commands", report["top"])
            _losses(page, report["losses"])
        case "history":
            _history(page, report["history"])


def _first_steps(page: Page, report: Gain, scope: Scope) -> None:
    if scope != Scope():
        page.paragraph("No command is on record here. `snip gain` alone shows every project, agent and day.", "")
        return
    page.paragraph("No command has been filtered yet.", "")
    steps = [("snip discover", "what snip would have done for your agents' past work")]
    if report["connected"]:
        page.paragraph(
            f"snip is set up for {', '.join(report['connected'])}, and starts with the next conversation.", ""
        )
        steps.append(("snip doctor", "check that setup with a trial command"))
    else:
        steps.append(("snip init", "set up Claude Code (--agent NAME for others)"))
    page.hints("Next", steps)


def _failures(page: Page, report: Gain) -> None:
    totals = report["summary"]
    kinds = [
        ("Causes shown that the agent would have missed", totals["explained"], totals["explained_cost"]),
        ("Exit statuses reported that a pipe hid", totals["hidden_statuses"], totals["hidden_statuses_cost"]),
    ]
    rows: list[list[Cell]] = []
    for label, count, cost in kinds:
        price = f"cost {short_number(cost)} {'more ' * bool(rows)}tokens" if cost else ""
        rows += [[label, (f"{count:,}", f"bold {GOOD}"), (price, QUIET)]] * bool(count)
    if rows:
        page.heading("Failures explained" if totals["explained"] else "Hidden statuses")
        page.table(["", ">", ""], rows)
    if report["explained_example"]:
        page.line(("The latest: ", QUIET), (f"snip review {report['explained_example']}", ACCENT))


def _tokens(page: Page, totals: Totals) -> None:
    net, before = totals["net_saved"], totals["tokens_before"]
    removed = before - totals["tokens_after"] + totals["added"]
    for_failures = totals["explained_cost"] + totals["hidden_statuses_cost"]
    purpose = "notes, and more of a long output than a harness shows"
    if for_failures:
        part = "all" if for_failures == totals["added"] else f"{short_number(for_failures)} of them"
        purpose = f"{part} to show causes and statuses"
    source = f"from {counted(totals['cuts'], 'output')}"
    source += f", {totals['fitted']:,} of them to fit the harness's limit" * bool(totals["fitted"])
    changes = [
        ("Cut, at least" if totals["saved_floor"] else "Cut", -removed, source),
        ("Added", totals["added"], purpose),
        ("Recalled", totals["recalled"], "read back by the agent with snip recall"),
        ("Re-run raw", totals["rerun_raw"], "run again unfiltered after a cut"),
    ]
    rows: list[list[Cell]] = [["Without snip", short_number(before), ("what the agent would have read", QUIET)]]
    rows += [[label, "+" * (size > 0) + short_number(size), (why, QUIET)] for label, size, why in changes if size]
    if net:
        share = f"{percent(abs(net), before)} {'less' if net > 0 else 'more'} than without snip" if before else ""
        figure = (short_number(abs(net)), f"bold {GOOD if net > 0 else BAD}")
        rows.append([("Net saving" if net > 0 else "Net cost", "bold"), figure, share])
    else:
        rows.append(["With snip", short_number(before), ("the same", QUIET)])
    page.heading("Tokens", f"of the {counted(totals['commands'], 'command')} that snip acted on")
    page.table(["", ">", ""], rows, shrink=2)


def _trend(page: Page, daily: list[PeriodTotals], longest: int) -> None:
    """From the first day on record, once there is more than one day to compare."""
    by_day = {row["period"]: row["net_saved"] for row in daily}
    recent = (date.today() - timedelta(back) for back in reversed(range(longest)))
    days = [day for day in recent if day.isoformat() >= min(by_day)]
    values = [by_day.get(day.isoformat(), 0) for day in days]
    if sum(map(bool, values)) < 2:
        return
    width = min((page.width - 2) // len(days), 7)
    page.heading(f"Last {counted(len(days), 'day')}", "net tokens saved")
    blocks = " ▁▂▃▄▅▆▇█" if page.unicode else " ....####"
    heights = [max(round(8 * TREND_HEIGHT * value / max(values)), 1) if value > 0 else 0 for value in values]
    for level in reversed(range(TREND_HEIGHT if any(heights) else 0)):
        page.line(*((" " + blocks[min(max(height - 8 * level, 0), 8)] * (width - 1), GOOD) for height in heights))
    if width >= 5:
        page.line(*((_compact(value).rjust(width), BAD if value < 0 else "") for value in values))
    page.line(*((str(day.day).rjust(width), QUIET) for day in days))


def _compact(value: int) -> str:
    """Four characters and a sign."""
    size, unit = float(abs(value)), 0
    while size >= 999.5 and unit < 4:
        size, unit = size / 1000, unit + 1
    digits = f"{size:.1f}" if unit and size < 9.95 else f"{size:.0f}"
    return "-" * (value < 0) + digits + " KMBT"[unit].strip()


def _figures(row: Totals) -> list[Cell]:
    net, before = row["net_saved"], row["tokens_before"]
    sign = "+" if row["saved_floor"] else " "
    return [
        short_number(before),
        short_number(row["tokens_after"]),
        signed(short_number(net) + sign, net),
        percent(net, before),
    ]


def _table(page: Page, heading: str, rows: Sequence[tuple[str, Totals]], with_fitted: bool = False) -> None:
    largest = max((abs(row["net_saved"]) for _, row in rows), default=0)
    explained = any(row["explained"] for _, row in rows)
    headings = [heading, ">Runs", *[">Fitted"] * with_fitted, *[">Explained"] * explained]
    cells: list[list[Cell]] = []
    for label, row in rows:
        counts = [row["commands"], *[row["fitted"]] * with_fitted, *[row["explained"]] * explained]
        bar = page.bar(row["net_saved"], largest, page.width // 10)
        cells.append([label, *(f"{count:,}" for count in counts), *_figures(row), bar])
    page.table([*headings, *_FIGURES, ""], cells)


def _commands(page: Page, title: str, rows: list[CommandTotals]) -> None:
    if rows:
        page.heading(title)
        cells = ([row["command"], f"{row['commands']:,}", *_figures(row), (_review(row), ACCENT)] for row in rows)
        page.table(["Command", ">Runs", *_FIGURES, "Example" * any(map(_review, rows))], cells)


def _losses(page: Page, rows: list[CommandTotals]) -> None:
    if not rows:
        return
    page.heading("Biggest losses")
    cells: list[list[Cell]] = []
    for row in rows:
        net = signed(short_number(row["net_saved"]), row["net_saved"])
        cells.append([row["command"], f"{row['commands']:,}", net, _why(row), (_review(row), ACCENT)])
    page.table(["Command", ">Runs", ">Net", "Mostly for", "Example" * any(map(_review, rows))], cells)
    # A filter is to blame only for its own cuts and notes; turning it off would not stop an explanation.
    blamed = (row for row in rows if _why(row) == _READ_BACK or (_why(row) == _NOTES and not row["example"]))
    for name in filter(None, dict.fromkeys(row["filter"] for row in blamed)):
        page.line((f"To stop the filter {name}: ", QUIET), (_turn_off(name), ACCENT))
    if any(_why(row) == _STATUSES for row in rows):
        page.line(("To stop the notes after a pipe, set ", QUIET), ("fit.slices = false", ACCENT))


def _why(row: Totals) -> str:
    other = row["added"] - row["explained_cost"] - row["hidden_statuses_cost"]
    costs = {
        _READ_BACK: row["recalled"] + row["rerun_raw"],
        f"explaining {counted(row['explained'], 'failure')}": row["explained_cost"],
        _STATUSES: row["hidden_statuses_cost"],
        "showing more" if row["fitted"] else _NOTES: other,
    }
    return max(costs, key=costs.__getitem__)


def _review(row: CommandTotals) -> str:
    return f"snip review {row['example']}" if row["example"] else ""


def _turn_off(filter_name: str) -> str:
    return f"snip off --filter {shlex.quote(filter_name)}"


def _periods(page: Page, rows: list[PeriodTotals], title: str, heading: str) -> None:
    page.heading(title)
    _table(page, heading, [(row["period"], row) for row in rows])


def _readbacks(page: Page, filters: list[FilterTotals]) -> None:
    rates = [(row["cuts_read_back"] / row["cuts"], row) for row in filters if row["cuts_read_back"]]
    if not rates:
        return
    page.heading("Read back", "a filter whose cuts are often read back drops something needed")
    rows: list[list[Cell]] = []
    for rate, row in sorted(rates, key=lambda pair: -pair[0])[:LISTED]:
        share = (percent(row["cuts_read_back"], row["cuts"]), WARNING if rate >= SUSPECT_SHARE else "")
        cost = short_number(row["recalled"] + row["rerun_raw"])
        net = signed(short_number(row["net_saved"]), row["net_saved"])
        rows.append([row["filter"], f"{row['cuts']:,}", f"{row['cuts_read_back']:,}", share, cost, net])
    page.table(["Filter", ">Cuts", ">Read back", ">Rate", ">Tokens", ">Net"], rows)
    if len(rates) > LISTED:
        page.line((f"and {len(rates) - LISTED} more; see --json", QUIET))


def _history(page: Page, commands: list[Run]) -> None:
    page.heading("Latest commands")
    rows = (
        [
            ((row["time"] or "")[5:16], QUIET),
            row["command"],
            short_number(row["tokens_before"]),
            short_number(row["tokens_after"]),
            signed(short_number(row["saved"]) + ("+" if row["baseline"] == "floor" else " "), row["saved"]),
        ]
        for row in commands
    )
    page.table(["Time", "Command", ">Before", ">After", ">Saved "], rows, shrink=1)


def _unfiltered(page: Page, commands: list[Unfiltered]) -> None:
    page.heading("Commands with no filter", "all projects; kept for 14 days")
    if not commands:
        page.line(("None is on record. `snip discover` finds them in your agents' history.", QUIET))
        return
    rows = (
        [row["command"], f"{row['runs']:,}", short_number(row["tokens"]) if row["sized_runs"] else "-", row["latest"]]
        for row in commands
    )
    headings = ["Command", ">Runs", ">Tokens", "Latest" * any(row["latest"] for row in commands)]
    page.table(headings, ([name[:30], *rest] for name, *rest in rows), shrink=3)
    if drafting := drafting_command((row["command"], row["runs"], row["tokens"]) for row in commands):
        page.hints("Next", [(drafting, "write a filter for it")])


def _caveats(page: Page, totals: Totals) -> None:
    text = "Tokens are estimates (bytes / 4). A harness's own read of a saved output cannot be seen, so is not charged."
    if totals["explained"]:
        text += " Nor can snip see a turn that an explanation spared, so it claims none."
    if totals["saved_floor"]:
        text += " A + after a figure means at least: snip added arguments that shorten the output, and did not"
        text += " measure it without them."
    if totals["saved_past_cap"] > 0:
        past = short_number(totals["saved_past_cap"])
        text += f" The Go snip's rows claim {past} tokens past the 30,000 characters that a harness shows."
    page.line()
    page.paragraph(text, indent="")
