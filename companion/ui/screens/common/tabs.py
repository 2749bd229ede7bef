"""The five main screens, and what they share."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.ui import widgets as w
from companion.ui.routes import HOME, TABS, Route, Tab
from companion.ui.runtime import MARGIN, Do, Ui
from companion.ui.runtime.screen import Screen


def tab_page(
    ui: Ui,
    screen: Screen,
    body: Sequence[ft.Control],
    beside_title: Sequence[ft.Control] = (),
    footer: Sequence[ft.Control] = (),
) -> ft.Control:
    (tab,) = (each for each in TABS if each == screen.route)
    top = None if tab == HOME else w.header(ui, ui.say(f"tab.{tab.name}"), "", None)
    if beside_title:
        top = w.row(
            [ft.Container(top, expand=True), *beside_title], margin=ft.Margin(0, 4, MARGIN, 2)
        )
    return w.page(ui, top, body, footer, tabs=_tab_bar(ui, tab, screen.shell.to))


def empty_state(ui: Ui, screen: Screen, art: str, message: str) -> ft.Control:
    """For a screen with nothing to show yet."""
    start = w.button(
        ui, ui.say("empty.play"), screen.shell.to(HOME), "strong", width=220 * ui.scale
    )
    return w.centred(
        [w.picture(art, 130), w.quiet(ui, message, 16, centred=True), start],
        18,
        margin=ft.Margin.only(top=50),
    )


def _tab_bar(ui: Ui, current: Tab, to: Callable[[Route], Do]) -> ft.Control:
    width = w.page_width(ui) / len(TABS)

    def tab_button(tab: Tab) -> ft.Control:
        here, label = tab == current, ui.say(f"tab.{tab.name}")
        colour = ui.colours.accent if here else ui.colours.quiet
        words = w.text(
            ui, label, w.fitting(ui, label, width, 12, 9), bold=here, colour=colour, lines=1
        )
        return w.tappable(
            ui,
            label,
            to(tab),
            w.centred([w.icon(ui, tab.name, colour), words], 1),
            selected=here,
            width=width,
            height=ui.row + 2,
            alignment=w.CENTRE,
            border_radius=16,
            bgcolor=ui.colours.card if here else ft.Colors.TRANSPARENT,
        )

    return ft.Container(
        w.row([tab_button(tab) for tab in TABS], 0, alignment=w.MIDDLE),
        padding=4,
        bgcolor=ui.colours.well,
    )
