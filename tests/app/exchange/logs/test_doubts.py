"""What a sheet's own facts prove, and what is asked. In the sheets, @ stands for 1 March 2025."""

import io
from datetime import datetime

import pytest

from companion.app.exchange.formats.sources import Source
from companion.app.exchange.importing.answers import Answers
from companion.app.exchange.importing.file_import import Import
from companion.app.library.data_folder import open_library
from companion.text.import_questions import answer_text, cause_text, question_text
from companion.text.translator import Translator
from tests.support.import_export import check_progress, exported, imported
from tests.support.logs import results, said, summaries, topics
from tests.support.stored_matches import create_match
from tests.support.workbooks import workbook


def sheet(rows):
    return rows.replace("@", "2025-03-01").replace(" / ", "\n").encode()


async def outcomes(library):
    return " / ".join(line[11:].replace(" None", "") for line in await results(library))


PROVEN = {
    "a column of tables": (
        "Date,Ann,Bob,Table / @,10,7,1 / @,5,6,2",
        "Ann 10* Bob 7 / Ann 5 Bob 6*",
    ),
    "rounds": ("Round,Ann,Bob / 1,9,-2 / 2,-4,8 / 3,7,1 / 4,0,3", "Ann 12* Bob 10"),
    "a total with a longer label": (",Ann,Bob / 1,5,2 / 2,1,9 / Total収支,6,11", "Ann 6 Bob 11*"),
    "a row that the total leaves out": (
        ",Ann,Bob / 1,5,2 / 2,1,9 / Chips,30,0 / 合計,6,11",
        "Ann 6 Bob 11*",
    ),
    "running totals that end in the total": (
        "Round,Ann,Bob / 1,5,2 / 2,9,3 / 3,8,12 / Total,8,12",
        "Ann 8 Bob 12*",
    ),
    "two matches of rounds": (
        "Round,Ann,Bob / 1,5,2 / 2,1,9 / Sum,6,11 / 1,7,0 / 2,0,3 / Sum,7,3",
        "Ann 6 Bob 11* / Ann 7* Bob 3",
    ),
    "a player's other figures": (
        "Date,Ann Score,Bob Score,Ann Net Score,Bob_Win / @,9,8,1,0",
        "Ann 9* Bob 8",
    ),
    "numbered columns that are no seats": (
        "date,player,prize_1_name,prize_2_name,prize_1_points,total"
        " / @,Ann,a,b,5,8 / @,Bob,a,b,0,9",
        "Ann 8 Bob 9*",
    ),
    "titles that look like a header": (
        "Summe,Art,Ort,Spieler / Datum,Ann,Bob,Cy / @,1,5,3",
        "Ann 1 Bob 5* Cy 3",
    ),
    "a header of two rows": (
        ",Ann,,Bob, / Date,Score,Rank,Score,Rank / @,7,1,9,2",
        "Ann 7* Bob 9",
    ),
    "a second header": (
        "Date,Ann,Bob / @,4,3 /  / Date,Bob,Cy / @,1,3",
        "Ann 4* Bob 3 / Bob 1 Cy 3*",
    ),
    "a table of totals below": (
        "Date,Player,Score / @,Ann,4 / @,Bob,3 /  / Player,Wins,Games / Ann,1,1 / Bob,0,1",
        "Ann 4* Bob 3",
    ),
    "places that start again": (
        "Date,Player,Score,Place / @,Ann,4,1 / @,Bob,3,2 / @,Cy,5,1 / @,Ann,2,2",
        "Ann 4* Bob 3 / Cy 5* Ann 2",
    ),
    "two tables with their winners": (
        "Date,Player,Score,Winner / @,Ann,4,Ann / @,Bob,3,Ann / @,Cy,5,Cy / @,Di,2,Cy",
        "Ann 4* Bob 3 / Cy 5* Di 2",
    ),
    "a date that is written again": (
        "Date,Player,Score / @,Ann,4 / ,Bob,3 / @,Cy,5 / ,Di,2",
        "Ann 4* Bob 3 / Cy 5* Di 2",
    ),
    "a count of players": (
        "Date,Players,Name,Score / @,2,Ann,4 / @,2,Bob,3 / @,2,Cy,5 / @,2,Di,2",
        "Ann 4* Bob 3 / Cy 5* Di 2",
    ),
    "teams with one score": (
        "Date,Player,Score,Place / @,Ann,9,1 / @,Bob,3,2 / @,Cy,9,1 / @,Di,3,2",
        "Ann 9* Bob 3 Cy 9* Di 3",
    ),
    "rows that name the others": (
        "Name,Opponent,Score / Ann,Bob,4 / Bob,Ann,3 / Cy,Di,1 / Di,Cy,2",
        "Ann 4* Bob 3 / Cy 1 Di 2*",
    ),
    "an initial that is also a yes": (
        "Date,Jo,Mia,Winner / @,1,3,J / @,1,3,M",
        "Jo 1* Mia 3 / Jo 1 Mia 3*",
    ),
    "places in words": (
        "Date,Player,Score,Place / @,Ann,4,T-1 / @,Bob,4,T-1 / @,Cy,9,last",
        "Ann 4* Bob 4* Cy 9",
    ),
    "seats in Japanese": (
        "対局日,プレイヤー1名,プレイヤー1点数,プレイヤー2名,プレイヤー2点数 / @,青木,41,石井,27",
        "青木 41* 石井 27",
    ),
    "seats with several numbers": (
        "playtime,p1_name,p1_raw,p1_point,p2_name,p2_raw,p2_point / @ 19:00,Ann,1,5,Bob,2,-5",
        "Ann 5* Bob -5",
    ),
    "columns by place": ("Date,1st,2nd,3rd / @,Cy,Ann,Bob", "Cy* Ann Bob"),
    "winner and loser": ("Win Score,Winner,Loser,Losing Score / 3,Ann,Bob,9", "Ann 3* Bob 9"),
    "teams under any word": (
        "red_1,red_2,lime_1,lime_2,red_score,lime_score / Ann,Bob,Cy,Di,7,9 / Cy,Di,Ann,Bob,9,2",
        "Ann 7 Bob 7 Cy 9* Di 9* / Cy 9* Di 9* Ann 2 Bob 2",
    ),
    "home and away": ("Home,Away,Result / Al,Ben,A / Al,Ben,H", "Al Ben* / Al* Ben"),
    "a result of two scores": ("White,Black,Result / Ann,Bob,0-1", "Ann 0 Bob 1*"),
    "decks beside the players": (
        "Date,Ann Deck,Bob Deck,Ann Score,Bob Score / @,Elf,Orc,1,2 / @,Orc,Elf,4,3",
        "Ann 1 Bob 2* / Ann 4* Bob 3",
    ),
    "players down the side": (
        "Player,@,2025-03-02,Total / Ann,1,7,8 / Bob,2,3,5",
        "Ann 1 Bob 2* / Ann 7* Bob 3",
    ),
    "a form's timestamps": (
        "タイムスタンプ,Ann,Bob / 2025/03/01 7:30:15 午後 GMT+9,1,2"
        " / 2025/03/02 7:31:15 PM EST,4,3",
        "Ann 1 Bob 2* / Ann 4* Bob 3",
    ),
    "a name that is also a word": (
        "Date,AnnScore,VictorScore,BobScore / @,4,6,5",
        "Ann 4 Victor 6* Bob 5",
    ),
    "won and lost": ("Won,Lost,Length / Ann,Bob,7", "Ann* Bob"),
    "a winner with a remark": ("Date,Ann,Bob,Winner / @,1,2,Ann-science", "Ann 1* Bob 2"),
    "a subtotal under any label": (
        "Date,Game,Ann,Bob / @,Go,1,2 / ,Go,7,3 / ,So far,8,5 / 2025-03-02,Go,4,6",
        "Ann 1 Bob 2* / Ann 7* Bob 3 / Ann 4 Bob 6*",
    ),
    "a stated loser": ("Date,Ann,Bob,Cy,Loser / @,10,70,8,Bob", "Ann 10 Bob 70 Cy 8*"),
    "a tie at nothing": ("Date,Ann,Bob / @,0,0 / @,1,2", "Ann 0* Bob 0* / Ann 1 Bob 2*"),
    "ditto marks": ("Date,Game,Player,Score / @,Go,Ann,1 / 〃,同上,Bob,2", "Ann 1 Bob 2*"),
    "marks for wins": ("Date,Ann,Bob / @,○,× / @,×,○", "Ann* Bob / Ann Bob*"),
    "a list of names": ('Date,Players,Winner / @,"Ann, Bob, Cy",Bob', "Ann Bob* Cy"),
    "plus or minus nothing": ("Date,Ann,Bob,Winner / @,±0,-3,nobody", "Ann 0 Bob -3"),
    "nobody won": ("Date,Player,Score,Won / @,Ann,3,no / @,Bob,3,no", "Ann 3 Bob 3"),
    "guests with one name": ("P1,P2,P3,Winner / Ann,Guest,Guest,Guest", "Ann Guest* Guest 2"),
}


