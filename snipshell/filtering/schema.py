"""Checks a filter document and fills in its defaults. Scalars arrive as text and get their types here."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import Final, TypeVar, cast, get_args, get_type_hints

from snipshell.filtering import language
from snipshell.filtering.language import Condition, FilterFile, InjectRule, InlineTest, MatchRule, State, Step
from snipshell.filtering.regex import pattern
from snipshell.filtering.templates import Template

MAX_STEPS = 200
MAX_PATTERN_LENGTH = 100_000

Kind = TypeVar("Kind")

_PATTERN_CONDITIONS: Final = ("when_args", "unless_args", "when_output", "unless_output")
_CONDITIONS = ("terminal", "pipe", "injected", "whole", "partial", "succeeded", "failed", "finished", "unfinished")
_REPEATS = {"optional": "?", "any": "*", "some": "+"}
# `(?&name)` is an error in any pattern that does not define it, except inside the pieces that are skipped here.
_REFERENCE = re.compile(r"\\Q.*?(?:\\E|\Z)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\(\?&([\w-]+)\)", re.S)

_NEEDED_GROUPS = {"group_under": "key", "fold_places": "text", "under_files": "key"}

# A filter that names one of these loads without that step. Each has the action that is nearest to it now.
RETIRED_ACTIONS = {
    "group_matches": "under_files", "group_paths": "under_folders", "factor_columns": "drop_columns",
    "join_lines": "group_under", "remove_neighbours": "remove_lines",
}  # fmt: skip

ACTIONS: dict[str, type[Step]] = {get_args(kind.__annotations__["action"])[0]: kind for kind in get_args(Step)}


def retirement_advice(action: str) -> str:
    return f"the action {action} is gone, so its step is skipped; remove the step, or use {RETIRED_ACTIONS[action]}"


@cache
def keys_of(kind: type) -> dict[str, language.Read]:
    """The keys that a file may give for one of the types in `language`, apart from a step's `action`."""
    hints = get_type_hints(kind, include_extras=True)
    return {key: read for key, hint in hints.items() for read in get_args(hint) if isinstance(read, language.Read)}


