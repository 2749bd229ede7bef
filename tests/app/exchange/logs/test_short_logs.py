"""A log of a row or two is asked about as a long one is."""

import pytest

from tests.support.import_export import imported
from tests.support.logs import topics


def log(third, *rows):
    dated = (f"2025-03-0{day},Go,{row}" for day, row in enumerate(rows, 1))
    return "\n".join([f"Date,Game,Ann,Bob,{third}", *dated]).encode()


@pytest.mark.parametrize(
    "rows", [["1,2,3", "3,1,2"], ["1,2,3", "1,2,3"], ["2,3,1"], ["1,2,", "2,3,1"], ["1,2,3"] * 3]
)
async def test_rankings_may_be_places(rows, library):
    assert topics(await imported(library, log("Cy", *rows), column="player")) == ["numbers"]


@pytest.mark.parametrize(
    "rows",
    [
        ["50,61,3", "48,70,7"],
        ["5,6,45", "8,7,90"],
        ["50,61,3"],
        ["50,31,19", "48,70,22"],
        ["5,9,1", "3,4,2", "8,2,3"],
    ],
)
async def test_a_column_unlike_the_scores_may_be_no_player(rows, library):
    (doubt,) = (await imported(library, log("Zeta", *rows))).doubts
    assert doubt.question.key == "column:zeta"


@pytest.mark.parametrize(
    "rows", [["50,61,43"], ["10,7,2"], ["10,7,0"], ["50,61,9", "48,70,55"], ["1,2,3", "7,4,5"]]
)
async def test_ordinary_scores_ask_nothing(rows, library):
    assert topics(await imported(library, log("Cy", *rows))) == []
