"""Replay shows what a live run would have shown, or cuts less."""

import json

import pytest

from snipshell.doors.recorded.replay import replay
from snipshell.filtering import timing
from snipshell.store.setup import Setup

MATCHES = "".join(f"src/shop/cart.py:{number}:tax.add()\n" for number in range(1, 6))
GROUPED = "src/shop/cart.py\n" + "".join(f"{number}:tax.add()\n" for number in range(1, 6)) + "\n"
CHATTER = "chatter\n" * 200


@pytest.fixture
def shown():
    return lambda command, output, exit_code=0: replay(Setup(), command, output, exit_code).output


@pytest.mark.parametrize(
    "command",
    [
        "grep -rn tax src",
        "cd shop && grep -rn tax src 2>&1 | head -20",
        "sed -i s/a/b/ x.py; git config user.name dev; grep -rn tax src",
        "cat > x.py <<'END'\nprint(1)\nEND\ngrep -rn tax src",
        "grep -rn tax src || echo none",
    ],
)
def test_silent_commands_do_not_stand_in_the_way(shown, command):
    assert shown(command, MATCHES) == GROUPED


@pytest.mark.parametrize(
    "command",
    [
        "cat matches.txt",
        "grep -rn tax src #nosnip",
        "grep -rn tax src; cat matches.txt",
        "grep -rn tax src; git config user.name",
        "for d in src; do grep -rn tax $d; done",
        "grep -rn tax $(cat folders)",
        "grep -rn 'tax src",
    ],
)
def test_what_may_not_be_filtered_is_unchanged(command):
    result = replay(Setup(), command, MATCHES, 0)
    assert (result.output, result.filter) == (MATCHES, None)
    assert result.reason


def test_a_label_divides_a_search_from_a_file(shown):
    command = "grep -rn tax src && echo --- && cat matches.txt && echo --- && grep -rn tax src"
    assert shown(command, f"{MATCHES}---\n{MATCHES}---\n{MATCHES}") == f"{GROUPED}---\n{MATCHES}---\n{GROUPED}"


def test_a_label_may_hold_a_variable(shown):
    command = 'grep -rn tax src; echo "status: $?"; cat matches.txt'
    assert shown(command, f"{MATCHES}status: 0\n{MATCHES}") == f"{GROUPED}status: 0\n{MATCHES}"


@pytest.mark.parametrize("ending", ["last\n", "no newline"])
def test_a_file_that_holds_the_label_is_not_divided(shown, ending):
    output = f"first\n---\n{MATCHES}{ending}---\n{MATCHES}"
    assert shown("cat notes.md; echo ---; grep -rn tax src", output) == output


def test_a_label_in_a_branch_divides_nothing(shown):
    output = f"first\n---\n{MATCHES}"
    assert shown("cat notes.md; if false; then echo ---; fi; grep -rn tax src", output) == output


def test_labels_out_of_order_divide_nothing(shown):
    output = f"two\n{MATCHES}one\n{MATCHES}"
    assert shown("echo one; cat notes.md; echo two; grep -rn tax src", output) == output


def test_a_diff_in_a_chain_keeps_repeated_lines_and_returns(shown):
    output = "@@ -0,0 +1,4 @@\n" + "+the same line again\r\n" * 4
    assert shown("uname; git diff", output) == output


def test_a_diff_after_a_commit_gets_its_filter(shown):
    hunk = "--- a/{0}\n+++ b/{0}\n@@ -1 +1 @@\n-old\n+new\n"
    patch = "".join(
        f"diff --git a/{name} b/{name}\nindex 1f2e3d4..5a6b7c8 100644\n{hunk.format(name)}" for name in "abc"
    )
    result = shown("git add -A && git commit -m Go && git diff HEAD~", f"[main 0a1b2c3] Go\n{patch}")
    assert result.startswith("[main 0a1b2c3] Go\n" + "".join(map(hunk.format, "abc")))
    assert shown("grep -h . old.patch; git diff", patch) == patch


def test_a_recognised_tool_gets_its_filter_from_its_first_line(shown, noisy):
    noisy.write_text(noisy.read_text() + "detect: 'noisy starts'\n")
    result = shown("uname; noisy", f"chatter of uname\nnoisy starts\n{CHATTER}done\n")
    assert result.startswith("chatter of uname\nnoisy starts\ndone\n[full output: ")


@pytest.mark.parametrize("command", ["cat old.log; noisy", "noisy; cat old.log"])
def test_a_tool_is_not_recognised_beside_a_file(shown, noisy, command):
    noisy.write_text(noisy.read_text() + "detect: 'noisy starts'\n")
    output = f"noisy starts\n{CHATTER}"
    assert shown(command, output) == output


def test_a_shape_that_runs_away_divides_nothing(shown, noisy, monkeypatch):
    monkeypatch.setattr(timing, "CPU_SECONDS", 0.05)
    noisy.write_text(noisy.read_text() + "detect: '(a+)+$'\n")
    output = "a" * 60 + "!\nchatter\n"
    assert shown("uname; noisy", output) == output


def test_the_status_counts_only_where_it_is_the_commands_own(shown, noisy):
    noisy.write_text(noisy.read_text() + "  - {action: on_empty, message: all well}\n")
    assert shown("noisy", CHATTER).startswith("all well\n")
    for command, status in [("noisy", 1), ("noisy | tail -500", 0), ("noisy; true", 0), ("noisy", None)]:
        assert "all well" not in shown(command, CHATTER, status)


def test_nothing_is_injected(shown):
    log = "".join(f"{number:07x} Step {number}\n" for number in range(200))
    assert shown("git log --oneline", log) == log


@pytest.mark.parametrize("output", ["", "\n", "no newline", "a\rb\x0cc\n", "half a pair \ud83d\n"])
def test_odd_output_survives(shown, output):
    assert shown("grep -rn tax src; echo ---; ls", output) == output


def test_the_command_answers_record_for_record_and_stores_nothing(snip, home):
    records = [{"command": "grep -rn tax src", "output": MATCHES, "exit_code": 0}, {"command": "touch x", "output": ""}]
    done = snip("replay", "--jsonl", input="".join(json.dumps(record) + "\n" for record in records))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert answers == [{"output": GROUPED, "filter": "grep"}, {"output": "", "filter": None}]
    assert not list(home.parent.rglob("x")) + list(home.rglob("*.db")) + list(home.rglob("*.log"))


@pytest.mark.parametrize("command", ["printf x", "echo a | tail -1", "cd x", "", "true; printf x"])
def test_a_line_of_builtins_replays_as_it_is(shown, command):
    assert shown(command, "x") == "x"


def test_a_tool_in_a_block_gets_no_filter_from_its_twin_outside(shown):
    passes = "".join(f"tests/test_tax.py::test_rate[{number}] PASSED\n" for number in range(30)) + "30 passed in 1s\n"
    assert "PASSED" not in shown("pytest -v", passes)
    assert shown("pytest -v; if true; then pytest -v tests; fi", passes * 2) == passes * 2
