"""Aider. It has no hook, but runs commands in an interactive shell when it has a terminal."""

from __future__ import annotations

import os

from snipshell.agents.editing.edits import Route
from snipshell.agents.harness import Harness
from snipshell.agents.rc import rc_route
from snipshell.store import paths


class Aider(Harness):
    title = "Aider"
    programs = ("aider",)
    marks = ("OR_APP_NAME=Aider",)
    instructions_note = "Aider reads it when started with `--read CONVENTIONS.md`."

    def traces(self) -> list[str]:
        return [f"{paths.home()}/.aider"]

    def routes(self) -> dict[str, Route]:
        shell = "zsh" if os.path.basename(os.environ.get("SHELL", "")) == "zsh" else "bash"
        return {"shell": rc_route(shell, "Aider reads rc files when it is started from a terminal.")}

    def instructions_file(self) -> str:
        return "CONVENTIONS.md"


HARNESS = Aider()
