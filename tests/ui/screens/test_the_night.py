"""Who is here, what they could play, and their tables."""

import json
from datetime import timedelta

import pytest

from companion.app.basics import clock
from companion.app.basics.period import tonight
from companion.app.exchange.importing.receipts import receipts_of, take_back
from companion.app.library.attendance import Table
from companion.app.library.data_folder import open_library
from companion.app.library.game_facts import GameFacts, ListedGame
from companion.app.night.suggestions import fitting, suggestions
from companion.text.translator import Translator
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.screens.common.tonight import change_attendance, load_tonight
from tests.support.import_export import check_progress, exported, imported, journals
from tests.support.past_plays import play, store_plays
from tests.support.stored_matches import create_match, enter, tally
from tests.support.window import Window

NINE = ["Aki", "Ben", "Cho", "Dan", "Emi", "Finn", "Gus", "Hana", "Iris"]
END = {"type": "end"}


async def now(library):
    return await load_tonight(library, Translator("en"))


async def here(library):
    return [player.name for player in (await now(library)).here]


async def tables(library):
    night = await now(library)
    return [[night.roster.find(each).name for each in table.players] for table in night.tables]


async def ticked(router, names):
    window = await Window.open(router, "/", (360, 640))
    await window.tap("Who is here?")
    await window.type("Find or add a name", ", ".join(names))
    await window.tap("Where?")
    await window.type("Place", "The Library")
    await window.tap(f"{len(names)} are here")
    return window


def at(monkeypatch, moment):
    monkeypatch.setattr(clock, "now", lambda: moment)


async def test_the_night_survives_a_restart_and_midnight_but_not_the_morning(
    router, folder, monkeypatch
):
    at(monkeypatch, "2026-03-05T19:00:00")
    await ticked(router, NINE[:3])
    at(monkeypatch, "2026-03-06T01:30:00")
    assert await here(open_library(folder)) == NINE[:3]
    at(monkeypatch, "2026-03-12T19:00:00")
    window = await Window.open(OwnerRouter(library := open_library(folder)))
    assert await here(library) == []
    await window.tap("Who is here?", "Same as last time", "Ben", "2 are here")
    assert all(words in window.text() for words in ("Thursday", "The Library", "2 here"))
    assert await here(library) == ["Aki", "Cho"]


async def test_nine_people_play_at_two_tables_with_the_nights_place(router, library):
    window = await ticked(router, NINE)
    await window.tap("Make tables")
    first, second = await tables(library)
    assert (sorted(first + second), len(first)) == (NINE, 5)
    await window.tap(first[0], second[0])
    first[0], second[0] = second[0], first[0]
    await window.tap("Start table 1", "Start")
    assert (list(window.journal.match.players), window.journal.notes.place) == (
        first,
        "The Library",
    )
    await window.tap("Back")
    assert "For the 4 who are free" in window.text()
    assert "Table 1 • Round 1" in window.text() or "Table 1 • Turn" in window.text()
    await window.tap("1 table is waiting", "Start table 2", "Start")
    assert list(window.journal.match.players) == second
    assert (await now(library)).free == []


async def test_set_up_seats_nobody_who_has_gone_and_a_late_arrival_is_here(router, library):
    await create_match(library, "score-sheet", NINE[:4], [{"type": "end"}], {"pad": "azul"})
    window = await ticked(router, NINE[:5])
    await window.tap("Who is here?", "Ben", "4 are here", "New match: Penguin Party")
    await window.type("Player's name", "Zoe")
    await window.tap("Start")
    assert window.journal.match.players == ("Aki", "Cho", "Dan", "Emi", "Zoe")
    assert await here(library) == ["Aki", "Cho", "Dan", "Emi", "Zoe"]


async def test_two_friends_who_tick_nothing_store_no_night(router, library, folder):
    await create_match(library, "stray-cat", NINE[:2])
    window = await Window.open(router)
    await window.tap("Who is here?", "Close")
    assert not (folder / "club.json").exists()


async def test_by_standing_seats_tonights_best_together_and_mixing_parts_old_tables(
    router, library
):
    await store_plays(
        library,
        play(clock.now(), Aki=4, Ben=3, Cho=2, Dan=1),
        play(clock.now(), "Go", Emi=4, Finn=3, Gus=2, Hana=1),
    )
    window = await ticked(router, NINE[:8])
    await window.tap("Make tables")
    assert [len({*each} & {*NINE[:4]}) for each in await tables(library)] == [2, 2]
    assert "2 pairs have met tonight" in window.text()
    await window.tap("By standing")
    assert sorted((await tables(library))[0]) == ["Aki", "Ben", "Emi", "Finn"]


