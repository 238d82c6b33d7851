"""`snip gain` tells the truth, in any of its forms."""

import csv
import io
import os
import re
import subprocess
from datetime import date, timedelta

import pexpect
import pytest
from ledgers import gain, go_writes, ledger_path, query, ran
from test_review import save
from wcwidth import wcswidth

from snipshell.reports.wording import percent, short_number
from snipshell.store import spool

EVERY_VIEW = ["--daily", "--weekly", "--monthly", "--by-agent", "--top", "5", "--history", "5", "--unfiltered"]


def on_terminal(snip, *args):
    return pexpect.run(f"'{snip.path}' {' '.join(args)}", dimensions=(50, 80), encoding="utf-8", timeout=120)


def test_an_empty_ledger_gets_a_first_step(snip):
    assert "snip discover" in snip("gain").stdout
    assert gain(snip)["summary"]["net_percent"] == 0


def test_measured_savings_and_floors_are_kept_apart(snip):
    ran("git diff")
    ran("git log", baseline="measured")
    ran("git status", read=2000, baseline="floor")
    go_writes("ls")
    totals = gain(snip)["summary"]
    assert (totals["saved_measured"], totals["saved_floor"], totals["net_saved"]) == (1500, 1050, 2550)
    shown = " ".join(snip("gain").stdout.split())
    assert "Cut, at least -2,550" in shown
    assert "estimates" in shown
    assert "own read of a saved output cannot be seen" in shown


def test_what_the_go_snip_claims_past_the_cap_is_pointed_out(snip):
    go_writes("go test ./...", before=107_500, after=20)
    assert "claim 100K tokens past" in " ".join(snip("gain").stdout.split())


def test_read_backs_are_charged_and_the_net_may_be_negative(snip):
    ran("make a", tee_path="/saved/s1.log", filter="greedy")
    ran("make b", filter="greedy")
    ran("make c", filter="greedy")
    ran("make d", read=40, shown=40, filter="greedy")
    for _ in range(2):
        spool.append(ledger_path(), "recall", tee_path="/saved/s1.log", shown=4000)
    spool.append(ledger_path(), "rerun", typed="make b")
    spool.append(ledger_path(), "rerun", typed="make never-cut")
    report = gain(snip)
    assert [report["summary"][key] for key in ("recalled", "rerun_raw", "net_saved")] == [2000, 1000, -750]
    assert report["top"][0]["net_saved"] == report["daily"][0]["net_saved"] == -750
    shown = snip("gain").stdout
    assert re.search(r"Net cost +750", shown)
    assert re.search(r"greedy +3 +2 +67%", shown)


def test_a_row_measured_against_its_harness_is_not_capped_again(snip):
    ran("old", read=48_000, shown=40_000)
    ran("new", read=48_000, shown=40_000, cut=True)
    ran("injected", shown=400, cut=True, baseline="floor", run="r")
    spool.append(ledger_path(), "baseline", run="r", read=50_000, cut=True)
    report = gain(snip)
    sizes = {row["command"]: (row["tokens_before"], row["tokens_after"]) for row in report["history"]}
    assert sizes == {"old": (7500, 7500), "new": (12_000, 10_000), "injected": (12_500, 100)}
    assert report["summary"]["saved_past_cap"] == 0


def test_a_fitted_output_is_counted_and_its_negative_saving_explained(snip):
    line = "cd app && ./build 2>&1; echo done"
    ran(line, read=2000, shown=9600, filter="", fitted=True, cut=True, agent="claude", tee_path="/saved/s1.log")
    ran("git log")
    spool.append(ledger_path(), "recall", tee_path="/saved/s1.log", shown=400)
    spool.append(ledger_path(), "rerun", typed=line)
    report = gain(snip)
    keys = ("fitted", "saved_fitted", "cuts", "cuts_read_back", "rerun_raw")
    assert [report["summary"][key] for key in keys] == [1, -1900, 2, 1, 500]
    assert (report["top"][-1]["command"], report["filters"][-1]["filter"]) == ("build", "(only fitted)")
    assert [row["fitted"] for row in report["history"]] == [False, True]
    shown = " ".join(snip("gain").stdout.split())
    assert "Added +1,900 " in shown
    assert "build 1 -2,500 showing more" in shown


