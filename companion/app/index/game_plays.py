"""What all the matches of each game come to, so that the shelf need not read them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from companion.app.basics import clock
from companion.app.basics.stored import read
from companion.app.index.index_files import PLAYS
from companion.app.index.summary import Summary
from storage.database import Row


class Plays(NamedTuple):
    matches: int = 0
    last_night: date | None = None
    # In minutes, of each match that tells how long the game takes.
    lengths: tuple[int, ...] = ()
    # The numbers of players that have played it through.
    sizes: frozenset[int] = frozenset()

    def joined(self, other: "Plays") -> "Plays":
        return Plays(
            self.matches + other.matches,
            max(filter(None, (self.last_night, other.last_night)), default=None),
            self.lengths + other.lengths,
            self.sizes | other.sizes,
        )


class GamePlays:
    folder = PLAYS

    def __init__(self) -> None:
        # By game and title as matches have them, which no merge changes. The latest played is last.
        self.by_title: dict[tuple[str, str], Plays] = {}

    def add_month(self, month: Iterable[Summary]) -> None:
        for each in sorted(month, key=lambda s: (clock.in_order(s.started)[0], s.id)):
            if each.status in ("finished", "running"):
                lengths = (each.minutes,) if each.tells_length else ()
                is_whole = each.status == "finished" and not each.left
                plays = Plays(1, each.night, lengths, frozenset([len(each.seats)] * is_whole))
                title = each.game, each.title
                self.by_title[title] = self.by_title.pop(title, Plays()).joined(plays)

    def to_rows(self) -> list[Row]:
        """One row for all, as there may be thousands of games."""
        games = [
            [*title, plays.matches, str(plays.last_night), plays.lengths, sorted(plays.sizes)]
            for title, plays in self.by_title.items()
        ]
        return [{"games": games}]

    def add_rows(self, rows: Iterable[Row]) -> None:
        (row,) = rows
        for game, title, matches, night, lengths, sizes in row["games"]:
            # The sum refuses anything but numbers, far more quickly than reading each would.
            read(int, sum(lengths, sum(sizes, matches)))
            self.by_title[str(game), str(title)] = Plays(
                matches, date.fromisoformat(night), tuple(lengths), frozenset(sizes)
            )
