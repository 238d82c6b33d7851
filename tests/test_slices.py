"""Behind `| tail`, `| head` and `| grep`, the line means the same, and a failed run explains itself.

SNIP_FUZZ_EXAMPLES sets how many pipelines are generated for each shell and way of starting it.
"""

import copy
import json
import os
import random
import re
import shutil
from pathlib import Path

import pytest
from harness import WAYS, Harness, saved_output
from terminals import wait_until

from snipshell.doors.planning.plan import LinePlan
from snipshell.store.setup import Setup

EXAMPLES = int(os.environ.get("SNIP_FUZZ_EXAMPLES", "15"))
CAUSE = "error: the index is locked"
# Takes its status. The error lies in the middle, where neither `head` nor `tail` shows it.
JOB = f"seq -f 'step %g' 40; echo '{CAUSE}' >&2; seq -f 'tidied %g' 40; exit $1"
NOTE = re.compile(r"(?m)^\[\S+(?: \w+)? (?:exited|did not finish).*\]\n")


def program(name, script):
    Path(name).write_text(f"#!/bin/sh\n{script}\n")
    Path(name).chmod(0o755)


@pytest.fixture(params=WAYS)
def harness(request, snip, shell):
    program("job", JOB)
    return Harness(snip, shell, request.param)


@pytest.fixture
def read(snip):
    """For what does not depend on the shell."""
    program("job", JOB)
    harness = Harness(snip, "bash", "beside")
    return lambda line: harness.on_file(line)[0]


def watched(line):
    return [("status only" if each.hides else "explained") for each in LinePlan(line, Setup()).slices]


@pytest.mark.parametrize("line", [
    "make 2>&1 | tail -5", "cd x && A=1 timeout 9 ./job 2>&1 | head", "make |& grep -E 'FAIL|rror$' | tail -3",
    "make 2>&1 | sed -n 1,9p", "make 2>&1 | tee log | tail", "curl x 2>&1 | tail", "go test $(go list) 2>&1 | tail",
    "make; make test 2>&1 | grep -c ok", "tar xf a 2>&1 | tail",
])  # fmt: skip
def test_these_are_explained(line):
    assert watched(line) == ["explained"]


@pytest.mark.parametrize("stage", [
    "sed s/a/b/", "awk '{print $1}'", "cut -c1-9", "grep -v token", "grep -iv token", "grep --invert-match a",
    "grep -o ok", "rg -r x token", "grep $FLAGS a", "grep -P '^(?!token)'", "wc -l", "./redact",
])  # fmt: skip
def test_a_stage_that_may_hide_something_leaves_only_the_status(stage):
    assert watched(f"make 2>&1 | {stage} | tail") == ["status only"]


@pytest.mark.parametrize("line", [
    "make | tail", "make 2> /dev/null | tail", "make 2>&1 > log | tail", "make 2>&1 | tail > log",
    "make 2>&1 | tail #nosnip", "x=$(make 2>&1 | tail)", "x=$(make 2>&1); make 2>&1 | tail", "make 2>&1 | less",
    "make 2>&1 | tail > log; make 2>&1 | tail", "make 2>&1 | while read a; do :; done", "make 2>&1 | grep -q ok",
    "make 2>&1 | tail &", "diff a b 2>&1 | head", "git grep a 2>&1 | head", "cat log 2>&1 | tail", "echo a 2>&1 | tail",
    "make --help 2>&1 | head", "ps ax 2>&1 | grep make", "$RUN 2>&1 | tail", "snip recall 2>&1 | tail",
])  # fmt: skip
def test_these_are_left_alone(line):
    assert watched(line) == []


@pytest.mark.parametrize("config", ["[fit]\nslices = false", "[routing]\ndeny = ['make']"])
def test_the_config_turns_it_off(home, config):
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text(config)
    assert watched("make 2>&1 | tail") == []


