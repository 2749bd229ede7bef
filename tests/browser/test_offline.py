"""The static site, with Python and the matches in the browser."""

import json

import pytest

from companion.api import read_record
from companion.offline import python_archive
from companion.offline.build import build_site
from tests.support.browser import Phone
from tests.support.dealing import NAMES
from tests.support.exchanging import play_file, unzipped
from tests.support.scripts import entries
from tests.support.showroom import furnish
from tests.support.static_host import Handset, StaticHost, put_in_browser, wait_until_cached
from tests.support.stocking import run, stock, tally

TAGLINE, NEW_TAGLINE = "Who is playing tonight?", "Who is playing next year?"


@pytest.fixture
def host(tmp_path):
    build_site(tmp_path / "first/games/tableside")
    host = StaticHost(tmp_path / "first")
    host.site = f"{host.address}/games/tableside/"
    yield host
    host.stop()


def engine_of(page):
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    names = {url.rpartition("/")[2] for url in loaded}
    (engine,) = names & {"main.dart.js", "main.dart.wasm"}
    return engine


def start_penguins(phone):
    phone.tap("New match: Penguin Party")
    for name in ("김민수", "Жанна 🐧"):
        phone.type("Player's name", name)
    phone.tap("Start")


def test_after_one_visit_it_plays_with_no_server_through_a_kill_and_in_two_tabs(
    playwright, host, tmp_path
):
    handset = Handset(playwright, tmp_path / "profile")
    handset.phone.open(host.site).sees("the browser may clear its matches")
    wait_until_cached(handset.phone.page, "emoji.woff2", "cjk.woff2", "bytecode.zip")
    assert engine_of(handset.phone.page) == "main.dart.wasm"
    assert handset.phone.foreign_requests == []
    handset.close()
    host.stop()

    handset = Handset(playwright, tmp_path / "profile")
    start_penguins(handset.phone.open(host.site))
    handset.phone.tap("3 cards", "5 cards", "Score the round", "4 cards")
    handset.kill()

    handset = Handset(playwright, tmp_path / "profile")
    phone = handset.phone.open(host.site)
    phone.tap("Continue Penguin Party")
    phone.sees("김민수: 3 points", "Жанна 🐧: 5 points", "How many cards has Жанна 🐧 left?")
    other = Phone(handset.context.new_page()).open(phone.page.url)
    other.tap("0 cards")
    phone.page.bring_to_front()
    phone.tap("9 cards")
    phone.sees("your tap wasn't entered", "Cards left: Жанна 🐧. 0 cards")
    phone.tap("Score the round")
    phone.sees("Жанна 🐧 wins!")
    assert phone.foreign_requests == []
    handset.close()


