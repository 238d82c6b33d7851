"""The everyday part of Go's text/template. Anything else is refused with a ValueError that names it."""

from __future__ import annotations

import operator
from collections.abc import Callable
from re import Match
from typing import Any

from snipshell.filtering.regex import pattern

Node = tuple[Any, ...]  # A kind, then its parts.

MAX_NESTING = 40

_ACTION = r'(?s)\{\{(-\s)?((?:/\*.*?\*/|"(?:[^"\\]|\\.)*"|`[^`]*`|[^"`])*?)(\s-)?\}\}'
_TOKEN = r'"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[()|,]|[^\s()|,"`:]+|\S'
_CONSTANTS = {"true": True, "false": False, "nil": None}
_STRING_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}


def show(value: Any) -> str:
    """A value as Go's `%v` prints it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return f"[{' '.join(map(show, value))}]"
    if isinstance(value, dict):
        return f"map[{' '.join(f'{key}:{show(value[key])}' for key in sorted(value))}]"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "<nil>" if value is None else str(value)


def _printf(layout: str, *values: Any) -> str:
    remaining = list(values)

    def convert(match: Match[str]) -> str:
        options, verb = match.groups()
        if verb == "%":
            return "%"
        value = remaining.pop(0)
        if verb == "q":
            value = '"' + show(value).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
        return f"%{options}s" % show(value) if verb in "svtq" else str(match[0] % (value,))

    return pattern(r"%([-+ 0#]*\d{0,3}(?:\.\d{1,3})?)([a-zA-Z%])").sub(convert, layout)


def _index(value: Any, *keys: Any) -> Any:
    for key in keys:
        counts = isinstance(value, dict) and all(type(item) is int for item in value.values())
        value = value.get(key, 0 if counts else None) if isinstance(value, dict) else value[key]
    return value


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "eq": lambda first, *others: first in others,
    "ne": operator.ne, "lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge,
    "not": operator.not_, "index": _index, "printf": _printf,
    "len": lambda value: len(value.encode("utf-8", "replace") if isinstance(value, str) else value),
}  # fmt: skip


class Template:
    def __init__(self, source: str) -> None:
        self._items = _scan(source)[::-1]  # A stack: text, or the tokens of an action.
        self._variables = {"$"}
        self._nodes, closing = self._parse_list(0)
        if closing:
            raise ValueError(f"template: unexpected {{{{{closing[0]}}}}}")

    def render(self, data: Any) -> str:
        return _render(self._nodes, data, {"$": data})

    def _parse_list(self, depth: int) -> tuple[list[Node], list[str]]:
        """Nodes up to an `else` or `end`, and that action's tokens."""
        nodes: list[Node] = []
        while self._items:
            item = self._items.pop()
            if isinstance(item, str):
                nodes.append(("text", item))
            elif item[0] in ("else", "end"):
                return nodes, item
            elif item[0] in ("if", "with", "range"):
                nodes.append(self._parse_block(item, depth + 1))
            else:
                nodes.append(("print", self._parse_expression(item, depth)))
        return nodes, []

    def _parse_block(self, tokens: list[str], depth: int) -> Node:
        keyword, *tokens = tokens
        names = []
        if ":=" in tokens:
            split = tokens.index(":=")
            names, tokens = [name for name in tokens[:split] if name != ","], tokens[split + 1 :]
        subject = self._parse_expression(tokens, depth)
        self._variables.update(names)
        body, closing = self._parse_list(depth)
        otherwise: list[Node] = []
        if closing[:2] in (["else", "if"], ["else", "with"]):
            otherwise, closing = [self._parse_block(closing[1:], depth + 1)], ["end"]
        elif closing == ["else"]:
            otherwise, closing = self._parse_list(depth)
        if closing != ["end"]:
            raise ValueError(f"template: {{{{{keyword}}}}} has no {{{{end}}}}")
        return keyword, subject, names, body, otherwise

    def _parse_expression(self, tokens: list[str], depth: int) -> Node:
        stack = tokens[::-1]
        node = self._parse_pipe(stack, depth)
        if stack:
            raise ValueError(f"template: unexpected {stack[-1]!r}")
        return node

    def _parse_pipe(self, stack: list[str], depth: int) -> Node:
        if depth > MAX_NESTING:
            raise ValueError(f"template: nested more than {MAX_NESTING} deep")
        piped: list[Node] = []
        while True:
            function = stack.pop() if stack and stack[-1] in (*_FUNCTIONS, "and", "or") else ""
            operands = []
            while stack and stack[-1] not in (")", "|"):
                operands.append(self._parse_operand(stack, depth))
            operands += piped
            if not operands or (not function and len(operands) > 1):
                raise ValueError("template: an action needs one value, or a function and its arguments")
            piped = [("call", function, operands) if function else operands[0]]
            if stack[-1:] != ["|"]:
                return piped[0]
            stack.pop()

    def _parse_operand(self, stack: list[str], depth: int) -> Node:
        token = stack.pop()
        if token == "(":
            node = self._parse_pipe(stack, depth + 1)
            if not stack:
                raise ValueError("template: unclosed (")
            stack.pop()
            return node
        if token in _CONSTANTS:
            return "value", _CONSTANTS[token]
        if token[0] == "`":
            return "value", token[1:-1]
        if token[0] == '"':
            return "value", pattern(r"\\(.)").sub(lambda match: _STRING_ESCAPES.get(match[1], match[0]), token[1:-1])
        if pattern(r"^-?\d{1,18}(?:\.\d+)?$").match(token):
            return "value", float(token) if "." in token else int(token)
        root, *fields = token.split(".")
        if token == "." or ((not root or root in self._variables) and all(fields)):
            return "field", root, [field for field in fields if field]
        raise ValueError(f"template: {token!r} is not supported")


