"""Turns weighted lines into passages: since every gap costs a note, neighbours are best kept together."""

from __future__ import annotations

from collections.abc import Callable

from snipshell.explaining.page import Page

STEPS = 9
GAP = 2  # A gap counts as this many notes: it also costs the reader the thread.
BLANK = 2  # The most that an empty line costs. It gains nothing by itself.
GROWTH = 60  # Lines.
LONG = 160  # A line of this length counts half as much for each character.


def best(page: Page, weights: dict[int, float], show: Callable[[int], str], room: int, worth: float) -> list[list[int]]:
    """Passages that fill `room`. The weight that a line needs rises from `worth` until they fit."""
    likely = {n + step for n, weight in weights.items() if weight > worth for step in (-1, 0, 1)}
    numbers = sorted(weights.keys() & likely - page.kept.keys())
    costs = {number: page.cost(show(number) + "\n") for number in numbers}

    def at(price: float) -> list[list[int]]:
        gains = {n: cost * (weights[n] * (cost > BLANK) / (1 + cost / LONG) / price - 1) for n, cost in costs.items()}
        return _most_gain(gains, page, GAP * page.note_cost)

    def fits(passages: list[list[int]]) -> bool:
        notes = sum((p[0] - 1 not in page.kept) - (p[-1] + 1 in page.kept) for p in passages)
        return notes * page.note_cost + sum(costs[number] for passage in passages for number in passage) <= room

    low, high = worth, 2.0
    if fits(chosen := at(low)):
        return chosen
    for _ in range(STEPS):
        middle = (low * high) ** 0.5
        low, high = (low, middle) if fits(at(middle)) else (middle, high)
    # What just missed fills the rest: as a whole, or else line by line where it goes on from what is kept.
    chosen, missed = at(high), at(low)
    kept = page.kept.keys() | {number for passage in chosen for number in passage}
    adjoining = [passage for passage in missed if not kept.isdisjoint(range(passage[0] - 1, passage[0] + 3))]
    return chosen + missed + [passage[:end] for passage in adjoining for end in range(1, min(len(passage), GROWTH))]


def _most_gain(gains: dict[int, float], page: Page, gap_cost: float) -> list[list[int]]:
    """The runs of lines with the highest sum of gains, less a cost for each gap (the Viterbi algorithm)."""
    kept = hidden = 0.0  # The best sum so far that ends in a kept line, and in a hidden one.
    came_from_kept = []
    previous = None
    for number, gain in gains.items():
        if previous != number - 1:
            done = max(kept - gap_cost * (previous is not None and previous + 1 not in page.kept), hidden)
            was_kept = done > hidden
            kept, hidden = done + gain, done - gap_cost * (number - 1 in page.kept)
            came_from_kept.append((was_kept, was_kept))
        else:
            came_from_kept.append((kept - gap_cost > hidden, kept > hidden))
            kept, hidden = max(kept, hidden) + gain, max(kept - gap_cost, hidden)
        previous = number

    keeping = kept - gap_cost * (previous is not None and previous + 1 not in page.kept) > hidden
    passages: list[list[int]] = []
    for number, sources in zip(reversed(gains), reversed(came_from_kept), strict=True):
        if keeping:
            if not passages or passages[-1][-1] != number + 1:
                passages.append([])
            passages[-1].append(number)
        keeping = sources[keeping]
    return [passage[::-1] for passage in passages]
