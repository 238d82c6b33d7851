"""The screen's finer points: whose call a running command is, what prints nothing, and how a line is rewritten."""

import shlex
import subprocess

import pytest

from snipshell.screen.programs import Policy, is_viewer
from snipshell.screen.quoting import join_words
from snipshell.screen.rewrite import Rewrite
from snipshell.screen.scope import is_silent
from snipshell.screen.verdicts import Screening
from snipshell.store.setup import Setup


def screened(line, **options):
    return Screening(line, Setup().policy, **options)


@pytest.mark.parametrize(
    ("line", "call", "pipeline"),
    [
        ("git log; git status", "git status", "git status"),
        ("A=1; git status", "git status", "git status"),
        ("git status", "git --no-pager status", "git status"),  # An alias has added a word.
        ("$GIT status", "git status", "$GIT status"),
        ("git log 2> errors; git log -p", "git log -p", "git log -p"),
        ("git log > log; git log", "git log", "git log"),
        ("git log > /dev/null; git log", "git log", "git log"),
        ("git log | wc; git log", "git log", "git log"),
        ("git log; git log", "git log", "git log"),
        ("git log $(a); git log >&2", "git log", "git log $(a)"),
        ("git log #nosnip", "git log", "git log"),
        ("git status", "git log", None),
        ("git log $flags 2> errors; git log -p", "git log -p", None),
        ("git log >&2; git log", "git log", None),
        ("git log > $where; git log", "git log", None),
        ("git log > /dev/stdout; git log", "git log", None),
        ("git log > /proc/self/fd/1; git log", "git log", None),
        ("git log > log >&2; git log", "git log", None),
        ("if true; then git log; fi; git log", "git log", None),
        ("if true; then true | true | git log; fi; git log", "git log", None),
        ("git log | head; git status | head", "head", None),
        ("git log | head; git log | sort | head", "head", None),
    ],
)
def test_a_call_belongs_to_a_pipeline_unless_one_that_differs_could_have_made_it(line, call, pipeline):
    verdict = screened(line).verdict_for(call.split())
    assert (verdict and verdict.text) == pipeline


@pytest.mark.parametrize(
    ("line", "as_functions", "rewritten"),
    [
        *((f"{word} x", word, word) for word in ("eval", "alias", "trap", "ulimit")),
        (". ./env.sh", "", "`.`"),
        ("HOME=/x make", "HOME", "HOME"),
        ("export A=1 LD_PRELOAD=a=b", "LD_PRELOAD", "LD_PRELOAD"),
        ("echo HOME=/x", "", ""),
        ("PATH=bin make", "", "PATH"),
        ("FUNCNEST=2", "FUNCNEST", ""),
        ("export POSIXLY_CORRECT=1", "POSIXLY_CORRECT", ""),
        ("POSIXLY_CORRECT=1 df", "", ""),
        ("set -eo posix", "`set`", ""),
        ("set $flags", "`set`", ""),
        ("set -euo pipefail +x -- -k $a", "", ""),
        ("shopt -s extdebug", "shopt", ""),
        ("shopt -s globstar", "", ""),
        ("setopt XTRACE", "tracing", "tracing"),
        ("set -v", "tracing", "tracing"),
        *((f"{word} make", word, "") for word in ("type", "hash", "whence")),
        ("command -V make", "command", ""),
        ("command vim", "", ""),
        ("declare -F", "declare", ""),
        ("typeset -p -f", "typeset", ""),
        ("declare -i file", "", ""),
        ("ls -vfx", "", ""),
        ("set -eux", "tracing", "tracing"),
        ("set -o xtrace", "tracing", "tracing"),
        ("set -e", "", ""),
        ("for exec in a b; do :; done", "", ""),
        ("select exec in a b; do :; done", "", ""),
        ("if true; then { exec 2>&1; }; fi", "exec", "exec"),
    ],
)
def test_what_rules_out_a_filter_for_the_rest_of_the_line(line, as_functions, rewritten):
    for rewriting, cause in ((False, as_functions), (True, rewritten)):
        reason = screened(f"{line}; git status", rewriting=rewriting).verdicts[-1].reason
        assert cause in reason if cause else reason == ""


@pytest.mark.parametrize(
    "before",
    [
        "cat <<-E\n\ttext\n\tE\n",
        "case a in a) true ;& b) true ;; esac; ",
        "echo $(echo 'a)' \"b)\"); ",
        "echo ${a:-'b}'}; ",
    ],
)
def test_the_command_after_an_awkward_one_is_found(before):
    verdict = screened(f"{before}git status").verdicts[-1]
    assert (verdict.text, verdict.reason) == ("git status", "")


