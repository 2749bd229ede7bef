"""Home, History and the statistics keep up with what another window does."""

import pytest

from companion.app.basics.period import Period, tonight
from companion.ui import routes
from companion.ui.runtime import window as app_window
from tests.support.stored_matches import create_match
from tests.support.window import Window

PAIR = ["Ann", "Ben"]
CATAN = ("score-sheet", PAIR, [], {"pad": {"kind": "counter"}, "title": "Beans"})


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(app_window, "_REFRESH_SECONDS", 0)


async def test_home_shows_a_match_that_starts_elsewhere_and_who_leads_it(router, open_match):
    home = await Window.open(router)
    table = await open_match(*CATAN)
    await home.until(lambda: "Continue Beans" in home.text())
    await table.tap("Ben +1")
    await home.until(lambda: "Ben leads with 1" in home.text())
    await table.tap("Menu", "End the match")
    await home.until(lambda: "Ben, with" in home.text() and "Continue" not in home.text())


@pytest.mark.parametrize(
    ("route", "result"),
    [
        ("/history", "Ben wins"),
        ("/stats", "1 finished match"),
        ("/stats/game-{game}", "1 finished match"),
        ("/players/{player}", "1 match"),
        ("{recap}", "Ben"),
    ],
)
async def test_a_page_follows_a_finish_an_undo_and_a_deletion(router, open_match, route, result):
    table = await open_match(*CATAN)
    await table.tap("Ben +1")
    recap = routes.Recap(routes.HOME, Period.around("night", tonight())).path
    route = route.format(game=b"Beans".hex(), player=table.journal.seats[1].player, recap=recap)
    page = await Window.open(router, route)
    assert (page.route, result in page.text()) == (route, False)
    for taps, shown in (
        (["Menu", "End the match"], True),
        (["Undo"], False),
        (["Redo"], True),
        (["Menu", "More", "Delete", "Delete"], False),
    ):
        await table.tap(*taps)
        await page.until(lambda shown=shown: (result in page.text()) == shown)


async def test_a_move_has_nothing_read_again_for_history(router, open_match, monkeypatch):
    table = await open_match(*CATAN)
    history, loads = await Window.open(router, "/history"), []
    load = history.screen.load
    monkeypatch.setattr(history.screen, "load", lambda: loads.append(1) or load())
    await table.tap("Ben +1", "Ann +1", "Ann +1", "Undo", "Redo", "Menu", "End the match")
    await history.until(lambda: "Ann wins" in history.text())
    assert loads == [1]


async def test_a_dialog_stays_open_through_a_refresh(router):
    await create_match(router.library, "stray-cat", PAIR)
    history = await Window.open(router, "/history")
    await history.tap("Everyone")
    await create_match(router.library, *CATAN)
    await history.until(lambda: len(history.screen.watch.scores_hidden) == 2)
    await history.tap("Ben")
    assert "Beans" in history.text()
