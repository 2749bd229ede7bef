"""The states that a match has been through, by which its copies are compared.

A state is identified by a digest of the entries and amendments that led to it, ignoring times and
picks. A step is a state and the time of the action that reached it, so the same move made on two
devices is one state but two steps.

`Notes.taken_back` counts how often each step was undone or redone: the count is odd while the step
is undone, and even while it applies. When two devices disagree, the higher count wins.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from companion.app.basics.stamps import Stamps, digest, highest
from companion.app.match.journal import BY_LINK, Action, Journal, Position


class Step(NamedTuple):
    state: str
    at: str

    @property
    def key(self) -> str:
        return f"{self.state} {self.at}"


class Lineage:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal

    @cached_property
    def steps(self) -> list[Step]:
        """From the opening to the undo cursor."""
        return list(_steps(self.journal, self.journal.actions[: self.journal.cursor]))

    @cached_property
    def states(self) -> list[str]:
        return [step.state for step in self.steps]

    @property
    def state(self) -> str:
        return self.states[-1]

    @cached_property
    def undone(self) -> frozenset[Step]:
        """The steps that redo would take."""
        if self.journal.redoable is None:
            return frozenset()
        return frozenset(list(_steps(self.journal, self.journal.actions))[len(self.steps) :])

    @cached_property
    def corrected(self) -> list[Position]:
        """How far the match had come before each amendment that changed what was entered."""
        actions = self.journal.actions[: self.journal.cursor]
        position, start, found = self.journal.opening, 0, []
        for index, action in enumerate(actions):
            if action.keep is not None:
                position, start = position.after(actions[start:index]), index
                if _corrects(action, len(position.entries)):
                    found.append(position)
        return found

    @cached_property
    def only_went_forward(self) -> bool:
        """Whether no step was corrected, redone or made again since a link last amended it."""
        actions = self.journal.actions[: self.journal.cursor]
        start = max((n for n, each in enumerate(actions) if each.label == BY_LINK), default=0)
        if any(each.keep is not None and each.label != BY_LINK for each in actions[start:]):
            return False
        earlier = sum(1 for _ in _steps(self.journal, actions[:start]))
        once_undone = set(map(_state_in, self.journal.notes.taken_back))
        return once_undone.isdisjoint(self.states[earlier:])

    def took_back(self, other: "Lineage", since: int = -1) -> bool:
        """Whether one of the other's steps from `since` on was undone here, unknown to it."""
        return any(self._took_back(step, other) for step in other.steps[since:])

    def took_back_next_entry(self, other: "Lineage") -> bool:
        """Whether the next entry of `other`, which must continue this position, was undone here.

        Unlike `took_back`, it does not need `other` to have come here by the same steps.
        """
        further = other.journal.position.entries[len(self.journal.position.entries) :]
        if not further:
            return False
        state = digest(self.state, further[0])
        return any(key.startswith(state) for key in self.undos_unknown_to(other))

    def undos_unknown_to(self, other: "Lineage") -> list[str]:
        """The keys of the steps that are undone here, which `other` has yet to hear of."""
        ours, theirs = self.journal.notes.taken_back, other.journal.notes.taken_back
        return [key for key, n in ours.items() if _is_undone(n) and n > theirs.get(key, 0)]

    def undid_a_move_unknown_to(self, other: "Lineage") -> bool:
        """By state, as a merge marks our steps as undone when it keeps equal ones instead."""
        ours, theirs = self.journal.notes.taken_back, other.journal.notes.taken_back
        known = {*self.states, *(_state_in(k) for k, n in ours.items() if theirs.get(k, 0) >= n)}
        return not known.issuperset(map(_state_in, self.undos_unknown_to(other)))

    def with_undo_counts(self, taken_back: Stamps, steps: Iterable[Step]) -> Journal:
        """The journal with `taken_back` merged in, and with a count for each of `steps`.

        Where needed, a count is raised by one, so that it is odd exactly if its step does not
        apply.
        """
        notes, held = self.journal.notes, {step.key for step in self.steps}
        counts = {step.key: 0 for step in steps if step.at} | {
            **highest(notes.taken_back, taken_back)
        }
        for key, count in counts.items():
            counts[key] += (key in held) == _is_undone(count)
        return replace(self.journal, notes=replace(notes, taken_back=highest(counts, {})))

    def _took_back(self, step: Step, other: "Lineage") -> bool:
        ours, theirs = self.journal.notes.taken_back, other.journal.notes.taken_back
        if not other.journal.revision:
            # A record without its history does not say when each entry was made.
            undone = [key for key, count in ours.items() if _is_undone(count)]
            undone += [each.key for each in self.undone]
            return step.state not in self.states and any(k.startswith(step.state) for k in undone)
        if step.key in ours or step.key in theirs:
            count = ours.get(step.key, 0)
            return _is_undone(count) and count > theirs.get(step.key, 0)
        # Format 1 did not count, so the revisions must tell an undo from a redo.
        return step in self.undone and self.journal.revision > other.journal.revision


def with_undo_recorded(before: Journal, after: Journal) -> Journal:
    """`after`, with a record of the steps that the change undid, redid or discarded.

    Without that, a backup made before an undo would look like a copy that went further.
    """
    start, stop = sorted((before.cursor, after.cursor))
    if after.actions is not before.actions:
        stop = len(before.actions)
    if all(action.pick for action in before.actions[start:stop]):
        return after
    was, now = Lineage(before), Lineage(after)
    # Format 1 left its undone steps uncounted.
    earlier = dict.fromkeys((step.key for step in was.undone), 1)
    return now.with_undo_counts(earlier, was.steps)


def _state_in(key: str) -> str:
    return key.partition(" ")[0]


def _is_undone(count: int) -> bool:
    return count % 2 == 1


def _corrects(action: Action, entries: int) -> bool:
    return action.keep not in (None, entries) or bool(action.seats or action.setup)


def _steps(journal: Journal, actions: Sequence[Action]) -> Iterator[Step]:
    opening, entries = journal.opening, 0
    state = digest(journal.match.rules.id, [seat.name for seat in opening.seats], opening.setup)
    yield Step(state, "")
    for action in actions:
        if _corrects(action, entries):
            names = [seat.name for seat in action.seats or ()]
            state = digest(state, action.keep, action.entries, names, action.setup)
            yield Step(state, action.at)
        else:
            for entry in action.entries:
                state = digest(state, entry)
                yield Step(state, action.at)
        entries = len(action.entries) + (entries if action.keep is None else action.keep)
