"""A table that the host has handed to this phone."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from companion.app.basics.period import tonight
from companion.app.catalogue.starting import remembering
from companion.app.exchange.formats.club_part import ClubPart
from companion.app.exchange.formats.games_in import checked_setup
from companion.app.library.attendance import Attendance, Table
from companion.app.library.club import Club
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.players.roster import Player, Roster
from companion.core.fields import Fields
from companion.core.refusal import BadInput, Code
from companion.games import GAMES, SHEET
from companion.games.pads.pad import MOST_PLAYERS
from storage.store import Transaction

_MOST_TABLES = 999


class ReceivedTable(NamedTuple):
    number: int
    # As the host has them, in tonight's colours.
    players: tuple[Player, ...]
    place: str
    # The id of its rules.
    game: str
    # As `Rules.remembered` gives it.
    setup: Mapping[str, Any]

    @property
    def title(self) -> str:
        return GAMES[self.game].title(self.setup)

    def people(self, roster: Roster) -> list[Player]:
        """`roster` is ours, once the host's players are in it."""
        return [roster.find(each.id) or each for each in self.players]

    async def seat_within(self, library: Library, transaction: Transaction, roster: Roster) -> Club:
        """Seats it tonight, to be played by the host's house rules. Its club part is stored."""
        games = await library.games.read_within(transaction)
        await library.settings.change_within(
            transaction, lambda settings: remembering(settings, self.game, self.setup)
        )
        return await library.club.change_within(
            transaction,
            lambda club: club.changing(tonight(), lambda night: self._seated(night, roster, games)),
        )

    def _seated(self, night: Attendance, roster: Roster, games: GameList) -> Attendance:
        """Its people are here in the host's colours, and wait at this table and no other."""
        people = self.people(roster)
        ids = tuple(dict.fromkeys(each.id for each in people))
        night = night.with_here(people).with_place(self.place or night.place)
        for person, theirs in zip(people, self.players, strict=True):
            night = night.with_colour(person, theirs.colour, roster)
        others = [t for t in night.tables if t.number != self.number and not {*t.players} & {*ids}]
        table = Table(ids, games.key_of(self.game, self.title), self.number)
        return night.with_tables([*others, table])


def read_table(table: Fields, part: ClubPart) -> ReceivedTable:
    night = next(map(part.club.attendance, part.club.nights), Attendance())
    roster = night.coloured(part.roster).recoloured
    ids = [each.text() for each in table["players"].items()]
    players = tuple(dict.fromkeys(filter(None, map(roster.find, ids))))
    if (game := table["game"].text()) not in GAMES:
        raise BadInput(Code.NEWER_VERSION, "link")
    setup = checked_setup(game, table["setup"].mapping())
    handed = ReceivedTable(table["number"].whole(1), players, night.place, game, setup)
    is_whole = 0 < len(players) == len(ids) <= MOST_PLAYERS and (game != SHEET or handed.title)
    if not is_whole or handed.number > _MOST_TABLES:
        raise BadInput(Code.MALFORMED, "broken-part", key="table")
    return handed
