"""What is added behind a slice of a failed run, and what single lines are taken for."""

import re
from pathlib import Path

import pytest
from fits import chatter, digest_of, prose

from snipshell.explaining import signs
from snipshell.fitting import SEARCH
from snipshell.fitting.excerpt import behind_slice

# What real tools printed, each beside what is added to an empty slice of it.
RUNS = Path(__file__).with_name("failed_runs")
PASSED = "".join(f"ok  \tshop/p{n}\t0.1s\n" for n in range(30))
EXPIRY = "--- FAIL: TestExpiry (0.00s)\n    b_test.go:3: ttl = 59, want 60\n"
REFUND = "--- FAIL: TestRefund (0.00s)\n    b_test.go:9: the balance is negative\n"


def added(output, shown="", status=1):
    return behind_slice(digest_of(output), status, shown, True).text


def tail(output, count):
    return "".join(output.splitlines(keepends=True)[-count:])


@pytest.mark.parametrize("run", sorted(RUNS.glob("*.log")), ids=lambda run: run.stem)
def test_a_real_run_is_told_by_names_values_and_places(run):
    output, expected = run.read_text(), run.with_suffix(".added").read_text()
    assert added(output) == expected
    assert added(output.replace("\n", "\r\n")).replace("\r\n", "\n") == expected
    assert added(output, shown=output) == ""


@pytest.mark.parametrize(
    ("run", "cause"),
    [("tape", "expected: 8080"), ("node-tap", "Expected values"), ("python", "RuntimeError"), ("jest", "expect(")],
)
def test_the_first_cause_is_a_message(run, cause):
    assert cause in behind_slice(digest_of((RUNS / f"{run}.log").read_text()), 1, "", True).causes[0]


def test_a_failure_above_the_tail_is_added_with_its_package():
    output = f"{EXPIRY}FAIL\nFAIL\tshop/billing\t0.003s\n{PASSED}FAIL\n"
    assert added(output, tail(output, 2)) == f"{EXPIRY}FAIL\tshop/billing\t0.003s\n"


@pytest.mark.parametrize("shown", ["error: port 80 is taken\n", "3:error: port 80 is taken\n"])
def test_a_slice_that_shows_why_gets_nothing(shown):
    assert added("starting\nreading the config\nerror: port 80 is taken\nbye\n", shown) == ""


def test_a_verdict_does_not_show_why():
    output = f"{chatter(0, 99)}cart.py needs formatting\nmake: *** [lint] Error 1\n"
    assert added(output, tail(output, 1)) == "cart.py needs formatting\n"


def test_a_name_is_repeated_only_to_tell_failures_apart():
    titles = "--- FAIL: TestExpiry (0.00s)\n--- FAIL: TestRefund (0.00s)\n"
    assert added(EXPIRY + PASSED, titles) == tail(EXPIRY, 1)
    assert added(EXPIRY + REFUND + PASSED, titles) == EXPIRY + REFUND


def test_a_line_is_not_taken_as_seen_because_its_twin_was():
    first, second = (f"not ok 1 {name}\n  expected: 1\n  actual: {name}\n" for name in ("tax", "fee"))
    assert added(first + second, second) == first
    assert added(first + second, first) == second


def test_one_kind_gets_a_few_examples_and_a_lone_error_is_shown():
    many = [f"gen/api.ts({n},1): error TS7006: Parameter '{word}' has no type.\n" for n, word in enumerate(prose(60))]
    lone, mine = "src/a.ts(1,4): error TS2322: No number.\n", many[0].replace("gen/api", "src/b")
    output = "".join([*many[:30], lone, mine, *many[30:]])
    assert added(output) == "".join([*many[:3], lone, mine, "[57 more failures: gen/api.ts]\n"])
    assert added(output, "".join(many[:10])) == f"{lone}{mine}[50 more failures: gen/api.ts]\n"


def test_a_few_failures_of_one_kind_are_all_shown():
    output = "".join(f"--- FAIL: Test{n} (0s)\n    a_test.go:{n}: not equal\n" for n in range(6))
    assert added(output) == output
    assert added(output + output.replace("go:", "go:1").replace("Test", "TestMore")).count("--- FAIL") == 1


def test_colours_do_not_hide_a_line_that_was_seen():
    assert added(f"\x1b[31m{EXPIRY}{PASSED}", f"\x1b[31m{EXPIRY}") == ""


