"""Starts the interactive `snip shell`: the user's shell on a pty, with our hooks and the session beside it."""

from __future__ import annotations

import gc
import os
import shutil
import tempfile

from snipshell.doors import process
from snipshell.doors.channel import Channel
from snipshell.doors.planning.plan import NO_PAGERS
from snipshell.doors.typed import launch
from snipshell.doors.typed.session import Session
from snipshell.store import paths
from snipshell.store.setup import Setup
from snipshell.terminal.child import PtyChild
from snipshell.terminal.cues import CueScanner
from snipshell.terminal.modes import OuterTerminal
from snipshell.terminal.relay import Relay

YOUNG_OBJECTS = 2_000  # Start-up collects seldom. A session that went on so would pile up megabytes of garbage.
# For lines from a pipe: no line editor, so that a tab is a tab, and no history expansion.
_PIPED_ZSH = ["-s", "+Z", "-o", "no_bang_hist", "-o", "no_prompt_sp", "-o", "no_prompt_cr"]


def run_subshell(name: str, path: str, closing_line: launch.ClosingLine) -> int:
    session = launch.enter_session()
    setup, outer = Setup(), OuterTerminal()
    for problem_path, cause, _ in setup.problems:
        process.say(f"snip: {paths.abbreviate(problem_path)}: {cause}\n")
    try:
        directory = tempfile.mkdtemp(prefix="snip-shell-")
        channel = Channel(directory)
    except OSError as error:
        process.say(f"snip: no temporary directory ({error.strerror}), so this shell is not filtered\n")
        process.replace_with([path])
    outer.guard(lambda: shutil.rmtree(directory, ignore_errors=True))

    piped = not outer.original
    options = ["--rcfile", f"{paths.SHELLRC}/shell.bash"] if name == "bash" else _PIPED_ZSH * piped
    environment = {**os.environ, **(NO_PAGERS if piped else {}), "SNIP_CHANNEL": f"{channel.nonce}:{directory}"}
    child = PtyChild([path, *options, "-i"], environment, outer.size(), outer.original)
    listener = Session(child, channel, CueScanner(channel.nonce), setup, echo=piped and name == "zsh")
    gc.set_threshold(YOUNG_OBJECTS)
    status = Relay(outer, child, listener).run()
    shutil.rmtree(directory, ignore_errors=True)
    closing_line(session)
    return status
