"""Each player's figures over some matches. Their definitions are the `stats.*.means` messages."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from itertools import combinations, permutations
from typing import NamedTuple

from companion.app.index.summary import Summary
from companion.app.match.journal import Seat
from companion.app.players.roster import Player, Roster
from companion.games import GAMES

FIRST_RATING = 1000.0
# The most that one match can move a rating.
RATING_STEP = 32


class RatingAfter(NamedTuple):
    # The match's position in `Statistics.counted`.
    position: int
    rating: float


@dataclass
class Career:
    """One player's statistics."""

    player: Player
    matches: int = 0
    wins: int = 0
    expected_wins: float = 0
    # Co-operative matches count here and for partners, and nowhere else.
    coop_matches: int = 0
    coop_wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: float = FIRST_RATING
    # One for each of this player's matches.
    ratings: list[RatingAfter] = field(default_factory=list)
    # By the other player's id: how often this one finished ahead, and how often the two met.
    ahead: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    # The same for those on this player's side.
    won_with: Counter[str] = field(default_factory=Counter)
    played_with: Counter[str] = field(default_factory=Counter)
    # By game: each match's own figures, and this player's seat in it.
    figures: dict[str, list[tuple[Mapping[str, tuple[int, ...]], int]]] = field(
        default_factory=dict
    )

    def against(self, other: "Career") -> tuple[int, int, int]:
        """How often this player finished ahead of the other, behind them, and level with them."""
        ahead, behind = self.ahead[other.player.id], other.ahead[self.player.id]
        return ahead, behind, self.met[other.player.id] - ahead - behind

    def figure(self, game: str, name: str) -> float:
        def values(key: str) -> list[int]:
            return [figures[key][seat] for figures, seat in self.figures[game]]

        match GAMES[game].figure_kinds[name]:
            case "most":
                return max(values(name))
            case "a round":
                return sum(values(name)) / max(sum(values("rounds")), 1)
        return sum(values(name))


# Each player of a match with their seat, best first.
_Ranking = list[tuple[Career, int]]


@dataclass(frozen=True)
class Statistics:
    # Most wins first.
    careers: list[Career]
    # Oldest first.
    counted: list[Summary]

    @property
    def matches(self) -> int:
        return len(self.counted)

    @cached_property
    def night_of_each(self) -> list[date]:
        return [summary.night for summary in self.counted]

    @property
    def nights(self) -> int:
        return len(set(self.night_of_each))

    def of(self, player: Player) -> Career:
        return next((c for c in self.careers if c.player.id == player.id), Career(player))


def statistics(oldest_first: Iterable[Summary], roster: Roster) -> Statistics:
    careers: dict[str | int, Career] = {}
    counted: list[Summary] = []
    id_at = player_id_finder(roster)
    for summary in oldest_first:
        if not (found := counted_seats(summary, id_at)):
            continue
        seats, side_of = found
        ranking: _Ranking = []
        for key, seat in seats.items():
            career = careers.get(key) or Career(roster.at(summary.seats[seat]))
            # An anonymous guest is an opponent in this match, and has no career.
            if isinstance(key, str):
                careers[key] = career
            ranking.append((career, seat))
        if summary.sides.cooperative:
            _count_cooperative(ranking, summary)
        else:
            _count_duels(ranking, summary, side_of)
            sides = len(set(side_of.values()))
            for career, seat in ranking:
                _count(career, summary, seat, sides)
                career.ratings.append(RatingAfter(len(counted), career.rating))
        counted.append(summary)
    ranked = sorted(careers.values(), key=lambda c: (-c.wins, c.matches, c.player.name))
    return Statistics(ranked, counted)


def player_id_finder(roster: Roster) -> Callable[[Seat], str]:
    """Remembers each seat's player id, which is empty for a guest."""
    return cache(lambda seat: "" if seat.is_anonymous else roster.at(seat).id)


def counted_seats(
    summary: Summary, id_at: Callable[[Seat], str]
) -> tuple[dict[str | int, int], dict[int, int]] | None:
    """Each person's seat, best first, and for each of those a seat that stands for its side.

    A person is a player's id or, for a guest, their seat. None for a match that gives no figures.
    """
    if not summary.counts or not (summary.winners or summary.sides.cooperative):
        return None
    # Two seats that were merged into one person count once, by the better place.
    seats: dict[str | int, int] = {}
    for seat in sorted(range(len(summary.seats)), key=summary.ranks.__getitem__):
        seats.setdefault(id_at(summary.seats[seat]) or seat, seat)
    side_of = {seat: seat for seat in seats.values()}
    for team in summary.sides.teams:
        side_of |= {seat: team[0] for seat in team if seat in side_of}
    is_one_side = bool(summary.sides.teams) and len(set(side_of.values())) < 2
    if len(seats) < 2 or (is_one_side and not summary.sides.cooperative):
        return None
    return seats, side_of


def _count(career: Career, summary: Summary, seat: int, sides: int) -> None:
    won = seat in summary.winners
    career.matches += 1
    career.wins += won
    career.expected_wins += 1 / sides
    career.streak = career.streak + 1 if won else 0
    career.best_streak = max(career.best_streak, career.streak)
    if summary.figures:
        career.figures.setdefault(summary.game, []).append((summary.figures, seat))


def _count_cooperative(ranking: _Ranking, summary: Summary) -> None:
    for career, _ in ranking:
        career.coop_matches += 1
        career.coop_wins += bool(summary.winners)
    for (career, _), (partner, _) in permutations(ranking, 2):
        _count_partner(career, partner, bool(summary.winners))


def _count_partner(career: Career, partner: Career, won: bool) -> None:
    career.played_with[partner.player.id] += 1
    career.won_with[partner.player.id] += won


def _count_duels(ranking: _Ranking, summary: Summary, side_of: Mapping[int, int]) -> None:
    """Elo, with a match taken as a duel between every two opponents."""
    ranks, before = summary.ranks, {seat: career.rating for career, seat in ranking}
    sizes = Counter(side_of.values()) if summary.sides.teams else dict.fromkeys(side_of, 1)
    # The most opponents that anyone has. One divisor for all keeps the ratings' sum the same.
    duels = len(ranking) - min(sizes.values())
    for (better, seat), (worse, other) in combinations(ranking, 2):
        if side_of[seat] == side_of[other]:
            _count_partner(better, worse, seat in summary.winners)
            _count_partner(worse, better, seat in summary.winners)
            continue
        ahead = ranks[seat] < ranks[other]
        better.ahead[worse.player.id] += ahead
        better.met[worse.player.id] += 1
        worse.met[better.player.id] += 1
        result = 1 if ahead else 0.5
        expected = 1 / (1 + 10 ** ((before[other] - before[seat]) / 400))
        shift = RATING_STEP * (result - expected) / duels
        better.rating += shift
        worse.rating -= shift
