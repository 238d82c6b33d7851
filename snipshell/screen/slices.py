"""Finds the runs that a line shows only a slice of, as in `RUN 2>&1 | tail`, and that snip may watch."""

from __future__ import annotations

from snipshell.screen import habits
from snipshell.screen.programs import BUILTINS, Choice, base_name, is_viewer, stray_prefix
from snipshell.screen.syntax import Command, Pipeline, every_pipeline
from snipshell.screen.verdicts import Screening, Verdict, could_be


class Slice:
    def __init__(self, verdict: Verdict, choice: Choice) -> None:
        self.verdict, self.choice = verdict, choice  # The choice is the run's.
        self.run, *self.later = verdict.pipeline.stages
        self.last = verdict.last
        # A stage that rewrites or excludes lines may be keeping a secret from the agent.
        self.hides = not all(map(_only_picks_lines, self.later))

    @property
    def closer(self) -> str:
        """The stage that stops reading early, if one does."""
        programs = [base_name(stage.argv[0]) for stage in self.later]
        return "head" if "head" in programs else programs[-1]

    def ends_in(self, argv: list[str]) -> bool:
        return could_be(self.last, argv)

    def starts_with(self, argv: list[str]) -> bool:
        return could_be(self.run, argv)


def watched_slices(screening: Screening) -> list[Slice]:
    """A function serves every use of its word, so a word is watched in all of its piped uses, or in none."""
    if screening.refusal:
        return []
    candidates = [verdict for verdict in screening.verdicts if _may_watch(screening, verdict.pipeline)]
    if not candidates:
        return []
    runs, top_level = [verdict.pipeline.stages[0] for verdict in candidates], [v.last for v in screening.verdicts]
    everywhere = every_pipeline([verdict.pipeline for verdict in screening.verdicts], substituted=True)
    others = [stage for pipeline in everywhere for stage in pipeline.stages if stage not in runs + top_level]
    unclear = {stage.argv[0] for stage in others if stage.words and stage.joins_stderr}
    slices = [Slice(verdict, screening.choose(run)) for verdict, run in zip(candidates, runs, strict=True)]
    return [each for each in slices if each.run.argv[0] not in unclear]


def _may_watch(screening: Screening, pipeline: Pipeline) -> bool:
    run, *later = pipeline.stages
    if not later or not all(map(_is_a_program, pipeline.stages)) or not run.joins_stderr:
        return False
    redirected = {number for stage in later for number, _, _ in stage.redirections} - {"2"}
    if redirected or any(number in ("1", "&") for number, _, _ in run.redirections):
        return False
    choices = [screening.choose(stage) for stage in pipeline.stages]
    if any(choice.exempt or choice.program in habits.PAGERS for choice in choices) or any(map(_only_tests, later)):
        return False
    functions = [screening.shadowing.terms(stage.argv[0]) for stage in (run, later[-1])]
    answers = choices[0].reads_file or habits.answers_by_status(choices[0].program, choices[0].args)
    return not (answers or any(terms.refusal for terms in functions))


def _is_a_program(stage: Command) -> bool:
    if stage.block or not stage.words or not stage.words[0].literal:
        return False
    return stage.argv[0] not in BUILTINS and not stray_prefix(stage.argv)


def _only_tests(stage: Command) -> bool:
    """With `grep -q`, the shell reads the answer, and the agent reads nothing."""
    return _is_a_search(stage) and _has_option(stage, "q", ("--quiet", "--silent"))


def _only_picks_lines(stage: Command) -> bool:
    if not is_viewer(stage.argv):
        return False
    if not _is_a_search(stage):
        return True
    unknown = any(not word.literal and "$" in word.value.rstrip("$").replace("$|", "") for word in stage.words)
    negated = any("(?!" in arg or "(?<!" in arg for arg in stage.argv)
    return not (unknown or negated or _has_option(stage, "vor", ("--inv", "--only", "--repl")))


def _is_a_search(stage: Command) -> bool:
    return habits.is_search(base_name(stage.argv[0]))


def _has_option(stage: Command, letters: str, long_starts: tuple[str, ...]) -> bool:
    short = "".join(arg for arg in stage.argv[1:] if arg.startswith("-") and arg[1:].isalnum())
    return any(letter in short for letter in letters) or any(arg.startswith(long_starts) for arg in stage.argv)
