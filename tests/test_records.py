"""The records of the harnesses: marks, envelopes and limits, as Python and the shells see them."""

import json
import os
import subprocess
import time
from pathlib import Path

import pytest

from scripts.harnesses import generated
from snipshell.agents import registry, running
from snipshell.store import paths
from snipshell.store.setup import Setup

ENVELOPES = json.loads((Path(__file__).parent / "payloads/envelopes.json").read_text())
ENVELOPED = [name for name, recorded in ENVELOPES.items() if registry.RECORDS[recorded["agent"]].envelope]
LINES = ["cat a.txt", "", "make && eval cat x", "a\n) EXIT\ncat x", "a # snipshell\ncat x", "a && pwd -P >| b-cwd",
         "echo 'caf\u00e9' \"$x\"", "cat > f <<E\n" + "some text\n" * 9000 + "E"]  # fmt: skip


def script_for(name, line):
    script = ENVELOPES[name]["scripts"]["opted_out"]
    return script.replace("noisy #nosnip", line.replace("'", "'\"'\"'") if name.startswith("claude") else line)


def marks_sh(shell, script="", **variables):
    """The agent, whether it is enveloped, the bare line and the claim."""
    code = '__snip_lib=$1/lib __snip_line=$2; . "$1/lib/marks.sh"; '
    code += r'printf "%s\0" "$__snip_agent" "$__snip_enveloped" "$__snip_bare" "${SNIP_CLAIM-}"'
    argv = [shell, "-euc", code, shell, paths.SHELLRC, script]
    return subprocess.check_output(argv, env=os.environ | variables, text=True).split("\0")[:4]


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def test_the_generated_facts_are_current():
    for path, content in generated().items():
        assert path.read_text() == content, "run `python -m scripts.harnesses`"


@pytest.mark.parametrize("name", ENVELOPED)
def test_the_models_line_comes_out_of_its_envelope(name):
    agent = running.current(ENVELOPES[name]["agent"])
    for line in LINES:
        assert agent.unwrap(script_for(name, line)) == line
    assert agent.unwrap("git log && eval 'x'") == "git log && eval 'x'"


@pytest.mark.parametrize(("middle", "line"), [
    ("x && eval \"$(direnv export bash)\"\n: && eval 'ls'", "ls"),
    ("x && eval \"echo 'a'\" < /dev/null", "echo 'a'"),
    ("x && eval ls", "ls"),
])  # fmt: skip
def test_claudes_line_is_found_behind_the_users_own_eval_and_in_other_quotes(middle, line):
    assert running.current("claude").unwrap(f"{middle} && pwd -P >| /tmp/claude-1234-cwd") == line


@pytest.mark.parametrize("name", ENVELOPED)
def test_the_shell_takes_out_all_of_the_line_or_nothing(shell, name):
    recorded = ENVELOPES[name]
    for line in LINES:
        script = script_for(name, line)
        agent, enveloped, bare, _ = marks_sh(shell, script, **recorded["marks"])
        assert (agent, enveloped) == (recorded["agent"], "1")
        assert bare.replace("'\"'\"'", "'") == line or (bare == script and line != LINES[0])


@pytest.mark.parametrize(("variables", "agent"), [
    ({}, ""),
    ({"SNIP_AGENT": "1"}, "any"),
    ({"SNIP_PARENT": str(os.getpid())}, "any"),
    ({"SNIP_AGENT": "1", "KILO": "1", "OPENCODE": "1"}, "kilocode"),
    ({"OR_APP_NAME": "Aider"}, "aider"),
    ({"OR_APP_NAME": "Other"}, ""),
    ({"CLAUDECODE": "1"}, ""),
    ({"OPENCODE": "1", "SNIP_CLAIM": " opencode "}, ""),
    ({"CLAUDECODE": "1", "OPENCODE": "1", "SNIP_CLAIM": " claude "}, "opencode"),
    ({"CLINE_ACTIVE": "1", "OPENCODE": "1"}, "opencode"),
], ids=range(10))  # fmt: skip
def test_a_shell_answers_for_the_mark_that_is_new(shell, variables, agent):
    assert marks_sh(shell, "ls", **variables)[:3] == [agent, "", "ls"]


def test_a_command_finds_the_innermost_of_two_agents(monkeypatch):
    assert running.current().name == running.current("any").name == ""
    for name, value in {"OPENCODE": "1", "CODEX_TOOL_CALL_ID": "1", "SNIP_CLAIM": " opencode "}.items():
        monkeypatch.setenv(name, value)
    assert running.current().name == "codex"
    monkeypatch.setenv("SNIP_CLAIM", marks_sh("bash")[3])
    assert running.current().name == "codex"


