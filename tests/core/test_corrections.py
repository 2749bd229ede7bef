import json
import random

from hypothesis import given
from hypothesis import strategies as st

from companion.api import read_record, write_record
from companion.core.corrections import correct
from companion.games import GAMES
from companion.games.penguin_party.entries import First, Play, Tally
from companion.games.stray_cat.entries import Adjust, Chase, Hold, Land
from companion.text.preview import preview
from companion.text.translator import Translator
from tests.support.move_notation import adjust, cat, penguins, play
from tests.support.random_play import play_randomly
from tests.support.simulated_games import cat_match, drawn_pyramid, penguin_match


def reasons(correction):
    return [(moment.entry.type, why.code) for moment, why in correction.lost]


def test_without_a_chase_the_cat_is_put_where_the_next_turn_needs_it():
    old = play(cat(2), "land 0, chase, feed 1, feed 1, land 1, hold 1, feed 0, feed 0")
    fixed = correct(old, 1, 2, [])
    assert [moment.entry for moment in fixed.added] == [Adjust(cat=1, first=0)]
    assert (fixed.match.state, fixed.lost) == (old.state, [])


def test_later_steps_still_take_the_cat_where_it_really_went():
    old = play(cat(2), "land 0, feed 2, feed 2, step 0 1, step 1 1, hold 0")
    assert correct(old, 0, 1, [Land(2)]).match.standing.scores == (3, 0)


def test_a_start_player_follows_the_new_scores_unless_later_entries_name_them():
    old = play(cat(2), "land 0, hold 0, feed 1, feed 1, land 0")
    assert correct(old, 1, 2, [Hold(1)]).match.standing.first == 1
    stepped = play(old.until(4), "step 0 1")
    assert correct(stepped, 1, 2, [Hold(1)]).match.standing[::4] == ((0, 1), 0)
    chosen = play(cat(2), "land 0, hold 0, hold 1, feed 1, feed 1, first 1")
    assert correct(chosen, 2, 3, []).match.entries[-1] == Adjust(first=1)


def test_a_match_that_now_ends_sooner_says_what_is_lost():
    old = play(adjust(cat(2), scores=[0, 5]), "land 0, hold 0, feed 1, feed 1, land 2, chase")
    fixed = correct(old, 2, 3, [Hold(1)])
    assert fixed.match.standing.winners == (1,)
    assert reasons(fixed) == [("land", "match-over"), ("chase", "match-over")]


def test_a_win_that_is_no_longer_one_leaves_the_turn_waiting_for_its_feeds():
    fixed = correct(play(adjust(cat(2), scores=[0, 5]), "land 0, hold 1, end"), 2, 3, [Hold(0)])
    assert (fixed.match.standing.over, reasons(fixed)) == (False, [("end", "wrong-phase")])


def test_an_entry_that_no_longer_fits_costs_only_itself_in_a_cat_turn():
    old = play(cat(2), "land 0, chase, chase, feed 1, feed 3, land 2")
    fixed = correct(old, 1, 1, [Chase()])
    assert (fixed.match.state, reasons(fixed)) == (old.state, [("chase", "too-many-chases")])


def test_entries_never_slip_into_another_round():
    old = play(cat(2), "land 0, feed 1, feed 3, land 2, feed 4, feed 4")
    assert reasons(correct(old, 1, 2, [])) == [
        (kind, "out-of-step") for kind in ("land", "feed", "feed")
    ]


def test_a_changed_total_changes_a_later_chip_return_and_the_preview_says_so():
    old = play(penguins(3), "tally 1 2 3, tally 0 1 1, tally 1 1 1")
    fixed = correct(old, 0, 1, [Tally((6, 2, 3))])
    sections = preview(Translator().about("penguin-party", old.players), old, range(1), 1, fixed)
    assert {section.title: section.lines for section in sections[:3]} == {
        "The result": ["Was: Aki wins!\nNow: Ben wins!"],
        "Scores": ["Aki: 1 becomes 5"],
        "Later on": ["Round 2: Aki played every card and gives back 2, instead of −1"],
    }


