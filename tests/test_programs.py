"""Which program speaks behind wrappers, containers and ssh, and whether it shows a file. No real client runs."""

import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snipshell.doors.recorded.replay import replay
from snipshell.store.naming import command_name, line_name
from snipshell.store.setup import Setup

REMOTE = [
    "docker exec web",
    "docker --context ci container exec -itw/app -e A=1 --user=app web",
    "docker exec -e pytest -u cat -- web",
    "docker run --rm -v .:/app -p80:80 --network host --init python:3.12",
    "docker run --entrypoint '' image",
    "docker compose -f ci.yml --profile test exec -T --index 2 web",
    "docker compose run --rm --no-deps -e A=1 web",
    "docker-compose -p shop run --rm web",
    "podman exec -ti web",
    "podman run --userns keep-id image",
    "podman compose exec web",
    "podman-compose run web",
    "kubectl exec -n shop deploy/web --",
    "kubectl --context dev exec -it web -c app --",
    "sudo docker exec web timeout 5",
    "ssh -p 2222 -tt -oBatchMode=yes dev@host",
    "ssh host -i key --",
    "ssh host docker exec web",
]
PASSED = "".join(f"tests/test_a.py::test_{number} PASSED [{number:3}%]\n" for number in range(1, 101))
PYTEST = f"{'=' * 9} test session starts {'=' * 9}\ncollected 100 items\n\n{PASSED}\n=== 100 passed in 0.12s ===\n"


@pytest.fixture
def allow_ssh(home):
    (home / ".config/snip").mkdir(parents=True, exist_ok=True)
    (home / ".config/snip/config.toml").write_text("[routing]\nallow = ['ssh']\n")


def choose(line):
    return Setup().policy.choose(shlex.split(line))


@pytest.mark.usefixtures("allow_ssh")
@pytest.mark.parametrize("outer", REMOTE)
def test_a_command_elsewhere_gets_its_filter_and_a_file_stays_exact(outer):
    choice = choose(f"{outer} pytest -x")
    assert (choice.filter_name, choice.args, choice.may_inject, choice.bare) == ("pytest", ["-x"], False, False)
    assert "test_50" not in replay(Setup(), f"{outer} pytest", PYTEST, 0).output
    assert choose(f"{outer} cat ci.log").reads_file
    assert replay(Setup(), f"{outer} cat ci.log", PYTEST, 0).output == PYTEST
    shell = choose(f"{outer} bash -l")
    assert (shell.filter_name, shell.reason) == ("", "it opens a shell")


@pytest.mark.usefixtures("allow_ssh")
@pytest.mark.parametrize(
    "outer",
    [
        "docker exec --novel web",
        "docker exec -iZ web",
        "docker exec -d web",
        "docker --novel exec web",
        "docker run --novel=1 image",
        "docker compose --dry-run run web",
        "kubectl exec web",
        "kubectl exec --novel web --",
        "ssh -f host",
        "ssh host -Z",
    ],
)
def test_an_unknown_option_means_no_inner_filter(outer):
    assert choose(f"{outer} pytest").filter_name != "pytest"
    read = choose(f"{outer} cat ci.log")
    assert (read.filter_name, read.reads_file, read.may_read_file) == ("", False, True)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("timeout 9 git status --porcelain", "the filter git-status .*--porcelain"),
        ("docker exec --novel web pytest", "docker has an option"),
        ("bake", "no filter matches"),
    ],
)
def test_check_gives_the_true_reason(snip, line, reason):
    assert choose(line).merely_unfiltered
    assert re.search(reason, snip("check", "--", line).stdout)


def test_an_entrypoint_is_the_program():
    assert choose("docker run --entrypoint pytest image -x").filter_name == "pytest"
    assert choose("docker compose run --entrypoint=/bin/cat web pytest").reads_file


def test_the_users_own_filter_for_the_client_still_wins_but_not_over_a_file_read(noisy):
    noisy.write_text(noisy.read_text().replace("{command: noisy}", "{command: docker, subcommand: exec}"))
    chosen = [choose(f"docker {line}").filter_name for line in ("exec web pytest", "run web pytest", "exec web cat f")]
    assert chosen == ["noisy", "pytest", ""]


def test_the_clients_own_subcommands_keep_their_filters_and_injection():
    for line in ("docker build -t cat .", "docker compose up -d", "kubectl get pods"):
        choice = choose(line)
        assert (bool(choice.filter_name), choice.may_inject, choice.bare) == (True, True, True)


def test_ssh_is_denied_until_allowed_and_so_is_what_runs_inside():
    assert choose("ssh host pytest").denied
    assert choose("docker exec db psql").denied
    assert choose("bash -c 'make && curl localhost'").denied
    assert choose("bash -c 'snip recall'").exempt
    assert choose("timeout 9 claude -p hello").exempt


