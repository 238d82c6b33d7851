"""The review of an output that snip saved."""

from __future__ import annotations

import os
import shlex
import time
from collections.abc import Iterable
from pathlib import Path

from snipshell.reports.recall import Origin, Saved, line_of, open_saved, origins_by_path, saved_outputs
from snipshell.reports.review.alignment import Line, lines_of, marked
from snipshell.reports.review.screen import UNKNOWN, Section
from snipshell.reports.wording import counted
from snipshell.store.pointers import reading_path
from snipshell.store.setup import Setup


class SavedOutputs:
    """Newest first: all, those that a filter cut, or those in which a failure was explained."""

    def __init__(self, setup: Setup, filter_name: str | None = None, explained: bool = False) -> None:
        self._setup, self._filter_name, self._explained = setup, filter_name, explained
        self.origins = origins_by_path(setup)
        self._everything = saved_outputs(setup)
        self.chosen = [saved for saved in self._everything if self._is_wanted(self.origins.get(saved.path, []))]

    def review(self, given: str | None, back: int) -> Section:
        """Of an ID, or else of the latest; `back` steps to earlier ones. Raises ValueError with the cause."""
        candidates = self.chosen if given is None else self._from(given)
        if not candidates:
            raise ValueError(self.why_none())
        if back >= len(candidates):
            raise ValueError(f"--back {back} is too far: it can be {len(candidates) - 1} at most")
        saved, *earlier = candidates[back:]
        with open_saved(self._setup, saved.path) as file:
            raw = file.read()
        rows, count = self.origins.get(saved.path, []), raw.count(b"\n") + (raw[-1:] not in b"\n")
        lines, summary = _marks(saved.path, raw, count)
        filters = ", ".join(dict.fromkeys(row.filter for row in rows if row.filter))
        facts = [time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.time)), *{row.agent for row in rows}]
        facts += [filters and f"filter {filters}", "failure explained" * any(row.explained for row in rows)]
        title = f"snip review {saved.id}  {', '.join(filter(None, facts))}"
        return Section(title, line_of(rows), summary + [self._step_to(each) for each in earlier[:1]], lines, count)

    def why_none(self) -> str:
        if not self._everything:
            return "there is no saved output; snip saves one when it cuts or explains something"
        if self._explained:
            return "no saved output has an explained failure" + f" and the filter {self._filter_name}" * bool(
                self._filter_name
            )
        names = {row.filter for saved in self._everything for row in self.origins.get(saved.path, [])} - {""}
        return f"no saved output was cut by {self._filter_name!r}" + f"; try {', '.join(sorted(names))}" * bool(names)

    def _is_wanted(self, rows: list[Origin]) -> bool:
        by_filter = self._filter_name in (None, *(row.filter for row in rows))
        return by_filter and (not self._explained or any(row.explained for row in rows))

    def _from(self, given: str) -> list[Saved]:
        """The output with this ID, and the chosen ones before it."""
        with open_saved(self._setup, given) as file:
            path, status = file.name, os.fstat(file.fileno())
        for index, saved in enumerate(self._everything):
            if saved.path == path:
                chosen = set(self.chosen)
                return [saved, *(each for each in self._everything[index + 1 :] if each in chosen)]
        return [Saved(path, status.st_mtime, status.st_size, path)]

    def _step_to(self, saved: Saved) -> str:
        options = ["--filter", self._filter_name] if self._filter_name else []
        return f"Earlier: snip review {shlex.join([saved.id, *options, *['--explained'] * self._explained])}"


def _marks(path: str, raw: bytes, count: int) -> tuple[Iterable[Line], list[str]]:
    try:
        reading = Path(reading_path(path)).read_bytes()
    except OSError:
        unmarked = (Line(UNKNOWN, number, text) for number, text in enumerate(lines_of(raw), 1))
        return unmarked, [
            "What the agent read of this output is not on record: an earlier release of snip",
            "saved it, or its command has not ended.",
        ]
    given = sum(1 for _ in lines_of(reading))
    summary = f"It printed {counted(count, 'line')}. The agent got the {given:,} marked >, snip's own notes included."
    return marked(raw, reading), [summary]
