"""How many matches there are. Every screen says `played`, and the kinds explain any other count."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from companion.app.index.summary import Summary
from companion.app.match.journal import Seat
from companion.app.players.roster import Roster
from companion.app.statistics.careers import counted_seats, player_id_finder

Kind = Literal["contest", "together", "solo", "no-winner", "ignored", "running", "abandoned"]

# Played, but they give no points, no rating and no win against others.
WITHOUT_POINTS: tuple[Kind, ...] = ("together", "solo", "no-winner")
# Listed in History, and counted nowhere.
NOT_COUNTED: tuple[Kind, ...] = ("ignored", "running", "abandoned")


class MatchCount(NamedTuple):
    # Each match is of one kind.
    kinds: Counter[Kind]
    # Those on which a match was played.
    nights: int
    # Of those that count, the ones whose copies differ.
    undecided: int

    @property
    def played(self) -> int:
        """The finished matches that are not left out of the statistics."""
        return self.kinds.total() - sum(self.kinds[kind] for kind in NOT_COUNTED)


def match_count(listed: Iterable[Summary], roster: Roster) -> MatchCount:
    """`listed` is what History lists, so it has no deleted match."""
    id_at, matches = player_id_finder(roster), [*listed]
    kinds = Counter(kind_of(each, id_at) for each in matches)
    counted = [each for each in matches if each.counts]
    nights = {each.night for each in counted}
    return MatchCount(kinds, len(nights), sum(each.undecided for each in counted))


def kind_of(summary: Summary, id_at: Callable[[Seat], str]) -> Kind:
    if summary.status != "finished":
        return "running" if summary.status == "running" else "abandoned"
    if summary.ignored:
        return "ignored"
    together = summary.sides.cooperative
    if counted_seats(summary, id_at):
        return "together" if together else "contest"
    return "solo" if summary.winners or together or summary.side_count == 1 else "no-winner"
