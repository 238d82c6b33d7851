"""Measures what snip adds to a command, and how it scales. Usage: python scripts/benchmark.py VENV/bin/snip

Each added time is the median of differences between runs with and without snip, taken in turn.
"""

from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pexpect

ROUNDS = 100
LONG_SESSION = 10_000
PROMPT = "[ready]"
CHATTER = "chatter from one more step that went exactly as it should"
RULE = "name: spill\nmatch: {command: spill}\npipeline: [{action: remove_lines, pattern: ^chatter}]\n"
BARE_LOOP = "import re, sys\nnoise = re.compile('^chatter').search\nprint([l for l in open('data') if not noise(l)])"
# In a small process of its own, since a child's peak starts at its parent's.
PEAK_MEMORY = """import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
print(os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)[2].ru_maxrss)"""

Action = Callable[[], object]


def seconds(action: Action) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def added(action: Action, baseline: Action, rounds: int = ROUNDS) -> float:
    action(), action()  # Warms the caches.
    return statistics.median(seconds(action) - seconds(baseline) for _ in range(rounds))


def running(*argv: str, stdin: str = "", env: dict[str, str] | None = None) -> Action:
    return lambda: subprocess.run(argv, input=stdin.encode(), capture_output=True, env=env, check=True)


class Terminal:
    def __init__(self, *argv: str) -> None:
        self.child = pexpect.spawn(argv[0], list(argv[1:]), timeout=120, maxread=1 << 16)
        self.child.delaybeforesend = self.child.delayafterread = None
        self.child.ptyproc.delayafterclose = 0.01
        self.wait_for(PROMPT)

    def wait_for(self, text: str) -> None:
        self.child.expect_exact(text, searchwindowsize=1 << 17)

    def sending(self, keys: str, answer: str = PROMPT) -> Action:
        return lambda: (self.child.send(keys), self.wait_for(answer))


def agents_environment(snip: str) -> dict[str, str]:
    dump = "import json, os; print(json.dumps(dict(os.environ)))"
    return json.loads(subprocess.check_output([snip, "shell", "--", sys.executable, "-c", dump])) | {"SNIP_AGENT": "1"}


def latency(snip: str) -> None:
    start = added(running(str(Path(snip).resolve().with_name("python")), "-SI", "-c", ""), running("true"))
    print(f"one bare Python start: {start * 1000:.1f} ms")
    inside, bare = Terminal(snip, "shell", "--shell", "bash"), Terminal("bash", "-i")
    agent = agents_environment(snip)
    payload = json.dumps({"tool_name": "Bash", "tool_input": {"command": "git status"}})
    pairs = {
        "snip run": (running(snip, "run", "--", "git", "status"), running("git", "status")),
        "snip hook": (running(snip, "hook", stdin=payload), running("true")),
    }
    for kind, line in (("filtered", "git status"), ("no filter", "uname"), ("a file read", "cat spill")):
        pairs[f"typed, {kind}"] = inside.sending(line + "\n"), bare.sending(line + "\n")
        pairs[f"agent's shell, {kind}"] = running("bash", "-c", line, env=agent), running("bash", "-c", line)
    for kind, line in (("a build", "make"), ("a build | tail", "make 2>&1 | tail -3")):
        pairs[f"agent's shell, {kind}"] = running("bash", "-c", line, env=agent), running("bash", "-c", line)
    for name, (action, baseline) in pairs.items():
        extra = added(action, baseline)
        print(f"{name}: +{extra * 1000:.1f} ms, {extra / start:.2f} starts")


