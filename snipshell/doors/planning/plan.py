"""From a line to its plan: which commands get which filter and arguments, and how the whole is fitted.

Every door asks here, so that `snip check` and `snip replay` cannot disagree with a real run.
"""

from __future__ import annotations

import os

from snipshell.filtering.model import CLEANUP, Catalog, Filter, assigned_in, inject
from snipshell.screen.habits import SHOW_ALL_INPUT
from snipshell.screen.programs import Choice, base_name, stray_prefix
from snipshell.screen.quoting import join_words
from snipshell.screen.scope import Scope, is_silent, kind_of_command, kind_of_pipeline, scope_of_line
from snipshell.screen.slices import Slice, watched_slices
from snipshell.screen.verdicts import OPTED_OUT, Screening, Verdict, may_be_cleaned
from snipshell.store.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from snipshell.filtering.pipeline import Context

NO_PAGERS = {"PAGER": "cat", "GIT_PAGER": "cat", "GH_PAGER": "cat", "SYSTEMD_PAGER": "cat", "AWS_PAGER": "cat"}

_EXPORTS = ("export", "declare", "typeset")
_CRASHES = ("SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV")


class Plan:
    """What is done with one command. With `producer`, `argv` is a later stage that only shows that one's output."""

    def __init__(self, setup: Setup, choice: Choice, argv: list[str], producer: list[str] | None = None) -> None:
        self.setup, self.choice = setup, choice
        self.typed_argv = self.argv = argv
        self.behind_pipe = producer is not None
        self.partial = self.behind_pipe and shows_a_part(argv)
        self.typed = f"{join_words(producer)} | {join_words(argv)}" if producer else join_words(argv)
        self.kind = kind_of_command(choice)
        self.complaint = "" if setup.off else setup.complaint(choice.program)
        self.filter: Filter | None = None
        self.variables: dict[str, str] = {}  # Those that a filter takes for arguments, as the command sees them.
        self.objection = ""  # Why its filter leaves a command with these variables alone.
        self.slices: list[Slice] = []  # The watched pipelines that this command may be the last stage of.
        self.selected = False  # A grep picked the lines, so none may lose anything.
        self.stderr_elsewhere = False  # The line redirects it.
        self.repeatable = choice.bare  # Running it again as typed, from outside the line, runs just the same.

    def use(self, filter_name: str) -> Filter:
        self.filter = self.setup.catalog.load(filter_name)
        if self.setup.config["filters.global"]:
            from snipshell.filtering.tuning import limit_steps

            self.filter.pipeline = self.filter.pipeline + limit_steps(self.setup.config["filters.global"])
        return self.filter

    @property
    def injected(self) -> bool:
        return self.argv != self.typed_argv

    def environment(self, terminal: bool) -> dict[str, str]:
        if not self.filter or self.behind_pipe:
            return {}
        wanted = (NO_PAGERS if terminal else {}) | (self.filter.env if self.choice.may_inject else {})
        return {name: value for name, value in wanted.items() if name.isascii() and name.isidentifier()}

    def crash_notice(self, number: int) -> str:
        """The shell reports a crash inside our function, where the line's redirection of stderr would hide it."""
        import signal

        crashed = any(number == signal.Signals[name] for name in _CRASHES)
        return f"{signal.strsignal(number)}\n" if self.stderr_elsewhere and crashed else ""

    def context(self, columns: int = 0) -> Context:
        """`columns` is the width of the command's terminal, or 0 if it has none."""
        catalog, args = self.setup.catalog, self.choice.args
        return new_context(catalog, columns, self.injected, self.selected, args, self.partial, self.variables)


def plan_command(
    setup: Setup,
    argv: list[str],
    producer: list[str] | None = None,
    *,
    selected: bool = False,
    injecting: bool = True,
    choice: Choice | None = None,
    environment: Mapping[str, str] = os.environ,
) -> Plan:
    """`choice` spares looking the filter up again. Without `injecting`, the command has run already."""
    choice = choice or setup.policy.choose(producer or argv)
    if setup.off:
        choice = Choice(choice.program, reason=setup.off)
        choice.denied = choice.exempt = True
    plan = Plan(setup, choice, argv, producer)
    plan.selected = selected
    watched = {name: environment[name] for name in setup.catalog.variables if name in environment}
    plan.variables = watched | assigned_in(producer or argv)  # As in `env V=1 make` and `make V=1`.
    if choice.reason or plan.complaint:
        return plan
    chosen = plan.use(choice.filter_name)
    try:
        plan.objection = chosen.objection_to(plan.variables)
    except TimeoutError:
        plan.objection = f"the filter {chosen.name} took too long to match the variables"
    if plan.objection or (selected and not chosen.lossless):
        plan.filter = None
    elif injecting and choice.may_inject and not plan.behind_pipe:
        start = choice.offset + 1
        implied = chosen.implied_args(plan.variables)
        plan.argv = argv[:start] + inject(chosen.inject, choice.program, argv[start:], implied)
    return plan


