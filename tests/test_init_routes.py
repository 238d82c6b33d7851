"""Installed routes at work: the scripts that real harnesses ran, through real shells."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import tomllib
from pathlib import Path

import pytest

from snipshell.store import paths

RECORDED = Path(__file__).with_name("payloads")
ENVELOPES = json.loads((RECORDED / "envelopes.json").read_text())
SESSION_START = json.loads((RECORDED / "hooks.json").read_text())["claude-start"]["payload"]
PLUGIN_HOST = """
const { Snipshell } = await import(process.argv[1]);
const toasts = [], env = {}, args = { command: "noisy" };
const hooks = await Snipshell({ directory: process.cwd(), client: { tui: { showToast: (t) => toasts.push(t) } } });
await hooks["shell.env"]({ callID: "1" }, { env });
await hooks["tool.execute.before"]({ tool: "bash" }, { args });
for (const [sessionID, output] of [["a", "raw"], ["b", "[full output: x]"], ["b", "[full output: y]"]])
  await hooks["tool.execute.after"]({ tool: "bash", sessionID }, { output });
console.log(JSON.stringify({ env, toasts: toasts.length, command: args.command }));
"""
PI_HOST = """
const { spawnSync } = await import("node:child_process");
const handlers = {};
(await import(process.argv[1])).default({ on: (name, handler) => (handlers[name] = handler) });
handlers.tool_call({ toolName: "bash" }, { cwd: process.cwd() });
spawnSync("bash", ["-c", process.argv[2]], { stdio: "inherit", detached: true });
handlers.turn_end();
console.log(process.env.BASH_ENV, process.env.SNIP_PI_PREFIX);
"""


def run(*argv, stdin="", **variables):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "start_new_session": True}
    return subprocess.run(argv, env=os.environ | {"SHLVL": "1"} | variables, input=stdin, check=True, **options).stdout


def codex_variables(home):
    return tomllib.loads((home / ".codex/config.toml").read_text())["shell_environment_policy"]["set"]


def is_filtered(output):
    assert "the end" in output
    return "chatter" not in output


def take_away(snip, home, monkeypatch):
    """As if the install had been deleted; the other tests still need it."""
    folder = os.path.dirname(snip.path)
    for path in filter(Path.is_file, home.rglob("*")):
        path.write_bytes(path.read_bytes().replace(folder.encode(), folder.encode() + b"-gone"))
    others = [place for place in os.get_exec_path() if not os.path.exists(f"{place}/snipshell")]
    monkeypatch.setenv("PATH", os.pathsep.join(others))


@pytest.mark.parametrize("name", ENVELOPES)
def test_recorded_envelopes_are_filtered_for_the_model_alone(snip, noisy, home, name):
    recorded = ENVELOPES[name]
    # Claude Code and Pi have the loader's line in their scripts; the others inherit the variables.
    snip("init", "--agent", "codex")
    variables = recorded["marks"] | ({} if recorded["agent"] in ("claude", "pi") else codex_variables(home))
    read = {}
    for case, script in recorded["scripts"].items():
        script = script.replace("/home/dev", str(home))
        for folder in re.findall(rf"({re.escape(str(home))}/tmp[\w/-]*)/", script):
            os.makedirs(folder, exist_ok=True)
        read[case] = run(recorded["shell"], "-c", script, **variables)
    assert re.fullmatch(r"a fact!\nthe end\n\[full output: .*\]\n", read["filtered"])
    assert read["opted_out"].count("chatter") == 100
    assert read["piped"].strip() == "101"


@pytest.mark.parametrize("name", ["claude", "claude-zsh"])
@pytest.mark.parametrize(("line", "expected"), [
    ("find \"a b\"; echo $?", r"its own: a b\nthe end\n3\n\[full output: .*\]\n"),
    ("find a | wc -l", r" *102\n"),
    ("find a || : #nosnip", r"(chatter.*\n){100}its own: a\nthe end\n"),
    (": | find a > out; wc -l < out", r" *102\n"),
])  # fmt: skip
def test_claude_codes_own_search_function_still_runs_and_is_filtered(snip, noisy, home, name, line, expected):
    snip("init")
    noisy.write_text(noisy.read_text().replace("noisy", "find"))
    script = ENVELOPES[name]["scripts"]["opted_out"].replace("/home/dev", str(home)).replace("noisy #nosnip", line)
    snapshot = Path(script.split()[1])
    for folder in (snapshot.parent, home / "tmp"):
        folder.mkdir()
    snapshot.write_text("""find() { : ARGV0=bfs; (exec -a bfs noisy 'print("its own:", *args)' "$@"); return 3; }""")
    assert re.fullmatch(expected, run(ENVELOPES[name]["shell"], "-c", script, CLAUDECODE="1"))


def test_codexs_route_works_where_its_sandbox_would_make_bash_skip_it(snip, noisy, home):
    """With no SHLVL and a socket for its input, bash takes itself for a remote shell."""
    snip("init", "--agent", "codex")
    environment = os.environ | codex_variables(home) | {"CODEX_TOOL_CALL_ID": "1"}
    one, other = socket.socketpair()
    with one, other:
        assert is_filtered(subprocess.check_output(["bash", "-c", "noisy"], stdin=one, env=environment, text=True))


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
@pytest.mark.parametrize("prefix", ["shopt -s expand_aliases\nexport MINE='a b'", ""])
def test_pi_is_filtered_in_a_project_with_its_own_prefix(snip, noisy, home, prefix):
    snip("init", "--agent", "pi")
    Path(".pi").mkdir()
    Path(".pi/settings.json").write_text(json.dumps({"shellCommandPrefix": prefix}))
    Path("own.sh").write_text("echo own start-up")
    extension = shutil.copy(home / ".pi/agent/extensions/snipshell-prefix.ts", home / "extension.mjs")
    script = "\n".join(filter(None, [prefix, 'echo "[$MINE]"; noisy']))
    argv = ["node", "--input-type=module", "-e", PI_HOST, str(extension), script]
    output = run(*argv, PI_CODING_AGENT="true", BASH_ENV="./own.sh")
    assert f"own start-up\n[{'a b' * bool(prefix)}]\nthe end\n" in output
    assert output.endswith("]\n./own.sh undefined\n")


def test_codexs_outer_zsh_hands_the_route_on(snip, noisy, home):
    snip("init", "--agent", "codex")
    (home / ".zshenv").write_text("export MINE=1\n")
    script = ENVELOPES["codex"]["scripts"]["filtered"].replace("'/bin/bash'", "zsh").replace("cd .", "echo $MINE")
    output = run("zsh", "-c", script, CODEX_TOOL_CALL_ID="1", **codex_variables(home))
    assert output.startswith("1\na fact!\n")


def test_claudes_session_hook_adds_one_line_after_other_hooks(snip, home, tmp_path):
    snip("init")
    [group] = json.loads((home / ".claude/settings.json").read_text())["hooks"]["SessionStart"]
    script = tmp_path / "env.sh"
    script.write_text("export THEIRS=1")
    for _ in range(2):
        command = group["hooks"][0]["command"]
        assert run("sh", "-c", command, stdin=json.dumps(SESSION_START), CLAUDE_ENV_FILE=str(script)) == ""
    theirs, ours = script.read_text().splitlines()
    assert theirs == "export THEIRS=1"
    assert ours.partition("; ")[0].replace(str(home), "/home/dev") in ENVELOPES["claude"]["scripts"]["piped"]


@pytest.mark.parametrize("source", ["environment", "config"])
def test_the_users_own_start_up_files_still_load_and_are_handed_on(snip, noisy, home, monkeypatch, shell, source):
    (home / "my dots").mkdir()
    for name in (".zshenv", "env"):
        (home / "my dots" / name).write_text("MINE=loaded\n")
    own = {"BASH_ENV": "$HOME/my dots/env", "ZDOTDIR": f"{home}/my dots"}
    if source == "config":
        (home / ".codex").mkdir()
        settings = "".join(f"{name} = '{value}'\n" for name, value in own.items())
        (home / ".codex/config.toml").write_text(f"[shell_environment_policy.set]\n{settings}")
    snip("init", "--agent", "codex", env=os.environ | (own if source == "environment" else {}))
    name = {"bash": "BASH_ENV", "zsh": "ZDOTDIR"}[shell]
    output = run(shell, "-c", f"echo $MINE; printenv {name}; noisy", SNIP_AGENT="1", **codex_variables(home))
    assert output.startswith(f"loaded\n{own[name]}\nthe end\n")


def test_the_users_own_start_up_file_runs_once(snip, noisy, home, shell):
    (home / ".zshenv").write_text("echo ran >> ~/count\n")
    snip("init", "--agent", "codex", env=os.environ | {"BASH_ENV": f"{home}/.zshenv"})
    assert is_filtered(run(shell, "-c", "noisy", SNIP_AGENT="1", **codex_variables(home)))
    assert (home / "count").read_text() == "ran\n"


def test_a_data_directory_with_shell_syntax_in_its_name_stays_a_name(snip, noisy, home, monkeypatch, shell):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "it's $(touch x) `touch x` \"d\\"))
    snip("init", "--agent", "codex")
    assert is_filtered(run(shell, "-c", "noisy", SNIP_AGENT="1", **codex_variables(home)))
    assert os.listdir() == []


def test_every_route_steps_aside_once_snip_is_gone(snip, noisy, home, shell, monkeypatch):
    for options in ("--agent=codex", "--agent=claude", "--agent=cursor", f"--shell={shell}"):
        snip("init", options)
    take_away(snip, home, monkeypatch)
    (home / ".zshenv").write_text("echo mine\n")
    raw = run(shell, "-c", "noisy")
    assert run(shell, "-euc", "noisy", SNIP_AGENT="1", **codex_variables(home)) == raw
    assert not is_filtered(run(shell, "-i", "-c", "noisy", SNIP_AGENT="1"))
    [claude] = json.loads((home / ".claude/settings.json").read_text())["hooks"]["SessionStart"][0]["hooks"]
    [cursor] = json.loads((home / ".cursor/hooks.json").read_text())["hooks"]["preToolUse"]
    assert (run("sh", "-c", claude["command"]), run("sh", "-c", cursor["command"])) == ("", "{}\n")


@pytest.mark.parametrize(("marks", "filtered"), [
    ({}, False), ({"SNIP_AGENT": "1"}, True), ({"OR_APP_NAME": "Aider"}, True), ({"OR_APP_NAME": "other"}, False),
])  # fmt: skip
def test_the_rc_snippet_serves_an_interactive_dash_c_only_for_agents(snip, noisy, shell, marks, filtered):
    snip("init", "--shell", shell)
    assert is_filtered(run(shell, "-i", "-c", "noisy", **marks)) == filtered


@pytest.mark.parametrize(
    "mark", ["", "CLINE_ACTIVE", "COPILOT_AGENT", "ANTIGRAVITY_AGENT", "WINDSURF_CASCADE_TERMINAL"]
)
def test_the_rc_snippet_serves_an_editors_agent_terminal(snip, noisy, open_terminal, monkeypatch, shell, mark):
    monkeypatch.setenv(mark or "UNRELATED", "1")
    snippet = snip("rc", shell).stdout
    terminal = open_terminal(shell, "-i", rc=f"set -u\n{snippet}{snippet}")
    assert terminal.greeting.strip() == ""
    assert is_filtered(terminal.run("noisy")) == bool(mark)


def test_the_snippet_is_silent_under_strict_mode_and_without_quotes(snip, shell):
    rc = shlex.join([snip.path, "rc", shell, "--always"])
    assert run(shell, "-euc", f'eval "$({rc})"; eval $({rc}); echo done') == "done\n"


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_opencodes_plugin_filters_toasts_once_and_steps_aside(snip, noisy, home, tmp_path, monkeypatch):
    def host(*options):
        if options:
            snip("init", "--agent", "opencode", *options)
        module = shutil.copy(home / ".config/opencode/plugins/snipshell.js", tmp_path / "plugin.mjs")
        return json.loads(run("node", "--input-type=module", "-e", PLUGIN_HOST, str(module)))

    inside = host("--mode", "shell")
    assert (inside["toasts"], inside["command"]) == (1, "noisy")
    assert is_filtered(run("bash", "-c", "noisy", OPENCODE="1", **inside["env"]))
    (home / ".config/snip/config.toml").write_text("[routing]\ntoast = false\n")
    assert host("--mode", "rewrite") == {"env": {}, "toasts": 0, "command": f"{shlex.quote(snip.path)} run -- noisy"}
    take_away(snip, home, monkeypatch)
    assert host() == {"env": {}, "toasts": 0, "command": "noisy"}


@pytest.mark.skipif(not shutil.which("bwrap"), reason="needs bubblewrap")
@pytest.mark.parametrize("writable", [True, False])
def test_in_a_sandbox_a_cut_can_be_read_back_later_or_is_not_made(snip, noisy, home, writable):
    snip("init", "--agent", "codex")
    temporary = os.environ["TMPDIR"]
    sandbox = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", *["--bind", temporary, temporary] * writable]
    if subprocess.run([*sandbox, "true"], capture_output=True, check=False).returncode:
        pytest.skip("bubblewrap may not make namespaces here")
    output = run(*sandbox, "bash", "-c", "noisy", CODEX_TOOL_CALL_ID="1", **codex_variables(home))
    assert is_filtered(output) == writable
    if writable:
        [saved] = re.findall(r"\[full output: (.*)\]", output)
        assert saved.startswith(paths.fallback_roots()[0])
        assert run(*sandbox, "cat", saved).count("chatter") == 100
        assert "commands recorded: 1" in snip("doctor").stdout