def terminal_costs(snip: str) -> None:
    write_data(f"{CHATTER}\n", 50)
    for name, argv in (("bash", ("bash", "-i")), ("snip shell", (snip, "shell", "--shell", "bash"))):
        opened: list[Terminal] = []
        start_up = statistics.median(seconds(lambda a=argv, o=opened: o.append(Terminal(*a))) for _ in range(10))
        rate = 50 / min(seconds(opened[0].sending("cat data\n")) for _ in range(3))
        echo = statistics.median(seconds(opened[0].sending("x", "x")) for _ in range(ROUNDS))
        print(f"{name}: start-up {start_up * 1000:.0f} ms, echo {echo * 1000:.2f} ms, pass-through {rate:.0f} MB/s")


def floods(snip: str) -> None:
    cases = [
        ("noise", f"{CHATTER}\n", 115),
        ("noise", f"{CHATTER}\n", 1150),
        ("one line", "x", 50),
        ("one line", "x", 500),
    ]
    for name, unit, megabytes in cases:
        write_data(unit, megabytes)
        started = time.perf_counter()
        peak = int(subprocess.check_output([sys.executable, "-SI", "-c", PEAK_MEMORY, snip, "./spill"])) / 1024
        took = time.perf_counter() - started
        loop = f", a bare loop {seconds(running(sys.executable, '-c', BARE_LOOP)):.2f} s" if name == "noise" else ""
        print(f"{megabytes} MB of {name}: {took:.2f} s, {peak:.0f} MB{loop}")


def unfiltered_flood(snip: str) -> None:
    for megabytes in (100, 1000):
        write_data(f"{CHATTER}\n", megabytes)
        for line in ("./leak", "./burst 2>&1 | tail -1"):
            argv = [sys.executable, "-SI", "-c", PEAK_MEMORY, shutil.which("bash") or "bash", "-c", line]
            started = time.perf_counter()
            peak = int(subprocess.check_output(argv, env=agents_environment(snip), stderr=subprocess.DEVNULL)) / 1024
            print(
                f"{megabytes} MB from {line}, in an agent's shell: {time.perf_counter() - started:.2f} s, {peak:.0f} MB"
            )


def long_session(snip: str) -> None:
    terminal = Terminal(snip, "shell", "--shell", "bash")
    session = Path(f"/proc/{terminal.child.pid}")
    lines = ["git status\n", "uname\n", "cd . && git status\n", "git log\n"]
    for number in range(1, LONG_SESSION + 1):
        terminal.sending(lines[number % len(lines)])()
        if number in (LONG_SESSION // 10, LONG_SESSION):
            terminal.sending("true\n")()
            memory = int((session / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
            print(f"after {number} commands: {len(os.listdir(session / 'fd'))} descriptors, {memory:.1f} MB")


def write_data(unit: str, megabytes: int) -> None:
    with open("data", "w") as data:
        data.writelines([unit * (1_000_000 // len(unit))] * megabytes)
        data.write("fact\n")


def main() -> None:
    snip = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        path = os.environ["PATH"]
        os.environ.clear()
        os.environ.update(HOME=home, PATH=path, LANG="C.UTF-8", TERM="xterm", GIT_PAGER="cat")
        Path(home, ".config/snip/filters").mkdir(parents=True)
        Path(home, ".config/snip/filters/spill.yaml").write_text(RULE)
        Path(home, ".bashrc").write_text(f"PS1='{PROMPT}'\n")
        Path(home, "project").mkdir()
        os.chdir(Path(home, "project"))
        Path("spill").write_text("#!/bin/sh\nexec cat data\n")
        Path("spill").chmod(0o755)
        shutil.copy("spill", "leak")
        Path("burst").write_text("#!/bin/sh\ncat data\nexit 1\n")
        Path("burst").chmod(0o755)
        Path("Makefile").write_text("all:\n\t@seq -f 'cc -c unit%g.c' 40; sleep 0.1\n")
        commit = "git -c user.name=dev -c user.email=dev@example.com commit -q --allow-empty -m one"
        subprocess.run(f"git init -q && {commit}", shell=True, check=True)
        for measure in (latency, terminal_costs, floods, unfiltered_flood, long_session):
            measure(snip)


if __name__ == "__main__":
    main()
