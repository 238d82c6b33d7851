"""What keeps a filter from misleading: conditions, measured loss, unfinished runs, and the checks of `snip verify`."""

import pytest

from snipshell.authoring.verify import verify_file
from snipshell.filtering.document import parse_yaml
from snipshell.filtering.loss import loses
from snipshell.filtering.model import Catalog, Filter
from snipshell.filtering.pipeline import Context
from snipshell.filtering.schema import Checker
from snipshell.filtering.sieve import Sieve
from snipshell.filtering.text import render
from snipshell.store.loader import catalog_entry
from snipshell.store.setup import Setup
from snipshell.store.tee import Unsaved

NOISE = "".join(f"noise number {number} of many\n" for number in range(40))
DROP = "action: remove_lines, pattern: ^noise"


def load(keys, match="command: t", name="t"):
    return Checker().filter(parse_yaml(f"{{name: {name}, match: {{{match}}}, {keys}}}".encode()))


class Tool:
    """A command whose output the test hands over batch by batch."""

    def __init__(self, steps, keys="", **options):
        self.context = Context(Catalog({}), **options)
        self.sieve = Sieve(Filter(load(f"pipeline: [{steps}], {keys}")), self.context, Unsaved())

    def ends(self, text, status=0):
        self.context.course.end(status)
        shown = self.sieve.batch(text, final=True) + self.sieve.notice()
        assert self.sieve.failure is None
        return shown


@pytest.mark.parametrize(
    ("condition", "options", "last", "status", "runs"),
    [
        ("when: finished", {}, "total 3", 1, True),
        ("when: finished", {}, "fact", 0, False),
        ("when: finished", {}, "total 3", 124, False),
        ("when: finished", {}, "total 3", -9, False),
        ("when: finished", {}, "total 3\nbegin again", 0, False),
        ("when: unfinished", {}, "fact", 0, True),
        ("when: succeeded", {}, "total 3", 0, True),
        ("when: succeeded", {}, "total 3", None, False),
        ("when: failed", {}, "total 3", 2, True),
        ("when: [whole, pipe]", {}, "total 3", 0, True),
        ("when: whole", {"partial": True}, "total 3", 0, False),
        ("unless_args: ^-k$", {"args": ["-v", "-k", "x"]}, "total 3", 0, False),
        ("when_args: ^-r p$", {"args": ["-r", "p"]}, "total 3", 0, True),
        ("unless_output: ^total 0$", {}, "total 0", 0, False),
        ("unless_output: ^total 0$", {}, "total 3", 0, True),
        ("when_output: ^total 0$", {}, "total 0", 0, True),
    ],
)
def test_conditions(condition, options, last, status, runs):
    tool = Tool(f"{{{DROP}, {condition}}}", "last_line: total, detect: begin", **options)
    assert ("noise number 7 " not in tool.ends(f"{NOISE}{last}\n", status)) is runs


@pytest.mark.parametrize(("last", "put_back"), [("all well\n", False), ("no module\n", True)])
def test_what_a_slow_command_lost_too_early_is_put_back(last, put_back):
    tool = Tool(f"{{action: remove_lines, pattern: ^python, unless_output: no module}}, {{{DROP}}}")
    assert tool.sieve.batch(f"python is /usr/bin/python\n{NOISE}fact\n") == "fact\n"
    assert tool.ends(last) == last + "[cut from further up:]\npython is /usr/bin/python\n" * put_back


@pytest.mark.parametrize("later", ["", "next phase\n"])
def test_a_phase_that_had_ended_does_not_come_back_when_the_run_hangs(later):
    tool = Tool(f"{{{DROP}, when: finished}}")
    assert tool.sieve.batch(f"fact\n{NOISE}{later}") == f"fact\n{later}"
    restored = "" if later else "[cut from further up:]\n" + "".join(NOISE.splitlines(True)[-20:])
    assert tool.ends("", 124) == restored + "[unfinished, status 124]\n"


def test_a_batch_that_was_shown_raw_is_not_put_back():
    tool = Tool(f"{{{DROP}, when: succeeded}}")
    assert tool.sieve.batch("noise\n") + tool.ends("bad\n", 1) == "noise\nbad\n"


def test_a_count_does_not_run_into_a_line_that_the_command_left_open():
    tool = Tool("{action: tally, pattern: ^noise, message: $count passed}")
    assert tool.sieve.batch(NOISE) + tool.sieve.shown_already("waiting ... ") == ""
    assert tool.ends("") == "\n40 passed\n"


PAIR = f"{{{DROP}}}, {{action: pair, start: '^(?:go|still) (?P<key>.+)', end: '^ok (?P<key>.+)'}}"


@pytest.mark.parametrize(
    ("second", "status", "named"), [("go a", 124, True), ("go a", 0, False), ("still a", 124, False)]
)
def test_of_two_items_with_one_name_the_one_that_hung_is_named(second, status, named):
    shown = Tool(PAIR).ends(f"go a\n{second}\nok a\n{NOISE}", status)
    assert shown.startswith("ok a\ngo a\n") is named


