"""Pads, counters and plain results on the real screens."""

import asyncio
import random

import pytest

from companion.app.history.queries import Filter, matching
from companion.app.library.data_folder import open_library
from companion.app.statistics.careers import statistics
from companion.games.pads.builtin_pads import builtin_pad, listings
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.preferences import Preferences
from companion.ui.screens.match import live
from tests.support.devices import Device
from tests.support.layout import Layout
from tests.support.stored_matches import create_match
from tests.support.window import Window, settle

NAMES = ["Aki", "Ben", "Cho", "Dan"]
MINUS = "\N{MINUS SIGN}"


def scores(window):
    return window.journal.match.standing.scores


async def press(window, *keys):
    for key in keys:
        await window.app.tapped(window.screen.action_for_key(key), None)
    await settle()


async def seat(window, *names):
    for name in names:
        await window.type("Player's name", name)


async def test_wizard_asks_from_the_dealers_left_and_checks_the_tricks(open_pad):
    window = await open_pad("wizard")
    assert "Aki deals" in window.text()
    assert "What does Ben bid?" in window.text()
    await window.tap(*"1000", *"1100", "Score the round")
    assert (window.notice, scores(window)) == (
        "The tricks add up to 2, but round 1 has 1.",
        (0,) * 4,
    )
    await window.tap("Cho: Won", "0", "Score the round")
    assert scores(window) == (20, 30, 20, 20)
    assert "Ben deals" in window.text()


async def test_the_table_is_right_and_undo_brings_the_numbers_back(open_pad):
    window = await open_pad("hearts")
    await window.tap("5", "Next", "5", "Next", "5", "Next", "1", "0", "Score the round")
    assert window.notice == "That makes 25 points, but a hand has 26."
    await window.tap("Score it anyway")
    assert scores(window) == (5, 5, 5, 10)
    await window.tap("Undo")
    assert "Dan: Points taken. 10" in window.text()


async def test_what_a_check_leaves_is_offered_and_blanks_do_for_the_rest(open_pad):
    window = await open_pad("riichi")
    await window.tap(*"320", "00", "Next", *"251", "00", "Next", *"180", "00", "Next", "Use 24900")
    await window.tap("Score the round")
    assert list(map(float, scores(window))) == [42, 5.1, -32, -15.1]
    hearts = await open_pad("hearts")
    await hearts.tap("2", "6", "Score the round")
    assert scores(hearts) == (0, 26, 26, 26)


async def test_a_row_for_the_table_and_a_row_that_names_a_seat(open_pad):
    window = await open_pad("skyjo", NAMES[:2])
    await press(window, "2")
    await window.tap("9", "Next", "9", "Score the round")
    assert scores(window) == (9, 18)
    window = await open_pad("oh-hell", NAMES[:3])
    await window.tap("2", *"110", *"200", "Score the round")
    assert scores(window) == (10, 2, 0)


async def test_a_number_beyond_the_keys_is_typed(open_pad):
    window = await open_pad("wizard", NAMES[:3])
    await window.tap("Another number", "3", "Next", *"00", *"100", "Score the round")
    assert scores(window) == (20, -20, 20)


async def test_categories_add_up_as_they_are_typed_in_any_order_across_a_restart(open_pad, folder):
    window = await open_pad("7-wonders", NAMES[:3])
    await window.tap("Aki: Compasses", "3", "Aki", "Aki: Gears", "2", "Aki", "Aki: Tablets", "2")
    await window.tap("Ben: Coins", "7", "Plus", "3")
    window = await Window.open(OwnerRouter(open_library(folder)), window.route)
    assert "Ben: 3 points" in window.text()
    await window.tap("Aki: 31 points")
    assert "Aki, Science: +31" in window.text()
    await window.tap("Aki: 31 points")
    assert "Science: 3² + 2² + 2² + 14 = 31" in window.text()
    await window.tap("Close", "Menu", "End the match", "Count empty cells as nothing")
    assert window.journal.match.standing[:3] == ((31, 3, 0), True, (0,))
    assert "R1" not in window.text()
    await window.tap("Ben: Coins", "9", "9", "Finish", "Count empty cells", "Apply")
    assert window.journal.match.standing.winners == (1,)