@pytest.mark.parametrize("case", PROVEN)
async def test_what_the_sheet_shows_is_not_asked(case, library):
    rows, expected = PROVEN[case]
    report = await imported(library, sheet(rows), title="Go")
    assert (report.refused, topics(report), await outcomes(library)) == ([], [], expected)


ASKED = {
    "running totals": (
        "Round,Ann,Bob / 1,5,2 / 2,9,3 / 3,10,12 / 4,18,13",
        {"rounds": "totals"},
        "Ann 18* Bob 13",
    ),
    "running totals that rise and fall": (
        "Runde,Ann,Bob / "
        + " / ".join(f"{n},{x},{-x}" for n, x in enumerate([2, 5, 4, 8, 9, 7, 11, 14, 12, 15], 1)),
        {"rounds": "totals"},
        "Ann 15* Bob -15",
    ),
    "rounds under a date": (
        "Date,Round,Ann,Bob / @,1,10,5 / @,2,0,30",
        {"rounds": "points"},
        "Ann 10 Bob 35*",
    ),
    "bare rows": ("Ann,Bob / 10,5 / 0,30", {"rounds": "matches"}, "Ann 10* Bob 5 / Ann 0 Bob 30*"),
    "a total that disagrees": (
        "Round,Ann,Bob / 1,5,2 / 2,1,3 / Total,6,15",
        {"total": "total"},
        "Ann 6 Bob 15*",
    ),
    "a season's total that disagrees": (
        "Date,Ann,Bob / @,50,20 / 2025-03-02,10,30 / Total,60,90",
        {"total": "rows"},
        "Ann 50* Bob 20 / Ann 10 Bob 30*",
    ),
    "a sum": (
        "Date,Ann,Bob,Both / @,1,2,3 / @,7,5,12",
        {"column": "skip"},
        "Ann 1 Bob 2* / Ann 7* Bob 5",
    ),
    "numbers of another size": (
        "Date,Ann,Bob,Room / @,50,60,2 / @,70,40,1 / @,55,66,4",
        {"column": "skip"},
        "Ann 50 Bob 60* / Ann 70* Bob 40 / Ann 55 Bob 66*",
    ),
    "a longer name": (
        "Date,Ann,Bob,Ann Lee / @,1,2,5",
        {"column": "player"},
        "Ann 1 Bob 2 Ann Lee 5*",
    ),
    "a column with no heading": ("Date,Ann,Bob / @,1,2,5", {"column": "skip"}, "Ann 1 Bob 2*"),
    "a name that is a known word": (
        "Date,Ann,Elo,Bob / @,1,5,2",
        {"column": "player"},
        "Ann 1 Elo 5* Bob 2",
    ),
    "a column that beats the winners": (
        "Date,Ann,Bob,Heat,Winner / @,10,12,21,Bob / @,14,9,19,Ann",
        {"column": "skip"},
        "Ann 10 Bob 12* / Ann 14* Bob 9",
    ),
    "a changing table": (
        "Player,Score,Win / Ann,9,1 / Bob,8,0 / Cy,7,0 / Di,9,0 / Ed,12,1 / Ann,8,0",
        {"grouping": "every 3"},
        "Ann 9* Bob 8 Cy 7 / Di 9 Ed 12* Ann 8",
    ),
    "an empty row in a night": (
        "Date,Player,Score / @,Ann,4 / @,Bob,3 /  / @,Cy,5 / @,Di,2",
        {"grouping": "gaps"},
        "Ann 4* Bob 3 / Cy 5* Di 2",
    ),
    "positions": (
        "Date,Position,Player,Score / @,1,Ann,4 / @,2,Bob,9",
        {"position": "seats"},
        "Ann 4 Bob 9*",
    ),
    "places under the players": (
        "Date,Ann,Bob,Cy / @,1,2,3 / @,3,1,2 / @,2,3,1",
        {"numbers": "places"},
        "Ann* Bob Cy / Ann Bob* Cy / Ann Bob Cy*",
    ),
    "zeros for the absent": (
        "Date,Ann,Bob,Cy / @,0,-9,-7 / @,-8,0,-6 / @,-5,-9,0 / @,0,-7,-9 / @,-8,-6,0",
        {"zeros": "absent"},
        "Bob -9 Cy -7* / Ann -8 Cy -6* / Ann -5* Bob -9 / Bob -7* Cy -9 / Ann -8 Bob -6*",
    ),
    "a score with words": (
        "Date,Ann,Bob / @,50 (tiebreak),50",
        {"score": "winner 50"},
        "Ann 50* Bob 50",
    ),
    "a year far ahead": (
        "Date,Ann,Bob / @,1,2 / 2152-03-02,4,3",
        {"date": "year 2025"},
        "Ann 1 Bob 2* / Ann 4* Bob 3",
    ),
    "one player's date": (
        "Date,Player,Score / @,Ann,1 / soon,Bob,2",
        {"date": "above"},
        "Ann 1 Bob 2*",
    ),
    "a winner who did not play": (
        "Date,Ann,Bob,Winner / @,1,2,Anne",
        {"winner": "player Ann"},
        "Ann 1* Bob 2",
    ),
    "a score with no name": (
        "Date,Player,Score / @,Ann,1 / @,,5",
        {"nameless": "guest"},
        "Ann 1 Anonymous 5*",
    ),
    "places with no first": (
        "Match,Player,Score,Place / 1,Ann,1,2 / 1,Bob,5,3",
        {"places": "scores"},
        "Ann 1 Bob 5*",
    ),
    "one player's wins": (
        "Player,Opponent,Result / Ann,Bob,W / Ann,Cy,L",
        {"marks": "first"},
        "Ann* Bob / Ann Cy*",
    ),
    "scores under an unknown heading": (
        "Date,Player,Fish / @,Ann,1 / @,Bob,2",
        {"scores": "column fish"},
        "Ann 1 Bob 2*",
    ),
    "a league's rounds": (
        "id,Round,P1,Score 1,P2,Score 2 / 1,1,Ann,4,Bob,3 / 2,2,Ann,1,Bob,3",
        {"rounds": "matches"},
        "Ann 4* Bob 3 / Ann 1 Bob 3*",
    ),
    "rounds with a check": (
        "Date,Check,Ann,Bob / @,9,4,5 / @,9,8,1 / @,9,2,7",
        {"rounds": "points"},
        "Ann 14* Bob 13",
    ),
    "draws among one player's wins": (
        "P1,P2,Result / Ann,Will,W / Ann,Cy,L / Bob,Cy,D",
        {"marks": "first"},
        "Ann* Will / Ann Cy* / Bob* Cy*",
    ),
    "places in one game of several": (
        "Date,Game,Ann,Bob,Cy / @,Go,9,20,5 / @,Coup,1,2,3 / @,Coup,3,1,2 / @,Coup,2,3,1",
        {"numbers": "places"},
        "Ann 9 Bob 20* Cy 5 / Ann* Bob Cy / Ann Bob* Cy / Ann Bob Cy*",
    ),
    "a last row of zeros": (
        "Date,Ann,Bob / @,1,2 / @,0,0",
        {"unplayed": "leave-out"},
        "Ann 1 Bob 2*",
    ),
    "a star": ("Date,Ann,Bob / @,61,61*", {"score": "winner 61"}, "Ann 61 Bob 61*"),
    "a name with a known word": (
        "Date,Ann,Bob,Sum Yee / @,1,2,9",
        {"column": "player"},
        "Ann 1 Bob 2 Sum Yee 9*",
    ),
    "standings below a gap": (
        "Date,Game,Ann,Bob / @,Go,1,2 /  / ,League points,7,8",
        {"undated": "leave-out"},
        "Ann 1 Bob 2*",
    ),
    "a year far from its neighbours": (
        "Date,Ann,Bob / @,1,2 / 2015-03-02,4,3 / 2025-03-03,5,9",
        {"date": "year 2025"},
        "Ann 1 Bob 2* / Ann 4* Bob 3 / Ann 5 Bob 9*",
    ),
    "a year that is written once": (
        "Date,Ann,Bob / 18 Dec 2024,1,2 / 8 Jan,4,3",
        {"date": "nearest"},
        "Ann 1 Bob 2* / Ann 4* Bob 3",
    ),
    "rows that are sorted by name": (
        "Date,Player,Score / @,Ann,5 / @,Ann,7 / @,Bob,6 / @,Bob,4",
        {"grouping": "turns"},
        "Ann 5 Bob 6* / Ann 7* Bob 4",
    ),
    "names alone": ("Date,P1,P2 / @,Ann,Bob", {"order": "places"}, "Ann* Bob"),
    "names under an unknown heading": (
        "Data,Giocatore,Score / @,Ann,1 / @,Bob,2 / 2025-03-02,Ann,4 / 2025-03-02,Bob,3",
        {"words": "name"},
        "Ann 1 Bob 2* / Ann 4* Bob 3",
    ),
    "two possible headers": ("Ann,Bob / Elf,Orc / 1,2", {"header": "row 1"}, "Ann 1 Bob 2*"),
}


