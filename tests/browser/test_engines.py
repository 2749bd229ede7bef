"""The same matches in each browser engine. A start is slow, so each test does a lot with one."""

import pytest

from tests.support.browser import ON_LOOPBACK
from tests.support.paths import FIXTURES
from tests.support.simulated_games import NAMES
from tests.support.static_host import ARE_CACHED, STARTED_FROM
from tests.support.stored_matches import store_match, stored

pytestmark = pytest.mark.parametrize("engine", ["webkit", "firefox", "chromium"])


def play_a_score_sheet(user):
    user.tap("Games", "Add", "New match: Score sheet", "Rounds")
    for name in ("Ann", "Ben"):
        user.type("Player's name", f"{name}\n")
        user.sees(f"Remove {name}")
    user.tap("Start", "9", "Next player", "4", "Score the round", "Menu", "Add a player")
    user.type("Player's name", "Cho\n")
    user.sees("Cho: 0 points")
    user.tap("1", "Next player", "2", "Next player", "7", "Score the round")
    user.sees("Ann: 10 points", "Ben: 6 points", "Cho: 7 points")
    user.tap("Log", "Ann, R1", "3", "Score the round", "Apply the correction")
    user.sees("Ann: 4 points")
    user.tap("Menu", "End the match")
    user.sees("Cho wins!")
    user.tap("Back")


def join_stray_cat_midway_and_finish_it(user):
    user.tap("New match: Stray Cat", "Remove Cho", "Already under way", "Start")
    user.tap("Ben: +1", "Ben: +1", "Ben: +1", "Ben: +1", "Use these numbers")
    user.tap("Place 3", "Hold: Ann", "Log", "Ann +1 for a Hold", "Change this", "Hold: Ben")
    user.tap("Apply the correction")
    user.sees("Ann: 0 points", "Ben: 5 points")
    user.tap("Place 3", "Place 3", "Place 3", "Hold: Ben", "No more Holds")
    user.sees("Ben wins!")
    user.tap("Back")


def begin_penguin_party(user):
    user.tap("New match: Penguin Party", "Start", "3 cards", "5 cards", "Score the round")
    user.tap("4 cards")
    user.sees("How many cards has Ben left?")


def correct_and_finish_penguin_party(user):
    user.tap("Continue Penguin Party")
    user.sees("Ann: 3 points", "Ben: 5 points", "Cards left: Ann. 4 cards")
    user.tap("1 card", "Score the round")
    user.sees("Ben wins!")
    user.tap("Ann, R1", "1 card", "Score the round", "Apply the correction")
    user.sees("Ann wins!")
    user.tap("Back")


@pytest.mark.long
def test_installed_it_plays_every_game_and_restarts_with_no_host(engine, new_user, host):
    user = new_user(engine)
    user.open(host.site)
    assert user.browser.run("() => Boolean(navigator.serviceWorker.controller)")
    play_a_score_sheet(user)
    join_stray_cat_midway_and_finish_it(user)
    begin_penguin_party(user)
    user.until(ARE_CACHED, ["snapshot.bin"])

    host.stop()
    user.restart()
    user.open(host.site)
    assert user.until(STARTED_FROM) == "snapshot"
    correct_and_finish_penguin_party(user)
    user.tap("History")
    user.sees("Ann wins", "Ben wins", "Cho wins")
    user.tap("Tonight", "Settings")
    user.choose_file("Import", FIXTURES / "format-1/backup.zip")
    user.sees("5 matches to add")
    user.tap("Import now")
    user.sees("Added: 5")


@pytest.mark.long
def test_a_guest_joins_a_shared_table_and_wins(engine, new_user, serve, folder):
    journal = store_match(folder, "penguin-party", NAMES[:2])
    guest = new_user(engine, "ja-JP")
    guest.open(serve(*ON_LOOPBACK).links[0])
    guest.tap("席を選ぶ", "Ben", "5枚", "Akiの残り手札", "3枚", "得点を確定")
    guest.sees("Ben：5点")
    guest.tap("0枚", "Akiの残り手札", "4枚", "得点を確定")
    guest.sees("Benの勝ち")
    assert stored(folder, journal.id).match.standing[:2] == ((7, 3), True)
