"""Penguin Party: what its two ways of entering a round share."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

import flet as ft

from companion.core.match import Match
from companion.core.rules import Cell, Entry, Event
from companion.games.penguin_party import edition
from companion.games.penguin_party.counting import tally_of, uncounted
from companion.games.penguin_party.entries import End, PlayOn, Tally
from companion.games.penguin_party.practice import COURSE
from companion.games.penguin_party.pyramid import COLOURS
from companion.games.penguin_party.recap import latest_chips
from companion.games.penguin_party.refusals import PenguinCode
from companion.games.penguin_party.state import HAND_SIZES, Table, bottom_width
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import Badge, Board, BoardCallbacks, BoardMenu, SetupForm, Stepper
from companion.ui.boards.penguin_party import art
from companion.ui.boards.penguin_party.card import penguin_card
from companion.ui.boards.penguin_party.chips import chips_badge
from companion.ui.boards.penguin_party.ending import ending_dialog, unfinished_reason
from companion.ui.boards.penguin_party.following import Following
from companion.ui.boards.penguin_party.totals import Totals
from companion.ui.runtime import Dialog, Do, Notice, Ui, do
from companion.ui.widgets.rule import rule_card


class PenguinBoard(Board[Table]):
    cover = art.COVER
    badge_height = 28
    lessons = art.LESSONS
    sprites = (art.ORCA, art.OPEN_SPOT, *art.PENGUINS.values(), *art.MARKS.values())
    course = COURSE
    rule_topics = MappingProxyType(
        {
            "deal": ("colour-gone", "wrong-phase"),
            "bottom": ("not-at-end", "row-full", "wrong-seat"),
            "above": ("spot-taken", "unsupported", "colour-mismatch", "fits-nowhere"),
            "drop": ("must-play",),
            "score": ("bad-tally", "count-missing"),
            "start": ("wrong-first",),
            "win": ("match-over", "no-tie", "wrong-phase.mid-round", "wrong-phase.not-over"),
        }
    )

    def __init__(self, callbacks: BoardCallbacks[Table]) -> None:
        super().__init__(callbacks)
        checking_edition = callbacks._replace(enter=self._enter)
        self._totals = Totals(checking_edition, do(self._follow, True))
        self._following = Following(checking_edition, do(self._follow, False))

    @staticmethod
    def setup_options(ui: Ui, form: SetupForm, seat_count: int) -> list[ft.Control]:
        options = [
            w.heading(ui, ui.say("eight.question")),
            *_eight_picker(
                ui, form.setup.get("eight", "green"), lambda c: do(form.choose, "eight", c)
            ),
        ]
        if seat_count in HAND_SIZES:
            special = f"game.deal.{seat_count}"
            key = special if ui.say.knows(special) else "game.deal"
            deal = ui.say(key, hand=HAND_SIZES[seat_count], width=bottom_width(seat_count))
            options.insert(0, w.panel(ui, w.text(ui, deal, 14), ui.colours.ice))
        return options

    @property
    def _mode(self) -> Totals | Following:
        view, table = self.shown.view, self.state
        if self.shown.read_only:
            return self._following if table.pyramid.cards else self._totals
        if view.get("totals-in") == table.round:
            return self._totals
        return self._following if table.pyramid.cards or view.get("follow") else self._totals

    async def _follow(self, on: bool) -> None:
        """In mid-round, the choice lasts for that round. Between rounds, it stays."""
        mid_round = not self.shown.match.rules.between_rounds(self.state)
        await self.callbacks.set_view("totals-in", self.state.round if mid_round and not on else 0)
        if not mid_round:
            await self.callbacks.set_view("follow", on)

    @classmethod
    def stage(cls, say: Translator, match: Match[Table], view: Mapping[str, int]) -> list[str]:
        return [say("board.round", round=match.state.round, rounds=max(match.state.rounds, 1))]

    def subtitle(self, say: Translator) -> str:
        table = self.state
        # The players' rows show who starts.
        key = "board.round" if self.shows_scores else "board.subtitle"
        return say(key, round=table.round, rounds=max(table.rounds, 1), seat=table.first)

    def active_seat(self) -> int | None:
        return None if self.state.over else self.state.next

    def badge(self, ui: Ui, seat: int, width: float) -> Badge:
        if outcome := latest_chips(self.shown.match).get(seat):
            badge = chips_badge(ui, outcome, width)
            if seat in self.state.out and self.state.left[seat]:
                return badge._replace(said=ui.say.sentences([ui.say("board.out"), badge.said]))
            return badge
        left = self.state.left[seat]
        backs = art.hand(left, width, ui.colours.line)
        return Badge(backs, ui.say("board.left", count=left), pops=False)

    @property
    def shows_scores(self) -> bool:
        return self._mode is self._totals

    def area_with_scores(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        return self._totals.play_area(ui, width, height, explain)

    def least_height(self, ui: Ui) -> float:
        return self._mode.least_height(ui)

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        return self._mode.play_area(ui, width, height)

    def question(self, say: Translator) -> tuple[str, str]:
        return self._mode.question(say)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        return self._mode.controls(ui, width)

    def menu(self, say: Translator) -> BoardMenu:
        eight = say("eight.choice", colour=self.state.pyramid.eight)
        choices = [w.Choice("cards", say("eight.question"), do(self._ask_eight), eight)]
        if self.state.over:
            return BoardMenu(options=choices)
        shown = bool(self.shown.view.get("insight"))
        switch = do(self.callbacks.set_view, "insight", int(not shown))
        choices.append(w.Choice("eye", say("insight.title"), switch, say("insight.hint"), shown))
        return BoardMenu(w.Choice("flag", say("board.stop"), do(self._stop)), options=choices)

    def steppers(self, say: Translator) -> list[Stepper]:
        table = self.state
        rounds = range(table.round, max(table.rounds, 1) + 1)
        return [
            *(
                Stepper("scores", seat, self.shown.name(seat), n, range(1000), (1, 5))
                for seat, n in enumerate(table.scores)
            ),
            Stepper(
                "round", None, say("table.round"), table.round, rounds, lower_limit_reason="round"
            ),
        ]

    def view_for(self, entry: Entry, *, whole_round: bool) -> dict[str, int]:
        by_totals = whole_round or isinstance(entry, Tally)
        return {"follow": not by_totals, "totals-in": self.state.round if by_totals else 0}

    def picks_from(self, entry: Entry, events: Sequence[Event]) -> dict[Cell, str]:
        counted = (e for e in events if "left" in e.facts)
        return {Cell(e.seat): str(e.facts["left"]) for e in counted if e.seat is not None}

    def select_cell(self, cell: Cell) -> None:
        self._totals.select_seat(cell.seat)

    def cell_redone(self, cell: Cell) -> None:
        self._totals.leave_seat(cell.seat)

    def typed_round(self) -> Tally | None:
        return tally_of(self.state, self.shown.picks) if self.shown.picks else None

    def action_for_key(self, key: str) -> Do | None:
        return self._totals.action_for_key(key) if self._mode is self._totals else None

    def result_choices(self, say: Translator) -> list[w.Choice]:
        if self.shown.allows(PlayOn()):
            return [w.Choice("plus", say("board.play-on"), do(self._enter, PlayOn()))]
        return []

    async def _enter(self, entry: Entry) -> None:
        """Also offers another edition, if the outcome depends on which colour has 8 cards."""
        if self.shown.practising:
            await self.callbacks.enter(entry)
            return
        say = self.callbacks.translator()
        refusal = self.shown.match.rules.refusal(self.state, entry)
        if refusal and edition.refusal_depends_on_eight(self.shown.match, entry):
            self._offer_eight(
                say.problem(refusal),
                "drop" if refusal.code == PenguinCode.MUST_PLAY else "deal",
                warning=True,
            )
            return
        await self.callbacks.enter(entry)
        if edition.drops_depend_on_eight(self.shown.match):
            self._offer_eight(
                say("eight.assumed", colour=self.state.pyramid.eight), "drop", warning=False
            )

    async def _stop(self) -> None:
        """Scores a round whose counts are all typed, and asks about any other that has begun."""
        table, picks = self.state, self.shown.picks
        if not (table.pyramid.cards or any(picks.values())):
            await self._enter(End())
        elif unfinished_reason(self.callbacks.translator(), self.shown):
            self.callbacks.open_dialog(ending_dialog(self.callbacks, do(self._go_on)))
        elif self._mode is not self._totals:
            # The pyramid hides them, and may have gone on since.
            await self._follow(False)
            self.callbacks.tell(Notice(self.callbacks.translator()("board.check-counts")))
        elif self.shown.match.enter(tally := tally_of(table, picks)).standing.over:
            await self.callbacks.enter(tally)
        else:
            await self.callbacks.enter(tally, End())

    def _go_on(self) -> None:
        if not uncounted(self.state, self.shown.picks):
            self._totals.ask_again()

    def _offer_eight(self, reason: str, topic: str, *, warning: bool) -> None:
        self.callbacks.tell(
            Notice(
                reason,
                warning,
                self.callbacks.translator()("eight.change"),
                do(self._ask_eight, topic),
            )
        )

    def _ask_eight(self, topic: str = "") -> None:
        def body(ui: Ui) -> list[ft.Control]:
            eight = self.state.pyramid.eight
            picker = _eight_picker(ui, eight, lambda c: ui.closing(do(self._set_eight, c)))
            return [*picker, *([rule_card(ui, topic)] if topic else [])]

        self.callbacks.open_dialog(Dialog(self.callbacks.translator()("eight.question"), body))

    async def _set_eight(self, colour: str) -> None:
        if colour != self.state.pyramid.eight:
            await self.callbacks.amend("setup", edition.with_eight(self.shown.match, colour))


def _eight_picker(ui: Ui, current: str, choose: Callable[[str], Do]) -> list[ft.Control]:
    cards = [
        w.tappable(
            ui,
            ui.say("eight.choice", colour=colour),
            choose(colour),
            penguin_card(ui, colour, 48, 54),
            selected=colour == current,
            padding=2,
            border=ft.Border.all(3, ui.colours.ink if colour == current else ft.Colors.TRANSPARENT),
            border_radius=13,
        )
        for colour in COLOURS
    ]
    return [w.row(cards, 4), w.quiet(ui, ui.say("eight.hint"), 13)]
