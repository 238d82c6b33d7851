"""`snip shell -- PROGRAM` and `snip shell -c LINE`: a program whose shells load `shellrc/`.

The program keeps the real terminal, with no pty between, so nothing can disturb its screen.
"""

from __future__ import annotations

import os
import re
import signal
from collections.abc import Callable
from typing import NoReturn

from snipshell.doors import process
from snipshell.harness_facts import PROGRAMS as HARNESS_PROGRAMS
from snipshell.screen.programs import SHELLS, base_name
from snipshell.store import paths
from snipshell.store.install import PYTHON

ClosingLine = Callable[[str], None]  # Prints what was saved in the session of this name.


def enter_session() -> str:
    """Set up our own environment for the children to inherit; return the session's name in the ledger."""
    bash_env = re.sub(r"[\\$`]", r"\\\g<0>", f"{paths.SHELLRC}/env.bash")  # bash expands the value.
    for name, ours in (("BASH_ENV", bash_env), ("ZDOTDIR", f"{paths.SHELLRC}/zdotdir")):
        if os.environ.get(name) != ours:
            os.environ[f"SNIP_OWN_{name}"] = os.environ.get(name, "")
        os.environ[name] = ours
    for name in ("SNIP_PARENT", "SNIP_ENTERED"):
        os.environ.pop(name, None)
    os.environ.setdefault("SHLVL", "1")  # At level 0, with a socket for stdin, bash reads ~/.bashrc instead.
    os.environ.update(SNIP_PYTHON=PYTHON, SNIP_SESSION=os.urandom(6).hex())
    return os.environ["SNIP_SESSION"]


def run_program(argv: list[str], closing_line: ClosingLine) -> NoReturn:
    """A known harness marks the shells that run its model's commands. For any other agent, its children count."""
    name = re.sub(r"\.(?:exe|[cm]?js)$", "", base_name(argv[0]))
    _run(argv, lambda: None if name in HARNESS_PROGRAMS or name in SHELLS else os.getpid(), closing_line)


def run_line(shell: str, line: str, closing_line: ClosingLine) -> NoReturn:
    _run([shell, "-c", line], os.getppid, closing_line)


def _run(argv: list[str], agent_pid: Callable[[], int | None], closing_line: ClosingLine) -> NoReturn:
    """`agent_pid` is asked in the process that becomes the program."""
    session = enter_session()
    child = os.fork() if os.isatty(2) else 0  # Only the closing line needs us to stay.
    if not child:
        if agent := agent_pid():
            os.environ["SNIP_PARENT"] = str(agent)
        process.replace_with(argv)
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_IGN)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: os.kill(child, received))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    while os.WIFSTOPPED(status := os.waitpid(child, os.WUNTRACED)[1]):
        os.kill(os.getpid(), signal.SIGSTOP)  # The user's shell watches us, not the program.
        os.kill(child, signal.SIGCONT)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    closing_line(session)
    process.end_as(os.waitstatus_to_exitcode(status))