async def test_a_missed_category_is_asked_again_but_one_passed_over_is_not(open_pad):
    window = await open_pad("wingspan", ["Aki"])
    await window.tap("Next", "Aki: Tucked cards", "4", "Next")
    assert window.button("Aki: Bonus cards").content.selected
    await window.tap("Next", "Next", "Next", "Finish", "Count empty cells")
    assert scores(window) == (4,)


async def test_the_table_settles_a_tie(open_pad):
    entries = [{"type": "score", "fields": {"birds": [5, 5]}}]
    window = await open_pad("wingspan", NAMES[:2], entries)
    await window.tap("Name the winners")
    assert "unused food" in window.text()
    await window.tap("Aki", "End the match")
    assert window.journal.match.ranks == (2, 1)


async def test_an_earlier_cell_is_a_tap_away_however_long_the_sheet(open_match):
    rounds = [{"type": "tally", "points": [n, 1]} for n in range(1, 41)]
    setup = {"title": "Rummy", "wins": "high"}
    window = await open_match("score-sheet", NAMES[:2], rounds, setup, size=(360, 640))
    await window.tap("Whole sheet")
    while "Aki, R2:" not in window.text():
        await window.tap("Show the lines above")
    await window.tap("Aki, R2", "9", "Score the round", "Apply")
    assert scores(window) == (820 + 7, 40)


async def test_every_one_of_thirty_players_can_be_reached(open_pad, open_match):
    names = [f"Player {n}" for n in range(30)]
    pad = {"kind": "rounds", "row": [{"key": key, "optional": True} for key in ("a", "b", "c")]}
    window = await open_match("score-sheet", names, (), {"pad": pad}, size=(360, 640))
    while "Player 29: a" not in window.text():
        await window.tap("Show the next players")
    await window.tap("Player 29: a", "7", "Menu", "End the match")
    assert window.journal.match.standing.winners == (29,)


async def test_quick_taps_on_a_counter_are_one_entry_and_one_undo(open_pad, monkeypatch):
    window = await open_pad("catan")
    await window.tap("Aki +1", "Aki +1", "Aki +1", after=0.05, at=(9, 9))
    await window.tap("Ben +1", "Ben +1", f"Ben {MINUS}1")
    assert [(e.seat, e.points) for e in window.journal.match.entries] == [(0, 3), (1, 1)]
    monkeypatch.setattr(live, "GATHER_SECONDS", 0)
    await window.tap("Ben +1", "Undo")
    assert scores(window) == (5, 3, 2, 2)
    monkeypatch.undo()
    await window.tap("Ben +1", "Undo", "Undo", "Undo")
    assert scores(window) == (2, 2, 2, 2)


async def test_a_counters_entry_is_corrected_with_several_taps(open_pad):
    window = await open_pad("catan", entries=[{"type": "add", "seat": 0, "points": 3}])
    await window.tap("Log", "Aki +3", "Change this", "Ben +1", "Ben +1", "Done")
    assert "Round" not in window.text()
    await window.tap("Apply")
    assert [(e.seat, e.points) for e in window.journal.match.entries] == [(1, 2)]


async def test_catan_offers_to_play_on(open_pad):
    window = await open_pad("catan", entries=[{"type": "add", "seat": 0, "points": 7}])
    await window.tap("Aki +1")
    assert "Aki wins!" in window.text()
    await window.tap("Play on", "Ben +1", "Menu", "End the match")
    assert window.journal.match.standing[:3] == ((10, 3, 2, 2), True, (0,))


async def test_an_order_with_a_tie_and_no_points(open_pad):
    window = await open_pad({"kind": "result"})
    await window.tap("Done")
    assert window.notice == "Tap who won first."
    await window.tap("In order", "Cho", "Ben", "Ben: place 2", "Aki", "A tie", "Dan", "Done")
    assert window.journal.match.ranks == (2, 4, 1, 2)


async def test_a_lost_co_operative_game_ranks_nobody_and_rates_nobody(open_pad, library):
    window = await open_pad("pandemic")
    await window.tap("We lost")
    assert "Place 1" not in window.text()
    await window.tap("Undo", "We won", "Back", "League", "Ratings")
    assert "Aki. Wins 1. Matches 1" in window.text()
    careers = statistics(await matching(library, Filter()), await library.roster.read()).careers
    assert {(c.matches, c.rating, c.coop_wins) for c in careers} == {(0, 1000, 1)}


