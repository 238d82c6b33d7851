import re

import pytest
from fits import GAP, account_for, chatter, digest_of, fitted, prose

from snipshell.fitting import DIFF, FILE_READ, LISTING, LOG, SEARCH
from snipshell.fitting.excerpt import fit
from snipshell.fitting.limit import Limit

REPORTS = {
    "pytest": "______ {name} ______\n\n    def {name}():\n>       load()\n\nt.py:{n}: \n_ _ _ _\n\nE       {error}\n\n",
    "unittest": "{rule}\nERROR: {name} (t.T.{name})\n{line}\nTraceback (most recent call last):\n"
    '  File "t.py", line {n}, in {name}\n    load()\n{error}\n\n',
    "jest": "  ● {name}\n\n    {error}\n\n    > {n} |   load();\n        |   ^\n\n      at load (t.js:{n}:3)\n\n",
    "go": "--- FAIL: {name} (0.{n}s)\n    t_test.go:{n}: {error}\n",
    "cargo": "---- {name} stdout ----\n\nthread '{name}' ({n}) panicked at src/lib.rs:{n}:9:\n{error}\n\n",
    "mocha": "  {n}) {name}:\n     {error}\n      at Context.<anonymous> (t.js:{n}:1)\n\n",
    "gcc": "{name}.c:{n}:5: error: {error}\n  {n} |     load();\n      |     ^~~~\n",
    "rustc": "error[E0425]: {error}\n --> src/{name}.rs:{n}:5\n  |\n{n} |     load();\n  |     ^^^^\n\n",
}


@pytest.mark.parametrize("form", REPORTS)
def test_failures_with_one_cause_are_shown_once_with_count_and_names(form):
    errors = ["KeyError: 'tax'" if n % 2 and n < 90 else f"ValueError: no {prose(4)[n // 2 % 4]}" for n in range(93)]
    reports = [
        REPORTS[form].format(name=f"case_{n}_x", n=n + 1, error=error, rule="=" * 70, line="-" * 70)
        for n, error in enumerate(errors)
    ]
    text = fitted(chatter(0, 200) + "".join(reports) + "=========\n93 failed\n")
    assert all(text.count(error) == 1 for error in errors)
    assert all(f"case_{n}_x" in text for n in range(20))
    assert re.search(r"45 failures share the error of \S*case_1_x", text)
    assert reports[1].strip("=\n") in text


def test_diagnostics_with_one_title_are_told_apart_by_their_labels():
    form = "error[E0308]: mismatched types\n --> a.rs:{0}:9\n  |\n{0} | let x: u8 = y;\n  |        --   ^ found {1}\n\n"
    text = fitted("".join(form.format(n, "bool" if n % 4 else "f32") for n in range(200)))
    assert re.findall(r"(\d+) failures share", text) == ["150", "50"]


def test_errors_that_differ_in_a_number_are_not_called_the_same():
    text = fitted("".join(f"____ test_{n} ____\n{chatter(0, 20)}E   assert {n} == 0\n" for n in range(40)))
    assert all(f"assert {n} == 0" in text for n in range(40))
    assert "share" not in text


MARGINS = [
    "",
    "2024-05-01T10:00:00.1234567Z ",
    "unit (3.12)\tRun tests\t2024-05-01T10:00:00.1234567Z ",
    "#12 3.41 ",
    "web-1  | ",
    "web-1  | 2024/05/01 10:00:00 ",
    "@shop/web:test: ",
    "[INFO] ",
]


@pytest.mark.parametrize("stamp", MARGINS)
def test_a_traceback_in_the_middle_is_whole(stamp):
    frames = [line for n in range(18) for line in (f'  File "m{n}.py", line {n}, in f', f"    step({n})")]
    trace = ["Traceback (most recent call last):", *frames, "OSError: disk full"]
    lines = [stamp + line + "\n" for line in (*prose(900), *trace, *prose(900, 900))]
    assert "".join(lines[900:-900]) in fitted("".join(lines))


@pytest.mark.parametrize(
    "report",
    [
        ["src/cart.py:8:9: E128 line is under-indented", "src/tax.py:1:1: F401 os is not used"],
        ["/app/cart.js", "  4:7  warning  total is never read  no-unused-vars"],
        ["diff --git a/a.go b/a.go", "@@ -1 +1 @@", "-x:=1", "+x := 1"],
        ["check spelling........Failed", "teh ==> the"],
        ["sh: 1: tsx: not found"],
    ],
)
def test_a_report_far_above_the_end_needs_no_loud_word(report):
    assert "\n".join(report) in fitted("\n".join([*prose(900), *report, *prose(900, 900)]))


@pytest.mark.parametrize("ending", ["step exited with code 2", "Exit code:1", "The job was cancelled."])
def test_what_precedes_an_ending_outweighs_routine_lines_and_the_clean_up(ending):
    report = [f"{words}?" for words in prose(20, 4_000)]
    routine = [f"Checked module {n}" for n in range(120)]
    assert "\n".join(report) in fitted("\n".join([*prose(900), *report, *routine, ending, *prose(400, 900)]))


