"""The static site with touch, the safe area, the wake lock and files."""

import json

import pytest

from companion.api import read_record
from tests.support.import_export import play_file, unzipped
from tests.support.move_notation import entries
from tests.support.sample_data import create_sample_data
from tests.support.simulated_games import NAMES
from tests.support.static_host import PersistentBrowser, put_in_browser
from tests.support.stored_matches import run, store_match, tally

# Notes what the app asks of the phone. `show` switches away from the app and back.
INSTALLED_PHONE = """
window.asked = [];
const query = matchMedia;
window.matchMedia = (text) => query(text.includes("standalone") ? "all" : text);
navigator.vibrate = () => Boolean(asked.push("vibrate"));
let lock = null;
let tapped = false;
addEventListener("pointerup", () => (tapped = true), true);
navigator.wakeLock.request = async (kind) => {
    if (!tapped) {
        asked.push("refused");
        throw new DOMException("As in WebKit, it takes a tap", "NotAllowedError");
    }
    asked.push(kind);
    return (lock = Object.assign(new EventTarget(), { release: async () => {} }));
};
window.show = (shown) => {
    const value = shown ? "visible" : "hidden";
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    if (!shown) lock.dispatchEvent(new Event("release"));
    document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.mark.long
def test_only_a_finger_that_lifts_on_its_target_enters_a_move(playwright, host, tmp_path, folder):
    """With the accessibility tree off, as most people play."""
    journal = store_match(folder, "stray-cat", NAMES[:4], entries("land 0"))
    persistent = PersistentBrowser(playwright, tmp_path / "profile", has_touch=True)
    phone = persistent.phone.open(host.site)
    # Pyodide tells an iPad by this, which a worker has only from touch-points.js.
    python = next(w for w in reversed(phone.page.workers) if w.url.endswith("python.js"))
    assert python.evaluate("navigator.maxTouchPoints") == 1
    put_in_browser(phone.page, folder)
    phone.reload().tap("Continue")
    place = {n: dict(zip("xy", phone.centre_of(f"Place {n}"), strict=True)) for n in range(1, 7)}
    phone.page.reload()
    phone.page.locator("#cover").wait_for(state="hidden")
    phone.page.wait_for_timeout(1500)
    screen = persistent.context.new_cdp_session(phone.page)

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
    phone.enable_accessibility().sees("Place 4. 1 food", "Place 6. 1 food", "2 Feeds to go")
    assert phone.page.url.endswith(journal.id)
    persistent.close()


@pytest.mark.long
def test_installed_it_keeps_to_the_safe_area_stays_awake_and_goes_back(
    playwright, host, tmp_path, folder
):
    journal = store_match(folder, "stray-cat", NAMES[:2])
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    persistent.context.add_init_script(INSTALLED_PHONE)
    phone, page = persistent.phone.open(host.site), persistent.phone.page
    put_in_browser(page, folder)
    page.goto(f"{host.site}#/match/{journal.id}")
    page.wait_for_function("asked.includes('refused')")
    phone.tap("Place 3")
    page.wait_for_function("asked.includes('vibrate') && asked.includes('screen')")

    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content")
    device = persistent.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 59, "bottom": 34}})
    phone.resize(844, 390)
    page.wait_for_timeout(1000)
    boxes = [phone.box_of(button) for button in page.get_by_role("button").all()]
    assert min(box["x"] for box in boxes) == pytest.approx(59, abs=1)
    assert max(box["y"] + box["height"] for box in boxes) <= 390 - 34

    page.evaluate("asked.length = 0; show(false)")
    for state in ("frozen", "active"):
        device.send("Page.setWebLifecycleState", {"state": state})
    page.evaluate("show(true)")
    page.wait_for_function("asked.includes('screen')")
    phone.tap("Hold: Ben", "Log")
    page.wait_for_url("**/log")
    page.go_back()
    phone.sees("Ben: 1 point", "Any more Holds?")
    persistent.close()


@pytest.mark.long
def test_files_go_in_and_out_with_no_server(playwright, host, tmp_path, folder):
    journal = store_match(folder, "penguin-party", ["ᚠᚢᚦ", "千恵"], [tally(1, 4), tally(1, 5)])
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    put_in_browser(phone.page, folder)
    host.stop()
    phone.page.goto(f"{host.site}#/history/{journal.id}")
    phone.tap("Share", "More")
    assert phone.downloaded("Picture").startswith(b"\x89PNG")
    assert read_record(phone.downloaded("Save the match record")).players == ("ᚠᚢᚦ", "千恵")
    phone.page.goto(f"{host.site}#/settings")
    (tmp_path / "plays.bgsplay").write_text(json.dumps(play_file()))
    phone.choose_file("Import", tmp_path / "plays.bgsplay")
    phone.tap("Import now")
    phone.sees("Added: 4")
    phone.tap("Close")
    assert len(unzipped(phone.downloaded("Back up everything"))) == 6
    persistent.close()


@pytest.mark.long
def test_every_screen_draws_in_the_webassembly_build(playwright, host, tmp_path, folder):
    """It tells whole numbers from fractions, which the JavaScript build does not."""
    routes = run(create_sample_data(folder))
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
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
    persistent.close()
