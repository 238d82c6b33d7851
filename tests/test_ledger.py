"""The ledger loses no row, shares its file with the Go snip, and keeps no credential."""

import json
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from ledgers import OBEYING_MODES, gain, go_writes, ledger_path, query, ran

from snipshell.reports.session import summary_line
from snipshell.store import ledger, spool
from snipshell.store.naming import line_name


def commands_seen():
    with closing(ledger.open_ledger(ledger_path())) as opened:
        return opened.execute("SELECT count(*) FROM commands").fetchone()[0], opened.unwritable


def test_spooled_rows_are_folded_in_once():
    ran("git log")
    assert commands_seen() == commands_seen() == (1, "")
    assert query("SELECT input_tokens, output_tokens, saved_tokens, savings_pct FROM commands") == [
        (1000, 250, 750, 75)
    ]


def test_a_baseline_counts_only_what_a_harness_shows():
    ran("git log", read=5_000_000, shown=400)
    ran("git diff", read=5_000_000, shown=90_000)
    ledger.fold(ledger_path())
    assert query("SELECT input_tokens, saved_tokens FROM commands") == [(7500, 7400), (7500, 0)]


def test_a_later_measurement_replaces_a_floor():
    ran("git log", read=1000, shown=800, baseline="floor", run="a")
    spool.append(ledger_path(), "baseline", run="a", read=8000)
    ledger.fold(ledger_path())
    assert query("SELECT baseline, saved_tokens FROM commands") == [("measured", 1800)]


def test_a_malformed_row_costs_no_other():
    spool.append(ledger_path(), "command", typed="half a row")
    ran("git log", read="many")
    ran("git caf\udce9")
    assert commands_seen() == (1, "")


def test_opening_a_go_ledger_changes_none_of_its_rows(snip):
    go_writes("git log -5", days_ago=200)
    go_writes("go test ./...")
    rows = query("SELECT * FROM commands")
    assert gain(snip)["summary"]["saved_floor"] == 1600
    assert [row[:9] for row in query("SELECT * FROM commands")] == rows


def test_rows_past_the_retention_go_when_a_row_is_added():
    go_writes("git old", days_ago=91)
    go_writes("git recent", days_ago=89)
    ran("git new")
    ledger.fold(ledger_path())
    assert query("SELECT original_cmd FROM commands") == [("git recent",), ("git new",)]


def test_the_go_snip_can_add_and_prune_rows_between_reports(snip):
    ran("git log")
    go_writes("ls", days_ago=5)
    assert gain(snip)["summary"]["net_saved"] == 750 + 800
    go_writes("ls", before=300, days_ago=5)
    assert gain(snip)["summary"]["net_saved"] == 750 + 800 + 100
    query("DELETE FROM commands WHERE input_tokens = 1000 AND original_cmd = 'ls'")
    assert gain(snip)["summary"]["net_saved"] == 750 + 100


def test_a_file_that_is_no_database_is_set_aside(snip):
    ran("git log")
    Path(ledger_path()).write_bytes(b"not a database, but somebody's data" * 40)
    report = gain(snip)
    [aside] = ledger.damaged_copies(ledger_path())
    assert Path(aside).read_bytes() == b"not a database, but somebody's data" * 40
    assert report["summary"]["commands"] == 1
    assert Path(aside).name in report["notices"][0]


