"""A correction changes what was asked, no more and no less."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.corrections import correct
from companion.games.penguin_party.entries import First, Play, Tally
from tests.support.move_notation import adjust, cat, entries, penguins, play
from tests.support.simulated_games import drawn_pyramid, penguin_match
from tests.support.stored_matches import tally

FOUR = ["Ann", "Ben", "Cho", "Dan"]
MATCH_THE_TABLE = ("Menu", "Fix a mistake", "Set scores")
APPLY = ("Use these numbers", "Apply")


def cards(match):
    return [(e.seat, e.row, e.col, e.colour[0]) for e in match.entries if isinstance(e, Play)]


async def test_joining_midway_gives_the_rounds_before_to_the_seats_before(open_match):
    window = await open_match("penguin-party", FOUR)
    await window.tap(*MATCH_THE_TABLE, "Round: +1", "Round: +1", "Dan starts", "Use these numbers")
    assert window.journal.match.standing[3:] == (3, 3)
    assert "Ann starts" in [button.label for button in window.buttons()]
    await window.tap("1 card", "2 cards", "3 cards", "4 cards", "Score the round")
    assert window.journal.match.standing[3:] == (4, 0)


@pytest.mark.parametrize("seat_count", range(2, 7))
def test_the_rotation_goes_on_from_wherever_the_table_joins(seat_count):
    for round in range(2, seat_count + 1):
        for first in range(seat_count):
            match = penguins(seat_count)
            changes = {"round": round, "first": first}
            match = match.enter(*match.rules.adjustment(match.state, changes))
            match = match.enter(*[Tally((1,) * seat_count)] * (seat_count - round + 1))
            starters = [(first - round + 1 + n) % seat_count for n in range(seat_count)]
            assert list(match.state.starters) == starters


def test_an_adjust_in_a_record_means_what_it_always_has():
    assert adjust(penguins(4), round=3, first=3).state.starters == (0, 1)


async def test_setting_only_the_cat_leaves_scores_to_a_later_correction(open_match):
    window = await open_match("stray-cat", FOUR[:2], entries("land 0, hold 0, feed 1, feed 1"))
    await window.tap(*MATCH_THE_TABLE, "Cat's place: +1", "Use these numbers")
    assert window.journal.match.entries[-1].to_json() == {"type": "adjust", "cat": 1}
    await window.tap("Log", "Ann +1", "Change this", "Hold: Ben")
    assert "Set by hand" not in window.text()
    await window.tap("Apply")
    assert window.journal.match.standing.scores == (0, 1)


async def test_setting_the_cat_keeps_a_start_player_who_does_not_lead(open_match):
    window = await open_match(
        "stray-cat", FOUR[:2], [{"type": "adjust", "scores": [2, 0], "first": 1}]
    )
    await window.tap(*MATCH_THE_TABLE, "Cat's place: +1", "Use these numbers")
    assert window.journal.match.standing.first == 1


async def test_only_the_score_that_was_set_holds_and_the_preview_says_so(open_match):
    window = await open_match("penguin-party", FOUR[:3], [tally(1, 2, 3)])
    await window.tap(*MATCH_THE_TABLE, "Ben: +5", "Use these numbers", "Log", "Ann, R1")
    await window.tap("4 cards", "Cards left: Ben", "5 cards", "Score the round")
    assert "Set by hand later, which still holds\nRound 2: Ben set to 7" in window.text()
    await window.tap("Apply")
    assert window.journal.match.standing.scores == (4, 7, 3)


def test_an_adjust_that_repeats_the_table_follows_a_correction():
    old = play(cat(2), "land 0, hold 0, feed 1, feed 1")
    old = adjust(old, scores=[1, 0], cat=0, food=[0, 2, 0, 0, 0, 3], first=1)
    fixed = correct(old, 0, 4, play(cat(2), "land 2, hold 1, feed 3, feed 3").entries).match.state
    assert (fixed.scores, fixed.cat, fixed.food, fixed.first) == ((0, 1), 2, (0, 0, 0, 2, 0, 3), 1)


async def test_matching_the_table_without_a_change_enters_nothing(open_match):
    window = await open_match("penguin-party", FOUR)
    await window.tap(*MATCH_THE_TABLE, "Round: −1")
    assert window.notice == "To go back before round 1, take a round out in the log."
    await window.tap("Use these numbers")
    assert window.journal.actions == ()


async def test_reopening_an_adjustment_keeps_its_start_player(open_match):
    window = await open_match("penguin-party", FOUR)
    await window.tap(*MATCH_THE_TABLE, "Ben: +1", "Cho starts", "Use these numbers")
    await window.tap("Log", "Set by hand", "Change this", "Ben: +1", *APPLY)
    assert window.journal.match.standing[::4] == ((0, 2, 0, 0), 2)


@pytest.mark.parametrize("way", [("Ann, R1",), ("Ann takes 1", "Change this")])
async def test_changing_only_the_start_player_of_a_round_keeps_its_counts(open_match, way):
    window = await open_match("penguin-party", FOUR[:3], [tally(1, 2, 3)])
    await window.tap("Log", *way, "Cho starts", "Done", "Apply")
    assert window.journal.match.entries == (First(2), Tally((1, 2, 3)))


async def test_changing_only_the_start_player_of_a_stray_cat_turn_keeps_its_catch(open_match):
    window = await open_match("stray-cat", FOUR[:2], entries("land 0, hold 0, feed 1, feed 1"))
    await window.tap("Log", "Ann, T1", "Ben starts", "Done", "Apply")
    match = window.journal.match
    assert (match.until(1).standing.first, match.standing.scores) == (1, (1, 0))


def test_another_start_player_before_the_cards_passes_them_all_on():
    old = penguins(3).enter(*drawn_pyramid(["gy", "g"], 3))
    assert [card[0] for card in cards(correct(old, 0, 0, [First(1)]).match)] == [1, 2, 0]


async def test_a_missed_card_moves_the_later_ones_on_by_a_seat(open_match):
    window = await open_match("penguin-party", FOUR[:3], drawn_pyramid(["gyr", "gr"], 3))
    await window.tap("Log", "Cho played red", "Add something", "Left end", "Blue penguin")
    assert "Later entries now read\nRound 1: Ann played red on row 1" in window.text()
    await window.tap("Apply")
    assert cards(window.journal.match)[2:] == [
        (2, 0, -1, "b"),
        (0, 0, 2, "r"),
        (1, 1, 0, "g"),
        (2, 1, 1, "r"),
    ]


def test_a_missed_card_within_the_bottom_row_pushes_its_neighbours_and_their_load_along():
    old = play(penguins(3), "play 0 0 0 green, play 1 0 1 red, play 2 0 2 blue, play 0 1 1 blue")
    fixed = correct(old, 1, 1, [Play(1, 0, 1, "yellow")])
    assert cards(fixed.match)[2:] == [(2, 0, 2, "r"), (0, 0, 3, "b"), (1, 1, 2, "b")]
    assert correct(fixed.match, 1, 2, []).match.entries == old.entries


def test_the_first_card_of_a_round_can_be_added_or_taken_out():
    old = play(penguins(3), "play 0 0 0 green, play 1 0 1 red")
    fixed = correct(old, 0, 0, [Play(0, 0, 0, "blue")]).match
    assert cards(fixed) == [(0, 0, 0, "b"), (1, 0, 1, "g"), (2, 0, 2, "r")]
    assert correct(fixed, 0, 1, []).match.entries == old.entries


@given(st.integers(0, 2**32).map(random.Random), st.integers(2, 6))
def test_in_a_really_dealt_round_a_missed_card_is_put_right(rng, seat_count):
    """The card is one that nothing rests on yet, or the table could not have gone on."""
    dealt = penguins(seat_count).enter(*penguin_match(rng, seat_count)[1][0][1])
    real = dealt.until(rng.randrange(4, 9))
    missed = rng.choice([i for i, entry in enumerate(real.entries) if isinstance(entry, Play)])
    without = correct(real, missed, missed + 1, [])
    if not without.lost and missed:
        again = correct(without.match, missed, missed, [real.entries[missed]])
        assert again.lost == []
        assert [card[::3] for card in cards(again.match)] == [card[::3] for card in cards(real)]


@pytest.mark.parametrize("game", ["penguin-party", "stray-cat"])
async def test_a_rematch_passes_on_the_start_that_was_chosen_on_the_board(open_match, game):
    rest = {
        "penguin-party": [tally(1, 2), tally(1, 2)],
        "stray-cat": [{"type": "adjust", "scores": [5, 5]}, *entries("land 0, hold 0, end")],
    }
    window = await open_match(game, FOUR[:2], [{"type": "first", "seat": 1}, *rest[game]])
    await window.tap("Rematch")
    assert window.journal.match.standing[3:] == (1, 0)


@pytest.mark.parametrize("way", [["Take it out"], ["Add something", "5", "Next", "0", "Score"]])
async def test_rounds_that_only_move_are_not_previewed_as_changed(open_match, way):
    rounds = [{"type": "tally", "points": points} for points in ([1, 2], [3, 4], [7, 8])]
    window = await open_match("score-sheet", ["Ann", "Ben"], rounds, {"title": "A", "wins": "high"})
    await window.tap("Log", "Ann +1", *way)
    assert ("What would change" in window.text(), "Later on" in window.text()) == (True, False)


async def test_the_ring_turns_in_a_replay_and_stays_as_it_was_in_the_match(open_match):
    window = await open_match("stray-cat", ["Ann", "Ben"])
    await window.tap("Menu", "More", "Step through", "Turn the ring")
    shown = window.screen.source.snapshot().view
    assert (shown, window.journal.view, window.notice) == ({"turned": 1}, {}, "")
