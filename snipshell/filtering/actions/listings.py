"""Actions that give a listing a shorter form that tools print themselves: `rg --heading`, `ls -R`, `ls -lgo`."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from re import Match
from typing import TYPE_CHECKING

from snipshell.filtering.pipeline import Batch, Context
from snipshell.filtering.regex import NEVER, expander, group, pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

GAP = "--"  # What a search prints between two stretches of context.
_LINE_NUMBER = r"[:-](\d{1,12})[:-]"
# A whole path is easier to use than one in two pieces, so headings must save both of these.
LEAST_SHARE, LEAST_CHARACTERS = 0.1, 40
# Far below its heading, or under a short one, `src/app.py` would pass for a whole path.
MOST_UNDER_A_ROOT, SHORTEST_ROOT = 100, 20
ROOT_SHARE = 0.6  # Bare names are plainer than paths below a root, so those must be much shorter.
# A row with other columns, quotes or colours; or a name that would read as a heading or a note, or lose a space.
_UNCLEAR = r'^[\s"]|[\t\x1b]|: .*/|[:\s]$|(?:^|/)(?:\s[^/]*|\[[^/]*\])$'
# An argument that takes no value from the next: an operand, `--option=value`, or flags.
_COMPLETE = r"(?!-)|--[^=]+=|-[FGHILPRSUabinorsuvwx]+$"


class _WholeListing(Batch):
    """Every row gets the new form, or none does. So a listing that must be shown in parts stays as it is."""

    def __init__(self) -> None:
        super().__init__()
        self._in_parts = False

    def drain(self) -> list[str]:
        lines, self._lines, self._size = self._lines, [], 0
        self._in_parts |= bool(lines)
        return lines

    def finish(self) -> list[str]:
        whole = not self._in_parts
        lines = self.drain()
        return self.transform(lines) if whole else lines


class UnderFiles(_WholeListing):
    """Each file of a search is named once, above its matches and their context."""

    def __init__(self, step: language.UnderFiles, context: Context) -> None:
        super().__init__()
        self._match = pattern(step["pattern"]).match
        self._needs_folder = step["in_folder"]
        self._places = _searched_places(context.args)

    def transform(self, lines: list[str]) -> list[str]:
        files = _files_of(lines, self._match)
        if self._needs_folder and not any(map(self._was_searched, filter(None, set(files)))):
            return lines
        out: list[str] = []
        for name, run in groupby(zip(files, lines, strict=True), key=lambda pair: pair[0]):
            rows = [line for _, line in run]
            if name:
                out += [name, *(row if row == GAP else row[len(name) + 1 :] for row in rows), ""]
            elif rows != [GAP]:  # Between two files, the blank line says as much.
                out += [*rows, ""]
        return _shorter(out if files and files[-1] else out[:-1], lines)

    def _was_searched(self, name: str) -> bool:
        for place in self._places:
            before, star, after = place.partition("*")  # Behind a pipe, snip sees the words as they were typed.
            fits_the_glob = star and "/" in before and name.startswith(before) and name.endswith(after)
            if fits_the_glob or name.startswith(place.rstrip("/") + "/"):
                return True
        return len(self._places) > 1 and name in self._places  # Of one file alone, no name is printed.


def _files_of(lines: list[str], match: Callable[[str], Match[str] | None]) -> list[str]:
    """The file of each line of a search, or nothing where that is not known.

    Only a match names a file for certain: `app.log-2024-01:7:x` might be line 2024 of `app.log`.
    So a line counts as context only beside a match, and with the neighbouring number.
    """
    number = pattern(_LINE_NUMBER).match
    files = [group(match(line), "key") for line in lines]
    for direction, indexes in ((1, range(1, len(lines))), (-1, range(len(lines) - 2, -1, -1))):
        for index in indexes:
            name = files[index - direction]
            if name and lines[index].startswith(name + "-"):
                known, own = (number(lines[at], len(name)) for at in (index - direction, index))
                if (own and int(own[1]) == int(known[1]) + direction) if known else not (files[index] or own):
                    files[index] = name
    for index in range(1, len(lines) - 1):
        if lines[index] == GAP and files[index - 1] == files[index + 1]:
            files[index] = files[index - 1]
    return files


def _searched_places(args: list[str]) -> list[str]:
    """The words of a search that are surely neither its pattern nor the value of an option, or else its last."""
    is_complete = pattern(_COMPLETE).match
    words = [(arg, before) for before, arg in zip(["", *args], args, strict=False) if not arg.startswith("-")]
    places = [word for word, before in words if is_complete(before)][1:]
    return places or [word for word, _ in words[1:][-1:]]


class UnderFolders(_WholeListing):
    """Paths become names under their folder, in order. Names with no folder come first, before any heading."""

    def __init__(self, step: language.UnderFolders, context: Context) -> None:
        super().__init__()
        self._is_message = pattern(step["unless"] or NEVER).search
        self._is_unclear = pattern(_UNCLEAR).search

    def transform(self, lines: list[str]) -> list[str]:
        top: list[str] = []
        out: list[str] = []
        current = None
        for line in lines:
            folder, slash, name = line.rpartition("/")
            if self._is_message(line):
                (out if out else top).extend([line] if current is None else ["", line])
                current = None
            elif self._is_unclear(line):
                return lines
            elif not slash:
                top.append(line)
            elif not name:  # A folder's own line becomes its heading.
                out += ["", f"{line}:"]
                current = folder
            else:
                out += [name] if folder == current else ["", f"{folder or '/'}:", name]
                current = folder
        # The blank line at the end keeps the next command's output from under the last heading.
        by_folder = [*top, *(out if top else out[1:]), ""]
        if len(lines) <= MOST_UNDER_A_ROOT and not any(map(self._is_message, lines)):
            by_root = _under_root(lines)
            if _size(by_root) < ROOT_SHARE * _size(by_folder):
                return _shorter(by_root, lines)
        return _shorter(by_folder, lines)


def _under_root(paths: list[str]) -> list[str]:
    """One heading, for the deepest folder that holds all the paths."""
    root = min(paths, default="")
    while len(root) >= SHORTEST_ROOT:
        if all(path.rstrip("/").startswith(root + "/") for path in paths):
            return [f"{root}:", *(path[len(root) :].lstrip("/") for path in paths), ""]
        root = root.rpartition("/")[0]
    return paths


class DropColumns(_WholeListing):
    """Each of the groups in `columns` goes if it has the same value in every row. The message states those values."""

    def __init__(self, step: language.DropColumns, context: Context) -> None:
        super().__init__()
        self._search = pattern(step["pattern"]).search
        self._is_row = pattern(step["rows"] or step["pattern"]).search
        self._columns = step["columns"]
        self._message = expander(step["message"]) if step["message"] else None

    def transform(self, lines: list[str]) -> list[str]:
        matches = {index: self._search(line) for index, line in enumerate(lines) if self._is_row(line)}
        rows = {index: match for index, match in matches.items() if match}
        if len(rows) < len(matches):
            return lines
        values = {name: {" ".join(group(row, name).split()) for row in rows.values()} for name in self._columns}
        same = {name: min(found) for name, found in values.items() if len(found) == 1 and "" not in found}
        out = lines.copy()
        for index, row in rows.items():
            for start, end in sorted(map(row.span, same), reverse=True):
                out[index] = out[index][:start] + out[index][end:]
        note = [self._message(None, values=", ".join(same.values()))] if self._message else []
        return min(lines, note + out, key=_size)


def _shorter(regrouped: list[str], lines: list[str]) -> list[str]:
    saving = _size(lines) - _size(regrouped)
    return regrouped if saving >= max(LEAST_SHARE * _size(lines), LEAST_CHARACTERS) else lines


def _size(lines: list[str]) -> int:
    return sum(map(len, lines)) + len(lines)
