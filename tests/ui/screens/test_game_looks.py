"""Every game's picture and colour: what is proposed, choosing another, and where it shows."""

import json
from collections import Counter

import flet as ft
import pytest

from companion.app.catalogue.looks import BUILT_IN, Look, look_of, match_look, proposed_look
from companion.app.catalogue.pictures import COLOURS, PICTURES
from companion.app.exchange.importing.receipts import receipts_of, take_back
from companion.app.library.game_list import GameList, read_game_list
from companion.asset_folder import ASSETS
from companion.games import GAMES
from companion.games.pads.builtin_pads import listings
from companion.text import LANGUAGES
from companion.text.translator import Translator
from companion.ui.runtime import do
from companion.ui.style.game_pictures import picture_file, picture_widths
from tests.support.import_export import check_progress, exported, imported, unzipped
from tests.support.stored_matches import create_match
from tests.support.window import Window, settle

PLAYED = [{"type": "tally", "points": [3, 1]}, {"type": "end"}]


def look_for(title, games=None):
    return match_look(games or GameList(), "score-sheet", title)


def pictures_in(window):
    sources = (each.src for each in window.controls() if isinstance(each, ft.Image))
    names = (each.removeprefix("pictures/games/") for each in sources if "/games/" in each)
    return {name.rpartition("-")[0] for name in names}


async def play(library, title, entries=PLAYED):
    setup = {"title": title, "wins": "high"}
    return await create_match(library, "score-sheet", ["Ann", "Ben"], entries, setup)


def test_every_built_in_game_has_a_look_of_its_own():
    assert BUILT_IN.keys() == {*GAMES, *listings()}
    assert len(set(BUILT_IN.values())) == len(BUILT_IN)
    assert all(picture in PICTURES and colour in COLOURS for picture, colour in BUILT_IN.values())


def test_the_files_are_those_of_the_pictures():
    wanted = {ASSETS / picture_file(name, n) for name in PICTURES for n in picture_widths(name)}
    assert set(ASSETS.glob("pictures/games/*")) == wanted, "Run scripts/draw_games.py"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_pictures_or_colours_sound_alike(language):
    say = Translator(language)
    assert len({say(f"picture.{name}") for name in PICTURES}) == len(PICTURES)
    assert len({say(f"colour.{name}") for name in COLOURS}) == len(COLOURS)


@pytest.mark.parametrize(
    ("title", "picture"),
    [
        ("Russian Railroads", "train"),
        ("Zug um Zug: Europa", "train"),
        ("The Castles of Burgundy", "castle"),
        ("Drachenhort", "dragon"),
        ("ＳＰＡＣＥ Base", "rocket"),
        ("ワンナイト人狼", "wolf"),
        ("花火大会", "fireworks"),
        ("Cats!", "cat"),
        ("カタン", "wheat"),
    ],
)
def test_a_word_in_the_title_suggests_the_picture(title, picture):
    assert look_for(title).picture == picture


def test_a_short_word_inside_another_suggests_nothing():
    assert look_for("Catapult").picture != "cat"
    assert look_for("Toward").picture != "swords"


def test_other_games_vary_and_look_the_same_on_every_device():
    looks = [look_for(f"Untitled {number}") for number in range(300)]
    assert len(set(looks)) > 230
    assert max(Counter(look.picture for look in looks).values()) < 12
    assert {look.colour for look in looks} == set(COLOURS)
    assert look_for("Gin") == look_for(" GIN ") == Look("wave", "ice")


def test_a_choice_follows_a_merge_until_it_is_taken_back():
    games = GameList().with_chosen("gin", "picture", "owl").with_merge("gin", "go")
    assert look_of(games, "go") == look_of(games, "gin") == ("owl", proposed_look("go").colour)
    assert look_of(games.with_chosen("go", "picture", "fox"), "gin").picture == "fox"
    assert look_of(games.with_chosen("go", "picture", ""), "go") == proposed_look("go")


def test_two_devices_agree_and_keep_each_others_choices():
    first = GameList().with_chosen("gin", "picture", "owl")
    ours, theirs = (first.with_chosen("gin", *e) for e in (("picture", "fox"), ("colour", "lime")))
    assert look_of(ours.merged(theirs), "gin") == ("fox", "lime")
    assert ours.merged(theirs) == theirs.merged(ours)


@pytest.mark.parametrize("bad", [None, 7, [], {"a": 1}, "../x", "\ud800", "x" * 999, "unicorn"])
def test_a_bad_stored_choice_costs_nothing_else(bad):
    games = GameList().with_chosen("gin", "picture", "owl").with_chosen("gin", "colour", "lime")
    tables = json.loads(json.dumps(games.to_tables()).replace('"owl"', json.dumps(bad)))
    assert look_of(read_game_list(tables), "gin") == (proposed_look("gin").picture, "lime")


async def test_a_choice_comes_with_a_backup_and_goes_with_it(router):
    library = router.library
    manifest = json.loads(unzipped(await exported(library, ".zip"))["tableside-backup.json"])
    manifest["games"] = GameList().with_chosen("gin", "picture", "owl").to_tables()["games"]
    await imported(library, manifest)
    assert look_for("Gin", await library.games.read()).picture == "owl"
    again = json.loads(unzipped(await exported(library, ".zip"))["tableside-backup.json"])
    assert "owl" in json.dumps(again["games"])
    (receipt,) = (await receipts_of(library.store).read()).newest_first
    await take_back(library, receipt.id, check_progress)
    assert look_for("Gin", await library.games.read()) == proposed_look("gin")


async def test_the_chosen_picture_shows_wherever_the_game_does_even_once_renamed(router):
    done, running = await play(router.library, "Gin"), await play(router.library, "Gin", [])
    window = await Window.open(router, f"/games/{b'Gin'.hex()}")
    assert not (await router.library.games.read()).namings
    await window.tap("Change the picture")
    await window.type("Search", "eule", submit=False)
    await window.app.run(do(window.app.draw))
    await settle()
    assert "Fox" not in window.text()
    await window.tap("Owl", "Change the colour", "Green", "Rename")
    await window.type("Title of the game", "Gin Rummy")
    assert look_for("Gin Rummy", await router.library.games.read()) == ("owl", "lime")
    tag = b"Gin Rummy".hex()
    matches = [f"/match/{done.id}", f"/match/{running.id}"]
    for route in ("/", "/games", f"/new/score-sheet_{tag}", "/history", *matches, "/stats"):
        await window.go(route)
        assert "owl" in pictures_in(window), route
    await window.tap("Recap")
    assert pictures_in(window) == {"owl"}
    await window.go(f"/games/{tag}")
    await window.tap("Back to the first picture and colour")
    assert pictures_in(window) == {proposed_look("gin").picture}


async def test_a_card_game_has_its_own_art_until_another_is_chosen(router):
    window = await Window.open(router, "/games/stray-cat")
    assert pictures_in(window) == {"stray-cat"}
    await window.tap("Change the picture", "Panda")
    await window.tap("New match")
    assert pictures_in(window) == {"panda"}


async def test_a_recap_pictures_a_game_that_was_played_alone(router):
    entries = [{"type": "tally", "points": [3]}, {"type": "end"}]
    setup = {"title": "Owls", "wins": "high"}
    await create_match(router.library, "score-sheet", ["Ann"], entries, setup)
    window = await Window.open(router, "/stats")
    await window.tap("Recap")
    assert pictures_in(window) == {"owl"}
    assert "Owls. Ann, with 3" in window.text()
