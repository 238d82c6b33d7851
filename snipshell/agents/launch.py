"""The command line of the harness that runs this hook, which may hold permission rules."""

from __future__ import annotations

import os

from snipshell.screen.programs import SHELLS, base_name

PROC = "/proc"
PS = "/bin/ps"


class Launch:
    """Raises OSError where neither /proc nor `ps` tells."""

    def __init__(self) -> None:
        self._exact = os.access(f"{PROC}/self/cmdline", os.R_OK)
        describe = _from_proc if self._exact else _from_ps
        parent, self._arguments = describe(os.getppid())
        while base_name(self._arguments[0]) in SHELLS:
            parent, self._arguments = describe(parent)

    def is_of(self, program: str) -> bool:
        """Whether the path of the harness, or of its interpreter's script, has this name in it."""
        paths = [argument for argument in self._arguments if not argument.startswith("-")][:2]
        return any(program in path.split("/") for path in paths)

    def has(self, *options: str) -> bool:
        return any(argument.partition("=")[0] in options for argument in self._arguments)

    def values(self, *options: str, several: bool = False) -> list[str]:
        """Raises ValueError where they cannot be told apart: `ps` joins the arguments with spaces."""
        if not self._exact and self.has(*options):
            raise ValueError(f"the value of {options[0]} cannot be read on this system")
        values, wanted = [], False
        for argument in self._arguments:
            if argument.startswith("-"):
                name, _, argument = argument.partition("=")
                wanted = name in options
            if wanted and argument:
                values.append(argument)
                wanted = several
        return values

    def entries(self, *options: str) -> list[str]:
        """The values, with `Edit,Bash(git push:*) Read` as three entries."""
        entries = []
        for value in self.values(*options, several=True):
            for piece in value.split(")"):
                names, opened, inside = piece.partition("(")
                entries += names.replace(",", " ").split()
                if opened and entries:
                    entries[-1] += f"({inside})"
        return entries


def _from_proc(process: int) -> tuple[int, list[str]]:
    """The process's parent and arguments."""
    with open(f"{PROC}/{process}/stat", "rb") as status, open(f"{PROC}/{process}/cmdline", "rb") as arguments:
        return int(status.read().rpartition(b")")[2].split()[1]), os.fsdecode(arguments.read()).split("\0")


def _from_ps(process: int) -> tuple[int, list[str]]:
    import subprocess

    argv = [PS, "-ww", "-o", "ppid=", "-o", "args=", "-p", str(process)]
    done = subprocess.run(argv, capture_output=True, env={}, check=False)
    words = os.fsdecode(done.stdout).split()
    # Where it may not read the arguments, it shows the program's name in brackets.
    if done.returncode or len(words) < 2 or not words[0].isdigit() or words[1][0] in "([":
        raise OSError("`ps` does not show the harness's arguments")
    return int(words[0]), words[1:]
