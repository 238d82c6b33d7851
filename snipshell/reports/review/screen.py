"""Marked lines as text for a pager. Styles are written here, since rich would take minutes over a million lines."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from snipshell.reports.review.alignment import ADDED, AGAIN, CHANGED, CHANGED_TO, READ, UNREAD, Line
from snipshell.reports.wording import counted, printable, visible

NEW, UNKNOWN = "new", "?"

_BOLD, _DIM, _GREEN, _YELLOW, _CYAN = "1", "2", "32", "33", "36"
# For each mark: whether the line reached the agent in this form, the mark's style, and the text's.
_LOOKS = {
    READ: (True, _GREEN, ""),
    UNREAD: (False, _DIM, _DIM),
    CHANGED: (False, _YELLOW, _DIM),
    CHANGED_TO: (True, _YELLOW, ""),
    ADDED: (True, _CYAN, _CYAN),
    AGAIN: (True, _CYAN, ""),
    NEW: (True, _YELLOW, _BOLD),
    UNKNOWN: (False, _DIM, ""),
}
_LINES_AT_ONCE = 500
_LONG = 200
_KEPT_AT_EACH_END = 2


class Section(NamedTuple):
    """One output."""

    title: str
    command: str
    remarks: list[str]
    lines: Iterable[Line]
    last_number: int


def pages(sections: list[Section], styled: bool, brief: bool) -> Iterator[str]:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if styled and style else text

    for index, section in enumerate(sections):
        heading = [paint(printable(section.title), f"{_BOLD};{_CYAN}")]
        heading += [paint(f"$ {printable(section.command)}", _BOLD)] * bool(section.command)
        heading += [paint(printable(remark), _DIM) for remark in section.remarks]
        if section.last_number > _LONG and not brief:
            heading.append(paint("--brief folds the long stretches that were not read.", _DIM))
        yield "\n" * bool(index) + "\n".join(heading) + "\n\n"
        width = len(str(section.last_number))
        forms = {
            mark: paint(f"{mark:7} {{:>{width}}} {'>' if given else ' '}", margin) + " " + paint("{}", body) + "\n"
            for mark, (given, margin, body) in _LOOKS.items()
        }
        lines = _folded(section.lines) if brief else iter(section.lines)
        while batch := list(islice(lines, _LINES_AT_ONCE)):
            yield "".join(forms[mark].format(number or "", visible(text)) for mark, number, text in batch)


def _folded(lines: Iterable[Line]) -> Iterator[Line]:
    for unread, group in groupby(lines, key=lambda line: line.mark == UNREAD):
        stretch = iter(group)
        start = list(islice(stretch, _KEPT_AT_EACH_END if unread else None))
        end = deque(stretch, maxlen=_KEPT_AT_EACH_END)
        between = end[0].number - start[-1].number - 1 if end else 0
        yield from (*start, *[Line(UNREAD, 0, f"... {counted(between, 'more line')}")] * bool(between), *end)
