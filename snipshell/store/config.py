"""Reads `config.toml` into one flat mapping from dotted key to value."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, cast

from snipshell.filtering.language import Override
from snipshell.filtering.regex import pattern
from snipshell.screen.programs import DENIED_BY_DEFAULT

MAX_FILE_BYTES = 1 << 20

Config = TypedDict(
    "Config",
    {
        "tracking.db_path": str,
        "tracking.track_unfiltered": bool,
        "display.color": bool,
        "display.quiet_no_filter": bool,
        "filters.dir": list[str],
        "filters.transparent_prefixes": list[str],
        "filters.enable": dict[str, bool],
        "filters.global": dict[str, int],
        "filters.override": dict[str, Override],
        "filters.bypass.commands": list[str],
        "fit.limit": int | None,
        "fit.slices": bool,
        "tee.enabled": bool,
        "tee.mode": Literal["cuts", "failures", "always", "never"],
        "tee.max_files": int,
        "tee.max_days": int,
        "tee.max_file_size": int,
        "tee.max_total_size": int,
        "tee.project_marker": str,
        "routing.deny": list[str],
        "routing.allow": list[str],
        "routing.strip_mimicry": bool,
        "routing.toast": bool,
        "hook.permission": Literal["delegate", "allow"],
    },
)

DEFAULTS: Config = {
    "tracking.db_path": "",
    "tracking.track_unfiltered": False,
    "display.color": True,
    "display.quiet_no_filter": True,
    "filters.dir": ["~/.config/snip/filters"],
    "filters.transparent_prefixes": [],
    "filters.enable": {},
    "filters.global": {},
    "filters.override": {},
    "filters.bypass.commands": [],
    "fit.limit": None,
    "fit.slices": True,
    "tee.enabled": True,
    "tee.mode": "cuts",
    "tee.max_files": 2000,
    "tee.max_days": 7,
    "tee.max_file_size": 64 << 20,
    "tee.max_total_size": 512 << 20,
    "tee.project_marker": "",
    "routing.deny": DENIED_BY_DEFAULT,
    "routing.allow": [],
    "routing.strip_mimicry": True,
    "routing.toast": True,
    "hook.permission": "delegate",
}
# A key takes values of its default's type.
_EXAMPLES: dict[str, object] = {**DEFAULTS, "fit.limit": 0}
_CHOICES = {"tee.mode": ("cuts", "failures", "always", "never"), "hook.permission": ("delegate", "allow")}
GLOBAL_LIMITS = {"max_lines": 0, "max_line_length": 0, "max_output_bytes": 0}
OVERRIDES = {"head": 0, "tail": 0, "truncate_lines": 0, "keep_lines": "", "remove_lines": "", "stream_mode": ""}
_PROJECT_KEYS = ("filters.enable", "filters.global", "filters.override", "routing.")
_KINDS = {bool: "true or false", int: "a whole number, 0 or more", str: "text", list: "a list of text", dict: "a table"}


@dataclass
class ConfigFile:
    path: str
    values: dict[str, Any] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    overrides_user: bool = False  # It says `mode = "project"`.


def parse_config(path: str, content: bytes) -> ConfigFile:
    """Raises ValueError with the cause."""
    if len(content) > MAX_FILE_BYTES:
        raise ValueError(f"is larger than {MAX_FILE_BYTES >> 20} MiB")
    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError("is not UTF-8 text, which TOML requires") from None
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    config = ConfigFile(path, overrides_user=document.pop("mode", "") == "project")
    _flatten(document, "", config)
    return config


def merge(user: ConfigFile, project: ConfigFile | None) -> tuple[Config, dict[str, str]]:
    """The settings in force, and the file that each came from."""
    values: dict[str, Any] = {**DEFAULTS, **user.values}
    origins = dict.fromkeys(user.values, user.path)
    for key, value in project.values.items() if project else ():
        assert project
        if key == "filters.bypass.commands":
            values[key] = values[key] + value
        elif project.overrides_user and key.startswith(_PROJECT_KEYS):
            values[key] = values[key] | value if isinstance(value, dict) else value
        else:
            continue
        origins[key] = project.path
    # A list that denies one more command must not quietly let the usual ones through.
    values["routing.deny"] = list(dict.fromkeys(DENIED_BY_DEFAULT + values["routing.deny"]))
    return cast(Config, values), origins  # `parse_config` has checked each value.


def expand_path(path: str, variable: Callable[[str], str]) -> str:
    return os.path.expanduser(re.sub(r"\$\{env\.(\w+)\}", lambda match: variable(match[1]), path))


def _flatten(table: dict[str, Any], prefix: str, config: ConfigFile) -> None:
    for name, value in table.items():
        key = prefix + name
        if key in DEFAULTS:
            config.values[key] = _checked(key, value, config)
        elif any(known.startswith(key + ".") for known in DEFAULTS):
            _flatten(_typed(key, value, {}), key + ".", config)
        else:
            config.unused.append(key)


def _checked(key: str, value: Any, config: ConfigFile) -> Any:
    value = _typed(key, value, _EXAMPLES[key])
    if key.startswith("tee.max_"):
        return value or _EXAMPLES[key]
    if key in _CHOICES and value not in _CHOICES[key]:
        raise ValueError(f"{key}: expected one of {', '.join(_CHOICES[key])}, not {value!r}")
    if key == "filters.enable":
        return {name: _typed(f"{key}.{name}", flag, True) for name, flag in value.items()}
    if key == "filters.global":
        return _table(key, value, GLOBAL_LIMITS, config)
    if key == "filters.override":
        return {name: _table(f"{key}.{name}", table, OVERRIDES, config) for name, table in value.items()}
    return value


def _table(key: str, table: Any, examples: dict[str, Any], config: ConfigFile) -> dict[str, Any]:
    known = {}
    for name, value in _typed(key, table, {}).items():
        if name not in examples:
            config.unused.append(f"{key}.{name}")
            continue
        known[name] = _typed(f"{key}.{name}", value, examples[name])
        if name in ("keep_lines", "remove_lines"):
            pattern(value)
    return known


def _typed(key: str, value: Any, example: Any) -> Any:
    if isinstance(example, list) and isinstance(value, str):
        return [value]
    wrong_items = isinstance(value, list) and not all(isinstance(item, str) for item in value)
    if type(value) is not type(example) or wrong_items or (type(value) is int and value < 0):
        raise ValueError(f"{key}: expected {_KINDS[type(example)]}, not {value!r}")
    return value
