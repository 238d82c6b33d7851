"""Plays a harness: runs a line in a shell of its own, on the kind of descriptors that a real one gives."""

import os
import re
import shlex
import subprocess
from contextlib import suppress
from pathlib import Path

from terminals import wait_until

# How the line gets its reader: by a restart of the shell, or beside one that has read a snapshot.
WAYS = ["restart", "beside"]


class Harness:
    def __init__(self, snip, shell, way):
        self.shell, self.way = shell, way
        assert snip("init", "--agent", "codex").returncode == 0
        self.loaders = Path.home() / ".local/share/snip/shell"
        self.snapshot = Path.home() / "snapshot.sh"
        self.snapshot.touch()
        self.after_loader = '; eval "${__snip_then-}"'
        self.environment = {"SHLVL": "1", "SNIP_OUTPUT_LIMIT": "4000"}
        if way == "restart":
            loaded = {"BASH_ENV": str(self.loaders / "bash_env.sh"), "ZDOTDIR": str(self.loaders / "zdotdir")}
            self.environment |= loaded | {"SNIP_AGENT": "1"}
        else:
            self.environment["CLAUDECODE"] = "1"

    def script(self, line):
        if self.way == "restart":
            return line
        loader = self.loaders / "agent.sh"
        return (
            f"source {self.snapshot} 2>/dev/null || true && [ ! -r {loader} ] || . {loader}{self.after_loader}\n"
            f": && eval {shlex.quote(line)} < /dev/null && pwd -P >| {Path.home()}/claude-1234-cwd"
        )

    def start(self, line, stdout, stderr=subprocess.STDOUT, prefix=()):
        return subprocess.Popen(
            [*prefix, self.shell, "-c", self.script(line)],
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            env=os.environ | self.environment,
            start_new_session=True,
        )

    def start_on_file(self, line, prefix=()):
        self.file = Path.home() / "seen"
        self.file.unlink(missing_ok=True)
        with self.file.open("ab") as file:
            return self.start(line, file, prefix=prefix)

    def on_file(self, line, prefix=()):
        """What is in the file at the moment when the shell ends, and the status."""
        status = self.start_on_file(line, prefix).wait(60)
        return self.file.read_text(errors="replace"), status

    def helpers(self, shell):
        """The processes that hold the harness's file, apart from the shell: its reader, and beside it the keeper."""

        def found():
            holders = []
            for link in Path("/proc").glob("[0-9]*/fd/1"):
                with suppress(OSError):
                    holders += [int(link.parts[2])] * (link.readlink() == self.file)
            return {"reader" if os.getsid(pid) == pid else "keeper": pid for pid in holders if pid != shell.pid}

        assert wait_until(lambda: "reader" in found())
        return found()

    def on_pipes(self, line):
        with self.start(line, subprocess.PIPE, subprocess.PIPE) as child:
            return (*child.communicate(timeout=60), child.returncode)


def saved_output(text):
    return Path(re.findall(r"\[[\w ]+ output: (.+?)\]", text)[-1]).expanduser().read_text()
