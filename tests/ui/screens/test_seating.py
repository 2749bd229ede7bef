"""Seating players at set-up: groups, search, lists, and who is left out."""

import flet as ft
import pytest

from companion.app.history.queries import recent_tables
from tests.support.import_export import imported, record
from tests.support.stored_matches import create_match
from tests.support.window import Window, walk

NAME = "Player's name"


def labelled(window, start):
    return [b.label.removeprefix(start) for b in window.buttons() if b.label.startswith(start)]


def seated(window):
    return labelled(window, "Remove ")


async def test_a_long_roster_takes_two_rows_and_is_searched_without_touching_the_field(router):
    names = [f"Player {number}" for number in range(300)]
    await router.library.roster.change(lambda roster: roster.with_names([*names, "アキ"])[0])
    window = await Window.open(router, "/new/stray-cat", (360, 640))
    assert len(labelled(window, "Add ")) <= 6
    field = window.field(NAME)
    await window.type(NAME, "Ben, あき", submit=False)
    await window.until(lambda: labelled(window, "Add ") == ["アキ"])
    assert window.field(NAME) is field
    await window.tap("Add アキ", "295 more", "Player 10")
    assert (seated(window), window.field(NAME).value) == (["Ben", "アキ", "Player 10"], "")


async def test_a_group_takes_one_tap_and_clearing_can_be_taken_back(router):
    for names in ("ABCDE", "XY", "YX", "PQ"):
        await create_match(router.library, "penguin-party", list(names))
    window = await Window.open(router, "/new/stray-cat")
    assert labelled(window, "Recent group: ") == ["Y and X", "A, B, C, D and E"]
    await window.tap("Recent group: A", "C starts")
    assert "Left out: E." in window.text()
    await window.tap("Clear all")
    assert seated(window) == []
    await window.tap("Undo", "Remove D")
    assert "A seat is free. Still left out: E." in window.text()
    await window.tap("Add E")
    assert "left out" not in window.text().lower()
    await window.tap("Start")
    assert (window.journal.match.players, window.journal.match.standing.first) == (tuple("ABCE"), 2)


async def test_the_last_players_who_do_not_fit_are_named_and_the_rest_start_in_two_taps(router):
    await create_match(router.library, "penguin-party", list("ABCDEF"))
    window = await Window.open(router)
    await window.tap("New match: Stray Cat")
    assert "This game seats 4. Left out: E and F." in window.text()
    await window.tap("Start")
    assert window.journal.match.players == tuple("ABCD")


async def test_a_pasted_list_is_seated_and_what_is_no_name_stays_in_the_field(router):
    window = await Window.open(router, "/new/stray-cat")
    await window.type(NAME, f"1. Ann\n2. {'x' * 41}\n3. Ben", submit=False)
    assert (seated(window), window.field(NAME).value) == (["Ann", "Ben"], "x" * 41)
    assert "at most 40" in window.notice


async def test_start_waits_when_the_typed_list_does_not_fit(router):
    window = await Window.open(router, "/new/stray-cat")
    await window.type(NAME, ", ".join(f"P{n}" for n in range(2000)), submit=False)
    await window.tap("Start")
    assert "and 1,988 more" in window.notice
    await window.tap("Start")
    assert len((await router.library.roster.read()).players) == 4


async def test_enter_takes_the_whole_name_and_letters_typed_straight_after_it_are_kept(router):
    window = await Window.open(router, "/new/stray-cat")
    for text in ("Ann", "An\nn", "Ben", "Ben\n", "Ben\nC", "Ben\nCh", "o"):
        await window.type(NAME, text, submit=False)
    await window.until(lambda: window.field(NAME).value == "Cho")
    assert seated(window) == ["Ann", "Ben"]


async def test_only_the_newest_matches_are_read_for_groups(library):
    days = [f"2025-{month:02}-{day:02}T19:00" for month in (1, 2, 3, 4) for day in range(1, 26)]
    await imported(library, *(record(players=["Ann", day], started=day) for day in days))
    assert [seats[1].name for seats in await recent_tables(library)] == days[:-61:-1]


async def with_roster(router, *names):
    await router.library.roster.change(lambda roster: roster.with_names(names)[0])
    return await Window.open(router, "/new/penguin-party", (360, 640))


async def test_enter_after_a_pasted_list_is_no_mistake(router):
    window = await with_roster(router)
    for text in ("Ann\nBen", "\n"):
        await window.type(NAME, text, submit=False)
    assert (seated(window), window.notice, window.field(NAME).value) == (["Ann", "Ben"], "", "")


@pytest.mark.parametrize("confirm", ["Enter", "Add"])
async def test_enter_asks_once_about_the_beginning_of_a_known_name(router, confirm):
    window = await with_roster(router, "Alice", "Joanna")
    for text in ("Ann", "Ann\n", "Al", "Al\n"):
        await window.type(NAME, text, submit=False)
    assert (seated(window), window.field(NAME).value) == (["Ann"], "Al")
    assert "If “Al” is someone new, tap Add." in window.notice
    await (window.tap("Add") if confirm == "Add" else window.type(NAME, "Al\n", submit=False))
    assert seated(window) == ["Ann", "Al"]


async def test_chips_have_whole_names(router):
    names = ["Christina Smith", "Christina Smithson"]
    window = await with_roster(router, *names)
    assert set(names) <= {each.value for each in window.controls() if isinstance(each, ft.Text)}


@pytest.mark.parametrize(("game", "count"), [("penguin-party", 6), ("score-sheet", 30)])
async def test_everyone_seated_is_shown_outside_the_part_that_scrolls(router, game, count):
    names = [f"Player {number}" for number in range(count)]
    window = await Window.open(router, f"/new/{game}", (360, 640))
    await window.type(NAME, ", ".join(names))
    scrolls = next(each for each in window.controls() if getattr(each, "scroll", None))
    footer = scrolls.parent.controls[-1]
    texts = [each.value for each in walk(footer) if isinstance(each, ft.Text)]
    assert texts.count("P") == count
    assert count > 6 or set(names) <= set(texts)


@pytest.mark.parametrize("names", ["", "AB"])
async def test_too_few_players_are_told_the_range_of_the_pad(router, names):
    window = await Window.open(router, "/new/score-sheet_wizard")
    for name in names:
        await window.type("Player's name", name)
    await window.tap("Start")
    assert window.notice == f"This game takes 3 to 6 players, not {len(names)}."


async def test_a_game_of_teams_shows_them_once_and_above_the_seats(router):
    window = await Window.open(router, "/new/score-sheet_codenames", (360, 640))
    await window.type("Player's name", "A, B, C, D")
    lines, say = window.text().split("\n"), window.screen.say
    assert lines.count("Team 2") == 1
    assert lines.index("Team 2") < lines.index(say("setup.seats"))
