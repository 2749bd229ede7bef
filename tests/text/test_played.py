"""The one line that says who won a match."""

import pytest

from companion.api import new_match
from companion.app.index.summary import summarise
from companion.app.match.journal import ANONYMOUS, journal_of
from companion.app.players.roster import Roster
from companion.text.played import played_text
from companion.text.translator import Translator

NAMES = ["Aki", "Ben", "Cho", "Dan"]


def summary(points, winners=None, left=None, **setup):
    match = new_match("score-sheet", NAMES, {"title": "Go", "wins": "high", **setup})
    entries = [{"type": "tally", "points": points}] if points else []
    entries += [] if left is None else [{"type": "leave", "seat": left}]
    end = {"type": "end"} | ({} if winners is None else {"winners": winners})
    match = match.enter(*entries, end)
    return summarise(journal_of(match, [ANONYMOUS] * 4, "", "2026-03-05T20:00:00", None))


@pytest.mark.parametrize(
    ("played", "line"),
    [
        (summary([65, 3, 2, 1]), "Aki, with 65"),
        (summary([65, 3, 2, -1], wins="low"), "Dan, with \N{MINUS SIGN}1"),
        (summary([65, 3, 2, 1], left=0), "Ben, with 3"),
        (summary([65, 3, 2, 1], [2]), "Cho won"),
        (summary([0, 0, 0, 0], [2]), "Cho won"),
        (summary([7, 7, 2, 1]), "Aki and Ben, with 7 each"),
        (summary(None, [0, 1]), "Aki and Ben won"),
        (summary([1, 9], teams=[[0, 2], [1, 3]]), "Ben and Dan, with 9"),
        (summary(None, [0, 1, 2, 3], cooperative=True), "Aki, Ben, Cho and Dan won together"),
        (summary(None, [], cooperative=True), "Aki, Ben, Cho and Dan lost together"),
        (summary([4, 3, 2, 1], []), "No winner"),
        (summary([4, 3, 2, 1])._replace(undecided=True), "Two copies differ"),
        (summary(None, [0, 1])._replace(roles=("Good", "Good", "", "")), "Good won: Aki and Ben"),
        (summary(None, [0, 1])._replace(roles=("Good",) * 3 + ("",)), "Aki and Ben won"),
    ],
)
def test_the_line_says_only_what_happened(played, line):
    assert played_text(Translator("en"), played, Roster()) == line
    assert played_text(Translator("ja"), played, Roster()) != line
