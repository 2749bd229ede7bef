"""The offline app's first download, and its cold start in Chromium beside a one-label page."""

import gzip
import statistics
import time

from playwright.sync_api import sync_playwright

from benchmarks.measuring import report
from benchmarks.painting import LAST_CACHED, REMOVE_SNAPSHOT, cold_start, install_plain, painted
from benchmarks.plain_site import LABEL
from companion.offline.build import build_site
from tests.support.simulated_games import NAMES
from tests.support.static_host import PersistentBrowser, StaticHost, started_from, wait_until_cached

RUNS, STARTS_A_RUN = 3, 3
# Keeps the background download from starting, so that what a match needs can be counted.
DELAY_BACKGROUND_DOWNLOAD = """
const released = new Promise((resolve) => (window.release = resolve));
const post = ServiceWorker.prototype.postMessage;
ServiceWorker.prototype.postMessage = function (...message) {
  released.then(() => post.apply(this, message));
};
"""
# Makes Chromium choose as Safari and Firefox do; see engine.js.
WITHOUT_WASM_BUILD = "delete Intl.v8BreakIterator;"
NOTE_COVER = """
new MutationObserver(() => {
  if (document.getElementById("cover")?.hidden) window.uncovered ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["hidden"] });
"""
STORED_MATCH = """async () => {
    const backend = await import(new URL("backend.js", location.href));
    return backend.read(`matches/${location.hash.split("/").pop()}.json`);
}"""


def first_visit(playwright, folder, build, script=""):
    """Counts every request up to the first move of a match. Leaves the browser on that match."""
    build_site(folder / "site")
    worker = folder / "site/service-worker.js"
    worker.write_text(script + worker.read_text("utf-8"), "utf-8")
    host = StaticHost(folder / "site")
    persistent = PersistentBrowser(playwright, folder / "profile")
    persistent.context.add_init_script(script + DELAY_BACKGROUND_DOWNLOAD)
    phone = persistent.phone.open(host.address)
    phone.tap("New match: Stray Cat")
    for name in NAMES[:4]:
        phone.type("Player's name", name)
    phone.tap("Start", "Place 3")
    files = (folder / "site" / (path.strip("/") or "index.html") for path in host.served)
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    report(f"Download before the first match, {build}, against the limit", size / 1e6, 12, 1, "MB")
    return persistent, host


def install_ours(playwright, scratch):
    """Returns the match's address, and two taps that undo each other."""
    persistent, host = first_visit(playwright, scratch, "WebAssembly build")
    phone = persistent.phone
    phone.page.evaluate("release()")
    wait_until_cached(phone.page, *LAST_CACHED)
    found = phone.page.url, [phone.centre_of(name) for name in ("Undo", "Redo")]
    persistent.close()
    host.stop()
    return found


def open_match(playwright, profile, address, origin):
    """Returns the browser, and when the match could be tapped."""
    persistent, drawn = cold_start(playwright, profile, address, "Undo", NOTE_COVER)
    page = persistent.phone.page
    tappable = max(drawn, page.wait_for_function("window.uncovered").json_value())
    assert started_from(page) == origin
    return persistent, tappable


def start_ours(playwright, profile, address, point):
    """When the scores and the match showed, a tap's time, and the match's with no snapshot."""
    persistent, tappable = open_match(playwright, profile, address, "snapshot")
    page = persistent.phone.page
    before = page.evaluate(STORED_MATCH)
    page.mouse.click(*point)
    deadline = time.monotonic() + 20
    while page.evaluate(STORED_MATCH) == before:
        assert time.monotonic() < deadline, "The first tap was not saved"
        page.wait_for_timeout(200)
    answer = painted(page, "")
    scores = page.evaluate("performance.getEntriesByName('scores')[0].startTime")
    page.evaluate(REMOVE_SNAPSHOT)
    persistent.close()
    persistent, without = open_match(playwright, profile, address, "bytecode")
    wait_until_cached(persistent.phone.page, "snapshot.bin")
    persistent.close()
    return scores, tappable, answer, without


def start_label(playwright, label):
    persistent, drawn = cold_start(playwright, *label)
    persistent.close()
    return drawn


def run(scratch):
    with sync_playwright() as playwright:
        persistent, host = first_visit(
            playwright, scratch / "js", "JavaScript build", WITHOUT_WASM_BUILD
        )
        persistent.close()
        host.stop()
        address, points = install_ours(playwright, scratch)
        label = install_plain(playwright, scratch, "label", LABEL)
        for number in range(RUNS):
            samples = [
                (
                    *start_ours(playwright, scratch / "profile", address, points[start % 2]),
                    start_label(playwright, label),
                )
                for start in range(number * STARTS_A_RUN, (number + 1) * STARTS_A_RUN)
            ]
            medians = map(statistics.median, zip(*samples, strict=True))
            scores, tappable, answer, without, baseline = medians
            report(f"Run {number + 1}: scores, against a one-label page", scores, baseline, 0.1)
            report("  A tappable match", tappable, baseline, 0.3)
            report("  The same, against a start with no snapshot", tappable, without, 0.75)
            print(f"  Its first tap, saved and painted: {answer:.0f} ms")
