"""The search in a dialog that offers a long list."""

import pytest

from tests.support.window import Window

CROWD = [f"Player {number}" for number in range(50)]


async def merging(router, names):
    roster = await router.library.roster.change(lambda r: r.with_names(["Ann", *names])[0])
    window = await Window.open(router, f"/players/{roster.named('Ann').id}/edit")
    await window.tap("Merge with another player")
    return window


def offered(window):
    return [button.label for button in window.buttons() if button.label != "Close"]


async def test_a_short_list_has_no_search(router):
    window = await merging(router, ["Ben", "Cho"])
    assert (offered(window), window.fields()) == (["Ben", "Cho"], [])


@pytest.mark.parametrize(
    ("typed", "name"), [("さく", "サクラ"), ("ＺＯＥ", "Zoë"), ("zoe\n", "Zoë")]
)
async def test_a_long_list_is_searched_as_one_types_and_only_a_tap_chooses(router, typed, name):
    window = await merging(router, [*CROWD, "サクラ", "Zoë"])
    assert name not in offered(window)
    await window.type("Search", typed, submit=False)
    await window.until(lambda: offered(window) == [name])
    await window.tap(name)
    assert len((await router.library.roster.read()).by_name) == len(CROWD) + 2


async def test_a_search_that_finds_nothing_says_so(router):
    window = await merging(router, CROWD)
    await window.type("Search", "xyz", submit=False)
    await window.until(lambda: "Nothing fits that." in window.text())
    assert offered(window) == []
