"""Values that are slow to build, kept with everything they were built from so that a stale one is never used."""

from __future__ import annotations

import marshal
import os
import sys

from snipshell import __version__
from snipshell.store import files, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Value = TypeVar("Value")

MAX_FILES = 64  # Of one kind, so that many projects never push out the built-in filters.

# Another interpreter or another install of snipshell has caches of its own.
_OWNER = sys.version, __version__, paths.PACKAGE
_BUILDERS = ("filtering/clues", "filtering/language", "filtering/model", "filtering/schema", "store/loader")
_BUILD = [files.stamp(f"{paths.PACKAGE}/{name}.py") for name in _BUILDERS]

_latest: dict[tuple[str, str], Any] = {}  # Spares `snip shell` reading the same file for every line.


class Sources:
    """The files and variables that a value depends on. Note each before reading it."""

    def __init__(self) -> None:
        self.files: dict[str, files.Stamp] = {}
        self.variables: dict[str, str] = {}

    def file(self, path: str) -> bool:
        """Whether it exists."""
        return self.files.setdefault(path, files.stamp(path)) is not None

    def variable(self, name: str) -> str:
        return self.variables.setdefault(name, os.environ.get(name, ""))


def cached(kind: str, key: str, build: Callable[[Sources], Value]) -> Value:
    entry = _latest.get((kind, key)) or _load(kind, key)
    if entry:
        stamps, variables, stored = entry
        fresh = all(files.stamp(path) == stamp for path, stamp in stamps.items())
        if fresh and all(os.environ.get(name, "") == value for name, value in variables.items()):
            _remember(kind, key, entry)
            value: Value = stored
            return value
    _latest.pop((kind, key), None)
    sources = Sources()
    value = build(sources)
    _save(kind, key, (sources.files, sources.variables, value))
    return value


def directory() -> str:
    """A sandbox can write to the fallbacks, so they are used only by a process that cannot use the real one."""
    usable = paths.writable_directories(paths.cache_directory(), "cache")
    return next((path for path in usable if os.stat(path).st_uid == os.getuid()), "")


def _remember(kind: str, key: str, entry: Any) -> None:
    if len(_latest) >= MAX_FILES:
        _latest.clear()
    _latest[kind, key] = entry


def _name(kind: str, key: str) -> str:
    return f"{kind}-{files.short_hash(repr((_OWNER, key)))}"


def _load(kind: str, key: str) -> Any:
    real = paths.cache_directory()
    for folder in [real] if os.access(real, os.W_OK) else [directory(), real]:
        try:
            with open(f"{folder}/{_name(kind, key)}", "rb", buffering=0) as file:
                if os.fstat(file.fileno()).st_uid != os.getuid():
                    continue
                identity, value = marshal.loads(file.read())
        except (OSError, ValueError, EOFError, TypeError, MemoryError):
            continue
        if identity == (_OWNER, _BUILD, key):
            return value
    return None


def _save(kind: str, key: str, value: Any) -> None:
    try:
        if folder := directory():
            files.replace_privately(f"{folder}/{_name(kind, key)}", marshal.dumps(((_OWNER, _BUILD, key), value)))
            alike = [name for name in os.listdir(folder) if name.startswith(f"{kind}-")]
            kept = sorted((files.stamp(f"{folder}/{name}") or (0,), name) for name in alike)
            for _, name in kept[:-MAX_FILES]:
                os.unlink(f"{folder}/{name}")
    except OSError:
        pass  # The next run builds it again.
