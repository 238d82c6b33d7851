"""Copies facts from the records in `snipshell/agents/harnesses/` to where every command needs them at once.

python -m scripts.harnesses
"""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping
from pathlib import Path

from snipshell.agents.envelope import Envelope
from snipshell.agents.harness import Harness
from snipshell.agents.registry import HOOKED, RECORDS

ROOT = Path(__file__).parents[1]
NOTICE = "Generated from snipshell/agents/harnesses/ by `python -m scripts.harnesses`."
# Where several marks are new at once, an editor's terminal is likelier to hold a harness with a limit than the reverse.
ORDERED = sorted(RECORDS.values(), key=lambda harness: type(harness).limit is Harness.limit)


def generated() -> dict[Path, str]:
    return {ROOT / "snipshell/harness_facts.py": _python(), ROOT / "shellrc/lib/harnesses.sh": _shell()}


def _python() -> str:
    programs = sorted(program for harness in ORDERED for program in harness.programs)
    scripts = {harness.name: harness.script_mark for harness in ORDERED if harness.script_mark}
    envelopes = {harness.name: vars(harness.envelope) for harness in ORDERED if harness.envelope}
    return f'''\
"""{NOTICE}"""

# fmt: off
# ruff: noqa: E501
from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROGRAMS = {json.dumps(programs)}
HOOKED = {json.dumps(HOOKED)}
REREAD_FILE = {json.dumps([harness.name for harness in ORDERED if harness.rereads_file])}
MARKS: dict[str, tuple[str, ...]] = {_table({harness.name: harness.marks for harness in ORDERED})}
SCRIPT_MARKS: dict[str, tuple[str, str]] = {_table(scripts)}
ENVELOPES: dict[str, dict[str, Any]] = {_table(envelopes)}
'''


def _table(rows: Mapping[str, object]) -> str:
    return "{\n" + "".join(f"    {name!r}: {value!r},\n" for name, value in rows.items()) + "}"


def _shell() -> str:
    lines = ["# shellcheck shell=bash disable=SC2034", f"# {NOTICE} See marks.sh.", "", "__snip_marks=' '"]
    marking = [harness for harness in ORDERED if harness.marks and harness.has_known_shell]
    lines += [f"[[ {_unmarked(harness)} ]] || __snip_marks+='{harness.name} '" for harness in marking]
    lines += ["", "__snip_envelope='' __snip_opens='' __snip_closes='' __snip_filler='' __snip_quote=''"]
    for harness in ORDERED:
        if envelope := harness.envelope:
            parts = {"envelope": harness.name, "opens": envelope.opens, "closes": envelope.closes}
            parts |= {"filler": envelope.filler, "quote": "'" * envelope.quoted}
            lines.append(f"if [[ -z $__snip_envelope && {_marked(harness)} && ({_shapes(envelope)}) ]]; then")
            lines += ["  " + " ".join(f"__snip_{key}={_word(text)}" for key, text in parts.items() if text), "fi"]
    lines += ["", "__snip_wary='' __snip_handover=''"]
    for harness in ORDERED:
        if harness.marks_its_own_shells:
            lines.append(f"if [[ {_marked(harness)} ]]; then __snip_wary={harness.name}; fi")
        if harness.handover:
            lines.append(f"if [[ ${{__snip_line-}} == *{_word(harness.handover)}* ]]; then __snip_handover=1; fi")
    return "\n".join(lines) + "\n"


def _unmarked(harness: Harness) -> str:
    marks = (mark.partition("=") for mark in harness.marks)
    return " && ".join(f"${{{name}-}} != {_word(value)}" if value else f"-z ${{{name}-}}" for name, _, value in marks)


def _marked(harness: Harness) -> str:
    return f"$__snip_marks == *' {harness.name} '*"


def _shapes(envelope: Envelope) -> str:
    certain = any(envelope.ends) or envelope.opens in envelope.begins + envelope.holds
    middle = "".join(f"{_word(text)}*" for text in (envelope.holds, "" if certain else envelope.opens) if text)
    ends = ("?".join(map(_word, end.split("?"))) for end in envelope.ends)
    return " || ".join(f"${{__snip_line-}} == {_word(envelope.begins)}*{middle}{end}" for end in ends)


def _word(text: str) -> str:
    if "\n" in text or "'" in text:
        return "$'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
    return shlex.quote(text) if text else ""


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_text(content)
