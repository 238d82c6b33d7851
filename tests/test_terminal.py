"""Inside `snip shell`, and with the rc snippet, a terminal stays a terminal."""

import os
import signal
import subprocess
import termios
from pathlib import Path

import pexpect
import pytest
from terminals import wait_until

WAITS = 'noisy \'print("re" + "ady"); until("go")\''


@pytest.fixture(params=["wrapper", "snippet"])
def start(request, snip, noisy, shell, open_terminal):
    if request.param == "wrapper":
        return lambda rc="": open_terminal(snip.path, "shell", "--shell", shell, rc=rc)
    return lambda rc="": open_terminal(shell, "-i", rc=f'{rc}\neval "$(snip rc {shell} --always)"')


@pytest.fixture
def terminal(start):
    return start()


@pytest.fixture
def wrapped(snip, noisy, shell, open_terminal):
    return open_terminal(snip.path, "shell", "--shell", shell)


def test_questions_and_passwords(terminal, home):
    terminal.start('noisy \'import getpass; print(input("Na" "me? "), len(getpass.getpass("Se" "cret: ")))\'', "Name? ")
    terminal.start("dev", "Secret: ")
    terminal.child.sendline("opensesame")
    text = terminal.prompt()
    assert "dev 10" in text
    assert "opensesame" not in text
    assert not [path for path in home.rglob("*") if path.is_file() and b"opensesame" in path.read_bytes()]


def test_ctrl_c_ends_the_whole_line(terminal):
    terminal.start(f"{WAITS}; echo af''ter", "ready\r")
    terminal.child.sendintr()
    assert "after" not in terminal.prompt()
    assert terminal.status == 130
    assert "chatter" not in terminal.run("noisy")


@pytest.mark.parametrize("line", [WAITS, f"cd . && {WAITS}"])
def test_ctrl_z_and_fg(terminal, line):
    terminal.start(line, "ready\r")
    terminal.child.sendcontrol("z")
    terminal.prompt()
    Path("go").touch()
    assert "the end" in terminal.run("fg")
    assert terminal.status == 0


def test_a_suspended_job_keeps_its_name(wrapped):
    wrapped.start(WAITS, "ready\r")
    wrapped.child.sendcontrol("z")
    wrapped.prompt()
    assert f" {WAITS}" in wrapped.run("jobs")


def test_a_full_screen_program_gets_its_bytes_and_keys(terminal):
    Path("editor.py").write_text(
        "import curses\nkey = curses.wrapper(lambda screen: (screen.addstr(3, 3, 'any key'), screen.getkey())[1])\n"
        "print('got', key)\n"
    )
    terminal.start("noisy 'exec(open(\"editor.py\").read())'", "\x1b[?1049h")
    terminal.child.expect_exact("any key")
    terminal.child.send("k")
    assert "got k" in terminal.prompt()


def test_a_repl_works(terminal):
    terminal.start("python3 -q", ">>> ")
    terminal.start("6 * 7", "42")
    terminal.child.expect_exact(">>> ")
    terminal.child.sendeof()
    terminal.prompt()
    assert terminal.status == 0


def test_commands_see_the_terminals_current_size(terminal):
    terminal.child.setwinsize(30, 97)
    assert wait_until(lambda: "width 97" in terminal.run("noisy 'print(\"width\", os.get_terminal_size(1).columns)'"))


def test_type_ahead_and_pasted_lines(terminal):
    terminal.child.send("noisy\necho se''cond\n")
    assert "chatter" not in terminal.prompt()
    assert "second" in terminal.prompt()
    terminal.child.send("\x1b[200~noisy\nnoisy | wc -l\n(echo th''ird)\x1b[201~\r")
    text = terminal.prompt()
    assert ("chatter" in text, "101" in text, "third" in text) == (False, True, True)


def test_the_users_aliases_hooks_history_and_options_are_kept(start):
    terminal = start("""alias noisy='noisy "print(args)"'
        if [ -n "${ZSH_VERSION-}" ]; then preexec() { echo "$1" >> seen; }; precmd() { last=$?; }
        else trap 'echo "$BASH_COMMAND" >> seen' DEBUG; PROMPT_COMMAND='last=$?'; HISTCONTROL=ignoreboth; fi
        set -u""")
    for _ in range(2):
        assert terminal.run("noisy x").startswith("['x']\nthe end\n")
    terminal.run("[[ ab =~ a(b) ]]; (exit 5)")
    assert terminal.run("echo $last ${BASH_REMATCH[1]-}${match[1]-}").split() == ["5", "b"]
    assert "snip" not in terminal.run("fc -l -3; type noisy; typeset -f noisy")
    assert "echo $last" in Path("seen").read_text()


def test_a_trace_shows_only_the_users_commands(terminal):
    terminal.run("set -x")
    text = terminal.run("noisy")
    assert "noisy" in text
    assert "__snip" not in text