def test_a_long_message_is_not_shortened_for_lesser_lines():
    message = "wanted one of " + ", ".join(f"1.{n}" for n in range(300))
    lines = [*prose(900), message, "exit status 1", *prose(30, 900)]
    assert message in fitted("\n".join(lines))


def test_an_error_stands_out_among_json_records():
    form = '{{"time":"10:00:{0}","level":"{1}","msg":"{2}"}}\n'
    records = [form.format(n, "error", "retrying") for n in range(3_000)]
    records[1_500] = form.format(0, "error", "deadlock")
    assert records[1_500] in fitted("".join(records))


def test_a_flood_of_one_finding_is_routine():
    assert len(fitted("".join(f"src/f{n}.c:{n}: the line is too long\n" for n in range(3_000)))) < 4_000


def test_a_log_is_not_padded_and_stays_within_its_own_size():
    assert len(fitted(chatter(0, 3_000), limit=50_000)) < 3_000
    assert len(fitted("\n".join(prose(5_000)), limit=50_000)) <= 9_700


@pytest.mark.parametrize(
    "row", ["2024-05-01T10:00:{0}.5Z stored {0}", "tests/t{1}.py::test_{2} PASSED", "Compiling {2}", "[INFO] {3}"]
)
def test_routine_lines_of_a_success_are_a_log(row):
    rows = [row.format(n, n // 99, words.replace(" ", "_"), words) for n, words in enumerate(prose(2_000))]
    assert len(fitted("\n".join(rows), status=0, limit=30_000)) <= 2_300


def test_two_logs_share_the_size_of_one():
    logs = ["\n".join([*prose(900), f"error: {which}", *prose(900, 900), ""]) for which in ("first", "second")]
    text = fitted([(LOG, log) for log in logs], limit=50_000)
    assert "error: first\n" in text
    assert "error: second\n" in text
    assert len(text) <= 9_700


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("10%\r50%\r\x1b[31merror: no route\x1b[0m\r\n", "error: no route\r\n"),
        ("10%\rerror: no route\r20%\r30%\r40%\n", "error: no route\r40%\n"),
        ("id,state\r1,ok\r2,ERROR\r\n", "id,state\r1,ok\r2,ERROR\r\n"),
    ],
)
def test_only_colours_and_overdrawn_progress_leave_a_log(line, shown):
    digest = digest_of(chatter(0, 500) + line + chatter(0, 500))
    assert f"\n{shown}" in fit(digest, Limit(10_000), 10_000, 1, True).text


def test_data_keeps_its_start_and_end_and_uses_the_limit():
    lines = prose(5_000)
    text = fitted("\n".join(lines), status=0, limit=30_000)
    assert text.startswith("\n".join(lines[:500]))
    assert "\n".join(lines[-200:]) in text
    assert len(GAP.findall(text)) == 1
    assert len(text) > 29_000


@pytest.mark.parametrize("row", ["{0}", "{0} 0.{0}", "user_{0},active,{0}", "item\t{0}", '{{"id": {0}, "paid": true}}'])
def test_rows_of_a_success_are_data(row):
    rows = [row.format(n) + "\n" for n in range(30_000)]
    text = fitted("".join(rows), status=0, limit=30_000)
    assert "".join(rows[:300]) in text
    assert "".join(rows[-200:]) in text


@pytest.mark.parametrize("size", [50_000, 2_000_000])
def test_one_long_line_keeps_both_ends(size):
    text = fitted("[start " + "1, " * size + "end]", status=0)
    assert text.startswith("[start 1, ")
    assert "1, end]" in text
    assert len(text) > 5_000


@pytest.mark.parametrize("size", [20_000, 2_000_000])
@pytest.mark.parametrize("term", ["wanted", r"function\s+WANTED\(", r"absent\|wanted"])
def test_a_long_row_keeps_its_match(size, term):
    rows = "".join(f"dist/{name}.js:1:{'a;' * size}function wanted(){{}}{'b;' * size}\n" for name in "xyz")
    text = fitted(rows, 0, kind=SEARCH, terms=[term])
    assert len(re.findall(r"dist/.\.js:1:.*function wanted\(\)", text)) == 3


def counts_in(text):
    notes = " ".join(note[0] for note in GAP.finditer(text))
    return [(name, int(count)) for count, name in re.findall(r"(\d+)(?: of \d+)? (?:in|under) ([^,\]]+)", notes)]


@pytest.mark.parametrize("kind", [SEARCH, LOG])
@pytest.mark.parametrize(("files", "rows"), [(30, 50), (300, 4)])
def test_a_search_accounts_for_every_file(kind, files, rows):
    output = "".join(f"src/f-{f}-a.py:{n}:    x = needle({n})\n" for f in range(files) for n in range(rows))
    text = fitted(output, 0, kind=kind)
    for name in (f"src/f-{f}-a.py" for f in range(files)):
        assert text.count(f"{name}:") + sum(count for other, count in counts_in(text) if other == name) == rows


