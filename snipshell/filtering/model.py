"""A loaded filter, and the catalogue that finds one by command or by name."""

from __future__ import annotations

import marshal

from snipshell.filtering.regex import pattern
from snipshell.filtering.timing import timed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from snipshell.filtering.language import Definition, Entry, InjectRule, MatchRule, Override, Packed

CLEANUP = "cleanup"  # The fragment for a typed command with no filter, and for a known tool in a block.

# Options before a subcommand that take the next word as their value.
_VALUE_OPTIONS = {
    "git": "-C -c --git-dir --work-tree --namespace",
    "yadm": "-C -c",
    "cargo": "-C -Z --config --color",
    "go": "-C",
    "npm": "-C -w --prefix --workspace",
    "pnpm": "-C -F --dir --filter",
    "yarn": "--cwd",
    "uv": "--directory --project",
    "poetry": "-C -P --directory --project",
    "pip": "--python --cache-dir --log",
    "apt": "-o -t",
    "apt-get": "-o -t",
    "docker": "-H -c --context --host --config",
    "kubectl": "-n --namespace --context --kubeconfig",
    "helm": "-n --namespace --kube-context",
}
_SEARCH_VALUE_OPTIONS = ("-A", "-B", "-C", "-m", "-f", "-g", "-t", "--include", "--exclude", "--glob", "--type")
# No built-in filter touches help, versions or output meant for a machine.
_ASKS_FOR_EXACT_OUTPUT = (
    r" (?:--help|--version|-{1,2}json|--porcelain|--null|-print0)(?:[ =])"
    r"| (?:-o|-f|--output|--(?:[a-z]+-)?format|--reporter|--formatter)[ =]?(?:json|ya?ml|xml|csv|sarif)"
)


class Filter:
    def __init__(self, spec: Definition, builtin: bool = False) -> None:
        self.builtin = builtin
        self.name = spec["name"]
        self.match = spec["match"]
        self.variables = spec["variables"]
        self.pipeline = spec["pipeline"]
        self.streams = spec["streams"]
        self.inject = spec["inject"]
        self.env = spec["env"]
        self.lossless = spec["lossless"]
        self.verbatim = spec["verbatim"]
        self.read_only = spec["read_only"]
        self.detect = spec["detect"]
        self.signs = spec["signs"]
        self.last_line = spec["last_line"]
        self.heading = spec["heading"]
        self.sought = spec["sought"]

    def implied_args(self, environment: Mapping[str, str]) -> list[str]:
        """The arguments that the tool takes from its variables."""
        values = {name: environment.get(name, "") for name in self.variables}
        texts = [self.variables[name].replace("$value", value) for name, value in values.items() if _is_on(value)]
        return [word.strip("'\"") for text in texts for word in text.split()]

    def objection_to(self, environment: Mapping[str, str]) -> str:
        """Why it leaves a command with these variables alone; empty if it does not. Raises TimeoutError."""
        implied = self.implied_args(environment)
        exclusion = implied and _exclusion(self.match, implied, self.builtin)
        return f"the filter {self.name} {exclusion}, which a variable sets" if exclusion else ""


