"""`snip off` and `snip on` hold from the next command, and only the user can set them."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from snipshell.cli.main import cli
from snipshell.store.setup import Setup


def say(*words, status=0):
    done = CliRunner().invoke(cli, words, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def git(*words):
    subprocess.run(["git", *map(str, words)], check=True, capture_output=True)


@pytest.fixture
def places(home, tmp_path):
    """A repository, a folder in it, a worktree of it, and another project whose name begins alike."""
    git("init")
    git("commit", "--allow-empty", "-m", "one")
    git("worktree", "add", tmp_path / "tree")
    found = [Path.cwd(), Path.cwd() / "src", tmp_path / "tree", tmp_path / "work dir 2"]
    for folder in found:
        folder.mkdir(exist_ok=True)
    return lambda: "".join("-" if Setup(str(folder)).off else "+" for folder in found)


@pytest.mark.parametrize(("commands", "expected"), [
    ("off --here", "---+"), ("off --here, on --here", "++++"), ("off --here, on", "++++"), ("off", "----"),
    ("off, on", "++++"), ("off, on --here", "+++-"), ("off, on --here, off", "----"), ("off --here, off, on", "++++"),
])  # fmt: skip
def test_the_latest_word_holds(places, commands, expected):
    os.chdir("src")
    for command in commands.split(", "):
        say(*command.split())
    assert places() == expected
    assert sorted(os.listdir("..")) == [".git", "src"]


def test_another_project_stays_off_and_is_named(places, tmp_path):
    say("off", "--here")
    os.chdir(tmp_path / "work dir 2")
    assert str(tmp_path / "work dir") in say("on")
    assert places() == "---+"


def test_the_remedy_that_is_named_works_in_a_worktree(places, tmp_path):
    say("off", "--here")
    os.chdir(tmp_path / "tree")
    assert "`snip on --here`" in Setup().off
    say("on", "--here")
    assert not Setup().off


@pytest.mark.parametrize("report", [["check", "git log"], ["check", "--json", "git log"], ["gain"], ["config"]])
def test_reports_say_that_it_is_off(report):
    assert "snip is off" not in say(*report)
    say("off")
    assert "snip is off everywhere" in say(*report)


@pytest.mark.parametrize("config", [
    b"", b"# mine\n[tee]\nmax_files = 9\n", b"\xef\xbb\xbf[filters.enable]\r\nls = false # mine\r\n",
    b'[filters]\ndir = "~/f"\n[tee]\nmax_files = 9\n[filters.bypass]\ncommands = ["x"]', b"filters.enable.ls = false\n",
    b'filters.dir = "~/f"\n[tee]\nmax_files = 9\n', b"[filters]\nenable = {ls = false}\n",
])  # fmt: skip
def test_one_filter_is_turned_off_in_the_config_as_the_user_wrote_it(home, config):
    path = home / ".config/snip/config.toml"
    path.parent.mkdir(parents=True)
    path.write_bytes(config)
    say("off", "--filter", "git-log")
    assert "git-log is switched off" in say("check", "git log")
    assert all(line in path.read_bytes() for line in config.splitlines(True) if b"{" not in line)
    say("on", "--filter", "git-log")
    assert "filtered by git-log" in say("check", "git log")


def test_an_unknown_filter_is_refused():
    assert "Did you mean git-log?" in say("off", "--filter", "gitlog", status=1)


def test_check_says_when_a_slice_is_watched(home):
    assert "watched: if go test fails, its status and the cause follow" in say("check", "go test 2>&1 | tail")
    assert "not its cause" in say("check", "go test 2>&1 | grep -v x")
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text("[fit]\nslices = false\n")
    assert "watched" not in say("check", "go test 2>&1 | tail")


@pytest.mark.parametrize("door", ["agent", "run", "typed", "rc"])
def test_off_holds_at_the_next_command_in_every_door(snip, noisy, shell, open_terminal, door):
    """A terminal is opened once, before snip is turned off."""
    line = "noisy 'print(\"error: no\"); sys.exit(3)' 2>&1 | head -200"
    if door == "typed":
        run = open_terminal(snip.path, "shell", "--shell", shell).run
    elif door == "rc":
        run = open_terminal(shell, "-i", rc=f'eval "$(snip rc {shell} --always)"').run
    else:
        argv = ["shell", "--shell", shell, "-c", line] if door == "agent" else ["run", "--", "noisy"]
        run = lambda _: snip(*argv).stdout  # noqa: E731
    for command, raw in [("off --here", True), ("on --here", False), ("off", True), ("on", False)]:
        say(*command.split())
        shown = run(line)
        assert (shown.count("chatter") == 100, bool(re.search(r"s\d+\.log", shown))) == (raw, not raw), command
