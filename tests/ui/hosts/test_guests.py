import asyncio
import json
import re

import flet as ft
import pytest

from companion.games import GAMES
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.hosts.server.hosting import Hosting
from companion.ui.runtime.preferences import Preferences
from companion.ui.screens.match import session_screen
from tests.support.move_notation import entries
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import contents, create_match, tally
from tests.support.window import Window, settle

PAIR = NAMES[:2]


@pytest.fixture(autouse=True)
def short_reaction_time(monkeypatch):
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 0.02)


async def seen(*windows):
    await settle()
    for window in windows:
        await window.until(lambda window=window: window.screen.session.still_showing is None)


async def test_the_same_move_from_two_screens_counts_once_and_the_slower_is_told(shared):
    host, guest, watcher = await shared("stray-cat", PAIR, entries("land 2"))
    await host.tap("A Chase")
    await guest.until(lambda: "Open place 4" in guest.text())
    await guest.tap("A Chase")
    assert "your tap wasn't entered" in guest.notice
    await seen(guest)
    await guest.tap("Hold: Ben")
    await seen(host, watcher)
    assert [entry.type for entry in host.journal.match.entries] == ["land", "chase", "hold"]
    assert "Ben: 1 point" in watcher.text()


async def test_undo_steps_all_screens_back_and_says_who_took_back_what(shared):
    host, guest, _ = await shared(
        "stray-cat", PAIR, entries("land 2, chase, hold 1, feed 0, feed 1")
    )
    await guest.tap("Sit down", "Ben")
    for count in (4, 3, 2, 1, 0):
        await guest.tap("Undo")
        await seen(host)
        assert host.journal.match.state == guest.journal.match.state
        assert len(host.journal.match.entries) == count
    assert "Ben took back: The cat landed on place 3" in host.text()


async def test_a_guest_is_told_their_move_in_their_own_language(shared):
    host, guest, _ = await shared("penguin-party", PAIR, view={"follow": 1})
    await guest.tap("Sit down", "Ben", "Menu", "Language and look", "日本語", "閉じる")
    await host.tap("Red penguin")
    await seen(guest)
    assert guest.notice.startswith("あなたの番です")
    assert "Ben to play" in host.text()


async def test_a_screen_that_was_away_catches_up(shared):
    host, guest, _ = await shared("stray-cat", PAIR)
    await guest.send(guest.page, "disconnect")
    await host.tap("Place 3", "A Chase", "Hold: Aki")
    await guest.tap("Place 5")
    assert "your tap wasn't entered" in guest.notice
    await host.tap("Hold: Ben")
    await guest.send(guest.page, "connect")
    assert guest.journal.match.standing.scores == (1, 1)


async def test_a_rematch_takes_the_guests_along(shared):
    host, guest, watcher = await shared("penguin-party", PAIR, [tally(1, 2), tally(1, 2)])
    assert "Rematch" not in guest.text()
    await host.tap("Rematch")
    for window in (guest, watcher):
        await window.until(lambda window=window: window.journal.id == host.journal.id)


async def test_a_watcher_cannot_write(shared, folder):
    _, _, watcher = await shared("stray-cat", PAIR, entries("land 2"))
    before, route = contents(folder), watcher.route
    await watcher.tap("Place 1")
    assert "for watching" in watcher.notice
    for part in ("table", "fix-remove-0"):
        await watcher.go(f"{route}/{part}")
        assert watcher.route == route
    await watcher.tap("Turn the ring", "Menu", "Log")
    assert [button.label for button in watcher.buttons()] == ["Back"]
    assert contents(folder) == before


