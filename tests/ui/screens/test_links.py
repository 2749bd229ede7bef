"""Sending and opening links, on the screens."""

import json
import random

import flet as ft
import pytest

from companion.app.basics.period import tonight
from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.app.exchange.links.encoding import LONGEST_IN_A_CODE, OPEN
from companion.app.library.data_folder import open_library
from companion.games.pads.reader import read_pad_file
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.widgets.frame import page_width
from companion.ui.widgets.qr_code import qr_code
from tests.support.cameras import scans
from tests.support.devices import points
from tests.support.import_export import imported, journals, record
from tests.support.links import ADDRESS, contents_of, data_of, plain_document
from tests.support.own_pads import TEA, own_pads, shelf_of
from tests.support.simulated_games import NAMES, penguin_match
from tests.support.stored_matches import contents, create_match, tally
from tests.support.window import Window

SMALL = (360, 640)
AZUL = {"title": "Azul", "wins": "high"}


@pytest.fixture
def router(router):
    router.public_address = ADDRESS
    return router


@pytest.fixture
def friend(tmp_path):
    router = OwnerRouter(open_library(tmp_path / "friend"))
    router.public_address = ADDRESS
    return router


def link_on(window):
    return window.button("Copy the link").action.data


def code_on(window):
    images = [c for c in window.controls() if isinstance(c, ft.Image) and isinstance(c.src, bytes)]
    return images[0] if images else None


async def scanned_by(router, window):
    (text,) = {scan and scan[0] for scan in scans(code_on(window).src)}
    assert text == link_on(window)
    return await Window.open(router, text.partition("#")[2], SMALL)


async def test_a_result_is_seen_and_replayed_and_stored_only_when_kept(
    open_match, friend, tmp_path
):
    host = await open_match("penguin-party", NAMES[:2], [tally(5, 1), tally(0, 4)], size=SMALL)
    match = host.route
    await host.tap("Share", "Another phone")
    guest = await scanned_by(friend, host)
    assert all(each in guest.text() for each in ("Aki wins", "Nothing is saved", "came back"))
    await guest.tap("Replay", "Step on")
    assert "Aki: 5 points" in guest.text()
    await guest.tap("Back")
    assert contents(tmp_path / "friend") == {}
    await guest.tap("Keep it")
    assert (guest.route, guest.notice) == (match, "Added to your matches.")
    again = await scanned_by(friend, host)
    assert "You already have this" in again.text()
    await again.tap("Open yours")
    assert len(await journals(friend.library)) == 1
    await again.go("/settings")
    await again.tap("Take back Penguin Party (link)", "Take this import back")
    assert await journals(friend.library) == []


async def test_a_running_match_is_handed_over_in_mid_round_and_back(router, open_match, friend):
    host = await open_match("penguin-party", NAMES[:2], [tally(5, 1)], size=SMALL)
    await host.tap("3 cards", "Menu", "Share", "Another phone")
    guest = await scanned_by(friend, host)
    assert "Under way" in guest.text()
    assert guest.shell.overlays.announcement == "Nothing is saved until you keep it."
    await guest.tap("See the table")
    assert ("Step 1 of 1" in guest.text(), guest.screen.source.snapshot().picks) == (True, {0: "3"})
    await guest.tap("Back", "Carry on here")
    assert (guest.notice, guest.shell.overlays.announcement) == ("", "Added to your matches.")
    await guest.tap("4 cards", "Score the round", "Menu", "Share", "Another phone")
    back = await scanned_by(router, guest)
    assert "newer than your copy" in back.text()
    await back.tap("Keep it")
    assert [each.match.standing.scores for each in await journals(router.library)] == [(8, 5)]


async def test_an_old_link_says_that_it_is_older_and_opens_your_copy(router, open_match):
    host = await open_match("penguin-party", NAMES[:3], [tally(5, 1, 2)], size=SMALL)
    await host.tap("Menu", "Share", "Another phone")
    old = link_on(host).partition("#")[2]
    await host.tap("Back", "3 cards", "4 cards", "5 cards", "Score the round")
    await host.go(old)
    assert "Your copy is newer than this link.\nYours: Ben 5" in host.text()
    await host.tap("Open yours")
    assert host.journal.match.standing.scores == (8, 5, 7)


