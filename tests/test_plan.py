"""What is done with each command of a line: its arguments, its variables, its filter, and whether it may run again."""

import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from snipshell.doors.planning.functions import answer_call, defining_code
from snipshell.doors.planning.plan import LinePlan, plan_command
from snipshell.doors.recorded.replay import replay
from snipshell.filtering.model import assigned_in
from snipshell.store import trust
from snipshell.store.setup import Setup

pytestmark = pytest.mark.usefixtures("noisy")

CHATTER = "chatter that nobody needs to read\n" * 40


def add(rule, keys):
    rule.write_text(rule.read_text() + keys)


def planned(line):
    return LinePlan(line, Setup())


def last_plan(line, **options):
    plan = planned(line)
    return plan.plan(plan.verdicts[-1], **options)


def called(line, command=None, terminal=False):
    """The words and the variables that a shell is left with, once it has run the reader's reply to a call."""
    argv = shlex.split(command or line)
    _, reply = answer_call(planned(line), ["", *argv], "", terminal)
    script = f'call() {{ eval "$REPLY"; printf "%s\\0" "$@"; env; set | grep ^__snip_; }}; call {shlex.join(argv)}'
    done = subprocess.run(["bash", "-c", f"REPLY={shlex.quote(reply)}; {script}"], capture_output=True, text=True)
    assert done.stderr == ""
    *words, variables = done.stdout.split("\0")
    return words, dict(row.split("=", 1) for row in variables.splitlines())


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("noisy", 'noisy --format "it\'s short"'),
        ("noisy a b c", 'noisy a --format "it\'s short" b c'),
        ("timeout 5 noisy -k '' 'x y'", "timeout 5 noisy --format \"it's short\" -k '' 'x y'"),
        ("sudo noisy a", "sudo noisy a"),
    ],
)
def test_a_call_gets_the_filters_arguments_and_keeps_its_own(noisy, line, runs):
    add(noisy, "inject: {args: [--format, it's short]}")
    assert called(line)[0] == shlex.split(runs)


def test_a_command_without_a_filter_runs_as_typed():
    assert last_plan("./job -v").argv == ["./job", "-v"]


def test_nothing_is_injected_behind_a_pipe_or_after_the_run(noisy):
    add(noisy, "inject: {args: [-q]}\nenv: {QUIET: yes}")
    words, variables = called("noisy | head -n 5", "head -n 5", terminal=True)
    assert (words, variables["__snip_way"], {"QUIET", "PAGER"} & set(variables)) == (["head", "-n", "5"], "read", set())
    assert (last_plan("noisy").injected, last_plan("noisy", injecting=False).injected) == (True, False)


@pytest.mark.parametrize(
    ("line", "terminal", "expected"),
    [("noisy", False, ("a b", None)), ("noisy", True, ("a b", "cat")), ("sudo noisy", False, (None, None))],
)
def test_a_call_gets_the_filters_variables_and_on_a_terminal_no_pager(noisy, line, terminal, expected):
    add(noisy, "env: {QUIET: a b, 'NO NAME': x, NAÏVE: x}")
    variables = called(line, terminal=terminal)[1]
    assert (variables.get("QUIET"), variables.get("PAGER")) == expected
    assert not {"NO", "NAME"} & set(variables)


@pytest.mark.parametrize(
    ("line", "command", "way"),
    [
        ("noisy", "noisy", "read"),
        ("snip noisy", "snip noisy", "own"),
        ("noisy a; noisy b $(true)", "noisy b", None),
        ("noisy a", "noisy b", None),
    ],
)
def test_who_reads_a_calls_output(line, command, way):
    assert called(line, command)[1].get("__snip_way") == way


def test_a_filter_of_one_stream_gets_a_reader_of_its_own(noisy):
    noisy.write_text(noisy.read_text().replace("[stdout, stderr]", "stdout"))
    assert called("noisy")[1]["__snip_way"] == "own"
    reply = answer_call(planned("noisy"), ["", "noisy"], "", False, replaceable=True)[1]
    assert subprocess.check_output(["bash", "-c", f'{reply}; echo "$__snip_last $__snip_way"']) == b"1 own\n"


