"""At a shared sheet, a guest's keys stay their own, and nothing acts on outdated numbers."""

import pytest

from companion.ui.screens.match import session_screen
from tests.support.guests import caught_up, seated_guest
from tests.support.window import settle

NAMES = ["Ann", "Ben", "Cy"]
PLAIN = {"title": "Rummy", "wins": "high"}
END = ("Menu", "End the match")
STALE = "Another screen changed the table first"


@pytest.fixture
def table(open_match, router, monkeypatch):
    """The host, and a guest in each seat."""
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 0)

    async def open_all(setup, entries=(), game="score-sheet"):
        host = await open_match(game, NAMES, entries, setup)
        return host, *[await seated_guest(router, host.journal.id, name) for name in NAMES]

    return open_all


async def tap(window, *labels):
    for label in labels:
        await caught_up(window)
        await window.tap(label)


def asked(window):
    return next(b.label for b in window.buttons() if b.selected).partition(".")[0]


async def test_undoing_anothers_number_leaves_a_guest_in_their_own_cell(table):
    _, ann, ben, _ = await table(PLAIN)
    await tap(ann, "1", "Done")
    await tap(ben, "5", "Done")
    await tap(ann, "Undo", "7")
    assert ann.journal.picks == {0: "7"}


async def test_undoing_their_own_bid_takes_a_guest_back_to_it(table):
    _, _, ben, _ = await table({"pad": "wizard"})
    await tap(ben, "1", "Undo", "0")
    assert ben.journal.cells == {(1, "bid"): "0"}


async def test_a_guest_comes_back_after_filling_in_for_another(table):
    _, ann, _, _ = await table(PLAIN)
    await tap(ann, "1", "Done", "Points: Cy", "9", "Done", "7")
    assert ann.journal.picks == {0: "7", 2: "9"}


async def test_guests_leave_the_tables_cell_once_it_is_filled(table, router):
    host, ann, ben, _ = await table({"pad": "oh-hell"})
    await tap(ann, "1", "1")
    await tap(ben, "0", "0")
    assert asked(ann) == asked(ben)
    await tap(ann, "3")
    await caught_up(ben)
    back = await seated_guest(router, host.journal.id, "Ben")
    assert [asked(each)[:4] for each in (ann, ben, back)] == ["Ann:", "Ben:", "Ben:"]


async def test_a_key_meant_for_the_tables_cell_changes_no_other(table, monkeypatch):
    _, ann, ben, _ = await table({"pad": "oh-hell"})
    await tap(ann, "1", "1")
    await tap(ben, "0", "0")
    await caught_up(ann)
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 60)
    await ann.tap("3")
    await settle()
    await ben.tap("1")
    assert (ben.journal.cells, STALE in ben.notice) == (ann.journal.cells, True)


async def test_scoring_is_the_main_way_to_end_when_no_cell_is_empty(table):
    host, *guests = await table(PLAIN)
    for guest, key in zip(guests, "123", strict=True):
        await tap(guest, key)
    await tap(host, *END)
    assert [b.label for b in host.buttons()][:2] == ["Close", "Score it and end"]
    await tap(host, "Score it and end")
    assert host.journal.match.standing[:3] == ((1, 2, 3), True, (2,))


@pytest.mark.parametrize("last", ["2", "Score the round"])
async def test_a_round_that_was_completed_meanwhile_is_not_left_out(table, last):
    host, ann, ben, cy = await table(PLAIN, [{"type": "tally", "points": [9, 1, 1]}])
    await tap(ann, "1", "Done")
    await tap(host, *END)
    await tap(ben, "5", "Done")
    await tap(cy, "2", last)
    await tap(host, "End without this round")
    assert (host.journal.status, STALE in host.notice) == ("running", True)


async def test_nor_is_a_round_of_penguin_party(table):
    host, ann, ben, cy = await table({}, game="penguin-party")
    await tap(ann, "2 cards")
    await tap(host, "Menu", "End the match now")
    await tap(ben, "3 cards")
    await tap(cy, "4 cards")
    await tap(host, "End without this round")
    assert (host.journal.status, STALE in host.notice) == ("running", True)


async def test_the_host_is_asked_for_the_bid_that_no_guest_gave(table):
    host, _, ben, cy = await table({"pad": "wizard"})
    await tap(ben, "1")
    await tap(cy, "1")
    await caught_up(host)
    assert "What does Ann bid?" in host.text()
    await tap(host, "0")
    assert host.journal.cells == {(0, "bid"): "0", (1, "bid"): "1", (2, "bid"): "1"}


async def test_the_host_moves_on_from_a_guests_number_on_a_plain_sheet(table):
    host, ann, _, cy = await table(PLAIN)
    await tap(ann, "1", "2")
    await tap(cy, "3")
    await tap(host, "7")
    assert host.journal.picks == {0: "12", 1: "7", 2: "3"}


@pytest.mark.parametrize("claim", ["Points: Ann", "4"])
async def test_the_host_stays_in_a_cell_that_they_tapped_or_typed_in(table, claim):
    host, ann, _, _ = await table(PLAIN)
    await tap(host, claim)
    await tap(ann, "1")
    await tap(host, "7")
    assert host.journal.picks == {0: "7"}


async def test_the_hosts_key_for_a_bid_that_just_came_in_goes_to_nobody_else(table, monkeypatch):
    host, _, ben, _ = await table({"pad": "wizard"})
    await caught_up(host)
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 60)
    await ben.tap("1")
    await settle()
    await host.tap("1")
    assert (host.journal.cells, STALE in host.notice) == ({(1, "bid"): "1"}, True)


async def test_redo_leads_past_a_bid_that_a_guest_gave(table):
    host, _, _, cy = await table({"pad": "wizard"})
    await tap(cy, "1")
    await tap(host, "1", "Undo", "Redo", "0")
    assert host.journal.cells == {(0, "bid"): "0", (1, "bid"): "1", (2, "bid"): "1"}


async def test_a_guest_is_not_offered_scoring_before_their_own_number(table):
    _, ann, ben, _ = await table(PLAIN)
    await tap(ben, "5", "Done")
    await caught_up(ann)
    assert "Score the round" not in [b.label for b in ann.buttons()]
    await tap(ann, "Done")
    assert (ann.notice, ann.journal.match.entries) == ("No number yet for Ann and Cy.", ())
