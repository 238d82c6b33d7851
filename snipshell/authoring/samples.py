"""Finds a sample of a command's output without running the command."""

from __future__ import annotations

import os
import select
import shlex
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from snipshell.agents.history import History
from snipshell.encoding import decode
from snipshell.reports.recall import commands_by_path, read_saved, saved_outputs
from snipshell.reports.scope import Scope
from snipshell.screen.verdicts import BUILTIN, Screening
from snipshell.store.naming import innermost
from snipshell.store.setup import Setup

HISTORY_DAYS = 90
LARGEST_SAMPLE = 8 << 20

Fits = Callable[[list[str]], bool]  # Whether a command, behind any wrappers, is the one wanted.


@dataclass(frozen=True)
class Sample:
    text: str
    origin: str
    exit_code: int | None = None
    args: tuple[str, ...] = ()


def from_stdin() -> Sample | None:
    """Raises ValueError if it is no text. A harness's stdin may be a socket that stays open and silent."""
    if sys.stdin is None or sys.stdin.isatty():
        return None
    if stat.S_ISSOCK(os.fstat(0).st_mode) and not select.select([0], [], [], 0.5)[0]:
        return None
    data = sys.stdin.buffer.read(LARGEST_SAMPLE)
    while sys.stdin.buffer.read(LARGEST_SAMPLE):  # The command that feeds us must not die of a closed pipe.
        pass
    return _sample(data, "stdin") if data.strip() else None


def from_saved(setup: Setup, given: str) -> Sample:
    path, content = read_saved(setup, given)
    return _sample(content, f"saved output {os.path.basename(path)}")


def latest_saved(setup: Setup, fits: Fits, unattributed: bool = False) -> Sample | None:
    """With `unattributed`, an output whose command the ledger does not know will do."""
    commands = commands_by_path(setup)
    for saved in saved_outputs(setup):
        with suppress(ValueError):
            line = commands.get(saved.path)
            if fits(innermost(shlex.split(line))) if line else unattributed:
                return from_saved(setup, saved.path)
    return None


def from_history(setup: Setup, program: str, fits: Fits) -> Sample | None:
    """The longest output that an agent got from a line in which only this command speaks."""
    history, best = History(Scope(HISTORY_DAYS).start), None
    for source in history.sources:
        for call in history.calls(source):
            if program in call.command and len(call.output.strip()) > (len(best.text) if best else 0):
                verdicts = Screening(call.command, setup.policy).verdicts
                argvs = [verdict.argv for verdict in verdicts if verdict.refusal != BUILTIN]
                if argvs and all(argv and fits(innermost(argv)) for argv in argvs):
                    text = call.output.encode(errors="replace").decode()
                    best = Sample(text, f"{source.agent}'s history", call.exit_code)
    return best


def _sample(data: bytes, origin: str) -> Sample:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    if b"\0" in data:
        raise ValueError(f"the sample from {origin} is binary, and snip never filters binary output")
    return Sample(decode(data).removeprefix("\ufeff").replace("\r\n", "\n"), origin)
