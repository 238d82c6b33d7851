"""What counts as drawn over, and what as lost."""

import pytest

from snipshell.filtering.loss import loses
from snipshell.terminal.redraw import final_screen


@pytest.mark.parametrize("control", ["\x01", "\x00", "\x0c", "\x1f", "\x7f", "\x9b"])
def test_a_control_character_does_not_end_a_redrawn_line(control):
    assert final_screen(f"old\n\x1b[1A\x1b[Kid{control}name\n", 80) == f"id{control}name\n"


def test_the_separator_of_a_search_is_layout():
    assert not loses("a:1:x\n--\nb:1:y\n", "a:1:x\n\nb:1:y\n")
    assert loses("a -- b\n", "a b\n")


def test_a_carriage_return_in_data_is_not_layout():
    assert loses("id,name\r1,ann\r2,bob\n", "id,name\n1,ann\n2,bob\n")
    assert not loses("10%\r50%\r100%\n", "100%\n")
