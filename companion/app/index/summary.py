"""What lists and statistics need of a match, without replaying it."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from companion.app.basics import clock
from companion.app.basics.stored import Time, read
from companion.app.match.copies import is_undecided
from companion.app.match.journal import Journal, Seat, Status
from companion.app.match.origin import Kind
from companion.app.match.play_facts import start_seat
from companion.app.match.roles import counted_roles, expansions_of
from companion.core.fields import Score, as_json
from companion.core.rules import Sides, Teams
from companion.core.score_table import opening_starter, score_columns
from companion.games import GAMES
from storage.store import Row

NOTE_START = 120
# By whether a match has several rounds. Anything quicker was typed in when the game was over.
_LEAST_TIMED_MINUTES = {False: 10, True: 3}


class Summary(NamedTuple):
    """A running match's scores are those of its last change of status, not of its last move."""

    id: str
    game: str
    title: str
    started: Time
    status: Status
    seats: tuple[Seat, ...]
    # None for a player who was never given a number.
    scores: tuple[Score | None, ...]
    ranks: tuple[int, ...]
    winners: tuple[int, ...]
    rounds: int
    place: str
    ignored: bool
    # The game's own counts, a number for each seat.
    figures: Mapping[str, tuple[int, ...]]
    # Whether it has a result, even if it is deleted.
    finished: bool
    # Whether it has diverged copies, and the user has yet to say which counts.
    undecided: bool
    sides: Sides
    lowest_wins: bool
    is_complete: bool
    # The start player's seat, where it is known.
    first: int | None
    minutes: int
    # By a category's English name, each seat's points.
    categories: Mapping[str, tuple[Score, ...]]
    # The note's first characters. A search reads the rest from the match's file.
    note_start: str = ""
    origin: Kind = "moves"
    # Its house rules. Scores compare only between matches of one variant.
    variant: str = ""
    # The seats of those who left before the end.
    left: tuple[int, ...] = ()
    # By seat. A row has these two only if they are not empty.
    roles: tuple[str, ...] = ()
    expansions: tuple[str, ...] = ()

    @property
    def night(self) -> date:
        return clock.night_of(self.started)

    @property
    def is_ranked(self) -> bool:
        return self.sides.are_ranked(self.winners, self.ranks)

    @property
    def counts(self) -> bool:
        """Whether statistics take any notice of it."""
        return self.status == "finished" and not self.ignored

    @property
    def sets_records(self) -> bool:
        """A score that several made together is nobody's personal best."""
        return self.counts and self.is_complete and not any(self.sides)

    @property
    def tells_length(self) -> bool:
        """Whether its minutes say how long the game takes."""
        least = _LEAST_TIMED_MINUTES[self.rounds > 1] if self.origin == "moves" else 1
        return self.counts and self.is_complete and self.minutes >= least

    @property
    def scored_under(self) -> tuple[bool, str]:
        """Scores compare only between matches of a game that agree in this."""
        return self.lowest_wins, self.variant

    @property
    def full_scores(self) -> tuple[Score | None, ...]:
        """With None for whoever left early, as part of a match makes no best and no average."""
        return tuple(None if seat in self.left else s for seat, s in enumerate(self.scores))

    @property
    def teams(self) -> Teams:
        return self.sides.seats_of_each(len(self.seats))

    @property
    def side_count(self) -> int:
        return len(self.sides.teams or self.seats)

    def is_better(self, score: Score, other: Score) -> bool:
        return score < other if self.lowest_wins else score > other

    def to_row(self) -> Row:
        numbers = {"scores": as_json(self.scores), "categories": as_json(self.categories)}
        row = self._asdict() | numbers
        seldom = ("variant", "left", "roles", "expansions")
        return {key: value for key, value in row.items() if value or key not in seldom}


def summarise(journal: Journal) -> Summary:
    match = journal.match
    columns = score_columns(match)
    return Summary(
        journal.id,
        match.rules.id,
        match.title,
        journal.started,
        journal.status,
        journal.seats,
        match.rules.reported_scores(match.state),
        match.ranks,
        match.standing.winners,
        match.standing.round,
        journal.notes.place,
        journal.notes.ignored,
        match.rules.figures([c.events for c in columns if not c.by_hand], len(match.players)),
        match.standing.over and match.rules.has_result(match.state),
        is_undecided(journal),
        match.sides,
        match.lowest_wins,
        match.rules.is_complete(match.state),
        opening_starter(match) if match.rules.has_start_player else start_seat(journal),
        journal.minutes,
        {str(label): points for label, points in match.categories.items()},
        note_start=journal.notes.note[:NOTE_START],
        origin=journal.origin.kind,
        variant=match.rules.variant(match.setup, len(match.players)),
        left=match.rules.left_early(match.state),
        roles=counted_roles(journal),
        expansions=expansions_of(journal),
    )


def read_summary(row: Row) -> Summary:
    summary = read(Summary, row)
    seats = range(len(summary.seats))
    lists = (summary.scores, summary.ranks, *summary.figures.values(), *summary.categories.values())
    named = {*summary.winners}.union(*summary.sides.teams)
    if summary.game not in GAMES or {*map(len, lists)} != {len(seats)} or not named <= {*seats}:
        raise ValueError("summary")
    return summary
