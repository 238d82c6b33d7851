"""`snip hook` before a command: the rewrite, and the user's permission rules."""

import json
import os
import plistlib
import pwd
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snipshell.agents import launch, rules, wire
from snipshell.agents.harnesses.claude import permissions as claude
from snipshell.doors.hooks import main as hook

PAYLOADS = json.loads((Path(__file__).parent / "payloads/hooks.json").read_text())
COMMAND_LINE_AGENTS = {"antigravity": "agy", "cursor": "cursor-agent"}  # Their editors get no rewrite.
NEW_LINE_AT = {
    "antigravity": ("overwrite", "CommandLine"),
    "claude": ("hookSpecificOutput", "updatedInput", "command"),
    "codex": ("hookSpecificOutput", "updatedInput", "command"),
    "copilot": ("modifiedArgs", "command"),
    "cursor": ("updated_input", "command"),
    "gemini": ("hookSpecificOutput", "tool_input", "command"),
    "grok": ("hookSpecificOutput", "updatedInput", "command"),
    "opencode": ("hookSpecificOutput", "updatedInput", "command"),
    "pi": ("hookSpecificOutput", "updatedInput", "command"),
}


def payload_for(agent, line, **fields):
    text = json.dumps(PAYLOADS[f"{agent}-before"]["payload"] | fields).replace("/home/dev/project", str(Path.cwd()))
    return text.replace('"echo hi"', json.dumps(line))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


class Reply:
    def __init__(self, agent, text):
        self.json = json.loads(text or "{}")
        *keys, last = NEW_LINE_AT[agent]
        self.line = wire.table(self.json, *keys).get(last)
        self.allowed = '"allow"' in text


@pytest.fixture
def ask(snip, noisy):
    def reply(line, agent="claude", **fields):
        argv = [snip.path, "hook", agent]
        if program := COMMAND_LINE_AGENTS.get(agent):
            write(Path(program), "import subprocess, sys; subprocess.run(sys.argv[1:])")
            argv = [sys.executable, program, *argv]
        payload = payload_for(agent, line, **fields)
        done = subprocess.run(argv, input=payload, capture_output=True, text=True, check=False)
        assert (done.returncode, done.stderr) == (0, "")
        return Reply(agent, done.stdout)

    return reply


@pytest.fixture
def permit(home):
    return lambda **permissions: write(home / ".claude/settings.json", {"permissions": permissions})


@pytest.mark.parametrize("agent", NEW_LINE_AT)
def test_each_harness_gets_a_line_that_filters_and_no_approval(ask, agent):
    reply = ask("cd . && noisy", agent)
    output = subprocess.check_output(["bash", "-c", reply.line], text=True)
    assert output.startswith("the end\n[full output: ")
    assert not reply.allowed


@pytest.mark.parametrize(("line", "expected"), [
    ("A='x  y' noisy  \"b\"\t'c' 2>&1; true", "A='x  y' SNIP run -- noisy  \"b\"\t'c' 2>&1; true"),
    ("noisy || timeout 5 noisy\nnoisy > out", "SNIP run -- noisy || SNIP run -- timeout 5 noisy\nnoisy > out"),
    ("noisy 2>/dev/null", "SNIP run -- noisy 2>/dev/null"),
    ("noisy 1 | tail -n 5", "noisy 1 | SNIP run --as 'noisy 1' -- tail -n 5"),
    ("snip noisy", "SNIP run -- noisy"),
    ("snip run -- snip noisy | wc -l", "noisy | wc -l"),
    ("noisy | snip run --as noisy -- tail | wc -l", "noisy | tail | wc -l"),
    ("snip noisy #nosnip", "noisy #nosnip"),
    ("noisy 'caf\u00e9 \U0001f600'", "SNIP run -- noisy 'caf\u00e9 \U0001f600'"),
])  # fmt: skip
def test_only_the_prefix_changes_and_only_once(ask, snip, line, expected):
    rewritten = ask(line).line
    assert rewritten == expected.replace("SNIP", shlex.quote(snip.path))
    assert ask(rewritten).json == {}


