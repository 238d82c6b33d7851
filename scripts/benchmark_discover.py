"""Times `snip discover` on a large Claude Code history, which it writes into a scratch home. No command in it is run.

The commands are the built-in filters' test cases, or those in a file of JSON lines with `command`, `output` and
`exit_code`. They are repeated until the history is large enough, each time with another comment, so that no cache
helps more than it would in a real one. After each comes a result of the Read tool, to give the shell its share.
"""

from __future__ import annotations

import argparse
import gzip
import json
import os
import resource
import subprocess
import tempfile
import time
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parents[1]
SOURCE = Path(__file__).read_text()
CALLS_A_CONVERSATION = 60

Json = dict[str, Any]


def own_calls() -> Iterator[Json]:
    for path in sorted(ROOT.glob("filters/*/*.yaml")):
        spec = yaml.safe_load(path.read_text())
        match = spec.get("match") or {}
        words = [
            each if isinstance(each, str) else each[0] for each in map(match.get, ("command", "subcommand")) if each
        ]
        for test in spec.get("tests", []) if words else []:
            yield {"command": " ".join(words), "output": test["input"], "exit_code": test.get("exit_code", 0)}


def recorded_calls(path: Path) -> Iterator[Json]:
    content = path.read_bytes()
    return map(json.loads, (gzip.decompress(content) if path.suffix == ".gz" else content).splitlines())


def records(call: Json, project: Path, when: float) -> list[Json]:
    """A call and its result, in the form that Claude Code writes: it stores each output twice."""
    call_id, output, failed = f"toolu_{uuid.uuid4().hex}", call["output"], bool(call["exit_code"])
    shown = f"Exit code {call['exit_code']}\n{output}" if failed else output
    use = {"type": "tool_use", "id": call_id, "name": call.get("tool", "Bash"), "input": {"command": call["command"]}}
    result = {"type": "tool_result", "tool_use_id": call_id, "content": shown, "is_error": failed}
    usage = {"input_tokens": 5, "cache_creation_input_tokens": 900, "cache_read_input_tokens": 60_000}
    pair: list[Json] = [
        {"type": "assistant", "message": {"id": f"msg_{call_id}", "content": [use], "usage": usage}},
        {"type": "user", "message": {"content": [result]}, "toolUseResult": {"stdout": output, "stderr": ""}},
    ]
    for delay, record in enumerate(pair):
        record["timestamp"] = datetime.fromtimestamp(when + delay, UTC).isoformat()
        record |= {name: str(uuid.uuid4()) for name in ("uuid", "parentUuid", "sessionId")}
        record |= {"cwd": str(project), "isSidechain": False, "version": "2.1.358", "gitBranch": "main"}
    return pair


def endless(calls: list[Json], shell_percent: int) -> Iterator[Json]:
    for lap in count():
        for call in calls:
            yield call | {"command": f"{call['command']}\n# {lap}"}
            if size := len(call["output"]) * (100 - shell_percent) // shell_percent:
                yield {
                    "tool": "Read",
                    "command": "",
                    "output": (SOURCE * (size // len(SOURCE) + 1))[:size],
                    "exit_code": 0,
                }


def write_history(home: Path, stream: Iterator[Json], megabytes: int) -> int:
    folder, size = home / ".claude/projects/project", 0
    folder.mkdir(parents=True)
    times = count(time.time() - 20 * 86_400, 2)
    for number in count():
        pairs = (records(call, home, next(times)) for call in islice(stream, CALLS_A_CONVERSATION))
        size += (folder / f"{number}.jsonl").write_text(
            "".join(f"{json.dumps(each)}\n" for pair in pairs for each in pair)
        )
        if size >= megabytes * 1_000_000:
            break
    return size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("snip", type=os.path.abspath, help="the installed command")
    parser.add_argument("--calls", type=Path, metavar="FILE", help="JSON lines, perhaps gzipped")
    parser.add_argument("--megabytes", type=int, default=200)
    parser.add_argument("--shell-percent", type=int, default=50, help="the shell's share of what tools return")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        calls = list(recorded_calls(args.calls) if args.calls else own_calls())
        size = write_history(home, endless(calls, args.shell_percent), args.megabytes)
        environment, started = {"HOME": str(home), "PATH": os.environ["PATH"]}, time.monotonic()
        report = subprocess.check_output([args.snip, "discover", "--json"], cwd=home, env=environment)
        seconds, used = time.monotonic() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    summary = json.loads(report)["summary"]
    print(
        f"{size / 1e6:.0f} MB, {summary['runs']:,} commands, {summary['saved']:,} of {summary['tokens']:,} tokens cut"
    )
    print(f"{seconds:.1f} s on {os.cpu_count()} cores, {used.ru_utime + used.ru_stime:.1f} s of processor time")


if __name__ == "__main__":
    main()
