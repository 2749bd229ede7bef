import json
import shutil

import pytest

from companion.api import Refusal
from companion.app.basics.clock import night_of
from companion.app.catalogue.starting import start_rematch
from companion.app.library.data_folder import default_folder, open_library
from companion.app.match.journal import Journal
from companion.app.playing.match_session import MatchSession
from companion.games.stray_cat.entries import Land
from storage.errors import StorageError
from tests.support.move_notation import entries
from tests.support.simulated_games import drawn_pyramid
from tests.support.stored_matches import contents, create_match, enter, tally

PAIR = ["Aki", "千恵"]


async def test_undo_and_redo_cross_rounds_the_end_and_a_restart(library, folder):
    journal = await create_match(library, "penguin-party", PAIR)
    states = [journal.match.state]
    for entry in [*drawn_pyramid(["gyr"], 2), tally(3, 4), tally(0, 2)]:
        journal = await enter(library, journal, entry)
        states.append(journal.match.state)
    assert await library.running_ids() == []
    for step, expected in [
        *((Journal.undone, s) for s in states[-2::-1]),
        *((Journal.redone, s) for s in states[1:]),
    ]:
        restarted = open_library(folder)
        assert (await restarted.change(journal.id, step)).match.state == expected
        assert await restarted.running_ids() == [journal.id] * (not expected.over)
    with pytest.raises(Refusal, match="nothing-to-redo"):
        await library.change(journal.id, Journal.redone)


async def test_undo_takes_back_automatic_entries_with_the_tap_that_caused_them(library):
    journal = await create_match(library, "penguin-party", PAIR, drawn_pyramid(["rrrrrrr"], 2))
    assert (len(journal.match.entries), journal.match.standing.round) == (9, 2)
    assert len(journal.undone().match.entries) == 6


async def test_a_new_move_ends_what_could_be_redone(library):
    journal = await create_match(library, "stray-cat", PAIR, entries("land 2, chase"))
    assert journal.undone().undone().entering(Land(4)).redoable is None


async def test_half_entered_totals_survive_a_restart_and_belong_to_their_round(library, folder):
    journal = await create_match(library, "penguin-party", PAIR)
    await library.change(journal.id, lambda j: j.picking(0, "3").picking(1, "1").picking(1, "4"))
    journal = await open_library(folder).load(journal.id)
    assert (journal.picks, journal.undone().picks) == ({0: "3", 1: "4"}, {0: "3"})
    scored = await enter(library, journal, tally(3, 4))
    assert (scored.picks, scored.undone().picks) == ({}, {0: "3", 1: "4"})


async def test_a_second_copy_cannot_overwrite_newer_moves(library, folder):
    old = await create_match(library, "stray-cat", PAIR)
    await (session := MatchSession(library, old.id)).refresh()
    await enter(open_library(folder), old, *entries("land 2, chase"))
    before = contents(folder)
    with pytest.raises(Refusal, match="stale"):
        await session.move(lambda journal: journal.entering(Land(4)))
    assert (len(session.journal.match.entries), contents(folder)) == (2, before)


async def test_a_move_writes_only_its_own_file(library, folder):
    journal = await create_match(library, "stray-cat", PAIR)
    before = contents(folder)
    await enter(library, journal, *entries("land 2"))
    assert [p.stem for p, data in contents(folder).items() if data != before[p]] == [journal.id]


async def test_a_rematch_is_one_new_match_that_survives_a_restart(library, folder):
    first = await create_match(
        library, "penguin-party", PAIR, [tally(1, 2), tally(1, 2)], {"eight": "blue"}
    )
    rematch = await enter(
        library,
        await start_rematch(library, first),
        *entries("play 1 0 0 red, play 0 0 1 red, play 1 1 0 red"),
    )
    restarted = open_library(folder)
    assert await restarted.running_ids() == [rematch.id]
    assert len([summary async for summary in restarted.summaries()]) == 2
    loaded = await restarted.load(rematch.id)
    assert (len(loaded.match.entries), loaded.seats, loaded.match.setup["eight"]) == (
        3,
        first.seats,
        "blue",
    )


