"""Whoever is level with the best is named too."""

from tests.support.past_plays import play, store_plays
from tests.support.window import Window


async def text_at(router, address):
    return (await Window.open(router, address)).text()


async def test_a_record_set_together_is_one_line(open_match, library):
    await store_plays(library, play("2025-11-01", Ann=9, Bob=1))
    entries = [{"type": "tally", "points": [13, 13, 2]}]
    setup = {"title": "Lanterns", "wins": "high"}
    window = await open_match("score-sheet", ["Ann", "Bob", "Cy"], entries, setup)
    await window.tap("Menu", "End the match")
    assert "A new record: Ann and Bob with 13. It was 9." in window.text()
    assert "personal best" not in window.text()


async def test_a_record_that_is_equalled_is_shared(router, library):
    await store_plays(
        library,
        play("2025-11-01", Ann=5, Bob=1),
        play("2025-11-02", Ann=9, Bob=1),
        play("2025-11-03", Ann=2, Bob=9),
        play("2025-11-04", Ann=9, Bob=3),
    )
    window = await Window.open(router, "/stats")
    await window.tap("Lanterns")
    assert "Record: 9, by Ann and Bob. First on 2 Nov 2025" in window.text()


async def test_a_recap_names_all_who_are_level(router, library):
    plays = [
        play(f"2025-11-0{day}", title, Ann=9, Bob=9, Cy=1, Di=1)
        for day in (1, 2)
        for title in ("Lanterns", "Go")
    ]
    await store_plays(library, *plays)
    recap = await text_at(router, "/stats/recap-all")
    assert "Place 1: Ann and Bob, 33.3" in recap
    assert "Place 3: Cy and Di, 6.7" in recap
    assert "Most wins: Ann and Bob, with 4 each" in recap
    assert "2 matches • Ann and Bob won 2 each" in recap

    cy = (await library.roster.read()).named("Cy")
    page = await text_at(router, f"/stats/player-{cy.id}")
    assert "Nemesis. Ann" in page
    assert "Nemesis. Bob" in page
