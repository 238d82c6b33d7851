"""`snip uninstall` takes away what snip put there, and nothing of the user's."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from test_init import CLAUDE, CODEX, init, save

from snipshell.agents import registry
from snipshell.cli.uninstall import uninstall as command
from snipshell.store import paths, spool


@pytest.fixture(autouse=True)
def sandbox(home, tmp_path, monkeypatch):
    """This home's fallback folder. A purge must spare the cache that the other tests share."""
    monkeypatch.delenv("XDG_CACHE_HOME")
    return Path(paths.fallback_roots()[0])


def uninstall(*args, answer=None, status=0):
    result = CliRunner().invoke(command, args, input=answer, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def files(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


def use(snip):
    assert "[full output" in snip("run", "--", "noisy").stdout
    snip("gain")


def test_a_purge_leaves_the_users_files_alone_and_nothing_else(snip, noisy, home, sandbox):
    save(home / CLAUDE, '{"hooks": {}}')
    save(home / ".config/snip/config.toml", "[tee]\nmax_files = 9\n")
    save(Path("AGENTS.md"), "Use tabs.\r\n")
    before = files(home, Path())
    for agent in registry.AGENTS:
        init("--agent", agent)
        init("--agent", agent, "--mode", "prompt")
    for options in (["--shell", "zsh"], ["--slash-command"]):
        init(*options)
    use(snip)
    sandbox.mkdir(0o700)
    for name in ("tee/s1.log", "tee/s1.read"):
        save(sandbox / name, "output")
    save(home / ".gemini/tmp/project/snipshell/result-a.txt", "output")
    uninstall("--purge", "--yes")
    assert files(home, Path()) == before
    assert not sandbox.exists()
    assert not (home / ".local/share/snip").exists()
    assert not (home / ".cache/snip").exists()


def test_without_purge_what_was_stored_stays(snip, noisy, home):
    init("--agent", "codex")
    use(snip)
    assert "kept ~/.local/share/snip" in uninstall()
    assert not (home / ".codex").exists()
    assert not (home / ".local/share/snip/shell").exists()
    assert "chatter" in snip("recall").stdout


@pytest.mark.parametrize("answer", ["n\n", ""])
def test_a_purge_asks_before_it_changes_anything(snip, noisy, home, answer):
    init()
    use(snip)
    before = files(home / ".claude", home / ".local")
    assert "~/.local/share/snip/tracking.db" in uninstall("--purge", answer=answer, status=1)
    assert files(home / ".claude", home / ".local") == before
    uninstall("--purge", answer="y\n")
    assert files(home / ".claude", home / ".local") == {}


def test_in_a_folder_of_the_users_choice_only_our_files_go(snip, noisy, home, monkeypatch):
    for name in ("server.log", "notes.txt"):
        save(home / "logs" / name, "mine")
    monkeypatch.setenv("SNIP_TEE_DIR", str(home / "logs"))
    monkeypatch.setenv("SNIP_DB_PATH", str(home / "logs/ledger.db"))
    use(snip)
    uninstall("--purge", "--yes")
    assert sorted(os.listdir(home / "logs")) == ["notes.txt", "server.log"]


def test_a_purge_spares_the_go_snips_history_and_the_users_files(snip, noisy, home):
    use(snip)
    data = home / ".local/share/snip"
    with closing(sqlite3.connect(data / "tracking.db")) as ledger, ledger:
        numbers = "input_tokens, output_tokens, saved_tokens, savings_pct, exec_time_ms"
        ledger.execute(f"INSERT INTO commands (original_cmd, snip_cmd, {numbers}) VALUES ('go', 'go', 2, 1, 1, 50, 1)")
        ledger.execute("INSERT INTO unfiltered_commands (command, full_cmd) VALUES ('go', 'go')")
    others = [data / "tee/1790000000-git.log", data / "tee/s1.log.bak", data / "tee/mine/s2.log", data / "spool/notes"]
    others.append(home / ".cache/snip/notes.txt")
    for path in others:
        save(path, "not this snip's")
    assert "kept the Go snip's" in uninstall("--purge", "--yes")
    assert set(files(data, home / ".cache")) == {*others, data / "tracking.db"}
    assert b"noisy" not in (data / "tracking.db").read_bytes()
    with closing(sqlite3.connect(data / "tracking.db")) as ledger:
        assert ledger.execute("SELECT original_cmd, command FROM commands, unfiltered_commands").fetchall() == [
            ("go", "go")
        ]


def test_a_ledger_that_cannot_be_read_stays(home):
    ledger = save(home / ".local/share/snip/tracking.db", "not a database" * 99)
    assert "cannot be read" in uninstall("--purge", "--yes")
    assert ledger.exists()


def test_a_purge_spares_the_fallback_folders_of_other_homes(snip, noisy, home, tmp_path, monkeypatch):
    def cut_without_a_folder():
        shown = snip("noisy", env=os.environ | {"SNIP_TEE_DIR": "/dev/null/tee"}).stdout
        return Path(shown.partition("[full output: ")[2].rstrip("]\n"))

    ours = cut_without_a_folder()
    with monkeypatch.context() as other:
        other.setenv("HOME", str(shutil.copytree(home / ".config", tmp_path / "other/.config").parent))
        theirs = cut_without_a_folder()
    assert ours.exists()
    uninstall("--purge", "--yes")
    assert (ours.exists(), theirs.exists()) == (False, True)


def test_in_a_folder_that_all_homes_shared_only_what_this_ledger_names_goes(snip, noisy, home, monkeypatch):
    shared = Path(paths.shared_fallback_roots()[0])
    shared.mkdir(0o700)
    with monkeypatch.context() as earlier:
        earlier.setenv("SNIP_TEE_DIR", str(shared / "tee"))
        use(snip)
        use(snip)
    os.utime(shared / "tee/s2.log", (0, 0))  # As if another home had taken the name after a restart.
    save(shared / "spool" / spool.file_name(f"{home}/.local/share/snip/tracking.db", "rows"), "")
    others = {save(shared / name, "") for name in ("tee/s3.log", "spool/abc.rows")}
    uninstall("--purge", "--yes")
    assert {path for path in files(shared) if path.suffix != ".read"} == {*others, shared / "tee/s2.log"}


def test_filters_that_lie_among_our_files_stay(home):
    mine = save(home / ".cache/snip/filters/mine.yaml", "name: mine")
    save(home / ".config/snip/config.toml", '[filters]\ndir = "~/.cache/snip/filters"\n')
    uninstall("--purge", "--yes")
    assert mine.exists()


def test_entries_in_other_projects_and_config_folders_are_found_again(home, tmp_path, monkeypatch):
    other = tmp_path / "other"
    save(other / "AGENTS.md", "Written by `snip init`, the loaders say.\n")
    before = files(other)
    with monkeypatch.context() as then:
        then.chdir(other)
        then.setenv("CODEX_HOME", str(other / "codex"))
        for options in ("codex --mode prompt", "windsurf", "codex"):
            init("--agent", *options.split())
    uninstall()
    assert files(other) == before


def test_an_entry_that_cannot_be_removed_is_named_and_keeps_its_loader(home):
    for agent in ("claude", "codex"):
        init("--agent", agent)
    save(home / CODEX, (home / CODEX).read_text() + "[unclosed")
    save(home / ".gemini/settings.json", "{,}")
    said = uninstall(status=1)
    assert CODEX in said
    assert ".gemini" not in said
    assert not (home / CLAUDE).exists()
    assert (home / ".local/share/snip/shell/zdotdir/.zshenv").exists()


def test_a_line_that_the_user_wrote_is_pointed_out(home):
    save(home / ".zshrc", 'eval "$(snip completion zsh)"\n')
    save(home / ".bashrc", '# eval "$(snip rc bash)"\n')
    said = uninstall()
    assert ("~/.zshrc still calls snip" in said, ".bashrc" in said) == (True, False)
