"""A line's output from its record to the agent: what is shown meanwhile, and in the end."""

import os
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from readings import CAUSE, CHATTER, LIMIT, LONG, STEPS, Reading, rows, saved, unnumbered

from snipshell.doors.recorded.replay import replay
from snipshell.doors.road import fitter
from snipshell.doors.road.account import Tally
from snipshell.doors.road.filters import Filters
from snipshell.doors.road.fitter import Fitter
from snipshell.doors.running import stand_ins
from snipshell.doors.running.outlet import Outlet
from snipshell.doors.running.scratch import Scratch
from snipshell.doors.typed.screen_feed import ScreenFeed
from snipshell.filtering import capture
from snipshell.fitting.limit import Limit
from snipshell.store.setup import Setup


@pytest.mark.parametrize("filtered", [False, True])
def test_what_is_held_is_shown_after_a_short_silence(noisy, filtered):
    reading = Reading("noisy").begin() if filtered else Reading("noisy")
    assert reading.feed(b"listening\nGo on? ").wait(0.3) == b""
    assert reading.wait(0.2) == b"listening\nGo on? "
    assert reading.trip.pacer.deadline is None


@pytest.mark.parametrize("filtered", [False, True])
def test_output_that_never_pauses_is_shown_within_two_seconds(noisy, filtered):
    reading = Reading("noisy").begin() if filtered else Reading("noisy")
    for step in range(19):
        reading.feed(b"step %d\n" % step).wait(0.1)
    assert reading.data.startswith(b"step 0\nstep 1\n")


PARTS = [
    CHATTER,
    STEPS,
    CAUSE,
    b"fact\n",
    b"fa",
    b"chat",
    b"\r42%",
    b"\n",
    b"\r\n",
    b"\xe6\x97\xa5\xff",
    b"\0",
    b"x" * 900,
]
outputs = st.lists(st.sampled_from(PARTS), max_size=9).map(b"".join)
pauses = st.lists(st.tuples(st.integers(0, 1000), st.sampled_from([0, 0.2, 0.5, 2, 11])), max_size=8)