@pytest.mark.parametrize("line", [
    "", "uname", "noisy #nosnip", "noisy | wc -l", "noisy $(date)", "noisy 'open", "noisy\rrm x", "noisy &",
    "noisy 2>errors", "noisy 2>&3", ". ./env; noisy", "noisy() { :; }; noisy", "snip gain",
])  # fmt: skip
def test_a_line_that_cannot_be_vouched_for_gets_no_reply(ask, line):
    assert ask(line).json == {}


@pytest.mark.parametrize("payload", [
    b"", b"{", b"[]", b"{} {}", b"\xff\xfe", b'{"a": "\\x"}', b"[" * 100_000, b'{"tool_name": "Bash", "tool_input": 1}',
    b'{"tool_name": "Read", "tool_input": {"command": "noisy"}}',
    b'{"tool_name": "Bash", "tool_input": {"command": ["noisy"]}}',
    b'{"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_input": {"command": "noisy"}}',
], ids=range(11))  # fmt: skip
def test_a_payload_that_is_not_ours_changes_nothing(snip, noisy, payload):
    for agent in ("claude", "antigravity", "cursor"):
        done = snip("hook", agent, input=payload)
        assert (done.returncode, done.stdout, done.stderr) == (0, b"{}\n" * (agent == "cursor"), b"")


def test_a_payload_over_the_limit_is_read_and_ignored(ask):
    assert ask("noisy", padding="x" * hook.MAX_PAYLOAD_BYTES).json == {}


def test_an_unknown_agent_is_named_without_failing(snip):
    done = snip("hook", "clod", input="{}")
    assert (done.returncode, done.stdout) == (0, "")
    assert "clod" in done.stderr


def test_other_input_fields_survive(ask):
    others = {"timeout": 9000, "ratio": 1.5e-9, "background": False, "note": 'a "b"\n', "more": [None, {}]}
    updated = ask("", tool_input={"command": "noisy"} | others).json["hookSpecificOutput"]["updatedInput"]
    assert {key: updated[key] for key in others} == others


def test_copilot_may_send_its_arguments_as_text(ask):
    assert ask("", "copilot", toolArgs=json.dumps({"command": "noisy"})).line.endswith(" run -- noisy")


@pytest.mark.parametrize("line", ["noisy", "noisy a 2>&1", "noisy a && uname -s", "noisy HEAD~1 *.py | tail -n 3"])
def test_a_line_whose_every_segment_is_allowed_is_allowed(ask, permit, line):
    permit(allow=["Bash(noisy:*)", "Bash(uname -s)", "Bash(tail *)"])
    assert ask(line).allowed


@pytest.mark.parametrize("line", [
    "noisy a; uname -a", "noisy a; noisy ab", "noisy a | sort", "A=1 noisy a", "noisy a; noisy a > file", "./noisy a",
    "noisy a $HOME", "noisy a; (uname)", "noisy a; noisy a $(uname)", "timeout 5 noisy a", "noisy a; find . -delete",
])  # fmt: skip
def test_nothing_else_is_allowed(ask, permit, line):
    permit(allow=["Bash(noisy a:*)", "Bash(uname)", "Bash(find:*)", "Read", "Bash(noisy"])
    assert not ask(line).allowed


def test_a_prefix_is_not_added_where_it_alone_could_cause_a_prompt(ask, permit):
    permit(allow=["Bash(noisy:*)"])
    assert ask("cd . && noisy | tail").json == {}


def test_claude_codes_own_search_tools_are_not_swapped_for_the_systems(ask, monkeypatch):
    monkeypatch.setenv("CLAUDECODE", "1")
    assert ask("grep -rn x .; find .; noisy").line.startswith("grep -rn x .; find .; '")


def test_plan_mode_and_leaving_the_sandbox_stay_the_harnesss_to_decide(ask, permit):
    permit(allow=["Bash"])
    assert ask("noisy").allowed
    assert not ask("noisy", permission_mode="plan").allowed
    assert not ask("", tool_input={"command": "noisy", "dangerouslyDisableSandbox": True}).allowed


