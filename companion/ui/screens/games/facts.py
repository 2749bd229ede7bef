"""A game's players, length, age and owner on its page, and the dialog that changes them."""

from collections.abc import Awaitable, Callable, Mapping

import flet as ft

from companion.app.catalogue.shelf_games import ShelfGame
from companion.app.catalogue.typed_facts import GROUPS, changed_facts, first_texts
from companion.text.shelf_text import facts_line, length, runs
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Do, Ui, do

Save = Callable[[Mapping[str, int | None]], Awaitable[None]]

_OWNED = {True: "shelf.owned.yes", False: "shelf.owned.no", None: "shelf.unknown"}


def facts_card(ui: Ui, game: ShelfGame, edit: Do) -> ft.Control:
    say, facts, unknown = ui.say, game.facts, ui.say("shelf.unknown")
    age = say("shelf.short.age", age=facts.min_age) if facts.min_age else unknown
    players = runs(say, game.seats) or unknown
    minutes = length(say, game) if game.minutes else unknown
    cells = {
        "players-here" if game.seats and game.seats_from_plays else "players": players,
        "minutes-here" if game.minutes_from_plays else "minutes": minutes,
        "age": age,
        "owned": say(_OWNED[facts.owned]),
    }
    across = 4 if ui.scale == 1 or ui.wide else 2
    width = (w.page_width(ui) - 12) / across

    def cell(name: str, value: str) -> ft.Control:
        size = w.fitting(ui, value, width - 6, 14 if value == unknown else 20)
        figure = w.text(ui, value, size, bold=value != unknown, centred=True)
        caption = w.text(ui, say(f"shelf.fact.{name}"), 12, centred=True)
        return w.centred([figure, caption], width=width)

    shown = [cell(*each) for each in cells.items()]
    end = ft.CrossAxisAlignment.END
    rows = [w.row(shown[n : n + across], 0, vertical_alignment=end) for n in range(0, 4, across)]
    title = say("shelf.edit")
    hint = " • ".join([say("shelf.expansion"), title]) if facts.expansion else title
    pencil = w.row([w.icon(ui, "pencil", size=16), w.text(ui, hint, 13)], 6, alignment=w.MIDDLE)
    owned = say("shelf.owned", answer=cells["owned"])
    return w.tappable(
        ui,
        say.sentences([title, facts_line(say, game, in_full=True), owned]),
        edit,
        w.column([*rows, pencil], 8),
        padding=ft.Padding(6, 12, 6, 10),
        **w.surface(ui, w.game_tint(ui, game.game.look)),
    )


def facts_dialog(say: Translator, game: ShelfGame, save: Save) -> Dialog:
    typed = {name: w.Typed(text) for name, text in first_texts(game).items()}
    owned = game.facts.owned

    def choose(answer: bool | None) -> None:
        nonlocal owned
        owned = answer

    async def done() -> None:
        changes = changed_facts(game, {name: each.value for name, each in typed.items()})
        await save(changes | ({} if owned == game.facts.owned else {"owned": owned}))

    def body(ui: Ui) -> list[ft.Control]:
        def field(name: str) -> ft.Control:
            label, keys = say(f"word.{name}"), ft.KeyboardType.NUMBER
            return w.text_field(ui, label, typed[name], do(done), keyboard_type=keys, expand=True)

        answers = [
            w.button(
                ui,
                say(key),
                do(choose, answer),
                "strong" if answer is owned else "plain",
                width=w.shares(w.page_width(ui), len(_OWNED)),
                says=say("shelf.owned", answer=say(key)),
                selected=answer is owned,
            )
            for answer, key in _OWNED.items()
        ]
        return [
            *(w.row([*map(field, names)]) for names in GROUPS),
            w.quiet(ui, say("shelf.edit.hint"), 13, margin=ft.Margin.only(left=4)),
            w.heading(ui, say("shelf.ask.owned")),
            w.row(answers),
            w.button(ui, say("save"), do(done), "strong"),
        ]

    return Dialog(game.game.title, body)
