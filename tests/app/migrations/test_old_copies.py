"""Diverged copies, undo history, hand-overs and imports, as formats 1 and 2 stored them.

Commits 74e15a9 and 2568c68 wrote the fixtures. Never regenerate them.
"""

import json
import zipfile

import pytest

from companion.app.exchange.importing.receipts import receipts_of, take_back
from companion.app.match.copies import copies_of
from companion.app.match.journal import Journal
from tests.support.devices import Device, exchange_backups, scoring
from tests.support.import_export import check_progress, journals, unzipped
from tests.support.links import kept
from tests.support.own_pads import own_pads
from tests.support.paths import FIXTURES
from tests.support.stored_matches import contents

BOTH = [(1, 11), (10, 2)]
# By title, the scores of each copy.
IN_BOTH_FORMATS = {
    **dict.fromkeys(["Undecided", "Chosen", "Spare deleted", "First deleted"], BOTH),
    "Both running": BOTH,
    "Three ways": [(1, 11), (6, 7), (10, 2)],
    "Undone": [(4, 6)],
    "Half typed": [(1, 2)],
}
SCORES = {
    1: IN_BOTH_FORMATS
    | {"Typed and scored": [(8, 10)], "Handed over": [(1, 2)], "Later": [(1, 2)]},
    2: IN_BOTH_FORMATS
    | {"Typed and scored": [(9, 11)], "Handed over": [(4, 6)], "Later": BOTH, "Imported": [(4, 4)]},
}
EVERY_FORMAT = pytest.mark.parametrize("version", [1, 2])
EVERY_SOURCE = pytest.mark.parametrize("source", ["data", "backup"])


def stored(version, name):
    return FIXTURES / f"format-{version}-copies" / name


async def opened(folder, version, source="data"):
    device = Device(folder)
    if source == "data":
        with zipfile.ZipFile(stored(version, "data.zip")) as archive:
            archive.extractall(folder)
    else:
        await device.import_from(stored(version, "backup.zip").read_bytes())
    return device


async def by_title(device):
    return {journal.match.title: journal for journal in await journals(device.library)}


async def scores(device):
    return {
        title: sorted(copy.match.standing.scores for copy in copies_of(journal))
        for title, journal in (await by_title(device)).items()
    }


@EVERY_FORMAT
@EVERY_SOURCE
async def test_every_copy_is_inside_its_match_and_the_same_one_counts(folder, version, source):
    device = await opened(folder, version, source)
    assert await scores(device) == SCORES[version]
    found = await by_title(device)
    counting = {"Spare deleted": (10, 2), "First deleted": (1, 11)}
    counting |= {"Chosen": (1, 11)} if version == 2 else {}
    assert {title: found[title].match.standing.scores for title in counting} == counting
    if version == 2:
        # As that release counted them, with no answer.
        unanswered = [found[title].match.standing.scores for title in ("Undecided", "Three ways")]
        assert unanswered == [(1, 11), (10, 2)]
    assert {found[title].status for title in counting} == {"finished"}
    diverged = {title for title, copies in SCORES[version].items() if len(copies) > 1}
    # Format 1 stored no answer, and did not mark the first of two copies as one.
    answered = {*counting} if version == 2 else {"Spare deleted"}
    assert {each.title for each in await device.questions()} == diverged - answered
    assert not await device.library.check_files()
    assert device.library.repairs == []


@EVERY_FORMAT
@EVERY_SOURCE
async def test_undo_history_notes_and_typed_numbers_are_there(folder, version, source):
    found = await by_title(await opened(folder, version, source))
    undone, typed = found["Undone"], found["Half typed"]
    assert [each.match.standing.scores for each in (undone.undone(), undone.redone())] == [
        (1, 2),
        (9, 12),
    ]
    assert (undone.notes.note, undone.notes.place) == ("A close one", "Café")
    assert (typed.picks, typed.undone().picks) == ({0: "7", 1: "12+"}, {0: "7"})
    assert found["Typed and scored"].picks == {}
    for copy in copies_of(found["Undecided"]):
        assert copy.undone().undone().match.standing.scores == (1, 2)


@EVERY_FORMAT
async def test_the_old_backup_is_no_news_even_after_playing_on(tmp_path, version):
    device = await opened(tmp_path / "a", version)
    restored = await opened(tmp_path / "b", version, "backup")
    found = await by_title(device)
    await device.edit(found["Undone"].id, Journal.undone)
    await device.edit(found["Both running"].id, scoring(1, 1))
    await device.choose(next(s for s in await device.scores() if s in [(2, 12), (11, 3)]))
    before = await device.visible_state()
    outcomes = await device.import_from(stored(version, "backup.zip").read_bytes())
    assert ({*outcomes}, await device.visible_state()) == ({"skipped"}, before)
    await exchange_backups(device, restored)
    assert await device.visible_state() == await restored.visible_state() == before


