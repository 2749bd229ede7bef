"""Starts pages in Chromium, and times what Flutter paints in them."""

from benchmarks.plain_site import build_plain_site
from tests.support.static_host import PersistentBrowser, StaticHost, wait_until_cached

# Once these are on the device, the offline app has finished its work in the background.
LAST_CACHED = ("snapshot.bin", "canvaskit.wasm", "emoji.woff2", "Regular.otf", "Bold.otf")
# The next start then goes without, and makes another.
REMOVE_SNAPSHOT = "async () => (await caches.open((await caches.keys())[0])).delete('snapshot.bin')"
# Notes when Flutter hands over the first frame begun after each patch from Python.
STOPWATCH = """
window.paints = [];
window.lastFrame = 0;
let patches = [], drawing = [];
addEventListener("pointerup", () => { window.tapped = performance.now(); paints.length = 0 }, true);
window.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", ({ data }) => {
      if (data instanceof Uint8Array && data[2] === 2) patches.push(new TextDecoder().decode(data));
    });
  }
};
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((time) => {
  drawing.push(...patches.splice(0));
  callback(time);
});
const show = ImageBitmapRenderingContext.prototype.transferFromImageBitmap;
ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
  show.call(this, bitmap);
  lastFrame = performance.now();
  paints.push(...drawing.splice(0).map((text) => ({ text, at: performance.now() })));
};
"""


def painted(page, marker):
    """Milliseconds from the last tap, or else the page's start, until `marker` was drawn."""
    found = "marker => paints.find(p => p.text.includes(marker))?.at - (window.tapped ?? 0)"
    return page.wait_for_function(found, arg=marker, polling=250).json_value()


def cold_start(playwright, profile, address, marker, script=""):
    persistent = PersistentBrowser(playwright, profile)
    persistent.context.add_init_script(STOPWATCH + script)
    persistent.phone.page.goto(address)
    return persistent, painted(persistent.phone.page, marker)


def install_plain(playwright, scratch, name, program):
    host = StaticHost(build_plain_site(scratch / name, program))
    persistent, _ = cold_start(playwright, scratch / f"{name}.profile", host.address, "Ready")
    wait_until_cached(persistent.phone.page, "app.zip")
    persistent.close()
    host.stop()
    return scratch / f"{name}.profile", host.address, "Ready"
