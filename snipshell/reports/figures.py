"""The shape of each report. Its JSON is exactly this, and the screen and CSV are drawn from it."""

from __future__ import annotations

from typing import TypedDict


class Totals(TypedDict):
    commands: int
    cuts: int
    cuts_read_back: int
    fitted: int
    tokens_before: int
    tokens_after: int
    saved_measured: int
    saved_floor: int
    saved_fitted: int  # The part of those two that comes from fitted outputs.
    saved_past_cap: int
    recalled: int
    rerun_raw: int
    net_saved: int
    net_percent: float
    added: int  # The part of `tokens_after` that the agent would not have read without snip.
    explained: int
    explained_cost: int  # Part of `added`.
    hidden_statuses: int
    hidden_statuses_cost: int  # Part of `added`, for those that came without an explanation.


class PeriodTotals(Totals):
    period: str


class CommandTotals(Totals):
    command: str
    filter: str | None  # The one that did worst, where the net is a loss; else the one that did best.
    example: str | None  # The ID of a saved output, chosen in the same way.


class FilterTotals(Totals):
    filter: str


class AgentTotals(Totals):
    agent: str


class Run(TypedDict):
    time: str | None
    command: str
    ran: str
    filter: str | None
    project: str | None
    door: str | None
    agent: str
    fitted: bool
    baseline: str
    tokens_before: int
    tokens_after: int
    saved: int
    milliseconds: int


class Unfiltered(TypedDict):
    command: str
    runs: int
    sized_runs: int  # Those whose output snip saw, which `tokens` covers.
    tokens: int
    latest: str


class Gain(TypedDict):
    ledger: str
    days: int | None
    project: str | None
    agent: str | None
    off: str | None
    connected: list[str]  # The agents and shells that `snip init` has set up.
    notices: list[str]
    summary: Totals
    daily: list[PeriodTotals]
    weekly: list[PeriodTotals]
    monthly: list[PeriodTotals]
    top: list[CommandTotals]
    losses: list[CommandTotals]
    explained_example: str | None
    filters: list[FilterTotals]
    by_agent: list[AgentTotals]
    history: list[Run]
    unfiltered: list[Unfiltered]


class Tally(TypedDict):
    runs: int
    tokens: int
    saved: int


class AgentTally(Tally):
    agent: str


class Example(Tally):
    example: str  # The command with the longest output.


class FilterTally(Example):
    filter: str


class CommandTally(Example):
    command: str


class ReasonTally(Example):
    reason: str


class Heeded(TypedDict):
    agent: str
    asked: int
    followed: int


class Summary(Tally):
    tool_tokens: int  # Of all that tools returned; `tokens` is the shell's part.
    builds_and_tests: int
    piped: int
    hid_a_failure: int
    reruns_for_a_slice: int
    rerun_minutes: float | None  # None where the history does not say.
    rerun_input_tokens: int | None


class Instance(TypedDict):
    id: str  # For `snip review`.
    agent: str
    time: str
    command: str
    shows: str  # One telling line of its output.
    earlier: str | None  # For a run that was repeated, the first command.
    tokens: int
    saved: int


class Discovery(TypedDict):
    days: int | None  # None for all of the history.
    project: str | None
    runs_in_other_projects: int
    summary: Summary
    examples: dict[str, list[Instance]]  # Of piped, hid_a_failure, reruns_for_a_slice and cut.
    connected: list[str]
    off: str | None
    fitted: Tally  # With a filter or without.
    agents: list[AgentTally]
    outcomes: dict[str, Tally]
    filtered: list[FilterTally]
    no_filter: list[CommandTally]
    refused: list[ReasonTally]
    prompt_mode: list[Heeded]
    ledger_unfiltered: list[Unfiltered]
    searched: dict[str, str]
    skipped_records: int
    unreadable_files: dict[str, str]
