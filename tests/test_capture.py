"""The capture state machine and its guards."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snipshell.doors.planning import plan
from snipshell.filtering import capture as capture_module
from snipshell.filtering import timing
from snipshell.filtering.capture import Capture
from snipshell.filtering.document import parse_yaml
from snipshell.filtering.model import Catalog, Filter
from snipshell.filtering.schema import Checker
from snipshell.terminal.cues import CueScanner
from snipshell.terminal.redraw import final_screen

POINTER = "[full output: /saved]\n"
DROP = "{action: remove_lines, pattern: ^noise}"
NOISE = b"noise that goes on and on\n" * 40


class Archive:
    always = False
    failed = ""

    def __init__(self, writable=True):
        self.writable = writable

    def pointer(self, succeeded):
        return POINTER

    def mark_partial(self, how):
        self.how = how

    def secure(self):
        return self.writable


def capture(steps=DROP, archive=None, columns=0, extra="", injected=False):
    spec = Checker().filter(parse_yaml(f"name: t\nmatch: {{command: t}}\n{extra}\npipeline: [{steps}]".encode()))
    return Capture(Filter(spec), plan.new_context(Catalog({}), columns, injected), archive or Archive())


def finish(machine, status=0):
    return machine.finish(status) + machine.pointer().encode()


def pause(machine, overdue=False):
    return machine.hurry(silent=True, overdue=overdue)


def whole(data, status=0, **options):
    machine = capture(**options)
    return machine.feed(data) + finish(machine, status)


def test_a_cut_ends_with_the_pointer_or_is_not_made():
    assert whole(NOISE + b"fact\n") == b"fact\n" + POINTER.encode()
    assert whole(b"noise\nfact\n") == b"noise\nfact\n"
    assert whole(NOISE + b"fact\n", extra="lossless: true") == b"fact\n" + POINTER.encode()


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (NOISE, {}),
        (b"noise\n" + b"fact\n" * 200, {}),
        (NOISE + b"fact\n", {"archive": Archive(writable=False)}),
        (NOISE + b"\0\xff", {}),
        (NOISE, {"steps": "{action: json_schema}"}),
        (NOISE, {"steps": "{action: replace, pattern: noise, replacement: much longer noise}"}),
        (NOISE, {"steps": "{action: match_output, pattern: noise}", "status": 1}),
        (NOISE, {"steps": DROP + ", {action: on_empty}", "status": None}),
    ],
    ids=["empty", "not smaller", "no copy", "binary", "fails", "larger", "failed status", "unknown status"],
)
def test_the_guards_fall_back_to_the_raw_output(data, options):
    assert whole(data, **options) == data


def test_a_runaway_pattern_is_stopped(monkeypatch):
    monkeypatch.setattr(timing, "CPU_SECONDS", 0.05)
    data = NOISE + b"a" * 60 + b"!\n"
    assert whole(data, steps=DROP + ", {action: remove_lines, pattern: '(a+)+$'}") == data


def test_a_dropped_error_is_put_back():
    assert whole(NOISE + b"noise.c:3: error: it broke\nfact\n").startswith(
        b"fact\n[cut from further up:]\nnoise.c:3: error: it broke\n"
    )


def test_an_injected_cap_is_announced_even_where_a_guard_shows_the_output_raw():
    machine = capture("{action: cap, n: 2, message: a long message}", extra="inject: {notice: more}", injected=True)
    assert machine.feed(b"a\nb\nc\n") + finish(machine) == b"a\nb\nc\nmore\n"


def test_words_that_were_drawn_over_can_be_read_back():
    options = {"steps": "{action: render}", "extra": "lossless: true"}
    assert whole(b"\rcopy 42%" * 90 + b"\n", **options) == b"copy 42%\n"
    assert whole(b"first 1%\r" + b"other 2%\r" * 90 + b"\n", **options) == b"other 2%\n" + POINTER.encode()


def test_kept_bytes_are_the_commands_bytes():
    kept = b"caf\xe9 \xe2\x9a\xa0\xef\xb8\x8f \x0c\x1c\xc2\x85 end\r\n"
    assert whole(NOISE + kept, extra="verbatim: true") == kept + POINTER.encode()


def test_lines_that_a_filter_keeps_have_their_own_endings():
    assert whole(NOISE + b"1,2\r\nplain\n3,4\r\n") == b"1,2\r\nplain\n3,4\r\n" + POINTER.encode()
    assert whole(b"1,2\r\n" * 300, steps="{action: render}") == b"1,2\r\n" * 300


def test_a_slow_command_streams_and_a_question_is_shown():
    machine = capture()
    assert machine.feed(NOISE + b"listening\n") == b""
    assert pause(machine) == b"listening\n"
    assert not machine.holding
    machine.feed(NOISE + b"Go on? ")
    assert pause(machine) == b"Go on? "
    assert machine.feed(b"yes\n" + NOISE) == b"yes\n"
    assert finish(machine) == POINTER.encode()


def test_a_step_that_needs_the_end_shows_the_newest_lines_meanwhile():
    machine = capture("{action: tail, n: 1}")
    machine.feed(NOISE + b"listening\n")
    assert pause(machine).endswith(b"on and on\nlistening\n")
    machine.feed(b"bye\n")
    assert finish(machine) == b"+41 earlier lines\nbye\n" + POINTER.encode()


@pytest.mark.parametrize("first", [b"\rcopying 0%", b"copying 0%"])
def test_a_slow_progress_bar_is_shown_now_and_then(first):
    machine = capture("{action: render}", extra="lossless: true")
    shown = machine.feed(first) + pause(machine)
    for second in range(1, 31):
        shown += machine.feed(b"\rcopying %d%%" % second) + pause(machine, overdue=second % 10 == 0)
    shown += machine.feed(b"\n") + finish(machine)
    assert 2 < shown.count(b"copying") < 8
    assert shown.endswith(b"copying 30%\n")


@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_a_bar_on_the_bottom_row_takes_no_screen(size):
    bar = b"\x1b7\x1b[24;0f\x1b[42m\x1b[30mProgress: [ 15%]\x1b[49m\x1b[39m [##....] \x1b8"
    data, machine = bar + NOISE + bar + b"fact\n", capture(columns=80)
    out = b"".join(machine.feed(data[at : at + size]) for at in range(0, len(data), size)) + finish(machine)
    assert out == f"fact\n{POINTER}".encode()


def test_saving_the_cursor_hides_no_takeover():
    screen = b"\x1b7\x1b[?47hnoise\r\n"
    assert screen in whole(NOISE + screen, columns=80)


def test_a_full_screen_program_passes_untouched():
    screen = b"\x1b[?1049hnoise\r\n\x1b[5;5Hnoise\x1b[?1049l"
    assert whole(NOISE + b"fact\n" + screen, columns=80).startswith(b"fact\n" + screen)


def test_colour_that_a_terminal_caused_earns_no_pointer():
    machine = capture(columns=80)
    assert machine.feed(b"\x1b[32mfact\x1b[0m\n" * 200) + finish(machine) == b"fact\n" * 200


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("kept\na 1%\nb 1%\n\x1b[2A\x1b[Ka done\n\x1b[Kb done\nend\n", 80, "kept\na done\nb done\nend\n"),
        ("x\n\x1b[1A⚠️ warn \u200b日本\n", 80, "⚠️ warn \u200b日本\n"),
        ("日本\n\x1b[1Aa\n", 80, "a本\n"),
        ("x\n\x1b[1A\x1b[?4m\x1b[4:3m\x1b[<u\x1bPq\x1b\\ok\n", 80, "ok\n"),
        ("x\n\x1b[1A0123456789abcde\n", 10, "0123456789abcde\n"),
        ("\ttab\nx\n\x1b[1Ay\n", 80, "\ttab\ny\n"),
    ],
    ids=["frames", "zero width", "half a wide character", "odd sequences", "long line", "only what is redrawn"],
)
def test_redraws_keep_the_last_frame_and_all_text(text, columns, expected):
    assert final_screen(text, columns) == expected


PIECES = [b"noise ", b"fact ", b"error: bad ", b"\n", b"\n", b"\r\n", b"\r", b"\xe6\x97\xa5", b"\xff", b"\x1b[31m",
          b"\x1b[?1049h", b"\x1b[1A", b"\0", POINTER.encode(), NOISE, b"fact\n" * 30, b"x" * 700]  # fmt: skip
outputs = st.lists(st.sampled_from(PIECES), max_size=30).map(b"".join)
cuts = st.lists(st.integers(0, 6000), max_size=12)
pipelines = st.sampled_from([DROP, "{action: render}, {action: fold_repeats}", "{action: tail, n: 3}",
                             "{action: collapse, pattern: ^noise}", "{action: dedup}"])  # fmt: skip


def split(data, offsets):
    return [data[start:end] for start, end in pairwise([0, *sorted(offsets), len(data)]) if data[start:end]]


@given(outputs, cuts, pipelines, st.sampled_from([0, 80]), st.sampled_from([600, 1 << 18]))
@settings(max_examples=600)
def test_where_reads_split_the_bytes_changes_nothing(data, offsets, steps, columns, batch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(capture_module, "BATCH_BYTES", batch)
        machine = capture(steps, columns=columns)
        pieces = b"".join(machine.feed(piece) for piece in split(data, offsets)) + finish(machine)
        assert pieces == whole(data, steps=steps, columns=columns)


@given(outputs, pipelines)
def test_the_result_is_never_larger_and_a_cut_can_be_read_back(data, steps):
    result = whole(data, steps=steps)
    assert len(result) <= len(data)
    if any(word in data and word not in result for word in (b"noise", b"fact", b"xxx")):
        assert result.endswith(POINTER.encode())


@given(st.lists(st.sampled_from([b"noise\n", NOISE, b"fact\n", b"fa", b"ct\n", b"noi", b"se\n", None]), max_size=25))
def test_however_slowly_it_comes_no_fact_is_lost_and_nothing_grows(events):
    machine, shown = capture("{action: collapse, pattern: '^noise[ a-z]{21}$'}"), b""
    for event in events:
        shown += machine.feed(event) if event else pause(machine)
    shown += finish(machine)
    data = b"".join(filter(None, events))
    assert shown.count(b"fact") == data.count(b"fact")
    assert len(shown) <= len(data)


@given(
    st.lists(st.sampled_from([b"\x1b]7770;key;p;0\x07", b"\x1b]7770;other;p\x07", b"\x1b]7770;", b"\x1b", b"text"])),
    cuts,
)
def test_cues_are_found_wherever_reads_split_them(pieces, offsets):
    data, scanner = b"".join(pieces), CueScanner("key")
    events = [event for piece in split(data, [offset % 99 for offset in offsets]) for event in scanner.feed(piece)]
    rebuilt = b"".join(b"<%s>" % event.encode() if isinstance(event, str) else event for event in events)
    assert rebuilt + scanner.flush() == data.replace(b"\x1b]7770;key;p;0\x07", b"<p;0>")
