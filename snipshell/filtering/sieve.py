"""Takes batches of output through a filter, and judges each result against the raw text.

Invariants:
- Whether a result loses anything is measured. If it does, it is shown only once the bytes saved pay for its
  pointer, and its raw copy is safe.
- While stages hold lines from a batch that was not shown raw, later batches must go through them too.
- After any failure of the pipeline, everything is raw.

States:
- LEVEL: the stages owe nothing, so the next batch may be shown filtered or raw.
- OWING: the stages hold lines that were not shown, so the next batch must be shown filtered.
- ASIDE: the rest is raw, since the filter saves next to nothing, the copy cannot be written, or lines that a grep
  selected would be cut.
- FAILED: the rest is raw, since the filter broke.
"""

from __future__ import annotations

from typing import Protocol

from snipshell.encoding import encode
from snipshell.filtering.guards import RESTORED, ErrorGuard, ending
from snipshell.filtering.loss import loses
from snipshell.filtering.model import Filter
from snipshell.filtering.pipeline import Context, Pipeline, Run
from snipshell.filtering.text import render, split_lines, strip_escapes
from snipshell.filtering.timing import timed


class Archive(Protocol):
    """Where the uncut output can be read back."""

    always: bool
    failed: str  # Why it takes no more, such as a full disk. No copy, no cut.

    def pointer(self, succeeded: bool) -> str:
        """The line that would end a cut; empty if the user wants none."""

    def secure(self) -> bool:
        """Make sure that the copy exists."""

    def mark_partial(self, how: str) -> None:
        """The copy is not the whole output. `how` says how to get the rest, unless the output says so itself."""


MAX_BACKLOG = 1 << 20
LAST_WORDS = 5
RECENT_CHARACTERS = 4096
TRIAL_CHARACTERS = 1 << 20  # A filter that saves less than the share below of so much output stands aside.
LEAST_SAVING = 0.02

LEVEL, OWING, ASIDE, FAILED = "level", "owing", "aside", "failed"
# What may become of a batch, and the state that follows. A fault leads to FAILED, and nothing out of that or ASIDE.
_NEXT = {
    LEVEL: {"raw": LEVEL, "filtered": LEVEL, "held": OWING, "given up": ASIDE},
    OWING: {"filtered": LEVEL, "held": OWING, "given up": ASIDE, "judged afresh": LEVEL},
}
_LIMITS = ("head", "cap", "truncate_bytes")  # They save nothing until they are reached.