class Checker:
    """Reads one document. Errors are ValueErrors that give the path to the key at fault."""

    def __init__(self, compile_patterns: bool = True) -> None:
        self._compile = compile_patterns
        self.unknown_keys: list[str] = []
        self.includes: list[str] = []
        self.retired: list[str] = []  # The actions of the steps that were left out.
        self._defined: dict[str, str] = {}
        self._sought: list[str] = []

    def filter(self, document: object) -> FilterFile:
        given = _mapping(document)
        spec = self._fields(given, FilterFile)
        if not spec["match"] and not spec["fragment"]:
            raise ValueError("match: is missing")
        spec["match"] = spec["match"] or self.match({"command": []})
        spec["inject"] = spec["inject"] or self.inject({})
        if unfit := [name for name in spec["variables"] if not (name.isascii() and name.isidentifier())]:
            raise ValueError(f"variables: {unfit[0]!r} is not the name of a variable")
        spec["signs"] = self.patterns(given["detect"]) if spec["detect"] else []
        spec["sought"] = list(filter(None, [*self._sought, spec["match"]["exclude_output"]]))
        return spec

    def _fields(self, value: object, kind: type[Kind], **known: str) -> Kind:
        given, keys = _mapping(value), keys_of(cast(type, kind))
        self.unknown_keys += [key for key in given if key not in keys and key not in known]
        fields: dict[str, object] = {**known}
        for key, read in keys.items():
            if given.get(key) is not None:
                fields[key] = _within(key, getattr(self, read.method), given[key])
            elif read.default is language.REQUIRED:
                raise ValueError(f"{key}: is missing")
            else:
                fields[key] = read.default
        return cast(Kind, fields)

    def text(self, value: object) -> str:
        if not isinstance(value, str | None):
            raise ValueError("expected text")
        return value or ""

    def texts(self, value: object) -> list[str]:
        return [self.text(item) for item in (value if isinstance(value, list) else [value])]

    def named_texts(self, value: object) -> dict[str, str]:
        return {key: self.text(item) for key, item in _mapping(value).items()}

    def number(self, value: object) -> int:
        digits = self.text(value)
        if not (digits.isascii() and digits.isdigit()):
            raise ValueError(f"expected a whole number, 0 or more, not {value!r}")
        return int(digits)

    def flag(self, value: object) -> bool:
        return self._one_of(self.text(value).lower(), "true", "false", "yes", "no") in ("true", "yes")

    def conditions(self, value: object) -> list[Condition]:
        return [(self._one_of(kind, *_CONDITIONS), "") for kind in self.texts(value)]

    def definitions(self, value: object) -> dict[str, str]:
        """Each may use those above it."""
        for name, source in _mapping(value).items():
            self._defined[name] = _within(name, self.pattern, source)
        return self._defined

    def lines(self, value: object) -> str:
        """A pattern for several lines, from one for each whole line."""
        return "^" + "".join(map(self._line, _list(value or None, "a list of at least one line")))

    def _line(self, value: object) -> str:
        repeat = ""
        if isinstance(value, dict):
            if len(value) != 1:
                raise ValueError(f"expected one of {', '.join(_REPEATS)} with its pattern")
            [(word, value)] = value.items()
            repeat = _REPEATS[self._one_of(word, *_REPEATS)]
        either = "|".join(f"(?:{self._expand(source)})" for source in self.texts(value))
        return f"(?:(?:{either})\\n){repeat}"

    def _expand(self, source: str) -> str:
        def definition(match: re.Match[str]) -> str:
            if match[1] and match[1] not in self._defined:
                raise ValueError(f"{match[0]} is not defined under `patterns` before it is used")
            return f"(?:{self._defined[match[1]]})" if match[1] else match[0]

        if "(?&" not in source:
            return source
        if sum(len(self._defined.get(name, "")) for name in _REFERENCE.findall(source)) > MAX_PATTERN_LENGTH:
            raise ValueError(f"expands to more than {MAX_PATTERN_LENGTH} characters")
        return _REFERENCE.sub(definition, source)

    def streams(self, value: object) -> list[str]:
        return sorted({self._one_of(name, "stdout", "stderr") for name in self.texts(value)}) or ["stdout"]

    def pattern(self, value: object) -> str:
        """A list of patterns matches where any of them does."""
        sources = self.patterns(value)
        if len(sources) == 1:
            return sources[0]
        return self.patterns("|".join(f"(?:{source})" for source in sources))[0]

    def patterns(self, value: object) -> list[str]:
        sources = list(map(self._expand, self.texts(value)))
        if self._compile:
            for source in sources:
                pattern(source)
        return sources

    def named_patterns(self, value: object) -> dict[str, str]:
        return {key: _within(key, self.pattern, item) for key, item in _mapping(value).items()}

    def template(self, value: object) -> str:
        Template(self.text(value))
        return self.text(value)

    def included(self, value: object) -> str:
        self.includes.append(self.text(value))
        return self.text(value)

    def match(self, value: object) -> MatchRule:
        return self._fields(value, MatchRule)

    def inject(self, value: object) -> InjectRule:
        return self._fields(value, InjectRule)

    def states(self, value: object) -> dict[str, State]:
        states = _mapping(value or None, "a mapping of at least one state")
        return {name: _within(name, lambda state: self._fields(state or {}, State), states[name]) for name in states}

    def tests(self, value: object) -> list[InlineTest]:
        tests = enumerate(_list(value), 1)
        return [_within(f"test {number}", lambda test: self._fields(test, InlineTest), test) for number, test in tests]

    def steps(self, value: object) -> list[Step]:
        if len(_list(value)) > MAX_STEPS:
            raise ValueError(f"has more than {MAX_STEPS} steps")
        steps: list[Step] = []
        for number, given in reversed(list(enumerate(_list(value), 1))):
            if isinstance(given, dict) and (action := str(given.get("action"))) in RETIRED_ACTIONS:
                self.retired.insert(0, action)
                continue
            step = _within(f"step {number}", self._step, given)
            if step["action"] == "keep_block":  # The steps after it see only what lies between the blocks.
                steps = [{**step, "action": "section", "pipeline": [], "otherwise": steps}]
            else:
                steps.insert(0, step)
        return steps

    def _step(self, value: object) -> Step:
        given = _mapping(value)
        action = self.text(given.get("action"))
        if action not in ACTIONS:
            raise ValueError(f"unknown action {action!r}")
        step = self._fields(given, ACTIONS[action], action=action)
        step["when"] = step["when"] + [(kind, source) for kind in _PATTERN_CONDITIONS if (source := step[kind])]
        self._sought += [source for kind, source in step["when"] if kind.endswith("_output")]
        if step["action"] == "replace_text" or step["action"] == "fold_places":
            self._join_lines(step, has_pattern=given.get("pattern") is not None)
        if step["action"] == "remove_block" and re.search(r"\$\{?(?:added|removed)\b", step["message"]):
            step["when"] = [*step["when"], ("whole", "")]  # A window of a patch would give false figures.
        source = str(step.get("pattern"))
        if (needed := _NEEDED_GROUPS.get(action)) and f"<{needed}>" not in source:
            raise ValueError(f"pattern: needs a group (?P<{needed}>...)")
        columns = step["columns"] if step["action"] == "drop_columns" else []
        if unknown := [column for column in columns if f"<{column}>" not in source]:
            raise ValueError(f"columns: the pattern has no group (?P<{unknown[0]}>...)")
        if action == "keep_block" and (step["when"] or step["lossy"]):
            raise ValueError("keep_block takes neither `when` nor `lossy`")
        return step

    def _join_lines(self, step: language.ReplaceText | language.FoldPlaces, has_pattern: bool) -> None:
        """Makes one `pattern` of `lines` and what must follow them."""
        lines, after, not_after = step["lines"], step["followed_by"], step["not_followed_by"]
        if bool(lines) == has_pattern:
            raise ValueError("takes `pattern` or `lines`, not both" if lines else "pattern: is missing")
        if lines and step["action"] == "replace_text" and step["replacement"]:
            step["replacement"] = step["replacement"].removesuffix("\n") + "\n"
        ahead = f"(?=.*?(?:{after}))" * bool(after) + f"(?!.*?(?:{not_after}))" * bool(not_after)
        if lines or ahead:
            step["pattern"] = self.pattern(f"(?:{lines or step['pattern']}){ahead}")

    def _one_of(self, value: str, *choices: str) -> str:
        if value not in choices:
            raise ValueError(f"expected one of {', '.join(choices)}, not {value!r}")
        return value


def _mapping(value: object, description: str = "a mapping") -> dict[str, object]:
    if not isinstance(value, dict):
        raise ValueError(f"expected {description}")
    return value


def _list(value: object, description: str = "a list") -> list[object]:
    if not isinstance(value, list):
        raise ValueError(f"expected {description}")
    return value


def _within(place: str, read: Callable[[object], Kind], value: object) -> Kind:
    try:
        return read(value)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None
