"""A guest's seat on a shared score sheet is theirs."""

import pytest

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.screens.match import session_screen
from tests.support.guests import caught_up, seated_guest
from tests.support.stored_matches import create_match
from tests.support.window import Window

NAMES = ["Ann", "Ben", "Cy"]
PLAIN = {"title": "Rummy", "wins": "high"}


@pytest.fixture(autouse=True)
def no_reaction_time(monkeypatch):
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 0)


@pytest.fixture
def table(router):
    async def open_all(setup):
        journal = await create_match(router.library, "score-sheet", NAMES, (), setup)
        return [await seated_guest(router, journal.id, name) for name in NAMES]

    return open_all


async def tap(window, *labels):
    for label in labels:
        await caught_up(window)
        await window.tap(label)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_half_typed_number_goes_on_after_a_cut(table, router, folder, restarts):
    ann, ben, _ = await table(PLAIN)
    await tap(ann, "1")
    await tap(ben, "5")
    router = OwnerRouter(open_library(folder)) if restarts else router
    ann = await seated_guest(router, ann.journal.id, "Ann")
    await tap(ann, "7")
    assert ann.journal.picks == {0: "17", 1: "5"}


async def test_a_finished_number_is_replaced_and_never_moves_its_guest_on(table, router):
    ann, _, _ = await table(PLAIN)
    await tap(ann, "1", "Done")
    ann = await seated_guest(router, ann.journal.id, "Ann")
    await tap(ann, "7")
    assert ann.journal.picks == {0: "7"}


async def test_the_last_seat_finishes_their_number_and_scoring_says_whose_is_missing(table):
    ann, ben, cy = await table(PLAIN)
    await tap(ann, "1")
    await tap(cy, "9", "Done", "Score the round")
    assert cy.notice == "No number yet for Ben. Still being typed: Ann."
    await tap(ben, "5", "Done")
    await tap(cy, "Score the round")
    assert (cy.notice, cy.journal.match.entries) == ("Still being typed: Ann.", ())
    await tap(ann, "7", "Score the round")
    await tap(cy, "4")
    assert (cy.journal.match.standing.scores, cy.journal.picks) == ((17, 5, 9), {2: "4"})


async def test_a_guest_who_fills_in_for_another_goes_back_to_their_own_column(table):
    ann, _, _ = await table({"pad": "wizard"})
    await tap(ann, "Cy: Bid", "1", "0", "1")
    assert ann.journal.cells == {(2, "bid"): "1", (0, "bid"): "0", (0, "tricks"): "1"}
    await tap(ann, "Score the round", "0")
    assert ann.journal.cells == {(2, "bid"): "1", (0, "bid"): "0", (0, "tricks"): "0"}


async def test_an_answer_to_an_outdated_question_scores_nothing(table, router):
    ann, ben, _ = await table(PLAIN)
    host = await Window.open(router, f"/match/{ann.journal.id}")
    await tap(ann, "1", "Done")
    await tap(host, "Menu", "End the match")
    await tap(ben, "5")
    await tap(host, "Score it anyway")
    assert host.journal.match.entries == ()
