"""The screen: for each top-level pipeline of a line, whether it may be filtered, and why not."""

from __future__ import annotations

from snipshell.filtering.model import Catalog
from snipshell.screen.habits import LIST_PROCESSES
from snipshell.screen.programs import BUILTINS, SELECTORS, Choice, Policy, base_name, is_viewer
from snipshell.screen.shadowing import Shadowing
from snipshell.screen.shell_state import state_refusal
from snipshell.screen.syntax import Command, Line, Pipeline, Unparsable, every_pipeline

OPTED_OUT = "#nosnip opts out"
BUILTIN = "it is a shell builtin"

_RUN_ONCE = ("if", "case", "{", "(")  # In a loop, every turn would pay for a call to the reader.


class Verdict:
    """`reason` is empty if the output of the pipeline's last stage is filtered."""

    def __init__(self, text: str, pipeline: Pipeline) -> None:
        self.text = text
        self.pipeline = pipeline
        self.last = pipeline.stages[-1]
        self.source = self.last  # The stage whose filter applies.
        self.refusal = ""  # What rules filtering out, whichever filters there are.
        self.choice = Choice("")
        self.argv: list[str] = []  # Its words, less a stray `snip`.
        self.behind_pipe = False  # The last stage only shows what `argv` printed.
        self.selected = False  # A grep picked the lines, so only a lossless filter applies.
        self.stderr_elsewhere = False
        self.inside: list[Verdict] = []  # For a block that runs once, the pipelines in it at any depth.
        self.in_block = False  # It gets the clean-up in place of its filter.
        self.ends_the_line = pipeline.is_final

    @property
    def reason(self) -> str:
        return self.refusal or self.choice.reason


class Screening:
    def __init__(self, text: str, policy: Policy, rewriting: bool = False, off: str = "") -> None:
        """With `rewriting`, for a door that puts `snip run` into the line instead of defining functions.

        `off` says where snip is turned off, if it is.
        """
        self._policy, self._rewriting = policy, rewriting
        self.text = text
        self.verdicts: list[Verdict] = []
        self.pipelines: list[Pipeline] = []  # Those inside blocks too.
        self.refusal = off  # What rules out a filter for the whole line.
        self.shadowing = Shadowing(text, [])
        self._choices: dict[tuple[str, ...], Choice] = {}
        try:
            line = Line(text)
        except Unparsable as error:
            self.refusal = off or (OPTED_OUT if "#nosnip" in text else f"the line cannot be parsed: {error}")
            return
        self.pipelines = every_pipeline(line.pipelines)
        self.shadowing = Shadowing(text, line.pipelines)
        opts_out = any(comment[1:].split()[:1] == ["nosnip"] or "#nosnip" in comment for comment in line.comments)
        reasons = (state_refusal(pipeline, rewriting) for pipeline in self.pipelines)
        self.refusal = off or (OPTED_OUT if opts_out else next(filter(None, reasons), ""))
        for pipeline in line.pipelines:
            verdict = Verdict(text[pipeline.start : pipeline.end], pipeline)
            self._decide(verdict)
            verdict.refusal = self.refusal or verdict.refusal
            verdict.inside = [] if self.refusal or rewriting else self._decide_inside(verdict)
            self.verdicts.append(verdict)

    @property
    def opted_out(self) -> bool:
        return self.refusal == OPTED_OUT

    def choose(self, stage: Command) -> Choice:
        argv = self._without_prefix(stage)
        if tuple(argv) not in self._choices:
            self._choices[tuple(argv)] = self._policy.choose(argv)
        return self._choices[tuple(argv)]

    def verdict_for(self, argv: list[str]) -> Verdict | None:
        """Which pipeline a running command ends. None if pipelines that differ could each be the one."""
        uses: list[tuple[Command, Verdict | None]] = []
        for verdict in self.verdicts:
            uses.append((verdict.last, verdict))
            blocks = [inner for stage in verdict.pipeline.stages for inner in stage.inner]
            decided = {inner.pipeline: inner for inner in verdict.inside}
            uses += [(inner.stages[-1], decided.get(inner)) for inner in every_pipeline(blocks)]
        uses = [use for use in uses if could_be(use[0], argv) and not writes_to_file(use[0])]
        if any(command.argv == argv for command, _ in uses):  # Then no alias has added words.
            uses = [use for use in uses if use[0].argv == argv or not all(word.literal for word in use[0].words)]
        return uses[0][1] if len({_treatment(verdict) for _, verdict in uses}) == 1 else None

    def _decide(self, verdict: Verdict) -> None:
        stages = verdict.pipeline.stages
        verdict.refusal = next(filter(None, map(_stage_refusal, stages)), "") or _last_stage_refusal(verdict.last)
        if verdict.refusal:
            return
        argvs = list(map(self._without_prefix, stages))
        source = len(argvs) - 1
        while source and is_viewer(argvs[source]):
            verdict.selected |= base_name(argvs[source][0]) in SELECTORS
            source -= 1
        verdict.source, verdict.argv = stages[source], argvs[source]
        verdict.behind_pipe = source < len(argvs) - 1
        verdict.stderr_elsewhere = any(
            descriptor == "2" and (operator, target) != (">&", "1")
            for descriptor, operator, target in verdict.last.redirections
        )
        if verdict.argv[0] in BUILTINS:
            verdict.refusal = BUILTIN
            return
        verdict.choice = self.choose(stages[source])
        name = verdict.choice.filter_name
        if verdict.selected and verdict.choice.program in LIST_PROCESSES:
            verdict.refusal = "a search of the process list must not find snip"
        elif name and verdict.selected and not self._policy.catalog.load(name).lossless:
            verdict.refusal = f"a later stage picked these lines, and {name} is not lossless"
        elif not self._rewriting:
            verdict.refusal = self.shadowing.terms(verdict.last.argv[0]).refusal

    def _decide_inside(self, block: Verdict) -> list[Verdict]:
        """A block gets no tool's filter, but a known tool in it still loses its escapes and overdrawn progress."""
        if not _runs_once_in_view(block.pipeline):
            return []
        inside = []
        for pipeline in block.last.body:
            verdict = Verdict(self.text[pipeline.start : pipeline.end], pipeline)
            verdict.in_block = True
            # After `!` or `time`, the shell has work left.
            verdict.ends_the_line &= block.ends_the_line and block.text.startswith(block.last.block)
            self._decide(verdict)
            if not verdict.refusal and not may_be_cleaned(verdict.choice, self._policy.catalog):
                verdict.refusal = block.refusal
            inside += self._decide_inside(verdict) or [verdict]
        return inside

    def _without_prefix(self, stage: Command) -> list[str]:
        return self._policy.without_prefix(stage.argv) or [":"]


