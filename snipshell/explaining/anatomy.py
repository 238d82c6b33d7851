"""Tells apart the lines within the report of a failure: its message and values, its place, and the rest."""

from __future__ import annotations

import re

from snipshell.explaining import Lines, signs

SHORT_MESSAGE, LONG_MESSAGE = 6, 18  # Lines.
CALLS = 3

FRAME = re.compile(
    r"""\s*(?: at\ \S | \u276f\ \S+.*:\d+ | File\ " | Traceback\ \( | \.\.\.\ \d+\ more
        | (?:\#|from)\ \S+:\d+:in\  | goroutine\ \d | \#\d+\ +(?:0x|\S+\ \S+:\d)
        | created\ by\  | stack\ backtrace: | \d+:\ (?:<|\S+::|\S+$) | \S+:\d+(?:\ \+0x\w+)?$ )
    | [\w./*()-]+\((?:\.\.\.|[{}\dxa-f?,\ .]*)\)$  # A call in a stack of Go's.
    """,
    re.X,
)
SOURCE = re.compile(r"\s*(?:>? *\d+ *[|│]|[|│](?: |$)|[~^]+$)")
CARETS = re.compile(r"[\s|│]*[~^]+$")
RULE = re.compile(r"[-=_⎯─.\s]*(?:\[\d+/\d+\]⎯)?$")
VALUE = re.compile(
    r"""\s*(?: (?i:expected|received|actual|left|right|got|want|but\ was)\b[^:]{0,12}: | Caused\ by: | [-+]\s )""", re.X
)
OPEN_KEY = re.compile(r"\s*[\w ]+: [|>][-+]?$")  # In YAML, its value is on the next lines.
_MESSAGE = re.compile(
    r"E  |\s*(?:[\w.$]*(?:Error|Exception|Failure)\b[^(]*?(?::|$)|error: |panic: |assert|expect\()|.* panicked at "
)
_NOISE = re.compile(
    r"""\s*(?: (?:duration_ms|type|failureType|operator|generatedMessage|stack):\  | ===\ [A-Z]+\  | E$
        | note:\ (?:run\ with|Some\ details|each\ undeclared) | test\ at\ \S+$ )
    | \S+\ (?:To\ see\ the\ full|Re-run\ Maven|For\ more\ information|\[Help\ \d\]|Please\ refer)
    | .*A\ complete\ log\ of
    | (?:\[ERROR\]|npm\ ERR!|npm\ error)$
    """,
    re.X,
)
PLACE = re.compile(r'File ".*", line \d+|\w\.[A-Za-z]\w{0,6}(?::|\((?=\d+[,)])|:line |:\[)\d+')
LIBRARY = re.compile(
    r"""node_modules/ | \bnode: | -packages/ | /lib/python\d | <frozen | /rustc/ | \.cargo/registry | /gems/ | /pkg/mod/
    | /src/(?:testing|runtime|reflect)/ | /usr/(?:include|lib)/ | \bat\ (?:java|jdk|sun|junit|org\.(?:junit|apache))\.
    | \.\./(?:sysdeps|csu)/ | /libsanitizer/ | /compiler-rt/
    """,
    re.X,
)


def is_noise(text: str) -> bool:
    return bool(RULE.match(text) or _NOISE.match(text))


def message(body: Lines, most: int) -> list[int]:
    """The lines that say what went wrong, with their values: about `most` of them."""
    if marked := [number for number, text in body.items() if text.startswith("E  ")]:  # By pytest.
        openings = [number for number in marked if not body.get(number - 1, "").startswith("E")]
        differences = [number for number in marked if VALUE.match(body[number][1:])]
        said = [number for number in marked if body[number].strip("E ")]
        return sorted(list(dict.fromkeys([*openings[-2:], *said[: most * 2 // 3], *differences, *said]))[:most])
    prose = _prose(body)
    if len(prose) <= most:
        return prose
    starts = [number for number in prose if _MESSAGE.match(body[number])]
    opening = [number for number in prose if not starts or number >= starts[0]][:2]
    values = [number for number in prose if VALUE.match(body[number])]
    chosen = list(dict.fromkeys([*opening, *starts[-2:], *values, *starts]))[:most]
    for key in [number for number in chosen if OPEN_KEY.match(body[number]) or body[number].endswith(":")]:
        chosen += _under(key, body)[:most]
    return sorted(set(chosen))


def is_loud(text: str) -> bool:
    return bool(_MESSAGE.match(text) or VALUE.match(text))


def places(body: Lines) -> list[int]:
    """Where it went wrong in the project's own code, which is the innermost frame outside any library."""
    named = [number for number, text in body.items() if PLACE.search(text) and not is_noise(text)]
    own = [number for number in named if not LIBRARY.search(body[number])]
    if python := [number for number in own or named if body[number].lstrip().startswith('File "')]:
        return [python[-1], *_under(python[-1], body)[:1]]
    if marked := [number for number, text in body.items() if text.startswith("E  ")]:
        pointed = [number for number, text in body.items() if text.startswith("> ") and number < marked[0]]
        own = [number for number in own if re.match(r"\S+:\d+:", body[number])]
        return [*pointed[:1], *own[:1], *own[-1:]]
    causes = [number for number, text in body.items() if text.startswith("Caused by:")]
    return own[:1] + [number for number in own if causes and number > causes[-1]][:1]


def surroundings(body: Lines) -> list[int]:
    """The line of source that is pointed at, and a few calls in the project's own code that led to it."""
    pointed = [n - 1 for n, text in body.items() if CARETS.match(text) and SOURCE.match(body.get(n - 1, ""))]
    named = {place[0]: n for n in reversed(body) if (place := PLACE.search(body[n])) and not LIBRARY.search(body[n])}
    calls = sorted(number for number in named.values() if FRAME.match(body[number]))
    if calls and body[calls[0]].lstrip().startswith('File "'):  # Python names the innermost call last.
        return [number for call in calls[-CALLS:] for number in (call, *_under(call, body)[:1])]
    return pointed[:1] + calls[:CALLS]


def _prose(body: Lines) -> list[int]:
    """Without stacks, excerpts of the source and boilerplate."""
    hidden = set()
    for number, text in body.items():
        if text.lstrip().startswith(('File "', "stack: ")):
            hidden.update(_under(number, body))
    return [
        number
        for number, text in body.items()
        if number not in hidden and not (FRAME.match(text) or SOURCE.match(text) or is_noise(text))
    ]


def _under(first: int, body: Lines) -> list[int]:
    """The lines that are indented under one."""
    under, margin = [], signs.indent(body[first])
    number = first + 1
    while number in body and (not body[number] or signs.indent(body[number]) > margin):
        under += [number] if body[number] else []
        number += 1
    return under
