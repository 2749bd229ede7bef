"""Puts a page's filters behind one button, where they would fill a phone that is on its side."""

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import Ui, do

# In pixels of ordinary text.
_LEAST_HEIGHT = 340


class FoldedFilters:
    def __init__(self) -> None:
        self._folds = self._opened = False
        self._measured_for: tuple[float, float] | None = None

    def folds(self, ui: Ui) -> bool:
        """Whether the screen is too low for the filters.

        A new height alone changes nothing, as that is the keyboard opening for a search.
        """
        if self._measured_for != (ui.width, ui.scale):
            self._measured_for = (ui.width, ui.scale)
            self._folds = ui.wide and ui.height / ui.scale < _LEAST_HEIGHT
        return self._folds

    def shows(self, ui: Ui) -> bool:
        return self._opened or not self.folds(ui)

    def button(self, ui: Ui, label: str, says: str = "") -> list[ft.Control]:
        """The button that unfolds the filters, or nothing where there is room for them."""
        if not self.folds(ui):
            return []
        return [w.chip(ui, label, do(self._toggle), self._opened, symbol="settings", says=says)]

    def _toggle(self) -> None:
        self._opened = not self._opened
