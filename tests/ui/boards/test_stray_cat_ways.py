"""The Stray Cat board: following the table, catches only, and changing between the two."""

import random
import re
from itertools import combinations

import flet as ft
import pytest

from companion.app.library.data_folder import open_library
from companion.ui.boards.stray_cat.geometry import Geometry
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.runtime.preferences import Preferences
from companion.ui.screens.match import session_screen
from tests.support.import_export import exported, imported, journals
from tests.support.layout import Layout
from tests.support.move_notation import entries
from tests.support.simulated_games import NAMES, cat_catches, cat_match
from tests.support.tap_sequences import cat_taps, food_taps
from tests.support.window import Window

TRIO = NAMES[:3]
ASKS_OWNERS = "Whose Hold caught the cat?"
BACK_TO_FOLLOWING = (
    "Menu",
    "Game options",
    "Catches only",
    "Place 3",
    *(f"{n} food" for n in (0, 2, 0, 0, 7, 0)),
)


@pytest.fixture
def catching(open_match):
    async def open_window(*earlier, **window):
        return await open_match("stray-cat", TRIO, earlier, view={"catches": 1}, **window)

    return open_window


def catch(*seats, food=0):
    return {"type": "catch", "seats": list(seats), "food": food}


def scores(window):
    return window.journal.match.standing.scores


def labels(window):
    return [button.label for button in window.buttons()]


@pytest.mark.parametrize("seat_count", [2, 3, 4])
async def test_a_dealt_match_by_catches_only(open_match, seat_count):
    names, (final, turns) = NAMES[:seat_count], cat_match(random.Random(seat_count), seat_count)
    window = await open_match("stray-cat", names, view={"catches": 1})
    for entry in filter(None, (entry for entry, _, _ in cat_catches(turns))):
        await window.tap(*cat_taps(entry, names))
    assert (scores(window), window.journal.status) == (tuple(final), "finished")
    await window.tap("Rematch")
    assert ASKS_OWNERS in window.text()


async def test_owners_are_saved_undone_and_taken_out_one_at_a_time(catching, router):
    window = await catching()
    assert "0 food" not in labels(window)
    await window.tap("Hold: 千恵", "Hold: Aki", "Hold: Ben", "Undo")
    window = await Window.open(router, window.route)
    assert [b.label for b in window.buttons() if b.selected] == ["Hold: Aki", "Hold: 千恵"]
    await window.tap("Menu", "Game options", "Catches only")
    assert window.notice.startswith("First tap this catch's food")
    await window.tap("2 food")
    assert (scores(window), window.journal.picks) == ((1, 0, 3), {})
    await window.tap("Undo")
    assert "How much food does 千恵 take?" in window.text()
    await window.tap("Hold: 千恵", "1 food")
    assert scores(window) == (2, 0, 0)


async def test_any_amount_of_food_and_the_number_keys(catching):
    window = await catching()
    assert window.screen.action_for_key("3") is None
    await window.tap("Hold: Ben")
    await window.app.run(window.screen.action_for_key("3"))
    await window.tap("Hold: Aki", "17 food or more", "Less food", *food_taps(40))
    assert scores(window) == (41, 4, 0)


async def test_going_back_asks_for_the_cat_and_the_food(catching):
    window = await catching(catch(1))
    await window.tap(
        "Menu", "Game options", "Catches only", "Place 5", "9 food", "Move the cat", "Place 3"
    )
    await window.tap("Place 1", *BACK_TO_FOLLOWING[4:])
    table = window.journal.match.state
    assert (table.cat, table.food) == (2, (0, 2, 0, 0, 7, 0))
    assert "Where did the cat land?" in window.text()
    await window.tap("Undo")
    assert ASKS_OWNERS in window.text()


async def test_going_back_asks_even_if_nothing_was_caught(catching):
    window = await catching()
    await window.tap("Menu", "Game options", "Catches only", "Cancel")
    assert ASKS_OWNERS in window.text()
    await window.tap("Menu", "Game options", "Catches only", "Nothing has moved")
    assert "Where did the cat land?" in window.text()


