"""Which lines are fitted, as what kind of output, and which of their commands are marked off for that."""

import pytest

from snipshell.doors.planning.functions import answer_call, defining_code
from snipshell.doors.planning.plan import LinePlan, plan_command
from snipshell.fitting import DIFF, FILE_READ, LISTING, LOG, SEARCH
from snipshell.screen.scope import scope_of_command
from snipshell.store.setup import Setup


def planned(line):
    return LinePlan(line, Setup())


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("./job #nosnip", "nosnip"),
        ("./job 'unclosed #nosnip", "nosnip"),
        ("cat log", "files"),
        ("cd app && echo --- && sed -n 1,9p a | head; git show HEAD:b", "files"),
        ("for f in *.py; do nl $f; done", "files"),
        ("cat log | grep x", "files"),
        ("find . | xargs cat", "files"),
        ("bash -c 'cat log'", "files"),
        ("ssh host cat log", "files"),
        ("make > log 2>&1; cat other", "files"),
        ("make > log 2>&1; cat log other", "files"),
        ("make > log 2>&1; cd app; cat log", "files"),
        ("make > log 2>&1; echo text > log; cat log", "files"),
        ("cat log; make > log 2>&1", "files"),
        ("./generate > data.json; cat data.json", "files"),
        ("sed s/a/b/ code.py > new.py 2>&1; cat new.py", "files"),
        ("snip recall 3", "never"),
        ("./job | less", "pager"),
        ("history", "builtin"),
    ],
)
def test_what_is_never_fitted(line, reason):
    assert reason in planned(line).scope.refusal


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("./job", (LOG, [])),
        ("./job | sed s/a/b/ | sort", (LOG, [])),
        ("cat input | ./job", (LOG, [])),
        ("bash -c ./job", (LOG, [])),
        ("make; curl example.com", (LOG, [])),
        ("./job 2>&1 | tee log", (LOG, [])),
        ("./job > log 2>&1; cat log", (LOG, [])),
        ("cd app && ./job &> $LOG || tail -n 500 $LOG", (LOG, [])),
        ("(cd app; ./job) > /tmp/log 2>&1 && sed -n 1,900p < /tmp/log | tail", (LOG, [])),
        ("if ! ./job >> log 2>&1; then head -900 log; fi", (LOG, [])),
        ("git diff > patch 2>&1; cat patch", (DIFF, [])),
        ("bin/test", (LOG, [])),
        ("source job.sh", (LOG, [])),
        ("eval ./job", (LOG, [])),
        ("for n in 1 2; do echo $n; done", (LOG, [])),
        ("./job 'unclosed", (LOG, [])),
        ("cd app && grep -rn -A 2 needle src | head -900", (SEARCH, ["needle"])),
        ("git -C app grep -e one -e two", (SEARCH, ["one", "two"])),
        ("./job | grep needle", (SEARCH, ["needle"])),
        ("mkdir a; find . | sort", (LISTING, [])),
        ("git diff", (DIFF, [])),
        ("git diff; find .", (LOG, [])),
        ("for f in *; do cat $f; done; ./job", (FILE_READ, [])),
        ("bash -c 'cat log; ./job'", (FILE_READ, [])),
    ],
)
def test_the_kind_of_a_lines_output(line, kind):
    scope = planned(line).scope
    assert (scope.refusal, scope.kind) == ("", kind)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("./job", []),
        ("cat log; ./job", ["cat"]),
        ("cat log; cat other", []),
        ("for f in *; do cat $f; done; mkdir a; ./job", ["./job"]),
        ("git status; echo HOME=1", ["git"]),
        ("git status | head", ["head"]),
        ("$GIT status", []),
        ("snip ./job | wc -c > n #nosnip", ["snip"]),
        ("trap : EXIT; git status", []),
        ("ps aux | grep server", []),
    ],
)
def test_the_words_that_get_a_function(line, words):
    assert planned(line).words_to_shadow() == words


def test_a_sourced_file_that_looks_for_a_program_must_not_find_a_function(tmp_path):
    (tmp_path / "work dir/env.sh").write_text("command -v cargo || echo missing\n")
    code = defining_code(planned(". ./env.sh; cargo build; git status"))
    assert code.endswith("; __snip_shadow git")
    assert "__snip_shadow cargo" not in code


@pytest.mark.parametrize(
    ("line", "last"),
    [
        ("cd . && git status 2>&1", True),
        ("git status; true", False),
        ("git status || git status", False),
        ("! git status", False),
        ("true | git status", False),
        ("git status < input", False),
        (". ./env.sh; git status", False),
        ("$first status; git status", False),
    ],
)
def test_only_a_command_that_the_shell_would_become_takes_its_place(line, last):
    assert ("__snip_last" in answer_call(planned(line), ["", "git", "status"], "", False, replaceable=True)[1]) == last
    assert "__snip_last" not in answer_call(planned(line), ["", "git", "status"], "", False)[1]


@pytest.mark.parametrize("setting", ["[routing]\ndeny", "[filters.bypass]\ncommands"])
def test_what_the_user_denied_is_not_fitted_even_if_it_is_denied_by_default(noisy, setting):
    (noisy.parents[1] / "config.toml").write_text(f"{setting} = ['curl', 'make']\n")
    for line in ("./job; curl example.com", "if true; then ssh host make; fi", "bash -c 'wget a; make'"):
        assert " list" in planned(line).scope.refusal


def test_a_runs_log_is_told_from_a_file_that_the_same_program_shows():
    line = planned("./job > log 2>&1; cat log; cat code.py")
    kinds = [line.plan(verdict).kind[0] for verdict in line.verdicts[1:]]
    assert (kinds, line.words_to_shadow()) == ([LOG, FILE_READ], ["cat"])


def test_where_snip_is_off_a_line_gets_nothing_and_everything_says_why(snip):
    assert snip("off").returncode == 0
    line = planned("snip git status; ./job; git log #nosnip")
    command = plan_command(line.setup, ["git", "status"])
    reasons = {line.scope.refusal, command.choice.reason, scope_of_command(command.choice).refusal}
    assert reasons | {verdict.reason for verdict in line.verdicts} == {line.setup.off}
    assert (defining_code(line), line.unfiltered, line.screening.opted_out, command.filter) == ("", [], False, None)


def test_a_broken_config_leaves_the_line_unfitted(home):
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text("[fit")
    assert "config.toml" in planned("./job").scope.refusal


def test_check_and_config_show_the_limit_in_force(snip, monkeypatch):
    assert snip("check", "--", "./job").stdout.endswith("fitted if past 30,000 characters (default)\n")
    assert "not fitted: it only shows files" in snip("check", "--", "cat log").stdout
    monkeypatch.setenv("CLAUDECODE", "1")
    assert "9,900 after a failure" in snip("check", "--", "./job").stdout
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "5000")
    assert "fit.limit = 5000  # SNIP_OUTPUT_LIMIT" in snip("config").stdout
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "0")
    assert "not fitted: SNIP_OUTPUT_LIMIT turns it off" in snip("check", "--", "./job").stdout
