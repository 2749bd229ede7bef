"""Stray Cat: what its ways of entering a turn share, and which of them is on show.

The view's `catches` chooses catches only, and its `guided` following card by card.
"""

from collections.abc import Mapping
from types import MappingProxyType

import flet as ft

from companion.core.match import Match
from companion.core.rules import Entry
from companion.games.stray_cat.entries import Adjust, Catch, First, Lay
from companion.games.stray_cat.practice import COURSE
from companion.games.stray_cat.state import PLACES, WINNING_SCORE, Phase, Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import Badge, Board, BoardCallbacks, BoardMenu, SetupForm, Stepper
from companion.ui.boards.stray_cat import art
from companion.ui.boards.stray_cat.catches import Catches, owners
from companion.ui.boards.stray_cat.chosen_way import (
    catches_chosen,
    catches_chosen_in,
    choose_catches,
)
from companion.ui.boards.stray_cat.following import Following
from companion.ui.boards.stray_cat.geometry import LEAST_HEIGHT
from companion.ui.boards.stray_cat.resuming import Resuming
from companion.ui.runtime import Do, Notice, Ui, do


class CatBoard(Board[Table]):
    cover = art.COVER
    badge_height = 14
    # Each guest sits on their own side of the table.
    personal_views = ("turned",)
    lessons = art.LESSONS
    course = COURSE
    sprites = (art.CAT, art.FISH)
    rule_topics = MappingProxyType(
        {
            "turn": ("wrong-phase", "wrong-seat", "cards-disagree"),
            "move": ("out-of-reach", "one-step"),
            "chase": ("too-many-chases",),
            "hold": ("hold-twice",),
            "feed": (),
            "start": ("wrong-first",),
            "win": ("match-over", "wrong-phase.nobody-on-six"),
        }
    )

    def __init__(self, callbacks: BoardCallbacks[Table]) -> None:
        super().__init__(callbacks)
        self._following = Following(callbacks)
        self._catches = Catches(callbacks)
        self._resuming = Resuming(callbacks)

    @staticmethod
    def knows_round(match: Match[Table], view: Mapping[str, int]) -> bool:
        """In catches only, turns go by unseen even before the first catch."""
        mid_turn = match.state.phase is not Phase.READY
        return match.has_rounds and (mid_turn or not catches_chosen_in(match, view))

    @staticmethod
    def setup_options(ui: Ui, form: SetupForm, seat_count: int) -> list[ft.Control]:
        # The last match's way comes with its set-up.
        catches = bool(form.view.get("catches", form.setup.get("catches")))
        guided = bool(form.view.get("guided"))
        # Each switches the other off.
        set_catches = do(form.view.update, {"catches": int(not catches), "guided": 0})
        set_guided = do(form.view.update, {"catches": 0, "guided": int(not guided)})
        ways = [
            _catches_choice(ui.say, catches, set_catches),
            _guided_choice(ui.say, guided, set_guided),
        ]
        deal = w.panel(ui, w.text(ui, ui.say("game.deal"), 14), ui.colours.sand)
        return [deal, w.choice_list(ui, ways)]

    @property
    def _way(self) -> Following | Catches | Resuming:
        """A turn ends in the way that it began, whatever the view says by then."""
        shown = self.shown
        table = shown.state
        if table.phase is not Phase.READY:
            return self._following
        if owners(shown):
            return self._catches
        if table.followed and not catches_chosen(shown):
            return self._following
        return self._resuming if self._resuming.is_asking(table) else self._catches

    def subtitle(self, say: Translator) -> str:
        if self._way is not self._following:
            # Turns without a catch are not entered, so the turn's number is not known.
            return say("board.catches.subtitle", seat=self.state.first)
        if not self.shown.match.has_rounds:
            return say("match.let-start", seat=self.state.first)
        return say("board.subtitle", round=self.shown.match.standing.round, seat=self.state.first)

    def active_seat(self) -> int | None:
        table = self.state
        if self.shown.practising:
            # Every task is the learner's, whoever started the turn.
            return 0
        return table.to_act if table.phase in (Phase.LAYING, Phase.MOVING) else table.first

    def badge(self, ui: Ui, seat: int, width: float) -> Badge:
        score = self.state.scores[seat]
        return Badge(art.track(score, WINNING_SCORE, self.shown.colour(ui, seat), ui.colours.line))

    def least_height(self, ui: Ui) -> float:
        """The picture of a catch gives way to the keys."""
        return 0 if self._way is self._catches else LEAST_HEIGHT

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        return self._way.play_area(ui, width, height)

    def question(self, say: Translator) -> tuple[str, str]:
        return self._way.question(say)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        return self._way.controls(ui, width)

    def action_for_key(self, key: str) -> Do | None:
        return self._way.action_for_key(key)

    def menu(self, say: Translator) -> BoardMenu:
        if self.state.over:
            return BoardMenu()
        view, way = self.shown.view, self._way
        catches = way is self._catches or (way is self._following and catches_chosen(self.shown))
        choices = [_catches_choice(say, catches, do(self._set_catches, not catches))]
        if not catches:
            guided = bool(view.get("guided"))
            switch = do(self.callbacks.set_view, "guided", int(not guided))
            choices.append(_guided_choice(say, guided, switch))
        return BoardMenu(options=choices)

    def steppers(self, say: Translator) -> list[Stepper]:
        shown, table = self.shown, self.state
        scores = [Stepper("scores", s, shown.name(s), n) for s, n in enumerate(table.scores)]
        if not table.followed or (catches_chosen(shown) and not shown.match.moments):
            return scores
        return [
            *scores,
            Stepper("cat", None, say("table.cat-on"), table.cat, range(PLACES), shown_plus=1),
            *(
                Stepper("food", p, say("board.place", place=p), food)
                for p, food in enumerate(table.food)
            ),
        ]

    def view_for(self, entry: Entry, *, whole_round: bool) -> dict[str, int]:
        view = {"guided": int(isinstance(entry, Lay) and not whole_round)}
        # These two come between turns that are entered either way.
        if not isinstance(entry, First | Adjust):
            view |= {"catches": int(isinstance(entry, Catch)), "resumed": 0}
        return view

    async def _set_catches(self, on: bool) -> None:
        say = self.callbacks.translator()
        if on or self._way is self._following:
            self._resuming.cancel()
            await choose_catches(self.callbacks, on)
            if on and self._way is self._following:
                self.callbacks.tell(Notice(say("board.catches.next-turn"), warning=False))
        elif owners(self.shown):
            self.callbacks.tell(Notice(say("board.catches.unfinished")))
        else:
            self._resuming.begin()


def _catches_choice(say: Translator, on: bool, action: Do) -> w.Choice:
    return w.Choice("flag", say("board.catches"), action, say("board.catches.hint"), on)


def _guided_choice(say: Translator, on: bool, action: Do) -> w.Choice:
    return w.Choice("cards", say("board.guided"), action, say("board.guided.hint"), on)
