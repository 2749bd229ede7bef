"""Brings one copy of a match to where another is, in steps that Undo can take back."""

from dataclasses import replace

from companion.app.basics.versions import joined
from companion.app.match.editing import cell_key
from companion.app.match.journal import BY_LINK, Action, Journal, Pick


def caught_up(stored: Journal, later: Journal) -> Journal:
    """For a `later` version that came without its undo history.

    Further moves are undone one by one. A correction is undone with all that came with it.
    """
    at, added = later.last_played, _further_moves(stored, later)
    if not added:
        players = [seat.player for seat in later.seats]
        added = [replace(stored.amending(BY_LINK, later.match, players).actions[-1], at=at)]
    added[0] = replace(added[0], clears_picks=bool(stored.position.picks))
    added += [Action(at, pick=pick) for pick in reversed(later.position.picks)]
    return _adding(replace(stored, ancestry=later.ancestry), added)


def with_numbers_typed_in(copy: Journal, other: Journal) -> Journal:
    """Cell by cell, the one that was typed in more often, if both are in the same round."""
    if copy.match.standing.over or _round_in_play(copy) != _round_in_play(other):
        return copy
    ours, theirs, added = copy.ancestry.typed, other.ancestry.typed, []
    for cell in dict.fromkeys([*reversed(other.cells), *copy.cells]):
        key, text = cell_key(copy, cell), other.cells.get(cell, "")
        own = ours.get(key, 0), copy.cells.get(cell, "")
        # A number that has no count only fills an empty cell.
        if (theirs.get(key, 0), text) > own and (key in theirs or not own[1]):
            added.append(Action(other.last_played, pick=Pick(cell.seat, text, cell.row)))
    copy = replace(copy, ancestry=replace(copy.ancestry, typed=joined(ours, theirs)))
    return _adding(copy, added) if added else copy


def _round_in_play(journal: Journal) -> object:
    standing = journal.match.standing
    return journal.match.rules, len(journal.seats), standing.round, standing.over


def _adding(journal: Journal, added: list[Action]) -> Journal:
    actions = (*journal.actions[: journal.cursor], *added)
    return replace(journal, actions=actions, revision=journal.revision + 1).at(len(actions))


def _further_moves(stored: Journal, later: Journal) -> list[Action]:
    """Empty unless `later` only continues the stored match."""
    ours, theirs = stored.position, later.position
    same_seats = [seat.identity for seat in ours.seats] == [seat.identity for seat in theirs.seats]
    count = len(ours.entries)
    if not same_seats or ours.setup != theirs.setup or ours.entries != theirs.entries[:count]:
        return []
    moves = [action for action in later.actions if action.entries]
    while count > 0:
        count -= len(moves.pop(0).entries)
    return [] if count else moves
