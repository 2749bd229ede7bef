"""Decides which versions of a match remain after merging, in the same way on every device."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from companion.app.basics import clock
from companion.app.basics.stamps import digest
from companion.app.match import branches
from companion.app.match.action_rows import action_row
from companion.app.match.journal import Journal, Position, Seat
from companion.app.match.play_source import edition, is_bare_result
from companion.app.merging.handing_back import caught_up
from companion.app.merging.handovers import (
    has_been_at,
    has_seen,
    is_news_to,
    replaces,
    stands_at_a_shared_handover,
    stands_at_an_unknown_handover,
    went_back_on_a_handover,
)
from companion.app.merging.lineage import Lineage


@dataclass(frozen=True)
class Versions:
    # Gives the id of the person in a seat, following any merges of players.
    person: Callable[[Seat], str]

    def reconciled(self, journals: Sequence[Journal]) -> list[Lineage]:
        """The versions that no other supersedes, each with the edits of those it supersedes."""
        versions = _newest_first([Lineage(each) for each in _timed_alike(journals)])
        # Drop redundant versions first, so that an old backup cannot spread one copy's edits to the
        # other copies.
        while pair := next(
            (p for p in permutations(versions, 2) if self._makes_redundant(*p)), None
        ):
            versions.remove(pair[1])
        remaining = list(versions)
        while pair := next((p for p in permutations(remaining, 2) if self.supersedes(*p)), None):
            rest = [each for each in remaining if each not in pair]
            remaining = _newest_first([*rest, self._merged(*pair)])
        if len(remaining) == 1:
            return remaining
        # Notes written before the copies diverged belong to each of them.
        for index, copy in enumerate(remaining):
            for earlier in versions:
                if earlier is not copy and self.supersedes(copy, earlier):
                    remaining[index] = self._merged(remaining[index], earlier)
        return _as_diverged_copies(remaining)

    def supersedes(self, one: Lineage, other: Lineage) -> bool:
        """Whether `one` can replace `other`. If both can, they are at the same position."""
        if self._is_bare_result_of(other.journal, one.journal):
            return True
        if self._is_bare_result_of(one.journal, other.journal):
            return False
        if replaces(one.journal, other.journal) or replaces(other.journal, one.journal):
            return replaces(one.journal, other.journal)
        if has_seen(one.journal, other.journal) or has_seen(other.journal, one.journal):
            return has_seen(one.journal, other.journal)
        if _replaced_in_bg_stats(other.journal, one.journal):
            return True
        if _replaced_in_bg_stats(one.journal, other.journal):
            return False
        if one.journal.match.rules is not other.journal.match.rules:
            return self._only_the_result_of(other.journal, one.journal)
        if self.same_position(one, other) or _left_behind(one, other):
            return True
        if _left_behind(other, one) or other.took_back(one):
            return False
        if one.took_back(other):
            # A link does not say when its moves were made, so an equal one may be a new one.
            return not is_news_to(other.journal, one.journal)
        if self._undid_what_was_sent(other, one) or self._undid_next_entry_of(other, one):
            return False
        if self._undid_what_was_sent(one, other):
            # The undo wins only over a copy that has done nothing since, but for typing.
            is_idle = stands_at_a_shared_handover(other.journal, one.journal)
            return is_idle and not other.undos_unknown_to(one)
        if one.state in other.states:
            return False
        if other.state in one.states:
            # `one` went further. If `other` undid one of those later moves, both are kept.
            return not other.took_back(one, since=len(other.steps))
        return self._passed_through(one, other) and not self._passed_through(other, one)

    def same_position(self, one: Lineage, other: Lineage) -> bool:
        these, those = one.journal.position, other.journal.position
        return one.state == other.state or (
            len(these.entries) == len(those.entries) and self._leads_to(these, those)
        )

    def same_result(self, one: Journal, other: Journal) -> bool:
        """The same people have the same scores and wins, in whatever order they are seated."""
        return self._result(one) == self._result(other)

    def _result(self, journal: Journal) -> object:
        scores, over, winners = journal.match.standing[:3]
        seats = enumerate(journal.seats)
        return over, sorted((self.person(seat), scores[n], n in winners) for n, seat in seats)

    def _only_the_result_of(self, play: Journal, match: Journal) -> bool:
        """A card game comes back from BG Stats as a score sheet."""
        other_game = play.match.rules is not match.match.rules
        return play.only_a_result and other_game and self.same_result(play, match)

    def _is_bare_result_of(self, result: Journal, match: Journal) -> bool:
        """Tableside's CSV, or a link of totals, has a match's id but not its moves."""
        is_barer = is_bare_result(result) and not is_bare_result(match)
        return is_barer and (self.same_result(result, match) or has_seen(match, result))

    def _undid_what_was_sent(self, one: Lineage, other: Lineage) -> bool:
        """Whether `other` may seem to continue `one` only because `one` took back what it had sent.

        Their steps cannot show it: a link has its own times and names, and no undo history.
        """
        ours = one.journal
        # With no undo or correction of its own, a copy can only have gone back by a link.
        only_by_link = not (ours.notes.taken_back or one.corrected)
        other_may_not_know = (
            not ours.revision
            or one.undid_a_move_unknown_to(other)
            or (only_by_link and stands_at_an_unknown_handover(ours, other.journal))
        )
        reached = (other.journal.position, *other.corrected)
        return (
            other_may_not_know
            and any(self._leads_to(ours.position, each) for each in reached)
            and went_back_on_a_handover(ours, other.journal)
        )

    def _undid_next_entry_of(self, one: Lineage, record: Lineage) -> bool:
        """Whether `record` has no history, and continues `one` with an entry that `one` undid."""
        return (
            not record.journal.revision
            and self._leads_to(one.journal.position, record.journal.position)
            and one.took_back_next_entry(record)
        )

    def _makes_redundant(self, one: Lineage, other: Lineage) -> bool:
        if not self.supersedes(one, other):
            return False
        before, after = one.journal, self._merged(one, other).journal
        return before == after and before.notes.taken_back == after.notes.taken_back

    def _passed_through(self, one: Lineage, other: Lineage) -> bool:
        """Whether `one` was ever at `other`'s position. For records with no history to compare."""
        table = other.journal.position
        # `other` was corrected back to an earlier position, which is itself a newer edit.
        if any(self._leads_to(table, each) for each in other.corrected):
            return False
        return any(self._leads_to(table, each) for each in (*one.corrected, one.journal.position))

    def _leads_to(self, earlier: Position, later: Position) -> bool:
        return (
            earlier.setup == later.setup
            and later.entries[: len(earlier.entries)] == earlier.entries
            and list(map(self.person, earlier.seats)) == list(map(self.person, later.seats))
        )

    def _merged(self, winner: Lineage, loser: Lineage) -> Lineage:
        journal, lost = winner.journal, loser.journal
        handed_back = replaces(journal, lost)
        was_bare = self._is_bare_result_of(lost, journal) or (handed_back and is_bare_result(lost))
        if _replaced_in_bg_stats(lost, journal) and not (was_bare or handed_back):
            return Lineage(replace(journal, notes=journal.notes.merged(lost.notes)))
        if was_bare or self._only_the_result_of(lost, journal):
            notes = journal.notes.merged(replace(lost.notes, source=""))
            return Lineage(replace(journal, notes=notes))
        notes, revision = lost.notes, lost.revision
        if winner.state != loser.state or handed_back:
            if "abandoned" not in notes.stamps:
                notes = replace(notes, abandoned=notes.abandoned and journal.notes.abandoned)
            if lost.revision:
                revision += 1
            adds_nothing = self.same_position(winner, loser) or has_seen(journal, lost)
            if handed_back or not (journal.revision or adds_nothing):
                journal = (caught_up if journal.notes.handovers else _amended)(lost, journal)
        journal = replace(
            journal,
            started=min(journal.started, lost.started, key=clock.in_order),
            revision=max(journal.revision, revision),
            notes=journal.notes.merged(notes),
        )
        steps = [*loser.steps, *(loser.undone - winner.undone)] if lost.revision else []
        return Lineage(Lineage(journal).with_undo_counts(notes.taken_back, steps))


