"""What to show of an output that cannot be shown whole. No text here ends with a pointer; the caller adds it."""

from __future__ import annotations

from typing import NamedTuple

from snipshell.encoding import decode, encode
from snipshell.explaining import signs
from snipshell.explaining.explain import Question, explain
from snipshell.explaining.failures import Failures
from snipshell.explaining.page import Page, Share, singly
from snipshell.explaining.suspects import skeletons, suspects
from snipshell.filtering.text import last_frame
from snipshell.fitting import LOG, choosing, slices
from snipshell.fitting.digest import Digest
from snipshell.fitting.limit import Limit
from snipshell.fitting.part import LOG_WIDTH, shortener

POINTER = 200  # Characters that the caller may add.
SUCCESS = 2_500  # The most that a log with no failure gets.
BEHIND_A_SLICE, BEHIND_A_SLICE_OF_A_LONG_LOG = 1_800, 2_800
LONG_LOG = 10_000  # Characters.
REST_NOTE = 180
NEWEST_LINES, NEWEST_SIZE = 5, 500
NEW_FAILURES = 20  # At a time,
AROUND = 60  # each read with this many lines on either side.


class Excerpt(NamedTuple):
    text: str
    causes: list[str]  # The shown lines that best say why the run failed, most telling first.


def fit(digest: Digest, limit: Limit, room: int, status: int | None, numbered: bool, failed: bool = False) -> Excerpt:
    """The final text of an output that is over the limit. `failed`: a command failed, whatever the line's status."""
    if not (stretches := digest.stretches()):
        return Excerpt("", [])
    page = _page(1, stretches[-1].last, limit, numbered)
    all_unasked = all(stretch.kind == LOG for stretch in stretches)
    data = limit.preview - POINTER if limit.preview and all_unasked else room
    rooms = choosing.Rooms(room, limit.log_size - POINTER, SUCCESS - POINTER, data)
    causes = choosing.fill(page, stretches, rooms, status or int(failed))
    return Excerpt(page.text(), causes)


def news(
    parts: list[tuple[str, dict[int, bytes]]],
    after: int,
    limit: Limit,
    room: int,
    numbered: bool,
    reported: set[str],
    with_newest: bool,
) -> str:
    """What a running command has to say in `parts`, from `Digest.since(after)`: new failures, and its newest lines.

    Adds the failures that it shows to `reported`. Without a new failure, it says nothing unless `with_newest`.
    """
    lines = {number: line for _, held in parts for number, line in held.items()}
    failing = [number for kind, held in parts if kind == LOG for number in _new_failures(held, reported)]
    if not lines or not (failing or with_newest):
        return ""
    newest = list(lines)[: -NEWEST_LINES - 1 : -1]
    near = {n for number in failing for n in range(number - AROUND, number + AROUND) if n in lines}
    log = choosing.read_log({number: decode(lines[number]) for number in sorted(near.union(newest))})
    share = Share(page := _page(after + 1, newest[0], limit, numbered), room - page.size())
    show = shortener(log.lines, min(LOG_WIDTH, room // 3), numbered, [])
    share.up_to(1, singly(newest[:1]), show)
    if failing:
        explain(Question(Failures(log), None, terse=True, known=reported), share, show)
        share.up_to(1, singly(failing), show)  # A verdict is news too.
        reported.update(signs.shape(log.texts[n]) for n in page.kept if log.alarms[n] == signs.STRONG)
    page.grant(singly(newest), show, min(page.size() + NEWEST_SIZE, room), skip=False)
    return page.text()


def behind_slice(digest: Digest, status: int | None, shown: str, numbered: bool) -> Excerpt:
    """What to add to `shown`, a slice of a failed run. A status of None means that the slice stopped the run."""
    logs = [stretch for stretch in digest.stretches() if status is not None or stretch.kind == LOG]
    if not logs:
        return Excerpt("", [])
    log = choosing.read_log({number: line for stretch in logs for number, line in stretch.lines().items()})
    failures = Failures(log)
    long = sum(stretch.size for stretch in logs) > LONG_LOG and not failures.familiar
    page = slices.Addition(failures, numbered)
    share = Share(page, BEHIND_A_SLICE_OF_A_LONG_LOG if long else BEHIND_A_SLICE - REST_NOTE)
    question = Question(failures, status, terse=True, seen=slices.seen_lines(log.lines, shown))
    answer = explain(question, share, shortener(log.lines, LOG_WIDTH, numbered, []))
    if not (text := page.text()).strip():
        return Excerpt("", [])
    rest = "" if long else slices.rest_note(answer.untold, at_least=log.partial or status is None)
    return Excerpt(text + rest, [page.kept[number] for number in answer.causes])


def shows_failure(digest: Digest) -> bool:
    """Whether any line clearly reports one."""
    return any(_new_failures(held, set()) for kind, held in digest.since(0) if kind == LOG)


def _page(first: int, last: int, limit: Limit, numbered: bool) -> Page:
    return Page(first, last, lambda text: limit.cost(encode(text)), numbered)


def _new_failures(lines: dict[int, bytes], reported: set[str]) -> list[int]:
    """The first line of each shape that clearly reports a failure."""
    backwards = reversed(skeletons(b"\n".join(lines.values()))) if lines else []
    firsts = sorted(dict(zip(backwards, reversed(lines), strict=True)).values())
    loud = suspects(b"\n".join(lines[number] for number in firsts))
    found: dict[str, int] = {}
    for number in (number for number in firsts if lines[number] in loud):
        text = signs.plain(last_frame(decode(lines[number])))
        if signs.alarm(text) == signs.STRONG and (shape := signs.shape(text)) not in reported:
            found.setdefault(shape, number)
            if len(found) == NEW_FAILURES:
                break
    return list(found.values())
