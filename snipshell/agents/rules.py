"""A user's permission rules, as far as a rewrite must respect them.

A harness matches its rules against the rewritten text, so the hook matches them against the original.
Doubt cuts one way: a rule restricts whatever it might match, and allows only what it surely does.
"""

from __future__ import annotations

import os
import stat

from snipshell.agents import wire
from snipshell.screen.programs import base_name
from snipshell.screen.syntax import every_pipeline
from snipshell.store import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.agents.wire import Json
    from snipshell.screen.syntax import Command
    from snipshell.screen.verdicts import Screening

EVERYTHING = "*"
MAX_FILE_BYTES = 16 << 20

# With these, `find` runs or deletes something, which a rule for `find` was not written for.
_FIND_ACTIONS = frozenset(("-exec", "-execdir", "-ok", "-okdir", "-delete"))


class Rules:
    """Patterns in which `*` is any text, and a final ` *` also matches the bare command."""

    def __init__(self, allow: list[str] | None = None, restrict: list[str] | None = None) -> None:
        self.allow = allow or []
        self.restrict = restrict or []  # Deny and ask alike.

    def restricts(self, line: str, screening: Screening, layers: Callable[[list[str]], list[int]]) -> bool:
        if not self.restrict:
            return False
        spellings = [line.strip()]
        for pipeline in every_pipeline([verdict.pipeline for verdict in screening.verdicts]):
            spellings.append(line[pipeline.start : pipeline.end])
            for stage in pipeline.stages:
                if stage.substitutes or (stage.words and not stage.words[0].literal):
                    return True  # There is no telling what runs.
                spellings.append(_as_written(line, stage))
                for offset in layers(stage.argv) if stage.words else ():
                    program, *args = stage.argv[offset:]
                    spellings += " ".join([program, *args]), " ".join([base_name(program), *args])
        return any(matches(pattern, spelling) for pattern in self.restrict for spelling in spellings)

    def allows(self, line: str, stages: list[Command]) -> bool:
        return EVERYTHING in self.allow or all(
            _is_plain(stage) and any(matches(pattern, _as_written(line, stage)) for pattern in self.allow)
            for stage in stages
        )


def out_of_sight() -> Rules:
    """For a harness that keeps its rules where snip cannot read them. Any command may be denied there."""
    return Rules(restrict=[EVERYTHING])


def matches(pattern: str, text: str) -> bool:
    if pattern.endswith(" *") and matches(pattern[:-2], text):
        return True
    first, *middle = pattern.split("*")
    if not middle:
        return text == pattern
    last, at = middle.pop(), len(first)
    for piece in middle:
        at = text.find(piece, at)
        if at < 0:
            return False
        at += len(piece)
    return text.startswith(first) and text.endswith(last) and len(text) - len(last) >= at


def specifiers(entries: object, *tools: str) -> list[str]:
    """What stands in the parentheses of each `Tool(…)` entry; `*` for a bare `Tool`."""
    found = []
    for entry in wire.texts(entries):
        tool, opened, rest = entry.strip().partition("(")
        if tool in tools and (not opened or rest.endswith(")")):
            found.append(rest[:-1].strip() if opened else EVERYTHING)
    return found


def as_prefix(words: str) -> str:
    return words if words.endswith("*") else f"{words} *"


def without_colon(rule: str) -> str:
    """`git push:*` is another spelling of `git push *`."""
    return rule[:-2] + " *" if rule.endswith(":*") else rule


def widened(glob: str) -> str:
    """A pattern that matches at least what a glob with `?` and `[…]` does."""
    return glob.replace("?", "*").partition("[")[0] + "*" * ("[" in glob)


def read_json(path: str) -> Json:
    """Empty if there is no such file. Raises if it is unreadable: a hook that cannot see the rules stays silent."""
    text = read_text(path)
    return wire.parse_object(text) if text.strip() else {}


def extracted(paths: list[str], extract: Callable[[str], list[str]]) -> list[str]:
    """The patterns in files whose parser is too slow to import for every command."""

    def build(path: str, sources: cache.Sources) -> list[str]:
        return extract(read_text(path)) if sources.file(path) else []

    found: list[str] = []
    for path in filter(exists, paths):
        found += cache.cached("rules", path, lambda sources, path=path: build(path, sources))  # type: ignore[misc]
    return found


def files_in(directory: str, suffix: str) -> list[str]:
    try:
        return [f"{directory}/{name}" for name in sorted(os.listdir(directory)) if name.endswith(suffix)]
    except (FileNotFoundError, NotADirectoryError):
        return []


def upwards(directory: str) -> list[str]:
    """A directory and those above it, the root as an empty string."""
    parts = directory.rstrip("/").split("/")
    return ["/".join(parts[:count]) for count in range(len(parts), 0, -1)]


def exists(path: str) -> bool:
    """Raises OSError where that cannot be told, as in a folder that is closed to us."""
    try:
        os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def read_text(path: str) -> str:
    """Empty if there is no such file."""
    if not exists(path):
        return ""
    status = os.stat(path)
    if status.st_size > MAX_FILE_BYTES:
        raise ValueError(f"{path} is larger than {MAX_FILE_BYTES >> 20} MiB")
    if stat.S_ISFIFO(status.st_mode):
        raise ValueError(f"{path} is a pipe, which can be read only once")
    if not status.st_size:
        return ""
    with open(path, encoding="utf-8-sig", newline="") as file:
        return file.read()


def _as_written(line: str, stage: Command) -> str:
    return " ".join(line[word.start : word.end] for word in stage.assignments + stage.words)


def _is_plain(stage: Command) -> bool:
    """Whether its words say all that it does."""
    expands = any("$" in word.value for word in stage.assignments + stage.words if not word.literal)
    harmless = all(target == "/dev/null" or (op == ">&" and target.isdigit()) for _, op, target in stage.redirections)
    return harmless and not (stage.block or stage.substitutes or expands or _FIND_ACTIONS.intersection(stage.argv))