def test_a_card_that_breaks_the_pyramid_leaves_the_round_scored_by_its_totals():
    old = play(penguins(3).enter(*drawn_pyramid(["gy", "g"], 3)), "tally 4 5 6, tally 1 1 1")
    fixed = correct(old, 0, 1, [Play(0, 0, 0, "red")])
    assert (fixed.match.state, reasons(fixed)) == (old.state, [("play", "colour-mismatch")])


def test_another_start_player_keeps_later_cards_valid():
    old = play(penguins(3), "tally 1 1 1, play 1 0 0 red")
    fixed = correct(old, 0, 0, [First(1)])
    assert (fixed.match.state.pyramid, fixed.lost) == (old.state.pyramid, [])


def test_a_tie_that_is_no_longer_one_loses_its_extra_round():
    fixed = correct(
        play(penguins(2), "tally 1 1, tally 1 1, play-on, tally 1 2"), 0, 1, [Tally((2, 1))]
    )
    assert reasons(fixed) == [("play-on", "no-tie"), ("tally", "match-over")]


@given(st.integers(0, 2**32).map(random.Random), st.sampled_from(list(GAMES)), st.integers(2, 4))
def test_any_correction_replays_and_accounts_for_every_later_entry(rng, game, seat_count):
    old = play_randomly(game, seat_count, rng)
    start = rng.randrange(len(old.moments))
    stop = start + rng.randrange(2)
    entries = rng.sample(old.until(start).legal(), rng.randrange(2))
    fixed = correct(old, start, stop, entries)
    assert read_record(json.dumps(write_record(fixed.match))).state == fixed.match.state
    later = len(old.moments) - stop
    restated = sum(entry.type == "first" for entry in old.entries[stop:])
    assert (
        len(fixed.match.moments)
        >= start + len(entries) + later - len(fixed.lost) + len(fixed.added) - restated
    )
    assert correct(old, start, stop, old.entries[start:stop]).match.entries == old.entries


@given(st.integers(0, 2**32).map(random.Random), st.integers(2, 4))
def test_a_changed_score_never_costs_a_later_round_of_a_running_match(rng, seat_count):
    cards = penguins(seat_count).enter(
        *(e for _, each in penguin_match(rng, seat_count)[1] for e in each)
    )
    second = next(i for i, moment in enumerate(cards.moments) if moment.round == 2)
    assert correct(cards, 0, second, [Tally((0,) * seat_count)]).lost == []
    turns = cat_match(rng, seat_count)[1]
    guided = cat(seat_count).enter(*(entry for _, each in turns[:-1] for entry in each))
    fixed = correct(guided, 0, 0, [Adjust(scores=(0,) * (seat_count - 1) + (1,))])
    assert {why.code for _, why in fixed.lost} <= {"match-over"}


def test_an_inserted_adjust_sets_only_what_it_must():
    old = play(cat(2), "land 0, hold 0, feed 1, feed 1, lay 0 3")
    assert [moment.entry for moment in correct(old, 1, 2, [Hold(1)]).added] == [Adjust(first=0)]
    reachable = play(cat(2), "land 0, feed 1, feed 1, land 2")
    assert correct(reachable, 0, 1, [Land(4)]).added == []
    chosen = play(penguins(3), "tally 1 1 1, first 2")
    assert correct(chosen, 0, 0, [First(2)]).match.entries[-1].to_json() == {
        "type": "adjust",
        "first": 2,
    }


def test_a_turn_that_now_wins_is_ended_even_if_its_last_entries_no_longer_fit():
    old = play(adjust(cat(2), scores=[5, 0]), "land 0, chase, hold 1, feed 1, feed 1")
    fixed = correct(old, 2, 2, [Hold(0)])
    assert (fixed.match.standing.winners, fixed.match.entries[-1].type) == ((0,), "end")
