"""Reading a pasted list of names, searching the roster, and cutting long names."""

import pytest

from companion.app.players.name_list import listed_names
from companion.app.players.name_search import found
from companion.app.players.roster import Roster

KNOWN = ["Smith, John", "1. FC Köln", "Mum and Dad", "Joanna", "Mary Ann", "Anna", "アキ", "Émile"]
ROSTER = Roster().with_names(KNOWN)[0]


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBen\nCho",
        "Ann\r\n\r\n Ben \r\nCho\r\n",
        "Ann, Ben,Cho,",
        "Ann、Ben，Cho",
        "Ann\tBen\tCho",
        "Ann, Ben and Cho",
        "Ann, Ben, and Cho",
        "- Ann\n* Ben\n• Cho",
        "・Ann\n・Ben\n・Cho",
        "1. Ann\n2) Ben\n(3) Cho",
        "１．Ann\n②Ben\n3、Cho",
        "1\tAnn\n2\tBen\n3\tCho",
        "Tonight:\n@Ann\n@Ben\n- [x] Cho",
        "参加者：Ann、Ben、Cho",
        "Ann, Ben, ANN, Cho",
        "Ann: yes, Ben: yes, Cho: at 19:30",
        "Tonight:\n1. Ann: yes\n2. Ben：はい\n3. Cho: late",
        "Players: Ann: yes, Ben: yes, Cho: yes",
        "1 Ann\n2 Ben\n3 Cho",
        "1: Ann\n2: Ben\n3: Cho",
    ],
)
def test_a_list_as_people_write_it(text):
    assert listed_names(text, ROSTER) == ["Ann", "Ben", "Cho"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("smith, john", ["smith, john"]),
        ("Ann, Smith, John, Ben", ["Ann", "Smith, John", "Ben"]),
        ("1. Smith, John\n1. FC Köln", ["Smith, John", "1. FC Köln"]),
        ("Ann, Mum and Dad", ["Ann", "Mum and Dad"]),
        ("Ann and Ben\nCho and Dev", ["Ann and Ben", "Cho and Dev"]),
        ("ジョン・スミス、Jean-Luc, 007", ["ジョン・スミス", "Jean-Luc", "007"]),
        ("Ann\n50 Cent", ["Ann", "50 Cent"]),
        ("2 Chainz\n50 Cent", ["2 Chainz", "50 Cent"]),
        ("-Ann-", ["-Ann-"]),
        (" ,\n、", []),
    ],
)
def test_names_that_look_like_lists_stay_whole(text, names):
    assert listed_names(text, ROSTER) == names


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("ＡＮＮ", ["Anna", "Mary Ann", "Joanna"]),
        ("あき", ["アキ"]),
        ("ｱｷ", ["アキ"]),
        ("あk", ["アキ"]),
        ("emi", ["Émile"]),
        ("zz", []),
    ],
)
def test_search(typed, names):
    assert [player.name for player in found(ROSTER.players, typed)] == names
