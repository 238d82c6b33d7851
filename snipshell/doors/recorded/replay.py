"""What an agent would have read of a recorded command. Runs nothing and stores nothing.

Live, each command of a chain gets its own filter, but a recording holds their outputs as one text.
That text is divided where the chain's own `echo` lines stand, and where a tool's output is recognised.
A stretch that several commands may have written gets only what is safe for them all.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from snipshell.agents.running import current
from snipshell.doors.planning.plan import LinePlan, Plan
from snipshell.doors.road.account import Account, Tally
from snipshell.doors.road.final import Composer, final_text
from snipshell.doors.road.record import Begin, End, Output, Record
from snipshell.encoding import decode
from snipshell.filtering.model import CLEANUP
from snipshell.filtering.regex import pattern
from snipshell.filtering.text import strip_escapes
from snipshell.filtering.timing import timed
from snipshell.fitting import FILE_READ
from snipshell.fitting.limit import Limit
from snipshell.screen.scope import kind_of_pipeline
from snipshell.screen.verdicts import BUILTIN, Verdict
from snipshell.store.setup import Setup
from snipshell.store.tape import Tape
from snipshell.store.tee import Unsaved

_EXPANSION = re.compile(r"\$(?:\{[^}]*\}|\w+|[?!$#])")
# First lines of tools that have no `detect`, since a script's own listing or patch is not theirs to cut.
_OPENINGS = {"git-diff": "diff --git ", "ls": r"total \d+[KMG]?$"}


@dataclass(frozen=True)
class Replayed:
    output: str
    filter: str | None = None
    reason: str = ""  # Why there is no filter.
    program: str = ""  # The command that the filter or the reason is about, where there is just one.
    fitted: bool = False


@dataclass(frozen=True)
class _Stretch:
    """Lines of the recording, and the commands that may have written them."""

    lines: list[str]
    parts: list[Verdict]


@dataclass(frozen=True)
class _Treatment:
    plan: Plan | None
    reason: str = ""
    program: str = ""


def replay(setup: Setup, command: str, output: str, exit_code: int | None, limit: Limit | None = None) -> Replayed:
    return Recording(LinePlan(command, setup, {}), output, exit_code).play(limit or current().limit(setup), Unsaved())[
        0
    ]


class Recording:
    """The record that a reader would have kept of a line, as far as its one text tells."""

    def __init__(self, line: LinePlan, text: str, status: int | None, filtering: bool = True) -> None:
        self._line, self._text, self._status = line, text, status
        stretches = [_Stretch(re.findall(r"[^\n]*\n|[^\n]+", text), line.speaking)]
        if not line.screening.refusal:
            labelled = _divide_at_labels(stretches[0])
            stretches = [part for whole in labelled for part in _divide_by_shape(line.setup, whole)]
        self._treated = [(stretch, _treat(line, stretch, filtering)) for stretch in stretches]
        self.record = Record(Tape(held=4 * len(text)))
        for stretch, treatment in self._treated:
            _add(self.record, treatment.plan, stretch, status if stretch.parts == line.verdicts[-1:] else None)

    def play(self, limit: Limit, archive: Unsaved) -> tuple[Replayed, Account]:
        """For a chain, the filter or the reason reported is that of the longest stretch, a filtered one if any."""
        composer, tape = Composer(self._line.scope, limit, archive), self.record.tape
        try:
            shown = b"".join(data for _, data in final_text(self.record, self._status, composer))
        except Exception:  # As in a live run, the record is then shown raw.
            composer, shown = Composer(self._line.scope, limit, archive), b"".join(tape.read())
        account = composer.account
        account.close(self._status, 0.0, Tally(data=shown), tape)
        outcomes = []
        for stretch, treatment in self._treated:
            name = next((row.filter_name for row in account.rows if row.plan is treatment.plan), None)
            outcomes.append(((bool(name), treatment.reason != BUILTIN, sum(map(len, stretch.lines))), name, treatment))
        _, name, main = max(outcomes, key=lambda outcome: outcome[0])
        text = self._text if shown == b"".join(tape.read()) else decode(shown)
        return Replayed(text, name, main.reason, main.program, account.fitted), account


def _add(record: Record, plan: Plan | None, stretch: _Stretch, status: int | None) -> None:
    if plan:
        record.add(Begin(plan))
    record.add(Output(1, "".join(stretch.lines).encode(errors="surrogatepass")))  # JSON can hold half a pair.
    record.add(End(status))


def _divide_at_labels(whole: _Stretch) -> list[_Stretch]:
    """A label divides the text only if it is there just as often as the chain prints it, and in that order."""
    lines, parts = whole.lines, whole.parts
    uses: dict[str, list[int]] = {}
    for index, part in enumerate(parts):
        if shape := _label_shape(part):
            uses.setdefault(shape, []).append(index)
    marks: list[tuple[int, int]] = []
    for shape, indexes in uses.items():
        # A label that follows an unfinished line counts too, or its twin inside a file would be taken for it.
        label = re.compile(f"{shape}$")
        found = [number for number, line in enumerate(lines) if label.search(line)]
        if len(found) == len(indexes) and all(label.match(lines[number]) for number in found):
            marks += zip(indexes, found, strict=True)
    marks.sort()
    if any(first[1] >= second[1] for first, second in pairwise(marks)):
        return [whole]
    stretches = []
    for (label_index, line), (next_index, next_line) in pairwise([(-1, -1), *marks, (len(parts), len(lines))]):
        stretches.append(_Stretch(lines[line + 1 : next_line], parts[label_index + 1 : next_index]))
        stretches.append(_Stretch(lines[next_line : next_line + 1], []))
    return stretches


def _divide_by_shape(setup: Setup, stretch: _Stretch) -> list[_Stretch]:
    """A command's output has begun where its filter's `detect` matches, so what follows is no earlier one's."""
    lines, parts = stretch.lines, stretch.parts
    for index, part in enumerate(parts):
        earlier = [other for other in parts[:index] if not _is_label(other)]
        if any(map(_is_untouchable, earlier)):  # A file that is shown may hold any tool's output.
            break
        name = part.choice.filter_name
        if part.reason or not earlier or any(other.choice.filter_name == name for other in earlier):
            continue
        detect = setup.catalog.entry(name)["detect"] or _opening(setup, name, earlier)
        if detect and (at := _first_match(detect, lines)) is not None:
            labels = [other for other in parts[:index] if _is_label(other)]
            rest = _divide_by_shape(setup, _Stretch(lines[at:], labels + parts[index:]))
            return [_Stretch(lines[:at], parts[: index + 1]), *rest]
    return [stretch]


