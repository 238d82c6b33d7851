"""Commands that explain what snip would do, and run nothing."""

from __future__ import annotations

import json
import os
import sys
from typing import Any

import click

from snipshell.agents.running import LIMIT_VARIABLE, current, limit_in_environment
from snipshell.doors.planning.plan import LinePlan
from snipshell.doors.recorded.replay import replay as replay_record
from snipshell.filtering.model import spellings
from snipshell.reports.wording import printable
from snipshell.screen.programs import nested_commands
from snipshell.screen.quoting import join_words
from snipshell.screen.slices import Slice
from snipshell.screen.verdicts import Verdict
from snipshell.store import paths, tee
from snipshell.store.loader import FILTER_SUFFIXES, commands_of
from snipshell.store.naming import command_name
from snipshell.store.setup import Setup


@click.command(context_settings={"allow_interspersed_args": False})
@click.option("--json", "as_json", is_flag=True, help="Print the verdicts as JSON.")
@click.argument("words", metavar="LINE", nargs=-1, required=True)
def check(as_json: bool, words: tuple[str, ...]) -> None:
    """Say what would happen to a command line, and why.

    \b
    Example:
      snip check -- 'cd app && pytest -x 2>&1 | tail -40'
    """
    setup = Setup()
    line = words[0] if len(words) == 1 else join_words(list(words))
    plan, limit = LinePlan(line, setup), current().limit(setup)
    rows = [_explain(plan, verdict) for verdict in plan.verdicts]
    unfitted = setup.off or plan.scope.refusal or ("" if limit.size else f"{limit.origin} turns it off")
    if as_json:
        fit = {"limit": str(limit), "size": limit.size, "origin": limit.origin, "refused": unfitted or None}
        whole = {"line": line, "off": setup.off or None, "refused": setup.off or plan.screening.refusal or None}
        click.echo(json.dumps(whole | {"pipelines": rows, "fit": fit}, indent=2))
        return
    if setup.off:
        click.echo(f"raw: {setup.off}")
        return
    if not rows:
        click.echo(f"raw: {plan.screening.refusal or 'the line is empty'}")
    for row in rows:
        _print_pipeline(row)
    click.echo(f"not fitted: {unfitted}" if unfitted else f"fitted if past {limit} ({limit.origin})")
    if plan.slices:
        click.echo("a slice is watched in an agent's own shell and in `snip shell`, not by a hook or the rc snippet")
    for path in setup.untrusted:
        if not path.lower().endswith(FILTER_SUFFIXES):
            click.echo(_waiting([path]))


def _print_pipeline(row: dict[str, Any]) -> None:
    click.echo(row["text"])
    click.echo(f"  filtered by {row['filter']} ({row['source']})" if row["filter"] else f"  raw: {row['reason']}")
    if row["runs"]:
        click.echo(f"  runs as: {row['runs']}")
    if row["filter"] and row["awaiting_trust"]:
        click.echo(f"  {_waiting(row['awaiting_trust'])}")
    if row["watched"]:
        click.echo(f"  watched: {row['watched']}")
    for text in row["cleaned"]:
        click.echo(f"  only cleaned up: {text}")


def _explain(line: LinePlan, verdict: Verdict) -> dict[str, Any]:
    setup = line.setup
    refusal = setup.off or verdict.refusal
    plan = None if refusal else line.plan(verdict)
    waiting = [] if refusal or verdict.choice.denied else _untrusted_filters(setup, verdict.argv)
    row: dict[str, Any] = {"text": verdict.text, "filter": None, "source": None, "runs": None, "reason": None}
    row["cleaned"] = [inner.text for inner in verdict.inside if not inner.reason]
    row["awaiting_trust"] = waiting
    row["watched"] = next((_what_follows(each) for each in line.slices if each.verdict is verdict), None)
    if not plan or not plan.filter:
        complaint = (plan.complaint.strip() or plan.objection) if plan else ""
        return row | {"reason": refusal or complaint or _waiting(waiting) or setup.policy.explain(verdict.choice)}
    entry = setup.catalog.entry(plan.filter.name)
    return row | {
        "filter": plan.filter.name,
        "source": "built in" if entry["builtin"] else paths.abbreviate(entry["path"]),
        "runs": join_words(plan.argv) if plan.injected else None,
    }