@pytest.mark.parametrize(
    ("line", "reported", "value"),
    [
        ("noisy", None, "inherited"),
        ("export LOUD=early; noisy; export LOUD=late", None, "early"),
        ("export LOUD=early; LOUD=own noisy", None, "own"),
        ("env LOUD=wrapped noisy", "LOUD=shell", "wrapped"),
        ("LOUD=$x noisy", "LOUD=expanded", "expanded"),
        ("LOUD=own noisy | tail", "LOUD=shell", "own"),
        ("unset LOUD; noisy", "", None),
    ],
)
def test_a_plan_has_the_variables_that_the_command_will_see(noisy, line, reported, value):
    add(noisy, "variables: {LOUD: --loud}")
    plan = LinePlan(line, Setup(), {"LOUD": "inherited"})
    [verdict] = [verdict for verdict in plan.verdicts if not verdict.reason]
    seen = None if reported is None else assigned_in([reported])
    assert plan.plan(verdict, seen=seen).context().environment.get("LOUD") == value


def test_a_sourced_file_is_found_from_the_lines_directory_and_read_in_any_encoding(tmp_path):
    (tmp_path / "env.sh").write_bytes(b"# caf\xe9\ntype noisy\n")
    for path in ("env.sh", shlex.quote(str(tmp_path / "env.sh"))):
        assert defining_code(LinePlan(f"source {path}; noisy", Setup(str(tmp_path)))) == ""
    assert "noisy" in defining_code(planned("source missing.sh; noisy"))


@pytest.mark.parametrize(
    ("line", "partial"),
    [("noisy", False), ("noisy | cat", False), ("noisy | tee log", False), ("noisy | head", True)],
)
def test_a_filter_knows_when_it_sees_only_part_of_the_output(line, partial):
    plan = last_plan(line)
    assert (plan.filter.name, plan.context().partial, plan.typed) == ("noisy", partial, line)


def test_what_a_grep_selected_gets_only_a_lossless_filter(noisy):
    assert plan_command(Setup(), ["grep", "x"], ["noisy"], selected=True).filter is None
    add(noisy, "lossless: true")
    assert last_plan("noisy | grep x").context().lossless_only


@pytest.mark.parametrize(
    ("line", "number", "told"),
    [
        ("noisy 2> /dev/null", signal.SIGSEGV, True),
        ("noisy 2> /dev/null", signal.SIGINT, False),
        ("noisy 2>&1", signal.SIGSEGV, False),
        ("noisy", signal.SIGSEGV, False),
    ],
)
def test_a_crash_is_told_only_where_the_shells_own_report_is_hidden(line, number, told):
    assert last_plan(line).crash_notice(number) == f"{signal.strsignal(number)}\n" * told
    assert plan_command(Setup(), ["noisy"]).crash_notice(number) == ""


@pytest.mark.parametrize(
    "line", ["export A=1; noisy", "source env.sh; noisy", ". env.sh; noisy", "A=1 noisy", "timeout 5 noisy"]
)
def test_a_command_in_changed_surroundings_is_never_run_again(line):
    assert last_plan("true; noisy").repeatable
    assert not last_plan(line).repeatable


def test_the_filter_is_chosen_for_the_words_as_the_shell_expanded_them():
    assert last_plan("git status $flags", argv=["git", "status"]).filter.name == "git-status"
    assert last_plan("git status $flags", argv=["git", "status", "--porcelain"]).filter is None


def test_only_commands_that_lack_nothing_but_a_filter_count_as_unfiltered():
    line = planned("./job; noisy; cat log; curl x; ./other > log")
    assert [verdict.argv for verdict in line.unfiltered] == [["./job"]]


def test_the_users_global_limits_follow_the_filter(noisy):
    (noisy.parents[1] / "config.toml").write_text("[filters.global]\nmax_lines = 2\n")
    shown = replay(Setup(), "noisy", f"{CHATTER}one\ntwo\n" + "three\n" * 9, 0).output
    assert (shown.startswith("one\ntwo\n"), "three" in shown) == (True, False)


@pytest.mark.parametrize("move", ["cd", "pushd"])
def test_a_command_gets_the_filter_of_the_project_that_the_line_moves_to(noisy, move):
    project = Path("project").resolve()
    (project / ".snip/filters").mkdir(parents=True)
    rule = noisy.rename(project / ".snip/filters/noisy.yaml")
    trust.write_trusted({str(rule): trust.digest(rule.read_bytes())})
    assert planned("noisy").words_to_shadow() == []
    assert planned(f"{move} project && noisy").words_to_shadow() == ["noisy"]
    assert last_plan(f"{move} project && noisy", directory=str(project)).filter.name == "noisy"
