"""The list of saved outputs."""

from __future__ import annotations

import time

from snipshell.reports.page import ACCENT, QUIET, Cell, Page
from snipshell.reports.recall import line_of
from snipshell.reports.review.saved import SavedOutputs
from snipshell.reports.wording import counted, short_number
from snipshell.store.ledger import tokens


def show_list(page: Page, title: str, outputs: SavedOutputs) -> None:
    if not outputs.chosen:
        why = outputs.why_none()
        page.paragraph(f"{why[0].upper()}{why[1:]}.", "", indent="")
        return
    rows: list[list[Cell]] = []
    for saved in outputs.chosen:
        when, origins = time.strftime("%m-%d %H:%M", time.localtime(saved.time)), outputs.origins.get(saved.path, [])
        command = line_of(origins) or ("(still running, or not in this ledger)", QUIET)
        rows.append([(saved.id, ACCENT), (when, QUIET), short_number(tokens(saved.size)), command])
    page.title(title, f"{counted(len(rows), 'saved output')}, newest first")
    page.table(["ID", "Time", ">Tokens", "Command"], rows, shrink=3)
