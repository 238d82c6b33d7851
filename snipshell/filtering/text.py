"""From a command's bytes to the text that a terminal would end up showing, and back."""

from __future__ import annotations

from itertools import pairwise

from snipshell.filtering.errors import error_lines
from snipshell.filtering.regex import pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Redraw = Callable[[str], str]

MAX_FRAMES = 32  # Of a line that is drawn over more often, only the last frames are played.

# An unterminated string sequence is left alone: taking it to the end of the line would eat text.
ESCAPE = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]P_^X][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]+[0-~]|[0-OQ-WYZ`-~])"
_CURSOR_UP = r"\x1b(?:\[\d*[AF]|M)"
_BOTTOM_BAR = r"\x1b7\x1b\[\d+;0f[^%\n]{0,80}%\][^\n]*?\x1b8"  # As apt draws it, with a percentage.
_IN_LINE_MOVE = r"(\r|\x08|\x1b\[\d*[KGDC])"
_OTHER_MOVE = r"\x08|\x1b\[\d*[KGDC]"
_PROGRESS = (
    r"\d ?%|\d ?/ ?\d|\d of \d|\.\.\.|…|[#=>*.-]{4}|[\x{2500}-\x{25ff}\x{2800}-\x{28ff}]|\d ?[kKMG]i?B|/s\b|\bETA\b"
    r"|\d:\d\d:\d\d +\d|--:--|(?:^|\s)[|/\\-](?:\s*$|\s+[A-Z])"
)
_FIELD_SEPARATOR = r"\t|\S[,;]\S"


def split_lines(text: str, keep_returns: bool = False) -> list[str]:
    lines = text.split("\n")
    if not lines[-1]:
        lines.pop()
    if keep_returns or "\r" not in text:
        return lines
    return [line.removesuffix("\r") for line in lines]


def strip_escapes(text: str) -> str:
    return pattern(ESCAPE).sub("", text) if "\x1b" in text else text


def render(text: str, redraw: Redraw | None = None) -> str:
    """Text without escapes, and with whatever was drawn over reduced to its last state."""
    if "\x1b" not in text and "\r" not in text and "\b" not in text:
        return text
    if "\x1b7" in text:
        text = pattern(_BOTTOM_BAR).sub("", text)
    if redraw and pattern(_CURSOR_UP).search(text):
        text = redraw(text)
    moves = pattern(_IN_LINE_MOVE).search
    if not moves(text):
        return strip_escapes(text)
    return "\n".join(_last_state(line) if moves(line) else strip_escapes(line) for line in text.split("\n"))


def _last_state(line: str) -> str:
    only_returns = not pattern(_OTHER_MOVE).search(line)
    if only_returns and not _is_progress(strip_escapes(line).split("\r")):
        return "\n".join(filter(str.strip, strip_escapes(line).split("\r")))
    early, *frames = line.rsplit("\r", MAX_FRAMES)
    if len(frames) == MAX_FRAMES:
        line = "\r".join(frames)
    pieces = pattern(_IN_LINE_MOVE).split(line)
    shown = strip_escapes(pieces[0])
    column, overdrawn = len(shown), False
    errors = error_lines(strip_escapes(early).replace("\r", "\n")) if len(frames) == MAX_FRAMES else []
    for move, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        count = min(int(move[2:-1][:6] or 0), 1000)
        if move == "\r" or move[-1] == "G":
            errors += error_lines(shown)
            column = max(count - 1, 0)
        elif move == "\b" or move[-1] == "D":
            column = max(column - (count or 1), 0)
        elif move[-1] == "C":
            column += count or 1
        else:
            shown = (shown[:column], " " * column + shown[column:], "")[min(count, 2)]
        if piece := strip_escapes(piece):
            overdrawn |= column < len(shown)
            if only_returns:  # What a shorter frame leaves standing of a longer one was never printed as such.
                shown = ""
            shown = shown[:column].ljust(column) + piece + shown[column + len(piece) :]
            column += len(piece)
    # A progress bar must not wipe out an error that it happened to draw over.
    wiped = [error for error in dict.fromkeys(errors) if error not in shown]
    return "\n".join([*wiped, shown.rstrip(" ") if overdrawn else shown])


def _is_progress(pieces: list[str]) -> bool:
    """Whether carriage returns redraw one line. They also end the rows of some files."""
    frames = [piece for piece in pieces[-2 * MAX_FRAMES :] if piece]
    if len(frames) < 2 or any(frame.isspace() for frame in frames):  # Blanks are how a frame is wiped.
        return True
    if all(map(pattern(_FIELD_SEPARATOR).search, frames)) and pieces[0]:
        return False
    words, is_a_gauge = pattern("[A-Za-z]+").findall, pattern(_PROGRESS).search
    redrawn = sum(
        bool(is_a_gauge(old) or new.startswith(old.rstrip()) or set() < set(words(old)) <= set(words(new)))
        for old, new in pairwise(frames)
    )
    return 2 * redrawn >= len(frames) - 1