@pytest.mark.parametrize("kind", ["deny", "ask"])
@pytest.mark.parametrize("line", [
    "noisy push", "noisy && noisy push -f", "A=1 timeout 5 ../bin/noisy 'push'", "noisy; (noisy push)", "noisy .env",
    "noisy; echo $(noisy push)", "bash -c 'noisy push'", "timeout 5 sh -c 'cd .; noisy push'",
    "noisy keys/a.pem",
])  # fmt: skip
def test_a_restricted_line_is_left_for_the_harness(ask, permit, kind, line):
    permit(allow=["Bash"], **{kind: ["Bash(noisy push:*)", "Read(./.env)", "Edit(**/*.pem)"]})
    assert ask(line).json == {}


def test_a_copied_prefix_cannot_hide_a_denied_command(ask, permit):
    permit(allow=["Bash"], deny=["Bash(noisy push:*)"])
    reply = ask("snip run -- noisy push")
    assert (reply.line, reply.allowed) == ("noisy push", False)


@pytest.mark.parametrize("name", ["settings.json", "settings.local.json"])
def test_a_projects_allow_rules_count_once_it_is_trusted(ask, home, name):
    write(Path(".claude", name), {"permissions": {"allow": ["Bash(noisy:*)"], "deny": ["Bash(noisy push)"]}})
    write(home / ".claude.json", {"projects": {}})
    assert not ask("noisy").allowed
    assert ask("noisy push").json == {}
    write(home / ".claude.json", {"projects": {str(Path.cwd()): {"hasTrustDialogAccepted": True}}})
    assert ask("noisy").allowed


def test_managed_settings_count_and_can_shut_out_the_users(permit, tmp_path, monkeypatch):
    permit(allow=["Bash(mine)"])
    monkeypatch.setattr(claude, "MANAGED_DIRECTORIES", [str(tmp_path)])
    write(tmp_path / "managed-settings.d/10.json", {"permissions": {"allow": ["Bash(ours)"], "deny": ["Bash(no)"]}})
    found = claude.read_rules(str(Path.cwd()))
    assert (found.allow, "no" in found.restrict) == (["ours", "mine"], True)
    write(tmp_path / "managed-settings.json", {"allowManagedPermissionRulesOnly": True})
    assert claude.read_rules(str(Path.cwd())).allow == ["ours"]


def test_rules_that_cannot_be_read_stop_every_rewrite(ask, home):
    write(home / ".claude/settings.json", '{"permissions": {"deny": ["Bash(noisy)"')
    assert ask("noisy").json == {}


def test_rules_saved_with_a_bom_and_crlf_count(ask, home):
    write(home / ".claude/settings.json", '\ufeff{"permissions":\r\n{"allow": ["Bash(noisy)"]}}\r\n')
    assert ask("noisy").allowed


def test_the_go_posture_allows_known_commands_but_not_past_a_deny_rule(ask, permit, home):
    write(home / ".config/snip/config.toml", '[hook]\npermission = "allow"\n')
    permit(deny=["Bash(noisy push:*)"])
    assert ask("noisy | tail").allowed
    assert ask("noisy", "codex").allowed
    assert not ask("noisy; uname").allowed
    assert not ask("noisy | tee file").allowed
    assert ask("noisy push").json == {}


