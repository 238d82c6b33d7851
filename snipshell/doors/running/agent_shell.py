"""Gives a line in an agent's own `bash -c` or `zsh -c` its reader, in one of two ways (`shellrc/lib/enter.*` chooses).

restart  Nothing has run yet, so the shell has become us, and we start it again as our child. Signals, `exec` and
         traps then work as ever, and nothing can end the call before the reader is done.
beside   The shell has state that must not be built twice, such as a harness's snapshot. It goes on, with its output
         redirected to a reader that we leave beside it, and waits for that reader as it exits.
"""

from __future__ import annotations

import os
import stat
import sys

from snipshell.agents.running import current
from snipshell.doors import own_name, process
from snipshell.doors.notes import note_line
from snipshell.doors.planning.job import Job
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.running.keeper import keep
from snipshell.doors.running.reader import Reader
from snipshell.doors.running.scratch import Scratch
from snipshell.doors.running.stand_ins import stand_ins_for_both
from snipshell.doors.running.watched import Command, RunningShell
from snipshell.screen.quoting import quote
from snipshell.store import paths
from snipshell.store.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

_LOOK_AT_PROCESSES = ("pgrep", "pkill", "killall", "ps", "pidof")
_OPENING = '\\eval "$__snip_opening"; '  # The backslashes here and below get past the user's aliases.


class _Call:
    """One call of a harness's shell tool."""

    def __init__(self, agent_name: str, script: str) -> None:
        agent = current(agent_name, script)
        self.line = LinePlan(agent.unwrap(script), Setup())
        self.enveloped = not script.endswith(self.line.text)
        self.job = Job(self.line.setup, self.line.scope, agent, "agent")
        self.job.line = self.line
        self.scratch = Scratch()
        self._functions = ""
        if self.line.words_to_shadow():
            from snipshell.doors.planning.functions import defining_code

            self._functions = defining_code(self.line)

    def wants_reader(self, shell: int, parent: int) -> bool:
        agent = self.job.agent
        # Claude Code's Monitor tool gives a socket, and passes on each line as it comes, with no limit on them all.
        if agent.script_reads_output() or (agent.rereads_file and stat.S_ISSOCK(os.fstat(1).st_mode)):
            return False
        if not (self._functions or self.job.may_fit):
            note_line(self.line)
            return False
        if not own_name.is_adopted() and self.line.runs(*_LOOK_AT_PROCESSES):
            return False
        return self.enveloped or not _may_be_inside_sh(shell, parent)

    def prepare(self, shell: str, beside: bool) -> tuple[Reader, str]:
        """The reader, and what the shell runs once its output goes there. Raises OSError if there is no room."""
        self.job.beside = beside
        stand_ins = stand_ins_for_both(self.scratch, named=beside)
        if not (beside or self._functions):
            return Reader(self.job, stand_ins, self.scratch), ""
        from snipshell.doors.channel import Channel, RunChannel

        channel, library = Channel(self.scratch.for_channel()), f"{paths.SHELLRC}/lib"
        code = [
            f"__snip_door=agent __snip_lib={quote(library)} __snip_channel={quote(channel.folder)}",
            f"__snip_nonce={channel.nonce} SNIP_PYTHON={quote(sys.executable)}",
            f"\\. {quote(f'{library}/inside.{shell}')}",
        ]
        if self._functions:
            code += ["__snip_source shadow.sh", *["__snip_note_stderr"] * (len(stand_ins) > 1), self._functions]
        reader = Reader(self.job, stand_ins, self.scratch, channel)
        reader.run_channel = RunChannel(channel) if self.line.slices else None
        return reader, "; ".join(code)


def restart(agent_name: str, program: str, argv: list[str], script: str) -> NoReturn:
    """`argv` starts the shell, and lacks only the script. Raises only before anything has run."""
    call = _Call(agent_name, script)
    if call.wants_reader(os.getpid(), os.getppid()):
        try:
            call.job.whole_script = not call.enveloped
            reader, code = call.prepare("zsh" if "zsh" in os.path.basename(argv[0]) else "bash", beside=False)
            environment, opening = {"SNIP_ENTERED": str(os.getpid())}, ""
            if code:  # In a variable, so that a search of the process list sees no path of ours.
                environment["__snip_opening"], opening = f"\\unset __snip_opening; {code}", _OPENING
            shell = Command([*argv, opening + script], environment, reader.stand_ins, program, call.line.background)
            keep(shell, reader)
        finally:
            call.scratch.remove()
    process.replace_with([*argv, script], program)


def beside(agent_name: str, shell: str, pid: int, parent: int, script: str) -> None:
    """Prints the code for the shell to run, if any. The shell's own stdout is our descriptor 8."""
    from snipshell.doors.planning.ending import ending_code

    reply = os.dup(1)
    os.dup2(8, 1)
    os.close(8)
    call = _Call(agent_name, script)
    ending = ending_code(call.line, script, shell)
    if not ending or not call.wants_reader(pid, parent):
        return
    try:
        reader, opening = call.prepare(shell, beside=True)
        redirections = [
            f"{each.descriptors[0]}>>{quote(each.path)}" + " 2>&1" * (len(each.descriptors) - 1)
            for each in reader.stand_ins
        ]
        watched = RunningShell(pid, os.getpgrp(), call.line.background)
        if os.fork():
            process.write(reply, os.fsencode(f"\\exec {' '.join(redirections)}; {opening}; __snip_ask open; {ending}"))
            os._exit(0)
        os.close(reply)
        os.setpgid(0, 0)
        process.outlive_the_line()
        keep(watched, reader)
    finally:
        call.scratch.remove()


def _may_be_inside_sh(shell: int, parent: int) -> bool:
    """sh reads no start-up file, so it cannot claim the line, and our output may be going to a pipe of its own."""
    if os.getpgid(shell) == shell:  # Harnesses start their shell in a group of its own; sh does not.
        return False
    try:
        with open(f"/proc/{parent}/comm") as file:
            name = file.read()
    except OSError:
        from subprocess import run

        name = run(["ps", "-o", "comm=", "-p", str(parent)], capture_output=True, text=True, check=False).stdout
    return os.path.basename(name.strip()).lstrip("-") in ("", "sh", "dash", "ash", "ksh")