@pytest.mark.parametrize(("agent", "path", "text", "before", "after"), [
    ("claude", ".claude/settings.json", '{"bashOutputMaxChars": 6000}',
     "29,000 characters, 9,900 after a failure", "5,800 characters"),
    ("codex", ".codex/config.toml", "\ufefftool_output_token_limit = 5000\r\n", "9,900 bytes", "19,500 bytes"),
    ("gemini", ".gemini/settings.json", '// Mine.\n{"tools": {"truncateToolOutputThreshold": 0}}',
     "39,500 characters or 65,000 bytes", "65,000 bytes"),
    ("opencode", ".config/opencode/opencode.jsonc", '{"tool_output": {"max_lines": 500,}, // Mine.\n}',
     "51,000 bytes or 1,990 lines", "51,000 bytes or 490 lines"),
    ("opencode", ".config/opencode/config.json", '{"tool_output": {"max_bytes": 9200}}',
     "51,000 bytes or 1,990 lines", "9,000 bytes or 1,990 lines"),
])  # fmt: skip
def test_the_limit_follows_the_harnesss_own_setting(home, agent, path, text, before, after):
    limit = lambda: running.current(agent).limit(Setup())  # noqa: E731
    assert str(limit()) == before
    write(home / path, text)
    assert str(limit()) == after
    assert limit().origin.endswith(path)
    write(home / path, "{ = broken")
    assert str(limit()) == before


@pytest.mark.parametrize(("value", "size"), [("0", 0), ("5000", 5000), ("-1", 20_000), ("many", 20_000), ("", 20_000)])
def test_a_variable_overrides_the_limit_unless_it_is_no_number(monkeypatch, value, size):
    monkeypatch.setenv("SNIP_OUTPUT_LIMIT", value)
    assert running.current("copilot").limit(Setup()).size == size
    monkeypatch.setenv("COPILOT_LARGE_OUTPUT_THRESHOLD_BYTES", "10480")
    assert running.current("copilot").own_limit(os.getcwd()).size == 10_000


def test_codex_shows_more_with_a_model_that_it_knows(home, monkeypatch):
    day = time.strftime("%Y/%m/%d", time.localtime(0x01A2B167F1A0 / 1000))
    write(home / ".codex/models_cache.json", '{"models": [{"slug": "fetched"}]}')
    for number, (model, size) in enumerate([("local", 9_900), ("gpt-5.5", 39_000), ("fetched-mini", 39_000)]):
        monkeypatch.setenv("CODEX_THREAD_ID", thread := f"01a2b167-f1a0-7150-9aac-00000000000{number}")
        turns = (f'{{"type":"turn_context","payload":{{"model":"{name}"}}}}\n{{}}\n' for name in ("gpt-5.5", model))
        write(home / f".codex/sessions/{day}/rollout-a-{thread}.jsonl", "".join(turns))
        assert running.current("codex").limit(Setup()).size == size


def test_opencodes_config_in_a_variable_comes_before_its_files(monkeypatch):
    write(Path("opencode.json"), '{"tool_output": {"max_bytes": 9200, "max_lines": 110}}')
    assert str(running.current("opencode").limit(Setup())) == "9,000 bytes or 100 lines"
    monkeypatch.setenv("OPENCODE_CONFIG_CONTENT", '{"tool_output": {"max_bytes": 5200}}')
    assert str(running.current("opencode").limit(Setup())) == "5,000 bytes or 100 lines"


@pytest.mark.parametrize("value", ["mine.sqlite", "HOME/.local/share/opencode/mine.sqlite"])
def test_opencodes_history_may_be_named_by_a_variable(home, monkeypatch, value):
    write(database := home / ".local/share/opencode/mine.sqlite", "")
    history = registry.RECORDS["opencode"].history()
    assert history.find(0) == []
    monkeypatch.setenv("OPENCODE_DB", value.replace("HOME", str(home)))
    assert history.find(0) == [str(database)]


def test_gemini_counts_bytes_as_well_as_characters():
    limit = running.current("gemini").limit(Setup())
    assert limit.holds(b"a" * 39_500, 0) and limit.holds("語".encode() * 21_000, 0)
    assert not limit.holds(b"a" * 39_501, 0) and not limit.holds("語".encode() * 22_000, 0)


def test_an_agent_is_installed_if_it_is_on_the_path_or_has_left_files(home, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert registry.installed() == []
    for program in ("codex", "goose"):
        (tmp_path / program).touch(0o755)
    (home / ".claude").mkdir()
    (home / ".gemini/antigravity").mkdir(parents=True)
    assert registry.installed() == ["antigravity", "claude", "codex"]
