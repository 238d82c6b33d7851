"""The final text of an output that is over the limit, and the news of one that is still running."""

import re
import tracemalloc

import pytest
from fits import GAP, account_for, chatter, digest_of, fitted, prose

from snipshell.fitting import FILE_READ, LOG, SEARCH
from snipshell.fitting.digest import Digest
from snipshell.fitting.excerpt import fit, news, shows_failure
from snipshell.fitting.limit import Limit

CAUSE = "10:25:00 ERROR checksum mismatch in shard 17\n    expected 9f2c, found 77ab\n"
VERDICT = "verdict: 1 shard is corrupt\n"
LONG = chatter(0, 1_500) + CAUSE + chatter(1_500, 3_000) + VERDICT
LIMIT = Limit(10_000)
PREVIEWING = Limit(29_000, on_failure=9_900, preview=2_000)
STACK = "".join(f"\\n at step{n} (/srv/node_modules/router/{n}.js:9:9)" for n in range(40))
RECORDS = {
    "pino": (
        '{"level":30,"time":%d,"err":null,"msg":"error handler ran"}',
        f'{{"level":50,"req":"{"x" * 900}","err":{{"stack":"at pay (app.ts:16){STACK}"}},"msg":"no funds"}}',
    ),
    "same but for its level": (
        '{"level":30,"time":%d,"at":"app.ts:16","msg":"no funds"}',
        '{"level":50,"time":1,"at":"app.ts:16","msg":"no funds"}',
    ),
    "structlog": (
        '{"event": "retry FAILED: %d", "errors": 0, "level": "info"}',
        f'{{"event": "no funds", "level": "critical", "exception": "Traceback (most{STACK} app.ts:16", '
        f'"id": "{"7" * 300}"}}',
    ),
    "logfmt": ('level=debug n=%d msg="Error: none"', 'level=ERROR source=app.ts:16 msg="no funds"'),
    "zap": ("2026-01-02T10:00:00.%dZ\tinfo\terror: none", "2026-01-02T10:00:00.1Z\terror\tapp.ts:16\tno funds"),
}


def test_routine_lines_are_no_padding():
    assert fitted(LONG) == f"{chatter(0, 1)}[lines 2-1500 omitted]\n{CAUSE}[lines 1503-3002 omitted]\n{VERDICT}"


@pytest.mark.parametrize("status", [0, 1])
def test_the_cause_is_named(status):
    assert fit(digest_of(LONG), LIMIT, 9_000, status, True).causes == [CAUSE.partition("\n")[0]]
    assert fit(digest_of(chatter(0, 900)), LIMIT, 9_000, 0, True).causes == []


def test_without_a_whole_saved_file_a_gap_gives_a_count():
    text = fit(digest_of(LONG), LIMIT, 9_000, 1, False).text
    assert "[1,499 lines omitted]" in text
    assert not GAP.search(text)


def test_a_room_too_small_for_any_line_leaves_the_note():
    assert fit(digest_of(LONG), Limit(10), 10, 1, True).text == "[lines 1-3003 omitted]\n"


@pytest.mark.parametrize("count", [900, 40_000])
@pytest.mark.parametrize("form", RECORDS)
def test_a_structured_log_is_read_by_its_level(form, count):
    routine, error = "".join(RECORDS[form][0] % n + "\n" for n in range(count)), RECORDS[form][1] + "\n"
    assert not shows_failure(digest_of(routine))
    assert shows_failure(digest_of(routine + error + routine))
    _, _, shown, _, _ = fitted(routine + error + routine, status=0).splitlines()
    assert [fact for fact in ("no funds", "app.ts:16", error[:12]) if fact not in shown] == []
    assert len(shown) < 700


def test_a_log_of_a_success_keeps_its_warnings_and_its_end():
    warning, summary = "warning: tax is unused\n  in cart.py\n", "built dist/shop.whl\n\nDone in 3 s\n"
    passed = "".join(f"ok {n} fails on {words}\n" for n, words in enumerate(prose(900)))
    text = fitted(passed + warning + passed + warning + passed + summary, status=0, limit=30_000)
    assert GAP.sub("~", text) == f"{passed.splitlines()[0]}\n~\n{warning}~\n{summary}"