async def test_a_turn_ends_as_it_began_and_the_way_is_remembered(open_match):
    window = await open_match("stray-cat", TRIO, entries("land 1"))
    await window.tap("Menu", "Game options", "Catches only", "Place 1", "Place 2", "Place 3")
    assert ASKS_OWNERS in window.text()
    await window.go("/new/stray-cat")
    await window.tap("Start")
    assert ASKS_OWNERS in window.text()
    await window.go("/new/stray-cat")
    await window.tap("Catches only", "Start")
    assert "Where did the cat land?" in window.text()
    await window.go("/new/stray-cat")
    await window.tap("Start")
    assert "Where did the cat land?" in window.text()


async def test_a_catch_and_the_table_set_after_it_are_corrected_and_replayed(catching):
    window = await catching(catch(1, food=2))
    await window.tap(*BACK_TO_FOLLOWING, "Place 2", "Hold: Aki")
    await window.tap("Log", "Ben +1", "Change this", "Hold: 千恵", "Hold: Ben", "1 food", "Apply")
    assert scores(window) == (3, 1, 2)
    await window.tap(
        "Log", "Set by hand", "Change this", "Place 2: +1", "Use these numbers", "Apply"
    )
    assert scores(window) == (4, 1, 2)
    await window.go(f"/match/{window.journal.id}/steps")
    assert "Place 1" not in window.text()
    await window.tap("To the end")
    assert "Place 2. 0 food. the cat is here" in window.text()


async def test_guests_share_a_catch_and_a_watcher_sees_it(catching, router, monkeypatch):
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 0)
    host = await catching()
    sharing = await router.library.sharing.change(lambda s: s.opening(host.journal.id))
    keys = (sharing.of(host.journal.id).key(role) for role in ("play", "watch"))
    guest, watcher = [
        await Window.open(GuestRouter(router.library, router.broadcaster, key)) for key in keys
    ]
    await host.tap("Hold: Ben")
    await watcher.until(lambda: "Ben 1 + food" in watcher.text())
    await guest.until(lambda: guest.screen.session.still_showing is None)
    await guest.tap("Hold: Aki", "3 food")
    await watcher.until(lambda: "The last catch. Ben +4. Aki +1" in watcher.text())
    settings = await router.library.settings.read()
    await guest.tap(*BACK_TO_FOLLOWING)
    await host.until(lambda: "Where did the cat land?" in host.text())
    assert await router.library.settings.read() == settings


@pytest.mark.parametrize(
    "taps", [(), ("Hold: Ben",), ("Hold: Ben", "0 food"), ("Hold: Ben", "0 food", "Undo", "Undo")]
)
async def test_a_backup_keeps_a_catch_at_every_step(catching, library, tmp_path, taps):
    window = await catching()
    await window.tap(*taps)
    backup = await exported(library, ".zip")
    other = open_library(tmp_path / "other")
    await imported(other, backup)
    (restored,) = await journals(other)
    assert (restored.actions, restored.view) == (window.journal.actions, window.journal.view)


async def test_following_says_what_is_at_stake_and_shows_only_what_answers(open_match):
    table = {"type": "adjust", "scores": [0, 2, 1], "food": [0, 3, 0, 0, 0, 0]}
    window = await open_match("stray-cat", TRIO, [table])

    def controls():
        return [label for label in labels(window) if label.startswith(("Hold", "A Chase"))]

    corner = window.button("Place 1").parent.top
    assert [label[6] for label in labels(window) if "can land" in label] == ["2", "4", "6"]
    assert "Ben could win this turn" in window.text()
    assert controls() == []
    await window.tap("Place 2")
    assert "1 + 3 for the first Hold" in window.text()
    assert controls() == ["Hold: Aki", "Hold: Ben. would win", "Hold: 千恵", "A Chase is here"]
    await window.tap("Hold: Aki")
    assert controls() == ["Hold: Aki", "Hold: Ben", "Hold: 千恵"]
    await window.tap("Place 1")
    assert (controls(), window.button("Place 1").parent.top) == ([], corner)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
@pytest.mark.parametrize("view", [{}, {"catches": 1}])
async def test_names_and_two_digits_of_food_are_not_cut(open_match, size, view):
    names = ["Christopher", "Mary Jane", "佐々木小次郎", "Maximiliane"]
    table = {"type": "adjust", "food": [99, 4, 88, 6, 20, 1]}
    window = await open_match("stray-cat", names, [table], view=view, size=size)
    await window.tap(*([f"Hold: {name}" for name in names] if view else ["Place 1"]))
    layout = Layout(window)
    assert ([text.value for text in layout.cut], layout.overflowing) == ([], [])


