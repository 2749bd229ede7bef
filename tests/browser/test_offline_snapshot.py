"""The offline app's start from a snapshot of Python's memory, and without one."""

import json
import shutil
import time

import pytest

from tests.support.move_notation import entries
from tests.support.simulated_games import NAMES
from tests.support.static_host import (
    PersistentBrowser,
    StaticHost,
    put_in_browser,
    started_from,
    wait_until_cached,
)
from tests.support.stored_matches import store_match

pytestmark = pytest.mark.long

PLAYER = "Zebulon"
FRESH = """
import asyncio, json, random, time, uuid
import js
from companion.app.basics import clock, runs
json.dumps({
    "drawn": [random.random(), random.Random().random(), uuid.uuid4().hex, *runs.after_edit({})],
    "time": time.time(),
    "lags": [js.performance.now() / 1000 - each for each in (time.monotonic(), asyncio.get_event_loop().time())],
    "zone": [clock.now()[-6:], time.timezone],
})
"""  # noqa: E501
HOLDS = """async texts => {
    const memory = new TextDecoder("latin1").decode(await (await caches.match("snapshot.bin")).arrayBuffer());
    return texts.filter(text => memory.includes(text));
}"""  # noqa: E501
# Overwrites a text in the snapshot. With `sealed`, the digest is mended, so that it is restored.
ALTER = """async ([old, altered, sealed]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("snapshot.bin");
    const memory = new Uint8Array(await kept.arrayBuffer()), headers = new Headers(kept.headers);
    for (const { index } of new TextDecoder("latin1").decode(memory).matchAll(old))
        memory.set(new TextEncoder().encode(altered), index);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
    if (sealed) headers.set("Digest", digest.join("-"));
    await cache.put("snapshot.bin", new Response(memory, { headers }));
}"""
DIGEST = "async () => (await caches.match('snapshot.bin'))?.headers.get('Digest')"
# The next start from a snapshot is never heard of again, and its time is soon up.
HANG_ONCE = """
if (!sessionStorage.hung) {
  sessionStorage.hung = true;
  const later = setTimeout;
  window.setTimeout = (work, ms, ...rest) => later(work, ms === 20000 ? 100 : ms, ...rest);
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => data.restoring && this.terminate());
    }
  };
}
"""


@pytest.fixture(scope="module")
def installed(playwright, built_site, tmp_path_factory):
    """A profile with a running match, and a snapshot that was made while the match was open."""
    scratch = tmp_path_factory.mktemp("installed")
    (scratch / "data").mkdir()
    journal = store_match(scratch / "data", "stray-cat", [PLAYER, *NAMES[:3]], entries("land 0"))
    with StaticHost(built_site) as host:
        persistent = PersistentBrowser(playwright, scratch / "profile", timezone_id="UTC")
        page = persistent.phone.page
        page.goto(f"{host.address}/manifest.json")
        put_in_browser(page, scratch / "data")
        address = f"{host.address}/#/match/{journal.id}"
        persistent.phone.open(address).sees(PLAYER)
        wait_until_cached(page, "snapshot.bin", "Regular.otf", "Bold.otf", "emoji.woff2")
        persistent.close()
    return scratch / "profile", address


@pytest.fixture
def start(playwright, installed, tmp_path):
    """Gives a phone with a copy of that profile, on a page of the site that is not the app."""
    profile, address = installed
    shutil.copytree(profile, tmp_path / "profile")
    browsers = []

    def launch(**options):
        options = {"timezone_id": "UTC", **options}
        browsers.append(PersistentBrowser(playwright, tmp_path / "profile", **options))
        browsers[-1].phone.page.goto(address.partition("#")[0] + "manifest.json")
        return browsers[-1].phone, address

    yield launch
    for each in browsers:
        each.close()


def python_of(phone):
    restored = started_from(phone.page) == "snapshot"
    worker = next(w for w in reversed(phone.page.workers) if w.url.endswith("python.js"))
    found = worker.evaluate("program => pyodide.runPython(program)", FRESH)
    return {"restored": restored, **json.loads(found)}


def visit(phone, address):
    phone.page.goto("about:blank")
    phone.page.goto(address, wait_until="commit")
    return python_of(phone)


def wait_for_another_snapshot(page, old):
    deadline = time.monotonic() + 120
    while page.evaluate(DIGEST) in old:
        assert time.monotonic() < deadline
        page.wait_for_timeout(200)


def test_it_holds_no_data_and_each_start_has_its_own_lots_ids_and_clock(start):
    phone, address = start()
    match_id = address.rpartition("/")[2]
    assert phone.page.evaluate(HOLDS, [PLAYER, match_id, "OwnerRouter"]) == ["OwnerRouter"]
    drawn = []
    for _ in range(2):
        before = time.time()
        python = visit(phone, address)
        assert python["restored"]
        assert before < python["time"] < time.time()
        assert python["lags"] == pytest.approx([0, 0], abs=0.5)
        drawn += python["drawn"]
        phone.enable_accessibility()
    assert len(set(drawn)) == 8
    phone.tap("Place 3", "Back", "History")
    phone.sees(PLAYER)


def test_a_start_follows_a_new_time_zone_and_language(start):
    phone, address = start(timezone_id="Asia/Tokyo", locale="ja-JP")
    assert visit(phone, address)["zone"] == ["+09:00", -9 * 3600]
    phone.enable_accessibility().sees("やり直す")


def test_a_damaged_snapshot_is_passed_over_and_made_again(start):
    phone, address = start()
    digest = phone.page.evaluate(DIGEST)
    phone.page.evaluate(ALTER, ["Who is playing", "Who is paying?", False])
    assert not visit(phone, address)["restored"]
    wait_for_another_snapshot(phone.page, (digest, None))
    assert visit(phone, address)["restored"]


def test_after_one_snapshot_that_fails_and_one_that_hangs_the_app_goes_without(start):
    phone, address = start()
    phone.page.evaluate(ALTER, ["cache_event_types", "cache_event_typos", True])
    digest = phone.page.evaluate(DIGEST)
    assert not visit(phone, address)["restored"]
    wait_for_another_snapshot(phone.page, (digest, None))
    digest = phone.page.evaluate(DIGEST)
    phone.page.goto(address.partition("#")[0] + "manifest.json")
    phone.page.add_init_script(HANG_ONCE)
    phone.page.goto(address, wait_until="commit")
    assert not python_of(phone)["restored"]
    phone.enable_accessibility().sees(PLAYER)
    wait_for_another_snapshot(phone.page, (digest,))
    wait_until_the_maker_ends(phone.page)
    assert phone.page.evaluate(DIGEST) is None


def wait_until_the_maker_ends(page):
    deadline = time.monotonic() + 120
    while any(each.url.endswith("make-snapshot.js") for each in page.workers):
        assert time.monotonic() < deadline
        page.wait_for_timeout(200)


def test_on_a_full_disk_the_snapshot_gives_its_room_to_a_move(start):
    phone, address = start()
    assert visit(phone, address)["restored"]
    phone.enable_accessibility()
    tools = phone.page.context.new_cdp_session(phone.page)
    origin = {"origin": address.partition("/#")[0]}
    used = tools.send("Storage.getUsageAndQuota", origin)["usage"]
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": used - 1e6})
    phone.tap("Place 3")
    phone.sees("Place 3. 1 food")
    assert phone.page.evaluate(DIGEST) is None
    assert not visit(phone, address)["restored"]
    phone.enable_accessibility().sees("Place 3. 1 food")
