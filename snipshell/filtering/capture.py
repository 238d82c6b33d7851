"""When to hold a command's output and when to let it go. Bytes and times in, bytes out; no I/O.

Output is held, and filtered whole if the command ends soon. Otherwise it leaves in batches: by
size, at offsets that depend on the bytes alone, or by the clock. So where reads happen to split
the bytes never changes the result.
"""

from __future__ import annotations

from snipshell.encoding import decode, encode
from snipshell.filtering.regex import pattern
from snipshell.filtering.sieve import Sieve
from snipshell.filtering.text import render
from snipshell.filtering.timing import HOLD_SECONDS, SILENCE_SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.filtering.model import Filter
    from snipshell.filtering.pipeline import Context
    from snipshell.filtering.sieve import Archive

HEARTBEAT_SECONDS = 10.0
BATCH_BYTES = 1 << 18

_NEVER = float("inf")
# The alternate screen, bracketed paste, the keypad, absolute moves, a cleared screen and queries.
# apt's bar, which goes to the bottom row and back, is none of them.
_TAKES_THE_SCREEN = (
    r"\x1b\[(?!(?<=\x1b7\x1b\[)\d+;0f)(?:\?(?:1049|1047|47|2004|100\d|1)h|[\d;]{0,9}[Hf]|[23]J|6n|[>=]?0?c)"
)
_LONGEST_SEQUENCE = 12
_RESET_STYLE = b"\x1b[0m\x1b[?25h"


def find_screen_takeover(data: bytes, start: int = 0) -> int:
    """The offset from which the output is a full-screen program's; -1 if there is none."""
    match = pattern(_TAKES_THE_SCREEN).search(data.decode("latin-1"), start)
    return match.start() if match else -1


