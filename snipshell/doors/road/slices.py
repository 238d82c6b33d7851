"""Watches a run behind `| tail`, `| head` or `| grep`, and says what the agent would have come back for."""

import signal
from typing import NamedTuple

from snipshell.doors.planning.plan import Plan
from snipshell.doors.road.record import Verdict
from snipshell.encoding import decode, encode
from snipshell.screen import habits
from snipshell.screen.programs import nested_commands
from snipshell.screen.runs import is_build_or_test
from snipshell.screen.slices import Slice
from snipshell.store.naming import command_name
from snipshell.store.setup import Setup
from snipshell.store.tape import Tape
from snipshell.store.tee import Tee

SLICE_BYTES = 1 << 18  # So much of either end of a slice is remembered as shown.
DIGEST_SIZE = 10_000
_PIPE_CLOSED = 128 + signal.SIGPIPE
_TIMED_OUT = 124
_COULD_NOT_FLUSH = 120  # Python's status when its stdout has gone.
_CRASHES = (signal.SIGILL, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGKILL, signal.SIGSEGV)


class Run(NamedTuple):
    argv: list[str]
    status: int
    cut_short: bool  # A later stage closed the pipe before the run had closed it.
    tape: Tape

    @property
    def stopped(self) -> bool:
        return self.cut_short or self.status == _PIPE_CLOSED


class _Explanation(NamedTuple):
    text: str = ""  # With its pointer.
    new: bool = False  # It shows a cause that the slice did not.
    reported: bool = False  # The run has failed by itself, as far as can be seen.


class Watch:
    """One pipeline at a time. Its run and its last stage report their ends in either order."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._tape = setup, self._new_tape(setup)
        self._run: Run | None = None
        self._plan: Plan | None = None  # Of the last stage.
        self._shown = bytearray()
        self._slice_ended = False
        self._saved: list[tuple[Tee, Tape, bytes]] = []

    @property
    def in_slice(self) -> bool:
        return bool(self._plan) and not self._slice_ended

    def copy(self, data: bytes) -> None:
        self._tape.add(data)

    def run_ended(self, argv: list[str], status: int, cut_short: bool) -> Verdict | None:
        if self._run:
            self._run.tape.close()
        self._run, self._tape = Run(argv, status, cut_short, self._tape), self._new_tape(self._setup)
        return self._conclude()

    def begin(self, plan: Plan) -> None:
        self._plan, self._shown, self._slice_ended = plan if plan.slices else None, bytearray(), False

    def show(self, data: bytes) -> None:
        if self.in_slice:
            self._shown += data
            if len(self._shown) > 3 * SLICE_BYTES:
                del self._shown[SLICE_BYTES:-SLICE_BYTES]

    def end(self) -> Verdict | None:
        self._slice_ended = True
        return self._conclude()

    def close(self) -> None:
        for tee, tape, reading in self._saved:
            tee.close(reading)
            tape.close()
        for tape in [self._tape, *([self._run.tape] if self._run else [])]:
            tape.close()

    @staticmethod
    def _new_tape(setup: Setup) -> Tape:
        return Tape(setup.config["tee.max_file_size"])

    def _conclude(self) -> Verdict | None:
        plan, run = self._plan, self._run
        if not (plan and run and self._slice_ended):
            return None
        self._plan = self._run = None
        # Where pipelines cannot be told apart, the one that may hide a secret decides.
        possible = sorted((each for each in plan.slices if each.starts_with(run.argv)), key=lambda each: each.hides)
        tee, shown = Tee(self._setup, run.tape), bytes(self._shown)
        verdict = _verdict(possible[-1], plan, run, shown, tee) if possible else None
        if verdict and tee.path:
            self._saved.append((tee, run.tape, shown + encode(verdict.text)))
        else:
            run.tape.close()
        return verdict


def _verdict(watched: Slice, plan: Plan, run: Run, shown: bytes, tee: Tee) -> Verdict | None:
    name, verdict = command_name(run.argv), Verdict(watched.verdict.text, plan, shown, "")
    if not run.status:
        return None if shown.strip() else verdict._replace(text=f"[{name} exited 0]\n", tells_status=True)
    if run.stopped and not is_build_or_test(watched.choice):
        return None
    all_shown = run.tape.size == len(shown) and run.tape.last(len(shown)) == shown
    why = _Explanation() if watched.hides or all_shown or not run.tape.size else _explain(run, decode(shown), tee)

    # A closed pipe can be the whole reason for a status, so that is told only if the run had reported a failure before.
    tells_status = not run.stopped or (why.reported and run.status not in (_PIPE_CLOSED, _COULD_NOT_FLUSH))
    if not run.stopped:
        note = f"[{name} exited {run.status}{_meaning(run)}]\n"
    elif tells_status:
        note = f"[{name} exited {run.status}, after {watched.closer} had closed the pipe]\n"
    else:
        note = f"[{name} did not finish: {watched.closer} closed the pipe]\n"
    return verdict._replace(
        text=note + why.text, tells_status=tells_status, failed=tells_status, explained=why.new, saved_as=tee.path
    )


def _explain(run: Run, shown: str, tee: Tee) -> _Explanation:
    from snipshell.fitting import digest, excerpt  # Slow to import, and most runs pass.

    whole = digest.Digest(DIGEST_SIZE)
    for part in run.tape.read():
        whole.add(part)
    if run.stopped:
        if not excerpt.shows_failure(whole):
            return _Explanation()
        tee.mark_partial("")
    pointer = tee.pointer(succeeded=False) if tee.pointer(succeeded=False) and tee.secure() else ""
    numbered = bool(pointer) and tee.has_every_line
    text, causes = excerpt.behind_slice(whole, None if run.stopped else run.status, shown, numbered)
    return _Explanation(text + pointer, new=bool(causes), reported=True)


def _meaning(run: Run) -> str:
    """Of a status that the program did not choose itself."""
    if run.status == _TIMED_OUT and any(wrapper[0] in habits.TIME_LIMITS for wrapper in nested_commands(run.argv, [])):
        return ": timed out"
    return f": {signal.strsignal(run.status - 128)}" if run.status - 128 in _CRASHES else ""
