"""Comparing versions, and numbering edits."""

import doctest

import pytest

from companion.app.basics import versions
from companion.app.basics.runs import after_edit
from companion.app.basics.versions import compare


@pytest.mark.parametrize(
    ("one", "other", "order"),
    [
        ({"a": 2, "b": 1}, {"b": 1, "a": 2}, "same"),
        ({"a": 2}, {"a": 1}, "ahead"),
        ({"a": 1}, {"a": 1, "b": 1}, "behind"),
        ({"a": 2}, {"a": 1, "b": 1}, "diverged"),
    ],
)
def test_there_are_four_answers(one, other, order):
    assert compare(one, other) == order


def test_the_modules_example_is_right():
    assert tuple(doctest.testmod(versions)) == (0, 2)


def test_a_run_goes_on_only_from_its_own_last_edit():
    first = after_edit()
    second, from_a_copied_folder = after_edit(first), after_edit(first)
    assert [*second.values()] == [2]
    assert compare(second, from_a_copied_folder) == "diverged"
