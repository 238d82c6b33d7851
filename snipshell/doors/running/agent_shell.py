"""Gives a line in an agent's own `bash -c` or `zsh -c` its reader, in one of two ways (`shellrc/lib/enter.*` chooses).

restart  Nothing has run yet, so the shell has become us, and we start it again as our child. Signals, `exec` and
         traps then work as ever, and nothing can end the call before the reader is done.
beside   The shell has state that must not be built twice, such as a harness's snapshot. It goes on, with its output
         redirected to a reader that we leave beside it, and waits for that reader as it exits.
"""

from __future__ import annotations

import posix
import sys
import time

from snipshell.agents.running import current
from snipshell.doors import process
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.running.stand_ins import Scratch, stand_ins_for_both
from snipshell.screen.quoting import quote
from snipshell.store import files, paths
from snipshell.store.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from snipshell.doors.channel import Channel
    from snipshell.doors.running.reader import Reader
    from snipshell.doors.running.stand_ins import StandIn

SHELL_POLL_SECONDS = 0.05

_LOADER = "/snip/shell/agent.sh"
_LOOK_AT_PROCESSES = ("pgrep", "pkill", "killall", "ps", "pidof")
_UNDO_THE_EXIT_TRAP = ("trap", "exec", "eval", "ulimit")


class _Call:
    """One call of a harness's shell tool."""

    def __init__(self, agent_name: str, script: str) -> None:
        self._started = time.monotonic()
        self._agent = current(agent_name, script)
        self.line = LinePlan(self._agent.unwrap(script), Setup())
        self.enveloped = not script.endswith(self.line.text)
        self._limit = self._agent.limit(self.line.setup)
        self.scratch = Scratch()
        self.stand_ins: list[StandIn] = []
        self.channel: Channel | None = None
        self.functions = ""
        if self.line.words_to_shadow():
            from snipshell.doors.planning.functions import defining_code

            self.functions = defining_code(self.line)

    def wants_reader(self, shell: int, parent: int) -> bool:
        if self._agent.script_reads_output():
            return False
        if not self.functions and (self.line.scope.refusal or not self._limit.size):
            from snipshell.doors.road.meter import note_line

            note_line(self.line)
            return False
        if not process.stop_looking_like_python() and self.line.runs(*_LOOK_AT_PROCESSES):
            return False
        return self.enveloped or not _may_be_inside_sh(shell, parent)

    def prepare(self, shell: str, beside: bool) -> str:
        """Returns what the shell runs once its output goes to the stand-ins. Raises OSError if there is no room."""
        self.stand_ins = stand_ins_for_both(self.scratch, named=beside)
        if not (beside or self.functions):
            return ""
        from snipshell.doors.channel import Channel

        self.channel = Channel(self.scratch.folder())
        library = f"{paths.SHELLRC}/lib"
        code = [
            f"__snip_door=agent __snip_lib={quote(library)} __snip_channel={quote(self.channel.folder)}",
            f"__snip_nonce={self.channel.nonce} SNIP_PYTHON={quote(sys.executable)}",
            f". {quote(f'{library}/inside.{shell}')}",
        ]
        if self.functions:
            code += ["__snip_source shadow.sh", *["__snip_note_stderr"] * (len(self.stand_ins) > 1), self.functions]
        return "; ".join(code)

    def reader(self, replaceable: bool = False) -> Reader:
        from snipshell.doors.road.meter import Meter
        from snipshell.doors.road.output import LineOutput
        from snipshell.doors.running.reader import Reader

        line, columns = self.line, self.stand_ins[0].columns()
        output = LineOutput(line.setup, line.scope, self._limit, columns)

        def note() -> None:
            Meter(line.setup, self._agent, "agent", self._started).record_line(output.account, line)

        reader = Reader(self.stand_ins, output, note)
        reader.channel = self.channel
        if self.functions:
            from snipshell.doors.planning.functions import answer_call

            reader.answer = lambda argv, directory: answer_call(line, argv, directory, columns > 0, replaceable)
        return reader