@pytest.mark.parametrize("case", ASKED)
async def test_a_doubt_stores_nothing_and_its_answer_is_remembered(case, library):
    rows, answer, expected = ASKED[case]
    report = await imported(library, sheet(rows), title="Go")
    assert topics(report)[:1] == [*answer]
    assert "--" in said(report)
    assert await library.is_unused()
    report = await imported(library, sheet(rows), title="Go", **answer)
    assert (report.refused, topics(report), await outcomes(library)) == ([], [], expected)
    report = await imported(library, sheet(rows))
    assert (topics(report), {*report.outcomes}) == ([], {"skipped"})


@pytest.mark.parametrize("case", ASKED)
async def test_a_preview_has_words_and_a_result_for_each_answer(case, library):
    source = Source("log", lambda: io.BytesIO(sheet(ASKED[case][0])))
    work = Import(library, [source], check_progress, Answers({"title": "Go"}))
    _, question, shown = (await work.preview()).doubts[0]
    assert [*shown] == [*question.options]
    assert any(shown.values())
    for say in (Translator(), Translator("ja")):
        assert question_text(say, question)
        assert cause_text(say, question)
        assert all(answer_text(say, question.topic, each) for each in question.options)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("playDate,durationMin,bggName,winner / @,20,Azul,Ann", "No columns with players"),
        ("Date,Players,Scores / @,Ann+Bob,Ann7+Bob6", "share one cell"),
        ("Player,Games,Wins,Points / Ann,3,2,9 / Bob,3,1,5", "table of standings"),
    ],
)
async def test_what_is_no_log_invents_no_player(rows, words, library):
    assert words in said(await imported(library, sheet(rows), title="Go"))
    assert await library.is_unused()


