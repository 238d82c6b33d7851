"""What a hook that runs before the command does with it, whichever harness asks."""

from __future__ import annotations

import os
import sys

from snipshell.agents.hooking import Decision
from snipshell.screen.quoting import join_words
from snipshell.screen.rewrite import Rewrite
from snipshell.screen.verdicts import Screening
from snipshell.store import launcher
from snipshell.store.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snipshell.agents.rules import Rules
    from snipshell.agents.wire import Json
    from snipshell.screen.verdicts import Verdict


def decide(
    arguments: Json,
    directory: str,
    read_rules: Callable[[str], Rules],
    key: str = "command",
    functions: tuple[str, ...] = (),
) -> Decision | None:
    """None leaves the call as it is. `functions` are the harness's own, which `snip run` could not call."""
    line = arguments.get(key)
    if not isinstance(line, str):
        return None
    setup = Setup(directory)
    if setup.off:
        return None
    rewrite = Rewrite(line, setup.policy)
    if rewrite.screening.opted_out:
        from snipshell.doors.notes import note_line
        from snipshell.doors.planning.plan import LinePlan

        note_line(LinePlan(rewrite.bare, setup))
    changed = rewrite.prefixed(lambda verdict: "" if verdict.last.argv[0] in functions else _prefix(verdict))
    if launcher.would_lose_variables(line):
        changed = rewrite.bare
    if changed == line == rewrite.bare:
        return None
    rules, layers = read_rules(directory), setup.policy.layers
    if line != rewrite.bare and rules.restricts(line, Screening(line, setup.policy), layers):
        return None
    if rules.restricts(rewrite.bare, rewrite.screening, layers):
        # A prefix that the agent copied would hide the command from the rule.
        return None if line == rewrite.bare else Decision(arguments | {key: rewrite.bare}, allowed=False)
    if changed == line:
        return None
    verdicts = rewrite.screening.verdicts
    trusting = setup.config["hook.permission"] == "allow" and _all_filtered(rewrite.screening)
    if trusting or rules.allows(rewrite.bare, [stage for verdict in verdicts for stage in verdict.pipeline.stages]):
        return Decision(arguments | {key: changed}, allowed=True)
    # The harness may pass the rest by itself, as it does `cd` and `| tail`, and then only our prefix would prompt.
    producers = [verdict.pipeline.stages[0] for verdict in verdicts if not verdict.reason]
    if line == rewrite.bare and rules.allows(line, producers):
        return None
    return Decision(arguments | {key: changed}, allowed=False)


def _all_filtered(screening: Screening) -> bool:
    """The Go snip's posture: a line is approved if snip knows every command in it."""
    return all(
        not verdict.reason and (len(verdict.pipeline.stages) == 1 or _shows_only(verdict))
        for verdict in screening.verdicts
    )


def _shows_only(verdict: Verdict) -> bool:
    first, *later = verdict.pipeline.stages
    return first.argv == verdict.argv and all(stage.argv[0] in ("head", "tail", "cat", "grep") for stage in later)


def _prefix(verdict: Verdict) -> str:
    words = [_executable(), "run"]
    if verdict.behind_pipe:
        words += ["--as", join_words(verdict.argv)] + ["--selected"] * verdict.selected
    return join_words([*words, "--"]) + " "


def _executable() -> str:
    """The usual place first, since the search is slow to import."""
    beside = f"{os.path.dirname(sys.executable)}/snip"
    if os.path.exists(beside):
        return beside
    from snipshell.store.install import snip_executable

    return snip_executable()
