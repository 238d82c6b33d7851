"""Whether a function may stand in for a command word without changing what the line does.

A shell forks for a program first, and then expands its assignments and redirections (zsh its globs too), so an error
or a side effect stays in the child. For a function it does all that to itself. A function serves every use of its word,
so one risky use counts for them all.

Some risks depend on the shell and its options. `__snip_can_bear` in `shellrc/lib/primitives.*` decides those.
"""

from __future__ import annotations

from snipshell.screen.syntax import Command, Pipeline, Word, every_pipeline

# The kinds of risk, and the detail that goes with each.
IN_ZSH = "in_zsh"  # zsh would differ, and bash would not.
GLOB = "glob"  # It may match nothing. The pattern, if a look before the line starts can tell.
EXTENDED_GLOB = "extended_glob"
UNSET_VARIABLE = "unset_variable"  # It matters under `set -u`.
ASSIGNMENT = "assignment"  # The variable's name, which may be special or read-only in zsh.
LOCALE = "locale"  # NAME=VALUE. bash warns if it lacks that locale.

Risk = tuple[str, str]

ANY_WORD = ""

_MODIFIERS = ("noglob", "nocorrect", "-")  # zsh still looks for a function after these.
_DECLARES = ("declare", "typeset", "readonly", "local", "integer", "float")
_ALWAYS_SET = ("HOME", "PATH", "PWD")
# A shell acts on an assignment to one of these.
_SPECIAL_VARIABLES = frozenset([
    "ARGV0", "BASHOPTS", "BASHPID", "COMP_WORDBREAKS", "DIRSTACK", "EPOCHREALTIME", "EPOCHSECONDS", "EUID",
    "EXECIGNORE", "FUNCNAME", "GLOBIGNORE", "GROUPS", "HISTCMD", "HISTCONTROL", "HISTFILE", "HISTFILESIZE",
    "HISTIGNORE", "HISTSIZE", "HISTTIMEFORMAT", "HOSTFILE", "IFS", "IGNOREEOF", "LINENO", "MAIL", "MAILCHECK",
    "MAILPATH", "OPTERR", "OPTIND", "PIPESTATUS", "POSIXLY_CORRECT", "POSIX_PEDANTIC", "PPID", "PWD", "RANDOM",
    "SECONDS", "SHELLOPTS", "SHLVL", "SRANDOM", "STTY", "TERMCAP", "TERMINFO", "TMOUT", "UID", "ZSH_VERSION", "_",
    "histchars", "ignoreeof",
])  # fmt: skip


class Terms:
    """On what terms a word may get a function: not at all if `refusal` says why, else if the shell can bear `risks`."""

    def __init__(self) -> None:
        self.refusal = ""
        self.risks: list[Risk] = []


