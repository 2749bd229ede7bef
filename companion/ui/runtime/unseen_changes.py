"""Knows which buttons another screen's move has only just put there."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass

import flet as ft

from companion.ui.runtime.taps import Do
from companion.ui.runtime.tree import has_button


@dataclass
class _Change:
    # Ends once the user can have seen it.
    reaction_time: asyncio.Task[None]
    before: list[ft.Control]
    after: list[ft.Control] | None = None


class UnseenChanges:
    """Flet runs a click against the newest drawing, which the finger may not have aimed at."""

    def __init__(self) -> None:
        self._changes: list[_Change] = []

    def add(self, before: list[ft.Control], reaction_time: asyncio.Task[None]) -> None:
        self.drop_seen()
        self._changes.append(_Change(reaction_time, before))

    def note_drawing(self, layers: list[ft.Control]) -> None:
        for change in self._changes:
            change.after = change.after or layers

    def drop_seen(self) -> None:
        self._changes = [each for each in self._changes if not each.reaction_time.done()]

    def have_brought(self, name: Hashable, action: Do) -> bool:
        return any(
            has_button(each.after or [], name, action) and not has_button(each.before, name, action)
            for each in self._changes
        )
