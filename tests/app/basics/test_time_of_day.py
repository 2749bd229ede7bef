"""A text field and a spreadsheet share one reader of times."""

from datetime import time

import pytest

from companion.app.exchange.logs.dates import time_in
from companion.app.match.timing import typed_time


@pytest.mark.parametrize("read", [typed_time, time_in])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("19:30", time(19, 30)),
        ("19:30:15", time(19, 30, 15)),
        ("7:30 p.m.", time(19, 30)),
        ("19:30 PM", time(19, 30)),
        ("12:00 am", time(0)),
        ("午後７時30分15秒", time(19, 30, 15)),
    ],
)
def test_a_time_with_minutes_reads_alike_in_both(read, text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("text", ["7", "1930", "19.30", "7 pm", "19時半"])
def test_a_short_form_is_a_time_only_where_one_was_asked_for(text):
    assert typed_time(text) is not None
    assert time_in(text) is None


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("19:30:15.250+09:00", time(19, 30, 15)), ("19:30 Uhr", time(19, 30)), ("13:00 am", time(1))],
)
def test_a_cell_keeps_the_time_from_which_its_play_has_its_id(cell, expected):
    assert time_in(cell) == expected
