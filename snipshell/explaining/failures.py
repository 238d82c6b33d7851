"""Sorts the reports of a log by their cause, so that none is told twice and a rare one is not lost among the rest."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import pairwise, zip_longest

from snipshell.explaining import reports, signs
from snipshell.explaining.log import Log
from snipshell.explaining.reports import EXCEPTION, OTHER, TEST, Report

UNFAMILIAR = 25  # A log is that if the lines outside its reports open with more different words than this.
PREAMBLE = 6  # Lines that a tool may print between two reports.

# A line that names a failed test outside its report, as the run goes or in a summary.
_MENTION = re.compile(
    r"""(?:FAILED|ERROR)\ (?:\S*::)?(\S+)(?:$|\ -\ ) | \S*::(\S+)\ (?:FAILED|ERROR)\b
    | (?:test\ )?(\S+)\ (?:\(.*\)\ )?\.\.\.\ (?:FAIL|ERROR)
    | \s*(?:[✕✖✗\u00d7]|\(fail\)|\d+\)|---\ FAIL:|not\ ok\ \d+\ -)\ (.+?)(?:\ [(\[]?[\d.]+\ ?m?s[)\]]?)?$
    | \[\ +FAILED\ +\]\ ([\w./]+)
    """,
    re.X,
)
_QUOTED = re.compile(r"""(?<!\w)['"`\u2018][^'"`\u2019\n]*['"`\u2019]""")
_NAME_PARTS = re.compile(r" > | \u203a |^ERROR (?:at \w+ of|collecting) |\.(?=\w+(?:\[|$))")


class Failures:
    """A cause is one message with its values. Causes that differ only in numbers and names are of one kind."""

    def __init__(self, log: Log) -> None:
        self.log = log
        found = reports.find(log)
        self.mentions = _mentions(log, found)
        self.reports = [report for report in found if report.form == TEST or report.title not in self.mentions]
        causes: dict[str, list[Report]] = {}
        for report in self.reports:
            causes.setdefault(report.cause, []).append(report)
        self.causes = list(causes.values())
        kinds: dict[str, list[list[Report]]] = {}
        for same in self.causes:
            kinds.setdefault(_kind(same[0]), []).append(same)
        self.kinds = sorted(map(_unlike_first, kinds.values()), key=lambda kind: _rank(kind[0][0]))
        self.distinct = [kind[0][0] for kind in self.kinds]
        self.variants = [same[0] for turn in zip_longest(*(kind[1:] for kind in self.kinds)) for same in turn if same]
        self.repeats = self._repeats()
        self.repeated_tests = {
            n for same in self.causes for other in same[1:] if other.form == TEST for n in other.lines
        }
        self.familiar = self._is_familiar()
        self._titles = sorted(same[0].title for same in self.causes if self.familiar or same[0].form != OTHER)
        self._remarks: dict[int, str] = {}

    def name_repeats(self, room: int) -> None:
        """Word which failures share a cause, and give their names in `room` characters."""
        folded = any(text.startswith("__ the same ") for text in self.log.texts.values())  # By pytest's filter.
        at_least = folded or self.log.partial
        repeated = sorted((same for same in self.causes if len(same) > 1 and same[0].name), key=len)[-20:]
        for left, (first, *others) in zip(range(len(repeated), 0, -1), repeated, strict=True):
            names = [name for name in dict.fromkeys(report.name for report in others) if name != first.name]
            count = len({(report.name, self.log.texts[report.title].strip()) for report in (first, *others)})
            if count > 1:  # Some tools print each report twice.
                listed = name_list(names, room // left)
                room -= len(listed)
                remark = f"{'at least ' * at_least}{count} failures share the error of {first.name}"
                self._remarks[others[0].title] = f"{remark}: {listed}" if listed else remark

    def remarks(self, first: int, last: int) -> list[str]:
        """What to say of a gap. A shared cause is told in the gap that hides its first repeat."""
        shared = [remark for number, remark in sorted(self._remarks.items()) if first <= number <= last]
        unseen = bisect_right(self._titles, last) - bisect_left(self._titles, first)
        return shared + [f"{'at least ' * self.log.partial}{unseen} other failure{'s' * (unseen > 1)}"] * bool(unseen)

    def _is_familiar(self) -> bool:
        """Whether little is in the log but reports and routine, as in a run of tests or of a compiler."""
        log = self.log
        told = self.mentions.union(log.successes, log.routine, *(report.lines for report in self.reports))
        rest = {log.shapes[n] for n, text in log.texts.items() if n not in told and not text[:1].isspace()}
        return len(set(map(signs.first_word, rest))) <= UNFAMILIAR

    def _repeats(self) -> set[int]:
        """The lines that only say again what the first report of a cause says."""
        own = {number for same in self.causes for number in same[0].lines}
        repeats = {n for same in self.causes for report in same[1:] if report.name for n in report.lines} - own
        for above, below in pairwise(sorted(repeats)):
            between = range(above + 1, below)
            if len(between) <= PREAMBLE and not any(n in own or self.log.alarms.get(n) for n in between):
                repeats.update(between)
        return repeats | self.mentions


def name_list(names: Iterable[str], room: int) -> str:
    """As many of the names as fit."""
    names = list(dict.fromkeys(names))
    count = size = 0
    while count < len(names) and (size := size + len(names[count]) + 2) <= room:
        count += 1
    return ", ".join(names[:count]) + f" and {len(names) - count} more" * (0 < count < len(names))


def _mentions(log: Log, found: list[Report]) -> set[int]:
    tests = [report for report in found if report.form == TEST]
    names = {name for report in tests for name in (report.name, _NAME_PARTS.split(report.name)[-1])}
    names |= {name[: slash.start()] for name in names for slash in re.finditer("/", name)}  # Of Go's parent tests.
    inside = {number for report in tests for number in report.lines}
    return {
        number
        for number, text in log.texts.items()
        if names
        and number not in inside
        and (mention := _MENTION.match(text))
        and mention[mention.lastindex or 0] in names
    }


def _kind(report: Report) -> str:
    cause = report.cause
    return signs.shape(cause if cause.startswith("{") or "msg=" in cause else _QUOTED.sub("#", cause))


def _unlike_first(kind: list[list[Report]]) -> list[list[Report]]:
    """The first cause in each file, or in each series of numbered tests, comes before the others."""
    firsts = {same[0].file or signs.shape(same[0].name): same[0].title for same in reversed(kind)}
    titles = set(firsts.values())
    return sorted(kind, key=lambda same: same[0].title not in titles)


def _rank(report: Report) -> tuple[int, int]:
    """Tests and diagnostics come first. Any other error may be harmless, and is the less so the later it comes."""
    return (1, -report.title) if report.form in (EXCEPTION, OTHER) else (0, report.title)
