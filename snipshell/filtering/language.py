"""The keys of a filter file, with their types and defaults. `schema` reads a file by these annotations.

The values are plain dicts, which marshal can cache. Building these types is slow, so code that runs
for each command imports them only for type checking.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

REQUIRED = object()


@dataclass(eq=False)
class Read:
    """How a key gets its value. One without this is worked out from the others."""

    method: str  # Of `schema.Checker`.
    default: object = REQUIRED


Condition = tuple[str, str]  # Its kind, and its pattern if it has one.

Text = Annotated[str, Read("text", "")]
Texts = Annotated[list[str], Read("texts", [])]
NamedTexts = Annotated[dict[str, str], Read("named_texts", {})]
Flag = Annotated[bool, Read("flag", False)]
Number = Annotated[int, Read("number", 0)]
Pattern = Annotated[str, Read("pattern", "")]
Template = Annotated[str, Read("template", "")]
Pipeline = Annotated[list["Step"], Read("steps", [])]
RequiredText = Annotated[str, Read("text")]
RequiredTexts = Annotated[list[str], Read("texts")]
RequiredPattern = Annotated[str, Read("pattern")]


class EveryStep(TypedDict):
    step: Text
    when: Annotated[list[Condition], Read("conditions", [])]  # Once read, it holds the next four as well.
    when_args: Pattern
    unless_args: Pattern
    when_output: Pattern
    unless_output: Pattern
    lossy: Flag


# Single lines


class KeepLines(EveryStep):
    action: Literal["keep_lines"]
    pattern: RequiredPattern


class RemoveLines(EveryStep):
    action: Literal["remove_lines"]
    pattern: RequiredPattern
    unless: Pattern
    followed_by: Pattern
    preceded_by: Pattern
    or_last: Flag


class StripAnsi(EveryStep):
    action: Literal["strip_ansi"]


class Render(EveryStep):
    action: Literal["render"]


class Replace(EveryStep):
    action: Literal["replace"]
    pattern: RequiredPattern
    replacement: Text


class RegexExtract(EveryStep):
    action: Literal["regex_extract"]
    pattern: RequiredPattern
    format: Text


class TruncateLines(EveryStep):
    action: Literal["truncate_lines"]
    max: Annotated[int, Read("number", 80)]
    ellipsis: Annotated[str, Read("text", "...")]


class CompactPath(EveryStep):
    action: Literal["compact_path"]


# Runs of lines


class Collapse(EveryStep):
    action: Literal["collapse"]
    pattern: RequiredPattern
    message: Annotated[str, Read("text", "[$count similar lines]")]
    min: Annotated[int, Read("number", 2)]
    keep_first: Number
    keep_last: Number


class Tally(EveryStep):
    action: Literal["tally"]
    pattern: RequiredPattern
    message: RequiredText


class ThinLogs(EveryStep):
    action: Literal["thin_logs"]
    pattern: Pattern
    unless: Pattern
    message: Annotated[str, Read("text", "[$count more log lines of level info or lower]")]


class FoldRepeats(EveryStep):
    action: Literal["fold_repeats"]
    min: Annotated[int, Read("number", 3)]


class GroupUnder(EveryStep):
    action: Literal["group_under"]
    pattern: RequiredPattern
    heading: Annotated[str, Read("text", "$key:")]
    item: Annotated[str, Read("text", "$item")]
    join: Text
    min: Annotated[int, Read("number", 2)]


# Starts, ends and headings


class Pair(EveryStep):
    action: Literal["pair"]
    start: RequiredPattern
    end: RequiredPattern
    ignore: Pattern


class RemoveEmptyHeadings(EveryStep):
    action: Literal["remove_empty_headings"]
    pattern: RequiredPattern
    until: Pattern
    nested: Flag


# Listings


class UnderFiles(EveryStep):
    action: Literal["under_files"]
    pattern: RequiredPattern
    in_folder: Flag


class UnderFolders(EveryStep):
    action: Literal["under_folders"]
    unless: Pattern


class AroundMatches(EveryStep):
    action: Literal["around_matches"]
    pattern: RequiredPattern


class DropColumns(EveryStep):
    action: Literal["drop_columns"]
    pattern: RequiredPattern
    columns: RequiredTexts
    rows: Pattern
    message: Annotated[str, Read("text", "[in every row: $values]")]


# Blocks

BlockEnd = TypedDict("BlockEnd", {"until": Pattern, "through": Pattern, "while": Pattern, "hunks": Flag})


class KeepBlock(EveryStep, BlockEnd):
    """Once read, it is a `section`."""

    action: Literal["keep_block"]
    start: RequiredPattern


class RemoveBlock(EveryStep, BlockEnd):
    action: Literal["remove_block"]
    start: RequiredPattern
    message: Text
    min: Number


class Section(EveryStep, BlockEnd):
    action: Literal["section"]
    start: RequiredPattern
    pipeline: Pipeline
    otherwise: Pipeline


class Header(EveryStep, BlockEnd):
    action: Literal["header"]
    start: Pattern
    pipeline: Pipeline
    otherwise: Pipeline


class Steps(EveryStep):
    action: Literal["steps"]
    pipeline: Annotated[list["Step"], Read("steps")]


class Spanning(EveryStep):
    pattern: Pattern  # Once read, it holds the next three as well.
    lines: Annotated[str, Read("lines", "")]
    followed_by: Pattern
    not_followed_by: Pattern


class ReplaceText(Spanning):
    action: Literal["replace_text"]
    replacement: Text


class FoldPlaces(Spanning):
    action: Literal["fold_places"]
    message: Annotated[str, Read("text", "  same at: $places")]
    heading: Pattern


# Limits on length


class Cap(EveryStep):
    action: Literal["cap"]
    n: Annotated[int, Read("number")]
    pattern: Pattern
    unless: Pattern
    message: Annotated[str, Read("text", "[+$count more]")]


class NoteCap(EveryStep):
    action: Literal["note_cap"]
    n: Annotated[int, Read("number")]
    pattern: RequiredPattern


class Head(EveryStep):
    action: Literal["head"]
    n: Annotated[int, Read("number", 10)]
    overflow_msg: Text


class Tail(EveryStep):
    action: Literal["tail"]
    n: Annotated[int, Read("number", 10)]
    overflow_msg: Text


class TruncateBytes(EveryStep):
    action: Literal["truncate_bytes"]
    max: Number
    overflow_msg: Text


# Summaries


class Dedup(EveryStep):
    action: Literal["dedup"]
    normalize: Annotated[list[str], Read("patterns", [])]
    top: Number


class GroupBy(EveryStep):
    action: Literal["group_by"]
    pattern: RequiredPattern
    format: Annotated[str, Read("template", "{{.Key}}: {{.Count}}")]
    top: Number
    append: Flag


class Aggregate(EveryStep):
    action: Literal["aggregate"]
    patterns: Annotated[dict[str, str], Read("named_patterns")]
    format: Template
    append: Flag


class State(TypedDict):
    keep: Pattern
    until: Pattern
    next: Text


class StateMachine(EveryStep):
    action: Literal["state_machine"]
    states: Annotated[dict[str, State], Read("states")]


class MatchOutput(EveryStep):
    action: Literal["match_output"]
    pattern: RequiredPattern
    message: Annotated[str, Read("text", "ok")]
    unless: Pattern


class OnEmpty(EveryStep):
    action: Literal["on_empty"]
    message: Annotated[str, Read("text", "ok")]


class FormatTemplate(EveryStep):
    action: Literal["format_template"]
    template: Annotated[str, Read("template")]


class JsonExtract(EveryStep):
    action: Literal["json_extract"]
    fields: RequiredTexts
    format: Template


class JsonSchema(EveryStep):
    action: Literal["json_schema"]
    max_depth: Annotated[int, Read("number", 3)]


class NdjsonStream(EveryStep):
    action: Literal["ndjson_stream"]
    group_by: Text
    format: Template


# Other filters


class Include(EveryStep):
    action: Literal["include"]
    name: Annotated[str, Read("included")]


_Exceptions = TypedDict("_Exceptions", {"except": Texts})


class ByShape(EveryStep, _Exceptions):
    action: Literal["by_shape"]
    otherwise: Pipeline


Step = (
    KeepLines | RemoveLines | StripAnsi | Render | Replace | RegexExtract | TruncateLines | CompactPath
    | Collapse | Tally | ThinLogs | FoldRepeats | GroupUnder
    | Pair | RemoveEmptyHeadings
    | UnderFiles | UnderFolders | DropColumns
    | KeepBlock | RemoveBlock | Section | Header | Steps | ReplaceText | FoldPlaces
    | Cap | NoteCap | Head | Tail | TruncateBytes | AroundMatches
    | Dedup | GroupBy | Aggregate | StateMachine | MatchOutput | OnEmpty | FormatTemplate
    | JsonExtract | JsonSchema | NdjsonStream
    | Include | ByShape
)  # fmt: skip


class MatchRule(TypedDict):
    command: RequiredTexts
    subcommand: Texts
    exclude_flags: Texts
    require_flags: Texts
    exclude_args: Pattern
    require_args: Pattern
    exclude_output: Pattern
    fallback: Flag


class InjectRule(TypedDict):
    args: Texts
    defaults: NamedTexts
    skip_if_present: Texts
    skip_args: Pattern
    notice: Text


class InlineTest(TypedDict):
    name: Text
    input: Text
    expected: Annotated[str | None, Read("text", None)]
    unchanged: Flag
    facts: Texts
    exit_code: Number
    command: Text
    terminal: Flag
    injected: Flag
    source: Text


class Definition(TypedDict):
    """What it takes to run a filter."""

    name: RequiredText
    match: Annotated[MatchRule, Read("match", None)]
    variables: NamedTexts
    inject: Annotated[InjectRule, Read("inject", None)]
    env: NamedTexts
    streams: Annotated[list[str], Read("streams", ["stdout"])]
    pipeline: Pipeline
    last_line: Pattern
    heading: Pattern
    lossless: Flag
    verbatim: Flag
    read_only: Flag
    detect: Pattern
    signs: list[str]  # The kinds of line in `detect`, one by one.
    sought: list[str]  # What the conditions of its steps look for in the output.


class _SubPatterns(TypedDict):
    patterns: Annotated[dict[str, str], Read("definitions", {})]


class FilterFile(_SubPatterns, Definition):  # Keys are read in order, and the others use `patterns`.
    version: Text
    description: Text
    fragment: Flag
    on_error: Text
    leaves_alone: Texts
    tests: Annotated[list[InlineTest], Read("tests", [])]


class Entry(TypedDict):
    """What the catalogue keeps of a filter."""

    match: MatchRule
    detect: str
    variables: list[str]
    path: str
    builtin: bool
    definition: bytes  # Marshalled, so that only the chosen filter is unpacked.


class Packed(TypedDict):
    """Entries in the form in which they are quickest to load."""

    entries: dict[str, bytes]  # Marshalled.
    commands: dict[str, str]  # For each program, words of the form `filter:first word of a subcommand`.
    shapes: dict[str, tuple[str, list[str]]]  # Each filter's `detect`, with its clues.
    variables: list[str]


class Override(TypedDict, total=False):
    """A table under `filters.override` in the config."""

    head: int
    tail: int
    truncate_lines: int
    keep_lines: str
    remove_lines: str
    stream_mode: str
