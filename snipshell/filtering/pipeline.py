"""A filter's steps as a chain of stages that lines stream through."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import TYPE_CHECKING

from snipshell.filtering.course import Course
from snipshell.filtering.guards import RESTORED
from snipshell.filtering.model import Catalog, Filter
from snipshell.filtering.regex import pattern

if TYPE_CHECKING:
    from snipshell.filtering.language import Condition, Step
    from snipshell.filtering.text import Redraw

MAX_INCLUDE_DEPTH = 8
MAX_PUT_BACK = 20
FEW_LINES = 5
MAX_NOTED = 20_000

# By module, so that a command imports only the actions that its filter uses.
_ACTIONS = {
    "lines": "keep_lines remove_lines strip_ansi render replace regex_extract truncate_lines compact_path",
    "limits": "head tail cap note_cap truncate_bytes",
    "runs": "collapse tally fold_repeats group_under",
    "logs": "thin_logs",
    "blocks": "section header remove_block replace_text fold_places",
    "structure": "pair remove_empty_headings",
    "shapes": "by_shape",
    "listings": "under_files under_folders drop_columns",
    "long_matches": "around_matches",
    "summaries": "dedup group_by aggregate state_machine match_output on_empty format_template",
    "documents": "json_extract json_schema ndjson_stream",
}
_MODULES = {action: module for module, actions in _ACTIONS.items() for action in actions.split()}
_KNOWN_AT_THE_START = ("terminal", "pipe", "injected", "whole", "partial", "when_args", "unless_args")

MAX_HELD_CHARACTERS = 4_000_000  # Past this, a stage lets go of what it holds, so memory stays flat.


class Stage:
    """Takes lines and gives lines. How the input is divided among `feed` calls never changes the result."""

    def feed(self, lines: list[str]) -> list[str]:
        raise NotImplementedError

    def drain(self) -> list[str]:
        """Give up what is held, because a slow command's output must be shown now. More may follow."""
        return []

    def finish(self) -> list[str]:
        return self.drain()

    def waiting(self) -> bool:
        """Whether input is held that only `finish` will account for."""
        return False

    def newest(self) -> list[str]:
        """The last few lines that are held until the end and were not handed out by an earlier call."""
        return []


class Batch(Stage):
    """Holds lines for as long as the output is held, and then works on them together."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._size = 0

    def transform(self, lines: list[str]) -> list[str]:
        raise NotImplementedError

    def feed(self, lines: list[str]) -> list[str]:
        self._lines += lines
        self._size += sum(map(len, lines)) + 64 * len(lines)  # With what Python spends on each line.
        return self.drain() if self._size > MAX_HELD_CHARACTERS else []

    def drain(self) -> list[str]:
        lines, self._lines, self._size = self._lines, [], 0
        return self.transform(lines) if lines else []


class Context:
    """What the stages of one run share."""

    def __init__(
        self,
        catalog: Catalog,
        *,
        terminal: bool = False,
        injected: bool = False,
        lossless_only: bool = False,
        redraw: Redraw | None = None,
        args: list[str] | None = None,
        partial: bool = False,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """`args` are the program's, as typed. With `partial`, the output is a window of the whole, as from `| head`."""
        self.catalog = catalog
        self.terminal, self.injected, self.partial = terminal, injected, partial
        self.lossless_only = lossless_only
        self.redraw = redraw
        self.args = args or []
        self.environment = environment or {}  # The command's variables, or at least those that filters read.
        self._implied_args: dict[str, list[str]] = {}  # What each filter that is in use makes of them.
        self.course = Course()
        self.capped = False  # Whether a limit on the number of items was reached.
        self.left_open = False  # Whether the output ended inside a tool that `by_shape` had found.
        self.detected: list[str] = []
        self.variables: dict[str, dict[str, int]] = {}  # Counts, for a later template.
        self.provisional: dict[int, Taken] = {}  # By the step's id, as each block of a section has stages of its own.
        self.observe: Callable[[Step, Stage], Stage] | None = None  # Wraps each stage, to show what it does.

    @property
    def succeeded(self) -> bool:
        return self.course.status == 0

    def read_variables(self, chosen: Filter) -> None:
        self._implied_args[chosen.name] = chosen.implied_args(self.environment)

    def for_inner_tool(self) -> Context:
        inner = Context(
            self.catalog, terminal=self.terminal, lossless_only=self.lossless_only, redraw=self.redraw,
            args=self.args, partial=self.partial, environment=self.environment,
        )  # fmt: skip
        inner.observe = self.observe
        return inner

    def still_to_judge(self, conditions: list[Condition]) -> list[Condition] | None:
        """Those that depend on how the run goes, or None if one of the others fails."""
        if not all(self._allows(kind, source) for kind, source in conditions if kind in _KNOWN_AT_THE_START):
            return None
        return [condition for condition in conditions if condition[0] not in _KNOWN_AT_THE_START]

    def _allows(self, kind: str, source: str) -> bool:
        if source:
            lists = [self.args, *self._implied_args.values()]
            words = [word for args in lists for word in (*args, *map(" ".join, pairwise(args)))]
            return any(pattern(source).search(word) for word in words) == (kind == "when_args")
        return {
            "terminal": self.terminal, "pipe": not self.terminal, "injected": self.injected,
            "partial": self.partial, "whole": not self.partial,
        }[kind]  # fmt: skip


