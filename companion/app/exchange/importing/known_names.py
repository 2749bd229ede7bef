"""Who a log's names are, going by those of its plays that were imported before."""

from collections.abc import Sequence
from contextlib import suppress

from companion.app.exchange.logs.matches import with_ids
from companion.app.exchange.logs.play import Play
from companion.app.match.journal import Journal
from companion.app.match.journal_file import file_of, from_tables
from companion.core.names import name_key
from storage.errors import StorageError
from storage.store import Transaction, decode


async def known_names(transaction: Transaction, plays: Sequence[Play]) -> dict[str, str]:
    """By `name_key`, a player's id. The last play that tells has the say."""
    found: dict[str, str] = {}
    for play, identified in reversed([*zip(plays, with_ids(plays), strict=True)]):
        if all(name_key(each.name) in found for each in play.results if each.name):
            continue
        file = file_of(identified.id)
        if data := await transaction.read_bytes(file):
            with suppress(StorageError):
                found = _players_in(play, decode(file, data, from_tables)) | found
    return found


def _players_in(play: Play, journal: Journal) -> dict[str, str]:
    """By the seats as they were imported: a later correction is about that match alone."""
    seated = {name_key(seat.name): seat.player for seat in journal.opening.seats}
    totals = {name_key(each.name): each.total for each in play.results}
    found = {name: seated[name] for name in totals if name in seated}
    if play.id:
        # It keeps its id when it is edited at its source, so another name may be another person.
        return found
    # A name that was given to a player of another name is told by its score.
    scores = journal.match.rules.reported_scores(journal.match.state)
    others = [pair for pair in zip(seated, scores, strict=False) if pair[0] not in totals]
    for name in totals.keys() - seated.keys():
        fitting = [other for other, score in others if score == totals[name]]
        if len(fitting) == 1:
            found[name] = seated[fitting[0]]
    return found