async def test_a_doubt_in_most_rows_is_one_question_about_the_column(library):
    rows = sheet(
        " / ".join(["Date,Ann,Bob,Result", *(f"@,{n},5,by {'xyzuv'[n]}" for n in range(5))])
    )
    report = await imported(library, rows, title="Go")
    assert (topics(report), "--answer misfit:result=skip" in said(report)) == (["misfit"], True)
    report = await imported(library, rows, title="Go", **{"misfit:result": "skip"})
    assert report.outcomes == {"added": 5}


async def test_a_name_on_the_roster_needs_no_other_proof(library):
    await create_match(
        library, "score-sheet", ["Ann", "Ann Lee"], setup={"title": "Go", "wins": "low"}
    )
    assert topics(await imported(library, sheet("Date,Game,Ann,Ann Lee / @,Go,1,2"))) == []


async def test_a_sheets_name_is_its_date(library):
    rounds = [[None, "Ann", "Bob"], [1, 5, 2], [2, 1, 9]]
    await imported(library, workbook({"250301": rounds, "8 Mar 2025": rounds}), title="Go")
    assert await results(library) == ["2025-03-01 Ann 6 Bob 11*", "2025-03-08 Ann 6 Bob 11*"]


async def test_a_sheet_that_is_named_for_a_known_game_is_of_that_game(library):
    rows = [["Date", "Ann", "Bob"], [datetime(2025, 3, 1), 5, 2]]
    assert topics(await imported(library, workbook({"Catan": rows, "Azul": rows}))) == []
    assert sorted(each.title for each in await summaries(library)) == ["Azul", "Catan"]


