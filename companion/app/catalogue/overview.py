"""All that the home screen shows of the library."""

from contextlib import suppress
from typing import NamedTuple

from companion.app.basics import period
from companion.app.catalogue.known_games import KnownGame, known_games
from companion.app.history.queries import MATCHES_FOR_FAVOURITES, game_of_each_match, tonight
from companion.app.index.summary import Summary, summarise
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.match.journal import Journal
from companion.app.players.roster import Roster
from companion.core.refusal import Refusal
from companion.games import GAMES, SHEET
from storage.errors import StorageError


class Overview(NamedTuple):
    roster: Roster
    running: list[Journal]
    # The ids of those that are not shown.
    more_running: list[str]
    tonight: list[Summary]
    games: GameList
    # Yours, the most played first, and then those with a built-in pad.
    known_games: list[KnownGame]
    # The key of the score sheet's game that was last started or given a pad.
    latest_game: str
    finished_since_backup: int
    # Files that the user has not yet been told of.
    set_aside: list[str]
    unreplayable: list[str]
    # Why the roster, the games or the settings are blank, where the file is still in its place.
    errors: list[StorageError]
    # Whether nothing has been played or made here yet.
    is_unused: bool

    @property
    def undecided(self) -> list[Summary]:
        """Those on show whose copies went differently."""
        running = (summarise(each) for each in self.running if each.other_copies)
        return [each for each in (*running, *self.tonight) if each.undecided]


async def overview(library: Library, most_running: int, language: str) -> Overview:
    roster = await library.roster.read()
    has_matches = bool(roster.everyone) or not await library.is_unused()
    if has_matches and not roster.everyone:
        await library.check_files_if_possible()
    roster = await library.roster_on(period.tonight())
    running, ids = await _running(library, most_running)
    summaries, settings = await tonight(library), await library.settings.read()
    games, played = (
        await library.games.read(),
        await game_of_each_match(library, MATCHES_FOR_FAVOURITES),
    )
    latest = next(iter(settings.recent_setups.get(SHEET, [])), {})
    set_aside = await library.unseen_set_aside_files()
    unreplayable = [
        name
        for name, error in library.unreadable.items()
        if error.kind == "unreplayable" and name not in settings.damage_seen
    ]
    errors = [
        None if roster.everyone else await library.roster.error(),
        None if games.namings or games.pads or games.facts else await library.games.error(),
        await library.club.error(),
        None if settings.last_players else await library.settings.error(),
    ]
    return Overview(
        roster,
        running,
        ids,
        summaries,
        games,
        known_games(games, settings, played, language),
        games.key_of(SHEET, GAMES[SHEET].title(latest)),
        settings.finished_since_backup,
        set_aside,
        unreplayable,
        [error for error in errors if error],
        not (has_matches or games.pads),
    )


async def _running(library: Library, most: int) -> tuple[list[Journal], list[str]]:
    """The first running matches, and the ids of the rest."""
    running: list[Journal] = []
    ids = await library.running_ids()
    while ids and len(running) < most:
        # The library notes a file that it cannot read.
        with suppress(StorageError, Refusal):
            running.append(await library.load(ids.pop(0)))
    return running, ids
