"""`snip discover` on the screen."""

from __future__ import annotations

from collections.abc import Sized

from snipshell.agents.registry import RECORDS
from snipshell.reports.discover.report import USUAL_DAYS
from snipshell.reports.figures import Discovery, FilterTally, Instance, Summary
from snipshell.reports.page import ACCENT, GOOD, INDENT, QUIET, WARNING, Cell, Page
from snipshell.reports.scope import Scope
from snipshell.reports.unfiltered import drafting_command, has_no_noise
from snipshell.reports.wording import counted, duration, percent, short_number
from snipshell.store import paths

LISTED = 5
SMALLEST_GAP = 250  # In tokens.

_UNCUT = {
    "refused": "left raw on purpose, such as file reads",
    "no_filter": "from commands with no filter",
    "truncated_by_harness": "cut short by the harness",
    "already_filtered": "already filtered by snip",
}
_UNDER_A_COUNT = INDENT * 2


def show_findings(page: Page, report: Discovery, asked: Scope) -> None:
    page.title("snip discover", Scope(report["days"], report["project"]).describe())
    if report["summary"]["runs"]:
        _scope(page, report, asked)
        _slices(page, report)
        _cut(page, report)
    else:
        page.paragraph("No shell command was found in these histories:", "")
        for agent, place in report["searched"].items():
            page.line(f"{RECORDS[agent].title:13}", (paths.abbreviate(place), QUIET), indent=_UNDER_A_COUNT)
    _gaps(page, report)
    if report["prompt_mode"]:
        page.heading("Prompt mode", "commands with a filter that the agent sent through snip")
    for row in report["prompt_mode"]:
        followed, of = row["followed"], row["asked"]
        page.line(f"{RECORDS[row['agent']].title}: {followed:,} of {of:,} ({percent(followed, of)})")
    page.hints("Next", _next_steps(report))
    _caveats(page, report)


def _scope(page: Page, report: Discovery, asked: Scope) -> None:
    if not asked.days and report["days"] != USUAL_DAYS:
        period = f"the last {report['days']} days" if report["days"] else "all of the history"
        page.paragraph(
            f"No agent ran a command in the last {USUAL_DAYS} days, so this was widened to {period}.", WARNING
        )
    if asked.project and not report["project"]:
        where = paths.abbreviate(asked.project)
        page.paragraph(f"No agent worked in {where} in this period, so this covers all projects.", WARNING)
    agents = [f"{RECORDS[row['agent']].title} {row['runs']:,}" for row in report["agents"]]
    who = f"({', '.join(agents)})" if agents[1:] else f"from {RECORDS[report['agents'][0]['agent']].title}"
    page.paragraph(f"{counted(report['summary']['runs'], 'command')} {who}", "")


def _slices(page: Page, report: Discovery) -> None:
    summary, examples = report["summary"], report["examples"]
    if not summary["builds_and_tests"]:
        return
    page.heading("Builds and tests")
    if not summary["piped"]:
        page.line(f"{summary['builds_and_tests']:,} in all, and none was piped into tail, head or the like.")
        return
    share = f"of {summary['builds_and_tests']:,} ({percent(summary['piped'], summary['builds_and_tests'])})"
    _count(page, summary["piped"], f"{share} {_were(summary['piped'])} piped into tail, head or the like")
    for each in examples["piped"]:
        _example(page, each)
    if summary["hid_a_failure"]:
        page.line()
        _count(page, summary["hid_a_failure"], "hid a failure: the output reports one, yet the agent got status 0")
    for each in examples["hid_a_failure"]:
        _example(page, each, each["shows"])
    if reruns := summary["reruns_for_a_slice"]:
        page.line()
        _count(page, reruns, f"{_were(reruns)} run again with no edit between, only to see another slice")
        if cost := _rerun_cost(summary):
            page.paragraph(f"That took {cost}.", "bold")
    for each in examples["reruns_for_a_slice"]:
        _example(page, each)
    page.line()
    page.paragraph(
        "snip leaves such a slice as it is. When a run with 2>&1 fails, it adds the status and the cause.", ""
    )


def _were(count: int) -> str:
    return "was" if count == 1 else "were"


def _count(page: Page, count: int, what: str) -> None:
    page.line((f"{count:,}", f"bold {WARNING}"), f" {what}")


def _rerun_cost(summary: Summary) -> str:
    minutes, read = summary["rerun_minutes"], summary["rerun_input_tokens"]
    costs = [f"{duration(minutes * 60)} of running"] if minutes else []
    costs += [f"{short_number(read)} input tokens, cached ones included"] if read else []
    return " and ".join(costs)


def _example(page: Page, instance: Instance, remark: str = "") -> None:
    for command in filter(None, (instance["earlier"], instance["command"])):
        page.shortened(f"$ {command}", "", _UNDER_A_COUNT)
    if remark:
        page.shortened(remark, QUIET, _UNDER_A_COUNT)
    page.line(("See it: ", QUIET), (f"snip review {instance['id']}", ACCENT), indent=_UNDER_A_COUNT)