def _scan(source: str) -> list[str | list[str]]:
    items: list[str | list[str]] = []
    position, trim = 0, False
    while True:
        opening = source.find("{{", position)
        text = source[position : opening if opening >= 0 else None]
        text = text.lstrip() if trim else text
        if opening < 0:
            return [*items, text]
        match = pattern(_ACTION).match(source, opening)
        if not match or not match[2].strip():
            raise ValueError("template: an action is empty or has no }}")
        items.append(text.rstrip() if match[1] else text)
        if not match[2].strip().startswith("/*"):
            items.append(pattern(_TOKEN).findall(match[2].strip()))
        position, trim = match.end(), bool(match[3])


def _evaluate(node: Node, dot: Any, variables: dict[str, Any]) -> Any:
    if node[0] == "value":
        return node[1]
    if node[0] == "call" and node[1] in ("and", "or"):
        for operand in node[2]:
            value = _evaluate(operand, dot, variables)
            if bool(value) == (node[1] == "or"):
                break
        return value
    if node[0] == "call":
        return _FUNCTIONS[node[1]](*(_evaluate(operand, dot, variables) for operand in node[2]))
    value = variables[node[1]] if node[1] else dot
    for field in node[2]:
        value = None if value is None else value.get(field)
    return value


def _render(nodes: list[Node], dot: Any, variables: dict[str, Any]) -> str:
    out = []
    for kind, subject, *block in nodes:
        if kind == "text":
            out.append(subject)
            continue
        value = _evaluate(subject, dot, variables)
        if kind == "print":
            out.append("<no value>" if value is None else show(value))
            continue
        names, body, otherwise = block
        if not value:
            out.append(_render(otherwise, dot, variables))
        elif kind == "range":
            if isinstance(value, str):
                raise ValueError("template: range cannot iterate over text")
            for pair in sorted(value.items()) if isinstance(value, dict) else enumerate(value):
                out.append(_render(body, pair[1], variables | dict(zip(names[::-1], pair[::-1], strict=False))))
        else:
            out.append(_render(body, value if kind == "with" else dot, variables | dict.fromkeys(names, value)))
    return "".join(out)