class Catalog:
    """Filters by name.

    `own` entries come first, and earlier ones win ties. Those `packed` (see `pack`) stay serialised until
    they are needed, so a command loads only what could match it. A `disabled` filter can still be included.
    """

    def __init__(
        self,
        own: dict[str, Entry],
        overrides: dict[str, Override] | None = None,
        packed: Packed | None = None,
        disabled: list[str] | None = None,
    ) -> None:
        self._own, self._overrides = own, overrides or {}
        self._packed = packed or {"entries": {}, "commands": {}, "shapes": {}, "variables": []}
        self._disabled = disabled or []
        self._unpacked = dict(own)
        # All that any filter reads, since a script may run any tool.
        self.variables = sorted(set(self._packed["variables"]).union(*(entry["variables"] for entry in own.values())))

    @property
    def entries(self) -> dict[str, Entry]:
        return {name: self.entry(name) for name in self._own | self._packed["entries"]}

    def entry(self, name: str) -> Entry:
        if name not in self._unpacked:
            self._unpacked[name] = marshal.loads(self._packed["entries"][name])
        return self._unpacked[name]

    def load(self, name: str) -> Filter:
        entry = self.entry(name)
        spec: Definition = marshal.loads(entry["definition"])
        if name in self._overrides:
            from snipshell.filtering.tuning import apply_override

            spec["pipeline"] = apply_override(spec["pipeline"], self._overrides[name])
        return Filter(spec, entry["builtin"])

    def shapes(self) -> dict[str, tuple[str, list[str]]]:
        """Each filter that can be chosen by the look of its output, with the pattern that tells and its clues."""
        shapes = {name: (entry["detect"], [""]) for name, entry in self._own.items()}
        shapes |= {name: shape for name, shape in self._packed["shapes"].items() if name not in shapes}
        return {name: shape for name, shape in shapes.items() if shape[0] and name not in self._disabled}

    def find(self, program: str, args: list[str]) -> str | None:
        """The name of the filter for a program's base name and its arguments. Raises TimeoutError."""
        for command in spellings(program):
            fitting = {
                name: (entry, depth)
                for name, entry, depth in self._candidates(command, args)
                if name not in self._disabled and not _objection(entry, args)
            }
            narrowest = max((_narrowness(*fit) for fit in fitting.values()), default=None)
            ranks = {
                name: (not entry["builtin"], depth)
                for name, (entry, depth) in fitting.items()
                if not entry["match"]["fallback"] or _narrowness(entry, depth) == narrowest
            }
            if ranks:
                return max(ranks, key=ranks.__getitem__)
        return None

    def why_not(self, program: str, args: list[str]) -> str:
        """Why the filter for this command leaves these arguments alone; empty if none does. Raises TimeoutError."""
        for command in spellings(program):
            for name, entry, _ in sorted(self._candidates(command, args), key=lambda found: -found[2]):
                if objection := "is switched off" if name in self._disabled else _objection(entry, args):
                    return f"the filter {name} {objection}"
        return ""

    def _candidates(self, command: str, args: list[str]) -> list[tuple[str, Entry, int]]:
        """The filters for a command and its subcommand, each with the number of subcommand words that it names."""
        names = [name for name, entry in self._own.items() if command in entry["match"]["command"]]
        # A packed filter is worth unpacking only if the first word of one of its subcommands is there.
        listed = (word.partition(":") for word in self._packed["commands"].get(command, "").split())
        names += [name for name, _, first in listed if name not in self._own and (not first or first in args)]
        entries = {name: self.entry(name) for name in names}
        found = [(name, entry, _depth(entry["match"], command, args)) for name, entry in entries.items()]
        return [candidate for candidate in found if candidate[2] >= 0]


def pack(entries: dict[str, Entry]) -> Packed:
    from snipshell.filtering.clues import clues  # Needed only when the cache is cold.

    detects = {name: entry["detect"] for name, entry in entries.items() if entry["detect"]}
    commands: dict[str, str] = {}
    for name, entry in entries.items():
        for command in entry["match"]["command"]:
            for first in first_words(entry["match"]):
                commands[command] = f"{commands.get(command, '')} {name}:{first}"
    return {
        "entries": {name: marshal.dumps({**entry}) for name, entry in entries.items()},
        "commands": commands,
        "shapes": {name: (detect, clues(detect)) for name, detect in detects.items()},
        "variables": sorted({name for entry in entries.values() for name in entry["variables"]}),
    }


def first_words(match: MatchRule) -> list[str]:
    """One of these must be among the arguments for a filter to match; an empty one means that none need be."""
    return list(dict.fromkeys((subcommand.split() or [""])[0] for subcommand in match["subcommand"] or [""]))


def spellings(program: str) -> list[str]:
    """The names that `match.command` may give a program: itself, without a version, and by its ending."""
    stem, dot, ending = program.rpartition(".")
    names = [program, program.rstrip("0123456789.").removesuffix("-"), f"*.{ending}" if stem and dot else program]
    return list(dict.fromkeys(names))


