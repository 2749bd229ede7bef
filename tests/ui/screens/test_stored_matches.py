import pytest

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.import_export import imported, play_file, record
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import create_match, tally
from tests.support.window import Window

PAIR = NAMES[:2]
FINISHED = [tally(1, 4), tally(1, 5)]


async def test_a_score_sheet_with_sums_a_restart_a_late_joiner_and_named_winners(router, folder):
    await create_match(router.library, "score-sheet", PAIR, setup={"title": "Skull", "wins": "low"})
    window = await Window.open(router, "/new/score-sheet")
    await window.tap("Rounds")
    await window.type("Title of the game", "Azul", submit=False)
    await window.type("Ends at (points)", "30", submit=False)
    await window.tap("Highest wins", "Start")
    await window.tap("1", "1", "Erase", "2", "Plus", "7", "Next player", "Minus", "3", after=0.05)
    window = await Window.open(OwnerRouter(open_library(folder)), window.route)
    await window.tap("Decimal point", "5", "Score the round", "Menu", "Add a player")
    await window.type("Player's name", "aki")
    assert window.notice == "aki is already at the table."
    await window.type("Player's name", "Cho")
    await window.tap("Points: Cho", "3", "0", "Score the round", "Score it anyway")
    assert window.journal.match.standing[:3] == ((19, -3.5, 30), True, (2,))
    await window.tap("Name the winners", "Aki", "End the match")
    assert "Aki and Cho win together!" in window.text()
    await window.go("/new/score-sheet")
    await window.tap("Skull", "Start")
    assert dict(window.journal.match.setup) == {"title": "Skull", "wins": "low"}


async def test_ending_a_score_sheet_with_numbers_typed_is_one_undo(open_match):
    window = await open_match("score-sheet", PAIR, setup={"title": "Azul", "wins": "high"})
    await window.tap("7", "Menu", "End the match", "Score it anyway")
    assert window.journal.match.standing[:3] == ((7, 0), True, (0,))
    await window.tap("Undo")
    assert (window.journal.match.entries, window.journal.picks) == ((), {0: "7"})


async def test_history_is_grouped_by_night_filtered_and_paged(router):
    late = [
        record(*FINISHED, started=f"2026-{day}:00+09:00") for day in ("11-30T22:00", "12-01T01:00")
    ]
    older = [
        record(*FINISHED, players=["Cho", "Dana"], started=f"2024-01-{n:02}T20:00")
        for n in range(1, 21)
    ]
    await imported(router.library, *late, *older, play_file())
    window = await Window.open(router, "/history")
    assert window.text().count("Mon 30 November 2026. Recap") == 1
    assert "December" not in window.text()
    assert "Mon 1 January 2024" not in window.text()
    await window.tap("Show more")
    assert "Mon 1 January 2024" in window.text()
    await window.tap("All games", "Golf", "Everyone", "Sam")
    assert sum(button.label.startswith("Golf. ") for button in window.buttons()) == 1


async def test_stepping_through_a_match_changes_nothing(open_match):
    window = await open_match("penguin-party", PAIR, FINISHED)
    await window.tap("Menu", "Step through the match", "Step on")
    assert "Ben: 4 points" in window.text()
    await window.tap("To the end")
    assert "Ben: 9 points" in window.text()
    await window.tap("Back")
    assert window.journal.revision == 2


async def test_notes_are_kept_even_when_leaving_by_the_systems_back(open_match):
    window = await open_match("penguin-party", PAIR, FINISHED)
    route = window.route
    await window.tap("Menu", "Note and place")
    await window.type("Place", " Café ", submit=False)
    await window.type("Note", "Ben sulked", submit=False)
    await window.go(route)
    assert "Café\nBen sulked" in window.text()


async def test_abandoning_and_deleting_have_a_way_back(open_match, router):
    window = await open_match("penguin-party", PAIR, FINISHED[:1])
    await window.tap("Menu", "More", "Abandon the match")
    assert await router.library.running_ids() == []
    await window.tap(
        "Resume",
        "Menu",
        "More",
        "Delete",
        "Delete",
        "Back",
        "History",
        "Deleted",
        "Penguin Party",
        "Restore",
    )
    assert await router.library.running_ids() == [window.journal.id]


@pytest.mark.parametrize("archive_first", [True, False])
async def test_removing_a_former_winner_breaks_no_screen(open_match, router, archive_first):
    await create_match(router.library, "penguin-party", ["Ben", "Cho"], FINISHED)
    window = await open_match("penguin-party", PAIR, FINISHED)
    route = window.route
    for archiving in (archive_first, not archive_first):
        await window.go("/players" if archiving else route)
        await window.tap(
            *(
                ("Aki", "Edit", "Archive")
                if archiving
                else ("Menu", "More", "Delete", "Delete", "Delete for good", "Delete for good")
            )
        )
        for tab in ("/", "/history", "/players", "/settings", "/stats", "/stats/ratings"):
            await window.go(tab)
    assert "Ben. 1 of 1 • 100% • chance 50%" in window.text()
    assert "Aki" not in window.text()


async def test_renaming_and_merging_show_everywhere(router):
    for winner in ("Ann", "Anne"):
        await create_match(router.library, "penguin-party", [winner, "Ben"], FINISHED)
    window = await Window.open(router, "/players")
    await window.tap("Anne", "Edit", "Merge with another player", "Ann")
    await window.type("Name", "Annie 🐧")
    await window.tap("Colour 7", "Back", "Back", "League")
    assert "Annie 🐧. Place 1. Points 20" in window.text()
    await window.tap("Ratings", "What this means: Rating")
    assert "Everyone starts each period at 1000" in window.text()


async def test_a_reminder_offers_a_backup_until_one_is_made(router):
    for _ in range(10):
        await create_match(router.library, "penguin-party", PAIR, FINISHED)
    window = await Window.open(router)
    await window.tap("Back up")
    await window.tap("Back up everything")
    await window.until(lambda: "with 10 matches" in window.notice)
    await window.tap("It is saved")
    await window.tap("Back")
    assert "backup" not in window.text()