class Pipeline(Stage):
    def __init__(self, steps: list[Step], context: Context, depth: int = 0) -> None:
        if depth > MAX_INCLUDE_DEPTH:
            raise RecursionError("filters include each other")
        self._stages: list[Stage] = []
        for step in steps:
            late = [] if not step["when"] else context.still_to_judge(step["when"])
            if late is None or (step["lossy"] and context.lossless_only):
                continue
            stage = _stage(step, context, depth)
            if late:
                stage = _Conditional(stage, context.provisional.setdefault(id(step), Taken(step, late)), context.course)
            self._stages.append(context.observe(step, stage) if context.observe else stage)

    def feed(self, lines: list[str]) -> list[str]:
        for stage in self._stages:
            if not lines:
                break
            lines = stage.feed(lines)
        return lines

    def drain(self) -> list[str]:
        lines: list[str] = []
        for stage in self._stages:
            lines = (stage.feed(lines) if lines else []) + stage.drain()
        return lines

    def finish(self) -> list[str]:
        lines: list[str] = []
        for stage in self._stages:
            lines = (stage.feed(lines) if lines else []) + stage.finish()
        return lines

    def waiting(self) -> bool:
        return any(stage.waiting() for stage in self._stages)

    def newest(self) -> list[str]:
        return [line for stage in self._stages for line in stage.newest()]


class Run(Pipeline):
    """A whole filter. Conditions on the output see all the lines of a `feed` before any step does."""

    def __init__(self, chosen: Filter, context: Context) -> None:
        context.course.follow(chosen)
        context.read_variables(chosen)
        super().__init__([] if chosen.objection_to(context.environment) else chosen.pipeline, context)
        self._context = context
        self._other_form = chosen.match["exclude_output"]
        self._begun = False

    def feed(self, lines: list[str]) -> list[str]:
        course = self._context.course
        course.read(lines)
        if self._other_form and course.meets([("when_output", self._other_form)]):
            held = super().finish() if self._begun else []
            self._stages = []
            return held + lines
        self._begun = True
        return super().feed(lines)

    def finish(self) -> list[str]:
        out, course = super().finish(), self._context.course
        restored = [line for taken in self._context.provisional.values() for line in taken.to_restore(course)]
        return [*out, RESTORED, *restored] if restored else out

    def waiting(self) -> bool:
        return super().waiting() or any(taken.lines for taken in self._context.provisional.values())


class Taken:
    """The lines that a step took on the assumption that the run would go well."""

    def __init__(self, step: Step, conditions: list[Condition]) -> None:
        self._step = step  # Kept alive, so that no other step gets its id.
        self.conditions = conditions
        self.lines: dict[str, int] = {}  # Each with its number.
        self._count = 0
        self._past = 0  # The output has moved on from the lines up to this number.

    def add(self, lines: list[str]) -> None:
        for line in filter(str.strip, lines):
            self._count += 1
            self.lines[line] = self._count

    def give_back(self, lines: list[str]) -> None:
        for line in lines if self.lines else ():
            self._past = max(self._past, self.lines.pop(line, 0))
        if len(self.lines) > MAX_NOTED:
            self.lines = dict(list(self.lines.items())[-MAX_PUT_BACK:])

    def move_on(self) -> None:
        self._past = self._count

    def to_restore(self, course: Course) -> list[str]:
        """A phase that had ended before the run was cut short says nothing about where it stopped."""
        if course.meets(self.conditions):
            return []
        past = self._past if course.unfinished and len(self.lines) > FEW_LINES else 0
        return [line for line, number in self.lines.items() if number > past][-MAX_PUT_BACK:]


class _Conditional(Stage):
    """A step that depends on how the run goes. What it takes before that is known is noted, to be put back."""

    def __init__(self, inner: Stage, taken: Taken, course: Course) -> None:
        self._inner, self._taken, self._course = inner, taken, course

    def feed(self, lines: list[str]) -> list[str]:
        if not self._course.meets(self._taken.conditions):
            if any(map(str.strip, lines)):
                self._taken.move_on()
            return self.drain() + lines
        if not self._course.over:
            self._taken.add(lines)
        return self._given(self._inner.feed(lines))

    def drain(self) -> list[str]:
        return self._given(self._inner.drain())

    def finish(self) -> list[str]:
        if not self._course.over:  # Its block has ended.
            self._taken.move_on()
        return self._given(self._inner.finish())

    def waiting(self) -> bool:
        return self._inner.waiting()

    def newest(self) -> list[str]:
        return self._given(self._inner.newest())

    def _given(self, lines: list[str]) -> list[str]:
        self._taken.give_back(lines)
        return lines


def _stage(step: Step, context: Context, depth: int) -> Stage:
    if step["action"] == "include":
        included = context.catalog.load(step["name"])
        context.read_variables(included)
        return Pipeline(included.pipeline, context, depth + 1)
    if step["action"] == "steps":
        return Pipeline(step["pipeline"], context, depth)
    return _stage_class(step["action"])(step, context)


@cache
def _stage_class(action: str) -> Callable[[Step, Context], Stage]:
    module = import_module(f"{__package__}.actions.{_MODULES[action]}")
    found: Callable[[Step, Context], Stage] = getattr(module, action.title().replace("_", ""))
    return found
