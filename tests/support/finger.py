"""Real touches in Chromium with the accessibility tree off, so that Flutter's hit test decides."""

import time
from itertools import pairwise

# Notes when Flutter reports a finger on a control, and when it next hears from the app.
_WATCH = """
window.downs = [];
window.heard = [];
const send = WebSocket.prototype.send;
const hear = () => heard.push(performance.now());
WebSocket.prototype.send = function (packet) {
    this.addEventListener("message", hear);
    if (new TextDecoder().decode(packet).includes("tap_down")) downs.push(performance.now());
    return send.call(this, packet);
};
"""
_PAINT_SLOWLY = """([touches, ms]) => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = paint => request(time => {
        if (downs.length === touches && heard.at(-1) > downs.at(-1)) {
            window.requestAnimationFrame = request;
            for (const end = performance.now() + ms; performance.now() < end; );
        }
        paint(time);
    });
}"""
_AT_REST = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    return performance.now() - Math.max(...heard, ...downs) > 1000 && heard.length > 0;
}"""


class Finger:
    def __init__(self, page, address):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        page.add_init_script(_WATCH)
        page.goto(address)
        page.locator("#cover").wait_for(state="hidden")
        self.rest()

    def go(self, route):
        self._page.evaluate("route => { heard.length = 0; location.hash = route }", route)
        self.rest()

    def rest(self):
        """Waits until the app has been quiet for longer than any double tap."""
        deadline = time.monotonic() + 60
        while not self._page.evaluate(_AT_REST):
            assert time.monotonic() < deadline, "The app did not come to rest"
            time.sleep(0.1)

    def paint_slowly(self, after_touches, ms):
        """Holds up the frame that shows the answer to that many touches, as a slow phone does."""
        self._page.evaluate("downs.length = 0")
        self._page.evaluate(_PAINT_SLOWLY, [after_touches, ms])

    def tap(self, points, gap_ms=0):
        """Returns the gaps that there really were, and the app's longest delay, in ms.

        There is one gap fewer for each touch that hit no control.
        """
        self._page.evaluate("downs.length = 0")
        for x, y in points:
            due = time.monotonic() + gap_ms / 1000
            for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": fingers}
                self._devtools.send("Input.dispatchTouchEvent", event)
            time.sleep(max(0, due - time.monotonic()))
        self.rest()
        downs, heard = self._page.evaluate("[downs, heard]")
        delay = min((at - downs[0] for at in heard if downs and at > downs[0]), default=0)
        return [later - earlier for earlier, later in pairwise(downs)], delay
