"""What a line without escapes shows by itself: its shape, and how much it sounds like a failure."""

from __future__ import annotations

import re

from snipshell.explaining import records
from snipshell.explaining.errors import error_lines

STRONG, LIKELY, WEAK = 1.0, 0.7, 0.4
READ = 400  # Characters of a line that are judged.

# What a logger, or a program that runs several others, puts before each line.
_MARGIN = re.compile(
    r"""\ufeff?(?:(?:
        (?:[^\t]+\t){1,3}\ufeff?(?=\d{4}-\d\d-\d\dT)  # The names of a job and its step, before a time.
        | \[?(?:\d{4}[-/]\d\d[-/]\d\d[T\ ])?\d\d:\d\d:\d\d[\d.,]*(?:Z|[+-][\d:]{4,5})?\]?
        | \#\d+\ \d+\.\d+                          # #12 3.4
        | [a-z][\w.-]*(?:\d\ |\ \ )\ *\|(?!\S)     # web-1  |
        | [@a-z][\w/-]*:[a-z][\w:-]*:(?!\S)        # web:test:
        | \[(?:(?i:info|debug|warn|warning)|\d+|pod/\S+)\](?!\S)
    )\ ?){0,4}""",
    re.X,
)
_NAME = re.compile(r"(?<!\S)\S*?(?:[\d/\\_]|\w[-.:]+\w)\S*")
_STRONG = re.compile(
    r"""(?<![\w/.'"-])(?:
        (?:ERROR|FAIL(?:ED|URES?)?|FATAL|PANIC|CRITICAL)(?![\w/-]|\.\w) | ERR! | Traceback\ \( | panicked\ at
        | (?i:error|fatal|panic|failures?|failed)(?:\[\w+\]|\ [A-Z]+\d*)?(?::(?!:)|\]|!) | Segmentation\ fault
        | undefined\ reference | Unhandled | Uncaught | Caused\ by: | Killed$ | DATA\ RACE | \*\*\*\ \[
        | \w+Sanitizer:[ ]
    )
    | [✗✖✘✕●❌]\ufe0f?\s | ^\s*\u00d7\s | \w(?:Error|Exception)\)?(?::\ |\ \[|\ in\ ) | ^[\w.]*(?:Error|Exception)$
    | ^(?:E\ \ |Failed\ |Error\ |\s*\[-\]\ ) | ^(?:\[(?:error|critical)\ +\]|\t(?:error|fatal)\t)
    | ^\s*(?:not\ ok\b|\(fail\)\ |npm\ error\ )
    """,
    re.X,
)
_LIKELY = re.compile(
    r"""^\s*(?:
        \S+\.\w+[:(]\d+(?:[:,]\d+)?\)?:\ (?!note|warning|in\ )\S | \d+:\d+\ +error\ \  | -->\ \S+:\d  # A finding.
        | diff\ - | @@\ -\d | \d+\)\ \S | E:\  | Could\ not | Cannot | Unable\ to | (?:npm|[A-Z]\w+)\ [Ee]rror\b
    )
    | (?<![\w/-])(?:[Ff]ailed|[Aa]borted|not\ found|denied|core\ dumped\))[.!]?$
    | \b[1-9]\d*\ (?:fail|error|problem) | :\ [Ee]rror\b | \(\w+Error\) | No\ such\ file
    """,
    re.X,
)
_WEAK = re.compile(
    r"""(?<![\w/.-])(?:
        errors? | fail(?:s|ed|ing|ures?)? | fatal | exception | panic | abort\w* | killed | crash\w* | assert\w*
        | can(?:not|'t) | could(?:\ not|n't) | unable | not\ (?:found|installed|available|defined|exist) | no\ such
        | missing | denied | refused | timed\ out | invalid | (?:un)?expected | undefined | unknown | mismatch
        | (?<=\d:\ )warning | (?<=\d\ \ )warning | out\ of\ memory | corrupt\w* | conflicts?
    )(?![\w/-]|\.\w)""",
    re.X,
)
_EXIT = re.compile(
    r"""\b(?:exit(?:ed)?|return(?:ed)?|failed)(?:\ with)?(?:\ (?:error\ )?(?:code|status|value))[:=\ ]+[('"]?-?[1-9]
    | \bexited\ (?:with\ )?\(?[1-9] | non-?zero\ (?:exit|code|return|status) | \]\ error\ [1-9]
    | \btimed\ out\ after | \b(?:was|been)\ (?:cancell?ed|terminated|killed)
    """,
    re.X,
)
_ALL_IS_WELL = re.compile(
    r"^\s*(?:[✓✔√]|ok\b|\(pass\)|PASS|--- PASS|\[\+\]|raise |throw |=== RUN|\[ +(?:OK|PASSED) +\])"
    r"|\b(?:ok|PASSED|passed)(?: +[\[(].*)?$|\b(?:SKIP(?:PED)?|[Ss]kipped:|XFAIL)|# TODO\b"
)
_NONE = re.compile(
    r"""\b(?:0|no)\ (?:errors?|fail\w+)
    | \b(?:err(?:ors?)?|fail\w*)"?[:=]\ *(?:(?:0|null|nil|none|false)\b|<nil>|""|\[\])""",
    re.I | re.X,
)
_LOW_LEVEL = re.compile(r"\s*(?:INFO|DEBUG|TRACE|\[(?:info|debug) +\])[\s:]|\t(?:info|debug)\t")
_ASIDE = re.compile(r"\S+:\d+: (?:note|warning): ")
_WARNING = re.compile(r"(?<![\w/.-])(?:warn(?:ing)?|deprecat\w+)(?![\w/-]|\.\w)|\wWarning: |⚠", re.I)
_VERDICT = re.compile(
    r"""^\W*(?: FAIL(?:ED|URES)? | ERRORS | [Ff]ailures: | failing\ tests:
        | Failed\ (?:examples:|Tests\ \d+|Suites\ \d+) )\W*$
    | ^FAIL\t | ^\ ?FAIL\ +\S+(?:\ \([\d.]+\ m?s\))?$ | ^FAILED\ \( | ^test\ result: | BUILD\ FAIL | \*\*\*\ \[
    | \b[1-9]\d*\ (?:tests?\ )?(?:fail(?:ed|ing|ures?)? | errors? | problems?)(?:$|[,.;:)]|\ [(|]|\ in\ |\ generated)
    | ^[#\u2139]\ fail\ +[1-9] | ^(?:\[\w+\]\ )?Tests\ run:\ (?!.*<<<) | not\ remade\ because
    | ^\[\ +FAILED\ +\]\ \d+\ tests?, | ^\ *\d+\ FAILED\ TESTS?$
    | ^error:\ (?:could\ not\ compile | test\ failed, | aborting\ due | script\ .*\ exited)
    """,
    re.X,
)
_LOUDNESS_OF_LEVEL = {records.ROUTINE: 0.0, records.WARNING: WEAK, records.ERROR: STRONG}