async def test_one_who_comes_or_goes_moves_nobody_else(router, library):
    window = await ticked(router, NINE[:8])
    await window.tap("Make tables")
    first, second = await tables(library)
    await window.tap("Back", "Who is here?", first[0], "7 are here", "2 tables are waiting")
    assert await tables(library) == [first[1:], second]
    await window.tap("Back", "Who is here?")
    await window.type("Find or add a name", "Iris")
    await window.tap("8 are here", "2 tables are waiting")
    assert await tables(library) == [[*first[1:], "Iris"], second]


async def test_tables_that_cannot_take_a_newcomer_are_made_again_and_say_so(router, library):
    window = await ticked(router, NINE[:6])
    await window.tap("Make tables", "Back", "Who is here?")
    await window.tap("6 are here")
    night = await now(library)
    everyone = Table(tuple(each.id for each in night.here), "penguin-party", 1)
    await change_attendance(library, lambda each: each.with_tables([everyone]))
    await window.tap("Who is here?")
    await window.type("Find or add a name", "Gus")
    await window.go("/tables")
    assert sorted(map(len, await tables(library))) == [3, 4]
    assert "made again" in window.notice


async def test_a_table_can_play_a_game_that_is_not_on_the_shelf_yet(router, library):
    window = await ticked(router, NINE[:8])
    await window.tap("Make tables", "Stray Cat", "Any other game…", "New match: Azul", "Start")
    (waiting,) = (await now(library)).waiting
    assert len(window.journal.seats) == 4
    assert {seat.player for seat in window.journal.seats}.isdisjoint(waiting.players)


async def test_a_place_that_is_named_late_is_offered_to_the_nights_matches(router, library):
    await create_match(library, "stray-cat", NINE[:2])
    window = await ticked(router, NINE[:2])
    await window.tap("Who is here?")
    assert "1 match of tonight has no place. Was it at The Library?" in window.text()
    await window.tap("Yes")
    assert [each.notes.place for each in await journals(library)] == ["The Library"]


async def test_a_search_finds_an_archived_player_and_a_tap_brings_them_back(router, library):
    roster = await library.roster.change(lambda each: each.with_names(["Old Hand"])[0])
    await library.roster.change(lambda each: each.changing(roster.players[0].id, archived=True))
    window = await Window.open(router, "/here")
    await window.type("Find or add a name", "han")
    await window.tap("Old Hand")
    assert await here(library) == ["Old Hand"]
    assert len((await library.roster.read()).players) == 1


async def test_scores_that_are_typed_after_the_game_do_not_time_it(router, library, monkeypatch):
    for start, end in (("19:00", "19:02"), ("20:00", "20:40")):
        at(monkeypatch, f"2026-03-05T{start}:00")
        setup = {"title": "Go", "wins": "high", "rounds": 1}
        journal = await create_match(library, "score-sheet", NINE[:2], setup=setup)
        at(monkeypatch, f"2026-03-05T{end}:00")
        await enter(library, journal, {"type": "tally", "points": [1, 2]})
    await ticked(router, NINE[:2])
    assert [each.minutes for each in (await now(library)).shelf if each.game.title == "Go"] == [40]


@pytest.mark.parametrize(
    ("count", "titles"),
    [
        (2, {"Patchwork", "Azul"}),
        (3, {"Lanterns", "Azul", "Catan"}),
        (5, {"Avalon"}),
        (8, {"Avalon"}),
    ],
)
async def test_a_game_is_offered_only_for_a_number_that_it_is_known_to_take(
    router, library, count, titles
):
    last_week = f"{tonight() - timedelta(7)}T20:00"
    await store_plays(
        library, play(last_week, Aki=1, Ben=2, Cho=3), play(last_week, "Azul", Aki=1, Ben=2)
    )
    listed = [
        ListedGame("Patchwork", GameFacts(2, 2, 30, 30, owned=True)),
        ListedGame("Avalon", GameFacts(5, 10, owned=True)),
        # Its pad takes up to six, with a box that the club lacks.
        ListedGame("Catan", GameFacts(3, 4, owned=True)),
        ListedGame("Unknown", GameFacts(owned=True)),
        ListedGame("Wanted", GameFacts(2, 8, owned=False)),
    ]
    await library.games.change(lambda games: games.with_facts(listed))
    await ticked(router, NINE[:count])
    night = await now(library)
    found = fitting(night.shelf, count, night.night)
    assert {each.game.title for each in found if not each.game.has_rules} == titles
    for game, _ in suggestions(night.shelf, count, night.night):
        assert game.game.title in {*titles, "Stray Cat", "Penguin Party"}