def test_explained_failures_lead_and_each_loss_has_a_way_out(snip):
    save(
        1, b"raw\n", command="pytest | tail", read=40, shown=440, added=400, explained=True, told_status=True, filter=""
    )
    ran("go test | grep x", read=0, shown=20, added=20, told_status=True, filter="go-test")
    save(2, b"raw\n", command="git diff", filter="git-diff")
    save(3, b"raw\n", command="ls")
    spool.append(ledger_path(), "rerun", typed="git diff")
    keys = ("explained", "explained_cost", "hidden_statuses", "hidden_statuses_cost", "added")
    assert [gain(snip)["summary"][key] for key in keys] == [1, 100, 2, 5, 105]
    shown = " ".join(snip("gain").stdout.split())
    parts = [
        "missed 1 cost 100 tokens", "latest: snip review s1", "Biggest wins", "75% snip review s3", "Biggest losses",
        "git diff 1 -250 cuts read back snip review s2", "pytest 1 -100 explaining 1 failure snip review s1",
        "snip off --filter git-diff", "fit.slices = false",
    ]  # fmt: skip
    assert re.search(".*".join(parts), shown)
    assert "--filter go-test" not in shown


def test_what_does_not_apply_is_left_out(snip):
    assert "snip init" in snip("gain").stdout
    snip("init")
    assert "snip init" not in snip("gain").stdout
    ran("git log")
    assert not re.search(r"(?i)\b0\b|explain|loss|recall|read back|days", snip("gain").stdout)


def test_it_splits_by_agent(snip):
    ran("git log", agent="claude", tee_path="/saved/s1.log")
    ran("make", read=8000, agent="codex", fitted=True)
    ran("git diff")
    go_writes("ls")
    spool.append(ledger_path(), "recall", tee_path="/saved/s1.log", shown=400)
    spool.append(ledger_path(), "unfiltered", name="bake", typed="", agent="codex")
    rows = csv.DictReader(io.StringIO(snip("gain", "--csv", "--by-agent").stdout))
    expected = [("codex", "1750", "1"), ("unknown", "1550", "0"), ("claude", "650", "0")]
    assert [(row["agent"], row["net_saved"], row["fitted"]) for row in rows] == expected
    for agent, net, _ in expected:
        report = gain(snip, "--agent", agent)
        assert (report["summary"]["net_saved"], {row["agent"] for row in report["history"]}) == (int(net), {agent})
        assert len(report["unfiltered"]) == (agent == "codex")
    assert re.search(r"codex +1 +1 +2,000 +250 +1,750", snip("gain", "--by-agent").stdout)
    assert "claude" in snip("gain", "--agent", "clade").stderr


def test_a_real_rerun_with_nosnip_is_charged(snip, noisy):
    snip("shell", "-c", "noisy")
    snip("shell", "-c", "noisy #nosnip")
    totals = gain(snip)["summary"]
    assert totals["rerun_raw"] == totals["tokens_before"] > 0


def test_periods_add_up_and_since_counts_today(snip):
    for days in (0, 1, 2, 40):
        go_writes("ls", days_ago=days)
    report = gain(snip)
    assert {sum(row["commands"] for row in report[period]) for period in ("daily", "weekly", "monthly")} == {4}
    assert all(date.fromisoformat(row["period"]).weekday() == 0 for row in report["weekly"])
    recent = gain(snip, "--since", 2)
    assert recent["summary"]["commands"] == len(recent["history"]) == 2
    assert gain(snip, "--since", 10**12)["summary"]["commands"] == 4


def test_days_are_local_and_follow_a_change_of_zone(snip, monkeypatch):
    go_writes("ls")
    day = date.today() - timedelta(3)
    query(f"UPDATE commands SET timestamp = '{day} 20:00:00'")
    for zone, expected in (("UTC0", day), ("IST-5:30", day + timedelta(1)), ("PST8", day)):
        monkeypatch.setenv("TZ", zone)
        assert [row["period"] for row in gain(snip)["daily"]] == [str(expected)]


def test_project_covers_the_folders_below_its_root(snip, tmp_path):
    for folder in ("app/.git", "app/src", "app-two"):
        (tmp_path / folder).mkdir(parents=True)
    ran("git log", project=str(tmp_path / "app"))
    ran("git diff", project=str(tmp_path / "app/src"))
    ran("ls", project=str(tmp_path / "app-two"))
    os.chdir(tmp_path / "app/src")
    assert [row["command"] for row in gain(snip, "--project")["history"]] == ["git diff", "git log"]
    assert gain(snip, "--project", tmp_path / "app-two")["summary"]["commands"] == 1


