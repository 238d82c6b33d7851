"""Runs the inline tests of filter files, and strains each filter with their samples."""

from __future__ import annotations

import difflib
import shlex
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from snipshell.authoring.strain import Strain
from snipshell.doors.planning.plan import new_context, shows_a_part
from snipshell.filtering.document import parse_yaml
from snipshell.filtering.language import Entry, FilterFile, InlineTest
from snipshell.filtering.model import Catalog, Filter, assigned_in
from snipshell.filtering.pipeline import Context, Run
from snipshell.filtering.schema import Checker, retirement_advice
from snipshell.filtering.text import render, split_lines, strip_escapes
from snipshell.filtering.timing import timed
from snipshell.screen.programs import Policy
from snipshell.screen.verdicts import Screening, Verdict
from snipshell.store import paths
from snipshell.store.loader import catalog_entry, read_bounded
from snipshell.store.setup import Setup

TEST_COLUMNS = 200


@dataclass
class FileReport:
    path: str
    passed: int = 0
    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def load_filter(path: str) -> tuple[FilterFile, Checker]:
    """Raises ValueError with the cause."""
    checker = Checker()
    return checker.filter(parse_yaml(read_bounded(path))), checker


def catalog_with(setup: Setup, path: str, spec: FilterFile, beside: dict[str, Entry] | None = None) -> Catalog:
    """The filters in force and those `beside` it, with this file's in front and without the config's overrides."""
    own = {spec["name"]: _entry(path, spec)}
    if own[spec["name"]]["builtin"]:
        return Catalog(
            setup.builtins | {name: entry for name, entry in (beside or {}).items() if entry["builtin"]} | own
        )
    return Catalog(own | setup.catalog.entries | (beside or {}) | own)


def _entry(path: str, spec: FilterFile) -> Entry:
    """A built-in filter is one that lies where they do, in this install or in a checkout."""
    tree = Path(path).parent.parent
    in_a_checkout = tree.name == "filters" and (tree.parent / "snipshell/boot.py").is_file()
    return catalog_entry(spec, path, builtin=in_a_checkout or tree == Path(paths.BUILTIN_FILTERS))


def contexts_for(catalog: Catalog, test: InlineTest) -> Callable[[], Context]:
    """A test's `command` gives the arguments and variables, and tells whether the input is a window behind a pipe."""
    args, partial, variables = [], False, {}
    if verdicts := test["command"] and _verdicts(catalog, test["command"]):
        args = verdicts[-1].argv[verdicts[-1].choice.offset + 1 :]
        partial = verdicts[-1].behind_pipe and shows_a_part(verdicts[-1].last.argv)
        variables = assigned_in(shlex.split(test["command"]))

    def context() -> Context:
        made = new_context(catalog, TEST_COLUMNS * test["terminal"], test["injected"], args=args, partial=partial)
        made.environment = variables
        return made

    return context


def run_pipeline(catalog: Catalog, spec: FilterFile, test: InlineTest) -> str:
    """The pipeline alone, without guards."""
    chosen = Filter(spec)
    context = contexts_for(catalog, test)()
    context.course.end(test["exit_code"])
    text = test["input"]

    def run() -> str:
        plain = text
        if test["terminal"]:
            plain = strip_escapes(text) if chosen.verbatim else render(text, context.redraw)
        pipeline = Run(chosen, context)
        return "\n".join(pipeline.feed(split_lines(plain, chosen.verbatim)) + pipeline.finish())

    return timed(run)


def verify_files(setup: Setup, files: list[str]) -> list[FileReport]:
    """Together, so that one may include another."""
    beside, builtins = {}, setup.builtins
    for path in files:
        with suppress(ValueError):
            spec = Checker(compile_patterns=False).filter(parse_yaml(read_bounded(path)))
            if spec["name"] not in builtins or _entry(path, spec)["builtin"]:
                beside[spec["name"]] = _entry(path, spec)
    return [verify_file(setup, path, beside) for path in files]


def verify_file(setup: Setup, path: str, beside: dict[str, Entry] | None = None) -> FileReport:
    report = FileReport(path)
    try:
        spec, checker = load_filter(path)
    except ValueError as error:
        report.failures.append(str(error))
        return report
    catalog = catalog_with(setup, path, spec, beside)
    report.failures += [f"includes unknown {name!r}" for name in checker.includes if name not in catalog.entries]
    report.notes += [f"the key {key!r} is not used" for key in dict.fromkeys(checker.unknown_keys)]
    report.notes += map(retirement_advice, dict.fromkeys(checker.retired))
    if not spec["tests"]:
        report.notes.append("has no tests")
    for line in spec["leaves_alone"]:
        if _filter_for(catalog, line) == spec["name"]:
            report.failures.append(f"leaves_alone: it matches `{line}`")
    # A user's filter may be meant to drop more than a built-in one may.
    findings = report.failures if catalog.entry(spec["name"])["builtin"] else report.notes
    for number, test in enumerate(spec["tests"], 1):
        name = test["name"] or f"test {number}"
        if fault := _fault(catalog, spec, test):
            report.failures.append(f"{name}: {fault}")
        else:
            report.passed += 1
            findings += [f"{name}: {fault}" for fault in Strain(spec, test, contexts_for(catalog, test)).faults()]
    return report


def _verdicts(catalog: Catalog, line: str) -> list[Verdict]:
    return Screening(line, Policy(catalog, deny=[], allow=[], prefixes=[])).verdicts


def _filter_for(catalog: Catalog, line: str) -> str:
    verdicts = _verdicts(catalog, line)
    return verdicts[-1].choice.filter_name if verdicts and not verdicts[-1].reason else ""


def _fault(catalog: Catalog, spec: FilterFile, test: InlineTest) -> str:
    if test["command"] and (chosen := _filter_for(catalog, test["command"])) != spec["name"]:
        return f"`{test['command']}` gets {chosen or 'no filter'}"
    try:
        got = run_pipeline(catalog, spec, test).rstrip("\n")
    except Exception as error:
        return f"the pipeline failed: {error}"
    if lost := [fact for fact in test["facts"] if fact not in got]:
        return f"lost {lost[0]!r}"
    if test["expected"] is None and test["facts"] and not test["unchanged"]:
        return ""
    expected = (test["input"] if test["unchanged"] else test["expected"] or "").rstrip("\n")
    if got == expected:
        return ""
    difference = difflib.unified_diff(expected.split("\n"), got.split("\n"), "expected", "got", lineterm="")
    return "\n".join(["the output differs", *difference])
