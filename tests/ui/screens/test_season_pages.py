"""Keeping a season, and reading its table."""

from datetime import timedelta

from companion.app.basics.period import tonight
from companion.app.library.seasons import seasons_in
from tests.support.past_plays import play, store_plays
from tests.support.window import Window


async def kept(library):
    return seasons_in((await library.club.read()).seasons)


async def new_season(router):
    await store_plays(
        router.library,
        play(f"{tonight()}T20:00", Aki=9, Ben=5, Cho=5),
        play(f"{tonight() + timedelta(1)}T20:00", "Go", Aki=1, Ben=5, Cho=9),
    )
    window = await Window.open(router, "/stats", (360, 640))
    await window.tap("Start a season")
    await window.type("Name of the season", "Winter", submit=False)
    return window


async def test_a_season_is_kept_and_a_total_shows_its_working(router):
    window = await new_season(router)
    await window.type("Points by place", "5, 3, 1", submit=False)
    await window.type("Best nights that count", "1", submit=False)
    await window.tap("Save")
    assert "5, 3, 1 points by place • best 1 night counts" in window.text()
    await window.tap("Ben")
    for said in (
        "Points of Ben: 3",
        "Go, place 2 of 3: 3",
        "not counted: 2",
        "Lanterns, tied for places 2 to 3 of 3: 2",
    ):
        assert said in window.text()


async def test_members_and_games_are_ticked_in_lists_that_stay_open(router):
    window = await new_season(router)
    await window.tap("Members", "Aki", "Ben", "Close", "Games", "Go", "Close", "Save")
    lines = [button.label for button in window.buttons() if "Points" in button.label]
    assert lines == ["Ben. Place 1. Points 5. 1 match", "Aki. Place 2. Points 0. 1 match"]


async def test_a_bad_rule_is_named_and_what_was_typed_stays(router, library):
    window = await new_season(router)
    await window.type("Points by place", "1, 3, 5", submit=False)
    await window.tap("Save")
    assert window.notice.startswith("Points by place begin with first place")
    await window.type("Points by place", "5, lots", submit=False)
    await window.tap("Save")
    assert window.notice.startswith("Points by place must be a list")
    await window.tap("Back")
    assert window.notice == "Your changes to the season are not saved yet."
    await window.tap("Continue")
    assert (window.field("Points by place").value, await kept(library)) == ("5, lots", [])


async def test_deleting_a_season_can_be_undone(router, library):
    window = await new_season(router)
    await window.tap("Save", "Edit the season", "Delete the season")
    assert await kept(library) == []
    await window.tap("Undo")
    assert [each.name for each in await kept(library)] == ["Winter"]
    assert "2 finished matches on 2 nights" in window.text()


async def test_two_windows_that_change_different_rules_keep_both(router, library):
    window = await new_season(router)
    await window.tap("Save", "Edit the season")
    other = await Window.open(router, window.route)
    await window.type("Best nights that count", "8", submit=False)
    await other.type("Points by place", "3 1", submit=False)
    await window.tap("Save")
    await other.tap("Save")
    assert [(each.points, each.best_nights) for each in await kept(library)] == [((3, 1), 8)]