async def test_a_sheet_that_repeats_another_is_asked_about_once(library):
    def book(*days):
        def rows(factor):
            matches = ([datetime(2025, 3, day), "Go", factor * day, factor * 5] for day in days)
            return [["Date", "Game", "Ann", "Bob"], *matches]

        return workbook({"Points": rows(1), "Stakes": rows(10)})

    assert topics(await imported(library, book(1, 9))) == ["sheet"]
    assert await library.is_unused()
    await imported(library, book(1, 9), sheet="skip")
    assert (await imported(library, book(1, 9, 12))).outcomes == {"skipped": 2, "added": 1}


async def test_a_formula_with_no_result_is_named_and_drops_no_player(library):
    report = await imported(library, sheet("Date,Game,Ann,Bob / @,Go,=?,2"))
    assert "Cell C2 has a formula with no saved result" in said(report)
    assert await library.is_unused()


async def test_our_own_export_keeps_any_name_and_what_statistics_leave_out(library, tmp_path):
    names, setup = ["None", "Total", "Lee, Ann"], {"title": "Go", "wins": "high"}
    entries = [{"type": "tally", "points": [3, 2, 1]}, {"type": "end"}]
    match = await create_match(library, "score-sheet", names, entries, setup)
    await library.change(match.id, lambda journal: journal.noting(ignored=True))
    await imported(other := open_library(tmp_path / "other"), await exported(library, ".csv"))
    assert await outcomes(other) == "None 3* Total 2 Lee, Ann 1"
    assert [each.ignored for each in await summaries(other)] == [True]
