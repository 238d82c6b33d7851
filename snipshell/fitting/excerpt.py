"""What to show of an output that cannot be shown whole. No text here ends with a pointer; the caller adds it."""

from __future__ import annotations

from typing import NamedTuple

from snipshell.encoding import encode
from snipshell.fitting import choosing, signs
from snipshell.fitting.digest import Digest
from snipshell.fitting.limit import Limit
from snipshell.fitting.page import Page

POINTER = 200
BEHIND_SLICE = 1_800


class Excerpt(NamedTuple):
    text: str
    causes: list[str]  # The shown lines that best say why the run failed, most telling first.


def fit(digest: Digest, limit: Limit, room: int, status: int | None, numbered: bool, failed: bool = False) -> Excerpt:
    """The final text of an output that is over the limit. `failed`: a command failed, whatever the line's status."""
    stretches = digest.stretches()
    page = Page(1, stretches[-1].last, lambda text: limit.cost(encode(text)), numbered)
    choosing.fill(page, stretches, room, min(room, limit.log_size - POINTER), status or int(failed), running=False)
    return Excerpt(page.text(), [line for line in page.kept.values() if _is_failure(line)][:5])


def news(
    digest: Digest, after: int, limit: Limit, room: int, numbered: bool, reported: set[str], with_newest: bool
) -> str:
    """What a running command has to say since line `after`: failures not yet `reported`, and its newest lines."""
    stretches = digest.stretches()
    lines = {n: line for stretch in stretches for n, line in stretch.lines().items() if n > after}
    failures = {signs.shape(signs.plain(line)): n for n, line in lines.items() if _is_failure(line)}
    new = [number for shape, number in failures.items() if shape not in reported]
    reported.update(failures)
    if not lines or not (new or with_newest):
        return ""
    page = Page(after + 1, stretches[-1].last, lambda text: limit.cost(encode(text)), numbered)
    page.grant(([number] for number in [*new, *list(lines)[:-6:-1]]), lambda number: lines[number][:600], room)
    return page.text()


def behind_slice(digest: Digest, status: int | None, shown: str, numbered: bool) -> Excerpt:
    """What to add to `shown`, a slice of a failed run. A status of None means that the slice stopped the run."""
    if status is None and not shows_failure(digest):
        return Excerpt("", [])
    whole = fit(digest, Limit(BEHIND_SLICE), BEHIND_SLICE, status or 1, numbered)
    seen = set(shown.splitlines())
    causes = [line for line in whole.causes if line not in seen]
    if whole.causes and not causes:
        return Excerpt("", [])
    return Excerpt("".join(f"{line}\n" for line in whole.text.splitlines() if line not in seen), causes)


def shows_failure(digest: Digest) -> bool:
    return any(signs.failure_lines(stretch.sample()) for stretch in digest.stretches())


def _is_failure(line: str) -> bool:
    return signs.alarm(signs.plain(line)) == signs.STRONG