class Capture:
    def __init__(self, chosen: Filter, context: Context, archive: Archive, crlf: bool = False) -> None:
        """With `crlf`, the bytes come from a terminal that has put CR before each LF, and go to a raw one."""
        self._sieve = Sieve(chosen, context, archive)
        self._context, self._crlf = context, crlf
        self._held = bytearray()
        self._held_since = self._last_read = self._last_shown = 0.0
        self._open_line: bytearray | None = None  # A line whose start is out; its rest follows unfiltered.
        self._snapshot = ""  # The state of a progress bar that is on show, with no newline after it.
        self._may_be_a_bar = False  # The open line was shown as a question, but could be a bar's first frame.
        self._overlong = False  # The open line is too long for the pipeline to see at all.
        self._looked = self._previewed = True
        self._mid_line = False
        self._styled = False  # Escapes went out unfiltered, and those that undo them may have been removed.
        self.passing = False

    @property
    def failure(self) -> Exception | None:
        return self._sieve.failure

    @property
    def deadline(self) -> float | None:
        """When `idle` is next due."""
        due = min(self._lines_due(), self._unfinished_due(), self._preview_due())
        return None if due == _NEVER else due

    def feed(self, data: bytes, now: float) -> bytes:
        if self.passing:
            self._sieve.bypassed(data)
            return self._show(data)
        self._last_shown = self._last_shown or now
        self._last_read, self._looked, self._previewed = now, False, False
        if b"\n" not in self._held:
            self._held_since = now
        scanned = max(len(self._held) - _LONGEST_SEQUENCE, 0)
        self._held += data
        takeover = self._find_takeover(scanned)
        if takeover < 0:
            return self._advance(BATCH_BYTES + _LONGEST_SEQUENCE)  # A takeover could be half read.
        rest = bytes(self._held[takeover:])
        del self._held[takeover:]
        out = self._advance(BATCH_BYTES)
        if rest[0] == 0:
            self._sieve.doubt("the output is binary")
        out += self.bypass()
        self._sieve.bypassed(rest)
        return out + self._show(rest)

    def idle(self, now: float) -> bytes:
        out = b""
        unfinished_due = now >= self._unfinished_due()
        if unfinished_due or now >= self._lines_due():
            out += self._release_lines()
        if unfinished_due or now >= self._preview_due():
            out += self._show_text(self._sieve.preview())
            self._previewed = True
        if unfinished_due:
            out += self._release_unfinished(now)
        if out or now >= self._last_shown + HEARTBEAT_SECONDS:
            self._last_shown = now
        return out

    def attend(self) -> bytes:
        """Someone is typing, or the command is stopping: show what is held, and the current line as it comes."""
        if self.passing:
            return b""
        self._may_be_a_bar = False
        out = self._release_lines() + self._show_text(self._sieve.preview())
        return out + self._open()

    def bypass(self) -> bytes:
        """The program has taken over the terminal: show what is held, and leave the rest untouched."""
        if self.passing:
            return b""
        out = self._release_lines(final=True) + self._open()
        self._sieve.bypassed(bytes(self._open_line or b""))
        self._open_line, self.passing = None, True
        return out

    def finish(self, status: int | None) -> bytes:
        """`status` is None where it is unknown, as behind a pipe."""
        self._context.course.end(status)
        out = b""
        if not self.passing:
            if self._open_line is not None:
                out += self._close_line()
            out += self._release(len(self._held), final=True) + _RESET_STYLE * self._styled
        if last_lines := self._sieve.notice() + self._sieve.pointer():
            out += self._show_text("\n" * self._mid_line + last_lines)
        return out

    def _lines_due(self) -> float:
        due = min(self._held_since + HOLD_SECONDS, self._last_read + SILENCE_SECONDS)
        return due if b"\n" in self._held else _NEVER

    def _unfinished_due(self) -> float:
        if not self._held or self._held.endswith(b"\n") or self._looked:
            return _NEVER
        return min(self._last_read + SILENCE_SECONDS, self._last_shown + HEARTBEAT_SECONDS)

    def _preview_due(self) -> float:
        if self._previewed or self.passing or not self._sieve.waiting():
            return _NEVER
        return min(self._last_read + SILENCE_SECONDS, self._last_shown + HEARTBEAT_SECONDS)

    def _find_takeover(self, start: int) -> int:
        """The offset from which the output is binary, or a full-screen program's; -1 if there is none."""
        found = self._held.find(0, start)
        if self._context.terminal and self._held.find(0x1B, start) >= 0:
            behind = max(start - _LONGEST_SEQUENCE, 0)
            offset = find_screen_takeover(bytes(self._held[behind:]), start - behind)
            if offset >= 0 and not 0 <= found < behind + offset:
                return behind + offset
        return found

    def _advance(self, full_at: int) -> bytes:
        """Let out the rest of an open line, and every full batch."""
        out = b""
        while self._held:
            if self._may_be_a_bar and self._open_line and self._held[:1] == b"\r" and self._held[1:2].strip():
                self._snapshot, self._held[:0], self._open_line = decode(bytes(self._open_line)), self._open_line, None
            elif self._open_line is not None:
                end = self._held.find(b"\n") + 1
                out += self._open(end or len(self._held))
                if end:
                    out += self._close_line()
            elif len(self._held) < full_at:
                break
            elif end := self._held.rfind(b"\n", 0, BATCH_BYTES) + 1:
                out += self._release(end, drain=False)
            elif (frame := self._held.rfind(b"\r", 0, BATCH_BYTES - 1)) > BATCH_BYTES // 2:
                self._held[:frame] = encode(render(decode(bytes(self._held[:frame]))))[-BATCH_BYTES // 4 :]
            else:
                out += self._release(0) + self._open(BATCH_BYTES)
        return out

    def _release_lines(self, final: bool = False) -> bytes:
        return self._release(self._held.rfind(b"\n") + 1, final=final)

    def _release(self, end: int, drain: bool = True, final: bool = False) -> bytes:
        raw = self._take(end)
        text = decode(raw.replace(b"\r\n", b"\n") if self._crlf else raw)
        if self._sieve.failure:
            self._sieve.bypassed(raw)
            return self._show(raw)
        plain = self._sieve.plain(text)
        out = self._sieve.batch(plain, drain=drain, final=final)
        if out == text or (out == plain and not plain.strip()):  # Bare escapes, as from `clear`, are the point.
            return self._show(raw)
        return self._show_text(out)

    def _release_unfinished(self, now: float) -> bytes:
        self._looked = True
        if b"\r" not in self._held and b"\x1b[1G" not in self._held:
            self._may_be_a_bar = True
            return self._open()
        state = render(decode(bytes(self._held)))
        same_words = pattern(r"[A-Za-z]{2,}").findall
        only_advanced = self._snapshot and same_words(state) == same_words(self._snapshot)
        if only_advanced and now < self._last_shown + HEARTBEAT_SECONDS:
            return b""
        out = self._show_text(state)
        self._snapshot = state or self._snapshot
        return out

    def _open(self, end: int | None = None) -> bytes:
        """Show held bytes of the current line as they are."""
        data = self._take(len(self._held) if end is None else end)
        if self._open_line is None:
            self._open_line = bytearray()
        self._open_line += data
        self._styled |= self._context.terminal and b"\x1b[" in data
        self._overlong |= len(self._open_line) >= BATCH_BYTES
        if self._overlong:
            self._sieve.bypassed(bytes(self._open_line))
            self._open_line.clear()
        return self._show(data)

    def _close_line(self) -> bytes:
        line, self._open_line = decode(bytes(self._open_line or b"")), None
        self._may_be_a_bar = self._overlong = False
        return self._show_text(self._sieve.shown_already(self._sieve.plain(line)))

    def _take(self, end: int) -> bytes:
        data = bytes(self._held[:end])
        del self._held[:end]
        return data

    def _show_text(self, text: str) -> bytes:
        return self._show(encode(text.replace("\n", "\r\n") if self._crlf else text))

    def _show(self, data: bytes) -> bytes:
        if not data:
            return data
        if self._snapshot:
            data = (b"\r\x1b[K" if self._context.terminal else b"\n") + data
            self._snapshot = ""
        self._mid_line = not data.endswith(b"\n")
        return data