def test_top_groups_our_rows_with_the_go_snips(snip):
    ran("git -C app log -3")
    go_writes("git log --oneline")
    go_writes("grep word src", before=250)
    assert [(row["command"], row["commands"]) for row in gain(snip)["top"]] == [("git log", 2), ("grep", 1)]
    assert len(gain(snip, "--top", 1)["top"]) == 1


def test_unfiltered_commands_are_ranked_by_size_then_count(snip, noisy):
    spool.append(ledger_path(), "unfiltered", name="noisy", typed="", read=9000)  # It has a filter by now.
    for name, size in (("often", None), ("often", None), ("large", 8000), ("once", None)):
        spool.append(ledger_path(), "unfiltered", name=name, typed="", read=size)
    assert [row["command"] for row in gain(snip)["unfiltered"]] == ["large", "often", "once"]
    assert "snip filters new" not in snip("gain", "--unfiltered").stdout  # One run is no reason for a filter.


def test_the_suggested_draft_is_for_a_subcommand(snip):
    for name, size in (("git", 9000), ("git status", 8000), ("git bisect", 7500), ("$X", 7200), ("git gc", 7000)) * 3:
        spool.append(ledger_path(), "unfiltered", name=name, typed="", read=size)
    assert [row["command"] for row in gain(snip)["unfiltered"]] == ["git", "git bisect", "$X", "git gc"]
    for report in (snip("gain", "--unfiltered"), snip("discover")):
        assert "snip filters new git gc  " in report.stdout


@pytest.mark.parametrize("command", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", " =1"])
def test_a_command_in_the_csv_is_no_formula(snip, command):
    go_writes(command, before=10, after=30)
    [row] = csv.DictReader(io.StringIO(snip("gain", "--csv", "--history", 1).stdout))
    assert (row["command"][0], row["saved"]) == ("'", "-20")


def test_csv_is_one_table(snip):
    go_writes('echo "a,b"')
    assert snip("gain", "--csv").stdout.startswith("period,commands,")
    assert next(csv.DictReader(io.StringIO(snip("gain", "--csv", "--history").stdout)))["command"] == 'echo "a,b"'
    assert snip("gain", "--csv", "--daily", "--weekly").returncode == 2


def test_a_command_emits_no_escape_markup_or_credential(snip):
    go_writes("\x1b]0;title\x07[bold]x[/red]\u202e\x9b2J :smile:")
    go_writes("deploy --token=sample-value")
    shown = snip("gain", *EVERY_VIEW).stdout
    assert "[bold]x[/red]" in shown
    assert not re.search("[\x1b\x07\x9b\u202e]", shown)
    assert "sample-value" not in shown + snip("gain", "--json").stdout


def test_bytes_outside_utf8_in_a_go_row_are_survived(snip):
    go_writes("ls")
    query("UPDATE commands SET original_cmd = CAST(x'6361ff6665' AS TEXT)")
    assert gain(snip)["history"][0]["command"] == "ca\ufffdfe"


@pytest.mark.parametrize("options", [[], EVERY_VIEW])
def test_it_fits_80_columns(snip, options):
    go_writes("長い" * 90, before=9 * 10**11)
    go_writes("ls " + "x" * 300, before=5, after=10**6, days_ago=1)
    assert max(map(wcswidth, snip("gain", *options).stdout.splitlines())) <= 80


def test_an_ascii_terminal_gets_ascii(installed, monkeypatch):
    go_writes("café")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    shown = subprocess.check_output([installed / "snipshell", "gain", *EVERY_VIEW])
    assert shown.isascii()
    assert re.search(rb"(?s)#\n.*caf\? ", shown)


def test_colour_is_for_terminals_that_want_it(snip, home, monkeypatch):
    ran("git log")
    assert "\x1b[" in on_terminal(snip, "gain")
    assert "\x1b" not in snip("gain").stdout
    with monkeypatch.context() as patch:
        patch.setenv("NO_COLOR", "1")
        assert "\x1b" not in on_terminal(snip, "gain")
    (home / ".config/snip").mkdir(parents=True)
    (home / ".config/snip/config.toml").write_text("[display]\ncolor = false\n")
    assert "\x1b" not in on_terminal(snip, "gain")


def test_rounding_does_not_flatter():
    assert [percent(part, 1000) for part in (0, 1, 500, 999, 1000, -250)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
        "-25%",
    ]
    assert list(map(short_number, (9999, 10_000, 999_600, -142_000))) == ["9,999", "10.0K", "1.00M", "-142K"]
