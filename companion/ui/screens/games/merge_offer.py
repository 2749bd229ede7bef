"""What is asked when a game is given the name of another."""

import flet as ft

from companion.app.catalogue.known_games import KnownGame
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Do, Ui, do


def merge_offer(say: Translator, game: KnownGame, other: KnownGame, merge: Do) -> Dialog:
    text = say("games.name-taken.text", title=game.title, other=other.title)

    def body(ui: Ui) -> list[ft.Control]:
        return [
            w.quiet(ui, text, 15, margin=6),
            w.button(ui, say("games.merge-them"), ui.closing(merge), "strong"),
            w.button(ui, say("cancel"), do(ui.taps.close_dialog)),
        ]

    return Dialog(say("games.name-taken", other=other.title), body)