async def test_two_phones_lists_merge_by_backup_and_by_a_conflicted_file(
    router, library, folder, tmp_path
):
    window = await ticked(router, NINE[:3])
    other = open_library(tmp_path / "other")
    await imported(other, await exported(library, ".zip"))
    await window.tap("Who is here?", "Aki")
    roster = await other.roster.change(lambda roster: roster.with_names(["Dan"])[0])
    await change_attendance(other, lambda night: night.with_here([roster.named("Dan")]))
    await imported(other, await exported(library, ".zip"))
    assert await here(other) == ["Ben", "Cho", "Dan"]

    await change_attendance(other, lambda night: night.with_place("Home"))
    (folder / "club 2.json").write_bytes((tmp_path / "other" / "club.json").read_bytes())
    await library.check_files()
    assert (await now(library)).attendance.place == "Home"


async def test_a_damaged_club_file_is_reported_and_stops_no_match(router, library, folder):
    await ticked(router, NINE[:3])
    (folder / "club.json").write_text('{"nights": ')
    await create_match(again := open_library(folder), "stray-cat", NINE[:2])
    window = await Window.open(OwnerRouter(again))
    assert "seasons, and who came to each night" in window.text()


async def test_a_first_night_seats_everyone_at_a_game_that_was_never_played(router):
    window = await ticked(router, NINE[:4])
    await window.go("/new/score-sheet_azul")
    await window.tap("Start")
    assert list(window.journal.match.players) == NINE[:4]


async def test_neither_a_rematch_nor_an_earlier_draft_seats_who_has_gone_home(router, library):
    window = await ticked(router, NINE[:4])
    ended = await create_match(library, "penguin-party", NINE[:4], [tally(1, 2, 3, 4), END])
    await window.tap("New match: Penguin Party")
    await window.type("Player's name", "Zoe")
    await window.tap("Back", "Who is here?", "Ben", "3 are here", "New match: Penguin Party")
    assert {"Remove Ben", "Remove Zoe"} & {each.label for each in window.buttons()} == {
        "Remove Zoe"
    }
    await window.go(f"/match/{ended.id}")
    await window.tap("Rematch")
    assert window.notice == "This match is without Ben."
    assert list(window.journal.match.players) == await here(library) == ["Aki", "Cho", "Dan"]


async def test_who_leaves_a_match_is_free_and_who_joins_one_is_here(router, library):
    window = await ticked(router, NINE[:4])
    await window.go("/new/score-sheet_catan")
    await window.tap("Start", "Menu", "Someone leaves", "Aki")
    assert [each.name for each in (await now(library)).free] == ["Aki"]
    await window.tap("Menu", "Add a player")
    await window.type("Player's name", "Zoe")
    assert await here(library) == [*NINE[:4], "Zoe"]


async def test_a_waiting_table_keeps_its_players_through_a_reload_and_another_tables_end(
    router, library
):
    window = await ticked(router, NINE)
    await window.tap("Make tables")
    first, second = await tables(library)
    await window.tap("Start table 1")
    again = await Window.open(router, window.route)
    await again.tap("Start")
    assert list(again.journal.match.players) == first
    await library.change(again.journal.id, lambda journal: journal.noting(abandoned=True))
    await window.go("/tables")
    assert [sorted(each) for each in await tables(library)] == [sorted(first), sorted(second)]


async def test_taking_an_import_back_keeps_its_players_who_are_here(router, library):
    await store_plays(library, play("2026-03-05T20:00", Aki=1, Ben=2, Cho=3))
    await ticked(router, NINE[:2])
    (receipt,) = (await receipts_of(library.store).read()).newest_first
    await take_back(library, receipt.id, check_progress)
    assert {each.name for each in (await library.roster.read()).players} == {"Aki", "Ben"}


async def test_a_colour_holds_all_night_and_a_players_own_returns_next_time(
    router, library, monkeypatch
):
    def all_blue(roster):
        roster, players = roster.with_names(NINE[:4])
        for player in players:
            roster = roster.changing(player.id, colour=1)
        return roster

    async def colours_in_a_match(*names):
        journal = await create_match(library, "stray-cat", names)
        window = await Window.open(router, f"/match/{journal.id}")
        return {each.name: each.colour for each in window.screen.session.seated}

    at(monkeypatch, "2026-03-05T19:00:00")
    await library.roster.change(all_blue)
    await ticked(router, NINE[:3])
    assert await colours_in_a_match("Cho", "Ben") == {"Ben": 0, "Cho": 2}
    assert await colours_in_a_match("Dan", "Cho", "Aki") == {"Aki": 1, "Cho": 2, "Dan": 3}
    await library.roster.change(lambda each: each.changing(each.named("Cho").id, colour=7))
    assert await colours_in_a_match("Cho", "Dan") == {"Cho": 7, "Dan": 3}
    at(monkeypatch, "2026-03-12T19:00:00")
    assert await colours_in_a_match("Dan", "Cho") == {"Cho": 7, "Dan": 1}


