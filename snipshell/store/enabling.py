"""Sets `filters.enable.NAME` in the user's config, and leaves the rest of the file as it was."""

from __future__ import annotations

import codecs
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from snipshell.store import files, paths
from snipshell.store.config import parse_config


def set_enabled(name: str, enabled: bool) -> None:
    """Raises OSError, or ValueError with the cause."""
    path = Path(paths.config_file()).resolve()
    if path.exists() and not path.is_file():
        raise ValueError("it is not a regular file")
    before = path.read_bytes() if path.exists() else b""
    settings = parse_config(str(path), before).values
    if settings.get("filters.enable", {}).get(name, True) == enabled:
        return
    wanted = settings | {"filters.enable": settings.get("filters.enable", {}) | {name: enabled}}
    after = _edited(before, name, enabled)
    if parse_config(str(path), after).values != wanted:
        raise ValueError("its layout is not one that snip can edit")
    mode = path.stat().st_mode if before else None
    files.replace_privately(str(path), after)
    if mode:
        path.chmod(mode)


def _edited(content: bytes, name: str, enabled: bool) -> bytes:
    try:
        document = tomlkit.parse(content.decode("utf-8-sig").replace("\r\n", "\n"))
        if "filters" not in document:
            document["filters"] = tomlkit.table(is_super_table=True)
        filters = document["filters"]
        assert isinstance(filters, dict)  # `parse_config` has checked it.
        if "enable" in filters:
            filters["enable"][name] = enabled
        else:
            filters["enable"] = {name: enabled}
    except TOMLKitError as error:
        raise ValueError(str(error)) from None
    text = tomlkit.dumps(document).replace("\n", "\r\n" if b"\r\n" in content else "\n")
    return text.encode("utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8")
