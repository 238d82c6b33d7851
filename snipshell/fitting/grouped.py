"""Fits a search, a listing or a diff: every file or folder is named, and they take turns to show rows or hunks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from snipshell.explaining.page import Show, Wish, singly
from snipshell.filtering.text import strip_escapes
from snipshell.fitting.outline import COMMIT, Diff, Group, Outline
from snipshell.fitting.part import DATA_WIDTH, LOG_WIDTH, ROW_WIDTH, Part
from snipshell.fitting.tally import Tally

LAST_LINES = 5  # A summary may stand there.

_CONTEXT = re.compile(r"\d+-|--$")


def choose(part: Part, outline: Outline) -> None:
    is_diff = isinstance(outline, Diff)
    show = part.cut_to(part.width(DATA_WIDTH)) if is_diff else _rows(part)
    owners = {number: group for group in outline.groups for number in _held(part, group.first, group.last)}
    loose = [number for number, line in part.lines.items() if number not in owners and line.strip()]

    failing = (number for number in part.failing_rows() if not (is_diff and number in owners))
    part.up_to(0.15, _held_whole(part, ([*_heading(part, owners.get(n)), n] for n in failing)), show)
    part.spend(0.05, singly(number for number in reversed(loose) if number > part.last - LAST_LINES), show)

    tally = Tally(outline, most=part.room // 8)
    part.page.remarks.append(tally)
    share = 1.0
    while part.free(share) < 0 and tally.coarsen():
        share = 0.7  # If not every name fits, rows say more than a few more names would.
    part.spend(0.3, _held_whole(part, _subjects_first(part, loose)), show)

    turns = [list(_held_whole(part, _units(part, group))) for group in outline.groups if group.first in part.lines]
    if not is_diff and not tally.complete:
        turns = [[unit for units in turns for unit in units]]  # Scattered rows would each need a note.
    wishes = [unit for units in zip_longest(*turns) for unit in units if unit]
    part.up_to(1, wishes, show)
    if is_diff and not any(hunk in part.page.kept for group in outline.groups for hunk in group.hunks):
        part.keep_ends(0.8, show)
    part.up_to(1, singly(loose), show, skip=False)
    part.close_gaps(part.lines, show)
    part.up_to(1, wishes, show)  # A closed gap gives back the room of its names.


def _rows(part: Part) -> Show:
    """Where most of a row must go anyway, as of a minified file, more than a window of it is only padding."""
    width = part.width(ROW_WIDTH)
    wide, window = part.cut_to(width), part.cut_to(min(width, LOG_WIDTH))
    return lambda number: window(number) if len(part.lines[number]) > 2 * width else wide(number)


def _heading(part: Part, group: Group | None) -> list[int]:
    if not group:
        return []
    blank_above = part.lines.get(group.first - 1) == ""
    return [*group.commit, *range(group.first - blank_above, group.body)]


def _units(part: Part, group: Group) -> Iterator[Wish]:
    """Rows or hunks, each with its heading."""
    heading, rows = _heading(part, group), range(group.body, group.last + 1)
    if len(rows) < 20 and sum(len(part.lines.get(n, "")) + 1 for n in rows) < 2 * part.page.note_cost + len(group.name):
        yield [*heading, *rows]  # Hardly dearer than a note of them.
    elif group.hunks:
        for start, end in zip(group.hunks, [*group.hunks[1:], rows.stop], strict=True):
            if end - start < part.room:
                yield [*heading, *range(start, end)]
    else:
        context: list[int] = []  # It comes with the match under it.
        for number in _held(part, group.body, min(group.last, group.body + part.room // 2)):
            context.append(number)
            row = strip_escapes(part.lines[number]).removeprefix(f"{group.name}-")
            if not _CONTEXT.match(row) or number == group.last:
                yield [*heading, *context]
                context = []


def _subjects_first(part: Part, loose: list[int]) -> Iterator[Wish]:
    """The lines outside any file: first each commit as far as its subject."""
    for at, number in enumerate(loose):
        if COMMIT.match(strip_escapes(part.lines[number])):
            indented = (n for n in loose[at : at + 8] if strip_escapes(part.lines[n]).startswith("    "))
            yield range(number, next(indented, number) + 1)
    if not any(COMMIT.match(strip_escapes(part.lines[n])) for n in loose if n not in part.page.kept):
        yield from singly(loose)


def _held_whole(part: Part, wishes: Iterable[Wish]) -> Iterator[Wish]:
    return (wish for wish in wishes if all(number in part.lines for number in wish))


def _held(part: Part, first: int, last: int) -> Iterator[int]:
    if last - first > len(part.lines):
        return (number for number in part.lines if first <= number <= last)
    return (number for number in range(first, last + 1) if number in part.lines)
