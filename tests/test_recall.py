"""`snip recall` gives a cut back exactly, and is charged for it."""

import os
import re
from pathlib import Path

import pytest
from ledgers import gain

pytestmark = pytest.mark.usefixtures("noisy")

CHATTER = "".join(f"chatter {number} that nobody needs to read\n" for number in range(100))


def cut(snip, code="pass"):
    """The path in the pointer."""
    return re.search(r"\[full output: (.+)\]", snip("noisy", code).stdout)[1]


def test_any_spelling_of_an_id_works_and_the_latest_is_the_default(snip):
    path = cut(snip, "print('first')")
    cut(snip, "print('second')")
    for given in ("1", "s1", "s1.log", path, os.path.expanduser(path), f"{path};", f"[partial output: {path}; a cap]"):
        assert snip("recall", given).stdout == CHATTER + "first\nthe end\n"
    assert snip("recall").stdout.endswith("second\nthe end\n")


def test_bytes_come_back_as_they_were(snip):
    cut(snip, r"os.write(1, b'caf\xe9 \x1b[1mbold\x1b[0m\r\n')")
    assert snip("recall", "--lines", "101", "--grep", " bold$", input=b"").stdout == b"101:caf\xe9 bold\r\n"
    assert snip("recall", "--lines", "101", "--raw", input=b"").stdout == b"caf\xe9 \x1b[1mbold\x1b[0m\r\n"


def test_lines_and_grep_select(snip):
    cut(snip)
    lines = [*CHATTER.splitlines(keepends=True), "the end\n"]
    for span, expected in (
        ("2:3", lines[1:3]),
        ("2-3", lines[1:3]),
        (":1", lines[:1]),
        ("100:", lines[99:]),
        ("101:999", lines[100:]),
    ):
        assert snip("recall", "--lines", span).stdout == "".join(expected)
    assert snip("recall", "--grep", r"r 4\d|end$", "--lines", "50:").stdout == f"50:{lines[49]}101:the end\n"


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["--grep", "absent"], 1, "no line of s1.log matches"),
        (["--grep", "("], 2, "--grep"),
        (["--lines", "5:2"], 2, "expected A:B"),
        (["--lines", "0:2"], 2, "expected A:B"),
        (["--lines", "500:"], 1, "ends at line 101"),
        (["9"], 1, "there is no s9.log"),
        (["--list", "1"], 2, "takes no ID"),
    ],
)
def test_a_bad_request_is_explained(snip, args, status, message):
    cut(snip)
    result = snip("recall", *args)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


def test_line_numbers_are_the_outputs_own_after_an_omitted_middle(snip, home):
    (home / ".config/snip/config.toml").write_text("[tee]\nmax_file_size = 1000\n")
    pointer = snip("noisy").stdout.splitlines()[-1]
    assert pointer.startswith("[partial output: ")
    assert snip("recall", pointer, "--lines", "100-101").stdout == CHATTER.splitlines(True)[-1] + "the end\n"
    assert re.fullmatch(r"\[snip: \d+ bytes omitted here.*\n", snip("recall", "--lines", "50-52").stdout)
    assert re.fullmatch(r"1:chatter 0 .*\n\[snip: .*\n101:the end\n", snip("recall", "--grep", "r 0|end$").stdout)


def test_it_reads_no_other_file(snip):
    Path("notes.txt").write_text("private")
    Path("s5.log").symlink_to("notes.txt")
    for given in ("notes.txt", "./s5.log"):
        assert "is not a saved output" in snip("recall", given).stderr


def test_nothing_saved_and_rotated_are_told_apart(snip, home):
    assert "there is no saved output" in snip("recall").stderr
    (home / ".config/snip/config.toml").write_text("[tee]\nmax_files = 2\n")
    oldest, *_ = [cut(snip) for _ in range(3)]
    for given in ("1", oldest):
        assert re.search("s1.log has been rotated out.*oldest is s2", snip("recall", given).stderr)


def test_any_report_forgets_old_output(snip):
    path = Path(cut(snip)).expanduser()
    os.utime(path, (1, 1))
    assert "s1.log has been rotated out" in snip("recall", "1").stderr
    assert b"".join(map(Path.read_bytes, path.parent.iterdir())) == b""
    assert "there is no saved output" in snip("review").stderr


def test_an_output_saved_in_a_sandbox_is_found(snip, tmp_path):
    root = tmp_path / f"tmp/snip-{os.getuid()}"
    root.mkdir(0o700)
    (root / "tee").mkdir()
    (root / "tee/s987654.log").write_text("from the sandbox\n")
    assert snip("recall", "987654").stdout == "from the sandbox\n"


def test_the_list_names_each_command(snip):
    cut(snip, "print(1)")
    cut(snip, "print(2)")
    assert re.search(r"s2 .* noisy 'print\(2\)'\n +s1 .* noisy 'print\(1\)'", snip("recall", "--list").stdout)


@pytest.mark.parametrize("mark", ["SNIP_AGENT", "CLAUDECODE"])
def test_only_what_is_printed_for_an_agent_is_charged(snip, monkeypatch, mark):
    cut(snip)
    snip("recall")
    snip("proxy", "noisy", "pass")
    assert gain(snip)["summary"]["cuts_read_back"] == 0
    monkeypatch.setenv(mark, "1")
    snip("recall", "--list")
    snip("recall", "--lines", "101")
    [row] = gain(snip)["filters"]
    assert (row["filter"], row["recalled"], row["cuts_read_back"]) == ("noisy", len("the end\n") // 4, 1)


def test_recall_is_not_filtered_in_a_snip_shell(snip):
    cut(snip, r"print('same\n' * 50)")
    assert snip("shell", "-c", "snip recall").stdout == snip("recall").stdout
