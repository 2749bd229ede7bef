"""Points that belong to no round: a late joiner's start, and a score set by hand."""

from companion.core.score_table import score_columns
from companion.games import SHEET
from companion.text.outcome import column_name
from companion.text.translator import Translator
from tests.support.stored_matches import tally

TRIO = ["Ann", "Ben", "Cho"]
JOINED = [
    {"type": "tally", "points": [3, 4, None]},
    {"type": "add", "seat": 2, "points": 4},
    {"type": "tally", "points": [1, 2, 3]},
]
GOLF = {"title": "Golf", "wins": "low", "rounds": 2}


async def test_a_late_joiners_start_is_no_round_and_can_be_corrected(open_match):
    window = await open_match(SHEET, TRIO, JOINED, GOLF)
    names = [column_name(Translator(), each) for each in score_columns(window.journal.match)]
    assert (names, "2 rounds" in window.text()) == (["R1", "Set", "R2"], True)
    await window.tap("Cho, Set: +4", "1", "Done", "Apply")
    assert window.journal.match.standing.scores == (4, 6, 4)


async def test_a_score_stays_set_when_its_entry_is_opened_again(open_match):
    window = await open_match("penguin-party", TRIO, [tally(1, 2, 3)])
    await window.tap("Menu", "Fix a mistake", "Set scores", "Ben: +5", "Use these numbers")
    await window.tap("Log", "Ben, R1", "7 cards", "Score the round", "Apply")
    await window.tap("Log", "Set by hand. Ben set to 7", "Change this", "Cho: +1")
    await window.tap("Use these numbers", "Apply", "Log", "Ben, R1", "4 cards", "Score the round")
    assert "which still holds\nRound 2: Ben set to 7" in window.text()
    await window.tap("Apply")
    assert window.journal.match.standing.scores == (1, 7, 4)
