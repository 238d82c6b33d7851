"""`snip hook [AGENT]`: one JSON payload in, at most one reply out. It runs for every command, so it imports little."""

from __future__ import annotations

import json
import os
import sys

from snipshell.agents import wire
from snipshell.agents.harness import load
from snipshell.doors import process
from snipshell.doors.hooks import before_run
from snipshell.harness_facts import HOOKED

MAX_PAYLOAD_BYTES = 32 << 20


class _Door:
    decide = staticmethod(before_run.decide)

    def __init__(self, name: str) -> None:
        self._name = name

    def shorten(self, line: str, output: str, status: int | None, directory: str, least_saving: int = 1) -> str | None:
        from snipshell.agents.running import Agent
        from snipshell.doors.hooks import after_run

        return after_run.shorten(Agent(self._name), line, output, status, directory, least_saving)


def main(args: list[str]) -> None:
    """Never fails: to several harnesses, a hook that fails has denied the command."""
    name = args[0] if args else "claude"
    if name not in HOOKED:
        process.say(f"snip hook: unknown agent {name!a}; expected one of {', '.join(HOOKED)}\n")
        return
    harness = load(name)
    try:
        reply = harness.answer(wire.parse_object(_read_payload().decode()), _Door(name))
        text = json.dumps(reply) if reply else ""
    except Exception as error:
        text = ""
        if os.environ.get("SNIP_HOOK_DEBUG"):
            process.say(f"snip hook: {error!a}\n")
    if text := text or harness.no_opinion:
        try:
            process.write(1, f"{text}\n".encode())
        except OSError:
            pass  # The harness has stopped waiting.


def _read_payload() -> bytes:
    """Reads to the end even past the limit, so that the harness's write does not fail."""
    payload = bytearray()
    while chunk := sys.stdin.buffer.read(1 << 16):
        if len(payload) <= MAX_PAYLOAD_BYTES:
            payload += chunk
    if len(payload) > MAX_PAYLOAD_BYTES:
        raise ValueError(f"the payload is larger than {MAX_PAYLOAD_BYTES >> 20} MiB")
    return bytes(payload)
