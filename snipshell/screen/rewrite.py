"""Puts `snip run` into a line, for a harness that offers no way into its shell. Text is never re-quoted."""

from __future__ import annotations

from snipshell.screen.programs import OWN_NAMES, Policy, base_name, stray_prefix
from snipshell.screen.verdicts import OPTED_OUT, Screening, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Rewrite:
    """`bare` is the line without the prefixes that an agent copied, and `screening` is about that."""

    def __init__(self, line: str, policy: Policy) -> None:
        self.bare = line
        self.screening = Screening(line, policy, rewriting=True)
        if policy.strip_mimicry and self.screening.refusal in ("", OPTED_OUT):
            self.bare = _splice(line, _stray_spans(self.screening))
            if self.bare != line:
                self.screening = Screening(self.bare, policy, rewriting=True)

    def prefixed(self, prefix_for: Callable[[Verdict], str]) -> str:
        chosen = [verdict for verdict in self.screening.verdicts if not verdict.reason and _stderr_is_plain(verdict)]
        starts = [(verdict.last.words[0].start, prefix_for(verdict)) for verdict in chosen]
        return _splice(self.bare, [(start, start, prefix) for start, prefix in starts])


def _stderr_is_plain(verdict: Verdict) -> bool:
    """`snip run` cannot tell `2>fifo` or `2>&3` from a harness that reads stderr on a second pipe."""
    redirections = [redirection[1:] for redirection in verdict.last.redirections if redirection[0] == "2"]
    return all(redirection in ((">&", "1"), (">", "/dev/null")) for redirection in redirections)


def _stray_spans(screening: Screening) -> list[tuple[int, int, str]]:
    spans = []
    for pipeline in screening.pipelines:
        for stage in pipeline.stages:
            count = _prefix_length(stage.argv)
            # One span a word, since a redirection may stand between two of them.
            for word, following in zip(stage.words[:count], stage.words[1:], strict=False):
                spans.append((word.start, word.end + (following.start == word.end + 1), ""))
    return spans


def _prefix_length(argv: list[str]) -> int:
    """Like `stray_prefix`, with the form that stands behind a pipe."""
    count = stray_prefix(argv)
    rest = argv[count:]
    if rest[1:3] == ["run", "--as"] and base_name(rest[0]) in OWN_NAMES:
        dashes = 5 if rest[4:5] == ["--selected"] else 4
        if rest[dashes : dashes + 1] == ["--"] and rest[dashes + 1 :]:
            return count + dashes + 1 + _prefix_length(rest[dashes + 1 :])
    return count


def _splice(text: str, spans: list[tuple[int, int, str]]) -> str:
    for start, end, replacement in sorted(spans, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text
