"""Spreadsheets and BoardGameGeek's plays."""

import random
from datetime import datetime

import pytest

from companion.app.basics import clock
from companion.app.basics.period import Period
from companion.app.exchange.formats import limits
from companion.app.exchange.logs.delimited import read_delimited
from companion.app.exchange.logs.grid import grid_of
from companion.app.exchange.logs.guessing import guess
from companion.app.exchange.logs.questions import Asker
from companion.app.history.queries import Filter, matching
from companion.app.library.data_folder import open_library
from companion.games.pads.builtin_pads import builtin_pad
from tests.support.import_export import (
    check_progress,
    exported,
    imported,
    journals,
    play_file,
    unzipped,
    zipped,
)
from tests.support.logs import results, said, summaries
from tests.support.sample_data import create_sample_data
from tests.support.stored_matches import contents
from tests.support.workbooks import with_sheet, workbook

FIRST, SECOND = datetime(2025, 3, 1), datetime(2025, 3, 14)
TWO_MATCHES = ["2025-03-01 Ann 40* Bob 31", "2025-03-14 Ann 22 Bob -4 Cy 35*"]
WIDE = [["Date", "Ann", "Bob", "Cy"], [FIRST, 40, 31, None], [SECOND, 22, -4, 35]]
CSV = b"Date,Ann,Bob,Cy\n3/1/2025,40,31,\n3/14/2025,22,-4,35\n"


def plays(*each):
    return f'<?xml version="1.0" encoding="utf-8"?>\n<plays>{"".join(each)}</plays>\n'.encode()


def play(number, *players, item='name="Lanterns" objectid="1"', more=""):
    seats = "".join(f"<player {each}/>" for each in players)
    inside = f"<item {item}/><players>{seats}</players>"
    return f'<play id="{number}" date="2025-03-01" {more}>{inside}</play>'


SAME_LOG = {
    "a column a player": CSV,
    "a title, gaps and totals": b"Our games, 2025\n\nDate,Ann,Bob,Cy\n2025-03-01,40,31,-\n,,,\n"
    b"2025-03-14,22,-4,35\nTotal,62,27,35",
    "unlabelled totals": CSV + b",62,27,35\n",
    "a table alongside": b"Date,Map,Ann Score,Bob Score,Cy Score,Total,Winner,,Player,Wins\n"
    b"3/1/25,Sea,40,31,,71,Ann,,Ann,1\n3/14/25,Sky,22,-4,35,53,cy,,Bob,0\n,,,,,,,,Cy,1",
    "a table with no gap": b"Date,Ann,Bob,Cy,Player,Wins\n1 Mar 2025,40,31,,Ann,1\n"
    b'"Friday, March 14, 2025",22,-4,35,Bob,0',
    "day numbers": b"DATE\tAnn\tBob\tCy\r45717\t40\t31\r45730\t22\t-4\t35",
    "day numbers under any heading": b"Night,Ann,Bob,Cy\n45717,40,31\n45730,22,-4,35",
    "a short year first": "日付,Ann,Bob,Cy\n25/3/1,40,31\n25/3/14,22,-4,35".encode(),
    "a short year first, in English": b"Date,Ann,Bob,Cy\n25/3/1,40,31\n25/3/14,22,-4,35",
    "a padded year first": b"Date,Ann,Bob,Cy\n25/03/01,40,31\n25/03/14,22,-4,35",
    "a row a player": b"game_id,date,player,birds,total_points,is_winner,place\n"
    b"1,2025/3/1,Ann,5,40,True,1.0\n2,2025/3/14,Ann,5,22,False,2.0\n1,2025/3/1,Bob,9,31,False,2.0\n"
    b"2,2025/3/14,Bob,1,-4,False,3.0\n2,2025/3/14,Cy,2,35,True,1.0",
    "ditto dates": b"Date,Name,Score\n2025-03-01,Ann,40\n,Bob,31\n"
    b"2025-03-14,Ann,22\n,Bob,-4\n,Cy,35",
    "numbered rows": b"id,Date,Name,Score\n1,20250301,Ann,40\n2,20250301,Bob,31\n"
    b"3,20250314,Ann,22\n4,20250314,Bob,-4\n5,20250314,Cy,35",
    "a column a seat": b"Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Total\n"
    b"1-Mar-25,Ann,40,Bob,31,,,71\n14-Mar-25,Ann,22,Bob,-4,Cy,35,53",
    "German Excel": "sep=;\r\nDatum;Ann;Bob;Cy\r\n01.03.2025;40,0;31,0;\r\n"
    "14. März 2025;22,0;-4,0;35,0\r\n".encode("cp1252"),
    "Japanese Excel": "日付,名前,得点,順位\r\n2025年3月1日,Ann,４０,1位\r\n2025年3月1日,"
    "Bob,31点,2位\r\n"
    "令和7年3月14日,Ann,22,2\r\n2025/3/14(金),Bob,▲4,3\r\n2025/3/14,Cy,35,1\r\n".encode("cp932"),
    "Excel's Unicode text": CSV.decode().replace(",", "\t").encode("utf-16"),
    "Numbers' CSV": b"Table 1\r\n" + CSV.replace(b"\n", b",,\r\n") + b",,,,,\r\n",
    "Excel's workbook": workbook({"Sheet1": WIDE, "Stats": [["Ann", "Bob"], [62, 27]]}),
    "Japanese Excel's workbook": workbook({"表": WIDE}, 'yyyy"年"m"月"d"日"', readings="ヨミ"),
    "Numbers' workbook": workbook(
        {"Export Summary": [[None, "This was exported"]], "Blatt 1": [["Tabelle 1"], *WIDE]},
        "dd.mm.yy",
        from_1904=True,
    ),
    "Google's workbook": workbook({"Sheet1": [*WIDE, *[[None] * 26] * 99]}, "M/d/yy", floats=True),
    "a workbook in a zip": zipped(
        {"a/log.xlsx": workbook({"A": WIDE}, inline=True), "a.txt": b"Hi"}
    ),
}


