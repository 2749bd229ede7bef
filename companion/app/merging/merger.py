"""Merges imported matches into the library. docs/merging.md has the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.app.basics import clock
from companion.app.basics.derived_id import derived_id
from companion.app.index.index_files import IndexEdit
from companion.app.index.summary import Summary, summarise
from companion.app.match.journal import Journal, Seat
from companion.app.match.journal_file import file_of, from_tables, replaying, to_tables
from companion.app.match.play_source import is_first_reading, source_of
from companion.app.merging.first_reading import misread_guests, retire_guests, was_changed_from
from companion.app.merging.lineage import Lineage
from companion.app.merging.play_dates import versions_dated
from companion.app.merging.versions import Versions, on_branch
from companion.app.players.roster import RosterMerger
from storage.store import Transaction

Outcome = Literal["added", "updated", "both", "skipped"]

# A match's copies have the ids `derived_id(original, 1)`, `derived_id(original, 2)` and so on.
# Erasing one leaves a gap, so the search for copies goes on past this many unused ids.
_LONGEST_GAP = 2


@dataclass
class Merger:
    transaction: Transaction
    summaries: IndexEdit
    players: RosterMerger
    # By the original's id, each differing version seen in this import. One that was superseded may
    # still hold edits for a copy that is read later.
    _versions_seen: dict[str, list[Journal]] = field(default_factory=dict, init=False)
    _misread_guests: set[Seat] = field(default_factory=set, init=False)
    # By id, the seats of each match that was stored or removed.
    _seats_now: dict[str, tuple[Seat, ...]] = field(default_factory=dict, init=False)

    async def merge(self, incoming: Journal, *, only_a_result: bool = False) -> Outcome:
        """With `only_a_result`, a match with the same scores and winners keeps its own moves."""
        original, stored_copies, free = await self._copies(incoming.notes.copy_of or incoming.id)
        incoming = self._with_our_players(incoming, stored_copies)
        if not stored_copies:
            await self.put(_with_id(incoming, original, original))
            return "added"
        versions = Versions(self.players.person)
        incoming = _with_stored_place(incoming, stored_copies)
        if only_a_result:
            if _is_our_export(versions, incoming, stored_copies):
                return "skipped"
            incoming = _with_stored_turn(incoming, stored_copies)
            incoming = _with_our_moves(versions, incoming, stored_copies)
        seen = [*(self._versions_seen.get(original) or _with_branches(stored_copies)), incoming]
        remaining = versions.reconciled(seen)
        self._misread_guests.update(misread_guests(seen))
        if len({(Lineage(each).state, each.notes.branch) for each in seen}) > 1:
            self._versions_seen[original] = seen

        outcome: Outcome = "skipped"
        successors = _successors(versions, stored_copies, remaining)
        for old in stored_copies:
            if await self._replace(old, successors.get(old.id), original):
                outcome = "updated"
        for new in remaining:
            if new not in successors.values():
                await self.put(_with_id(new.journal, free.pop(0), original))
                outcome = "both"
        return outcome

    async def copies_of(self, journal: Journal) -> list[Journal]:
        """The copies of that match that are here."""
        return (await self._copies(journal.notes.copy_of or journal.id))[1]

    def retire_guests(self, before: Iterable[Summary]) -> None:
        """Ends an import. `before` are the matches that were here when it began."""
        if self._misread_guests:
            tables = {each.id: each.seats for each in before} | self._seats_now
            seated = {seat for seats in tables.values() for seat in seats}
            retire_guests(self.players, self._misread_guests, seated)

    async def _copies(self, original: str) -> tuple[str, list[Journal], list[str]]:
        """The match's first id, its copies here, and the ids that are free for more."""
        stored_copies: list[Journal] = []
        free: list[str] = []
        number = last_found = 0
        while number <= last_found + _LONGEST_GAP + 1:
            match_id = derived_id(original, number) if number else original
            journal = await self._read(match_id)
            if journal is None:
                # The first id marks the copy that was here first, so no later one takes it.
                free += [match_id] if number else []
            elif not number and (first := _first_id(journal)):
                # A copy that went out to BG Stats comes back under its own id.
                return await self._copies(first)
            else:
                stored_copies.append(
                    replace(journal, notes=replace(journal.notes, unstamped=False))
                )
                last_found = number
            number += 1
        return original, stored_copies, free

    async def _read(self, match_id: str) -> Journal | None:
        """Raises for a match that cannot be replayed and listed, so that it is never replaced."""
        journal = await self.transaction.read_or_set_aside(file_of(match_id), from_tables)
        if journal:
            with replaying(file_of(match_id)):
                summarise(journal)
        return journal

    async def _replace(self, old: Journal, successor: Lineage | None, original: str) -> bool:
        """Stores `successor` in place of `old`, or removes `old`. True if the change is visible."""
        if successor is None:
            await self.summaries.remove(old.id, old.started)
            self.transaction.remove(file_of(old.id))
            self._seats_now[old.id] = ()
            return True
        new = replace(_with_id(successor.journal, old.id, original), view=old.view)
        if to_tables(new) == to_tables(old):
            return False
        if new.started != old.started:
            await self.summaries.remove(old.id, old.started)
        await self.put(new)
        return self._visible_state(new) != self._visible_state(old)

    async def put(self, journal: Journal) -> None:
        self.transaction.put(file_of(journal.id), to_tables(journal))
        await self.summaries.put(summarise(journal))
        self._seats_now[journal.id] = journal.seats

    def _visible_state(self, journal: Journal) -> object:
        people = [self.players.person(seat) for seat in journal.seats]
        table = people, journal.position.setup, journal.position.entries, journal.cells
        source = source_of(journal)
        roles = [(seat.get("role"), seat.get("teamRole")) for seat in source.seats]
        shown = source.play.get("board"), source.expansions, [each for each in roles if any(each)]
        details = journal.notes.details() | {"source": shown}
        return table, journal.started, journal.notes.length.minutes, details, journal.notes.answer

    def _with_our_players(self, journal: Journal, stored_copies: list[Journal]) -> Journal:
        """Gives each seat a roster id. One with only a name gets the id stored under that name."""
        ids = {seat.name: seat.player for copy in stored_copies for seat in copy.seats}

        def known(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            named = (Seat(seat.player or ids.get(seat.name, ""), seat.name) for seat in seats)
            return tuple(map(self.players.seat, named))

        return replace(
            journal,
            opening=journal.opening._replace(seats=known(journal.opening.seats)),
            position=journal.position._replace(seats=known(journal.seats)),
            actions=tuple(
                replace(a, seats=known(a.seats)) if a.seats else a for a in journal.actions
            ),
        )


def _first_id(journal: Journal) -> str:
    """The id of the match that this is a copy of. Empty unless its own id derives from that one."""
    first = journal.notes.copy_of
    return first if first and journal.id in (derived_id(first, n) for n in range(1, 20)) else ""


def _with_id(journal: Journal, match_id: str, original: str) -> Journal:
    copy_of = "" if match_id == original else original
    return replace(journal, id=match_id, notes=replace(journal.notes, copy_of=copy_of))


def _with_branches(stored_copies: list[Journal]) -> list[Journal]:
    """Gives each copy a branch name. Those from format 1 have none, and may even be equal."""
    if len(stored_copies) == 1 or all(copy.notes.branch for copy in stored_copies):
        return stored_copies
    states = [Lineage(copy).state for copy in stored_copies]
    return [
        on_branch(copy, copy.notes.branch or f"{states[n]}{states[:n].count(states[n])}")
        for n, copy in enumerate(stored_copies)
    ]


def _with_stored_place(incoming: Journal, stored_copies: list[Journal]) -> Journal:
    """A file without stamps cannot show that its place is newer, so the stored place stays."""
    if incoming.notes.unstamped and (place := stored_copies[0].notes.place):
        return replace(incoming, notes=replace(incoming.notes, place=place))
    return incoming


def _with_stored_turn(play: Journal, stored_copies: list[Journal]) -> Journal:
    """BG Stats has whole seconds, which say nothing of the order of plays within one."""
    stored = stored_copies[0].started
    return replace(play, started=stored) if clock.same_second(play.started, stored) else play


def _is_our_export(versions: Versions, play: Journal, stored_copies: list[Journal]) -> bool:
    """Whether the play is our own export, unedited. BG Stats would have changed its date."""
    if not source_of(play).marks.get("exported"):
        # A play as the first release read it has no date, though its end may look like one.
        stored_copies = [ours for ours in stored_copies if not is_first_reading(ours)]
    dated = (each for ours in stored_copies for each in versions_dated(ours, play.notes.modified))
    return any(is_first_reading(each) or versions.same_result(each, play) for each in dated)


def _with_our_moves(versions: Versions, play: Journal, stored_copies: list[Journal]) -> Journal:
    """The play's details, on the copy that was played here to the same result, if there is one."""
    for ours in stored_copies:
        same = versions.same_result(ours, play) or was_changed_from(ours, play)
        if same and not ours.only_a_result:
            keeps_source = not ours.notes.source or is_first_reading(ours)
            notes = replace(
                play.notes,
                source=(ours if keeps_source else play).notes.source,
                branch=ours.notes.branch,
                taken_back=ours.notes.taken_back,
            )
            return replace(ours, notes=notes)
    return play


def _successors(
    versions: Versions, stored_copies: list[Journal], remaining: list[Lineage]
) -> dict[str, Lineage]:
    """Pairs each stored copy's id with its new version. Ids stay, as screens and links use them."""
    found: dict[str, Lineage] = {}
    stored = [Lineage(journal) for journal in stored_copies]
    for fits in (versions.same_position, versions.supersedes, lambda *_: True):
        for old in stored:
            new = next((n for n in remaining if n not in found.values() and fits(n, old)), None)
            if new is not None:
                found.setdefault(old.journal.id, new)
    return found