@pytest.mark.parametrize(("agent", "path", "content"), [
    ("codex", ".codex/rules/a.rules", 'prefix_rule(pattern=["noisy", ["push", "pull"]], decision="forbidden")'),
    ("codex", ".codex/rules/a.rules", '# Outside the sandbox.\nprefix_rule(["noisy", "push"], decision="allow")'),
    ("gemini", ".gemini/policies/a.toml", '[[rule]]\ncommandPrefix = "noisy push"\ndecision = "deny"'),
    ("gemini", ".gemini/settings.json", '// Mine.\n{"tools": {"exclude": ["run_shell_command(noisy push)"]}}'),
    ("cursor", ".cursor/cli-config.json", '{"permissions": {"deny": ["Shell(noisy:push*)"]}}'),
    ("grok", ".grok/config.toml", '[permission]\ndeny = ["Bash(noisy push *)"]'),
    ("grok", ".claude/settings.json", '{"permissions": {"ask": ["Bash(noisy push:*)"]}}'),
    ("grok", ".grok/config.toml", '[permission]\ndeny = ["Bash(noisy pu)"]'),
    ("grok", ".grok/config.toml", '[[permission.rules]]\naction = "ask"\ntool = "bash"\npattern = "nois? p[uv]sh"'),
    ("grok", ".grok/config.toml", '[permission]\ndeny = ["Read(**/push)"]'),
    ("grok", ".claude/settings.local.json", '{"permissions": {"deny": ["Bash(noisy push:*)"]}}'),
    ("antigravity", ".gemini/antigravity-cli/settings.json", '{"permissions": {"allow": ["unsandboxed(noisy push)"]}}'),
    ("antigravity", ".gemini/antigravity-cli/settings.json", '{"permissions": {"deny": ["command(noisy push)"]}}'),
])  # fmt: skip
def test_other_harnesses_own_rules_count(ask, home, agent, path, content):
    write(home / path, content)
    assert ask("noisy push x", agent).json == {}
    assert ask("noisy status", agent).line


def test_opencodes_rules_come_with_the_payload(ask):
    permissions = [{"edit": "deny", "bash": {"*": "allow", "noisy push*": "deny"}}]
    assert ask("noisy push", "opencode", permissions=permissions).json == {}
    assert ask("noisy", "opencode", permissions=permissions).line
    assert ask("noisy", "opencode", permissions=[{"*": "ask"}]).json == {}


def hook_under(agent, line, *arguments, proc=launch.PROC, ps=launch.PS):
    """The hook's reply, where a harness with these arguments runs it through a shell."""
    code = f"from snipshell.agents import launch; launch.PROC, launch.PS = {proc!r}, {ps!r}; "
    code += f"from snipshell.doors.hooks.main import main; main([{agent!r}])"
    command = shlex.join([sys.executable, "-c", code]) + "; true"
    Path("harness.py").write_text(f"import subprocess; subprocess.run({command!r}, shell=True)")
    script, *options = arguments if arguments and arguments[0].endswith(".py") else ("harness.py", *arguments)
    write(Path(script), Path("harness.py").read_text())
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    argv = [sys.executable, script, *options]
    return Reply(agent, subprocess.check_output(argv, input=payload_for(agent, line), text=True, env=environment))


@pytest.mark.parametrize(("agent", "options"), [
    ("claude", ["--disallowedTools", "Edit", "Read,Bash(noisy push:*)"]),
    ("claude", ["--settings", '{"permissions": {"deny": ["Bash(noisy push)"]}}', "a prompt"]),
    ("copilot", ["--deny-tool=shell(noisy push)"]),
    ("gemini", ["--allowed-tools", "run_shell_command(noisy push)"]),
    ("grok", ["--allow", "Bash(noisy push)"]),
])  # fmt: skip
def test_rules_on_the_harnesss_command_line_count_with_and_without_proc(noisy, permit, agent, options):
    permit(allow=["Bash"])
    assert hook_under(agent, "noisy push", *options).json == {}
    assert hook_under(agent, "noisy push", *options, proc="/absent").json == {}
    if os.path.exists(launch.PROC):
        assert hook_under(agent, "noisy", *options).line


def test_without_proc_ps_shows_that_there_are_no_such_rules(noisy, permit):
    permit(allow=["Bash"])
    assert hook_under("claude", "noisy", "--resume", proc="/absent").allowed


@pytest.mark.parametrize("ps", [None, "exit 1", "echo '  7 (claude)'"])
def test_a_harness_whose_arguments_stay_unknown_gets_no_rewrite(noisy, permit, tmp_path, ps):
    permit(allow=["Bash"])
    if ps:
        write(tmp_path / "ps", f"#!/bin/sh\n{ps}\n")
        (tmp_path / "ps").chmod(0o755)
    assert hook_under("claude", "noisy", proc="/absent", ps=str(tmp_path / "ps")).json == {}


