"""Whether a line's output may be fitted, and what kind of output each of its commands gives."""

from __future__ import annotations

from snipshell.filtering.model import search_terms
from snipshell.fitting import FILE_READ, LOG, SEARCH
from snipshell.screen import habits
from snipshell.screen.programs import BUILTINS, Choice, base_name, is_viewer
from snipshell.screen.reads import files_shown
from snipshell.screen.syntax import Command, Pipeline, every_pipeline
from snipshell.screen.verdicts import BUILTIN, OPTED_OUT, Screening, writes_to_file

Kind = tuple[str, list[str]]  # One of fit's kinds, and for a search its patterns.

ONLY_READS = "it only shows files, which must stay exact"

_RUN_OTHERS = (".", "source", "eval", "exec", "command", "builtin", "noglob", "wait")


class Scope:
    """`refusal` is empty if the output is fitted. `kind` holds outside the commands that have a function."""

    def __init__(self, refusal: str = "", kind: Kind = (LOG, [])) -> None:
        self.refusal = refusal
        self.kind = kind


def scope_of_command(choice: Choice) -> Scope:
    return Scope(ONLY_READS if choice.reads_file else _refusal(choice), kind_of_command(choice))


def scope_of_line(screening: Screening) -> Scope:
    if screening.opted_out:
        return Scope(OPTED_OUT)
    pipelines = screening.pipelines
    choices = [screening.choose(stage) for pipeline in pipelines for stage in pipeline.stages if stage.words]
    if refusal := next(filter(None, map(_refusal, choices)), ""):
        return Scope(refusal)
    if len(choices) == len(pipelines) == 1 == len(pipelines[0].stages) and _is_builtin(pipelines[0].stages[0]):
        return Scope(BUILTIN)
    speaking = [pipeline for pipeline in pipelines if _runs_a_speaker(pipeline)]
    kinds = [kind_of_pipeline(screening, pipeline) for pipeline in speaking]
    names = {name for name, _ in kinds}
    if names == {FILE_READ} and not any(choice.may_read_file and not choice.reads_file for choice in choices):
        return Scope(ONLY_READS)
    if len(names) == 1:
        return Scope(kind=(kinds[0][0], [term for _, terms in kinds for term in terms]))
    # A file read that may get no function could be anywhere.
    allowed = [verdict for verdict in screening.verdicts if not verdict.refusal]
    markable = [verdict.pipeline for verdict in allowed if not screening.shadowing.terms(verdict.last.argv[0]).risks]
    hidden = any(kind[0] == FILE_READ and each not in markable for each, kind in zip(speaking, kinds, strict=True))
    return Scope(kind=(FILE_READ if hidden else LOG, []))


def kind_of_command(choice: Choice) -> Kind:
    if choice.reads_file or choice.may_read_file:
        return FILE_READ, []
    key, args = habits.keyed(choice.program, choice.args)
    kind = habits.KINDS.get(key, LOG)
    return kind, search_terms(args) if kind == SEARCH else []


def kind_of_pipeline(screening: Screening, pipeline: Pipeline) -> Kind:
    """Later stages that only show or reshape their input leave the kind as it is, unless they search."""
    kind: Kind = LOG, []
    for index, stage in enumerate(pipeline.stages):
        if not stage.words:
            kind = LOG, []
            continue
        choice = screening.choose(stage)
        own = kind_of_command(choice)
        if not index and choice.reads_file and (run := _run_that_wrote(screening, pipeline)):
            own = kind_of_pipeline(screening, run)
        reshapes = choice.reads_file and base_name(stage.argv[0]) not in habits.TAKE_INPUT_AS_ARGUMENTS
        passes_on = index and (reshapes or is_viewer(stage.argv))
        if not passes_on or (own[0] == SEARCH and kind[0] != FILE_READ):
            kind = own
    return kind


def is_silent(stage: Command) -> bool:
    return not stage.block and (not stage.words or writes_to_file(stage) or habits.prints_nothing(stage.argv))


def _run_that_wrote(screening: Screening, reading: Pipeline) -> Pipeline | None:
    """For the `cat log` in `RUN > log 2>&1; cat log`, that run. None if it may show any other file."""
    shown = files_shown(reading.stages[0])
    writers: dict[str, Pipeline | None] = {}
    for pipeline in sorted(screening.pipelines, key=lambda each: each.start):
        if pipeline.end > reading.start:  # It is this one, a later one, or a block around it.
            continue
        if pipeline.stages[0].argv[:1] in (["cd"], ["pushd"], ["popd"]):
            writers = {path: run for path, run in writers.items() if path.startswith(("/", "~"))}
        if path := pipeline.stages[-1].output_file:
            writers[path] = pipeline if _logs_a_run(screening, pipeline) else None
    runs = [writers.get(path) for path in shown]
    return runs[0] if runs and all(runs) else None


def _logs_a_run(screening: Screening, pipeline: Pipeline) -> bool:
    """Both streams go to the file, and no file's content is among them."""
    last = pipeline.stages[-1]
    stages = [stage for each in every_pipeline([pipeline]) for stage in each.stages[:1] if stage.words]
    runs = [screening.choose(stage) for stage in stages if not _is_builtin(stage)]
    return last.joins_stderr and bool(runs) and not any(choice.may_read_file for choice in runs)


def _refusal(choice: Choice) -> str:
    if choice.exempt:
        return choice.reason
    return f"{choice.program} is a pager" if choice.program in habits.PAGERS else ""


def _is_builtin(stage: Command) -> bool:
    return stage.argv[0] in BUILTINS and stage.argv[0] not in _RUN_OTHERS


def _runs_a_speaker(pipeline: Pipeline) -> bool:
    """A block is judged by the pipelines inside it, and an `echo` only labels what others print."""
    last = pipeline.stages[-1]
    return bool(last.words) and not last.block and not is_silent(last) and not _is_builtin(last)