async def test_a_guest_reaches_only_the_shared_table(shared, router):
    private = await create_match(router.library, "stray-cat", ["Secret", "Agent"])
    host, guest, _ = await shared("stray-cat", PAIR)
    await router.library.change(host.journal.id, lambda journal: journal.noting(note="private"))
    shared_route = guest.route
    elsewhere = [
        "/history",
        "/players",
        "/stats",
        "/settings",
        "/invite",
        "/new/stray-cat",
        f"/match/{private.id}",
    ]
    for route in [
        *elsewhere,
        *(f"{shared_route}/{part}" for part in ("notes", "share", "invite", f"../{private.id}")),
    ]:
        await guest.go(route)
        assert (guest.route, guest.journal.id) == (shared_route, host.journal.id)
    await guest.tap("Menu")
    assert not {"More", "Share", "Note and place"} & {b.label for b in guest.buttons()}


async def test_the_secret_is_checked_for_every_action(shared, router):
    host, guest, _ = await shared("stray-cat", PAIR)
    await router.library.sharing.change(lambda sharing: sharing.renewing(host.journal.id))
    await guest.tap("Place 3")
    assert "doesn't lead to a table" in guest.notice
    assert (await router.library.load(host.journal.id)).revision == 0


async def test_sharing_is_off_until_asked_for_and_can_be_withdrawn(router, open_match):
    router.hosting = hosting = Hosting(router.library, router.broadcaster, "127.0.0.1", 0)
    host = await open_match("stray-cat", PAIR)
    await host.go(f"{host.route}/invite")
    assert not hosting.listening
    await host.tap("Share this table")
    (share,) = (await router.library.sharing.read()).shares
    assert f"QR code for {hosting.link(share, 'play')}" in host.text()
    guest = await Window.open(GuestRouter(router.library, router.broadcaster, share.play))
    await host.tap("Make new links")
    await guest.until(lambda: guest.route == "/closed")
    await asyncio.sleep(0.2)
    await host.tap("Stop sharing")
    assert not hosting.listening


async def test_guests_who_come_early_get_the_first_match(router):
    router.hosting = hosting = Hosting(router.library, router.broadcaster, "127.0.0.1", 0)
    guest = await Window.open(
        GuestRouter(router.library, router.broadcaster, (await hosting.prepare()).play)
    )
    assert "as soon as the host starts it" in guest.text()
    host = await Window.open(router, "/new/score-sheet")
    await host.type("Player's name", "Aki")
    await host.tap("Start")
    await guest.until(lambda: "Points: Aki" in guest.text())
    await hosting.stop()


async def test_a_roster_change_reaches_every_guest(shared, router):
    host, guest, watcher = await shared("stray-cat", PAIR)
    player = host.journal.seats[1].player
    await router.library.roster.change(lambda roster: roster.renaming(player, "Benji"))
    for window in (host, guest, watcher):
        await window.until(lambda window=window: "Benji: 0 points" in window.text())


async def test_a_guests_turn_of_the_ring_is_kept_in_their_browser(shared, router):
    host, guest, _ = await shared("stray-cat", PAIR)
    await guest.tap("Turn the ring", "Turn the ring")
    stored = [arguments for name, arguments in guest.client.calls if name == "set"][-1]
    (share,) = (await router.library.sharing.read()).shares
    again = await Window.open(
        GuestRouter(router.library, router.broadcaster, share.play),
        answers={"get": stored["value"]},
    )
    assert (
        again.screen.source.snapshot().view["turned"],
        host.screen.source.snapshot().view.get("turned", 0),
    ) == (2, 0)


@pytest.mark.parametrize(
    ("players", "size", "least"),
    [(12, (360, 640), 28), (30, (360, 640), 16), (12, (640, 360), 24), (30, (1920, 1080), 48)],
)
async def test_the_watch_screen_gives_scores_the_room(router, monkeypatch, players, size, least):
    monkeypatch.setattr(type(GAMES["score-sheet"]), "seats", range(1, 31))
    names = [f"Player {chr(0x3042 + n)}" for n in range(players)]
    scores = [100 + n for n in range(players)]
    rounds, setup = [{"type": "tally", "points": scores}], {"title": "Golf", "wins": "low"}
    journal = await create_match(router.library, "score-sheet", names, rounds, setup)
    sharing = await router.library.sharing.change(lambda s: s.opening(journal.id))
    guest_site = GuestRouter(router.library, router.broadcaster, sharing.shares[0].watch)
    watcher = await Window.open(guest_site, size=size)
    sizes = {c.value: c.size for c in watcher.controls() if isinstance(c, ft.Text)}
    assert min(sizes[str(score)] for score in scores) >= least
    (said,) = (value for value in sizes if "+100" in value)
    assert re.fullmatch(r"(Player . \+\d{3}(\. |$))+…?", said)


