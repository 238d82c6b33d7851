"""Spreads the replay of a large history over the processor's cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from itertools import islice

from snipshell.agents.transcripts import SHELL, Call, Faults
from snipshell.reports.discover.judging import Finding, Judge
from snipshell.store.setup import Setup

BATCH_CALLS = 150
MOST_WORKERS = 8

Judged = tuple[Call, Finding | None]


def judged(calls: Iterable[Call]) -> Iterator[Judged]:
    """Each call in its order, with a finding if it is a command that could be replayed."""
    remaining = iter(calls)
    batches = iter(lambda: list(islice(remaining, BATCH_CALLS)), [])
    try:
        # The first batch loads the filters that the workers inherit, and is all there is of a small history.
        for batch in islice(batches, 1):
            yield from _paired(batch, _judge_all(_commands(batch)))
        if pool := _pool():
            try:
                yield from _in_parallel(pool, batches)
            finally:
                pool.shutdown(cancel_futures=True)
        for batch in batches:
            yield from _paired(batch, _judge_all(_commands(batch)))
    finally:
        _judge.cache_clear()


def _worker_count() -> int:
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, MOST_WORKERS)


def _pool() -> ProcessPoolExecutor | None:
    """None with one core, and in a sandbox that refuses semaphores."""
    if _worker_count() < 2:
        return None
    try:
        return ProcessPoolExecutor(_worker_count(), multiprocessing.get_context("fork"), _follow_the_parent)
    except (OSError, NotImplementedError):
        return None


def _follow_the_parent() -> None:
    """The parent answers Ctrl-C. If it is killed, a worker would wait for its next batch for ever."""

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()


def _in_parallel(pool: ProcessPoolExecutor, batches: Iterator[list[Call]]) -> Iterator[Judged]:
    """Only a few batches are under way at once, so memory does not grow with the history."""
    under_way: deque[tuple[list[Call], Future[list[Finding | None]]]] = deque()
    for batch in batches:
        under_way.append((batch, pool.submit(_judge_all, _commands(batch))))
        if len(under_way) > 3 * _worker_count():
            oldest, findings = under_way.popleft()
            yield from _paired(oldest, findings.result())
    for batch, findings in under_way:
        yield from _paired(batch, findings.result())


def _commands(batch: list[Call]) -> list[Call]:
    return [call for call in batch if call.kind == SHELL]


def _paired(batch: list[Call], findings: list[Finding | None]) -> Iterator[Judged]:
    remaining = iter(findings)
    return ((call, next(remaining) if call.kind == SHELL else None) for call in batch)


def _judge_all(calls: list[Call]) -> list[Finding | None]:
    findings: list[Finding | None] = []
    for call in calls:
        findings.append(None)
        with Faults().counted():
            findings[-1] = _judge().finding(call)
    return findings


@cache
def _judge() -> Judge:
    return Judge(Setup())
