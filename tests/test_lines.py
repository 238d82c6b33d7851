"""Through every door, a line means the same; only what the agent reads gets shorter."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

DOORS = ["typed-bash", "typed-zsh", "rc-bash", "rc-zsh", "agent-bash", "agent-zsh"]
COUNT = "101"  # Lines that `noisy` prints.


@pytest.fixture(params=DOORS)
def read(request, snip, noisy, open_terminal):
    """Sends a line through a door; returns what the agent reads, and the status."""
    kind, shell = request.param.split("-")

    def spawned(line):
        argv = [snip.path, "shell", "--shell", shell, "-c", line]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(argv, text=True, errors="replace", timeout=60, check=False, **pipes)
        return done.stdout, done.returncode

    if kind == "agent":
        return spawned
    if kind == "typed":
        terminal = open_terminal(snip.path, "shell", "--shell", shell)
    else:
        terminal = open_terminal(shell, "-i", rc=f'eval "$(snip rc {shell} --always)"')
    return lambda line: (terminal.run(line), terminal.status)


def test_the_screen_sees_through_what_leaves_the_output_to_the_agent(read):
    for line in [
        "noisy",
        "cd . && A=1 noisy 2>&1; true",
        "timeout 50 env B=2 noisy",
        "../bin/noisy || echo failed",
        "noisy 2>/dev/null",
        "noisy pass '$(text)' 'a | b' *",
        "noisy | tail -n 90",
        "noisy 2>&1 | head -n 200 | tail -n 80",
        "snip noisy",
        "snip run -- noisy",
        "echo $(noisy | wc -l); noisy",
    ]:
        Path("a file").touch()
        text, status = read(line)
        assert ("the end" in text, "chatter" in text, text.count("output: ~/"), status) == (True, False, 1, 0), line


def test_programs_files_and_variables_get_the_raw_bytes(read):
    Path("script.sh").write_text("noisy > out\nwc -l < out\n")
    for line in [
        "noisy | wc -l",
        "noisy > out; wc -l < out",
        'echo "$(noisy)" | wc -l',
        "wc -l < <(noisy)",
        "while true; do noisy; break; done | wc -l",
        "( noisy ) > out; wc -l < out",
        "bash -c noisy | wc -l",
        "sh -c 'bash -c noisy | wc -l'",
        ". ./script.sh",
        "snip noisy | wc -l",
        "snip run -- noisy | wc -l",
        "exec 8>&1 > out; noisy; exec >&8; wc -l < out",
    ]:
        assert read(line)[0].split() == [COUNT], line


def test_snip_writes_nothing_into_a_home_that_the_line_sets(read):
    Path("other").mkdir()
    assert read("HOME=$PWD/other noisy")[0].count("chatter") == 100
    assert not list(Path("other").iterdir())


def test_a_sourced_redirection_is_noticed(read):
    Path("away.sh").write_text("exec 8>&1 > out\n")
    Path("back.sh").write_text("exec >&8\n")
    assert read(". ./away.sh; noisy; . ./back.sh; wc -l < out")[0].split() == [COUNT]


def test_what_is_refused_or_asked_for_stays_whole(read):
    # Each output has a line that the filter keeps; a result with nothing left would be shown raw anyway.
    for line in ["noisy #nosnip", "noisy | grep e", "if true; then noisy; fi", "noisy >&2", "noisy pass $(echo)"]:
        text, _ = read(line)
        assert (text.count("chatter"), "the end" in text) == (100, True), line


def test_a_block_loses_overdrawn_progress_and_nothing_else(read, noisy):
    noisy.write_text(noisy.read_text() + "inject: {args: [--brief]}\nenv: {TONE: dry}\n")
    Path("draw.py").write_text(
        "print(*(f'copied {n}%' for n in range(101)), sep='\\r', file=sys.stderr)\n"
        "print(args, os.environ.get('TONE'))\n"
        "sys.exit(3)\n"
    )
    draw = """noisy 'exec(open("draw.py").read())' x"""
    for line in [f"if true; then {draw}; fi", f"true; (cd . && {draw})", f"case a in a) {{ {draw}; }};; esac"]:
        text, status = read(line)
        assert (re.findall(r"copied \d+", text), text.count("chatter"), status) == (["copied 100"], 100, 3), line
        assert "['x'] None" in text, line
    assert read(f"if true; then {draw} 2>&1 | grep -o copied | wc -l; fi")[0].split() == ["101"]


def test_status_input_and_shell_state_are_kept(read):
    for line, expected, status in [
        ("noisy 'sys.exit(9)'", "chatter 99", 9),
        ("noisy 'print(1); sys.exit(3)' || echo rescued", "rescued", 0),
        ("noisy 'print(1); os.kill(os.getpid(), 15)'; echo was $?", "was 143", 0),
        ("echo fed | noisy 'print(input() * 2)'", "fedfed", 0),
        ("noisy 'print(args)' '' \"it's\" -- -v", """['', "it's", '--', '-v']""", 0),
        ("noisy pass last; echo word:$_", "word:last", 0),
        ("noisy; command -v noisy", "/bin/noisy", 0),
        ("noisy 'print([n for n in os.environ if \"__snip\" in n])'; true", "[]", 0),
        ("PATH=/nowhere noisy; echo was $?", "was 127", 0),
        ("noisy() { echo mine; }; noisy", "mine", 0),
    ]:
        text, got = read(line)
        assert (expected in text, got) == (True, status), (line, text)


def test_errexit_error_traps_and_crashes_show_as_before(read):
    fail = "noisy 'print(1); sys.exit(3)'"
    text, _ = read(f"(set -e; {fail}; echo went on); echo was $?")
    assert ("went on" in text, "was 3" in text) == (False, True)
    assert read(f"set -E; trap 'echo trapped' ERR; {fail}; trap - ERR; set +E")[0].count("trapped") == 1
    assert "Killed" in read("noisy 'print(1); os.kill(os.getpid(), 9)' 2>/dev/null; true")[0]
    assert "/bin/noisy" in read("noisy; which noisy")[0]


def test_errexit_ends_an_agents_line(snip, noisy, shell):
    done = snip("shell", "--shell", shell, "-c", "set -e; noisy 'print(1); sys.exit(3)'; echo went on")
    assert (done.stdout.split("\n[")[0], done.returncode) == ("1", 3)


def test_a_cut_can_be_read_back(read, home):
    saved = Path(re.search(r"\[full output: (.+)\]", read("noisy")[0])[1]).expanduser()
    assert saved.read_text().count("chatter") == 100
    assert saved.stat().st_mode & 0o777 == 0o600


def test_a_changed_filter_applies_at_once(read, noisy):
    assert "chatter" not in read("noisy")[0]
    noisy.write_text(noisy.read_text() + "inject: {args: [--brief], skip_if_present: [--full]}\nenv: {TONE: dry}\n")
    show = "noisy 'print(args, os.environ.get(\"TONE\"))'"
    assert "['--brief', 'x'] dry" in read(f"{show} x")[0]
    assert "['--full'] dry" in read(f"{show} --full")[0]
    assert "['x'] None" in read(f"{show} x | tail -n 2")[0]
    assert read("echo ${TONE-unset} ${GIT_PAGER-unset}")[0].split() == ["unset", "unset"]


def test_a_stream_that_the_filter_does_not_name_is_untouched(read, noisy):
    noisy.write_text("name: noisy\nmatch: {command: noisy}\npipeline: [{action: keep_lines, pattern: end}]")
    text, _ = read("noisy 'print(\"aside\", file=sys.stderr)'")
    assert "aside" in text
    assert "chatter" not in text


@pytest.mark.parametrize(("name", "content"), [("filters/noisy.yaml", "name: [open"), ("config.toml", "[tee")])
def test_a_broken_file_is_named_and_the_command_runs_raw(read, home, name, content):
    (home / ".config/snip" / name).write_text(content)
    text, status = read("noisy 'sys.exit(4)'")
    assert (text.count(name), text.count("chatter"), status) == (1, 100, 4)


def test_a_project_filter_needs_trust(read, noisy, snip):
    Path("app/.snip/filters").mkdir(parents=True)
    moved = noisy.rename("app/.snip/filters/noisy.yml")
    line = f"cd '{os.getcwd()}/app' && noisy"
    assert "chatter" in read(line)[0]
    assert snip("trust", "app").returncode == 0
    read("cd /")
    assert "chatter" not in read(line)[0]
    moved.write_text(moved.read_text() + "# edited\n")
    assert "chatter" in read(line)[0]


def test_only_a_plain_file_read_or_builtin_starts_no_python(snip, noisy, shell):
    spy = Path("python").absolute()
    spy.write_text(f"#!/bin/sh\necho started >> '{spy}.log'\nexec '{Path(snip.path).with_name('python')}' \"$@\"\n")
    spy.chmod(0o755)

    def starts(line):
        Path("python.log").write_text("")
        snip("shell", "--", "env", f"SNIP_PYTHON={spy}", "SNIP_AGENT=1", shell, "-c", line)
        return Path("python.log").read_text().count("started")

    assert [starts(line) for line in ("cat log", "sed -n 1,5p log", "cd /", "echo $HOME")] == [0] * 4
    assert [starts(line) for line in ("uname -a", "cat log; noisy", "echo $(noisy)", "noisy")] == [1] * 4
    noisy.write_text(noisy.read_text().replace("command: noisy", "command: [noisy, cat]"))
    assert [starts(line) for line in ("cat log", "head log")] == [1, 0]


def test_a_lone_command_takes_the_shells_place_as_before(snip, noisy, shell):
    die = {"DIE": "os.kill(os.getpid(), 15)"}
    done = snip("shell", "--shell", shell, "-c", 'noisy "$DIE"', env=os.environ | die)
    assert done.returncode == -signal.SIGTERM


@pytest.mark.parametrize(
    "line",
    [
        "if true; then DIE; else echo other; fi",
        "if false; then echo other; elif true; then (true && DIE); fi",
        "case a in a) DIE;; b) echo other;; esac",
        "true && { DIE; } 2>&1",
        "if DIE; then echo other; else echo went on; fi",
        "if false; then echo other; elif DIE; then :; fi",
        "{ DIE; }; echo went on",
        "{ { DIE; }; echo went on; }",
        "! { DIE; }",
    ],
)
def test_a_command_in_a_block_takes_the_shells_place_only_where_it_did(snip, noisy, shell, line):
    line = line.replace("DIE", "noisy 'os.kill(os.getpid(), 15)'")
    raw = subprocess.run([shell, "-c", line], capture_output=True, text=True, check=False)
    done = snip("shell", "--shell", shell, "-c", line)
    assert (done.returncode, "went on" in done.stdout) == (raw.returncode, "went on" in raw.stdout)


def test_only_an_agents_own_shells_are_filtered(snip, noisy, shell):
    Path("agent.py").write_text(
        "import subprocess, sys\n"
        f"direct = ['{shell}', '-c', 'noisy']\n"
        "helper = [sys.executable, '-c', f'import subprocess; subprocess.run({direct})']\n"
        "print([subprocess.check_output(argv).count(b'chatter') for argv in (direct, helper)])\n"
    )
    assert snip("shell", "--", "python3", "agent.py").stdout == "[0, 100]\n"


def test_the_users_own_start_up_files_still_load(snip, noisy, shell, home, monkeypatch):
    (home / "my env").write_text("greeting=hello\n")
    (home / ".zshenv").write_text("greeting=hello\n")
    monkeypatch.setenv("BASH_ENV", "$HOME/my env")
    done = snip("shell", "--shell", shell, "-c", "noisy; echo $greeting")
    assert "hello" in done.stdout
    assert "chatter" not in done.stdout


@pytest.mark.parametrize("line", ["noisy", "cd . && noisy"])
def test_a_start_up_file_that_runs_after_ours_gets_raw_output(snip, noisy, shell, home, line):
    (home / f".{shell}rc").write_text(f'eval "$(snip rc {shell})"\necho "$(noisy | wc -l) $(noisy)" > seen; noisy\n')
    environment = os.environ | {"SNIP_AGENT": "1"}
    text = subprocess.run([shell, "-ic", line], env=environment, capture_output=True, text=True, check=True).stdout
    assert Path("seen").read_text().count("chatter") == 100
    assert (text.count("chatter"), text.count("the end"), text.count("[full output")) == (100, 2, 1)
