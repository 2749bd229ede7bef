"""The Games tab, a game's one page, and archiving many players."""

import pytest

from companion.app.catalogue.starting import start_match
from companion.games.pads.builtin_pads import builtin_pad
from tests.support.shelves import log_plays, state_facts
from tests.support.window import Window

GO = b"Go".hex()
FROM_SEVEN = ["Penguin Party", "Carcassonne", "Uno", "Yahtzee"]


def offered(window):
    labels = (button.label for button in window.buttons())
    return [each.removeprefix("New match: ") for each in labels if each.startswith("New match: ")]


async def full_shelf(router):
    library = router.library
    await log_plays(library, ("Go", 2, 2, 50), ("Go", 9, 2, 40), ("Kites", 200, 4, 0))
    await state_facts(library, "Go", min_minutes=20, max_minutes=20)
    await state_facts(library, "Kites", min_players=2, max_players=12, min_age=7, owned=True)
    await state_facts(library, "Kites", min_minutes=10, max_minutes=15)
    return await Window.open(router, "/games")


async def test_each_line_has_its_facts_and_says_what_is_unknown(router):
    shelf = await full_shelf(router)
    assert offered(shelf)[:4] == ["Go", "Kites", "Stray Cat", "Penguin Party"]
    for words in ("2 so far • 45 min here • age ?", "2 days ago", "2–12 • 10–15 min • 7+"):
        assert words in shelf.text()
    assert shelf.button("About Hearts. 3–6 players • Length unknown • Age unknown. Never played")
    assert shelf.button("About Azul. 2–4 players • 30–45 min • Age 8+. Never played")


@pytest.mark.parametrize(
    ("taps", "titles"),
    [
        (["How many", "12"], ["Kites", "Codenames"]),
        (["Length", "15"], ["Kites", "Penguin Party", "Codenames", "Sushi Go!"]),
        (["How many", "2", "Length", "45", "Age", "7"], ["Kites", *FROM_SEVEN]),
        (["Age", "7"], ["Kites", *FROM_SEVEN]),
        (["Age", "6"], ["Penguin Party", "Uno", "Yahtzee"]),
        (["Owned"], ["Kites"]),
        (["How many", "12", "Length", "45", "Not lately"], ["Kites", "Codenames"]),
        (["Owned", "Age", "6", "Age 6", "Any"], ["Kites"]),
    ],
)
async def test_filters(router, taps, titles):
    shelf = await full_shelf(router)
    await shelf.tap(*taps)
    assert offered(shelf) == titles
    await shelf.tap("Clear the filters")
    assert len(offered(shelf)) == 30


async def test_a_game_that_was_played_lately_can_be_left_out(router):
    shelf = await full_shelf(router)
    await shelf.tap("Length", "45")
    assert offered(shelf)[:2] == ["Go", "Kites"]
    await shelf.tap("Not lately")
    assert offered(shelf)[:2] == ["Kites", "Penguin Party"]


async def test_the_filters_are_still_set_after_a_games_page(router):
    shelf = await full_shelf(router)
    await shelf.tap("Owned", "About Kites", "Back")
    assert offered(shelf) == ["Kites"]


async def test_a_pick_asks_how_many_and_starts_the_game(router):
    shelf = await full_shelf(router)
    await shelf.tap("Pick one for us", "12")
    assert "Kites. 2–12 players" in shelf.text()
    await shelf.tap("Pick another")
    assert "Codenames. " in shelf.text()
    await shelf.tap("Pick another", "New match")
    assert shelf.route == f"/games/new-score-sheet_{b'Kites'.hex()}"


async def test_a_pick_with_nothing_that_fits_says_so(router):
    shelf = await full_shelf(router)
    await shelf.tap("Owned", "Pick one for us", "13")
    assert shelf.notice == "No game is known to fit."


async def test_those_who_are_free_are_offered_and_picked_for(router):
    shelf = await full_shelf(router)
    await shelf.go("/here")
    await shelf.tap("Player 0", "Player 1", "Player 2")
    await shelf.go("/games")
    await shelf.tap("How many", "The 3 who are free", "For 3", "Any", "Pick one for us")
    assert "A game for 3" in shelf.text()


async def test_a_game_is_added_and_given_its_facts(router):
    window = await Window.open(router, "/games")
    await window.tap("Add", "Add to the games we own")
    assert window.notice == "Type the title of the game."
    await window.type("Title of the game", "Mölkky")
    await window.tap("Change these facts")
    await window.type("Fewest players", "8", submit=False)
    await window.type("Most players", "2")
    assert window.notice == "“Fewest players” can't be more than “Most players”."
    await window.type("Most players", "10", submit=False)
    await window.tap("Save", "Back")
    assert window.button("About Mölkky. 8–10 players • Length unknown")
    await window.tap("About Mölkky", "Change these facts", "Owned: No", "Save", "Back")
    assert "Mölkky" not in offered(window)


async def test_a_blank_sheet_is_behind_add(router):
    window = await Window.open(router, "/games")
    await window.tap("Add", "New match: Score sheet")
    assert window.route == "/games/new-score-sheet"


@pytest.mark.parametrize(
    ("address", "back"), [(f"/games/{GO}", "/games"), (f"/stats/game-{GO}", "/stats")]
)
async def test_one_page_has_it_all_and_leads_back(router, address, back):
    shelf = await full_shelf(router)
    await shelf.go(address)
    for words in ("Go. 2 matches", "Change these facts", "Who is best", "Make a pad", "Rename"):
        assert words in shelf.text()
    await shelf.tap("Player 1", "Back", "Rename")
    await shelf.type("Title of the game", "Baduk")
    assert "Baduk. 2 matches" in shelf.text()
    await shelf.tap("Back")
    assert shelf.route == back


async def test_set_up_follows_what_was_changed_on_the_games_page(router):
    shelf = await full_shelf(router)
    await shelf.tap("New match: Go", "This game's page", "Rename")
    await shelf.type("Title of the game", "Baduk")
    await shelf.tap("Back")
    assert "Baduk" in shelf.text()
    assert shelf.button("Start")


async def test_the_page_names_the_house_rules_of_the_next_match(router):
    window = await Window.open(router, "/games/hearts")
    assert window.button("The usual ones")
    option = next(each for each in builtin_pad("hearts").option if each.switch and not each.default)
    setup = {"pad": "hearts", "options": {option.key: 1}}
    await start_match(router.library, "score-sheet", ["Ann", "Ben", "Cy", "Di"], setup)
    await window.go("/games")
    await window.tap("About Hearts", str(option.name))
    assert window.route == "/new/score-sheet_hearts"


async def test_many_players_are_archived_at_once_and_undo_brings_back_only_those(router, library):
    await log_plays(library, ("Go", 3, 2, 0), ("Go", 500, 4, 0))
    names = [f"Guest {number}" for number in range(150)]
    roster = await library.roster.change(lambda roster: roster.with_names(names)[0])
    await library.roster.change(lambda r: r.changing(roster.named("Guest 0").id, archived=True))

    async def active():
        return [each.name for each in (await library.roster.read()).by_name if not each.archived]

    before = await active()
    window = await Window.open(router, "/players")
    await window.tap("Archive…", "Archive 0 players")
    assert window.notice == "Tick the players to archive."
    await window.tap(
        "Under 5 matches (153)", "Player 0", "Player 1", "Player 2", "Archive 150 players"
    )
    assert await active() == ["Player 0", "Player 1", "Player 2"]
    await window.tap("Undo")
    assert await active() == before
