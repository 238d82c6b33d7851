"""Ledger rows that need no output: commands with no filter, and raw re-runs."""

from __future__ import annotations

from snipshell.doors.process import detach
from snipshell.screen.quoting import join_words
from snipshell.store import spool
from snipshell.store.naming import command_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack

    from snipshell.doors.planning.plan import LinePlan
    from snipshell.store.records import Fields
    from snipshell.store.setup import Setup


def note_line(line: LinePlan, size: int | None = None) -> None:
    """Its commands that have no filter, and those that #nosnip runs raw. `size` is that of all its output."""
    for verdict in line.unfiltered:
        note_unfiltered(line.setup, verdict.argv, size if len(line.speaking) == 1 else None)
    if line.screening.opted_out:
        for verdict in line.verdicts:
            if verdict.choice.filter_name:
                note_raw_run(line.setup, line.plan(verdict).typed)
        if len(line.verdicts) > 1 or not any(verdict.choice.filter_name for verdict in line.verdicts):
            note_raw_run(line.setup, line.text[: line.verdicts[-1].pipeline.end].strip() if line.verdicts else "")


def note_unfiltered(setup: Setup, argv: list[str], size: int | None = None) -> None:
    typed = _masked(join_words(argv)) if setup.config["tracking.track_unfiltered"] else ""
    append(setup, "unfiltered", name=command_name(argv), typed=typed, read=size)


def note_raw_run(setup: Setup, typed: str) -> None:
    """The ledger charges it if the same command was cut shortly before."""
    append(setup, "rerun", typed=_masked(typed))


def append(setup: Setup, kind: str, **fields: Unpack[Fields]) -> None:
    def fold() -> None:
        from snipshell.store import ledger, tee

        ledger.fold(setup.ledger_path)
        tee.expire(setup)

    if not setup.off and spool.append(setup.ledger_path, kind, **fields):
        detach(fold)


def _masked(typed: str) -> str:
    from snipshell.store.secrets import mask

    return mask(typed)