async def test_a_seated_guest_who_reloads_types_in_their_own_cell(shared, router):
    host, _, _ = await shared("score-sheet", NAMES[:3], (), {"title": "Azul", "wins": "high"})
    await host.tap("1", "2")
    chosen = vars(Preferences(player=host.journal.seats[2].player))
    (share,) = (await router.library.sharing.read()).shares
    again = GuestRouter(router.library, router.broadcaster, share.play)
    guest = await Window.open(again, answers={"get": json.dumps(chosen)})
    await guest.tap("5")
    assert guest.journal.picks == {0: "12", 2: "5"}


async def test_a_screen_that_opens_mid_round_does_not_type_onto_a_guests_number(shared, router):
    host, guest, _ = await shared("score-sheet", PAIR, (), {"title": "Azul", "wins": "high"})
    await guest.tap("1", "2")
    again = await Window.open(router, host.route)
    await again.tap("5")
    assert again.journal.picks == {0: "12", 1: "5"}


async def test_a_guest_types_in_the_seat_that_they_claim_round_after_round(shared):
    host, guest, _ = await shared("score-sheet", NAMES[:3], (), {"title": "Azul", "wins": "high"})
    await guest.tap("Sit down", NAMES[2], "7")
    assert guest.journal.picks == {2: "7"}
    await guest.tap("Done", "Score the round", "Score it anyway", "4")
    await seen(host)
    assert host.journal.picks == {2: "4"}


async def test_the_host_goes_on_typing_their_own_number_after_leaving_a_shared_table(
    shared, router
):
    host, _, _ = await shared("score-sheet", PAIR, (), {"title": "Azul", "wins": "high"})
    await host.tap("1", "Back", "Continue", "2")
    assert host.journal.picks == {0: "12"}


async def test_a_late_change_to_the_old_match_does_not_show_on_its_rematch(shared):
    host, guest, _ = await shared("penguin-party", PAIR, [tally(1, 2), tally(1, 2)])
    old = guest.journal
    await host.tap("Rematch")
    await guest.until(lambda: guest.journal.id != old.id)
    assert not guest.screen.session.adopt(old)
    assert guest.journal.match.standing.scores == (0, 0)


async def test_a_window_that_fails_does_not_keep_a_move_from_the_others(shared, router, caplog):
    host, guest, _ = await shared("stray-cat", PAIR)
    router.broadcaster.follow(lambda _: 1 / 0, host.journal.id)
    await host.tap("Place 3")
    await guest.until(lambda: "The cat landed on place 3" in guest.text())
    assert (host.notice, "ZeroDivisionError" in caplog.text) == ("", True)
    caplog.clear()


async def test_the_logs_dialog_closes_when_its_entry_is_no_longer_there(shared):
    host, guest, _ = await shared("penguin-party", NAMES[:3], [tally(1, 2, 3)])
    await host.tap("Log", f"{NAMES[0]} takes 1")
    assert host.button("Take it out")
    await guest.tap("Undo")
    await host.until(lambda: "Take it out" not in host.text())


async def test_a_correction_that_another_screen_overtakes_says_so(shared):
    host, guest, _ = await shared("stray-cat", PAIR, entries("land 2"))
    await host.tap("Log", "The cat landed", "Change this")
    await guest.tap("A Chase")
    await host.until(lambda: "the correction was not applied" in host.notice)
