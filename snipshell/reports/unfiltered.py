"""The ledger's commands that ran with no filter, and how to draft one."""

from __future__ import annotations

import re
import shlex
import sqlite3
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from snipshell.filtering.model import Catalog
from snipshell.reports.figures import Unfiltered
from snipshell.reports.scope import UNKNOWN_AGENT, Scope, midnight
from snipshell.screen.programs import base_name
from snipshell.store import paths
from snipshell.store.ledger import USUAL_LIMIT, tokens
from snipshell.store.naming import WITH_SUBCOMMANDS, name_words
from snipshell.store.secrets import mask

FEWEST_RUNS = 3
FEWEST_TOKENS = 1000
FEWEST_TOKENS_A_RUN = 150  # Below that, the pointer would cost much of what a cut saves.

_PLAIN_NAME = re.compile(r"\w[\w ./+-]*")
_QUERY = f"""
    SELECT command, count(*), count(output_bytes), total(min(output_bytes, {USUAL_LIMIT})), full_cmd, max(timestamp)
    FROM unfiltered_commands
    WHERE timestamp >= :start AND (:agent IS NULL OR coalesce(agent, '{UNKNOWN_AGENT}') = :agent)
    GROUP BY command ORDER BY 4 DESC, 2 DESC, 1"""


def unfiltered_commands(ledger: sqlite3.Connection, scope: Scope, catalog: Catalog) -> list[Unfiltered]:
    """Those that still have no filter, largest first."""
    found = []
    bounds = {"start": midnight(scope.first_day), "agent": scope.agent}
    for name, runs, sized, size, line, _ in ledger.execute(_QUERY, bounds):
        program, *args = name_words(name)
        if not catalog.find(base_name(program), args):
            found.append(
                Unfiltered(command=mask(name), runs=runs, sized_runs=sized, tokens=tokens(int(size)), latest=mask(line))
            )
    return found


def drafting_command(gaps: Iterable[tuple[str, int, int]]) -> str:
    """For the first name, with its runs and tokens, that is worth a filter. Empty if none is."""
    for name, runs, size in gaps:
        # No one filter suits all of `git`.
        plain = _PLAIN_NAME.fullmatch(name) and name not in WITH_SUBCOMMANDS
        large = runs >= FEWEST_RUNS and size >= max(FEWEST_TOKENS, runs * FEWEST_TOKENS_A_RUN)
        if plain and large and not has_no_noise(name):
            return f"snip filters new {shlex.join(name_words(name))}"
    return ""


def has_no_noise(name: str) -> bool:
    """Whether the catalogue leaves this command without a filter on purpose."""
    return name in _passed_through() or name.partition(" ")[0] in _passed_through()


@cache
def _passed_through() -> set[str]:
    """A row begins with `cp, mv` for two programs, and with `docker run, exec` for two subcommands."""
    names = set()
    for table in Path(paths.BUILTIN_FILTERS).glob("*/passed-through.tsv"):
        for row in table.read_text(encoding="utf-8").splitlines():
            first, *others = row.partition("\t")[0].split(", ")
            program = first.rpartition(" ")[0]
            names |= {first, *(other if " " in other else f"{program} {other}".strip() for other in others)}
    return names
