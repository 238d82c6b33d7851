"""Notes what a line printed and what the agent read of it. Always after the output, and never at its cost."""

from __future__ import annotations

import posix

from snipshell.filtering.model import CLEANUP
from snipshell.screen.quoting import join_words
from snipshell.store import files, spool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack

    from snipshell.agents.running import Agent
    from snipshell.doors.planning.plan import LinePlan, Plan
    from snipshell.fitting.limit import Limit
    from snipshell.store.records import Fields
    from snipshell.store.setup import Setup

SAMPLE_BYTES = 1 << 18


class Tally:
    """The size of an output. Its start is kept, so that escapes and redraws there do not count."""

    def __init__(self, terminal: bool = False, data: bytes = b"") -> None:
        self._terminal = terminal
        self._sample = bytearray(data)
        self._beyond = 0

    def add(self, data: bytes) -> None:
        room = SAMPLE_BYTES - len(self._sample)
        self._sample += data[:room]
        self._beyond += max(len(data) - room, 0)

    def size(self) -> int:
        visible = bytes(self._sample)
        if b"\x1b" in visible or (self._terminal and b"\r" in visible):
            from snipshell.encoding import decode, encode
            from snipshell.filtering.text import render, strip_escapes

            visible = encode((render if self._terminal else strip_escapes)(decode(visible)))
        return len(visible) + self._beyond

    def shown_by(self, harness: Limit, status: int | None) -> int:
        """What a harness with this limit shows of it."""
        lines = self._sample.count(b"\n") * (1 + self._beyond // SAMPLE_BYTES)
        return harness.shown_of(self.size(), lines, status)


class Row:
    """What is measured of one filtered command or, with no plan, of the whole line."""

    def __init__(self, plan: Plan | None, terminal: bool, started: float = 0.0) -> None:
        self.plan, self.read, self.shown = plan, Tally(terminal), Tally(terminal)
        self.started = self.ended = started
        self.status: int | None = None
        self.tee_path = ""
        self.detected: list[str] = []

    @property
    def filter_name(self) -> str:
        """The filter that did the work, which for `make check` may be the one of the tool inside."""
        return self.detected[-1] if self.detected else self.plan.filter.name if self.plan and self.plan.filter else ""


class Account:
    """What is measured of one line."""

    def __init__(self, terminal: bool) -> None:
        self.rows: list[Row] = []
        self.whole = Row(None, terminal)
        self.fitted = False


class Meter:
    def __init__(self, setup: Setup, agent: Agent, door: str, started: float) -> None:
        self._setup, self._agent, self._door, self._started = setup, agent, door, started

    def record(self, account: Account, typed: str) -> None:
        """A row for each filtered command; or one for the line if it was fitted, as the limit is the line's."""
        rows, whole = account.rows, account.whole
        if account.fitted:
            whole.started, whole.detected = self._started, [row.filter_name for row in rows[-1:]]
            whole.tee_path = whole.tee_path or "".join(row.tee_path for row in rows[-1:])
            self._append_row(whole, typed, whole.status, [row.plan for row in rows if row.plan])
            return
        for row in rows:
            if row.plan and (row.filter_name != CLEANUP or row.shown.size() < row.read.size()):
                self._append_row(row, row.plan.typed, whole.status, [row.plan])

    def record_line(self, account: Account, line: LinePlan) -> None:
        self.record(account, line.text.strip())
        note_line(line, account.whole.read.size() if len(line.speaking) == 1 else None)

    def _append_row(self, row: Row, typed: str, status: int | None, plans: list[Plan]) -> None:
        from snipshell.store.secrets import mask

        plan, run, typed = row.plan, posix.urandom(6).hex(), mask(typed)
        setup = plan.setup if plan else self._setup
        harness = self._agent.own_limit(setup.directory) if self._agent.name else self._agent.limit(setup)
        ran = mask(join_words(plan.argv)) if plan and plan.injected else typed
        changed = any(each.injected or each.environment(terminal=False) for each in plans)
        _append(
            setup, "command", run=run, typed=typed, ran=ran,
            read=row.read.shown_by(harness, status), shown=row.shown.shown_by(harness, status), cut=True,
            milliseconds=round(max(row.ended - row.started, 0) * 1000), project=setup.directory, filter=row.filter_name,
            door=self._door, baseline="floor" if changed else "exact", tee_path=row.tee_path,
            session=files.getenv("SNIP_SESSION"), agent=self._agent.name, fitted=not plan,
        )  # fmt: skip
        if plan and plan.injected and plan.repeatable and plan.filter and plan.filter.read_only:
            from snipshell.doors.road.baseline import measure_later

            measure_later(plan, run, lambda data: Tally(data=data).shown_by(harness, 0))


def note_line(line: LinePlan, size: int | None = None) -> None:
    """Its commands that have no filter, and those that #nosnip runs raw."""
    for verdict in line.unfiltered:
        note_unfiltered(line.setup, verdict.argv, size)
    if line.screening.opted_out:
        for verdict in line.verdicts:
            if verdict.choice.filter_name:
                note_raw_run(line.setup, line.plan(verdict).typed)
        if len(line.verdicts) > 1 or not any(verdict.choice.filter_name for verdict in line.verdicts):
            note_raw_run(line.setup, line.text[: line.verdicts[-1].pipeline.end].strip() if line.verdicts else "")


def note_unfiltered(setup: Setup, argv: list[str], size: int | None = None) -> None:
    from snipshell.store.naming import command_name

    typed = ""
    if setup.config["tracking.track_unfiltered"]:
        from snipshell.store.secrets import mask

        typed = mask(join_words(argv))
    _append(setup, "unfiltered", name=command_name(argv), typed=typed, read=size)


def note_raw_run(setup: Setup, typed: str) -> None:
    """The ledger charges it if the same command was cut shortly before."""
    from snipshell.store.secrets import mask

    _append(setup, "rerun", typed=mask(typed))


def _append(setup: Setup, kind: str, **fields: Unpack[Fields]) -> None:
    def fold() -> None:
        from snipshell.store import ledger

        ledger.fold(setup.ledger_path)

    if spool.append(setup.ledger_path, kind, **fields):
        from snipshell.doors.process import detach

        detach(fold)
