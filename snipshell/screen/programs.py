"""What snip makes of one command: which program speaks behind its wrappers, and which filter that gets."""

from __future__ import annotations

from snipshell.filtering.model import Catalog, subcommand_index
from snipshell.harness_facts import PROGRAMS as HARNESS_PROGRAMS
from snipshell.screen.reads import FILE_PRINTERS, reads_file, shell_operands, shows_its_input
from snipshell.screen.syntax import Line, Pipeline, Unparsable
from snipshell.screen.wrappers import FORBID_INJECTION, REMOTE, wrapped_command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

DENIED_BY_DEFAULT = ["ssh", "curl", "wget", "psql", "jq"]
OWN_NAMES = ("snip", "snipshell")
OWN_COMMANDS = [
    "check", "completion", "config", "discover", "doctor", "filters", "gain", "help", "hook", "init", "off", "on",
    "proxy", "rc", "recall", "replay", "review", "run", "shell", "trust", "uninstall", "untrust", "verify",
]  # fmt: skip
SHELLS = ["bash", "zsh", "sh", "dash", "ksh", "fish"]
BUILTINS = [
    ".", ":", "[", "alias", "autoload", "bg", "bind", "bindkey", "break", "builtin", "caller", "cd", "command",
    "compgen", "complete", "continue", "declare", "dirs", "disown", "echo", "enable", "eval", "exec", "exit",
    "export", "false", "fc", "fg", "getopts", "hash", "help", "history", "jobs", "kill", "let", "local", "logout",
    "mapfile", "noglob", "popd", "print", "printf", "pushd", "pwd", "read", "readarray", "readonly", "return",
    "set", "setopt", "shift", "shopt", "source", "suspend", "test", "times", "trap", "true", "type", "typeset",
    "ulimit", "umask", "unalias", "unset", "unsetopt", "wait", "whence",
]  # fmt: skip
# Stages that pick or reorder the lines of their input.
SELECTORS = ("grep", "egrep", "fgrep", "rg", "sort", "uniq")

NO_FILTER = "no filter matches"
FILE_READ = "it shows a file or its input, which must stay exact"
MAY_READ_FILE = "it may show a file, which must stay exact"
OWN_CODE = "it runs code that may print anything"
INTERACTIVE = "it opens a shell"

_INTERPRETERS = ("python", "pypy", "node", "ruby", "php")
# Options before a script that change nothing in what it prints, for other interpreters and for a shell.
_QUIET_OPTIONS = (("-u", "-B", "--"), ("-e", "-u", "-eu", "-euo", "-eo", "-o", "pipefail", "-l", "--"))
_MAX_LAYERS = 8
_MAX_INNER_LINES = 3  # One inside the other.
_RUN_UNSEEN_CODE = (".", "source", "eval", "exec", "command", "builtin")


class Choice:
    """The filter for a command, or the reason why it has none."""

    def __init__(self, program: str, filter_name: str = "", reason: str = "") -> None:
        self.program = program
        self.args: list[str] = []
        self.filter_name = filter_name
        self.reason = reason
        self.offset = 0  # Where the program stands in argv, behind any wrappers. Sure only if `may_inject`.
        self.may_inject = True  # Arguments or environment.
        self.bare = True  # It has no wrapper.
        self.denied = False  # No filter applies, not even the user's own.
        self.exempt = False  # Nor is its line fitted: the user denied it, or it is snip or a harness.
        self.reads_file = False
        self.may_read_file = False  # Also where only part of the output could be a file's content.

    @property
    def merely_unfiltered(self) -> bool:
        return self.reason == NO_FILTER


