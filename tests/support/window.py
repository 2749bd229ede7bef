"""The real screens in a real Flet session, without a browser. Uses Flet's private API."""

import asyncio
import re
from typing import ClassVar

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.ui.hosts.layers import layers
from companion.ui.runtime.taps import DoubleTapGuard
from companion.ui.runtime.window import AppWindow
from tests.support.client_mirror import Mirror


def encode(body):
    """Flet also takes its snapshots for the next diff here."""
    return msgpack.packb(body, default=configure_encode_object_for_msgpack(BaseControl))


class Client(Connection):
    """Encodes what it is sent, as a real connection would, and answers every call."""

    def __init__(self, answers):
        super().__init__()
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub(self.loop)
        self.page_url = "ws://127.0.0.1"
        self.session = Session(self)
        self.answers = answers
        self.calls = []
        self.mirror = None

    def send_message(self, message):
        packed = encode([message.action, message.body])
        if self.mirror:
            self.mirror.receive(packed)
        assert message.action != MessageAction.SESSION_CRASHED, message.body
        if message.action == MessageAction.INVOKE_METHOD:
            call = message.body
            self.calls.append((call.name, call.args))
            if call.name == "push_route":
                self.loop.create_task(
                    self.session.dispatch_event(call.control_id, "route_change", call.args)
                )
            answer = (call.control_id, call.call_id, self.answers.get(call.name), None)
            self.loop.call_soon(self.session.handle_invoke_method_results, *answer)


def connect(route="/", size=(390, 844), answers=None, mirrored=False):
    client = Client(answers or {})
    client.session.apply_page_patch(
        {"route": route, "width": size[0], "height": size[1], "web": True}
    )
    page = encode(client.session.get_page_patch())
    client.mirror = Mirror(page) if mirrored else None
    _context_page.set(client.session.page)
    return client


async def settle():
    """Lets the tasks that an event started run."""
    for _ in range(8):
        await asyncio.sleep(0)


def walk(control):
    if isinstance(control, list):
        for each in control:
            yield from walk(each)
    elif isinstance(control, BaseControl) and getattr(control, "visible", True):
        yield control
        if not (isinstance(control, ft.Semantics) and control.disabled):
            for name in ("_b", "content", "controls"):
                yield from walk(getattr(control, name, None))


class Window:
    """One window of the app, driven by spoken label."""

    # As on a server, a session lives on after the test has let go of its window.
    opened: ClassVar[list] = []

    @classmethod
    async def open(cls, router, route="/", size=(390, 844), answers=None, mirrored=False):
        self = cls()
        cls.opened.append(self)
        self.client = connect(route, size, answers, mirrored)
        self.mirror = self.client.mirror
        self.page = self.client.session.page
        self.app = AppWindow(self.page, router, layers)
        self.shell = self.app.shell
        self.now = 0.0
        self.app.guard = DoubleTapGuard(lambda: self.now)
        await self.app.start()
        await settle()
        return self

    @property
    def screen(self):
        return self.app.navigation.screen

    @property
    def route(self):
        return self.screen.route.path

    @property
    def journal(self):
        return self.screen.session.journal

    @property
    def notice(self):
        return self.shell.overlays.notice.text if self.shell.overlays.notice else ""

    def controls(self):
        return list(walk(self.page.views[0].controls))

    def text(self):
        labels = (c.label for c in self.controls() if isinstance(c, ft.Semantics | ft.TextField))
        values = (c.value for c in self.controls() if isinstance(c, ft.Text))
        return "\n".join(filter(None, [*labels, *values])).replace("\N{NO-BREAK SPACE}", " ")

    def buttons(self):
        return [c for c in self.controls() if isinstance(c, ft.Semantics) and c.button]

    def button(self, name):
        for button in self.buttons():
            if re.match(re.escape(name) + r"(?!\w)", button.label):
                return button.parent
        raise AssertionError(f"no button {name!r} in:\n{self.text()}")

    async def send(self, control, event, data=None):
        await self.client.session.dispatch_event(control._i, event, data)
        await settle()

    async def tap(self, *names, after=1.0, at=None):
        for name in names:
            self.now += after
            if at:
                self.app.touched(at)
            await self.send(self.button(name), "click")

    async def press(self, name):
        await self.send(self.button(name), "tap_down", {"k": "touch", "g": {"x": 0, "y": 0}})

    async def lift(self, name):
        await self.send(self.button(name), "click")
        await settle()

    def fields(self):
        return [c for c in self.controls() if isinstance(c, ft.TextField)]

    def field(self, label):
        return next(field for field in self.fields() if field.label == label)

    async def type(self, label, value, submit=True):
        field = self.field(label)
        await self.send(field, "change", value)
        if submit:
            await self.send(field, "submit", value)

    async def until(self, holds):
        for _ in range(500):
            if holds():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"still not so:\n{self.text()}")

    async def leave(self):
        """As the server does when a connection has ended and its session expired."""
        await self.client.session.disconnect(0)
        self.client.session.close()
        self.opened.remove(self)
        await settle()

    async def go(self, route):
        await self.send(self.page, "route_change", {"route": route})
