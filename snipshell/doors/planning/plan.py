"""From a line to its plan: which commands get which filter and arguments, and how the whole is fitted.

Every door asks here, so that `snip check` and `snip replay` cannot disagree with a real run.
"""

from __future__ import annotations

import _signal

from snipshell.filtering.model import CLEANUP, inject
from snipshell.screen.programs import Choice, base_name, stray_prefix
from snipshell.screen.quoting import join_words
from snipshell.screen.scope import Scope, is_silent, kind_of_command, kind_of_pipeline, scope_of_line
from snipshell.screen.verdicts import OPTED_OUT, Screening, may_be_cleaned
from snipshell.store.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.filtering.model import Catalog, Filter
    from snipshell.filtering.pipeline import Context
    from snipshell.screen.verdicts import Verdict

NO_PAGERS = {"PAGER": "cat", "GIT_PAGER": "cat", "GH_PAGER": "cat", "SYSTEMD_PAGER": "cat", "AWS_PAGER": "cat"}

_CRASHES = (_signal.SIGILL, _signal.SIGABRT, _signal.SIGBUS, _signal.SIGFPE, _signal.SIGKILL, _signal.SIGSEGV)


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

    def crash_notice(self, signal: int) -> str:
        """The shell reports a crash inside our function, where the line's redirection of stderr would hide it."""
        return f"{_signal.strsignal(signal)}\n" if self.stderr_elsewhere and signal in _CRASHES else ""

    def context(self, columns: int = 0) -> Context:
        """`columns` is the width of the command's terminal, or 0 if it has none."""
        return new_context(self.setup.catalog, columns, self.injected, self.selected, self.choice.args, self.partial)


def plan_command(
    setup: Setup,
    argv: list[str],
    producer: list[str] | None = None,
    *,
    selected: bool = False,
    injecting: bool = True,
    choice: Choice | None = None,
) -> Plan:
    """`choice` spares looking the filter up again. Without `injecting`, the command has run already."""
    choice = choice or setup.policy.choose(producer or argv)
    if setup.off:
        choice = Choice(choice.program, reason=setup.off)
        choice.denied = choice.exempt = True
    plan = Plan(setup, choice, argv, producer)
    plan.selected = selected
    if choice.reason or plan.complaint:
        return plan
    chosen = plan.use(choice.filter_name)
    if selected and not chosen.lossless:
        plan.filter = None
    elif injecting and choice.may_inject and not plan.behind_pipe:
        start = choice.offset + 1
        plan.argv = argv[:start] + inject(chosen.inject, choice.program, argv[start:])
    return plan


class LinePlan:
    def __init__(self, text: str, setup: Setup) -> None:
        self.text, self.setup = text, setup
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

    def runs(self, *programs: str) -> bool:
        return any(base_name(stage.argv[0]) in programs for stage in self.stages if stage.words)

    def plan(
        self, verdict: Verdict, argv: list[str] | None = None, directory: str = "", injecting: bool = True
    ) -> Plan:
        """`argv` and `directory` are the last stage's, once the shell has got that far and expanded its words."""
        setup = self.setup if directory in ("", self.setup.directory) else Setup(directory, self.setup)
        argv = setup.policy.without_prefix(argv or verdict.last.argv)
        producer = verdict.argv if verdict.behind_pipe else None
        as_screened = setup is self.setup and (producer or argv) == verdict.argv
        choice = verdict.choice if as_screened else None
        injecting &= not verdict.in_block
        plan = plan_command(setup, argv, producer, selected=verdict.selected, injecting=injecting, choice=choice)
        if verdict.in_block and plan.filter:  # Expanded words may have chosen another filter than the screen saw.
            plan.filter = plan.use(CLEANUP) if may_be_cleaned(plan.choice, setup.catalog) else None
        plan.kind = kind_of_pipeline(self.screening, verdict.pipeline)
        plan.stderr_elsewhere = verdict.stderr_elsewhere
        if self.runs("export", "source", ".") or any(stage.assignments for stage in self.stages):
            plan.repeatable = False
        return plan

    def words_to_shadow(self) -> list[str]:
        """The command words that need a function."""
        words = [verdict.last.argv[0] for verdict in self._with_blocks_opened if self._needs_function(verdict)]
        if self.setup.policy.strip_mimicry and self.screening.refusal in ("", OPTED_OUT):
            words += [stage.argv[0] for stage in self.stages if stray_prefix(stage.argv)]
        return list(dict.fromkeys(words))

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
    return base_name(last_stage[0]) not in ("cat", "tee", "sort")


def new_context(
    catalog: Catalog,
    columns: int = 0,
    injected: bool = False,
    lossless_only: bool = False,
    args: list[str] | None = None,
    partial: bool = False,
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
    )
