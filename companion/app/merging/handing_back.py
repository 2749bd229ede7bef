"""Brings a stored match to where a link has it, and keeps its undo history."""

from dataclasses import replace

from companion.app.match.journal import BY_LINK, Action, Journal, Pick
from companion.app.merging.handovers import was_typed_in_since


def caught_up(stored: Journal, link: Journal) -> Journal:
    """Further moves are undone one by one. A correction is undone with all that came with it."""
    at, before, cells = link.last_played, stored.actions[: stored.cursor], link.cells
    added = _further_moves(stored, link)
    if added == [] and was_typed_in_since(stored):
        # Both have typed in this round. The link fills in only what is empty here.
        cells |= {cell: value for cell, value in stored.cells.items() if value}
    if added == [] and [*stored.cells.items()] == [*cells.items()]:
        return replace(stored, notes=link.notes)
    if not added:
        players = [seat.player for seat in link.seats]
        added = [replace(stored.amending(BY_LINK, link.match, players).actions[-1], at=at)]
    added[0] = replace(added[0], clears_picks=bool(stored.position.picks))
    typed = reversed(cells.items())
    added += [Action(at, pick=Pick(seat, value, row=row)) for (seat, row), value in typed]
    actions, revision = (*before, *added), stored.revision + len(added)
    return replace(stored, actions=actions, revision=revision, notes=link.notes).at(len(actions))


def _further_moves(stored: Journal, link: Journal) -> list[Action] | None:
    """None unless the link only continues the stored match."""
    ours, theirs = stored.position, link.position
    same_seats = [seat.identity for seat in ours.seats] == [seat.identity for seat in theirs.seats]
    count = len(ours.entries)
    if not same_seats or ours.setup != theirs.setup or ours.entries != theirs.entries[:count]:
        return None
    moves = [action for action in link.actions if action.entries]
    first = 0
    while count > 0:
        count, first = count - len(moves[first].entries), first + 1
    return None if count else moves[first:]
