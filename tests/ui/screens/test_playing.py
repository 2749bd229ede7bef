import asyncio
import errno
import os
import random

import pytest

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.screens.match.screen import MatchScreen
from tests.support.move_notation import entries
from tests.support.simulated_games import NAMES, drawn_pyramid, penguin_match
from tests.support.stored_matches import create_match, tally
from tests.support.tap_sequences import penguin_script
from tests.support.window import Window

PAIR = NAMES[:2]
FOLLOW = {"follow": 1}


@pytest.mark.parametrize("seat_count", [2, 3, 4, 5, 6])
async def test_a_whole_match_card_by_card(open_match, seat_count):
    scores, rounds = penguin_match(random.Random(seat_count), seat_count)
    window = await open_match("penguin-party", NAMES[:seat_count], view=FOLLOW)
    cards = [entry for _, detailed in rounds for entry in detailed]
    for _, taps in penguin_script(window.journal.match, cards):
        await window.tap(*taps)
    assert [entry.to_json() for entry in window.journal.match.entries] == cards
    assert window.journal.match.standing[:2] == (tuple(scores), True)


async def test_set_up_orders_seats_and_chooses_the_start_player(router):
    window = await Window.open(router, "/new/stray-cat")
    await window.tap("Start")
    assert "2 to 4 players" in window.notice
    for name in ("Aki", "Ben", " aki"):
        await window.type("Player's name", name)
    assert window.notice == "Aki is already at the table."
    await window.type("Player's name", "千恵", submit=False)
    await window.tap("Move Ben up", "Aki starts", "Start")
    assert window.journal.match.players == ("Ben", "Aki", "千恵")
    assert window.journal.match.standing.first == 1


async def test_set_up_remembers_players_and_the_edition(router):
    await create_match(router.library, "penguin-party", NAMES[:3], setup={"eight": "blue"})
    window = await Window.open(router)
    await window.tap("New match: Penguin Party", "Remove Aki", "Add Aki", "Draw lots")
    drawn = window.shell.overlays.announcement
    await window.tap("Start")
    match = window.journal.match
    assert (match.players, match.setup["eight"]) == (("Ben", "千恵", "Aki"), "blue")
    assert match.players[match.standing.first] in drawn


async def test_an_illegal_tap_is_answered_with_the_rule(open_match):
    window = await open_match("penguin-party", NAMES[:3], drawn_pyramid(["by"], 3))
    await window.tap("Row 2, spot 1", "Red penguin")
    assert window.notice == "Red can't go here: the penguins below are blue and yellow."
    await window.tap("Drop out")
    assert "any colour fits the bottom row" in window.notice
    assert len(window.journal.match.entries) == 2


async def test_a_colour_may_be_tapped_before_its_spot(open_match):
    window = await open_match("penguin-party", PAIR, drawn_pyramid(["by"], 2))
    await window.tap("Blue penguin", "Row 2, spot 1")
    assert window.journal.match.entries[-1].to_json() == entries("play 0 1 0 blue")[0]


async def test_one_missed_card_does_not_block_the_round(open_match):
    cards = [*drawn_pyramid(["gyrpgyrp"], 4), *entries("drop 0")]
    window = await open_match("penguin-party", NAMES[:4], cards, view=FOLLOW)
    await window.tap("Just score this round", "Score the round")
    assert window.notice == "Ben's cards aren't counted yet."
    await window.tap("6 cards", "0 cards", "1 card", "Score the round")
    assert window.journal.match.standing.scores == (7, 6, 0, 1)
    assert "Ben takes 6: 1 red chip and 1 yellow" in window.text()
    assert window.button("Red penguin")


async def test_a_refusal_or_drop_out_that_depends_on_the_edition_offers_to_change_it(
    open_match, router
):
    window = await open_match("penguin-party", PAIR, drawn_pyramid(["bbbbbb"], 2))
    await window.tap("Right end", "Blue penguin")
    assert window.journal.match.standing.round == 2
    await window.tap("8 cards?", "Blue has 8 cards", "Row 2, spot 1")
    assert window.journal.match.entries[7].to_json() == entries("play 1 1 0 blue")[0]
    assert (await router.library.settings.read()).recent_setups["penguin-party"][0][
        "eight"
    ] == "blue"

    window = await open_match("penguin-party", NAMES[:3], drawn_pyramid(["rrrrrrr"], 3))
    await window.tap("Right end", "Red penguin")
    assert window.notice == "All 7 red penguins are already on the table."
    await window.tap("8 cards?", "Red has 8 cards", "Right end", "Red penguin")
    assert window.journal.match.entries[7].colour == "red"


async def test_stopping_early_and_playing_on(open_match):
    window = await open_match("penguin-party", NAMES[:3], [tally(2, 2, 5)])
    await window.tap("Menu", "End the match now")
    assert "Aki and Ben draw" in window.text()
    await window.tap("Play one more round", "千恵 starts")
    assert window.journal.match.standing[1:] == (False, (), 2, 2)