def may_be_cleaned(choice: Choice, catalog: Catalog) -> bool:
    """Whether its filter takes all that it prints for messages, and none for text that must stay exact."""
    if choice.reason or choice.may_read_file:
        return False
    chosen = catalog.load(choice.filter_name)
    return len(chosen.streams) == 2 and not chosen.verbatim


def _runs_once_in_view(pipeline: Pipeline) -> bool:
    block, *later = pipeline.stages
    return block.block in _RUN_ONCE and not (later or block.redirected or block.substitutes)


def _stage_refusal(stage: Command) -> str:
    if stage.block:
        return f"it is a block (`{stage.block}`)"
    if stage.substitutes:
        return "it uses command or process substitution"
    if any(operator in ("<<", "<<-") for _, operator, _ in stage.redirections):
        return "it reads a heredoc"
    return ""


def _last_stage_refusal(stage: Command) -> str:
    if any(descriptor in ("1", "&") for descriptor, _, _ in stage.redirections):
        return "its output is redirected"
    return "" if stage.words else "it runs no program"


def writes_to_file(command: Command) -> bool:
    """A variable could name the line's own stdout."""
    return bool(command.output_file) and "$" not in command.output_file


def could_be(command: Command, argv: list[str]) -> bool:
    """Expansions may have become anything, and an alias may have added words."""
    if not command.words or (command.words[0].literal and command.words[0].value != argv[0]):
        return False
    remaining = iter(argv[1:])
    return all(word.value in remaining for word in command.words[1:] if word.literal)


def _treatment(verdict: Verdict | None) -> object:
    if verdict is None or verdict.refusal:
        return None
    producer = verdict.behind_pipe and (verdict.choice.filter_name, verdict.selected)
    return producer, verdict.stderr_elsewhere, verdict.in_block