def test_each_run_of_a_line_is_explained_after_its_slice(harness):
    text, status = harness.on_file(
        "./job 3 2>&1 | tail -1; echo between; ./job 4 2>&1 | head -1; ./job 0 2>&1 | tail -1"
    )
    explained = rf"(?:.*\n)*?{CAUSE}\n(?:.*\n)*?\[full output: \S+\]\n"
    assert re.fullmatch(
        rf"tidied 40\n\[job exited 3\]\n{explained}between\nstep 1\n\[job exited 4\]\n{explained}tidied 40\n", text
    )
    assert (status, saved_output(text).count("\n")) == (0, 81)


def test_a_typed_line_is_explained(snip, shell, open_terminal):
    program("job", JOB)
    terminal = open_terminal(snip.path, "shell", "--shell", shell)
    for slicer in ("tail -1", "head -1"):
        text = terminal.run(f"./job 3 2>&1 | {slicer}")
        assert ("[job exited 3]\n" in text, CAUSE in text, saved_output(text).count("\n")) == (True, True, 81)
    assert terminal.run("./job 0 2>&1 | tail -1") == "tidied 40\n"


def test_no_more_is_added_than_is_missing(read, home):
    assert read("./job 0 2>&1 | grep FAIL") == "[job exited 0]\n"
    assert read("./job 2 2>&1 | tail -99").endswith("tidied 40\n[job exited 2]\n")
    assert read("./job 2 2>&1 | grep -v locked | tail -1") == "tidied 40\n[job exited 2]\n"
    assert not [path for path in home.rglob("*") if path.is_file() and b"is locked" in path.read_bytes()]
    assert re.fullmatch(rf"{CAUSE}\n\[job exited 2\]\n\[full output: \S+\]\n", read("./job 2 2>&1 | grep rror"))


def test_a_crash_is_named_and_reaches_no_stage(harness):
    program("crash", "echo last words; kill -SEGV $$")
    text, _ = harness.on_file("./crash 2>&1 | tee seen")
    assert Path("seen").read_text() == "last words\n"
    assert "[crash exited 139: Segmentation fault" in text


@pytest.mark.parametrize(
    ("run", "note"), [("timeout 0.1 sleep 30", "[sleep exited 124: timed out]\n"), ("./quit", "[quit exited 124]\n")]
)
def test_a_time_limit_is_not_taken_for_the_runs_own_status(harness, run, note):
    program("quit", "exit 124")
    assert harness.on_file(f"{run} 2>&1 | tail -1")[0] == note


def test_a_run_meets_the_closed_pipe_at_its_next_write_and_gets_no_verdict(harness):
    Path("test_slow.py").write_text(
        "import os, select\nprint('ready', flush=True)\nselect.select([1], [], [])\n"  # Until the pipe is broken.
        "print('more', flush=True)\nopen('survived', 'w')\n"
    )
    shutil.copy("test_slow.py", "dump.py")
    assert (
        harness.on_file("python test_slow.py 2>&1 | head -1")[0]
        == "ready\n[python did not finish: head closed the pipe]\n"
    )
    assert harness.on_file("python dump.py 2>&1 | head -1") == ("ready\n", 0)
    assert not Path("survived").exists()


def test_an_error_that_came_before_head_stopped_a_build_is_shown(read):
    Path("Makefile").write_text(
        f"all:\n\t@printf 'one\\ntwo\\n{CAUSE}\\n'; python -c 'import select; select.select([1], [], [])'; exit 1\n"
    )
    text = read("make 2>&1 | head -1")
    assert (CAUSE in text, "closed the pipe" in text, "[partial output: " in text) == (True, True, True)


def test_past_the_size_of_a_saved_file_the_end_is_still_explained(read, home):
    (home / ".config/snip").mkdir(parents=True, exist_ok=True)
    (home / ".config/snip/config.toml").write_text("[tee]\nmax_file_size = 2000")
    program("long", f"seq -f 'step %g' 400000; echo '{CAUSE}'; seq -f 'tidied %g' 900; exit 1")
    text = read("./long 2>&1 | tail -1")
    assert (CAUSE in text, "[partial output: " in text) == (True, True)


