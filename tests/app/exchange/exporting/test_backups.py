import errno
import json
import os
import struct

import pytest

from companion.app.exchange.formats import archive
from companion.app.library.data_folder import open_library
from companion.app.match.copies import copies_of
from companion.app.match.journal import Journal
from companion.text.translator import Translator
from storage.errors import StorageError
from tests.support.import_export import exported, imported, journals, record, unzipped, zipped
from tests.support.move_notation import entries
from tests.support.stored_matches import contents, create_match, enter, tally

TRIO = ["Aki", "千恵", "=1+1"]


@pytest.fixture
def other(tmp_path):
    return open_library(tmp_path / "other")


async def add_varied_matches(library):
    await create_match(library, "penguin-party", TRIO, [tally(3, 3, 7), {"type": "end"}])
    cat = await create_match(library, "stray-cat", TRIO[:2], entries("land 2, chase, hold 1"))
    await library.change(
        cat.id, lambda j: j.undone().noting(note="two\nlines", place="Café").viewing("turned", 2)
    )
    sheet = await create_match(
        library, "score-sheet", TRIO, setup={"title": "Azul", "wins": "high", "target": 7.5}
    )
    await library.change(sheet.id, lambda j: j.picking(0, "12+").noting(deleted=True))
    await library.roster.change(lambda r: r.renaming(r.named("Aki").id, "Akiko"))


async def test_a_backup_moves_everything_once(library, other, tmp_path):
    await add_varied_matches(library)
    backup = await exported(library, ".zip")
    assert (await imported(other, backup)).outcomes == {"added": 3}
    assert {j.id: j for j in await journals(other)} == {j.id: j for j in await journals(library)}
    assert await other.roster.read() == await library.roster.read()
    assert (await other.settings.read()).recent_setups == (
        await library.settings.read()
    ).recent_setups
    before = contents(tmp_path)
    for each in (other, library):
        assert (await imported(each, backup, backup)).outcomes == {"skipped": 6}
    assert contents(tmp_path) == before


async def test_a_backup_unpacked_and_zipped_again_by_a_mac_still_imports(library, other):
    await add_varied_matches(library)
    members = {"backup/": b"", ".DS_Store": b"\0"}
    for name, data in reversed(unzipped(await exported(library, ".zip")).items()):
        members[f"backup/{name}"] = data.decode().encode("utf-16")
        members[f"__MACOSX/backup/._{name.rpartition('/')[2]}"] = b"\0\5"
    report = await imported(other, zipped(members))
    assert (report.outcomes, report.refused) == ({"added": 3}, [])


async def test_a_match_that_went_on_elsewhere_is_updated_and_an_old_copy_skipped(library, other):
    journal = await create_match(library, "penguin-party", TRIO, [tally(1, 2, 3)])
    old = await exported(library, ".zip")
    await imported(other, old)
    await enter(other, journal, tally(4, 5, 6))
    assert (await imported(library, await exported(other, ".zip"), old)).outcomes == {
        "updated": 1,
        "skipped": 1,
    }
    assert [j.match.standing.scores for j in await journals(library)] == [(5, 7, 9)]


async def test_diverged_copies_are_both_kept_however_often_they_travel(library, other):
    journal = await create_match(library, "penguin-party", TRIO, [tally(1, 2, 3)])
    await imported(other, await exported(library, ".zip"))
    await enter(library, journal, tally(1, 1, 1))
    await enter(other, journal, tally(2, 2, 2))
    assert (await imported(library, await exported(other, ".zip"))).outcomes == {"both": 1}
    for source, target in [(library, other), (other, library)] * 2:
        await imported(target, await exported(source, ".zip"))
    for each in (library, other):
        copies = copies_of(await each.load(journal.id))
        assert sorted(copy.match.standing.scores for copy in copies) == [(2, 3, 4), (3, 4, 5)]


async def test_a_record_with_no_id_is_known_by_its_content(library):
    plain = record(tally(1, 2))
    assert (await imported(library, plain, record(tally(1, 3)))).outcomes == {"added": 2}
    respelled = json.dumps(plain | {"setup": {"first": "0"}}, indent=4).encode("utf-8-sig")
    assert (await imported(library, respelled)).outcomes == {"skipped": 1}
    first = (await journals(library))[0]
    assert (await library.change(first.id, Journal.undone)).match.entries == ()


