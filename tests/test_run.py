"""`snip run`: the command is the same, whatever goes wrong around it."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from readings import rows
from terminals import wait_until

from snipshell import boot
from snipshell.screen.programs import OWN_COMMANDS

pytestmark = pytest.mark.usefixtures("noisy")
HEAVY = {"site", "sqlite3", "subprocess", "dataclasses", "pathlib", "shutil", "click", "yaml", "pyte", "rich"}


def start(snip, code, **options):
    return subprocess.Popen([snip.path, "run", "--", "noisy", code], stdout=subprocess.PIPE, **options)


def test_the_three_spellings(snip):
    assert snip("run", "--", "noisy").stdout.startswith("the end\n[full output: ")
    assert snip("noisy", "print(args)", "--help", "-v").stdout.startswith("['--help', '-v']\n")
    assert snip("proxy", "noisy").stdout.count("chatter") == 100
    assert "filter noisy" in snip("-v", "noisy").stderr


def test_as_uses_another_commands_filter(snip):
    assert snip("run", "--as", "noisy -x", "--", "tail", "-n99", input="chatter\n" * 50 + "fact\n").stdout.startswith(
        "fact\n[tail's output: "
    )


def test_programs_that_cannot_start_or_have_no_shebang(snip, noisy):
    assert snip("no-such-program").returncode == 127
    Path("noisy").write_text("yes chatter | head -n 50; echo plain\n")
    assert snip("./noisy").returncode == 126
    Path("noisy").chmod(0o755)
    assert snip("./noisy").stdout.startswith("plain\n[full")


def test_the_environment_and_signal_dispositions_are_the_callers(snip, noisy):
    noisy.write_text("name: n\nmatch: {command: [printenv, seq]}\npipeline: []")
    environment = {"PATH": os.environ["PATH"], "HOME": os.environ["HOME"], "PWD": os.getcwd(), "LANG": "C",
                   "dotted.name": "a\nb", "BASH_FUNC_f%%": "() {  true\n}"}  # fmt: skip
    raw = subprocess.run(["printenv"], env=environment, capture_output=True, text=True, check=True).stdout
    assert sorted(snip("printenv", env=environment).stdout.splitlines()) == sorted(raw.splitlines())


def test_a_closed_reader_ends_the_command_quietly(snip, noisy):
    noisy.write_text("name: n\nmatch: {command: 'yes'}\npipeline: []")
    with subprocess.Popen([snip.path, "yes"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.read(1)
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", -signal.SIGPIPE)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_reaches_the_command_and_held_output_is_shown(snip, number):
    with start(snip, "print('held'); open('started', 'w'); until('never')", start_new_session=True) as child:
        wait_until(Path("started").exists)
        child.send_signal(number)
        assert child.stdout.read().startswith(b"held\n")
        assert child.wait() == -number


def test_a_server_left_behind_neither_holds_us_nor_loses_its_output(snip):
    with start(snip, "os.fork() or (until('go'), print('still here'), os._exit(0))") as child:
        assert child.wait() == 0
        Path("go").touch()
        assert child.stdout.read().endswith(b"still here\n")


def test_redirected_errors_stay_where_they_were_sent(snip):
    with Path("errors").open("w") as errors, start(snip, "print('aside', file=sys.stderr)", stderr=errors) as child:
        assert b"aside" not in child.stdout.read()
    assert Path("errors").read_text() == "aside\n"


def test_with_a_full_disk_nothing_is_cut(snip):
    snip("noisy")
    done = snip("noisy", "sys.exit(3)", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert (done.stdout.count("chatter"), done.stderr, done.returncode) == (100, "", 3)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_a_failure(snip):
    with open("/dev/full", "w") as full:
        done = subprocess.run([snip.path, "noisy"], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, "No space left" in done.stderr) == (1, True)


def test_a_killed_command_still_shows_what_it_printed(snip):
    done = snip("noisy", "print('last words'); os.kill(os.getpid(), 9)")
    assert (done.stdout.startswith("last words\n"), done.returncode) == (True, -signal.SIGKILL)


def test_without_a_home_to_write_to_the_copy_and_the_row_go_to_a_private_folder(snip, home, tmp_path, monkeypatch):
    monkeypatch.setenv("SNIP_DB_PATH", str(tmp_path / "ledger.db"))
    (home / ".local").write_text("a file in the way")
    saved = Path(snip("noisy").stdout.split("[full output: ")[1].rstrip("]\n"))
    assert saved.is_relative_to(tmp_path / "tmp")
    assert saved.parent.parent.stat().st_mode & 0o777 == 0o700
    assert rows("original_cmd") == [("noisy",)]


def test_saved_output_rotates_and_keeps_head_and_tail(snip, home):
    (home / ".config/snip/config.toml").write_text("[tee]\nmax_files = 2\nmax_file_size = 1000")
    for _ in range(3):
        snip("noisy")
    saved = sorted((home / ".local/share/snip/tee").glob("*.log"))
    assert [path.name for path in saved] == ["s2.log", "s3.log"]
    text = saved[0].read_text()
    assert (text[:10], "bytes omitted" in text, text[-8:], len(text) <= 1000) == ("chatter 0 ", True, "the end\n", True)


def test_with_the_tee_off_there_are_cuts_but_no_file(snip, home):
    assert snip("noisy", env=os.environ | {"SNIP_TEE": "0"}).stdout == "the end\n"
    assert not (home / ".local/share/snip/tee").exists()


def test_commands_at_once_lose_no_row_and_share_no_file(snip):
    with ThreadPoolExecutor(64) as pool:
        pointers = {done.stdout for done in pool.map(lambda _: snip("noisy"), range(64))}
    assert len(pointers) == len(rows("id")) == 64


def test_the_baseline_is_the_command_as_typed(snip, noisy):
    code = "print('fact\\n' * (1 if args else 400))"
    noisy.write_text(noisy.read_text() + "inject: {args: [--brief]}\n")
    snip("noisy", code)
    noisy.write_text(noisy.read_text() + "read_only: true\n")
    snip("noisy", code)
    raw = len(snip("proxy", "noisy", code).stdout)
    [floor, measured] = rows("baseline, input_tokens, snip_cmd")
    assert (floor[0], floor[2].endswith("--brief")) == ("floor", True)
    assert measured[:2] == ("measured", -(-raw // 4))


@pytest.mark.parametrize("flood", ["'chatter on and on\\n' * 50_000", "'x' * 1_000_000", "'\\r42%' * 250_000"])
def test_memory_stays_flat(snip, flood):
    snip("noisy")
    meter = "import resource, subprocess, sys\nsubprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)\n"
    meter += (
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // (1024 if sys.platform == 'darwin' else 1))"
    )
    argv = [sys.executable, "-c", meter, snip.path, "noisy", f"any(print({flood}, end='') for _ in range(70))"]
    assert int(subprocess.check_output(argv)) < 60 * 1024


@pytest.mark.parametrize(
    "args", [["run", "--", "git", "status"], ["run", "--", "git", "log"], ["run", "--", "uname"], ["hook"]]
)
def test_a_warm_command_imports_nothing_heavy(snip, args):
    subprocess.run("git init -q && touch a && git commit -q --allow-empty -m one", shell=True, check=True)
    venv = Path(snip.path).parents[1]
    snip("run", "--", "true")
    links = Path(os.environ["XDG_CACHE_HOME"], "snip/bin", str(len(str(*venv.glob("lib/*/site-packages/*/boot.py")))))
    argv = [links / "snip", "-SI", "-X", "importtime", links / "boot.py", *args]
    payload = '{"tool_name": "Bash", "tool_input": {"command": "git status"}}'
    for _ in range(2):
        log = subprocess.run(argv, input=payload, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "snipshell.store.setup" in imported
    assert not imported & (HEAVY | ({"re", "typing", "snipshell.doors.road"} if "uname" in args else set()))


@pytest.mark.parametrize("module", ["entry.py", "store/setup.py", "cli/main.py"])
def test_with_a_broken_module_every_spelling_runs_the_command(snip, module, tmp_path):
    package = next(Path(snip.path).parents[1].glob("lib/*/site-packages/snipshell"))
    copy = shutil.copytree(package, tmp_path / "site/snipshell")
    (copy / module).write_text("this is not Python\n")
    for words in ([], ["-v"], ["run"], ["run", "--"], ["run", "--as", "make", "--"], ["proxy"]):
        argv = [Path(snip.path).with_name("python"), "-SI", copy / "boot.py", *words, "noisy", "sys.exit(4)"]
        done = subprocess.run(argv, capture_output=True, text=True, check=False)
        assert (done.returncode, "Traceback" in done.stderr) == (4, False), words


def test_a_broken_install_would_take_none_of_our_commands_for_a_program():
    assert {*boot.OWN_COMMANDS.split(), "run", "proxy"} == set(OWN_COMMANDS)


@pytest.mark.parametrize("key", ["exclude_args", "require_args"])
def test_a_pattern_that_runs_away_on_the_arguments_leaves_the_command_raw(snip, noisy, key):
    noisy.write_text(noisy.read_text().replace("command: noisy", f"command: noisy, {key}: '(a+)+$'"))
    done = snip("-v", "noisy", "sys.exit(3)", "a" * 60 + "!")
    assert (done.returncode, done.stdout.count("chatter")) == (3, 100)
    assert "took too long to match" in done.stderr


def test_a_pattern_that_runs_away_on_the_arguments_injects_nothing(snip, noisy):
    noisy.write_text(noisy.read_text() + "inject: {args: [--quiet], skip_args: '(a+)+$'}\n")
    assert snip("noisy", "print(len(args))", "b").stdout.startswith("2\n")
    assert snip("noisy", "print(len(args))", "a" * 60 + "!").stdout.startswith("1\n")


def test_the_time_limit_leaves_the_commands_signals_as_they_were(snip, noisy):
    noisy.write_text(noisy.read_text().replace("command: noisy", "command: noisy, exclude_args: never"))
    code = "import signal; print(signal.getsignal(signal.SIGVTALRM).name)"
    done = snip("noisy", code, preexec_fn=lambda: signal.signal(signal.SIGVTALRM, signal.SIG_IGN))
    assert done.stdout.startswith("SIG_IGN\n")
