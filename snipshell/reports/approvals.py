"""What `snip trust` shows of a file that it approves."""

from __future__ import annotations

import difflib
import shlex

from snipshell.encoding import decode
from snipshell.filtering.document import parse_yaml
from snipshell.filtering.schema import Checker
from snipshell.reports.page import ACCENT, BAD, GOOD, QUIET, WARNING, Page
from snipshell.reports.wording import visible
from snipshell.store import paths, trust
from snipshell.store.config import parse_config
from snipshell.store.loader import FILTER_SUFFIXES

_DIFF_STYLES = {"+": GOOD, "-": BAD, "@": ACCENT}


def show_approval(page: Page, path: str, content: bytes, trusted: dict[str, str]) -> None:
    """All of a new file, or its changes since the last approval; then what it can do to a command."""
    name, earlier = (paths.abbreviate(path), "bold"), trust.last_approved(path, trusted)
    if trust.is_trusted(path, content, trusted):
        page.line(name, ("  is already trusted as it is", QUIET), indent="")
        return
    if earlier is None:
        known = trust.approvals(path, trusted)
        page.line(
            name, ("  has changed; no copy of the approved text was kept" if known else "  is new", QUIET), indent=""
        )
        lines = [f"+{line}" for line in _lines(content)]
    else:
        page.line(name, ("  has changed since you approved it", QUIET), indent="")
        lines = list(difflib.unified_diff(_lines(earlier), _lines(content), lineterm=""))[2:]
    for line in lines or ["(empty)" if earlier is None else "(only its line endings differ)"]:
        page.line((line, _DIFF_STYLES.get(line[0], "")))
    for effect in _effects(path, content):
        page.paragraph(effect, WARNING, indent="")
    page.line()


def _lines(content: bytes) -> list[str]:
    return [visible(decode(line)) for line in content.removeprefix(b"\xef\xbb\xbf").splitlines()]


def _effects(path: str, content: bytes) -> list[str]:
    try:
        if not path.lower().endswith(FILTER_SUFFIXES):
            parse_config(path, content)
            return []
        spec = Checker().filter(parse_yaml(content))
    except ValueError as error:
        return [f"It does not load: {error}"]
    if not (commands := ", ".join(spec["match"]["command"])):
        return []
    added = [*spec["inject"]["args"], *(word for pair in spec["inject"]["defaults"].items() for word in pair if word)]
    variables = [f"{name}={value}" for name, value in spec["env"].items()]
    effects = [f"It decides what an agent reads of: {commands}"]
    effects += [f"It adds these arguments: {shlex.join(added)}"] * bool(added)
    effects += [f"It sets these variables: {shlex.join(variables)}"] * bool(variables)
    return effects + ["It lets snip run the command a second time, to measure."] * bool(added and spec["read_only"])
