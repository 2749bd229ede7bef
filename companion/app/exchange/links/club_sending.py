"""What a link says of the club: all of its roster and shelf, or what one night or table needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from companion.app.catalogue.known_games import KnownGame
from companion.app.exchange.formats.club_part import CLUB_FORMAT, CLUB_VERSION, ClubPart
from companion.app.exchange.formats.records import NIGHT_FORMAT, NIGHT_VERSION
from companion.app.exchange.links.encoding import Document
from companion.app.library.attendance import Attendance, Table
from companion.app.library.club import Club
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.library.seasons import seasons_in
from companion.app.match.journal import Journal
from companion.app.players.roster import Roster
from companion.games import SHEET


async def whole_club(library: Library) -> ClubPart:
    return ClubPart(
        await library.roster.read(),
        await library.games.read(),
        await library.club.read(),
        await library.settings.read(),
    )


def roster_document(ours: ClubPart) -> Document:
    """The roster and the shelf. It says nothing of any night."""
    seasons = {each.id: ours.club.seasons[each.id] for each in seasons_in(ours.club.seasons)}
    return _document(ours._replace(club=Club(seasons, {}, ours.club.details)))


def night_document(
    ours: ClubPart, night: date, journals: Sequence[Journal], records: Sequence[Document]
) -> Document:
    attendance = ours.club.attendance(night).shared()
    seated = (seat.player for each in journals for seat in each.seats)
    keys = {ours.games.key_of(each.match.rules.id, each.match.title) for each in journals}
    used = {each.position.setup.get("pad", {}).get("id") for each in journals}
    part = ClubPart(
        _players(ours.roster, [*seated, *attendance.player_ids]),
        # Anyone's night may be scanned, and must not rename or merge the reader's games.
        _games(ours.games, keys, used & ours.games.pads.keys(), ("name", "merged_into")),
        _club(ours.club, night, attendance),
    )
    head = {"format": NIGHT_FORMAT, "version": NIGHT_VERSION}
    return head | {"matches": [*records], "club": part.to_json()}


def table_document(ours: ClubPart, night: date, table: Table, game: KnownGame) -> Document:
    if game.has_rules:
        rules, setup = game.key, dict(*ours.settings.recent_setups.get(game.key, [])[:1])
    else:
        rules, setup = SHEET, {**game.setup, "title": game.title}
    attendance = ours.club.attendance(night).shared(table.players)
    # The other phone may know someone by one of these, and need not ask again.
    aliases = (alias for each in table.players for alias in ours.roster.aliases_of(each))
    part = ClubPart(
        _players(ours.roster, [*table.players, *(each.id for each in aliases)]),
        _games(ours.games, [game.key], {game.usual_pad_id} & ours.games.pads.keys()),
        _club(ours.club, night, attendance),
    )
    seating = {"number": table.number, "players": table.players, "game": rules, "setup": setup}
    return _document(part) | {"table": seating}


def _document(part: ClubPart) -> Document:
    return {"format": CLUB_FORMAT, "version": CLUB_VERSION, "club": part.to_json()}


def _players(roster: Roster, ids: Iterable[str]) -> Roster:
    """With whoever they were merged into, so that the other phone sees the same people.

    Who is archived stays here.
    """
    left = {player.id: player for player in roster.everyone}
    found = []
    for player_id in ids:
        while player := left.pop(player_id, None):
            found.append(replace(player, archived=False, edits=_without(player.edits, "archived")))
            player_id = player.merged_into
    return Roster(tuple(found))


def _games(
    games: GameList, keys: Iterable[str], pad_ids: Iterable[str], withheld: Sequence[str] = ()
) -> GameList:
    """Who owns a box stays here, and so do the `withheld` edits."""
    every = {each for key in keys for each in (key, *games.other_keys(key))}
    namings = {
        key: replace(naming, edits=_without(naming.edits, "owned", *withheld))
        for key, naming in games.namings.items()
        if key in every
    }
    facts = {
        key: {**row, "edits": _without(row["edits"], "owned")}
        for key, row in games.facts.items()
        if key in every
    }
    return GameList(namings, {each: games.pads[each] for each in pad_ids}, facts)


def _without(edits: Mapping[str, Any], *names: str) -> dict[str, Any]:
    return {name: each for name, each in edits.items() if name not in names}


def _club(club: Club, night: date, attendance: Attendance) -> Club:
    seasons = {each.id: club.seasons[each.id] for each in club.seasons_on(night)}
    return Club(seasons, {}, club.details).with_attendance(night, attendance)
