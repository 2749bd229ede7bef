"""Following the pyramid: a tap for the spot and a tap for the colour, in either order."""

from collections.abc import Awaitable, Callable

import flet as ft

from companion.core.refusal import Refusal
from companion.core.rules import Entry
from companion.games.penguin_party.entries import Drop, First, Play, Starter
from companion.games.penguin_party.insight import insight
from companion.games.penguin_party.pyramid import COLOURS, Spot
from companion.games.penguin_party.refusals import PenguinCode
from companion.games.penguin_party.state import Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks, Snapshot
from companion.ui.boards.penguin_party import art
from companion.ui.boards.penguin_party.card import penguin_card
from companion.ui.boards.penguin_party.insight_view import insight_view
from companion.ui.boards.penguin_party.pyramid_view import close_up, grid_for, pyramid_view
from companion.ui.boards.starter_row import starter_row
from companion.ui.runtime import GAP, TARGET, Do, Ui, do, memo

_CARD_GAP = 4
_CORNER_WIDTH = 112
# Eight rows of cards that can still be tapped, and a practice's four.
_LEAST_HEIGHT = 240
_LEAST_IN_PRACTICE = 130


class Following:
    def __init__(self, callbacks: BoardCallbacks[Table], use_totals: Do) -> None:
        self._callbacks, self._use_totals = callbacks, use_totals
        # The first tap of a move, with the state that it is valid for.
        self._pending: tuple[Table, Spot | str] | None = None

    @property
    def _shown(self) -> Snapshot[Table]:
        return self._callbacks.snapshot()

    @property
    def _chosen(self) -> Spot | str | None:
        table = self._shown.state
        if self._pending and self._pending[0] is table:
            return self._pending[1]
        return next(iter(table.pyramid.open)) if len(table.pyramid.open) == 1 else None

    def question(self, say: Translator) -> tuple[str, str]:
        if self._shown.state.needs_starter:
            return say("ask.starter"), say("ask.starter.hint")
        key = "ask.colour" if isinstance(self._chosen, Spot) else "ask.spot"
        return say(key, seat=self._shown.state.next), say(f"{key}.hint")

    def least_height(self, ui: Ui) -> float:
        return _LEAST_IN_PRACTICE if self._shown.practising else _LEAST_HEIGHT

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        pyramid, chosen = self._shown.state.pyramid, None if self._shown.read_only else self._chosen
        lit = [spot for spot, colours in pyramid.open.items() if chosen in (spot, *colours)]
        grid = (close_up if self._shown.practising else grid_for)(pyramid, width, height)
        layers = pyramid_view(ui, pyramid, grid, lit, self._spot_action)
        top: float = GAP
        if _is_short(ui) and not self._shown.read_only and not self._shown.practising:
            layers.append(_corner_button(ui, self._use_totals))
            top += ui.row + GAP
        if pyramid.cards and self._shown.view.get("insight"):
            layers.append(insight_view(ui, grid, insight(pyramid), top))
        if not pyramid.cards and (starters := starter_row(ui, self._callbacks, First, width - 16)):
            layers.append(ft.Container(starters, left=8, top=top))
        return ft.Stack(layers, width=width, height=height)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        shown, chosen = self._shown, self._chosen
        spots = shown.state.pyramid.open
        fitting = (
            spots[chosen] if isinstance(chosen, Spot) else {c for s in spots.values() for c in s}
        )
        each = max(TARGET, min(w.shares(width - 96, len(COLOURS), _CARD_GAP), 60))
        picked = chosen if isinstance(chosen, str) else None
        may_drop = shown.allows(Drop(shown.state.next))
        buttons = _buttons(ui, width, each, picked, self._tap_colour, do(self._drop), may_drop)
        colours = ft.Stack([buttons, _dimming(ui, each, frozenset(fitting))])
        if _is_short(ui) or shown.practising:
            return [colours]
        return [
            colours,
            w.button(ui, ui.say("board.totals"), self._use_totals, width=width, size=15),
        ]

    def _spot_action(self, spot: Spot) -> Do:
        return do(self._tap_spot, spot)

    def _card(self, spot: Spot, colour: str) -> Entry:
        table = self._shown.state
        if table.needs_starter and spot in table.pyramid.open:
            return Starter(colour)
        return Play(table.next, *spot, colour)

    async def _tap_spot(self, spot: Spot) -> None:
        table, chosen = self._shown.state, self._chosen
        colours = table.pyramid.open.get(spot, ())
        if isinstance(chosen, str):
            self._pending = None
            await self._callbacks.enter(self._card(spot, chosen))
        elif len(colours) > 1:
            self._pending = (table, spot)
        else:
            # With no colour that fits, the rules say why the spot is closed.
            candidates = colours or table.pyramid.below(spot) or COLOURS
            await self._callbacks.enter(self._card(spot, candidates[0]))

    async def _tap_colour(self, colour: str) -> None:
        table, chosen = self._shown.state, self._chosen
        if isinstance(chosen, Spot):
            await self._callbacks.enter(self._card(chosen, colour))
            if self._shown.state is not table:
                self._pending = None
            return
        spots = table.pyramid.spots_for(colour)
        if not spots:
            raise Refusal(PenguinCode.FITS_NOWHERE, colour=colour)
        if len(spots) == 1 or not table.pyramid.unseen[colour]:
            await self._callbacks.enter(self._card(spots[0], colour))
        else:
            self._pending = None if chosen == colour else (table, colour)

    async def _drop(self) -> None:
        await self._callbacks.enter(Drop(self._shown.state.next))


def _is_short(ui: Ui) -> bool:
    """Whether the pyramid needs the height of a row of buttons to keep its cards upright."""
    return not ui.wide and ui.height < 760 * ui.scale


@memo
def _corner_button(ui: Ui, use_totals: Do) -> ft.Control:
    width = _CORNER_WIDTH * min(ui.scale, 1.15)
    button = w.button(ui, ui.say("board.totals"), use_totals, width=width, size=13, radius=14)
    return ft.Container(button, right=GAP, top=GAP)


@memo
def _dimming(ui: Ui, width: float, fitting: frozenset[str]) -> ft.Control:
    """Dims the colours that do not fit. A separate layer, so that no button is rebuilt."""
    corners = [
        (n * (width + _CARD_GAP), 0.0) for n, colour in enumerate(COLOURS) if colour not in fitting
    ]
    size = (len(COLOURS) * (width + _CARD_GAP), ui.row)
    haze = ft.Colors.with_opacity(0.75, ui.colours.paper)
    return ft.TransparentPointer(w.drawn(art.empty_spots(corners, (width, ui.row), size, haze)))


@memo
def _buttons(
    ui: Ui,
    width: float,
    each: float,
    chosen: str | None,
    tap: Callable[[str], Awaitable[None]],
    drop: Do,
    may_drop: bool,
) -> ft.Control:
    cards = [_colour_button(ui, c, each, c == chosen, do(tap, c)) for c in COLOURS]
    rest = width - len(COLOURS) * (each + _CARD_GAP)
    out = w.button(
        ui, ui.say("board.drop"), drop, "plain" if may_drop else "dim", width=rest, size=15
    )
    return w.row([*cards, out], _CARD_GAP)


@memo
def _colour_button(ui: Ui, colour: str, width: float, chosen: bool, action: Do) -> ft.Control:
    size = (width - 6, ui.row - 6) if chosen else (width, ui.row)
    return w.tappable(
        ui,
        ui.say("board.penguin", colour=colour),
        action,
        penguin_card(ui, colour, *size),
        selected=chosen,
        border=w.outline(3, ui.colours.ink) if chosen else None,
        border_radius=11,
    )
