"""What follows a slice, for each way in which a run can end. No shell takes part; `test_slices.py` has those."""

import re

import pytest
from readings import CAUSE, LIMIT, LONG, STEPS, Reading, configure, rows, saved

from snipshell.doors.planning.functions import answer_call

LAST = b"copied part 599 of the archive\n"
POINTER = rb"\[full output: \S+\]\n"


class EndedRun:
    """Stands in for the channel of a run that has printed `output` and ended."""

    def __init__(self, argv, output, status, cut_short):
        self._request, self._parts, self._cut_short = ["ran", "", str(status), *argv], [b"", output], cut_short

    def receive(self):
        return True

    def read_copy(self):
        return self._parts.pop()

    def take_request(self):
        return self._request

    def was_cut_short(self):
        return self._cut_short

    def reply(self, code):
        pass


def sliced(text, output, shown, status, cut_short=False, run_ends_first=True):
    reading = Reading(text)
    watched = reading.line.slices[0]
    run = EndedRun(watched.run.argv, output, status, cut_short)
    reading.trip.begin(answer_call(reading.line, ["", *watched.last.argv], "", terminal=False)[0], 0)
    if run_ends_first:
        reading.trip.take_run(run, 0)
    reading.feed(shown[:3]).feed(shown[3:]).trip.end(0, 0)
    if not run_ends_first:
        reading.trip.take_run(run, 0)
    return reading


@pytest.mark.parametrize("run_ends_first", [True, False])
@pytest.mark.parametrize("run", ["./job", "noisy"])
def test_a_hidden_cause_follows_the_slice_and_is_charged(noisy, run, run_ends_first):
    text = sliced(f"{run} 2>&1 | tail -1", LONG, LAST, 2, run_ends_first=run_ends_first).finish(0)
    assert re.fullmatch(LAST + rb"\[\w+ exited 2\]\n" + CAUSE + POINTER, text)
    assert (saved(text).read_bytes(), saved(text).with_suffix(".read").read_bytes()) == (LONG, text)
    assert rows("input_tokens, output_tokens, explained") == [(-(-len(LAST) // 4), -(-len(text) // 4), 1)]


@pytest.mark.parametrize(
    ("line", "output", "shown", "status", "added"),
    [
        ("./job 2>&1 | tail -1", LONG, LAST, 0, b""),
        ("./job 2>&1 | grep x", LONG, b"", 0, rb"\[job exited 0\]\n"),
        ("./job 2>&1 | tail", CAUSE, CAUSE, 1, rb"\[job exited 1\]\n"),
        ("./job 2>&1 | tail", b"", b"", 1, rb"\[job exited 1\]\n"),
        ("./job 2>&1 | tail", b"half", b"half", 1, rb"\n\[job exited 1\]\n"),
        ("./job 2>&1 | grep rror", LONG, CAUSE, 1, rb"\[job exited 1\]\n" + POINTER),
        ("./job 2>&1 | sed s/a/b/", LONG, LAST, 1, rb"\[job exited 1\]\n"),
        ("./job 2>&1 | tail", b"", b"", 134, rb"\[job exited 134: Abort.*\]\n"),
        ("timeout 5 ./job 2>&1 | tail", b"", b"", 124, rb"\[job exited 124: timed out\]\n"),
        ("timeout 5 ./job 2>&1 | tail", b"", b"", 1, rb"\[job exited 1\]\n"),
        ("./job 2>&1 | tail", b"", b"", 124, rb"\[job exited 124\]\n"),
        ("./job 2>&1 | head -1", LONG, LAST, 141, b""),
        ("make 2>&1 | head -1", STEPS, LAST, 141, rb"\[make did not finish: head closed the pipe\]\n"),
    ],
    ids=lambda value: None if isinstance(value, str) else "",
)
def test_what_follows(line, output, shown, status, added):
    assert re.fullmatch(shown + added, sliced(line, output, shown, status).finish(0))


@pytest.mark.parametrize(
    ("status", "note"), [(2, b"exited 2, after head had closed"), (120, b"did not finish"), (141, b"did not finish")]
)
def test_a_stopped_build_shows_the_errors_that_it_had_printed_and_its_copy_is_partial(status, note):
    text = sliced("make 2>&1 | head -1", LONG, LAST, status, cut_short=True).finish(0)
    assert (note in text, CAUSE in text, b"[partial output: " in text, b"full" in text) == (True, True, True, False)


def test_the_note_outlasts_the_fitting_of_a_long_slice():
    text = sliced("./job 2>&1 | tail -600", LONG, STEPS, 1).finish(0)
    assert (b"[job exited 1]\n" + CAUSE in text, len(text) <= LIMIT) == (True, True)


def test_what_the_line_prints_later_comes_after_the_note():
    reading = sliced("./job 2>&1 | tail; echo next", CAUSE, CAUSE, 1)
    assert reading.feed(b"next\n").finish(0) == CAUSE + b"[job exited 1]\nnext\n"


@pytest.mark.parametrize(
    "text", ["./job 2>&1 | grep -v key | tail; ./job 2>&1 | tail", "./job 2>&1 | tail; ./job 2>&1 | grep -v key | tail"]
)
def test_of_two_pipelines_that_look_alike_the_one_that_hides_lines_decides(home, text):
    assert sliced(text, LONG, LAST, 1).finish(0) == LAST + b"[job exited 1]\n"
    assert not list(home.rglob("s*.log"))


@pytest.mark.parametrize(("setting", "kept"), [("enabled = false", False), ("mode = 'failures'", True)])
def test_the_cause_is_shown_whether_or_not_the_run_is_saved(home, setting, kept):
    configure(home, f"[tee]\n{setting}\n")
    text = sliced("./job 2>&1 | tail -1", LONG, LAST, 2).finish(0)
    assert re.fullmatch(LAST + rb"\[job exited 2\]\n" + CAUSE + POINTER * kept, text)


@pytest.mark.parametrize(("shown", "status"), [(LAST, 2), (b"", 0)])
def test_the_ledger_names_the_whole_pipeline_and_its_saved_run(shown, status):
    text = sliced("./job 2>&1 | grep 599", LONG, shown, status).finish(0)
    path = str(saved(text)) if status else ""
    assert rows("original_cmd, told_status, COALESCE(tee_path, '')") == [("./job 2>&1 | grep 599", 1, path)]


@pytest.mark.parametrize(
    ("setting", "numbered"), [("", True), ("enabled = false", False), ("max_file_size = 5000", False)]
)
def test_a_gap_in_the_explanation_names_lines_only_of_a_whole_saved_file(home, setting, numbered):
    configure(home, f"[tee]\n{setting}\n")
    text = sliced("./job 2>&1 | tail -1", LONG + b"error: no shard is left\n" + STEPS, LAST, 2).finish(0)
    assert (b"[lines " in text, b" lines omitted" in text) == (numbered, not numbered)


def test_a_note_amid_a_long_output_spoils_its_line_numbers():
    text = sliced("./job 2>&1 | tail; ./next", CAUSE, CAUSE, 1).feed(STEPS).feed(STEPS).finish(0)
    assert (b"[job exited 1]" in text, b" lines omitted" in text, b"[lines " in text) == (True, True, False)


def test_a_long_slice_of_a_failed_run_is_saved_as_a_failure(home):
    configure(home, "[tee]\nmode = 'failures'\n")
    assert saved(sliced("./job 2>&1 | tail -600", STEPS, STEPS, 1).finish(0)).read_bytes() == STEPS
