"""Reads which file or folder each line of a search, a listing or a diff belongs to."""

from __future__ import annotations

import re
from itertools import pairwise

from snipshell.encoding import decode, encode
from snipshell.explaining import signs
from snipshell.filtering.text import strip_escapes
from snipshell.fitting import DIFF, LISTING, LOG, SEARCH

MOST = 0.9
MAX_GROUPS = 15_000
OTHERS = "all the rest"  # The one group past that.

_HUNK = re.compile(r"@@+ -\d+(?:,(\d+))? (-\S+ )*\+\d+(?:,(\d+))? @@")
COMMIT = re.compile(r"(?:commit|From) [0-9a-f]{7,}\b")
_DIFF_START = re.compile(r"diff -|--- \S|(?:commit|From) [0-9a-f]{7,}\b")
_FILE_FACT = re.compile(r"(?:index|old|new|deleted|rename|copy|similarity|dissimilarity|Binary) |--- |\+\+\+ ")
_NUMBERED = re.compile(r"\d+[:-]")
_PATH = r"(?![\d:.TZ -]+:|\s)(?:[^:\t]*[/.][^:\s]*[^:\s.]|[A-Za-z][\w-]*(?=:\d+:))"
_MATCH = re.compile(rf"({_PATH}):")
_CONTEXT = re.compile(r"([^:\s]*?[/.][^:\s/]*?[A-Za-z]\w*)-\d+-")
_DIAGNOSTIC = re.compile(r"[^:]*:(?::|\d+:\d+:|\d+: (?:error|warning|note))")
_PATH_ROW = re.compile(r"[^\s:]*/\S*$")
_FOLDER_HEADING = re.compile(rb"(?:\A|\n\r?\n)[^:\s][^:\n]*:\r?\n[^:\s][^:\n]*\n")
_FILE_HEADING = re.compile(rb"(?:\A|\n\r?\n)[^:\n]*/[^:\n]*\n\d+:")


class Group:
    """Lines `first` to `last`. Those before `body` are the heading, without which a row cannot be read."""

    __slots__ = ("body", "commit", "first", "hunks", "last", "name")

    def __init__(self, name: str, first: int, body: int) -> None:
        self.name, self.first, self.body, self.last = name, first, body, first
        self.commit: tuple[int, ...] = ()  # The line that names it, in a history.
        self.hunks: list[int] = []  # Where each starts.


class Outline:
    opening = 4  # Lines of each group that are worth holding in a flood.

    def __init__(self) -> None:
        self.groups: list[Group] = []
        self._open: Group | None = None
        self._previous = ""

    def read(self, block: bytes, first: int) -> list[int]:
        """Gives the numbers of the lines that open a group."""
        openings = []
        lines = strip_escapes(decode(block)).replace("\r\n", "\n").split("\n")[:-1]
        for number, line in enumerate(lines, first):
            if len(self.groups) <= MAX_GROUPS:
                self._place(line[:4_000], number)
            self._previous = line
            if group := self._open:
                group.last = number
                if number - group.first < self.opening:
                    openings.append(number)
        return openings

    def _start(self, name: str, first: int, body: int) -> Group:
        self._open = Group(name if len(self.groups) < MAX_GROUPS else OTHERS, first, body)
        self.groups.append(self._open)
        return self._open

    def _place(self, line: str, number: int) -> None:
        raise NotImplementedError


class Search(Outline):
    """Rows that start with their file's name, or stand under it."""

    def _place(self, line: str, number: int) -> None:
        group = self._open
        headed = group and group.body > group.first
        if not line:
            self._open = None
        elif group and (line == "--" or line.startswith(f"{group.name}:") or _is_context(line, group.name)):
            return
        elif _NUMBERED.match(line) and (headed or not _MATCH.match(line)):
            if not group and self._previous and not _NUMBERED.match(self._previous) and self._previous != "--":
                self._start(self._previous, number - 1, number)
        elif headed and group and not _NUMBERED.match(self._previous) and self._previous != "--":
            return  # Rows without numbers: only a blank line ends them.
        elif named := _named(line):
            self._start(named, number, number)
        elif not self._previous and _MATCH.fullmatch(f"{line}:"):
            self._start(line, number, number + 1)
        else:
            self._open = None


def _is_context(line: str, name: str) -> bool:
    return line.startswith(f"{name}-") and (not _MATCH.match(line) or bool(_NUMBERED.match(line, len(name) + 1)))


def _named(line: str) -> str:
    match, context = _MATCH.match(line), _CONTEXT.match(line)
    if match and not (context and not _NUMBERED.match(line, match.end())):
        return match[1]
    return context[1] if context else ""