async def test_a_longer_record_updates_in_a_way_that_can_be_undone(library):
    await imported(library, record(tally(1, 2), id="../night 1"))
    assert (
        await imported(library, record(tally(1, 2), tally(3, 4), id="../night 1"))
    ).outcomes == {"updated": 1}
    (journal,) = await journals(library)
    assert (journal.status, journal.undone().match.standing.scores) == ("finished", (1, 2))


async def test_namesakes_from_another_device_are_the_same_people(library, other):
    await create_match(library, "stray-cat", ["Aki", "Ben"])
    await create_match(other, "stray-cat", ["aki", "Cho"])
    await imported(library, await exported(other, ".zip"), record(players=["BEN", "Dana"]))
    assert [player.name for player in (await library.roster.read()).by_name] == [
        "Aki",
        "Ben",
        "Cho",
        "Dana",
    ]


async def test_a_record_edited_inside_a_backup_wins_over_its_history(library, other):
    journal = await create_match(library, "penguin-party", TRIO, [tally(1, 2, 3)])
    edited = json.loads(unzipped(await exported(library, ".zip"))[f"matches/{journal.id}.json"])
    await imported(other, edited | {"entries": [tally(1, 2, 4)]})
    assert (await other.load(journal.id)).match.standing.scores == (1, 2, 4)


async def test_a_record_only_respelled_inside_a_backup_keeps_its_history(library, other):
    journal = await create_match(library, "penguin-party", TRIO, [tally(1, 2, 3), tally(4, 5, 6)])
    await library.change(journal.id, Journal.undone)
    edited = json.loads(unzipped(await exported(library, ".zip"))[f"matches/{journal.id}.json"])
    await imported(other, edited | {"entries": [{"type": " TALLY", "left": ["1", 2.0, 3]}]})
    assert (await other.load(journal.id)).redone().match.standing.scores == (5, 7, 9)


async def test_what_is_refused_is_named_and_the_rest_comes_in(library):
    report = await imported(
        library, zipped({"a.json": record(tally(99, 0)), "b.json": record()}), b"PK\3\4", b"{}"
    )
    assert report.outcomes == {"added": 1}
    assert [(name, Translator().problem_in_file(why)) for name, why in report.refused] == [
        (
            "file0: a.json",
            "Entry 0 (counting from 0): Aki can't have 99 left: the deal was 14 each.",
        ),
        ("file1", "The zip file is damaged or incomplete."),
        ("file2", "This is neither a Tableside backup or record, nor a BG Stats file."),
    ]


async def test_a_newer_backup_is_refused_whole(library):
    newer = {
        "a.json": record(),
        "tableside-backup.json": {"format": "tableside-backup", "version": 4},
    }
    report = await imported(library, zipped(newer))
    assert (report.outcomes, [why.code for _, why in report.refused]) == ({}, ["newer-version"])


@pytest.mark.parametrize("failing", [1, 3, 5])
async def test_a_failure_part_way_leaves_the_data_as_it_was(
    library, other, folder, monkeypatch, failing
):
    await add_varied_matches(other)
    await create_match(library, "stray-cat", ["Aki", "Ben"])
    backup, before, replace, calls = await exported(other, ".zip"), contents(folder), os.replace, []

    def sometimes_full(source, target):
        calls.append(target)
        if len(calls) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", sometimes_full)
    with pytest.raises(StorageError, match="full"):
        await imported(library, backup)
    assert contents(folder) == before


async def test_limits_are_checked_before_anything_is_unpacked(library, monkeypatch):
    monkeypatch.setattr(archive, "read_member", None)
    huge = bytearray(zipped({"a.json": record()}))
    struct.pack_into("<L", huge, huge.index(b"PK\1\2") + 24, 2**30 + 1)
    crowded = bytearray(zipped({"a.json": record()}))
    struct.pack_into("<L", crowded, crowded.index(b"PK\5\6") + 12, 2**30)
    many = {"plays": [{}] * 100_001}
    report = await imported(library, bytes(huge), bytes(crowded), many, record(note="x" * 2**21))
    assert [(why.code, why.reason) for _, why in report.refused] == [
        ("too-large", reason) for reason in ("unpacked", "matches", "matches", "bytes")
    ]
