import pytest

from companion.app.catalogue.known_games import title_tag
from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.app.index.summary import summarise
from companion.app.playing.past_play import PastPlay, log_play
from companion.games.old_pads import old_pads
from companion.games.pads.reader import read_pad
from companion.games.score_sheet.entries import Tally
from tests.support.import_export import journals
from tests.support.stored_matches import create_match
from tests.support.window import Window

NAMES = ["Aki", "Ben", "Cho", "Dan"]
RIICHI = "/new/score-sheet_riichi"
A_GAME = {"type": "score", "fields": {"points": [40000, 30000, 20000, 10000]}}


async def set_up(router, route=RIICHI):
    window = await Window.open(router, route, (360, 640))
    await window.type("Player's name", ", ".join(NAMES))
    return window


def options(window):
    return window.journal.match.setup.get("options")


async def test_a_start_with_the_usual_rules_takes_no_tap_and_stores_none(router):
    window = await set_up(router)
    assert "House rules. The usual ones" in window.text()
    await window.tap("Start")
    assert options(window) is None


async def test_a_rule_is_remembered_and_the_others_follow_the_number_of_players(router):
    window = await set_up(router)
    await window.tap("House rules")
    assert "riichi.wiki" in window.text()
    assert window.field("Starting points").value == "25000"
    await window.type("Big uma", "30", submit=False)
    await window.tap("Remove Dan")
    assert [window.field(name).value for name in ("Starting points", "Big uma")] == ["35000", "30"]
    await window.tap("Start")
    assert options(window) == {"uma_high": 30}
    await window.go(RIICHI)
    assert "House rules. Big uma: 30" in window.text()
    await window.tap("House rules", "Back to the usual rules", "Start")
    assert options(window) is None


async def test_a_value_out_of_range_is_refused_with_its_name_and_range(router, library):
    window = await set_up(router)
    await window.tap("House rules")
    for typed in ("500", "lots"):
        await window.type("Big uma", typed, submit=False)
        await window.tap("Start")
        assert window.notice.startswith("“Big uma” must be from 0 to 200")
        assert window.field("Big uma").value == typed
    assert await library.running_ids() == []


async def test_a_switch_is_shown_on_the_result_and_kept_by_a_rematch(router):
    window = await set_up(router, "/new/score-sheet_hearts")
    name = str(window.screen._form.pad.option[0].name)
    await window.tap(
        "House rules", name, "Start", "Menu", "Game options", "Name the winners", "Ben"
    )
    await window.tap("End the match")
    assert f"House rules • {name}" in window.text()
    await window.tap("Rematch")
    assert options(window) == {"moon_subtracts": 1}


async def test_a_rule_is_changed_in_a_match_with_a_preview_and_undone(open_pad):
    window = await open_pad("riichi", entries=[A_GAME], options={"uma_low": 5})
    await window.tap("Menu", "Game options", "Title, ending")
    await window.type("Big uma", "30", submit=False)
    await window.type("Small uma", "", submit=False)
    await window.tap("Preview")
    assert "Big uma: now 30. Was: as usual" in window.text()
    assert "Small uma: now as usual. Was: 5" in window.text()
    await window.tap("Apply")
    assert window.journal.match.standing.scores == (60, 10, -20, -50)
    await window.tap("Undo")
    assert window.journal.match.standing.scores == (50, 5, -15, -40)


async def test_a_rule_that_an_edited_pad_has_lost_stops_no_rematch(router, library):
    plain = {"title": "Go", "kind": "counter"}
    with_rule = plain | {"option": [{"key": "fast", "label": "Fast", "switch": True}]}
    pad_id = new_pad_id()
    await save_pad(library, pad_id, read_pad(with_rule))
    window = await set_up(router, f"/new/score-sheet_{title_tag('Go')}")
    await window.tap("House rules", "Fast", "Start", "Aki +1", "Menu", "End the match")
    await library.games.change(lambda games: games.with_pad(pad_id, plain))
    ended = window.journal
    await window.tap("Rematch")
    assert window.journal.id != ended.id
    assert (ended.match.setup["options"], options(window)) == ({"fast": 1}, None)


async def test_a_rule_by_which_the_lowest_wins_is_the_only_word_on_that(router):
    window = await set_up(router, "/new/score-sheet_uno")
    await window.tap("House rules", "Everyone scores their own cards", "More options")
    assert "Highest wins" not in window.text()
    await window.tap("Start")
    assert "Lowest wins" in window.text()


async def test_a_past_play_shows_and_keeps_the_clubs_rules_and_who_wins_by_them(router, library):
    club = {"pad": "uno", "options": {"own_cards": 1}}
    await create_match(library, "score-sheet", NAMES[:2], [], club)
    window = await Window.open(router, "/past", (360, 640))
    await window.tap("Uno", "Final scores", "5", "Next", "9", "Done")
    assert "House rules. Everyone scores their own cards" in window.text()
    await window.tap("Save")
    (logged,) = [each for each in await journals(library) if each.origin.kind == "logged"]
    assert (logged.match.standing.winners, summarise(logged).variant) == ((0,), "own_cards=1")


@pytest.mark.parametrize(("wins", "chosen"), [("low", {"own_cards": 1}), ("high", None)])
async def test_a_rematch_of_unos_totals_is_scored_the_way_they_were(router, library, wins, chosen):
    setup, started = {"title": "Uno", "wins": wins, "rounds": 1}, "2026-03-01T20:00:00"
    play = await log_play(library, PastPlay(NAMES[:2], setup, [Tally((5, 9))], started))
    window = await Window.open(router, f"/match/{play.id}")
    await window.tap("Rematch")
    assert (options(window), window.journal.match.setup["wins"]) == (chosen, "high")


async def test_lowest_wins_from_before_uno_had_that_rule_is_shown_as_the_rule(router, library):
    await create_match(library, "score-sheet", NAMES, [], {"pad": old_pads()["uno"], "wins": "low"})
    window = await Window.open(router, "/new/score-sheet_uno")
    assert "House rules. Everyone scores their own cards" in window.text()
    await window.tap("Start")
    assert (options(window), window.journal.match.setup["wins"]) == ({"own_cards": 1}, "high")


async def test_a_number_may_have_commas_between_its_thousands(router):
    window = await set_up(router)
    await window.tap("House rules")
    await window.type("Starting points", "２７,000", submit=False)
    await window.tap("Start")
    assert options(window) == {"start": 27000}


async def test_bids_that_must_not_add_up_are_questioned_before_the_hand_is_played(open_pad):
    window = await open_pad("wizard", options={"uneven_bids": 1})
    await window.tap("1", "0", "0", "0")
    assert "the bids can't add up" in window.notice
    await window.tap("1")
    assert "How many tricks did Ben win?" in window.text()


async def test_switching_a_row_off_says_what_typed_numbers_and_totals_it_changes(open_pad):
    window = await open_pad("7-wonders", options={"with_leaders": 1})
    await window.tap(
        "Aki: Leaders", "9", "Menu", "Game options", "Title, ending", "Leaders", "Preview"
    )
    assert "No total changes" not in window.text()
    assert "Aki: 9 becomes 0" in window.text()
