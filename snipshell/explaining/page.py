"""What will be shown: the chosen lines in their order, and one note for each gap between them."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence, Set
from itertools import pairwise

Wish = Sequence[int]  # Lines that are shown together or not at all.
Remarks = Callable[[int, int], list[str]]  # What a note says of the lines in its gap.
Show = Callable[[int], str]  # From a line's number to what is shown of it.

MISSES = 200  # So many wishes that do not fit, and the page is taken to be full.
_NONE: Set[int] = frozenset()


def singly(numbers: Iterable[int]) -> Iterator[Wish]:
    return ([number] for number in numbers)


class Page:
    def __init__(self, first: int, last: int, cost: Callable[[str], int], numbered: bool) -> None:
        """`numbered`: whether line numbers hold for a saved file."""
        self.first, self.last, self.cost, self.numbered = first, last, cost, numbered
        self.kept: dict[int, str] = {}
        self.remarks: list[Remarks] = []
        self.note_cost = cost(self._note(max(last - 10, 0), last))

    def text(self) -> str:
        parts, previous = [], self.first - 1
        for number in [*sorted(self.kept), self.last + 1]:
            if number > previous + 1:
                parts.append(self._note(previous + 1, number - 1))
            if number <= self.last:
                parts.append(self.kept[number] + "\n")
            previous = number
        return "".join(parts)

    def size(self) -> int:
        return self.cost(self.text())

    def grant(self, wishes: Iterable[Wish], show: Show, ceiling: int, skip: bool = True) -> None:
        """Keep the wishes, in their order, that leave the page within `ceiling`. Without `skip`, stop at a miss."""
        free, misses = ceiling - self.size(), 0
        granted: list[tuple[list[int], int]] = []
        measured = free  # Prices are estimates, since notes differ in length, so the page is measured now and then.
        for wish in wishes:
            new = {number: show(number) for number in wish if number not in self.kept}
            if not new:
                continue
            price = self._price(new)
            if free != measured and (price > free or free < 0.8 * measured):
                free = measured = ceiling - self.size()
            if price <= free:
                self.kept |= new
                granted.append((list(new), price))
                free -= price
            elif not skip or (misses := misses + 1) > MISSES:
                break
        while granted and (excess := self.size() - ceiling) > 0:
            while granted and excess > 0:
                numbers, price = granted.pop()
                excess -= max(price, 1)
                for number in numbers:
                    del self.kept[number]

    def gaps(self) -> list[range]:
        edges = [self.first - 1, *sorted(self.kept), self.last + 1]
        return [range(above + 1, below) for above, below in pairwise(edges) if below > above + 1]

    def _price(self, new: dict[int, str]) -> int:
        notes = 0
        for number in new:
            notes += number > self.first and number - 1 not in self.kept and number - 1 not in new
            notes -= number == self.last or number + 1 in self.kept
        return sum(self.cost(text + "\n") for text in new.values()) + notes * self.note_cost

    def _note(self, first: int, last: int) -> str:
        count = last - first + 1
        what = f"lines {first}-{last}" if self.numbered else f"{count:,} line{'s' * (count > 1)}"
        remarks = "; ".join(remark for remarks in self.remarks for remark in remarks(first, last))
        return f"[{what} omitted{': ' if remarks else ''}{remarks}]\n"


class Share:
    """The room that one command's output has on a page."""

    def __init__(self, page: Page, room: int) -> None:
        self.page, self.room = page, room
        self._base = page.size()

    def free(self, fraction: float = 1) -> int:
        return self._ceiling(fraction) - self.page.size()

    def up_to(self, fraction: float, wishes: Iterable[Wish], show: Show, skip: bool = True) -> None:
        """Grant wishes until that fraction of the room is used."""
        self.page.grant(wishes, show, self._ceiling(fraction), skip)

    def spend(self, fraction: float, wishes: Iterable[Wish], show: Show, skip: bool = True) -> None:
        """Grant wishes for that fraction of the room, on top of what is used."""
        self.page.grant(wishes, show, min(self.page.size() + int(fraction * self.room), self._ceiling(1)), skip)

    def widen(self, number: int, text: str) -> None:
        """Show more of a line that is kept, if there is room."""
        before, self.page.kept[number] = self.page.kept[number], text
        if self.free() < 0:
            self.page.kept[number] = before

    def close_gaps(self, held: Container[int], show: Show, dull: Set[int] = _NONE, never: Set[int] = _NONE) -> None:
        """A gap must save well more than its note costs. One with `dull` lines must only save something."""
        small = [gap for gap in self.page.gaps() if len(gap) < 8 and all(n in held and n not in never for n in gap)]
        sizes = {gap: sum(len(show(number)) + 1 for number in gap) for gap in small}
        cheap = [gap for gap in small if sizes[gap] < (3 if dull.isdisjoint(gap) else 1) * self.page.note_cost]
        self.up_to(1, sorted(cheap, key=sizes.__getitem__), show)

    def _ceiling(self, fraction: float) -> int:
        return self._base + int(self.room * fraction)
