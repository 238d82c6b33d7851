"""Fills in the templates in `agents/plugins/`."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from snipshell.agents.editing.edits import SIGNATURE, OwnFile
from snipshell.store.install import follower, snip_executable

_TEMPLATES = Path(__file__).parents[1] / "plugins"


def plugin(path: str, template: str, settings: Mapping[str, object]) -> OwnFile:
    source = (_TEMPLATES / template).read_text()
    filled = source.replace("__SETTINGS__", json.dumps({"snip": snip_executable(), "follower": follower(), **settings}))
    return OwnFile(path, f"// {SIGNATURE}, which overwrites it.\n{filled}")


def script(path: str, template: str, line: str) -> OwnFile:
    filled = (_TEMPLATES / template).read_text().replace("__LINE__", shlex.quote(line))
    return OwnFile(path, f"# {SIGNATURE}, which overwrites it.\n{filled}")


def settings_in(text: str) -> dict[str, Any]:
    """Of a plugin that `plugin` wrote; empty for any other text."""
    found = re.search(r"(?m)^const settings = (\{.*\});\r?$", text)
    return dict(json.loads(found[1])) if found else {}
