"""`snip discover` reads real histories, changes nothing, and claims only what a replay shows."""

import json
import os
import re
import time
from pathlib import Path

import histories
import pytest
from histories import AGENTS, claude_call
from ledgers import ledger_path, ran

from snipshell.agents.history import History
from snipshell.store import spool

CHATTER = "".join(f"chatter {number} that nobody needs to read\n" for number in range(100)) + "the end\n"


@pytest.fixture(autouse=True)
def project(home):
    Path(".git").mkdir()


def discover(snip, *options):
    result = snip("discover", "--json", *options)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def read_all():
    history = History(0)
    return [call for source in history.sources for call in history.calls(source)], history.faults


def runs(report):
    return {outcome: row["runs"] for outcome, row in report["outcomes"].items() if row["runs"]}


@pytest.mark.parametrize("agent", AGENTS)
def test_the_harness_wrapper_is_taken_off(agent, home):
    histories.install(agent, home)
    found, faults = read_all()
    calls = {call.command: call for call in found}
    assert (len(calls), faults.records) == (9, 0)
    assert {call.directory for call in found} == {os.getcwd()}
    assert calls["git log"].output.startswith("commit ")
    assert (calls["cat f"].output.strip(), calls["cat f"].exit_code) == ("12", 0)
    assert calls["true"].output == ""
    assert (calls["ls missing"].output[:3], calls["ls missing"].exit_code) == ("ls:", 2)
    assert [call.command for call in found if call.truncated] == ["seq 30000", "seq 30000; exit 3"]
    assert calls["seq 30000"].output.split()[0].isdigit()


@pytest.mark.parametrize("agent", AGENTS)
def test_savings_gaps_and_refusals_are_reported(snip, agent, home):
    histories.install(agent, home)
    report = discover(snip)
    assert report["agents"][0]["agent"] == agent
    assert report["filtered"][0]["filter"] == "git-log"
    assert 0 < report["summary"]["saved"] < report["filtered"][0]["tokens"]
    assert (report["no_filter"][0]["command"], report["no_filter"][0]["example"]) == ("deploy", "./deploy --token=***")
    assert {"it is a block (`for`)", "it shows a file or its input, which must stay exact"} <= {
        r["reason"] for r in report["refused"]
    }
    shown = snip("discover").stdout
    assert "sample-value" not in shown
    assert max(map(len, shown.splitlines()[1:])) <= 80


def test_nothing_is_run_or_written(snip, home):
    for agent in AGENTS:
        histories.install(agent, home)
    histories.write("claude", home, claude_call("touch ran", ""))
    snapshot = lambda: {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}  # noqa: E731
    before = snapshot()
    assert discover(snip)["summary"]["runs"] == 28
    assert snapshot() == before
    assert not Path("ran").exists()


def test_days_and_project_narrow_it(snip, home, tmp_path):
    histories.install("claude", home)
    histories.install("codex", home, project=tmp_path / "other")
    histories.install("opencode", home, days_ago=45)
    assert discover(snip)["summary"]["runs"] == discover(snip)["runs_in_other_projects"] == 9
    assert discover(snip, "--all")["summary"]["runs"] == 18
    assert discover(snip, "--all", "--days", 60)["summary"]["runs"] == 27


def test_a_project_without_history_falls_back_to_all_and_says_so(snip, home, tmp_path):
    histories.install("codex", home, project=tmp_path / "other")
    assert "covers all projects" in " ".join(snip("discover").stdout.split())
    assert (discover(snip)["project"], discover(snip)["summary"]["runs"]) == (None, 9)


def test_without_history_it_says_where_it_looked(snip):
    assert "~/.codex/sessions" in snip("discover").stdout


@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_a_resumed_conversation_counts_once(agent, home):
    path = histories.install(agent, home)
    path.with_name("rollout-resumed.jsonl").write_bytes(path.read_bytes())
    assert len(read_all()[0]) == 9


@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_bad_records_are_skipped_and_counted(agent, home):
    path = histories.install(agent, home)
    bad = [b"[1]", b"{}", b"\xff\x00", b'{"type": "assistant", "message": 3}' * 2, b"[" * 100_000, b'{"type": "us']
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n\r\n".join(path.read_bytes().splitlines() + bad))
    found, faults = read_all()
    assert (len(found), faults.records) == (9, len(bad))


def test_an_unreadable_history_is_named_and_the_rest_reported(snip, home):
    histories.install("claude", home)
    histories.install("opencode", home).write_bytes(b"no database" * 50)
    histories.write("claude", home, claude_call("ls", "")[:1])
    shown = snip("discover").stdout
    assert "9 commands" in shown
    assert "Skipped 1 truncated or unknown record." in shown
    assert "opencode.db: file is not a database" in shown


def test_a_refused_command_is_not_output(home):
    histories.write("claude", home, claude_call("rm -r build", "Permission was denied.", is_error=True))
    assert read_all()[0] == []


def test_codex_polls_and_older_tools_are_understood(home):
    def exchange(name, arguments, output):
        items = {"type": "function_call", "name": name, "arguments": json.dumps(arguments)}, {"output": output}
        shared = {"type": "function_call_output", "call_id": name}
        return [
            {"type": "response_item", "timestamp": histories.stamp(time.time()), "payload": shared | i} for i in items
        ]

    records = [
        *exchange("exec_command", {"cmd": "make"}, "Process running with session ID 7\nOutput:\none\n"),
        *exchange("write_stdin", {"session_id": 7}, "Process exited with code 2\nOutput:\ntwo\n"),
        *exchange("shell_command", {"command": "ls"}, "Exit code: 0\nWall time: 0 seconds\nOutput:\na\n"),
        *exchange("shell", {"command": ["bash", "-lc", "pwd"]}, '{"output": "/\\n", "metadata": {"exit_code": 0}}'),
    ]
    histories.write("codex", home, records)
    found = [(call.command, call.output, call.exit_code) for call in read_all()[0]]
    assert found == [("make", "one\ntwo\n", 2), ("ls", "a\n", 0), ("pwd", "/\n", 0)]


