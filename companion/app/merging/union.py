"""The union of two devices' copies of a match, less every copy that another has replaced.

docs/merging.md explains the rules.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from companion.app.basics import clock
from companion.app.basics.bg_stats_versions import seen_in_bg_stats
from companion.app.basics.derived_id import digest
from companion.app.basics.edits import Edit, latest
from companion.app.basics.stored import check_few
from companion.app.basics.versions import Seen, common, compare, has_seen, joined
from companion.app.match.copies import as_one_match, copies_of, is_chosen
from companion.app.match.editing import position_key, versions_of, visits
from companion.app.match.journal import Journal
from companion.app.match.notes import Choice, Notes
from companion.app.match.origin import NO_FACTS
from companion.app.match.turn_clock import without_clock
from companion.app.merging.catching_up import caught_up, with_numbers_typed_in
from companion.app.merging.positions import Positions

# A result says less than the match that it was made from.
_DETAIL = {"totals": 0, "play": 1, "log": 2, "logged": 2, "moves": 2}


def union(ours: Journal, theirs: Journal, positions: Positions) -> Journal:
    # A copy that is not stored here has no id until the merge is done.
    arriving = (replace(each, id="", came_later=True) for each in copies_of(theirs))
    notes = _notes(ours, theirs)
    merge = _Merge(positions, [*copies_of(ours), *arriving], notes.choice)
    while merge.join_two():
        pass
    check_few(merge.copies)
    left = [replace(merge.copies[0], came_later=False)]
    if len(merge.copies) > 1:
        left = [_told_apart(each, merge.copies) for each in merge.copies]
    started = notes.date.started if notes.date else _started(ours, theirs)
    visited = replace(ours.ancestry, visited=" ".join(sorted(merge.visited)))
    match = as_one_match(replace(ours, started=started, notes=notes, ancestry=visited), left)
    if match.has_history and match.position != ours.position:
        # A screen that still shows the old position must not take a tap.
        match = replace(match, revision=max(match.revision, ours.revision + 1))
    modified = max(each.origin.modified or "" for each in (ours, theirs))
    if match.origin.kind != "play" and modified:
        match = replace(match, origin=replace(match.origin, modified=modified))
    return match


class _Merge:
    def __init__(self, positions: Positions, copies: list[Journal], choice: Choice | None) -> None:
        self._positions, self.copies, self._choice = positions, copies, choice
        self.visited = {word for each in copies for word in each.ancestry.visited.split()}

    def join_two(self) -> bool:
        """Makes one copy of two, by the first rule that fits any pair. False if none does."""
        self._forget_outdated_versions()
        pairs = [*permutations(sorted(self.copies, key=lambda c: digest(c.ancestry.seen)), 2)]
        rules = self._is_behind, self._is_result_of, self._is_equal, self._gives_way, _is_reread
        for rule in rules:
            for old, new in pairs:
                may_replace = new.origin.kind != "totals" or old.origin.kind == "totals"
                if may_replace and (seen := rule(old, new)) is not None:
                    self._note_visits(old, new, seen)
                    rest = [each for each in self.copies if each is not old and each is not new]
                    self.copies = [*rest, _having_seen(self._successor(old, new), seen)]
                    return True
        return False

    # Each rule gives what `new` has seen once it has replaced `old`, or None if it does not.

    def _is_result_of(self, old: Journal, new: Journal) -> Sequence[Seen] | None:
        positions = self._positions
        if _DETAIL[old.origin.kind] < _DETAIL[new.origin.kind] and (
            positions.same_result(old, new) or positions.was_exported_from(old, new)
        ):
            # Edits that were made to totals must not come back one by one.
            was_edited = old.origin.kind == "totals" and old.has_history
            return _latest(old, new) if was_edited else new.ancestry.seen
        return None

    def _is_behind(self, old: Journal, new: Journal) -> Sequence[Seen] | None:
        # Totals stand for the version that they were made from, so that one replaces them too.
        orders = (
            ("behind", "same") if old.origin.kind == "totals" != new.origin.kind else ("behind",)
        )
        is_behind = all(
            any(compare(version, later) in orders for later in versions_of(new))
            for version in versions_of(old)
        )
        return new.ancestry.seen if is_behind else None

    def _is_equal(self, old: Journal, new: Journal) -> Sequence[Seen] | None:
        if not self._positions.are_equal(old, new) or _fullness(old) > _fullness(new):
            return None
        return _latest(old, new)

    def _gives_way(self, old: Journal, new: Journal) -> Sequence[Seen] | None:
        """`old` has done nothing that lasted since the two parted, and was not chosen."""
        if is_chosen(old, self._choice) and not is_chosen(new, self._choice):
            return None
        these, those = versions_of(old), versions_of(new)
        # A file that does not say what it has seen can only be placed by its position.
        with_position = joined(*those, {position_key(old): 1})
        is_only_a_position = all(has_seen(with_position, this) for this in these)
        if old.ancestry.seen and new.ancestry.seen and these != those:
            is_back = all(
                self.visited.intersection(visits(old, [common(this, that) for that in those]))
                for this in these
            )
            if is_back or not is_only_a_position:
                return [joined(*these, that) for that in those] if is_back else None
        passed_through = self._positions.passed_through
        # Where each has been where the other is, the fuller history has the later undo or redo.
        is_later = _fullness_of_history(new) > _fullness_of_history(old)
        if not passed_through(new, old) or (passed_through(old, new) and not is_later):
            return None
        if not old.ancestry.seen or (new.ancestry.seen and these != those):
            return new.ancestry.seen
        return [joined(*these, {position_key(new): 1})]

    def _successor(self, old: Journal, new: Journal) -> Journal:
        """`new`, with the view and typed numbers of `old`, and its undo history if it has none."""
        here = old if old.id else new
        if old.id and not new.id:
            same_kind = (old.match.rules, old.origin.kind) == (new.match.rules, new.origin.kind)
            is_bare = not new.has_history and new.origin.facts == NO_FACTS
            view = {**without_clock(new.view), **old.view}
            if same_kind and is_bare and not old.is_untouched_import:
                is_equal = self._positions.are_equal(old, new)
                old, new = (new, old) if is_equal else (old, caught_up(old, new))
            new = replace(new, view=view)
        return replace(with_numbers_typed_in(new, old), id=here.id, came_later=here.came_later)

    def _note_visits(self, old: Journal, new: Journal, seen: Sequence[Seen]) -> None:
        """Of versions that are no more, as a later copy may have parted from them.

        One that arrives and is only skipped leaves no trace.
        """
        if not old.id and tuple(seen) == new.ancestry.seen:
            return
        for copy in (old, new):
            if copy.ancestry.seen and tuple(seen) != copy.ancestry.seen:
                self.visited.update(visits(copy))

    def _forget_outdated_versions(self) -> None:
        """A copy that stands for several versions loses those that another copy came after."""
        later = [s for c in self.copies if c.origin.kind != "totals" for s in c.ancestry.seen]
        for number, copy in enumerate(self.copies):
            own = copy.ancestry.seen
            left = [s for s in own if not any(s != t and has_seen(t, s) for t in later)]
            # Its last version stays, for `_is_behind` to find the copy that replaces it.
            left = left or [*own[:1]]
            if len(left) < len(own):
                self.visited.update(visits(copy))
                self.copies[number] = _having_seen(copy, left)


def _is_reread(old: Journal, new: Journal) -> Sequence[Seen] | None:
    """A better reading of a play from BG Stats yields to an edit of that very version."""
    if old.origin.kind != "play" or old.has_history or old.origin.modified != new.origin.modified:
        return None
    misread = seen_in_bg_stats(old.origin.modified)
    was_edited = new.has_history and misread.items() <= joined(*new.ancestry.seen).items()
    is_corrected = old.ancestry.seen == (seen_in_bg_stats(old.origin.modified, was_misread=True),)
    return new.ancestry.seen if was_edited and is_corrected else None


def _told_apart(copy: Journal, copies: Sequence[Journal]) -> Journal:
    """From here on, only an edit can make one of them replace another."""
    versions = versions_of(copy)
    if sum(versions_of(each) == versions for each in copies) > 1:
        versions = tuple(joined(each, {position_key(copy): 1}) for each in versions)
    return _having_seen(copy, versions)


def _latest(*copies: Journal) -> list[Seen]:
    edits = (Edit(None, seen) for copy in copies for seen in copy.ancestry.seen)
    return [edit.seen for edit in latest(edits)]


def _having_seen(copy: Journal, seen: Sequence[Seen]) -> Journal:
    return replace(copy, ancestry=replace(copy.ancestry, seen=tuple(seen)))


def _fullness(copy: Journal) -> tuple[object, ...]:
    """Of two copies at one position, the greater has more to keep."""
    return _DETAIL[copy.origin.kind], copy.has_history, copy.origin.modified or "", bool(copy.id)


def _fullness_of_history(copy: Journal) -> tuple[bool, int]:
    return copy.has_history and bool(copy.ancestry.seen), copy.revision


def _notes(ours: Journal, theirs: Journal) -> Notes:
    """What a later version from BG Stats says replaces what an earlier one said."""
    these, those = ours.notes, theirs.notes
    here, there = ours.origin.modified or "", theirs.origin.modified or ""
    if here < there:
        these = these.with_unedited_from(those, only_blanks=not here)
    elif there < here:
        those = those.with_unedited_from(these, only_blanks=not there)
    if (here or there) and "note" in {*these.edits, *those.edits}:
        # A note that was edited in Tableside stays, whatever BG Stats has.
        these, those = (n if "note" in n.edits else replace(n, note="") for n in (these, those))
    return these.merged(those)


def _started(ours: Journal, theirs: Journal) -> str:
    """The date of the fuller one, or of the later version from BG Stats, or else the earlier."""

    def authority(copy: Journal) -> tuple[int, str]:
        modified = copy.origin.modified if copy.origin.kind == "play" else None
        return _DETAIL[copy.origin.kind], modified or ""

    best = max(map(authority, (ours, theirs)))
    times = [each.started for each in (ours, theirs) if authority(each) == best]
    # BG Stats has whole seconds, which say nothing of the order of plays within one.
    if theirs.origin.kind == "play" and all(clock.same_second(t, ours.started) for t in times):
        return ours.started
    return min(times, key=clock.in_order)