@pytest.mark.parametrize(
    ("loud", "quiet"),
    [
        ("Error: logged by a test\n    at t (a.js:1:1)\n✓ it logs\n", "Coverage of 71% is under the threshold\n"),
        ("a.go:10:2: the result is not checked\n", "b.go:4: the file is not formatted\n"),
        ("WARNING: DATA RACE\nWrite at 0x1:\n      /app/a.go:5 +0x44\n\nPrevious read:\n", "      /app/a.go:9 +0x3a\n"),
    ],
)
def test_a_quiet_line_is_not_lost_beside_a_loud_one(loud, quiet):
    assert quiet in added(chatter(0, 50) + loud + quiet + chatter(0, 50))


def test_bun_names_a_test_after_its_error():
    error = "error: expect(received).toBe(expected)\nExpected: 2\nReceived: 3\n      at <anonymous> (a.test.js:2:9)\n"
    output = (
        f"1 | // Sums.\n2 | expect(sum).toBe(2)\n        ^\n{error}(fail) sums [1ms]\n(pass) x\n(fail) sums [1ms]\n"
    )
    assert added(output) == f"2 | expect(sum).toBe(2)\n{error}(fail) sums [1ms]\n"


def test_the_lines_of_one_labelled_error_stay_together_without_the_advice():
    error = "npm error code ERESOLVE\nnpm error Found: react@19\nnpm error peer react@17 from old-ui@1\n"
    assert added(f"{error}npm error\nnpm error A complete log of this run can be found in: /x.log\n") == error


def test_very_many_distinct_failures_stay_within_the_room_and_are_counted():
    text = added("".join(f"--- FAIL: Test{n} (0s)\n    a_test.go:3: {words}\n" for n, words in enumerate(prose(400))))
    shown = text.count("--- FAIL")
    assert 1_500 < len(text) <= 1_800
    names, rest = re.search(rf"\[{400 - shown} more failures: (Test{shown}, .*) and (\d+) more\]", text).groups()
    assert len(names.split()) + int(rest) == 400 - shown


def test_errors_of_no_known_form_are_counted_only_where_nothing_else_explains():
    errors = "".join(f"ERROR no row {n}\n" for n in range(30))
    assert added(errors).endswith("ERROR no row 2\n[27 more failures]\n")
    assert "more failures" not in added(errors + EXPIRY)


def test_many_passed_tests_do_not_make_a_run_unfamiliar():
    passed = "".join(f"test_{words.replace(' ', '')[:9]} {words.replace(' ', '')} ... ok\n" for words in prose(900))
    assert added(passed + EXPIRY + passed) == EXPIRY


def test_a_long_unfamiliar_log_gets_more_room():
    lines = [f"{words.replace(' ', '', 1)} {words}\n" for words in prose(900)]
    output = "".join([*lines[:700], "error: no route to the mirror\n", *lines[700:]])
    text = added(output, tail(output, 20))
    assert "error: no route" in text
    assert 1_800 < len(text) <= 2_800
    assert "omitted]\n" in text
    assert not set(lines[-20:]) & set(text.splitlines(keepends=True))


def test_a_stopped_run_gets_only_clear_failures():
    broken = 'Traceback (most recent call last):\n  File "a.py", line 1\nBrokenPipeError: [Errno 32] Broken pipe\n'
    assert added(f"{PASSED}an odd line\ncannot tell\n{broken}", status=None) == ""
    assert added(f"{PASSED}an odd line\n{EXPIRY}{PASSED}", status=None) == EXPIRY
    assert behind_slice(digest_of((SEARCH, EXPIRY)), None, "", True).text == ""


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ('{"id":7,"error":null}', False),
        ("done: failed=false errors=0", False),
        ("Failures: 0, Errors: 0", False),
        ("INFO retrying after Error: timeout", False),
        ("a.cc:4:5: note: substitution failed:", False),
        ("not ok 3 rounds up # TODO", False),
        ("✓ throws TypeError: bad input", False),
        ('{"level":40,"msg":"Error: slow"}', False),
        ('{"level":60,"msg":"gone"}', True),
        ("2026-01-02 10:00:00 [error    ] gone", True),
        ("Failures: 0, ERROR in setup", True),
        ("src/a.c:1:2: fatal error: a.h: No such file", True),
    ],
)
def test_what_clearly_reports_a_failure(line, failure):
    assert (signs.alarm(signs.plain(line)) == signs.STRONG) == failure
