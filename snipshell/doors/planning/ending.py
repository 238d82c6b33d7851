"""The code that makes a running shell wait for its reader as it exits."""

from __future__ import annotations

from snipshell.doors.planning.plan import LinePlan
from snipshell.screen.programs import BUILTINS
from snipshell.screen.quoting import quote
from snipshell.screen.shell_state import options_turned_on, turns_on_tracing

_LOADER = "/snip/shell/agent.sh"
# The backslashes get past the user's aliases, and dropping stderr keeps the hook out of a trace.
_WAITING = {
    "bash": "\\trap '{ __snip_leave; } 2> /dev/null' EXIT",
    "zsh": "\\trap : EXIT; zshexit_functions+=(__snip_leave)",
}
# The agent's script turns the user's aliases off while it starts the reader.
_ALIASES_BACK = {"bash": "__snip_aliases_back", "zsh": "[[ -z $__snip_had_aliases ]] || setopt aliases"}
_EXIT = ("0", "EXIT", "SIGEXIT")
_OWN_ID = ("$$", "${$}", "PPID")


def ending_code(line: LinePlan, script: str, shell: str) -> str:
    """Empty if nothing can, without changing what the line does."""
    waiting = _WAITING[shell]
    trapped = [word for stage in line.stages if stage.argv[:1] == ["trap"] for word in stage.words[1:]]
    unclear = not all(word.literal for word in trapped[1:]) or any("trap" in word.value for word in trapped)
    traps_exit = unclear or any(word.value.upper() in _EXIT for word in trapped)
    sourced = [stage.argv[1:2] for stage in line.stages if stage.argv[:1] in (["source"], ["."])]
    harmless = all(path and path[0].endswith("/activate") for path in sourced)
    parsed = line.verdicts or not line.text.strip()
    undoes_hook = traps_exit or line.runs("exec", "eval", "ulimit")
    if harmless and parsed and not undoes_hook and not _disturbs_hook(line, shell):
        return waiting

    # The line could disturb our exit hook, so it runs in a subshell. There, no signal to the shell would reach it.
    our_line, found, rest = script.partition(_LOADER)[2].partition("\n")
    if not found or _expects_signals(line):
        return ""
    subshell = f"(\\eval {quote(rest)}); \\exit"
    if "__snip_then" in our_line:
        return f"{waiting}; __snip_then={quote(subshell)}"
    depth = "${#BASH_SOURCE[@]}" if shell == "bash" else "${#${(@)funcstack:#\\(eval\\)}}"
    return f"{waiting}; __snip_depth={depth}; {_ALIASES_BACK[shell]}; {subshell}"


def _disturbs_hook(line: LinePlan, shell: str) -> bool:
    """Whether the hook would show, or run the line's own code. Only bash's trace on stderr can be silenced."""
    if any(stage.block == "function" and stage.argv[0] in BUILTINS for stage in line.stages):
        return True
    if any(map(turns_on_tracing, line.stages)) and (shell == "zsh" or "BASH_XTRACEFD" in line.text):
        return True
    return any(options_turned_on(stage) & {"v", "verbose", "k", "keyword"} for stage in line.stages)


def _expects_signals(line: LinePlan) -> bool:
    traps = [stage.argv[2 + (stage.argv[1:2] == ["--"]) :] for stage in line.stages if stage.argv[:1] == ["trap"]]
    signals = [name for names in traps for name in names if name.upper() not in (*_EXIT, "ERR", "ZERR", "DEBUG")]
    return bool(signals) or line.text.count("trap ") > len(traps) or any(name in line.text for name in _OWN_ID)
