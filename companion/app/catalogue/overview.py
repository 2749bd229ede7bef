"""All that the home screen shows of the library."""

from contextlib import suppress
from typing import NamedTuple

from companion.app.catalogue.known_games import KnownGame, known_games
from companion.app.history.copies import copies_of, ranked_copies, undecided, with_spares_marked
from companion.app.history.queries import MATCHES_FOR_FAVOURITES, game_of_each_match, tonight
from companion.app.index.summary import Summary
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
    # Of the running matches' diverged copies: those that another was chosen over, and those to
    # ask about. The copies of one match are listed together, the one that counts first.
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
    # Why the roster, the games or the settings are blank, where the file is still in its place.
    errors: list[StorageError]
    # Whether nothing has been played or made here yet.
    is_unused: bool


async def overview(library: Library, most_running: int, language: str) -> Overview:
    roster = await library.roster.read()
    has_matches = bool(roster.everyone) or not await library.is_unused()
    if has_matches and not roster.everyone:
        await library.check_files_if_possible()
        roster = await library.roster.read()
    running, ids, copies = await _running(library, most_running)
    questions = undecided(copies)
    passed_over = {each.id for each in with_spares_marked(copies) if each.spare}
    passed_over -= {copy.id for question in questions for copy in question}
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
        None if games.namings or games.pads else await library.games.error(),
        None if settings.last_players else await library.settings.error(),
    ]
    return Overview(
        roster,
        running,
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
        [error for error in errors if error],
        not (has_matches or games.pads),
    )


async def _running(library: Library, most: int) -> tuple[list[Journal], list[str], list[Summary]]:
    """The first running matches, the ids of the rest, and the diverged copies of the first."""
    running: list[Journal] = []
    ids = list(await library.running_ids())
    copies: dict[str, Summary] = {}
    while ids and len(running) < most:
        # The library notes a file that it cannot read.
        with suppress(StorageError, Refusal):
            journal = await library.load(ids[0])
            if journal.has_diverged and journal.id not in copies:
                found = await copies_of(library, journal)
                copies |= {each.id: each for each in found}
                # The copy that counts takes this place in the list, and the others follow it.
                best_first = [each.id for each in ranked_copies(found) if each.id in ids]
                ids = list(dict.fromkeys([*best_first, *ids]))
                journal = await library.load(ids[0])
            running.append(journal)
        del ids[0]
    return running, ids, [*copies.values()]


def _has_rivals(copies: list[Summary]) -> bool:
    """Abandoning a copy is answer enough for home."""
    return sum(each.status in ("running", "finished") for each in copies) > 1
