"""The few things worth telling of a night or a period."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from companion.app.basics.clock import night_of
from companion.app.basics.period import Period
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.match.journal import ANONYMOUS
from companion.app.players.roster import Player, Roster
from companion.app.statistics.bests import Best, Honour, load_bests
from companion.core.refusal import Refusal
from companion.core.rules import Event
from companion.core.story import story
from storage.errors import StorageError

_MOST_TOLD = 3
_MOST_RECORDS = 2
# Any score has a good chance of topping one or two.
_LEAST_EARLIER_MATCHES = 3
_LEAST_WINS = 2
_MOST_LEADERS = 2
# Each is read and replayed.
_MOST_REPLAYED = 30


class MostWins(NamedTuple):
    players: list[Player]
    wins: int
    # Whether there were also wins with no opponent, which do not count.
    is_of_contests_only: bool


class Happening(NamedTuple):
    match: Summary
    event: Event


Story = Honour | MostWins | Happening


async def stories(library: Library, period: Period, played: Sequence[Summary]) -> list[Story]:
    """The best first."""
    roster, games = await library.roster.read(), await library.games.read()
    bests = (await load_bests(library)).all
    told: list[Story] = [*islice(_records(bests, period, played, roster, games), _MOST_RECORDS)]
    events = await _happenings(library, played, games) if period.kind == "night" else []
    told += [each for each in events if each.event.code == "comeback"][:1]
    told += filter(None, [most_wins(played, roster)])
    told += [each for each in events if each.event.code != "comeback"]
    return told[:_MOST_TOLD]


def most_wins(played: Sequence[Summary], roster: Roster) -> MostWins | None:
    """None unless one or two players stand out."""
    if any(each.undecided for each in played):
        return None
    won = [each for each in played if each.winners]
    contests = [each for each in won if each.side_count > 1 and not each.sides.cooperative]
    player_at = cache(roster.at)
    # A set, as two seats may have been merged into one person.
    wins = Counter(p for each in contests for p in {player_at(each.seats[n]) for n in each.winners})
    most = max(wins.values(), default=0)
    leaders = sorted((p for p in wins if wins[p] == most), key=lambda player: player.name)
    # Guests of one name may be one person, or several.
    if (
        most < _LEAST_WINS
        or len(leaders) > _MOST_LEADERS
        or any(p.id == ANONYMOUS for p in leaders)
    ):
        return None
    return MostWins(leaders, most, len(contests) < len(won))


def _records(
    bests: Sequence[Best],
    period: Period,
    played: Sequence[Summary],
    roster: Roster,
    games: GameList,
) -> Iterator[Honour]:
    """Those set in these matches that stood at the period's end, the newest first."""
    key_of = cache(games.key_of)
    comparable: dict[object, list[Best]] = defaultdict(list)
    for best in bests:
        comparable[key_of(*best.game), best.lowest_wins, best.variant].append(best)
    ids = {each.id for each in played}
    unsettled = {key_of(each.game, each.title) for each in played if each.undecided}
    unsettled |= {key_of(*each.game) for each in bests if each.undecided}
    kinds = (
        (key_of(each.game, each.title), *each.scored_under)
        for each in reversed(played)
        if each.sets_records
    )
    for kind in dict.fromkeys(kinds):
        so_far = [each for each in comparable[kind] if night_of(each.started) <= period.last]
        record = _record(so_far, roster) if so_far and kind[0] not in unsettled else None
        if record and record.best.match_id in ids:
            yield record


def _record(oldest_first: Sequence[Best], roster: Roster) -> Honour | None:
    """Measured against earlier nights, as plays with no time have no order within one."""
    first = _top(oldest_first)
    night = night_of(first.started)
    earlier = [each for each in oldest_first if night_of(each.started) < night]
    if len({each.match_id for each in earlier}) < _LEAST_EARLIER_MATCHES:
        return None
    # Other apps fill in zeros where no score was kept.
    if not any(each.score for each in earlier):
        return None
    holders = {roster.person(b.seat): b.seat for b in oldest_first if b.score == first.score}
    return Honour("record", first, _top(earlier).score, tuple(holders.values()))


def _top(bests: Sequence[Best]) -> Best:
    """The earliest, of several that are level."""
    return (min if bests[0].lowest_wins else max)(bests, key=lambda each: each.score)


async def _happenings(
    library: Library, played: Sequence[Summary], games: GameList
) -> list[Happening]:
    """At most one of each match, the newest first."""
    plays = Counter(games.key_of(each.game, each.title) for each in played)
    found: list[Happening] = []
    for each in [s for s in reversed(played) if s.is_complete and not s.undecided][:_MOST_REPLAYED]:
        # Of a game that was played twice, "the biggest catch" would seem to be the night's.
        is_only_one = plays[games.key_of(each.game, each.title)] == 1
        with suppress(StorageError, Refusal):
            events = (e for e in story((await library.peek(each.id)).match) if e.code != "left")
            found += [Happening(each, e) for e in events if is_only_one or e.code == "comeback"][:1]
    return found
