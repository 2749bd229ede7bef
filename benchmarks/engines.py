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
  addEventListener("pointerup", () => {
    window.tapped = performance.now();
    paints = [];
    window.answered = 0;
  }, true);
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        if (data.progress === 0.7) window.pyodideAt = performance.now();
        if (data.ready) window.importedAt = performance.now();
        if (data[2] !== 2) return;
        patches.push(new TextDecoder().decode(data));
        window.answered ||= performance.now();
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
    """The whole time, and the part of it until Python's answer came."""
    user.until("() => performance.now() - lastFrame > 300")
    user.browser.click(*point)
    # Asking the page too soon would compete with it.
    time.sleep(0.4)
    return user.until(PAINTED, ""), user.browser.run("() => answered - tapped")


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
    ours, plain_start = map(statistics.median, starts)
    report(f"{name}, cold start, against a counter page", ours, plain_start, 0.3)
    report("  Against one with no snapshot", ours, statistics.median(without), 0.75)
    (whole, answer), (counter, its_answer) = (
        map(statistics.median, zip(*side, strict=True)) for side in taps
    )
    report(f"{name}, tap to paint in Stray Cat, against a counter page", whole, counter, 2)
    print(f"  Until Python's answer: {answer:.0f} ms against {its_answer:.0f}", flush=True)


def run(scratch):
    build_sites(scratch)
    for driver in (WebKit, Firefox):
        name = driver.__name__
        if not browsers.is_present(name.lower()):
            print(f"Not timed: {browsers.how_to_get(name.lower())}")
            continue
        with closing(User(partial(driver, scratch / name, "en-GB"))) as user:
            measure(name, user, scratch)
