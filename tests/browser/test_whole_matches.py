"""Real Chromium at 390x844. Taps are counted against the limits in docs/performance.md."""

import random
from contextlib import contextmanager

import pytest

from tests.support.move_notation import penguins
from tests.support.simulated_games import NAMES, cat_match, drawn_pyramid, penguin_match
from tests.support.stored_matches import store_match, stored, tally
from tests.support.tap_sequences import cat_taps, penguin_script


@contextmanager
def at_most(phone, taps):
    before = phone.taps
    yield
    assert phone.taps - before <= taps


def match_id(phone):
    return phone.page.url.rpartition("/")[2]


def test_stray_cat_from_first_tap_to_rematch(serve, new_phone, folder):
    names = NAMES[:3]
    scores, turns = cat_match(random.Random(5), 3)
    server = serve()
    phone = new_phone(server.address)
    phone.tap("New match: Stray Cat")
    for name in names:
        phone.type("Player's name", name)
    phone.tap("Start")
    for number, (turn, _) in enumerate(turns, 1):
        if number == 2:
            phone.reload()
        if number == 3:
            phone.page.goto("about:blank")
            phone.open(server.address)
            with at_most(phone, 1):
                phone.tap("Continue Stray Cat")
        phone.sees("Where did the cat land?", f"Turn {number} ")
        with at_most(phone, 1 + sum(e["type"] in ("chase", "hold") for e in turn) + len(names)):
            for entry in turn:
                phone.tap(*cat_taps(entry, names))
    phone.sees(f"{names[scores.index(max(scores))]} wins!")
    assert stored(folder, match_id(phone)).match.standing.scores == tuple(scores)
    with at_most(phone, 1):
        phone.tap("Rematch")
    phone.sees("Turn 1 ", "千恵: 0 points")
    phone.page.go_back()
    with at_most(phone, 2):
        phone.tap("New match: Penguin Party", "Start")
    phone.sees("How many cards has Aki left?")


def test_penguin_party_both_ways_with_a_reload_and_a_killed_server(serve, new_phone, folder):
    scores, rounds = penguin_match(random.Random(1), 3)
    journal = store_match(folder, "penguin-party", NAMES[:3])
    server = serve()
    phone = new_phone(f"{server.address}/#/match/{journal.id}")
    script = penguin_script(penguins(3), [*rounds[0][0], *rounds[1][1], *rounds[2][0]])
    for position, (entry, taps) in enumerate(script):
        if position == 1:
            phone.tap("Follow the pyramid")
        if position == 9:
            before = phone.text().split("Undo")[0]
            phone.reload().sees(before)
        if position == 15:
            server.kill()
            server.start()
            phone.reload()
        if position and entry["type"] == "tally":
            phone.tap("Just score this round")
        with at_most(phone, 3 + 1 if entry["type"] == "tally" else 2):
            phone.tap(*taps)
    phone.sees("Rematch")
    assert stored(folder, journal.id).match.standing.scores == tuple(scores)
    phone.tap("Undo")
    phone.sees("Score the round?")


@pytest.mark.long
def test_real_double_taps_count_once(serve, new_phone, folder):
    """With the accessibility tree off, as most people play."""
    pyramid = store_match(folder, "penguin-party", NAMES[:2], drawn_pyramid(["rrr"], 2))
    last_round = store_match(folder, "penguin-party", NAMES[:2], [tally(1, 2)])
    server = serve()
    scout = new_phone(f"{server.address}/#/match/{last_round.id}")
    scout.tap("1 card", "2 cards")
    targets = {f"match/{last_round.id}": scout.centre_of("Score the round")}
    for route, name in [(f"match/{pyramid.id}", "Row 2, spot 1"), ("new/stray-cat", "Start")]:
        scout.page.goto(f"{server.origin}/#/{route}")
        targets[route] = scout.centre_of(name)
    page = new_phone(server.address, enable_accessibility=False, has_touch=True).page
    page.locator("#cover").wait_for(state="hidden")
    for route, point in targets.items():
        page.wait_for_timeout(1500)
        page.goto(f"{server.origin}/#/{route}")
        page.wait_for_timeout(2500)
        page.mouse.dblclick(*point)
    page.wait_for_url("**/match/*")
    page.wait_for_timeout(500)
    assert len(stored(folder, pyramid.id).match.entries) == 4
    assert stored(folder, last_round.id).status == "finished"
    assert len(list((folder / "matches").iterdir())) == 3


def test_a_dropped_connection_past_the_session_timeout_comes_back_to_the_table(
    serve, new_phone, folder
):
    journal = store_match(folder, "penguin-party", NAMES[:3], [tally(3, 1, 4)])
    server = serve(environment={"FLET_SESSION_TIMEOUT": "1"})
    phone = new_phone(f"{server.address}/#/match/{journal.id}", locale="ja-JP")
    phone.tap("2枚")
    server.kill()
    phone.wait_disconnected()
    server.start()
    phone.wait_reconnected()
    phone.sees("Benの手札は残り何枚？", "千恵：4点")
    phone.tap("5枚")
    assert stored(folder, journal.id).picks == {0: "2", 1: "5"}
