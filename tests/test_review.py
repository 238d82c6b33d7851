"""`snip review` marks what the agent read, whatever was done to the output, and costs nothing."""

import os
import re
import time
from pathlib import Path

import pexpect
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ledgers import gain, ran
from test_switch import say

from snipshell.reports.review.alignment import marked
from snipshell.store import tee
from snipshell.store.setup import Setup


def marks(raw, reading):
    """Lines are given between bars."""
    lines = marked(*(text.replace("|", "\n").encode() + b"\n" for text in (raw, reading)))
    return "|".join(f"{line.mark} {line.number or line.text}" for line in lines)


def save(number, raw, reading=None, command="make", **row):
    path = Path(tee.preferred_directory(Setup()), f"s{number}.log")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(raw)
    os.utime(path, (time.time() - 100 + number,) * 2)
    if reading is not None:
        path.with_suffix(".read").write_bytes(reading)
    ran(command, tee_path=str(path), **row)


@pytest.mark.parametrize(("raw", "reading", "expected"), [
    ("a|b|c", "a|[1 passed]|c|[pointer]", "read 1|unread 2|added [1 passed]|read 3|added [pointer]"),
    ("x|x|x|x", "x|[lines 2-3 omitted]|x", "read 1|added [lines 2-3 omitted]|unread 2|unread 3|read 4"),
    ("why|b|end", "end|[exited 1]|why|[pointer]", "read 1|unread 2|read 3|added [exited 1]|added [pointer]"),
    ("ok|a|ok|b", "ok|b", "unread 1|unread 2|read 3|read 4"),
    ("a|b", "a|b|a", "read 1|read 2|again a"),
    ("\x1b[31mred\x1b[0m\r|1%\r99%\r", "red|99%", "read 1|read 2"),
    ("f.py:1:one|f.py:2:one", "f.py|2:one", "unread 1|added f.py|changed 2|to 2:one"),
    ("-rw 1 me 5 a.txt|-rw 1 me 5 b.txt", "-rw 5 b.txt", "unread 1|changed 2|to -rw 5 b.txt"),
    ("a|FAIL", "2:FAIL", "unread 1|changed 2|to 2:FAIL"),
    ("the longest line", "the long...", "changed 1|to the long..."),
    ("commit abcdef12|Date: x|  Mend it", "abcdef1 Mend it", "changed 1|unread 2|changed 3|to abcdef1 Mend it"),
    ("wait|wait|go", "wait (x2)|go", "changed 1|changed 2|to wait (x2)|read 3"),
    ("12 passed of 40", "2 passed", "unread 1|added 2 passed"),
    ("a||b||c", "a|b||c", "read 1|unread 2|read 3|read 4|read 5"),
])  # fmt: skip
def test_each_line_gets_its_mark(raw, reading, expected):
    assert marks(raw, reading) == expected


@given(st.lists(st.tuples(st.sampled_from(["a", "b", "a b", "c d", "[x]"]), st.booleans()), max_size=30), st.randoms())
def test_the_marks_account_for_both_texts_in_any_order(rows, random):
    raw, kept = [text for text, _ in rows], [text for text, keep in rows if keep]
    random.shuffle(kept)
    lines = list(marked(*("".join(f"{text}\n" for text in texts).encode() for texts in (raw, [*kept, "[note]"]))))
    assert [(line.number, line.text) for line in lines if line.number] == list(enumerate(raw, 1))
    assert sorted(line.text for line in lines if line.mark == "read") == sorted(kept)
    assert [line.text for line in lines if not line.number] == ["[note]"]


def test_it_shows_the_latest_and_steps_back_or_picks():
    save(1, b"one\n", b"", filter="pytest")
    save(2, b"two\n", b"", explained=True)
    save(3, b"three\n", b"", filter="pytest")
    for options, shown in [("", 3), ("s2", 2), ("--back 1", 2), ("--filter pytest --back 1", 1), ("--explained", 2)]:
        assert say("review", *options.split()).startswith(f"snip review s{shown} ")
    assert "Earlier: snip review s1 --filter pytest\n" in say("review", "--filter", "pytest")
    assert re.findall(r"\bs\d\b", say("review", "--filter", "pytest", "--list")) == ["s3", "s1"]
    assert "try made, pytest" in say("review", "--filter", "pytets", status=1)
    assert "2 at most" in say("review", "--back", "3", status=1)


def test_brief_folds_only_what_was_not_read():
    save(1, b"".join(b"%d\n" % number for number in range(1, 100)), b"1\n2\n3\n97\n")
    shown = [line[13:] for line in say("review", "--brief").partition("\n\n")[2].splitlines()]
    assert shown == ["1", "2", "3", "4", "5", "... 89 more lines", "95", "96", "97", "98", "99"]


def test_an_output_of_an_earlier_release_is_shown_without_marks():
    save(1, b"one\n")
    assert all(part in say("review") for part in ("not on record", "?       1   one\n"))


def test_escapes_are_shown_and_never_obeyed(snip):
    hostile = "\x1b]0;title\x07\x1b[2J\u202e\x9b\b{0}\rcaf".encode() + b"\xe9\n"
    save(1, hostile, b"\x1b[5madded\n", command="make \x1b[2J")
    shown = pexpect.run(f"'{snip.path}' review", encoding="utf-8", env=os.environ | {"PAGER": "cat"})
    assert r"\x1b]0;title\x07\x1b[2J\u202e\x9b\x08{0}\rcaf\xe9" in shown
    assert re.sub(r"\x1b\[(?:[0-2]|3\d|1;36)m|\r\n", "", shown).isprintable()


def test_a_real_cut_is_reviewed_for_free(snip, noisy, monkeypatch):
    monkeypatch.setenv("SNIP_AGENT", "1")
    snip("noisy")
    before, shown = gain(snip)["summary"], snip("review").stdout
    assert re.search(r"\nunread +100 +chatter 99 .*\nread +101 > the end\nadded +> \[full output: .*\n\Z", shown)
    assert gain(snip)["summary"] == before
