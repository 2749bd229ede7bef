"""Going back from catches only to following the table: asks for the cat, and each place's food."""

import flet as ft

from companion.core.set_by_hand import by_name
from companion.games.stray_cat.state import PLACES, Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks
from companion.ui.boards.stray_cat.chosen_way import choose_catches, follow_once_set
from companion.ui.boards.stray_cat.keys import FoodKeys
from companion.ui.boards.stray_cat.place_card import PlaceView
from companion.ui.boards.stray_cat.ring import Note, place_for_key, ring
from companion.ui.runtime import Do, Ui, do


class Resuming:
    """Nothing is entered until the last answer, which makes one `adjust` of them all."""

    def __init__(self, callbacks: BoardCallbacks[Table]) -> None:
        self._callbacks = callbacks
        self._keys = FoodKeys(self._set_food)
        # The state that the answers are for. None when nothing is being asked.
        self._table: Table | None = None
        self._cat: int | None = None
        self._food: dict[int, int] = {}
        self._asked = 0

    def is_asking(self, table: Table) -> bool:
        if self._table != table:
            self.cancel()
        return self._table is not None

    def begin(self) -> None:
        self._table = self._callbacks.snapshot().state
        self._cat, self._food, self._asked = None, {}, 0
        self._keys.reset()

    def cancel(self) -> None:
        self._table = None

    def question(self, say: Translator) -> tuple[str, str]:
        if self._cat is None:
            return say("ask.cat"), say("ask.cat.hint")
        return say("ask.food-at", place=self._asked), say("ask.food-at.hint")

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        places = [
            PlaceView(
                self._food.get(place),
                place == self._cat,
                "asked" if self._cat is None or place == self._asked else "plain",
            )
            for place in range(PLACES)
        ]
        answered = len(self._food) + (self._cat is not None)
        progress, question = f"{answered} / {PLACES + 1}", self.question(ui.say)[0]
        note = Note(progress, ui.say("board.answered"), announced=question)
        return ring(ui, self._callbacks, (width, height), places, note, self._tap_place)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        say, half = ui.say, w.shares(width, 2)
        rows = [w.blank(width, ui.row), w.blank(width, ui.row)]
        other = w.blank(half, ui.row)
        if self._cat is not None:
            rows = self._keys.rows(ui, width, 2)
            other = w.button(ui, say("board.move-cat"), do(self._ask_cat), width=half)
        elif self._callbacks.snapshot().state.followed:
            # No catch was entered, but turns without one may have been played.
            other = w.button(ui, say("board.catches.unchanged"), do(self._follow), width=half)
        return [*rows, w.row([w.button(ui, say("cancel"), do(self.cancel), width=half), other])]

    def action_for_key(self, key: str) -> Do | None:
        if self._cat is None:
            return place_for_key(key, self._tap_place)
        return self._keys.action_for_key(key)

    def _ask_cat(self) -> None:
        self._cat = None

    def _tap_place(self, place: int) -> None:
        if self._cat is None:
            self._cat = place
        else:
            self._asked = place

    async def _set_food(self, food: int) -> None:
        self._food[self._asked] = food
        if missing := [place for place in range(PLACES) if place not in self._food]:
            self._asked = missing[0]
            return
        shown = self._callbacks.snapshot()
        answers: dict[str, object] = {
            "cat": self._cat,
            "food": [self._food[place] for place in range(PLACES)],
        }
        if shown.state.followed:
            # No catch has told the match that turns went by, and each answer is from the table.
            answers |= {"fixed": list(by_name(answers)), "missed": True}
        # The view first, so that the entry is announced with the question that follows it.
        await follow_once_set(self._callbacks)
        await self._callbacks.enter(*shown.match.rules.adjustment(shown.state, answers))
        self.cancel()

    async def _follow(self) -> None:
        await choose_catches(self._callbacks, False)
        self.cancel()