class Sieve:
    def __init__(self, chosen: Filter, context: Context, archive: Archive) -> None:
        self._filter, self._context, self._archive = chosen, context, archive
        self._state = LEVEL
        self._errors = ErrorGuard()
        self._saved = 0
        self._trial = (0, 0)  # The characters read and shown since the filter last proved its worth.
        self._backlog: str | None = ""  # Everything read, for as long as nothing has been shown.
        self._recently_read = self._recently_shown = ""
        self._lost = False  # Whether what was shown lacks anything.
        self.failure: Exception | None = None
        self._pipeline = Pipeline([], context)
        try:  # Now, while the command is still starting up.
            self._pipeline = timed(lambda: Run(chosen, context))
        except Exception as error:
            self._fail(error)

    def plain(self, text: str) -> str:
        """The text without what a terminal made the command add."""
        if not self._context.terminal:
            return text
        if self._filter.verbatim:
            return strip_escapes(text)
        try:
            return timed(lambda: render(text, self._context.redraw))
        except Exception:
            return text

    def batch(self, text: str, *, drain: bool = True, final: bool = False) -> str:
        """What to show for whole lines of plain text. Without `drain`, stages may hold lines over."""
        self._note_read(text)
        out = text
        if self._state in _NEXT:
            # Until there is a saving, each batch may have to be shown raw, so none is held over.
            drain = drain or not self._saved or self._context.lossless_only
            try:
                out = timed(lambda: self._judge(text, drain, final))
            except Exception as error:
                out = self._fail(error) + text
        if out:
            out = out if text else self._on_its_own_line(out)
            self._note_shown(out)
        elif self._backlog is not None:
            self._backlog = self._backlog + text if len(self._backlog) < MAX_BACKLOG else None
        return out

    def shown_already(self, text: str) -> str:
        """Keep the stages in step with a line that was shown raw; return whatever else that releases."""
        self._note_read(text)
        self._note_shown(text)
        if self._state in _NEXT and text:
            try:
                out = timed(lambda: self._run(text, drain=True, final=False))
            except Exception as error:
                return self._fail(error)
            line = text.removesuffix("\n")
            for taken in self._context.provisional.values():
                taken.lines.pop(line, None)
            if self._state == OWING and out.count("\n") > 1:
                out = self._on_its_own_line(_join([other for other in split_lines(out, True) if other != line]))
                self._note_shown(out)
                return out
        return ""

    def bypassed(self, data: bytes) -> None:
        self._note_shown("\n")
        if data:
            self._recently_read = ""

    def doubt(self, cause: str) -> None:
        """What is held may be no text, so unless a cut has been made already, make none."""
        if not self._saved and self._state == LEVEL:
            self._fail(ValueError(cause))

    def waiting(self) -> bool:
        return self._state == OWING

    def preview(self) -> str:
        """What a stage keeps until the end: its newest lines, or the items that are still open."""
        out = _join(self._pipeline.newest()) if self.waiting() else ""
        if out:
            self._note_shown(out)
        return out

    def notice(self) -> str:
        """What the filter's own result could not say: where an unfinished run stopped, and that a cap was injected."""
        notice = self._filter.inject["notice"]
        capped = self._context.injected and (self.failure or self._context.capped)
        return (self._ending("") if self._lost else "") + (f"{notice}\n" if notice and capped else "")

    def pointer(self) -> str:
        secured = self._lost and self._pointer() and self._archive.secure()
        return self._pointer() if secured else ""  # Securing may have found the disk full.

    def _judge(self, text: str, drain: bool, final: bool) -> str:
        out = self._run(text, drain, final)
        futile = not final and (self._saves_next_to_nothing(text, out) or bool(self._archive.failed))
        if futile:
            out += _join(self._pipeline.finish())
        holding = not (final or futile) and (not drain or self._pipeline.waiting())
        out = self._with_errors(text, out, holding)
        if final:
            text, out = self._conclude(text, out)
        lost = self._lost or (out != text and self._archive.always) or loses(text, out)

        if self._context.lossless_only and (loses(text, out) if self._archive.always else lost):
            self._move("given up")
            return text
        gain = _size(text) - _size(out)
        if self._state == OWING or self._pays(text, out, gain, lost or not drain, final) or (not drain and out == text):
            self._saved += gain
            self._lost = lost
            self._move("given up" if futile else "held" if holding else "filtered")
            return out
        if not drain:  # The batch is shown raw, so the stages must not keep part of it.
            self._pipeline.drain()
        self._pipeline.newest()
        self._errors.collect()
        for taken in self._context.provisional.values():
            taken.lines.clear()
        self._move("given up" if futile else "raw")
        return text

    def _run(self, text: str, drain: bool, final: bool) -> str:
        pipeline = self._pipeline
        lines = pipeline.feed(split_lines(text, self._filter.verbatim))
        lines = lines + (pipeline.finish() if final else pipeline.drain() if drain else [])
        return _join(lines if self._filter.verbatim else _with_their_returns(lines, text))

    def _saves_next_to_nothing(self, text: str, out: str) -> bool:
        read, shown = self._trial[0] + len(text), self._trial[1] + len(out)
        self._trial = (read, shown) if read < TRIAL_CHARACTERS else (0, 0)
        futile = read >= TRIAL_CHARACTERS and read - shown < read * LEAST_SAVING
        return futile and not any(step["action"] in _LIMITS for step in self._filter.pipeline)

    def _with_errors(self, text: str, out: str, holding: bool) -> str:
        if out == text and self._state == LEVEL:
            return out
        self._errors.watch(text, out)
        owed = "" if holding else self._errors.collect()
        out_of_place = owed and (out.strip() or self._state == OWING)
        return f"{out}{RESTORED}\n{owed}" if out_of_place else out + owed

    def _conclude(self, text: str, out: str) -> tuple[str, str]:
        """The raw text that the last result stands for, and that result. A whole output never becomes empty."""
        if text and not text.endswith("\n"):
            out = out.removesuffix("\n")
        if self._backlog is not None:  # Nothing is out yet, so the whole output is judged as one.
            text, self._saved, self._lost = self._backlog + text, 0, False
            if self._state == OWING:
                self._move("judged afresh")
            return text, out if out.strip() else text
        if not self._recently_shown and not out.strip():
            return text, _join(split_lines(self._recently_read)[-LAST_WORDS:])
        return text, out

    def _pays(self, text: str, out: str, gain: int, needs_pointer: bool, final: bool) -> bool:
        # A last batch may grow, since it can hold the count of the lines that earlier batches dropped.
        if gain <= 0 and not (final and self._lost):
            return False
        if self._filter.builtin and final and not self._lost and out.replace("\n", "") == text.replace("\n", ""):
            return False  # Only blank lines went, so this is not the output that the filter knows.
        if not needs_pointer:
            return True
        pointer = self._pointer()
        # One byte more, for the newline that may have to go before the pointer.
        cost = _size(self._ending(out) + pointer) + bool(pointer)
        return self._saved + gain > cost and (not pointer or (self._archive.secure() and not self._archive.failed))

    def _pointer(self) -> str:
        if self._context.injected and self._context.capped:
            self._archive.mark_partial("" if self._filter.inject["notice"] else "add #nosnip for the rest")
        return self._archive.pointer(self._context.succeeded)

    def _ending(self, out: str) -> str:
        course = self._context.course
        if not (course.unfinished or self._context.left_open):
            return ""
        shown = self._recently_shown + out[-RECENT_CHARACTERS:]
        return ending(self._recently_read, shown, course, self._context.partial)

    def _on_its_own_line(self, out: str) -> str:
        """The command may have stopped in the middle of a line, which is out already."""
        return out if self._recently_shown[-1:] in ("", "\n") else f"\n{out}"

    def _note_read(self, text: str) -> None:
        self._recently_read = _recent(self._recently_read, text)

    def _note_shown(self, text: str) -> None:
        self._backlog, self._recently_shown = None, _recent(self._recently_shown, text)

    def _move(self, event: str) -> None:
        self._state = _NEXT[self._state][event]

    def _fail(self, error: Exception) -> str:
        """Returns the earlier batches, if they can still be shown raw."""
        self._lost = self._backlog is None and (self._lost or self._state == OWING)
        self._state, self.failure = FAILED, error
        return self._backlog or ""


def _recent(earlier: str, text: str) -> str:
    """The end of the two together, from the start of a line where one is near."""
    joined = earlier + text[-2 * RECENT_CHARACTERS :]
    return joined[max(joined.rfind("\n", 0, -RECENT_CHARACTERS) + 1, len(joined) - 2 * RECENT_CHARACTERS) :]


def _with_their_returns(lines: list[str], text: str) -> list[str]:
    """Steps see a line without the CR of its CRLF. One that they have left as it was gets it back."""
    if "\r" not in text:
        return lines
    as_printed = {line.removesuffix("\r"): line for line in text.split("\n")}
    return [as_printed.get(line, line) for line in lines]


def _join(lines: list[str]) -> str:
    return "\n".join(lines) + "\n" if lines else ""


def _size(text: str) -> int:
    return len(text) if text.isascii() else len(encode(text))
