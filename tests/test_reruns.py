"""`snip discover` counts a run as repeated for a slice only where the history shows just that."""

import json
import re
import time
from pathlib import Path

import histories
import pytest
from histories import claude_call
from test_switch import say

from snipshell.reports.discover import workers
from snipshell.screen.runs import is_build_or_test
from snipshell.store.setup import Setup

TAIL, GREP = "pytest 2>&1 | tail -1", "pytest 2>&1 | grep FAILED"


def report():
    return json.loads(say("discover", "--json"))


def step(text, output="2 failed, 40 passed in 31.02s", **fields):
    """A command, `@Tool`, or `>` for a message from the user."""
    asked, answered = claude_call(text, [{"type": "text", "text": output}], time.time() - 60, time.time() - 30)
    if text == ">":
        return [answered | {"message": {"content": "again, please"}}]
    if text.startswith("@"):
        asked["message"]["content"][0] |= {"name": text[1:], "input": {}}
    asked["message"] |= fields.pop("message", {})
    return [asked | fields, answered | fields]


def summary_of(home, *steps):
    histories.write(
        "claude", home, [record for each in steps for record in (step(each) if isinstance(each, str) else each)]
    )
    return report()["summary"]


@pytest.mark.parametrize(("between", "expected"), [
    ([], 1), (["@Read", "@Grep"], 1), (["@Read", "@Grep", "ls"], 0), (["@Edit"], 0), (["@Task"], 0), ([">"], 0),
    (["@TodoWrite"], 1), (["@mcp__ide__getDiagnostics"], 1), (["@mcp__fs__search_and_replace"], 0),
    (["sed -n 5,9p a.py 2>/dev/null | head", "git diff && rg -i x"], 1), (["python3 -c 'print(1)'"], 1),
    (["sed -Ei s/a/b/ a.py"], 0), (["cat > a.py <<E\nx\nE"], 0), (["echo x | tee a.py"], 0), (["git stash"], 0),
    (["python3 - <<E\nopen('a', 'w')\nE"], 0), (["ruff check --fix"], 0), (["pip install x"], 0), (["./mend"], 0),
    (["find . -name x -delete"], 0), (["for f in *; do rm $f; done"], 0), (["apply_patch <<E\nx\nE"], 0),
])  # fmt: skip
def test_what_may_stand_between_the_two_runs(home, between, expected):
    assert summary_of(home, TAIL, *between, GREP)["reruns_for_a_slice"] == expected


@pytest.mark.parametrize(("first", "second", "expected"), [
    (TAIL, TAIL, 0), (TAIL, "pytest", 1), ("pytest", TAIL, 0), (TAIL, "pytest -v 2>&1 | tail -9", 0),
    (TAIL, "pytest > /tmp/log 2>&1; grep E /tmp/log", 1), (TAIL, f"NO_COLOR=1 timeout 60 python -m {GREP}", 1),
    (f"cd a && CI=1 {TAIL}", f"cd ./a/ && env CI=1 {GREP}", 1), (f"cd a && {TAIL}", f"cd b && {GREP}", 0),
    (TAIL, f"DEBUG=1 {GREP}", 0), (f"sed -i s/a/b/ f && {TAIL}", GREP, 1), (TAIL, f"sed -i s/a/b/ f && {GREP}", 0),
    ("(cd a && make) 2>&1 | tail", "cd a && make 2>&1 | head", 1), ("git log | head", "git log | tail", 0),
    (f". venv/bin/activate && {TAIL}", f"source venv/bin/activate && {GREP}", 1),
])  # fmt: skip
def test_it_must_be_the_same_run_and_another_slice(home, first, second, expected):
    assert summary_of(home, first, second)["reruns_for_a_slice"] == expected


def test_a_turn_is_counted_once_and_parallel_calls_cost_none(home):
    def turn(name):
        return {"id": name, "usage": {"input_tokens": 10, "cache_read_input_tokens": 990}}

    lines = [(TAIL, "a"), (GREP, "a"), ("tsc | head", "a"), ("pytest | head", "b"), ("tsc | tail", "b")]
    summary = summary_of(home, *(step(line, message=turn(name)) for line, name in lines))
    assert [summary[key] for key in ("reruns_for_a_slice", "rerun_input_tokens", "rerun_minutes")] == [2, 1000, 1]


