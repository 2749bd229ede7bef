"""A copy of a log that has a row as it was before a correction takes nothing back unasked."""

import pytest

from tests.support.devices import Device
from tests.support.import_export import imported
from tests.support.logs import results, topics
from tests.support.paths import FIXTURES

NEW_ROW = "2025-03-16,Go,12,14"


def log(score, *more, last=6, header="Date,Game,Ann,Bob"):
    rows = ["2025-03-01,Go,10,7", f"2025-03-02,Azul,88,{score}", "2025-03-08,Go,4,9"]
    return "\n".join([header, *rows, f"2025-03-09,Go,{last},5", *more]).encode()


@pytest.mark.parametrize(("answer", "score"), [("keep", "Bob 81"), ("update", "Bob 91*")])
@pytest.mark.parametrize("more", [[], [NEW_ROW]])
async def test_it_is_asked_about_whatever_its_length(answer, score, more):
    here = Device()
    await here.import_from(log(91), log(81))
    assert topics(await imported(here.library, log(91, *more))) == ["older"]
    await imported(here.library, log(91, *more), older=answer)
    found = await results(here.library)
    assert (found[1].endswith(score), len(found)) == (True, 4 + len(more))


async def test_a_row_that_it_adds_is_remembered():
    here = Device()
    await here.import_from(log(91), log(81))
    await imported(here.library, log(91, NEW_ROW), older="keep")
    later = log(81, NEW_ROW.replace("14", "11"))
    assert await here.import_from(later) == {"skipped": 4, "updated": 1}


async def test_none_of_its_rows_counts_and_many_corrections_do_not_hide_it():
    here = Device()
    await here.import_from(*(log(score) for score in range(70, 80)))
    before = await results(here.library)
    await imported(here.library, log(70, last=2), older="keep")
    assert await results(here.library) == before


async def test_it_does_not_bring_back_a_misspelt_heading():
    here = Device()
    misspelt = log(91, header="Date,Game,Ann,Bop")
    await here.import_from(misspelt, log(81))
    await imported(here.library, misspelt, older="keep")
    assert await here.names() == ["Ann", "Bob"]


async def test_an_older_file_from_boardgamegeek_is_asked_about():
    here, older = Device(), (FIXTURES / "format-2-logs/plays.xml").read_bytes()
    await here.import_from(older)
    await here.import_from(older.replace(b'"Kim" score="5"', b'"Kim" score="4"'))
    assert topics(await imported(here.library, older)) == ["older"]


async def test_going_back_to_an_earlier_answer_asks_nothing(library):
    rows = b"Date,Game,Ann,Bob\n1/2/25,Go,10,20\n1/3/25,Go,40,30"
    for order in ("mdy", "dmy", "mdy"):
        assert topics(await imported(library, rows, dates=order)) == []
    assert (await results(library))[0].startswith("2025-01-02")
