"""The `catch` entry, and who could win, against matches that were really dealt."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.api import read_record, result, write_record
from companion.core.corrections import correct
from companion.core.score_table import score_columns
from companion.games.stray_cat.entries import Catch
from companion.games.stray_cat.outlook import could_win
from tests.support.move_notation import adjust, cat, play, refusal
from tests.support.simulated_games import cat_catches, cat_match

seeds = st.integers(0, 2**32).map(random.Random)
UNKNOWN = {"cat": None, "food": None}
FOOD = [0, 0, 2, 0, 0, 1]


def catch(*seats, **fields):
    return {"type": "catch", "seats": list(seats), **fields}


def figures(match):
    return match.rules.figures([c.events for c in score_columns(match)], len(match.players))


def outcome(match):
    return match.standing._replace(round=0), figures(match)


@given(seeds, st.integers(2, 4))
def test_catches_alone_give_the_same_scores_start_players_and_figures(rng, seat_count):
    scores, turns = cat_match(rng, seat_count)
    followed = caught = cat(seat_count)
    for (quick, _), (entry, _, _) in zip(turns, cat_catches(turns), strict=True):
        followed, caught = followed.enter(*quick), caught.enter(*filter(None, [entry]))
        assert outcome(caught) == outcome(followed)
    assert caught.standing[:2] == (tuple(scores), True)


@given(seeds, st.integers(2, 4))
def test_the_way_can_change_between_any_two_turns(rng, seat_count):
    scores, turns = cat_match(rng, seat_count)
    match, missed = cat(seat_count), None
    for (quick, _), (entry, place, food) in zip(turns, cat_catches(turns), strict=True):
        if rng.random() < 0.5:
            match, missed = match.enter(*filter(None, [entry])), {"cat": place, "food": food}
        else:
            match, missed = (adjust(match, **missed) if missed else match).enter(*quick), None
            assert result(match)["table"] == {"cat": place, "food": food}
    assert match.standing[:2] == (tuple(scores), True)


@given(seeds, st.integers(2, 4), st.booleans())
def test_whoever_wins_was_said_to_have_a_chance_all_through_the_turn(rng, seat_count, guided):
    *earlier, last = (turn[guided] for turn in cat_match(rng, seat_count)[1])
    match = cat(seat_count).enter(*(entry for turn in earlier for entry in turn))
    winners = set(match.enter(*last).standing.winners)
    for entry in last:
        assert winners <= {*could_win(match.state), *match.state.on_six}
        match = match.enter(entry)
    assert could_win(match.state) == ()


def test_a_chance_ends_when_the_food_is_out_of_reach():
    match = adjust(cat(2), scores=[3, 5], food=FOOD)
    assert could_win(match.state) == (0, 1)
    assert could_win(play(match, "land 0").state) == (0, 1)
    assert could_win(play(match, "land 4").state) == (1,)
    assert could_win(play(match, "land 0, feed 1").state) == ()
    laid = play(match, "lay 1 4, lay 0 0, lay 1 4, lay 0 0, lay 1 4, lay 0 1")
    assert could_win(laid.state) == (1,)
    assert could_win(play(laid, "land 2").state) == ()


@pytest.mark.parametrize("script", ["land 0", "lay 1 0", "step 1 1"])
def test_following_needs_one_adjust_with_both_the_cat_and_the_food(script):
    match = cat(2).enter(catch(1))
    for still_unknown in (match, adjust(adjust(match, cat=2), food=FOOD), play(match, "first 1")):
        assert result(still_unknown)["table"] == UNKNOWN
        assert refusal(still_unknown, script) == "wrong-phase"
    known = adjust(match, cat=2, food=FOOD)
    assert result(known)["table"] == {"cat": 2, "food": FOOD}
    play(known, script)


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (catch(), "malformed"),
        (catch(2), "malformed"),
        (catch(0, food=-1), "malformed"),
        ({"type": "catch"}, "malformed"),
        (catch(1, 1), "hold-twice"),
    ],
)
def test_a_catch_that_cannot_be_is_refused(entry, code):
    assert refusal(cat(2), entry) == code


def test_all_who_reach_six_in_a_catch_win():
    match = adjust(cat(3), scores=[5, 0, 4]).enter(catch(1, 0, 2, food=9))
    assert match.standing[:4] == ((6, 10, 5), True, (0, 1), 1)
    assert refusal(match, catch(2)) == "match-over"


def test_a_catch_is_written_and_read_back():
    match = play(cat(2), "land 0, feed 1, feed 1")
    assert "catch" not in [entry.type for entry in match.legal()]
    record = write_record(match.enter(catch(1)))
    assert record["entries"][-1] == catch(1, food=0)
    assert read_record(json.dumps(record)).standing.round == 3


def test_a_catch_put_in_before_followed_turns_keeps_them():
    old = play(cat(2), "land 0, feed 2, feed 2, land 2, hold 0, feed 1, feed 1")
    correction = correct(old, 3, 3, [Catch((1,), 1)])
    assert (correction.lost, correction.match.standing.scores) == ([], (3, 2))
    assert result(correction.match)["table"] == result(old)["table"]


def test_the_table_set_after_a_catch_stays_when_the_catch_is_taken_out():
    old = play(cat(2), "land 2, feed 3, feed 3").enter(catch(1))
    old = play(adjust(old, cat=0, food=FOOD), "land 2, hold 0")
    correction = correct(old, 3, 4, [])
    assert (correction.lost, correction.match.standing.scores) == ([], (3, 0))
    assert result(correction.match)["table"] == result(old)["table"]
