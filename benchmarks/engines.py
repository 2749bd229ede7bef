"""The offline app in WebKit and Firefox, side by side with a one-button Flet page."""

import statistics
import time
from contextlib import closing
from functools import partial
from unittest.mock import patch

from benchmarks.measuring import report
from benchmarks.painting import LAST_CACHED, REMOVE_SNAPSHOT
from benchmarks.plain_site import COUNTER, build_plain_site
from companion.offline import build
from scripts import browsers
from tests.support.engines.firefox import Firefox
from tests.support.engines.user import START_SECONDS, User
from tests.support.engines.webkit import WebKit
from tests.support.simulated_games import NAMES
from tests.support.static_host import ARE_CACHED, STARTED_FROM, StaticHost

STARTS = 3
PLACES = (3, 1, 2, 4, 6) * 3
# These drivers cannot add a script to a page, so it is built in. Flutter draws straight to the
# screen here, so a frame counts as painted once the task that drew it is over.
STOPWATCH = """<script>
window.paints = [];
window.lastFrame = 0;
{
  const patches = [];
  // A first visit reloads the page once its files are on the device.
  sessionStorage.opened ??= performance.timeOrigin;
  addEventListener("pointerup", () => { window.tapped = performance.now(); paints = [] }, true);
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        if (data.progress === 0.7) window.pyodideAt = performance.now();
        if (data.ready) window.importedAt = performance.now();
        if (data[2] === 2) patches.push(new TextDecoder().decode(data));
      });
    }
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    const drawn = patches.splice(0), { port1, port2 } = new MessageChannel();
    callback(time);
    port1.onmessage = () => {
      lastFrame = performance.now();
      paints.push(...drawn.map((text) => ({ text, at: lastFrame })));
    };
    port2.postMessage(null);
  });
}
</script>"""
PAINTED = (
    "marker => window.paints?.find(p => p.text.includes(marker))?.at - (window.tapped ?? 0) || 0"
)


def timed_page(page):
    return page.replace("<head>", f"<head>{STOPWATCH}")


def build_sites(scratch):
    # The service worker checks the page's hash, so the stopwatch cannot be added afterwards.
    our_page = build._index_page
    with patch.object(build, "_index_page", lambda client: timed_page(our_page(client))):
        build.build_site(scratch / "ours")
    index = build_plain_site(scratch / "plain", COUNTER) / "index.html"
    index.write_text(timed_page(index.read_text("utf-8")), "utf-8")


def start(user, address, marker):
    user.visit(address)
    return user.until(PAINTED, marker, seconds=START_SECONDS)


def first_visit(name, user, address):
    drawn = start(user, address, "New match")
    download, pyodide, imported = user.browser.run(
        "() => [performance.timeOrigin - sessionStorage.opened, pyodideAt, importedAt]"
    )
    print(
        f"{name}, first visit: {download + drawn:,.0f} ms. Storing the files {download:,.0f},"
        f" Pyodide {pyodide:,.0f}, imports {imported - pyodide:,.0f},"
        f" the first screen {drawn - imported:,.0f}",
        flush=True,
    )


def install(name, user, scratch):
    """Returns the addresses of a match and of the plain page, and where the match's places are."""
    with StaticHost(scratch / "ours") as ours:
        first_visit(name, user, ours.address)
        user.enable_accessibility()
        user.tap("New match: Stray Cat")
        for player in NAMES[:2]:
            user.type("Player's name", f"{player}\n")
            user.sees(f"Remove {player}")
        user.tap("Start")
        points = [user.centre_of(f"Place {place}") for place in PLACES]
        match = user.browser.run("() => location.href")
        user.until(ARE_CACHED, LAST_CACHED, seconds=START_SECONDS)
    with StaticHost(scratch / "plain") as plain:
        start(user, plain.address, "Ready")
        user.until(ARE_CACHED, ["app.zip"], seconds=START_SECONDS)
    return match, plain.address, points


def tap_to_paint(user, point):
    user.until("() => performance.now() - lastFrame > 300")
    user.browser.click(*point)
    # Asking the page too soon would compete with it.
    time.sleep(0.4)
    return user.until(PAINTED, "")


def compare(name, ours, plain):
    ours, plain = statistics.median(ours), statistics.median(plain)
    print(f"{name}: {ours:,.0f} ms against {plain:,.0f}, {ours / plain:.2f}x", flush=True)


def start_with_no_snapshot(user, match):
    """For a browser that has the match open."""
    assert user.until(STARTED_FROM) == "snapshot"
    user.browser.run(REMOVE_SNAPSHOT)
    user.restart()
    drawn = start(user, match, "Undo")
    assert user.until(STARTED_FROM) == "bytecode"
    user.until(ARE_CACHED, ["snapshot.bin"], seconds=START_SECONDS)
    return drawn


def measure(name, user, scratch):
    match, plain, points = install(name, user, scratch)
    sites = [(match, "Undo", points), (plain, "Ready", [(100, 40)] * len(points))]
    starts, taps, without = ([], []), ([], []), []
    for number in range(STARTS):
        for side, (address, marker, where) in enumerate(sites):
            user.restart()
            starts[side].append(start(user, address, marker))
            share = len(where) // STARTS
            taps[side].extend(tap_to_paint(user, p) for p in where[number * share :][:share])
            if address == match:
                without.append(start_with_no_snapshot(user, match))
    compare(f"{name}, cold start, against a counter page", *starts)
    medians = map(statistics.median, (starts[0], without))
    report(f"{name}, cold start, against one with no snapshot", *medians, 0.75)
    compare(f"{name}, tap to paint in Stray Cat, against a counter page", *taps)


def run(scratch):
    build_sites(scratch)
    for driver in (WebKit, Firefox):
        name = driver.__name__
        if not browsers.is_present(name.lower()):
            print(f"Not timed: {browsers.how_to_get(name.lower())}")
            continue
        with closing(User(partial(driver, scratch / name, "en-GB"))) as user:
            measure(name, user, scratch)
