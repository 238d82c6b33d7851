"""The types of the filter language agree with the code that reads and runs it."""

import importlib
import inspect

import pytest

from snipshell.filtering import pipeline
from snipshell.filtering.schema import ACTIONS, Checker
from snipshell.filtering.tuning import apply_override, limit_steps

STAGES = [(module, action) for module, actions in pipeline._ACTIONS.items() for action in actions.split()]


@pytest.mark.parametrize(("module", "action"), STAGES)
def test_each_stage_declares_the_type_of_its_own_step(module, action):
    """A stage is looked up by name, which mypy cannot follow."""
    stage = getattr(importlib.import_module(f"snipshell.filtering.actions.{module}"), action.title().replace("_", ""))
    declared = inspect.get_annotations(stage).get("step") or stage.__init__.__annotations__["step"]
    assert f"language.{ACTIONS[action].__name__}" in declared.split(" | ")


def test_steps_from_the_config_have_the_defaults_of_steps_from_a_file():
    override = {"head": 3, "tail": 4, "truncate_lines": 5, "keep_lines": "a", "remove_lines": "b"}
    steps = apply_override([], override) + limit_steps({"max_output_bytes": 6})
    given = ("action", "step", "lossy", "n", "max", "pattern")
    assert len(steps) == 6
    assert Checker().steps([{key: str(step[key]) for key in given if key in step} for step in steps]) == steps