@given(st.lists(outputs, min_size=3, max_size=3), pauses, st.sampled_from([0, 1, 124]), st.booleans())
@settings(max_examples=120)
def test_under_claude_code_the_final_text_depends_on_neither_timing_nor_reads(noisy, printed, breaks, status, small):
    def played(breaks):
        reading = Reading("noisy; ./job; noisy again", draft=True)
        for index, data in enumerate(printed):
            if index != 1:
                reading.begin(index)
            places = sorted((len(data) * share // 1000, seconds) for share, seconds in breaks)
            for (start, _), (end, seconds) in pairwise([(0, 0), *places, (len(data), 0)]):
                if end > start:
                    reading.feed(data[start:end])
                reading.wait(seconds)
            reading.trip.end(status, reading.now)
        return unnumbered(reading.finish(status))

    with pytest.MonkeyPatch.context() as patch:
        if small:  # So that these outputs are floods.
            patch.setattr(capture, "BATCH_BYTES", 4000)
            patch.setattr(fitter, "HELD_BYTES", 15_000)
        assert played(breaks) == played([])


def test_a_draft_shows_everything_and_is_touched_only_if_it_differs(noisy):
    long, short = Reading("./job", draft=True), Reading("noisy", draft=True).begin()
    assert (long.feed(LONG).wait(1), short.feed(CHATTER + b"fact\n").wait(1)) == (LONG, b"fact\n")
    assert (CAUSE in long.finish(), len(long.data) <= LIMIT, long.taken_back) == (True, True, 1)
    assert (short.finish().startswith(b"fact\n[full output: "), short.taken_back) == (True, 0)


def test_a_draft_is_taken_back_only_to_where_the_line_began_and_not_past_another_writer(tmp_path):
    with (tmp_path / "file").open("ab", buffering=0) as file:
        file.write(b"earlier\n")
        outlet = Outlet([file.fileno()], reread=True)
        outlet.write(1, b"draft\n")
        assert (outlet.replaceable, Outlet([file.fileno()], reread=False).replaceable) == (True, False)
        outlet.take_back()
        outlet.write(1, b"final\n")
        assert ((tmp_path / "file").read_bytes(), outlet.replaceable) == (b"earlier\nfinal\n", True)
        file.write(b"another\n")
        assert not outlet.replaceable


@pytest.mark.parametrize("draft", [False, True])
def test_an_output_within_the_limit_is_whole_however_slow(draft):
    reading, rows = Reading("./job", draft), [b"row %03d\n" % number for number in range(LIMIT // 8)]
    for row in rows:
        reading.feed(row).wait(0.6)
    assert reading.finish(0) == b"".join(rows)


def test_each_stream_keeps_its_descriptor_unless_the_output_is_fitted():
    within, beyond = Reading("./job").feed(b"a\n").feed(b"b\n", 2), Reading("./job").feed(LONG, 2)
    assert (within.finish(), within.streams, CAUSE in beyond.finish(), beyond.streams) == (b"a\nb\n", {1, 2}, True, {1})


def test_past_the_limit_a_server_on_a_pipe_shows_each_new_failure_and_its_last_words():
    reading = Reading("./serve")
    assert reading.feed(STEPS[:2000]).wait(1) == STEPS[:2000]
    crossing = reading.feed(STEPS[2000:]).wait(1)
    assert (b"part 599 " in crossing, len(crossing) < LIMIT // 2, saved(crossing).read_bytes()) == (True, True, STEPS)
    assert CAUSE in reading.feed(LONG).wait(0.5)
    assert reading.feed(LONG + b"listening\n").wait(0.5) == b""
    assert b"listening\n" in reading.wait(2)
    assert reading.feed(b"GET / 200\n").wait(0.5) == b"GET / 200\n"
    assert b"Go on? " in reading.feed(STEPS + b"Go on? ").wait(0.5)
    before = len(reading.data)
    end = reading.finish()[before:]
    assert (CAUSE in end, len(end) <= LIMIT, b"from its start" in end) == (True, True, True)
    assert saved(end).read_bytes() == STEPS + LONG * 2 + b"listening\nGET / 200\n" + STEPS + b"Go on? "


def test_a_command_that_never_pauses_is_not_mute_past_the_limit():
    reading = Reading("./serve")
    shown = [reading.feed(STEPS).wait(0.3) for _ in range(100)]
    assert 2 <= sum(map(bool, shown)) <= 5


def test_the_time_that_snip_itself_takes_is_no_silence():
    reading = Reading("serve").feed(b"balance 12")
    reading.now += 0.6
    reading.trip.pacer.tick(reading.now, busy=True)
    assert (reading.data, reading.wait(0.5)) == (b"", b"balance 12")


def test_half_a_line_of_a_flood_is_not_shown_as_a_whole_one():
    reading = Reading("serve").feed(STEPS + b"balance 12")
    for _ in range(20):
        reading.feed(b"34\nbalance 12").wait(0.1)
    assert b"balance 1234\n[full output" in reading.data
    assert b"balance 12\n" not in reading.data


def test_a_line_has_one_saved_file_and_one_pointer_at_its_end(noisy):
    reading = Reading("noisy; echo between; noisy again")
    reading.begin().feed(CHATTER + b"one\n").trip.end(0, 0)
    text = reading.feed(b"between\n").begin(2).feed(CHATTER + b"two").finish(0)
    assert text.startswith(b"one\nbetween\ntwo\n[full output: ")
    assert saved(text).read_bytes() == CHATTER + b"one\nbetween\n" + CHATTER + b"two"
    assert saved(text).with_suffix(".read").read_bytes() == text


@pytest.mark.parametrize(("start", "numbered"), [(b"", True), (CHATTER, False)])
def test_a_gap_gives_line_numbers_only_where_they_hold_for_the_saved_file(noisy, start, numbered):
    text = Reading("noisy").begin().feed(start + LONG).finish()
    assert (text.count(b".log]"), saved(text).read_bytes()) == (1, start + LONG)
    assert (b"[lines " in text, b" lines omitted" in text) == (numbered, not numbered)


def test_what_a_denied_command_prints_is_not_saved(noisy, home):
    (home / ".config/snip/config.toml").write_text("[routing]\ndeny = ['vault']\n")
    reading = Reading("vault; noisy", draft=True).feed(b"hunter2\n").begin(1).feed(CHATTER + b"fact\n")
    reading.wait(1)
    assert (reading.finish()[:13], saved(reading.data).read_bytes()) == (b"hunter2\nfact\n", CHATTER + b"fact\n")


def test_binary_output_is_left_alone():
    assert Reading("./job").feed(LONG).feed(b"\0" + LONG).finish() == LONG + b"\0" + LONG


@pytest.mark.parametrize("draft", [False, True])
@pytest.mark.parametrize("broken", [(Fitter, "fit"), (Fitter, "add"), (Filters, "end")])
def test_after_a_fault_the_output_is_raw_and_whole(monkeypatch, draft, broken):
    reading = Reading("./job", draft)
    reading.feed(b"first\n").wait(1)
    monkeypatch.setattr(*broken, lambda *_: 1 / 0)
    assert reading.feed(LONG).feed(LONG).finish() == b"first\n" + LONG * 2


def test_after_a_fault_a_replay_is_raw(monkeypatch):
    monkeypatch.setattr(Fitter, "fit", lambda *_: 1 / 0)
    assert replay(Setup(), "./job", LONG.decode(), 1, Limit(LIMIT)).output == LONG.decode()


@pytest.mark.parametrize("takeover", ["keys", "screen"])
def test_nothing_is_held_from_someone_who_types_or_from_a_full_screen_program(takeover):
    reading = Reading("./job", columns=80).feed(b"before\n")
    reading.trip.pacer.let_go() if takeover == "keys" else reading.feed(b"\x1b[?1049h")
    assert reading.data.startswith(b"before\n")
    assert reading.feed(LONG).data.endswith(LONG)


@pytest.mark.parametrize(("output", "explained"), [(LONG * 2, 1), (CAUSE + STEPS * 4, 0), (STEPS * 4, 0)])
def test_a_failure_counts_as_explained_only_if_the_harness_would_have_cut_its_cause(output, explained):
    Reading("./job", draft=True, agent="claude").feed(output).finish()
    assert rows("COALESCE(explained, 0)") == [(explained,)]


@given(st.lists(st.sampled_from([b"a", b"\n", b"\r"]), max_size=12).map(b"".join), st.integers(1, 5))
def test_the_ptys_returns_come_off_and_go_back_wherever_reads_split_them(printed, size):
    feed, sent, got = ScreenFeed(), printed.replace(b"\n", b"\r\n"), b""
    for at in range(0, len(sent), size):
        assert feed.has_its_returns(sent[at : at + size])
        got += feed.as_printed(sent[at : at + size])
    feed.write(1, got + feed.held_return())
    assert (got + b"\r" * printed.endswith(b"\r"), feed.take()) == (printed, sent)
    assert not feed.has_its_returns(b"a\n")


def test_colour_and_redraws_earn_no_credit():
    tally = Tally(terminal=True)
    tally.add(b"\x1b[32mfact\x1b[0m\r\n" * 200)
    assert tally.size() == 1000


def test_a_replay_is_fitted_like_a_live_run():
    result = replay(Setup(), "for n in 1; do ./job; done", LONG.decode(), 1, Limit(3000))
    assert (result.fitted, CAUSE.decode() in result.output, len(result.output) <= 3000) == (True, True, True)
    assert replay(Setup(), "cat log", LONG.decode(), 0, Limit(3000)).output == LONG.decode()


def test_a_typed_line_and_snip_run_are_fitted(snip, shell, open_terminal, monkeypatch):
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "3000")
    Path("log").write_bytes(LONG)
    Path("job").write_text("#!/bin/sh\ncat log\nexit 1\n")
    Path("job").chmod(0o755)
    terminal = open_terminal(snip.path, "shell", "--shell", shell)
    for text in (terminal.run("./job"), terminal.run("for n in 1; do ./job; done"), snip("./job").stdout):
        assert (CAUSE.decode() in text, len(text) <= 3000) == (True, True)
    assert terminal.run("cat log") == snip("cat", "log").stdout == LONG.decode()


def test_a_runaway_command_does_not_fill_the_disk_unseen(tmp_path, monkeypatch):
    monkeypatch.setattr(stand_ins, "MAX_FILE_BYTES", 1000)
    with (tmp_path / "harness").open("wb") as real:
        stand_in = stand_ins.stand_in_for([real.fileno()], scratch := Scratch())
    scratch.remove()
    os.write(stand_in.sink, b"x" * 1001)
    assert b"about 1001 bytes" in stand_in.read()
    os.write(stand_in.sink, b"more")
    assert (stand_in.read(), stand_in.waiting()) == (b"more", 4)


def test_failures_with_one_cause_are_counted_after_their_filter_too(snip, monkeypatch):
    taxes = "".join(f"def test_tax_{n}():\n    {{'id': {n}}}['vat_rate']\n" for n in range(45))
    Path("test_shop.py").write_text(f"{taxes}def test_total():\n    assert 'ten' == 'eleven'\n")
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "4000")
    text = snip("pytest", "-p", "no:cacheprovider").stdout
    assert "45 failures share the error of test_tax_0: test_tax_1, " in text
    assert ("assert 'ten' == 'eleven'" in text, "46 failed" in text, len(text) <= 4000) == (True, True, True)
