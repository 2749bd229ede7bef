"""A match as it is kept: a list of actions and an undo cursor."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple

from companion.app.basics import clock
from companion.app.basics.stored import Time, checked_name
from companion.app.match.ancestry import Ancestry
from companion.app.match.notes import Notes
from companion.app.match.origin import Origin
from companion.core.fields import as_json
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.core.rules import Cell, Entry, Moment, common_prefix_length
from companion.core.score_table import scores_a_round

RawEntry = Mapping[str, Any]
View = Mapping[str, int]
NO_VIEW: View = MappingProxyType({})
Status = Literal["running", "finished", "abandoned", "deleted"]


# In place of a roster id, for a guest who is known in one match only.
ANONYMOUS = "00000000-0000-0000-0000-000000000000"
# The label of an amendment that another device made, and handed back.
BY_LINK = "link"


class Seat(NamedTuple):
    """A roster id, and the name that player had at the time."""

    player: str
    name: str

    @property
    def is_anonymous(self) -> bool:
        return self.player == ANONYMOUS

    @property
    def identity(self) -> str:
        """Unlike `player`, it tells the guests of one match apart."""
        return f"{self.player} {self.name}" if self.is_anonymous else self.player


def _with_checked_names(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(Seat(seat.player, checked_name(seat.name)) for seat in seats)


# For reading. A name can reach the roster even from an action that was undone.
CheckedSeats = Annotated[tuple[Seat, ...], _with_checked_names]


class Pick(NamedTuple):
    """What is typed in one cell, before the round is scored."""

    seat: int
    value: str
    row: str = ""

    @property
    def cell(self) -> Cell:
        return Cell(self.seat, self.row)


def by_seat(cells: Mapping[Cell, str]) -> dict[int, str]:
    """For a game with one number a player."""
    return {cell.seat: value for cell, value in cells.items() if not cell.row}


@dataclass(frozen=True)
class Action:
    """What one undo takes back: a tap's entries with those it caused, a pick, or an amendment.

    An amendment keeps only the first `keep` entries before adding its own, and may bring new
    seats or a new set-up. `label` says which kind it is.
    """

    at: Time
    entries: tuple[RawEntry, ...] = ()
    pick: Pick | None = None
    label: str = ""
    keep: int | None = None
    seats: CheckedSeats | None = None
    setup: Mapping[str, Any] | None = None
    # True if this action scores the round that the picks were typed for.
    clears_picks: bool = False
    # True if made while the match was abandoned, so undo takes it back before the abandoning.
    while_abandoned: bool = False
    # True for a counter's tap that is undone and redone together with the one before it.
    gathered: bool = False


class Position(NamedTuple):
    """The seats, set-up, entries and picks that result from a list of actions."""

    seats: tuple[Seat, ...]
    setup: Mapping[str, Any]
    entries: tuple[RawEntry, ...] = ()
    # At most one a cell, the latest first.
    picks: tuple[Pick, ...] = ()

    def after(self, actions: Sequence[Action]) -> "Position":
        seats, setup, entries, picks = self.seats, self.setup, list(self.entries), self.picks
        for action in actions:
            if action.keep is not None:
                del entries[action.keep :]
            entries += action.entries
            seats, setup = action.seats or seats, action.setup or setup
            if action.clears_picks:
                picks = ()
            if action.pick:
                picks = (action.pick, *(each for each in picks if each.cell != action.pick.cell))
        return Position(seats, setup, tuple(entries), picks)

    def same_except_picks(self, other: "Position") -> bool:
        return self.same_table(other) and self.entries == other.entries

    def same_table(self, other: "Position") -> bool:
        return (self.seats, self.setup) == (other.seats, other.setup)


@dataclass(frozen=True)
class Journal:
    """Immutable: `entering`, `picking`, `undone` and the like each return a changed copy."""

    id: str
    started: str
    opening: Position
    # Both derived from the actions up to the cursor.
    position: Position
    match: Match[Any]
    actions: tuple[Action, ...] = ()
    cursor: int = 0
    # Goes up with every action, undo and redo, so that a tap on an outdated screen is detected.
    revision: int = 0
    notes: Notes = field(default_factory=Notes)
    # How the board is shown, such as how far the ring is turned.
    view: View = field(default_factory=dict)
    origin: Origin = field(default_factory=Origin)
    ancestry: Ancestry = field(default_factory=Ancestry)
    # Those that went differently on other devices, and do not count. See `copies.py`.
    other_copies: tuple["Journal", ...] = ()
    # Whether this is one of several copies, and reached this device after another.
    came_later: bool = False

    @classmethod
    def begin(
        cls, match: Match[Any], players: Sequence[str], id: str = "", started: str = ""
    ) -> "Journal":
        """A journal with `match`'s set-up and none of its entries."""
        seats = tuple(Seat(*pair) for pair in zip(players, match.players, strict=True))
        opening = Position(seats, as_json(match.setup))
        return cls(
            id or str(uuid.uuid4()), started or clock.now(), opening, opening, match.until(0)
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.position.seats

    @property
    def status(self) -> Status:
        if self.notes.deleted:
            return "deleted"
        if self.match.standing.over:
            return "finished" if self.match.rules.has_result(self.match.state) else "abandoned"
        return "abandoned" if self.notes.abandoned else "running"

    @property
    def has_history(self) -> bool:
        """False until it is first played on, as a link or a plain record brings only its moves."""
        return self.revision > 0

    @property
    def is_untouched_import(self) -> bool:
        return self.origin.is_imported and not self.has_history

    @property
    def is_only_totals(self) -> bool:
        """Whether its one round only holds another match's totals."""
        return self.origin.kind == "totals" and not self.has_history

    @property
    def last_played(self) -> str:
        """The time of the last move. Amendments made here may come days later, and do not count."""
        done = reversed(self.actions[: self.cursor])
        moves = (action.at for action in done if action.label in ("", BY_LINK))
        return next(moves, self.timed_from)

    @property
    def timed_from(self) -> str:
        """When it began by the clock that timed its moves, even if its date was changed since."""
        return self.notes.date.timed_from if self.notes.date else self.started

    @property
    def minutes(self) -> int:
        """How long it took, or 0 where that is not known."""
        if self.notes.minutes is not None:
            return self.notes.minutes
        return clock.minutes_between(self.timed_from, self.last_played)

    @property
    def picks(self) -> dict[int, str]:
        return by_seat(self.cells)

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """What is typed for the round in play, the latest first."""
        picks = () if self.match.standing.over else self.position.picks
        return {pick.cell: pick.value for pick in picks}

    @property
    def undoable_flag(self) -> Literal["deleted", "abandoned"] | None:
        """The flag that undo would clear before it takes back any action."""
        if self.notes.deleted:
            return "deleted"
        amended = self.undoable is not None and self.undoable.while_abandoned
        abandoned = self.notes.abandoned and not self.match.standing.over
        return "abandoned" if abandoned and not amended else None

    @property
    def undoable(self) -> Action | None:
        return self.actions[self.cursor - 1] if self.cursor else None

    @property
    def redoable(self) -> Action | None:
        return self.actions[self.cursor] if self.cursor < len(self.actions) else None

    @property
    def last_moments(self) -> tuple[Moment[Any], ...]:
        """What the action before the cursor entered."""
        count = len(self.undoable.entries) if self.undoable else 0
        return self.match.moments[-count:] if count else ()

    def entering(self, *entries: Entry) -> "Journal":
        after = self.match.enter(*entries).with_forced()
        added = range(len(self.match.moments), len(after.moments))
        # A round is also left behind by setting a later one, or by playing on after ending in it.
        moved_on = after.standing.round > self.match.standing.round
        action = Action(
            clock.now(),
            tuple(after.moments[index].entry.to_json() for index in added),
            clears_picks=bool(self.position.picks)
            and (moved_on or any(scores_a_round(after, i) for i in added)),
        )
        return self._adding(action, after)

    def gathering(self, entry: Entry) -> "Journal":
        """Like `entering`, but joins the last action if the rules make one entry of both."""
        last, moments = self.undoable, self.last_moments
        alone = last is not None and not last.label and len(moments) == 1 and not self.redoable
        both = self.match.rules.combined(moments[0].entry, entry) if alone else None
        if both is None or self.match.standing.over:
            return self.entering(entry)
        keep = len(self.match.moments) - 1
        action = Action(clock.now(), (both.to_json(),), keep=keep, gathered=True)
        return self._adding(action, self.match.until(keep).enter(both))

    def picking(self, seat: int, value: str, row: str = "", view: View = NO_VIEW) -> "Journal":
        """Changing the number just picked replaces it, so that undo does not retrace typing.

        `view` has board settings that are saved together with the pick.
        """
        if self.match.standing.over:
            raise Refusal(Code.MATCH_OVER)
        last = self.undoable.pick if self.undoable and self.match.rules.merges_picks else None
        cursor = self.cursor - (last is not None and last.cell == (seat, row))
        base = replace(self, cursor=cursor, view={**self.view, **view})
        return base._adding(Action(clock.now(), pick=Pick(seat, value, row)), self.match)

    def amending(
        self, label: str, match: Match[Any], players: Sequence[str] | None = None
    ) -> "Journal":
        """Makes `match` the match, as one action that can be undone."""
        ids = players or [seat.player for seat in self.seats]
        seats = tuple(Seat(*pair) for pair in zip(ids, match.players, strict=True))
        entries = tuple(entry.to_json() for entry in match.entries)
        keep = common_prefix_length(self.position.entries, entries)
        mid_round = not match.rules.between_rounds(self.match.state)
        moved_on = match.standing.round > self.match.standing.round
        action = Action(
            clock.now(),
            entries[keep:],
            label=label,
            keep=keep,
            seats=None if seats == self.seats else seats,
            setup=None if match.setup == self.match.setup else as_json(match.setup),
            # The picks are obsolete if the amendment finishes their round.
            clears_picks=bool(self.position.picks) and moved_on and mid_round,
            while_abandoned=self.notes.abandoned,
        )
        return self._adding(action, match)

    def swapping(self, seat: int, other: int) -> "Journal":
        """The two people change places; what was entered stays with the seats."""
        seats = list(self.seats)
        seats[seat], seats[other] = seats[other], seats[seat]
        match = replace(self.match, players=tuple(each.name for each in seats))
        return self.amending("swap", match, [each.player for each in seats])

    def resumed(self) -> "Journal":
        """Clears `abandoned`, and takes back the end of a match that was ended with no result."""
        match, journal = self.match, self.noting(abandoned=False)
        while match.standing.over:
            match = match.until(len(match.moments) - 1)
        return journal if match is self.match else journal.amending("resume", match)

    def undone(self) -> "Journal":
        if flag := self.undoable_flag:
            return self.noting(**{flag: False})
        if self.undoable is None:
            raise Refusal(Code.NOTHING_TO_UNDO)
        cursor = self.cursor - 1
        while cursor and self.actions[cursor].gathered:
            cursor -= 1
        return replace(self.at(cursor), revision=self.revision + 1)

    def redone(self) -> "Journal":
        if self.redoable is None:
            raise Refusal(Code.NOTHING_TO_REDO)
        cursor = self.cursor + 1
        while cursor < len(self.actions) and self.actions[cursor].gathered:
            cursor += 1
        return replace(self.at(cursor), revision=self.revision + 1)

    def noting(self, **changes: Any) -> "Journal":
        return replace(self, notes=self.notes.changing(**changes))

    def viewing(self, key: str, value: int) -> "Journal":
        return replace(self, view={**self.view, key: value})

    def at(self, cursor: int) -> "Journal":
        """The journal with its undo cursor moved. Replays only the entries that differ."""
        position = self.opening.after(self.actions[:cursor])
        if position.same_table(self.position):
            match = self.match.until(common_prefix_length(self.position.entries, position.entries))
        else:
            names = [seat.name for seat in position.seats]
            match = Match.begin(self.match.rules, names, position.setup)
        match = match.replay(position.entries[len(match.moments) :])
        return replace(self, cursor=cursor, position=position, match=match)

    def _adding(self, action: Action, match: Match[Any]) -> "Journal":
        return replace(
            self,
            actions=(*self.actions[: self.cursor], action),
            cursor=self.cursor + 1,
            revision=self.revision + 1,
            position=self.position.after([action]),
            match=match,
            notes=self.notes if action.label else self.notes.changing(abandoned=False),
        )


def journal_of(
    match: Match[Any], players: Sequence[str], match_id: str, started: str, ended: str | None
) -> Journal:
    """An action for each entry, with the entries it forced, so that undo goes step by step."""
    groups: list[list[dict[str, Any]]] = []
    for index, entry in enumerate(match.entries):
        if not groups or match.rules.forced(match.state_before(index)) != entry:
            groups.append([])
        groups[-1].append(entry.to_json())
    actions = tuple(Action(ended or started, tuple(group)) for group in groups)
    journal = Journal.begin(match, [player or "" for player in players], match_id, started)
    position = journal.opening.after(actions)
    return replace(journal, actions=actions, cursor=len(actions), position=position, match=match)
