"""The kinds of entry that snip puts into a file. Each is a pair of functions on its text; a missing file is empty."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from dataclasses import dataclass, field
from typing import Any, Protocol

from snipshell.agents import wire
from snipshell.agents.editing import jsontext
from snipshell.screen.quoting import quote
from snipshell.store.install import PYTHON, follower, snip_executable

SIGNATURE = "Written by `snip init`"

_OUR_HOOK = re.compile(r"(?:\[ -x .+ \] && )?\[ -x (.+) \] && exec \1 hook \w+; .+", re.DOTALL)


class Edit(Protocol):
    """Both raise ValueError, with the cause, for a text that must be left alone."""

    path: str

    def add(self, text: str) -> str: ...

    def remove(self, text: str) -> str: ...


@dataclass
class Route:
    """One way of reaching an agent."""

    description: str
    edits: list[Edit]
    loaders: list[OwnFile] = field(default_factory=list)  # Shared, so only `snip uninstall` removes them.
    notes: list[str] = field(default_factory=list)


@dataclass
class OwnFile:
    """A whole file of ours, known by its signature."""

    path: str
    content: str

    def add(self, text: str) -> str:
        if text and SIGNATURE not in text:
            raise ValueError("snip did not write it; move it away first")
        return self.content

    def remove(self, text: str) -> str:
        return "" if SIGNATURE in text else text


@dataclass
class Block:
    """Lines between two markers, at the end of a file unless the user has moved them."""

    path: str
    body: str
    comment: str = "# {}"
    header: str = ""  # What a file that holds nothing else has to begin with.

    def add(self, text: str) -> str:
        newline = "\r\n" if "\r\n" in text and self.comment != "# {}" else "\n"  # To a shell, CR is part of a word.
        block = f"{self._marker('>>>')}\n{self.body}\n{self._marker('<<<')}\n".replace("\n", newline)
        if found := self._find(text):
            return text[: found.start("block")] + block + text[found.end() :]
        if not text:
            return self.header + block
        return text + newline * (1 if text.endswith("\n") else 2) + block

    def remove(self, text: str) -> str:
        while found := self._find(text):
            rest = text[: found.start()] + text[found.end() :]
            text = "" if text[: found.start("block")] + text[found.end() :] == self.header else rest
        return text

    def _marker(self, arrows: str) -> str:
        return self.comment.format(f"{arrows} snipshell {arrows}")

    def _find(self, text: str) -> re.Match[str] | None:
        begin, end = re.escape(self._marker(">>>")), re.escape(self._marker("<<<"))
        found = re.search(rf"(?ms)(?:^\r?\n)?(?P<block>^{begin}(?:(?!{begin}).)*?^{end}[ \t\r]*$\n?)", text)
        if len(re.findall(f"(?m)^{begin}", text)) != len(re.findall(f"(?m)^{end}", text)):
            raise ValueError("one of the two `snipshell` marker lines is missing; remove what is left of the block")
        return found


@dataclass
class HookEntry:
    """One item in a JSON list of hooks: a hook itself, or a group with its own `hooks`."""

    path: str
    keys: tuple[str, ...]
    entry: dict[str, Any]
    versioned: bool = False  # The file must say `"version": 1`.

    def add(self, text: str) -> str:
        if len(self._ours(text)) == 1 and self.entry in jsontext.lookup(text, self.keys, []):
            return text
        text = self.remove(text)
        if self.versioned and "version" not in jsontext.parse(text):
            text = jsontext.put(text, ["version"], 1)
        return jsontext.put(text, [*self.keys, len(jsontext.lookup(text, self.keys, []))], self.entry)

    def remove(self, text: str) -> str:
        ours = self._ours(text)
        for place, _ in reversed(ours):
            text = jsontext.delete(text, [*self.keys, *place])
        if ours and self.versioned and jsontext.parse(text) == {"version": 1}:
            text = jsontext.delete(text, ["version"])
        return _unless_blank(text) if ours else text

    def commands(self, text: str) -> list[str]:
        return [command for _, command in self._ours(text)]

    def _ours(self, text: str) -> list[tuple[list[str | int], str]]:
        found: list[tuple[list[str | int], str]] = []
        for index, item in enumerate(jsontext.lookup(text, self.keys, [])):
            group = wire.table(item).get("hooks")
            hooks = group if isinstance(group, list) else [item]
            for position, hook in enumerate(map(wire.table, hooks)):
                command = hook.get("command") or hook.get("bash")
                if isinstance(command, str) and _calls_us(command):
                    found.append(([index] if len(hooks) == 1 else [index, "hooks", position], command))
        return found


@dataclass
class PrefixLine:
    """The last line of a JSON setting that holds shell code."""

    path: str
    key: str
    line: str

    _MARK = " # snipshell"

    @property
    def marked_line(self) -> str:
        return self.line + self._MARK

    def add(self, text: str) -> str:
        wanted = "\n".join([*self._users_lines(text), self.marked_line])
        return text if self.value(text) == wanted else jsontext.put(text, [self.key], wanted)

    def remove(self, text: str) -> str:
        users = "\n".join(self._users_lines(text))
        if users == self.value(text):
            return text
        return jsontext.put(text, [self.key], users) if users else _unless_blank(jsontext.delete(text, [self.key]))

    def value(self, text: str) -> str:
        value: str = jsontext.lookup(text, [self.key], "")
        return value

    def _users_lines(self, text: str) -> list[str]:
        value = self.value(text)
        return [line for line in value.split("\n") if not line.endswith(self._MARK)] if value else []


def hook_command(agent: str, no_opinion: str = "") -> str:
    """Follows snip when it moves, and steps aside once it is gone. No `$`, which Gemini and Grok would expand."""
    python, snip, follow = map(quote, (PYTHON, snip_executable(), follower()))
    recorded = f"[ -x {python} ] && [ -x {snip} ] && exec {snip} hook {agent}"
    followed = f"[ -r {follow} ] && /bin/sh {follow} hook {agent}"
    return f"{recorded}; {followed} || " + (f"echo {quote(no_opinion)}" if no_opinion else "true")


def hook_group(agent: str, matcher: str = "") -> dict[str, Any]:
    """In Claude Code's layout."""
    hooks = [{"type": "command", "command": hook_command(agent)}]
    return {"matcher": matcher, "hooks": hooks} if matcher else {"hooks": hooks}


def _calls_us(command: str) -> bool:
    """Our entry, or one that the Go snip made for the path where this executable now is."""
    if _OUR_HOOK.fullmatch(command):
        return True
    try:
        words = shlex.split(command)
    except ValueError:
        return False
    program = words[1:2] == ["hook"] and len(words) <= 3 and shutil.which(os.path.expanduser(words[0]))
    return bool(program and os.path.realpath(program) == os.path.realpath(snip_executable()))


def _unless_blank(text: str) -> str:
    return "" if text.strip() == "{}" else text
