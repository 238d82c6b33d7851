"""`snip trust` shows what it approves, and an approval reaches a repository's worktrees and no further."""

import os
import shutil
from pathlib import Path

import pytest
from test_switch import git, say

from snipshell.store.setup import Setup

RULE = (
    "name: ours\nmatch: {command: ours}\ninject: {args: [--quiet]}\nenv: {CI: '1'}\npipeline: [{action: strip_ansi}]\n"
)


@pytest.fixture(autouse=True)
def rule(home):
    path = Path(".snip/filters/ours.yaml").absolute()
    path.parent.mkdir(parents=True)
    path.write_text(RULE)
    git("init")
    git("add", ".")
    git("commit", "-m", "one")
    return path


def test_check_names_the_filter_that_waits(rule):
    assert f"raw: {rule} is waiting for `snip trust`" in say("check", "timeout 5 ./ours")
    assert "trust" not in say("check", "theirs")
    rule.write_text(RULE.replace("command: ours", "command: ls"))
    assert all(part in say("check", "ls -l") for part in ("filtered by ls", "waiting for `snip trust`"))


def test_a_new_file_is_shown_whole_with_what_it_does_to_a_command(rule):
    shown = say("trust", "--dry-run")
    assert all(f"+{line}\n" in shown for line in RULE.splitlines())
    assert all(part in shown for part in ("arguments: --quiet", "variables: CI=1"))
    assert Setup().untrusted == [str(rule)]


def test_a_change_is_shown_as_one_and_cannot_hide_itself(rule, home):
    say("trust")
    rule.write_text(RULE.replace("--quiet]}", "--force]} # \x1b[2K\u202e"))
    shown = say("trust")
    assert "-inject: {args: [--quiet]}\n  +inject: {args: [--force]} # \\x1b[2K\\u202e\n" in shown
    assert "+name" not in shown
    say("untrust")
    assert list((home / ".config/snip/approved").iterdir()) == []


def test_a_worktree_with_the_same_bytes_is_trusted(tmp_path):
    say("trust")
    git("worktree", "add", tmp_path / "tree")
    os.chdir(tmp_path / "tree")
    assert "filtered by ours" in say("check", "ours")
    Path(".snip/filters/ours.yaml").write_text(RULE + "# more\n")
    assert "waiting" in say("check", "ours")
    assert "  +# more\n" in say("trust", "--dry-run")
    git("checkout", ".")
    say("untrust")
    assert "waiting" in say("check", "ours")


def test_neither_a_clone_nor_a_folder_that_claims_to_be_a_worktree_is_trusted(tmp_path):
    say("trust")
    git("worktree", "add", tmp_path / "tree")
    git("clone", ".", tmp_path / "clone")
    shutil.copytree(tmp_path / "tree", tmp_path / "copy")
    assert all(Setup(str(tmp_path / name)).untrusted for name in ("clone", "copy"))
