"""The League tab, and the ratings and head-to-head records behind it."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from companion.app.basics.period import Period, tonight
from companion.app.library.seasons import Season, with_season
from companion.cli import main
from tests.support.past_plays import play, store_plays
from tests.support.stored_matches import create_match, run
from tests.support.window import Window

SPRING = Season("a" * 12, "Spring", Period(date(2025, 3, 1), date(2025, 5, 31)), points=(5, 3, 1))
NOW = Season("b" * 12, "Now", Period(tonight() - timedelta(9), tonight() + timedelta(9)))


async def keep(library, season):
    await library.club.change(lambda c: replace(c, seasons=with_season(c.seasons, season, None)))


def table(window):
    return [each.label for each in window.buttons() if ". Place " in each.label]


def charts(window):
    return [each for each in window.controls() if hasattr(each, "data_series")]


async def test_an_empty_library_offers_a_match_and_a_season(router):
    window = await Window.open(router, "/stats")
    assert "Finish a match" in window.text()
    await window.tap("Start a season")
    await window.type("Name of the season", "Winter", submit=False)
    await window.tap("Save")
    assert (window.route, window.button("Winter").content.selected) == ("/stats", True)
    assert "No night played yet" in window.text()
    assert "Start a season" not in window.text()


async def test_the_table_says_who_moved_and_a_plain_period_shows_its_working(router, library):
    await store_plays(
        library, play("2025-03-01", Ann=9, Bob=1), play("2025-03-08", "Go", Ann=1, Bob=9, Cy=5)
    )
    await store_plays(library, play("2025-03-08T21:00", "Go", Bob=9, Cy=5))
    window = await Window.open(router, "/stats")
    assert table(window) == [
        "Bob. Place 1. Points 20. 2 nights. Up 1",
        "Ann. Place 2. Points 10. 2 nights. Down 1",
        "Cy. Place 3. Points 5. 1 night. New in the table",
    ]
    assert "Go. 2 matches" in window.text()
    await window.tap("Bob")
    for said in ("gave 6.7 on average", "8 Mar 2025: 20", "Lanterns, place 2 of 2: 0"):
        assert said in window.text()


async def test_the_running_season_opens_first_and_past_ones_stay_reachable(router, library):
    await store_plays(library, play("2025-03-01", Ann=9, Bob=1), play(f"{tonight()}", Cy=2, Bob=1))
    await keep(library, SPRING)
    await keep(library, NOW)
    window = await Window.open(router, "/stats/season")
    assert (window.route, table(window)[0]) == ("/stats", "Cy. Place 1. Points 10. 1 match")
    await window.tap("Seasons and dates", "Spring")
    assert "Ended after 1 night" in window.text()
    await window.tap("Ratings", "Back")
    assert table(window)[0] == "Ann. Place 1. Points 5. 1 match"
    linked = await Window.open(router, f"/stats/season-{SPRING.id}")
    assert (linked.route, table(linked)) == ("/stats", table(window))


async def test_a_seasons_recap_has_its_matches_and_its_points(router, library):
    await store_plays(
        library, play("2025-03-01", Ann=9, Bob=1), play("2025-03-02", "Go", Ann=1, Bob=9)
    )
    await keep(library, SPRING._replace(games=("lanterns",)))
    window = await Window.open(router, f"/stats/season-{SPRING.id}")
    await window.tap("Recap")
    told = window.button("Copy").action.data
    assert told.endswith("Spring • night 1\n1. Ann: 5\n2. Bob: 3")
    assert "Go" not in told
    await window.tap("Back")
    assert (window.route, window.button("Spring").content.selected) == ("/stats", True)


@pytest.mark.parametrize("has_season", [False, True])
async def test_the_first_view_reads_no_old_month(router, library, monkeypatch, has_season):
    await store_plays(library, play("2025-03-01", Ann=9, Bob=1), play(f"{tonight()}", Cy=2, Bob=1))
    if has_season:
        await keep(library, NOW)
    window = await Window.open(router, "/settings")
    read, read_index = [], library.read_index
    monkeypatch.setattr(library, "read_index", lambda f, p: read.append(f) or read_index(f, p))
    await window.go("/stats")
    assert f"index/{tonight():%Y-%m}.json" in read
    assert "index/2025-03.json" not in read


async def test_a_lucky_guest_is_listed_after_the_regulars(router, library):
    usual = [play(f"2025-03-{day:02}", Ann=day % 2, Bob=0.5) for day in range(1, 25)]
    lucky = [play(f"2025-03-28T1{n}:00", Ann=1, Gus=2 + n) for n in range(9)]
    await store_plays(library, *usual, *lucky)
    window = await Window.open(router, "/stats/ratings")
    labels = [each.label for each in window.buttons()]
    ratings = [each.partition(". Rating")[0] for each in labels if ". Rating" in each]
    assert ratings == ["Bob. 1", "Ann. 2", "Gus"]
    assert [each[:3] for each in labels if "• chance" in each] == ["Bob", "Ann", "Gus"]
    assert "those with at least 12 matches" in window.text()
    assert len(charts(window)) == 1
    await window.tap("Back", "Head to head")
    assert "Bob. 12 ahead, 12 behind\nGus. 0 ahead, 9 behind" in window.text()
    await window.tap("Head to head for Ann", "Gus", "Ann. 9 ahead")
    assert "33 matches" in window.text()


async def test_two_friends_with_three_matches_are_ranked_and_get_no_chart(router, library):
    await store_plays(library, *(play(f"2025-03-0{n}", Ann=n, Bob=1.5) for n in (1, 2, 3)))
    window = await Window.open(router, "/stats/ratings")
    assert "Only regulars" not in window.text()
    assert not charts(window)
    await window.tap("Ann. 1. Rating")
    assert "2 won, of 3" in window.text()
    assert not charts(window)


async def every_kind(library):
    together, nobody = play("2025-03-02", Ann=0, Bob=0), play("2025-03-03", Ann=2, Bob=0)
    together["setup"]["cooperative"], together["entries"][-1]["winners"] = True, [0, 1]
    nobody["entries"][-1]["winners"] = []
    plays = [play("2025-03-01", Ann=9, Bob=1), together, nobody, play("2025-03-04", Ann=5)]
    await store_plays(library, *plays)
    setup = {"title": "Go", "wins": "high"}
    ended = [{"type": "tally", "points": [1, 2]}, {"type": "end"}]
    ignored = await create_match(library, "score-sheet", ["Ann", "Bob"], ended, setup)
    await library.change(ignored.id, lambda each: each.noting(ignored=True))
    await create_match(library, "score-sheet", ["Ann", "Bob"], ended[:1], setup)


WHY = (
    "Without points or ratings: 1 co-operative, 1 solo and 1 that nobody won. "
    "Also in History: 1 left out of the statistics and 1 not finished."
)


async def test_pages_agree_on_the_count_and_say_why_history_has_more(router, library):
    await every_kind(library)
    window = await Window.open(router, "/stats")
    await window.tap("All time")
    assert f"4 finished matches on 4 nights. {WHY}" in window.text()
    await window.tap("Ann", "More about Ann")
    assert "Ann. 4 matches" in window.text()
    assert WHY in window.text()
    await window.tap("Back", "Recap")
    assert "Recap. 4 matches" in window.text()
    assert WHY in window.text()


def test_the_stats_command_gives_the_same_count(library, folder, capsys):
    run(every_kind(library))
    assert main(["stats", "--data-dir", str(folder)]) == 0
    first, *_, last = capsys.readouterr().out.splitlines()
    assert (first, last) == ("4 finished matches on 4 nights", WHY)