def test_a_huge_search_counts_truly_and_keeps_a_fatal_line():
    rows = [f"logs/{f}.log:{n}:job {n} is done and dusted\n" for f in range(20) for n in range(2_000)]
    rows[20_500], rows[-1] = "logs/10.log:500:job ERROR: stuck\n", "logs/19.log:9:FATAL job lost\n"
    text = fitted("".join(rows), 0, kind=SEARCH, terms=["job"])
    assert rows[20_500] in text
    assert rows[-1] in text
    assert all(f"logs/{f}.log:0:" in text for f in range(20))
    assert text.count(".log:") + sum(count for _, count in counts_in(text)) == 40_000


def test_context_is_not_shown_instead_of_the_match():
    near = "".join(f"f{{0}}.py-{n}-something near\n" for n in range(3))
    text = fitted("".join(f"{near}f{{0}}.py:3:needle\n--\n".format(f) * 9 for f in range(60)), 0, kind=SEARCH)
    assert all(f"f{f}.py:3:needle" in text for f in range(60))


def test_too_many_files_are_counted_by_folder():
    output = "".join(f"pkg/area{d}/module_{f}.py:1:needle\n" for d in range(12) for f in range(300))
    text = fitted(output, 0, kind=SEARCH)
    assert {name for name, _ in counts_in(text)} >= {f"pkg/area{d}/" for d in range(1, 11)}
    assert text.count(":needle") + sum(count for _, count in counts_in(text)) == 3_600


@pytest.mark.parametrize(
    ("kind", "heading", "row", "between"),
    [
        (SEARCH, "src/g{}.py", "{1}:needle of g{0}", "\n"),
        (SEARCH, "src/g{}.py", "{1}:needle of g{0}", ""),
        (SEARCH, "src/g{}.py", "needle {1} of g{0}", "\n"),
        (LISTING, "./g{}:", "file_{1}_of_g{0}", "\n"),
        (LOG, "./g{}:", "file_{1}_of_g{0}", "\n"),
    ],
)
def test_a_row_stands_under_its_own_heading(kind, heading, row, between):
    groups = [[heading.format(g), *(row.format(g, n) for n in range(1, 60))] for g in range(40)]
    text = fitted(between.join("\n".join(group) + "\n" for group in groups), 0, kind=kind)
    owner = {line: group[0] for group in groups for line in group}
    above, seen = None, set()
    for line in filter(owner.get, text.splitlines()):
        above = line if owner[line] == line else above
        assert owner[line] == above
        seen.add(above)
    assert len(seen) == 40


def test_a_list_of_paths_names_every_folder():
    text = fitted("".join(f"./top/d{d}/file{f}.txt\n" for d in range(200) for f in range(9)), 0, kind=LISTING)
    assert all(f"./top/d{d}/" in text for d in range(200))


def patch(name, hunks, size, git=True):
    heading = f"diff --git a/{name} b/{name}\nindex 12ab..34cd 100644\n" * git + f"--- a/{name}\n+++ b/{name}\n"
    added = "".join(f"+raise Error({name!r}, {{0}}, {n})\n" for n in range(size))
    return [heading, *(f"@@ -{h},2 +{h},{size + 1} @@\n context\n--- a rule\n{added.format(h)}" for h in range(hunks))]


@pytest.mark.parametrize("kind", [DIFF, LOG])
@pytest.mark.parametrize("git", [True, False])
def test_a_diff_names_every_file_and_shows_whole_hunks(kind, git):
    files = {"lock.json": patch("lock.json", 1, 900, git)} | {
        f"m{n}.py": patch(f"m{n}.py", 3, 4, git) for n in range(80)
    }
    text = fitted("".join(part for parts in files.values() for part in parts), 1, 20_000, kind)
    assert all(name in text for name in files)
    whole = [hunk for heading, *hunks in files.values() for hunk in hunks if hunk in text and heading in text]
    assert len(whole) == text.count("@@ -") > 40
    assert len(text) > 18_000


def test_a_history_keeps_its_commits():
    commits = [f"commit {n:040x}\nAuthor: Dev\nDate:   today\n\n    Change {n}\n\n" for n in range(15)]
    text = fitted("".join(commit + "".join(patch("a.py", 9, 5)) for commit in commits), 0)
    assert all(commit.strip() in text for commit in commits)
    assert "@@ -" in text


def test_a_diff_of_one_huge_hunk_shows_its_start():
    assert "+raise Error('a.py', 0, 99)" in fitted("".join(patch("a.py", 1, 900)), 0)


def test_stretches_share_the_room_and_a_file_read_has_one_gap():
    source = [f"    raise ValueError({n})" if n % 50 == 0 else f"    total = add({n})" for n in range(2_000)]
    log = chatter(0, 900) + "error: broken\n" + chatter(0, 900)
    parts = [(FILE_READ, "\n".join(source) + "\n"), (LOG, "a small\nresult\n"), (LOG, log)]
    text = fitted(parts)
    shown = set(account_for(text, "".join(part for _, part in parts)))
    assert re.fullmatch("x{100,} +x*", "".join("x" if n in shown else " " for n in range(1, 2_001)))
    assert "a small\nresult\n" in text
    assert "error: broken" in text
