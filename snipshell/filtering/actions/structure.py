"""Actions that remove a line only when other lines show that it has done its job."""

from __future__ import annotations

from re import Match
from typing import TYPE_CHECKING

from snipshell.filtering.pipeline import Batch, Context, Stage
from snipshell.filtering.regex import NEVER, group, pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

MAX_OPEN_ITEMS = 5000


class Pair(Batch):
    """A line that starts an item is withheld, and goes for good only when that item's end is seen.

    One whose end never came returns to its place, so that it does not seem to follow an error. Only an unfinished run
    has those at its end, where they say what was going on.
    """

    def __init__(self, step: language.Pair, context: Context) -> None:
        super().__init__()
        self._start, self._end = pattern(step["start"]).search, pattern(step["end"]).search
        self._is_aside = pattern(step["ignore"] or NEVER).search
        self._open: dict[str, str] = {}  # The start line of each item that has not ended, by its key.
        self._in_view: set[str] = set()  # Those shown, with no other item's end since.
        self._shown: set[str] = set()
        self._speaker: str | None = None  # The item that other lines belong to, until its start has been shown.
        self._newest: str | None = None  # That item, shown or not.
        # Later starts tell of an item's progress. Only its first one, once more, is another item of that name.
        self._first: dict[str, str] = {}
        self._namesakes: dict[str, int] = {}
        self._doubtful: set[str] = set()  # Open only as a namesake, which may have been a line drawn twice.
        self._places: dict[str, int] = {}  # Where each start belongs in the result of the latest batch.
        self._course = context.course

    def transform(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        self._places = dict.fromkeys(self._open, 0)  # Those of earlier batches go above this one.
        for line in lines:
            if ended := self._end(line):
                self._close(_key(ended))
            elif started := self._start(line):
                self._speaker = self._newest = _key(started)
                self._doubtful.discard(self._speaker)
                if not self._speaker and self._speaker in self._open and self._speaker not in self._shown:
                    out.append(self._open[""])  # Without a key, no later end can be known to be this one's.
                if self._speaker not in self._open:
                    self._first[self._speaker], self._namesakes[self._speaker] = line, 0
                elif self._speaker and line == self._first[self._speaker]:
                    self._namesakes[self._speaker] += 1
                self._open[self._speaker] = line
                self._places.pop(self._speaker, None)  # So that they stay in the order of their lines.
                self._places[self._speaker] = len(out)
                self._shown.discard(self._speaker)
                self._in_view.discard(self._speaker)
                if len(self._open) > MAX_OPEN_ITEMS:
                    out += self._give_up(self._in_view)
                continue
            elif line.strip() and not self._is_aside(line):
                out += self._show_speaker()
            out.append(line)
        return out

    def drain(self) -> list[str]:
        return super().drain() + self._show_speaker()

    def finish(self) -> list[str]:
        self._places = {}
        out = super().drain()
        if self._course.unfinished:
            return out + self._give_up(self._in_view)
        for key, place in reversed(self._places.items()):
            if key in self._open and key not in self._shown and key not in self._doubtful:
                out[place:place] = self._show([key])
        return out + self._give_up(self._shown | self._doubtful)

    def waiting(self) -> bool:
        return len(self._in_view) < len(self._open)

    def newest(self) -> list[str]:
        keys = [key for key in self._open if key not in self._shown]
        if keys and self._newest in self._open:  # Its start comes last, as what follows is its output.
            keys = [key for key in keys if key != self._newest] + [self._newest]
        return self._show(keys)

    def _show_speaker(self) -> list[str]:
        return [] if self._speaker is None else self._show([self._speaker])

    def _give_up(self, left_out: set[str]) -> list[str]:
        """The starts of the open items, which are then forgotten."""
        lines = self._show([key for key in self._open if key not in left_out])
        self._open, self._first, self._namesakes, self._newest = {}, {}, {}, None
        self._shown, self._in_view, self._doubtful = set(), set(), set()
        return lines

    def _close(self, key: str) -> None:
        if self._namesakes.get(key):
            self._namesakes[key] -= 1
            self._open[key] = self._first[key]
            self._doubtful.add(key)
        elif key in self._open:
            del self._open[key], self._first[key], self._namesakes[key]
            self._doubtful.discard(key)
        self._shown.discard(key)
        self._in_view.clear()
        if key == self._newest:
            self._speaker = self._newest = None

    def _show(self, keys: list[str]) -> list[str]:
        self._shown.update(keys)
        self._in_view.update(keys)
        if self._speaker in keys:
            self._speaker = None
        return [self._open[key] for key in keys]


def _key(match: Match[str]) -> str:
    """The group `key`. A name may appear only once, so the other patterns of a list use `key2` and so on."""
    return "".join(group(match, name) for name in match.re.groupindex if name.startswith("key"))


class RemoveEmptyHeadings(Stage):
    """A heading stays while a row under it stays. The last one of an unfinished run says what was going on."""

    def __init__(self, step: language.RemoveEmptyHeadings, context: Context) -> None:
        self._is_heading, self._ends = pattern(step["pattern"]).search, pattern(step["until"] or NEVER).search
        self._nested = step["nested"]
        self._course = context.course
        self._held: list[list[str]] = []  # Headings with no row yet, outermost first, each with its blank lines.

    def feed(self, lines: list[str]) -> list[str]:
        out: list[str] = []
        for line in lines:
            if not line.strip():
                (self._held[-1] if self._held else out).append(line)
                continue
            is_heading = self._is_heading(line)
            if self._ends(line) or (is_heading and not self._nested):
                self._held = []
            while self._nested and self._held and _indent(self._held[-1][0]) >= _indent(line):
                self._held.pop()
            if is_heading:
                self._held.append([line])
            else:
                out += [*self.drain(), line]
        return out

    def drain(self) -> list[str]:
        held, self._held = self._held, []
        return [line for lines in held for line in lines]

    def finish(self) -> list[str]:
        return self.drain() if self._course.unfinished else []


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
