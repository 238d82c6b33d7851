"""Tells a file read, whose output an edit may have to match exactly, from code that only might be one."""

from __future__ import annotations

from itertools import pairwise

from snipshell.filtering.model import subcommand_index
from snipshell.screen.syntax import Command

FILE_PRINTERS = [
    "awk", "base64", "bat", "batcat", "bzcat", "cat", "column", "comm", "cut", "dd", "expand", "fmt", "fold",
    "gawk", "head", "hexdump", "iconv", "join", "less", "more", "nl", "od", "paste", "perl", "pr", "rev", "sed",
    "sort", "strings", "tac", "tail", "tee", "tr", "uniq", "view", "xxd", "xzcat", "yq", "zcat",
]  # fmt: skip


def reads_file(program: str, args: list[str]) -> bool:
    return _READS_FILE_WHEN[program](args) if program in _READS_FILE_WHEN else program in FILE_PRINTERS


def shows_its_input(program: str, args: list[str]) -> bool:
    """Whether a stage after a pipe shows its input, or a range of it, as it is."""
    return _SHOWS_INPUT_WHEN[program](args) if program in _SHOWS_INPUT_WHEN else program in _ALWAYS_SHOW_INPUT


def files_shown(stage: Command) -> list[str]:
    """The files that `cat`, `head`, `tail` or `sed -n RANGE` shows; none for any other command."""
    program, *args = stage.argv
    if program == "sed" and args[:1] == ["-n"]:
        return args[2:] or stage.input_files
    if program not in ("cat", "head", "tail"):
        return []
    counts = ("-n", "-c", "--lines", "--bytes") if program != "cat" else ()
    operands = [arg for before, arg in pairwise(["", *args]) if not arg.startswith("-") and before not in counts]
    return operands or stage.input_files


def shell_operands(args: list[str]) -> tuple[bool, list[str]]:
    """Whether a shell has `-c`, and what follows its options: that line or a script, then their arguments."""
    has_line, index = False, 0
    while index < len(args) and args[index].startswith(("-", "+")):
        option = args[index]
        short = not option.startswith("--")
        has_line |= "c" in option if short else option == "--command"
        index += 2 if (option[-1] in "oO" if short else option in ("--rcfile", "--init-file")) else 1
    return has_line, args[index:]


def _shows_a_blob(args: list[str]) -> bool:
    subcommand, *rest = args[subcommand_index("git", args) :] or [""]
    blob = subcommand == "show" and any(":" in arg and not arg.startswith("-") for arg in rest)
    return blob or subcommand in ("cat-file", "blame")


def _executes_a_printer(args: list[str]) -> bool:
    executed = (after for arg, after in pairwise(args) if arg in ("-exec", "-execdir"))
    return any(path.rpartition("/")[2] in FILE_PRINTERS for path in executed)


def _loops_over_input(args: list[str]) -> bool:
    return any(switch in ("n", "p") for switch in _perl_switches(args))


def _awk_takes_input(args: list[str]) -> bool:
    return not (args and _is_one_begin_block(args[-1]))


def _has_no_arguments(args: list[str]) -> bool:
    return not args


def _names_no_file(args: list[str]) -> bool:
    return all(arg.startswith("-") or arg.lstrip("+").isdigit() for arg in args)


def _prints_a_range(args: list[str]) -> bool:
    return len(args) == 2 and args[0] == "-n" and args[1].strip("0123456789,$") == "p"


def _perl_switches(args: list[str]) -> list[str]:
    """Of each word of options before the script, the first letter that is more than a mode."""
    switches = []
    for previous, arg in pairwise(["", *args]):
        if arg.startswith("-"):
            switches.append(arg[1:].lstrip("0123456789aclsTtuUwWX")[:1])
        elif not (previous.startswith("-") and previous.endswith(("e", "E", "-I"))):
            break
    return switches


def _is_one_begin_block(code: str) -> bool:
    if not code.lstrip().startswith("BEGIN") or "getline" in code:
        return False
    depth = 0
    for index, char in enumerate(code):
        depth += (char == "{") - (char == "}")
        if char == "}" and not depth:
            return not code[index + 1 :].strip()
    return False


_READS_FILE_WHEN = {
    "git": _shows_a_blob,
    "yadm": _shows_a_blob,
    "find": _executes_a_printer,
    "perl": _loops_over_input,
    "awk": _awk_takes_input,
    "gawk": _awk_takes_input,
}
_ALWAYS_SHOW_INPUT = ("tee",)
_SHOWS_INPUT_WHEN = {
    "head": _names_no_file,
    "tail": _names_no_file,
    "sed": _prints_a_range,
    "cat": _has_no_arguments,
}