class Policy:
    def __init__(
        self,
        catalog: Catalog,
        deny: list[str],
        allow: list[str],
        prefixes: list[str],
        strip_mimicry: bool = True,
        bypass: Sequence[str] = (),
        denied_by_default: Sequence[str] = (),
    ) -> None:
        """`deny` and `bypass` are the user's two lists. What is only `denied_by_default` is still fitted."""
        self.catalog = catalog
        self.strip_mimicry = strip_mimicry
        self._deny, self._bypass, self._denied_by_default, self._allow = deny, bypass, denied_by_default, allow
        self._prefixes = [prefix for prefix in prefixes if prefix.split()]

    def choose(self, argv: list[str]) -> Choice:
        """The innermost program with a filter wins: pytest in `uv run pytest`, uv in `uv run unknown`."""
        commands = nested_commands(argv, self._prefixes)
        choice = self._examine(commands, _MAX_INNER_LINES)
        if not choice.denied:
            self._find_filter(choice, commands)
        choice.offset = max(len(argv) - len(choice.args) - 1, 0)
        choice.may_inject = not any(wrapper[0] in FORBID_INJECTION for wrapper in commands[:-1])
        choice.bare = len(commands) == 1 and not choice.offset
        return choice

    def without_prefix(self, argv: list[str]) -> list[str]:
        """Less a stray `snip`, unless the user wants those kept."""
        return argv[stray_prefix(argv) :] if self.strip_mimicry else argv

    def explain(self, choice: Choice) -> str:
        """Its reason, more exactly than a running command has time for."""
        from snipshell.screen.remote import remote_command

        if not choice.merely_unfiltered:
            return choice.reason
        if choice.program in REMOTE and remote_command(choice.program, choice.args) is None:
            return f"{choice.program} has an option that snip does not see through, or no plain command"
        try:
            return self.catalog.why_not(choice.program, choice.args) or choice.reason
        except TimeoutError:
            return choice.reason

    def layers(self, argv: list[str]) -> list[int]:
        """The offset of each command that stands in `argv` word for word, outermost first."""
        starts = ((len(argv) - len(command), command) for command in nested_commands(argv, self._prefixes))
        return [start for start, command in starts if start >= 0 and argv[start + 1 :] == command[1:]]

    def _find_filter(self, choice: Choice, commands: list[list[str]]) -> None:
        """Only the user's own filters can overrule a reason to leave a program alone, or a look inside a container."""
        if choice.merely_unfiltered:
            clients = [(command, True) for command in commands[:-1] if command[0] in REMOTE]
            candidates = clients + _script(commands[-1]) + [(command, False) for command in reversed(commands)]
        else:
            candidates = [(commands[-1], True)]
        for (program, *args), must_be_own in candidates:
            try:
                name = self.catalog.find(program, args)
            except TimeoutError:
                choice.reason = f"a filter for {program} took too long to match the arguments"
                return
            if name and not (must_be_own and self.catalog.entry(name)["builtin"]):
                choice.program, choice.args, choice.filter_name, choice.reason = program, args, name, ""
                return

    def _examine(self, commands: list[list[str]], depth: int) -> Choice:
        """All that can be told of a command without the filters."""
        program, *args = commands[-1]
        choice = Choice(program, reason=NO_FILTER)
        choice.args = args
        if program in OWN_NAMES or program in HARNESS_PROGRAMS:
            choice.denied, choice.exempt, choice.reason = True, True, f"{program} is never filtered"
        elif reads_file(program, args):
            choice.reads_file, choice.may_read_file, choice.reason = True, True, FILE_READ
        elif program in FILE_PRINTERS:
            choice.reason = OWN_CODE
        elif program in SHELLS:
            has_line, operands = shell_operands(args)
            if has_line:
                choice.reason = OWN_CODE
                self._examine_line(choice, "".join(operands[:1]), depth)
            elif not operands and any(wrapper[0] in REMOTE for wrapper in commands):
                choice.may_read_file, choice.reason = True, INTERACTIVE
        elif program in REMOTE:
            self._examine_remote(choice, depth)
        for command in commands + [script for script, _ in _script(commands[-1])]:
            if not choice.exempt and not _entry_for(command, self._allow):
                self._apply_lists(choice, command)
        return choice

    def _apply_lists(self, choice: Choice, command: list[str]) -> None:
        if entry := _entry_for(command, self._bypass):
            choice.exempt, choice.reason = True, f"{entry} is on the bypass list"
        elif entry := _entry_for(command, self._deny):
            choice.exempt, choice.reason = True, f"{entry} is on the deny list"
        elif entry := _entry_for(command, self._denied_by_default):
            choice.reason = f"{entry} is on the deny list"
        else:
            return
        choice.denied = True
        choice.program, *choice.args = command

    def _examine_remote(self, choice: Choice, depth: int) -> None:
        """For a client whose command, if it runs one, could not be seen through."""
        from snipshell.screen.remote import remote_command, remote_line

        if line := remote_line(choice.program, choice.args):
            self._examine_line(choice, line, depth)
        elif remote_command(choice.program, choice.args) is None:
            words = " ".join(choice.args).replace("=", " ").split()
            if any(base_name(word) in FILE_PRINTERS for word in words):
                choice.may_read_file, choice.reason = True, MAY_READ_FILE

    def _examine_line(self, choice: Choice, line: str, depth: int) -> None:
        """A shell's inner line is a file read if all that it prints comes from files."""
        try:
            parts = self._speakers(Line(line).pipelines, depth - 1) if depth else [_unseen()]
        except Unparsable:
            parts = [_unseen()]
        choice.reads_file = bool(parts) and all(part.reads_file for part in parts)
        choice.may_read_file = any(part.may_read_file for part in parts)
        if denied := [part for part in parts if part.exempt] or [part for part in parts if part.denied]:
            choice.denied, choice.exempt, choice.reason = True, denied[0].exempt, denied[0].reason
        elif choice.may_read_file:
            choice.reason = FILE_READ if choice.reads_file else MAY_READ_FILE

    def _speakers(self, pipelines: list[Pipeline], depth: int) -> list[Choice]:
        """The commands whose output a line may show, apart from builtins and stages that only pass it on."""
        parts = []
        for pipeline in pipelines:
            for position, stage in enumerate(pipeline.stages):
                argv = stage.argv
                if stage.substitutes or (argv and (not stage.words[0].literal or argv[0] in _RUN_UNSEEN_CODE)):
                    parts += [_unseen()] * (argv[:1] != ["["])
                elif stage.block:
                    parts += self._speakers(stage.body, depth)
                elif argv and argv[0] not in BUILTINS and not (position and is_viewer(argv)):
                    part = self._examine(nested_commands(argv, self._prefixes), depth)
                    into_file = any(redirection[:2] in (("1", ">"), ("1", ">>")) for redirection in stage.redirections)
                    parts += [] if into_file and part.reads_file else [part]
        return parts


