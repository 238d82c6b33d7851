"""Sends a real command through an installed route, the way that its harness would.

The command and its filter live in a scratch home, so a trial leaves nothing in the user's ledger.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from snipshell.agents import registry, wire
from snipshell.agents.editing import changes, loaders, plugins
from snipshell.agents.editing.edits import Block, Edit, HookEntry, PrefixLine
from snipshell.agents.editing.environment import ShellEnvironment
from snipshell.agents.harness import Harness
from snipshell.screen.quoting import quote

TIMEOUT_SECONDS = 30
PROBE = "snip-doctor-probe"

_PROGRAM = """\
#!/bin/sh
n=0
while [ $n -lt 200 ]; do echo "noise line $n"; n=$((n + 1)); done
echo "the fact"
"""
_HARNESS = "import subprocess, sys; subprocess.run(sys.argv[1], shell=True)"
_FILTER = f"""\
name: {PROBE}
match: {{command: {PROBE}}}
streams: [stdout, stderr]
pipeline: [{{action: remove_lines, pattern: ^noise}}]
"""


class Trial:
    def __init__(self, home: Path) -> None:
        self._home = home
        changes.write(f"{home}/.config/snip/filters/probe.yaml", _FILTER)
        changes.write(f"{home}/bin/{PROBE}", _PROGRAM)
        (home / "bin" / PROBE).chmod(0o700)
        path = os.environ.get("PATH", os.defpath)
        self._environment = {"HOME": str(home), "TMPDIR": str(home), "PATH": f"{home}/bin:{path}", "SHLVL": "1"}

    def fault(self, agent: str, edit: Edit) -> str:
        """Empty if the model would have read the fact without the noise."""
        try:
            readings = self._readings(agent, edit)
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            return f"the trial failed: {error}"
        for reading in readings:
            if "the fact" not in reading:
                return f"a command lost its output, and printed {reading[-200:]!r}"
            if "noise line" in reading:
                return "a command came through unfiltered"
        return ""

    def _readings(self, agent: str, edit: Edit) -> list[str]:
        marks = registry.RECORDS[agent].marks if agent in registry.RECORDS else ()
        text, mark = changes.read(edit.path), {marks[0] if marks else "SNIP_AGENT": "1"}
        if isinstance(edit, HookEntry):
            return self._through_hook(registry.RECORDS[agent], edit.keys[-1], edit.commands(text)[0])
        if isinstance(edit, ShellEnvironment):
            values = {name: value for name, value in edit.values(text).items() if name in edit.variables}
            return self._in_shells(PROBE, values | mark)
        if isinstance(edit, PrefixLine):
            return [self._run(["bash", "-c", f"{edit.line}\n{PROBE}"], mark)]
        if isinstance(edit, Block):  # The rest of the user's rc file is not ours to run.
            changes.write(f"{self._home}/.{agent}rc", edit.body + "\n")
            return [self._run([agent, "-i", "-c", PROBE], mark)]
        if not (settings := plugins.settings_in(text)):
            raise ValueError("the plugin has no settings")
        if settings.get("mode") == "shell":
            return self._in_shells(PROBE, settings["environment"] | mark)
        payload = registry.RECORDS[agent].trial_payload(PROBE)
        snip, follower = quote(settings["snip"]), quote(settings.get("follower", os.devnull))
        command = f"{{ {snip} hook {agent} || /bin/sh {follower} hook {agent}; }} 2> /dev/null"  # As the plugin does.
        return [self._rewritten(self._ask(registry.RECORDS[agent], command, payload))]

    def _through_hook(self, harness: Harness, event: str, command: str) -> list[str]:
        if harness.envelope and event == "SessionStart":
            script = self._home / "session.sh"
            script.write_text("")
            self._ask(harness, command, {"hook_event_name": event}, {"CLAUDE_ENV_FILE": str(script)})
            return self._in_shells(harness.envelope.wrap(script.read_text(), PROBE), {harness.marks[0]: "1"})
        if not event.lower().startswith(("after", "post")):
            payload = harness.trial_payload(PROBE) | {"hook_event_name": event}
            return [self._rewritten(self._ask(harness, command, payload))]
        raw = self._run([f"{self._home}/bin/{PROBE}"])
        payload = harness.trial_result(PROBE, raw, str(self._home)) | {"hook_event_name": event}
        return [harness.replacement(self._ask(harness, command, payload)) or raw]

    def _rewritten(self, reply: dict[str, Any]) -> str:
        """Each harness has its own place for the new line."""
        tables = [*reply.values(), *wire.table(reply, "hookSpecificOutput").values()]
        lines = [wire.table(table).get(key) for table in tables for key in ("command", "CommandLine")]
        return self._run(["bash", "-c", next(filter(None, lines), PROBE)])

    def _ask(
        self, harness: Harness, command: str, payload: dict[str, Any], variables: dict[str, str] | None = None
    ) -> dict[str, Any]:
        """A hook looks at the command line of whoever runs it, so a script with the harness's name does."""
        stand_in = f"{self._home}/harness/{harness.programs[0]}"
        changes.write(stand_in, _HARNESS)
        reply = self._run([sys.executable, "-I", stand_in, command], variables, json.dumps(payload))
        return wire.parse_object(reply or "{}")

    def _in_shells(self, line: str, variables: dict[str, str]) -> list[str]:
        # Empty values keep the user's own start-up files out of the trial.
        variables = variables | {loaders.USERS_OWN + name: "" for name in loaders.environment()}
        return [self._run([shell, "-c", line], variables) for shell in loaders.SHELLS if shutil.which(shell)]

    def _run(self, argv: list[str], variables: dict[str, str] | None = None, stdin: str = "") -> str:
        done = subprocess.run(
            argv, input=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=self._home, errors="replace",
            env=self._environment | (variables or {}), timeout=TIMEOUT_SECONDS, start_new_session=True, check=False,
        )  # fmt: skip
        return done.stdout