async def test_undo_names_what_it_takes_back(open_match):
    window = await open_match("stray-cat", PAIR, entries("land 2, chase"))
    await window.tap("Undo: Chased from place 3 to place 4")
    assert "Took back: Chased from place 3 to place 4" in window.text()
    await window.tap("Redo", "Log")
    assert "The cat landed on place 3" in window.text()


async def test_the_ring_stays_turned(open_match, router):
    window = await open_match("stray-cat", PAIR)
    await window.tap("Turn the ring", "Turn the ring")
    assert (await Window.open(router, window.route)).screen.source.snapshot().view == {"turned": 2}


async def test_a_double_tap_enters_one_move_and_a_tap_elsewhere_is_not_held_up(open_match):
    window = await open_match("stray-cat", NAMES[:4])
    await window.tap("Place 3", at=(300, 400))
    await window.tap("Place 3", at=(303, 398), after=0.19)
    assert len(window.journal.match.entries) == 1
    await window.tap("Place 1", at=(190, 200), after=0.001)
    await window.tap("Place 1", at=(190, 200), after=0.2)
    await window.tap("Place 1", after=0.1)
    assert window.journal.match.state.food == (2, 0, 0, 0, 0, 0)


async def test_a_double_tap_does_not_hit_what_the_first_tap_put_there(open_match):
    window = await open_match("penguin-party", PAIR, [tally(1, 2)])
    await window.tap("1 card", "2 cards", "Score the round", at=(300, 750))
    await window.tap("Rematch", at=(300, 750), after=0.2)
    assert window.journal.status == "finished"


async def test_a_stale_tab_is_told_and_catches_up(open_match, folder):
    window = await open_match("stray-cat", PAIR)
    other = await Window.open(OwnerRouter(open_library(folder)), window.route)
    await other.tap("Place 3", "A Chase", "Hold: Ben")
    await window.tap("Place 5")
    assert "wasn't entered" in window.notice
    assert "Ben: 1 point" in window.text()
    assert len(window.journal.match.entries) == 3


async def test_a_full_disk_gives_a_plain_message_and_leaves_the_table(open_match, monkeypatch):
    window = await open_match("stray-cat", PAIR)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        await window.tap("Place 3")
    assert window.notice.startswith("Not saved: the storage is full")
    assert "Place 1. 0 food. the cat is here" in window.text()
    await window.tap("Place 3")
    assert len(window.journal.match.entries) == 1


async def test_home_reports_a_damaged_file_and_opens_the_rest(router, folder):
    await create_match(router.library, "stray-cat", PAIR)
    bad = await create_match(router.library, "penguin-party", PAIR)
    (folder / f"matches/{bad.id}.json").write_text("")
    window = await Window.open(router)
    assert "A damaged file was set aside" in window.text()
    await window.tap("OK")
    assert "damaged" not in window.text()
    await window.tap("Continue Stray Cat")
    assert window.journal.match.rules.id == "stray-cat"


@pytest.mark.parametrize("route", ["/match/nothing", "/new/chess", "/x/y/z"])
async def test_an_unknown_address_leads_home(router, route):
    assert (await Window.open(router, route)).route == "/"


async def test_a_fault_in_drawing_shows_a_way_out(open_match, monkeypatch, caplog):
    window = await open_match("stray-cat", PAIR)
    monkeypatch.setattr(MatchScreen, "build", lambda *_: 1 / 0)
    await window.tap("Place 3", "Go to the home screen")
    assert window.button("Continue Stray Cat")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_the_language_switch_is_remembered(router):
    await (await Window.open(router)).tap("日本語")
    assert "ストレイキャット" in (await Window.open(router)).text()


async def test_the_screen_stays_awake_during_a_match_and_each_entry_gives_a_haptic(open_match):
    window = await open_match("stray-cat", PAIR)
    await window.tap("Place 3")
    await window.send(window.page, "app_lifecycle_state_change", {"state": "show"})
    await window.tap("Back")
    asked = [
        name for name, _ in window.client.calls if name in ("enable", "disable", "light_impact")
    ]
    assert asked == ["enable", "light_impact", "enable", "disable"]


async def test_a_wake_lock_that_gets_no_answer_is_asked_for_again(open_match, monkeypatch):
    asked = []

    async def never_answer(_):
        asked.append("enable")
        await asyncio.Future()

    monkeypatch.setattr("flet.Wakelock.enable", never_answer)
    monkeypatch.setattr("companion.ui.runtime.device._ANSWER_SECONDS", 0.01)
    window = await open_match("stray-cat", PAIR)
    await asyncio.sleep(0.05)
    before = len(asked)
    await window.tap("Place 3")
    assert len(asked) > before > 0


async def test_an_answer_meant_for_an_earlier_session_is_ignored(open_match):
    window = await open_match("stray-cat", PAIR)
    window.client.session.handle_invoke_method_results(-1, "earlier", None, None)
    await window.tap("Place 3")
    assert window.journal.match.state.cat == 2