async def test_teams_are_chosen_at_set_up_and_take_a_late_joiner(router, library):
    window = await Window.open(router, "/new/score-sheet_codenames")
    await seat(window, *NAMES)
    await window.tap("Draw teams")
    await window.tap("Start")
    assert sorted(map(len, window.journal.match.sides.teams)) == [2, 2]
    await window.go("/new/score-sheet_codenames")
    await window.tap("Cho, Team 1", "Start", "Menu", "Add a player")
    await window.type("Player's name", "Eve")
    await window.tap("Aki & Eve", "Done")
    assert "Aki and Eve win!" in window.text()
    found = await matching(library, Filter())
    careers = statistics(found[:1], await library.roster.read()).careers
    assert {career.expected_wins for career in careers} == {0.5}
    assert sorted(sum(career.met.values()) for career in careers) == [2, 2, 2, 3, 3]


async def test_the_keyboard_types_into_every_kind(open_pad):
    wizard, catan = await open_pad("wizard", NAMES[:3]), await open_pad("catan")
    await press(wizard, *"100100", "Enter")
    await press(catan, "3", "+", "+", "Enter", "-")
    order, together = await open_pad({"kind": "result"}), await open_pad("pandemic")
    await press(order, "2", "+", "4", "Enter")
    await press(together, "+")
    assert (scores(wizard), scores(catan)) == ((20, 30, 20), (2, 2, 4, 1))
    assert order.journal.match.standing.winners == (1, 3)
    assert together.journal.match.standing.winners == (0, 1, 2, 3)


async def test_guests_fill_their_own_columns_at_once(shared, router):
    host, aki, watcher = await shared("score-sheet", NAMES[:2], (), {"pad": "wingspan"})
    key = (await router.library.sharing.read()).of(host.journal.id).key("play")
    ben = await Window.open(GuestRouter(router.library, router.broadcaster, key))
    for guest, name in ((aki, "Aki"), (ben, "Ben")):
        await guest.app.run(guest.shell.overlays.notice.action)
        await settle()
        await guest.tap(name)
    for mine, yours in ("12", "34", "56"):
        await asyncio.gather(aki.tap(mine, "Next"), ben.tap(yours, "Next"))
    assert (aki.notice, ben.notice) == ("", "")
    await watcher.until(lambda: "Ben: 12 points" in watcher.text())
    assert "Aki: 9 points" in host.text()


async def test_two_screens_count_at_once_and_lose_no_tap(shared):
    host, guest, _ = await shared("score-sheet", NAMES[:2], (), {"pad": "star-realms"})
    for _ in range(3):
        await asyncio.gather(host.tap(f"Aki {MINUS}5"), guest.tap(f"Aki {MINUS}1"))
    await host.until(lambda: scores(host) == (32, 50))


async def test_the_dealer_can_be_chosen_and_stays_when_someone_joins(open_pad):
    window = await open_pad(
        "hearts", NAMES[:3], [{"type": "score", "fields": {"taken": [26, 0, 0]}}] * 3
    )
    await window.tap("Menu", "Game options", "Choose the dealer", "Cho", "Menu", "Add a player")
    await window.type("Player's name", "Dan")
    assert "Cho deals" in window.text()
    await window.tap("Undo")
    assert "Cho deals" in window.text()


async def test_each_game_keeps_its_own_settings_and_a_new_one_starts_with_none(router):
    window = await Window.open(router, "/new/score-sheet")
    await seat(window, *NAMES[:3])
    await window.type("Title of the game", "Golf", submit=False)
    await window.tap("Rounds")
    await window.type("Rounds", "9", submit=False)
    await window.tap(
        "Lowest wins", "Start", "Back", "Games", "Add", "New match: Score sheet", "Start"
    )
    assert dict(window.journal.match.setup) == {"title": "", "wins": "high", "rounds": 1}
    await window.go("/new/score-sheet_hearts")
    await window.tap("More options")
    await window.type("Ends at (points)", "50", submit=False)
    await window.tap("Start", "Back", "New match: Golf", "Start")
    assert dict(window.journal.match.setup) == {"title": "Golf", "wins": "low", "rounds": 9}
    await window.tap("Back", "New match: Hearts", "Start")
    assert window.journal.match.state.sheet.target == 50


