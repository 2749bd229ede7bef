"""Your games on the home screen, the list of games, and renaming and merging them."""

import json
import random
import shutil
import subprocess
import sys

import pytest

from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.games.pads.builtin_pads import listings
from companion.ui.runtime import do
from tests.support.browser import ROOT
from tests.support.import_export import exported, imported, unzipped
from tests.support.own_pads import TEA, simple_pad
from tests.support.paths import FIXTURES
from tests.support.stored_matches import contents, create_match, run
from tests.support.window import Window, settle

SEARCH = "Search, or type a new title"
PLAYED = [{"type": "tally", "points": [3, 1]}, {"type": "end"}]


async def play(library, *titles):
    for title in titles:
        setup = {"title": title, "wins": "high"}
        journal = await create_match(library, "score-sheet", ["Ann", "Ben"], PLAYED, setup)
    return journal


def offered(window):
    labels = (button.label for button in window.buttons())
    return [each.removeprefix("New match: ") for each in labels if each.startswith("New match: ")]


async def search(window, typed):
    await window.type(SEARCH, typed, submit=False)
    await window.app.run(do(window.app.draw))
    await settle()
    return offered(window)


async def game_page(router, title):
    window = await Window.open(router, "/games")
    await window.tap(f"About {title}")
    return window


async def rename(window, name):
    await window.tap("Rename")
    await window.type("Title of the game", name)


async def test_a_newcomer_is_shown_that_there_are_pads(router):
    window = await Window.open(router)
    assert f"Score pads for {len(listings())} games" in window.text()
    await window.tap("New match: Catan")
    assert window.route == "/new/score-sheet_catan"


async def test_the_most_played_come_first_on_home_and_in_the_list(router):
    await play(router.library, "Go", "Gin", "gin", "Catan", "カタン", "catan")
    window = await Window.open(router)
    assert offered(window)[2:] == ["Catan", "gin", "Go"]
    await window.tap("Games")
    assert offered(window)[:5] == ["Catan", "gin", "Go", "Stray Cat", "Penguin Party"]
    assert len(offered(window)) == min(len(listings()) + 4, 30)


async def test_the_latest_game_has_a_tile_among_more_played_ones(router):
    await play(router.library, *"ABCDEF" * 2, "New")
    assert offered(await Window.open(router))[2:] == [*"FEDCB", "New"]


