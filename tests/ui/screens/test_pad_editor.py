"""Making, copying and changing a pad on the screen."""

import re
from dataclasses import replace

import pytest

from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.games.pads.builtin_pads import builtin_pad, listings
from companion.games.pads.reader import read_pad_file
from tests.support.own_pads import own_pads, simple_pad
from tests.support.stored_matches import contents, create_match
from tests.support.window import Window

TITLE, SUM = "Title of the game", "Everyone's numbers add up to"


async def fill(window, texts):
    for label, text in texts.items():
        await window.type(label, text, submit=False)


async def editor(router, copied=None):
    route = f"/games/{copied}/copy-pad_{copied}" if copied else "/games/make-pad"
    return await Window.open(router, route)


async def saved(window, library, title):
    await window.tap("Save")
    assert window.notice.startswith("Saved.")
    (pad,) = await own_pads(library, title)
    return pad


async def editing_rummy(router):
    pad_id, pad = new_pad_id(), simple_pad("Rummy", 2)
    await save_pad(router.library, pad_id, pad)
    score = {"type": "score", "fields": {"fish": [3, 1]}}
    setup = {"pad": pad.to_json()}
    journal = await create_match(router.library, "score-sheet", ["Ann", "Ben"], [score], setup)
    window = await Window.open(router, "/games")
    await window.tap("About Rummy", "Your pad")
    return window, journal


async def test_a_pad_of_rounds_is_made_and_scores_as_it_was_told(router, library):
    await create_match(library, "stray-cat", ["Ann", "Ben"])
    window = await Window.open(router)
    await window.tap("Games", "Add", "Make a pad", *["Add a row"] * 3)
    await fill(window, {TITLE: "Fishing", "Row 1": "Boots", "Points, row 1": "－２"})
    await fill(window, {"Row 2": "Fish", "Points, row 2": "3", "Row 3": "Weed"})
    await window.tap("Lowest wins", "Move up: Fish")
    await window.tap("Remove: Weed", "In the row", "Fish", "A rotating dealer")
    await fill(
        window, {SUM: "4", "Starts at": "10", "Ends at (points)": "50", "Rounds to play": "3"}
    )
    pad = await saved(window, library, "fishing")
    assert [(str(row.label), row.times) for row in pad.row] == [("Fish", 3), ("Boots", -2)]
    assert (pad.dealer, pad.wins, pad.target, pad.rounds.text) == (True, "low", 50, "3")
    await window.tap("New match", "Start", "3", "Next", "2", "Next", "1", "Next", "0")
    await window.tap("Score the round")
    assert re.search("Fish.* 5.* 4", window.text())
    await window.tap("Score it anyway")
    assert window.journal.match.standing.scores == (16, 17)


async def test_a_counter_and_a_result_are_made(router, library):
    window = await editor(router)
    await window.tap("A counter", "The last one above 0 wins", "Teams")
    await fill(window, {TITLE: "Duel", "Starts at": "20", "Steps, as in 1, 5": "５、1"})
    pad = await saved(window, library, "Duel")
    assert (pad.kind, pad.start, pad.steps, pad.last_standing, pad.teams) == (
        "counter",
        20,
        (1, 5),
        True,
        2,
    )
    window = await editor(router)
    await fill(window, {TITLE: "Escape", "Row 1": "Keys"})
    await window.tap("Who won", "All together")
    assert "yours will not be saved" in window.text()
    pad = await saved(window, library, "Escape")
    assert (pad.kind, pad.cooperative, pad.row) == ("result", True, ())


@pytest.mark.parametrize("pad_id", listings())
async def test_an_unchanged_copy_is_the_built_in_pad(router, library, pad_id):
    pad = await saved(await editor(router, pad_id), library, pad_id)
    assert replace(pad, id=pad_id) == builtin_pad(pad_id)


async def test_a_copy_keeps_what_was_not_edited_and_becomes_the_games_pad(router, library):
    await create_match(library, "score-sheet", ["Ann", "Ben", "Cho"], setup={"pad": "7-wonders"})
    window, original = await editor(router, "7-wonders"), builtin_pad("7-wonders")
    assert window.text().count("Its points come from a formula") == 4
    await window.tap("Remove: Gears")
    assert window.notice.startswith("A formula needs “Gears”.")
    await window.tap("Add a row")
    await fill(window, {"Row 1": "War", f"Row {len(original.row) + 1}": "Ships"})
    pad = await saved(window, library, "7 Wonders")
    assert (pad.part, pad.title, pad.row[1:-1]) == (original.part, original.title, original.row[1:])
    assert [(row.label.in_language("ja"), row.times) for row in (pad.row[0], pad.row[-1])] == [
        ("War", 1),
        ("Ships", 1),
    ]
    await window.tap("New match", "More options")
    assert window.button("Pad: 7 Wonders") is not window.button("Your pad")
    await window.tap("Start")
    assert "Ships" in window.text()


