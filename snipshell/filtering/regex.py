"""The patterns of filters, compiled when they are first needed, and the replacements that go with them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from re import Match, Pattern

NEVER = r"\z."  # Matches no line, for a pattern that is not given.

_compiled: dict[str, Pattern[str]] = {}


def pattern(source: str) -> Pattern[str]:
    """Compile RE2 syntax. Raises ValueError for a pattern that is not valid."""
    if source not in _compiled:
        from snipshell.filtering.re2 import compile_re2  # A line with no filter is screened without loading `re`.

        _compiled[source] = compile_re2(source)
    return _compiled[source]


def expander(template: str, only_braces: bool = False) -> Callable[..., str]:
    """A function from a match, plus named values, to `template` with `$1`, `${name}` and `$$` filled in."""
    parts = pattern(r"\$(\{\w+\})" if only_braces else r"\$(\$|\w+|\{\w+\})").split(template)
    texts, names = parts[::2], [name.strip("{}") for name in parts[1::2]]

    def expand(match: Match[str] | None, **values: object) -> str:
        pieces = [texts[0]]
        for name, text in zip(names, texts[1:], strict=True):
            pieces += "$" if name == "$" else str(values[name]) if name in values else group(match, name), text
        return "".join(pieces)

    return expand


def substitute(compiled: Pattern[str], expand: Callable[..., str], text: str) -> str:
    """As in Go, an empty match right after another match is not replaced."""
    last_end = -1

    def replace(match: Match[str]) -> str:
        nonlocal last_end
        adjoins, last_end = match.end() == last_end, match.end()
        return "" if adjoins else expand(match)

    return compiled.sub(replace, text)


def group(match: Match[str] | None, name: str) -> str:
    """A group by name or number; empty, as in Go, where it is unknown or took no part."""
    try:
        return (match and match[int(name) if name.isdigit() else name]) or ""
    except IndexError:
        return ""
