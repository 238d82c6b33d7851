"""What particular commands print, as tables. A key is a program, or a program and its subcommand."""

from __future__ import annotations

from snipshell.filtering.model import subcommand_index
from snipshell.fitting import DIFF, LISTING, SEARCH

_ARCHIVERS = ("tar", "gtar", "bsdtar", "unzip")
KINDS = {
    **dict.fromkeys(("grep", "egrep", "fgrep", "ggrep", "rg", "ag", "ack", "git grep"), SEARCH),
    **dict.fromkeys(("find", "gfind", "fd", "fdfind", "ls", "gls", "tree", "git ls-files", "git ls-tree"), LISTING),
    **dict.fromkeys(_ARCHIVERS, LISTING),
    **dict.fromkeys(("diff", "git diff"), DIFF),
}
PAGERS = ("less", "more", "man")  # They read keys from the terminal that they write to.
LIST_PROCESSES = ("ps",)
TAKE_INPUT_AS_ARGUMENTS = ("xargs",)
TIME_LIMITS = ("timeout", "gtimeout")  # Their status is 124 when the time is up.
SHOW_ALL_INPUT = ("cat", "tee", "sort")
# Their status is an answer, as is that of a search, a listing or a diff. An archiver's is not.
_ANSWER_BY_STATUS = ("cmp", "pgrep", "pidof", "test", "which", *LIST_PROCESSES)
_ASK_FOR_HELP = ("--help", "-help", "--version", "help")

# They print nothing unless they fail.
_SILENT = frozenset([
    ".", ":", "[", "cd", "chmod", "chown", "cp", "exit", "export", "false", "kill", "ln", "mkdir", "mv", "pkill",
    "popd", "pushd", "rm", "rmdir", "set", "sleep", "source", "test", "touch", "true", "ulimit", "umask", "unset",
    "wait",
])  # fmt: skip


def _edits_in_place(args: list[str]) -> bool:
    return any(arg.startswith(("-i", "--in-place")) for arg in args)


def _sets_a_value(args: list[str]) -> bool:
    """`NAME VALUE`. Without the value, the command prints one."""
    operands = [arg for arg in args if arg not in ("--global", "--local", "--add")]
    return len(operands) == 2 and "." in operands[0]


_SILENT_WHEN = {"sed": _edits_in_place, "git config": _sets_a_value}


def keyed(program: str, args: list[str]) -> tuple[str, list[str]]:
    """The command's key in these tables, and the arguments after it."""
    subcommand, *rest = args[subcommand_index(program, args) :] or [""]
    key = f"{program} {subcommand}"
    return (key, rest) if key in KINDS or key in _SILENT_WHEN else (program, args)


def is_search(program: str) -> bool:
    return KINDS.get(program) == SEARCH


def answers_by_status(program: str, args: list[str]) -> bool:
    """Whether a status other than 0 is no failure. Many programs end their help with one."""
    key, _ = keyed(program, args)
    asks_for_help = args[-1:] == ["-h"] or any(arg in _ASK_FOR_HELP for arg in args)
    return asks_for_help or key in _ANSWER_BY_STATUS or (key in KINDS and key not in _ARCHIVERS)


def prints_nothing(argv: list[str]) -> bool:
    key, args = keyed(argv[0], argv[1:])
    return key in _SILENT or (key in _SILENT_WHEN and _SILENT_WHEN[key](args))
