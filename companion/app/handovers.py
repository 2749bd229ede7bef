"""The positions at which a match was sent as a link.

A link has no undo history. It lists these instead, so that a copy that is still where it was sent
or received can be replaced by one that was corrected or undone from there.
"""

from dataclasses import replace

from companion.app.journal import Journal
from companion.app.play_source import is_bare_result
from companion.app.stamps import Stamps, digest, latest_few

# A key is a digest of the seats, set-up and entries, and then one of what is typed.
_TABLE_DIGITS = 8
_TYPED_DIGITS = 4


def handed_over(journal: Journal) -> Journal:
    """With its present position as the latest hand-over."""
    handovers, key = journal.notes.handovers, _key(journal)
    if key == _latest(handovers):
        return journal
    stamp = 1 + max(handovers.values(), default=0)
    notes = replace(journal.notes, handovers=latest_few({**handovers, key: stamp}))
    return replace(journal, notes=notes)


def replaces(link: Journal, other: Journal) -> bool:
    """Whether `link` went on from where `other` stands, and is news to it."""
    ours, theirs = link.notes.handovers, other.notes.handovers
    latest = _latest(ours)
    if link.revision or not latest or theirs.get(latest, 0) >= ours[latest]:
        return False
    # Totals never take the place of moves, nor one game's moves of another's.
    same_kind = link.match.rules is other.match.rules and not is_bare_result(link)
    if not (same_kind or is_bare_result(other)):
        return False
    table = _key(other)[:_TABLE_DIGITS]
    earlier = {key: stamp for key, stamp in ours.items() if key != latest}
    return _stamp_at(table, earlier) >= max(1, _stamp_at(table, theirs))


def is_source_of(match: Journal, totals: Journal) -> bool:
    """Whether the totals were made from `match`, wherever it has gone since."""
    return _latest(totals.notes.handovers) in match.notes.handovers


def _key(journal: Journal) -> str:
    if is_bare_result(journal) and journal.notes.handovers:
        # Totals stand for the position that they were made from.
        return _latest(journal.notes.handovers)
    seats, position = [seat.identity for seat in journal.seats], journal.position
    table = digest(journal.match.rules.id, seats, position.setup, position.entries)
    typed = digest(list(journal.cells.items()))[:_TYPED_DIGITS] if journal.cells else ""
    return table[:_TABLE_DIGITS] + typed


def _latest(handovers: Stamps) -> str:
    return max(handovers, key=lambda key: (handovers[key], key), default="")


def _stamp_at(table: str, handovers: Stamps) -> int:
    return max((stamp for key, stamp in handovers.items() if key.startswith(table)), default=0)
