"""Stacks up a window: the screen, a dialog, a notice, and what a screen reader is told."""

import logging

import flet as ft

from companion.ui import widgets as w
from companion.ui.routes import HOME
from companion.ui.runtime import MARGIN, TARGET, Ui, do, memo
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.runtime.tree import walk


def layers(ui: Ui, shell: Shell, screen: Screen | None) -> list[ft.Control]:
    overlays = shell.overlays
    try:
        base = screen.build(ui) if screen else _error_page(ui, shell)
        over = [w.dialog_layer(ui, overlays.dialog)] if screen and overlays.dialog else []
    except Exception:
        # If this reached Flet, the window would freeze with no message.
        logging.getLogger("tableside").exception("Drawing a screen failed")
        base, over = _error_page(ui, shell), []
    covered = bool(over)
    if overlays.notice and (covered or not (screen and screen.shows_notices)):
        side = (ui.width - w.page_width(ui)) / 2
        box = w.notice_box(ui, overlays.notice, close=do(overlays.dismiss_notice))
        # Over the title: clear of Back on its left, and of a dialog's Close on its right.
        # Without Back, the title starts further left, and no stump of it may show.
        left = side + TARGET - MARGIN if _has_back(ui, base) and not covered else side
        over.append(ft.Container(box, left=left, right=side + TARGET * covered, top=2))
    # A key of its own keeps one screen from inheriting another's scroll position.
    key = (screen.route if screen else HOME).path
    below = ft.Semantics(content=base, key=key, exclude_semantics=covered, disabled=covered)
    return [below, _announcer(overlays.announcement), *over]


def _has_back(ui: Ui, screen: ft.Control) -> bool:
    back = ui.say("back")
    return any(isinstance(each, ft.Semantics) and each.label == back for each in walk([screen]))


def _error_page(ui: Ui, shell: Shell) -> ft.Control:
    home = w.button(ui, ui.say("broken.home"), shell.to(HOME), "strong")
    top = w.header(ui, ui.say("broken.title"), "", None)
    return w.page(ui, top, [w.quiet(ui, ui.say("broken.text"), 16)], [home])


@memo
def _announcer(message: str) -> ft.Control:
    region = ft.Semantics(content=w.blank(1, 1), label=message, live_region=True, container=True)
    return ft.Column([region], left=0, bottom=0)
