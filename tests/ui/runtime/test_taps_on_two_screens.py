"""A tap just after another screen's move, before the user can have seen it."""

import pytest

from companion.ui.screens.match import session_screen
from tests.support.stored_matches import tally
from tests.support.window import Window, settle

NAMES = ["Ann", "Ben", "Cy"]
SHEET = {"title": "Golf", "wins": "low"}
NOT_ENTERED = "your tap wasn't entered"


@pytest.fixture
def reaction_time(monkeypatch):
    """Sets how long the moves that follow stay unseen. At first, they are seen at once."""

    def choose(seconds):
        monkeypatch.setattr(session_screen, "REACTION_SECONDS", seconds)

    choose(0)
    return choose


async def shown(window, other):
    await window.until(lambda: window.journal == other.journal)
    await settle()


async def seen(window, other):
    await shown(window, other)
    await window.until(lambda: window.screen.session.still_showing is None)


@pytest.fixture
def two_screens(open_match, router, reaction_time):
    async def open_both(*match, **options):
        first = await open_match(*match, **options)
        return first, await Window.open(router, first.route)

    return open_both


async def test_the_later_of_two_taps_on_score_the_round_is_refused(shared, reaction_time):
    host, guest, _ = await shared("score-sheet", NAMES, (), SHEET)
    await host.tap("1", "Next player", "2", "Next player", "3")
    await seen(guest, host)
    await guest.tap("Points: Cy")
    assert "Score the round" in guest.text()
    reaction_time(60)
    await host.tap("Score the round")
    await shown(guest, host)
    await guest.tap("Next player")
    assert NOT_ENTERED in guest.notice
    assert guest.button("Points: Ann").content.selected


async def test_next_is_refused_once_its_round_has_been_scored(two_screens, reaction_time):
    first, second = await two_screens("score-sheet", NAMES, setup=SHEET)
    await first.tap("1", "Next player", "2", "Next player", "3")
    await seen(second, first)
    reaction_time(60)
    await first.tap("Score the round")
    await shown(second, first)
    await second.tap("Next player")
    assert NOT_ENTERED in second.notice
    await second.tap("Menu", "Fix a mistake", "Log")
    assert (second.notice, second.route.endswith("/log")) == ("", True)


async def test_numbers_for_different_players_never_conflict(two_screens, reaction_time):
    first, second = await two_screens("score-sheet", NAMES, setup=SHEET)
    reaction_time(60)
    await first.tap("1")
    await second.tap("Next player", "2")
    await first.tap("1")
    await second.tap("2")
    assert (second.journal.picks, first.notice, second.notice) == ({0: "11", 1: "22"}, "", "")


async def test_a_move_is_seen_in_time_though_the_other_screen_types_on(two_screens, reaction_time):
    first, second = await two_screens("score-sheet", NAMES, setup=SHEET)
    await first.tap("1", "Next player", "2", "Next player", "3")
    await seen(second, first)
    reaction_time(0.2)
    await first.tap("Score the round")
    await shown(second, first)
    await settle()
    reaction_time(60)
    await first.tap("5")
    await second.until(lambda: second.screen.session.seen.match.entries)
    await second.tap("Next player", "7")
    assert (second.journal.picks, second.notice) == ({0: "5", 1: "7"}, "")


async def test_counters_never_conflict(two_screens, reaction_time):
    first, second = await two_screens("score-sheet", NAMES[:2], setup={"pad": "star-realms"})
    reaction_time(60)
    for window in (first, second, first, second):
        await window.tap("Ann +5")
        await settle()
    assert (second.journal.match.standing.scores, second.notice) == ((70, 50), "")


async def test_a_tap_does_not_land_on_the_result_of_anothers_move(two_screens, reaction_time):
    first, second = await two_screens("penguin-party", NAMES[:2], [tally(1, 2)])
    await first.tap("1 card", "2 cards")
    await seen(second, first)
    reaction_time(60)
    await first.tap("Score the round")
    await shown(second, first)
    await second.tap("Rematch")
    assert (second.journal.id, NOT_ENTERED in second.notice) == (first.journal.id, True)


async def test_a_guests_tap_does_not_land_in_a_rematch_just_begun(shared, reaction_time):
    host, guest, _ = await shared("penguin-party", NAMES[:2], [tally(1, 2)] * 2)
    reaction_time(60)
    await host.tap("Rematch")
    await shown(guest, host)
    await guest.tap("3 cards")
    assert (guest.journal.picks, NOT_ENTERED in guest.notice) == ({}, True)


async def test_a_refusal_does_not_stay_into_the_next_game(shared, reaction_time):
    host, guest, _ = await shared("penguin-party", NAMES[:2], [tally(1, 2)] * 2)
    await guest.tap("Sit down", "Ben", "Redo")
    refusal = guest.notice
    assert refusal
    await host.tap("Rematch")
    await shown(guest, host)
    assert refusal not in guest.text()
