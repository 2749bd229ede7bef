"""One place: a card with its number, which is turned over when it holds food."""

from typing import Literal, NamedTuple

import flet as ft

from companion.games.stray_cat.practice import OpenCard
from companion.ui import widgets as w
from companion.ui.boards.stray_cat import art
from companion.ui.boards.stray_cat.geometry import Geometry
from companion.ui.runtime import Do, Ui, memo
from companion.ui.style.shapes import Outline

# "landing" and "asked" stand out, and "dim" is no answer to the question.
Look = Literal["plain", "landing", "asked", "dim"]
# Of a card's width.
_ROUNDING = 0.14


class PlaceView(NamedTuple):
    # None while it has not been entered.
    food: int | None
    has_cat: bool
    look: Look = "plain"
    chased: bool = False
    # The owners of the face-down cards, first laid first.
    cards: tuple[int, ...] = ()
    open_cards: tuple[OpenCard, ...] = ()


@memo
def place_card(ui: Ui, geometry: Geometry, place: int, view: PlaceView, action: Do) -> ft.Control:
    colours, (wide, tall) = ui.colours, geometry.card
    bare = colours.mint if view.look == "dim" else colours.card
    left, top = geometry.corner(place)
    card = w.tappable(
        ui,
        _label(ui, place, view),
        action,
        w.blank(wide, tall),
        width=wide,
        height=tall,
        border_radius=wide * _ROUNDING,
        bgcolor=colours.sand if view.food else bare,
    )
    # Not inside the card, where a new label would rebuild it.
    face = _face(ui, place, view._replace(look="plain", cards=(), open_cards=()), wide, tall)
    return ft.Stack([card, face], left=left, top=top)


def place_outline(ui: Ui, geometry: Geometry, place: int, view: PlaceView) -> Outline:
    if view.look in ("landing", "asked"):
        colour, thickness = ui.colours.accent, 3
    elif view.has_cat and view.look == "plain":
        colour, thickness = ui.colours.ink, 3
    else:
        colour, thickness = ui.colours.line, 1
    wide, tall = geometry.card
    return Outline(*geometry.corner(place), wide, tall, wide * _ROUNDING, colour, thickness)


@memo
def fish(ui: Ui, count: int, width: float, size: float) -> ft.Control:
    """One line of fish; a fish and a figure if there are too many to take in at a glance."""
    if count <= 3:
        each = min(size, width / count)
        parts: list[ft.Control] = [w.sprite(ui, art.FISH, each) for _ in range(count)]
    else:
        parts = [w.sprite(ui, art.FISH, size), _figure(ui, count, width - size - 1, size * 0.8)]
    return w.row(parts, 0, alignment=w.MIDDLE, width=width, height=size)


def _label(ui: Ui, place: int, view: PlaceView) -> str:
    say = ui.say
    return say.sentences(
        [
            say("board.place", place=place),
            say("board.food-unknown") if view.food is None else say("board.food", food=view.food),
            say("board.cat-here") if view.has_cat else "",
            say("board.chased") if view.chased else "",
            say("board.can-land") if view.look == "landing" else "",
            say("board.cards", seats=view.cards) if view.cards else "",
            *(
                say("board.open-card", card=say(f"rule.{card.kind}"), seat=card.seat)
                for card in view.open_cards
            ),
        ]
    )


@memo
def _face(ui: Ui, place: int, view: PlaceView, wide: float, tall: float) -> ft.Control:
    inner, line = wide - 10, tall * 0.27
    parts: list[ft.Control] = []
    # The cat itself is drawn over the ring, so that it can run from card to card.
    if view.has_cat or view.chased:
        ghost = w.sprite(ui, art.CAT, tall * 0.42, opacity=0.3)
        parts.append(w.blank(1, tall * 0.5) if view.has_cat else ghost)
        if view.food:
            parts.append(fish(ui, view.food, inner, line))
        elif view.chased:
            word = ui.say("board.chased")
            parts.append(w.quiet(ui, word, w.fitting(ui, word, inner, tall / 7, 1), lines=1))
    elif view.food is None:
        parts.append(w.quiet(ui, "?", tall * 0.3 / ui.scale, bold=True))
    elif view.food <= 6:
        lines = (view.food, 0) if view.food <= 2 else (view.food - view.food // 2, view.food // 2)
        size = min(tall * 0.36, inner / max(lines[0], 1))
        parts += [fish(ui, count, inner, size) for count in lines if count]
    else:
        parts += [fish(ui, 1, inner, tall * 0.36), _figure(ui, view.food, inner, tall * 0.3)]
    number = w.quiet(ui, str(place + 1), max(13, tall * 0.16) / ui.scale, bold=True)
    layers: list[ft.Control] = [
        ft.Container(number, left=wide * 0.09, top=tall * 0.03),
        w.centred(parts, width=wide, height=tall * 0.86, left=0, top=tall * 0.12),
    ]
    face = ft.Stack(layers, width=wide, height=tall)
    return ft.TransparentPointer(ft.Semantics(content=face, exclude_semantics=True))


def _figure(ui: Ui, count: int, width: float, size: float) -> ft.Control:
    figure = f"\N{MULTIPLICATION SIGN}{count}"
    return w.text(ui, figure, w.fitting(ui, figure, width, size / ui.scale, 1), bold=True, lines=1)
