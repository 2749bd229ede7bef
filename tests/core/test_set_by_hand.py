"""What was set by hand stays set, and the rest follows a correction."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.api import Refusal, read_record, write_record
from companion.core.corrections import correct
from companion.games.penguin_party.entries import Tally
from tests.support.move_notation import adjust, cat, penguins, play


def recounted(match, *left):
    """Through a record, so that nothing is kept but what is stored."""
    corrected = correct(match, 0, 1, [Tally(left)]).match
    return read_record(json.dumps(write_record(corrected)))


def with_first_turn(match, script):
    stop = next(n for n, entry in enumerate(match.entries) if entry.type == "adjust")
    return correct(match, 0, stop, play(cat(2), script).entries).match


@given(st.lists(st.tuples(*[st.integers(1, 8)] * 3), max_size=5))
def test_a_score_stays_set_whatever_corrections_pass_through_its_value(counts):
    match = adjust(play(penguins(3), "tally 1 2 3"), scores=[1, 7, 3])
    for left in [*counts, (2, 7, 2), (5, 4, 6)]:
        match = recounted(match, *left)
        assert match.standing.scores == (left[0], 7, left[2])


def test_food_and_the_cat_stay_set():
    match = adjust(play(cat(2), "land 0, feed 1, feed 1"), cat=2, food=[0, 2, 0, 1, 0, 0])
    match = with_first_turn(match, "land 2, feed 3, feed 5")
    assert match.entries[-1].to_json()["fixed"] == ["cat", "food.3"]
    table = with_first_turn(match, "land 4, feed 0, feed 0").state
    assert (table.cat, table.food) == (2, (2, 0, 0, 1, 0, 0))


def test_a_round_stays_set():
    match = adjust(play(penguins(4), "tally 1 1 1 1"), round=3)
    match = correct(match, 0, 0, [Tally((2, 2, 2, 2))]).match
    assert correct(match, 0, 1, []).match.standing.round == 3


@pytest.mark.parametrize("fixed", [["scores.3"], ["round"], "scores.1", [1]])
def test_only_a_value_of_the_entry_can_be_fixed(fixed):
    with pytest.raises(Refusal) as refused:
        adjust(penguins(3), scores=[1, 7, 3], fixed=fixed)
    assert refused.value.code == "malformed"
