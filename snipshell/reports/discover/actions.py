"""What a recorded line does, as far as repeated runs go: which builds and tests it runs, and whether it edits."""

from __future__ import annotations

import os
import re
from itertools import pairwise
from typing import NamedTuple

from snipshell.filtering.model import subcommand_index
from snipshell.screen.programs import BUILTINS, SELECTORS, Choice, base_name
from snipshell.screen.reads import FILE_PRINTERS
from snipshell.screen.runs import is_build_or_test
from snipshell.screen.syntax import Command, Pipeline
from snipshell.screen.verdicts import Screening, writes_to_file
from snipshell.store.naming import WITH_SUBCOMMANDS

_LOOKING = {
    *BUILTINS, *FILE_PRINTERS, *SELECTORS, "ag", "basename", "cmp", "date", "df", "diff", "dirname", "du", "env", "fd",
    "file", "find", "free", "jq", "ls", "lsof", "nm", "nproc", "pgrep", "printenv", "ps", "readlink", "realpath",
    "sleep", "stat", "tree", "uname", "wc", "which", "whoami", "xargs",
} - {".", "source", "eval", "exec", "dd", "tee"}  # fmt: skip
_LOOKING_SUBCOMMANDS = {
    "blame", "branch", "cat-file", "describe", "diff", "doc", "env", "freeze", "grep", "info", "list", "log", "logs",
    "ls", "ls-files", "ls-tree", "metadata", "ps", "rev-parse", "show", "status", "tree", "version", "view", "why",
}  # fmt: skip
_EDITS_IN_PLACE = re.compile(r"-[a-zA-Z0-9]*i(?:\W.*|nplace)?|--in-?place.*")
_FIXES = re.compile(r"--(?:fix|write|apply|update|bless|auto-?correct|snapshot-update).*|-u|-update|.*[:-]fix")
_INTERPRETER = re.compile(r"(?:python|node|ruby|bun)[\d.]*")
_CODE_THAT_WRITES = re.compile(
    r"""(?i)write|dump\(|unlink|remove|rename|shutil|subprocess|system\(|['"][wax]b?\+?['"]"""
)
# These change how a run looks, and not what it does.
_ONLY_LOOKS = re.compile(
    r"(?:NO_COLOR|FORCE_COLOR|CLICOLOR|CARGO_TERM_COLOR|TERM|COLUMNS|PAGER)=.*|--(?:no-)?colou?r\b.*"
)


class Run(NamedTuple):
    """A build or a test."""

    what: tuple[str, ...]  # Its directory, variables, program and arguments.
    view: tuple[str, ...]  # Its redirections and the stages after it.
    piped: bool  # The agent got what those stages let through, and the last one's status.


def actions_of(screening: Screening, directory: str) -> list[Run | None]:
    """In the line's order. None stands for a command that may have changed a file, which any unknown one may have."""
    reader = _Reader(screening, directory)
    reader.read([verdict.pipeline for verdict in screening.verdicts])
    return reader.actions if screening.verdicts else [None]


class _Reader:
    def __init__(self, screening: Screening, directory: str) -> None:
        self._screening, self._directory = screening, directory
        self._environment: list[str] = []
        self.actions: list[Run | None] = []

    def read(self, pipelines: list[Pipeline], later: tuple[Command, ...] = ()) -> None:
        """`later` are the stages that the block around these pipelines is piped into."""
        for pipeline in pipelines:
            first, *rest = pipeline.stages
            if first.block:
                self._read_block(first, (*rest, *later))
            elif first.argv[:1] in (["cd"], ["pushd"]):
                self._directory = os.path.normpath(os.path.join(self._directory, os.path.expanduser(first.argv[-1])))
            elif first.argv[:1] in (["export"], ["source"], ["."]) or first.argv[1:2] == ["activate"]:
                self._environment += first.argv[1:]
            elif first.words and is_build_or_test(choice := self._screening.choose(first)):
                self.actions.append(self._run(first, choice, (*rest, *later)))
                self.actions += [None] * any(map(_FIXES.fullmatch, choice.args))
            elif any(map(self._may_edit, pipeline.stages)):
                self.actions.append(None)

    def _read_block(self, block: Command, later: tuple[Command, ...]) -> None:
        outside = self._directory
        self.read(block.body, later)
        self._directory = outside if block.block == "(" else self._directory
        self.actions += [None] * writes_to_file(block)

    def _run(self, stage: Command, choice: Choice, later: tuple[Command, ...]) -> Run:
        wrappers = stage.argv[: choice.offset]
        variables = [
            *self._environment,
            *(word.value for word in stage.assignments),
            *(w for w in wrappers if "=" in w),
        ]
        words = [word for word in (*sorted(variables), choice.program, *choice.args) if not _ONLY_LOOKS.fullmatch(word)]
        view = [*map("".join, stage.redirections), *(word for each in later for word in ("|", *each.argv))]
        slices = any(each.argv and base_name(each.argv[0]) not in ("cat", "tee") for each in later)
        return Run((self._directory, *words), tuple(view), slices and not writes_to_file(later[-1]))

    def _may_edit(self, stage: Command) -> bool:
        targets = [target for _, operator, target in stage.redirections if ">" in operator and operator != ">&"]
        if stage.block or any(target != "/dev/null" for target in targets):
            return True
        if not stage.words:
            return False
        choice = self._screening.choose(stage)
        program, args = choice.program, choice.args
        if program in ("sed", "perl", "awk", "gawk", "yq"):
            return any(map(_EDITS_IN_PLACE.fullmatch, args))
        if program == "find":
            return "-delete" in args or (
                any(arg.startswith("-exec") for arg in args) and not self._executes_a_look(args)
            )
        if _INTERPRETER.fullmatch(program) and (not args or {"-c", "-e", "-p", "-"} & set(args)):
            return bool(_CODE_THAT_WRITES.search(self._screening.text))
        if program in WITH_SUBCOMMANDS and not {"--version", "--help"} & set(args):
            return "".join(args[subcommand_index(program, args) :][:1]) not in _LOOKING_SUBCOMMANDS
        return program not in _LOOKING and not {"--version", "--help"} & set(args)

    @staticmethod
    def _executes_a_look(args: list[str]) -> bool:
        return all(
            after in ("cat", "grep", "head", "ls", "wc") for arg, after in pairwise(args) if arg.startswith("-exec")
        )
