"""The static site, with Python and the matches in the browser."""

import pytest

from companion.offline import python_archive
from companion.offline.build import build_site
from tests.support.browser import Phone
from tests.support.static_host import PersistentBrowser, started_from, wait_until_cached

TAGLINE, NEW_TAGLINE = "Who is playing tonight?", "Who is playing next year?"
# Gives the names of the modules that could not be found.
IMPORT_EVERYTHING = """
import importlib, sys, zipfile
missing = set()
for name in zipfile.ZipFile(next(each for each in sys.path if each.endswith(".zip"))).namelist():
    if name.endswith(".py"):
        try:
            importlib.import_module(name[:-3].removesuffix("/__init__").replace("/", "."))
        except ImportError as error:
            missing.add(error.name)
import segno
assert type(segno.__loader__).__module__ == "companion.offline.quick_imports"
segno.make_qr("Tableside").matrix_iter()
for encoding in "cp437 cp932 cp1252 utf-8-sig utf-16 utf-16-le utf-32-be".split():
    "Tableside".encode(encoding)
" ".join(missing)
"""


def files_of(page):
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    return {url.rpartition("/")[2] for url in loaded}


def engine_of(page):
    (engine,) = files_of(page) & {"main.dart.js", "main.dart.wasm"}
    return engine


def fonts_of(page):
    return {name for name in files_of(page) if name.startswith("Mplus1")}


def start_penguins(phone):
    phone.tap("New match: Penguin Party")
    for name in ("김민수", "Жанна 🐧"):
        phone.type("Player's name", name)
    phone.tap("Start")


def test_after_one_visit_it_plays_with_no_server_through_a_kill_and_in_two_tabs(
    playwright, host, tmp_path
):
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    persistent.phone.open(host.site).sees("the browser may clear its matches")
    assert fonts_of(persistent.phone.page) == {"Mplus1-Regular.woff2", "Mplus1-Bold.woff2"}
    later = ("emoji.woff2", "cjk.woff2", "Regular.otf", "Bold.otf", "snapshot.bin")
    wait_until_cached(persistent.phone.page, *later)
    assert engine_of(persistent.phone.page) == "main.dart.wasm"
    assert persistent.phone.foreign_requests == []
    persistent.close()
    host.stop()

    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    start_penguins(persistent.phone.open(host.site))
    assert started_from(persistent.phone.page) == "snapshot"
    assert fonts_of(persistent.phone.page) == {"Mplus1-Regular.otf", "Mplus1-Bold.otf"}
    persistent.phone.tap("3 cards", "5 cards", "Score the round", "4 cards")
    persistent.kill()

    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    phone.tap("Continue Penguin Party")
    phone.sees("김민수: 3 points", "Жанна 🐧: 5 points", "How many cards has Жанна 🐧 left?")
    other = Phone(persistent.context.new_page()).open(phone.page.url)
    other.tap("0 cards")
    phone.page.bring_to_front()
    phone.tap("9 cards")
    phone.sees("your tap wasn't entered", "Cards left: Жанна 🐧. 0 cards")
    phone.tap("Score the round")
    phone.sees("Жанна 🐧 wins!")
    assert phone.foreign_requests == []
    persistent.close()


def test_every_module_in_the_archive_finds_what_it_imports(new_phone, host):
    page = new_phone(f"{host.site}manifest.json", enable_accessibility=False).page
    run = """async program => {
        const { loadPyodide } = await import("./pyodide/pyodide.mjs");
        const { packedSources, unpacked } = await import("./archive.js");
        const pyodide = await loadPyodide({ stdLibURL: await unpacked(await packedSources()) });
        return pyodide.runPython(program);
    }"""
    from_the_worker = {"flet_js", "tableside_page"}
    for_other_hosts = {"dart_bridge", "filelock", "ifaddr", "platformdirs"}
    assert set(page.evaluate(run, IMPORT_EVERYTHING).split()) <= from_the_worker | for_other_hosts


@pytest.mark.long
def test_an_update_waits_for_the_match_and_an_interrupted_one_changes_nothing(
    playwright, host, tmp_path, monkeypatch
):
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    start_penguins(phone)
    phone.tap("3 cards", "5 cards", "Score the round")
    wait_until_cached(phone.page, "snapshot.bin")

    sources = list(python_archive._word_files())
    changed = [
        (name, data.replace(TAGLINE.encode(), NEW_TAGLINE.encode())) for name, data in sources
    ]
    monkeypatch.setattr(python_archive, "_word_files", lambda: changed)
    build_site(tmp_path / "second/games/tableside")
    host.root, host.broken = tmp_path / "second", {"/games/tableside/python.bin"}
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
    assert {path.rpartition("/")[2] for path in host.served} == {"service-worker.js", "python.bin"}

    phone.reload().tap("4 cards")
    assert started_from(phone.page) == "snapshot"
    assert "new version" not in phone.text()
    phone.tap("Back")
    phone.sees(TAGLINE, "A new version is ready")
    with phone.page.expect_event("load"):
        phone.button("Update").dispatch_event("click")
    phone.enable_accessibility().sees(NEW_TAGLINE)
    assert started_from(phone.page) == "sources"
    phone.tap("Continue Penguin Party", "0 cards", "Score the round")
    phone.sees("Жанна 🐧 wins!")
    assert len(phone.page.evaluate("caches.keys()")) == 1
    persistent.close()


@pytest.mark.long
def test_a_browser_without_the_webassembly_build_never_fetches_it(playwright, host, tmp_path):
    """As Safari is, in the page and in the service worker alike."""
    older = "delete Intl.v8BreakIterator;"
    worker = tmp_path / "first/games/tableside/service-worker.js"
    worker.write_text(older + worker.read_text("utf-8"), "utf-8")
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    persistent.context.add_init_script(older)
    phone = persistent.phone.open(host.site)
    phone.tap("New match: Stray Cat")
    phone.type("Player's name", "千恵")
    phone.tap("Back")
    wait_until_cached(phone.page, "emoji.woff2", "cjk.woff2")
    assert "cjk.woff2" not in files_of(phone.page), "The regular font has this name's kanji"
    assert [path for path in host.served if "skwasm" in path or "dart.wasm" in path] == []
    host.stop()
    start_penguins(phone.reload())
    phone.tap("3 cards", "5 cards", "Score the round")
    phone.sees("김민수: 3 points")
    assert engine_of(phone.page) == "main.dart.js"
    persistent.close()


@pytest.mark.long
def test_it_starts_offline_without_webgl(playwright, host, tmp_path):
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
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
    persistent.close()