async def test_keeping_a_result_that_went_differently_asks_which_counts(router, open_match, friend):
    host = await open_match("penguin-party", NAMES[:2], [tally(5, 1)], size=SMALL)
    ours = host.route
    await host.tap("Menu", "Share", "Another phone")
    guest = await scanned_by(friend, host)
    await guest.tap("Carry on here", "1 card", "9 cards", "Score the round")
    await host.tap("Back", "3 cards", "4 cards", "Score the round")
    await guest.tap("Share", "Another phone")
    back = await scanned_by(router, guest)
    assert all(each in back.text() for each in ("went differently", "Yours: Ben 5 • Aki 8"))
    await back.tap("Keep it")
    await back.tap("Ben 5")
    assert (back.route, back.journal.match.standing.scores) == (ours, (8, 5))
    await back.go("/")
    assert "1 played tonight" in back.text()
    await back.go("/settings")
    await back.tap("Take back Penguin Party (link)", "Take this import back")
    assert back.notice == "Took back the import, with 1 match."


async def test_a_newer_link_to_a_deleted_match_says_that_it_stays_deleted(
    router, open_match, friend
):
    host = await open_match("penguin-party", NAMES[:3], [tally(5, 1, 2)], size=SMALL)
    match = host.journal.id
    await host.tap("Menu", "Share", "Another phone")
    guest = await scanned_by(friend, host)
    await guest.tap("Carry on here", "1 card", "9 cards", "2 cards", "Score the round")
    await guest.tap("Menu", "Share", "Another phone")
    await router.library.change(match, lambda journal: journal.noting(deleted=True))
    back = await scanned_by(router, guest)
    assert "You deleted this match" in back.text()
    await back.tap("Keep it")
    assert back.notice.startswith("You deleted this match")


async def test_the_preview_says_that_typed_numbers_differ(router, open_match, friend):
    host = await open_match("penguin-party", NAMES[:3], size=SMALL)
    await host.tap("Menu", "Share", "Another phone")
    guest = await scanned_by(friend, host)
    await guest.tap("Carry on here", "1 card", "9 cards", "Menu", "Share", "Another phone")
    await host.tap("Back", "2 cards")
    assert "and some differ" in (await scanned_by(router, guest)).text()


async def test_a_rematch_of_totals_has_the_games_own_pad(router, friend):
    wizard = {"game": "score-sheet", "setup": {"pad": "wizard"}, "players": NAMES[:3]}
    await imported(router.library, record(points(20, 30, -10), {"type": "end"}, **wizard))
    (journal,) = await journals(router.library)
    host = await Window.open(router, f"/match/{journal.id}/link", SMALL)
    await host.tap("Totals only")
    guest = await scanned_by(friend, host)
    await guest.tap("Keep it", "Rematch")
    assert guest.journal.match.setup["pad"]["id"] == "wizard"


async def test_the_code_follows_a_move_on_another_screen(router, open_match):
    host = await open_match("stray-cat", NAMES[:2])
    sending = await Window.open(router, f"{host.route}/link")
    await host.tap("Place 3")
    await sending.until(lambda: plain_document(link_on(sending))["entries"])
    await host.tap("Hold: Ben")
    assert host.journal.match.standing.scores == (0, 1)


async def test_notes_go_only_when_chosen_and_are_then_shown(router, open_match):
    host = await open_match("score-sheet", NAMES[:2], [points(1, 2)], AZUL)
    await router.library.change(host.journal.id, lambda j: j.noting(note="A secret"))
    await host.go(f"{host.route}/link")
    assert "A secret" not in host.text() + json.dumps(plain_document(link_on(host)))
    await host.tap("With the note and place")
    assert "A secret" in host.text()
    assert plain_document(link_on(host))["note"] == "A secret"


async def test_a_match_too_long_for_one_code_moves_or_goes_as_totals(router, friend):
    rng = random.Random(1)
    rounds = [points(*(rng.randrange(999) for _ in NAMES)) for _ in range(70)]
    sheet = {"game": "score-sheet", "setup": AZUL, "players": NAMES}
    await imported(router.library, record(*rounds, {"type": "end"}, **sheet))
    (journal,) = await journals(router.library)
    host = await Window.open(router, f"/match/{journal.id}/link", SMALL)
    assert "Moving QR code" in host.text()
    assert contents_of(link_on(host)).matches[0].match == journal.match
    await host.tap("Totals only")
    guest = await scanned_by(friend, host)
    assert ("without the moves" in guest.text(), "R1" in guest.text()) == (True, False)
    assert guest.journal.match.standing.scores == journal.match.standing.scores


