"""A record's `names_seen`, by which a link carries a rename as a backup's roster does."""

from contextlib import suppress

from companion.app.basics.stored import read
from companion.app.basics.versions import Seen, joined
from companion.app.match.journal import Journal, Seat
from companion.app.players.roster import Roster
from companion.core.fields import Fields
from storage.errors import SHAPE_ERRORS


def seen_by_each_name(journal: Journal, roster: Roster) -> list[Seen]:
    """Nothing for a seat that shows another name than its own player's, as after a merge."""
    own_rows = {player.id for player in roster.everyone if player.twin or not player.merged_into}
    return [
        joined(*(edit.seen for edit in roster.at(seat).edits.get("name", ())))
        if seat.player in own_rows and roster.at(seat).name == shown.name
        else {}
        for seat, shown in zip(journal.seats, roster.seated(journal.seats), strict=True)
    ]


def names_seen(journal: Journal, record: Fields) -> list[tuple[Seat, Seen]]:
    with suppress(*SHAPE_ERRORS):
        versions = read(tuple[Seen, ...], record.get("names_seen", ()).value)
        pairs = zip(journal.seats, versions, strict=False)
        return [(seat, seen) for seat, seen in pairs if seen and seat.player]
    return []
