"""The road where something is unusual: nothing can be saved, a record has lost its middle, a key is pressed."""

import re
import tracemalloc
from itertools import permutations

import pytest
from readings import CAUSE, CHATTER, LIMIT, LONG, STEPS, Reading, configure, rows, saved

from snipshell.doors.road import fitter, pacer, record
from snipshell.doors.road.account import Tally
from snipshell.doors.road.final import Composer, final_text
from snipshell.doors.road.fitter import Fitter
from snipshell.doors.road.record import End, Output, Record
from snipshell.fitting.limit import Limit
from snipshell.screen.scope import Scope
from snipshell.store import tape
from snipshell.store.tape import Tape
from snipshell.store.tee import Unsaved

MATCHES = b"".join(b"src/part%d.py:%d:pass\n" % (number // 100, number) for number in range(900))


def test_with_nothing_saved_no_gap_names_lines_of_a_file(home):
    configure(home, "[tee]\nenabled = false\n")
    reading = Reading("./job")
    assert reading.feed(LONG).wait(1).endswith(b"\n[more is left out; nothing was saved]\n")
    text = reading.finish()
    assert text.endswith(b"\n[shortened to fit; nothing was saved]\n")
    assert (b" lines omitted" in text, b"[lines " in text) == (True, False)


@pytest.mark.parametrize(("status", "kept"), [(0, False), (1, True)])
def test_the_user_may_have_only_failures_saved(home, status, kept):
    configure(home, "[tee]\nmode = 'failures'\n")
    text = Reading("./job").feed(STEPS).finish(status)
    assert (b"[full output: " in text, b"nothing was saved" in text) == (kept, not kept)
    assert bool(list(home.rglob("s*.log"))) == kept


def test_what_head_let_through_is_not_called_the_full_output(noisy):
    text = Reading("noisy | head -50").begin().feed(CHATTER + b"fact\n").finish(0)
    assert text.startswith(b"fact\n[head's output: ")


@pytest.mark.parametrize("flood", [False, True])
def test_each_command_of_a_line_is_fitted_by_its_own_kind(monkeypatch, flood):
    if flood:
        monkeypatch.setattr(fitter, "HELD_BYTES", 1000)
    reading = Reading("./job; egrep -rhn pass src; ./job", limit=Limit(6000)).feed(STEPS * 2)
    plan = reading.line.plan(reading.line.verdicts[1])
    plan.filter = None
    reading.trip.begin(plan, 0)
    reading.feed(MATCHES).trip.end(0, 0)
    text = reading.feed(LONG).finish(0)
    assert all(b"src/part%d.py" % number in text for number in range(9))
    assert CAUSE in text
    assert text.count(b"copied part") < 10


def test_a_stopped_command_shows_what_was_held(noisy):
    reading = Reading("noisy").begin().feed(CHATTER + b"half a li")
    reading.trip.pacer.attend()
    assert reading.data == b"half a li"
    assert reading.feed(b"ne\n").finish(0).startswith(b"half a line\n")


def test_a_key_ends_the_fitting_with_what_has_come_so_far_in_short():
    reading = Reading("./job", columns=80).feed(LONG)
    reading.trip.pacer.let_go()
    assert (CAUSE in reading.data, len(reading.data) <= LIMIT, saved(reading.data).read_bytes()) == (True, True, LONG)
    assert reading.feed(STEPS).data.endswith(STEPS)


def test_only_a_terminal_can_be_taken_over():
    assert len(Reading("./job").feed(b"\x1b[?1049h" + LONG).finish()) <= LIMIT


@pytest.mark.parametrize("start", [b"whole\n", b"Go on? "])
def test_snips_own_words_start_a_line_and_add_no_blank_one(start):
    reading = Reading("./job")
    reading.feed(start).wait(1)
    assert reading.feed(LONG).finish().startswith(start.rstrip(b"\n") + b"\n[that was too long")


def test_a_fault_loses_nothing_that_a_filter_was_holding(noisy, monkeypatch):
    noisy.write_text(noisy.read_text() + "  - {action: tail, n: 100}\n")
    reading = Reading("noisy; ./job").begin()
    reading.feed(CHATTER + STEPS[:3000].rpartition(b"\n")[0] + b"\n").wait(1)
    monkeypatch.setattr(Fitter, "add", lambda *_: 1 / 0)
    assert b"copied part 50 " in reading.feed(b"more\n").finish()


def test_a_fault_past_the_limit_gives_back_what_was_left_out(monkeypatch):
    reading = Reading("./job")
    reading.feed(LONG).wait(1)
    reading.feed(b"a trickle\n").wait(1)
    monkeypatch.setattr(Fitter, "fit", lambda *_: 1 / 0)
    assert reading.finish().endswith(LONG + b"a trickle\n")


def recorded(*outputs, held=tape.HELD_BYTES):
    made = Record(Tape(held=held))
    for output in outputs:
        made.add(Output(*output))
    return made


def test_a_record_keeps_each_stream_until_there_are_too_many_changes(monkeypatch):
    monkeypatch.setattr(record, "MAX_SWITCHES", 3)
    made = recorded((1, b"a"), (1, b"b"), (2, b"c"), (1, b"d"), (2, b"e"), (1, b"f"))
    assert list(made.events()) == list(made.raw()) == [(1, b"ab"), (2, b"c"), (1, b"d"), (2, b"ef")]
    assert list(made.raw(3)) == [(1, b"d"), (2, b"ef")]


def test_a_record_says_once_where_its_middle_is_missing(monkeypatch):
    monkeypatch.setattr(tape, "MAX_FILE_BYTES", 0)
    made = recorded((2, b"s"), (1, b"tart" + b"-" * 99 + b"end"), (2, b"!"), held=5)
    text = b"".join(output.data for output in made.raw())
    assert re.fullmatch(rb"start\n\[snip: 97 bytes could not be kept here\]\n--end!", text)


def test_the_final_text_of_a_flood_takes_flat_memory():
    made = recorded(*[(1, STEPS * 10)] * 150)
    made.add(End(0))
    tracemalloc.start()
    text = list(final_text(made, 0, Composer(Scope(), Limit(LIMIT), Unsaved())))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    made.tape.close()
    assert (len(text), peak < made.tape.size * 0.8) == (1, True)


@pytest.mark.parametrize(
    ("data", "terminal", "size"), [(b"\x1b[1mfact\n", False, 5), (b"10%\r99%\n", False, 8), (b"10%\r99%\n", True, 4)]
)
def test_what_is_drawn_over_counts_only_where_no_terminal_hides_it(data, terminal, size):
    assert Tally(terminal, data).size() == size


def test_a_file_without_its_middle_is_not_pointed_into_by_line(home):
    configure(home, "[tee]\nmax_file_size = 5000\n")
    text = Reading("./job").feed(LONG).finish()
    assert (b"[partial output: " in text, b" lines omitted" in text, b"[lines " in text) == (True, True, False)


def test_a_broken_filter_is_named_before_the_raw_output(noisy):
    noisy.write_text(noisy.read_text() + "  - {action: no_such_action}\n")
    complaint, rest = Reading("noisy").begin().feed(CHATTER).finish(0).split(b"\n", 1)
    assert (b"noisy.yaml" in complaint, rest) == (True, CHATTER)


@pytest.mark.parametrize(("line", "cut"), [("noisy", True), ("noisy | cat", False)])
def test_a_filter_knows_the_status_only_if_it_is_its_own_commands(noisy, line, cut):
    noisy.write_text(noisy.read_text() + "  - {action: remove_lines, pattern: ^copied, when: succeeded}\n")
    assert (b"copied" not in Reading(line).begin().feed(CHATTER + STEPS[:900] + b"\nfact\n").finish(0)) == cut


@pytest.mark.parametrize(("status", "told"), [(139, True), (-11, True), (1, False), (None, False)])
def test_a_crash_is_told_where_the_lines_redirection_would_hide_it(noisy, status, told):
    reading = Reading("noisy 2>/dev/null").begin().feed(b"fact\n")
    assert (b"Segmentation" in reading.finish(status)) == told


def test_filtered_text_and_snips_own_words_go_to_stdout(noisy):
    reading = Reading("noisy").begin().feed(CHATTER + b"fact\n")
    reading.wait(1)
    reading.feed(LONG).wait(1)
    reading.finish()
    assert reading.streams == {1}


def test_an_earlier_commands_cut_spoils_the_line_numbers_of_later_ones(noisy):
    text = Reading("noisy; noisy").begin().feed(CHATTER + b"fact\n").begin(1).feed(LONG).finish()
    assert (b" lines omitted" in text, b"[lines " in text) == (True, False)


def test_binary_output_stays_binary_when_text_follows():
    assert Reading("./job").feed(b"\0").feed(LONG).finish() == b"\0" + LONG


@pytest.mark.parametrize("full_screen", [False, True])
def test_a_full_screen_program_is_no_longer_filtered_but_a_key_leaves_the_filter_on(noisy, full_screen):
    reading = Reading("noisy", columns=80).begin()
    reading.trip.pacer.let_go(unfiltered=full_screen)
    assert (b"chatter" in reading.feed(b"y\n" + CHATTER + b"fact\n").finish(0)) == full_screen


def test_a_text_that_fills_the_limit_leaves_room_for_its_pointer():
    failures = b"".join(b"error: %s is locked\n" % bytes(name) for name in permutations(b"abcdef"))
    assert LIMIT - 300 < len(Reading("./job").feed(failures).finish()) <= LIMIT


def test_the_end_on_a_pipe_takes_only_the_room_that_is_left():
    reading = Reading("egrep -rn pass src", limit=Limit(8000, log_size=1000))
    assert reading.feed(MATCHES[:4000]).wait(1) == MATCHES[:4000]
    assert len(reading.feed(MATCHES[4000:]).finish(0)) <= 8000


def test_of_a_very_long_reading_both_ends_are_kept_for_review(noisy, monkeypatch):
    monkeypatch.setattr(pacer, "MAX_READING", 1000)
    reading = Reading("noisy", limit=Limit(0)).begin().feed(CHATTER + STEPS)
    kept = saved(reading.finish(0)).with_suffix(".read").read_bytes()
    assert (kept[:500], kept[-500:], len(kept) <= 2000) == (reading.data[:500], reading.data[-500:], True)


@pytest.mark.parametrize(("output", "fitted"), [(CHATTER + b"fact\n", 0), (LONG, 1)], ids=["filtered", "fitted"])
def test_the_ledgers_row_says_what_ran_and_where_it_is_saved(noisy, monkeypatch, output, fitted):
    monkeypatch.setenv("SNIP_SESSION", "abc")
    text = Reading("cd .; noisy -a").begin(1).feed(output).finish()
    typed = "cd .; noisy -a" if fitted else "noisy -a"
    assert rows("original_cmd, filter, tee_path, session, baseline") == [
        (typed, "noisy", str(saved(text)), "abc", "exact")
    ]