def test_a_launched_program_that_stops_itself_gives_the_prompt_back(snip, noisy, open_terminal):
    terminal = open_terminal("bash", "-i")
    assert "Stopped" in terminal.run("snip shell -- noisy 'import signal; signal.raise_signal(signal.SIGSTOP)'")
    assert "the end" in terminal.run("fg")


def test_a_function_defined_later_replaces_ours_for_good(terminal):
    Path("mine.sh").write_text("noisy() { echo mine; }\n")
    terminal.run(". ./mine.sh; noisy")
    assert terminal.run("noisy") == "mine\n"


def test_a_debug_trap_set_later_is_joined(snip, noisy, open_terminal):
    terminal = open_terminal(snip.path, "shell", "--shell", "bash")
    terminal.run("trap 'echo $BASH_COMMAND >> seen' DEBUG")
    terminal.run("true")
    assert "chatter" not in terminal.run("noisy")
    assert "noisy" in Path("seen").read_text()


# Works as bash-preexec does: at the first prompt it takes over the trap, and calls the earlier one as a function.
HOOK_MANAGER = r"""
manage() {
  eval "set -- $earlier"; eval "earlier_trap() { ${3:-:}
  }"
  trap '[[ -z $armed || $BASH_COMMAND == armed=* ]] || { armed=; echo "$BASH_COMMAND" >> seen; earlier_trap; }' DEBUG
  PROMPT_COMMAND=armed=$'\n'${PROMPT_COMMAND/"$take_over"/:}$'\n'armed=1 armed=1
}
take_over='earlier=$(trap -p DEBUG); trap - DEBUG; manage'
PROMPT_COMMAND+=${PROMPT_COMMAND:+$'\n'}$take_over
"""


@pytest.mark.parametrize("order", ["wrapper", "snippet first", "snippet last"])
def test_a_hook_manager_that_takes_over_the_trap(snip, noisy, open_terminal, order):
    snippet = 'eval "$(snip rc bash --always)"'
    rc = {"wrapper": HOOK_MANAGER, "snippet first": snippet + HOOK_MANAGER, "snippet last": HOOK_MANAGER + snippet}
    argv = [snip.path, "shell", "--shell", "bash"] if order == "wrapper" else ["bash", "-i"]
    terminal = open_terminal(*argv, rc=rc[order])
    assert ["chatter" in terminal.run(line) for line in ("noisy", "", "(true)", "cd . && noisy")] == [False] * 4
    assert {"noisy", "cd ."} <= set(Path("seen").read_text().splitlines())


def test_a_line_hidden_from_history_is_not_taken_for_the_one_before(snip, noisy, open_terminal):
    terminal = open_terminal(snip.path, "shell", "--shell", "bash", rc="HISTCONTROL=ignorespace")
    Path("log").write_text("chatter\n" * 90)
    terminal.run("noisy")
    assert terminal.run(" cat log").count("chatter") == 90
    assert terminal.run(" noisy | wc -l").split() == ["101"]
    terminal.run("cd . && uname")
    assert terminal.run(" cd . && cat log").count("chatter") == 90


def test_a_command_with_no_filter_is_cleaned_up_and_a_file_read_is_not(wrapped):
    Path("log").write_text("the same warning\n" * 30)
    Path("tool").write_text("#!/bin/sh\nprintf '\\r1%%\\r50%%\\r100%%\\n'; cat log\n")
    Path("tool").chmod(0o755)
    assert wrapped.run("./tool") == "100%\nthe same warning (x30)\n"
    wrapped.run("alias show=cat")
    for line in ("cat log", "show log", "./tool > /dev/null; head -n 30 log"):
        assert wrapped.run(line) == "the same warning\n" * 30


def test_imitated_marks_are_ordinary_output(wrapped):
    text = wrapped.run('noisy \'print("\\033]7770;0123456789abcdef;p;0\\007" "chatter\\n" * 1); print("chatter")\'')
    assert "chatter" not in text


def test_nested_shells_and_exec(wrapped, snip, shell):
    wrapped.run(f"snip shell --shell {shell}")
    assert wrapped.run("noisy").count("[full output") == 1
    wrapped.run("exit")
    wrapped.run(shell)
    assert "the end" in wrapped.run("noisy")
    wrapped.run("exit")
    assert "chatter" not in wrapped.run("noisy")
    wrapped.run(f"exec {shell}")
    assert "the end" in wrapped.run("noisy")


def test_a_deleted_working_directory(terminal):
    terminal.run("mkdir gone && cd gone && rmdir ../gone")
    text = terminal.run("noisy")
    assert "the end" in text
    assert "Traceback" not in text


