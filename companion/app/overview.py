"""All that the home screen shows of the library."""

from contextlib import suppress
from typing import NamedTuple

from companion.app.copies import copies_of, undecided, with_spares_marked
from companion.app.game_list import GameList
from companion.app.history import MATCHES_FOR_FAVOURITES, game_of_each_match, tonight
from companion.app.journal import Journal
from companion.app.known_games import KnownGame, known_games
from companion.app.library import Library
from companion.app.roster import Roster
from companion.app.summary import Summary
from companion.core.refusal import Refusal
from companion.games import GAMES, SHEET
from storage.errors import StorageError


class Overview(NamedTuple):
    roster: Roster
    running: list[Journal]
    # The ids of those that are not shown.
    more_running: list[str]
    # Of the running matches' diverged copies: those that another was chosen over, which are
    # listed last, and those to ask about.
    passed_over: set[str]
    undecided: list[list[Summary]]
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


async def overview(library: Library, most_running: int, language: str) -> Overview:
    roster = await library.roster.read()
    if not roster.everyone and not await library.is_unused():
        await library.check_files_if_possible()
        roster = await library.roster.read()
    running: list[Journal] = []
    ids = list(await library.running_ids())
    while ids and len(running) < most_running:
        # The library notes a file that it cannot read.
        with suppress(StorageError, Refusal):
            running.append(await library.load(ids.pop(0)))
    diverged = [each for each in running if each.has_diverged]
    copies = {copy.id: copy for each in diverged for copy in await copies_of(library, each)}
    questions = undecided(copies.values())
    passed_over = {each.id for each in with_spares_marked(copies.values()) if each.spare}
    passed_over -= {copy.id for question in questions for copy in question}
    summaries, settings = await tonight(library), await library.settings.read()
    games, played = (
        await library.games.read(),
        await game_of_each_match(library, MATCHES_FOR_FAVOURITES),
    )
    latest = next(iter(settings.recent_setups.get(SHEET, [])), {})
    set_aside = [
        name for name in await library.set_aside_files() if name not in settings.damage_seen
    ]
    unreplayable = [
        name
        for name, error in library.unreadable.items()
        if error.kind == "unreplayable" and name not in settings.damage_seen
    ]
    return Overview(
        roster,
        sorted(running, key=lambda journal: journal.id in passed_over),
        ids,
        passed_over,
        [each for each in questions if _has_rivals(each)],
        summaries,
        games,
        known_games(games, settings, played, language),
        games.key_of(SHEET, GAMES[SHEET].title(latest)),
        settings.finished_since_backup,
        set_aside,
        unreplayable,
    )


def _has_rivals(copies: list[Summary]) -> bool:
    """Abandoning a copy is answer enough for home."""
    return sum(each.status in ("running", "finished") for each in copies) > 1
