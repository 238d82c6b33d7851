"""Recognises lines that give an error's message, whichever tool printed them. No filter may hide one."""

from __future__ import annotations

import re

# Most output has none of these, and is then spared the pattern, even its compiling.
_HINTS = ("E  ", "FAIL", "ERR", "Segmentation")
_HINTS_BEFORE_A_COLON = ("rror", "atal", "FATAL", "xception", "panic")
_MESSAGE = r"""(?ax)
    (?: ^ | :\ | \]\ ) [ \t]*
    ( (?: [\w.$]*(?:Error|Exception) | (?:fatal\ )?error(?:\[\w+\]|\ [A-Z]+\d+)?
        | fatal | panic | ERROR | FATAL | FAIL | ---\ FAIL ) :\ .+ )
    | ^( (?:E\ \ + | FAILED\  | \[ERROR\]\  | npm\ ERR!\ ) \S.* | .*Segmentation\ fault.* )
"""


def error_lines(text: str) -> list[str]:
    hints = _HINTS + _HINTS_BEFORE_A_COLON * (":" in text)
    # A search for one character is so much faster that it pays to try each of a hint's first.
    if not any(all(char in text for char in hint) and hint in text for hint in hints):
        return []
    return list(filter(re.compile(_MESSAGE).search, text.split("\n")))


def message_of(line: str) -> str:
    """What an error line says, without its place and its first word."""
    match = re.search(_MESSAGE, line)
    return (match[1] or match[2]).partition(" ")[2].strip() if match else line
