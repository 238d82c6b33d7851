"""What a single line shows by itself: its plain text, its shape, and how much it sounds like a failure."""

from __future__ import annotations

import re

STRONG, LIKELY, WEAK = 1.0, 0.7, 0.4
DIGITS = b"0123456789abcdef"  # Without these, lines that differ only in a number or a hash are equal.
READ = 400  # Characters of a line that are judged.

_POINTER = re.compile(r"\[(?:full|partial|[^]]+'s) output: ")
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-B]|[=>78M])")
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
        | undefined\ reference | Unhandled | Uncaught | Caused\ by: | Killed$ | \*\*\*\ \[
    )
    | [✗✖✘✕●❌]\ufe0f?\s | ^\s*\u00d7\s | \w(?:Error|Exception)\)?(?::\ |\ \[|\ in\ ) | ^[\w.]*(?:Error|Exception)$
    | ^(?:E\ \ |Failed\ |Error\ |\s*\[-\]\ ) | ^\s*not\ ok\b
    | "(?:level|severity)":\ ?(?:"(?i:error|fatal|critical)"|[56]0\b) | \blevel=(?:error|fatal)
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
    r"^\s*(?:[✓✔√]|ok\b|PASS|--- PASS|\[\+\]|raise |throw |=== RUN)|\b(?:ok|PASSED|passed)(?: +[\[(].*)?$"
    r"|\b(?:SKIP(?:PED)?|[Ss]kipped:)"
)
_NONE = re.compile(r"\b(?:0|no) (?:errors?|fail\w+)|\b(?:errors?|fail\w+)[:=] *0\b", re.I)
_ROW = re.compile(r"""[\s+-]*\d[\s\d.e+-]*$ | \{"(?!.*(?:level|severity)") | .*?\S(?:[,;]\S|\t)""", re.X)
# Nearly every failure has one of these, which `bytes.find` tells many times faster than a pattern can.
_STEMS = (b"error", b"err!", b"fail", b"fatal", b"panic", b"critical", b"exception", b"tion fault", b"not ok", b"\xe2")


def clean(text: str) -> str:
    """Without colours, and without the frames of a progress display that were drawn over."""
    text = uncoloured(text)
    body = text.rstrip("\r")
    if "\r" not in body:
        return text
    frames = [frame for frame in body.rsplit("\r", 1_000) if frame.strip()]
    wiped = [frame for frame in dict.fromkeys(frames[:-1]) if _STRONG.search(frame[:READ])]
    return "\r".join(wiped + frames[-1:]) + text[len(body) :]


def uncoloured(text: str) -> str:
    return _ESCAPE.sub("", text) if "\x1b" in text else text


def plain(line: str | bytes) -> str:
    """The part of a line that is judged: without the time and the labels that were put before it."""
    text = clean(line if isinstance(line, str) else line.decode("utf-8", "surrogateescape"))
    text = _MARGIN.sub("", text, 1).rstrip()
    return text if len(text) <= READ else f"{text[: READ // 2]} {text[-READ // 2 :]}"


def shape(text: str) -> str:
    """The same for lines that differ only in numbers, paths and identifiers."""
    words = text.replace('"', " ") if text.startswith('{"') else text  # Compact JSON would be one name.
    return " ".join(_NAME.sub("#", words).split())


def alarm(text: str) -> float:
    return _loudness(_NONE.sub("", text)) if _loudness(text) and not is_success(text) else 0.0


def _loudness(text: str) -> float:
    if _STRONG.search(text):
        return STRONG
    return LIKELY if _LIKELY.search(text) else WEAK if _WEAK.search(text.lower()) else 0.0


def is_success(text: str) -> bool:
    return bool(_ALL_IS_WELL.search(text))


def is_exit(text: str) -> bool:
    """With a status other than 0, or by force."""
    return bool(_EXIT.search(text.lower()))


def is_pointer(line: str) -> bool:
    """A filter's, which only the line itself can lead back to."""
    return bool(_POINTER.match(line))


def is_row(text: str) -> bool:
    """Of a table: numbers, fields with a separator, or a JSON record that is no logger's."""
    return bool(_ROW.match(text)) and not is_success(text)


def suspects(text: bytes) -> set[bytes]:
    """The lines that may report a failure, found at the pace of a search for bytes."""
    lowered, found = text.lower() + b"\n", set()
    for stem in _STEMS:
        at = lowered.find(stem)
        while at >= 0:
            end = lowered.index(b"\n", at)
            found.add(text[text.rfind(b"\n", 0, at) + 1 : end])
            at = lowered.find(stem, end)
    return found


def failure_lines(text: bytes) -> list[bytes]:
    distinct = dict(zip(text.translate(None, DIGITS).split(b"\n"), text.split(b"\n"), strict=True))
    return [line for line in suspects(b"\n".join(distinct.values())) if alarm(plain(line)) == STRONG]


def asks(unfinished: bytes) -> bool:
    return clean(unfinished[-READ:].decode("utf-8", "replace")).rstrip().endswith(("?", ":", ">", "]", ")", "\u203a"))