def test_many_warnings_leave_room_for_the_pointer():
    warnings = "".join(f"warning: {words}\n" for words in prose(900))
    assert 1_500 < len(fitted(warnings + "done\n", status=0, limit=30_000)) <= 2_300


def test_a_command_that_failed_inside_a_line_is_explained():
    log = "\n".join([*(f"Checked {words}" for words in prose(900)), *prose(100), ""])
    assert fitted(log, status=0, failed=True) == fitted(log, status=1) != fitted(log, status=0)


def test_data_gets_no_more_than_the_harness_would_show():
    numbers = "".join(f"{n}\n" for n in range(20_000))
    assert 1_700 < len(fitted(numbers, 0, PREVIEWING)) <= 1_800
    assert len(fitted([(LOG, numbers), (LOG, "curl 8\n")], 0, PREVIEWING)) <= 1_800
    assert len(fitted(numbers, 0, PREVIEWING, kind=FILE_READ)) > 28_000


def test_each_distinct_failure_keeps_its_values_before_any_gets_its_stack():
    form = "not ok {0} {1}\n  ---\n    expected: |-\n      '{1}{0}'\n    actual: |-\n      ''\n    at: t.js:{0}:5\n"
    stack = "    stack: |-\n" + "      at run (t.js:1:1)\n" * 12 + "  ...\n"
    blocks = [form.format(n, "host" if n != 150 else "port") for n in range(200)]
    text = fitted(stack.join(blocks) + "# fail  200\n")
    assert "'port150'\n    actual: |-\n      ''\n    at: t.js:150:5\n" in text
    assert not re.search(r"\|-\n\[", text)
    assert text.count("not ok") + sum(map(int, re.findall(r"(\d+) other failures?", text))) == 200


def test_a_log_always_shows_its_last_line():
    assert fitted(chatter(0, 900), status=0).endswith(chatter(899, 900))


def test_a_long_summary_of_a_success_is_shown_and_outlasts_many_warnings():
    summary = "".join(f"{words}\n" for words in prose(30, 999))
    assert fitted(chatter(0, 900) + summary + summary, status=0).count(summary) == 1
    warnings = [f"warning: {words}\n" for words in prose(200)]
    text = fitted("".join(warnings) + chatter(0, 900) + summary, status=0)
    assert text.endswith("".join(summary.splitlines(keepends=True)[-10:]))
    assert "".join(warnings[:30]) in text


def test_a_failure_ends_with_its_summary_and_without_the_quiet_lines_of_its_run():
    quiet, summary = "the cache is warm\n" * 2, "Time: 3 s\nSeed: 77\nRan all suites\n"
    report = "--- FAIL: TestTax (0s)\n    t.go:1: no rate\n"
    passed = "".join(f"ok {n}\n" for n in range(900))
    others = "".join(f"  {words}\n" for words in prose(40))
    text = fitted(passed + others + quiet + passed + report + passed + summary)
    assert text.endswith(summary)
    assert report in text
    assert "warm" not in text


def test_errors_of_one_shape_get_a_share_of_the_room_and_a_count():
    text = fitted("".join(f"error: unit {n} has no owner\ntick {n}\n" for n in range(900)))
    shown = text.count("error: unit")
    assert 30 < shown < 150
    assert f"omitted: {900 - shown} other failures]" in text
    assert "owner\ntick 0\nerror" in text  # A note would cost more than this line.


def test_a_failure_by_its_lines_gets_the_room_of_a_failure():
    reports = "".join(f"--- FAIL: Test{n} (0s)\n    t.go:1: {words}\n" for n, words in enumerate(prose(100)))
    assert reports in fitted(chatter(0, 900) + reports, status=0)


def test_a_success_beside_data_leaves_the_data_its_room():
    numbers = "".join(f"{n}\n" for n in range(9_000))
    assert len(fitted([(LOG, chatter(0, 900)), (LOG, numbers)], status=0)) > 9_000
    assert len(fitted([(LOG, f"warning: {words}\n" * 50) for words in prose(20)], status=0)) <= 2_300


