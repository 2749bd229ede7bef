"""A player's page, and what History and Home say of deleted and diverged matches."""

import pytest

from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.taps import do
from tests.support.devices import Device, ending, entering, noting, scoring
from tests.support.window import Window


async def page_of(device, name):
    player = (await device.library.roster.read()).named(name)
    return await Window.open(OwnerRouter(device.library), f"/players/{player.id}/edit")


async def test_a_typed_name_outlasts_a_colour_a_reload_and_leaving(folder):
    await (device := Device(folder)).start()
    window = await page_of(device, "Ann")
    await window.type("Name", "Anna", submit=False)
    await window.tap("Colour 5")
    assert await device.names() == ["Anna", "Ben"]
    await window.type("Name", "Annabel", submit=False)
    await window.app.run(do(window.app.navigation.reload))
    await window.tap("Back")
    assert await device.names() == ["Annabel", "Ben"]


async def test_a_name_is_saved_when_typing_pauses_unless_it_ends_up_taken(folder):
    await (device := Device(folder)).start()
    window = await page_of(device, "Ann")
    for typed, stored in [("Be", "Be"), ("Ben", "Ann")]:
        await window.type("Name", typed, submit=False)
        await window.until(lambda stored=stored: stored in window.text().splitlines())
        assert await device.names() == [stored, "Ben"]
    await window.tap("Back")
    assert (window.route.count("/"), "Ben" in window.notice) == (2, True)


async def test_merging_two_who_played_each_other_warns_and_earns_no_win(folder):
    device = Device(folder)
    await device.edit(await device.start((2, 1), names=("Ann", "Anne")), ending)
    await device.edit(await device.start((1, 2, 3), names=("Ann", "Anne", "Ben")), ending)
    window = await page_of(device, "Anne")
    await window.tap("Merge with another player", "Ann")
    assert "Anne and Ann both sat in 2 matches" in window.text()
    await window.tap("Cancel")
    assert len(await device.names()) == 3
    await window.tap("Merge with another player", "Ann", "Merge anyway")
    assert [
        (c.player.name, c.matches, c.wins, c.expected_wins) for c in await device.careers()
    ] == [
        ("Ben", 1, 1, 0.5),
        ("Ann", 1, 0, 0.5),
    ]


async def test_a_deleted_match_that_nobody_won_says_so(folder):
    device = Device(folder)
    nobody = entering({"type": "end", "winners": []})
    await device.edit(await device.start((2, 1)), nobody, noting(deleted=True))
    window = await Window.open(OwnerRouter(device.library), "/history")
    await window.tap("Deleted")
    assert window.screen.say("result.nobody") in window.text()
    assert "Unfinished" not in window.text()


async def test_history_asks_which_copy_counts(folder, tmp_path):
    device, other = Device(folder), Device(tmp_path / "other")
    match_id = await device.start((1, 2))
    await other.import_from(device)
    await device.edit(match_id, scoring(9, 0), scoring(1, 0), ending)
    await other.edit(match_id, scoring(0, 9), ending)
    await device.import_from(other)
    window = await Window.open(OwnerRouter(device.library), "/history")
    assert (window.text().count("Azul. "), "Ann wins!" in window.text()) == (1, True)
    await window.tap("Which copy counts?", "Ben 11")
    assert (window.text().count("Azul. "), "Ben wins!" in window.text()) == (1, True)
    assert "Which copy counts?" not in window.text()
    assert await device.wins() == {"Ann": 0, "Ben": 1}


async def with_two_running(folder):
    device, other = Device(folder / "ours"), Device(folder / "other")
    match_id = await device.start((1, 2))
    await other.import_from(device)
    await device.edit(match_id, scoring(9, 0))
    await other.edit(match_id, scoring(0, 9))
    await device.import_from(other)
    return device


def cards_on(home):
    return [line for line in home.text().splitlines() if line.startswith("Continue Azul")]


@pytest.mark.parametrize("answer", ["Ann 10", "Ben 11"])
async def test_home_asks_which_running_copy_counts_and_offers_that_one(tmp_path, answer):
    device = await with_two_running(tmp_path)
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Which copy counts?")
    assert "Ann 10 • Ben 2. Round 3" in window.text()
    assert "Ben 11 • Ann 1. Came from another device\nRound 3" in window.text()
    await window.tap(answer)
    (card,) = cards_on(window)
    assert answer in card.replace("\xa0", " ")
    assert "Which copy counts?" not in window.text()


async def test_home_stops_asking_once_the_match_is_abandoned(tmp_path):
    device = await with_two_running(tmp_path)
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Continue Azul", "Menu", "More", "Abandon")
    await window.go("/")
    assert (cards_on(window), "Which copy counts?" in window.text()) == ([], False)


async def test_a_result_asks_until_it_is_answered_and_the_menu_changes_the_answer(tmp_path):
    device = await with_two_running(tmp_path)
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Continue Azul", "Menu", "End the match")
    other = await Window.open(OwnerRouter(device.library), "/")
    assert "Which copy counts?" in other.text()
    (ended, running) = (
        "Ann 10" if each.match.standing.scores == (10, 2) else "Ben 11"
        for each in await device.copies()
    )
    await window.tap("Choose", ended)
    assert "went differently" not in window.text()
    await window.tap("Menu", "Fix a mistake", "Which copy counts?", running)
    assert (window.journal.status, await device.wins()) == ("running", {})


async def test_another_window_follows_the_answer(tmp_path):
    device = await with_two_running(tmp_path)
    router, match = OwnerRouter(device.library), await device.only_match()
    one, other = [await Window.open(router, f"/match/{match.id}") for _ in range(2)]
    for answer, scores in (("Ann 10", (10, 2)), ("Ben 11", (1, 11))):
        await one.tap("Menu", "Fix a mistake", "Which copy counts?", answer)
        await other.until(lambda scores=scores: other.journal.match.standing.scores == scores)


async def test_copies_with_the_same_scores_are_told_apart_by_a_move(tmp_path):
    device, other = Device(tmp_path), Device()
    match_id = await device.start((1, 2))
    await other.import_from(device)
    await device.edit(match_id, scoring(71, 0), scoring(0, 83))
    await other.edit(match_id, scoring(0, 83), scoring(71, 0))
    await device.import_from(other)
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Which copy counts?")
    assert "Round 2 differs: Ann +71" in window.text()
    assert "Round 2 differs: Ann 0. Ben +83" in window.text()