def nested_commands(argv: list[str], prefixes: list[str]) -> list[list[str]]:
    """Each command in `timeout 9 uv run pytest`, outermost first, with its program as a base name."""
    commands: list[list[str]] = []
    while argv and len(commands) < _MAX_LAYERS:
        program, args = base_name(argv[0]), argv[1:]
        commands.append([program, *args])
        argv = wrapped_command(program, args, prefixes)
    return commands


def base_name(word: str) -> str:
    return word.rpartition("/")[2]


def stray_prefix(argv: list[str]) -> int:
    """How many leading words are `snip` or `snip run --`, as an agent may have copied them."""
    count = 0
    while len(argv) > count + 1 and base_name(argv[count]) in OWN_NAMES:
        following = argv[count + 1]
        if argv[count + 1 : count + 3] == ["run", "--"] and len(argv) > count + 3:
            count += 3
        elif following in OWN_COMMANDS or following.startswith("-"):
            break
        else:
            count += 1
    return count


def is_viewer(argv: list[str]) -> bool:
    """Whether a stage after a pipe shows lines of its input unchanged."""
    program, args = base_name(argv[0]), argv[1:]
    return program in SELECTORS or shows_its_input(program, args)


def _unseen() -> Choice:
    part = Choice("")
    part.may_read_file = True
    return part


def _script(command: list[str]) -> list[tuple[list[str], bool]]:
    """The script that an interpreter runs, if any, and whether only the user's own filters apply to it.

    The built-in filters for other languages' scripts, and for those named `*.sh`, match the interpreter.
    """
    program, *args = command
    is_shell = program in SHELLS
    if not is_shell and program.rstrip("0123456789.") not in _INTERPRETERS:
        return []
    while args and args[0] in _QUIET_OPTIONS[is_shell]:
        args = args[1:]
    if not args or args[0].startswith(("-", "+")):
        return []
    name = base_name(args[0])
    return [([name, *args[1:]], not is_shell or "." in name)]


def _entry_for(command: list[str], entries: Sequence[str]) -> str:
    """The entry of a list that names this command; empty if none does."""
    program, *args = command
    for start in [entry.split() for entry in entries if program in entry]:
        if start and start == [program, *args[subcommand_index(program, args) :]][: len(start)]:
            return " ".join(start)
    return ""
