"""Small file operations that the stores share."""

from __future__ import annotations

import os

from snipshell.encoding import encode

Stamp = tuple[int, int, int, int] | None


def working_directory() -> str:
    """Empty where the directory has been deleted."""
    try:
        return os.getcwd()
    except OSError:
        return ""


def stamp(path: str) -> Stamp:
    """Changes whenever the file does; None if there is no such file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def replace_privately(path: str, data: bytes) -> None:
    """Write a file with mode 0600, so that whoever opens it sees all of the old content or all of the new."""
    os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
    scratch = f"{path}.{os.urandom(4).hex()}.tmp"
    with open(os.open(scratch, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        try:
            file.write(data)
            file.flush()
            os.rename(scratch, path)
        except OSError:
            os.unlink(scratch)
            raise


def short_hash(text: str) -> str:
    """Tells file names apart. Never relied on for integrity."""
    return format(int.from_bytes(encode(text)) % 0xFFFFFFFFFFC5, "x")