class Shadowing:
    def __init__(self, text: str, pipelines: list[Pipeline]) -> None:
        """`pipelines` are the line's top-level ones."""
        self._text, self._top_level = text, pipelines
        self._uses: dict[str, list[tuple[Pipeline, Command]]] = {}
        self._declared: set[str] = set()
        self._nounset = False
        self._in_backquotes = ""
        self._terms: dict[str, Terms] = {}
        for pipeline in every_pipeline(pipelines, substituted=True):
            for stage in pipeline.stages:
                self._note(pipeline, stage)

    def terms(self, word: str) -> Terms:
        if word not in self._terms:
            self._terms[word] = terms = Terms()
            uses = self._uses.get(word, []) + self._uses.get(ANY_WORD, [])
            terms.refusal = next(filter(None, (self._refusal(stage) for _, stage in uses)), "")
            terms.risks = list(dict.fromkeys(risk for use in uses for risk in self._risks(*use)))
            if word == "time" or word in self._in_backquotes.split():
                terms.refusal = f"snip cannot tell how the line uses `{word}`"
        return self._terms[word]

    def _note(self, pipeline: Pipeline, stage: Command) -> None:
        self._in_backquotes += stage.backquoted
        if not stage.words:
            return
        name, *args = stage.argv
        word = name if stage.words[0].literal and name not in _MODIFIERS else ANY_WORD
        self._uses.setdefault(word, []).append((pipeline, stage))
        if name in _DECLARES:
            self._declared.update(arg.partition("=")[0] for arg in args)
        if name == "set":
            self._nounset |= any(arg == "nounset" or (arg.startswith("-") and "u" in arg) for arg in args)

    def _refusal(self, stage: Command) -> str:
        for word in stage.assignments:
            name, _, value = word.value.partition("=")
            if _shell_acts_on(name.removesuffix("+"), value, word.literal):
                return f"the shell would apply {name} to itself"
        if any(word.value[0] + word.value[-1] == "{}" and word.value[1:-1].isidentifier() for word in _braced(stage)):
            return "a redirection of it may set a variable"
        for word in stage.assignments + stage.targets:
            names = _variables_read(word)
            if names is None or (self._nounset and names):
                return f"expanding {word.value} could end the line or set a variable"
        return ""

    def _risks(self, pipeline: Pipeline, stage: Command) -> list[Risk]:
        risks = [(IN_ZSH, "")] * pipeline.timed  # zsh times only processes.
        redirected = [descriptor for descriptor, _, _ in stage.redirections]
        risks += [(IN_ZSH, "")] * (len(set(redirected)) < len(redirected))  # zsh copies to both, in a way of its own.
        for word in stage.assignments:
            name = word.value.partition("=")[0].removesuffix("+")
            if _is_locale(name):
                risks.append((LOCALE, word.value))
            elif name in self._declared or word.is_array:
                risks.append((IN_ZSH, ""))
            elif name not in ("PATH", "TERM", "COLUMNS", "LINES"):
                risks.append((ASSIGNMENT, name))
        if stage is not pipeline.stages[-1]:  # It runs in a subshell, function or not.
            return risks
        late = stage.assignments + stage.targets
        risks += [(UNSET_VARIABLE, "")] * any(map(_variables_read, late))
        if not self._failure_ends_the_line(pipeline):
            values = [word.value.partition("=")[2] for word in stage.assignments] + [w.value for w in stage.targets]
            risks += [(IN_ZSH, "")] * any(map(_names_a_user_or_program, values))
            risks += [risk for word in stage.words + stage.targets for risk in self._glob_risks(pipeline, word)]
        return risks

    def _failure_ends_the_line(self, pipeline: Pipeline) -> bool:
        """Then it makes no difference that zsh gives up the line, with status 1."""
        if pipeline not in self._top_level or pipeline.negated:
            return False
        return all(each.operator == "&&" for each in self._top_level[self._top_level.index(pipeline) : -1])

    def _glob_risks(self, pipeline: Pipeline, word: Word) -> list[Risk]:
        unquoted, source = word.unquoted, self._text[word.start : word.end]
        for parameter in ("$?", "$*", "$#"):
            unquoted = unquoted.replace(parameter, "")
        extended = "^" in unquoted or "#" in unquoted
        if "[" in unquoted or "$~" in unquoted or "${~" in unquoted:  # A bad pattern is an error under any options.
            return [(IN_ZSH, "")]
        if "*" in unquoted or "?" in unquoted:
            is_known_now = pipeline is self._top_level[0] and not (extended or any(char in source for char in "$`{~="))
            return [(GLOB, source if is_known_now else "")]
        return [(EXTENDED_GLOB, "")] * extended


def _is_locale(name: str) -> bool:
    return name == "LANG" or name.startswith("LC_")


def _shell_acts_on(name: str, value: str, literal: bool) -> bool:
    """Beyond what a shell undoes without a word when the function returns."""
    if _is_locale(name):
        return not literal
    if name == "TERM":
        return value not in ("dumb", "xterm", "xterm-256color")
    if name in ("COLUMNS", "LINES"):
        return not (value.isascii() and value.isdigit() and value[0] != "0")
    return name in _SPECIAL_VARIABLES or name.startswith(("BASH", "__snip_", "SNIP_PYTHON")) or "[" in name


def _braced(stage: Command) -> list[Word]:
    """The parser takes the `{name}` of `{name}> file` for a word."""
    return [word for word in stage.words if stage.redirections and word.unquoted.startswith("{")]


def _variables_read(word: Word) -> list[str] | None:
    """Those that the word needs to be set. None if its expansion does more than read variables."""
    names = []
    for piece in [] if word.literal else word.value.split("$")[1:]:
        braced = piece.startswith("{")
        body = piece[1:].partition("}")[0] if braced else piece
        name = body[: next((at for at, char in enumerate(body) if not char.isalnum() and char != "_"), len(body))]
        rest = body[len(name) :]
        has_default = braced and rest.startswith((":-", "-", ":+", "+"))
        if rest.startswith(("((", "[")) or (braced and not (name and (has_default or rest[:1] in ("", "%", "#")))):
            return None
        if name and not has_default and name not in _ALWAYS_SET:
            names.append(name)
    return names


def _names_a_user_or_program(value: str) -> bool:
    """As `~name` and `=name` do in zsh, which fails if there is none."""
    return any(part[:1] == "=" or (part[:1] == "~" and part[1:2] not in ("", "/")) for part in value.split(":"))
