"""The ring of six places, with the cat, the face-down cards and a note in its middle."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.games.stray_cat.practice import OpenCard
from companion.games.stray_cat.state import PLACES, Table
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks
from companion.ui.boards.stray_cat import art
from companion.ui.boards.stray_cat.geometry import OPEN_CARD, Geometry
from companion.ui.boards.stray_cat.place_card import PlaceView, place_card, place_outline
from companion.ui.runtime import Do, Ui, do, memo

_RUN = ft.Animation(220, ft.AnimationCurve.EASE_OUT)

TapPlace = Callable[[int], Awaitable[None] | None]


class Note(NamedTuple):
    """A large figure over a caption."""

    figure: str = ""
    caption: str = ""
    # Those who could win this turn, who are shown in place of the figure.
    contenders: tuple[int, ...] = ()
    # What a screen reader says at once, for a tap that enters nothing and so is not announced.
    announced: str = ""


def ring(
    ui: Ui,
    callbacks: BoardCallbacks[Table],
    size: tuple[float, float],
    places: Sequence[PlaceView],
    note: Note,
    tap: TapPlace,
) -> ft.Control:
    shown = callbacks.snapshot()
    guided = bool(shown.view.get("guided") or shown.state.laid)
    geometry = Geometry(*size, shown.view.get("turned", 0), guided, shown.practising)
    colours = tuple(shown.colour(ui, seat) for seat in range(shown.state.seats))
    layers = [
        _felt(ui, geometry),
        _note(ui, geometry, note, colours),
        *(place_card(ui, geometry, p, view, do(tap, p)) for p, view in enumerate(places)),
        w.outlines(*size, (place_outline(ui, geometry, p, view) for p, view in enumerate(places))),
        _turn_button(ui, do(callbacks.set_view, "turned", (geometry.turned + 1) % PLACES)),
        *(_cat(ui, geometry, p, bool(view.food)) for p, view in enumerate(places) if view.has_cat),
        *(
            _laid(ui, geometry, p, view.cards, colours)
            for p, view in enumerate(places)
            if view.cards
        ),
        *(
            _open_card(ui, card, colours[card.seat], corner)
            for p, view in enumerate(places)
            if (cards := view.open_cards)
            for card, corner in zip(cards, geometry.open_corners(p, len(cards)), strict=True)
        ),
    ]
    return ft.Stack(layers, width=geometry.width, height=geometry.height)


def place_for_key(key: str, tap: TapPlace) -> Do | None:
    return do(tap, int(key) - 1) if key.isdecimal() and 1 <= int(key) <= PLACES else None


@memo
def contenders_row(
    ui: Ui, seats: tuple[int, ...], colours: tuple[str, ...], width: float
) -> ft.Control:
    """Who could win this turn, in the place of a row of buttons."""
    words = ui.say("board.could-win")
    size = w.fitting(ui, words, width - 32 * len(seats) - 24, 15, 8)
    parts = [_discs(ui, seats, colours, 30), w.text(ui, words, size, bold=True, lines=1)]
    line = w.row(parts, 8, alignment=w.MIDDLE, width=width, height=ui.row)
    return w.spoken(ui.say("board.could-win.spoken", seats=seats), line)


def _discs(ui: Ui, seats: tuple[int, ...], colours: tuple[str, ...], size: float) -> ft.Control:
    discs = [w.avatar(ui, ui.say.names[seat], colours[seat], size) for seat in seats]
    return w.row(discs, 2, tight=True)


@memo
def _felt(ui: Ui, geometry: Geometry) -> ft.Control:
    centres = [geometry.centre(place) for place in range(PLACES)]
    return w.drawn(art.felt(geometry.width, geometry.height, centres, ui.colours, ui.wide))


@memo
def _turn_button(ui: Ui, turn: Do) -> ft.Control:
    return ft.Container(w.icon_button(ui, "turn", ui.say("board.turn-ring"), turn), left=2, top=0)


@memo
def _note(ui: Ui, geometry: Geometry, note: Note, colours: tuple[str, ...]) -> ft.Control:
    width, height = geometry.middle
    small = max(12, min(height, width) / 9.8) / ui.scale
    parts: list[ft.Control] = []
    label = note.announced or f"{note.figure} {note.caption}"
    if note.contenders:
        label = ui.say("board.could-win.spoken", seats=note.contenders)
        across = min(w.shares(width - 8, 4, 2), height * 0.4)
        parts.append(_discs(ui, note.contenders, colours, across))
        parts.append(w.text(ui, ui.say("board.could-win"), small, bold=True, lines=2, centred=True))
    elif note.figure:
        size = w.fitting(ui, note.figure, width - 12, height * 0.3 / ui.scale, 1)
        parts.append(w.text(ui, note.figure, size, bold=True, lines=1))
        if (size + 2 * small) * 1.25 * ui.scale > height + 8:
            # A second line would run under the nearest place.
            small = w.fitting(ui, note.caption, width, small, 9 / ui.scale)
        parts.append(w.quiet(ui, note.caption, small, lines=2, centred=True))
    content = w.centred(parts, 1, width=width, height=height)
    return ft.Container(
        w.spoken(label, content, live_region=bool(note.announced)) if parts else None,
        left=(geometry.width - width) / 2,
        top=(geometry.height - height) / 2,
        width=width,
        height=height,
    )


@memo
def _laid(
    ui: Ui, geometry: Geometry, place: int, cards: tuple[int, ...], colours: tuple[str, ...]
) -> ft.Control:
    backs = [
        _back(ui, ui.say.names[seat][0], colours[seat], corner, geometry.laid_card)
        for seat, corner in zip(cards, geometry.laid_corners(place, len(cards)), strict=True)
    ]
    layer = ft.Stack(backs, width=geometry.width, height=geometry.height)
    return ft.TransparentPointer(ft.Semantics(content=layer, exclude_semantics=True))


@memo
def _back(
    ui: Ui, initial: str, colour: str, corner: tuple[float, float], size: tuple[float, float]
) -> ft.Control:
    wide, tall = size
    return ft.Container(
        w.text(ui, initial, wide * 0.68 / ui.scale, bold=True, colour=ui.colours.on_strong),
        left=corner[0],
        top=corner[1],
        width=wide - 1,
        height=tall - 1,
        alignment=w.CENTRE,
        bgcolor=colour,
        border_radius=3,
        **w.UNCLIPPED,
    )


@memo
def _open_card(ui: Ui, card: OpenCard, colour: str, corner: tuple[float, float]) -> ft.Control:
    """The label of its place reads it out."""
    lines = [
        w.text(ui, words, size / ui.scale, bold=True, colour=ui.colours.on_strong, lines=1)
        for words, size in ((ui.say(f"rule.{card.kind}"), 12), (ui.say.names[card.seat], 9))
    ]
    return ft.Container(
        ft.Semantics(content=w.centred(lines), exclude_semantics=True),
        left=corner[0],
        top=corner[1],
        width=OPEN_CARD[0],
        height=OPEN_CARD[1],
        ignore_interactions=True,
        **w.surface(ui, colour, 5),
        **w.UNCLIPPED,
    )


@memo
def _cat(ui: Ui, geometry: Geometry, place: int, above_food: bool) -> ft.Control:
    (x, y), tall = geometry.centre(place), geometry.card[1]
    size = tall * (0.52 if above_food else 0.62)
    return ft.Container(
        w.sprite(ui, art.CAT, size),
        # A little to the right, clear of the place's number.
        left=x - size / 2 + tall * 0.04 * above_food,
        top=y - size / 2 + tall * (-0.06 if above_food else 0.08),
        animate_position=_RUN,
        ignore_interactions=True,
    )
