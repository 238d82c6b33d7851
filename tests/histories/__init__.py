"""Trimmed histories from Claude Code 2.1.358, Codex 0.177.3 and opencode 1.19.5, each driven by a scripted model.

All three ran the same nine commands. Prompts and most metadata are removed, and long runs of numbers shortened.
`opencode.jsonl` holds the `data` column of its `part` table. In the `-slices` recordings, each ran a test
behind three slicers. The scripted model counts no tokens, so 1,000 more for each turn were written in.
"""

import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

RECORDED_AT = datetime(2026, 12, 25, 19, 56, tzinfo=UTC).timestamp()
SLICES_RECORDED_AT = datetime(2026, 12, 29, 17, 57, tzinfo=UTC).timestamp()
AGENTS = ("claude", "codex", "opencode")


def stamp(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def install(agent, home, project=None, days_ago=0.01, recording=None):
    """Put a history where the agent keeps it, as if made in `project`. Returns the file."""
    project, recorded_at = str(project or Path.cwd()), SLICES_RECORDED_AT if recording else RECORDED_AT
    shift = time.time() - days_ago * 86400 - recorded_at
    text = Path(__file__).with_name(f"{recording or agent}.jsonl").read_text().replace("/home/dev/project", project)
    text = re.sub(r"2026-12-2\dT[\d:.]+Z", lambda m: stamp(datetime.fromisoformat(m[0]).timestamp() + shift), text)
    text = re.sub(r"\b1798\d{9}\b", lambda m: str(int(m[0]) + int(shift * 1000)), text)
    if agent == "opencode":
        return _opencode_database(home, project, text.splitlines())
    return write(agent, home, text.splitlines(), name=Path(project).name)


def write(agent, home, records, name="made"):
    folder = {"claude": ".claude/projects/-project", "codex": ".codex/sessions/2026/12/25"}[agent]
    path = home / folder / f"rollout-{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in records))
    return path


def claude_call(command, output, started=None, ended=None, **result):
    started = started or time.time() - 60
    shared, call_id = {"cwd": str(Path.cwd())}, f"toolu_{time.monotonic_ns()}"
    use = {"type": "tool_use", "id": call_id, "name": "Bash", "input": {"command": command}}
    answer = {"type": "tool_result", "tool_use_id": call_id, "content": output, **result}
    return [
        {"type": "assistant", "timestamp": stamp(started), "message": {"content": [use]}, **shared},
        {"type": "user", "timestamp": stamp(ended or started + 1), "message": {"content": [answer]}, **shared},
    ]


def _opencode_database(home, project, parts):
    path = home / ".local/share/opencode/opencode.db"
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("CREATE TABLE session (id TEXT PRIMARY KEY, directory TEXT)")
        database.execute("CREATE TABLE part (session_id TEXT, time_updated INTEGER, data TEXT)")
        database.execute("INSERT INTO session VALUES ('ses_1', ?)", (project,))
        database.executemany("INSERT INTO part VALUES ('ses_1', ?, ?)", [(time.time() * 1000, part) for part in parts])
    return path
