"""One dealt match entered both ways in Chromium, with every tap counted."""

import random

from tests.support.simulated_games import NAMES, cat_catches, cat_match
from tests.support.stored_matches import store_match, stored
from tests.support.tap_sequences import cat_taps

PLAYERS = NAMES[:4]
SMALL_PHONE = (360, 640)
SCORES, TURNS = cat_match(random.Random(11), len(PLAYERS))


def taps_for(phone, entries):
    before = phone.taps
    for entry in entries:
        phone.tap(*cat_taps(entry, PLAYERS))
    return phone.taps - before


def count(turn, kind):
    return sum(entry["type"] == kind for entry in turn)


def test_following_takes_one_tap_and_one_for_each_chase_hold_and_feed(serve, new_phone, folder):
    journal = store_match(folder, "stray-cat", PLAYERS)
    phone = new_phone(f"{serve().address}/#/match/{journal.id}", size=SMALL_PHONE)
    ring = phone.centre_of("Place 4")
    for turn, _ in TURNS:
        phone.sees("Where did the cat land?")
        assert phone.centre_of("Place 4") == ring
        most = 1 + count(turn, "chase") + count(turn, "hold") + len(PLAYERS)
        assert taps_for(phone, turn) <= most
    phone.sees("Rematch")
    assert stored(folder, journal.id).match.standing.scores == tuple(SCORES)


def test_catches_only_takes_no_tap_or_one_more_than_the_holds(serve, new_phone, folder):
    journal = store_match(folder, "stray-cat", PLAYERS)
    phone = new_phone(f"{serve().address}/#/match/{journal.id}", size=SMALL_PHONE)
    phone.tap("Menu", "Game options", "Catches only")
    for (turn, _), (catch, _, _) in zip(TURNS, cat_catches(TURNS), strict=True):
        phone.sees("Whose Hold caught the cat?")
        holds = count(turn, "hold")
        assert taps_for(phone, [catch] if catch else []) == (holds + 1 if holds else 0)
    phone.sees("Rematch")
    assert stored(folder, journal.id).match.standing.scores == tuple(SCORES)