@pytest.mark.parametrize("heredoc", ["<<E\ntext\nE", "<<-E\n\ttext\n\tE"])
def test_a_command_that_reads_a_heredoc_gets_no_filter(heredoc):
    assert screened(f"git status {heredoc}").verdicts[0].reason == "it reads a heredoc"


def test_a_wrapper_of_the_users_may_have_a_path_and_options_before_its_subcommand():
    policy = Policy(Setup().catalog, [], [], prefixes=["./bin/dev", "git inside"])
    for line in ("./bin/dev pytest", "git -C app inside pytest"):
        assert policy.choose(line.split()).filter_name == "pytest"


@pytest.mark.parametrize(
    ("line", "silent"),
    [
        ("A=1", True),
        ("make > log", True),
        ("make &> log", True),
        ("sed -i s/a/b/ file", True),
        ("git -C app config --global user.name me", True),
        ("git config user.name", False),
        ("git config --get user.name", False),
        ("git diff a.txt b.txt", False),
        ("make 2> log", False),
        ("make -i", False),
        ("{ make; }", False),
    ],
)
def test_what_prints_nothing(line, silent):
    assert is_silent(screened(line).verdicts[0].last) is silent


@pytest.mark.parametrize(
    ("stage", "views"),
    [
        ("sed -n 1,$p", True),
        ("tail -n +5", True),
        ("cat", True),
        ("sed -e s/a/b/", False),
        ("sed -n s/a/b/p", False),
        ("sed -n 1p file", False),
        ("head file", False),
        ("cat -n", False),
    ],
)
def test_which_stages_show_their_input_unchanged(stage, views):
    assert is_viewer(stage.split()) is views


@pytest.mark.parametrize(
    ("command", "reads"),
    [
        ("bash +o posix -c 'cat log'", True),
        ("bash --norc -c 'cat log'", True),
        ("bash --rcfile rc -ec 'cat log'", True),
        ("bash --norc 'cat log'", False),
        ("awk '{ print }'", True),
        ("awk 'BEGIN { getline < \"log\"; print }'", True),
        ("awk 'BEGIN { print 1 }'", False),
    ],
)
def test_a_file_read_is_seen_behind_options_and_in_code(command, reads):
    assert Setup().policy.choose(shlex.split(command)).reads_file is reads


@pytest.mark.parametrize(
    ("line", "rewritten"),
    [
        ("cd 'a  b' && A=1 git status; ./job", "cd 'a  b' && A=1 SNIP git status; ./job"),
        ("git status 2>&1; git log 2> /dev/null", "SNIP git status 2>&1; SNIP git log 2> /dev/null"),
        ("git status 2> errors; git log 2>&3", "git status 2> errors; git log 2>&3"),
        ("git log | head", "git log | SNIP head"),
        ("snip snip run -- git status", "SNIP git status"),
        ("snip run -- snip ./job", "./job"),
        ("snip 2>&1 git status", "2>&1 SNIP git status"),
        ("snip git status #nosnip", "git status #nosnip"),
        ("git log | snip run --as 'git log' -- head", "git log | SNIP head"),
        ("./job | snip run --as ./job --selected -- snip grep x", "./job | grep x"),
        ("./job run --as me -- x", "./job run --as me -- x"),
        ("snip run --as ./job --", "snip run --as ./job --"),
        ("snip gain", "snip gain"),
    ],
)
def test_a_rewrite_puts_in_one_prefix_and_leaves_the_rest_as_typed(line, rewritten):
    assert Rewrite(line, Setup().policy).prefixed(lambda verdict: "SNIP ").lstrip() == rewritten


def test_a_line_that_cannot_be_screened_is_not_rewritten():
    line = "snip git status & git log"
    assert Rewrite(line, Setup().policy).prefixed(lambda verdict: "SNIP ") == line


def test_a_shell_reads_quoted_words_back_as_they_were(shell):
    words = ["plain", "", "=ls", "=", "a=b", "it's", "'", "a b", "$HOME", "`id`", "*", "~", "a\nb", "\\", "é", "{a,b}"]
    printed = subprocess.check_output([shell, "-c", f"printf '%s\\0' {join_words(words)}"], text=True)
    assert printed.split("\0")[:-1] == words
