"""In Codex's code mode a script reads the output first. Only one that merely prints it may get it shortened."""

import json
import time

import pytest
from harness import Harness

from snipshell.agents import running
from snipshell.store.setup import Setup

THREAD = "01a2b167-f1a0-7150-9aac-000000000001"
RUN = 'tools.exec_command({cmd: "make"})'
ONE = f"const r = await {RUN}; "
TWO = f'const rs = await Promise.allSettled([{RUN}, tools.exec_command({{"cmd": `ls`}})]);\n'
PRINTS, PARSES = ONE + "text(r.output)", ONE + 'text(r.output.split("\\n").length)'


def script(source, call="a"):
    return {"type": "custom_tool_call", "name": "exec", "call_id": call, "input": source}


def answer(text, call="a", **more):
    return {"type": "custom_tool_call_output", "call_id": call, "output": text, **more}


def finished(size):
    return {"type": "item_completed", "item": {"type": "CommandExecution", "aggregated_output": "x" * size}}


@pytest.fixture
def history(home, monkeypatch):
    """Writes the conversation so far, and returns the agent as the command `make` finds it."""
    monkeypatch.setenv("CODEX_THREAD_ID", THREAD)
    monkeypatch.setenv("CODEX_TOOL_CALL_ID", "exec-1")
    day = time.strftime("%Y/%m/%d", time.localtime(0x01A2B167F1A0 / 1000))
    path = home / f".codex/sessions/{day}/rollout-a-{THREAD}.jsonl"
    path.parent.mkdir(parents=True)

    def write(*items):
        records = [{"type": "turn_context", "payload": {"model": "gpt-6"}}, *({"payload": item} for item in items)]
        path.write_text("".join(json.dumps(record) + "\n" for record in records) + '{"payload": {"function_call')
        return running.current(line="make")

    return write


@pytest.mark.parametrize("source", [
    PRINTS,
    f"text(await {RUN});",
    f"text((await {RUN}).output) // Don't parse it.",
    f"const {{output, exit_code}} = await {RUN}; text(output); text(exit_code)",
    ONE + "text(`exit ${r.exit_code}\\n${r.output.trim()}`); if (r.session_id) store('s', r.session_id)",
    ONE + "text(JSON.stringify(r, null, 2))",
    ONE + "text({status: r.exit_code, output: r.output})",
    ONE + 'text("make:\\n" + (r.output || "nothing"))',
    TWO + "rs.forEach(text)",
    TWO + "rs.forEach((x, i) => text(JSON.stringify({i, ...x.value})))",
    TWO + 'for (const r of rs) text(r.status === "fulfilled" ? r.value.output : r.reason);',
    TWO + "for (let i = 0; i < rs.length; i++) { text(`--- ${i}\\n${rs[i].value?.output}`); }",
    TWO + 'text(rs.map(({value}) => value.output).join("\\n"))',
    'const r = await tools.exec_command({cmd: "rg output.split( | wc"}); text(r.output)',
])  # fmt: skip
def test_a_script_that_merely_prints(history, source):
    assert not history(script(source)).script_reads_output()


@pytest.mark.parametrize("source", [
    PARSES,
    *(ONE + rest for rest in [
        "text(r.output.length)", "text(r.output[0])", "text(r.output.slice(-500))", "text((r.output).length)",
        "text(JSON.parse(r.output).name)", "text(Number(r.output) + 1)", "text(r.output * 2)",
        'text(r.output === "")', 'text(r.output + "" === "ok")', 'text(r.output ? "dirty" : "clean")',
        "text(`${r.output}`.length)", "text(`${r.output.length} bytes`)", "text(JSON.stringify(r).length)",
        "const o = r.output; text(o.length)", "const {output: o} = r; text(o.length)", 'text(r["output"].length)',
        "const {output} = r; text(output.length)", "text(/ok/.test(r.output))", "text(r.original_token_count)",
        "text([r.output].map(o => o.length))", "text([r].map(({output: o}) => o.length))", "text(names[r.output])",
        "text(r.output); store('last', r)", "text(r.output); await tools.mcp__notes__add({r})",
        "text(r.output); await tools.exec_command({cmd: `rm ${r.output}`})", 'if (r.output) text("found")',
        "for (const key in r) text(r[key].length)", "text(Object.entries(r))", "text(r.exit_code)", "",
        "text(r.output", "text(r.output))", "text(`${r.output", "text(" + "(" * 5000 + ")" * 5001,
    ]),
])  # fmt: skip
def test_any_other_script_reads_the_output(history, source):
    assert history(script(source)).script_reads_output()