async def test_one_person_does_not_become_two(library):
    await create_match(library, "stray-cat", ["Ann", "Ben"])
    await create_match(library, "stray-cat", ["ann ", "Anne"])
    assert [player.name for player in (await library.roster.read()).players] == [
        "Ann",
        "Ben",
        "Anne",
    ]


@pytest.mark.parametrize("damage", [b"", b'{"format":{"1":{"version":1}}}'])
async def test_a_damaged_match_is_set_aside_and_the_others_open(library, folder, damage):
    good = await create_match(library, "stray-cat", PAIR)
    bad = await create_match(library, "stray-cat", PAIR, entries("land 2"))
    path = folder / f"matches/{bad.id}.json"
    path.write_bytes(damage)
    with pytest.raises(StorageError, match="damaged"):
        await library.load(bad.id)
    (name,) = await library.set_aside_files()
    assert (folder / name).read_bytes() == damage
    assert await library.running_ids() == [good.id]


async def test_a_newer_format_is_left_untouched(library, folder):
    journal = await create_match(library, "stray-cat", PAIR)
    for path in contents(folder):
        path.write_text(json.dumps({"format": {"1": {"version": 99}}}))
    before = contents(folder)
    restarted = open_library(folder)
    for work in (
        restarted.load(journal.id),
        restarted.check_files(),
        create_match(restarted, "stray-cat", PAIR),
    ):
        with pytest.raises(StorageError, match="newer"):
            await work
    assert contents(folder) == before


@pytest.mark.parametrize("lost", ["index", "running.json", "players.json", "settings.json"])
@pytest.mark.parametrize("how", ["emptied", "removed"])
async def test_everything_but_the_matches_can_be_lost(library, folder, lost, how):
    journal = await create_match(library, "stray-cat", PAIR)
    for path in contents(folder):
        if lost in path.parts:
            path.write_bytes(b"") if how == "emptied" else path.unlink()
    restarted = open_library(folder)
    await restarted.check_files()
    assert await restarted.running_ids() == [journal.id]
    assert [summary.id async for summary in restarted.summaries()] == [journal.id]
    assert [s.name for s in (await restarted.roster.read()).seated(journal.seats)] == PAIR
    await create_match(restarted, "stray-cat", PAIR)


async def test_a_match_file_copied_in_is_found(library, folder, tmp_path):
    await create_match(library, "stray-cat", PAIR)
    other = await create_match(open_library(tmp_path / "other"), "stray-cat", ["Ben", "Dana"])
    shutil.copy(tmp_path / f"other/matches/{other.id}.json", folder / "matches")
    assert await library.check_files()
    assert other.id in await library.running_ids()
    assert (await library.roster.read()).named("Dana")


async def test_an_id_cannot_reach_outside_the_matches(library):
    await create_match(library, "stray-cat", PAIR)
    with pytest.raises(Refusal, match="no-such-match"):
        await library.load("../players")


@pytest.mark.parametrize(
    ("started", "night"),
    [
        ("2026-11-30T23:30:00-08:00", "2026-11-30"),
        ("2026-12-01T01:30:00+09:00", "2026-11-30"),
        ("2026-12-01T06:00:00", "2026-12-01"),
        ("2026-12-01", "2026-12-01"),
    ],
)
def test_a_night_follows_the_tables_own_clock(started, night):
    assert night_of(started).isoformat() == night


def test_a_packaged_app_uses_its_own_folder_and_flet_run_does_not(monkeypatch, tmp_path):
    monkeypatch.delenv("TABLESIDE_DATA_DIR", raising=False)
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    assert tmp_path not in default_folder().parents
    monkeypatch.setenv("FLET_PLATFORM", "android")
    assert default_folder().parent == tmp_path