def test_showing_what_is_open_does_not_give_one_items_output_to_another():
    tool = Tool(PAIR)
    shown = tool.sieve.batch(f"{NOISE}go a\ngo b\n") + tool.sieve.preview() + tool.sieve.batch("said by b\n")
    assert shown.endswith("go a\ngo b\nsaid by b\n")


@pytest.mark.parametrize(("look_alike", "between"), [("one", 3), ("two", 30)])
def test_a_lone_look_alike_does_not_hand_a_scripts_lines_to_a_later_tool(look_alike, between):
    inner = load(f"detect: [one, two], last_line: total, pipeline: [{{{DROP}}}]", name="inner")
    context = Context(Catalog({"inner": catalog_entry(inner, "", False)}))
    sieve = Sieve(Filter(load("pipeline: [action: by_shape]")), context, Unsaved())
    own = f"{look_alike}\n" + "noise of the script\n" * between
    assert sieve.batch(f"{own}one\ntwo\n{NOISE}total\n", final=True) == f"{own}one\ntwo\ntotal\n"


def test_the_note_on_a_stop_claims_no_more_than_is_known():
    drop = f"{{{DROP}}}"
    assert Tool(drop).ends(NOISE + "fact\n", -15) == "fact\n[unfinished, status 143]\n"
    assert Tool(drop, "last_line: total").ends(NOISE + "total 130\n", 130) == "total 130\n[status 130]\n"
    assert "[this part ends with:]" in Tool(drop, "last_line: total", partial=True).ends("fact\n" + NOISE, None)
    assert Tool(drop).ends(NOISE + "fact\n", 1) == Tool(drop).ends(NOISE + "fact\n", None) == "fact\n"


def test_an_error_that_is_put_back_does_not_stand_under_a_later_heading():
    shown = Tool(f"{{{DROP}}}").ends(f"a:\nnoise: error: bad\n{NOISE}b:\n", 1)
    assert shown == "a:\nb:\n[cut from further up:]\nnoise: error: bad\n"


def test_a_silent_command_shows_what_is_open():
    tool = Tool(f"{{{DROP}}}, {{action: pair, start: '^go (?P<key>.+)', end: '^ok (?P<key>.+)'}}")
    assert tool.sieve.batch(f"{NOISE}go a\ngo b\nok b\n") == "ok b\n"
    assert tool.sieve.preview() == "go a\n"
    assert tool.sieve.preview() == ""


def test_an_unfinished_run_says_where_it_stopped():
    steps, tail = "{action: tally, pattern: ^noise, message: $count passed}", "".join(NOISE.splitlines(True)[-3:])
    assert Tool(steps).ends(NOISE) == "40 passed\n"
    assert Tool(steps).ends(NOISE, 124) == f"40 passed\n[unfinished, status 124; the output ends with:]\n{tail}"
    assert Tool(steps, "last_line: total").ends(NOISE) == f"40 passed\n[the output ends with:]\n{tail}"
    assert Tool(f"{{{DROP}}}").ends(NOISE + "fact\n", 137) == "fact\n[unfinished, status 137]\n"


def test_an_unfinished_run_keeps_its_last_heading():
    steps = f"{{{DROP}}}, {{action: remove_empty_headings, pattern: ':$'}}"
    assert Tool(steps).ends(f"fact\na:\n{NOISE}b:\n{NOISE}", 124).startswith("fact\nb:\n[unfinished")


@pytest.mark.parametrize(
    ("text", "result", "lost"),
    [
        ("\x1b[1ma\x1b[0m    b\n\n===== c =====\n", "a b\nc\n", False),
        ("a.py:1:x\na.py:2:y\n", "a.py:\n 1:x\n 2:y\n", False),
        ("same\nsame\nsame\n", "same (x3)\n", False),
        ("same\nsame\nsame\n", "same\n", True),
        ("same\nsame\nsame\n", "same (x2)\n", True),
        ("a ok\nb failed\na failed\n", "a ok\nb failed\n", True),
        ("a b\na\n", "a b\n", True),
        ("a\nb\n", "b\na\n", True),
        ("-x\n+y\n", "x\ny\n", True),
        ("✓ a\n", "a\n", True),
        ("12345678\n", "1234\n", True),
    ],
)
def test_loss_is_measured(text, result, lost):
    assert loses(text, result) is lost


def test_layout_needs_no_pointer_whatever_the_filter_declares():
    tool = Tool("{action: fold_repeats, lossy: true}")
    assert tool.ends("the same line\n" * 9) == "the same line (x9)\n"
    assert tool.sieve.pointer() == ""


def test_lines_that_a_grep_selected_lose_nothing_whatever_the_filter_declares():
    tool = Tool(f"{{{DROP}}}", "lossless: true", lossless_only=True)
    assert tool.sieve.batch(NOISE + "fact\n", drain=False) + tool.ends(NOISE) == NOISE + "fact\n" + NOISE


