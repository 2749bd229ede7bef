"""Personal bests and records, at any time, without reading the whole index.

For each player at each game, only the scores that were their best so far are kept: a few, however
long the history.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from companion.app.basics.stored import Time, read
from companion.app.history.digests import load_digest
from companion.app.history.queries import history_order
from companion.app.index import index_files
from companion.app.index.summary import Summary
from companion.app.library.game_identity import Game, game_key
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.match.journal import Seat
from companion.app.players.roster import Roster
from companion.core.fields import Score, as_json
from storage.store import Row


class Best(NamedTuple):
    """A score that was its player's best when it was made."""

    started: Time
    match_id: str
    game: Game
    lowest_wins: bool
    seat: Seat
    score: Score
    variant: str = ""
    # Whether another copy of its match, which may yet be chosen, went differently.
    undecided: bool = False

    def beats(self, other: "Best") -> bool:
        return self.score < other.score if self.lowest_wins else self.score > other.score


class Honour(NamedTuple):
    kind: Literal["record", "shared-record", "personal-best"]
    best: Best
    # The score that it beat, or equalled.
    before: Score
    # All who then held it, earliest first.
    holders: tuple[Seat, ...]


class Bests:
    folder = index_files.BESTS

    def __init__(self) -> None:
        self.all: list[Best] = []
        self._latest: dict[tuple[str, bool, str, str], Best] = {}

    def to_rows(self) -> list[Row]:
        return [{**best._asdict(), "score": as_json(best.score)} for best in self.all]

    def add_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._add(read(Best, row))

    def add_month(self, month: Iterable[Summary]) -> None:
        for each in sorted((s for s in month if s.sets_records), key=history_order):
            match = each.started, each.id, Game(each.game, each.title), each.lowest_wins
            for seat, score in zip(each.seats, each.full_scores, strict=True):
                if score is not None:
                    self._add(Best(*match, seat, score, each.variant, each.undecided))

    def honours(self, roster: Roster, games: GameList) -> Iterator[Honour]:
        """Every record and personal best, oldest first. A first score is neither."""
        matches: dict[str, list[Best]] = defaultdict(list)
        for best in self.all:
            matches[best.match_id].append(best)
        # Both by game, direction and house rules, and then by player.
        records: dict[tuple[str, bool, str], dict[str, Best]] = defaultdict(dict)
        personal: dict[tuple[str, bool, str], dict[str, Best]] = defaultdict(dict)
        for scores in matches.values():
            game = games.key_of(*scores[0].game), scores[0].lowest_wins, scores[0].variant
            scores.sort(key=lambda each: each.score, reverse=not scores[0].lowest_wins)
            top, holders, own = scores[0], records[game], personal[game]
            record = next(iter(holders.values()), None)
            if record and top.beats(record):
                holders.clear()
            joining = {
                player: best
                for best in scores
                if best.score == top.score and not (record and record.beats(top))
                if (player := roster.person(best.seat)) not in holders
            }
            holders |= joining
            if record and joining:
                seats = tuple(each.seat for each in holders.values())
                is_new = top.beats(record)
                yield Honour("record" if is_new else "shared-record", top, record.score, seats)
            for best in scores:
                player = roster.person(best.seat)
                if (before := own.get(player)) is None or best.beats(before):
                    own[player] = best
                    if before and player not in joining and not best.seat.is_anonymous:
                        yield Honour("personal-best", best, before.score, (best.seat,))

    def _add(self, best: Best) -> None:
        """Keeps a score if it is a new best. It goes by stored ids, which no merge changes."""
        key = game_key(*best.game), best.lowest_wins, best.variant, best.seat.identity
        if key not in self._latest or best.beats(self._latest[key]):
            self._latest[key] = best
            self.all.append(best)


async def honours_of(
    library: Library, match_ids: Iterable[str], roster: Roster, games: GameList
) -> list[Honour]:
    wanted = set(match_ids)
    honours = (await load_bests(library)).honours(roster, games)
    return [each for each in honours if each.best.match_id in wanted]


async def load_bests(library: Library) -> Bests:
    return await load_digest(library, Bests)
