"""Looking back: matches by night, filtered by game and player."""

from collections import Counter
from contextlib import aclosing
from typing import NamedTuple

from companion.app import clock
from companion.app.index import month_file
from companion.app.library import Library
from companion.app.roster import Player, Roster
from companion.app.summary import Summary
from companion.core.names import name_key


class Game(NamedTuple):
    """Each title of the score sheet is a game of its own."""

    id: str
    title: str = ""


class Filter(NamedTuple):
    game: Game | None = None
    player: Player | None = None
    deleted: bool = False

    def admits(self, summary: Summary, roster: Roster) -> bool:
        if (summary.status == "deleted") != self.deleted:
            return False
        if self.game and _key(self.game) != _key(Game(summary.game, summary.title)):
            return False
        return not self.player or any(roster.at(s).id == self.player.id for s in summary.seats)


async def matching(library: Library, wanted: Filter, most: int | None = None) -> list[Summary]:
    """Newest first. Reads no more of the index than `most` matches need."""
    roster, found = await library.roster.read(), []
    async with aclosing(library.summaries()) as summaries:
        async for summary in summaries:
            if wanted.admits(summary, roster):
                found.append(summary)
                if len(found) == most:
                    break
    return found


async def games_played(library: Library) -> list[Game]:
    """Most played first."""
    games = [Game(summary.game, summary.title) for summary in await matching(library, Filter())]
    spelling = {_key(game): game for game in reversed(games)}
    return [spelling[key] for key, _ in Counter(map(_key, games)).most_common()]


async def tonight(library: Library) -> list[Summary]:
    """Tonight's finished matches, oldest first."""
    now = clock.now()
    month = await library.month(month_file(now))
    return [
        each for each in month if each.status == "finished" and each.night == clock.night_of(now)
    ]


def _key(game: Game) -> Game:
    return Game(game.id, name_key(game.title)) if game.title else game
