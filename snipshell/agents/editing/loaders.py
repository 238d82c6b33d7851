"""The small shell files that installed routes point at.

They lie outside the package and outlive it, so that a shell still starts, and still reads the user's own
start-up files, after snip is gone. Only they hold the path of the Python environment.
"""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Callable
from pathlib import Path

from snipshell.agents.editing import changes
from snipshell.agents.editing.edits import SIGNATURE, OwnFile
from snipshell.screen.quoting import quote
from snipshell.store import paths
from snipshell.store.install import PYTHON, follower, snip_executable

USERS_OWN = "SNIP_OWN_"  # Before BASH_ENV or ZDOTDIR: the value that a loader, or `snip shell`, has replaced.
SHELLS = ("bash", "zsh")

# Our script may replace the shell by a reader, which starts the shell again in the same environment. So the user's
# variable is put back before it, and the user's file is read after it: that way the file runs once.
_BASH_ENV = """\
__snip_own=${{SNIP_OWN_BASH_ENV-{inherited}}}
case ${{BASH_EXECUTION_STRING-}} in
  *__CODEX_SNAPSHOT_*) ;; # Codex's outer shell, which hands its environment to the one that runs the command.
  *) unset SNIP_OWN_BASH_ENV; if [ -n "$__snip_own" ]; then BASH_ENV=$__snip_own; else unset BASH_ENV; fi ;;
esac
{load}
eval "__snip_own=\\"${{__snip_own//\\"/\\\\\\"}}\\"" # bash expands the value of BASH_ENV.
case $__snip_own in "~/"*) __snip_own=$HOME${{__snip_own#?}} ;; esac
if [ -f "$__snip_own" ]; then . "$__snip_own"; fi
\\unset __snip_own
"""
_ZSHENV = """\
case ${{ZSH_EXECUTION_STRING-}} in
  *__CODEX_SNAPSHOT_*) __snip_handed_on=$ZDOTDIR ;; # Codex's outer shell; the next one runs the command.
  *) __snip_handed_on= ;;
esac
ZDOTDIR=${{SNIP_OWN_ZDOTDIR-{inherited}}}
[ -n "$ZDOTDIR" ] || unset ZDOTDIR
[ -n "$__snip_handed_on" ] || unset SNIP_OWN_ZDOTDIR
{load}
if [ -r "${{ZDOTDIR:-$HOME}}/.zshenv" ]; then . "${{ZDOTDIR:-$HOME}}/.zshenv"; fi
[ -z "$__snip_handed_on" ] || \\export "ZDOTDIR=$__snip_handed_on"
\\unset __snip_handed_on
"""
_START_UP = {"BASH_ENV": ("bash_env.sh", _BASH_ENV), "ZDOTDIR": ("zdotdir/.zshenv", _ZSHENV)}


def directory() -> str:
    return f"{paths.data_directory()}/shell"


def agent_loader() -> OwnFile:
    """For a `bash -c` or `zsh -c` that may be running an agent's command."""

    def load(script: Callable[[str], str]) -> str:
        bash, zsh = script("agent.bash"), script("agent.zsh")
        return f'if [ -n "${{ZSH_VERSION-}}" ]; then \\. {zsh}; elif [ -n "${{BASH_VERSION-}}" ]; then \\. {bash}; fi'

    return _following("agent.sh", "agent.bash", load)


def rc_loader(shell: str) -> OwnFile:
    return _following(f"rc.{shell}", f"rc.{shell}", lambda script: f"\\. {script(f'rc.{shell}')}")


def environment_loaders() -> list[OwnFile]:
    """Codex replaces a variable without saying what it held, so its value at `snip init` stands in."""
    return [agent_loader(), *(_start_up_loader(name, users_own(name)) for name in _START_UP)]


def follow_script() -> OwnFile:
    places = {"__HOME__": os.path.realpath(paths.home()), "__RECORDED__": os.path.dirname(snip_executable())}
    source = Path(__file__).with_name("follow.sh").read_text()
    return _loader(os.path.basename(follower()), re.sub("|".join(places), lambda at: quote(places[at[0]]), source))


def every_loader() -> list[OwnFile]:
    """For this install. Those that stand in for the user's variables keep the values that they were given."""
    start_up = (_start_up_loader(name, _inherited(name) or users_own(name)) for name in _START_UP)
    return [follow_script(), agent_loader(), *map(rc_loader, SHELLS), *start_up]


def environment() -> dict[str, str]:
    """The variables that make a new bash or zsh read the loaders."""
    unexpanded = "".join("\\" + char if char in "\\$`" else char for char in f"{directory()}/bash_env.sh")
    return {"BASH_ENV": unexpanded, "ZDOTDIR": f"{directory()}/zdotdir"}


def is_ours(value: str) -> bool:
    return value.endswith(("/snip/shell/bash_env.sh", "/snip/shell/zdotdir"))


def users_own(name: str) -> str:
    """BASH_ENV or ZDOTDIR as the user has it, behind whatever snip has put in its place."""
    values = (os.environ.get(each, "") for each in (name, USERS_OWN + name))
    return next((value for value in values if not (is_ours(value) or value.startswith(paths.SHELLRC))), "")


def rc_snippet(shell: str, always: bool = False) -> str:
    script = f"rc.{shell}"
    return _while_installed(script, ["SNIP_ALWAYS=1"] * always + [f"\\. {_recorded(script)}"]) + "fi\n"


def sourcing(path: str) -> str:
    """One line that succeeds under `set -e` when the file is gone."""
    return f"[ ! -r {quote(path)} ] || . {quote(path)}"


def _following(name: str, needed: str, load: Callable[[Callable[[str], str]], str]) -> OwnFile:
    """`load` makes the line that sources our scripts, from a function that gives the word for each."""
    follow, load_found = quote(follower()), load(lambda script: f'"$__snip_package/shellrc/{script}"')
    otherwise = (
        f"elif [ -r {follow} ] && __snip_package=$(/bin/sh {follow} 2> /dev/null); then\n"
        f"  SNIP_PYTHON=${{__snip_package%/lib/python3*}}/bin/python;\n  {load_found};\nfi\n"
    )
    return _loader(name, _while_installed(needed, [load(_recorded)]) + otherwise)


def _while_installed(script: str, lines: list[str]) -> str:
    """An `if` that is still open."""
    # Each line ends in a semicolon, for the user who leaves out the quotes in `eval "$(snip rc bash)"`.
    body = "".join(f"  {line};\n" for line in [f"SNIP_PYTHON={quote(PYTHON)}", *lines])
    return f"if [ -x {quote(snip_executable())} ] && [ -x {quote(PYTHON)} ] && [ -r {_recorded(script)} ]; then\n{body}"


def _recorded(script: str) -> str:
    return quote(f"{paths.SHELLRC}/{script}")


def _start_up_loader(variable: str, inherited: str) -> OwnFile:
    name, template = _START_UP[variable]
    return _loader(name, template.format(inherited=quote(inherited), load=sourcing(f"{directory()}/agent.sh")))


def _inherited(variable: str) -> str:
    """What the loader on disk has for the user's value."""
    path = f"{directory()}/{_START_UP[variable][0]}"
    with changes.naming(path):
        found = re.search(rf"(?m)=\$\{{{USERS_OWN}{variable}-(.+)\}}$", changes.read(path))
        return "".join(shlex.split(found[1])) if found else ""


def _loader(name: str, code: str) -> OwnFile:
    return OwnFile(f"{directory()}/{name}", f"# {SIGNATURE}, which overwrites it.\n{code}")