def test_a_saving_stays_under_the_cap(snip, home, noisy):
    histories.write("claude", home, claude_call("noisy", CHATTER * 20))
    assert 7000 < discover(snip)["summary"]["saved"] < discover(snip)["summary"]["tokens"] <= 7500


def test_an_excerpt_by_the_harness_earns_no_saving(snip, home, noisy):
    histories.write("claude", home, claude_call("noisy", f"{CHATTER}\n... [900 characters truncated] ...\n\n{CHATTER}"))
    assert (runs(discover(snip)), discover(snip)["summary"]["saved"]) == ({"truncated_by_harness": 1}, 0)


def test_outputs_are_fitted_to_the_limit_of_the_agent_that_ran_them(snip, home):
    excerpt = f"{CHATTER}\n... [900 characters truncated] ...\n\n{CHATTER}"
    calls = {"bake": CHATTER * 4, "for a in b; do bake; done": excerpt, "cat long": excerpt, "bake -s": "done"}
    histories.write("claude", home, [row for line, output in calls.items() for row in claude_call(line, output)])
    report = discover(snip)
    assert runs(report) == {"no_filter": 2, "only_fitted": 1, "refused": 1}
    assert (report["fitted"]["runs"], report["summary"]["saved"]) == (1, 0)
    (home / ".claude/settings.json").write_text('{"bashOutputMaxChars": 12000}')
    report = discover(snip)
    assert (report["fitted"]["runs"], report["summary"]["saved"] > 0) == (2, True)
    assert "would have fitted 2 outputs" in snip("discover").stdout
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text("[fit]\nlimit = 0\n")
    assert discover(snip)["fitted"]["runs"] == 0


def test_what_snip_had_filtered_is_no_further_saving(snip, home, noisy):
    then = time.time() - 600
    ran("noisy", time=then + 1, door="agent")
    records = [
        *claude_call("noisy", CHATTER + "[full output: ~/.local/share/snip/tee/s1.log]"),
        *claude_call("cd app && snip noisy", CHATTER),
        *claude_call("/usr/bin/snip run --as noisy -- tail", CHATTER),
        *claude_call("noisy", CHATTER, started=then, ended=then + 2),
    ]
    histories.write("claude", home, records)
    assert (runs(discover(snip)), discover(snip)["summary"]["saved"]) == ({"already_filtered": 4}, 0)


def test_prompt_mode_counts_from_when_the_request_was_there(snip, home, noisy):
    now = time.time()
    lines = {"noisy early": now - 900, "snip noisy": now - 500, "noisy": now - 400, "cat file": now - 300}
    histories.write("claude", home, [row for line, at in lines.items() for row in claude_call(line, "ok", at)])
    assert discover(snip)["prompt_mode"] == []
    assert snip("init", "--mode", "prompt").returncode == 0
    assert discover(snip)["prompt_mode"] == [{"agent": "claude", "asked": 2, "followed": 1}]
    assert "Claude Code: 1 of 2 (50%)" in snip("discover").stdout


def test_the_ledgers_unfiltered_commands_are_added(snip):
    for _ in range(3):
        spool.append(ledger_path(), "unfiltered", name="bake", typed="", read=4000)
    assert discover(snip)["ledger_unfiltered"][0]["tokens"] == 3000
    assert "snip filters new bake" in snip("discover").stdout


def test_no_filter_is_advised_for_a_few_hundred_tokens(snip):
    for _ in range(3):
        spool.append(ledger_path(), "unfiltered", name="bake", typed="", read=1200)
    assert discover(snip)["ledger_unfiltered"][0]["tokens"] == 900
    assert "snip filters new" not in snip("discover").stdout


def test_advice_is_for_a_real_program_that_often_prints_much(snip, home):
    runs = {"$FF -i x": 9, "git status --short": 9, "du -a": 9, "lua -e 'a b'": 9, "once": 1, "bake": 3}
    calls = [
        claude_call(line, CHATTER * (5 if count == 1 else 1)) for line, count in runs.items() for _ in range(count)
    ]
    histories.write("claude", home, [record for call in calls for record in call])
    assert [row["command"] for row in discover(snip)["no_filter"]] == ["du", "once", "bake"]
    assert "snip filters new bake " in snip("discover").stdout


@pytest.mark.parametrize(("age", "days"), [(45, 90), (400, None)])
def test_an_empty_period_is_widened_unless_it_was_asked_for(snip, home, age, days):
    histories.install("claude", home, days_ago=age)
    assert (discover(snip)["days"], discover(snip, "--days", 30)["summary"]["runs"]) == (days, 0)
    assert "widened" in snip("discover").stdout


def test_it_works_while_snip_is_off_and_suggests_only_what_is_left_to_do(snip, home):
    histories.install("claude", home)
    saved = discover(snip)["summary"]["saved"]
    assert "snip init" in snip("discover").stdout
    snip("init")
    snip("off")
    assert discover(snip)["summary"]["saved"] == saved
    assert re.findall("snip (init|on) ", snip("discover").stdout) == ["on"]
