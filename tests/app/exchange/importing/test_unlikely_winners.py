"""A stated winner stands, and the preview says where the scores would give another."""

import io

import pytest

from companion.app.exchange.formats.sources import Source
from companion.app.exchange.importing.file_import import Import
from companion.text.import_report import finding_lines
from companion.text.translator import Translator
from tests.support.import_export import check_progress, imported
from tests.support.paths import FIXTURES


def log(game, *rows):
    dated = (f"2025-03-0{day},{game},{row}" for day, row in enumerate(rows, 1))
    return "\n".join(["Date,Game,Ann,Bob,Winner", *dated]).encode()


async def notes(library, data):
    report = await Import(
        library, [Source("log", lambda: io.BytesIO(data))], check_progress
    ).preview()
    assert report.doubts == []
    return [line for line in finding_lines(Translator(), report, 9) if "best score" in line]


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (log("Go", "10,7,Ann", "12,9,Bob", "4,8,Ann"), "3, 4"),
        (log("Hearts", "10,70,Ann", "12,90,Bob"), "3"),
    ],
)
async def test_the_rows_are_named_until_they_are_imported(data, rows, library):
    (note,) = await notes(library, data)
    assert note.endswith(f": {rows}.")
    await imported(library, data)
    assert await notes(library, data) == []


@pytest.mark.parametrize(
    "rows", [["7,7,Bob"], ["10,7,Ann", ",9,Bob"], ["10,7,Bob", "5,9,Ann", "8,6,Bob"], ["9,7,Tie"]]
)
async def test_a_broken_tie_or_a_game_that_the_lowest_wins_is_no_news(rows, library):
    assert await notes(library, log("Go", *rows)) == []


async def test_a_play_from_boardgamegeek_is_named_by_its_game_and_date(library):
    plays = (FIXTURES / "format-2-logs/plays.xml").read_bytes()
    (note,) = await notes(library, plays.replace(b'score="9"', b'score="2"'))
    assert note.endswith(": Lanterns 2025-03-15.")
