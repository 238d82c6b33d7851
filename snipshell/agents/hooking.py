"""What a record needs to answer its harness's hook."""

from __future__ import annotations

import os

from snipshell.store import files, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from snipshell.agents.rules import Rules
    from snipshell.agents.wire import Json

    class Door(Protocol):
        """`doors/hooks/` decides; the record only translates. None leaves the call or its output as it is."""

        def decide(
            self,
            arguments: Json,
            directory: str,
            read_rules: Callable[[str], Rules],
            key: str = "command",
            functions: tuple[str, ...] = (),
        ) -> Decision | None: ...

        def shorten(
            self, line: str, output: str, status: int | None, directory: str, least_saving: int = 1
        ) -> str | None: ...


EDITOR_NOTE = (
    "That is for its command-line agent. The editor's rules are out of snip's sight, and a rewrite could get a command"
    " past them, so there use `snip init --shell bash` or `--shell zsh`."
)
REASON = "snip shortens this command's output"


class Decision:
    def __init__(self, arguments: Json, allowed: bool) -> None:
        self.arguments = arguments  # The tool's input, with the new line in it.
        self.allowed = allowed

    def permission(self) -> Json:
        return {"permissionDecision": "allow", "permissionDecisionReason": REASON} if self.allowed else {}

    def pre_tool_use_reply(self) -> Json:
        """Claude Code's format, which several others have taken over."""
        output = {"hookEventName": "PreToolUse", "updatedInput": self.arguments}
        return {"hookSpecificOutput": output | self.permission()}


def directory_of(*candidates: object) -> str:
    """The first absolute path among what a payload offers, or else the hook's own directory."""
    given = (path for path in candidates if isinstance(path, str) and path.startswith("/"))
    return next(given, None) or files.working_directory()


def inside_snip_shell() -> bool:
    """Then a harness that passes BASH_ENV on has had its commands filtered already."""
    return os.environ.get("BASH_ENV", "").replace("\\", "").startswith(paths.SHELLRC)