@pytest.mark.parametrize("form", SAME_LOG)
async def test_every_form_of_a_log_gives_the_same_matches_once(form, library, folder):
    report = await imported(library, SAME_LOG[form], title="Lanterns")
    assert (report.refused, await results(library)) == ([], TWO_MATCHES)
    before = contents(folder)
    assert (await imported(library, SAME_LOG[form])).outcomes == {"skipped": 2}
    assert contents(folder) == before
    assert (await imported(library, CSV, title="lanterns")).outcomes == {"skipped": 2}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Date,Ann,Bob\n@,1,2\n@,1,2", ["Ann 1 Bob 2*"] * 2),
        ("Date,Name,Score\n@,Ann,1\n@,Bob,2\n@,ann,4\n@,Cy,3", ["Ann 1 Bob 2*", "Ann 4* Cy 3"]),
        ("Date,Ann,Bob,Winner\n@,1,2,Ann\n@,3,3,Tie", ["Ann 1* Bob 2", "Ann 3* Bob 3*"]),
        ("Date,Name,Score,Place\n@,Ann,1,1\n@,Bob,2,2", ["Ann 1* Bob 2"]),
        ("Date,Player 1,Player 2,Winning Player\n@,Ann,Bob,Bob", ["Ann None Bob None*"]),
        ("Date,P1,P2,P3,Winner\n@,Ann,Bob,Cy,Ann & Cy", ["Ann None* Bob None Cy None*"]),
        ("Date,Round,Name,Score\n@,1,Ann,1\n@,1,Bob,2\n@,2,Ann,4\n@,2,Bob,1", ["Ann 5* Bob 3"]),
        ('Date,Ann,Bob\n@,"25,000",1.234', ["Ann 25000* Bob 1.234"]),
        ("Datum;Ann;Bob\n@;1.234;12,5", ["Ann 1234* Bob 12.5"]),
        ("Date,Ann,Bob\n@,DNF,-2\n@,W,L", ["Ann None Bob -2*", "Ann None* Bob None"]),
        (
            "Date,Ann,Bob,Cy\n@,7,6,5\n@,DNF,5,6\n@,?,5,6",
            ["Ann 7* Bob 6 Cy 5", *["Ann None Bob 5 Cy 6*"] * 2],
        ),
        (
            "Date,Game,Ann,Bob\n@,Hearts,9,20\n@,ペンギンパーティー,1,2",
            ["Ann 9* Bob 20", "Ann 1* Bob 2"],
        ),
        ("Date,Name,Score\n@,Min,1\n,Max,2", ["Min 1 Max 2*"]),
        ("Date,Victor,Max\n@,7,2\nMax,7,2", ["Victor 7* Max 2"]),
        ("Date,Name,Score\n@,Nan,1.2E+03\n@,Bo,NaN", ["Nan 1200* Bo None"]),
        ("Date,Player,Score\n@,1,5\n@,2,6", ["1 5 2 6*"]),
        ("Date,Ann,Bob\n@,4-,(3)", ["Ann -4 Bob -3*"]),
        ("Date,Game,Ann,Bob\n@,Go,1,2\n,Total,1,2\n,Wins,0,1", ["Ann 1 Bob 2*"]),
        ("Date,Name,Result\n@,Ann,1\n@,Bob,2", ["Ann None* Bob None"]),
        ("Datum;Spieler;Ergebnis\n@;Ann;2.\n@;Bob;1.", ["Ann None Bob None*"]),
        ("Date,Name,Result\n@,Ann,1\n@,Bob,12", ["Ann 1 Bob 12*"]),
        (
            "Date,Time,Name,Score\n@,19:00,Ann,2\n@,19:00,Bob,1\n@,21:00,Cy,4\n@,21:00,Di,3",
            ["Ann 2* Bob 1", "Cy 4* Di 3"],
        ),
        ("Timestamp,Name,Score\n@ 19:00,Ann,2\n@ 19:01,Bob,1", ["Ann 2* Bob 1"]),
        (
            "Date,Name,Score,Place\n@,Ann,2,1\n@,Bob,1,2\n,,,\n@,Cy,4,1\n@,Ann,3,2",
            ["Ann 2* Bob 1", "Cy 4* Ann 3"],
        ),
        (
            "日付,回戦,名前,得点,順位\n@,1,Ann,9,1\n@,1,Bob,2,2\n@,2,Ann,1,2\n@,2,Bob,3,1",
            ["Ann 9* Bob 2", "Ann 1 Bob 3*"],
        ),
        (
            "Match,Date,Round,Name,Score,Place\n"
            "1,@,1,Ann,9,1\n1,@,1,Bob,2,2\n1,@,2,Ann,1,1\n1,@,2,Bob,3,2",
            ["Ann 10* Bob 5"],
        ),
        ("Round,Ann,Bob,Winner\n1,9,2,Ann\n2,1,3,Bob", ["Ann 9* Bob 2", "Ann 1 Bob 3*"]),
        ("Date,Player 1,Score,Player 2,Score\n@,Ann,1,Bob,2", ["Ann 1 Bob 2*"]),
        ("Date,Player A,Score A,Player B,Score B\n@,Ann,1,Bob,2", ["Ann 1 Bob 2*"]),
        ("Date,Score A,Score B\n@,1,2", ["A 1 B 2*"]),
        (
            "Date,P1,P2,Winner\n@,Ann,Bob,2\n@,Bob,Ann,1",
            ["Ann None Bob None*", "Bob None* Ann None"],
        ),
        ("Date,Player A,Player B,Winner\n@,Bob,Ann,A", ["Bob None* Ann None"]),
        ("Date,Player 1,Player 2,Winner\n@,Ann,Bob,Player 2", ["Ann None Bob None*"]),
        ("Datum\tAnn\tBob\n@\t1.200\t950", ["Ann 1200* Bob 950"]),
        ("Date,Ann,Bob\n01.03.2025,1.200,950", ["Ann 1200* Bob 950"]),
        ("Date,Ann,Bob,Winner\n@,10,9,Tie", ["Ann 10* Bob 9*"]),
        ("Date,Ann,Bob,Cy,Winner\n@,9,9,1,Tie", ["Ann 9* Bob 9* Cy 1"]),
        (
            "Date,Ann,Bob,Cy\n@,1,2,x\n@,1,2,absent\n@,1,2,DNP\n@,1,2,4",
            [*["Ann 1 Bob 2*"] * 3, "Ann 1 Bob 2 Cy 4*"],
        ),
        ("Date,Name,Score\n@,Ann,1\n@,Bob,2\n@,Cy,DNP", ["Ann 1 Bob 2*"]),
        ("Date,Ann,Bob\n@,10*,9", ["Ann 10* Bob 9"]),
        ("Date,Ann,Bob,Ann wins,Win %\n@,1,2,0,50", ["Ann 1 Bob 2*"]),
    ],
)
async def test_who_played_and_who_won(rows, expected, library):
    report = await imported(library, rows.replace("@", "2025-03-01").encode(), title="Lanterns")
    assert (report.refused, [line[11:] for line in await results(library)]) == ([], expected)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Léa,Jürgen", "cp1252"),
        ("Ann’s,Émile", "cp1252"),
        ("千恵,髙橋", "cp932"),
        ("ｱｷ,翔", "cp932"),
    ],
)
async def test_names_in_older_encodings(names, encoding, library):
    await imported(library, f"Date,{names}\n2025-03-01,1,2".encode(encoding), title="Go")
    assert ",".join(player.name for player in (await library.roster.read()).players) == names