def plain(line: str) -> str:
    """The part of a line that is judged: without the time and the labels that were put before it."""
    text = _MARGIN.sub("", line, 1).rstrip()
    if len(text) <= READ:
        return text
    level = records.level_field(text)
    return f"{text[: READ // 2]} {level[0] if level else ''} {text[-READ // 2 :]}"


def shape(text: str) -> str:
    """The same for lines that differ only in numbers, paths and identifiers."""
    words = text.replace('"', " ") if text.startswith('{"') else text  # Compact JSON would be one name.
    if re.fullmatch(r"[\d\s]*", text):  # A name that stands alone is not one more row of numbers.
        return " ".join("0" * len(text.split()))
    return " ".join([records.level(text) or "", *_NAME.sub("#", words).split()]).lstrip()


def first_word(shape: str) -> str:
    word = re.search("[A-Za-z]+", shape)
    return word[0] if word else ""


def alarm(text: str) -> float:
    """STRONG for a line that clearly reports a failure, and 0 for one with no sign of any."""
    if level := records.level(text):
        return _LOUDNESS_OF_LEVEL[level]
    if not _loudness(text) or is_success(text):
        return 0.0
    text = _NONE.sub("", text)
    loudness = STRONG if error_lines(text) else _loudness(text)
    return min(loudness, WEAK) if _LOW_LEVEL.match(text) or _ASIDE.match(text) else loudness


def _loudness(text: str) -> float:
    if _STRONG.search(text):
        return STRONG
    return LIKELY if _LIKELY.search(text) else WEAK if _WEAK.search(text.lower()) else 0.0


def is_low_level(text: str) -> bool:
    level = records.level(text)
    return level == records.ROUTINE if level else bool(_LOW_LEVEL.match(text))


def is_success(text: str) -> bool:
    return bool(_ALL_IS_WELL.search(text))


def is_warning(text: str) -> bool:
    level = records.level(text)
    return level == records.WARNING if level else bool(_WARNING.search(text)) and not is_success(text)


def is_exit(text: str) -> bool:
    """With a status other than 0, or by force."""
    return bool(_EXIT.search(text.lower()))


def is_verdict(text: str) -> bool:
    """Whether a line says only that something failed, or how much, and not why."""
    return bool(_VERDICT.search(text))


def indent(text: str) -> int:
    """Some tools print the frames of a stack at the margin."""
    return len(text) - len(text.lstrip()) + text.startswith("at ")
