"""Actions that keep only so much, and say how much they left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snipshell.encoding import decode, encode
from snipshell.filtering.pipeline import Context, Stage
from snipshell.filtering.regex import expander, pattern

if TYPE_CHECKING:
    from snipshell.filtering import language

PREVIEW_LINES = 10


class Deferred(Stage):
    """A stage whose result comes at the end. Meanwhile it can show the newest lines that it swallowed."""

    def __init__(self) -> None:
        self._unseen: list[str] = []
        self._swallowed = self._skipped = False

    def swallow(self, lines: list[str]) -> None:
        self._swallowed |= bool(lines)
        self._skipped |= len(self._unseen) + len(lines) > PREVIEW_LINES
        self._unseen = (self._unseen + lines[-PREVIEW_LINES:])[-PREVIEW_LINES:]

    def waiting(self) -> bool:
        return self._swallowed

    def newest(self) -> list[str]:
        lines = ["[lines left out; the latest are:]"] * self._skipped + self._unseen
        self._unseen, self._skipped = [], False
        return lines


class Head(Deferred):
    def __init__(self, step: language.Head, context: Context) -> None:
        super().__init__()
        self._room = step["n"]
        self._message = step["overflow_msg"]
        self._dropped = 0

    def feed(self, lines: list[str]) -> list[str]:
        kept, dropped = lines[: self._room], lines[self._room :]
        self._room -= len(kept)
        self._dropped += len(dropped)
        self.swallow(dropped)
        return kept

    def finish(self) -> list[str]:
        return [self._message or f"+{self._dropped} more lines"] if self._dropped else []


class Tail(Deferred):
    def __init__(self, step: language.Tail, context: Context) -> None:
        super().__init__()
        self._count = step["n"]
        self._message = step["overflow_msg"]
        self._last: list[str] = []
        self._dropped = 0

    def feed(self, lines: list[str]) -> list[str]:
        self.swallow(lines)
        self._last += lines
        excess = max(len(self._last) - self._count, 0)
        self._dropped += excess
        del self._last[:excess]
        return []

    def finish(self) -> list[str]:
        return [self._message or f"+{self._dropped} earlier lines"] * bool(self._dropped) + self._last


class Cap(Deferred):
    """`head` for items of several lines, each of which starts at a line that matches."""

    def __init__(self, step: language.Cap, context: Context) -> None:
        super().__init__()
        self._starts_item = pattern(step["pattern"]).search
        self._spare = pattern(step["unless"]).search if step["unless"] else None
        self._limit = step["n"]
        self._message = expander(step["message"])
        self._context = context
        self._items = 0

    def feed(self, lines: list[str]) -> list[str]:
        kept: list[str] = []
        dropped: list[str] = []
        for line in lines:
            spared = self._spare and self._spare(line)
            self._items += bool(not spared and self._starts_item(line))
            (kept if spared or self._items <= self._limit else dropped).append(line)
        self.swallow(dropped)
        self._context.capped |= bool(dropped)
        return kept

    def finish(self) -> list[str]:
        excess = self._items - self._limit
        return [self._message(None, count=excess, n=self._limit)] if excess > 0 else []


class NoteCap(Stage):
    """Changes nothing, and notes when an injected limit of `n` items may have been reached.

    Where the output does not begin with an item, its form is unknown, and any line may be one.
    """

    def __init__(self, step: language.NoteCap, context: Context) -> None:
        self._starts_item = pattern(step["pattern"]).search
        self._room = step["n"]
        self._context = context
        self._form_is_known: bool | None = None

    def feed(self, lines: list[str]) -> list[str]:
        if self._form_is_known is None and lines:
            self._form_is_known = bool(self._starts_item(lines[0]))
        self._room -= len(list(filter(self._starts_item, lines)) if self._form_is_known else lines)
        self._context.capped |= self._room <= 0
        return lines


class TruncateBytes(Deferred):
    def __init__(self, step: language.TruncateBytes, context: Context) -> None:
        super().__init__()
        self._limit = step["max"]
        self._message = step["overflow_msg"] or f"... truncated at {self._limit} bytes"
        self._lines: list[str] = []
        self._size = -1  # Newlines stand between lines.

    def feed(self, lines: list[str]) -> list[str]:
        if not self._limit:
            return lines
        self.swallow(lines)
        for line in lines:
            if self._size > self._limit:
                break
            self._lines.append(line)
            self._size += len(encode(line)) + 1
        return []

    def finish(self) -> list[str]:
        if self._size <= self._limit:
            return self._lines
        room = self._limit - len(encode(self._message)) - 1
        text = "\n".join(self._lines)
        kept = decode(encode(text)[: room if room > 0 else self._limit])
        while not text.startswith(kept):  # The cut fell inside a character.
            kept = kept[:-1]
        return kept.split("\n") + [self._message] * (room > 0)
