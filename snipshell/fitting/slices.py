"""What is added behind an agent's own `| tail`, `| head` or `| grep`."""

from __future__ import annotations

from collections import Counter

from snipshell.explaining import Lines, anatomy
from snipshell.explaining.failures import Failures, name_list
from snipshell.explaining.page import Page
from snipshell.explaining.reports import DIAGNOSTIC, OTHER, Report
from snipshell.explaining.signs import is_verdict
from snipshell.filtering.text import last_frame

SHORT_GAP = "[...]\n"
LONG_GAP = 30  # Lines. Such a gap is given by its numbers, so that it can be read back.
DISTINCTIVE = 20  # A line this long has been seen even if a slice shows it with something around it.
NAMES = 120  # Characters.


def seen_lines(lines: Lines, shown: str) -> set[int]:
    """The lines that a slice shows. It may have passed through a filter, or `grep -n`."""
    texts = {number: line.strip() for number, line in lines.items() if line.strip()}
    rows = [row for line in shown.split("\n") if (row := last_frame(line).strip())]
    numbers = list(texts)
    for end in (numbers[-len(rows) :], numbers[: len(rows)]):
        if [texts[number] for number in end] == rows:
            return set(end)
    # Which of several equal lines was shown is unknown, so they count as seen only if all of them were.
    times_shown, flat = Counter(rows), "\n".join(rows)
    seen = {
        text
        for text, times in Counter(texts.values()).items()
        if times <= (flat.count(text) if len(text) >= DISTINCTIVE else times_shown[text])
    }
    return {number for number, text in texts.items() if text in seen}


class Addition(Page):
    """A page that marks a gap only where the lines around it would be misread as neighbours."""

    def __init__(self, failures: Failures, numbered: bool) -> None:
        log = failures.log
        self._texts = log.texts
        self._openings = {report.brief[0] for report in failures.reports if report.form != OTHER or report.name}
        self._titles = {report.title for report in failures.reports if report.name and report.form != DIAGNOSTIC}
        super().__init__(min(log.lines), max(log.lines), len, numbered)
        self.note_cost = 2 * len(SHORT_GAP)

    def _note(self, first: int, last: int) -> str:
        if first <= self.first or last >= self.last or last + 1 in self._openings or first - 1 in self._titles:
            return ""
        if is_verdict(self._texts.get(last + 1, "")):
            return ""
        if last - first >= LONG_GAP:
            return super()._note(first, last)
        skipped = (self._texts.get(number, "?") for number in range(first, last + 1))
        return "" if all(anatomy.is_noise(text) or anatomy.SOURCE.match(text) for text in skipped) else SHORT_GAP


def rest_note(untold: list[Report], at_least: bool) -> str:
    """Counts the failures that were left out, and names a few of the tests or files."""
    if not untold:
        return ""
    listed = name_list((report.file or report.name for report in untold if report.name), NAMES)
    count = f"{'at least ' * at_least}{len(untold)} more failure{'s' * (len(untold) > 1)}"
    return f"[{count}: {listed}]\n" if listed else f"[{count}]\n"
