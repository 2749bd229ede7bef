import json
from datetime import date, time

import pytest

from companion.app.basics import clock
from companion.app.history.queries import Filter, matching
from companion.app.history.redating import redate
from companion.app.match.timing import start_on, typed_minutes, typed_time
from companion.core.refusal import Refusal
from tests.support.devices import Device, ending, exchange_backups, scoring
from tests.support.import_export import exported

EARLIER, LATER = "2025-03-07T19:30:00", "2026-06-01T20:00:00"


@pytest.fixture
def devices(tmp_path):
    return Device(tmp_path / "one"), Device(tmp_path / "other")


@pytest.fixture
def at(monkeypatch):
    def set_clock(moment):
        monkeypatch.setattr(clock, "now", lambda: f"2026-04-10T{moment}:00")

    set_clock("19:00")
    return set_clock


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (text, time(19, 30))
            for text in ("19:30", "1930", "19.30", "7:30 PM", "１９時半", "午後7時30分")
        ),
        ("930", time(9, 30)),
        ("12 am", time(0)),
        ("19", time(19)),
        (" ", None),
    ],
)
def test_a_time_is_read_as_people_type_it(text, expected):
    assert typed_time(text) == expected


@pytest.mark.parametrize("text", ["90", "1:30", "1 h 30", "90 min", "１時間30分"])
def test_a_length_is_read_as_people_type_it(text):
    assert typed_minutes(text) == 90


@pytest.mark.parametrize("text", ["soon", "-5", "9999999", "1.5.2"])
@pytest.mark.parametrize("read", [typed_time, typed_minutes])
def test_other_text_is_refused(read, text):
    with pytest.raises(Refusal):
        read(text)


@pytest.mark.parametrize("at", [None, time(0), time(1, 30), time(6), time(23, 59)])
def test_any_time_belongs_to_the_chosen_night(at):
    started = start_on(date(2026, 1, 31), at)
    assert clock.night_of(started) == date(2026, 1, 31)
    assert clock.has_time(started) == (at is not None)


async def test_the_index_and_exports_follow_and_the_length_stays(devices, at):
    one, other = devices
    match = await one.start((1, 2))
    at("19:40")
    await one.edit(match, ending)
    await redate(one.library, match, EARLIER)
    assert await one.library.month_files() == ["index/2025-03.json"]
    assert not await one.library.check_files()
    assert b"2025-03-07" in await exported(one.library, ".csv")
    (play,) = json.loads(await exported(one.library, ".bgsplay"))["plays"]
    assert (play["playDate"], play["durationMin"]) == ("2025-03-07 19:30:00", 40)
    await redate(one.library, match, minutes=75)
    await other.import_from(one)
    (summary,) = await matching(other.library, Filter())
    assert (summary.started, summary.minutes) == (EARLIER, 75)


@pytest.mark.parametrize(("started", "minutes"), [("2026-04-10T18:30:00", 70), (EARLIER, 40)])
async def test_a_running_match_goes_on_being_timed(devices, at, started, minutes):
    one, _ = devices
    match = await one.start((1, 2))
    await redate(one.library, match, started)
    assert await one.library.running_ids() == [match]
    at("19:40")
    await one.edit(match, ending)
    assert (await one.only_match()).minutes == minutes


async def test_an_older_backup_does_not_bring_an_earlier_date_back(devices, at):
    one, other = devices
    match = await one.start((1, 2))
    old = await one.backup()
    await other.import_from(old)
    await redate(one.library, match, LATER)
    await redate(other.library, match, minutes=20)
    await exchange_backups(one, other)
    for device in devices:
        await device.import_from(old)
        journal = await device.only_match()
        assert (journal.started, journal.minutes) == (LATER, 20)


async def test_diverged_copies_move_together(devices, at):
    one, other = devices
    match = await one.start((1, 2))
    await other.import_from(one)
    await one.edit(match, scoring(3, 0))
    await other.edit(match, scoring(0, 3))
    await one.import_from(other)
    await redate(one.library, match, LATER)
    await other.import_from(one)
    for device in devices:
        assert [each.started for each in await device.copies()] == [LATER] * 2
        assert await device.library.month_files() == ["index/2026-06.json"]
