"""Filters and fits the output of a line that has already ended, for a harness whose shell snip cannot enter."""

from __future__ import annotations

from snipshell.agents.running import Agent
from snipshell.doors.notes import note_line
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.recorded.replay import Recording
from snipshell.doors.road.meter import Meter
from snipshell.fitting.limit import Limit
from snipshell.screen.programs import OWN_NAMES
from snipshell.screen.verdicts import Verdict
from snipshell.store.pointers import has_pointer
from snipshell.store.setup import Setup
from snipshell.store.tee import Tee

MAX_REPLY_BYTES = 65_000  # A harness may cut a longer reply, and then keeps no file of it.


def shorten(
    agent: Agent,
    text: str,
    output: str,
    status: int | None,
    directory: str,
    least_saving: int = 1,
) -> str | None:
    """None leaves the output as it is."""
    line = LinePlan(text, Setup(directory))
    if has_pointer(output) or line.runs(*OWN_NAMES):
        return None
    limit = agent.limit(line.setup)
    recording = Recording(line, output, status, all(_filter_applies(line, verdict) for verdict in line.verdicts))
    tee = Tee(line.setup, recording.record.tape)
    played, account = recording.play(limit, tee)
    if limit.size and _size(played.output) > MAX_REPLY_BYTES:
        played, account = recording.play(Limit(MAX_REPLY_BYTES, in_bytes=True), tee)
    # An output that is too long for the hook's reply, and may not be fitted, is better left to the harness.
    size = _size(played.output)
    replaced = size <= MAX_REPLY_BYTES and (account.fitted or _size(output) - size >= least_saving)
    tee.close(played.output.encode(errors="replace") if replaced else b"")
    account.saved_as, account.fitted = tee.path, account.fitted and replaced
    if not replaced:
        for row in account.rows:
            row.shown = row.read
    Meter(line.setup, agent, "after-run", 0.0).record(account, line.text.strip())
    note_line(line, account.whole.read.size())
    return played.output if replaced else None


def _filter_applies(line: LinePlan, verdict: Verdict) -> bool:
    """The harness has merged the streams, so a filter that names only one of them could eat the other."""
    if verdict.reason:
        return True
    streams = line.setup.catalog.load(verdict.choice.filter_name).streams
    stderr_apart = verdict.stderr_elsewhere or ("2", ">&", "1") in verdict.pipeline.stages[0].redirections
    return "stdout" in streams and ("stderr" in streams or stderr_apart)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