@pytest.mark.parametrize(("options", "full"), [({}, True), ({"injected": True}, False)], ids=str)
def test_a_copy_that_is_not_whole_is_not_called_full(options, full):
    tool = Tool("{action: cap, n: 2}", "inject: {notice: '[add --all]'}", **options)
    tool.ends(NOISE)
    pointer = tool.sieve.pointer()
    assert (".log" in pointer, "full" in pointer, "--all" in tool.sieve.notice()) == (True, full, "injected" in options)


def test_a_filter_that_saves_nothing_stands_aside_and_owes_nothing():
    tool = Tool("{action: tally, pattern: ^noise, message: $count dropped}")
    plain = "an ordinary line\n" * 20_000
    shown = [tool.sieve.batch(text, drain=False) for text in (NOISE + plain, plain, plain, plain)]
    assert "".join(shown) == plain * 4 + "40 dropped\n"
    assert tool.ends(NOISE) == NOISE
    assert tool.sieve.pointer()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("id,total\r1,10\r2,20\r3,30\n", "id,total\n1,10\n2,20\n3,30\n"),
        ("a,10%\rb,20%\r", "a,10%\nb,20%"),
        ("alice\rbob\rcarol\n", "alice\nbob\ncarol\n"),
        ("Downloading 100%\rDone\n", "Done\n"),
        ("epoch 1\repoch 2\repoch 3\n", "epoch 3\n"),
        ("working\r       \rdone\n", "done\n"),
        ("a line\r\n", "a line\n"),
    ],
)
def test_only_progress_is_drawn_over(text, shown):
    assert render(text) == shown


def test_sub_patterns_are_filled_in_where_they_were_no_pattern_before():
    spec = load(r"patterns: {n: '\d+', two: ['(?&n)-(?&n)', x]}, detect: '^(?&two)[(?&n)]\Q(?&n)\E'")
    assert spec["detect"] == r"^(?:(?:(?:\d+)-(?:\d+))|(?:x))[(?&n)]\Q(?&n)\E"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("detect: '(?&absent)'", r"detect: \(\?&absent\) is not defined"),
        ("patterns: {a: '(?&a)'}", "patterns: a: .* is not defined"),
        ("patterns: {p0: x, " + ", ".join(f"p{n + 1}: '{f'(?&p{n})' * 50}'" for n in range(9)) + "}", "expands to"),
        ("pipeline: [{action: replace_text, lines: [a], pattern: a}]", "not both"),
        ("pipeline: [{action: replace_text, lines: [many: a]}]", "one of optional, any, some"),
        ("pipeline: [{action: render, when: tuesday}]", "when: expected one of"),
    ],
    ids=range(6),
)
def test_a_mistake_in_the_language_is_named(keys, cause):
    with pytest.raises(ValueError, match=cause):
        load(keys)


@pytest.mark.parametrize(("fallback", "status"), [("true", "git-status"), ("false", "mine")])
def test_only_a_draft_gives_way_to_a_narrower_filter(fallback, status):
    mine = catalog_entry(load("", f"command: git, fallback: {fallback}", "mine"), "", False)
    catalog = Catalog({"mine": mine} | Setup().builtins)
    assert (catalog.find("git", ["status"]), catalog.find("git", ["frobnicate"])) == (status, "mine")


def test_the_catalogue_says_why_a_filter_does_not_apply():
    why_not = Setup().catalog.why_not
    assert why_not("pytest", ["-x", "--pdb"]) == "the filter pytest excludes `--pdb`"
    assert "`--json`, which asks for exact output" in why_not("pytest", ["--json"])
    assert why_not("pytest", ["-x"]) == why_not("frobnicate", ["--pdb"]) == ""


@pytest.mark.parametrize(
    ("keys", "note"),
    [
        ("pipeline: [{action: remove_lines, pattern: ^Start}]", "does not name 'slow_test'"),
        ("pipeline: [{action: pair, start: '^Start (?P<key>\\S+)', end: '^(?P<key>\\S+) passed'}]", ""),
        ("detect: ['Start ', 'the script', copying], pipeline: [{action: remove_lines, pattern: ^cop}]", "last_line"),
    ],
    ids=range(3),
)
def test_verify_strains_a_filter_and_only_notes_it_for_a_user(keys, note, tmp_path):
    sample = "Start slow_test\\n" + "".join(f"Start test_{n}\\ntest_{n} passed\\n" for n in range(12))
    tests = f'tests: [{{input: "{sample}slow_test passed\\n", facts: passed}}]'
    (tmp_path / "t.yaml").write_text(f"{{name: t, match: {{command: t}}, {keys}, {tests}}}")
    report = verify_file(Setup(), str(tmp_path / "t.yaml"))
    assert report.failures == []
    assert [note in found for found in report.notes] == [True] * bool(note)