def test_home_parses_no_pad_and_imports_no_screen_about_games(library, folder):
    run(save_pad(library, new_pad_id(), simple_pad("Rummy")))
    run(create_match(library, "score-sheet", ["Ann"], [{"type": "end"}], {"pad": "wingspan"}))
    check = f"""if True:
        import asyncio, pathlib, sys
        from companion.app.library.data_folder import open_library
        from companion.games.pads import reader
        from companion.ui.hosts.owner_router import OwnerRouter
        from tests.support.window import Window
        async def home():
            window = await Window.open(OwnerRouter(open_library(pathlib.Path({str(folder)!r}))))
            assert "New match: Rummy" in window.text() and "New match: Wingspan" in window.text()
        asyncio.run(home())
        assert not reader._remembered
        assert not {{"tomllib", "tomli_w", "companion.ui.screens.games"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("wing sp", "Wingspan"),
        ("うぃんぐs", "Wingspan"),
        ("ｳｲﾝｸﾞ", "Wingspan"),
        ("flugel", "Wingspan"),
        ("settlers", "Catan"),
        ("ペンギン", "Penguin Party"),
        ("茶", "Tea Garden"),
    ],
)
async def test_a_game_is_found_in_any_language_or_spelling(router, typed, title):
    await imported(router.library, TEA)
    assert await search(await Window.open(router, "/games"), typed) == [title]


async def test_a_title_that_is_not_found_starts_a_new_game(router):
    await play(router.library, "Go")
    window = await Window.open(router, "/games")
    assert await search(window, "Mölkky / 2") == []
    await window.tap("Start “Mölkky / 2”", "Start")
    assert window.journal.match.title == "Mölkky / 2"


async def test_the_first_releases_spellings_of_a_game_are_one_game(router, folder):
    shutil.copytree(FIXTURES / "format-1-titles", folder)
    window = await Window.open(router)
    assert offered(window).count("Wingspan") == 1
    await window.go("/games/wingspan")
    assert "3 matches" in window.text()
    await window.go("/stats/ratings")
    await window.tap("All time", "All games")
    assert [button.label for button in window.buttons()] == ["Close", "All games", "Wingspan"]
    await window.tap("Wingspan")
    assert "Ann. 2 of 3" in window.text()


async def test_old_matches_follow_a_new_name_everywhere_and_back(router, folder):
    library = router.library
    journal = await play(library, "Rumy", "rumy")
    matches = contents(folder / "matches")
    window = await game_page(router, "rumy")
    await rename(window, "Gin")
    for route in ("/", "/games", "/history", f"/match/{journal.id}", f"/match/{journal.id}/share"):
        await window.go(route)
        assert "Gin" in window.text(), route
        assert "umy" not in window.text(), route
    for suffix in (".csv", ".bgsplay"):
        data = await exported(library, suffix)
        assert (b"Gin" in data, b"umy" in data) == (True, False)
    assert contents(folder / "matches") == matches
    await play(library, "GIN", "Rumy")
    window = await game_page(router, "Gin")
    assert "4 matches" in window.text()
    await window.tap("Call it rumy again")
    assert "rumy. 4 matches" in window.text()
    await window.tap("Separate Gin again")
    assert "rumy. 3 matches" in window.text()


async def test_the_name_of_another_game_offers_a_merge_that_can_be_undone(router):
    await play(router.library, "Gin Rummy", "Gin")
    window = await game_page(router, "Gin Rummy")
    await rename(window, " ")
    assert window.notice == "Type the title of the game."
    await window.type("Title of the game", "ｇｉｎ")
    assert "There is already a game called Gin" in window.text()
    await window.tap("Merge them")
    assert "Gin. 2 matches" in window.text()
    await window.tap("Undo")
    assert "Gin Rummy. 1 match" in window.text()


async def test_a_typed_title_keeps_its_spelling_when_a_later_match_is_merged_into_it(router):
    await play(router.library, "Go Fish", "fishing")
    window = await game_page(router, "fishing")
    await window.tap("Merge into another game", "Go Fish")
    await window.go("/history")
    assert sum(button.label.startswith("Go Fish") for button in window.buttons()) == 2


async def test_a_title_merges_into_a_card_game_which_keeps_its_own_name(router):
    await play(router.library, "Cats")
    window = await game_page(router, "Cats")
    await window.tap("Merge into another game", "Stray Cat")
    assert "Stray Cat. 1 match" in window.text()
    assert "Rename" not in window.text()
    assert "Merge into" not in window.text()
    await window.go("/history")
    await window.tap("All games", "Stray Cat")
    assert "Ann wins" in window.text()
    await window.go("/games/stray-cat")
    await window.tap("Separate Cats again", "New match")
    assert window.route == "/new/stray-cat"


async def test_a_pad_file_opened_on_the_list_is_there_at_once(router):
    window = await Window.open(router, "/games")
    await window.app.run(do(window.shell.device.files.on_picked, [("download", TEA)]))
    await window.until(lambda: "A pad to add for Tea Garden" in window.text())
    await window.tap("Import now")
    await window.until(lambda: "Added a pad for Tea Garden." in window.text())
    await window.tap("Close")
    assert "Tea Garden" in offered(window)


@pytest.mark.parametrize("path", ["zz", "ff", "20", "catan/edit-pad_catan", "catan/copy-pad_x"])
async def test_an_address_of_no_game_or_pad_says_so(router, path):
    window = await Window.open(router, f"/games/{path}")
    assert window.route in ("/games", "/games/catan")
    assert window.notice


def spots_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots_in(value[key])


@pytest.mark.parametrize("seed", range(12))
async def test_no_damaged_row_of_a_backup_breaks_home_or_set_up(router, seed):
    dice, library = random.Random(seed), router.library
    odd = [None, True, -1, 2.5, 10**30, "", " ", "\ud800", "x" * 999, [], [[9]], {}, {"a": 1}]
    setup = {"title": "Gin", "wins": "low", "teams": [[0], [1]], "target": 5, "pad_choice": "x"}
    setup |= {"team_count": 2, "team_of": {}, "cooperative": False, "rounds": 2, "start": 1}
    manifest = json.loads(unzipped(await exported(library, ".zip"))["tableside-backup.json"])
    manifest["settings"][0]["recent_setups"] = {
        "score-sheet": [setup],
        "penguin-party": [{"eight": "red"}],
    }
    naming = {
        "key": "gin",
        "spelling": "Gin",
        "name": "",
        "merged_into": "go",
        "stamps": {"name": 1},
    }
    manifest["games"] = [naming, {"key": "stray-cat", "merged_into": "gin"}]
    manifest["pads"] = [{"id": "own-0123456789ab", "pad": simple_pad("Gin").to_json(), "stamp": 1}]
    rows = [manifest["settings"][0]["recent_setups"], manifest["games"], manifest["pads"]]
    for holder, key in dice.sample([*spots_in(rows)][1:], 5):
        holder[key] = dice.choice(odd)
    await imported(library, manifest)
    window = await Window.open(router)
    for title in offered(window)[:4]:
        await window.tap(f"New match: {title}")
        assert window.button("Start")
        await window.tap("Back")
    await window.tap("Games")
    assert (window.notice, await library.set_aside_files()) == ("", [])
