"""The shell code that defines a line's functions (`shellrc/lib/shadow.sh`), and that answers a call of one."""

from __future__ import annotations

import posix

from snipshell.screen.programs import stray_prefix
from snipshell.screen.quoting import join_words, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snipshell.doors.planning.plan import LinePlan, Plan
    from snipshell.screen.verdicts import Verdict

SOURCED_BYTES = 1 << 16


def defining_code(line: LinePlan) -> str:
    """Empty if the line needs no function."""
    words = line.words_to_shadow()
    sourced = _sourced_text(line) if words else ""
    unseen = [word for word in words if f"-v {word}" not in sourced and f"type {word}" not in sourced]
    code = "; ".join(f"__snip_shadow {quote(word)}" for word in unseen)
    if code and line.runs("which", "where"):  # Only in zsh are these builtins, which see functions.
        return f"[[ -n ${{ZSH_VERSION-}} ]] || {{ {code}; }}"
    return code


def answer_call(
    line: LinePlan, argv: list[str], directory: str, terminal: bool, replaceable: bool = False
) -> tuple[Plan | None, str]:
    """The plan for the output that is about to come, and the code that runs the command.

    With `replaceable`, the line is all of a shell's script, so the shell would become its last command.
    """
    verdict = line.screening.verdict_for(argv)
    usable = verdict if verdict and not verdict.refusal else None
    code = []
    if replaceable and usable and _ends_the_shell(line, usable):  # Only zsh does so from inside a block.
        code.append("__snip_last=${ZSH_VERSION-}" if usable.in_block else "__snip_last=1")
    plan = line.plan(usable, argv, directory) if usable and not stray_prefix(argv) else None
    # A reader that has both streams in one cannot leave one of them alone.
    if stray_prefix(argv) or (plan and plan.filter and len(plan.filter.streams) == 1):
        return None, "; ".join([*code, f"__snip_way=own __snip_line={quote(line.text)}"])
    if not plan:
        return None, ""
    code.append("__snip_way=read" + " __snip_joins=1" * bool(plan.filter))
    if settings := assignments(plan.environment(terminal)):
        code.append(f"local -x {settings}")
    if plan.injected:
        at = next((index for index, word in enumerate(argv) if word != plan.argv[index]), len(argv))
        added = plan.argv[at : at + len(plan.argv) - len(argv)]
        code.append(f'set -- "${{@:1:{at}}}" {join_words(added)} "${{@:{at + 1}}}"')
    return plan, "; ".join(code)


def assignments(variables: dict[str, str]) -> str:
    return " ".join(f"{name}={quote(value)}" for name, value in variables.items())


def _ends_the_shell(line: LinePlan, verdict: Verdict) -> bool:
    """Where two commands start with one word, a call may be either's."""
    stage = verdict.last
    if not verdict.ends_the_line or len(verdict.pipeline.stages) > 1 or line.runs("source", "."):
        return False
    alike = [other for other in line.stages if other.words and other.argv[0] == stage.argv[0]]
    expanded = any(not other.words[0].literal for other in line.stages if other.words)
    negated_or_timed = verdict.pipeline.start != (stage.assignments + stage.words)[0].start
    return len(alike) == 1 and not (expanded or negated_or_timed or stage.redirected)


def _sourced_text(line: LinePlan) -> str:
    """The start of each file that the line sources, as far as it can be seen: it may look for a program."""
    text = ""
    for stage in line.stages:
        if stage.argv[:1] in (["source"], ["."]) and stage.argv[1:]:
            path = stage.argv[1] if stage.argv[1].startswith("/") else f"{line.setup.directory}/{stage.argv[1]}"
            try:
                if posix.stat(path).st_mode & 0o170000 == 0o100000:
                    with open(path, "rb") as file:
                        text += file.read(SOURCED_BYTES).decode(errors="replace")
            except OSError:
                pass
    return text
