"""Finds saved outputs, and the lines of one that were asked for."""

from __future__ import annotations

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from snipshell.encoding import decode, encode
from snipshell.filtering.text import strip_escapes
from snipshell.store import backlog, paths, tee
from snipshell.store.ledger import open_ledger
from snipshell.store.pointers import pointer_path, saved_number
from snipshell.store.setup import Setup

_ID = re.compile(r"s?([0-9]{1,18})(?:\.log)?")
_OMISSION = re.compile(re.escape(tee.OMISSION).replace(r"\{size\}", r"\d+").replace(r"\{lines\}", r"(\d+)").encode())
_ROTATED = (
    "{name} has been rotated out (tee.max_days, tee.max_files, tee.max_total_size){oldest}. "
    "Run the command again with `#nosnip` after it."
)
# Far more rows than there can be saved outputs still on disk.
_SEARCHED_ROWS = 50_000


@dataclass(frozen=True)
class Saved:
    path: str
    time: float
    size: int
    id: str  # What leads to it: `s17`, or its path where a newer file in another folder has that number too.


def saved_outputs(setup: Setup) -> list[Saved]:
    """Newest first."""
    found: list[tuple[str, os.stat_result]] = []
    for directory in _directories(setup):
        with suppress(OSError):
            for number in reversed(tee.saved_numbers(directory)):
                with suppress(OSError):  # Another command may rotate it away.
                    found.append((path := f"{directory}/s{number}.log", os.stat(path)))
    outputs: dict[str, Saved] = {}
    for path, status in sorted(found, key=lambda each: -each[1].st_mtime):
        name = os.path.basename(path).removesuffix(".log")
        name = path if name in outputs else name
        if status.st_size:  # The newest file is emptied when it expires, and only keeps its number taken.
            outputs[name] = Saved(path, status.st_mtime, status.st_size, name)
    return list(outputs.values())


class Origin(NamedTuple):
    """A ledger row of a command whose output was saved."""

    path: str
    command: str
    name: str
    filter: str
    project: str
    agent: str
    timestamp: str
    saved: int
    charged: int  # For recalls and re-runs.
    explained: bool


def origins(ledger: sqlite3.Connection) -> list[Origin]:
    """Oldest first. The commands of one line share a path."""
    query = """SELECT tee_path, original_cmd, coalesce(name, ''), coalesce(filter, ''), coalesce(project, ''),
            coalesce(agent, ''), timestamp, saved_tokens, coalesce(charged, 0), explained IS 1
        FROM commands LEFT JOIN (SELECT command_id, sum(tokens) AS charged FROM readbacks GROUP BY 1) ON command_id = id
        WHERE id > (SELECT max(id) FROM commands) - ? AND tee_path IS NOT NULL ORDER BY id"""
    return [Origin(*row) for row in ledger.execute(query, (_SEARCHED_ROWS,))]


def origins_by_path(setup: Setup) -> dict[str, list[Origin]]:
    """Empty if the ledger cannot be read."""
    found: dict[str, list[Origin]] = {}
    with suppress(OSError, sqlite3.Error), closing(open_ledger(setup.ledger_path, create=False)) as ledger:
        for origin in origins(ledger):
            found.setdefault(origin.path, []).append(origin)
    return found


def commands_by_path(setup: Setup) -> dict[str, str]:
    """The commands that each output came from, as far as the ledger knows."""
    return {path: line_of(rows) for path, rows in origins_by_path(setup).items()}


def line_of(rows: list[Origin]) -> str:
    return "; ".join(dict.fromkeys(row.command for row in rows))


def open_saved(setup: Setup, given: str | None) -> BinaryIO:
    """`17`, `s17`, `s17.log`, a path, a pointer, or the latest. Raises ValueError with the cause."""
    path = _locate(setup, given)
    try:
        if not os.path.getsize(path):
            raise ValueError(_ROTATED.format(name=os.path.basename(path), oldest=""))
        return open(path, "rb")
    except FileNotFoundError:
        raise ValueError(_missing(setup, os.path.basename(path), os.path.dirname(path))) from None
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None


def read_saved(setup: Setup, given: str | None) -> tuple[str, bytes]:
    with open_saved(setup, given) as file:
        return file.name, file.read()


def without_escapes(line: bytes) -> bytes:
    return encode(strip_escapes(decode(line))) if b"\x1b" in line else line


def select_lines(lines: Iterable[bytes], span: slice, pattern: re.Pattern[str] | None) -> Iterator[bytes]:
    """Numbers are those of the command's output, also after an omitted middle. Raises ValueError past its end.

    With a pattern, each line is led by its number, for a later `--lines`.
    """
    number = 0
    for line in lines:
        if span.stop and number >= span.stop:
            return
        omission = _OMISSION.match(line)
        number += int(omission[1]) if omission else 1
        if number <= span.start:
            continue
        if omission or not pattern:  # A search must not pass over the missing lines in silence.
            yield line
        elif pattern.search(decode(line.removesuffix(b"\n").removesuffix(b"\r"))):
            yield b"%d:%s\n" % (number, line.removesuffix(b"\n"))
    if span.start and span.start >= number:
        raise ValueError(f"the output ends at line {number}")


def _directories(setup: Setup) -> list[str]:
    found = [tee.preferred_directory(setup), *(str(root / "tee") for root in backlog.sandbox_roots())]
    return list(dict.fromkeys(map(os.path.normpath, found)))


def _locate(setup: Setup, given: str | None) -> str:
    if given is None:
        if not (outputs := saved_outputs(setup)):
            raise ValueError("there is no saved output; a cut that saves one ends with [full output: PATH]")
        return outputs[0].path
    given = pointer_path(given) or given.rstrip(";]")
    if number := _ID.fullmatch(given):
        name = f"s{int(number[1])}"
        found = (saved.path for saved in saved_outputs(setup) if saved.id == name)
        return next(found, f"{_directories(setup)[0]}/{name}.log")
    path = os.path.abspath(os.path.expanduser(given))
    # Users allow `snip recall` in their agent's permission rules, so it must not be a way to read any file.
    if not saved_number(os.path.basename(os.path.realpath(path))):
        raise ValueError(f"{given} is not a saved output; give a number or a path from `snip recall --list`")
    return path


def _missing(setup: Setup, name: str, directory: str) -> str:
    numbers: list[int] = []
    with suppress(OSError):
        numbers = tee.saved_numbers(directory)
    wanted = _ID.fullmatch(name)
    if wanted and numbers and int(wanted[1]) < numbers[0]:
        return _ROTATED.format(name=name, oldest=f", and the oldest is s{numbers[0]}" * (len(numbers) > 1))
    return f"there is no {name} in {paths.abbreviate(directory)}; `snip recall --list` shows what is saved"
