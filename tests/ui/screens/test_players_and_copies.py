"""A player's page, and what History and Home say of deleted and diverged matches."""

import pytest

from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.taps import do
from tests.support.devices import Device, ending, entering, noting, scoring
from tests.support.import_export import journals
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
    assert "Copy, not counted • Ben wins" in window.text()
    await window.tap("Which copy counts?", "Ben 11")
    assert "Copy, not counted • Ann wins" in window.text()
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


@pytest.mark.parametrize(("answer", "spare"), [("Ann 10", "Ben 11"), ("Ben 11", "Ann 10")])
async def test_home_tells_running_copies_apart(tmp_path, answer, spare):
    device = await with_two_running(tmp_path)
    window = await Window.open(OwnerRouter(device.library), "/")
    assert {card.partition("Azul: ")[2].replace("\xa0", " ") for card in cards_on(window)} == {
        "Ann 10 • Ben 2. Ann leads with 10. On this device first",
        "Ann 1 • Ben 11. Ben leads with 11. Came from another device",
    }
    await window.tap("Which copy counts?")
    assert "Ann 10 • Ben 2. On this device first\nRound 3" in window.text()
    await window.tap(answer)
    first, last = (card.replace("\xa0", " ") for card in cards_on(window))
    assert (answer in first, "not counted" in first) == (True, False)
    assert (spare in last, "not counted" in last) == (True, True)
    assert "Which copy counts?" not in window.text()


async def test_home_stops_asking_once_a_copy_is_abandoned(tmp_path):
    device = await with_two_running(tmp_path)
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Continue Azul", "Menu", "Abandon")
    await window.go("/")
    assert (len(cards_on(window)), "Which copy counts?" in window.text()) == (1, False)
    assert "not counted" not in window.text()


async def test_a_result_that_does_not_count_says_so_and_can_be_made_to(tmp_path):
    device = await with_two_running(tmp_path)
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Which copy counts?", "Ann 10", "Continue Azul: Ann\xa01 ")
    await window.tap("Menu", "End the match")
    assert ("copy is not counted" in window.text(), await device.wins()) == (True, {})
    await window.tap("Choose", "Ben 11")
    assert "copy is not counted" not in window.text()
    assert await device.wins() == {"Ann": 0, "Ben": 1}
    await window.tap("Menu", "Which copy counts?", "Ann 10")
    assert ("copy is not counted" in window.text(), await device.wins()) == (True, {})


async def test_a_later_copy_is_not_taken_for_an_erased_first_one(folder, tmp_path):
    device, *others = (Device(path) for path in (folder, tmp_path / "b", tmp_path / "c"))
    match_id = await device.start((1, 2))
    for number, other in enumerate(others):
        await other.import_from(device)
        await other.edit(match_id, scoring(number, 9))
    await device.edit(match_id, scoring(9, 0))
    await device.import_from(others[0])
    await device.edit(match_id, noting(deleted=True))
    await device.library.erase(match_id)
    await device.import_from(others[1])
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Which copy counts?")
    assert window.text().count(". Came from another device") == 2


@pytest.mark.parametrize("answer", ["Ann 10", "Ben 11"])
async def test_the_chosen_copy_is_not_the_one_behind_the_pager(tmp_path, answer):
    device = await with_two_running(tmp_path)
    await device.start((7, 7))
    window = await Window.open(OwnerRouter(device.library), "/")
    await window.tap("Which copy counts?", answer)
    assert answer in cards_on(window)[1].replace("\xa0", " ")


async def test_a_results_warning_follows_what_another_window_does(tmp_path):
    device = await with_two_running(tmp_path)
    router = OwnerRouter(device.library)
    ids = [
        each.id for each in sorted(await journals(device.library), key=lambda j: j.match.standing)
    ]
    for match_id in ids:
        await device.edit(match_id, ending)
    one, other = [await Window.open(router, f"/match/{match_id}") for match_id in ids]
    await one.tap("Menu", "Which copy counts?", "Ann 10")
    await other.until(lambda: "not counted" not in other.text())
    await one.tap("Choose", "Ben 11")
    await other.until(lambda: "not counted" in other.text())
    await one.tap("Menu", "Delete", "Delete")
    await other.until(lambda: "not counted" not in other.text())
