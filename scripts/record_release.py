"""Writes what a release stores and what its docs show into tests/releases/VERSION, for later commits to be tested on.

Usage: VENV/bin/python scripts/record_release.py, where VENV holds an ordinary install of the release.
"""

from __future__ import annotations

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from snipshell import __version__
from snipshell.cli.main import cli
from snipshell.filtering import language, schema
from snipshell.store import config, paths

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import releases

ROOT = Path(__file__).parents[1]
FILTER = "name: {0}\nmatch: {{command: {0}}}\npipeline: [{{action: remove_lines, pattern: ^chatter}}]\n"
PROGRAM = "#!/bin/sh\nn=0\nwhile [ $n -lt 60 ]; do echo chatter $n of no use; n=$((n + 1)); done\necho the end\n"
USERS_FILES = {
    ".bashrc": "alias ll='ls -l'",
    ".claude/settings.json": '{"model": "mine", "hooks": {}}\n',
    ".codex/config.toml": 'model = "mine" # A comment.\n',
    ".config/snip/config.toml": "[filters.enable]\ngit-diff = false\n\n[tee]\nmax_files = 50\n",
    ".config/snip/filters/mine.yaml": FILTER.format("mine"),
    f"{releases.PROJECT}/.snip/config.toml": '[filters.bypass]\ncommands = ["make"]\n',
    f"{releases.PROJECT}/.snip/filters/ours.yaml": FILTER.format("ours"),
    f"{releases.PROJECT}/AGENTS.md": "Use tabs.\n",
    "bin/mine": PROGRAM,
    "bin/ours": PROGRAM,
}
USE = """
chmod +x ~/bin/*
snip trust
for agent in claude codex copilot gemini opencode pi; do snip init --agent $agent --mode shell; done
for agent in antigravity cursor grok kilocode; do snip init --agent $agent --mode rewrite; done
snip init --shell bash; snip init --shell zsh; snip init --agent codex --mode prompt; snip init --slash-command
for name in git-log ls pytest; do snip filters eject $name; done
snip run -- mine; snip run -- ours; snip run -- uname; SNIP_AGENT=1 snip recall s1
snip gain
# These rows stay in the spool.
export CODEX_TOOL_CALL_ID=1 BASH_ENV=~/.local/share/snip/shell/bash_env.sh
bash -c mine; bash -c id; true
"""
# A value for each kind of field in `schema`.
EXAMPLES: dict[str, Any] = {
    "text": "key", "texts": ["key"], "named_texts": {"key": "text"}, "number": 2, "flag": False, "template": "text",
    "pattern": "a", "patterns": ["a"], "named_patterns": {"key": "a"}, "definitions": {"key": "a"}, "included": "ls",
    "lines": ["(?P<text>a)"], "conditions": "pipe", "streams": ["stdout", "stderr"], "steps": [{"action": "render"}],
    "states": {"start": {"keep": "a", "until": "b", "next": "start"}},
}  # fmt: skip
GROUPS = "(?P<key>a)(?P<text>a)"  # Some actions need a group with one of these names.


def use_a_home(root: Path) -> dict[str, Any]:
    home = root / "home"
    for name, text in USERS_FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    environment = {"HOME": str(home), "XDG_CACHE_HOME": str(root), "TMPDIR": str(root), "SHLVL": "1"}
    environment["PATH"] = f"{sys.prefix}/bin:{home}/bin:{os.defpath}"

    def run(line: str) -> str:
        options = {"env": environment, "cwd": home / releases.PROJECT, "stdin": subprocess.DEVNULL}
        return subprocess.check_output(["bash", "-ec", line], text=True, **options)

    run(USE)
    found = {str(path.relative_to(home)): as_text(path) for path in sorted(home.rglob("*")) if path.is_file()}
    files = releases.moved(found, releases.places(home, sys.prefix), releases.PLACES)
    if strays := [name for name, text in files.items() if str(root) in text or sys.base_prefix + "/" in text]:
        sys.exit(f"a path of this machine is left in {', '.join(strays)}")
    return {
        "time": int(time.time()),
        "gain": json.loads(run("snip gain --json"))["summary"],
        "before snip": USERS_FILES,
        "files": {name: text.split("\n") for name, text in files.items()},
    }


def as_text(path: Path) -> str:
    if path.suffix != ".db":
        return path.read_text()
    with closing(sqlite3.connect(path)) as ledger:
        names = ("journal_mode", "user_version")
        pragmas = [f"PRAGMA {name} = {ledger.execute(f'PRAGMA {name}').fetchone()[0]};" for name in names]
        return "\n".join([*pragmas, *ledger.iterdump()])


def example(kind: type, *left_out: str) -> dict[str, Any]:
    keys = {key: read for key, read in schema.keys_of(kind).items() if key not in left_out}
    return {key: GROUPS if key == "pattern" else EXAMPLES[read.method] for key, read in keys.items()}


def filter_with_every_key() -> dict[str, Any]:
    steps = [example(language.EveryStep) | {"action": "render"}]
    for action, kind in schema.ACTIONS.items():
        for left_out in ("lines", "pattern") if "lines" in schema.keys_of(kind) else ("",):  # They exclude each other.
            steps.append({"action": action} | example(kind, left_out, *schema.keys_of(language.EveryStep)))
    parts = {
        "match": example(language.MatchRule),
        "inject": example(language.InjectRule),
        "tests": [example(language.InlineTest)],
    }
    return example(language.FilterFile, *parts) | parts | {"pipeline": steps}


def config_with_every_key() -> dict[str, Any]:
    samples = {
        "fit.limit": 20_000,
        "filters.enable": {"ls": True},
        "filters.global": config.GLOBAL_LIMITS,
        "filters.override": {"ls": config.OVERRIDES},
    }
    return config.DEFAULTS | samples


def documented_commands() -> list[str]:
    """An option that only `--help` names, such as one that snip passes to itself, is not promised."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    words = {word for page in pages for word in re.findall(r"[\w-]+", page.read_text())}
    return sorted(each for each in releases.offered(cli) if words.issuperset(each.split()))


def filters_that_users_name() -> list[str]:
    """A config names a filter, and an ejected copy names the fragments that it includes."""
    texts = {path.stem: path.read_text() for path in Path(paths.BUILTIN_FILTERS).rglob("*.yaml")}
    filters = {name for name, text in texts.items() if "\nfragment: true" not in text}
    included = {name for each in filters for name in re.findall(r"\bname: ([\w-]+)", texts[each])}
    return sorted(filters | (included & texts.keys()))


def main() -> None:
    if not paths.INSTALLED:
        sys.exit(__doc__)
    folder = releases.FOLDER / __version__
    if folder.exists():
        sys.exit(f"{folder} exists, and a record is never rewritten")
    interface = {
        "commands": documented_commands(),
        "config": config_with_every_key(),
        "filter": filter_with_every_key(),
        "built-in filters": filters_that_users_name(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        home = use_a_home(Path(scratch).resolve())
    folder.mkdir()
    for name, content in {"home": home, "interface": interface}.items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n")
    print(f"wrote {folder}")


if __name__ == "__main__":
    main()