def restart(agent_name: str, program: str, argv: list[str], script: str) -> NoReturn:
    """`argv` starts the shell, and lacks only the script. Raises only before anything has run."""
    from snipshell.doors.running.supervisor import Supervisor

    call = _Call(agent_name, script)
    if call.wants_reader(posix.getpid(), posix.getppid()):
        try:
            environment, opening = {"SNIP_ENTERED": str(posix.getpid())}, ""
            if code := call.prepare("zsh" if "zsh" in argv[0].rpartition("/")[2] else "bash", beside=False):
                # In a variable, so that a search of the process list sees no path of ours.
                environment["__snip_opening"], opening = f"unset __snip_opening; {code}", 'eval "$__snip_opening"; '
            supervisor = Supervisor(call.stand_ins, call.scratch, call.line.background)
            supervisor.run([*argv, opening + script], environment, lambda: call.reader(not call.enveloped), program)
        finally:
            call.scratch.remove()
    process.replace_with([*argv, script], program)


def beside(agent_name: str, shell: str, pid: int, parent: int, script: str) -> None:
    """Prints the code for the shell to run, if any. The shell's own stdout is our descriptor 8."""
    reply = posix.dup(1)
    posix.dup2(8, 1)
    posix.close(8)
    call = _Call(agent_name, script)
    ending = _ending_code(call.line, script, shell)
    if not ending or not call.wants_reader(pid, parent):
        return
    try:
        opening, reader, group = call.prepare(shell, beside=True), call.reader(), posix.getpgrp()
        redirections = [
            f"{each.descriptors[0]}>>{quote(each.path)}" + " 2>&1" * (len(each.descriptors) - 1)
            for each in call.stand_ins
        ]
        if posix.fork():
            code = f"exec {' '.join(redirections)}; {opening}; __snip_ask open; {ending}"
            files.write_all(reply, process.fsencode(code))
            posix._exit(0)
        posix.close(reply)
        process.set_apart()
        _read_beside(call, reader, pid, group)
    finally:
        call.scratch.remove()


def _read_beside(call: _Call, reader: Reader, shell: int, group: int) -> None:
    try:
        while not reader.leaving and process.exists(shell) and any(each.source >= 0 for each in reader.stand_ins):
            reader.step([], SHELL_POLL_SECONDS)
        reader.finish()
        reader.record()
    finally:  # After a fault of ours too, the rest goes out raw.
        call.scratch.remove()  # Now, since a sandbox ends us together with the shell.
        if reader.channel:
            reader.channel.reply("")
        for stand_in in reader.stand_ins:
            stand_in.close_sink()
        reader.linger(lambda: process.exists(shell) or (call.line.background and process.exists(-group)))


def _ending_code(line: LinePlan, script: str, shell: str) -> str:
    """Makes the shell wait for the reader as it exits. Empty if nothing can."""
    waiting = "trap __snip_leave EXIT" if shell == "bash" else "trap : EXIT; zshexit_functions+=(__snip_leave)"
    sourced = [stage.argv[1:2] for stage in line.stages if stage.argv[:1] in (["source"], ["."])]
    harmless = all(path and path[0].endswith("/activate") for path in sourced)
    if harmless and not line.runs(*_UNDO_THE_EXIT_TRAP) and (line.verdicts or not line.text.strip()):
        return waiting
    # In a subshell, the rest of the script can do as it likes.
    our_line, found, rest = script.partition(_LOADER)[2].partition("\n")
    if not found:
        return ""
    subshell = f"(eval {quote(rest)}); exit"
    if "__snip_then" in our_line:
        return f"{waiting}; __snip_then={quote(subshell)}"
    depth = "${#BASH_SOURCE[@]}" if shell == "bash" else "${#${(@)funcstack:#\\(eval\\)}}"
    return f"{waiting}; __snip_depth={depth}; {subshell}"


def _may_be_inside_sh(shell: int, parent: int) -> bool:
    """sh reads no start-up file, so it cannot claim the line, and our output may be going to a pipe of its own."""
    if posix.getpgid(shell) == shell:  # Harnesses start their shell in a group of its own; sh does not.
        return False
    try:
        name = files.read(f"/proc/{parent}/comm")
    except OSError:
        name = process.output_of(["ps", "-o", "comm=", "-p", str(parent)]) or b"sh"
    return name.strip().rpartition(b"/")[2].lstrip(b"-") in (b"sh", b"dash", b"ash", b"ksh")