def _timed_alike(journals: Sequence[Journal]) -> list[Journal]:
    """Gives every version the date, and the length, that was changed most often."""
    redating, started = max((each.notes.redating, each.started) for each in journals)
    length = max(each.notes.length for each in journals)
    return [
        replace(
            each,
            started=started if redating.stamp else each.started,
            notes=replace(each.notes, redating=redating, length=length),
        )
        for each in journals
    ]


def _as_diverged_copies(copies: list[Lineage]) -> list[Lineage]:
    """Gives the copies distinct branch names, and one start time to keep them in one index file."""
    started = min((each.journal.started for each in copies), key=clock.in_order)
    names = branches.distinct_names(
        [c.journal.notes.branch for c in copies], [c.state for c in copies]
    )
    return [
        Lineage(replace(on_branch(copy.journal, name), started=started))
        for copy, name in zip(copies, names, strict=True)
    ]


def on_branch(journal: Journal, branch: str) -> Journal:
    return replace(journal, notes=replace(journal.notes, branch=branch))


def _left_behind(one: Lineage, other: Lineage) -> bool:
    """Whether only `one` has changed since a hand-over that both know.

    It is not enough that `other` stands there: it may have left and come back, and a backup may
    have brought `one` to where it was in between.
    """
    return (
        bool(one.journal.revision)
        and not is_bare_result(other.journal)
        and has_been_at(one.journal, other.journal)
        and other.only_went_forward
        and not other.took_back(one, since=0)
    )


def _replaced_in_bg_stats(old: Journal, new: Journal) -> bool:
    """Whether `new` is a later edit in BG Stats of `old`, whose scores were not changed here."""
    later = bool(new.notes.source) and edition(old) < edition(new)
    return old.only_a_result and later


def _amended(journal: Journal, record: Journal) -> Journal:
    """Applies a record with no history as an amendment, which keeps the journal's undo history."""
    amended = journal.amending("import", record.match, [seat.player for seat in record.seats])
    last = replace(amended.actions[-1], at=record.last_played)
    return replace(amended, actions=(*amended.actions[:-1], last), notes=record.notes)


def _newest_first(versions: list[Lineage]) -> list[Lineage]:
    def key(version: Lineage) -> tuple[object, ...]:
        journal = version.journal
        rows = [action_row(action) for action in journal.actions]
        times = map(clock.in_order, (journal.started, journal.last_played))
        return -journal.revision, *times, digest(journal.opening.seats, journal.cursor, rows)

    return sorted(versions, key=key)