@pytest.mark.parametrize("rows", ["Round,Ann,Bob\n1,1,2\n2,4,\nTotal,5,2", "Ann,Bob\n1,2\n4,\n5,2"])
async def test_a_sheet_of_rounds_is_one_match(rows, library):
    report = await imported(library, rows.encode(), title="Rummy", wins="low")
    (match,) = await summaries(library)
    assert (match.scores, match.rounds, match.winners) == ((5, 2), 2, (1,))
    assert "no date, put under today: 1" in said(report)
    assert "they are totals: 4" in said(report)


@pytest.mark.parametrize("absent", ["", "-"])
async def test_a_player_who_played_once_in_a_long_log_is_found(absent):
    rows = (f"2025-03-01,{n % 7 + 5},{n % 5 + 5},{9 if n == 1 else absent}\n" for n in range(1200))
    table = await read_delimited(f"Date,Ann,Bob,Cy\n{''.join(rows)}".encode(), check_progress)
    reading = guess(grid_of(table, 1), Asker({}), ())
    assert reading.meanings == ("date", "player", "player", "player")


async def test_a_longer_copy_of_a_log_without_scores_adds_the_right_winner(library):
    header, ann, bob = (
        b"Date,P1,P2,Winner",
        b"\n2025-03-01,Ann,Bob,Ann",
        b"\n2025-03-01,Ann,Bob,Bob",
    )
    await imported(library, header + ann, title="Go")
    await imported(library, header + bob + ann, title="Go")
    assert sorted(each.winners for each in await summaries(library)) == [(0,), (1,)]


