"""The two promises: what the last release's docs show still works, and what any release stored still opens."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import releases
import tomlkit
from conftest import Snip

from snipshell.cli.main import cli
from snipshell.store.setup import Setup

FILTERED = r"the end\n\[full output: .*\]\n"


@pytest.fixture(params=releases.VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def upgraded(version, installed, home, tmp_path, monkeypatch):
    """This tree's snip, where the release was, in the home that the release wrote."""
    venv = tmp_path / "venv"  # The record has paths that needed no quotes.
    venv.symlink_to(installed.parent)
    releases.unpack(version, home, venv)
    monkeypatch.setenv("PATH", f"{venv}/bin{os.pathsep}{home}/bin", prepend=os.pathsep)
    monkeypatch.chdir(home / releases.PROJECT)
    return Snip(venv / "bin/snip")


def run(*argv, stdin="", **variables):
    environment = os.environ | {"SHLVL": "1"} | variables
    return subprocess.check_output(argv, env=environment, input=stdin, text=True, start_new_session=True)


def test_every_documented_command_option_and_choice_is_still_offered():
    assert set(releases.record(releases.VERSIONS[-1], "interface")["commands"]) - set(releases.offered(cli)) == set()


def test_every_filter_that_a_config_or_an_ejected_copy_can_name_is_still_there(version):
    assert set(releases.record(version, "interface")["built-in filters"]) - set(Setup().builtins) == set()


def test_every_config_key_is_still_read(version, home):
    document = {}
    for key, value in releases.record(version, "interface")["config"].items():
        *tables, name = key.split(".")
        table = document
        for part in tables:
            table = table.setdefault(part, {})
        table[name] = value
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text(tomlkit.dumps(document))
    setup = Setup()
    assert (setup.problems, setup.unused_keys) == ([], [])
    assert set(releases.record(version, "interface")["config"]) <= set(setup.origins)


def test_every_filter_key_and_action_is_still_read(version, snip):
    every_key = releases.record(version, "interface")["filter"]
    Path("every.yaml").write_text(json.dumps(every_key | {"control": "no release has this key"}))
    report = snip("verify", "every.yaml").stdout
    assert re.findall(r"the key '(\w+)' is not used", report) == ["control"], report


def test_the_ledger_and_the_spool_open_whole(version, upgraded):
    then = releases.record(version, "home")["gain"]
    now = json.loads(upgraded("gain", "--unfiltered", "--json").stdout)
    figures = ("commands", "tokens_before", "tokens_after", "recalled")
    assert [now["summary"][name] for name in figures] == [then[name] for name in figures]
    assert then["commands"] == 3
    assert set(then) <= set(now["summary"])
    assert {row["command"] for row in now["unfiltered"]} == {"id", "uname"}


def test_saved_output_is_read_back_and_never_overwritten(upgraded):
    assert "s4" in upgraded("run", "--", "mine").stdout
    assert upgraded("recall", "s1").stdout.count("chatter") == 60
    assert upgraded("review", "s1").stdout.count("chatter") == 60


def test_config_trust_and_ejected_filters_hold(upgraded, home):
    assert re.fullmatch(FILTERED, upgraded("run", "--", "ours").stdout)
    setup = Setup()
    assert (setup.problems, setup.untrusted) == ([], [])
    settings = upgraded("config").stdout
    assert all(line in settings for line in ("tee.max_files = 50", 'filters.bypass.commands = ["make"]'))
    listed = upgraded("filters", "list", "--json").stdout
    assert all(f"{home}/.config/snip/filters/{name}.yaml" in listed for name in ("git-log", "ls", "pytest"))
    assert "unknown" not in upgraded("verify", home / ".config/snip/filters").stdout


def test_loaders_filter_untouched(upgraded, home, shell):
    codex = tomllib.loads((home / ".codex/config.toml").read_text())["shell_environment_policy"]["set"]
    pi = json.loads((home / ".pi/agent/settings.json").read_text())["shellCommandPrefix"]
    assert re.fullmatch(FILTERED, run(shell, "-c", "mine", CODEX_TOOL_CALL_ID="1", **codex))
    assert re.fullmatch(FILTERED, run(shell, "-i", "-c", "mine", SNIP_AGENT="1"))
    assert re.fullmatch(FILTERED, run("bash", "-c", f"{pi}\nmine", PI_CODING_AGENT="1"))


def test_a_hook_entry_rewrites_untouched(upgraded, home):
    [entry] = json.loads((home / ".cursor/hooks.json").read_text())["hooks"]["preToolUse"]
    payload = json.dumps({"tool_name": "Shell", "tool_input": {"command": "mine"}})
    (home / "cursor-agent").write_text("import subprocess, sys; subprocess.run(sys.argv[1], shell=True)")
    reply = run(sys.executable, home / "cursor-agent", entry["command"], stdin=payload)  # The editor gets no rewrite.
    line = json.loads(reply)["updated_input"]["command"]
    assert re.fullmatch(FILTERED, run("bash", "-c", line))


def test_routes_are_mended_after_a_move(upgraded, snip, home, tmp_path):
    (tmp_path / "venv").unlink()
    assert snip("doctor").stdout.count("Remedy: run `snip init --repair`") == 12
    assert "snip init --repair" in snip("gain", "--json").stdout
    assert snip("init", "--repair").returncode == 0
    assert snip("doctor").stdout.count("; a trial command was filtered") == 12


def test_uninstall_gives_back_the_users_files(version, upgraded, home):
    before = releases.record(version, "home")["before snip"]
    assert upgraded("uninstall").returncode == 0
    assert {name: (home / name).read_text() for name in before} == before
    left = {str(path.relative_to(home)) for path in home.rglob("*") if path.is_file()} - set(before)
    assert [name for name in left if not re.match(r"\.config/snip/|\.local/share/snip/(?!shell)", name)] == []


def test_every_route_passes_the_doctors_trial_with_nothing_to_mend(upgraded):
    done = upgraded("doctor")
    assert done.returncode == 0, done.stdout
    assert done.stdout.count("a trial command was filtered") == 12
    assert "--repair" not in done.stdout + upgraded("gain").stdout
