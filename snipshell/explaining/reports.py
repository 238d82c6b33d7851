"""Finds the reports in a log: of a failed test, of a compiler or linter, of an exception, or of any other error."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from snipshell.explaining import Lines, anatomy, signs
from snipshell.explaining.anatomy import LONG_MESSAGE, SHORT_MESSAGE
from snipshell.explaining.log import Log

MAX_REPORT = 400  # Lines.
TEST, DIAGNOSTIC, EXCEPTION, OTHER = "test", "diagnostic", "exception", "other"

# The ways in which a report's first line names a failed test.
_TEST = re.compile(
    r"""(?P<ruled>
        (?:_{3,}|-{4})\ (?!coverage|Captured)(\S.*?)\ (?:_{3,}|stdout\ -{4})$   # pytest, cargo
        | _\ (?!_)(.*)\ _$ | __\ (?!the\ same\ )(\S.*?)(?:\ __)?$                  # pytest's long names, and its filter
        | (?:ERROR|FAIL):\ (\w+)\ \([\w.]+\).*                                  # unittest
        | \ FAIL\ \ (\S.*\ >\ .*|\S+(?=\ \[\ ))                                 # vitest
        | \[\ RUN\ +\]\ (\S+)$                                                  # GoogleTest
    )
    | \s*(?:---\ FAIL:|FAIL:|●|not\ ok\ \d+(?:\ -)?|✖|FAIL\ (?=.*\ >\ ))\ (?!Console$)(\S.*?)(?:\ \([\d.]+\ ?m?s\))?$
    | \s{0,6}\d+\)\ (\S.*)$                                                     # Mocha, RSpec, PHPUnit
    | (\S+\ >\ .+)\ FAILED$                                                     # Gradle
    | \s*-\ (.+?)\ \*{3}\ FAILED\ \*{3}                                       # ScalaTest
    | \s*Failed\ (\S+)\ \[[^]]*s\]$                                             # dotnet
    | (?:\[ERROR\]\ )?(?!Tests\ run)(\S+)\ .*<<<\ (?:FAILURE|ERROR)!$           # Maven
    """,
    re.X,
)
_DIAGNOSTIC = re.compile(
    r"""(?:\[ERROR\]\ |e:\ |\ \ )?(?P<place>[^\s:(]+\.\w+(?:
        [:(]\d+(?:[:,]\d+)?\)?(?=:?\ (?:-\ )?(?:(?:fatal\ )?error\b|[A-Z]+\d{3,4}\b))
        | :\[\d+,\d+\] | :\d+:\d+(?=:\ (?!\s|note|warning|In\ |in\ |required))
    )):?\ (?P<message>.*)
    | \s+(?P<row>\d+:\d+)\ +error\ +(?P<finding>.*)                             # ESLint, under the file's name
    """,
    re.X,
)
_LOCATION = re.compile(r"\s*--> (\S+:\d+)")
_LABEL = re.compile(r"\s*\|[\s|_-]+\^+ (\S.*)")  # What a compiler writes beside its carets.
_EXCEPTION = re.compile(
    r"\s*(?:Exception in thread .*?|Uncaught )?[\w.$]*(?:Error|Exception)\b|panic: |.* panicked at "
)
_END = re.compile(
    r"""={5,} | ==\  | FAILED\ \S+:: | failures:$ | Ran\ \d+\ tests? | FAIL\b | test\ result: | PASS\b | ⎯{5}
    | \[\ +(?:RUN|FAILED)\ +\]
    | \s*(?:Test\ Suites: | Test\ Files\  | ===\ RUN | ---\ PASS | ok\s | [✓✔▶\u2139]\s
        | \#\ Subtest | 1\.\.\d | \(pass\))
    """,
    re.X,
)
_DID_NOT_FAIL = re.compile(r"\[ +(?:OK|SKIPPED) \] (\S+)")  # GoogleTest's, after the line that opens the test.
_UNINDENTED = re.compile(r"DATA RACE$|(?:ERROR|WARNING): \w+Sanitizer: ")  # Opens a report that goes on at the margin.
_GO_OUTPUT = re.compile(r"=== (?:RUN|CONT|NAME) +(\S+)")
_TRAILING_NAME = re.compile(r"\(fail\) (.*?)(?: \[[\d.]+m?s\])?$")  # Bun's.
_LABELLED = re.compile(r"\[ERROR\]|npm ERR!|npm error")  # Such tools label every line of one error.
_BARE = re.compile(r"E?\s*(?:[\w.$]+:?|assert False|.*\b(?:False is not true|True is not false))")
_INCIDENTAL = re.compile(r"0x[0-9a-f]{6,}|[\w./-]+\.\w+:\d+(?::\d+)?|\b[\d.]+ ?m?s\b|^thread .* panicked")


class Report(NamedTuple):
    form: str
    name: str  # Of the test, or the place of a diagnostic. Empty if there is neither.
    place: str  # The lines that say where it went wrong.
    title: int  # The line that opens it.
    message: int  # The line that best says what went wrong.
    cause: str  # The same for reports that say the same.
    brief: list[int]  # Name, message, values and place.
    details: list[int]  # The same, with more of a long message.
    lines: list[int]

    @property
    def file(self) -> str:
        """Of a diagnostic."""
        return re.split(r"[:(]", self.name)[0] if self.form == DIAGNOSTIC else ""


def find(log: Log) -> list[Report]:
    return list(_Reader(log).reports())


def _essence(text: str, name: str) -> str:
    """A line of a message, without what differs between tests that fail for one reason."""
    return text.strip() if anatomy.VALUE.match(text) else _INCIDENTAL.sub("", text.replace(name, "")).strip()


def _is_remark(number: int, body: Lines) -> bool:
    """Whether a line under a diagnostic goes on with its message, and is not the source that it quotes."""
    return body[number][:1].isspace() and not anatomy.CARETS.match(body.get(number + 1, ""))


class _Reader:
    def __init__(self, log: Log) -> None:
        self._log, self._texts = log, log.texts
        passed = {f"[ RUN      ] {end[1]}" for text in log.texts.values() if (end := _DID_NOT_FAIL.match(text))}
        self._tests = {n: title for n, text in log.texts.items() if text not in passed and (title := _TEST.match(text))}
        self._go_output: dict[str, list[int]] = {}
        for number, text in log.texts.items():
            if start := _GO_OUTPUT.match(text):
                self._go_output.setdefault(start[1], []).append(number)

    def reports(self) -> Iterator[Report]:
        taken = 0
        for number in self._texts:
            if number <= taken or number in self._log.successes:
                continue
            if report := self._test(number) or self._diagnostic(number) or self._error(number):
                taken = number if number + 1 in self._tests else report.lines[-1]
                if not re.search(r"\d+ subtests? failed", report.cause):
                    yield report

    def _test(self, start: int) -> Report | None:
        if not (title := self._tests.get(start)) or signs.is_verdict(self._texts[start]):
            return None
        name = next(filter(None, title.groups()[1:]))
        last_title = start
        while self._texts.get(last_title + 1, "").startswith(" FAIL ") and last_title < start + MAX_REPORT:
            last_title += 1  # Vitest lists the tests that have one error above it.
        body = self._body(last_title, ruled=bool(title["ruled"]), loose=True)
        heading = [start]
        if not body and name in self._go_output:  # With `go test -v`, what a test says comes before its verdict.
            opened = [number for number in self._go_output[name] if number < start]
            heading += [number for number in opened if len(self._log.block(number, 1)) > 1][-3:]
            body = {n: self._texts[n] for first in heading[1:] for n in self._log.block(first, MAX_REPORT)[1:]}
        elif re.match(r"\s*\d+\) ", title[0]) and (titles := self._nested_titles(start)):
            heading += titles
            name = self._texts[titles[-1]].strip().removesuffix(":")
            body = {number: text for number, text in body.items() if number not in titles}
        loud = self._log.alarms[start] == signs.STRONG or any(map(anatomy.is_loud, body.values()))
        if not (loud or any(self._log.alarms[number] for number in list(body)[:3])):
            return None
        report = self._report(TEST, name, heading, body)
        return report if report.cause else None

    def _diagnostic(self, start: int) -> Report | None:
        text, heading = self._texts[start], [start]
        if (location := _LOCATION.match(self._texts.get(start + 1, ""))) and not re.match(
            r"\s|warning|note|help", text
        ):
            name, message = location[1], text
            heading.append(start + 1)
        elif not (found := _DIAGNOSTIC.match(text)):
            return None
        elif found["row"]:
            file = self._above(start, lambda above: not above[:1].isspace())
            name, message = f"{self._texts[file].strip()}:{found['row']}", found["finding"]
            heading.append(file)
        else:
            name, message = found["place"], found["message"]
            if anatomy.LIBRARY.search(name):
                heading.append(self._above(start, lambda above: above.endswith("required from here")))
        body = self._body(heading[1] if location else start, ruled=False, loose=False, margin=signs.indent(text))
        labels = {number: label[1] for number, line in body.items() if (label := _LABEL.match(line))}
        more = [number for number in anatomy.message(body, LONG_MESSAGE) if _is_remark(number, body)]
        marked = [number for label in labels for number in (label - 1, label)]
        brief = sorted({*heading, *marked[:2], *([] if location else more[:2])})
        cause = "\n".join([message, *(labels.values() if location else (body[number] for number in more[:3]))])
        lines = sorted({*heading, *body})
        return Report(DIAGNOSTIC, name, name, start, start, cause, brief, sorted({*brief, *marked, *more[:4]}), lines)

    def _error(self, start: int) -> Report | None:
        text = self._texts[start]
        if self._log.alarms[start] < signs.STRONG or signs.is_verdict(text) or anatomy.is_noise(text):
            return None
        if text.endswith("Traceback (most recent call last):"):
            block = self._log.block(start, MAX_REPORT)
            body = {n: self._texts[n] for n in range(start + 1, block.stop + 1) if n in self._texts}
            return self._report(EXCEPTION, "", [start], body)
        body = self._body(
            start, ruled=bool(_UNINDENTED.search(text)), loose=bool(_EXCEPTION.match(text)), margin=signs.indent(text)
        )
        if (label := _LABELLED.match(text)) and not body:
            after = start + 1
            while self._texts.get(after, "").startswith(label[0]) and not self._opens_a_report(after):
                body[after], after = self._texts[after], after + 1
        last = max(body, default=start)
        body = {start: text} | body
        pointed = self._pointed_at(start)
        if named := _TRAILING_NAME.match(self._texts.get(last + 1, "")) if body else None:
            return self._report(TEST, named[1], [last + 1, *pointed], body)
        form = EXCEPTION if any(map(anatomy.FRAME.match, body.values())) else OTHER
        return self._report(form, "", [start, *pointed], body)

    def _pointed_at(self, start: int) -> list[int]:
        """Node, Bun and Python print the line at fault, with a caret under it, above the error."""
        caret = start - 1 if self._texts.get(start - 1) else start - 2
        if caret - 1 not in self._texts or not anatomy.CARETS.match(self._texts.get(caret, "")):
            return []
        above = self._texts.get(caret - 2, "")
        if anatomy.LIBRARY.search(above):
            return []
        return [caret - 2, caret - 1] if anatomy.PLACE.search(above) else [caret - 1]

    def _body(self, start: int, ruled: bool, loose: bool, margin: int = 0) -> Lines:
        """The lines after a report's first.

        A `ruled` report goes on until another part of the log begins. Any other takes what is indented past `margin`,
        and stacks and values. If it is `loose`, it also takes the few other lines that follow its first directly.
        """
        body: Lines = {}
        direct = SHORT_MESSAGE * loose
        for number in range(start + 1, start + MAX_REPORT):
            text = self._texts.get(number)
            if text is None or number in self._tests or _END.match(text):
                break
            belongs = signs.indent(text) > margin or anatomy.FRAME.match(text) or anatomy.VALUE.match(text)
            if not ruled and text:
                if signs.is_verdict(text) or (not loose and self._opens_a_report(number)):
                    break
                if not (belongs or anatomy.SOURCE.match(text)) and (not direct or number in self._log.routine):
                    break
            direct = direct - 1 if direct and text and not text[0].isspace() else 0
            body[number] = text
        while body and anatomy.RULE.match(body[last := max(body)]):
            del body[last]
        return body

    def _nested_titles(self, start: int) -> range:
        """Mocha puts each suite's name on a line of its own, and last the test's, with a colon."""
        for number in self._log.block(start, SHORT_MESSAGE)[1:]:
            if anatomy.is_loud(self._texts[number]):
                break
            if self._texts[number].endswith(":"):
                return range(start + 1, number + 1)
        return range(0)

    def _opens_a_report(self, number: int) -> bool:
        return number in self._tests or bool(_DIAGNOSTIC.match(self._texts[number]))

    def _above(self, start: int, wanted: Callable[[str], bool]) -> int:
        """The nearest such line, or `start` itself."""
        above = range(start - 1, start - MAX_REPORT, -1)
        return next((number for number in above if self._texts.get(number) and wanted(self._texts[number])), start)

    def _report(self, form: str, name: str, heading: list[int], body: Lines) -> Report:
        message, places = anatomy.message(body, SHORT_MESSAGE), anatomy.places(body)
        # An exception without a message is told from another only by where it was raised.
        bare = message and all(_BARE.fullmatch(body[number]) for number in message)
        said = [body[number] for number in message + places * bool(bare)]
        cause = "\n".join(said if bare else (_essence(text, name) for text in said))
        brief = sorted({*heading, *message, *places})
        details = sorted({*brief, *anatomy.message(body, LONG_MESSAGE), *anatomy.surroundings(body)})
        telling = next((number for number in message if anatomy.is_loud(body[number])), [*message, *heading][0])
        telling += bool(anatomy.OPEN_KEY.match(self._texts[telling]) and telling + 1 in body)
        place = "\n".join(body[number].strip() for number in places)
        return Report(form, name, place, heading[0], telling, cause.strip(), brief, details, sorted({*heading, *body}))