@pytest.mark.parametrize("step", [1, -1])
async def test_a_days_matches_keep_their_order_and_have_no_time(step, library):
    rows = [f"2025-03-0{1 + n // 8},{n},2" for n in range(10)][::step]
    await imported(library, "\n".join(["Date,Ann,Bob", *rows]).encode(), title="Go")
    day = (await matching(library, Filter(period=Period.from_tag("2025-03-01"))))[::-1]
    assert [each.scores[0] for each in day] == [*range(8)]
    assert not any(clock.has_time(each.started) for each in day)


async def test_a_title_that_is_a_number_and_lengths_in_hours(library):
    rows = b"Date,Game,Ann,Bob,Duration\n2025-03-01,1830,1,2,1:30\n2025-03-02,Go,1,2,ages"
    assert "like 90 or 1:30: 3." in said(await imported(library, rows))
    assert [(s.title, s.minutes or 0) for s in await summaries(library)] == [
        ("1830", 90),
        ("Go", 0),
    ]


async def test_our_own_export_of_a_match_that_nobody_won_gains_no_winner(library):
    row = "6f1f7d0e-3b54-4c0b-9a6e-7461626c6573,2025-03-01,Go,{},,0,finished\n"
    header = "match,date,game,player,score,rank,winner,status\n"
    await imported(library, (header + row.format("Ann,5") + row.format("Bob,3")).encode())
    assert await results(library) == ["2025-03-01 Ann 5 Bob 3"]


