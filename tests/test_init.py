"""`snip init` changes only its own entry, and `--uninstall` gives back every byte."""

import json
import os
import shlex
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from snipshell.agents import registry
from snipshell.agents.editing import jsontext
from snipshell.cli import setup

CLAUDE, CODEX, PI = ".claude/settings.json", ".codex/config.toml", ".pi/agent/settings.json"
WERE_RUN = ("claude", "codex", "copilot", "gemini", "kilocode", "opencode", "pi")
ROUTES = [(agent, mode) for agent in registry.AGENTS for mode in registry.routes(agent)]


def init(*args, status=0):
    result = CliRunner().invoke(setup.init, args, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogateescape"))
    return path


def users_files(home):
    found = [*home.rglob("*"), *Path.cwd().rglob("*")]
    return {path: path.is_file() and path.read_bytes() for path in found if ".local" not in path.parts}


@pytest.mark.parametrize(("agent", "mode"), ROUTES)
def test_every_route_installs_once_and_leaves_nothing_behind(home, agent, mode):
    options = ("--agent", agent, "--mode", mode)
    shown = init(*options, "--dry-run")
    assert "\n+" in shown or "would create ~/" in shown
    assert "SNIP_PYTHON" not in shown and "spawnSync" not in shown  # snip's own files are only named.
    assert not list(home.iterdir()) + list(Path.cwd().iterdir())
    said = init(*options)
    assert ("may ignore" in said) == (mode == "prompt")
    assert ("never been tried" in said) == (agent not in WERE_RUN)
    once = users_files(home)
    assert once
    assert "Already installed" in init(*options)
    assert users_files(home) == once
    init(*options, "--uninstall")
    assert users_files(home) == {}


@pytest.mark.parametrize(("options", "name", "text"), [
    ("", CLAUDE, ""),
    ("", CLAUDE, "{}"),
    ("", CLAUDE, '{"hooks": {"SessionStart": [ ]}}'),
    ("", CLAUDE, '{"model":"x","hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"snip gain"}]}]}}'),
    ("", CLAUDE, '\ufeff{\r\n\t"a": 1.50,\r\n\r\n\t"url": "http://x/\\u00e9 \u00e9"\r\n}\r\n'),
    ("--agent gemini", ".gemini/settings.json", '// Mine.\n{\n  "a": 1 // Why, "so".\n  /* } */\n}'),
    ("--agent cursor", ".cursor/hooks.json", '{"version": 1}\n'),
    ("--agent pi", PI, '{\n  "shellCommandPrefix": "shopt -s expand_aliases\\n"\n}\n'),
    ("--agent codex", CODEX, 'model = "x" # Mine.'),
    ("--agent codex", CODEX, '\ufeffmodel = "x"\r\n\r\n[shell_environment_policy]\r\ninherit = "core"\r\n\r\n[a]\r\n'),
    ("--agent codex", CODEX, '[shell_environment_policy]\nset = { A = "1" } # Mine.\n'),
    ("--agent codex", CODEX, "[shell_environment_policy.set]\nBASH_ENV = '/mine' # Mine.\n[a]\nb = 1\n"),
    ("--agent codex", CODEX, 'shell_environment_policy.inherit = "all"\nmodel = "x"\n[a]\nb = 1\n'),
    ("--agent codex", CODEX, 'shell_environment_policy = { inherit = "all" }\n'),
    ("--agent codex", CODEX, '[profiles.a.shell_environment_policy]\ninherit = "all"\n'),
    ("--shell bash", ".bashrc", "alias caf\udce9=ls"),
    ("--shell zsh", ".zshrc", "setopt x\n\n\n"),
    ("--agent codex --mode prompt", "../work dir/AGENTS.md", "\ufeffUse tabs.\r\n"),
])  # fmt: skip
def test_a_users_file_comes_back_byte_for_byte(home, options, name, text):
    path = save(home / name, text)
    before = path.read_bytes()
    init(*options.split())
    after = path.read_bytes().decode("utf-8-sig", errors="replace")
    assert "snip" in after
    assert after.count("Mine.") == text.count("Mine.")
    assert "\r" not in text or after.count("\r\n") == after.count("\n")
    if name == CODEX:
        config = tomllib.loads(after)
        assert config.pop("shell_environment_policy")["set"]["BASH_ENV"].endswith("bash_env.sh")
        assert config.items() <= tomllib.loads(text.removeprefix("\ufeff")).items()
    init(*options.split(), "--uninstall")
    assert path.read_bytes() == before


@pytest.mark.parametrize(("options", "name", "old", "new", "expected"), [
    ("", CLAUDE, '{\n  "a": 1\n}\n', "1", '{\n  "a": 2\n}\n'),
    ("--agent codex", CODEX, "a = 1\n", "1", "a = 2\n"),
    ("--shell bash", ".bashrc", "a=1\n", "1", "a=2\n"),
])  # fmt: skip
def test_what_the_user_changed_in_between_stays(home, options, name, old, new, expected):
    path = save(home / name, old)
    init(*options.split())
    path.write_text(path.read_text().replace(new, "2", 1))
    init(*options.split(), "--uninstall")
    assert path.read_text().rstrip() == expected.rstrip()


def test_a_link_and_its_targets_mode_are_kept(home):
    real = save(home / "dot files/claude.json", '{"a": 1}')
    real.chmod(0o640)
    (home / ".claude").mkdir()
    (home / CLAUDE).symlink_to(real)
    init()
    assert (home / CLAUDE).is_symlink()
    assert (real.stat().st_mode & 0o777, os.listdir(real.parent)) == (0o640, ["claude.json"])
    assert "SessionStart" in real.read_text()


@pytest.mark.parametrize(("options", "name", "text"), [
    ("", CLAUDE, '{"model": "x",'),
    ("", CLAUDE, "[]"),
    ("", CLAUDE, '{"hooks": []}'),
    ("", CLAUDE, "{\0}\0"),
    ("--uninstall", CLAUDE, "{,}"),
    ("--agent codex", CODEX, "[a"),
    ("--agent codex", CODEX, "shell_environment_policy = 1"),
    ("--agent pi", PI, '{"shellCommandPrefix": 1}'),
    ("--agent opencode", ".config/opencode/plugins/snipshell.js", "// Mine."),
    ("--shell bash", ".bashrc", "# >>> snipshell >>>\nalias mine=ls\n"),
])  # fmt: skip
def test_a_file_that_is_not_understood_is_named_and_left_alone(home, options, name, text):
    path = save(home / name, text)
    assert str(path) in init(*options.split(), status=1)
    assert path.read_text() == text
    assert not (home / ".local").exists()


@pytest.mark.parametrize(("variable", "options", "name"), [
    ("CLAUDE_CONFIG_DIR", "", "settings.json"),
    ("CODEX_HOME", "--agent codex", "config.toml"),
    ("GEMINI_CLI_HOME", "--agent gemini", ".gemini/settings.json"),
    ("COPILOT_HOME", "--agent copilot", "hooks/snip.json"),
    ("XDG_CONFIG_HOME", "--agent kilocode", "kilo/plugins/snipshell.js"),
    ("OPENCODE_CONFIG_DIR", "--agent opencode", "plugins/snipshell.js"),
    ("PI_CODING_AGENT_DIR", "--agent pi", "settings.json"),
    ("GROK_HOME", "--agent grok", "hooks/snip.json"),
    ("ZDOTDIR", "--shell zsh", ".zshrc"),
])  # fmt: skip
def test_each_harnesss_directory_variable_is_respected(tmp_path, monkeypatch, variable, options, name):
    monkeypatch.setenv(variable, str(tmp_path / "else where"))
    init(*options.split())
    assert (tmp_path / "else where" / name).is_file()


@pytest.mark.parametrize("agent", ["claude", "codex", "copilot", "gemini", "opencode", "pi"])
def test_one_mode_replaces_the_other(home, agent):
    init("--agent", agent)
    inside = users_files(home)
    init("--agent", agent, "--mode", "rewrite")
    assert users_files(home) != inside
    init("--agent", agent)
    assert users_files(home) == inside


def test_the_go_snips_entry_is_replaced_only_if_it_now_calls_us(snip, home):
    hooks = [{"type": "command", "command": f"{path} hook"} for path in (shlex.quote(snip.path), "/opt/go/snip")]
    path = save(home / CLAUDE, json.dumps({"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": hooks}]}}))
    assert snip("init").returncode == 0
    assert json.loads(path.read_text())["hooks"]["PreToolUse"] == [{"matcher": "Bash", "hooks": hooks[1:]}]


