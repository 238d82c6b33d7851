"""What a record in `harnesses/` can say of its harness. The defaults suit one that only reads instructions.

`snip hook` imports a record for every command, so whatever only `snip init` needs is imported where it is used.
"""

from __future__ import annotations

from importlib import import_module

from snipshell.fitting.limit import DEFAULT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from pathlib import Path

    from snipshell.agents.editing.edits import Route
    from snipshell.agents.envelope import Envelope
    from snipshell.agents.hooking import Door
    from snipshell.agents.obstacle import Obstacle
    from snipshell.agents.transcripts import HistoryFormat
    from snipshell.agents.wire import Json
    from snipshell.fitting.limit import Limit
    from snipshell.store.cache import Sources
    from snipshell.store.setup import Setup


class Harness:
    title: str

    # `python -m scripts.harnesses` copies these to where shells and the screen find them.
    programs: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # `NAME`, or `NAME=VALUE`, in the environment of the model's commands.
    envelope: Envelope | None = None
    marks_its_own_shells = False  # Then only a script in its envelope is the model's.
    has_known_shell = True  # If not, its marks only name it: nobody has seen which of its shells are the model's.
    script_mark: tuple[str, str] | None = None  # A variable, and how it begins if a model's script ran the command.
    rereads_file = False  # Where a call's stdout is a regular file, the model gets what is in it when the call ends.
    handover = ""  # Text in the script of a shell that only starts the one that runs the command.

    was_run = False  # Whether its routes have been tried with the real program.
    shares_its_name = False  # With an unrelated program, so the PATH does not tell whether it is installed.
    instructions_header = ""
    instructions_note = ""
    no_opinion = ""  # The hook's reply that changes nothing.

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    def traces(self) -> list[str]:
        """Paths of which one exists once it has been used."""
        return []

    def limit(self, directory: str, sources: Sources) -> Limit:
        """How much output it shows. Note in `sources` each file and variable that the answer depends on."""
        return DEFAULT

    def script_limit(self, limit: Limit, line: str) -> Limit | None:
        """What is left of `limit` for a line that a model's script runs. None unless the script merely prints it."""
        return None

    def routes(self) -> dict[str, Route]:
        """By mode, `shell` before `rewrite`."""
        return {}

    def obstacles(self, mode: str, setup: Setup) -> Iterable[Obstacle]:
        """The settings that keep an installed route from filtering in this directory."""
        return ()

    def obstacles_to_snip_shell(self) -> Iterable[Obstacle]:
        return ()

    def stored_files(self) -> list[Path]:
        """What its hook has left among the harness's own files, for `snip uninstall --purge`."""
        return []

    def instructions_file(self) -> str:
        """Relative to the current directory."""
        return "AGENTS.md"

    def commands_directory(self) -> str:
        """Where the user's slash commands are, if it reads them in Claude Code's format."""
        return ""

    def answer(self, payload: Json, door: Door) -> Json | None:
        """The reply to its hook."""
        return None

    def trial_payload(self, line: str) -> Json:
        """The least that its hook is sent before `line` runs, for `snip doctor`. Empty if it has no hook."""
        return {}

    def trial_result(self, line: str, output: str, home: str) -> Json:
        """The least that its hook is sent once `line` has printed `output`. Empty if it has no such hook."""
        return {}

    def replacement(self, reply: Json) -> str | None:
        """What the model reads after that hook's reply; None if the result stays."""
        return None

    def history(self) -> HistoryFormat | None:
        return None


def load(name: str) -> Harness:
    harness: Harness = import_module(f"snipshell.agents.harnesses.{name}").HARNESS
    return harness
