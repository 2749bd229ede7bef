"""Uses the app in any engine, by spoken label, and waits only for conditions."""

import base64
import time

from tests.support.browser import SCREEN_TEXT
from tests.support.engines.common import PageChanged
from tests.support.tap_pace import TapPace

TIMEOUT_SECONDS = 60
START_SECONDS = 300

# The middle of a control, once it has kept its place for two frames.
_PLACE = """async (selector, name) => {
    const place = () => {
        const found = [...document.querySelectorAll(selector)].find(node => {
            const label = node.getAttribute("aria-label") ?? node.textContent;
            return label.startsWith(name) && !/\\w/.test(label.charAt(name.length));
        });
        const box = found?.getBoundingClientRect();
        return box?.width ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
    };
    const before = place();
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    return String(before) === String(place()) ? before : null;
}"""
_ENABLE_ACCESSIBILITY = """() => {
    if (window.leaving || !document.getElementById("cover")?.hidden) return false;
    document.querySelector("flt-semantics-placeholder")?.click();
    return Boolean(document.querySelector("flt-semantics[role=button]"));
}"""
_COVER = """() => {
    const cover = document.getElementById("cover");
    return cover && !cover.hidden && !window.leaving ? cover.innerText : "";
}"""
# WebDriver cannot reach the system's dialog, so this answers in its place.
_OFFER_FILE = """(name, encoded) => {
    HTMLInputElement.prototype.click = function () {
        const chosen = new DataTransfer();
        chosen.items.add(new File([Uint8Array.from(atob(encoded), c => c.charCodeAt(0))], name));
        this.files = chosen.files;
        setTimeout(() => this.dispatchEvent(new Event("change", { bubbles: true })));
    };
}"""


class User:
    def __init__(self, launch):
        self._launch = launch
        self.browser = launch()
        self._pace = TapPace()

    def restart(self):
        self.close()
        self.browser = self._launch()

    def close(self):
        browser, self.browser = self.browser, None
        if browser:
            browser.close()

    def until(self, function, *arguments, seconds=TIMEOUT_SECONDS):
        """Returns the first true result of a JavaScript function."""
        deadline, failure = time.monotonic() + seconds, None
        while time.monotonic() < deadline:
            try:
                if result := self.browser.run(function, *arguments):
                    return result
                failure = None
            except PageChanged as error:
                failure = error
            time.sleep(0.2)
        shown = self.browser.run(_COVER) or self.text()
        raise AssertionError(
            f"Waited in vain for {arguments or function} at:\n{shown}"
        ) from failure

    def visit(self, address):
        self._leave()
        self.browser.open(address)

    def open(self, address):
        self.visit(address)
        self.enable_accessibility()

    def enable_accessibility(self):
        """Waits for the first screen, and switches the accessibility tree on."""
        self.until(_ENABLE_ACCESSIBILITY, seconds=START_SECONDS)

    def text(self):
        return self.browser.run(SCREEN_TEXT)

    def sees(self, *phrases):
        self.until(f"(...all) => all.every(each => ({SCREEN_TEXT})().includes(each))", *phrases)

    def sees_on_cover(self, *phrases):
        shows = f"(...all) => all.every(each => ({_COVER})().includes(each))"
        self.until(shows, *phrases, seconds=START_SECONDS)

    def centre_of(self, name):
        return self.until(_PLACE, "[role=button], [role=checkbox]", name)

    def tap(self, *names, changes=True):
        for name in names:
            point, before = self.centre_of(name), self.text()
            self._pace.wait(name, point)
            self.browser.click(*point)
            if changes:
                self.until(f"(_, old) => ({SCREEN_TEXT})() !== old", f"{name} to answer", before)
            self._pace.answered()

    def type(self, label, keys):
        self.browser.click(*self.until(_PLACE, "input, textarea", label))
        self.until("label => document.activeElement.ariaLabel?.startsWith(label)", label)
        self.browser.press(keys)

    def choose_file(self, name, path):
        self.browser.run(_OFFER_FILE, path.name, base64.b64encode(path.read_bytes()).decode())
        self.tap(name)

    def _leave(self):
        """Marks the page, so that it is not taken for the one that replaces it."""
        self.until("() => window.leaving = true")
