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
from snipshell.doors.road.output import LineOutput
from snipshell.encoding import decode
from snipshell.filtering.model import CLEANUP
from snipshell.filtering.regex import pattern
from snipshell.filtering.text import strip_escapes
from snipshell.filtering.timing import timed
from snipshell.fitting import FILE_READ, Piece
from snipshell.fitting.limit import Limit
from snipshell.screen.scope import kind_of_pipeline
from snipshell.screen.verdicts import BUILTIN, Verdict
from snipshell.store.setup import Setup

READ_SIZE = 1 << 16

_EXPANSION = re.compile(r"\$(?:\{[^}]*\}|\w+|[?!$#])")
_JOINED_COUNTER = re.compile(r"(Updating files|Checking out files): +\d+% \(\d+/\d+\)(?=\1: )")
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
    line = LinePlan(command, setup)
    return play(line, LineOutput(setup, line.scope, limit or current().limit(setup), saving=False), output, exit_code)


def play(line: LinePlan, output: LineOutput, recorded: str, status: int | None, filtering: bool = True) -> Replayed:
    """For a chain, the filter or the reason reported is that of the longest stretch, a filtered one if any."""
    stretches = [_Stretch(re.findall(r"[^\n]*\n|[^\n]+", recorded), line.speaking)]
    if not line.screening.refusal:
        stretches = [part for whole in _divide_at_labels(stretches[0]) for part in _divide_by_shape(line.setup, whole)]
    pieces: list[Piece] = []
    outcomes = []
    for stretch in stretches:
        treatment = _treat(line, stretch, filtering)
        plan, data = treatment.plan, _encode(_as_printed(stretch, treatment.plan))
        pieces += _feed(output, plan, data, status if stretch.parts == line.verdicts[-1:] else None)
        name = next((row.filter_name for row in output.account.rows if row.plan is plan), None)
        outcomes.append(((bool(name), treatment.reason != BUILTIN, len(data)), name, treatment))
    shown = b"".join(data for _, data in pieces + output.finish(status, 0.0))
    _, name, main = max(outcomes, key=lambda outcome: outcome[0])
    text = recorded if shown == _encode(recorded) else decode(shown)
    return Replayed(text, name, main.reason, main.program, output.account.fitted)


def _feed(output: LineOutput, plan: Plan | None, data: bytes, status: int | None) -> list[Piece]:
    pieces = output.begin(plan, 0.0) if plan else []
    for start in range(0, len(data), READ_SIZE):
        pieces += output.feed(data[start : start + READ_SIZE], 0.0)
    return pieces + output.end(status, 0.0)


def _as_printed(stretch: _Stretch, plan: Plan | None) -> str:
    """Some harnesses record no carriage returns. Live, the filter would have seen those of git's counters."""
    text = "".join(stretch.lines)
    from_git = any(part.choice.program == "git" for part in stretch.parts)
    if plan and plan.filter and from_git and not plan.filter.verbatim:
        return _JOINED_COUNTER.sub("\\g<0>\r", text)
    return text


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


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
    if any(part.refusal for part in parts if part.refusal != BUILTIN) or (len(names) > 1 and FILE_READ not in names):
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
    trial = LineOutput(line.setup, line.scope, Limit(0), saving=False)
    shown = decode(b"".join(data for _, data in _feed(trial, plan, _encode(text), None)))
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
