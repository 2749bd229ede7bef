"""BoardGameGeek logs each expansion as a play of its own, beside that of its base game."""

from collections import defaultdict
from typing import NamedTuple

from companion.app.exchange.logs.play import Expansion, Play, Result
from companion.app.library.game_identity import loose_key
from companion.core.names import name_key

# Among the plays of the same day and players, how far from an expansion its base game may be.
_NEAR = 30


class Entry(NamedTuple):
    """One `play` element."""

    key: str
    # The play, and then its repeats.
    plays: list[Play]

    @property
    def is_expansion(self) -> bool:
        return self.plays[0].is_expansion


def with_expansions_joined(entries: list[Entry]) -> dict[str, list[Play]]:
    """The plays by their entries' keys. An expansion that found its base game has none left."""
    plays = {each.key: [*each.plays] for each in entries}
    tables: defaultdict[object, list[Entry]] = defaultdict(list)
    for each in entries:
        first = each.plays[0]
        tables[first.started, frozenset(map(_person, first.results))].append(each)
    for table in tables.values():
        for position, entry in enumerate(table):
            if entry.is_expansion and (base := _base_of(position, table, plays)):
                for number, (play, own) in enumerate(zip(base, entry.plays, strict=False)):
                    expansion = Expansion(own.title, own.bgg, own.id)
                    base[number] = play._replace(expansions=(*play.expansions, expansion))
                plays[entry.key] = []
    return plays


def _base_of(position: int, table: list[Entry], plays: dict[str, list[Play]]) -> list[Play] | None:
    """Of the plays that it may belong to, the nearest whose title is in its own, or the nearest."""
    expansion = table[position].plays[0]
    near = range(max(position - _NEAR, 0), min(position + _NEAR + 1, len(table)))
    nearest_first = (table[n] for n in sorted(near, key=lambda n: abs(n - position)))
    bases = [plays[each.key] for each in nearest_first if not each.is_expansion]
    return min(
        (each for each in bases if _may_belong(expansion, each[0])),
        key=lambda each: loose_key(each[0].title) not in loose_key(expansion.title),
        default=None,
    )


def _may_belong(expansion: Play, base: Play) -> bool:
    """Not if it states a score or a win that `base` lacks, as then it was another match."""
    is_taken = any(each.title == expansion.title for each in base.expansions)
    return not is_taken and _stated(expansion) <= _stated(base)


def _stated(play: Play) -> set[tuple[object, ...]]:
    scores = {(_person(each), each.total) for each in play.results if each.total is not None}
    return {*scores, *((_person(each), "won") for each in play.results if each.won)}


def _person(result: Result) -> str:
    return result.account or name_key(result.name)
