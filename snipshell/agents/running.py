"""The agent whose command is running. This is on the per-command path, so a record is imported only to fill a cache."""

from __future__ import annotations

import os

from snipshell.fitting.limit import DEFAULT, Limit
from snipshell.harness_facts import ENVELOPES, MARKS, REREAD_FILE, SCRIPT_MARKS
from snipshell.store import cache, files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snipshell.store.setup import Setup

LIMIT_VARIABLE = "SNIP_OUTPUT_LIMIT"


class Agent:
    def __init__(self, name: str = "", line: str | None = None) -> None:
        """`line` is what it is running now, empty if that is unknown. It is None in a report on past work."""
        self.name = name  # Empty for a harness that has no record.
        variable, start = SCRIPT_MARKS.get(name, ("", ""))
        self._scripted = line is not None and bool(variable) and os.environ.get(variable, "").startswith(start)
        self._script_limit = self._limit_in_script(line or "") if self._scripted else None

    @property
    def rereads_file(self) -> bool:
        """Whether text that was written to stdout may still be replaced, provided that stdout is a regular file."""
        return self.name in REREAD_FILE

    def script_reads_output(self) -> bool:
        """Whether a script of the model's may do more with the output than print it. It must then get it raw."""
        return self._scripted and self._script_limit is None

    def unwrap(self, script: str) -> str:
        """The model's own line; the script itself if it is in no envelope."""
        if self.name not in ENVELOPES:
            return script
        from snipshell.agents.envelope import Envelope

        return Envelope(**ENVELOPES[self.name]).unwrap(script)

    def limit(self, setup: Setup) -> Limit:
        """What output is fitted to."""
        if (size := limit_in_environment()) is not None:
            return Limit(size, origin=LIMIT_VARIABLE)
        if (size := setup.config.get("fit.limit")) is not None:
            return Limit(size, origin=f"fit.limit in {setup.origins.get('fit.limit', 'the config')}")
        return self.own_limit(setup.directory)

    def own_limit(self, directory: str) -> Limit:
        """What the harness would show the model without snip, whatever the user has told snip."""
        return self._script_limit or self._limit_of_a_call(directory)

    def _limit_in_script(self, line: str) -> Limit | None:
        from snipshell.agents.harness import load

        return load(self.name).script_limit(self._limit_of_a_call(files.working_directory()), line)

    def _limit_of_a_call(self, directory: str) -> Limit:
        if not self.name:
            return DEFAULT

        def build(sources: cache.Sources) -> dict[str, Any]:
            import sys

            from snipshell.agents.harness import load

            harness = load(self.name)
            for module in (harness.__module__, Limit.__module__):
                sources.file(sys.modules[module].__file__ or "")
            sources.variable("HOME")
            return vars(harness.limit(directory, sources))

        return Limit(**cache.cached("limit", f"{self.name} {directory}", build))


def current(name: str = "", line: str = "") -> Agent:
    """The named harness, or else the innermost one whose mark is set. `any`, from `marks.sh`, is one with no record."""
    if name:
        return Agent(name if name in MARKS else "", line)
    marked = [name for name, marks in MARKS.items() if any(map(_is_set, marks))]
    answered = os.environ.get("SNIP_CLAIM", "").split()  # The innermost comes last.
    candidates = [name for name in marked if name not in answered] + [name for name in answered[::-1] if name in marked]
    return Agent(candidates[0] if candidates else "", line)


def limit_in_environment() -> int | None:
    """None if the variable is unset, or is no whole number."""
    value = os.environ.get(LIMIT_VARIABLE, "").strip()
    return int(value) if value.isascii() and value.isdigit() and len(value) < 19 else None


def _is_set(mark: str) -> bool:
    variable, _, value = mark.partition("=")
    return os.environ.get(variable) == value if value else bool(os.environ.get(variable))
