"""The match menu and Share stay short, and everything can still be reached from them."""

import pytest

from companion.app.library.data_folder import open_library
from companion.ui import routes
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.sample_data import create_sample_data
from tests.support.stored_matches import tally
from tests.support.window import Window

NAMES = ["Ann", "Ben", "Cy"]
LISTS = ("Fix a mistake", "Game options", "More")
DETAILS = {"Note and place", "Date and length", "Roles and expansions", "Step through the match"}


def entries(window):
    """Without their hints."""
    labels = [button.label.partition(". ")[0] for button in window.buttons()]
    return [label for label in labels if label not in ("Close", "Back")]


async def menus(window):
    """The entries of the menu, and of each list that it leads to."""
    await window.tap("Menu")
    found = {"Menu": entries(window)}
    for name in LISTS:
        if name in found["Menu"]:
            await window.tap(name)
            found[name] = entries(window)
            await window.tap("Back")
    await window.tap("Close")
    return found


async def test_no_sample_match_has_more_than_eight_entries_for_anyone(tmp_path):
    addresses = await create_sample_data(tmp_path / "samples")
    router = OwnerRouter(open_library(tmp_path / "samples"))
    matches = [r for r in map(routes.parse, addresses.values()) if isinstance(r, routes.Match)]
    assert len(matches) > 10
    for match in matches:
        owner = await Window.open(router, match.path)
        sharing = await router.library.sharing.change(lambda s, id=match.id: s.opening(id))
        for key in map(sharing.of(match.id).key, ("play", "watch")):
            guest = await Window.open(GuestRouter(router.library, router.broadcaster, key))
            assert max(map(len, (await menus(guest)).values())) <= 8
            await guest.leave()
        if owner.journal.status == "running" and owner.journal.match.rules.id != "stray-cat":
            assert (await menus(owner))["Menu"][0].startswith("End the match")
        for flags in ({}, {"abandoned": True}, {"deleted": True}):
            await owner.screen.session.annotate(lambda j, flags=flags: j.noting(**flags))
            found = await menus(owner)
            assert max(map(len, found.values())) <= 8, found
            assert {"Share", "How to play"} <= {*found["Menu"]}
            assert not {"Abandon the match", "Delete"} & {*found["Menu"]}
            assert {*found["Menu"], *found["More"]} >= DETAILS
        await owner.leave()


async def test_a_running_sheet_has_its_end_first_and_what_is_dangerous_last(open_pad):
    found = await menus(await open_pad("wizard"))
    assert found["Menu"] == [
        *("End the match", "Add a player", "Someone leaves", "Fix a mistake", "Game options"),
        *("Share", "How to play", "More"),
    ]
    assert found["More"][-2:] == ["Abandon the match", "Delete"]


@pytest.mark.parametrize(("verdict", "winners"), [("We won", (0, 1, 2)), ("We lost", ())])
async def test_ending_a_game_that_is_played_together_asks_how_it_went(open_match, verdict, winners):
    setup = {"title": "Hanabi", "wins": "high", "cooperative": True}
    window = await open_match("score-sheet", NAMES, setup=setup)
    await window.tap("Menu", "End the match", verdict)
    assert (window.journal.status, window.journal.match.standing.winners) == ("finished", winners)


async def test_share_has_three_ways_and_the_rest_behind_more(open_match):
    window = await open_match("penguin-party", NAMES[:2], [tally(1, 2)] * 2)
    await window.tap("Share")
    assert entries(window) == ["Picture", "Text", "Another phone", "More"]
    await window.tap("More")
    assert entries(window)[4:] == [
        *("Copy the text", "Save the match record", "Send to BG Stats", "Save for BG Stats")
    ]


async def test_a_shared_finish_is_offered_beside_share(open_pad):
    added = [{"type": "add", "seat": seat, "points": n} for seat, n in ((0, 4), (1, 4), (2, 5))]
    window = await open_pad("love-letter", entries=added)
    assert {"Ann got there too", "Ben got there too", "Share", "Rematch"} <= {*entries(window)}


async def test_someone_leaves_a_game_of_final_scores(open_match):
    window = await open_match(
        "score-sheet", NAMES, setup={"title": "Go", "wins": "high", "rounds": 1}
    )
    await window.tap("3", "Menu", "Someone leaves", "Ben")
    assert not [label for label in entries(window) if label.startswith("Ben")]
    await window.tap("Next player", "5", "Finish")
    match = window.journal.match
    assert (match.standing.scores, match.ranks) == ((3, 0, 5), (2, 3, 1))


@pytest.mark.parametrize("way", ["Winners", "In order"])
async def test_someone_leaves_a_game_without_points_after_being_tapped(open_pad, way):
    window = await open_pad({"kind": "result"})
    await window.tap(way, "Ben", "Cy", "Menu", "Someone leaves", "Ben")
    assert not [label for label in entries(window) if label.startswith("Ben")]
    await window.tap("Done")
    assert window.journal.match.ranks == (2, 3, 1)
