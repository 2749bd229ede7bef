"""No number is cut short, and no player is left beyond the edge."""

import re

import flet as ft
import pytest

from companion.text.width import ems
from companion.ui.runtime.preferences import Preferences
from scripts.measure_fonts import measure
from tests.support.layout import Layout
from tests.support.stored_matches import create_match, enter
from tests.support.window import Window, walk

NAMES = ["Ann", "Ben", "Cho", "Dmitri", "Eve", "Fay", "Gus", "Hana", "Ivo", "Jun", "Kai", "Léa"]


def test_the_widths_are_those_of_the_shipped_fonts():
    wrong = [c for c, width in measure().items() if width and ems(c) != width / 100]
    assert wrong == []


def assert_nothing_cut(window):
    layout = Layout(window)
    assert [text.value for text in layout.cut if re.search(r"\d", text.value)] == []
    for row in layout.overflowing:
        assert [c.value for c in walk(row) if isinstance(c, ft.Text)] == []


@pytest.mark.parametrize(("language", "large_text"), [("en", False), ("ja", True)])
@pytest.mark.parametrize(
    ("players", "rounds", "points"),
    [(7, 6, 100), (12, 40, -100), (6, 2, 12345.75), (3, 2, -123456789012)],
)
async def test_no_number_is_cut(router, players, rounds, points, language, large_text):
    await router.save_preferences(Preferences(language, large_text=large_text))
    tallies = [{"type": "tally", "points": [points] * players}] * rounds
    setup = {"title": "Rummy", "wins": "high"}
    journal = await create_match(router.library, "score-sheet", NAMES[:players], tallies, setup)
    route = f"/match/{journal.id}"
    for each in (route, "/"):
        assert_nothing_cut(await Window.open(router, each, (360, 640)))
    await enter(router.library, journal, {"type": "end", "winners": [0]})
    for each in (route, "/history", "/stats", f"{route}/share"):
        assert_nothing_cut(window := await Window.open(router, each, (360, 640)))

    (picture,) = (c for c in window.controls() if isinstance(c, ft.Screenshot))
    shown = [c.value for c in walk(picture) if isinstance(c, ft.Text)]
    assert shown.count(f"{points:+}".replace("-", "\N{MINUS SIGN}")) == players * rounds
