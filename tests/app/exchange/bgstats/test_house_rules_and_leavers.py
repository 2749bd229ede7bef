"""What BG Stats has no field for travels in the `metaData` of a play and of its scores."""

import json

import pytest

from tests.support.devices import Device, points
from tests.support.import_export import exported
from tests.support.logs import summaries
from tests.support.stored_matches import create_match

NAMES = ["Ann", "Ben", "Cy", "Di"]
RULES = "target:50"
END = {"type": "end"}


def leave(seat):
    return {"type": "leave", "seat": seat}


async def play_file_of(device, *entries, **setup):
    setup = {"title": "Rummy", "wins": "high", "played_under": RULES, **setup}
    await create_match(device.library, "score-sheet", NAMES, entries, setup)
    return json.loads(await exported(device.library, ".bgsplay"))


async def facts(device):
    (match,) = await summaries(device.library)
    return match.variant, match.left, match.scores, match.winners, match.ranks


@pytest.mark.parametrize(
    ("entries", "setup"),
    [
        ([points(9, 1, 5, 3), leave(0), END], {}),
        ([points(9, 1, 5, 3), leave(0), leave(2), leave(3), END], {}),
        ([points(9, 1, 5, 3), leave(1), {**END, "places": [3, 4, 2, 1]}], {}),
        ([points(9, 1), leave(3), leave(0), leave(1), END], {"teams": [[0, 1], [2, 3]]}),
        (
            [points(9, 1, 5, 3), leave(0), {**END, "winners": [0, 1, 2, 3]}],
            {"cooperative": True},
        ),
    ],
)
async def test_they_reach_another_library_and_the_next(entries, setup):
    here, there, third = Device(), Device(), Device()
    file = await play_file_of(here, *entries, **setup)
    await there.import_from(file)
    await third.import_from(await exported(there.library, ".bgsplay"))
    assert await facts(third) == await facts(there) == await facts(here)
    assert await here.import_from(file) == await there.import_from(file) == {"skipped": 1}


async def test_a_file_with_them_corrects_one_without_and_stays():
    file, there = await play_file_of(Device(), points(9, 1, 5, 3), leave(0), END), Device()
    bare = json.loads(json.dumps(file).replace("metaData", "other"))
    await there.import_from(bare)
    assert (await facts(there))[:2] == ("", ())
    assert await there.import_from(file) == {"updated": 1}
    assert await there.import_from(bare) == {"skipped": 1}
    assert (await facts(there))[:2] == (RULES, (0,))


@pytest.mark.parametrize("seats", [[0], [0, 1, 2, 3]])
async def test_a_winner_that_was_named_in_bg_stats_has_not_left(seats):
    file, there = await play_file_of(Device(), points(9, 1, 5, 3), leave(0), END), Device()
    scores = file["plays"][0]["playerScores"]
    for seat, score in enumerate(scores):
        score |= {"winner": seat == 0} | (
            {"metaData": scores[0]["metaData"]} if seat in seats else {}
        )
    await there.import_from(file)
    assert (await facts(there))[1:4:2] == (tuple(seats[1:]), (0,))


@pytest.mark.parametrize("other", ["", "{", "[1]", 7, '{"tablesideRules": 7}'])
async def test_other_meta_data_says_nothing(other):
    file, there = await play_file_of(Device(), points(9, 1, 5, 3), leave(0), END), Device()
    for row in (file["plays"][0], *file["plays"][0]["playerScores"]):
        row["metaData"] = other
    await there.import_from(file)
    assert (await facts(there))[:2] == ("", ())
