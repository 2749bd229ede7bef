"""Logging a past play, changing a date, searching History, and adding players."""

from datetime import timedelta

import pytest

from companion.app.basics import clock
from companion.app.basics.period import tonight
from companion.ui.runtime.preferences import Preferences
from companion.ui.screens.history import match_finder
from tests.support.import_export import journals
from tests.support.past_plays import play, store_plays
from tests.support.stored_matches import contents, create_match
from tests.support.window import Window

NAMES = ["Aki", "Ben", "千恵", "Dana"]


async def open_log(router):
    await create_match(router.library, "score-sheet", NAMES, [], {"pad": "hearts", "target": 50})
    window = await Window.open(router)
    await window.tap("Log a past play")
    return window


async def logged(library):
    return [journal for journal in await journals(library) if journal.origin.kind == "logged"]


async def choose_game(window, title):
    await window.tap("Another game")
    await window.type("Search, or type a new title", f"{title}\n", submit=False)


async def test_a_winner_is_logged_and_the_remembered_set_up_stays(router, library):
    log = await open_log(router)
    before = await library.settings.read()
    await log.tap("Hearts", "Ben", "Save")
    assert log.notice == "Logged Hearts. Ben wins!"
    (journal,) = await logged(library)
    assert (journal.status, journal.match.standing.winners) == ("finished", (1,))
    assert (clock.night_of(journal.started), journal.minutes) == (tonight() - timedelta(1), 0)
    assert journal.match.lowest_wins
    assert (await library.settings.read()).recent_setups == before.recent_setups

    await log.go(f"/match/{journal.id}")
    await log.tap("Rematch")
    assert (log.journal.match.setup["pad"]["id"], log.journal.match.setup["target"]) == (
        "hearts",
        50,
    )


async def test_the_next_play_takes_two_taps_and_undo_brings_its_answers_back(router, library):
    log = await open_log(router)
    await log.tap("Today", "Stray Cat", "In order", "Dana", "Aki", "Ben", "Save")
    await log.tap("Winners", "Aki", "Save", "Undo")
    (first,) = await logged(library)
    assert first.match.ranks == (2, 3, 4, 1)
    await log.tap("Save")
    assert [clock.night_of(each.started) for each in await logged(library)] == [tonight()] * 2


async def test_a_refusal_stores_nothing_and_keeps_what_was_typed(router, library, folder):
    log = await open_log(router)
    before = contents(folder)
    await log.tap("Time, length and place", "Save")
    assert log.notice == "Choose the game first."
    await log.type("Start time", "late", submit=False)
    await log.tap("Penguin Party", "Final scores", "4", "Plus", "3", "Next", "2", "Next", "9")
    await log.tap("Back", "Save")
    assert log.notice == "There is no total yet for Dana."
    await log.tap("Points: Dana", "5", "Done")
    await log.tap("Save", "Back", "Log a past play", "Save")
    assert "isn't a time" in log.notice
    assert contents(folder) == before
    for label, value in {"Start time": "7 pm", "Minutes": "25", "Place": "Café"}.items():
        await log.type(label, value, submit=False)
    await log.tap("Save")
    (journal,) = await logged(library)
    assert journal.match.standing[:3] == ((7, 2, 9, 5), True, (1,))
    assert (journal.started[11:16], journal.minutes, journal.notes.place) == ("19:00", 25, "Café")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["stray-cat", "penguin-party"])
async def test_a_card_games_result_has_its_identity_and_a_real_rematch(router, language, game):
    await create_match(router.library, "score-sheet", NAMES, [], {"pad": "azul"})
    await router.save_preferences(Preferences(language))
    window = await Window.open(router, "/past")
    say = window.screen.say
    await window.tap(say.title(game), "Aki", say("save"))
    (journal,) = await logged(router.library)
    assert (await router.library.games.read()).key_of("score-sheet", journal.match.title) == game
    await window.go(f"/match/{journal.id}")
    await window.tap(say("result.rematch"))
    assert (window.journal.match.rules.id, list(window.journal.match.players)) == (game, NAMES)


async def test_a_logged_winner_is_corrected_without_becoming_its_length(router, library):
    log = await open_log(router)
    before = (await library.settings.read()).recent_setups
    await log.tap("Hearts", "Ben", "Save")
    await log.go(f"/match/{(await logged(library))[0].id}")
    await log.tap("Undo", "Dana", "Done")
    assert (log.journal.match.standing.winners, log.journal.minutes) == ((3,), 0)
    assert (await library.settings.read()).recent_setups == before


