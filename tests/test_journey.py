"""A new user gets from `snip discover` to a saving in `snip gain` by following the commands' own hints."""

import re
import shlex
import subprocess
from pathlib import Path

import click
import histories
import pytest

from snipshell.cli.main import cli

DEPLOY = """#!/bin/sh
echo "Deploying release 2.5.0 to staging"
for part in $(seq 70); do echo "uploading chunk $part of 70 ($((part * 41)) kB)"; done
echo "Deployed 70 chunks to https://staging.example.com"
"""


@pytest.fixture
def deploy(home):
    Path(".git").mkdir()
    Path("deploy").write_text(DEPLOY)
    Path("deploy").chmod(0o755)


def follow(snip, shown, hint):
    """Run the suggested command that begins with `hint`."""
    line = re.search(rf"^ +({hint}.*?)  ", shown, re.MULTILINE)[1]
    result = snip(*shlex.split(line)[1:])
    assert result.returncode == 0, result.stderr
    return result.stdout


def every_command(group=cli, path=()):
    yield path, group
    if isinstance(group, click.Group):
        context = click.Context(group)
        for name in group.list_commands(context):
            yield from every_command(group.get_command(context, name), (*path, name))


def test_from_discover_to_gain(snip, home, deploy):
    printed = subprocess.check_output("./deploy", text=True)
    histories.write("claude", home, [record for _ in range(3) for record in histories.claude_call("./deploy", printed)])
    found = follow(snip, snip("--help").stdout, "snip discover")
    drafted = follow(snip, found, "snip filters new")
    assert "- uploading chunk 20 of 70" in follow(snip, drafted, "snip filters try")
    filtered = follow(snip, drafted, "snip run")
    assert "[69 uploading lines]" in filtered
    assert "Deployed 70 chunks" in filtered
    assert re.search(r"deploy +1 .* 9\d%", follow(snip, drafted, "snip gain"))
    assert "snip filters new deploy" not in snip("discover").stdout


def test_a_new_filter_takes_effect_in_a_running_shell(snip, shell, open_terminal, deploy):
    terminal = open_terminal(snip.path, "shell", "--shell", shell)
    assert "uploading chunk 20 " in terminal.run("./deploy")
    terminal.run("./deploy 2>&1 | snip filters new deploy")
    assert "[69 uploading lines]" in terminal.run("./deploy")
    terminal.start("exit", until="tokens saved")


def test_every_help_has_an_example():
    assert [path for path, command in every_command() if "Example" not in command.help] == []


def test_bash_completes_commands_and_filter_names(snip):
    script = """eval "$(snip completion bash)"
        COMP_WORDS=(snip disc); COMP_CWORD=1; _snip_completion snip
        COMP_WORDS=(snip filters eject git-sho); COMP_CWORD=3; _snip_completion snip
        echo "${COMPREPLY[@]}"
    """
    assert subprocess.check_output(["bash", "-c", script], text=True).split()[:1] == ["discover"]
    assert "git-show" in subprocess.check_output(["bash", "-c", script], text=True).split()


def test_zsh_loads_its_completion(snip):
    script = 'autoload -U compinit; compinit -u -D; eval "$(snip completion zsh)"; echo $_comps[snip]'
    assert subprocess.check_output(["zsh", "-fc", script], text=True) == "_snip_completion\n"
    assert "--command snip" in snip("completion", "fish").stdout
