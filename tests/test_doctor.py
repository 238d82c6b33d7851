"""`snip doctor` finds what is broken by trying it, and says what to do."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def findings(snip, status):
    done = snip("doctor")
    assert (done.returncode, done.stderr) == (status, ""), done.stdout
    found = done.stdout.replace("\n      Remedy:", " Remedy:").splitlines()
    assert all("Remedy: " in line for line in found if not line.startswith("ok"))
    return found


def finding(snip, status, about):
    [line] = [
        line for line in findings(snip, status) if about in line and ("limit" in about) == ("output limit" in line)
    ]
    return line


def program(folder, name, body):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{body}\n")
    (folder / name).chmod(0o755)


def test_with_nothing_installed_it_says_where_to_begin(snip):
    assert "snip init" in finding(snip, 0, "no agent")


@pytest.mark.parametrize(("mode", "agents"), [
    ("shell", "claude codex copilot gemini kilocode opencode pi"),
    ("rewrite", "antigravity claude copilot cursor gemini grok opencode pi"),
])  # fmt: skip
def test_every_route_passes_its_trial_and_leaves_no_row(snip, mode, agents):
    for agent in agents.split():
        snip("init", "--agent", agent, "--mode", mode)
    snip("init", "--shell", "zsh")
    found = findings(snip, 0)
    assert [line.split()[1] for line in found if "was filtered" in line] == [
        f"{name}:" for name in [*agents.split(), "zsh"]
    ]
    assert any(line.endswith("commands recorded: 0") for line in found)


@pytest.mark.parametrize("agent", ["codex", "opencode", "pi"])
def test_a_lost_loader_fails_and_the_remedy_works(snip, home, agent):
    snip("init", "--agent", agent)
    shutil.rmtree(home / ".local/share/snip/shell")
    line = finding(snip, 1, f"{agent}: a command came through unfiltered")
    snip(*line.split("`")[1].split()[1:])
    assert finding(snip, 0, f"{agent}:").startswith("ok")


def test_each_connected_agents_limit_is_shown_with_its_origin(snip, home, monkeypatch):
    for agent in ("claude", "pi"):
        snip("init", "--agent", agent)
    limits = [line for line in findings(snip, 0) if "output limit" in line]
    assert [line.split(": ")[0].split(" for ")[1] for line in limits] == ["claude", "pi", "an unknown agent"]
    assert "lines" in limits[1]
    monkeypatch.setenv("BASH_MAX_OUTPUT_LENGTH", "12345")
    assert all(part in finding(snip, 0, "limit for claude") for part in ("11,", "BASH_MAX_OUTPUT_LENGTH"))
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "5000")
    assert finding(snip, 0, "limit for pi").endswith("5,000 characters (SNIP_OUTPUT_LIMIT)")
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", "5k")
    assert any(line.startswith("FAIL  SNIP_OUTPUT_LIMIT=5k") for line in findings(snip, 1))


@pytest.mark.parametrize(("agent", "name", "old", "new", "cause"), [
    ("claude", ".claude/settings.json", "{", '{"disableAllHooks": true,', "disableAllHooks"),
    ("claude", ".claude/settings.json", "{", "{,", "not valid JSON"),
    ("codex", ".codex/config.toml", "[", '[shell_environment_policy]\ninclude_only = ["PATH"]\n[', "include_only"),
    ("codex", ".codex/config.toml", "[", '[shell_environment_policy.filters]\nPATH = "include"\n[', "BASH_ENV = "),
])  # fmt: skip
def test_a_setting_that_defeats_the_route_is_named(snip, home, agent, name, old, new, cause):
    snip("init", "--agent", agent)
    (home / name).write_text((home / name).read_text().replace(old, new, 1))
    assert cause in finding(snip, 1, f"{agent}:")
    again = snip("init", "--agent", agent)
    assert cause in again.stdout + again.stderr


@pytest.mark.parametrize(
    "filters", ['"AWS_*" = "exclude"', '"bash_*" = "include", "S????" = "include", "Z*" = "include"']
)
def test_codex_filters_that_let_our_variables_through_are_fine(snip, filters):
    Path(".codex").mkdir()
    Path(".codex/config.toml").write_text(f"shell_environment_policy.filters = {{{filters}}}")
    snip("init", "--agent", "codex")
    assert finding(snip, 0, "codex:").startswith("ok")


def test_a_projects_own_prefix_for_pi_needs_the_extension(snip, home):
    Path(".pi").mkdir()
    Path(".pi/settings.json").write_text('{"shellCommandPrefix": "export A=1"}')
    snip("init", "--agent", "pi")
    assert finding(snip, 0, "pi:").startswith("ok")
    Path(".pi/settings.json").write_text('{"shellCommandPrefix": "", "shellPath": "/bin/zsh"}')
    assert "--mode rewrite" in finding(snip, 1, "pi:")
    Path(".pi/settings.json").write_text('{"shellCommandPrefix": ""}')
    shutil.rmtree(home / ".pi/agent/extensions")
    assert "shellCommandPrefix" in finding(snip, 1, "pi:")


def test_it_says_when_snip_is_off(snip):
    snip("off", "--here")
    assert "Remedy: `snip on --here`" in finding(snip, 0, "snip is off")


def test_a_filter_with_a_deleted_action_gets_its_upgrade_step(snip, noisy):
    noisy.write_text(noisy.read_text() + "  - {action: group_paths}\n")
    assert "noisy.yaml" in finding(snip, 0, "group_paths")


def test_a_codex_hook_whose_rewrites_are_rejected_fails(snip):
    snip("init", "--agent", "codex", "--mode", "rewrite")
    assert "snip init --agent codex" in finding(snip, 1, "hook.permission")


def test_config_and_filters_are_reported_by_file(snip, home, noisy, monkeypatch):
    noisy.write_text("name: [unclosed")
    (home / ".config/snip/config.toml").write_text("[tee]\nmax_fils = 3\n")
    Path(".snip/filters").mkdir(parents=True)
    Path(".snip/filters/theirs\x1b[2J.yaml").write_text("name: theirs")
    monkeypatch.setenv("SNIP_PLUGIN_CONFIG", "x")
    text = "\n".join(findings(snip, 1))
    assert "\x1b" not in text
    assert all(part in text for part in ("FAIL  ~/.config/snip/filters/noisy.yaml", "snip trust", "max_fils", "PLUGIN"))


def test_a_tee_and_a_ledger_that_cannot_be_written(snip, home):
    (home / ".local").write_text("a file")
    found = findings(snip, 1)
    assert any("fallback" in line and "SNIP_TEE_DIR" in line for line in found)
    assert any(line.startswith("FAIL") and "SNIP_DB_PATH" in line for line in found)


def test_another_snip_and_an_old_bash(snip, tmp_path, monkeypatch):
    program(tmp_path / "old", "snip", "exit 1")
    program(tmp_path / "old", "bash", "echo 3 2")
    monkeypatch.setenv("PATH", str(tmp_path / "old"), prepend=os.pathsep)
    text = "\n".join(findings(snip, 0))
    assert f"another snip is first on the PATH: {tmp_path}/old/snip" in text
    assert "bash 3.2 passes typed lines through" in text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows another process's environment")
def test_a_codex_daemon_from_another_snip_shell(snip, home, monkeypatch):
    argv = [sys.executable, "-c", "import sys; sys.stdin.read()", "app-server"]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, env=os.environ | {"SNIP_SESSION": "first"}) as daemon:
        (home / ".codex/app-server-daemon").mkdir(parents=True)
        (home / ".codex/app-server-daemon/daemon.pid").write_text(json.dumps({"pid": daemon.pid}))
        assert "daemon stop" in finding(snip, 0, f"process {daemon.pid}")
        monkeypatch.setenv("SNIP_SESSION", "first")
        assert not any("daemon (" in line for line in findings(snip, 0))
