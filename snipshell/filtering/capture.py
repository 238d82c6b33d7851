"""Divides one command's output into batches for its filter. Bytes in, bytes out; no I/O and no clock.

Output is held, and filtered whole when the command ends. Only a flood leaves earlier, in batches that are cut at
offsets which depend on the bytes alone. So unless the caller hurries it, the result depends on nothing but the bytes.
"""

from __future__ import annotations

import re

from snipshell.encoding import decode, encode
from snipshell.filtering.model import Filter
from snipshell.filtering.pipeline import Context
from snipshell.filtering.sieve import Archive, Sieve
from snipshell.filtering.text import render

BATCH_BYTES = 1 << 18

# The alternate screen, bracketed paste, the keypad, absolute moves, a cleared screen and queries.
# apt's bar, which goes to the bottom row and back, is none of them.
_TAKES_THE_SCREEN = (
    rb"\x1b\[(?!(?<=\x1b7\x1b\[)\d+;0f)(?:\?(?:1049|1047|47|2004|100\d|1)h|[\d;]{0,9}[Hf]|[23]J|6n|[>=]?0?c)"
)
_WORD = r"[A-Za-z]{2,}"
_LONGEST_SEQUENCE = 12
_RESET_STYLE = b"\x1b[0m\x1b[?25h"


def find_screen_takeover(data: bytes, start: int = 0) -> int:
    """The offset from which the output is a full-screen program's; -1 if there is none."""
    match = b"\x1b" in data and re.compile(_TAKES_THE_SCREEN).search(data, start)
    return match.start() if match else -1


class Capture:
    def __init__(self, chosen: Filter, context: Context, archive: Archive) -> None:
        self._sieve, self._context = Sieve(chosen, context, archive), context
        self._held = bytearray()
        self._open_line: bytearray | None = None  # A line whose start is out; its rest follows unfiltered.
        self._snapshot = ""  # The state of a progress bar that is on show, with no newline after it.
        self._may_be_a_bar = False  # The open line was shown as a question, but could be a bar's first frame.
        self._overlong = False  # The open line is too long for the pipeline to see at all.
        self._mid_line = False
        self._styled = False  # Escapes went out unfiltered, and those that undo them may have been removed.
        self.batches = 0  # Those that have left because they were full.
        self.keeps_line_numbers = True  # Every line so far is shown, in its place.
        self.passing = False

    @property
    def failure(self) -> Exception | None:
        return self._sieve.failure

    @property
    def holding(self) -> bool:
        """Whether `hurry` may have something to show."""
        return not self.passing and (bool(self._held) or self._sieve.waiting())

    def feed(self, data: bytes) -> bytes:
        if self.passing:
            self._sieve.bypassed(data)
            return self._show(data)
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

    def hurry(self, silent: bool, overdue: bool) -> bytes:
        """The command is slow: show its finished lines.

        If it is `silent`, or nothing was shown for so long that output is `overdue`, also show what a step keeps
        for the end, and the unfinished line.
        """
        if self.passing:
            return b""
        out = self._release_lines() if b"\n" in self._held else b""
        if silent or overdue:
            out += self._show_own(self._sieve.preview())
            out += self._release_unfinished(overdue) if self._held else b""
        return out

    def attend(self) -> bytes:
        """Someone is typing, or the command is stopping: show what is held, and the current line as it comes."""
        if self.passing:
            return b""
        self._may_be_a_bar = False
        return self._release_lines() + self._show_own(self._sieve.preview()) + self._open()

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
        notice = self._sieve.notice()
        return out + self._show_own("\n" * self._mid_line + notice if notice else "")

    def pointer(self) -> str:
        """The line that must follow the result; empty if that has lost nothing."""
        return self._sieve.pointer()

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
                self.batches += 1
            elif (frame := self._held.rfind(b"\r", 0, BATCH_BYTES - 1)) > BATCH_BYTES // 2:
                self._held[:frame] = encode(render(decode(bytes(self._held[:frame]))))[-BATCH_BYTES // 4 :]
            else:
                out += self._release(0) + self._open(BATCH_BYTES)
        return out

    def _release_lines(self, final: bool = False) -> bytes:
        return self._release(self._held.rfind(b"\n") + 1, final=final)

    def _release(self, end: int, drain: bool = True, final: bool = False) -> bytes:
        raw = self._take(end)
        if self._sieve.failure:
            self._sieve.bypassed(raw)
            return self._show(raw)
        text = decode(raw)
        plain = self._sieve.plain(text)
        out = self._sieve.batch(plain, drain=drain, final=final)
        if out == text or (out == plain and not plain.strip()):  # Bare escapes, as from `clear`, are the point.
            return self._show(raw)
        self.keeps_line_numbers &= out == plain and plain.count("\n") == text.count("\n")
        return self._show(encode(out))

    def _release_unfinished(self, overdue: bool) -> bytes:
        if b"\r" not in self._held and b"\x1b[1G" not in self._held:
            self._may_be_a_bar = True
            return self._open()
        state = render(decode(self._held))
        only_advanced = self._snapshot and re.findall(_WORD, state) == re.findall(_WORD, self._snapshot)
        if only_advanced and not overdue:
            return b""
        out = self._show_own(state)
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
        return self._show_own(self._sieve.shown_already(self._sieve.plain(line)))

    def _take(self, end: int) -> bytes:
        data = bytes(self._held[:end])
        del self._held[:end]
        return data

    def _show_own(self, text: str) -> bytes:
        """Text that does not stand at this place in the output."""
        self.keeps_line_numbers &= not text
        return self._show(encode(text))

    def _show(self, data: bytes) -> bytes:
        if not data:
            return data
        if self._snapshot:
            data = (b"\r\x1b[K" if self._context.terminal else b"\n") + data
            self._snapshot = ""
        self._mid_line = not data.endswith(b"\n")
        return data
