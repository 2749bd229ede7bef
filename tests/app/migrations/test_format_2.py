"""What users stored in format 2 opens, whole, in every release. Never regenerate the fixtures."""

import shutil

import pytest

from tests.support.devices import Device
from tests.support.paths import FIXTURES

STORED = FIXTURES / "format-2"
BOTH_NOTES = "From the laptop\nFrom the phone"


@pytest.mark.parametrize("source", ["data", "backup.zip"])
async def test_it_opens_with_nothing_lost(source, folder):
    device, backup = Device(folder), (STORED / "backup.zip").read_bytes()
    if source == "data":
        shutil.copytree(STORED / source, folder)
    else:
        assert await device.import_from(backup) == {"added": 4, "both": 1}
    library = device.library
    roster = await library.roster.read()
    found = {(j.match.title or j.match.rules.id, j.status): j for j in await device.copies()}
    assert {
        key: ([s.name for s in roster.seated(j.seats)], j.match.standing.scores, j.notes.note)
        for key, j in found.items()
    } == {
        ("Azul", "finished"): (["Ann", "Benji"], (8, 4), BOTH_NOTES),
        ("Azul", "running"): (["Ann", "Benji"], (4, 5), BOTH_NOTES),
        ("Golf", "running"): (["Ann", "千恵"], (7, 2), ""),
        ("penguin-party", "finished"): (["Ann", "千恵"], (0, 6), ""),
        ("stray-cat", "running"): (["Ann", "千恵"], (0, 1), ""),
    }
    golf = found["Golf", "running"]
    assert (golf.picks, golf.undone().picks) == ({1: "12+"}, {})
    assert golf.undone().undone().picks == {0: "7", 1: "2"}
    assert not await library.check_files()
    assert len(await device.questions()) == 1
    assert (await library.settings.read()).theme == "dark"
    assert await device.import_from(backup) == {"skipped": 5}