async def test_what_cannot_be_told_is_asked(library):
    unsure = b"When,Ann,Bob\n3/1/25,1,2\n4/1/25,1,2"
    words = said(await imported(library, unsure))
    assert all(part in words for part in ("--game TITLE", '"When"', "3/1/25", "--dates dmy"))
    assert await results(library) == []
    await imported(library, unsure, CSV, title="Go", dates="dmy")
    days = [line[:10] for line in await results(library)]
    assert days == ["2025-01-03", "2025-01-04", "2025-03-01", "2025-03-14"]


async def test_a_bad_row_is_named_and_the_others_come_in(library):
    rows = b"Date,Ann,Bob,Map,Winner\n\nsoon,1,2\n2025-03-01,1,2,Sea"
    words = said(await imported(library, rows, title="Go"))
    assert 'file0, row 3: "soon" isn\'t a date' in words
    assert 'no player or result: "Map"' in words
    assert await results(library) == ["2025-03-01 Ann 1 Bob 2*"]


async def test_our_own_export_adds_nothing_here_and_keeps_its_results_elsewhere(folder, tmp_path):
    await create_sample_data(folder)
    library, other = open_library(folder), open_library(tmp_path / "other")
    odd = b"Date,Time,Game,Place,=Ann,May 5\n2025-03-02,01:30,1830,+1 Inn,1.5,2"
    await imported(library, odd.replace(b"1830", b"'1/2"), play_file())
    table = await exported(library, ".csv")
    report = await imported(library, table)
    assert (set(report.outcomes), report.refused, report.receipt) == ({"skipped"}, [], "")
    await imported(other, table)

    async def finished(each):
        roster = await each.roster.read()
        return {
            s.id: (
                s.started[:16],
                s.place,
                [p.name for p in roster.seated(s.seats)],
                s.scores,
                s.winners,
                s.ranks,
            )
            for s in await summaries(each)
            if s.status == "finished"
        }

    assert await finished(other) == await finished(library) != {}


async def test_boardgamegeek_plays(library):
    ann, bob = 'name="Ann" score="9" win="0"', 'username="bob" score="20" startposition="1"'
    first = plays(
        play(1, ann, bob, item=f'name="Herzeln" objectid="{builtin_pad("hearts").bgg}"'),
        play(
            2, 'name="Ann" score="Decisive" win="1"', 'name="Anonymous player"', more='quantity="2"'
        ),
        play(3),
    )
    second = plays(play(3), play(4, ann, bob, more='nowinstats="1" length="30" location="Home"'))
    report = await imported(library, first + second)
    assert (report.outcomes, report.refused) == ({"added": 5, "skipped": 1}, [])
    hearts, decisive, repeat, alone, ignored = await summaries(library)
    assert (hearts.title, hearts.winners, hearts.first) == ("Hearts", (0,), 1)
    assert (decisive.winners, repeat.is_ranked, alone.is_ranked) == ((0,), False, False)
    assert (await journals(library))[1].notes.note == "Ann: Decisive"
    assert (ignored.counts, ignored.minutes, ignored.place) == (False, 30, "Home")
    assert [each.name for each in (await library.roster.read()).players] == ["Ann", "bob"]
    assert (await imported(library, second, first)).outcomes == {"skipped": 6}


