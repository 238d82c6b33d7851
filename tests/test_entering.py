"""The way from an agent's shell into snip: which lines start Python, what a restart would lose, and a broken start."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from harness import Harness

from snipshell import startup
from snipshell.store import paths


@pytest.fixture
def agents_shell(snip, noisy, shell):
    """Runs the shell with some arguments, as a harness does."""
    variables = Harness(snip, shell, "restart").environment

    def run(*args, **more):
        options = {"env": os.environ | variables | more, "start_new_session": True, "timeout": 60}
        return subprocess.run([shell, *args], capture_output=True, text=True, check=False, **options)

    return run


@pytest.fixture
def broken_boot(tmp_path):
    """The command that starts a copy of snip of which nothing can be imported."""
    (tmp_path / "snipshell").mkdir()
    (tmp_path / "snipshell/__init__.py").write_text("this is not Python\n")
    return [sys.executable, "-SI", shutil.copy(Path(startup.__file__).with_name("boot.py"), tmp_path / "snipshell")]


def is_plain(shell, line):
    argv = [shell, "-c", '. "$1/lib/plain.sh"; __snip_is_plain "$2"', shell, paths.SHELLRC, line]
    done = subprocess.run(argv, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    return done.returncode == 0


def test_a_line_that_may_run_anything_else_is_not_plain(shell):
    lines = ["cat a; make", "cat a && make", "cat a | make", "cat a\nmake", "echo `make`", "cat <(make)", "catalog"]
    assert [line for line in ["cat a", *lines] if is_plain(shell, line)] == ["cat a"]


@pytest.mark.parametrize(
    ("file", "text", "plain"),
    [
        ("work dir/.snip/filters/any.yaml", "", False),
        (".snip/config.toml", "", False),
        ("home/.config/snip/config.toml", "[filters]\ndir = 'mine'\n", False),
        ("home/.config/snip/config.toml", "[tee]\nmax_files = 5\n", True),
        ("home/.config/snip/filters/.hidden", "", True),
    ],
)
def test_a_file_read_is_not_plain_where_the_user_may_have_a_filter_for_it(shell, tmp_path, file, text, plain):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(text)
    assert (is_plain(shell, "cat a"), is_plain(shell, "cd a")) == (plain, True)


def test_each_thing_that_a_restart_would_lose_reaches_the_line(agents_shell):
    for args, ending in [
        (["-o", "pipefail", "-c", "noisy; false | true; echo $?"], "1"),
        (["-c", 'noisy; echo "$@"', agents_shell("-c", "echo $0").stdout.strip(), "a", "b"], "a b"),
        (["-c", "noisy; ps -o ppid= -p $$"], str(os.getpid())),
        (["-c", "noisy; echo $PPID"], str(os.getpid())),
    ]:
        text = agents_shell(*args).stdout
        assert ("chatter" in text, ending in map(str.strip, text.splitlines())) == (False, True), (args, text)


@pytest.mark.parametrize("shell", ["bash"])
def test_an_exit_trap_from_a_start_up_file_still_runs(agents_shell, home):
    (home / "mine.sh").write_text("trap 'echo cleaned up' EXIT\n. ~/.local/share/snip/shell/agent.sh\n")
    assert agents_shell("-c", "noisy", BASH_ENV=str(home / "mine.sh")).stdout.endswith("cleaned up\n")


def test_a_function_from_a_start_up_file_is_still_the_one_that_runs(snip, noisy, shell):
    harness = Harness(snip, shell, "beside")
    harness.snapshot.write_text("noisy() { echo mine; }\n")
    assert harness.on_file("noisy") == ("mine\n", 0)


def test_a_command_in_a_sourced_file_is_not_taken_for_the_lines_own(agents_shell):
    Path("steps.sh").write_text("noisy\n")
    assert agents_shell("-c", ". ./steps.sh; noisy").stdout.count("chatter") == 100


@pytest.mark.parametrize("door", [["--call", "agent"], ["run", "--"], ["--restart", "codex", "sh"]], ids=" ".join)
def test_after_a_broken_start_the_command_has_none_of_our_variables_and_dies_of_a_closed_pipe(broken_boot, door):
    line = "env | grep __snip; kill -PIPE $$"
    argv = [*broken_boot, *door, "sh", "-c", *[line] * (door[0] != "--restart")]
    done = subprocess.run(argv, env=os.environ | {"__snip_line": line}, capture_output=True, check=False)
    assert (done.stdout, done.stderr, done.returncode) == (b"", b"", -signal.SIGPIPE)


def test_a_missing_module_of_a_package_is_not_taken_from_site_packages():
    code = (
        f"import sys; sys.path.append({str(Path(startup.__file__).parents[1])!r}); from snipshell import startup\n"
        "sys.meta_path.append(startup.LateSite); import snipshell.json"
    )
    done = subprocess.run([sys.executable, "-SI", "-c", code], capture_output=True, text=True, check=False)
    assert "No module named 'snipshell.json'" in done.stderr