async def test_teams_and_a_game_played_together(router, library):
    log = await open_log(router)
    await choose_game(log, "codenames")
    await log.tap("Ben & Dana", "Save")
    await choose_game(log, "パンデミック")
    await log.tap("Today", "We lost", "Save")
    by_title = {each.match.title: each for each in await logged(library)}
    assert by_title["Codenames"].match.standing.winners == (1, 3)
    lost = by_title["Pandemic"]
    assert (lost.status, lost.match.standing.winners) == ("finished", ())
    assert lost.match.sides.cooperative


async def test_a_first_play_brings_its_title_and_players(router):
    window = await Window.open(router, "/history/past")
    await choose_game(window, "Tea Garden")
    await window.tap("Choose the players")
    await window.type("Player's name", "Ann, Bo", submit=False)
    await window.tap("Done")
    assert (await router.library.roster.read()).players == []
    await window.tap("Bo", "Save", "Back")
    assert "Tea Garden. Bo wins!" in window.text()


async def test_a_running_card_game_gets_another_date(open_match):
    window = await open_match("stray-cat", ["Aki", "Ben"])
    await window.tap("Menu", "More", "Date and length", "Yesterday")
    await window.type("Start time", "25:00", submit=False)
    await window.tap("Save")
    assert "isn't a time" in window.notice
    await window.type("Start time", "20:15", submit=False)
    await window.tap("Save", "Place 3")
    assert window.journal.started.startswith(f"{tonight() - timedelta(1)}T20:15")
    assert window.journal.notes.minutes is None


async def open_history(router, monkeypatch):
    # The search pauses at every chance.
    monkeypatch.setattr(match_finder, "_SECONDS_AT_A_TIME", -1)
    await store_plays(
        router.library,
        play("2024-02-03T19:00", "Wingspan", Zoé=3, Ben=1) | {"place": "Café Blau"},
        play("2025-05-06T19:00", "Penguin Party", Aki=3, Ben=1)
        | {"note": "Snacks " * 900 + "カレー"},
        play("2026-01-09T19:00", "Lanterns", Aki=3, Zoé=1) | {"note": "Close finish"},
    )
    return await Window.open(router, "/history")


def titles(window):
    found = (button.label.partition(".")[0] for button in window.buttons())
    return [each for each in found if each in ("Wingspan", "Penguin Party", "Lanterns")]


async def test_history_is_searched_as_one_types(router, monkeypatch):
    history = await open_history(router, monkeypatch)
    for typed, expected in {
        "zoe": ["Lanterns", "Wingspan"],
        "zoe  CAFE": ["Wingspan"],
        "ういんぐ": ["Wingspan"],
        "ペンギン ben": ["Penguin Party"],
        "finish": ["Lanterns"],
        "nobody": [],
        "aki かれー": ["Penguin Party"],
        "": ["Lanterns", "Penguin Party", "Wingspan"],
    }.items():
        await history.type("Search matches", typed, submit=False)
        await history.until(
            lambda wanted=expected: titles(history) == wanted and "Searching" not in history.text()
        )
        assert ("No match fits that." in history.text()) == (not expected)


async def test_history_jumps_to_a_month_and_opens_a_nights_recap(router, monkeypatch):
    history = await open_history(router, monkeypatch)
    await history.tap("Go to a month", "May 2025")
    assert titles(history) == ["Penguin Party", "Wingspan"]
    await history.tap("Tue 6 May 2025")
    assert history.route == "/history/recap-2025-05-06"
    await history.tap("Back", "Go to a month", "Latest matches")
    assert len(titles(history)) == 3


async def test_players_are_added_and_a_long_list_is_searched(router):
    window = await Window.open(router, "/players")
    await window.type("A name, or a list", "Aki\n", submit=False)
    assert window.notice == "Added Aki"
    too_long = "x" * 41
    await window.type("A name, or a list", "\n".join(["aki", too_long, *"BCDEFGH", "Zoé"]), False)
    assert "Added B, C, D, E and 4 more. Already here: Aki." in window.notice
    assert window.field("Search, or add names").value == too_long
    await window.type("Search, or add names", "zo\n", submit=False)
    assert "Zoé" in window.text()
    assert "Aki" not in [button.label for button in window.buttons()]
    assert len((await router.library.roster.read()).players) == 9


async def test_a_logged_record_is_told_at_once(router, library):
    log = await open_log(router)
    await store_plays(library, play("2025-01-01", "Hearts", "low", Aki=40, Ben=100))
    await log.tap("Hearts", "Final scores", *"12", "Next", *"101", "Next", *"50", "Next", *"60")
    await log.tap("Done", "Save")
    assert log.notice.endswith("A new record: Aki with 12. It was 40.")
