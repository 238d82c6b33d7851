"""Whether a script of Codex's code mode merely prints what its commands print, and how much of that the model sees.

A command's result is an object, which a script may pass around freely. Its text can be reached only by the name
`output`, by `JSON.stringify`, or by a function that is not listed here. So a script merely prints if it calls nothing
but listed functions, and those two names stand only where their value goes whole into `text(…)`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from snipshell.agents.harnesses.codex import javascript
from snipshell.agents.harnesses.codex.javascript import Group, Node, is_name, split

_PRINTS = {"text", "notify"}
_COMMANDS = {"exec_command", "write_stdin"}
_LOOPS = {"for", "while", "forEach", "map"}
_HARMLESS_CALLS = {
    *("if", "else", "catch", "async", "await", "return", "of"),
    *("all", "allSettled", "then", "push", "entries", "join", "trim", "trimEnd", "stringify", "Promise", "setTimeout"),
    *("load", "exit", "image", "yield_control", "apply_patch", "update_plan", "view_image"),
}
_OUTPUT_TEXT = {"output", "stringify"}
_WAYS_AROUND = {"Object", "in", "original_token_count", '"output"', "'output'", "`output`"}
_JOINERS = ("+", "??", "||", "...")
_TIDYING = re.compile(r"(?:\??\.(?:trim|trimEnd|join)\()*")
_PRAGMA = re.compile(r'\s*// @exec:[^\n]*"max_output_tokens"\s*:\s*(\d+)')
_TURNS_OF_A_LOOP = 4  # A guess, where a loop decides how many commands there are.


class Printing:
    """A script that merely prints. Raises ValueError for any other."""

    def __init__(self, source: str) -> None:
        self.commands = 0
        self.as_json = False  # Then the model's limit counts the escapes.
        self.tokens = int(pragma[1]) if (pragma := _PRAGMA.match(source)) else None  # For all that it prints.
        self._arguments: list[dict[str, Node]] = []
        self._prints_text = self._prints_result = False
        script = javascript.parse(source)
        if _WAYS_AROUND.intersection(_tokens(script.nodes)):
            raise ValueError("it may look into a result")
        self._visit(script, printed=False, repeated=False)
        if not (self.commands and (self._prints_text or self._prints_result)):
            raise ValueError("it prints no command's output")
        self.as_json |= not self._prints_text

    def tokens_for(self, line: str) -> int | None:
        """The `max_output_tokens` of the call that runs a line. The highest, if it could be any of several."""
        its_own = [given for given in self._arguments if javascript.string_value(given.get("cmd", "")) == line]
        asked = [str(given.get("max_output_tokens")) for given in its_own or self._arguments]
        return max(map(int, asked)) if all(map(str.isdecimal, asked)) else None

    def _visit(self, group: Group, printed: bool, repeated: bool) -> None:
        _drop_safe_names(group)
        in_loop_body, nodes = False, group.nodes
        for before, node in zip(["", *nodes], nodes, strict=False):
            if isinstance(node, str):
                if node in _OUTPUT_TEXT and not printed:
                    raise ValueError("it keeps the output")
                in_loop_body = node in ("for", "while") or (in_loop_body and node != ";")
                self._prints_result |= nodes == [node] and node in _PRINTS  # As in `results.forEach(text)`.
                continue
            called = str(before) if node.opener == "(" and is_name(before) else ""
            self._visit(node, printed or called in _PRINTS, repeated or in_loop_body or called in _LOOPS)
            if called:
                self._note_call(called, node.nodes, repeated or in_loop_body)
            in_loop_body &= node.opener != "{"

    def _note_call(self, name: str, arguments: list[Node], repeated: bool) -> None:
        first = arguments[0] if arguments else ""
        if name in _COMMANDS:
            self.commands += _TURNS_OF_A_LOOP if repeated else 1
            self._arguments.append(javascript.properties(first) if isinstance(first, Group) else {})
        elif name in _PRINTS:
            if not _hands_on(arguments):
                raise ValueError("it prints something made from the output")
            self._prints_text |= _has_text(arguments)
            self._prints_result |= _may_hold_result(arguments)
            self.as_json |= str(first) in ("{", "[") or "stringify" in _tokens(arguments)
        elif name == "store":  # A later script could parse anything else.
            if arguments[-1:] != ["session_id"]:
                raise ValueError("it stores a result")
        elif name not in _HARMLESS_CALLS | _LOOPS:
            raise ValueError(f"it calls {name}")


def _drop_safe_names(group: Group) -> None:
    """`{output}` and `{output: result.output}` move the text, but it can still be reached only by that name."""
    if group.opener != "{":
        return
    kept: list[Node] = []
    for part, comma in split(group.nodes, ","):
        copied = part[:2] == ["output", ":"] and part[-2:] in ([".", "output"], ["?.", "output"])
        plain = all(is_name(node) or node in (".", "?.") for node in part[2:])
        kept += ["value"] if part == ["output"] or (copied and plain) else part
        kept += [comma] if comma else []
    group.nodes = kept


def _hands_on(nodes: list[Node]) -> bool:
    """Whether all of the output's text in an expression becomes part of its value, and decides nothing."""
    for clause, ending in split(nodes, ",", ":", "?", "=>"):
        if _has_text(clause):
            operands = [operand for operand, _ in split(clause, *_JOINERS)]
            if ending in ("?", "=>") or not all(map(_is_whole, operands)):
                return False
    return True


def _is_whole(operand: list[Node]) -> bool:
    """Whether this is a plain chain such as `results[0].output.trim()`, with no operator or further use of the text."""
    if any(isinstance(node, str) and not re.match(r"""[\w$"'`]|\??\.$""", node) for node in operand):
        return False
    for index, node in enumerate(operand):
        if node == "stringify" or not _has_text([node]):
            continue
        before = operand[index - 1] if index else "map"
        if isinstance(node, Group) and not (before in ("map", "stringify") and _hands_on_each(node)):
            return False
        return _only_tidies(operand[index + 1 :])
    return "stringify" not in operand or _only_tidies(operand[operand.index("stringify") + 2 :])


def _hands_on_each(group: Group) -> bool:
    holes = [node for node in group.nodes if isinstance(node, Group)] if group.opener == "`" else [group]
    return all(_hands_on(hole.nodes) for hole in holes)


def _only_tidies(rest: list[Node]) -> bool:
    return bool(_TIDYING.fullmatch("".join(map(str, rest)))) and not _has_text(rest)


def _may_hold_result(nodes: list[Node]) -> bool:
    """Whether a value may be a whole result, and not only a part such as `result.exit_code`."""
    for before, node, after in zip(["", *nodes], nodes, [*nodes[1:], ""], strict=False):
        if isinstance(node, Group):
            whole = before in _COMMANDS or _may_hold_result(node.nodes)
        else:
            whole = is_name(node) and (before not in (".", "?.") or node == "value")
        if whole and after not in (".", "?.", ":"):
            return True
    return False


def _has_text(nodes: list[Node]) -> bool:
    return not _OUTPUT_TEXT.isdisjoint(_tokens(nodes))


def _tokens(nodes: list[Node]) -> Iterator[str]:
    for node in nodes:
        yield from _tokens(node.nodes) if isinstance(node, Group) else [node]
