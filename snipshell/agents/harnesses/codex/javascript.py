"""Splits a script into tokens, nested by their brackets. It knows no grammar, and refuses regular expressions."""

from __future__ import annotations

import re

_TOKEN = re.compile(
    r"""(?P<skipped>\s+|//[^\n]*|/\*.*?\*/)
    |"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'
    |[\w$]+|\.\.\.|\?\.|\?\?|\|\||&&|=>|\+\+|\+=|[=!<>]=*|[-+*%?:;,.`()\[\]{}]""",
    re.VERBOSE | re.DOTALL,
)
_TEMPLATE_TEXT = re.compile(r"((?:[^`\\$]|\\.|\$(?!\{))*+)(`|\$\{)", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))", re.DOTALL)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "${": "}"}


class Group:
    """What stands between two brackets. A template opens with a backtick, and holds one `${` group for each hole."""

    def __init__(self, opener: str) -> None:
        self.opener = opener
        self.nodes: list[Node] = []

    def __str__(self) -> str:
        return self.opener


Node = str | Group


def parse(source: str) -> Group:
    """A template without holes becomes a string token. Raises ValueError for what it cannot split."""
    unclosed, position = [Group("")], 0
    while position < len(source):
        group = unclosed[-1]
        found = (_TEMPLATE_TEXT if group.opener == "`" else _TOKEN).match(source, position)
        if not found:
            raise ValueError(f"no token at {position}")
        position, token = found.end(), found[2] if group.opener == "`" else found[0]
        if token == group.opener == "`":
            unclosed.pop()
            if not group.nodes:
                unclosed[-1].nodes[-1] = f"`{found[1]}`"
        elif token in _CLOSERS or token == "`":
            unclosed.append(Group(token))
            group.nodes.append(unclosed[-1])
        elif token in _CLOSERS.values():
            if token != _CLOSERS.get(unclosed.pop().opener):
                raise ValueError(f"a stray {token}")
        elif not found["skipped"]:
            group.nodes.append(token)
    if len(unclosed) > 1:
        raise ValueError("a bracket is not closed")
    return unclosed[0]


def is_name(node: Node) -> bool:
    return isinstance(node, str) and node.replace("$", "_").isidentifier()


def string_value(node: Node) -> str | None:
    """None for anything but a string literal."""
    return unescape(node[1:-1]) if isinstance(node, str) and node.startswith(("'", '"', "`")) else None


def unescape(text: str) -> str:
    return _ESCAPE.sub(_escaped_character, text)


def _escaped_character(escape: re.Match[str]) -> str:
    if escape[1]:
        return chr(int(escape[1], 16)).encode(errors="replace").decode()
    return {"n": "\n", "t": "\t", "r": "\r", "\n": ""}.get(escape[2], escape[2])


def split(nodes: list[Node], *separators: str) -> list[tuple[list[Node], str]]:
    """Each part with the separator that ends it, which is empty for the last."""
    parts: list[tuple[list[Node], str]] = []
    part: list[Node] = []
    for node in nodes:
        if node in separators:
            parts.append((part, str(node)))
            part = []
        else:
            part.append(node)
    return [*parts, (part, "")]


def properties(group: Group) -> dict[str, Node]:
    """Those of an object literal whose value is one token."""
    pairs = (part for part, _ in split(group.nodes, ",") if len(part) == 3 and part[1] == ":")
    return {string_value(key) or str(key): value for key, _, value in pairs}
