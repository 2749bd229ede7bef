"""From picked files to stored matches, and back."""

from companion.app.basics.period import tonight
from companion.games import SHEET
from companion.ui.runtime import do
from tests.support.import_export import exported, imported
from tests.support.logs import results
from tests.support.stored_matches import create_match
from tests.support.window import Window

LOG = b"Date,Annie,Bob,Laps\n3/1/25,40,31,99\n4/1/25,22,35,99\n"
CLUB = b"Date,Game,Ann,Bob\n2025-03-01,Go,10,7\n2025-03-02,Azul,88,91\n"


async def previewing(router, data):
    window = await Window.open(router, "/settings", size=(360, 640))
    await window.app.run(do(window.shell.device.files.on_picked, [("log.csv", data)]))
    await window.until(lambda: "Before you import" in window.text())
    return window


async def test_each_guess_can_be_changed_before_anything_is_stored(router, library):
    await create_match(library, SHEET, ["Ann", "Bob"], setup={"title": "Go", "wins": "high"})
    window = await previewing(router, LOG)
    await window.tap("Import now")
    assert window.notice == "Answer the question first."
    await window.type("Game", "Golf")
    await window.tap("The day comes first. 3 Jan 2025", "Laps: This player's scores", "Left out")
    await window.tap("Golf. The highest", "The lowest score", "Yes. Is Annie our Ann?")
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


async def test_a_clean_log_takes_one_tap_and_its_next_copy_says_what_is_new(router, library):
    window = await previewing(router, CLUB)
    await window.tap("Import now")
    window = await previewing(router, CLUB.replace(b"91", b"81") + b"2025-03-09,Go,5,4")
    assert "1 new, 1 changed" in window.text()
    await window.tap("Import now")
    assert [line[11:] for line in await results(library)] == [
        "Ann 10* Bob 7",
        "Ann 88* Bob 81",
        "Ann 5* Bob 4",
    ]


async def test_a_question_shows_each_answers_result_and_can_be_asked_again(router, library):
    window = await previewing(router, b"Round,Ann,Bob\n1,5,1\n2,9,20\n3,14,21\n4,30,22")
    assert "1 of 3 questions" in window.text()
    await window.type("Game", "Rummy")
    assert "Ann 30 • Bob 22" in window.button("The totals so far").content.label
    assert "Bob 64 • Ann 58" in window.button("One round's points").content.label
    await window.tap("One round's points", "What does one row hold?", "The totals so far")
    await window.tap("Another day", "The month before")
    await window.tap(next(each.label for each in window.buttons() if " 15 " in each.label))
    await window.tap("Import now")
    (line,) = await results(library)
    assert line.endswith("-15 Ann 30* Bob 22")


async def test_one_answer_may_settle_all_questions_of_its_kind(router, library):
    window = await previewing(router, CLUB + b"2025-03-09,Go,5?,4\n2025-03-10,Go,6!,7")
    await window.tap("Give this answer to 1 more", "Leave it out", "Import now")
    assert len(await results(library)) == 2


async def test_a_row_that_has_gone_deletes_its_match_only_when_ticked(router, library):
    await imported(library, CLUB + b"2025-03-09,Go,5,4")
    window = await previewing(router, CLUB)
    await window.tap("Delete the 1 match whose row has gone")
    assert "1 match to delete" in window.text()
    await window.tap("Import now")
    assert len(await results(library)) == 2


async def test_the_encoding_can_be_changed_and_is_remembered(router, library):
    log = "Date,Game,Łucja,Paweł\n2025-03-01,Go,1,2\n"
    window = await previewing(router, log.encode("cp1250"))
    await window.tap("If the names look wrong", "Central European", "Import now")
    await imported(library, (log + "2025-03-02,Go,4,3").encode("cp1250"))
    assert await results(library) == ["2025-03-01 Łucja 1 Paweł 2*", "2025-03-02 Łucja 4* Paweł 3"]


async def test_many_names_can_be_searched(router):
    names = ",".join(f"Ann{letter}" for letter in "bcdefghikl")
    window = await previewing(router, f"Date,Game,{names}\n2025-03-01,Go{',7' * 9},9".encode())
    await window.type("Find a name", "annk", submit=False)
    await window.until(lambda: window.text().count(". A new player") == 1)
    assert window.button("Annk. A new player")


async def test_dates_with_no_year_are_given_one(router, library):
    window = await previewing(router, b"Datum;Spiel;Ann;Bob\n01.03.;Go;10;9\n08.03.;Go;1;9")
    year = tonight().year - 1
    await window.tap(str(year), "Import now")
    assert await results(library) == [f"{year}-03-01 Ann 10* Bob 9", f"{year}-03-08 Ann 1 Bob 9*"]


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
