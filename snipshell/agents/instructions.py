"""Text for the model: the request to use snip, where nothing stronger exists, and the `/snip-filter` command."""

from __future__ import annotations

import os
import shutil

from snipshell.agents.editing.edits import SIGNATURE, Block, OwnFile, Route
from snipshell.agents.harness import Harness
from snipshell.store.install import snip_executable

_REQUEST = """\
Put `snip` before a shell command whose output you will read (`snip git log`, `snip pytest`): it removes noise.
Leave it out before `cd` and other builtins, where the output goes to a pipe or a file, and if `snip` is not found.
`[full output: PATH]` ends a shortened result: read that file instead of running the command again.
For raw output, leave `snip` out and end the line with `#nosnip`."""

_SLASH_COMMAND = f"""\
---
description: Write and verify a snip filter for a noisy command
argument-hint: COMMAND
---
<!-- {SIGNATURE}, which overwrites it. -->
Write a snip filter for this command: $ARGUMENTS

If no command is given, run `snip gain --unfiltered` and ask which one to take.

1. Run `snip check -- 'COMMAND'`. If a filter already matches, start from `snip filters eject NAME` instead of step 3.
2. Save real output, stdout and stderr together, in a temporary file: one success and, if you can cause one
   harmlessly, one failure. Ask before running a command that changes anything. Take secrets out of the samples.
3. Run `snip filters new PROGRAM [SUBCOMMAND] < SAMPLE`. It drafts a filter with a test, and prints its path.
4. Edit the pipeline. Remove lines that are known noise, by narrow patterns, and keep every other line. Errors,
   warnings, paths, counts and the command's own summary must stay exactly as they are.
5. Run `snip filters try FILE < SAMPLE` on each sample, and read every line that it drops. Narrow the pattern if one
   of them could matter.
6. Bring the tests in the file up to date, add one for the failure, and run `snip verify FILE` until it passes.

Report the path, the saving and the kinds of line that are dropped. Leave `snip trust` to the user.
"""


def prompt_route(harness: Harness) -> Route:
    """In the current directory."""
    notes = [harness.instructions_note] if harness.instructions_note else []
    if os.path.realpath(shutil.which("snip") or "") != os.path.realpath(snip_executable()):
        notes.append(f"The agent needs {os.path.dirname(snip_executable())} first on its PATH.")
    block = Block(os.path.abspath(harness.instructions_file()), _REQUEST, "<!-- {} -->", harness.instructions_header)
    description = "its instructions ask it to put `snip` before commands, a request that the model may ignore"
    return Route(description, [block], notes=notes)


def slash_command(directory: str) -> OwnFile:
    return OwnFile(f"{directory}/snip-filter.md", _SLASH_COMMAND)
