"""How much of one call's output a harness shows."""

from __future__ import annotations

from snipshell.encoding import decode


class Limit:
    """`size` is what the harness surely shows whole, in characters or in bytes. 0 stands for no limit."""

    def __init__(
        self,
        size: int,
        *,
        in_bytes: bool = False,
        as_json: bool = False,
        max_bytes: int = 0,
        lines: int = 0,
        on_failure: int = 0,
        preview: int = 0,
        log_size: int = 9_900,
        origin: str = "default",
    ) -> None:
        self.size = size
        self.in_bytes = in_bytes
        self.as_json = as_json  # The model reads the output as a JSON string, whose escapes count.
        self.max_bytes = max_bytes  # A second bound, beside a `size` in characters. 0 if there is none.
        self.lines = lines  # 0 if the harness does not count them.
        self.on_failure = on_failure or size
        self.preview = preview  # All that it shows of a success past `size`; 0 if it shows about `size`.
        self.log_size = log_size  # What a log that overflows is fitted to, where the limit is higher.
        self.origin = origin

    def size_for(self, status: int | None) -> int:
        """An unknown status may turn out to be a failure."""
        return self.size if status == 0 else min(self.size, self.on_failure)

    def measure(self, data: bytes | bytearray) -> int:
        """What counts towards `size`. Text that reaches `max_bytes` measures at least `size`."""
        count = len(data) if self.in_bytes or data.isascii() else _count_characters(data)
        if self.as_json:
            count += _count_escapes(data)
        return max(count, -(-len(data) * self.size // self.max_bytes)) if self.max_bytes else count

    def holds(self, data: bytes | bytearray, status: int | None) -> bool:
        return self.measure(data) <= self.size_for(status) and not 0 < self.lines < _count_lines(data)

    def cost(self, data: bytes | bytearray) -> int:
        """One figure for both bounds: parts whose costs add up to `size` are also few enough lines."""
        return max(self.measure(data), -(-_count_lines(data) * self.size // self.lines) if self.lines else 0)

    def shown_of(self, size: int, lines: int, status: int | None) -> int:
        """About how much the harness would show of an output that snip had left alone."""
        room = self.size_for(status) or size
        if self.lines and lines > self.lines:
            room = min(room, size * self.lines // lines)
        if size <= room:
            return size
        return self.preview if self.preview and (status == 0 or self.on_failure == self.size) else room

    def may_show(self, start: bytes, end: bytes, status: int | None) -> bytes:
        """Of an output past the limit, with this start and this end: all that the harness alone might show."""
        room = self.size_for(status)
        if not self.preview:
            return start[:room] + b"\n" + end[-room:]
        if status == 0 or self.on_failure == self.size:
            return start[: self.preview]
        read = start[: self.size + self.preview // 2]  # Of a failure, it shows the two ends of so much.
        return read[: room // 2 + 100] + b"\n" + read[-room // 2 - 100 :]

    def __str__(self) -> str:
        if not self.size:
            return "none"
        text = f"{self.size:,} {'bytes' if self.in_bytes else 'characters'}"
        text += f" or {self.max_bytes:,} bytes" if self.max_bytes else ""
        text += f" or {self.lines:,} lines" if self.lines else ""
        return text + (f", {self.on_failure:,} after a failure" if self.on_failure < self.size else "")


def _count_characters(data: bytes | bytearray) -> int:
    """As JavaScript does, which is never less than any other harness counts."""
    return len(decode(data)) + sum(data.count(lead) for lead in range(0xF0, 0xF5))  # These start a surrogate pair.


def _count_escapes(data: bytes | bytearray) -> int:
    """What JSON adds: a backslash for some characters, and five more characters for the other control codes."""
    rest = data.translate(None, b'"\\\b\t\n\f\r')
    return len(data) - len(rest) + 5 * (len(rest) - len(rest.translate(None, bytes(range(32)))))


def _count_lines(data: bytes | bytearray) -> int:
    return data.count(b"\n") + (data[-1:] not in (b"", b"\n"))


DEFAULT = Limit(30_000)
