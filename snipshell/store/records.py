"""The shape of a spooled row. The per-command path imports this only for the type checker."""

from __future__ import annotations

from typing import TypedDict


class Fields(TypedDict, total=False):
    """Which of them a row has depends on its kind, and on the release that wrote it."""

    run: str  # Ties a baseline that was measured later to its command.
    name: str
    typed: str
    ran: str
    read: int | None  # Bytes without snip; None for an unfiltered command whose output was not seen.
    shown: int  # Bytes with it.
    cut: bool  # Those two are already what the harness would have shown of them.
    fitted: bool
    explained: bool  # snip showed a failure's cause that the agent would not otherwise have seen.
    told_status: bool  # snip reported a status that a pipe hid.
    added: int  # Bytes of notes and explanation behind a slice. They are part of `shown`.
    baseline: str  # exact or floor.
    milliseconds: int
    project: str
    filter: str
    agent: str
    door: str
    session: str
    tee_path: str  # The commands of one line share it.


class Record(Fields):
    kind: str  # command, baseline, unfiltered, recall or rerun.
    time: float
