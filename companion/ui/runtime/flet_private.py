"""All that relies on Flet's private parts. `test_flet_private.py` checks each of them."""

from contextlib import suppress
from typing import Any

import flet as ft
import msgpack
from flet.controls import base_control
from flet.messaging.protocol import MessageAction

# The first byte of a packet that holds a message, and not a data channel's bytes.
_MESSAGE = b"\0"


def ignore_late_answers(page: ft.Page) -> None:
    """Flet stops listening to a client that answers for an unknown control, as happens when a slow
    answer arrives after a reconnection.
    """
    session: Any = page.session
    handle = session.handle_invoke_method_results

    def tolerant(control_id: int, *answer: object) -> None:
        if control_id in session.index:
            handle(control_id, *answer)

    session.handle_invoke_method_results = tolerant


def cache_event_types() -> None:
    """Flet reads all of a control's annotations for every event, which takes Pyodide 1 to 2 ms."""
    module: Any = base_control
    look_up, known = module.get_event_field_type, dict[tuple[type, str], object]()

    def event_type(control: object, field: str) -> object:
        if (type(control), field) not in known:
            known[type(control), field] = look_up(control, field)
        return known[type(control), field]

    module.get_event_field_type = event_type


def is_registration(packet: bytes | None) -> bool | None:
    """Whether a client's packet asks for a session. None if it is none of Flet's messages."""
    with suppress(ValueError, TypeError, LookupError, msgpack.UnpackException):
        if packet and packet.startswith(_MESSAGE):
            action = MessageAction(msgpack.unpackb(packet[1:], strict_map_key=False)[0])
            return action == MessageAction.REGISTER_CLIENT
    return None


def asking_for_new_session(registration: bytes) -> bytes:
    """To resume a session, Flet sends the whole page again, and its client compares that with the
    page on show in a time that doubles with each level of nesting."""
    with suppress(ValueError, TypeError, LookupError, msgpack.UnpackException):
        action, body = msgpack.unpackb(registration[1:], strict_map_key=False)
        return _MESSAGE + bytes(msgpack.packb([action, {**body, "session_id": ""}]))
    return registration