def test_every_long_message_is_whole_before_any_stack_is():
    messages = ["".join(f"    {words}\n" for words in prose(12, 12 * n)) for n in range(12)]
    stack = "".join(f"      at step (src/app.js:{n}:1)\n" for n in range(60))
    text = fitted("".join(f"  ● test {n}\n{message}{stack}" for n, message in enumerate(messages)))
    assert [message for message in messages if message not in text] == []


def test_a_success_that_logs_an_error_does_not_get_the_long_end_of_a_failure():
    lines = [f"{words.replace(' ', '', 1)} {words}\n" for words in prose(900)]
    log = "".join([*lines[:400], "error: retrying\n", *lines[400:]])
    assert lines[-30] in fitted(log, status=1)
    assert lines[-30] not in fitted(log, status=0)


def test_pytest_names_a_test_once():
    names = [f"test_{words.replace(' ', '_')}" for words in prose(12)]
    progress = "".join(f"t.py::{name} FAILED [ 1%]\n" for name in names)
    reports = "".join(f"____ {name} ____\nE   KeyError: {n % 2}\n" for n, name in enumerate(names))
    summary = "".join(f"FAILED t.py::{name} - KeyError\n" for name in names)
    text = fitted(chatter(0, 400) + progress + reports + f"===== summary\n{summary}12 failed in 1s\n")
    assert [len(re.findall(rf"{name}\b", text)) for name in names[2:]] == [1] * 10


@pytest.mark.parametrize("line", [CAUSE, "the shard went away\n"])
def test_a_line_that_stands_out_is_found_in_a_flood(line):
    assert line in fitted(chatter(0, 40_000) + line + chatter(0, 40_000))


def test_a_count_from_a_flood_says_that_it_may_be_too_low():
    assert "at least" in fitted("".join(f"src/{n}.c:1:1: error: no such type\n" for n in range(60_000)))


@pytest.mark.parametrize("block", [chatter(0, 1_500), "x" * 65_000, "\n" * 9_000, "ERROR: no\n" * 6_000], ids=range(4))
def test_memory_is_flat(block):
    digest, data = Digest(10_000), block.encode()
    tracemalloc.start()
    for _ in range(200):
        digest.add(data)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 3 << 20


@pytest.mark.parametrize("last", ["STAGE-B", "29999"])
def test_the_line_before_a_bare_verdict_stays_even_if_it_looks_routine(last):
    end = f"{last}\nmake: *** [Makefile:2: all] Error 1\n"
    assert fitted("".join(f"{n}\n" for n in range(29_999)) + end, status=2).endswith(end)


def told(output, after=0, reported=None, with_newest=False, kind=LOG):
    reported = set() if reported is None else reported
    text = news(digest_of((kind, output)).since(after), after, LIMIT, 2_500, True, reported, with_newest)
    if text:
        account_for(text, output, after)
    return text


@pytest.mark.parametrize("count", [300, 40_000])
def test_news_tells_a_failure_once(count):
    output, reported = chatter(0, count) + CAUSE + chatter(0, count), set()
    assert CAUSE in told(output, 5, reported)
    assert told(output + CAUSE.replace("17", "18"), 5, reported) == ""
    assert told(output, after=count + 1) == ""


def test_news_tells_a_second_traceback_but_not_the_first_again():
    first, second = (
        f'Traceback (most recent call last):\n  File "a.py", line 1\n{e}\n' for e in ("KeyError: 1", "OSError: 2")
    )
    reported = set()
    assert first in told(first + chatter(0, 9), 0, reported)
    text = told(first + second + chatter(0, 9), 0, reported)
    assert second in text
    assert "KeyError" not in text


def test_news_gives_the_newest_lines_only_when_asked():
    output = chatter(0, 300) + "Overwrite it? "
    assert told(output) == ""
    assert told(output, 9, with_newest=True) == f"[lines 10-296 omitted]\n{chatter(296, 300)}Overwrite it? \n"
    assert told(chatter(0, 300), 300, with_newest=True) == ""


def test_a_match_of_a_search_is_no_failure():
    assert told(CAUSE, kind=SEARCH) == ""
    assert not shows_failure(digest_of((SEARCH, CAUSE)))
