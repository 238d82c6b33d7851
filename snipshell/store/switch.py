"""Where `snip off` is in force. Every command asks, so with nothing turned off this costs one failed `open`.

The file has one rule a line: `off` or `on`, a space, and a folder. The rule for the nearest folder decides.
It lies beside the user's config, where no repository can reach it, and which no XDG variable moves: an agent's
environment may differ from its owner's.
"""

from __future__ import annotations

import os

from snipshell.store import files, paths, worktrees

EVERYWHERE = "/"


def switch_file() -> str:
    return f"{paths.config_directory()}/off"


def read_rules() -> dict[str, bool]:
    """For each folder that has a rule, whether snip is on in it."""
    try:
        with open(switch_file(), "rb") as file:
            lines = [os.fsdecode(line).partition(" ") for line in file.read().splitlines()]
    except OSError:
        return {}
    return {folder: word == "on" for word, _, folder in lines if word in ("on", "off") and folder.startswith("/")}


def write_rules(rules: dict[str, bool]) -> None:
    if rules:
        text = "".join(f"{'on' if on else 'off'} {folder}\n" for folder, on in sorted(rules.items()))
        files.replace_privately(switch_file(), os.fsencode(text))
    elif os.path.lexists(switch_file()):
        os.unlink(switch_file())


def turned_off_at(directory: str, rules: dict[str, bool]) -> str:
    """The folder whose rule turns snip off in `directory`; empty where it is on. Worktrees follow their repository."""
    if not rules:
        return ""
    directory = os.path.realpath(directory or "/")
    places = (directory, worktrees.in_main_checkout(directory))
    covering = [folder for place in places for folder in rules if is_within(place, folder)]
    nearest = max(covering, key=len, default="")
    return "" if rules.get(nearest, True) else nearest


def notice(directory: str) -> str:
    """Empty where snip is on."""
    folder = turned_off_at(directory, read_rules())
    if folder == EVERYWHERE:
        return "snip is off everywhere; `snip on` turns it back on"
    return folder and f"snip is off in {paths.abbreviate(folder)}; `snip on --here` turns it back on"


def is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(folder.rstrip("/") + "/")
