"""Weighs each line of a log by how likely it is to explain a failure."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import repeat

from snipshell.explaining import signs
from snipshell.explaining.log import Log

EARLY = 0.3  # What a failure at the very start counts for. The command went on, so it was probably harmless.
NEAR = 0.9  # How much of a failure's weight reaches each neighbour,
WITHIN = 0.995  # and each next line of the indented block under it: its traceback, or its excerpt of the source.
END = 0.4  # The weight of the last line. A failed exit status weighs as a failure,
CLEAN_UP = 0.2  # and leaves this to the last line, since what follows it mostly tidies up.
REACH = 0.975  # How much of either reaches the line before.
RARE = 4.0  # The weight that the shapes of a log share: the fewer there are, the more an odd one stands out.
REPEAT = 0.15  # Lines that start with the same two words lose weight by this power of their count.
FLOOD = 100  # Those that report a failure do so only if more than this many have one shape.
AGAIN = 0.3  # What is left of the weight of a line that also stands in a weightier place.
PASSED = 0.3  # What is left of the weight of a line that reports a success.


def weigh(log: Log, titles: Collection[int], without: Collection[int], by_the_end: bool) -> dict[int, float]:
    """`titles` open the reports of failures. `by_the_end`: the run is known to have failed, so its end tells too."""
    numbers = [number for number in log.texts if number not in without]
    shapes = [log.shapes[number] for number in numbers]
    starts = list(map(_start, shapes))
    counts, kin, turns = Counter(shapes), Counter(starts), Counter[str]()
    own, endings = [], []
    for at, (number, shape) in enumerate(zip(numbers, shapes, strict=True), 1):
        turns[shape] += 1
        novelty = 1 / min(turns[shape], counts[shape] - turns[shape] + 1)  # The first and the last say most.
        belief = novelty * (EARLY + (1 - EARLY) * at / len(numbers))
        own.append(belief * (signs.STRONG if number in titles else log.alarms[number]))
        endings.append(belief * (number in log.exits))
    if endings and by_the_end:
        endings[-1] = max(endings[-1], CLEAN_UP if log.exits else END)

    after = _fading(_through_blocks(own, [log.texts[number] for number in numbers]), repeat(NEAR))
    before = _fading(own[::-1], repeat(NEAR))[::-1]
    ending = _reach(endings[::-1], [kin[start] ** -0.5 for start in reversed(starts)])[::-1]
    rare = min(RARE / max(len(counts), 1), signs.WEAK)
    weights = {}
    for at, number in enumerate(numbers):
        finding = log.alarms[number] > signs.WEAK and counts[shapes[at]] <= FLOOD
        sameness = 1 if finding else kin[starts[at]] ** REPEAT
        weight = (max(after[at], before[at]) + ending[at]) / sameness
        weights[number] = weight * (PASSED if number in log.successes else 1) + rare / counts[shapes[at]]
    _discount_copies(weights, log)
    return weights


def _start(shape: str) -> str:
    """Its first two words. A shape with only numbers and paths is too poor to be told by its start."""
    return " ".join(shape.split(" ", 2)[:2]) if signs.first_word(shape) else shape


def _discount_copies(weights: dict[int, float], log: Log) -> None:
    said = set()
    for number in sorted(weights, key=weights.__getitem__, reverse=True):
        text = log.texts[number].strip()
        if text in said and len(text) > 10:
            weights[number] *= AGAIN
        said.add(text)


def _fading(weights: list[float], decays: Iterable[float]) -> list[float]:
    carried = 0.0
    return [carried := max(carried * decay, weight) for weight, decay in zip(weights, decays, strict=False)]


def _reach(endings: list[float], news: list[float]) -> list[float]:
    """The weight of an ending passes through lines that say little new, but they keep as little of it."""
    near = _fading(endings, repeat(REACH))
    far = _fading(endings, (REACH**new for new in news))
    return [max(weight, beyond * new) for weight, beyond, new in zip(near, far, news, strict=True)]


def _through_blocks(weights: list[float], texts: list[str]) -> list[float]:
    blocks, carried, margin = [], 0.0, 0
    for weight, text in zip(weights, texts, strict=True):
        indent = signs.indent(text)
        carried *= WITHIN
        if weight > carried or (text and indent < margin):
            carried, margin = weight, max(indent, 1)
        blocks.append(carried)
    return blocks
