"""The screen, against a table, against tree-sitter-bash and against the real shells."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import tree_sitter
import tree_sitter_bash
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shell_lines import lines

from snipshell.doors.planning.plan import plan_command
from snipshell.screen.syntax import MAX_LINE_LENGTH, Line, Unparsable
from snipshell.screen.verdicts import Screening
from snipshell.store.setup import Setup

BASH = tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))
EXAMPLES = int(os.environ.get("SNIP_FUZZ_EXAMPLES", "25"))
KEYWORDS = "if then fi for do done case in esac [[ ]] { } ( ) ; ;; a <<E E function time $( \n"
TALK = """#!/bin/sh
echo "$V $# $*" >> calls
seq -f 'chatter %g that nobody needs to read' 40
echo "said $*"
echo aside >&2
[ "$1" != fail ]
"""


def outcome(line, **options):
    screening = Screening(line, Setup().policy, **options)
    last = screening.verdicts[-1] if screening.verdicts else None
    return screening.refusal or last.reason or last.choice.filter_name


@pytest.mark.parametrize(
    "line",
    [
        ".venv/bin/pytest -x",
        "python3.12 -u -m pytest",
        "uv run --with rich pytest",
        "poetry run python -m pytest",
        "time A=1 timeout -s KILL 9 env -u B C=2 pytest",
        "pytest 2>&1 | sed -n '1,80p'",
        "snip snip run -- pytest",
        "if [ -d a ]; then echo; fi; pytest",
        "cat > f <<E\n'\nE\npytest",
        "source env.sh && pytest",
        "a=(1 2); pytest",
        "pytest -k 'a #nosnip'",
    ],
)
def test_it_sees_through(line):
    assert outcome(line) == "pytest"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pytest $(ls)", "substitution"),
        ('pytest "`ls`"', "substitution"),
        ("pytest\r", "carriage return"),
        ("pytest 'a", "quote"),
        ("pytest <<E\nE", "heredoc"),
        ("while :; do pytest; done", "block"),
        ("pytest &", "background"),
        ("pytest > f", "redirected"),
        ("pytest &> f", "redirected"),
        ("cd x", "builtin"),
        ("curl example.com", "deny list"),
        ("timeout 5 ssh host", "deny list"),
        ("pytest # nosnip", "nosnip"),
        ("cat f | tail", "file"),
        ("git show HEAD:a.py", "file"),
        ("uv run cat f", "file"),
        ("exec > f; pytest", "exec"),
        ("f() { :; }; pytest", "function"),
        ("pytest --version", "no filter"),
        ("pytest &&", "operator"),
        ("(" * 99, "parsed"),
        ("x" * (MAX_LINE_LENGTH + 1), "longer"),
    ],
    ids=lambda value: " ".join(value[:30].split()),  # mutmut cannot select a test whose id pytest has escaped.
)
def test_it_refuses(line, reason):
    assert reason in outcome(line)


def cleaned(line, **options):
    verdicts = Screening(line, Setup().policy, **options).verdicts
    return [inner.text for verdict in verdicts for inner in verdict.inside if not inner.reason]


@pytest.mark.parametrize(
    "line",
    [
        "if [ ! -d app ]; then git clone url app; fi",
        "if false; then cat notes; else { git clone url app; } 2>&1; fi",
        "(cd src && git clone url app)",
        "case $1 in new) git clone url app;; *) git diff; unknown;; esac",
    ],
)
def test_a_tool_in_a_block_that_runs_once_is_cleaned_up(line):
    assert cleaned(line) == ["git clone url app"]
    assert cleaned(line, rewriting=True) == []


@pytest.mark.parametrize(
    "line",
    [
        "for url in a b; do git clone $url; done",
        "while true; do if true; then git clone url; fi; done",
        "if true; then for url in a b; do git clone $url; done; fi",
        "(git clone url) | cat",
        "(git clone url) > log",
        "(git clone url) 2> log",
        "(git clone url > log)",
        "(git clone $(cat url))",
        "(git clone url) &",
        "(git clone url) #nosnip",
        "(grep -rn tax src; git show HEAD:app.py; curl example.com)",
    ],
)
def test_nothing_else_in_a_block_is(line):
    assert cleaned(line) == []


@pytest.mark.parametrize(
    ("line", "final"),
    [
        ("if a; then b; c; elif d; then e; else f; fi", "cef"),
        ("if a; then else b; fi", "b"),
        ("case x in 1) a;& 2) b;; 3) c;;& 4) ;; 5) d; esac", "bd"),
        ("{ (a); (b; c); }", "c"),
        ("{ a; }; b", "b"),
        ("time { a; }", ""),
    ],
)
def test_only_what_nothing_can_follow_ends_the_line(line, final):
    verdicts = [each for verdict in Screening(line, Setup().policy).verdicts for each in verdict.inside or [verdict]]
    assert "".join(verdict.text for verdict in verdicts if verdict.ends_the_line) == final


def test_a_command_that_stands_both_in_a_block_and_outside_is_left_alone():
    screening = Screening("pytest; (pytest); (pytest -x)", Setup().policy)
    assert screening.verdict_for(["pytest"]) is None
    assert screening.verdict_for(["pytest", "-x"]).in_block


def test_a_rewrite_does_not_see_through_source():
    assert "source" in outcome("source env.sh && pytest", rewriting=True)


def test_the_users_lists_and_prefixes(home):
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text(
        "[routing]\ndeny = ['git']\nallow = ['git log']\n"
        "[filters]\ntransparent_prefixes = ['devbox run']\n[filters.bypass]\ncommands = ['mypy']\n"
    )
    assert [outcome(line) for line in ("git -C a log", "devbox run pytest")] == ["git-log", "pytest"]
    assert all("deny" in outcome(line) for line in ("git status", "curl x"))
    assert "bypass" in outcome("mypy .")


def test_uses_of_one_word_that_differ_and_look_alike_are_left_alone():
    screening = Screening("pytest | tail -n 5; cat f | tail -n 5; git log | tail -n 6", Setup().policy)
    assert screening.verdict_for(["tail", "-n", "5"]) is None
    assert screening.verdict_for(["tail", "-n", "6"]).choice.filter_name == "git-log"


@pytest.mark.parametrize(
    ("typed", "runs"),
    [
        ("noisy a b", "noisy a -q --n 5 b"),
        ("noisy -k v", "noisy -q --n 5 -k v"),
        ("noisy a b -- c", "noisy a b -q --n 5 -- c"),
        ("noisy a --n=2", "noisy a -q --n=2"),
        ("noisy --all", "noisy --all"),
        ("timeout 5 noisy", "timeout 5 noisy -q --n 5"),
    ],
)
def test_injection(noisy, typed, runs):
    noisy.write_text(noisy.read_text() + "inject: {args: [-q], defaults: {--n: 5}, skip_if_present: [--al]}")
    setup, argv = Setup(), typed.split()
    assert plan_command(setup, argv).argv == runs.split()


@given(
    st.text(alphabet=" \n\t;&|<>(){}[]$`'\"\\#=!ab2-", max_size=30)
    | st.lists(st.sampled_from(KEYWORDS.split(" ")), max_size=12).map(" ".join)
)
@settings(max_examples=40 * EXAMPLES)
def test_any_text_parses_or_is_refused(text):
    try:
        pipelines = Line(text).pipelines
    except Unparsable:
        return
    assert all(0 <= pipeline.start < pipeline.end <= len(text) for pipeline in pipelines)


def top_level_commands(node):
    if node.type == "command":
        return [node.child_by_field_name("name").start_byte]
    passes_through = ("program", "list", "pipeline", "redirected_statement", "negated_command")
    return (
        [start for child in node.children for start in top_level_commands(child)] if node.type in passes_through else []
    )


@given(lines)
@settings(max_examples=12 * EXAMPLES)
def test_tree_sitter_finds_the_same_commands(line):
    tree = BASH.parse(line.encode()).root_node
    # tree-sitter-bash reads a line with a redirection after a three-stage pipeline as that pipeline's arguments.
    assume(not tree.has_error and not re.search(r"\|.*\n?.*\|.*\n", line))
    stages = [stage for pipeline in Line(line).pipelines for stage in pipeline.stages]
    assert [stage.words[0].start for stage in stages if stage.words and not stage.block] == top_level_commands(tree)


def test_generated_lines_mean_the_same_with_snip(snip, noisy, shell, tmp_path):
    """Same status, same files and same bytes for every consumer; the agent loses only chatter."""
    noisy.write_text(noisy.read_text().replace("command: noisy", "command: talk"))
    shortened = []

    def run(line, prefix):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "talk").write_text(TALK)
            Path(folder, "talk").chmod(0o755)
            done = subprocess.run(
                [*prefix, "-c", line],
                cwd=folder,
                env=os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                timeout=60,
                check=False,
            )
            facts = sorted(re.findall(r"(?m)^(?!chatter|\[.+ output: ).+", done.stdout))
            return (
                done.returncode,
                facts,
                {path.name: path.read_bytes() for path in Path(folder).iterdir()},
            ), done.stdout

    @given(lines)
    @settings(max_examples=EXAMPLES)
    def check(line):
        (raw, raw_text), (ours, text) = (
            run(line, [shutil.which(shell)]),
            run(line, [snip.path, "shell", "--shell", shell]),
        )
        assert ours == raw
        shortened.append(len(text) < len(raw_text))

    check()
    assert any(shortened)
