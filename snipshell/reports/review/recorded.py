"""The review of a call in an agent's history, by the ID that `snip discover` gave it."""

from __future__ import annotations

import time
from collections import defaultdict

from snipshell.agents.history import History
from snipshell.agents.registry import RECORDS
from snipshell.agents.transcripts import SHELL, Call
from snipshell.reports.discover.ids import id_of, prefix_of
from snipshell.reports.discover.judging import Judge
from snipshell.reports.discover.reruns import WITHIN_CALLS, Conversation
from snipshell.reports.review.alignment import READ, Line, lines_of, marked
from snipshell.reports.review.screen import NEW, Section
from snipshell.reports.wording import counted
from snipshell.store.secrets import mask
from snipshell.store.setup import Setup


def review_recorded(setup: Setup, wanted: str) -> list[Section]:
    """What the agent read of a piped run, or would have read of anything else. Raises ValueError with the cause."""
    judge = Judge(setup)
    call, first_run, piped = _find(judge, wanted)
    title = f"snip review {wanted}  {time.strftime('%Y-%m-%d %H:%M', time.localtime(call.started))}"
    title += f", from {RECORDS[call.agent].title}'s history"
    if first_run:
        earlier = set(_lines(first_run))
        remark = f"Run again with no edit between. Lines that the first slice lacked are marked {NEW}."
        return [_as_read(title, first_run, _slice_remarks(first_run)), _as_read("Then", call, [remark], earlier)]
    sections = [_as_read(title, call, _slice_remarks(call))] if piped else []
    shown = judge.replayed(call).output
    if shown != call.output or not piped:
        raw, reading = call.output.encode(errors="replace"), shown.encode(errors="replace")
        count, given = len(_lines(call)), len(list(lines_of(reading)))
        remarks = [f"The agent read {counted(count, 'line')}. With snip it would have got {given:,}, marked > below."]
        sections.append(
            Section("With snip's filter" if piped else title, mask(call.command), remarks, marked(raw, reading), count)
        )
    return sections


def _find(judge: Judge, wanted: str) -> tuple[Call, Call | None, bool]:
    """The call, the one that it repeats if any, and whether it is a piped run."""
    history = History(0)
    for source in (source for source in history.sources if wanted.startswith(prefix_of(source.path))):
        conversations: dict[str, list[Call]] = defaultdict(list)
        for call in history.every_call(source):
            recent = conversations[call.conversation] = [*conversations[call.conversation][-WITHIN_CALLS:], call]
            if call.kind == SHELL and id_of(call) == wanted:
                conversation = Conversation()
                for each in recent:
                    first_run = conversation.repeated_by(each, judge.actions(each))
                return call, first_run, any(action and action.piped for action in judge.actions(call))
    raise ValueError(f"{wanted} is in no agent's history any more; `snip discover` gives the IDs")


def _slice_remarks(call: Call) -> list[str]:
    status = "" if call.exit_code is None else f", and the pipe's status: {call.exit_code}"
    return [
        f"The agent read {counted(len(_lines(call)), 'line')}{status}.",
        "The rest of the run's output, and its own status, are not in the history.",
    ]


def _as_read(title: str, call: Call, remarks: list[str], earlier: set[str] | None = None) -> Section:
    texts = _lines(call)
    lines = [
        Line(READ if earlier is None or text in earlier else NEW, number, text) for number, text in enumerate(texts, 1)
    ]
    return Section(title, mask(call.command), remarks, lines, len(lines))


def _lines(call: Call) -> list[str]:
    return list(lines_of(call.output.encode(errors="replace")))
