"""A failure to start, or to reach storage, ends in a plain message and a Reload button."""

import re

import pytest

from companion.offline import python_archive
from companion.offline.build import build_site
from tests.support.browser import ON_LOOPBACK
from tests.support.simulated_games import NAMES
from tests.support.static_host import put_in_browser
from tests.support.stored_matches import store_match

SITE = "first/games/tableside"
BREAK_STORAGE = """name => {
    IDBDatabase.prototype.transaction = () => { throw new DOMException("", name) };
}"""


def says(phone, *phrases):
    for phrase in phrases:
        phone.page.locator("#cover").get_by_text(re.compile(phrase)).first.wait_for()


def reload(phone, label="Reload"):
    with phone.page.expect_event("load"):
        phone.page.locator("#cover").get_by_role("button", name=label).click()
    return phone


def python_worker(phone):
    return next(each for each in reversed(phone.page.workers) if each.url.endswith("python.js"))


@pytest.mark.long
def test_each_file_that_fails_to_download_is_reported_until_it_comes(new_phone, host, tmp_path):
    needed = ["page.js", "start.js", "flutter.js", "backend.js", "main.dart.wasm", "python.bin"]
    needed += ["canvaskit/skwasm.wasm", "pyodide/pyodide.asm.wasm"]
    phone = new_phone(
        "about:blank", enable_accessibility=False, locale="ja-JP", service_workers="block"
    )
    tools = phone.page.context.new_cdp_session(phone.page)
    for name in needed:
        # Or the file that is taken away may come from the last visit.
        tools.send("Network.clearBrowserCache")
        file = tmp_path / SITE / name
        aside = file.rename(tmp_path / "aside")
        phone.page.goto("about:blank")
        phone.page.goto(host.site)
        says(phone, "起動できませんでした")
        aside.rename(file)
    reload(phone, "再読み込み").enable_accessibility().sees("ペンギンパーティ")


def test_a_start_that_only_hangs_offers_a_reload(new_phone, host):
    phone = new_phone("about:blank", enable_accessibility=False, service_workers="block")
    held = []
    phone.page.context.route("**/python.js", lambda route: held.append(route))
    phone.page.clock.install()
    phone.page.goto(host.site)
    # Flutter has loaded, and there will be no more progress.
    phone.page.locator('#bar[aria-valuenow="50"]').wait_for()
    phone.page.clock.fast_forward("01:00")
    says(phone, "longer than usual", "Reload")
    # A request that is never answered leaves a task behind, which a later test would report.
    for route in held:
        route.abort()


@pytest.mark.long
def test_a_fault_in_python_before_the_first_screen(new_phone, host, tmp_path, monkeypatch):
    sources = dict([*python_archive._sources(), *python_archive._sources(python_archive.READERS)])
    sources["companion/ui/hosts/owner_router.py"] += b"\nOwnerRouter.open = None\n"
    monkeypatch.setattr(python_archive, "_sources", lambda *packages: sources.items())
    build_site(tmp_path / SITE)
    phone = new_phone(host.site, enable_accessibility=False, service_workers="block")
    says(phone, "could not start", "TypeError", "Reload")


def test_storage_that_is_refused_from_the_start(new_phone, host, tmp_path):
    backend = tmp_path / SITE / "backend.js"
    refusal = b'indexedDB.open = () => { throw new DOMException("", "SecurityError") };'
    backend.write_bytes(refusal + backend.read_bytes())
    phone = new_phone(
        host.site, enable_accessibility=False, locale="ja-JP", service_workers="block"
    )
    says(phone, "データの保存を許可していません", "再読み込みして")


@pytest.mark.long
def test_storage_that_fills_up_stalls_or_is_lost_in_a_match(new_phone, host, folder):
    store_match(folder, "penguin-party", NAMES[:3])
    phone = new_phone(host.site, service_workers="block")
    put_in_browser(phone.page, folder)
    phone.reload().tap("Continue")

    # Another tab holds the store, as a frozen one can.
    phone.page.evaluate("""() => new Promise(holding => {
        indexedDB.open("tableside").onsuccess = ({ target }) => {
            const store = target.result.transaction("files", "readwrite").objectStore("files");
            const hold = () => window.letGo || (store.count().onsuccess = hold);
            holding(void hold());
        };
    })""")
    phone.tap("3 cards", changes=False)
    says(phone, "isn't answering")
    phone.page.evaluate("window.letGo = true")
    phone.page.locator("#cover").wait_for(state="hidden")
    phone.sees("Cards left: Aki. 3 cards")

    python_worker(phone).evaluate(BREAK_STORAGE, "QuotaExceededError")
    phone.tap("4 cards")
    phone.sees("the storage is full", "Cards left: Ben [chosen]")
    assert phone.page.locator("#cover").is_hidden()

    python_worker(phone).evaluate(BREAK_STORAGE, "UnknownError")
    phone.tap("5 cards", changes=False)
    says(phone, "lost touch with this device's storage")
    reload(phone).enable_accessibility().sees(
        "Cards left: Aki. 3 cards", "Cards left: Ben [chosen]"
    )

    python_worker(phone).evaluate("void setTimeout(() => { throw new Error('fatal') })")
    says(phone, "Tableside has stopped", "Reload")


@pytest.mark.parametrize("way", ["offline", "guest"])
@pytest.mark.long
def test_flutter_failing_on_the_language_c(way, new_user, host, serve, folder):
    store_match(folder, "penguin-party", NAMES[:2])
    user = new_user("firefox", "C")
    user.visit(host.site if way == "offline" else serve(*ON_LOOPBACK).links[0])
    user.sees_on_cover("could not start", "Reload")
