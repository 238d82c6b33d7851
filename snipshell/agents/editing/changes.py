"""Works out what edits do to the files on disk, and writes the result atomically."""

from __future__ import annotations

import difflib
import hashlib
import json
import os
import stat
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from snipshell.agents.editing.edits import Edit, OwnFile
from snipshell.encoding import decode, encode
from snipshell.store import files, paths

MAX_FILE_BYTES = 16 << 20

_BOM = "\ufeff"


class Refusal(Exception):
    """Names the file and the cause."""


@dataclass
class Change:
    """None stands for no file."""

    path: str
    before: str | None
    after: str | None
    undone: str | None = None  # What taking our entry out again would leave, where this change first adds it.
    is_ours: bool = False  # The whole file is snip's own.

    def diff(self) -> str:
        old, new = (_printable(text or "").splitlines() for text in (self.before, self.after))
        source, target = [os.devnull if text is None else self.path for text in (self.before, self.after)]
        return "\n".join(difflib.unified_diff(old, new, source, target, lineterm=""))


def plan(add: Sequence[Edit] = (), remove: Sequence[Edit] = ()) -> list[Change]:
    """Reads every file before any is written, so that one refusal leaves them all alone."""
    changes = []
    for path in dict.fromkeys(edit.path for edit in [*add, *remove]):
        adding, removing = ([edit for edit in edits if edit.path == path] for edits in (add, remove))
        with naming(path):
            change = _plan_file(path, adding, removing)
        change.is_ours = all(isinstance(edit, OwnFile) for edit in adding + removing)
        if change.after != change.before:
            changes.append(change)
    return changes


def apply(changes: list[Change]) -> None:
    for change in changes:
        if change.before is not None and not os.access(change.path, os.W_OK):
            raise Refusal(f"{change.path}: it is read-only; --dry-run shows the lines to add by hand")
    for change in changes:  # Before any folder is made, so that whichever file is the last to go takes it along.
        if change.undone is not None:
            with naming(change.path):
                _save_receipt(change)
    for change in changes:
        with naming(change.path):
            if change.after is None:
                _delete(change.path)
            else:
                write(change.path, change.after)


def read(path: str) -> str:
    """The text as edits see it."""
    return (_read_exactly(path) or "").removeprefix(_BOM)


def is_present(edit: Edit) -> bool:
    """Raises Refusal if a file that may hold the entry cannot be understood."""
    with naming(edit.path):
        text = read(edit.path)
        return "snip" in text and edit.remove(text) != text


def write(path: str, text: str) -> None:
    """Through a symbolic link, and with the owner and mode that the file had."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    descriptor, scratch = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    try:
        with open(descriptor, "wb") as file:
            file.write(encode(text))
            file.flush()
            if target.exists():
                status = target.stat()
                with suppress(PermissionError):
                    os.fchown(descriptor, status.st_uid, status.st_gid)
                os.fchmod(descriptor, stat.S_IMODE(status.st_mode))
            else:
                os.fchmod(descriptor, 0o644 & ~_umask())
            os.fsync(descriptor)
        os.replace(scratch, target)
    finally:
        Path(scratch).unlink(missing_ok=True)


@contextmanager
def naming(path: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise Refusal(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _plan_file(path: str, adding: list[Edit], removing: list[Edit]) -> Change:
    before = _read_exactly(path)
    bom = _BOM * (before or "").startswith(_BOM)
    text = original = (before or "").removeprefix(_BOM)
    for edit in removing:
        text = edit.remove(text)
    for edit in adding:
        text = edit.add(text)
    if text == original:
        return Change(path, before, before)
    if not adding:
        return Change(path, before, _restored(path, text, bom))
    undone = text
    for edit in adding:
        undone = edit.remove(undone)
    first = all(edit.remove(original) == original for edit in adding + removing)
    return Change(path, before, bom + text, undone if first else None)


def _read_exactly(path: str) -> str | None:
    if not os.path.exists(path):
        return None
    if not os.path.isfile(path) or os.path.getsize(path) > MAX_FILE_BYTES:
        raise ValueError(f"it is not a regular file of at most {MAX_FILE_BYTES >> 20} MiB")
    content = Path(path).read_bytes()
    if b"\0" in content:
        raise ValueError("it is not UTF-8 text")
    return decode(content)


# Taking an entry out cannot tell an empty `"hooks": {}`, a missing last newline or an empty folder that was
# the user's from one that we made. A receipt holds that difference, and the file's path.


def receipts_directory() -> str:
    return f"{paths.data_directory()}/receipts"


def edited_paths() -> list[str]:
    """The files that have had an entry of ours."""
    receipts = map(_read_receipt, sorted(Path(receipts_directory()).glob("*.json")))
    return [receipt["path"] for receipt in receipts if isinstance(receipt.get("path"), str)]


def _receipt_path(path: str) -> str:
    return f"{receipts_directory()}/{_digest(path)[:16]}.json"


def _save_receipt(change: Change) -> None:
    undone, before = change.undone or "", change.before or ""
    head = _common_start(undone, before)
    tail = _common_start(undone[head:][::-1], before[head:][::-1])
    receipt = {
        "path": change.path,
        "folders": [str(folder) for folder in Path(change.path).parents if not folder.exists()],
        "undone": change.before is not None and _digest(undone),
        "patch": [head, before[head : len(before) - tail], tail],
    }
    files.replace_privately(_receipt_path(change.path), json.dumps(receipt).encode())


def _common_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))


def _receipt(path: str) -> dict[str, Any]:
    return _read_receipt(Path(_receipt_path(path)))


def _read_receipt(receipt: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(receipt.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _restored(path: str, text: str, bom: str) -> str | None:
    receipt = _receipt(path)
    if receipt.get("undone") == _digest(text):
        head, middle, tail = receipt["patch"]
        return f"{text[:head]}{middle}{text[len(text) - tail :]}"
    if text:
        return bom + text
    # A link belongs to the user, so its target stays, unless we made that too.
    return ("{}\n" if path.endswith(".json") else "") if os.path.islink(path) and receipt.get("undone", 1) else None


def _delete(path: str) -> None:
    os.unlink(os.path.realpath(path))
    with suppress(OSError):
        for folder in _receipt(path).get("folders", []):
            os.rmdir(folder)
    Path(_receipt_path(path)).unlink(missing_ok=True)


def _digest(text: str) -> str:
    return hashlib.sha256(encode(text)).hexdigest()


def _printable(text: str) -> str:
    return encode(text).decode(errors="replace")


def _umask() -> int:
    mask = os.umask(0o077)
    os.umask(mask)
    return mask
