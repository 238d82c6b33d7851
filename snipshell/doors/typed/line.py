"""What a line typed into `snip shell` gets beyond its plan, and the code that the shell runs before it.

A line with one plain command is captured whole, so the shell runs it exactly as it would without us, job control
included. So is one with no filter, for the clean-up. Any other filtered command gets a function.
"""

from __future__ import annotations

import re

from snipshell.doors.planning.functions import VALUE_END, assignments, defining_code
from snipshell.doors.planning.plan import LinePlan, Plan
from snipshell.filtering.model import CLEANUP
from snipshell.screen.programs import stray_prefix
from snipshell.screen.quoting import join_words, quote
from snipshell.screen.verdicts import BUILTIN, Verdict

_NOTHING = "\\:"
# Builtins that print nothing of their own, so a line may have them and still be cleaned up.
_QUIET_BUILTINS = ("cd", "export", "unset", "true", "false", ":")


def opening(line: LinePlan, trusted: bool) -> tuple[Plan | None, str]:
    """The plan that applies if the shell agrees to have the whole line captured, and the code.

    Without `trusted`, the text may be an earlier line, so only commands that confirm it are touched.
    """
    functions, programs = defining_code(line), [stage.argv[0] for stage in line.stages if stage.words]
    if not trusted or any(stray_prefix(stage.argv) for stage in line.stages):
        return None, functions
    if plan := _plan_for_lone_command(line):
        word, settings = quote(programs[0]), assignments(plan.environment(True))
        capture = f"{_has_assumed_variables(line)} && __snip_exists {word} && __snip_capture_line {word}"
        return plan, f"if {capture}; then __snip_export {settings}; else {functions or _NOTHING}; fi"
    if line.unfiltered and all(map(_may_be_cleaned, line.verdicts)):
        plan, shadowed = line.plan(line.unfiltered[0], injecting=False), line.words_to_shadow()
        plan.use(CLEANUP)
        plan.kind, plan.complaint = line.scope.kind, ""
        # A command that did not get its function must not be cleaned up with the rest.
        got_them = f"[[ $__snip_shadowed == {quote(''.join(f'{word} ' for word in shadowed))} ]]"
        others = join_words([word for word in programs if word not in shadowed])
        capture = f"{got_them} && __snip_capture_line {others} || {_NOTHING}"
        return plan, "; ".join(filter(None, [functions, capture]))
    return None, functions


def _has_assumed_variables(line: LinePlan) -> str:
    """A test that no earlier line has changed a variable that a filter takes for arguments."""
    names = line.setup.catalog.variables
    actual = VALUE_END.join(f"${{{name}-}}" for name in names)
    assumed = VALUE_END.join(line.environment.get(name, "") for name in names)
    return f'[[ "{actual}" == {quote(assumed)} ]]'


def _plan_for_lone_command(line: LinePlan) -> Plan | None:
    if len(line.verdicts) != 1 or line.verdicts[0].reason:
        return None
    [verdict] = line.verdicts
    plain = len(verdict.pipeline.stages) == 1 and verdict.text == line.text.strip()
    if not plain or verdict.pipeline.start != verdict.last.words[0].start:
        return None
    if not all(word.literal for word in verdict.last.words):
        return None
    plan = line.plan(verdict)
    return plan if plan.filter and not plan.injected and len(plan.filter.streams) == 2 else None


def _may_be_cleaned(verdict: Verdict) -> bool:
    if verdict.refusal:
        return verdict.refusal == BUILTIN and verdict.argv[0] in _QUIET_BUILTINS
    literal = all(stage.words[0].literal for stage in verdict.pipeline.stages if stage.words)
    return literal and (not verdict.reason or verdict.choice.merely_unfiltered)


def line_from_history(first_command: str, new_number: str, entry: str) -> tuple[str, bool]:
    """The typed line, from bash's `history 1`, and whether it surely is the one about to run.

    Under `ignorespace` or `ignoredups` the entry is an old one, which counts only if the command agrees with it.
    """
    text = re.sub(r"^ *\d+[ *] ", "", entry, count=1).removesuffix("\n")
    if text.split() == first_command.split():
        return text, True
    # By its number it is new, unless a history shared with other terminals has just added it.
    if entry.split(maxsplit=1)[:1] == [new_number]:
        return text, first_command.partition(" ")[0] in text
    # Only the first word, since an alias may have added others.
    return (text if first_command.split()[:1] == text.split()[:1] else ""), False