async def test_a_typed_title_offers_its_pad_and_a_pad_says_who_has_no_seat(router):
    window = await Window.open(router, "/new/score-sheet")
    await seat(window, *NAMES, "Eve")
    await window.type("Title of the game", "まーじ", submit=False)
    await window.until(lambda: "Riichi Mahjong" in window.text())
    await window.tap("Riichi Mahjong")
    assert "Left out: Eve" in window.text()
    await window.tap("Start")
    assert window.journal.match.setup["pad"]["id"] == "riichi"


async def test_a_title_ending_and_winner_are_changed_with_a_preview_and_undone(open_match, library):
    rounds = [{"type": "tally", "points": [10, 1]}] * 3
    window = await open_match("score-sheet", NAMES[:2], rounds, {"title": "Golf", "wins": "high"})
    await window.tap("Menu", "Game options", "Title, ending")
    await window.type("Title of the game", "Cabo", submit=False)
    await window.type("Ends at (points)", "20", submit=False)
    await window.tap("Lowest wins", "Preview")
    for line in ("Title: now Cabo. Was: Golf", "Now: Ben wins!", "Can't be kept"):
        assert line in window.text()
    await window.tap("Apply")
    assert [(s.title, s.winners) for s in await matching(library, Filter())] == [("Cabo", (1,))]
    await window.tap("Undo")
    assert (window.journal.match.title, scores(window)) == ("Golf", (30, 3))


async def test_a_backup_brings_back_a_half_typed_pad(open_pad, folder, tmp_path):
    window = await open_pad("wingspan")
    await window.tap("Ben: Eggs", "9", "Plus", "6")
    other = Device(tmp_path / "other")
    await other.import_from(Device(folder))
    assert (await other.library.load(window.journal.id)).cells == {(1, "eggs"): "9+6"}


@pytest.mark.parametrize("pad", listings())
async def test_random_taps_on_any_pad_break_nothing_and_cut_no_number(router, folder, pad, caplog):
    rng = random.Random(pad)
    await router.save_preferences(Preferences(rng.choice(["en", "ja"])))
    names = [f"Player {n}" for n in range(min(builtin_pad(pad).seats[-1], 9))]
    journal = await create_match(router.library, "score-sheet", names, (), {"pad": pad})
    route = f"/match/{journal.id}"
    window = await Window.open(router, route, rng.choice([(360, 640), (844, 390)]))
    for step in range(60):
        window.now += 1
        await window.send(rng.choice(window.buttons()).parent, "click")
        if not window.route.startswith(route) or window.route.endswith(("share", "notes")):
            await window.go(route)
        if step % 10 == 0:
            assert [text.value for text in Layout(window).cut if text.value.isdecimal()] == []
    assert caplog.records == []
    stored = await open_library(folder).load(journal.id)
    assert stored == await router.library.load(journal.id)


async def test_a_late_joiner_takes_part_at_once_and_in_all_of_a_rematch(open_pad):
    moon = {"type": "score", "fields": {"taken": [26, 0, 0]}}
    window = await open_pad("hearts", NAMES[:3], [moon])
    await window.tap("Menu", "Add a player", "0 points")
    await window.type("Player's name", "Dan")
    await window.tap("Cho: Points taken", "2", "6", "Score the round")
    assert scores(window) == (26, 52, 26, 26)
    await window.tap("Log", "Aki 0", "Take it out", "Apply")
    assert scores(window) == (26, 26, 0, 26)
    await window.tap("Menu", "End the match", "Rematch", "2", "6", "Score the round")
    assert scores(window) == (0, 26, 26, 26)


async def test_a_table_that_plays_together_is_asked_how_it_went(open_pad):
    window = await open_pad("wingspan", ["Aki"], cooperative=True)
    await window.tap("5", *["Next", "0"] * 5, "Finish")
    assert window.journal.status == "running"
    await window.tap("We won")
    assert window.journal.match.standing[:3] == ((5,), True, (0,))


