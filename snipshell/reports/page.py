"""The look that reports share. Every string passes through `printable`, and none is read as markup."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from snipshell.reports.wording import printable

Cell = str | tuple[str, str]  # Text, or text and its style.

WIDEST = 100
INDENT = "  "
GOOD, BAD, WARNING, QUIET, ACCENT = "green", "red", "yellow", "dim", "cyan"


def console(color: bool, stderr: bool = False) -> Console:
    terminal = (sys.stderr if stderr else sys.stdout).isatty()
    styled = color and terminal and not os.environ.get("NO_COLOR")
    return Console(stderr=stderr, force_terminal=terminal, color_system="auto" if styled else None, highlight=False)


class Page:
    def __init__(self, color: bool) -> None:
        self._console = console(color)
        self.width = min(max(self._console.width, 40), WIDEST)
        self.styled = self._console.color_system is not None
        self._after_title = False
        self.unicode = not self._console.options.ascii_only

    def title(self, title: str, subtitle: str) -> None:
        self.line((title, f"bold {ACCENT}"), (f"  {subtitle}", QUIET), indent="")
        self.line((("─" if self.unicode else "-") * self.width, QUIET), indent="")
        self._after_title = True

    def heading(self, heading: str, remark: str = "") -> None:
        if not self._after_title:
            self.line()
        self.line((heading, "bold"), (f"  {remark}", QUIET), indent="")

    def line(self, *cells: Cell, indent: str = INDENT) -> None:
        """Never wrapped, so that a command or a path can be copied."""
        self._after_title = False
        text = Text.assemble(indent, *map(self._text, cells))
        text.rstrip()
        self._console.print(text, soft_wrap=True)

    def shortened(self, text: str, style: str = "", indent: str = INDENT) -> None:
        """One line, whose middle gives way, since a command's slice is at its end."""
        text, room = self._text(text).plain, self.width - len(indent)
        if cell_len(text) > room:
            end = set_cell_size(text[::-1], (room - 3) * 2 // 3)[::-1]
            text = f"{set_cell_size(text, room - 3 - cell_len(end))}...{end}"
        self.line((text, style), indent=indent)

    def paragraph(self, text: str, style: str = QUIET, indent: str = INDENT) -> None:
        for line in self._text(text).wrap(self._console, self.width - len(indent)):
            self.line((line.plain.rstrip(), style), indent=indent)

    def hints(self, heading: str, hints: Sequence[tuple[str, str]]) -> None:
        self.heading(heading)
        width = min(max(len(command) for command, _ in hints), self.width // 2)
        for command, purpose in hints:
            self.line((command.ljust(width), ACCENT), (f"  {purpose}", QUIET))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[Cell]], shrink: int = 0) -> None:
        """A heading that starts with `>` marks a column of figures. Column `shrink` gives way when space is short."""
        self._after_title = False
        top: list[Cell] = [(heading.lstrip(">"), QUIET) for heading in headings]
        lines = [list(map(self._text, row)) for row in [top, *rows]]
        widths = [max(cell_len(cell.plain) for cell in column) for column in zip(*lines, strict=True)]
        excess = sum(widths) + len(INDENT) * len(widths) - self.width
        widths[shrink] = max(widths[shrink] - max(excess, 0), min(widths[shrink], 8))
        for line in lines[not any(heading.lstrip(">") for heading in headings) :]:
            for cell, heading, width in zip(line, headings, widths, strict=True):
                cell.truncate(width, overflow="ellipsis" if self.unicode else "crop")
                cell.align("right" if heading.startswith(">") else "left", width)
            joined = Text(INDENT).join([Text(), *line])
            joined.rstrip()
            self._console.print(joined, soft_wrap=True)

    def bar(self, value: float, largest: float, width: int = 16, style: str = GOOD) -> Cell:
        eighths = max(round(8 * width * abs(value) / largest), 1) if value and largest else 0
        if not self.unicode:
            return "#" * -(-eighths // 8), style if value >= 0 else BAD
        return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip(), style if value >= 0 else BAD

    def _text(self, cell: Cell) -> Text:
        text, style = (cell, "") if isinstance(cell, str) else cell
        encoding = self._console.encoding
        return Text.assemble((printable(text).encode(encoding, "replace").decode(encoding), style))


def signed(text: str, value: float) -> Cell:
    return text, BAD if value < 0 else GOOD if value else ""
