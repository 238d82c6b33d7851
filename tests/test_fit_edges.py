"""Fit at its edges: what a harness shows by itself, long lines, and very many commands."""

import pytest
from fits import fitted, prose

from snipshell.explaining import signs
from snipshell.fitting import DIFF, FILE_READ, LOG
from snipshell.fitting.limit import Limit
from snipshell.fitting.long_lines import shorten


@pytest.mark.parametrize(
    ("limit", "size", "lines", "status", "shown"),
    [
        (Limit(1000), 1000, 9, 0, 1000),
        (Limit(1000), 5000, 9, 0, 1000),
        (Limit(0), 5000, 9, 0, 5000),
        (Limit(1000, lines=10), 800, 40, 0, 200),
        (Limit(1000, preview=50), 5000, 9, 1, 50),
        (Limit(1000, preview=50, on_failure=300), 5000, 9, 0, 50),
        (Limit(1000, preview=50, on_failure=300), 5000, 9, 1, 300),
    ],
)
def test_how_much_a_harness_would_show_by_itself(limit, size, lines, status, shown):
    assert limit.shown_of(size, lines, status) == shown


def test_a_limit_is_told_in_its_own_unit():
    assert str(Limit(51_000, in_bytes=True, lines=1_990)) == "51,000 bytes or 1,990 lines"


@pytest.mark.parametrize(
    ("limit", "output", "status", "holds"),
    [
        (Limit(300), "é" * 300, 0, True),
        (Limit(300), "é" * 301, 0, False),
        (Limit(300, in_bytes=True), "é" * 151, 0, False),
        (Limit(300), "😀" * 150, 0, True),
        (Limit(300), "😀" * 151, 0, False),
        (Limit(9_000, lines=20), "a\n" * 20, 0, True),
        (Limit(9_000, lines=20), "a\n" * 20 + "a", 0, False),
        (Limit(900, on_failure=99), "a\n" * 90, 0, True),
        (Limit(900, on_failure=99), "a\n" * 90, 1, False),
        (Limit(900, on_failure=99), "a\n" * 90, None, False),
    ],
    ids=range(10),
)
def test_the_limit_is_counted_as_the_harness_does(limit, output, status, holds):
    assert limit.holds(output.encode(), status) == holds


def test_a_line_of_very_many_commands_is_fitted_to_its_end():
    parts = [([LOG, FILE_READ][number % 2], "\n".join(prose(20, number * 20)) + "\n") for number in range(100)]
    assert "error: the last one failed" in fitted([*parts, (LOG, "error: the last one failed\n")])


def test_a_diff_names_a_file_that_has_no_hunks():
    def change(name):
        rows = "".join(f"+{line}\n" for line in prose(400))
        return f"diff --git a/{name} b/{name}\n--- a/{name}\n+++ b/{name}\n@@ -0,0 +1,400 @@\n{rows}"

    mode = "diff --git a/run.sh b/run.sh\nold mode 100644\nnew mode 100755\n"
    changes = [change(f"{number}.txt") for number in range(20)]
    assert "run.sh" in fitted("".join([*changes[:10], mode, *changes[10:]]), 0, limit=3_000, kind=DIFF)


@pytest.mark.parametrize("time", ["2026-01-02T10:00:00.123Z ", "[10:00:00] "])
def test_a_line_is_judged_without_a_loggers_time(time):
    assert signs.plain(f"{time}E   assert 3 == 4") == "E   assert 3 == 4"


def test_a_shortened_line_shows_a_gap_only_where_it_has_one():
    assert shorten("x" * 900 + " needle", None, 90, ["needle"]).endswith("x needle [shortened]")
    for rest in range(100):
        text = "x" * 900 + " needle" + "y" * rest + "$"
        assert "$ […]" not in shorten(text, None, 90, ["needle"])