@pytest.mark.parametrize("size", [(360, 270), (390, 466), (448, 326), (820, 730)])
@pytest.mark.parametrize("count", [8, 12])
def test_laid_cards_stay_on_the_board_and_cover_no_place(size, count):
    geometry = Geometry(*size, turned=1, guided=True)
    places = [(*geometry.corner(place), *geometry.card) for place in range(6)]

    def overlap(a, b):
        return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))

    assert not any(overlap(a, b) for a, b in combinations(places, 2))
    for place in range(6):
        for corner in geometry.laid_corners(place, count):
            assert all(0 <= corner[i] <= size[i] - geometry.laid_card[i] + 0.1 for i in (0, 1))
            assert not any(overlap((*corner, *geometry.laid_card), each) for each in places)


def shown_texts(window):
    return [each.value for each in window.controls() if isinstance(each, ft.Text)]


async def test_no_turn_is_numbered_once_the_match_holds_a_catch(catching):
    window = await catching(catch(1), catch(0))
    match, seen = window.route, []
    for taps in (BACK_TO_FOLLOWING, ["Log"], ["Ben +1", "Take it out"]):
        await window.tap(*taps)
        seen.append(window.text())
    await window.go("/")
    seen.append(window.text())
    await window.go(match)
    await window.tap("Menu", "Game options", "Catches only", "Hold: Ben", "5 food")
    assert window.journal.match.standing.round == 3
    assert re.findall(r"Turn \d|\d turns?|T\d", "\n".join([*seen, window.text()])) == []


@pytest.mark.parametrize("earlier", [[], [catch(1)]])
async def test_undo_and_redo_take_the_way_along_with_going_back(catching, earlier):
    window = await catching(*earlier)
    await window.tap(*BACK_TO_FOLLOWING, "Undo")
    assert ASKS_OWNERS in window.text()
    await window.tap("Redo")
    assert "Where did the cat land?" in window.text()
    await window.tap("Undo", "Hold: Ben", "5 food", "Rematch")
    assert ASKS_OWNERS in window.text()


async def test_a_rematch_follows_the_table_if_the_match_went_back_to_it(catching):
    window = await catching(catch(1, food=3))
    await window.tap(*BACK_TO_FOLLOWING, "Place 2", "Hold: Ben", "No more Holds", "Rematch")
    assert "Where did the cat land?" in window.text()


async def test_taking_an_owner_out_is_worded_and_undone(catching):
    window = await catching()
    await window.tap("Hold: Ben")
    assert "Ben's Hold caught the cat" in shown_texts(window)
    await window.tap("Hold: Ben")
    assert "Ben's Hold was taken out" in shown_texts(window)
    await window.tap("Undo")
    assert "How much food does Ben take?" in window.text()


async def test_catches_only_has_one_row_of_names_and_a_button_for_who_starts(catching):
    window = await catching()
    assert "Ben starts" not in labels(window)
    await window.tap("Change who starts", "Ben starts")
    assert window.journal.match.standing.first == 1
    await window.tap("Hold: Aki", "0 food", "Menu", "Fix a mistake")
    assert "Set scores by hand" in labels(window)


async def test_long_names_are_whole_on_the_buttons(open_match):
    names = ["Aki", "Christopher Anderson", "Christopher Andrews", "Ben"]
    window = await open_match("stray-cat", names, size=(360, 640))
    assert {"Anderson", "Andrews"} <= set(shown_texts(window))
    await window.tap("Place 1")
    assert {"Anderson", "Andrews"} <= set(shown_texts(window))
    assert not Layout(window).cut


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.parametrize("view", [{}, {"catches": 1}])
async def test_with_large_text_the_picture_gives_way_to_the_keys(open_match, router, size, view):
    await router.save_preferences(Preferences(large_text=True))
    window = await open_match("stray-cat", TRIO, view=view, size=size)
    await window.tap("Hold: Ben" if view else "Place 2")
    layout = next(each for each in window.controls() if isinstance(each, ft.Column))
    assert layout.scroll is None
    assert Layout(window).size(layout).height <= size[1]