def test_settings_that_the_harness_may_or_may_not_have_read_approve_nothing(noisy, permit):
    permit(allow=["Bash"])
    assert hook_under("claude", "noisy", "--settings", "gone.json").json == {}
    assert not hook_under("claude", "noisy", "--setting-sources", "project").allowed


@pytest.mark.parametrize(("agent", "program", "path", "rule"), [
    ("cursor", "cursor-agent", ".cursor/cli-config.json", "Shell(noisy)"),
    ("antigravity", "agy", ".gemini/antigravity-cli/settings.json", "command(noisy)"),
])  # fmt: skip
def test_an_editor_whose_lists_are_out_of_sight_gets_no_rewrite(noisy, home, agent, program, path, rule):
    assert hook_under(agent, "noisy").json == {}
    write(home / path, {"permissions": {"allow": [rule]}})
    assert hook_under(agent, "noisy", f"{program}/index.py").allowed
    assert hook_under(agent, "noisy").json == {}


def test_vs_codes_rules_are_out_of_sight_too(snip, noisy):
    for tool, rewritten in [("Bash", True), ("run_in_terminal", False)]:
        payload = json.dumps({"tool_name": tool, "tool_input": {"command": "noisy"}})
        assert bool(snip("hook", "copilot", input=payload).stdout) == rewritten


def test_while_snip_is_off_no_line_is_rewritten(ask, snip):
    snip("off")
    assert ask("noisy").json == {}
    snip("on")
    assert ask("noisy").line


@pytest.mark.parametrize("for_user", [False, True])
def test_a_macs_managed_preferences_count(permit, tmp_path, monkeypatch, for_user):
    permit(allow=["Bash"])
    monkeypatch.setattr(claude, "MANAGED_PREFERENCES", str(tmp_path))
    path = tmp_path / (pwd.getpwuid(os.getuid()).pw_name * for_user) / "com.anthropic.claudecode.plist"
    path.parent.mkdir(exist_ok=True)
    settings = {"permissions": {"deny": ["Bash(noisy push *)"]}, "allowManagedPermissionRulesOnly": True}
    path.write_bytes(plistlib.dumps(settings, fmt=plistlib.FMT_BINARY if for_user else plistlib.FMT_XML))
    found = claude.read_rules(str(Path.cwd()))
    assert (found.allow, found.restrict) == ([], ["noisy push *"])
    path.write_bytes(b"not a property list")
    with pytest.raises(ValueError, match="Invalid file"):
        claude.read_rules(str(Path.cwd()))


@pytest.mark.parametrize("spoil", [os.mkfifo, os.mkdir, lambda path: os.symlink(path, path)], ids=range(3))
@pytest.mark.parametrize(("agent", "path"), [("claude", ".claude/settings.json"), ("grok", ".grok/config.toml")])
def test_a_rules_file_that_cannot_be_opened_is_not_taken_for_a_missing_one(ask, permit, agent, path, spoil):
    permit(allow=["Bash"])
    Path(path).parent.mkdir()
    spoil(Path(path).absolute())
    assert ask("noisy", agent).json == {}


def test_a_warm_hook_imports_nothing_slow(ask, permit, installed):
    permit(allow=["Bash(noisy:*)"])
    ask("noisy")
    [boot] = installed.parent.glob("lib/*/site-packages/snipshell/boot.py")
    argv = [installed / "python", "-SI", "-X", "importtime", boot, "hook"]
    done = subprocess.run(argv, input=payload_for("claude", "noisy"), capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "allow" in done.stdout
    assert not imported & {"click", "site", "typing", "yaml"}


@given(st.text("ab* ", max_size=6), st.text("ab ", max_size=8))
def test_patterns_match_as_globs_do(pattern, text):
    from fnmatch import fnmatchcase

    bare = pattern.endswith(" *") and rules.matches(pattern[:-2], text)
    assert rules.matches(pattern, text) == (fnmatchcase(text, pattern) or bare)
