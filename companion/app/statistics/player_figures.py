"""What a player's page says besides their career."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from companion.app.index.summary import Summary
from companion.app.library.game_identity import Game
from companion.app.library.game_list import GameList
from companion.app.players.roster import Player, Roster
from companion.app.statistics.careers import Career, Statistics, player_id_finder
from companion.app.statistics.match_count import kind_of
from companion.core.fields import Score


@dataclass
class GameCareer:
    """One player at one game, which is named as its latest match spells it."""

    game: Game
    key: str
    # That of their latest score, with which `best` compares.
    scored_under: tuple[bool, str] | None = None
    matches: int = 0
    wins: int = 0
    # A co-operative win is no better than expected, as there is nothing to expect.
    expected_wins: float = 0
    is_contest: bool = False
    best: Score | None = None


class PlayerFigures(NamedTuple):
    # The best first: by wins beyond those that chance would give.
    games: list[GameCareer]
    # Newest first, including those that count in no figure.
    matches: list[Summary]


def player_figures(
    player: Player, newest_first: Iterable[Summary], roster: Roster, games: GameList
) -> PlayerFigures:
    id_at, key_of = player_id_finder(roster), cache(games.key_of)
    by_key: dict[str, GameCareer] = {}
    matches = []
    for summary in newest_first:
        if not (seats := [n for n, seat in enumerate(summary.seats) if id_at(seat) == player.id]):
            continue
        matches.append(summary)
        if not summary.counts:
            continue
        key, seat = key_of(summary.game, summary.title), min(seats, key=summary.ranks.__getitem__)
        if key not in by_key:
            by_key[key] = GameCareer(Game(summary.game, summary.title), key)
        career, together = by_key[key], summary.sides.cooperative
        if kind_of(summary, id_at) in ("contest", "together"):
            won = seat in summary.winners
            career.matches += 1
            career.wins += won
            career.is_contest |= not together
            career.expected_wins += won if together else 1 / summary.side_count
        if (score := summary.full_scores[seat]) is None:
            continue
        career.scored_under = career.scored_under or summary.scored_under
        compares = summary.sets_records and summary.scored_under == career.scored_under
        if compares and (career.best is None or summary.is_better(score, career.best)):
            career.best = score
    played = (each for each in by_key.values() if each.matches or each.best is not None)
    best_first = sorted(played, key=lambda g: (round(g.expected_wins - g.wins, 6), -g.matches))
    return PlayerFigures(best_first, matches)


def nemeses(career: Career, figures: Statistics) -> list[Career]:
    """The opponents with the largest lead over this player, in matches finished ahead."""

    def lead(other: Career) -> tuple[int, int]:
        ahead, behind, _ = career.against(other)
        return behind - ahead, behind

    return _all_at_the_top(figures.careers, lead)


def best_partners(career: Career, figures: Statistics) -> list[Career]:
    """With whom this player has won most often; of equals, in the fewest matches."""

    def wins(other: Career) -> tuple[int, int]:
        return career.won_with[other.player.id], -career.played_with[other.player.id]

    return _all_at_the_top(figures.careers, wins)


def _all_at_the_top(
    careers: list[Career], merit: Callable[[Career], tuple[int, int]]
) -> list[Career]:
    """All who share the highest `merit`, a count and a tie-break, if that count is above 0."""
    top = max(map(merit, careers), default=(0, 0))
    top_count, _ = top
    return [each for each in careers if merit(each) == top and top_count > 0]
