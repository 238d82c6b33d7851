"""An option that comes from a variable keeps what the same argument would keep."""

from pathlib import Path

import pytest

from snipshell.doors.recorded.replay import replay
from snipshell.store.setup import Setup

COMMANDS = "".join(f"gcc -DPART_{number} -O2 -Wall -c part{number}.c -o part{number}.o\n" for number in range(9))
ASKING = ["V=1 make", "export V=1; make", "env V=1 make", "MAKEFLAGS=n make", "V=1 make 2>&1 | tail -20"]
NOT_ASKING = ["make", "V=0 make", "MAKEFLAGS=-j2 make"]


@pytest.fixture
def makefile():
    Path("commands").write_text(COMMANDS)
    Path("Makefile").write_text("all:\n\t+@cat commands\n")


@pytest.mark.parametrize("line", ASKING + NOT_ASKING)
def test_in_a_recording(line):
    assert ("-DPART_3 " in replay(Setup(), line, COMMANDS, 0).output) == (line in ASKING)


@pytest.mark.parametrize("line", ASKING + NOT_ASKING)
def test_in_an_agents_shell(snip, makefile, line):
    shown = snip("shell", "--", "env", "SNIP_AGENT=1", "bash", "-c", line)
    assert "-DPART_8 " in shown.stdout
    assert ("-DPART_3 " in shown.stdout) == (line in ASKING)


def test_with_snip_run(snip, makefile, monkeypatch):
    assert "-DPART_3 " not in snip("run", "--", "make").stdout
    monkeypatch.setenv("V", "1")
    assert snip("run", "--", "make").stdout == COMMANDS


def test_a_tool_inside_a_script_reads_its_variables():
    run = "".join(f"=== RUN   TestTax{number}\n--- PASS: TestTax{number} (0.00s)\n" for number in range(9))
    run += "PASS\nok  \tshop\t0.002s\n"
    assert "TestTax5" not in replay(Setup(), "./ci.sh", run, 0).output
    assert "TestTax5" in replay(Setup(), "GOFLAGS=-run=Tax ./ci.sh", run, 0).output
