"""Adds up the findings of many calls, and keeps the best examples of each kind."""

from __future__ import annotations

import heapq
import time
from collections import Counter, defaultdict
from dataclasses import dataclass

from snipshell.agents.transcripts import SHELL, Call, Turn
from snipshell.filtering.text import strip_escapes
from snipshell.reports.discover.ids import id_of
from snipshell.reports.discover.judging import OUTCOMES, Finding
from snipshell.reports.discover.prompting import Requests
from snipshell.reports.discover.reruns import Conversation
from snipshell.reports.figures import Example, Instance, Summary, Tally
from snipshell.store.ledger import tokens
from snipshell.store.secrets import mask

KINDS = ("piped", "hid_a_failure", "reruns_for_a_slice", "cut")
LONGEST_RUN_SECONDS = 600  # A call that took longer was waiting for the user's permission.
SHORT_COMMAND = 70


@dataclass
class Sum:
    runs: int = 0
    tokens: int = 0
    saved: int = 0
    example: str = ""  # The command with the longest output.
    _longest: int = -1

    def add(self, finding: Finding) -> None:
        self.runs += 1
        self.tokens += finding.before
        self.saved += finding.saved
        if finding.before > self._longest:
            self._longest, self.example = finding.before, finding.example

    def row(self) -> Tally:
        return {"runs": self.runs, "tokens": self.tokens, "saved": self.saved}


class Survey:
    def __init__(self, examples: int) -> None:
        self.whole, self.fitted = Sum(), Sum()
        self.outcomes = {outcome: Sum() for outcome in OUTCOMES}
        self.agents: dict[str, Sum] = defaultdict(Sum)
        self.requests = Requests()
        self.examples = {kind: _Best(examples) for kind in KINDS}
        self._labels: dict[str, dict[str, Sum]] = {outcome: defaultdict(Sum) for outcome in OUTCOMES}
        self._counts = Counter[str]()
        self._rerun_seconds = 0.0
        self._rerun_turns: set[Turn] = set()
        self._source = ""
        self._conversations: dict[str, Conversation] = defaultdict(Conversation)

    def add(self, call: Call, finding: Finding | None) -> None:
        """Takes every call in its order. Only a command has a finding."""
        if call.source != self._source:
            self._source = call.source
            self._conversations.clear()
        first_run = self._conversations[call.conversation].repeated_by(call, finding.actions if finding else [])
        if call.repeated:
            return
        if finding:
            self._add_command(call, finding)
            self._add_run(call, finding, first_run)
        elif call.kind != SHELL:
            self._counts["other_tokens"] += tokens(len(call.output.encode(errors="replace")))

    def summary(self) -> Summary:
        return {
            **self.whole.row(),
            "tool_tokens": self.whole.tokens + self._counts["other_tokens"],
            "builds_and_tests": self._counts["builds_and_tests"],
            "piped": self._counts["piped"],
            "hid_a_failure": self._counts["hid_a_failure"],
            "reruns_for_a_slice": self._counts["reruns_for_a_slice"],
            "rerun_minutes": round(self._rerun_seconds / 60, 2) if self._rerun_seconds else None,
            "rerun_input_tokens": sum(turn.input_tokens for turn in self._rerun_turns) or None,
        }

    def ranked(self, outcome: str) -> list[tuple[str, Example]]:
        """Filters by what they saved, and anything else by the tokens that the agent read."""

        def rank(item: tuple[str, Sum]) -> tuple[int, int, str]:
            return -item[1].saved * (outcome == "filtered"), -item[1].tokens, item[0]

        ranked = sorted(self._labels[outcome].items(), key=rank)
        return [(mask(label), {**each.row(), "example": mask(each.example)}) for label, each in ranked]

    def _add_command(self, call: Call, finding: Finding) -> None:
        labelled = self._labels[finding.outcome][finding.label]
        for each in (self.whole, self.agents[call.agent], self.outcomes[finding.outcome], labelled):
            each.add(finding)
        if finding.fitted:
            self.fitted.add(finding)
        if finding.filtered_programs:
            self.requests.note(call.agent, call, finding.prefixed)
        if finding.saved > 0:
            self.examples["cut"].offer(finding.saved, call, finding)

    def _add_run(self, call: Call, finding: Finding, first_run: Call | None) -> None:
        runs = [action for action in finding.actions if action]
        piped, hid = any(run.piped for run in runs), bool(finding.hidden_failure)
        self._counts.update(
            builds_and_tests=bool(runs), piped=piped, hid_a_failure=hid, reruns_for_a_slice=bool(first_run)
        )
        if first_run:
            self._rerun_seconds += min(max(call.ended - call.started, 0), LONGEST_RUN_SECONDS)
            self._rerun_turns.add(call.turn)
            self.examples["reruns_for_a_slice"].offer(call.started, call, finding, first_run)
        if hid:
            self.examples["hid_a_failure"].offer(call.started, call, finding)
        if piped:  # Best one that is no example of something else.
            self.examples["piped"].offer(0 if hid or first_run else call.started, call, finding)


class _Best:
    """The few calls with the highest score, where a command that fits on a line goes before any that does not."""

    def __init__(self, count: int) -> None:
        self._count, self._offers = count, 0
        self._kept: list[tuple[bool, float, int, Call, Finding, Call | None]] = []

    def offer(self, score: float, call: Call, finding: Finding, first_run: Call | None = None) -> None:
        self._offers += 1
        short = all(len(each.command) <= SHORT_COMMAND for each in (call, first_run) if each)
        heapq.heappush(self._kept, (short, score, self._offers, call, finding, first_run))
        if len(self._kept) > self._count:
            heapq.heappop(self._kept)

    def instances(self) -> list[Instance]:
        return [_instance(*kept[3:]) for kept in sorted(self._kept, reverse=True)]


def _instance(call: Call, finding: Finding, first_run: Call | None) -> Instance:
    last_line = strip_escapes(call.output).strip().rpartition("\n")[2]
    return {
        "id": id_of(call),
        "agent": call.agent,
        "time": time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(call.started)),
        "command": mask(call.command),
        "shows": mask(finding.hidden_failure or last_line).strip(),
        "earlier": mask(first_run.command) if first_run else None,
        "tokens": finding.before,
        "saved": finding.saved,
    }