REFUSED = [
    (b"%PDF-1.7", "This is a PDF"),
    (b"\x89PNG\r\n", "This is a picture"),
    (b"\xd0\xcf\x11\xe0\xa1", "This is an .xls"),
    (zipped({"Index/Document.iwa": b""}), "This is a Numbers file"),
    (zipped({"META-INF/manifest.xml": b""}), "such as .ods"),
    (b"<!DOCTYPE html><table>", "This is a web page"),
    (b"<items/>", "not BoardGameGeek's plays"),
    (b"Dear diary", "Tableside reads spreadsheets"),
    (b'Date,Result\n2025-03-01,"Ann 13, Bob 12"', "share one cell"),
    (b'Date,Players,Score\n2025-03-01,"Ann, Bob","10, 20"', "Give each a cell"),
    ("日付,アン,ボブ\n3月1日,10,9\n3月8日,1,9".encode(), "seems to hold dates"),
    (b"Datum;Ann;Bob\n01.03.;10;9\n08.03.;1;9", '"01.03." isn\'t a date with a year'),
    (b"Night,Ann,Bob\n1 Mar,10,9\n8 Mar,1,9", 'The column "Night"'),
    (b"2025-03-01,Ann,13\n2025-03-01,Bob,12", "no header row"),
    (b"Date,Ann,Bob\n", "Date, Game, Ann, Bob"),
    (b'Date,Ann,Bob\n2025-03-01,"1,2\n2025-03-02,1,2', "row 2 is never closed"),
    (b"a," * 300 + b"a", "at most 256 columns"),
    (b"a" * 200_000, "Line 1 is too long"),
    (b'<!DOCTYPE plays [<!ENTITY a "b">]><plays/>', "has a DTD"),
    (plays("<a>" * 99), "nested too deeply"),
    (plays(play(1, more='quantity="999999"')), "at most 100"),
    (with_sheet(b'<!DOCTYPE a [<!ENTITY a "b">]><a/>'), "has a DTD"),
    (with_sheet(b'<row><c r="XFD1"><v>1</v></c></row>'), "at most 256 columns"),
    (with_sheet(b'<row><c t="s"><v>99</v></c></row>'), "workbook is damaged"),
    (with_sheet(b'<row a="' + b"a" * 2**21), "too large"),
]


@pytest.mark.parametrize(("data", "words"), REFUSED, ids=[words for _, words in REFUSED])
async def test_what_cannot_be_read_is_told_why(data, words, library):
    report = await imported(library, data, title="Go")
    assert words in said(report)
    assert report.refused or report.doubts
    assert await library.is_unused()


async def test_a_phone_refuses_what_only_a_computer_has_the_memory_for(library, monkeypatch):
    many = b'{"plays": [' + b"10," * limits.PHONE.json_values
    long = b'{"plays": "' + b"a" * limits.PHONE.file_bytes
    assert "phone" not in said(await imported(library, many, long))
    monkeypatch.setenv("FLET_PLATFORM", "android")
    words = said(await imported(library, many, long, zipped({"a.json": long})))
    assert words.count('run "tableside import"') == 3
    assert "Unpacked" in said(await imported(library, with_sheet(long)))


@pytest.mark.parametrize("seed", range(3))
async def test_damaged_logs_are_read_or_refused_in_words(seed, library):
    rng = random.Random(seed)
    pieces = [
        *(bytes([each]) for each in b',;\n"<>-.0 \0\xff'),
        b"9" * 30,
        b"1e999",
        b"nan",
        b"Total",
    ]

    def damaged(data):
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            copied = data[rng.randrange(len(data)) :][:12]
            data = data[:at] + rng.choice([*pieces, copied, copied]) + data[at + rng.randrange(4) :]
        return data

    samples = [*SAME_LOG.values(), plays(play(1, 'name="A" score="1" win="1"', more='length="5"'))]
    for sample in samples * 3:
        if sample.startswith(b"PK") and rng.random() < 0.8:
            parts = unzipped(sample)
            part = rng.choice(sorted(parts))
            data = zipped(parts | {part: damaged(parts[part])})
        else:
            data = damaged(sample)
        report = await imported(library, data, title="Go")
        assert report.outcomes or "Refused" in said(report), data
    assert not await library.check_files()