@EVERY_SOURCE
async def test_a_match_that_was_handed_over_comes_back_as_one(folder, source):
    device, links = await opened(folder, 2, source), json.loads(stored(2, "links.json").read_text())
    outcomes = [(await kept(device.library, links[key])).outcomes for key in ("out", "back", "out")]
    assert outcomes == [("skipped",), ("updated",), ("skipped",)]
    assert (await scores(device))["Handed over"] == [(9, 12)]


@EVERY_SOURCE
async def test_an_own_pad_is_there_in_its_latest_form(folder, source):
    (pad,) = await own_pads((await opened(folder, 2, source)).library, "Fishing")
    assert pad.to_json()["row"][0].get("times", 1) == 2


async def test_the_latest_import_can_still_be_taken_back(folder):
    device = await opened(folder, 2)
    await device.library.check_files()
    receipt = (await receipts_of(device.library.store).read()).newest_first[0]
    assert await take_back(device.library, receipt.id, check_progress) == (3, 0)
    before = IN_BOTH_FORMATS | {"Typed and scored": [(8, 10)], "Handed over": [(4, 6)]}
    assert await scores(device) == before | {"Later": [(10, 2)]}
    assert await device.names() == ["Ann", "Ben"]


@EVERY_FORMAT
async def test_only_files_with_copies_are_rewritten_and_only_in_the_present_format(folder, version):
    device = await opened(folder, version)
    before = contents(folder / "matches")
    await device.library.check_files()
    after = contents(folder / "matches")
    changed = [json.loads(data) for path, data in after.items() if data != before[path]]
    assert len(changed) == sum(len(copies) > 1 for copies in SCORES[version].values())
    assert {each["format"]["1"]["version"] for each in changed} == {3}
    assert {*contents(folder / "merged").values()} == {before[p] for p in before if p not in after}


@EVERY_SOURCE
async def test_an_old_export_of_a_copy_is_not_another_match(folder, source):
    device, files = await opened(folder, 2, source), unzipped(stored(2, "backup.zip").read_bytes())
    records = [json.loads(data) for name, data in files.items() if name.startswith("matches/")]
    copy = next(r for r in records if r.get("copy_of") and r["setup"]["title"] == "Chosen")
    rows = [
        f"{copy['id']},2026-12-31,Chosen,{each},finished" for each in ("Ann,1,2,0", "Ben,11,1,1")
    ]
    export = "\n".join(["match,date,game,player,score,rank,winner,status", *rows]).encode()
    assert await device.import_from(export) == {"skipped": 1}
    await device.library.erase(copy["copy_of"])
    assert await device.import_from(export) == {"erased": 1}


async def test_what_was_undone_or_retyped_before_the_upgrade_outlasts_an_older_backup(folder):
    device, files = await opened(folder, 2), unzipped(stored(2, "backup.zip").read_bytes())
    records = [json.loads(data) for name, data in files.items() if name.startswith("matches/")]
    undone, typed = (
        next(r for r in records if r["setup"]["title"] == title)
        for title in ("Undone", "Half typed")
    )
    head = undone["history"]["match"][0]
    head["cursor"], head["revision"] = head["cursor"] + 1, head["revision"] - 1
    undone["entries"].append({"type": "tally", "points": [5, 6]})
    typed = json.loads(json.dumps(typed).replace('"12+"', '"9"'))
    assert await device.import_from(undone, typed) == {"skipped": 2}


@pytest.mark.parametrize("flag", ["deleted", "abandoned", "ignored"])
@pytest.mark.parametrize("title", ["Undecided", "Three ways"])
async def test_a_flag_on_every_copy_of_format_1_outlasts_an_older_backup(folder, title, flag):
    device = await opened(folder, 1)
    for path in (folder / "matches").iterdir():
        tables = json.loads(path.read_text())
        if (head := tables["match"]["1"])["setup"]["title"] == title:
            head["notes"][flag] = True
            path.write_text(json.dumps(tables))
    await device.library.check_files()
    match = (await by_title(device))[title]
    assert getattr(match.notes, flag)
    await device.import_from(stored(1, "backup.zip").read_bytes())
    assert getattr((await device.library.load(match.id)).notes, flag)
    await device.edit(match.id, lambda journal: journal.noting(**{flag: False}))
    assert not getattr((await device.library.load(match.id)).notes, flag)
