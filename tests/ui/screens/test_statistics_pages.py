from datetime import date

from companion.ui.style.palette import LIGHT
from tests.support.past_plays import play, store_plays
from tests.support.window import Window

PLAYS = [
    play("2025-11-01", Ann=9, Bob=1),
    play("2025-11-08", Ann=8, Bob=7),
    play("2025-12-06", Ann=1, Bob=12),
]


async def test_who_won_november(router, library):
    await store_plays(library, *PLAYS)
    window = await Window.open(router, "/stats")
    assert "December 2025" in window.text()
    await window.tap("The one after")
    assert "No finished matches in this period." in window.text()
    await window.tap("The one before", "The one before")
    assert "Ann. Place 1. Points 20. 2 nights" in window.text()
    assert "2 finished matches on 2 nights" in window.text()
    await window.tap("What this means: League")
    assert "the average is 5 at a table of any size" in window.text()
    await window.tap("Close", "Bob. Place 2", "More about Bob")
    assert "0 won, of 2" in window.text()
    await window.tap("Year")
    for line in ("1 won, of 3", "Lanterns. 1 of 3 • best 12", "Nemesis. Ann. 1 ahead, 2 behind"):
        assert line in window.text()
    await window.tap("Lanterns. 1 of 3")
    assert "Record: 12, by Bob" in window.text()
    await window.tap("Back", "Back")
    assert (window.route, window.button("Month").content.selected) == ("/stats", True)


async def test_any_dates_are_two_taps_on_a_calendar(router, library):
    await store_plays(library, *PLAYS)
    window = await Window.open(router, "/stats")
    await window.tap("Seasons and dates", "Dates")
    while "December 2025" not in window.text():
        await window.tap("The month before")
    await window.tap("Sat 6 December 2025", "The month before", "Sat 8 November 2025")
    assert "8 Nov 2025 to 6 Dec 2025" in window.text()
    assert "2 finished matches" in window.text()


async def test_a_chart_colours_three_lines_and_the_key_picks_others(router, library):
    names = {name: score for score, name in enumerate(["Ann", "Bob", "Cy", "Dee", "Eve"])}
    await store_plays(library, *(play(f"2025-{n:02}-01", **names) for n in range(1, 13)))
    window = await Window.open(router, "/stats/ratings")
    await window.tap("Year")

    def coloured():
        (chart,) = (c for c in window.controls() if hasattr(c, "data_series"))
        assert chart.bottom_axis.labels[0].label.value == "Jan 2025"
        return [line.color for line in chart.data_series if line.color != LIGHT.line]

    before = coloured()
    await window.tap("Colour the line of Ann")
    assert len(set(before)) == len(set(coloured())) == 3
    assert set(before) != set(coloured())


async def test_a_result_says_that_it_is_a_record_until_it_is_undone(open_match, library):
    await store_plays(library, *PLAYS)
    entries = [{"type": "tally", "points": [13, 12]}]
    setup = {"title": "lanterns", "wins": "high"}
    window = await open_match("score-sheet", ["Ann", "Bob"], entries, setup)
    await window.tap("Menu", "End the match")
    record = "A new record: Ann with 13. It was 12."
    assert record in window.text()
    assert "personal best" not in window.text()
    await window.tap("Menu", "Share", "More")
    assert record in window.button("Copy the text").action.data
    await window.tap("Back", "Ann, R1", "5", "Score the round", "Apply")
    assert "A new record" not in window.text()


async def test_addresses_that_mean_nothing_lead_somewhere(router):
    for route in ("/stats/recap-nonsense", "/stats/player-nobody", "/stats/game-zz"):
        assert "Something" not in (await Window.open(router, route)).text()
    assert "No finished" in (await Window.open(router, f"/recap-{date.min}_{date.max}")).text()
