"""At a shared card game, a guest's answer is stored for that guest."""

import pytest

from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.screens.match import session_screen
from tests.support.move_notation import entries
from tests.support.stored_matches import tally
from tests.support.window import Window, settle

TRIO = ["Ann", "Ben", "Cho"]


@pytest.fixture(autouse=True)
def short_reaction_time(monkeypatch):
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 0.05)


async def seen(*windows):
    await settle()
    for window in windows:
        await window.until(lambda window=window: window.screen.session.still_showing is None)


@pytest.fixture
def table(shared, router):
    """The host, and guests seated as Ben and Cho."""

    async def open_all(game, *match, **options):
        host, ben, _ = await shared(game, TRIO, *match, **options)
        key = (await router.library.sharing.read()).of(host.journal.id).key("play")
        cho = await Window.open(GuestRouter(router.library, router.broadcaster, key))
        await ben.tap("Sit down", "Ben")
        await cho.tap("Sit down", "Cho")
        return host, ben, cho

    return open_all


async def test_two_guests_count_at_once_and_each_stays_at_their_seat(table):
    host, ben, cho = await table("penguin-party")
    assert "How many cards has Ben left?" in ben.text()
    await ben.tap("5 cards")
    await cho.tap("2 cards")
    await ben.tap("6 cards")
    await seen(host, ben, cho)
    assert host.journal.picks == {1: "6", 2: "2"}
    assert "Waiting for Ann" in ben.text()
    await host.tap("1 card", "Score the round")
    await seen(ben)
    await ben.tap("3 cards")
    assert (ben.journal.match.standing.scores, ben.journal.picks) == ((1, 6, 2), {1: "3"})


async def test_a_guest_keeps_their_seat_through_a_network_cut(table):
    host, ben, _ = await table("penguin-party")
    await ben.tap("5 cards")
    await ben.send(ben.page, "disconnect")
    await seen(host)
    await host.tap("1 card")
    await ben.send(ben.page, "connect")
    await ben.until(lambda: 0 in ben.journal.picks)
    await seen(ben)
    await ben.tap("7 cards")
    assert ben.journal.picks == {0: "1", 1: "7"}


async def test_a_guest_counts_for_a_neighbour_only_after_tapping_their_row(table):
    _, ben, _ = await table("penguin-party")
    await ben.tap("Cards left: Ann", "4 cards", "5 cards")
    assert ben.journal.picks == {0: "4", 1: "5"}


async def test_undoing_anothers_count_leaves_a_guest_at_their_own_seat(table):
    _, ben, cho = await table("penguin-party")
    await cho.tap("2 cards")
    await seen(ben)
    await ben.tap("Undo", "5 cards")
    assert ben.journal.picks == {1: "5"}


async def test_a_guest_cannot_score_the_round_while_a_count_is_missing(table):
    _, ben, _ = await table("penguin-party")
    await ben.tap("5 cards", "Score the round")
    assert (ben.notice, ben.journal.match.entries) == ("Ann's cards aren't counted yet.", ())


async def test_the_hosts_late_tap_changes_nobodys_count(table):
    host, ben, cho = await table("penguin-party")
    await host.tap("1 card")
    await ben.tap("5 cards")
    await cho.tap("2 cards")
    await seen(host)
    await host.tap("9 cards")
    assert host.journal.picks == {0: "1", 1: "5", 2: "2"}
    assert host.notice == "Tap a player to change their count"


async def test_ending_leaves_alone_a_round_that_a_guest_has_scored_meanwhile(table):
    host, ben, _ = await table("penguin-party", [tally(1, 2, 3)])
    await host.tap("1 card", "2 cards", "Menu", "End the match now")
    await seen(ben)
    await ben.tap("Cards left: Cho", "3 cards", "Score the round")
    await seen(host)
    await host.tap("End without this round")
    assert (host.journal.status, "Another screen" in host.notice) == ("running", True)


async def test_two_guests_tap_their_holds_at_once_and_the_food_waits_until_both_are_seen(
    table, monkeypatch
):
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 60)
    _, ben, cho = await table("stray-cat", view={"catches": 1})
    await ben.tap("Hold: Ben")
    await cho.tap("Hold: Cho")
    await ben.until(lambda: 2 in ben.journal.picks)
    await ben.tap("2 food")
    assert (ben.journal.match.entries, "Another screen" in ben.notice) == ((), True)
    ben.screen.disconnected()
    await ben.tap("2 food")
    assert ben.journal.match.standing.scores == (0, 3, 1)


async def test_a_feed_too_many_does_not_land_the_cat(table, monkeypatch):
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 60)
    _, ben, cho = await table("stray-cat", entries("land 1, feed 0, feed 0"))
    await ben.tap("Place 3")
    await cho.until(lambda: "Where did the cat land?" in cho.text())
    await cho.tap("Place 3")
    assert (len(cho.journal.match.entries), "Another screen" in cho.notice) == (4, True)
