"""Following the table: the cat's moves, the Holds and the Feeds, tapped on the ring."""

import flet as ft

from companion.core.refusal import Refusal
from companion.core.rules import Entry
from companion.games.stray_cat.entries import Chase, End, Feed, First, Hold, Land, Lay, Move
from companion.games.stray_cat.outlook import could_win
from companion.games.stray_cat.practice import COURSE, OPEN_CARDS, OpenCard
from companion.games.stray_cat.refusals import CatCode
from companion.games.stray_cat.state import PLACES, Phase, Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks, Snapshot
from companion.ui.boards.starter_row import starter_row
from companion.ui.boards.stray_cat.keys import HoldLook, hold_row
from companion.ui.boards.stray_cat.place_card import Look, PlaceView
from companion.ui.boards.stray_cat.ring import Note, contenders_row, place_for_key, ring
from companion.ui.runtime import Do, Ui, do


class Following:
    def __init__(self, callbacks: BoardCallbacks[Table]) -> None:
        self._callbacks = callbacks

    @property
    def _shown(self) -> Snapshot[Table]:
        return self._callbacks.snapshot()

    def question(self, say: Translator) -> tuple[str, str]:
        shown = self._shown
        table = shown.state
        if _laying(shown):
            count = len(table.laid) // table.seats + 1
            return say("ask.lay", seat=table.to_act), say("ask.lay.hint", count=count)
        match table.phase:
            case Phase.MOVING:
                return say("ask.step", seat=table.to_act), say("ask.step.hint")
            case Phase.OPENING if _may_hold(shown):
                return say("ask.open"), say("ask.open.hint", place=table.cat)
            case Phase.OPENING if shown.allows(Chase()):
                return say("ask.open.no-hold", place=table.cat), say("ask.open.no-hold.hint")
            case Phase.HOLDING if shown.allows(End()):
                return say("ask.hold"), say("ask.win.hint")
            case Phase.HOLDING if _may_hold(shown):
                return say("ask.hold"), say("ask.hold.hint")
            case Phase.OPENING | Phase.HOLDING | Phase.FEEDING:
                return say("ask.feed"), say("ask.feed.hint", count=table.seats - len(table.feeds))
        return say("ask.land"), say("ask.land.hint", places=table.reachable)

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        shown = self._shown
        table = shown.state
        places = [
            PlaceView(
                table.food[place],
                place == table.cat,
                _look(shown, place),
                place in table.chased,
                tuple(card.seat for card in table.laid if card.place == place),
                tuple(card for card in _open_cards(shown) if card.place == place),
            )
            for place in range(PLACES)
        ]
        # In a practice, the note would suggest an answer.
        note = Note() if shown.practising else _note(ui.say, shown)
        return ring(ui, self._callbacks, (width, height), places, note, self._tap_place)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        """Always two rows, even if empty, so that neither the ring nor a button ever moves."""
        rows = (self._upper_row(ui, width), self._lower_row(ui, width))
        # Each in a box that stays, as Flutter builds a whole column again when a child is replaced.
        return [ft.Container(row or w.blank(width, ui.row)) for row in rows]

    def action_for_key(self, key: str) -> Do | None:
        return place_for_key(key, self._tap_place)

    def _upper_row(self, ui: Ui, width: float) -> ft.Control | None:
        shown = self._shown
        seats = range(shown.state.seats)
        if _may_hold(shown):
            buttons = [(_hold_look(shown, seat), self._enter(Hold(seat))) for seat in seats]
            return hold_row(ui, shown, width, buttons)
        if contenders := could_win(shown.state):
            return contenders_row(ui, contenders, tuple(shown.colour(ui, s) for s in seats), width)
        return None

    def _lower_row(self, ui: Ui, width: float) -> ft.Control | None:
        shown, say = self._shown, ui.say
        table = shown.state
        if table.phase is Phase.MOVING:
            half = w.shares(width, 2)
            return w.row(
                [
                    w.button(
                        ui, say(f"board.step.{by}"), self._enter(Move(table.to_act, by)), width=half
                    )
                    for by in (-1, 1)
                ]
            )
        if shown.allows(End()):
            finish = self._enter(End())
            return w.button(ui, say("board.end"), finish, "strong", width=width)
        if table.phase is Phase.OPENING:
            kind: w.Kind = "plain" if shown.allows(Chase()) else "dim"
            return w.button(ui, say("board.chase"), self._enter(Chase()), kind, width=width)
        return starter_row(ui, self._callbacks, First, width)

    def _enter(self, entry: Entry) -> Do:
        return do(self._callbacks.enter, entry)

    async def _tap_place(self, place: int) -> None:
        if (entry := _entry_at(self._shown, place)) is None:
            raise Refusal(CatCode.ONE_STEP)
        await self._callbacks.enter(entry)


def _open_cards(shown: Snapshot[Table]) -> tuple[OpenCard, ...]:
    return OPEN_CARDS[COURSE.exercises[shown.view["exercise"]].name] if shown.practising else ()


def _laying(shown: Snapshot[Table]) -> bool:
    """Guided play is switched only between turns, so a turn ends as it began."""
    phase = shown.state.phase
    return phase is Phase.LAYING or (phase is Phase.READY and bool(shown.view.get("guided")))


def _may_hold(shown: Snapshot[Table]) -> bool:
    return any(shown.allows(Hold(seat)) for seat in range(shown.state.seats))


def _hold_look(shown: Snapshot[Table], seat: int) -> HoldLook:
    if not shown.allows(Hold(seat)):
        return "dim"
    return (
        "wins" if seat in shown.match.rules.apply(shown.state, Hold(seat)).state.on_six else "open"
    )


def _entry_at(shown: Snapshot[Table], place: int) -> Entry | None:
    table = shown.state
    if _laying(shown):
        return Lay(table.to_act, place)
    if table.phase is Phase.MOVING:
        steps = (Move(table.to_act, by) for by in (1, -1))
        return next((step for step in steps if (table.cat + step.by) % PLACES == place), None)
    return Land(place) if table.phase is Phase.READY else Feed(place)


def _look(shown: Snapshot[Table], place: int) -> Look:
    entry = _entry_at(shown, place)
    if entry is None or not shown.allows(entry):
        return "dim"
    return "landing" if isinstance(entry, Land | Move) else "plain"


def _note(say: Translator, shown: Snapshot[Table]) -> Note:
    table = shown.state
    if _may_hold(shown):
        if table.holds:
            return Note("+1", say("board.later-hold"))
        food = table.food[table.cat]
        return Note(f"1 + {food}" if food else "+1", say("board.first-hold"))
    if table.phase in (Phase.HOLDING, Phase.FEEDING):
        return Note(f"{len(table.feeds)} / {table.seats}", say("board.feeds"))
    # A screen that only watches has no row of controls to say this in.
    if shown.read_only and (contenders := could_win(table)):
        return Note(contenders=contenders)
    if table.over or table.phase is Phase.OPENING or not any(table.food):
        return Note()
    return Note(f"1 + {max(table.food)}", say("board.most"))
