"""From picked files to stored matches, and back."""

from companion.games import SHEET
from companion.ui.runtime import do
from tests.support.import_export import exported, imported
from tests.support.stored_matches import create_match
from tests.support.window import Window

LOG = b"Date,Annie,Bob,Laps\n3/1/25,40,31,99\n4/1/25,22,35,99\n"


async def previewing(router, data):
    window = await Window.open(router, "/settings", size=(360, 640))
    await window.app.run(do(window.shell.device.files.on_picked, [("log.csv", data)]))
    await window.until(lambda: "Before you import" in window.text())
    return window


async def test_each_guess_can_be_changed_before_anything_is_stored(router, library):
    await create_match(library, SHEET, ["Ann", "Bob"], setup={"title": "Go", "wins": "high"})
    window = await previewing(router, LOG)
    await window.tap("Import now")
    assert window.notice == "Type the game's title first."
    await window.type("Which game is this?", "Golf", submit=False)
    await window.tap("Import now")
    assert window.notice == "Choose what the date means first."
    await window.tap("3 Jan 2025", "Laps: This player's scores", "Left out")
    await window.tap("Who wins", "The lowest score", "Annie. A new player", "Ann")
    await window.tap("Bob. Your player", "A new player")
    assert "Bob 2 wins" in window.text()
    assert len([each async for each in library.summaries()]) == 1
    await window.tap("Import now")
    oldest = [each async for each in library.summaries()][-1]
    assert (oldest.title, oldest.started[:10], oldest.winners) == ("Golf", "2025-01-03", (1,))
    assert [each.name for each in (await library.roster.read()).everyone] == ["Ann", "Bob", "Bob 2"]
    await window.tap("Take this import back")
    assert window.notice == "Took back the import, with 2 matches."
    assert [each.name for each in (await library.roster.read()).everyone] == ["Ann", "Bob"]
    assert "Latest imports" not in window.text()


async def test_a_sheet_with_unknown_headings_can_be_explained(router, library):
    window = await previewing(
        router, b"Jour,Jeu,Joueur,Note\n2025-03-01,Go,Ann,3\n2025-03-01,Go,Bob,5"
    )
    await window.tap("Layout", "A row for each player", "Joueur:", "Players' names")
    await window.tap("Note:", "Scores", "Jeu:", "Games' titles", "Import now")
    (match,) = [each async for each in library.summaries()]
    assert (match.title, match.scores) == ("Go", (3, 5))


async def test_a_file_of_another_kind_is_explained_and_leaving_stores_nothing(router, library):
    window = await previewing(router, b"%PDF-1.7")
    assert "This is a PDF" in window.text()
    await window.tap("Import now", "Back")
    await window.go("/settings/import")
    assert window.route == "/settings"
    assert await library.is_unused()


async def test_settings_offer_only_the_newest_import_to_take_back(router, library):
    await imported(library, LOG, title="Golf", dates="dmy")
    await imported(library, b"Date,Game,Ann,Bob\n2025-03-01,Go,1,2")
    window = await Window.open(router, "/settings", size=(360, 640))
    assert "Then, in this order: file0" in window.text()
    await window.tap("Take back file0", "Take this import back")
    assert window.notice == "Took back the import, with 1 match."
    assert "Then, in this order" not in window.text()
    await window.tap("Take back file0", "Take this import back")
    assert window.notice == "Took back the import, with 2 matches."


async def test_dates_with_no_year_wait_until_their_column_is_left_out(router, library):
    window = await previewing(router, b"Datum;Spiel;Ann;Bob\n01.03.;Go;10;9\n08.03.;Go;1;9")
    await window.tap("Import now")
    assert window.notice.startswith("The dates can't be read.")
    await window.tap("Datum: Dates", "Left out", "Import now")
    assert [each.scores async for each in library.summaries()] == [(1, 9), (10, 9)]


async def test_a_search_for_who_is_meant_still_offers_a_new_player(router, library):
    await library.roster.change(lambda r: r.with_names([f"Player {n}" for n in range(20)])[0])
    window = await previewing(router, LOG)
    await window.tap("Annie. A new player")
    await window.type("Search", "17", submit=False)
    await window.until(lambda: len(window.buttons()) == 3)
    assert [each.label for each in window.buttons()] == ["Close", "A new player", "Player 17"]


async def test_the_preview_offers_to_bring_back_what_was_deleted_for_good(router, library):
    match = await create_match(library, SHEET, ["Ann", "Bob"], setup={"title": "Go", "wins": "low"})
    backup = await exported(library, ".zip")
    await library.erase(match.id)
    window = await previewing(router, backup)
    assert "1 that you deleted for good stays gone" in window.text()
    await window.tap("Bring back what I deleted for good")
    assert "1 match to add" in window.text()
    await window.tap("Import now")
    assert await library.running_ids() == [match.id]