def _opening(setup: Setup, name: str, earlier: list[Verdict]) -> str:
    """Empty after a search or a diff, which may quote any text."""
    quoting = any(not part.reason and setup.catalog.load(part.choice.filter_name).verbatim for part in earlier)
    return "" if quoting else _OPENINGS.get(name, "")


def _first_match(detect: str, lines: list[str]) -> int | None:
    begins = pattern(detect).match
    places = (at for at, line in enumerate(lines) if begins(strip_escapes(line).rstrip("\r\n")))
    try:
        return timed(lambda: next(places, None))
    except TimeoutError:
        return None


def _treat(line: LinePlan, stretch: _Stretch, filtering: bool) -> _Treatment:
    parts = [part for part in stretch.parts if not _is_label(part)]
    if line.screening.refusal or not parts:
        return _Treatment(None, line.screening.refusal or BUILTIN)
    untouchable = list(filter(_is_untouchable, parts))
    filtered = [part for part in parts if not part.reason]
    if untouchable or not filtered or not filtering:
        part = (untouchable or parts)[0]
        return _Treatment(_unfiltered(line, parts), part.reason, part.choice.program)
    plan = line.plan(filtered[0], injecting=False)
    plan.selected, plan.complaint = any(part.selected for part in parts), ""
    if plan.filter and any(part.in_block or part.choice.filter_name != plan.filter.name for part in parts):
        if any(line.setup.catalog.load(part.choice.filter_name).verbatim for part in filtered):
            reason = "the outputs of a chain cannot be told apart, and one must stay exact"
            return _Treatment(_unfiltered(line, parts), reason)
        plan.use(CLEANUP)
    if _loses_a_label(line, plan, stretch):
        plan.filter = None
    return _Treatment(plan, program=plan.choice.program)


def _unfiltered(line: LinePlan, parts: list[Verdict]) -> Plan | None:
    """Only tells fit what kind of output this is. None leaves that to the line as a whole."""
    kinds = [kind_of_pipeline(line.screening, part.pipeline) for part in parts]
    names = {name for name, _ in kinds}
    if all(part.refusal == BUILTIN for part in parts) or any(part.refusal not in ("", BUILTIN) for part in parts):
        return None
    if len(names) > 1 and FILE_READ not in names:
        return None
    index = next((index for index, (name, _) in enumerate(kinds) if name == FILE_READ), 0)
    plan = line.plan(parts[index], injecting=False)
    plan.filter, plan.complaint = None, ""
    return plan


def _loses_a_label(line: LinePlan, plan: Plan, stretch: _Stretch) -> bool:
    text = "".join(stretch.lines)
    labels = [label for part in stretch.parts if _is_label(part) and (label := " ".join(part.argv[1:]).strip()) in text]
    if not labels:
        return False
    record = Record(Tape(held=4 * len(text)))
    _add(record, plan, stretch, None)
    shown = decode(b"".join(data for _, data in final_text(record, None, Composer(line.scope, Limit(0), Unsaved()))))
    return any(label not in shown for label in labels)


def _is_untouchable(verdict: Verdict) -> bool:
    return bool(verdict.refusal or (verdict.reason and not verdict.choice.merely_unfiltered))


def _is_label(verdict: Verdict) -> bool:
    """`echo ---` between two commands."""
    return verdict.refusal == BUILTIN and verdict.argv[0] in ("echo", "pwd") and not verdict.behind_pipe


def _label_shape(verdict: Verdict) -> str:
    """A pattern for the one line that an `echo` prints; empty where that cannot be known."""
    if not _is_label(verdict) or verdict.argv[0] != "echo" or verdict.in_block:  # Its branch may not have run.
        return ""
    text = " ".join(verdict.argv[1:])
    literal = all(word.literal for word in verdict.last.words)
    pieces = [text] if literal else _EXPANSION.split(text, maxsplit=2)
    if not pieces[0].strip() or "\n" in text or len(pieces) > 2:
        return ""
    return ".*".join(map(re.escape, pieces))