def test_real_tools(read, snip):
    tests = "".join(f"def test_ok_{n}():\n    pass\n" for n in range(30))
    Path("test_shop.py").write_text(f"def test_ttl():\n    ttl = 59\n    assert ttl == 60\n{tests}")
    text = read("pytest -p no:cacheprovider 2>&1 | tail -1")
    assert all(fact in text for fact in ("1 failed", "[pytest exited 1]", "test_ttl", "59 == 60", "test_shop.py:3"))
    text = read("git log no-such-branch 2>&1 | grep commit")
    assert ("[git log exited 128]" in text, "not a git repository" in text) == (True, True)
    summary = json.loads(snip("gain", "--json").stdout)["summary"]
    assert (summary["explained"], summary["net_saved"] < 0) == (2, True)


@pytest.mark.skipif(not Path("/proc/self/comm").exists(), reason="needs /proc")
def test_a_watched_run_outlives_its_reader(harness):
    program("slow", "echo $$ > pid; until [ -e go ]; do sleep 0.02; done; seq 400000")
    shell = harness.start_on_file("./slow 2>&1 | tail -1")
    wait_until(Path("pid").exists)
    os.kill(harness.helpers(shell)["reader"], 9)
    Path("go").touch()
    assert (shell.wait(30), harness.file.read_text().endswith("400000\n")) == (0, True)


RUNS = ["./job 0", "./job 3", "A=1 ./job 1", "timeout 9 ./job 2", "seq 200000", "yes", "absent", "./job 5 *.none",
        "tr a b < job", "./job $(echo 7)", "./show", "! ./job 3"]  # fmt: skip
ENDLESS = ("yes", "seq 200000")
STOPPING = ["head -2", "grep -m1 .", "head -1 | cat"]
READING = ["tail -2", "grep rror", "grep none", "grep -v step | tail -1", "tee seen | tail -1", "sort | tail -1",
           "cksum", "tail -1 > kept", "tail -1 | while read -r row; do echo $row; done"]  # fmt: skip
OPTIONS = ["", "", "set -e; ", "set -o pipefail; ", "set -euo pipefail; ", "set -C; ", "shopt -s lastpipe; "]
AFTER = ["", " && echo and", " || echo or", '; echo "${PIPESTATUS[@]-}" "${pipestatus[@]-}"', "; echo $?"]


def test_generated_pipelines_mean_the_same_as_in_a_plain_shell(harness, shell):
    program("show", "env | grep -v '^_=\\|^SNIP\\|^BASH_ENV\\|^ZDOTDIR\\|^SHLVL' | sort; ls /dev/fd; exit 1")
    plain, chance, noted = copy.copy(harness), random.Random(f"{shell} {harness.way}"), 0
    plain.loaders, plain.environment = Path("/nowhere"), harness.environment | {"BASH_ENV": "", "ZDOTDIR": "/nowhere"}

    def outcome(harness, line):
        text, status = harness.on_file(line)
        written = {name: Path(name).read_text() for name in ("seen", "kept") if Path(name).exists()}
        for name in written:
            os.unlink(name)
        return re.sub(r"line \d+: |(?<=:)\d+: ?|(?<=:) ", "", text), status, written

    for _ in range(EXAMPLES):
        run = chance.choice(RUNS)
        # Whether a short run gets to its end before `head` has gone is a matter of chance in any shell.
        slicer = chance.choice(STOPPING if run in ENDLESS else READING)
        line = f"{chance.choice(OPTIONS)}{run} 2>&1 | {slicer}{chance.choice(AFTER)}"
        (text, *rest), (raw, *raw_rest) = outcome(harness, line), outcome(plain, line)
        noted += bool(NOTE.search(text))
        added = rf"{NOTE.pattern}(?:(?:.*\n)*?\[full output.*\n)?"
        assert (re.sub(added, "", text), rest) == (raw, raw_rest), line
    assert noted
