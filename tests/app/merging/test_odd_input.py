"""Files and links whose versions are odd, or too many, harm nothing that is stored."""

import json

import pytest

from companion.core.refusal import Refusal
from tests.support.devices import Device, noting, typing
from tests.support.import_export import imported, unzipped
from tests.support.links import data_of, kept, link_of, plain_document


@pytest.fixture
def device():
    return Device()


async def link_with(device, match, **changes):
    return "#/open/" + data_of(plain_document(await link_of(device.library, match)) | changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"seen": [{f"run{n}": 1} for n in range(20)]},
        {"place": "Café", "edits": {"place": [["Café", {f"run{n}": 1}] for n in range(20)]}},
    ],
)
async def test_a_merge_that_would_hold_too_many_versions_is_refused(device, changes):
    match = await device.start((1, 2))
    await device.edit(match, noting(place="Home"))
    before = await device.only_match()
    with pytest.raises(Refusal, match="versions"):
        await kept(device.library, await link_with(device, match, **changes))
    assert await device.only_match() == before


async def test_too_many_independent_renames_are_refused(device):
    match = await device.start((1, 2))
    links = [
        await link_with(device, match, players=[f"Z{n:02}", "Ben"], names_seen=[{f"r{n}": 1}, {}])
        for n in range(21)
    ]
    for link in links[:-1]:
        await kept(device.library, link)
    with pytest.raises(Refusal, match="versions"):
        await kept(device.library, links[-1])
    assert await device.names() == ["Ben", "Z19"]


async def test_an_edit_with_no_value_and_a_huge_count_do_no_harm(device):
    match = await device.start((1, 2))
    await device.edit(match, noting(minutes=45))
    odd = {"edits": {"minutes": [[None, {"run": 1}]]}, "typed": {"2 0 ": 10**300}}
    await kept(device.library, await link_with(device, match, **odd))
    await device.edit(match, typing(0, "7"))
    journal = await device.only_match()
    assert (journal.picks, journal.ancestry.typed) == ({0: "7"}, {"2 0 ": 1})


async def test_moves_that_were_changed_inside_a_backup_are_an_edit(device):
    match = await device.start((1, 2))
    record = json.loads(unzipped(await device.backup())[f"matches/{match}.json"])
    record["entries"][0]["points"] = [9, 2]
    assert (await imported(device.library, record)).outcomes == {"updated": 1}
    assert await device.scores() == [(9, 2)]
