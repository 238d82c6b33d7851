"""In an agent's own shell, one reader sees all that a line prints, and the line fares as it does without snip."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from harness import WAYS, Harness, saved_output
from terminals import wait_until

LIMIT = 4000
CAUSE = "error: the index is locked by another process"
JOB = f"""#!/bin/sh
seq -f 'copied part %g of the archive' 900
echo '{CAUSE}'
seq -f 'copied part %g of the archive' 901 1800
echo 'gave up'
exit 3
"""
HANGS = 'noisy \'print("waiting for the lock"); open("pid", "w").write(str(os.getpid())); until("never")\''

on_linux = pytest.mark.skipif(not Path("/proc/self/comm").exists(), reason="needs /proc")


@pytest.fixture(params=WAYS)
def harness(request, snip, noisy, shell):
    Path("job").write_text(JOB)
    Path("job").chmod(0o755)
    return Harness(snip, shell, request.param)


@pytest.fixture
def restarting(snip, noisy, shell):
    return Harness(snip, shell, "restart")


def pid_of_the_command():
    return int(wait_until(lambda: Path("pid").exists() and Path("pid").read_text()))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False).stdout
    return state.strip()[:1] not in ("", "Z")


def test_any_line_that_overflows_is_fitted_before_the_shell_ends(harness):
    Path("traps.sh").write_text("trap 'echo tidied' EXIT\n")
    for line in [
        "./job",
        "noisy; ./job",
        "for n in 1; do ./job; done",
        "f() { ./job; }; f",
        "./job & wait $!",
        "trap 'echo tidied' EXIT; ./job",
        ". ./traps.sh; ./job",
        "exec ./job",
        'touch "$TMPDIR/old"; rm -rf "$TMPDIR"/*; ./job',
        "set -e; ./job",
    ]:
        text, status = harness.on_file(line)
        assert (len(text) <= LIMIT, CAUSE in text, "gave up" in text, status) == (True, True, True, 3), line
        assert ("tidied" in text) == ("trap" in line), line
        assert saved_output(text).count("copied part") == 1800, line


def test_what_was_asked_for_exactly_is_never_fitted(harness, home):
    subprocess.run("./job > log", shell=True, check=False)
    (home / ".config/snip/config.toml").write_text("[routing]\ndeny = ['secret-job']\n")
    shutil.copy("job", "secret-job")
    for line in ["cat log", "./job #nosnip", "cd . && echo --- && cat log | head -n 5000", "./secret-job; uname"]:
        assert harness.on_file(line)[0].count("copied part") == 1800, line
    assert harness.on_file('./job | wc -l; echo "$(./job)" | wc -l')[0].split() == ["1802", "1802"]


def test_a_file_read_beside_a_failure_is_cut_at_one_gap(harness):
    Path("code.py").write_text("".join(f"raise Error({n})\n" if n % 40 == 0 else f"x{n} = 1\n" for n in range(2000)))
    text, _ = harness.on_file("cat code.py; ./job")
    assert CAUSE in text
    assert text.startswith("raise Error(0)\nx1 = 1\n")
    assert len(re.findall(r"lines \d+-\d+", text.partition("copied part")[0])) == 1


def test_within_the_limit_each_stream_keeps_its_bytes(harness):
    line = r"printf 'a\r\n\033[1mb\377'; uname >&2; (echo aside >&2)"
    assert harness.on_pipes(line) == (b"a\r\n\x1b[1mb\xff", f"{os.uname().sysname}\naside\n".encode(), 0)


def test_a_filter_gets_both_streams_in_their_order_unless_the_line_sends_one_away(harness):
    talk = 'noisy \'print("one", file=sys.stderr, flush=True); print("two")\''
    assert harness.on_pipes(talk)[0].startswith(b"one\ntwo\nthe end\n")
    Path("away.sh").write_text("exec 2> errors\n")
    for line in (f"{talk} 2> errors", f". ./away.sh; {talk}"):
        assert harness.on_pipes(line)[0].startswith(b"two\nthe end\n")
        assert Path("errors").read_text() == "one\n"


def test_the_command_gets_the_kind_of_descriptor_that_the_harness_gave(harness):
    line = "noisy 'import stat; print(stat.filemode(os.fstat(1).st_mode)[0])'"
    assert (harness.on_file(line)[0][0], harness.on_pipes(line)[0][:1]) == ("-", b"p")


@on_linux
def test_a_file_that_is_opened_anew_loses_nothing_written_afterwards(harness):
    text, _ = harness.on_file("noisy; echo 'this message is longer than what came before it' > /dev/stderr")
    assert "\nthis message is longer than what came before it\n" in text


def test_a_loader_with_no_line_after_it_at_the_top_level_still_gets_its_subshell(snip, noisy, shell):
    harness = Harness(snip, shell, "beside")
    harness.after_loader = ""
    text, status = harness.on_file("trap 'echo tidied' EXIT; . /dev/null; exit 4")
    assert (text, status) == ("tidied\n", 4)
    assert "chatter" not in harness.on_file(". /dev/null; noisy")[0]


def test_start_up_files_run_once(harness, home):
    for file in (harness.snapshot, home / ".zshenv", home / "mine.sh"):
        file.write_text(f"echo {file.name} >> '{home}/ran'\n")
    harness.environment["SNIP_OWN_BASH_ENV"] = str(home / "mine.sh")
    assert "chatter" not in harness.on_file("noisy")[0]
    ran = (home / "ran").read_text().split()
    assert ran
    assert len(set(ran)) == len(ran)


def test_the_functions_do_not_show(harness):
    for line in [
        "for t in noisy; do command -v $t; done; noisy 'os._exit(0)' > /dev/null",
        "trap 'echo failed: $BASH_COMMAND' ERR; grep -n nothing job; true",
        "readonly name=1 word=1 token=1 kind=1; grep -n gave job",
        "FUNCNEST=2; grep -n gave job",
        "PATH=/nowhere noisy; echo $?",
        "set -e; grep -n nothing job || true; echo after",
        ". /dev/null; grep -n gave job; no-such-program",
        "grep -n gave job; ls /dev/fd/ | wc -l",
    ]:
        text, status = harness.on_file(line)
        with_snip, harness.environment = harness.environment, harness.environment | {"SNIP_ENTERED": str(os.getpid())}
        raw, raw_status = harness.on_file(line)
        harness.environment = with_snip
        place = r"(?m)^(\(eval\)|\w*sh):( ?(line )?\d+:)?"  # The line's number in an envelope. bash 3.2 omits line 0.
        assert (re.sub(place, "", text), status) == (re.sub(place, "", raw), raw_status), line


def test_snips_files_stay_out_of_a_folder_that_the_line_names(harness):
    text, _ = harness.on_file("XDG_DATA_HOME=$PWD/data XDG_CACHE_HOME=$PWD/cache ./job")
    assert (CAUSE in text, len(text) <= LIMIT, os.listdir()) == (True, True, ["job"])


@pytest.mark.parametrize("limit", ["-v 14000", "-n 12"])
def test_a_limit_set_in_the_line_does_not_reach_the_reader(harness, limit):
    Path("rows").write_text("".join(f"row {n} of many\n" for n in range(5000)))
    assert saved_output(harness.on_file(f"ulimit {limit}; grep -n row rows")[0]).count("of many") == 5000


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_signal_to_the_shell_alone_ends_its_last_command(restarting, number):
    shell = restarting.start_on_file(f"cd . && {HANGS}")
    command = pid_of_the_command()
    shell.send_signal(number)
    assert shell.wait(60) == -number
    assert wait_until(lambda: not is_running(command))


def test_after_sigkill_to_the_group_the_last_words_and_the_pointer_arrive(harness):
    shell = harness.start_on_file(f"./job; {HANGS}")
    pid_of_the_command()
    assert wait_until(lambda: "waiting for the lock" in harness.file.read_text())
    os.killpg(shell.pid, signal.SIGKILL)
    shell.wait(60)
    assert wait_until(lambda: re.search(r"(?s)waiting for the lock.*output: ~", harness.file.read_text()))
    assert CAUSE in harness.file.read_text()


def test_a_silent_command_shows_what_it_has_said(harness):
    shell = harness.start_on_file('noisy \'print("listening"); until("go")\'')
    assert wait_until(lambda: "listening" in harness.file.read_text())
    Path("go").touch()
    assert shell.wait(60) == 0


@pytest.mark.parametrize("on_file", [True, False])
def test_a_job_left_behind_neither_holds_the_call_nor_loses_its_output(harness, on_file, tmp_path):
    line = "(until [ -e go ]; do sleep 0.02; done; echo late) & uname"
    with harness.start_on_file(line) if on_file else harness.start(line, subprocess.PIPE) as shell:
        assert shell.wait(60) == 0
        Path("go").touch()
        assert wait_until(lambda: "late" in harness.file.read_text()) if on_file else b"late" in shell.stdout.read()
    assert wait_until(lambda: not list(tmp_path.glob("tmp/.snip-line-*")))


@on_linux
def test_a_search_for_python_does_not_find_snip(harness):
    readers = "grep -l 'SNIP_OUTPUT_LIMIT=[4]321' /proc/[0-9]*/environ 2> /dev/null | cut -d/ -f3"
    harness.environment["SNIP_OUTPUT_LIMIT"] = "4321"
    text, _ = harness.on_file(f"for pid in $({readers}); do ps -o comm=,args= -p $pid; done; true")
    ours = [row.split() for row in text.splitlines() if row.startswith(("snip", "python"))]
    assert ours
    assert all(row[0] == "snip" and "python" not in " ".join(row) for row in ours)


@on_linux
def test_a_killed_reader_costs_neither_output_nor_a_wait(harness):
    shell = harness.start_on_file("echo one; noisy 'until(\"go\")'; echo two; exit 5")
    assert wait_until(lambda: "one" in harness.file.read_text())
    os.kill(harness.helpers(shell)["reader"], signal.SIGKILL)
    Path("go").touch()
    assert shell.wait(30) == 5
    assert re.fullmatch(r"(?s)one\n.*chatter 99 .*the end\ntwo\n", harness.file.read_text())


@on_linux
def test_a_shell_whose_reader_and_keeper_are_killed_does_not_wait(snip, noisy, shell):
    harness = Harness(snip, shell, "beside")
    running = harness.start_on_file("echo one; noisy 'until(\"go\")'; exit 5")
    assert wait_until(lambda: "one" in harness.file.read_text())
    found = harness.helpers(running)
    for role in ("keeper", "reader"):
        with suppress(ProcessLookupError):
            os.kill(found[role], signal.SIGKILL)
    Path("go").touch()
    assert running.wait(30) == 5


def test_a_line_that_removes_the_temporary_folder_has_its_result(harness):
    text, status = harness.on_file('rm -rf "${TMPDIR:?}"; noisy; ./job')
    assert (CAUSE in text, "chatter" in text, len(text) <= LIMIT, status) == (True, False, True, 3)


@pytest.mark.parametrize("traps", ["'echo caught; exit 9' TERM", "'trap - EXIT; echo caught; exit 9' TERM EXIT"])
def test_a_signal_that_the_line_traps_reaches_it(harness, traps):
    text, status = harness.on_file(f"trap {traps}; kill -TERM $$; sleep 5; echo no")
    assert (text, status) == ("caught\n", 9)


@pytest.mark.parametrize("most", [8, 10, 16, 32])
def test_a_shell_with_few_descriptors_runs_its_line(harness, most):
    most += 12 * (harness.shell == "zsh")  # It keeps its own from 10 up, one for each file that it is reading.
    limited = ["sh", "-c", f'ulimit -n {most} && exec "$@"', "sh"]
    line = "uname; sh -c 'echo refused >&2; exit 4'"
    unfiltered = harness.on_file(line, prefix=limited)
    text, status = harness.on_file("uname; noisy 'sys.exit(4)'", prefix=limited)
    shutil.rmtree(harness.loaders)
    assert unfiltered == harness.on_file(line, prefix=limited)
    complaint, _ = harness.on_file(":", prefix=limited)  # Of bash 3.2, about the harness's own redirection.
    assert (text.startswith(complaint + os.uname().sysname), "Traceback" in text, status) == (True, False, 4)


def test_a_slow_run_replaces_its_draft_in_claude_codes_file(snip, noisy, shell):
    harness = Harness(snip, shell, "beside")
    Path("job").write_text(JOB.replace("echo 'gave up'", "until [ -e go ]; do sleep 0.02; done"))
    slow = harness.start_on_file("sh job")
    assert wait_until(lambda: harness.file.read_text().count("copied part") == 1800)
    Path("go").touch()
    assert slow.wait(60) == 3
    assert harness.file.read_text().replace("s1.log", "s2.log") == harness.on_file("sh job")[0]


def test_claude_codes_monitor_gets_each_line_once_and_untouched(snip, noisy, shell):
    ours, theirs = socket.socketpair()
    with ours, theirs, Harness(snip, shell, "beside").start("noisy", theirs):
        theirs.close()
        with ours.makefile() as lines:
            assert lines.read().count("chatter") == 100


@pytest.mark.parametrize("module", ["startup.py", "entry.py", "doors/running/reader.py", "doors/road/pacer.py"])
def test_a_broken_install_never_costs_the_command(harness, snip, module, tmp_path):
    package = next(Path(snip.path).parents[1].glob("lib/*/site-packages/snipshell"))
    copy = shutil.copytree(package, tmp_path / "site/snipshell")
    (copy / module).write_text("this is not Python\n")
    loader = harness.loaders / "agent.sh"
    loader.write_text(
        f"SNIP_PYTHON='{Path(snip.path).with_name('python')}'; . '{copy}/shellrc/agent.{harness.shell}'\n"
    )
    text, status = harness.on_file("noisy 'print(1); sys.exit(4)'")
    assert (text.count("chatter"), "Traceback" in text, status) == (100, False, 4)


def test_a_shells_options_and_arguments_reach_the_line(restarting):
    environment = os.environ | restarting.environment
    argv = [restarting.shell, "-e", "-o", "pipefail", "-c", 'noisy; echo "$0 $1"; false | true; echo no', "me", "a b"]
    done = subprocess.run(argv, env=environment, capture_output=True, text=True, check=False, start_new_session=True)
    assert ("chatter" in done.stdout, "\nme a b\n" in done.stdout, done.returncode) == (False, True, 1)


def test_a_shell_in_a_pipeline_of_sh_is_left_alone(restarting):
    line = f"{restarting.shell} -c noisy | wc -l"
    assert subprocess.check_output(["sh", "-c", line], env=os.environ | restarting.environment).split() == [b"101"]


def test_without_proc_the_line_is_still_read_and_a_pipeline_of_sh_is_not(harness):
    hidden = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs none /proc && exec "$@"', "sh"]
    if not shutil.which("unshare") or subprocess.run([*hidden, "true"], capture_output=True, check=False).returncode:
        pytest.skip("needs a mount namespace")
    text, status = harness.on_file("./job", prefix=hidden)
    assert (CAUSE in text, len(text) <= LIMIT, status) == (True, True, 3)
    argv = [*hidden, "sh", "-c", f"{harness.shell} -c ./job | wc -l"]
    assert subprocess.check_output(argv, env=os.environ | harness.environment).split() == [b"1802"]


def test_the_meter_counts_a_fitted_line_against_what_the_harness_would_have_shown(snip, noisy, shell):
    harness = Harness(snip, shell, "beside")
    del harness.environment["SNIP_OUTPUT_LIMIT"]
    Path("job").write_text(JOB)
    text, _ = harness.on_file("sh ./job")
    summary = json.loads(snip("gain", "--json", "--agent", "claude").stdout)["summary"]
    assert (summary["commands"], summary["fitted"], summary["tokens_before"]) == (1, 1, 9900 // 4)
    assert summary["tokens_after"] == -(-len(text) // 4)


def test_the_meter_repeats_neither_a_wrapper_nor_a_command_in_a_changed_environment(restarting, snip, noisy):
    noisy.write_text(noisy.read_text() + "inject: {args: [--brief]}\nread_only: true\n")
    counts = 'noisy \'open("runs", "a").write("x")\''
    for line, runs in [(f"timeout 50 {counts}", "x"), (f"A=1 {counts}", "x"), (counts, "xx")]:
        Path("runs").write_text("")
        restarting.on_file(line)
        snip("gain")  # It waits for a measurement.
        assert Path("runs").read_text() == runs, line