def test_an_update_waits_for_the_match_and_an_interrupted_one_changes_nothing(
    playwright, host, tmp_path, monkeypatch
):
    handset = Handset(playwright, tmp_path / "profile")
    phone = handset.phone.open(host.site)
    start_penguins(phone)
    phone.tap("3 cards", "5 cards", "Score the round")

    sources = list(python_archive._sources())
    changed = [
        (name, data.replace(TAGLINE.encode(), NEW_TAGLINE.encode())) for name, data in sources
    ]
    monkeypatch.setattr(python_archive, "_sources", lambda: changed)
    build_site(tmp_path / "second/games/tableside")
    host.root, host.broken = tmp_path / "second", {"/games/tableside/python.zip"}
    try_update = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing;
        while (worker.state === "installing") await new Promise(r => setTimeout(r, 50));
        return worker.state;
    }"""
    assert phone.page.evaluate(try_update) == "redundant"
    host.broken = set()
    host.served.clear()
    assert phone.page.evaluate(try_update) == "installed"
    assert {path.rpartition("/")[2] for path in host.served} == {"service-worker.js", "python.zip"}

    phone.reload().tap("4 cards")
    assert "new version" not in phone.text()
    phone.tap("Back")
    phone.sees(TAGLINE, "A new version is ready")
    with phone.page.expect_event("load"):
        phone.button("Update").dispatch_event("click")
    phone.wake().sees(NEW_TAGLINE)
    phone.tap("Continue Penguin Party", "0 cards", "Score the round")
    phone.sees("Жанна 🐧 wins!")
    assert len(phone.page.evaluate("caches.keys()")) == 1
    handset.close()


def test_a_browser_without_the_webassembly_build_never_fetches_it(playwright, host, tmp_path):
    """As Safari is, in the page and in the service worker alike."""
    older = "delete Intl.v8BreakIterator;"
    worker = tmp_path / "first/games/tableside/service-worker.js"
    worker.write_text(older + worker.read_text("utf-8"), "utf-8")
    handset = Handset(playwright, tmp_path / "profile")
    handset.context.add_init_script(older)
    phone = handset.phone.open(host.site)
    wait_until_cached(phone.page, "emoji.woff2", "cjk.woff2")
    assert [path for path in host.served if "skwasm" in path or "dart.wasm" in path] == []
    host.stop()
    start_penguins(phone.reload())
    phone.tap("3 cards", "5 cards", "Score the round")
    phone.sees("김민수: 3 points")
    assert engine_of(phone.page) == "main.dart.js"
    handset.close()


def test_it_starts_offline_on_a_day_without_webgl(playwright, host, tmp_path):
    handset = Handset(playwright, tmp_path / "profile")
    phone = handset.phone.open(host.site)
    wait_until_cached(phone.page, "main.dart.js", "canvaskit.js", "canvaskit.wasm")
    host.stop()
    phone.page.add_init_script("""
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
        const get = prototype.getContext;
        prototype.getContext = function (kind, ...rest) {
            return kind.startsWith("webgl") ? null : get.call(this, kind, ...rest);
        };
    }""")
    phone.reload().sees(TAGLINE)
    assert engine_of(phone.page) == "main.dart.js"
    handset.close()


def test_only_a_finger_that_lifts_on_its_target_enters_a_move(playwright, host, tmp_path, folder):
    """With the accessibility tree off, as most people play, so that each touch is rehearsed."""
    journal = stock(folder, "stray-cat", NAMES[:4], entries("land 0"))
    handset = Handset(playwright, tmp_path / "profile", has_touch=True)
    phone = handset.phone.open(host.site)
    put_in_browser(phone.page, folder)
    phone.reload().tap("Continue")
    place = {n: dict(zip("xy", phone.centre_of(f"Place {n}"), strict=True)) for n in range(1, 7)}
    phone.page.reload()
    phone.page.locator("#cover").wait_for(state="hidden")
    phone.page.wait_for_timeout(1500)
    screen = handset.context.new_cdp_session(phone.page)

    def touch(kind, *points, then_ms=0):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        phone.page.wait_for_timeout(then_ms)

    before = phone.page.screenshot()
    touch("Start", place[2], then_ms=400)
    assert phone.page.screenshot() == before
    touch("Move", place[5])
    touch("End", then_ms=400)
    touch("Start", place[3], then_ms=400)
    touch("Cancel", then_ms=400)
    assert phone.page.screenshot() == before
    touch("Start", place[4], then_ms=900)
    touch("End", then_ms=400)
    phone.page.mouse.dblclick(*place[6].values(), delay=40)
    phone.page.wait_for_timeout(1000)
    phone.wake().sees("Place 4. 1 food", "Place 6. 1 food", "2 Feeds to go")
    assert phone.page.url.endswith(journal.id)
    handset.close()


def test_files_go_in_and_out_with_no_server(playwright, host, tmp_path, folder):
    journal = stock(folder, "penguin-party", ["ᚠᚢᚦ", "千恵"], [tally(1, 4), tally(1, 5)])
    handset = Handset(playwright, tmp_path / "profile")
    phone = handset.phone.open(host.site)
    put_in_browser(phone.page, folder)
    host.stop()
    phone.page.goto(f"{host.site}#/history/{journal.id}")
    phone.tap("Share")
    assert phone.downloaded("Share as a picture").startswith(b"\x89PNG")
    assert read_record(phone.downloaded("Save the match record")).players == ("ᚠᚢᚦ", "千恵")
    phone.page.goto(f"{host.site}#/settings")
    (tmp_path / "plays.bgsplay").write_text(json.dumps(play_file()))
    phone.choose_file("Import", tmp_path / "plays.bgsplay")
    phone.sees("Added: 4")
    phone.tap("Close")
    assert len(unzipped(phone.downloaded("Back up everything"))) == 6
    handset.close()


def test_every_screen_draws_in_the_webassembly_build(playwright, host, tmp_path, folder):
    """It tells whole numbers from fractions, which the JavaScript build does not."""
    routes = run(furnish(folder))
    handset = Handset(playwright, tmp_path / "profile")
    phone = handset.phone.open(host.site)
    put_in_browser(phone.page, folder)
    said = []
    phone.page.on("console", lambda message: said.append(message.text))
    phone.page.on("pageerror", lambda error: said.append(str(error)))
    for route in reversed(routes.values()):
        before = phone.text()
        phone.page.goto(f"{host.site}#{route}")
        phone.wait_for_change(before)
        phone.page.wait_for_timeout(300)
    assert [line for line in said if "GL Driver Message" not in line] == []
    handset.close()


def test_full_or_refused_storage_is_said_plainly(playwright, host, tmp_path):
    handset = Handset(playwright, tmp_path / "profile")
    phone = handset.phone.open(host.site)
    start_penguins(phone)
    (python,) = (worker for worker in phone.page.workers if worker.url.endswith("python.js"))
    fail = (
        "name => { IDBDatabase.prototype.transaction = () => { throw new DOMException('', name) } }"
    )
    for error, message in [
        ("QuotaExceededError", "the storage is full"),
        ("SecurityError", "won't let"),
    ]:
        python.evaluate(fail, error)
        phone.tap("3 cards")
        phone.sees(message, "Nothing entered yet")
    handset.close()
