"""The one home of escapes, overdraw and line endings: from a command's text to what a terminal ends up showing."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise

from snipshell.explaining.errors import error_lines

Redraw = Callable[[str], str]

MAX_FRAMES = 32  # Of a line that is drawn over more often, only the last frames are played.

# Most output needs none of these patterns, so each is compiled only when it is used.
# An unterminated string sequence is left alone: taking it to the end of the line would eat text.
ESCAPE = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]P_^X][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]+[0-~]|[0-OQ-WYZ`-~])"
_CURSOR_UP = r"\x1b(?:\[\d*[AF]|M)"
_BOTTOM_BAR = r"\x1b7\x1b\[\d+;0f[^%\n]{0,80}%\][^\n]*?\x1b8"  # As apt draws it, with a percentage.
_IN_LINE_MOVE = r"(\r|\x08|\x1b\[\d*[KGDC])"
_OTHER_MOVE = r"\x08|\x1b\[\d*[KGDC]"
_PROGRESS = (
    r"\d ?%|\d ?/ ?\d|\d of \d|\.\.\.|…|[#=>*.-]{4}|[\u2500-\u25ff\u2800-\u28ff]|\d ?[kKMG]i?B|/s\b|\bETA\b"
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
    return re.compile(ESCAPE).sub("", text) if "\x1b" in text else text


def render(text: str, redraw: Redraw | None = None) -> str:
    """Text without escapes, and with whatever was drawn over reduced to its last state."""
    if "\x1b" not in text and "\r" not in text and "\b" not in text:
        return text
    if "\x1b7" in text:
        text = re.compile(_BOTTOM_BAR).sub("", text)
    if redraw and re.compile(_CURSOR_UP).search(text):
        text = redraw(text)
    moves = re.compile(_IN_LINE_MOVE).search
    if not moves(text):
        return strip_escapes(text)
    return "\n".join(_last_state(line) if moves(line) else strip_escapes(line) for line in text.split("\n"))


def last_frame(line: str) -> str:
    """One line without escapes, and without the frames of a progress display that were drawn over.

    It stays one line. Carriage returns that end it, or that separate anything but progress, are kept.
    """
    line = strip_escapes(line)
    body = line.rstrip("\r")
    if "\r" not in body or not _is_progress(body.split("\r")):
        return line
    *earlier, last = [frame for frame in body.split("\r") if frame.strip()] or [""]
    wiped = dict.fromkeys(error_lines("\n".join(earlier)))
    return "\r".join([*wiped, last]) + line[len(body) :]


def _last_state(line: str) -> str:
    only_returns = not re.compile(_OTHER_MOVE).search(line)
    if only_returns and not _is_progress(strip_escapes(line).split("\r")):
        return "\n".join(filter(str.strip, strip_escapes(line).split("\r")))
    early, *frames = line.rsplit("\r", MAX_FRAMES)
    if len(frames) == MAX_FRAMES:
        line = "\r".join(frames)
    pieces = re.compile(_IN_LINE_MOVE).split(line)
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
    if all(map(re.compile(_FIELD_SEPARATOR).search, frames)) and pieces[0]:
        return False
    words, is_a_gauge = re.compile("[A-Za-z]+").findall, re.compile(_PROGRESS).search
    redrawn = sum(
        bool(is_a_gauge(old) or new.startswith(old.rstrip()) or set() < set(words(old)) <= set(words(new)))
        for old, new in pairwise(frames)
    )
    return 2 * redrawn >= len(frames) - 1
