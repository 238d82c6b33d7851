"""Answers "why did this fail?" by choosing lines of a log.

Every distinct failure gets its name, message, values and place before any gets more. Where the reports that were
found may not be the whole story, the rest of the room goes to the passages that weigh most.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Set
from typing import NamedTuple

from snipshell.explaining import anatomy, passages, records, signs
from snipshell.explaining.failures import Failures
from snipshell.explaining.page import Share, Show, Wish, singly
from snipshell.explaining.reports import DIAGNOSTIC, OTHER, TEST, Report
from snipshell.explaining.weights import weigh

FEW, EXAMPLES = 6, 3  # In a terse answer, up to FEW failures of one kind are all shown. Of more, only EXAMPLES are.
VERDICTS = 3
CAUSES = 5
WORTH = 0.045  # A line of less weight is padding, and is left out even where there is room.
WORTH_BESIDE = 0.3  # The same beside reports that explain the failure, or where the run may not have failed at all.
TELLING = 0.4  # The least weight of a long line that is shown whole.

_FINDING = re.compile(r"\S+:\d+: \S")
_CLOSED_PIPE = re.compile(r"Broken ?[Pp]ipe|EPIPE")


class Question(NamedTuple):
    failures: Failures  # With their log.
    status: int | None  # None while the run goes on, or if it was stopped: then only clear failures count.
    terse: bool = False  # Whether the answer comes on top of what the agent asked for, and so must be short.
    seen: Set[int] = frozenset()  # The lines that the agent has read.
    known: Collection[str] = ()  # The shapes of the failures that it was told of before.


class Answer(NamedTuple):
    causes: list[int]  # The kept lines that best say why, most telling first.
    untold: list[Report]  # Failures that are neither kept nor seen.


def explain(question: Question, share: Share, show: Show) -> Answer:
    """Keeps the explanation on the page of `share`. `show` gives a line as it is to be shown."""
    explanation = _Explanation(question, share, show)
    if question.terse:
        explanation.tell_tersely()
    else:
        explanation.tell_fully()
    explanation.drop_open_keys()
    return Answer(explanation.causes(), explanation.untold())


class _Explanation:
    """Each step keeps lines until a fraction of the room is used, so that the later steps still get some."""

    def __init__(self, question: Question, share: Share, show: Show) -> None:
        self._failures, self._status, _, self._seen, self._known = question
        self._log, self._familiar = self._failures.log, self._failures.familiar
        self._share, self._show, self._kept = share, show, share.page.kept
        forms = {report.form for report in self._failures.reports}
        self._has_known_form = bool(forms - {OTHER})
        # An exception may have been caught and logged, but a failed test or a compiler's error fails the run.
        self._explained = self._familiar and not forms.isdisjoint((TEST, DIAGNOSTIC))
        self._weights: dict[int, float] = {}

    def tell_fully(self) -> None:
        failures, share = self._failures, self._share
        distinct = failures.distinct
        variants = [report for report in failures.variants if report.form != OTHER]
        failures.name_repeats(0)
        share.page.remarks.append(failures.remarks)
        if share.free() < 0:
            share.page.remarks.pop()
        if self._familiar:
            self._keep(0.95, (report.brief for report in distinct))
            self._keep(0.95, singly(self._verdicts()))
            self._keep(0.7, (report.brief for report in variants))
            self._keep(0.95, (report.details for report in distinct))
            self._keep(0.9, (self._without_last_frames(report) for report in distinct))
            share.spend(0.25, (report.brief for report in failures.variants), self._show)
        else:
            self._keep(0.35, (report.brief for report in distinct))
            self._keep(0.6, (report.brief for report in variants))
            self._keep(0.8, (report.lines for report in distinct if report.form != OTHER))
        self._add_passages(1, WORTH if self._status and not self._explained else WORTH_BESIDE)
        share.close_gaps(self._log.lines, self._show, dull=self._log.routine, never=failures.repeats)
        failures.name_repeats(min(share.free() // 2, share.room // 8))
        if share.free() < 0:
            failures.name_repeats(0)

    def tell_tersely(self) -> None:
        turns = [self._examples(kind) for kind in self._failures.kinds]
        reports = [examples[turn] for turn in range(FEW + EXAMPLES) for examples in turns if turn < len(examples)]
        if self._status is None:
            self._tell(list(filter(self._is_clear_and_new, reports)), 1)
        elif not reports and (self._has_known_form or (self._familiar and self._failures.reports)):
            return  # The agent has seen why.
        elif self._explained:
            self._tell(reports, 1)
            self._keep(1, singly(self._verdicts() + self._findings()))
        elif self._familiar and reports:
            self._tell(reports, 1)
            self._add_passages(0.5, WORTH_BESIDE)
        else:
            self._tell(reports, 0.25)  # Many errors in an unfamiliar log are harmless.
            self._add_passages(1, 2 * WORTH)

    def drop_open_keys(self) -> None:
        """A key must not be shown without its value."""
        for number in sorted(self._kept.keys() & self._log.texts.keys(), reverse=True):
            if anatomy.OPEN_KEY.match(self._log.texts[number]) and number + 1 not in self._kept:
                del self._kept[number]

    def causes(self) -> list[int]:
        numbers = [report.message for report in (*self._failures.distinct, *self._failures.variants)]
        if not (self._familiar and numbers):
            loud = [number for number in self._weights if self._log.alarms[number] > signs.WEAK]
            numbers = sorted(loud, key=self._weights.__getitem__, reverse=True) + numbers
        added = [number for number in dict.fromkeys(numbers) if number in self._kept and number not in self._seen]
        return sorted(added, key=lambda number: signs.is_verdict(self._log.texts[number]))[:CAUSES]

    def untold(self) -> list[Report]:
        """Each once, since some tools print a report twice."""
        reports = [report for report in self._failures.reports if report.name or not self._explained]
        told = {(report.name, report.cause) for report in reports if self._is_told(report)}
        each = {(report.name, report.cause): report for report in reports}
        return [report for key, report in each.items() if key not in told]

    def _keep(self, fraction: float, wishes: Iterable[Wish]) -> None:
        self._share.up_to(fraction, wishes, self._show)

    def _tell(self, reports: list[Report], fraction: float) -> None:
        # Among several failures a name that was seen is repeated, or the lines under it could be taken for another's.
        several = len({report.name for report in self._failures.reports}) > 1

        def unseen(report: Report, lines: list[int]) -> list[int]:
            numbers = [number for number in lines if number not in self._seen]
            return [report.title, *numbers] if numbers and report.name and several else numbers

        self._keep(fraction, (unseen(report, report.brief) for report in reports))
        self._keep(min(fraction, 0.8), [unseen(report, report.details) for report in reports if self._is_told(report)])

    def _examples(self, kind: list[list[Report]]) -> list[Report]:
        """The reports of one kind that the agent should still see."""
        reports = [report for same in kind for report in same]
        told = list(filter(self._is_told, reports))
        few = len({(report.cause, report.place) for report in reports}) <= FEW
        fresh: dict[tuple[str, str], Report | None] = {}  # Among few, the same error in another place is another.
        for report in (*told, *reports):
            fresh.setdefault((report.cause, report.place * few), None if self._is_told(report) else report)
        examples = list(filter(None, fresh.values()))[: FEW if few else max(EXAMPLES - len(told), 0)]
        # An agent that sees no error in its own file takes that file to be clean.
        files = {"", *(report.file for report in (*told, *examples))}
        elsewhere = {report.file: report for report in reversed(reports) if report.file not in files}
        return examples + sorted(elsewhere.values(), key=lambda report: report.title)[:EXAMPLES]

    def _is_told(self, report: Report) -> bool:
        return all(number in self._seen or number in self._kept for number in report.brief)

    def _is_clear_and_new(self, report: Report) -> bool:
        """A closed pipe is no failure of the run: whatever stopped the run closed it."""
        log = self._log
        new = any(log.alarms[n] == signs.STRONG and signs.shape(log.texts[n]) not in self._known for n in report.lines)
        return new and not _CLOSED_PIPE.search(report.cause)

    def _verdicts(self) -> list[int]:
        """The last lines that say how many tests failed, or in which package."""
        texts = {number: text for number, text in self._log.texts.items() if self._log.alarms[number]}
        verdicts = [n for n, text in texts.items() if signs.is_verdict(text) and re.search(r"^[^⎯].*[\d/]", text)]
        whole = [number for number in verdicts if not texts[number].endswith(":")]  # The others announce a list.
        return [number for number in whole[-VERDICTS:] if number not in self._seen]

    def _findings(self) -> list[int]:
        """A few lines outside any report that start with a place, as a linter's may."""
        log, told = self._log, {number for report in self._failures.reports for number in report.lines} | self._seen
        likely = (n for n, alarm in log.alarms.items() if alarm == signs.LIKELY and n not in told)
        return [n for n in likely if _FINDING.match(log.texts[n]) and not signs.is_warning(log.texts[n])][:EXAMPLES]

    def _without_last_frames(self, report: Report) -> list[int]:
        """A stack ends in the frames of a test runner or a library, which tell nothing."""
        lines, texts = list(report.lines), self._log.texts
        while lines[-1] not in report.details and (
            anatomy.LIBRARY.search(texts[lines[-1]]) or anatomy.is_noise(texts[lines[-1]])
        ):
            lines.pop()
        return lines

    def _add_passages(self, fraction: float, worth: float) -> None:
        failures, share = self._failures, self._share
        titles = {same[0].title for same in failures.causes}
        repeats = failures.repeats if self._familiar else failures.repeated_tests
        weights = weigh(self._log, titles, without=repeats, by_the_end=bool(self._status) and not self._explained)
        unwanted = self._padding() | self._seen
        self._weights = {number: weight for number, weight in weights.items() if number not in unwanted}
        self._keep_long_message()
        self._keep(fraction, passages.best(share.page, self._weights, self._show, share.free(fraction), worth))

    def _padding(self) -> set[int]:
        """The lines that no passage may hold, however near to a failure they are."""
        log, failures = self._log, self._failures
        if not self._familiar:  # A list of paths may be the finding of a tool that is not known here.
            return {number for number in log.routine if signs.first_word(log.shapes[number])}
        if self._explained:
            return log.routine.union(log.successes, *(report.lines for report in failures.reports))
        noise = (number for number, text in log.texts.items() if anatomy.is_noise(text) or not re.search(r"\w", text))
        stacks = (report.lines for report in failures.reports if report.form != OTHER)
        return log.routine.union(noise, log.successes, *stacks, *(report.lines for report in failures.variants))

    def _keep_long_message(self) -> None:
        """The cause may be one long line, which is not to be shortened for the sake of lesser ones."""
        lines, weights = self._log.lines, self._weights
        long = [n for n in weights if weights[n] > TELLING and self._show(n) != lines[n]]
        long = [number for number in long if not records.level_field(lines[number])]
        if long and len(lines[number := max(long, key=weights.__getitem__)]) < self._share.free() // 2:
            self._share.up_to(1, [[number]], lines.__getitem__)
            if number in self._kept:
                self._share.widen(number, lines[number])