def test_damage_that_only_a_report_meets_is_set_aside_too(snip):
    ran("git log")
    ledger.fold(ledger_path())
    [(page, size)] = query("SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'commands'")
    with open(ledger_path(), "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert "set aside" in gain(snip)["notices"][0]
    assert len(ledger.damaged_copies(ledger_path())) == 1


def test_a_locked_ledger_is_reported_on_and_its_rows_wait(monkeypatch):
    monkeypatch.setattr(ledger, "BUSY_SECONDS", 0.01)
    go_writes("ls")
    ran("git log")
    with closing(sqlite3.connect(ledger_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        assert commands_seen() == (2, "database is locked")
    assert commands_seen() == (2, "")


def test_a_ledger_locked_against_readers_is_an_error_not_a_hang(monkeypatch):
    monkeypatch.setattr(ledger, "BUSY_SECONDS", 0.01)
    go_writes("ls")
    with closing(sqlite3.connect(ledger_path())) as other:
        other.executescript("PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            ledger.open_ledger(ledger_path())


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o400, 0o700), (0o400, 0o500), (0o600, 0o500)])
def test_an_unwritable_go_ledger_still_reports(snip, tmp_path, monkeypatch, file_mode, folder_mode):
    path = tmp_path / "odd ?#% folder/tracking.db"
    monkeypatch.setenv("SNIP_DB_PATH", str(path))
    go_writes("ls")
    ran("git log")
    content = path.read_bytes()
    path.chmod(file_mode)
    path.parent.chmod(folder_mode)
    report = json.loads(subprocess.check_output([*OBEYING_MODES, snip.path, "gain", "--json"]))
    assert report["summary"]["commands"] == 2
    assert "cannot be written" in report["notices"][0]
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], content)
    path.parent.chmod(0o700)
    path.chmod(0o600)
    assert commands_seen() == (2, "")


def test_a_ledger_that_cannot_be_read_is_named(snip, tmp_path, monkeypatch):
    monkeypatch.setenv("SNIP_DB_PATH", str(tmp_path))
    result = snip("gain")
    assert (result.returncode, result.stderr) == (1, f"Error: cannot read the ledger {tmp_path}: Is a directory\n")
    assert "could not be read" in summary_line(str(tmp_path), "a")


def test_the_closing_line_covers_one_session_net_of_recalls():
    ran("git log", session="a", tee_path="/saved/s1.log")
    ran("git diff", session="b", explained=True)
    spool.append(ledger_path(), "recall", tee_path="/saved/s1.log", shown=1000)
    assert summary_line(ledger_path(), "a") == "snip: 1 command filtered, about 500 tokens saved (50%); see `snip gain`"
    assert "1 failure explained" in summary_line(ledger_path(), "b")
    assert summary_line(ledger_path(), "c") == "snip: no command was filtered"


def test_the_closing_line_loads_neither_rich_nor_click(installed):
    code = "import sys, snipshell.reports.session; print({'rich', 'click'} & set(sys.modules))"
    assert subprocess.check_output([installed / "python", "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("git -C 'my app' log -5", "git log"),
        ("timeout 9 uv run .venv/bin/pytest tests | tail", "pytest"),
        ("CI=1 grep word src", "grep"),
        ("npm 'cut in a quo", "npm"),
        ("", ""),
    ],
)
def test_commands_are_grouped_by_program_and_subcommand(line, name):
    assert line_name(line) == name


@pytest.mark.parametrize(("shown", "fields", "charged"), [
    (1000, {}, [(1000,)]), (4000, {}, []), (4400, {"added": 400}, []), (9000, {"fitted": True}, [(1000,)]),
    (1000, {"time": time.time() - 3600}, []),
])  # fmt: skip
def test_a_raw_rerun_is_charged_only_soon_after_a_cut(shown, fields, charged):
    ran("make", read=4000, shown=shown, **fields)
    spool.append(ledger_path(), "rerun", typed="make")
    ledger.fold(ledger_path())
    assert query("SELECT tokens FROM readbacks") == charged


def test_a_recall_is_charged_to_the_command_of_the_line_that_was_cut():
    now = time.time()
    ran("make", tee_path="/saved/s1.log", filter="greedy", time=now)
    ran("ls", read=40, shown=40, tee_path="/saved/s1.log", time=now)
    spool.append(ledger_path(), "recall", tee_path="/saved/s1.log", shown=400)
    ledger.fold(ledger_path())
    assert query("SELECT filter FROM readbacks") == [("greedy",)]
