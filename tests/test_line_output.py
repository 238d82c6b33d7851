"""A line's output between its commands' filters and fit, with the clock in the test's hands."""

import os
import re
from pathlib import Path

import pytest

from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.recorded.replay import replay
from snipshell.doors.road.meter import Tally
from snipshell.doors.road.output import LineOutput
from snipshell.doors.running import stand_ins
from snipshell.fitting.fit import Fit
from snipshell.fitting.limit import Limit
from snipshell.store.setup import Setup

CAUSE = b"error: the index is locked\n"
STEPS = b"".join(b"copied part %d of the archive\n" % number for number in range(600))
LONG = STEPS + CAUSE + STEPS


def reading(text, columns=0):
    line = LinePlan(text, Setup())
    return line, LineOutput(line.setup, line.scope, Limit(3000), columns)


def joined(pieces):
    return b"".join(data for _, data in pieces)


@pytest.mark.parametrize("filtered", [False, True])
def test_what_is_held_is_shown_after_a_short_silence(noisy, filtered):
    line, output = reading("noisy")
    if filtered:
        output.begin(line.plan(line.verdicts[0]), 10)
    assert output.feed(b"listening\n", 10) == []
    assert output.deadline <= 10.5
    assert joined(output.idle(output.deadline)) == b"listening\n"
    assert output.deadline is None


@pytest.mark.parametrize("filtered", [False, True])
def test_output_that_never_pauses_is_shown_within_two_seconds(noisy, filtered):
    line, output = reading("noisy")
    if filtered:
        output.begin(line.plan(line.verdicts[0]), 10)
    shown = b""
    for tenth in range(100, 119):
        shown += joined(output.feed(b"step %d\n" % tenth, tenth / 10) + output.idle(tenth / 10))
    assert shown.startswith(b"step 100\nstep 101\n")


def test_a_file_of_filtered_output_is_not_called_full_and_leads_to_the_one_that_is(noisy):
    line, output = reading("noisy")
    output.begin(line.plan(line.verdicts[0]), 0)
    text = joined(output.feed(b"chatter\n" * 100 + LONG, 0) + output.finish(1, 0)).decode()
    files = {label: Path(path).expanduser() for label, path in re.findall(r"(\w+) output: (.+)\]", text)}
    assert text.splitlines()[-1].startswith("[line numbers refer to this filtered output: ")
    assert files["full"].read_bytes() == b"chatter\n" * 100 + LONG
    assert files["filtered"].read_bytes().startswith(LONG)


def test_after_a_fault_in_fit_the_output_is_raw(monkeypatch):
    _, output = reading("./job")
    output.feed(LONG, 0)
    monkeypatch.setattr(Fit, "finish", lambda *_: 1 / 0)
    assert joined(output.finish(1, 0)) == LONG


@pytest.mark.parametrize("takeover", ["keys", "screen"])
def test_nothing_is_held_from_someone_who_types_or_from_a_full_screen_program(takeover):
    _, output = reading("./job", columns=80)
    output.feed(b"before\n", 0)
    shown = output.keys(0) if takeover == "keys" else output.feed(b"\x1b[?1049h", 0)
    assert joined(shown).startswith(b"before\n")
    assert joined(output.feed(LONG, 0)) == LONG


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
        stand_in = stand_ins.stand_in_for([real.fileno()], stand_ins.Scratch())
    os.write(stand_in.sink, b"x" * 1001)
    assert b"about 1001 bytes" in stand_in.read()
    os.write(stand_in.sink, b"more")
    assert (stand_in.read(), stand_in.waiting()) == (b"more", 4)


def test_a_server_with_a_noisy_start_is_heard_once_it_stays_silent():
    _, output = reading("./serve")
    shown = b""
    for second in range(12):
        shown += joined(output.feed(STEPS + b"loaded plugin %d\n" % second, second) + output.idle(second + 0.5))
    shown += joined(output.feed(b"listening on port 8000\n", 12))
    while output.deadline is not None and output.deadline < 20:
        shown += joined(output.idle(output.deadline))
    assert b"listening on port 8000" in shown


def test_failures_with_one_cause_are_counted_after_their_filter_too(snip, monkeypatch):
    taxes = "".join(f"def test_tax_{n}():\n    {{'id': {n}}}['vat_rate']\n" for n in range(45))
    Path("test_shop.py").write_text(f"{taxes}def test_total():\n    assert 'ten' == 'eleven'\n")
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "4000")
    text = snip("pytest", "-p", "no:cacheprovider").stdout
    assert "45 failures share the error of test_tax_0: test_tax_1, " in text
    assert ("assert 'ten' == 'eleven'" in text, "46 failed" in text, len(text) <= 4000) == (True, True, True)
