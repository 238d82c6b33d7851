"""The line that `snip shell` ends with. Imports neither rich nor click."""

from __future__ import annotations

import sqlite3
from contextlib import closing

from snipshell.reports.wording import counted, percent, short_number
from snipshell.store.ledger import open_ledger

_TOTALS = """
    SELECT count(*), count(nullif(explained, 0)), total(input_tokens), total(saved_tokens) - (
        SELECT total(tokens) FROM readbacks WHERE command_id IN (SELECT id FROM commands WHERE session = :session)
    ) FROM commands WHERE session = :session"""


def summary_line(ledger_path: str, session: str) -> str:
    """Never raises, since the shell's exit status must not depend on the ledger."""
    try:
        with closing(open_ledger(ledger_path)) as ledger:
            commands, explained, before, net = ledger.execute(_TOTALS, {"session": session}).fetchone()
    except (OSError, ValueError, sqlite3.Error):
        return "snip: the savings could not be read; see `snip doctor`"
    if not commands:
        return "snip: no command was filtered"
    failures = f"{counted(explained, 'failure')} explained, " * bool(explained)
    change = f"about {short_number(abs(net))} tokens {'saved' if net >= 0 else 'added'} ({percent(abs(net), before)})"
    return f"snip: {counted(commands, 'command')} filtered, {failures}{change}; see `snip gain`"
