"""Puts a sample through one filter file, guards included, and shows what the agent would lose and gain."""

from __future__ import annotations

import difflib
from itertools import groupby

from snipshell.authoring.samples import Sample
from snipshell.authoring.steps import StepLog
from snipshell.doors.planning.plan import new_context
from snipshell.encoding import decode, encode
from snipshell.filtering.capture import Capture
from snipshell.filtering.language import Definition
from snipshell.filtering.model import Catalog, Filter
from snipshell.filtering.text import split_lines, strip_escapes
from snipshell.reports.page import BAD, GOOD, QUIET, WARNING, Page
from snipshell.reports.wording import counted, percent, short_number
from snipshell.store.ledger import tokens
from snipshell.store.secrets import mask
from snipshell.store.tee import Unsaved

EDGE_LINES = 3

_STYLES = {" ": "", "-": BAD, "+": GOOD}


def show_trial(page: Page, catalog: Catalog, spec: Definition, sample: Sample, brief: bool = False) -> None:
    """With `brief`, only the ends of a long stretch are shown."""
    context, steps = new_context(catalog, args=list(sample.args)), StepLog()
    context.observe = steps.observe
    capture, data = Capture(Filter(spec), context, Unsaved()), encode(sample.text)
    result = decode(capture.feed(data) + capture.finish(sample.exit_code))
    if pointer := capture.pointer():
        result = result.removesuffix("\n") + f"\n{pointer}"
    page.heading(f"Sample from {sample.origin}", "- dropped, + added")
    before, after = (split_lines(strip_escapes(text)) for text in (sample.text, result))
    for mark, stretch in groupby(_marked(before, after), key=lambda pair: pair[0]):
        lines = [f"{mark} {line.expandtabs()}" for _, line in stretch]
        hidden = len(lines) - 2 * EDGE_LINES if brief else 0
        for index, line in enumerate(lines):
            if hidden < 2 or not EDGE_LINES <= index < EDGE_LINES + hidden:
                page.line((mask(line), _STYLES[mark]), indent="")
            elif index == EDGE_LINES:
                page.line((f"{mark} ({hidden:,} more)", QUIET), indent="")
    if not brief:
        _show_steps(page, steps)
    page.line()
    was, now = (tokens(len(encode(text))) for text in (sample.text, result))
    sizes = f"{counted(len(before), 'line')} to {len(after):,}; about {short_number(was)} tokens to {short_number(now)}"
    page.line(f"{sizes}: ", (f"{percent(was - now, was)} saved", f"bold {GOOD}"), indent="")
    if capture.failure:
        page.paragraph(f"The filter failed, so the output would be raw: {capture.failure}", BAD, indent="")
    elif result == sample.text:
        why = "Nothing was cut: no step matched, the result was empty, or it saved less than its pointer costs."
        page.paragraph(why, WARNING, indent="")


def _show_steps(page: Page, steps: StepLog) -> None:
    if effects := [effect for effect in steps.effects if effect.dropped]:
        page.heading("What each step dropped or rewrote")
    for effect in effects:
        page.line(f"{effect.name}: ", (counted(effect.dropped.total(), "line"), QUIET), indent="")
        for line in list(effect.dropped)[:EDGE_LINES]:
            page.line((mask(strip_escapes(line)).expandtabs() or "(blank)", QUIET), indent="    ")


def _marked(before: list[str], after: list[str]) -> list[tuple[str, str]]:
    marked = []
    for kind, start, end, new_start, new_end in difflib.SequenceMatcher(None, before, after).get_opcodes():
        marked += [(" " if kind == "equal" else "-", line) for line in before[start:end]]
        marked += [("+", line) for line in after[new_start:new_end] if kind != "equal"]
    return marked