def _cut(page: Page, report: Discovery) -> None:
    summary = report["summary"]
    saved, shell, tools = summary["saved"], summary["tokens"], summary["tool_tokens"]
    page.heading("Tokens")
    if saved > 0:
        page.line("snip would have cut ", (f"{short_number(saved)} tokens", f"bold {GOOD}"), ":")
        shares = [(shell, "the shell's output"), (tools, "all tools' output")]
        page.table(
            [">", ""], [[(percent(saved, of), "bold"), f"of {what} ({short_number(of)})"] for of, what in shares], 1
        )
    else:
        page.line(f"snip would have cut none of the shell's {short_number(shell)} tokens.")
    if fitted := report["fitted"]["runs"]:
        page.line(f"It would have fitted {counted(fitted, 'output')} to the agent's limit.")
    for each in report["examples"]["cut"]:
        _example(page, each, f"{short_number(each['tokens'])} tokens, of which {short_number(each['saved'])} cut")
    _filters(page, [row for row in report["filtered"] if row["saved"] > 0])
    uncut = [(report["outcomes"][outcome]["tokens"], words) for outcome, words in _UNCUT.items()]
    if parts := [f"{percent(size, shell)} {words}" for size, words in uncut if 100 * size >= shell > 0]:
        page.line()
        page.paragraph(f"Of the shell's output: {'; '.join(parts)}.")


def _filters(page: Page, filters: list[FilterTally]) -> None:
    if not filters:
        return
    page.line()
    rows: list[list[Cell]] = [
        [
            row["filter"],
            f"{row['runs']:,}",
            short_number(row["tokens"]),
            (short_number(row["saved"]), GOOD),
            percent(row["saved"], row["tokens"]),
            page.bar(row["saved"], filters[0]["saved"], page.width // 4),
        ]
        for row in filters[:LISTED]
    ]
    page.table(["Filter", ">Runs", ">Tokens", ">Cut", ">Share", ""], rows)
    _rest(page, filters)


def _missing_filters(report: Discovery) -> list[tuple[str, int, int, str]]:
    """Name, runs, tokens and an example, largest first. The ledger adds the commands that no history has."""
    gaps = {row["command"]: (row["runs"], row["tokens"], row["latest"]) for row in report["ledger_unfiltered"]}
    gaps |= {row["command"]: (row["runs"], row["tokens"], row["example"]) for row in report["no_filter"]}
    worth_it = [(name, *rest) for name, rest in gaps.items() if rest[1] >= SMALLEST_GAP and not has_no_noise(name)]
    return sorted(worth_it, key=lambda gap: -gap[2])


def _gaps(page: Page, report: Discovery) -> None:
    if not (gaps := _missing_filters(report)):
        return
    page.heading("No filter", "by the tokens that the agent read")
    rows: list[list[Cell]] = [
        [name[:30], f"{runs:,}", short_number(size), (example, QUIET)] for name, runs, size, example in gaps[:LISTED]
    ]
    page.table(["Command", ">Runs", ">Tokens", "Example" * any(gap[3] for gap in gaps[:LISTED])], rows, shrink=3)
    _rest(page, gaps)


def _rest(page: Page, rows: Sized) -> None:
    if len(rows) > LISTED:
        page.line((f"and {len(rows) - LISTED:,} more; see --json", QUIET))


def _next_steps(report: Discovery) -> list[tuple[str, str]]:
    agents = [row["agent"] for row in sorted(report["agents"], key=lambda row: -row["runs"])]
    waiting = [agent for agent in agents or ["claude"] * (not report["connected"]) if agent not in report["connected"]]
    steps = [("snip on", "snip is off here")] * bool(report["off"])
    steps += [
        ("snip init" + f" --agent {name}" * (name != "claude"), f"set up {RECORDS[name].title}") for name in waiting
    ]
    if report["connected"] or report["outcomes"]["already_filtered"]["runs"]:
        steps.append(("snip gain", "what snip has done so far"))
    if report["days"] and not report["summary"]["runs"]:
        steps.append(("snip discover", "look further back"))
    if others := report["runs_in_other_projects"]:
        steps.append(("snip discover --all", f"add {counted(others, 'command')} from other projects"))
    if drafting := drafting_command(gap[:3] for gap in _missing_filters(report)[:LISTED]):
        steps.append((drafting, "draft a filter from its output"))
    return steps


def _caveats(page: Page, report: Discovery) -> None:
    if report["summary"]["runs"] or report["skipped_records"] or report["unreadable_files"]:
        page.line()
    if report["summary"]["runs"]:
        text = (
            "Nothing was run. Tokens of output are estimates (bytes / 4). A history holds only what the agent read, so "
            "it cannot show how many runs snip would have spared, or what its explanations would have cost."
        )
        page.paragraph(text, indent="")
    if report["skipped_records"]:
        page.paragraph(f"Skipped {counted(report['skipped_records'], 'truncated or unknown record')}.", WARNING, "")
    unreadable = list(report["unreadable_files"].items())
    for path, cause in unreadable[:3]:
        page.line((f"Skipped {paths.abbreviate(path)}: {cause}", WARNING), indent="")
    if unreadable[3:]:
        page.line((f"Skipped {counted(len(unreadable) - 3, 'more file')}; see --json", WARNING), indent="")