def _what_follows(watched: Slice) -> str:
    opening = f"if {command_name(watched.run.argv)} fails, its status"
    if watched.hides:
        return f"{opening} follows the slice; not its cause, since a later stage rewrites or excludes lines"
    return f"{opening} and the cause follow the slice"


def _untrusted_filters(setup: Setup, argv: list[str]) -> list[str]:
    """Those that name the command, or one of its wrappers."""
    commands = nested_commands(argv, setup.config["filters.transparent_prefixes"])
    names = {name for program, *_ in commands for name in spellings(program)}
    filters = (path for path in setup.untrusted if path.lower().endswith(FILTER_SUFFIXES))
    return [path for path in filters if names.intersection(commands_of(path))]


def _waiting(untrusted: list[str]) -> str:
    names = " and ".join(printable(paths.abbreviate(path)) for path in untrusted)
    return names and f"{names} {'is' if len(untrusted) == 1 else 'are'} waiting for `snip trust`"


@click.command()
@click.option("--jsonl", is_flag=True, required=True, help="Read and write one JSON object a line.")
def replay(jsonl: bool) -> None:
    """Filter recorded output without running or storing anything.

    Each record {command, output, exit_code} on stdin gives one {output, filter} on stdout.

    \b
    Example:
      echo '{"command": "git status", "output": "...", "exit_code": 0}' | snip replay --jsonl
    """
    setup, faults = Setup(), 0
    setup.off = ""  # A replay shows what snip would do, which is worth asking while it is off.
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            if not isinstance(record, dict) or not all(
                isinstance(record.get(key), str) for key in ("command", "output")
            ):
                raise ValueError('expected an object with "command" and "output" as text')
        except (ValueError, RecursionError) as error:
            faults += 1
            click.echo(f"snip: line {number}: {error}", err=True)
            click.echo(json.dumps({"output": None, "filter": None, "error": str(error)}))
            continue
        result = replay_record(setup, record["command"], record["output"], record.get("exit_code"))
        click.echo(json.dumps({"output": result.output, "filter": result.filter}))
    raise SystemExit(1 if faults else 0)


@click.command()
def config() -> None:
    """Show the settings in force, and where each comes from.

    \b
    Example:
      snip config | grep tee
    """
    setup = Setup()
    values = setup.config | {"tracking.db_path": setup.ledger_path}
    origins = {key: paths.abbreviate(path) for key, path in setup.origins.items()}
    if os.environ.get("SNIP_DB_PATH"):
        origins["tracking.db_path"] = "SNIP_DB_PATH"
    if os.environ.get("SNIP_TEE") == "0":
        values["tee.enabled"], origins["tee.enabled"] = False, "SNIP_TEE"
    click.echo(f"# config file: {paths.config_file()}\n# saved output: {tee.preferred_directory(setup)}")
    if setup.off:
        click.echo(f"# {setup.off}")
    limit = current().limit(setup)
    click.echo(f"# output limit: {limit} ({limit.origin})")
    if (size := limit_in_environment()) is not None:
        values["fit.limit"], origins["fit.limit"] = size, LIMIT_VARIABLE
    elif os.environ.get(LIMIT_VARIABLE):
        click.echo(f"snip: {LIMIT_VARIABLE} is no whole number, and is ignored", err=True)
    for key, value in values.items():
        setting = f"{key} = {json.dumps(value, ensure_ascii=False)}  # {origins.get(key, 'default')}"
        click.echo(f"# {key} is not set" if value is None else setting)
    for path in setup.untrusted:
        click.echo(f"snip: {path} is ignored until you run `snip trust`", err=True)
    for path, cause, _ in setup.problems:
        click.echo(f"snip: {path}: {cause}", err=True)
    raise SystemExit(1 if setup.complaint("") else 0)