def test_an_agent_started_at_the_prompt_is_filtered_but_its_helpers_are_not(wrapped, shell):
    Path("agent.py").write_text(
        "import os, subprocess\n"
        f"run = lambda marks: subprocess.check_output(['{shell}', '-c', 'noisy'], env=os.environ | marks)\n"
        "print([run(marks).count(b'chatter') for marks in ({}, {'SNIP_AGENT': '1'})])\n"
    )
    assert wrapped.run("python3 agent.py") == "[100, 0]\n"


def test_the_shell_ends_with_its_status_and_one_line_of_savings(wrapped):
    wrapped.run("noisy")
    wrapped.child.sendline("exit 7")
    wrapped.child.expect(pexpect.EOF)
    wrapped.child.close()
    assert "1 command" in wrapped.child.before
    assert wrapped.child.exitstatus == 7


@pytest.mark.parametrize("victim", ["wrapper", "shell"])
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGHUP])
def test_the_outer_terminal_is_restored_however_it_ends(snip, noisy, open_terminal, victim, number, tmp_path):
    # Under a plain sh, which does not restore a terminal itself.
    terminal = open_terminal("sh", "-c", 'snip shell --shell bash; echo "o""ver"; while :; do sleep 1; done')
    shell_pid, wrapper_pid = map(int, terminal.run("echo $$ $PPID").split())
    terminal.start(WAITS, "ready\r")
    os.kill(wrapper_pid if victim == "wrapper" else shell_pid, number)
    terminal.child.expect_exact("over")
    assert "Traceback" not in terminal.child.before
    assert wait_until(lambda: termios.tcgetattr(terminal.child.child_fd)[3] & termios.ICANON)
    assert wait_until(lambda: not list(tmp_path.glob("tmp/snip-shell-*")))
    Path("go").touch()


def test_lines_from_a_pipe(snip, noisy, shell, bash_version):
    passes_through = shell == "bash" and bash_version < (4, 4)
    done = snip("shell", "--shell", shell, input='noisy\nread word\ndata\necho "got\t$word!"\nexit 3\n')
    assert ("the end" in done.stdout, "chatter" in done.stdout, done.returncode) == (True, passes_through, 3)
    assert "got\tdata!\n" in done.stdout
    assert snip("shell", "--shell", shell, input="true").returncode == 0


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="counts descriptors through /proc")
def test_a_long_session_leaks_no_descriptor(wrapped):
    subprocess.run(["git", "init", "-q"], check=True)
    descriptors = [Path(f"/proc/{pid}/fd") for pid in wrapped.run("echo $$ $PPID").split()]

    def open_after(rounds):
        for line in ["noisy", "git status; uname", "git log"] * rounds + ["true"]:
            wrapped.run(line)
        return sum(len(list(folder.iterdir())) for folder in descriptors)

    before = open_after(1)
    assert open_after(12) < before + 6  # A few may be open for a moment, while the ledger is written.


def test_the_shell_inherits_descriptors(snip, shell, open_terminal):
    Path("notes").write_text("from the file\n")
    terminal = open_terminal("sh", "-c", 'exec "$@" 7< notes', "sh", snip.path, "shell", "--shell", shell)
    assert terminal.run("cat <&7") == "from the file\n"


def test_a_line_goes_on_after_a_glob_that_matches_nothing(terminal):
    assert "after\n" in terminal.run("noisy pass *.log > /dev/null || :; noisy; echo af''ter")
    Path("a.log").touch()
    assert "chatter" not in terminal.run("noisy pass *.log; true")


def test_time_prints_its_figures(terminal):
    assert "user" in terminal.run("time noisy")


def test_a_missing_program_is_reported_in_the_shells_words(terminal, noisy, shell):
    noisy.write_text(noisy.read_text().replace("command: noisy", "command: absent"))
    message = {"bash": "bash: absent: command not found\n", "zsh": "zsh: command not found: absent\n"}[shell]
    assert (terminal.run("true; absent").endswith(message), terminal.status) == (True, 127)


def test_aliases_over_builtins_do_not_reach_snips_code(start):
    names = ["read", "printf", "local", "command", "set", "unset", "declare", "typeset", "type", "trap", "return"]
    terminal = start("".join(f"alias {name}='echo aliased'\n" for name in names))
    for line in ("noisy", "A=1 noisy; noisy"):
        text = terminal.run(line)
        assert ("aliased" in text, "chatter" in text, "the end" in text) == (False, False, True)


def test_a_variable_from_an_earlier_line_counts_as_an_argument(terminal, noisy):
    rule = noisy.read_text().replace("command: noisy", "command: noisy, exclude_flags: [--loud]")
    noisy.write_text(rule + "variables: {LOUD: --loud}\n")
    assert "chatter" not in terminal.run("noisy")
    terminal.run("export LOUD=1")
    assert terminal.run("noisy").count("chatter") == 100
