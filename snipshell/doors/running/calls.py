"""Gives one command a reader of its own: for `snip run`, and for a function that cannot use its line's."""

from __future__ import annotations

from snipshell.agents.running import current
from snipshell.doors import process
from snipshell.doors.notes import note_line, note_unfiltered
from snipshell.doors.planning.job import Job
from snipshell.doors.planning.plan import LinePlan, Plan, plan_command
from snipshell.doors.running.keeper import keep
from snipshell.doors.running.reader import Reader
from snipshell.doors.running.scratch import Scratch
from snipshell.doors.running.stand_ins import reaches_the_agent, stand_in_for, stand_ins_for_both
from snipshell.doors.running.watched import Command
from snipshell.screen.programs import stray_prefix
from snipshell.screen.quoting import join_words
from snipshell.screen.scope import Scope, scope_of_command
from snipshell.screen.syntax import Line
from snipshell.store.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

ELSEWHERE = "elsewhere"  # In place of a door: the shell saw that the output does not go to the agent.


def run(argv: list[str], producer: str = "", selected: bool = False, verbose: bool = False) -> NoReturn:
    """`producer` is the command line whose output `argv` merely shows. Any fault runs it raw."""
    argv = argv[stray_prefix(argv) :]
    try:
        if current().script_reads_output():
            process.replace_with(argv)
        setup = Setup()
        source = Line(producer).pipelines[-1].stages[-1].argv if producer else None
        plan = plan_command(setup, argv, source, selected=selected)
        if plan.choice.merely_unfiltered and not producer:
            note_unfiltered(setup, argv)
        if plan.filter and verbose:
            process.say(f"snip: filter {plan.filter.name}, running {join_words(plan.argv)}\n")
        elif not plan.filter and (verbose or not setup.config["display.quiet_no_filter"]):
            process.say(f"snip: not filtered: {plan.choice.reason or 'see below'}\n")
        _read(plan, scope_of_command(plan.choice), "run")
    except Exception as error:
        if verbose:
            process.say(f"snip: not filtered: {error!r}\n")
    process.replace_with(argv)


def call(door: str, text: str, argv: list[str]) -> NoReturn:
    """`argv` is a command that the shell is running as part of the line `text`."""
    setup = Setup()
    line = LinePlan("" if door == ELSEWHERE else text, setup)
    verdict = line.screening.verdict_for(argv)
    if verdict and not verdict.refusal and not current().script_reads_output():
        scope = line.scope if door == "rc" else Scope("the line has a reader, which fits it")
        _read(line.plan(verdict, argv), scope, door)
    process.replace_with(setup.policy.without_prefix(argv))


def screen(text: str) -> str:
    """For the rc snippet: the code that defines the line's functions."""
    from snipshell.doors.planning.functions import defining_code

    line = LinePlan(text, Setup())
    line.slices = []  # No reader sees all of the line.
    code = defining_code(line)
    note_line(line)
    return code


def _read(plan: Plan, scope: Scope, door: str) -> None:
    """Returns if the command needs no reader, and raises only if it has not started."""
    job, streams = Job(plan.setup, scope, current(), door), _named_streams(plan)
    job.command = plan
    if plan.complaint or not (streams if plan.filter else job.may_fit):
        process.say(plan.complaint)
        return
    scratch = Scratch()
    try:
        stand_ins = [stand_in_for(streams, scratch)] if plan.filter else stand_ins_for_both(scratch)
        reader = Reader(job, stand_ins, scratch)
        keep(Command(plan.argv, plan.environment(bool(stand_ins[0].terminal)), stand_ins), reader)
    finally:
        scratch.remove()


def _named_streams(plan: Plan) -> list[int]:
    """Those that the filter names, and that reach the agent."""
    streams = plan.filter.streams if plan.filter else []
    stderr = "stderr" in streams and not plan.stderr_elsewhere and reaches_the_agent(2)
    return [1] * ("stdout" in streams) + [2] * stderr
