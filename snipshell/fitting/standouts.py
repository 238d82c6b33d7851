"""Keeps the few places that stand out in a flood, without looking at each line in Python."""

from __future__ import annotations

import heapq
from collections import Counter
from itertools import accumulate

from snipshell.encoding import decode
from snipshell.explaining import signs
from snipshell.explaining.suspects import skeletons, suspects
from snipshell.filtering.text import last_frame

MAX_EXCERPTS = 150
MAX_SIZE = 2 << 20  # Bytes, of them all.
CONTEXT = 3_000  # Bytes on either side,
AROUND_FAILURE, AROUND_OTHERS = 40, 3  # and lines.
FEW = 12  # So many new shapes in a block stand out. More are its ordinary variety.
JUDGED = 40  # Suspects in each block.


class Standouts:
    def __init__(self, with_odd_lines: bool) -> None:
        self._with_odd_lines = with_odd_lines
        self._heap: list[tuple[float, int, int, bytes]] = []  # Weight, earliness, first line, text.
        self._recent: set[bytes] = set()
        self._taken: set[bytes] = set()

    def lines(self) -> dict[int, bytes]:
        return {n: line for *_, first, text in self._heap for n, line in enumerate(text.split(b"\n"), first)}

    def screen(self, block: bytes, shapes: list[bytes], first: int, following: bytes) -> None:
        """Only a shape that the last block lacked is looked at, which in most logs is hardly any."""
        present = set(shapes)
        new, self._recent = present - self._recent - self._taken, present
        odd = new if len(new) <= FEW else set()
        loud = set(skeletons(b"\n".join(suspects(block)))) & new if len(new) > FEW else set()
        if not (odd or loud):
            return

        lines = block.split(b"\n")[:-1]
        weights = {}
        for shape in odd | _rarest(loud):
            at = shapes.index(shape)
            if (weight := signs.alarm(signs.plain(last_frame(decode(lines[at]))))) or (odd and self._with_odd_lines):
                weights[at] = weight
        picks = {at: weights[at] for at in sorted(weights, key=lambda at: (-weights[at], at))[:FEW]}
        if len(self._taken) < 10 * MAX_EXCERPTS:
            self._taken.update(shapes[at] for at in picks if len(shapes[at]) < CONTEXT)
        self._keep(picks, lines + following.split(b"\n")[:-1], first)

    def _keep(self, picks: dict[int, float], lines: list[bytes], first: int) -> None:
        for at, weight in picks.items():
            reach = AROUND_FAILURE if weight == signs.STRONG else AROUND_OTHERS
            before = _leading(lines[max(at - reach, 0) : at][::-1])[::-1]
            text = b"\n".join([*before, lines[at], *_leading(lines[at + 1 : at + 1 + reach])])
            heapq.heappush(self._heap, (weight, -first - at, first + at - len(before), text))
        while len(self._heap) > MAX_EXCERPTS:
            heapq.heappop(self._heap)
        while picks and sum(len(text) for *_, text in self._heap) > MAX_SIZE:
            heapq.heappop(self._heap)


def _rarest(shapes: set[bytes]) -> set[bytes]:
    starts = Counter(shape[:16] for shape in shapes)
    return set(heapq.nsmallest(JUDGED, shapes, key=lambda shape: (starts[shape[:16]], shape)))


def _leading(lines: list[bytes]) -> list[bytes]:
    return lines[: sum(size <= CONTEXT for size in accumulate(map(len, lines)))]
