"""Tells data from a log, for an output with no sign of a failure."""

from __future__ import annotations

import re
from collections import Counter

from snipshell.explaining import records
from snipshell.explaining.log import Log

_ROW = re.compile(r"""[\s+-]*\d[\s\d.e+-]*$ | \{" | .*?\S(?:[,;]\S|\t)""", re.X)  # Numbers, JSON, or fields.
_FIRST_WORD = re.compile(r"[\W#]*[A-Za-z]{2,}")
_LEVEL = re.compile(r"\[[A-Za-z]+\]")
_NUMBER = re.compile(r"[\da-f]*\d[\da-f]*")


def is_data(log: Log) -> bool:
    texts = {number: text for number, text in log.texts.items() if text}
    return _is_table(log, texts) or _is_varied(log, texts)


def _is_table(log: Log, texts: dict[int, str]) -> bool:
    sample = list(texts)[:: len(texts) // 200 + 1]
    rows = [n for n in sample if _ROW.match(texts[n]) and n not in log.successes and not records.level(texts[n])]
    return len(rows) > 0.8 * len(sample)


def _is_varied(log: Log, texts: dict[int, str]) -> bool:
    """Whether few lines are a success, a repeat but for their numbers, or one of many that start alike."""
    openings = {n: _LEVEL.match(log.lines[n]) or _FIRST_WORD.match(log.shapes[n]) for n in texts}
    words = {number: opening[0] for number, opening in openings.items() if opening}
    common = {word for word, count in Counter(words.values()).items() if count > max(len(texts) / 5, 5)}
    others = [text for n, text in texts.items() if n not in log.successes and words.get(n) not in common]
    return len({_NUMBER.sub("", text) for text in others}) > 0.4 * len(texts)
