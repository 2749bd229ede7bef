"""A static host on loopback, and a phone's browser whose profile outlives it."""

import os
import signal
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.browser import Phone, context_options, launch_options


class StaticHost:
    """Serves `root`, which may be changed while it runs.

    Paths in `broken` are cut short, and those in `slow` take that many seconds.
    """

    def __init__(self, root, port=0):
        self.root, self.broken, self.served = root, set(), []
        self.slow = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, self))
        self.port = self._server.server_address[1]
        self.address = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.root)

    def send_head(self):
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def copyfile(self, source, target):
        path = self.path.partition("?")[0]
        self.host.served.append(path)
        time.sleep(self.host.slow.get(path, 0))
        target.write(source.read(1000 if path in self.host.broken else -1))

    def log_message(self, *_):
        pass


class PersistentBrowser:
    def __init__(self, playwright, profile, **options):
        self.context = playwright.chromium.launch_persistent_context(
            profile, **launch_options(), **context_options(**options)
        )
        self.phone = Phone(self.context.pages[0])

    def close(self):
        self.context.close()

    def kill(self):
        """Kills every browser process, so that none can finish a write."""
        session = self.context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            os.kill(process["id"], signal.SIGKILL)


def put_in_browser(page, folder):
    """Gives the offline app a data folder's files, from its next start."""
    files = {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.json")
    }
    script = """async files => {
        const backend = await import(new URL("backend.js", location.href));
        await backend.commit(await backend.generation(), Object.keys(files), Object.values(files));
    }"""
    page.evaluate(script, files)


ARE_CACHED = """async names => {
    const keys = (await Promise.all((await caches.keys()).map(
        async name => (await caches.open(name)).keys()))).flat();
    return names.every(name => keys.some(key => key.url.includes(name)));
}"""


# What Python started from, once the first screen is up: "sources", "bytecode" or "snapshot".
STARTED_FROM = """() => performance.getEntriesByType("mark")
    .find(mark => mark.name.startsWith("from-"))?.name.slice("from-".length)"""


def started_from(page):
    return page.wait_for_function(STARTED_FROM, polling=100).json_value()


def wait_until_cached(page, *names):
    for _ in range(600):
        if page.evaluate(ARE_CACHED, list(names)):
            return
        page.wait_for_timeout(200)
    raise AssertionError(f"never cached: {names}")
