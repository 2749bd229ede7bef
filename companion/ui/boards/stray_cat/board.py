"""Turns taps on the ring and its buttons into Stray Cat entries."""

import flet as ft

from companion.core.rules import Entry
from companion.games.stray_cat.entries import Chase, End, Feed, First, Hold, Land
from companion.games.stray_cat.state import PLACES, WINNING_SCORE, Phase, Table
from companion.messages.words import Words
from companion.ui.art import cat as art
from companion.ui.boards.board import Badge, Board, SetupForm
from companion.ui.boards.starter_row import starter_row
from companion.ui.boards.stray_cat.ring import Geometry, ring
from companion.ui.look import Ui
from companion.ui.palette import Palette
from companion.ui.taps import Do, do
from companion.ui.widgets.basics import SCREEN_CHANGE, panel, row, text
from companion.ui.widgets.buttons import Kind, button, shares


class CatBoard(Board[Table]):
    cover = art.COVER
    badge_height = 14

    @staticmethod
    def tint(colours: Palette) -> str:
        return colours.sand

    @staticmethod
    def setup_options(ui: Ui, form: SetupForm, seats: int) -> list[ft.Control]:
        return [panel(ui, text(ui, ui.say("game.deal"), 14), ui.colours.sand)]

    def subtitle(self, say: Words) -> str:
        return say("board.subtitle", round=self.match.standing.round, seat=self.state.first)

    def active_seat(self) -> int | None:
        return self.state.first

    def badge(self, ui: Ui, seat: int, width: float) -> Badge:
        score = self.state.scores[seat]
        return Badge(art.track(score, WINNING_SCORE, self.colour(ui, seat), ui.colours.line))

    def stage(self, ui: Ui, width: float, height: float) -> ft.Control:
        turned = self.desk.view.get("turned", 0)
        return ring(
            ui,
            self.state,
            Geometry(width, height, turned),
            lambda place: self.allows(self._entry_at(place)),
            lambda place: do(self._tap_place, place),
            do(self.desk.set_view, "turned", (turned + 1) % PLACES),
        )

    def question(self, say: Words) -> tuple[str, str]:
        table = self.state
        match table.phase:
            case Phase.OPENING:
                return say("ask.open", place=table.cat), say("ask.open.hint")
            case Phase.HOLDING if self.allows(End()):
                return say("ask.hold"), say("ask.win.hint")
            case Phase.HOLDING if any(self.allows(Hold(seat)) for seat in range(table.seats)):
                return say("ask.hold"), say("ask.hold.hint")
            case Phase.HOLDING | Phase.FEEDING:
                return say("ask.feed"), say("ask.feed.hint", count=table.seats - len(table.feeds))
        return say("ask.land"), say("ask.land.hint")

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        each = shares(width, self.state.seats)
        holds = [
            button(
                ui,
                self.name(seat),
                self._enter(Hold(seat)),
                "strong" if self.allows(Hold(seat)) else "dim",
                width=each,
                colour=self.colour(ui, seat),
                says=ui.say("board.hold", seat=seat),
                radius=16,
            )
            for seat in range(self.state.seats)
        ]
        return [row(holds), starter_row(ui, self, First, width) or self._wide_button(ui, width)]

    def _wide_button(self, ui: Ui, width: float) -> ft.Control:
        if self.allows(End()):
            finish = self._enter(End())
            return button(
                ui, ui.say("board.end"), finish, "strong", width=width, target=SCREEN_CHANGE
            )
        chase = self._enter(Chase())
        kind: Kind = "plain" if self.allows(Chase()) else "dim"
        return button(ui, ui.say("board.chase"), chase, kind, width=width)

    def _enter(self, entry: Entry) -> Do:
        return do(self.desk.enter, entry)

    def _entry_at(self, place: int) -> Entry:
        return Land(place) if self.state.phase is Phase.READY else Feed(place)

    async def _tap_place(self, place: int) -> None:
        await self.desk.enter(self._entry_at(place))
