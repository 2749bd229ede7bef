"""Catches only: the owners of the Holds that caught the cat, and then the food."""

import flet as ft

from companion.games.stray_cat.entries import Catch, First
from companion.games.stray_cat.rules import HOLD_PICK
from companion.games.stray_cat.state import WINNING_SCORE, Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks, Snapshot
from companion.ui.boards.start_player import other_starters
from companion.ui.boards.stray_cat.catch_picture import Share, catch_picture
from companion.ui.boards.stray_cat.chosen_way import choose_catches
from companion.ui.boards.stray_cat.keys import FoodKeys, hold_row
from companion.ui.runtime import Dialog, Do, Ui, do


def owners(shown: Snapshot[Table]) -> tuple[int, ...]:
    """Those tapped for the catch that is being entered, in that order."""
    return tuple(seat for seat, value in reversed(list(shown.picks.items())) if value)


class Catches:
    def __init__(self, callbacks: BoardCallbacks[Table]) -> None:
        self._callbacks = callbacks
        self._keys = FoodKeys(self._score)

    @property
    def _shown(self) -> Snapshot[Table]:
        return self._callbacks.snapshot()

    def question(self, say: Translator) -> tuple[str, str]:
        if not (seats := owners(self._shown)):
            return say("ask.catch"), say("ask.catch.hint")
        everyone = len(seats) == self._shown.state.seats
        return say("ask.food", seat=seats[0]), say("ask.food.last" if everyone else "ask.food.hint")

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        shown, say = self._shown, ui.say
        if seats := owners(shown):
            food, figure = 0, say("board.plus-food")
            needed = WINNING_SCORE - 1 - shown.state.scores[seats[0]]
            caption = say("board.food-wins", food=needed) if needed > 0 else ""
        else:
            last = _last_catch(shown)
            seats, food, figure = last.seats, last.food, f"+{1 + last.food}"
            caption = say("board.last-catch") if seats else say("board.catches")
        shares = tuple(
            Share(seat, shown.colour(ui, seat), "+1" if position else figure)
            for position, seat in enumerate(seats)
        )
        return catch_picture(ui, (width, height), shares, food, caption)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        """Always as many rows, so that the owners' buttons never move."""
        shown, seats = self._shown, owners(self._shown)
        holds = hold_row(
            ui,
            shown,
            width,
            [
                ("chosen" if seat in seats else "open", do(self._toggle, seat))
                for seat in range(shown.state.seats)
            ],
        )
        key_rows = _key_rows(ui)
        if seats:
            return [holds, *self._keys.rows(ui, width, key_rows)]
        idle = ui.say("board.catches.idle")
        note = w.centred([w.quiet(ui, idle, lines=2, centred=True)], width=width, height=ui.row)
        # One button, as a second row of names would look like an answer to the question.
        change = w.button(ui, ui.say("board.change-starter"), do(self._ask_starter), width=width)
        last = change if other_starters(shown, First) else w.blank(width, ui.row)
        between = [w.blank(width, ui.row) for _ in range(key_rows - 2)]
        return [holds, w.spoken(idle, note), *between, last]

    def action_for_key(self, key: str) -> Do | None:
        return self._keys.action_for_key(key) if owners(self._shown) else None

    def _ask_starter(self) -> None:
        def body(ui: Ui) -> list[ft.Control]:
            choices = [
                w.Choice(
                    "flag",
                    ui.say("match.let-start", seat=seat),
                    ui.closing(do(self._callbacks.enter, First(seat))),
                )
                for seat in other_starters(self._shown, First)
            ]
            return [w.quiet(ui, ui.say("rule.start.text"), margin=6), w.choice_list(ui, choices)]

        title = self._callbacks.translator()("board.change-starter")
        self._callbacks.open_dialog(Dialog(title, body))

    async def _toggle(self, seat: int) -> None:
        self._keys.reset()
        await self._callbacks.pick(seat, "" if self._shown.picks_seen.get(seat) else HOLD_PICK)

    async def _score(self, food: int) -> None:
        # Another screen may have scored the catch since these keys were drawn.
        if seats := owners(self._shown):
            # An undo may have led here, and the next match keeps the way that this one ends in.
            await choose_catches(self._callbacks, True)
            await self._callbacks.enter(Catch(seats, food))


def _key_rows(ui: Ui) -> int:
    """Fewer where large text would push Undo off the screen."""
    return 3 if ui.height / ui.scale >= (340 if ui.wide else 480) else 2


def _last_catch(shown: Snapshot[Table]) -> Catch:
    """One without seats if the table has been followed since."""
    entries = () if shown.state.followed else reversed(shown.match.entries)
    return next((entry for entry in entries if isinstance(entry, Catch)), Catch(()))