async def test_a_copy_under_another_title_is_another_game(router, library):
    window = await editor(router, "hearts")
    await fill(window, {TITLE: "Black Maria", SUM: "43"})
    pad = await saved(window, library, "Black Maria")
    ((check,), bgg) = pad.check, pad.bgg
    assert (check.equals.text, bool(check.message), bgg) == ("43", False, 0)
    assert await own_pads(library, "Hearts") == []


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({TITLE: ""}, "Type the title of the game."),
        ({"Points, row 1": "two"}, "“Points each for Fish” needs a number"),
        ({"Points, row 1": "0.33333333333333"}, "“Points each for Fish” needs a number"),
        ({"Points, row 2": "2"}, "Row 2 needs a name."),
        ({"Row 2": "FISH"}, "Two rows are called “FISH”."),
        ({"Row 2": "x" * 61}, "can have at most 60 characters"),
        ({"Row 1": ""}, "Name at least one row"),
        ({SUM: "1,000"}, f"“{SUM}” needs a number"),
        ({"Rounds to play": "0"}, "“Rounds to play” must be a whole number from 1"),
        ({"Ends at (points)": "0"}, "would end the match at once"),
        (
            {"Fewest players": "5", "Most players": "4"},
            "“Most players” must be a whole number from 5",
        ),
    ],
)
async def test_a_refusal_names_the_field_and_loses_nothing(router, library, texts, message):
    window, texts = await editor(router), {TITLE: "Fishing", "Row 1": "Fish", **texts}
    await window.tap("Add a row")
    await fill(window, texts)
    await window.tap("Save")
    assert message in window.notice
    assert {label: window.field(label).value for label in texts} == texts
    assert (await library.games.read()).pads == {}


async def test_what_was_typed_is_there_again_after_back(router):
    window = await editor(router)
    await fill(window, {TITLE: "Fishing", "Row 1": "Fish"})
    await window.tap("Back")
    assert "isn't saved yet" in window.notice
    await window.tap("Add", "Make a pad", "Remove: Fish", "Undo")
    assert [window.field(label).value for label in (TITLE, "Row 1")] == ["Fishing", "Fish"]
    await window.tap("Start again")
    assert window.field(TITLE).value == ""
    await window.tap("Back")
    assert window.notice == ""


async def test_an_edit_changes_no_match_and_a_new_title_takes_them_along(router, library, folder):
    window, journal = await editing_rummy(router)
    matches = contents(folder / "matches")
    await window.tap("Edit the pad")
    await fill(window, {TITLE: "Gin", "Points, row 1": "5"})
    assert (await saved(window, library, "Gin")).row[0].times == 5
    assert "Gin. 1 match" in window.text()
    await window.go(f"/match/{journal.id}")
    assert ("Gin" in window.text(), window.journal.match.standing.scores) == (True, (6, 2))
    assert contents(folder / "matches") == matches


async def test_giving_a_pad_another_games_title_offers_the_merge(router, library):
    window, _ = await editing_rummy(router)
    await window.tap("Edit the pad")
    await fill(window, {TITLE: "ハーツ"})
    await window.tap("Save", "Merge them")
    assert "Hearts. 1 match" in window.text()
    assert len(await own_pads(library, "Hearts")) == 1


async def test_a_pad_is_saved_as_a_file_and_its_deletion_undone(router, library):
    window, _ = await editing_rummy(router)
    await window.tap("Save as a file")
    file = dict(window.client.calls)["save_file"]
    assert file["file_name"] == "tableside-pad-rummy.toml"
    assert read_pad_file(file["src_bytes"]) == simple_pad("Rummy", 2)
    await window.tap("Your pad", "Delete the pad")
    assert await own_pads(library, "Rummy") == []
    await window.tap("Undo", "Your pad", "Play with this pad", "Start")
    assert window.journal.match.setup["pad"]["row"] == [{"key": "fish", "times": 2}]
