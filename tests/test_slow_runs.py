"""Every built-in sample as a slow command prints it: a few lines, a silence, a few lines."""

import re
from collections import Counter
from itertools import takewhile
from pathlib import Path

import pytest

from snipshell.authoring.verify import contexts_for, load_filter
from snipshell.encoding import decode, encode
from snipshell.filtering.capture import Capture
from snipshell.filtering.guards import RESTORED
from snipshell.filtering.model import Filter
from snipshell.filtering.regex import pattern
from snipshell.filtering.text import render
from snipshell.store import paths
from snipshell.store.loader import filter_files
from snipshell.store.setup import Setup

POINTER = "[full output: §]"
# These come once in a run, and the note on an unfinished one repeats lines on purpose.
LAST_NOTES = re.compile(rf"(?ms)^\[[^\n]*(?:ends with:|status \d+)\]$.*|{re.escape(POINTER)}\n")


class Archive:
    """Its pointer is short, so that the small samples are cut too."""

    always, failed = False, ""

    def mark_partial(self, how):
        pass

    def pointer(self, succeeded):
        return POINTER + "\n"

    def secure(self):
        return True


def played(spec, context, lines, at_once, status):
    capture, shown = Capture(Filter(spec), context, Archive()), b""
    for start in range(0, len(lines), at_once):
        shown += capture.feed(encode("".join(lines[start : start + at_once])))
        if at_once < len(lines):
            shown += capture.hurry(silent=True, overdue=False)
    shown += capture.finish(status)
    assert capture.failure is None
    return decode(shown) + capture.pointer()


def headings_by_row(lines):
    """For each indented line, the lines at the margin that it stands under."""
    found, heading = {}, ""
    for line in filter(str.strip, lines):
        if line[0].isspace():
            found.setdefault(line, set()).add(heading)
        elif not line.startswith('{"'):  # A line of a log is no heading.
            heading = line
    return found


def paired(steps, catalog, key):
    """The `start` or `end` patterns of all `pair` steps."""
    for step in steps:
        included = catalog.load(step["name"]).pipeline if step["action"] == "include" else []
        yield from paired(included + step.get("pipeline", []) + step.get("otherwise", []), catalog, key)
        if step["action"] == "pair":
            yield pattern(step[key])


def faults(spec, test, catalog):
    """What a quick run does is the business of the filter's own tests, so it is the standard here."""
    new_context = contexts_for(catalog, test)
    text = test["input"] if spec["verbatim"] else render(test["input"], new_context().redraw)
    lines, raw = re.findall(r".*\n|.+", text), text.split("\n")
    starts, ends = (list(paired(spec["pipeline"], catalog, key)) for key in ("start", "end"))
    quick = played(spec, new_context(), lines, len(lines) or 1, test["exit_code"])
    printed, in_quick = Counter(filter(str.strip, raw)), Counter(quick.split("\n"))
    raw_headings, quick_headings = headings_by_row(raw), headings_by_row(quick.split("\n"))
    for at_once in (1, 3, 7):
        shown = played(spec, new_context(), lines, at_once, test["exit_code"])
        yield from (f"loses {fact!r}" for fact in test["facts"] if fact in text and fact in quick and fact not in shown)
        slow = LAST_NOTES.sub("", shown).split("\n")
        # An item that is still open is named again once others have ended, and an end names its own item.
        rest = [line for line in slow if not any(start.search(line) for start in starts)]
        yield from (f"doubles {line!r}" for line in Counter(rest) - (printed | in_quick) if line in printed)
        in_place, rest = (list(takewhile(RESTORED.__ne__, part)) for part in (slow, rest))
        may_grow = test["injected"] or "\r" in text  # A cap is announced, and a bar is shown as it stands.
        if len(encode("\n".join(rest).strip())) > len(encode(text)) and not may_grow:
            yield "grows"
        for row, headings in headings_by_row(in_place).items():
            expected = raw_headings.get(row, set()) & quick_headings.get(row, set())
            if expected and not any(end.search(row) for end in ends):
                strangers = (headings - raw_headings[row] - quick_headings[row]) & printed.keys()
                yield from (f"puts {row!r} under {heading!r}" for heading in strangers)


@pytest.mark.parametrize("folder", sorted(Path(paths.BUILTIN_FILTERS).glob("*/")), ids=lambda folder: folder.name)
def test_a_slow_run_says_what_a_quick_one_does(folder):
    catalog = Setup().catalog
    specs = [load_filter(path)[0] for path in filter_files(str(folder))]
    found = [
        f"{spec['name']}, {test['name']}: {fault}"
        for spec in specs
        for test in spec["tests"]
        for fault in dict.fromkeys(faults(spec, test, catalog))
    ]
    assert not found, "\n".join(found)