class LinePlan:
    def __init__(self, text: str, setup: Setup, environment: Mapping[str, str] = os.environ) -> None:
        """`environment` is what the line starts with, as far as the caller knows."""
        self.text, self.setup, self.environment = text, setup, environment
        self.screening = Screening(text, setup.policy, off=setup.off)
        self.verdicts = self.screening.verdicts
        self._with_blocks_opened = [each for verdict in self.verdicts for each in verdict.inside or [verdict]]
        self.speaking = [verdict for verdict in self._with_blocks_opened if not is_silent(verdict.last)]
        self.unfiltered = [each for each in self.verdicts if not each.refusal and each.choice.merely_unfiltered]
        pipelines = self.screening.pipelines
        self.stages = [stage for pipeline in pipelines for stage in pipeline.stages]
        self.background = any(pipeline.background for pipeline in pipelines)
        # A broken config may have turned fitting off, or denied a command.
        unfitted = setup.off or setup.complaint("").strip()
        self.scope = Scope(unfitted) if unfitted else scope_of_line(self.screening)
        self.slices = watched_slices(self.screening) if setup.config["fit.slices"] and not unfitted else []

    def runs(self, *programs: str) -> bool:
        return any(base_name(stage.argv[0]) in programs for stage in self.stages if stage.words)

    def plan(
        self,
        verdict: Verdict,
        argv: list[str] | None = None,
        directory: str = "",
        injecting: bool = True,
        seen: Mapping[str, str] | None = None,
    ) -> Plan:
        """`argv`, `directory` and the variables `seen` are the last stage's, once the shell has got that far."""
        setup = self.setup if directory in ("", self.setup.directory) else Setup(directory, self.setup)
        argv = setup.policy.without_prefix(argv or verdict.last.argv)
        producer = verdict.argv if verdict.behind_pipe else None
        as_screened = setup is self.setup and (producer or argv) == verdict.argv
        choice = verdict.choice if as_screened else None
        injecting &= not verdict.in_block
        environment = self._environment_of(verdict, seen)
        plan = plan_command(
            setup,
            argv,
            producer,
            selected=verdict.selected,
            injecting=injecting,
            choice=choice,
            environment=environment,
        )
        if verdict.in_block and plan.filter:  # Expanded words may have chosen another filter than the screen saw.
            plan.filter = plan.use(CLEANUP) if may_be_cleaned(plan.choice, setup.catalog) else None
        plan.kind = kind_of_pipeline(self.screening, verdict.pipeline)
        plan.stderr_elsewhere = verdict.stderr_elsewhere
        if self.runs("export", "source", ".") or any(stage.assignments for stage in self.stages):
            plan.repeatable = False
        return plan

    def plan_for_slice(self, watched: Slice, argv: list[str]) -> Plan:
        """For a last stage that gets no filter."""
        plan = Plan(self.setup, watched.choice, argv, watched.run.argv)
        plan.kind, plan.complaint = kind_of_pipeline(self.screening, watched.verdict.pipeline), ""
        return plan

    def words_to_shadow(self) -> list[str]:
        """The command words that need a function."""
        words = [verdict.last.argv[0] for verdict in self._with_blocks_opened if self._needs_function(verdict)]
        words += [stage.argv[0] for each in self.slices for stage in (each.run, each.last)]
        if self.setup.policy.strip_mimicry and self.screening.refusal in ("", OPTED_OUT):
            words += [stage.argv[0] for stage in self.stages if stray_prefix(stage.argv)]
        return list(dict.fromkeys(words))

    def _environment_of(self, verdict: Verdict, seen: Mapping[str, str] | None) -> Mapping[str, str]:
        """For the command whose filter applies. What no shell has reported is read from the line's text."""
        if seen is not None and not verdict.behind_pipe:
            return seen
        words = []
        if seen is None:
            earlier = [stage for stage in self.stages if stage.words and stage.words[0].start < verdict.pipeline.start]
            words = [word for stage in earlier if stage.argv[0] in _EXPORTS for word in stage.argv]
        words += [word.value for word in verdict.source.assignments]
        return {**(self.environment if seen is None else seen), **assigned_in(words)}

    def _needs_function(self, verdict: Verdict) -> bool:
        if verdict.refusal or not verdict.last.words[0].literal:
            return False
        if not verdict.reason or self.setup.complaint(verdict.choice.program):
            return True
        if verdict.choice.program in self.setup.trusted_commands and self.runs("cd", "pushd"):
            return True  # It may run in a project that has a filter for it.
        if self.scope.refusal or verdict not in self.speaking:
            return False
        return kind_of_pipeline(self.screening, verdict.pipeline)[0] != self.scope.kind[0]


def shows_a_part(last_stage: list[str]) -> bool:
    return base_name(last_stage[0]) not in SHOW_ALL_INPUT


def new_context(
    catalog: Catalog,
    columns: int = 0,
    injected: bool = False,
    lossless_only: bool = False,
    args: list[str] | None = None,
    partial: bool = False,
    variables: dict[str, str] | None = None,
) -> Context:
    from snipshell.filtering.pipeline import Context

    def redraw(text: str) -> str:
        from snipshell.terminal.redraw import final_screen

        return final_screen(text, columns)

    return Context(
        catalog,
        terminal=columns > 0,
        injected=injected,
        lossless_only=lossless_only,
        redraw=redraw,
        args=args,
        partial=partial,
        environment=variables or {},
    )
