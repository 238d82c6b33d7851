"""Records which lines each step of a filter takes out."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from snipshell.filtering.language import Step
from snipshell.filtering.pipeline import Stage

_CONTAINERS = ("section", "header", "include", "by_shape", "steps")


@dataclass
class Effect:
    name: str
    balance: Counter[str] = field(default_factory=Counter)  # For each line, how often it went in less came out.

    @property
    def dropped(self) -> Counter[str]:
        return +self.balance


class StepLog:
    def __init__(self) -> None:
        self._effects: dict[str, Effect] = {}

    @property
    def effects(self) -> list[Effect]:
        return list(self._effects.values())

    def observe(self, step: Step, stage: Stage) -> Stage:
        """A step that only holds others is left to them, unless it is a named group."""
        if step["action"] in _CONTAINERS and not (step["step"] and step["action"] == "steps"):
            return stage
        name = step["step"] or f"{step['action']} {step.get('pattern') or step.get('start', '')}"[:60].rstrip()
        for inner in step["pipeline"] if step["action"] == "steps" else ():
            if not inner["step"]:  # The group speaks for it.
                self._effects.pop(repr(inner), None)
        return _Observed(stage, self._effects.setdefault(repr(step), Effect(name)).balance)


class _Observed(Stage):
    def __init__(self, inner: Stage, balance: Counter[str]) -> None:
        self._inner, self._balance = inner, balance

    def feed(self, lines: list[str]) -> list[str]:
        self._balance.update(lines)
        return self._given(self._inner.feed(lines))

    def drain(self) -> list[str]:
        return self._given(self._inner.drain())

    def finish(self) -> list[str]:
        return self._given(self._inner.finish())

    def waiting(self) -> bool:
        return self._inner.waiting()

    def newest(self) -> list[str]:
        return self._inner.newest()

    def _given(self, lines: list[str]) -> list[str]:
        self._balance.subtract(lines)
        return lines
