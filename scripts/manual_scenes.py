"""The manual's pictures: each scene does one job of the guide, tap by tap, in the real app."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from playwright.sync_api import Playwright

from companion.app.basics.period import tonight
from companion.app.exchange.links.moving_code import FRAMES_A_SECOND
from companion.app.library.data_folder import open_library
from scripts.sample_club import MEMBERS, create_club, old_log, play_at_the_second_table
from tests.support.browser import FLAGS, Phone, Server, context_options, launch_options
from tests.support.cameras import write_film
from tests.support.move_notation import entries
from tests.support.pseudo_language import AppCopy
from tests.support.stored_matches import create_match, run

# A picture's name, and its screens from left to right.
Strips = Iterator[tuple[str, list[bytes]]]

_SIZE = (375, 720)
_SETTLING_MS = 1200
# More than the second table's night needs.
_FRAMES_FILMED = 7
_CAT_TURNS = (
    "land 2, hold 1, hold 0, feed 1, feed 3, feed 3, feed 5,"
    "land 4, hold 2, hold 1, feed 5, feed 5, feed 3, feed 0"
)


class Studio:
    """Opens the app as a phone with a public address would show it."""

    def __init__(self, playwright: Playwright, scratch: Path) -> None:
        self.scratch, self._film = scratch, scratch / "camera.y4m"
        camera = [
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={self._film}",
        ]
        self._browser = playwright.chromium.launch(**launch_options() | {"args": FLAGS + camera})
        self._app = AppCopy(scratch / "app")
        self._app.give_public_address("https://club.example/tableside/")

    def hold_up(self, *screens: bytes) -> None:
        """The next phone that turns its camera on sees these, over and over."""
        write_film(self._film, screens, FRAMES_A_SECOND)

    @contextmanager
    def phone(self, folder: str) -> Iterator[Phone]:
        server = Server(self.scratch / folder, command=self._app.command)
        context = self._browser.new_context(**context_options(_SIZE))
        try:
            phone = Phone(context.new_page()).open(server.address)
            phone.page.set_default_timeout(60_000)
            yield phone
        finally:
            context.close()
            server.kill()


def _shot(phone: Phone, route: str = "") -> bytes:
    if route:
        phone.page.evaluate("route => location.hash = route", route)
    # Off every button, which would show as hovered.
    phone.page.mouse.move(0, 0)
    phone.page.wait_for_timeout(_SETTLING_MS)
    return bytes(phone.page.screenshot())


def _first_match(studio: Studio) -> Strips:
    with studio.phone("first") as phone:
        screens = [_shot(phone)]
        phone.tap("New match: Penguin Party")
        phone.type("Player's name", "Aki, Ben, Chie")
        screens.append(_shot(phone))
        phone.tap("Start", "3 cards", "1 card", "5 cards", "Score the round", "2 cards", "4 cards")
        screens.append(_shot(phone))
        phone.tap("0 cards", "Score the round", "1 card", "3 cards", "4 cards", "Score the round")
        yield "first-match", [*screens, _shot(phone)]


def _other_games(studio: Studio) -> Strips:
    library, names = open_library(studio.scratch / "games"), MEMBERS[:4]
    hands = [([1, 0, 0, 1], [1, 0, 0, 0]), ([0, 1, 1, 1], [0, 1, 0, 1])]
    rounds = [{"type": "score", "fields": {"bid": bid, "tricks": won}} for bid, won in hands]
    points = [{"type": "add", "seat": n, "points": each} for n, each in enumerate([5, 3, 6, 4])]
    matches = [
        ("stray-cat", names, entries(_CAT_TURNS)),
        ("score-sheet", names, rounds, {"pad": "wizard"}),
        ("score-sheet", names, points, {"pad": "catan"}),
    ]
    routes = [f"/match/{run(create_match(library, *match)).id}" for match in matches]
    with studio.phone("games") as phone:
        yield "other-games", [_shot(phone, route) for route in ("/games", *routes)]


def _old_log(studio: Studio) -> Strips:
    (file := studio.scratch / "Game nights.csv").write_text(old_log(), "utf-8")
    with studio.phone("log") as phone:
        screens = [_shot(phone)]
        phone.choose_file("Bring your old log", file)
        phone.sees("The day comes first")
        screens.append(_shot(phone))
        phone.tap("The day comes first")
        phone.sees("Import now")
        screens.append(_shot(phone))
        phone.tap("Import now")
        phone.sees("Added")
        phone.tap("Close")
        yield "old-log", [*screens, _shot(phone, "/history")]


def _night(studio: Studio) -> Strips:
    run(create_club(studio.scratch / "club"))
    with studio.phone("club") as host:
        league = _shot(host, "/stats")
        post = _shot(host, f"/stats/recap-{tonight() - timedelta(weeks=1)}")
        _shot(host, "/")
        host.tap("Who is here?", "Same as last time", "Kenji")
        here = _shot(host)
        host.tap("8 are here")
        home = _shot(host)
        host.tap("Make tables")
        tables = _shot(host)
        yield "hosting", [here, home, tables, post]
        yield from _second_phone(studio, host, tables)
        library = open_library(studio.scratch / "club")
        first_table = run(library.club.read()).attendance(tonight()).tables[0].players
        names = [each.name for each in run(library.roster.read()).players if each.id in first_table]
        cat = run(create_match(library, "stray-cat", names, entries(_CAT_TURNS)))
        yield "night", [home, tables, _shot(host, f"/match/{cat.id}"), league, post]


def _second_phone(studio: Studio, host: Phone, tables: bytes) -> Strips:
    host.activate("Hand to another phone. Table 2")
    studio.hold_up(code := _shot(host))
    with studio.phone("second") as second:
        second.tap("Scan")
        second.sees("Keep and set up")
        table = _shot(second)
        second.tap("Keep and set up")
        second.sees("Draw lots")
        second.tap("Start")
        yield "handing-over", [tables, code, table, _shot(second)]

        run(play_at_the_second_table(studio.scratch / "second"))
        _shot(second, "/")
        second.page.mouse.move(_SIZE[0] / 2, _SIZE[1] / 2)
        second.page.mouse.wheel(0, _SIZE[1])
        results = _shot(second)
        second.activate("Send the night to another phone")
        second.sees("Pause")
        moving = _shot(second)
        second.tap("Pause")
        frames = []
        for _ in range(_FRAMES_FILMED):
            second.tap("Next part")
            frames.append(_shot(second))
    # Too few parts, so that the screen stays to be pictured.
    studio.hold_up(*frames[:2])
    _shot(host, "/scan")
    host.sees("2 of")
    scanning = _shot(host)
    _shot(host, "/")
    studio.hold_up(*frames)
    host.tap("Scan")
    host.sees("our Kenji?")
    yield "bringing-back", [results, moving, scanning, _shot(host)]


def manual_pictures(studio: Studio) -> Strips:
    for scene in (_first_match, _other_games, _old_log, _night):
        yield from scene(studio)