def test_every_script_that_still_runs_must_merely_print(history):
    cell = [script(PARSES), answer("Script running with cell ID 3\n")]
    wait = {"type": "function_call", "name": "wait", "call_id": "w", "arguments": '{"cell_id": "3"}'}
    done = [{"text": "Script completed\n"}]
    assert not history(script(PARSES), answer(done), script(PRINTS, "b")).script_reads_output()
    assert history(*cell, script(PRINTS, "b")).script_reads_output()
    assert not history(*cell, wait, answer(done, "w"), script(PRINTS, "b")).script_reads_output()
    assert history(script(PARSES), answer("half way", name="exec"), script(PRINTS, "b")).script_reads_output()
    assert not history(script(PARSES), {"type": "task_started"}, script(PRINTS, "b")).script_reads_output()


def test_a_script_that_cannot_be_found_reads_the_output(history, monkeypatch):
    assert history(script(PRINTS), answer("Script completed\n")).script_reads_output()
    for thread in ("", "not an id", THREAD[:-1] + "2"):
        monkeypatch.setenv("CODEX_THREAD_ID", thread)
        assert history(script(PRINTS)).script_reads_output()
    assert not running.Agent("codex").script_reads_output()
    monkeypatch.setenv("CODEX_TOOL_CALL_ID", "call_1")
    assert not running.current().script_reads_output()


def test_the_limit_is_what_the_model_sees_of_the_scripts_prints(history):
    def sizes(*items):
        limit = history(*items).limit(Setup())
        return limit.size_for(0), limit.size_for(1)

    assert sizes(script(PRINTS)) == (39_000, 39_000)
    assert sizes(script('// @exec: {"max_output_tokens": 1000}\n' + PRINTS)) == (3_900, 3_900)
    three = f"text(await {RUN});" * 3
    assert sizes(script(three)) == (39_000, 13_000)
    assert sizes(script(three), finished(20_000)) == (19_000, 13_000)
    assert sizes(script(three), finished(90_000)) == (13_000, 13_000)
    assert sizes(script('for (const cmd of ["a", "b"]) text(await tools.exec_command({cmd}))')) == (39_000, 9_750)
    capped = 'text(await tools.exec_command({cmd: "%s", max_output_tokens: %d}));'
    assert sizes(script(capped % ("ls", 300) + capped % ("make", 2000) + capped % ("pwd", 3000))) == (7_800, 7_800)
    assert sizes(script(capped % ("ls", 300) + capped % ("pwd", 3000))) == (11_700, 11_700)


def test_escapes_count_where_the_result_is_printed_as_json(history):
    text = 'a "b"\t\\ \x1b[0m é\n'
    as_json = len(json.dumps(text, ensure_ascii=False).encode()) - 2
    for source, size in [(PRINTS, len(text.encode())), (ONE + "text(r)", as_json), (ONE + "text([r.output])", as_json)]:
        assert history(script(source)).limit(Setup()).measure(text.encode()) == size


@pytest.mark.parametrize("line", ["noisy pass", "snip run -- noisy pass", "noisy pass; seq 30000"])
def test_a_script_that_parses_gets_the_raw_output(snip, noisy, history, line):
    harness = Harness(snip, "bash", "restart")
    del harness.environment["SNIP_AGENT"]
    history(script(PARSES))
    raw = harness.on_pipes(line)
    assert raw == harness.on_pipes(f"{line.removeprefix('snip run -- ')} #nosnip")
    history(script(PRINTS))
    assert b"chatter" in raw[0] and b"chatter" not in harness.on_pipes(line)[0]
