"""Reads the tool calls and outputs that agents have recorded. Nothing here writes or runs anything."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from snipshell.agents.registry import RECORDS
from snipshell.agents.transcripts import SHELL, Call, Faults, HistoryFormat

FORMATS: dict[str, HistoryFormat] = {
    name: history for name, harness in RECORDS.items() if (history := harness.history())
}


@dataclass(frozen=True)
class Source:
    agent: str
    path: str


class History:
    """The calls since a time. A resumed or forked conversation repeats earlier ones."""

    def __init__(self, start: float) -> None:
        self._start = start
        self._first_seen_in: dict[tuple[str, object], str] = {}
        self.faults = Faults()
        self.sources = [Source(agent, path) for agent, history in FORMATS.items() for path in history.find(start)]

    def calls(self, source: Source) -> Iterator[Call]:
        """The shell's, each once."""
        return (call for call in self.every_call(source) if call.kind == SHELL and not call.repeated)

    def every_call(self, source: Source) -> Iterator[Call]:
        """Of any tool, in the order of each conversation. Those that an earlier file had are marked `repeated`."""
        in_this_file = set()
        try:
            for call in FORMATS[source.agent].read(source.path, self._start, self.faults):
                if call.started >= self._start and call.key not in in_this_file:
                    in_this_file.add(call.key)
                    call.agent, call.source = source.agent, source.path
                    call.repeated = self._first_seen_in.setdefault((source.agent, call.key), source.path) != source.path
                    yield call
        except OSError as error:
            self.faults.files[source.path] = error.strerror or str(error)
