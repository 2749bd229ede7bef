"""Matches that format 2 stored and sent with its pads. Never regenerate the fixtures."""

import json
import shutil

import pytest

from companion.api import read_record, write_record
from companion.app.exchange.links.encoding import fits_a_code
from companion.games.old_pads import old_pads
from companion.games.pads.builtin_pads import builtin_pad
from companion.games.pads.reader import read_pad
from tests.support.devices import Device
from tests.support.import_export import journals, record, unzipped
from tests.support.links import contents_of, kept, link_of
from tests.support.own_pads import TEA, own_pads
from tests.support.paths import FIXTURES
from tests.support.stored_matches import create_match, run

STORED = FIXTURES / "format-2-pads"
SENT = json.loads((STORED / "sent.json").read_text("utf-8"))
BACKUP = (STORED / "backup.zip").read_bytes()
SCORES = [(-1, 2, 2), (3, 0), (7, 2, 8), (20, 10, 10), (20, 20, 30)]


@pytest.fixture(params=["data", "backup"])
def device(request, folder):
    if request.param == "data":
        shutil.copytree(STORED / "data", folder)
        return Device(folder)
    restored = Device(folder)
    run(restored.import_from(BACKUP))
    return restored


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_id_means_the_pad_of_the_records_version(version):
    written = record(
        players=[*"ABC"], game="score-sheet", version=version, setup={"pad": " Wizard"}
    )
    pad = write_record(read_record(json.dumps(written)))["setup"]["pad"]
    old, present = read_pad(old_pads()["wizard"]).to_json(), builtin_pad("wizard").to_json()
    assert old != present
    assert pad == (present if version == 3 else old)


async def test_what_was_stored_is_no_news_in_any_form(device):
    assert await device.scores() == SCORES
    assert await device.import_from(BACKUP) == {"skipped": 5}
    assert await device.import_from(device) == {"skipped": 5}
    assert await device.import_from(*SENT["records"], TEA) == {"skipped": 2}
    for link in SENT["links"]:
        assert (await kept(device.library, link)).outcomes == ("skipped",)
    assert await device.scores() == SCORES
    assert len(await own_pads(device.library, "Tea Garden")) == 1


async def test_a_correction_that_was_on_its_way_back_updates_the_match(device):
    outcome = await kept(device.library, SENT["handed_back"])
    assert outcome.outcomes == ("updated",)
    assert outcome.matches[0].match.standing.scores == (70, 40, 40)


async def test_a_new_link_is_the_same_match_as_the_old_one(device, tmp_path):
    friend = Device(tmp_path / "friend")
    for old in SENT["links"]:
        (match,) = (await kept(friend.library, old)).matches
        new = await link_of(device.library, match.id)
        assert fits_a_code(new)
        assert (await kept(friend.library, new)).outcomes == ("skipped",)
    assert len(await journals(friend.library)) == 3


@pytest.mark.parametrize("pad_id", old_pads())
async def test_every_old_pad_goes_by_its_id(library, pad_id):
    pad = read_pad(old_pads()[pad_id])
    names = [f"Player {n}" for n in range(pad.players[0])]
    journal = await create_match(library, "score-sheet", names, [], {"pad": pad.to_json()})
    link = await link_of(library, journal.id)
    assert len(link) < 700
    assert contents_of(link).matches[0].position == journal.position


async def test_a_backup_is_written_in_version_3_alone(device):
    files = [json.loads(each) for each in unzipped(await device.backup()).values()]
    assert {each["version"] for each in files} == {3}
    assert sum("history" in each for each in files) == 5


async def test_a_history_under_its_old_key_is_read(folder):
    files = [json.loads(each) for each in unzipped(BACKUP).values()]
    (catan,) = (each for each in files if each.get("setup", {}).get("title") == "Catan")
    catan["history_2"] = catan.pop("history")
    device = Device(folder)
    await device.import_from(catan)
    assert (await device.only_match()).revision == 1