def subcommand_index(program: str, args: list[str]) -> int:
    """Where the first argument stands that is neither an option nor an option's value."""
    index = 0
    while index < len(args) and args[index].startswith(("-", "+")):
        takes_value = _VALUE_OPTIONS.get(program.rstrip("0123456789."), "").split()
        index += 2 if args[index] in takes_value else 1
    return index


def assigned_in(words: list[str]) -> dict[str, str]:
    """What the words of the form `NAME=value` assign."""
    parts = (word.partition("=") for word in words)
    return {name: value for name, equals, value in parts if equals and name.isidentifier()}


def _is_on(value: str) -> bool:
    return value.lower() not in ("", "0", "false", "no", "off")


def has_flag(args: list[str], flags: list[str]) -> bool:
    prefixes = tuple(flags)
    return any(arg.startswith(prefixes) for arg in args)


def _matching(source: str, args: list[str]) -> list[str]:
    return args and timed(lambda: list(filter(pattern(source).search, args)))  # With none, `re` need not load.


def _depth(match: MatchRule, program: str, args: list[str]) -> int:
    """How many subcommand words of the filter the arguments match, or -1 if they name another subcommand."""
    if not match["subcommand"]:
        return 0
    starts = (args, args[subcommand_index(program, args) :])
    return max(
        (
            len(words) or 1
            for words in map(str.split, match["subcommand"])
            if (any(start[: len(words)] == words for start in starts) if words else not args)
        ),
        default=-1,
    )


def _narrowness(entry: Entry, depth: int) -> tuple[int, bool]:
    return depth, bool(depth and (entry["match"]["require_flags"] or entry["match"]["require_args"]))


def _objection(entry: Entry, args: list[str]) -> str:
    """What a filter has against the arguments, as the rest of a sentence that begins with its name."""
    match = entry["match"]
    if exclusion := _exclusion(match, args, entry["builtin"]):
        return exclusion
    if missing := [flag for flag in match["require_flags"] if not has_flag(args, [flag])]:
        return f"needs `{missing[0]}`"
    if match["require_args"] and not _matching(match["require_args"], args):
        return f"needs an argument that matches `{match['require_args']}`"
    return ""


def _exclusion(match: MatchRule, args: list[str], builtin: bool) -> str:
    flags = tuple(match["exclude_flags"])
    excluded = [arg for arg in args if arg.startswith(flags)]
    if not excluded and match["exclude_args"]:
        excluded = _matching(match["exclude_args"], args)
    if excluded:
        return f"excludes `{excluded[0]}`"
    if exact := builtin and has_flag(args, ["-"]) and pattern(_ASKS_FOR_EXACT_OUTPUT).search(f" {' '.join(args)} "):
        return f"excludes `{exact[0].strip(' =')}`, which asks for exact output"
    return ""


def inject(rule: InjectRule, program: str, args: list[str], implied: list[str] | None = None) -> list[str]:
    """The arguments with a filter's additions; unchanged where the user has already chosen, there or in `implied`."""
    chosen = args + (implied or [])
    if has_flag(chosen, rule["skip_if_present"]):
        return args
    try:
        if rule["skip_args"] and _matching(rule["skip_args"], chosen):
            return args
    except TimeoutError:
        return args
    added = list(rule["args"])
    for flag, value in rule["defaults"].items():
        if not has_flag(chosen + added, [flag]):
            added += [flag, value] if value else [flag]
    if "--" in args:
        at = args.index("--")
    elif program in _VALUE_OPTIONS:
        at = subcommand_index(program, args) + 1
    else:
        at = 0 if args and args[0].startswith("-") else 1  # After an option could be before its value.
    return args[:at] + added + args[at:]


def search_terms(args: list[str]) -> list[str]:
    """The patterns among the arguments of grep and its like."""
    after = list(zip(["", *args], args, strict=False))
    operands = [arg for option, arg in after if not arg.startswith("-") and option not in _SEARCH_VALUE_OPTIONS]
    return [arg for option, arg in after if option in ("-e", "--regexp")] or operands[:1]
