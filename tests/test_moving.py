"""Routes follow snip to another install, and to nothing else."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from conftest import Snip
from test_init_routes import PLUGIN_HOST, is_filtered, run

PI_HOST = """
const event = { toolName: "bash", input: { command: "noisy" } };
(await import(process.argv[1])).default({ on: (_, handle) => handle(event, { cwd: process.cwd() }) });
console.log(JSON.stringify(event.input));
"""


@pytest.fixture
def first(installed, home, noisy, monkeypatch):
    """An install of its own, laid out and linked as pipx does it, and no other on the PATH."""
    others = [place for place in os.get_exec_path() if not os.path.exists(f"{place}/snipshell")]
    monkeypatch.setenv("PATH", os.pathsep.join(others))
    venv = home / ".local/share/pipx/venvs/snipshell"
    shutil.copytree(installed.parent, venv, symlinks=True)
    link(venv, home / ".local/bin")
    return venv


def link(venv, folder, names=("snip", "snipshell")):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).unlink(missing_ok=True)
        (folder / name).symlink_to(venv / "bin" / name)


def connect(venv, *routes):
    for options in routes or ("--agent=claude", "--agent=codex", "--agent=cursor", "--shell=bash", "--shell=zsh"):
        assert Snip(venv / "bin/snip")("init", *options.split()).returncode == 0


def filtered_routes(home):
    """Sends a command through each, as its harness would."""
    codex = tomllib.loads((home / ".codex/config.toml").read_text())["shell_environment_policy"]["set"]
    outputs = {f"codex {shell}": run(shell, "-euc", "noisy", SNIP_AGENT="1", **codex) for shell in ("bash", "zsh")}
    outputs |= {shell: run(shell, "-i", "-c", "noisy", SNIP_AGENT="1") for shell in ("bash", "zsh")}
    [cursor] = json.loads((home / ".cursor/hooks.json").read_text())["hooks"]["preToolUse"]
    call = {"command": "noisy"}
    (home / "cursor-agent").write_text("import subprocess, sys; subprocess.run(sys.argv[1], shell=True)")
    payload = json.dumps({"tool_name": "Shell", "tool_input": call})
    reply = json.loads(run(sys.executable, home / "cursor-agent", cursor["command"], stdin=payload))
    outputs["cursor"] = run("bash", "-c", reply.get("updated_input", call)["command"])
    [claude] = json.loads((home / ".claude/settings.json").read_text())["hooks"]["SessionStart"][0]["hooks"]
    script = home / "session.sh"
    script.write_text("")
    run("sh", "-c", claude["command"], stdin='{"hook_event_name": "SessionStart"}', CLAUDE_ENV_FILE=str(script))
    envelope = f"{script.read_text()}\n: && eval noisy < /dev/null && pwd -P >| {home}/claude-0000-cwd"
    outputs["claude"] = run("bash", "-c", envelope, CLAUDECODE="1")
    return sorted(name for name, output in outputs.items() if is_filtered(output))


EVERY_ROUTE = ["bash", "claude", "codex bash", "codex zsh", "cursor", "zsh"]


def test_filtering_goes_on_after_a_reinstall_elsewhere_and_one_command_ends_the_search(first, installed, home):
    connect(first)
    second = home / ".local/share/uv/tools/snipshell"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", second], check=True)
    shutil.copy(*first.glob("lib/*/site-packages/dependencies.pth"), *second.glob("lib/*/site-packages"))
    pip = [sys.executable, "-m", "pip", "--python", second / "bin/python", "install", "--ignore-installed"]
    subprocess.run([*pip, "--no-deps", "--no-index", *installed.parents[1].glob("dist/*.whl")], check=True)
    shutil.rmtree(first)
    link(second, home / ".local/bin")  # It is not on the PATH, as for a harness that a desktop started.
    assert filtered_routes(home) == EVERY_ROUTE

    snip = Snip(home / ".local/bin/snip")
    assert "snip init --repair" in snip("gain").stdout
    doctor = snip("doctor")
    assert (doctor.returncode, "Remedy: run `snip init --repair`" in doctor.stdout) == (0, True)
    assert snip("init", "--repair").returncode == 0
    assert "--repair" not in snip("gain").stdout + snip("doctor").stdout
    (home / ".local/share/snip/shell/follow.sh").write_text("touch ~/searched\n")
    assert filtered_routes(home) == EVERY_ROUTE
    assert not (home / "searched").exists()


def test_a_moved_environment_is_found_on_the_path_behind_another_snip(first, home, tmp_path, monkeypatch):
    connect(first)
    moved = first.rename(tmp_path / "it's moved")
    (home / ".local/bin/snip").unlink()
    (home / ".local/bin/snip").write_text("#!/bin/sh\ntouch ~/ran\n")
    (home / ".local/bin/snip").chmod(0o755)
    monkeypatch.setenv("PATH", f"{home}/.local/bin", prepend=os.pathsep)
    assert filtered_routes(home) == []
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{moved}/bin")
    assert filtered_routes(home) == EVERY_ROUTE
    assert not (home / "ran").exists()


def test_a_loader_follows_to_a_new_python_in_the_same_environment(first, home):
    connect(first, "--shell=bash")
    shutil.rmtree(home / ".local/bin")
    [library] = first.glob("lib/python3*")
    new = library.rename(first / "lib/python3.99")
    library.mkdir()
    (library / "site-packages").mkdir()
    shutil.copy(new / "site-packages/dependencies.pth", library / "site-packages")
    assert is_filtered(run("bash", "-i", "-c", "noisy", SNIP_AGENT="1"))


def test_every_route_steps_aside_when_its_python_is_removed(first, home):
    connect(first)
    (first / "bin/python").unlink()
    (first / "bin/python").symlink_to("/removed/python")
    assert filtered_routes(home) == []


@pytest.mark.parametrize(("place", "sign", "entry"), [
    ("work dir/tools", "", "{venv}/bin"),
    ("other project/.venv", "other project/.git", "{venv}/bin"),
    ("other project/.venv", "other project/pyproject.toml", "{home}/.local/bin"),
    ("elsewhere", "", "../elsewhere/bin"),
])  # fmt: skip
def test_an_install_in_a_project_is_never_followed(first, home, tmp_path, monkeypatch, place, sign, entry):
    connect(first, "--shell=bash")
    venv = Path(shutil.move(first, tmp_path / place))
    (tmp_path / sign).touch()
    if "home" in entry:
        link(venv, home / ".local/bin")
    monkeypatch.setenv("PATH", entry.format(venv=venv, home=home), prepend=os.pathsep)
    assert not is_filtered(run("bash", "-i", "-c", "noisy", SNIP_AGENT="1"))


def test_a_home_under_version_control_is_no_project(first, home, monkeypatch):
    connect(first, "--shell=bash")
    link(first.rename(home / "venv"), home / ".local/bin", ["snipshell"])
    (home / ".git").mkdir()
    monkeypatch.chdir(home)
    assert is_filtered(run("bash", "-i", "-c", "noisy", SNIP_AGENT="1"))


def test_plain_init_mends_the_rc_route_too(first, snip, home):
    connect(first, "--shell=bash", "--agent=cursor")
    assert f"filtered by another install, ~/{first.relative_to(home)}/bin/snip" in snip("doctor").stdout
    shutil.rmtree(first)
    assert "since it was set up for cursor." in snip("init").stdout
    assert "pipx" not in (home / ".local/share/snip/shell/rc.bash").read_text()


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_plugins_follow(first, home, tmp_path):
    def host(script, plugin):
        module = shutil.copy(home / plugin, tmp_path / "plugin.mjs")
        return json.loads(run("node", "--input-type=module", "-e", script, str(module)))

    connect(first, "--agent=opencode", "--agent=kilocode --mode=rewrite", "--agent=pi --mode=rewrite")
    link(first.rename(home / "venv"), home / ".local/bin")
    variables = host(PLUGIN_HOST, ".config/opencode/plugins/snipshell.js")["env"]
    assert is_filtered(run("bash", "-c", "noisy", OPENCODE="1", **variables))
    rewritten = f"{home}/venv/bin/snip run -- noisy"
    assert host(PLUGIN_HOST, ".config/kilo/plugins/snipshell.js")["command"] == rewritten
    assert host(PI_HOST, ".pi/agent/extensions/snipshell.ts")["command"] == rewritten
