"""What snip would have made of one recorded command."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from snipshell.agents import running
from snipshell.agents.transcripts import SHELL, Call
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.recorded.replay import Recording, Replayed
from snipshell.explaining import signs
from snipshell.filtering.model import CLEANUP
from snipshell.filtering.text import strip_escapes
from snipshell.fitting import LOG
from snipshell.fitting.limit import Limit
from snipshell.reports.discover.actions import Run, actions_of
from snipshell.screen.programs import NO_FILTER, OWN_CODE, OWN_NAMES, base_name, stray_prefix
from snipshell.screen.runs import is_build_or_test
from snipshell.screen.scope import kind_of_pipeline
from snipshell.screen.verdicts import Verdict
from snipshell.store.ledger import tokens
from snipshell.store.naming import command_name, innermost
from snipshell.store.pointers import has_pointer
from snipshell.store.setup import Setup
from snipshell.store.tee import Unsaved

OUTCOMES = ("filtered", "no_filter", "only_fitted", "refused", "truncated_by_harness", "already_filtered")
VARIABLE_PROGRAM = "a variable names its program"

_TOLD_STATUS = re.compile(r"^\[.+ exited \d+\]", re.MULTILINE)


class Finding(NamedTuple):
    outcome: str
    label: str  # The filter, the command or the reason.
    example: str  # For a command with no filter, its pipeline; else the whole line.
    before: int
    saved: int
    fitted: bool
    filtered_programs: set[str]
    prefixed: bool
    actions: list[Run | None]
    hidden_failure: str  # A line that reports one, where a pipe made the call look like a success.


class Judge:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._setup_in = lru_cache(256)(self._read_setup)
        self._limits = lru_cache(256)(self._read_limits)
        # Agents repeat themselves, and planning a line costs as much as filtering its output.
        self._line = lru_cache(1024)(self._read_line)

    def finding(self, call: Call) -> Finding:
        line, actions = self._line(call.command, call.directory)
        limit, harness = self._limits(call.agent, call.directory)
        before = _tokens(call.output, harness)
        prefixed = any(_is_prefixed(stage.argv) for verdict in line.verdicts for stage in verdict.pipeline.stages)
        outcome, label, saved, fitted = "already_filtered", "", 0, False
        if not (prefixed or call.repeated or has_pointer(call.output)):
            result = self.replayed(call)
            # Only an excerpt is on record where the harness cut, but the output was then past its limit.
            saved = 0 if call.truncated else before - _tokens(result.output, harness)
            fitted = result.fitted or bool(call.truncated and limit.size and not line.scope.refusal)
            outcome, label = _outcome(line, call, result, saved, fitted)
        programs = {innermost(verdict.argv)[0] for verdict in line.verdicts if not verdict.reason}
        hidden = _hidden_failure(line, call) if any(action and action.piped for action in actions) else ""
        gaps = line.unfiltered if outcome == "no_filter" else []
        example = next((gap.text for gap in gaps if command_name(gap.argv) == label), call.command)
        return Finding(outcome, label, example, before, saved, fitted, programs, prefixed, actions, hidden)

    def actions(self, call: Call) -> list[Run | None]:
        return self._line(call.command, call.directory)[1] if call.kind == SHELL else []

    def replayed(self, call: Call) -> Replayed:
        line, limit = self._line(call.command, call.directory)[0], self._limits(call.agent, call.directory)[0]
        if _stays_as_it_is(line, call, limit):
            return Replayed(call.output, None, line.speaking[0].reason, line.speaking[0].choice.program)
        return Recording(line, call.output, call.exit_code).play(limit, Unsaved())[0]

    def _read_line(self, command: str, directory: str) -> tuple[LinePlan, list[Run | None]]:
        line = LinePlan(command, self._setup_in(directory), {})
        return line, actions_of(line.screening, directory)

    def _read_setup(self, directory: str) -> Setup:
        """Each call gets the filters of the project in which it ran, also where snip is off now."""
        setup = Setup(directory, self._setup)
        setup.off = ""
        return setup

    def _read_limits(self, agent: str, directory: str) -> tuple[Limit, Limit]:
        """What snip would fit to, and what the harness shows."""
        recorded = running.Agent(agent)
        return recorded.limit(self._setup_in(directory)), recorded.own_limit(directory)


def _stays_as_it_is(line: LinePlan, call: Call, limit: Limit) -> bool:
    """Spares replaying a lone command with no filter, such as a file read, whose output is within the limit."""
    unfiltered = len(line.speaking) == 1 and line.speaking[0].reason
    return bool(unfiltered) and limit.holds(call.output.encode(errors="replace"), call.exit_code)


def _outcome(line: LinePlan, call: Call, result: Replayed, saved: int, fitted: bool) -> tuple[str, str]:
    gaps = [verdict for verdict in line.verdicts if verdict.reason == NO_FILTER]
    if gaps and (result.reason == NO_FILTER or (result.filter == CLEANUP and not saved)):
        gap = next((verdict for verdict in gaps if verdict.choice.program == result.program), gaps[0])
        reason = _why_unfiltered(line, gap)
        if reason == NO_FILTER:
            return "no_filter", command_name(gap.argv)
        return "only_fitted" if fitted else "refused", reason
    if not result.filter:
        return "only_fitted" if fitted else "refused", result.reason
    # A harness would cut the filtered output too, so replaying its excerpt proves no saving.
    return "truncated_by_harness" if call.truncated else "filtered", result.filter


def _why_unfiltered(line: LinePlan, gap: Verdict) -> str:
    """A filter that leaves `--short` alone is not missing."""
    if "$" in gap.choice.program or "`" in gap.choice.program:
        return VARIABLE_PROGRAM
    if any(option in ("-c", "-e", "--eval") and " " in code for option, code in pairwise(gap.choice.args)):
        return OWN_CODE
    return line.setup.policy.explain(gap.choice)


def _hidden_failure(line: LinePlan, call: Call) -> str:
    """Not where the line asked for the status, nor where the words may come from a file or a search beside the run."""
    if call.exit_code != 0 or "pipestatus" in call.command.lower() or _TOLD_STATUS.search(call.output):
        return ""
    others = [verdict.pipeline for verdict in line.speaking if not _is_a_run(line, verdict)]
    if any(kind_of_pipeline(line.screening, pipeline)[0] != LOG for pipeline in others):
        return ""
    lines = [signs.plain(text) for text in strip_escapes(call.output).splitlines()]
    verdicts = [text for text in lines if signs.is_verdict(text) and signs.alarm(text) >= signs.LIKELY]
    return verdicts[-1] if verdicts else next((text for text in lines if signs.alarm(text) == signs.STRONG), "")


def _is_a_run(line: LinePlan, verdict: Verdict) -> bool:
    return is_build_or_test(line.screening.choose(verdict.pipeline.stages[0]))


def _is_prefixed(argv: list[str]) -> bool:
    return bool(stray_prefix(argv)) or (argv[1:2] == ["run"] and base_name(argv[0]) in OWN_NAMES)


def _tokens(output: str, harness: Limit) -> int:
    size = len(output.encode(errors="replace"))
    return tokens(min(size, harness.size or size))
