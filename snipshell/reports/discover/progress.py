"""Shows how much of the history has been read."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from snipshell.agents.history import History
from snipshell.agents.transcripts import Call

REDRAW_SECONDS = 0.1


def shown_on(console: Console, history: History, calls: Iterable[Call]) -> Iterator[Call]:
    """The bar goes by the files' sizes. It has no thread of its own, because workers are forked meanwhile."""
    if not console.is_terminal:
        yield from calls
        return
    bytes_before, total = {}, 0
    for source in history.sources:
        bytes_before[source.path] = total
        with suppress(OSError):
            total += os.path.getsize(source.path)
    columns = TextColumn("Reading history"), BarColumn(), TaskProgressColumn(), TextColumn("{task.description}")
    with Progress(*columns, console=console, auto_refresh=False, transient=True, redirect_stdout=False) as bar:
        task, drawn = bar.add_task("", total=total), 0.0
        for count, call in enumerate(calls):
            if time.monotonic() - drawn > REDRAW_SECONDS:
                bar.update(task, completed=bytes_before[call.source], description=f"{count:,} calls", refresh=True)
                drawn = time.monotonic()
            yield call