async def test_a_backup_made_between_two_gathered_taps_is_simply_older(open_pad, folder):
    window, device = await open_pad("catan"), Device(folder)
    await window.tap("Aki +1")
    backup = await device.backup()
    await window.tap("Aki +1", f"Aki {MINUS}1", f"Aki {MINUS}1", "Aki +1", "Aki +1")
    assert await device.import_from(backup) == {"skipped": 1}
    await window.tap("Undo")
    assert scores(window)[0] == 2
    await window.tap("Redo")
    assert [entry.points for entry in window.journal.match.entries] == [2]


async def test_a_corrected_title_is_forgotten_and_changes_no_other_games_settings(
    open_match, library
):
    await open_match("score-sheet", NAMES[:2], (), {"title": "Scrabble", "wins": "low"})
    window = await open_match("score-sheet", NAMES[:2], (), {"title": "Scrable", "wins": "high"})
    await window.tap("Menu", "Game options", "Title, ending")
    await window.type("Title of the game", "Scrabble", submit=False)
    await window.tap("Preview", "Apply")
    setups = (await library.settings.read()).recent_setups["score-sheet"]
    assert [(each["title"], each["wins"]) for each in setups] == [("Scrabble", "low")]


async def test_a_preview_with_nothing_edited_changes_nothing(open_pad):
    window = await open_pad("wingspan", rounds=3)
    await window.tap("Menu", "Game options", "Title, ending", "Preview")
    assert "Nothing changes." in window.text()


async def test_one_team_of_everyone_is_refused(router):
    window = await Window.open(router, "/new/score-sheet_codenames")
    await seat(window, "Aki", "Ben")
    await window.tap("Ben, Team 2", "Start")
    assert window.notice.startswith("Everyone is in one team")


@pytest.mark.parametrize("setup", [{"pad": "wingspan"}, {"title": "Rummy", "wins": "high"}])
async def test_coming_back_to_a_sheet_adds_no_digits_to_a_finished_number(open_match, setup):
    window = await open_match("score-sheet", NAMES, (), setup)
    await window.tap(*"34", "Next", *"41", "Next", "Back", "Continue", *"28")
    assert list(window.journal.cells.values()) == ["28", "41", "34"]


async def test_a_typed_title_brings_its_pad_unless_something_else_was_chosen(router):
    window = await Window.open(router, "/new/score-sheet")
    await seat(window, *NAMES)
    await window.type("Title of the game", "wingspan", submit=False)
    await window.tap("Start")
    assert window.journal.match.setup["pad"]["id"] == "wingspan"
    await window.tap("Back", "Games", "Add", "New match: Score sheet", "Lowest wins")
    await window.type("Title of the game", "Azul", submit=False)
    await window.tap("Start")
    assert dict(window.journal.match.setup) == {"title": "Azul", "wins": "low", "rounds": 1}


async def test_an_impossible_number_is_questioned_at_once(open_pad):
    window = await open_pad("yahtzee")
    await window.tap("Aki: Fives", "Another number", "7", "Next")
    assert window.notice == "Aki: Fives can't be 7. It goes in steps of 5."
    await window.tap("Keep it")
    assert window.button("Ben: Fives").content.selected


async def test_a_guest_stops_at_the_end_of_their_column(shared):
    _, guest, _ = await shared("score-sheet", NAMES[:2], (), {"pad": "wingspan"})
    await guest.app.run(guest.shell.overlays.notice.action)
    await settle()
    await guest.tap("Ben", *["1", "Next"] * 5, "1", "Done")
    assert guest.notice.startswith("Your numbers are in")
    assert guest.button("Ben: Tucked cards").content.selected


async def test_a_long_name_does_not_hide_the_rest_of_its_team(open_pad):
    names = [
        "Maximiliana Wolkenstein-Oberhausen III",
        "Ben",
        "Émile-Auguste de la Tour",
        "Dan",
        "Eve",
    ]
    window = await open_pad("codenames", names, teams=[[0, 2, 4], [1, 3]])
    assert window.text().count("Maximiliana… & Émile-Au… & Eve") == 2
