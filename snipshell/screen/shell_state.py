"""What a line may do to its shell that rules out a filter for every command in it."""

from __future__ import annotations

from snipshell.screen.syntax import Command, Pipeline

_WOULD_REACH_SNIP = ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "LD_PRELOAD", "LD_DEBUG", "DYLD_INSERT_LIBRARIES")
_CHANGE_THE_SHELL = ("exec", "eval", "alias", "trap", "ulimit")
_CHANGE_HOW_FUNCTIONS_RUN = ("emulate", "setopt", "unsetopt", "enable", "disable", "autoload", "zmodload")
_CHANGE_FUNCTIONS_BY_THEIR_VALUE = ("FUNCNEST", "POSIXLY_CORRECT", "BASH_COMPAT")
_LIST_FUNCTIONS = ("type", "hash", "whence", "compgen", "functions")
# Options under which a function behaves as a program does, by letter and by name.
_HARMLESS_OPTIONS = (*"aefuCE", "allexport", "errexit", "noglob", "nounset", "noclobber", "errtrace", "pipefail")
_HARMLESS_WHEN_OFF = (*"xvhHm", "xtrace", "verbose", "history", "histexpand", "monitor")
_HARMLESS_SHOPTS = ("dotglob", "extglob", "failglob", "globstar", "nocaseglob", "nullglob", "inherit_errexit")


def state_refusal(pipeline: Pipeline, rewriting: bool) -> str:
    """With `rewriting`, for a door that puts `snip run` into the line instead of defining functions."""
    if pipeline.background:
        return "the line starts a background job"
    for stage in pipeline.stages:
        name, *args = stage.argv or [""]
        if stage.block == "function":
            return "the line defines a function"
        if name in _CHANGE_THE_SHELL or (rewriting and name in ("source", ".")):
            return f"the line uses `{name}`"
        if changed := _variables_set(stage).intersection(_WOULD_REACH_SNIP + ("PATH",) * rewriting):
            return f"the line sets {min(changed)}, which would apply to snip too"
        if turns_on_tracing(stage):
            return "the line turns on tracing"
        if not rewriting and (refusal := _would_show_functions(name, args) or _would_change_functions(stage)):
            return refusal
    return ""


def turns_on_tracing(stage: Command) -> bool:
    return bool(options_turned_on(stage) & {"x", "v", "xtrace", "verbose"})


def options_turned_on(stage: Command) -> set[str]:
    """By letter or by name, as the line has them."""
    name, *args = stage.argv or [""]
    if name in ("setopt", "shopt"):
        return {arg.lower().replace("_", "") for arg in args}
    return {option for option, on in _options(args) if on} if name == "set" else set()


def _would_show_functions(name: str, args: list[str]) -> str:
    flags = "".join(arg for arg in args if arg.startswith("-")).lower()
    lists = (name == "command" and "v" in flags) or (name in ("declare", "typeset") and "f" in flags)
    if name in _LIST_FUNCTIONS or lists or (name in ("set", "declare", "typeset") and not args):
        return f"`{name}` would see snip's functions"
    return ""


def _would_change_functions(stage: Command) -> str:
    name, *args = stage.argv or [""]
    lasting = _variables_set(stage) if name in ("", "export", "declare", "typeset") else set()
    if changed := lasting.intersection(_CHANGE_FUNCTIONS_BY_THEIR_VALUE) or _variables_set(stage) & {"FUNCNEST"}:
        return f"{min(changed)} would apply to snip's functions"
    if name == "set":
        known = all(option in _HARMLESS_OPTIONS + _HARMLESS_WHEN_OFF * (not on) for option, on in _options(args))
        harmless = known and all(word.literal for word in stage.words[: [*args, "--"].index("--") + 1])
    elif name == "shopt":
        harmless = all(arg in (*_HARMLESS_SHOPTS, "-s", "-u", "-q") for arg in args)
    else:
        harmless = name not in _CHANGE_HOW_FUNCTIONS_RUN
    return "" if harmless else f"`{name}` could change how snip's functions run"


def _variables_set(stage: Command) -> set[str]:
    name, *args = stage.argv or [""]
    settings = [word.value for word in stage.assignments] + args * (name in ("export", "declare", "typeset"))
    return {setting.partition("=")[0] for setting in settings}


def _options(args: list[str]) -> list[tuple[str, bool]]:
    """Each option among the arguments of `set`, and whether it is turned on."""
    options, words = [], iter(args)
    for word in words:
        if word == "--" or not word.startswith(("-", "+")):
            break
        options += [(next(words, "") if letter == "o" else letter, word[0] == "-") for letter in word[1:]]
    return options
