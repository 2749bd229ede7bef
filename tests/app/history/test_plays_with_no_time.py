"""Plays of one date and time keep the order of entry, and none is given a time."""

import csv
import io
import json
import shutil
from datetime import date, time

import pytest

from companion.app.basics import clock
from companion.app.history.queries import Filter, matching
from companion.app.history.redating import redate
from companion.app.match.timing import start_on
from companion.app.playing.past_play import PastPlay, log_play
from companion.games.score_sheet.entries import End, Tally
from tests.support.devices import Device
from tests.support.import_export import exported
from tests.support.links import kept, link_of

NIGHT = date(2026, 3, 7)
SCORES = [(11, 1), (12, 1), (13, 1), (14, 1), (1, 15)]


async def log(device, scores, at=None, night=NIGHT):
    setup, entries = {"title": "Azul", "wins": "high"}, [Tally(scores), End()]
    play = PastPlay(["Ann", "Ben"], setup, entries, start_on(night, at))
    return (await log_play(device.library, play)).id


async def history(device):
    return (await matching(device.library, Filter()))[::-1]


async def assert_in_order(device, *, timed=False):
    found = await history(device)
    assert [each.scores for each in found] == SCORES
    assert {(each.night, clock.has_time(each.started)) for each in found} == {(NIGHT, timed)}
    assert [(c.best_streak, c.streak) for c in await device.careers()] == [(4, 0), (1, 1)]


@pytest.fixture
def host(folder):
    return Device(folder)


@pytest.fixture
def friend(tmp_path):
    return Device(tmp_path / "friend")


@pytest.mark.parametrize("at", [None, time(19, 30), time(0, 0)])
@pytest.mark.parametrize("way", [".zip", ".csv", ".bgsplay", "link", "totals"])
async def test_the_order_of_entry_holds_wherever_they_go(host, friend, at, way):
    ids = [await log(host, each, at) for each in SCORES]
    await assert_in_order(host, timed=at is not None)
    if way.startswith("."):
        await friend.import_from(await exported(host.library, way))
    else:
        for each in reversed(ids):
            await kept(friend.library, await link_of(host.library, each, totals=way == "totals"))
    await assert_in_order(friend, timed=at is not None)


async def test_it_holds_when_the_index_is_rebuilt(host, friend):
    for each in SCORES:
        await log(host, each)
    shutil.rmtree(host.folder / "index")
    again = Device(host.folder)
    await again.library.check_files()
    await assert_in_order(again)
    await friend.import_from(await exported(again.library, ".csv"))
    await assert_in_order(friend)


async def test_a_play_moved_to_a_night_comes_after_those_that_are_there(host):
    last = await log(host, SCORES[-1], night=date(2026, 2, 1))
    for each in SCORES[:-1]:
        await log(host, each)
    await redate(host.library, last, start_on(NIGHT, None))
    await assert_in_order(host)


async def test_it_comes_after_the_small_hours_of_the_night_before(host):
    ids = [await log(host, (1, 2), time(1, 30), date(2026, 3, 6)), await log(host, (3, 4))]
    assert [each.id for each in await history(host)] == ids


async def test_a_spreadsheet_has_no_time_for_it_and_gives_it_none(host, friend):
    await log(host, (1, 2), time(1, 30), date(2026, 3, 6))
    await log(host, (3, 4))
    file = await exported(host.library, ".csv")
    rows = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert {row["score"]: row["time"] for row in rows if row["player"] == "Ann"} == {
        "1": "01:30",
        "3": "",
    }
    await friend.import_from(file)
    assert [clock.has_time(each.started) for each in await history(friend)] == [True, False]


async def test_bg_stats_plays_go_by_when_they_were_entered(host, friend):
    for each in SCORES:
        await log(host, each)
    file = json.loads(await exported(host.library, ".bgsplay")) | {"about": ""}
    for number, play in enumerate(file["plays"]):
        play["entryDate"] = f"2026-03-08 10:0{number}:00"
    file["plays"].reverse()
    await friend.import_from(file)
    await assert_in_order(friend)

    edited = file["plays"][1] | {"modificationDate": "2030-01-01 00:00:00", "comments": "Close"}
    for device in (host, friend):
        assert await device.import_from(file | {"plays": [edited]}) == {"updated": 1}
        await assert_in_order(device)
