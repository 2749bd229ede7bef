"""Keeps controls from one drawing to the next, so that a tap costs only what it changes.

Flet's diff passes over a control that is the very object it sent last time. Its own `memo` wraps
each widget in a component, which costs as much to compare as a control does.
"""

import itertools
from collections.abc import Callable, Hashable, Mapping
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

import flet as ft

P = ParamSpec("P")
Built = TypeVar("Built", bound=ft.BaseControl)


class Call(NamedTuple):
    key: int
    arguments: object
    control: Any
    inner: "Calls"


# By name, widget, and how many such calls came before.
Calls = Mapping[tuple[Hashable, object, int], Call]


class _Frame(NamedTuple):
    earlier: Calls
    made: dict[tuple[Hashable, object, int], Call]
    counts: dict[Hashable, int]


_frame: ContextVar[_Frame] = ContextVar("frame")
_keys = itertools.count(1)


def build_reusing(earlier: Calls, build: Callable[[], Built]) -> tuple[Built, Calls]:
    """Builds, reusing the controls in `earlier`. Also returns those for the next drawing."""
    frame = _Frame(earlier, {}, {})
    token = _frame.set(frame)
    try:
        return build(), frame.made
    finally:
        _frame.reset(token)


def named(name: Hashable, build: Callable[P, Built], /, *args: P.args, **kwargs: P.kwargs) -> Built:
    """Calls `build` as `memo` would, for one of a list whose members come and go."""
    earlier, made, counts = _frame.get()
    counts[name] = counts.get(name, 0) + 1
    place = (name, build, counts[name])
    call = earlier.get(place)
    if call is None or call.arguments != (args, kwargs):
        key = call.key if call else next(_keys)
        built, inner = build_reusing(call.inner if call else {}, lambda: build(*args, **kwargs))
        # Flet copies ids between controls that it compares. The key keeps it from comparing a
        # reused control with another call's.
        if built.key is None:
            built.key = key
        call = Call(key, (args, kwargs), built, inner)
    made[place] = call
    control: Built = call.control
    return control


def memo(build: Callable[P, Built]) -> Callable[P, Built]:
    """Builds again only when the arguments differ from those of the same call last time."""

    @wraps(build)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Built:
        return named(build, build, *args, **kwargs)

    return remembered
