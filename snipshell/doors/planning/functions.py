"""The shell code that defines a line's functions (`shellrc/lib/shadow.sh`), and that answers a call of one.

The shell reads this code with the user's aliases in force, so each builtin in it has a backslash.
"""

from __future__ import annotations

import os

from snipshell.doors.planning.plan import LinePlan, Plan
from snipshell.filtering.model import assigned_in
from snipshell.screen.programs import stray_prefix
from snipshell.screen.quoting import join_words, quote
from snipshell.screen.shadowing import GLOB, IN_ZSH, Risk
from snipshell.screen.verdicts import Verdict

SOURCED_BYTES = 1 << 16
VALUE_END = "\x1e"  # After each NAME=VALUE that a function reports.


def defining_code(line: LinePlan) -> str:
    """Empty if the line needs no function."""
    code = [shadowing_code(line, word) for word in line.words_to_shadow()]
    runs = " ".join(dict.fromkeys(each.run.argv[0] for each in line.slices))
    settings = [watching_code(line), f"__snip_runs_watched={quote(runs)}"]
    return "; ".join([*settings, *filter(None, code)]) if any(code) else ""


def shadowing_code(line: LinePlan, word: str) -> str:
    """Gives `word` a function, if the shell finds that safe. Empty if it is safe in no shell."""
    terms, sourced = line.screening.shadowing.terms(word), _sourced_text(line)
    if terms.refusal or f"-v {word}" in sourced or f"type {word}" in sourced:
        return ""
    risks: list[Risk] = [*terms.risks]
    if line.runs("which", "where"):  # Only in zsh are these builtins, which see functions.
        risks.append((IN_ZSH, ""))
    if any("*" in row and word in row.split() for row in sourced.splitlines()):
        risks.append((GLOB, ""))
    return join_words(["__snip_shadow", word, *(part for risk in risks for part in risk)])


def watching_code(line: LinePlan) -> str:
    """Names the variables whose values a function reports, since a filter takes them for arguments."""
    return f"__snip_watched=({join_words(line.setup.catalog.variables)})"


def answer_call(
    line: LinePlan, fields: list[str], directory: str, terminal: bool, replaceable: bool = False
) -> tuple[Plan | None, str]:
    """The plan for the output that is about to come, and the code that runs the command.

    `fields` are the values of the watched variables, and then the command's words.
    With `replaceable`, the line is all of a shell's script, so the shell would become its last command.
    """
    values, *argv = fields
    verdict = line.screening.verdict_for(argv)
    usable = verdict if verdict and not verdict.refusal else None
    code = []
    if replaceable and usable and _ends_the_shell(line, usable):  # Only zsh does so from inside a block.
        code.append("__snip_last=${ZSH_VERSION-}" if usable.in_block else "__snip_last=1")
    plan = line.plan(usable, argv, directory, seen=reported(values)) if usable and not stray_prefix(argv) else None
    if slices := [each for each in line.slices if each.ends_in(argv)]:
        plan = plan or line.plan_for_slice(slices[0], argv)
        plan.slices = slices
    # A reader that has both streams in one cannot leave one of them alone.
    elif stray_prefix(argv) or (plan and plan.filter and len(plan.filter.streams) == 1):
        return None, "; ".join([*code, f"__snip_way=own __snip_line={quote(line.text)}"])
    if not plan:
        return None, ""
    code.append("__snip_way=read" + " __snip_joins=1" * bool(plan.filter))
    if settings := assignments(plan.environment(terminal)):
        code.append(f"\\local -x {settings}")
    if plan.injected:
        at = next((index for index, word in enumerate(argv) if word != plan.argv[index]), len(argv))
        added = plan.argv[at : at + len(plan.argv) - len(argv)]
        code.append("\\local IFS=' '")  # Without a space there, bash 3.2 joins a slice of the arguments into one.
        code.append(f'\\set -- "${{@:1:{at}}}" {join_words(added)} "${{@:{at + 1}}}"')
    return plan, "; ".join(code)


def reported(values: str) -> dict[str, str]:
    """The variables in what `__snip_note_values` has collected."""
    return assigned_in(values.split(VALUE_END))


def assignments(variables: dict[str, str]) -> str:
    return " ".join(f"{name}={quote(value)}" for name, value in variables.items())


def _ends_the_shell(line: LinePlan, verdict: Verdict) -> bool:
    """Where two commands start with one word, a call may be either's."""
    stage, pipeline = verdict.last, verdict.pipeline
    if not verdict.ends_the_line or len(pipeline.stages) > 1 or line.runs("source", "."):
        return False
    alike = [other for other in line.stages if other.words and other.argv[0] == stage.argv[0]]
    expanded = any(not other.words[0].literal for other in line.stages if other.words)
    return len(alike) == 1 and not (expanded or pipeline.negated or pipeline.timed or stage.redirected)


def _sourced_text(line: LinePlan) -> str:
    """The start of each file that the line sources, as far as it can be seen: it may use a function's word too."""
    text = ""
    for stage in line.stages:
        if stage.argv[:1] in (["source"], ["."]) and stage.argv[1:]:
            path = os.path.join(line.setup.directory, stage.argv[1])
            try:
                if os.path.isfile(path):
                    with open(path, "rb") as file:
                        text += os.fsdecode(file.read(SOURCED_BYTES))
            except OSError:
                pass
    return text