async def test_a_second_tables_night_reaches_the_host_with_every_move(router, friend):
    for seed in range(5):
        cards = [e for _, each in penguin_match(random.Random(seed), 4)[1] for e in each]
        await imported(router.library, record(*cards, players=NAMES[:4]))
    await create_match(router.library, "stray-cat", NAMES[:2])
    await create_match(friend.library, "score-sheet", ["Aki", "Zoe"], [{"type": "end"}], AZUL)
    table = await Window.open(router, "/", SMALL)
    await table.tap("Recap", "QR code or link")
    assert "Moving QR code" in table.text()
    host = await Window.open(friend, link_on(table).partition("#")[2], SMALL)
    assert all(each in host.text() for each in ("Keep 6 matches", "New players: Ben"))
    await host.tap("Penguin Party")
    assert ("win" in host.text(), "Replay" in host.text()) == (True, True)
    await host.tap("Back", "Keep 6 matches")
    assert host.route == f"/recap-{tonight()}"
    assert "Added: 6" in host.text()
    await table.tap("Penguin Party")
    assert len(contents_of(link_on(table)).matches) == 5


async def test_a_pad_is_sent_and_kept(router, friend):
    await save_pad(router.library, new_pad_id(), read_pad_file(TEA))
    host = await Window.open(router, "/games", SMALL)
    await host.go(f"/games/{(await shelf_of(router.library)).titled('Tea Garden').tag}")
    await host.tap("Your pad", "QR code or link")
    guest = await scanned_by(friend, host)
    assert "Leaves" in guest.text()
    await guest.tap("Keep it")
    assert guest.notice == "Added a pad for Tea Garden."
    assert len(await own_pads(friend.library, "Tea Garden")) == 1
    await guest.go("/settings")
    assert "0 matches" not in guest.text()
    await guest.tap("Take back Tea Garden (link)", "Take this import back")
    assert guest.notice == "Took back the import."


async def test_with_no_public_address_there_is_a_code_for_scan_and_a_file(router, friend):
    router.public_address = ""
    for _ in range(2):
        await create_match(router.library, "penguin-party", NAMES[:2], [tally(5, 1), tally(0, 4)])
    host = await Window.open(router, f"/recap-{tonight()}/link")
    assert ("tap Scan" in host.text(), "Copy the link" in host.text()) == (True, False)
    ((text, _),) = set(scans(code_on(host).src))
    assert len(contents_of(text).matches) == 2
    await host.tap("Save as a file")
    file = dict(host.client.calls)["save_file"]["src_bytes"]
    assert (await imported(friend.library, file)).outcomes == {"added": 2}
    await host.go("/settings")
    await host.tap("Invite a friend")
    assert "no public address" in host.text()


async def test_a_friend_is_shown_the_apps_address(router):
    window = await Window.open(router, "/settings", SMALL)
    await window.tap("Invite a friend")
    assert (await scanned_by(router, window)).route == "/"
    assert (link_on(window), "is not public" in window.text()) == (ADDRESS, False)
    router.public_address = "http://127.0.0.1:8000/"
    assert "is not public" in (await Window.open(router, window.route)).text()


@pytest.mark.parametrize("below", ["", "/steps", "/2/steps"])
async def test_a_link_that_does_not_open_says_why_and_takes_another(router, below):
    data = data_of(record(tally(3, 0)))
    window = await Window.open(router, f"/open/{data[:-5]}{below}")
    assert "The link is cut short" in window.text()
    await window.type("Link", OPEN + data)
    assert window.route == f"/open/{data}"


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("penguin-party", {}),
        ("stray-cat", {}),
        *(("score-sheet", {"pad": pad}) for pad in ("wizard", "hearts", "daifugo")),
    ],
)
async def test_whatever_a_link_says_is_typed_the_board_draws(router, game, setup):
    values = ["", "x", "²", "99", "Hold", "-1", "1.5", "9" * 300, "2", "8+"]
    rows = ["", "bid", "queen", "nothing"]
    views = ("catches", "resumed", "totals-in", "turned", "counting", "guided")
    for number, value in enumerate(values):
        in_play = {
            "typed": [[seat, value, row] for seat in (0, 3) for row in rows],
            "view": dict.fromkeys(views[number % 6 :], number - 3),
        }
        sent = record(game=game, setup=setup, players=NAMES[:4], in_play=in_play, id=number)
        window = await Window.open(router, f"/open/{data_of(sent)}")
        await window.tap("Carry on here")
        assert window.route.startswith("/match/")


async def test_the_longest_code_has_modules_of_three_pixels_on_a_small_phone(router):
    ui = (await Window.open(router, "/", SMALL)).app.ui
    link = ADDRESS + "".join(random.Random(1).choices("abcXYZ_-019", k=2000))
    image = qr_code.__wrapped__(ui, link[:LONGEST_IN_A_CODE], "", page_width(ui)).content
    assert set(scans(image.src)) == {(link[:LONGEST_IN_A_CODE], 22)}
    assert image.width == 3 * (17 + 4 * 22 + 8)