class Listing(Outline):
    """Paths, by their folder, or names under the headings of `ls -R`."""

    def _place(self, line: str, number: int) -> None:
        group = self._open
        if not line:
            self._open = None
        elif line.endswith(":") and (not self._previous or "/" in line):
            self._start(line[:-1].rstrip("/") + "/", number, number + 1)
        elif not group or group.body == group.first:
            path = line if line.startswith(("/", "./")) else line.rpartition("\t")[2]
            folder = path[: path.rstrip("/").rfind("/") + 1]
            if not folder or " -> " in folder or "  " in folder or path.startswith(" "):
                self._open = None
            elif not group or group.name != folder:
                self._start(folder, number, number)


class Diff(Outline):
    """Files with their hunks. Commit messages belong to no file."""

    opening = 100

    def __init__(self) -> None:
        super().__init__()
        self._old = self._new = 0  # Lines that the open hunk still has to come.
        self._commit: tuple[int, ...] = ()

    def _start(self, name: str, first: int, body: int) -> Group:
        group = super()._start(name, first, body)
        group.commit = self._commit
        return group

    def _place(self, line: str, number: int) -> None:
        group, sign = self._open, line[:1]
        in_heading = group and not group.hunks
        if (self._old > 0 or self._new > 0) and sign in ("", " ", "+", "-", "\\"):
            self._old -= sign in ("", " ", "-")
            self._new -= sign in ("", " ", "+")
            return
        self._old = self._new = 0
        if hunk := _HUNK.match(line):
            if not group:  # A filter has left a bare name as the heading.
                group = self._start(self._previous[:200] or "the diff", number - bool(self._previous), number)
            group.hunks.append(number)
            if not hunk[2]:
                self._old, self._new = int(hunk[1] or 1), int(hunk[3] or 1)
        elif line.startswith("diff -"):
            self._start(line.rpartition(" b/" if " b/" in line else " ")[2], number, number + 1)
        elif group and in_heading and _FILE_FACT.match(line) and not self._previous.startswith("Binary "):
            group.body = number + 1
            if line.startswith("+++ ") and not line.startswith("+++ /dev/null"):
                group.name = _file_name(line[4:])
        elif line.startswith(("--- ", "+++ ")):
            self._start(_file_name(line[4:]), number, number + 1)
        elif in_heading or sign not in (" ", "+", "-", "\\"):
            self._open = None
            if COMMIT.match(line):
                self._commit = (number,)


def _file_name(text: str) -> str:
    name = text.partition("\t")[0]
    return name[2:] if name.startswith(("a/", "b/")) else name


def for_kind(kind: str, start: bytes) -> Outline | None:
    """A diff is known by its text too: it starts as one, or most of its lines lie in hunks.

    Headings say more than the command does: `find | grep` gives folders, and `find -exec grep` gives matches.
    """
    if kind == SEARCH and _FOLDER_HEADING.search(start):
        return Listing()
    if kind == LISTING and _FILE_HEADING.search(start):
        return Search()
    if kind == LOG and b"@@ -" in start:
        trial, sample = Diff(), start[: start.rfind(b"\n") + 1]
        trial.read(sample, 0)
        inside = sum(group.last - group.first + 1 for group in trial.groups if group.hunks)
        share = 0.3 if _DIFF_START.match(signs.plain(strip_escapes(decode(sample.partition(b"\n")[0])))) else 0.8
        return Diff() if inside > share * sample.count(b"\n") else None
    return {SEARCH: Search(), LISTING: Listing(), DIFF: Diff()}.get(kind)


def by_look(lines: list[str], first: int) -> Outline | None:
    """A search or a listing that nobody announced. A compiler's report looks much the same, but fails."""
    plain = [strip_escapes(line[:1_000]) for line in lines]
    names = [name for line in plain if (name := _named(line)) and " " not in name and not _DIAGNOSTIC.match(line)]
    headings = sum(not above and line.endswith(":") for above, line in pairwise(["", *plain]))
    outline: Outline
    if len(names) + plain.count("--") > MOST * len(plain) and len(set(names)) > 2:
        outline = Search()
    elif sum(bool(_PATH_ROW.match(line)) for line in plain) > MOST * len(plain) or (
        headings > 1 and headings >= plain.count("") and sum(" " not in line for line in plain) > MOST * len(plain)
    ):
        outline = Listing()
    else:
        return None
    outline.read(encode("".join(f"{line}\n" for line in plain)), first)
    return outline
