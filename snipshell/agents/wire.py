"""The JSON that hooks and settings files hold, whose shape nobody has promised."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]


def parse_object(text: str) -> Json:
    """Raises ValueError for anything but one JSON object."""
    try:
        value = json.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    if not isinstance(value, dict):
        raise ValueError("not a JSON object")
    return value


def table(value: Any, *keys: str) -> Json:
    """The object at a path of keys; empty if anything else is there."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def texts(value: Any) -> list[str]:
    """The strings of a list, or a lone string as a list."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
