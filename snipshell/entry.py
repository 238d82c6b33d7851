"""The entry point. Commands that run once per agent command are dispatched here, before click is imported."""

from __future__ import annotations

import os
import sys

from snipshell.doors import own_name
from snipshell.doors.process import restore_environment
from snipshell.screen.programs import OWN_COMMANDS, OWN_NAMES

_READ_OUTPUT = ("--restart", "--beside", "--call", "--", "run", "shell")


def main() -> None:
    args = sys.argv[1:]
    verbose = False
    while args[:1] in (["-v"], ["-vv"], ["--verbose"]):
        verbose, args = True, args[1:]
    name, rest = (args[0], args[1:]) if args else ("--help", [])
    is_program = _is_program(name)
    if is_program or name in _READ_OUTPUT:
        own_name.adopt()
    private = restore_environment()
    if name in ("--restart", "--beside", "--call", "--screen"):
        _answer_shell(name, rest, private.get("line", ""))
    if name == "hook" and not any(arg.startswith("-") for arg in rest):
        from snipshell.doors.hooks.main import main as answer_hook

        answer_hook(rest)
        sys.stdout.flush()
        os._exit(0)
    if name in ("run", "--") or is_program:
        _run_if_well_formed(rest if name == "run" else args, verbose)

    from snipshell.cli.main import cli

    cli(prog_name="snip")


def _answer_shell(door: str, args: list[str], line: str) -> None:
    """For the scripts in `shellrc/`. After a fault, `boot.py` runs the command raw."""
    if door in ("--restart", "--beside"):
        from snipshell.doors.running import agent_shell

        if door == "--restart":
            agent_shell.restart(args[0], args[1], args[2:], line)
        agent_shell.beside(args[0], args[1], int(args[2]), int(args[3]), line)
    else:
        from snipshell.doors.running import calls

        if door == "--call":
            calls.call(args[0], line, args[1:])
        os.write(1, os.fsencode(calls.screen(line)))
    os._exit(0)


def _is_program(name: str) -> bool:
    """For one that is missing, click suggests a command of ours."""
    if name.startswith("-") or (name in OWN_COMMANDS and name != "help"):
        return False
    from shutil import which

    return "/" in name or name in OWN_NAMES or bool(which(name))


def _run_if_well_formed(args: list[str], verbose: bool) -> None:
    """Returns where click should explain the usage."""
    producer, selected = "", False
    if args[:1] == ["--as"] and args[1:]:
        producer, args = args[1], args[2:]
    if args[:1] == ["--selected"]:
        selected, args = True, args[1:]
    if args[:1] == ["--"]:
        args = args[1:]
    elif args and args[0].startswith("-"):
        return
    if args:
        from snipshell.doors.running.calls import run

        run(args, producer, selected, verbose)
