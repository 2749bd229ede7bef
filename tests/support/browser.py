"""Drives the app in real Chromium, through the accessibility tree, as a person would."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from scripts.browsers import chromium_path
from tests.support.tap_pace import TapPace

ROOT = Path(__file__).parents[2]
# Loopback by another name, which a browser trusts no more than an address on a home network.
NOT_SECURE_HOST = "computer.test"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # Nothing but loopback resolves, even for workers, whose requests Playwright cannot stop.
    f"--host-resolver-rules=MAP {NOT_SECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
PHONE = (390, 844)
ON_LOOPBACK = ("--lan", "--lan-address", "127.0.0.1", "--lan-port", "0")
TIMEOUT_MS = 90_000

SCREEN_TEXT = """() => [...document.querySelectorAll('[id^=flt-semantic-node]')].map(node =>
    (node.getAttribute('aria-label')
        ?? (node.querySelector('[id]') ? '' : node.textContent))
    + (node.getAttribute('aria-current') === 'true' ? ' [chosen]' : '')
    + (node.getAttribute('aria-checked') === 'true' ? ' [ticked]' : '')
).filter(Boolean).join('\\n')"""


def launch_options():
    """With no path, Playwright takes its own download."""
    return {"executable_path": chromium_path(), "args": FLAGS}


def context_options(size=PHONE, locale="en-GB", **options):
    return {"viewport": {"width": size[0], "height": size[1]}, "locale": locale, **options}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`tableside --web` in a process of its own."""

    def __init__(self, data_dir, *arguments, port=0, environment=None, command=None):
        self.data_dir = data_dir
        self._command = [*(command or [sys.executable, str(ROOT / "main.py")]), "--web"]
        self._arguments = ["--data-dir", str(data_dir), *arguments]
        self._environment = {**os.environ, "LC_ALL": "C", **(environment or {})}
        self.port = port
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port), *self._arguments],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=self._environment,
            cwd=Path(self.data_dir).parent,
        )
        printed = ""
        while "Tableside is at" not in printed:
            printed += self.process.stdout.readline() or pytest.fail(f"it stopped after: {printed}")
        *self.links, self.address = re.findall(r"http://\S+", printed)
        self.port = urlsplit(self.address).port
        # Without the key, as the address bar shows it once the browser remembers that.
        self.origin = self.address.partition("/?")[0]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Phone:
    """One browser page, driven by spoken label."""

    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.foreign_requests = []
        self._pace = TapPace()
        page.set_default_timeout(TIMEOUT_MS)
        page.on("request", self._note_request)

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in ("127.0.0.1", NOT_SECURE_HOST):
            self.foreign_requests.append(request.url)

    def open(self, address):
        self.page.goto(address)
        return self.enable_accessibility()

    def reload(self):
        self.page.reload()
        return self.enable_accessibility()

    def enable_accessibility(self):
        """Also waits for a first button."""
        self.page.locator("flt-semantics-placeholder").wait_for(state="attached")
        self.page.evaluate("document.querySelector('flt-semantics-placeholder').click()")
        self.page.get_by_role("button").first.wait_for(state="attached")
        return self

    def wait_disconnected(self):
        self.page.get_by_text(re.compile("Out of touch|接続が切れました")).wait_for()

    def wait_reconnected(self):
        """The page may reload itself on the way."""
        self.page.locator("#cover[hidden]").wait_for(state="attached")
        return (
            self.enable_accessibility()
            if self.page.locator("flt-semantics-placeholder").count()
            else self
        )

    def text(self):
        return self.page.evaluate(SCREEN_TEXT)

    def sees(self, *phrases):
        try:
            self.page.wait_for_function(
                f"phrases => {{ const text = ({SCREEN_TEXT})();"
                " return phrases.every(phrase => text.includes(phrase)) }",
                arg=phrases,
                polling=30,
            )
        except PlaywrightTimeout:
            raise AssertionError(f"{phrases} not in:\n{self.text()}") from None

    def button(self, name):
        """Or a tick box, by the start of its spoken label."""
        start = re.compile("^" + re.escape(name).replace("/", r"\/") + r"(?!\w)")
        button, tick_box = (self.page.get_by_role(r, name=start) for r in ("button", "checkbox"))
        return button.or_(tick_box).first

    def box_of(self, locator):
        """Flutter may replace a node as it is measured, and the old one has no box."""
        deadline = time.monotonic() + 20
        while (box := locator.bounding_box()) is None:
            assert time.monotonic() < deadline, f"{locator} has no box"
            self.page.wait_for_timeout(30)
        return box

    def centre_of(self, name):
        button = self.button(name)
        try:
            box = self.box_of(button)
        except PlaywrightTimeout:
            raise AssertionError(f"no button {name!r} in:\n{self.text()}") from None
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *names, changes=True):
        for name in names:
            point = self.centre_of(name)
            before = self.text()
            self._pace.wait(name, point)
            self.page.mouse.click(*point)
            self.taps += 1
            if changes:
                self.wait_for_change(before)
            self._pace.answered()

    def activate(self, *names):
        """As a screen reader does: no pointer, and the control need not be in view."""
        for name in names:
            self.button(name).wait_for(state="attached")
            before = self.text()
            self._pace.wait(name, self.centre_of(name))
            self.button(name).dispatch_event("click")
            self.wait_for_change(before)
            self._pace.answered()

    def wait_for_change(self, before):
        try:
            self.page.wait_for_function(f"old => ({SCREEN_TEXT})() !== old", arg=before, polling=20)
        except PlaywrightTimeout:
            raise AssertionError(f"nothing changed in:\n{before}") from None

    def type(self, label, value, submit=True):
        field = self.page.get_by_role("textbox", name=label)
        field.click()
        self.page.wait_for_timeout(200)
        self.page.keyboard.press("Control+A")
        self.page.keyboard.insert_text(value)
        self.page.wait_for_timeout(100)
        if submit:
            before = self.text()
            self.page.keyboard.press("Enter")
            self.wait_for_change(before)

    def downloaded(self, name):
        with self.page.expect_download() as download:
            self.tap(name, changes=False)
        return download.value.path().read_bytes()

    def choose_file(self, name, path):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name, changes=False)
        chooser.value.set_files(path)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_timeout(500)

    def shot(self, path):
        self.page.wait_for_timeout(500)
        self.page.screenshot(path=path)
