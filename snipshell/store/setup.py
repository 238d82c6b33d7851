"""Everything that decides how a command is filtered here and now: config, filters and policy, from the cache."""

from __future__ import annotations

import os

from snipshell.filtering.model import Catalog, pack
from snipshell.screen.programs import DENIED_BY_DEFAULT, Policy
from snipshell.store import cache, files, paths, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.filtering.language import Entry, Packed
    from snipshell.store.loader import UserFiles


class Setup:
    def __init__(self, directory: str | None = None, earlier: Setup | None = None) -> None:
        """`directory` is the command's working directory. A long-lived caller passes an `earlier` setup."""
        self.directory = files.working_directory() if directory is None else directory
        self.project = paths.find_upwards(self.directory, ".snip")
        self.off = switch.notice(self.directory)  # Empty while snip is on.
        self._packed: Packed = earlier._packed if earlier else cache.cached("builtins", "", _build_builtins)
        layer = cache.cached("user", repr((paths.home(), paths.config_file(), self.project)), self._build_user_layer)
        self.config = layer["values"]
        self.origins = layer["origins"]
        self.unused_keys = layer["unused"]
        self.problems = layer["problems"]
        self.skipped_steps = layer["skipped_steps"]
        self.untrusted = layer["untrusted"]
        self.trusted_commands = layer["trusted_commands"]

        disabled = [name for name, enabled in self.config["filters.enable"].items() if not enabled]
        self.catalog = Catalog(layer["entries"], self.config["filters.override"], self._packed, disabled)
        self.policy = Policy(
            self.catalog,
            deny=layer["denied"],
            bypass=self.config["filters.bypass.commands"],
            denied_by_default=DENIED_BY_DEFAULT,
            allow=self.config["routing.allow"],
            prefixes=self.config["filters.transparent_prefixes"],
            strip_mimicry=self.config["routing.strip_mimicry"],
        )

    @property
    def builtins(self) -> dict[str, Entry]:
        return Catalog({}, packed=self._packed).entries

    @property
    def ledger_path(self) -> str:
        return (
            os.environ.get("SNIP_DB_PATH") or self.config["tracking.db_path"] or f"{paths.data_directory()}/tracking.db"
        )

    def complaint(self, program: str) -> str:
        """One line about the broken file that keeps a program from being filtered; empty if there is none."""
        for path, cause, commands in self.problems:
            if program in commands or "*" in commands:
                return " ".join(f"snip: {paths.abbreviate(path)}: {cause} (output left unfiltered)".split("\n")) + "\n"
        return ""

    def _build_user_layer(self, sources: cache.Sources) -> UserFiles:
        from snipshell.store.loader import UserLayer

        return UserLayer(sources, self.project).export(set(self._packed["entries"]))


def _build_builtins(sources: cache.Sources) -> Packed:
    from snipshell.store.loader import load_builtins

    return pack(load_builtins(sources))
