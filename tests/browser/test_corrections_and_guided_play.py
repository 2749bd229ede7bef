import random

from tests.support.simulated_games import NAMES, cat_match
from tests.support.stored_matches import store_match, stored, tally
from tests.support.tap_sequences import guided_taps


def test_correcting_round_one_during_round_four_changes_a_later_chip_return(
    serve, new_phone, folder
):
    journal = store_match(
        folder,
        "penguin-party",
        NAMES[:4],
        [tally(1, 2, 3, 4), tally(0, 1, 1, 1), tally(2, 2, 2, 2)],
    )
    phone = new_phone(f"{serve().address}/#/match/{journal.id}")
    phone.tap("5 cards", "Log", "Aki, R1", "4 cards", "Score the round")
    phone.sees("Aki: 2 becomes 4", "Round 2: Aki played every card and gives back 2, instead of −1")
    phone.tap("Apply the correction")
    phone.sees("Round 4 of 4", "Aki: 4 points", "Cards left: Aki. 5 cards")


def test_joining_each_game_midway(serve, new_phone, folder):
    store_match(folder, "stray-cat", NAMES[:2])
    phone = new_phone(serve().address)
    phone.activate("New match: Stray Cat", "Already under way", "Start")
    phone.activate("Ben: +1", "Ben: +1", "Cat's place: +1", "Place 2: +1", "Use these numbers")
    phone.tap("Place 2", "Hold: Aki")
    phone.sees("Ben starts", "Aki: 2 points", "Ben: 2 points")
    phone.activate("Back", "New match: Penguin Party", "Already under way", "Start")
    phone.activate("Aki: +5", "Round: +1", "Use these numbers")
    phone.tap("0 cards", "4 cards", "Score the round")
    phone.sees("Aki wins! 3 orca points")


def test_a_whole_guided_match(serve, new_phone, folder):
    scores, turns = min(
        (cat_match(random.Random(seed), 2) for seed in range(60)), key=lambda match: len(match[1])
    )
    journal = store_match(folder, "stray-cat", NAMES[:2])
    phone = new_phone(f"{serve().address}/#/match/{journal.id}")
    phone.tap("Menu", "Game options", "Guided play", *guided_taps(journal.match, turns))
    phone.sees("Rematch")
    assert stored(folder, journal.id).match.standing.scores == tuple(scores)
