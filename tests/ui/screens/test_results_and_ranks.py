"""Winners, ranks and status when a match ends early, has blank scores, or is deleted."""

import json

import pytest

from companion.api import Refusal, new_match, read_record, write_record
from companion.app.history.queries import Filter, matching
from companion.app.library.game_list import GameList
from companion.core.match import MOST_ENTRIES
from companion.text.outcome import result_text
from companion.text.translator import Translator
from tests.support.stored_matches import create_match, tally
from tests.support.window import Window

TRIO = ["Ann", "Ben", "Cho"]
GOLF = {"title": "Golf", "wins": "low"}
END = {"type": "end"}


def points(*values):
    return {"type": "tally", "points": list(values)}


@pytest.mark.parametrize(
    ("wins", "scores", "end", "winners", "ranks"),
    [
        ("low", (5, 9, None), END, (0,), (1, 2, 3)),
        ("high", (-5, -9, None), END, (0,), (1, 2, 3)),
        ("low", (None, 0, None), END, (1,), (2, 1, 2)),
        ("low", (5, 9, None), END | {"winners": [2]}, (2,), (2, 3, 1)),
    ],
)
def test_who_has_no_number_ranks_last_unless_named(wins, scores, end, winners, ranks):
    match = new_match("score-sheet", TRIO, GOLF | {"wins": wins}).enter(points(*scores), end)
    assert (match.standing.winners, match.ranks) == (winners, ranks)


async def test_a_late_joiner_does_not_win_by_an_immediate_end(open_match):
    window = await open_match("score-sheet", TRIO[:2], [points(5, 9)], GOLF)
    await window.tap("Menu", "Add a player")
    await window.type("Player's name", "Cho")
    await window.tap("Menu", "End the match")
    assert "Ann wins!" in window.text()


@pytest.mark.parametrize(
    ("game", "entries", "status"),
    [
        ("penguin-party", [END], "abandoned"),
        ("penguin-party", [{"type": "adjust", "scores": [1, 2, 3]}, END], "finished"),
        ("score-sheet", [END], "abandoned"),
        ("score-sheet", [points(None, None, None), END], "abandoned"),
        ("score-sheet", [END | {"winners": []}], "finished"),
    ],
)
async def test_a_match_ended_before_anything_is_scored_is_abandoned(library, game, entries, status):
    journal = await create_match(library, game, TRIO, entries, GOLF)
    counted = sum(summary.counts for summary in await matching(library, Filter()))
    assert (journal.status, counted) == (status, int(status == "finished"))
    assert status == "finished" or journal.match.standing.winners == ()


@pytest.mark.parametrize("game", ["penguin-party", "score-sheet"])
async def test_such_a_match_can_be_resumed(open_match, game):
    window = await open_match(game, TRIO, [END], GOLF)
    assert "Nobody wins" in window.text()
    assert " round" not in window.text()
    await window.tap("Resume")
    assert (window.journal.status, window.journal.match.entries) == ("running", ())


async def test_undo_takes_back_a_deletion_and_nothing_else(open_match):
    window = await open_match("penguin-party", TRIO[:2], [tally(1, 2), tally(3, 4)])
    await window.tap("Menu", "More", "Delete", "Delete", "Undo: The match was deleted")
    assert (window.journal.status, window.journal.match.standing.scores) == ("finished", (4, 6))


async def test_undo_takes_back_abandoning_and_one_scored_round_reads_as_one(open_match):
    window = await open_match("penguin-party", TRIO, [tally(1, 2, 3)])
    await window.tap("Menu", "More", "Abandon the match")
    assert "1 round" in window.text()
    await window.tap("Undo: The match was abandoned")
    assert (window.journal.status, window.journal.match.standing.scores) == ("running", (1, 2, 3))


async def test_a_deleted_match_is_restored_before_it_is_changed(open_match):
    window = await open_match("penguin-party", TRIO, [tally(1, 2, 3), tally(1, 1, 1)])
    await window.tap("Undo", "Menu", "More", "Delete", "Delete", "Redo")
    assert window.notice == "This match is deleted. Restore it first."
    await window.tap("Ann, R1")
    assert window.notice == "This match is deleted. Restore it first."


async def test_ending_at_zero_is_explained_and_asked_again(router):
    window = await Window.open(router, "/new/score-sheet")
    await window.type("Player's name", "Ann")
    await window.tap("Rounds")
    await window.type("Ends at (points)", "0", submit=False)
    await window.tap("Lowest wins", "Start")
    assert window.notice.startswith("Totals start at 0")
    assert (window.route, await router.library.running_ids()) == ("/new/score-sheet", [])


async def test_a_rematch_of_two_merged_players_invents_nobody(open_match, library):
    window = await open_match("score-sheet", ["Dmitri", "Dima"], [points(1, 2), END], GOLF)
    one, other = (seat.player for seat in window.journal.seats)
    await library.roster.change(lambda roster: roster.merging(other, one))
    await window.tap("Rematch")
    assert window.notice.startswith("Dmitri has two seats")
    assert [player.name for player in (await library.roster.read()).players] == ["Dmitri"]


async def test_a_name_that_was_given_up_can_join_late(open_match, library):
    window = await open_match("score-sheet", ["Ann", "Gus"], [points(1, 2)], GOLF)
    gus = window.journal.seats[1].player
    await library.roster.change(lambda roster: roster.renaming(gus, "August"))
    await window.app.navigation.reload()
    await window.tap("Menu", "Add a player")
    await window.type("Player's name", "Gus")
    assert [each.name for each in window.screen.session.seated] == ["Ann", "August", "Gus"]


async def test_set_up_offers_a_title_once_however_it_was_spelt(router):
    for title in ("golf", "Golf"):
        await create_match(router.library, "score-sheet", TRIO, setup=GOLF | {"title": title})
    window = await Window.open(router, "/new/score-sheet")
    assert [b.label for b in window.buttons() if b.label.lower() == "golf"] == ["Golf"]


def test_a_full_score_sheet_can_be_ended_and_read_back():
    full = new_match("score-sheet", ["Ann"], GOLF).enter(*[points(1)] * MOST_ENTRIES)
    with pytest.raises(Refusal, match="too-large"):
        full.enter(points(1))
    record = json.dumps(write_record(full.enter(END)))
    assert read_record(record).standing[:2] == ((MOST_ENTRIES,), True)


async def test_a_match_with_no_result_gives_nobody_a_place(open_match):
    window = await open_match("score-sheet", TRIO, [END], GOLF)
    assert "Place 1" not in window.text()
    assert result_text(Translator(), window.journal, TRIO, GameList()).endswith("\nAnn\nBen\nCho")
