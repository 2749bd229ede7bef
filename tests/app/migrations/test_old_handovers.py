"""Links that were under way at the upgrade. Commit 2568c68 wrote the fixtures."""

import json
import zipfile

import pytest

from companion.app.match.copies import copies_of
from tests.support.devices import Device
from tests.support.links import kept
from tests.support.paths import FIXTURES

STORED = FIXTURES / "format-2-handovers"
# For each match, the link that went out at 17 to 11, and the one that came back.
LINKS = json.loads((STORED / "links.json").read_text())


@pytest.mark.parametrize("source", ["data", "backup"])
@pytest.mark.parametrize(
    ("case", "scores"),
    [
        ("undone there", [(12, 6)]),
        ("corrected back there", [(4, 6)]),
        ("undone here", [(12, 6)]),
        ("played on both", [(17, 12), (18, 11)]),
    ],
)
async def test_it_comes_back_as_in_that_release(folder, source, case, scores):
    device, backup = Device(folder), (STORED / "backup.zip").read_bytes()
    if source == "data":
        with zipfile.ZipFile(STORED / "data.zip") as archive:
            archive.extractall(folder)
    await device.import_from(backup)
    out, back = LINKS[case]
    for link in (out, back, out):
        match = (await kept(device.library, link)).matches[0]
    await device.import_from(backup)
    copies = copies_of(await device.library.load(match.id))
    assert sorted(each.match.standing.scores for each in copies) == scores
