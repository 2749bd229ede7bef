"""An expansion's play joins its base game's, whichever of their pages is imported first."""

import pytest

from companion.app.exchange.importing.receipts import take_back
from companion.app.match.roles import with_expansion
from tests.support.devices import Device
from tests.support.import_export import check_progress, imported
from tests.support.logs import summaries
from tests.support.paths import FIXTURES

HEAD, BASE, GIFTS, _, END = (FIXTURES / "format-2-logs/plays.xml").read_bytes().splitlines()
JOINED = [("Lanterns", ("Lanterns: Gifts",))]


def page(*plays):
    return b"".join([HEAD, *plays, END])


async def titles(device):
    return sorted((each.title, each.expansions) for each in await summaries(device.library))


@pytest.mark.parametrize("win", [b'win="1"', b'win="0"'])
@pytest.mark.parametrize(
    "order", [[[BASE], [GIFTS]], [[GIFTS], [BASE]], [[BASE], [BASE, GIFTS]]], ids=["1", "2", "3"]
)
async def test_they_are_one_match_and_stay_so(order, win):
    here, pages = Device(), [page(*each).replace(b'win="1"', win) for each in order]
    for each in pages:
        await here.import_from(each)
    assert await titles(here) == JOINED
    for each in pages:
        assert await here.import_from(each) == {"skipped": 1}
    assert (await titles(here), await here.wins()) == (JOINED, {"Jo": 1, "Kim": 0})


@pytest.mark.parametrize(
    ("old", "new"), [(b'score="9"', b'score="8"'), (b"03-15", b"03-14"), (b"Kim", b"Lee")]
)
async def test_another_result_day_or_table_is_another_match(old, new):
    here = Device()
    await here.import_from(page(BASE))
    assert await here.import_from(page(GIFTS.replace(old, new))) == {"added": 1}


async def test_it_outlasts_a_correction_but_is_not_ticked_again():
    here, corrected = Device(), BASE.replace(b'score="7"', b'score="6"')
    for each in (BASE, GIFTS, corrected):
        await here.import_from(page(each))
    assert await titles(here) == JOINED
    match = (await here.only_match()).id
    await here.edit(match, lambda journal: with_expansion(journal, "Lanterns: Gifts", False))
    await here.import_from(page(GIFTS))
    assert await titles(here) == [("Lanterns", ())]


async def test_the_later_page_can_be_taken_back():
    here = Device()
    await here.import_from(page(BASE))
    report = await imported(here.library, page(GIFTS))
    await take_back(here.library, report.receipt, check_progress)
    assert await titles(here) == [("Lanterns", ())]


async def test_plays_without_ids_are_joined_within_their_page():
    here = Device()
    await here.import_from(page(BASE, GIFTS).replace(b"<play id=", b"<play other="))
    assert await titles(here) == JOINED