def test_all_connects_the_agents_that_are_found_and_keeps_a_chosen_mode(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    assert "no agent was found" in init("--all", status=1)
    save(home / "codex", "").chmod(0o755)
    init("--mode", "rewrite")
    (home / ".cline").mkdir()
    before = users_files(home)
    assert "Would connect: claude, codex." in init("--all", "--dry-run")
    assert users_files(home) == before
    said = init("--all")
    assert all(part in said for part in ("Connected: claude, codex.", "cline: not connected"))
    assert "BASH_ENV" in (home / CODEX).read_text()
    assert list(json.loads((home / CLAUDE).read_text())["hooks"]) == ["PreToolUse"]
    assert os.listdir() == []


def test_all_goes_on_past_a_file_that_it_cannot_read(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    save(home / CLAUDE, "{,}")
    save(home / CODEX, "")
    assert all(part in init("--all", status=1) for part in (CLAUDE, "Connected: codex."))


@pytest.mark.parametrize("options", ["--all --uninstall", "--all --repair", "--repair --agent pi"])
def test_all_and_repair_stand_alone(options):
    assert "take only --dry-run" in init(*options.split(), status=2)


def test_repair_keeps_the_users_variables_as_init_saw_them(home, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setenv("BASH_ENV", "/it's {mine}")
        earlier.setenv("ZDOTDIR", "/my dots")
        init("--agent", "codex")
    assert "Nothing to repair for codex" in init("--repair")


def test_a_mode_that_the_agent_lacks_is_refused():
    assert "rewrite and prompt" in init("--agent", "cursor", "--mode", "shell", status=2)


@pytest.mark.parametrize(("agent", "name"), [("cline", ".clinerules"), ("roo", ".roorules")])
def test_a_single_rules_file_is_added_to_and_not_hidden(agent, name):
    Path(name).write_text("Use tabs.\n")
    init("--agent", agent)
    assert os.listdir() == [name]
    assert all(part in Path(name).read_text() for part in ("Use tabs.", "#nosnip", "[full output: "))


def test_the_slash_command_is_for_both_agents_unless_one_is_named(home):
    commands = [home / folder / "commands/snip-filter.md" for folder in (".claude", ".config/opencode")]
    init("--slash-command", "--agent", "opencode")
    assert [path.exists() for path in commands] == [False, True]
    init("--slash-command")
    assert all(step in commands[0].read_text() for step in ("$ARGUMENTS", "filters new", "filters try", "snip verify"))
    init("--slash-command", "--uninstall")
    assert users_files(home) == {}


VALUES = st.recursive(
    st.integers() | st.text('a",/*}]\\\n'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("ab/"), inner),
    max_leaves=6,
)


@given(st.dictionaries(st.text("ab/"), VALUES, max_size=4), st.sampled_from([None, 2, "\t"]), st.booleans())
def test_json_edits_change_one_value_and_keep_comments(document, indent, commented):
    text = json.dumps(document, indent=indent).replace("\n", " // a, }\n" if commented else "\n")
    added = jsontext.put(text, ["new", "list", 0], {"x": [1]})
    assert jsontext.parse(added) == document | {"new": {"list": [{"x": [1]}]}}
    assert jsontext.delete(added, ["new", "list", 0]) == text
    for key in document:
        assert jsontext.parse(jsontext.delete(text, [key])) == {k: v for k, v in document.items() if k != key}
