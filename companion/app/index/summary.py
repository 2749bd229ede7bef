"""What lists and statistics need of a match, without replaying it."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from companion.app.basics import clock
from companion.app.basics.type_checks import expect, expect_all
from companion.app.match.action_rows import read_seats
from companion.app.match.journal import Journal, Seat, Status
from companion.app.match.notes import Answer
from companion.app.match.play_source import start_seat
from companion.core.fields import Score, as_json
from companion.core.rules import Sides, Teams
from companion.core.score_table import opening_starter, score_columns
from companion.games import GAMES
from storage.store import Row

NOTE_START = 120
_STATUSES: dict[str, Status] = {s: s for s in ("running", "finished", "abandoned", "deleted")}


class Summary(NamedTuple):
    """A running match's scores are those of its last change of status, not of its last move."""

    id: str
    game: str
    title: str
    started: str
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
    copy_of: str
    answer: Answer
    branch: str
    only_a_result: bool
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
    # True for a diverged copy that does not count. Never stored: see `copies.with_spares_marked`.
    spare: bool = False

    @property
    def original(self) -> str:
        return self.copy_of or self.id

    @property
    def night(self) -> date:
        return clock.night_of(self.started)

    @property
    def is_ranked(self) -> bool:
        return self.sides.are_ranked(self.winners, self.ranks)

    @property
    def counts(self) -> bool:
        """Whether statistics take any notice of it."""
        return self.status == "finished" and not self.ignored and not self.spare

    @property
    def sets_records(self) -> bool:
        """A score that several made together is nobody's personal best."""
        return self.counts and self.is_complete and not any(self.sides)

    @property
    def teams(self) -> Teams:
        return self.sides.seats_of_each(len(self.seats))

    @property
    def side_count(self) -> int:
        return len(self.sides.teams or self.seats)

    def is_better(self, score: Score, other: Score) -> bool:
        return score < other if self.lowest_wins else score > other

    def to_row(self) -> Row:
        row = {
            **self._asdict(),
            "scores": as_json(self.scores),
            "categories": as_json(self.categories),
        }
        del row["spare"]
        return row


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
        journal.noting(deleted=False).status == "finished",
        journal.notes.copy_of,
        journal.notes.answer,
        journal.notes.branch,
        journal.only_a_result,
        match.sides,
        match.lowest_wins,
        match.rules.is_complete(match.state),
        opening_starter(match) if match.rules.has_start_player else start_seat(journal),
        journal.minutes,
        {str(label): points for label, points in match.categories.items()},
        note_start=journal.notes.note[:NOTE_START],
    )


def read_score(stored: object) -> Score:
    return Decimal(repr(stored)) if isinstance(stored, float) else expect(int, stored)


def read_summary(row: Row) -> Summary:
    teams, cooperative = row["sides"]
    summary = Summary(
        expect(str, row["id"]),
        GAMES[row["game"]].id,
        expect(str, row["title"]),
        clock.checked_time(row["started"]),
        _STATUSES[row["status"]],
        read_seats(row["seats"]),
        tuple(score and read_score(score) for score in row["scores"]),
        expect_all(int, row["ranks"]),
        expect_all(int, row["winners"]),
        expect(int, row["rounds"]),
        expect(str, row["place"]),
        expect(bool, row["ignored"]),
        {key: expect_all(int, values) for key, values in row["figures"].items()},
        expect(bool, row.get("finished", row["status"] == "finished" or bool(row["winners"]))),
        expect(str, row.get("copy_of", "")),
        Answer(*expect_all(int, row.get("answer", []))),
        expect(str, row.get("branch", "")),
        expect(bool, row.get("only_a_result", False)),
        Sides(tuple(expect_all(int, team) for team in teams), expect(bool, cooperative)),
        expect(bool, row["lowest_wins"]),
        expect(bool, row["is_complete"]),
        row["first"] and expect(int, row["first"]),
        expect(int, row["minutes"]),
        {name: tuple(map(read_score, points)) for name, points in row["categories"].items()},
        note_start=expect(str, row["note_start"]),
    )
    seats = range(len(summary.seats))
    columns = (
        summary.scores,
        summary.ranks,
        *summary.figures.values(),
        *summary.categories.values(),
    )
    if any(len(each) != len(seats) for each in columns) or not {*summary.winners}.union(*teams) <= {
        *seats
    }:
        raise ValueError("seats")
    return summary