def test_a_bypassed_subcommand_is_named_and_leaves_the_others_filtered(noisy):
    (noisy.parents[1] / "config.toml").write_text("[filters.bypass]\ncommands = ['git log']\n")
    assert choose("git -C app log -p").reason == "git log is on the bypass list"
    assert choose("git status").filter_name == "git-status"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("bash scripts/noisy up", "noisy"),
        ("sh -eu noisy up", "noisy"),
        ("timeout 9 python3 -u scripts/noisy up", "noisy"),
        ("bash ./gradlew build", "gradle"),
        ("bash -x scripts/noisy up", "sh"),
        ("bash scripts/other up", "sh"),
        ("python scripts/make", "python"),
    ],
)
def test_a_script_gets_its_filter_behind_its_interpreter(noisy, line, name):
    choice = choose(line)
    assert choice.filter_name == name
    assert line.split()[choice.offset + 1 :] == choice.args


@pytest.mark.usefixtures("allow_ssh")
def test_sshs_command_is_a_line_for_another_shell():
    assert choose("""ssh host 'CI=1 pytest -k "a b" 2>&1'""").args == ["-k", "a b"]
    assert choose("ssh host 'cd app && cat f'").reads_file
    assert choose("ssh host 'pytest; cat f'").filter_name == ""
    for line in ("pytest | wc -l", "pytest > f", "pytest $(ls)", "pytest &", "pytest '"):
        assert choose(f"ssh host {shlex.quote(line)}").filter_name != "pytest"


@pytest.mark.parametrize(
    ("line", "may_inject", "bare"),
    [
        ("git log", True, True),
        ("uv run git log", True, False),
        ("/usr/bin/time -a -o t git log", True, False),
        ("sudo -u dev git log", False, False),
        ("nice doas -u dev git log", False, False),
        ("xargs -n 1 git log", False, False),
    ],
)
def test_what_a_wrapper_allows(line, may_inject, bare):
    choice = choose(line)
    assert (choice.filter_name, choice.may_inject, choice.bare) == ("git-log", may_inject, bare)
    assert line.split()[choice.offset :] == ["git", *choice.args] == ["git", "log"]


@pytest.mark.parametrize(
    ("line", "reads", "may_read"),
    [
        ("bash -c 'cat f'", True, True),
        ("bash -euo pipefail -c 'cd src && echo ---; sed -n 1,9p f | grep -v x'", True, True),
        ("sh -lc 'for f in *.py; do [ -f $f ] && head $f; done'", True, True),
        ("""docker exec web sh -c "bash -c 'cat f'" """, True, True),
        ("perl -Ilib -lane 'print $F[0]' f", True, True),
        ("perl -e print -p f", True, True),
        ("awk 'BEGIN { FS = 1 } { print }'", True, True),
        ("bash -c 'make; cat build.log'", False, True),
        ("bash -c 'echo $(cat f)'", False, True),
        ("""bash -c '"$@"' - cat f""", False, True),
        ("bash -c 'cat \"f'", False, True),
        ("bash -c make", False, False),
        ("bash -c 'cat a > b; make 2>&1 | tail -n 50'", False, False),
        ("perl -Mopen script.pl -n", False, False),
        ("awk 'BEGIN { for (;;) { print 1 } }'", False, False),
    ],
)
def test_only_a_real_file_read_is_one(line, reads, may_read):
    choice = choose(line)
    assert (choice.reads_file, choice.may_read_file, choice.filter_name) == (reads, may_read, "")
    assert not choice.merely_unfiltered


@pytest.mark.usefixtures("allow_ssh")
@given(st.lists(st.sampled_from(["-", "--", "-e", "-c", "", "'", "a;b", *" ".join(REMOTE).split(), "sh"]), min_size=1))
def test_any_words_get_an_answer(argv):
    choice = Setup().policy.choose(argv)
    assert bool(choice.filter_name) != bool(choice.reason)


def test_a_stand_in_gets_the_arguments_and_environment_as_typed(snip, noisy, tmp_path):
    noisy.write_text(noisy.read_text() + "inject: {args: [--added]}\nenv: {ADDED: 'yes'}\n")
    client = tmp_path / "bin/docker"
    client.write_text('#!/bin/sh\necho "$* ${ADDED-}" > got\nshift 2\nexec "$@"\n')
    client.chmod(0o755)
    shown = snip("run", "--", client, "exec", "web", "noisy").stdout
    assert shown.startswith("the end\n[full output: ")
    assert Path("got").read_text() == "exec web noisy \n"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("timeout 9 git -C app worktree list", "git worktree"),
        ("docker exec web cargo test", "cargo test"),
        ("grep word src", "grep"),
        ("bash scripts/ci.sh", "bash scripts/ci.sh"),
        ("git Odd/word", "git"),
    ],
)
def test_a_commands_name(line, name):
    assert command_name(line.split()) == line_name(line) == name


@pytest.mark.parametrize(
    "line", ["cd app && A=1 make | tail", "for t in a b; do make $t; done", "(cd app; make 'cut off", "make <<E\na b"]
)
def test_a_whole_line_is_named_after_its_first_program(line):
    assert line_name(line) == "make"
