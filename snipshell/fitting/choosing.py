"""Fills a page from the stretches of an output, each by the rule for its kind."""

from __future__ import annotations

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from snipshell.explaining import Lines
from snipshell.explaining.explain import CAUSES, Question, explain
from snipshell.explaining.failures import Failures
from snipshell.explaining.log import Log
from snipshell.explaining.page import Page, Show, singly
from snipshell.explaining.signs import STRONG
from snipshell.filtering.text import last_frame
from snipshell.fitting import FILE_READ, LOG, grouped, outline
from snipshell.fitting.data import is_data
from snipshell.fitting.part import DATA_WIDTH, LOG_WIDTH, ROW_WIDTH, Part, shortener
from snipshell.fitting.stretch import Stretch

FIRST_LINES, LAST_LINES = 3, 5  # Of the log of a failure.
LAST_LINES_OF_A_SUCCESS = 40
WARNING_LINES = 4  # Under each warning.


class Rooms(NamedTuple):
    """The most that an output gets in all, and that its stretches of each sort get together."""

    whole: int
    failure: int
    success: int
    data: int


def fill(page: Page, stretches: list[Stretch], rooms: Rooms, status: int) -> list[str]:
    """Gives the lines that say why the output failed.

    The smallest stretch goes first, and leaves what it does not need of its share to the others.
    """
    waiting = sorted(stretches, key=lambda stretch: stretch.size)
    held = [stretch.lines() for stretch in waiting]
    logs = [_as_log(stretch, lines, status) for stretch, lines in zip(waiting, held, strict=True)]
    unasked = [stretch.kind == LOG and not stretch.outline for stretch in waiting]
    if status or any(log.failed for log in logs if log):
        pool = rooms.failure
    else:
        pool = rooms.success if any(logs) and sum(map(bool, logs)) == sum(unasked) else rooms.data
    pool -= page.size()
    causes = []
    for at, (stretch, lines, log) in enumerate(zip(waiting, held, logs, strict=True)):
        before = page.size()
        room = (rooms.whole - before) // (len(waiting) - at)
        if unasked[at]:
            room = min(room, pool // sum(unasked[at:]))
        if log and not (status or log.failed):
            room = min(room, rooms.success - page.note_cost)
        part = Part(page, stretch, lines, room)
        if part.keep_whole():
            causes += [n for n in lines if log and log.alarms[n] == STRONG]
        elif not log:
            _asked_for(part)
        elif status or log.failed:
            causes = _failure(part, log, status) + causes
        else:
            _success(part, log)
        if unasked[at]:
            pool -= page.size() - before
    return [page.kept[number] for number in causes[:CAUSES]]


def read_log(lines: Lines) -> Log:
    return Log({number: last_frame(line) for number, line in lines.items()})


def _as_log(stretch: Stretch, lines: Lines, status: int) -> Log | None:
    """None for what was asked for line by line, and for data with no sign of a failure."""
    if stretch.kind == LOG and not (stretch.outline or stretch.screened or status):
        stretch.outline = outline.by_look(list(lines.values()), stretch.first)
    if stretch.kind != LOG or stretch.outline:
        return None
    log = read_log(lines)
    return log if status or log.failed or not is_data(log) else None


def _failure(part: Part, log: Log, status: int) -> list[int]:
    """A little of the start, the explanation, and the end."""
    failures, show = Failures(log), _show(part, log)
    dull = log.routine | failures.repeats
    down, up = list(log.lines), list(reversed(log.lines))
    part.up_to(1, singly(up[:1]), show)
    part.up_to(0.15, singly(takewhile(lambda number: number not in dull, up[:LAST_LINES])), show, skip=False)
    if not failures.reports:  # Even a routine line then tells how far the run had got.
        part.spend(0.05, singly([number for number in up[:LAST_LINES] if number in dull][:1]), show)
    part.spend(0.03, singly([down[0], *takewhile(lambda n: n not in dull, down[:FIRST_LINES])]), show, skip=False)
    return explain(Question(failures, status), part, show).causes


def _success(part: Part, log: Log) -> None:
    """The end, where a summary stands, and the warnings."""
    show, counts = _show(part, log), Counter(log.shapes.values())
    down, up = list(log.lines), list(reversed(log.lines))
    end = [n for n in up[:LAST_LINES_OF_A_SUCCESS] if n not in log.routine and n not in log.successes]
    warnings = log.warnings()
    part.up_to(1, singly(up[:1]), show)
    part.up_to(0.4, singly(number for number in end if number > up[0] - 2 * LAST_LINES), show)
    part.spend(0.15, singly(down[:1]), show)
    part.up_to(0.8, singly(warnings), show)
    part.up_to(0.8, (log.block(number, WARNING_LINES) for number in warnings if number in part.page.kept), show)
    part.up_to(1, singly(end), show, skip=False)
    odd = [n for n in up if counts[log.shapes[n]] == 1 and n not in log.successes and n not in log.routine]
    if len(odd) <= LAST_LINES_OF_A_SUCCESS:  # Among so few, each stands out.
        part.up_to(1, singly(odd), show)
    part.close_gaps(log.lines, show, dull=log.routine)


def _show(part: Part, log: Log) -> Show:
    return shortener(log.lines, part.width(LOG_WIDTH), part.page.numbered, [])


def _asked_for(part: Part) -> None:
    found = part.stretch.outline
    inside = sum(group.last - group.first + 1 for group in found.groups) if found else 0
    if part.stretch.kind == FILE_READ:
        _file_read(part)
    elif found and (isinstance(found, outline.Diff) or 2 * inside > part.last - part.first):
        grouped.choose(part, found)
    else:
        _data(part)


def _file_read(part: Part) -> None:
    part.up_to(1, singly(list(part.lines)[:1]), part.lines.__getitem__)
    if part.first in part.page.kept:
        part.keep_ends(0.8, part.lines.__getitem__)
    elif part.lines:
        part.keep_what_fits_of(part.first, part.free())


def _data(part: Part) -> None:
    if len(part.lines) <= 2:
        for left, number in zip((len(part.lines), 1), part.lines, strict=False):
            part.keep_what_fits_of(number, part.free() // left)
        return
    show = part.cut_to(part.width(ROW_WIDTH if part.stretch.terms else DATA_WIDTH))
    part.up_to(1, singly(list(part.lines)[-1:]), show)
    part.up_to(0.25, singly(part.failing_rows()), show)
    part.keep_ends(0.65, show)