async def test_a_time_limit_leaves_out_longer_games_and_those_of_unknown_length(router, library):
    listed = [
        ListedGame("Quick", GameFacts(7, 8, 15, 20, owned=True)),
        ListedGame("Long", GameFacts(7, 8, 20, 120, owned=True)),
        ListedGame("Untimed", GameFacts(7, 8, owned=True)),
    ]
    await library.games.change(lambda games: games.with_facts(listed))
    window = await ticked(router, NINE[:7])

    def suggested():
        labels = (each.label for each in window.buttons())
        return {each.split()[1].strip(".") for each in labels if each.startswith("Suggested")}

    assert suggested() == {"Quick", "Long", "Untimed"}
    await window.tap("How much time is there?", "Up to 30 min")
    assert suggested() == {"Quick"}


async def test_a_play_logged_during_a_night_is_of_that_night_and_at_its_place(router, library):
    await create_match(library, "stray-cat", NINE[:2])
    window = await ticked(router, NINE[:2])
    await window.tap("Log a past play", "Penguin Party", "Aki", "Save", "Back")
    (logged,) = (each for each in await journals(library) if each.origin.kind == "logged")
    assert (clock.night_of(logged.started), logged.notes.place) == (tonight(), "The Library")
    assert "1 played tonight" in window.text()


async def test_the_first_screen_counts_tonights_wins(router, library):
    for cards in ((0, 5), (5, 0), (0, 5)):
        await create_match(library, "penguin-party", NINE[:2], [tally(*cards), END])
    text = (await Window.open(router)).text().replace("\N{NO-BREAK SPACE}", " ")
    assert "3 played tonight" in text
    assert "Wins: Aki 2 • Ben 1" in text


async def test_a_game_whose_box_is_in_use_is_not_suggested(router, library):
    await create_match(library, "stray-cat", NINE[:2])
    window = await ticked(router, NINE[:5])
    suggested = [each.label for each in window.buttons() if each.label.startswith("Suggested")]
    assert suggested == ["Suggested: Penguin Party. Not played lately"]


async def test_an_unreadable_night_costs_no_other_night_or_season(router, library, folder):
    await ticked(router, NINE[:3])
    stored = json.loads((folder / "club.json").read_text())
    stored["nights"]["2"] = {"night": "2020-01-01", "edits": {"place": 7}}
    (folder / "club.json").write_text(json.dumps(stored))
    window = await Window.open(OwnerRouter(again := open_library(folder)))
    await window.tap("Who is here?", "Ben")
    assert await here(again) == ["Aki", "Cho"]
    assert "2020-01-01" in (folder / "club.json").read_text()
    (folder / "club 2.json").write_bytes((folder / "club.json").read_bytes())
    await again.check_files()
    await imported(other := open_library(folder.with_name("other")), await exported(again, ".zip"))
    assert await here(again) == await here(other) == ["Aki", "Cho"]


async def test_back_from_set_up_returns_to_the_list_that_the_game_came_from(router):
    window = await ticked(router, NINE)
    await window.tap("Make tables", "Start table 2", "Back")
    assert window.route == "/tables"
    await window.go("/games")
    (search,) = window.fields()
    await window.type(search.label, "azu", submit=False)
    await window.tap("New match: Azul")
    assert (await Window.open(router, window.route)).screen.route == window.screen.route
    await window.tap("Back")
    assert (window.route, window.field(search.label).value) == ("/games", "azu")


async def test_a_game_that_is_not_owned_is_proposed_last(router, library):
    last_week = f"{tonight() - timedelta(7)}T20:00"
    await store_plays(library, play(last_week, "Borrowed", Aki=1, Ben=2))
    listed = [ListedGame("Borrowed", GameFacts(2, 6, owned=False))]
    await library.games.change(lambda games: games.with_facts(listed))
    await ticked(router, NINE[:4])
    night = await now(library)
    titles = [each.game.title for each, _ in suggestions(night.shelf, 4, night.night)]
    assert titles == ["Stray Cat", "Penguin Party", "Borrowed"]


async def test_neither_an_ignored_nor_an_abandoned_match_was_played_tonight(router, library):
    ignored = await create_match(library, "penguin-party", NINE[:2], [tally(0, 5), END])
    await library.change(ignored.id, lambda journal: journal.noting(ignored=True))
    abandoned = await create_match(library, "stray-cat", NINE[:2])
    await library.change(abandoned.id, lambda journal: journal.noting(abandoned=True))
    assert "played tonight" not in (await ticked(router, NINE[:2])).text()
    shelf = {each.game.key: each for each in (await now(library)).shelf}
    assert shelf["stray-cat"].last_night is None


async def test_no_quick_group_archives_a_newcomer_who_is_here(router, library):
    await store_plays(library, play("2020-03-05T20:00", Aki=1, Ben=2))
    window = await ticked(router, ["Ben", "Zoe"])
    await window.tap("Players", "Archive…", "Away for a year", "Archive 1")
    archived = [each.name for each in (await library.roster.read()).players if each.archived]
    assert archived == ["Aki"]
