"""Finds the lines of a flood that may report a failure, at the pace of a search for bytes."""

from __future__ import annotations

_DIGITS = b"0123456789abcdef"
# Nearly every failure has one of these, which `bytes.find` tells many times faster than a pattern can.
_STEMS = (
    *(b"error", b"err!", b"fail", b"fatal", b"panic", b"crit", b"exception", b"tion fault", b"not ok", b"\xe2"),
    *(b"traceback", b"undefined ref", b"\ne  ", b'level":50', b'level":60', b'level": 50'),
)


def skeletons(text: bytes) -> list[bytes]:
    """One for each line, which is the same for lines that differ only in a number or a hash."""
    if b"{" in text:  # A level may be a number too.
        text = text.replace(b'level":50', b'level":ERROR').replace(b'level":60', b'level":FATAL')
    return text.translate(None, _DIGITS).split(b"\n")


def suspects(text: bytes) -> set[bytes]:
    lowered, found = text.lower() + b"\n", set()
    for stem in _STEMS:
        at = lowered.find(stem)
        while at >= 0:
            end = lowered.index(b"\n", at + 1)
            found.add(text[text.rfind(b"\n", 0, at + 1) + 1 : end])
            at = lowered.find(stem, end)
    return found
