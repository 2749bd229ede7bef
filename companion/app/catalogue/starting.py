"""Starting a match, and remembering its players and set-up for the next one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from companion.app.basics.clock import night_of
from companion.app.basics.period import tonight
from companion.app.catalogue.rematch import rematch_seats, rematch_setup, rematch_view
from companion.app.index.index_files import IndexEdit
from companion.app.library.club import Club
from companion.app.library.game_identity import title_key
from companion.app.library.library import Library, MatchChanged
from companion.app.library.settings import Settings
from companion.app.match.journal import ANONYMOUS, Journal
from companion.app.players.roster import Player, Roster
from companion.core.match import Match
from companion.core.names import clean_names
from companion.core.refusal import BadInput, Code, Refusal
from companion.games import GAMES
from storage.store import Transaction

_SETUPS_REMEMBERED = 300
# Switches of a board's view that are remembered with the set-up, and so reach the next match.
_VIEWS_REMEMBERED = ("catches", "guided", "facing")


async def start_match(
    library: Library,
    game: str,
    names: Sequence[str],
    setup: Mapping[str, Any],
    view: Mapping[str, int] | None = None,
    guests: Collection[int] = (),
) -> Journal:
    """`guests` are the seats of those who stay off the roster."""
    match = Match.begin(GAMES[game], names, setup)
    members = [name for seat, name in enumerate(names) if seat not in guests]
    # Read before the transaction, so that a file that cannot be read stops no match.
    club = await library.club.read()

    async def edit(transaction: Transaction, summaries: IndexEdit) -> Journal:
        roster = await library.roster.change_within(
            transaction, lambda r: with_active_players(r, members)
        )
        players = iter(roster.with_names(members)[1])
        ids = [ANONYMOUS if seat in guests else next(players).id for seat in range(len(names))]
        journal = replace(
            Journal.begin(match, ids), view={**remembered_view(setup), **(view or {})}
        )
        night = night_of(journal.started)
        if place := club.attendance(night).place:
            journal = journal.noting(place=place)
        if club.attendance(night).here(roster):
            seated = roster.with_names(members)[1]
            await library.club.change_within(
                transaction, _seating(night, journal.id, seated, roster)
            )
        await summaries.put_match(journal)
        await library.settings.change_within(
            transaction, lambda s: with_last_players(with_recent_setup(s, journal), journal)
        )
        return journal

    started = await library.edit(edit)
    library.announce(MatchChanged(started.id, started))
    return started


async def start_rematch(library: Library, journal: Journal) -> Journal:
    setup = rematch_setup(journal, await library.games.read())
    view = rematch_view(journal.view)
    return await start_with_players_of(library, journal, journal.match.rules.id, setup, view)


async def start_with_players_of(
    library: Library, journal: Journal, game: str, setup: Mapping[str, Any], view: Mapping[str, int]
) -> Journal:
    roster = await library.roster.read()
    members = [roster.at(seat).name for seat in journal.seats if not seat.is_anonymous]
    for name in members:
        if members.count(name) > 1:
            raise Refusal(Code.MERGED_SEATS, name=name)
    home = (await library.club.read()).attendance(tonight()).gone(roster)
    gone = [number for number, seat in enumerate(journal.seats) if roster.at(seat) in home]
    seats, setup = rematch_seats(journal.match, GAMES[game], setup, gone)
    everyone = roster.seated(journal.seats)
    names = [everyone[seat].name for seat in seats]
    guests = [number for number, seat in enumerate(seats) if journal.seats[seat].is_anonymous]
    return await start_match(library, game, names, setup, view, guests)


async def seat_newcomers(library: Library, journal: Journal, match: Match[Any]) -> list[str]:
    """The ids of `match`'s players, of whom the last may have just joined."""
    ids, new = [seat.player for seat in journal.seats], match.players[len(journal.seats) :]
    if not new:
        return ids
    present = [player.name for player in (await library.roster.read()).seated(journal.seats)]
    clean_names([*present, *new])
    roster = await library.roster.change(lambda roster: with_active_players(roster, new))
    joined = roster.with_names(new)[1]
    if (await library.club.read()).attendance(night := tonight()).here(roster):
        await library.club.change(_seating(night, journal.id, joined, roster))
    return [*ids, *(player.id for player in joined)]


def with_recent_setup(settings: Settings, journal: Journal) -> Settings:
    if journal.origin.kind == "logged":
        return settings
    rules = journal.match.rules
    latest = {**rules.remembered(journal.position.setup), **remembered_view(journal.view)}
    return remembering(settings, rules.id, latest)


def remembering(settings: Settings, game: str, latest: Mapping[str, Any]) -> Settings:
    """Each title has a set-up of its own."""
    by_title: dict[str, dict[str, Any]] = {}
    for setup in [dict(latest), *settings.recent_setups.get(game, [])]:
        by_title.setdefault(title_key(GAMES[game].title(setup)), setup)
    setups = list(by_title.values())[:_SETUPS_REMEMBERED]
    return replace(settings, recent_setups={**settings.recent_setups, game: setups})


def with_other_setups(settings: Settings, other: Settings) -> Settings:
    """Adds the other device's set-ups for the titles that have none here."""
    merged = dict(settings.recent_setups)
    for game, theirs in other.recent_setups.items():
        ours, title = merged.get(game, []), GAMES[game].title
        taken = {title_key(title(setup)) for setup in ours}
        new = [setup for setup in theirs if title_key(title(setup)) not in taken]
        merged[game] = [*ours, *new][:_SETUPS_REMEMBERED]
    return replace(settings, recent_setups=merged)


def with_last_players(settings: Settings, journal: Journal) -> Settings:
    players = tuple(seat.player for seat in journal.seats if not seat.is_anonymous)
    return replace(settings, last_players=players)


def remembered_view(values: Mapping[str, Any]) -> dict[str, int]:
    """The remembered switches that are on, in a view or in a recent set-up."""
    return {key: 1 for key in _VIEWS_REMEMBERED if values.get(key)}


def _seating(
    night: date, match_id: str, seated: Sequence[Player], roster: Roster
) -> Callable[[Club], Club]:
    return lambda club: club.changing(
        night, lambda each: each.after_start(match_id, seated, roster)
    )


def with_active_players(roster: Roster, names: Sequence[str]) -> Roster:
    roster, players = roster.with_names(names)
    for player in players:
        if players.count(player) > 1:
            raise BadInput(Code.BAD_SETUP, "repeated-name", name=player.name)
        roster = roster.changing(player.id, archived=False)
    return roster
