"""What `runtime/flet_private.py` assumes of Flet. A failure after an upgrade says what moved."""

import ast
import inspect

import flet as ft
import msgpack
import pytest
from flet.controls import base_control
from flet.messaging.protocol import MessageAction, RegisterClientRequestBody
from flet_web.fastapi import FletApp

from companion.ui.runtime import flet_private
from tests.support.browser import ROOT
from tests.support.window import connect

FLET_CHANGED = "Flet has changed: mend or delete this part of companion/ui/runtime/flet_private.py"


async def test_a_late_answer_is_an_error_to_flet_and_ignored_by_us():
    session = connect().session
    answer = (10**9, "call", None, None)
    assert hasattr(session, "handle_invoke_method_results"), FLET_CHANGED
    with pytest.raises(RuntimeError):
        session.handle_invoke_method_results(*answer)
    flet_private.ignore_late_answers(session.page)
    session.handle_invoke_method_results(*answer)


async def test_an_events_type_is_looked_up_once(monkeypatch, open_match):
    assert hasattr(base_control, "get_event_field_type"), FLET_CHANGED
    asked, look_up = [], base_control.get_event_field_type

    def counting(control, field):
        asked.append((type(control), field))
        return look_up(control, field)

    monkeypatch.setattr(base_control, "get_event_field_type", counting)
    flet_private.cache_event_types()
    window = await open_match("stray-cat", ["Aki", "Ben"])
    await window.tap("Place 3", "Hold: Ben")
    assert asked.count((ft.Container, "on_click")) == 1, FLET_CHANGED


def test_a_registration_is_recognised_and_can_lose_its_session():
    assert "session_id" in inspect.signature(RegisterClientRequestBody).parameters, FLET_CHANGED
    body = {"session_id": "old", "page_name": "", "page": {}}
    packet = b"\0" + msgpack.packb([MessageAction.REGISTER_CLIENT.value, body])
    anew = flet_private.asking_for_new_session(packet)
    assert msgpack.unpackb(anew[1:])[1] == body | {"session_id": ""}
    tap = b"\0" + msgpack.packb([MessageAction.CONTROL_EVENT.value, {}])
    kinds = map(flet_private.is_registration, (anew, tap, b"\1" + tap[1:], b"\0?", b"", None))
    assert list(kinds) == [True, False, None, None, None, None]


def test_the_server_still_sends_through_the_method_that_connection_py_overrides():
    assert "send_message" in vars(FletApp), FLET_CHANGED
    assert list(inspect.signature(FletApp).parameters)[:5] == [
        *("loop", "executor", "main", "before_main", "session_timeout_seconds")
    ], FLET_CHANGED


def test_no_other_module_imports_from_inside_flet():
    public = {"flet", "flet.canvas", "flet_charts", "flet_desktop", "flet_web.fastapi"}
    importers = set()
    for path in (ROOT / "companion").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules = [node.module] if hasattr(node, "module") else [n.name for n in node.names]
                if any(name.startswith("flet") and name not in public for name in modules):
                    importers.add(path.name)
    assert importers == {"flet_private.py"}