def test_a_subagent_is_a_conversation_of_its_own(home):
    side = {"isSidechain": True, "agentId": "one"}
    assert summary_of(home, TAIL, step(GREP, **side))["reruns_for_a_slice"] == 0
    assert summary_of(home, TAIL, *(step("ls", **side) for _ in range(4)), GREP)["reruns_for_a_slice"] == 1


def test_a_resumed_conversation_goes_on_where_it_was(home):
    earlier = step("@Read", "x" * 400) + step(GREP) + step(TAIL)
    histories.write("claude", home, earlier + earlier, name="a")
    summary = summary_of(home, earlier, "pytest | head")
    assert [summary[key] for key in ("runs", "piped", "reruns_for_a_slice")] == [3, 3, 2]
    assert summary["tool_tokens"] - summary["tokens"] == 100


@pytest.mark.parametrize("agent", ["claude", "codex", "codex-code-mode", "opencode"])
def test_real_histories(home, agent):
    """Each ran a test behind tail, looked at a file, ran it behind head, edited, and ran it behind tail again."""
    histories.install(agent.partition("-")[0], home, recording=f"{agent}-slices")
    summary = report()["summary"]
    assert [summary[key] for key in ("piped", "hid_a_failure", "reruns_for_a_slice")] == [3, 2, 1]
    assert summary["rerun_input_tokens"] == 3000
    assert summary["tool_tokens"] > summary["tokens"]


@pytest.mark.parametrize(("line", "output", "expected"), [
    (TAIL, "1 failed, 2 passed in 1s", 1), ("npx tsc | head", "a.ts(1,2): error TS2304: Cannot find name 'x'.", 1),
    (TAIL, "3 passed, 1 xfailed in 1s", 0), ("cargo test | tail", "test result: ok. 3 passed; 0 failed; 0 ignored", 0),
    ("mvn test | tail", "[INFO] Tests run: 3, Failures: 0, Errors: 0", 0), ("pytest", "1 failed in 1s", 0),
    (f"{TAIL}; echo ${{PIPESTATUS[0]}}", "1 failed in 1s\n1", 0), (f"{TAIL}; cat log", "error: old", 0),
    (TAIL, "1 failed in 1s\n[pytest exited 1]", 0),
])  # fmt: skip
def test_a_failure_is_hidden_where_only_the_output_tells(home, line, output, expected):
    assert summary_of(home, step(line, output))["hid_a_failure"] == expected


def test_each_example_can_be_reviewed(home, noisy):
    chatter = "".join(f"chatter {number} that nobody needs\n" for number in range(99))
    summary_of(home, step("make | tail", "done"), TAIL, step(GREP, "FAILED a::b"), step("noisy", f"{chatter}the end"))
    ids = re.findall(r"snip review (\w+)", say("discover"))
    piped, hidden, rerun, cut = (say("review", each) for each in ids)
    assert ("read    1 > done" in piped, "pipe's status: 0" in hidden) == (True, True)
    assert re.search(r"(?s)tail -1\n.*read +1 > 2 failed.*grep FAILED\n.*new +1 > FAILED a::b", rerun)
    assert re.search(r"unread +99 +chatter 98 .*\nread +100 > the end", cut)
    Path(home, ".claude/projects/-project/rollout-made.jsonl").write_text("")
    assert "in no agent's history" in say("review", ids[0], status=1)


def test_workers_change_no_result(home, monkeypatch):
    for agent in histories.AGENTS:
        histories.install(agent, home)
    summary_of(home, *[TAIL, GREP, "@Edit"] * 9)
    alone = report()
    monkeypatch.setattr(workers, "BATCH_CALLS", 2)
    assert report() == alone


@pytest.mark.parametrize(("expected", "lines"), [
    (True, "uv run pytest -x, cargo +nightly test, go vet ./..., npm run -s test:unit, pnpm --filter a build"),
    (True, "./gradlew check, python tests/runtests.py, bash run_tests.sh, node --test, cmake --build b, npx tsc"),
    (False, "pytest --version, npm run dev, go run test.go, cargo tree, test -f a, python -c 'test', cat test.py"),
])  # fmt: skip
def test_what_is_a_build_or_a_test(expected, lines):
    choose = Setup().policy.choose
    assert [line for line in lines.split(", ") if is_build_or_test(choose(line.split())) != expected] == []
