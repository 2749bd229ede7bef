"""The positions at which a match was sent as a link, each with a stamp that orders them.

A link has no undo history, so these stand in for it when a link is merged. A copy that was kept
from a link and not changed since is compared in the same way, and is also called a link here.
"""

from dataclasses import replace
from itertools import accumulate

from companion.app.basics.stamps import Stamps, digest, first_and_latest
from companion.app.match.journal import Journal
from companion.app.match.play_source import is_bare_result

# A key is a hash of the seats, set-up and entries, and then one of what is typed.
_MOVES_DIGITS = 8
_TYPED_DIGITS = 4


def handed_over(journal: Journal) -> Journal:
    """With its present position as the latest hand-over."""
    handovers, key = journal.notes.handovers, _key(journal)
    if key == _latest(handovers):
        return journal
    stamp = 1 + max(handovers.values(), default=0)
    notes = replace(journal.notes, handovers=first_and_latest({**handovers, key: stamp}))
    return replace(journal, notes=notes)


def has_seen(journal: Journal, link: Journal) -> bool:
    """Whether `journal` sent or received this link, wherever it has gone since."""
    return not link.revision and has_been_at(journal, link)


def has_been_at(journal: Journal, copy: Journal) -> bool:
    """Whether `copy` has the moves of its latest hand-over, which `journal` sent or received."""
    return _is_at_latest(copy) and _knows_latest(journal, copy) and _may_replace(journal, copy)


def goes_on_from(link: Journal, journal: Journal) -> bool:
    """Whether `journal` has no move since its last hand-over, and `link` is a later one."""
    if not (_is_link(link) and _is_at_latest(journal)) or _knows_latest(journal, link):
        return False
    ours = journal.notes.handovers
    moves, stamp = _latest(ours)[:_MOVES_DIGITS], max(ours.values())
    # Any typed numbers will do: the link may know this position with others.
    earlier = dict(link.notes.handovers)
    del earlier[_latest(earlier)]
    return any(key.startswith(moves) and known >= stamp for key, known in earlier.items())


def replaces(link: Journal, journal: Journal) -> bool:
    return goes_on_from(link, journal) and _may_replace(link, journal)


def stands_at_a_shared_handover(copy: Journal, journal: Journal) -> bool:
    """Whether `copy` has the moves of its latest hand-over, and `journal` knows those too."""
    moves = _latest(copy.notes.handovers)[:_MOVES_DIGITS]
    return _is_at_latest(copy) and any(key.startswith(moves) for key in journal.notes.handovers)


def stands_at_an_unknown_handover(copy: Journal, journal: Journal) -> bool:
    """Whether `copy` has the moves of its latest hand-over, and `journal` does not know those."""
    return _is_at_latest(copy) and not stands_at_a_shared_handover(copy, journal)


def is_news_to(link: Journal, journal: Journal) -> bool:
    """Whether this is a link with moves that `journal` never sent or received as one."""
    return not link.revision and stands_at_an_unknown_handover(link, journal)


def went_back_on_a_handover(journal: Journal, copy: Journal) -> bool:
    """Whether `journal` no longer has all the moves of one of its hand-overs.

    Those before the latest one that `copy` knows do not count, as that one told it of the change.
    """
    if is_bare_result(journal) or not journal.notes.handovers:
        return False
    ours, theirs = journal.notes.handovers, copy.notes.handovers
    since = max((stamp for key, stamp in ours.items() if theirs.get(key, 0) >= stamp), default=0)
    sent = {key[:_MOVES_DIGITS] for key, stamp in ours.items() if stamp >= since}
    return not sent.issubset(_moves_keys(journal))


def was_typed_in_since(journal: Journal) -> bool:
    """For one that has no move since its last hand-over."""
    return _key(journal) != _latest(journal.notes.handovers)


def _may_replace(one: Journal, other: Journal) -> bool:
    """Totals never take the place of moves, nor one game's moves of another's."""
    return is_bare_result(other) or (
        one.match.rules is other.match.rules and not is_bare_result(one)
    )


def _is_link(journal: Journal) -> bool:
    return not journal.revision and _is_at_latest(journal)


def _is_at_latest(journal: Journal) -> bool:
    latest = _latest(journal.notes.handovers)
    return bool(latest) and _key(journal)[:_MOVES_DIGITS] == latest[:_MOVES_DIGITS]


def _knows_latest(journal: Journal, link: Journal) -> bool:
    key = _latest(link.notes.handovers)
    return journal.notes.handovers.get(key, 0) >= link.notes.handovers[key]


def _key(journal: Journal) -> str:
    if is_bare_result(journal) and journal.notes.handovers:
        # Totals stand for the position that they were made from.
        return _latest(journal.notes.handovers)
    typed = digest(list(journal.cells.items()))[:_TYPED_DIGITS] if journal.cells else ""
    return _moves_keys(journal)[-1] + typed


def _moves_keys(journal: Journal) -> list[str]:
    """One for the opening, and one after each entry."""
    seats, position = [seat.identity for seat in journal.seats], journal.position
    opening = digest(journal.match.rules.id, seats, position.setup)
    return [each[:_MOVES_DIGITS] for each in accumulate(position.entries, digest, initial=opening)]


def _latest(handovers: Stamps) -> str:
    return max(handovers, key=lambda key: (handovers[key], key), default="")
