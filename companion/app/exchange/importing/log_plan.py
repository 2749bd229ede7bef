"""Decides what each of a sheet's plays does to the library. Nothing is changed here."""

from dataclasses import dataclass
from datetime import date
from itertools import zip_longest
from typing import Literal

from companion.app.basics.period import tonight
from companion.app.exchange.formats.kept_logs import KeptRow
from companion.app.exchange.importing import pairing, updating
from companion.app.exchange.importing.continuing import Comparison
from companion.app.exchange.importing.late_expansions import expansions_by_match
from companion.app.exchange.importing.other_matches import find_other_matches
from companion.app.exchange.importing.past_imports import PastImports
from companion.app.exchange.importing.sheets import Sheet, SheetRead
from companion.app.exchange.importing.unclaimed import find_unclaimed
from companion.app.exchange.logs.dates import date_in
from companion.app.exchange.logs.matches import SheetMaker, goes_by_scores
from companion.app.exchange.logs.play import Play
from companion.app.exchange.logs.play_ids import PlayIds
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.match.editing import position_key
from companion.app.match.journal import ANONYMOUS, Journal, Seat
from companion.app.merging.merger import Merger


@dataclass(slots=True)
class Step:
    play: Play
    # The id of its match.
    match: str = ""
    action: Literal["added", "skipped", "updated", "erased"] = "added"
    # What the log remembered of it. For a match that it did not know, nothing is `said`.
    row: KeptRow | None = None
    # The stored match, with the row's changes.
    journal: Journal | None = None
    # What the log says of it now. `LogPlan.said` works it out when it is first needed.
    said: pairing.Said | None = None


class LogPlan:
    def __init__(
        self,
        sheet: Sheet,
        read: SheetRead,
        comparison: Comparison,
        past: PastImports,
        merger: Merger,
        games: GameList,
    ) -> None:
        self.sheet, self.read = sheet, read
        self.log, self.people = comparison.log, comparison.people
        self.past, self.games, self._asker, self._merger = past, games, read.asker, merger
        self.comparison = comparison
        self.maker = SheetMaker(games, past.matches.values(), read.log.plays, read.asker)
        self.steps = [
            Step(play, said=said) for play, said in zip_longest(read.log.plays, comparison.saids)
        ]
        # The log's matches whose rows this copy lacks, and the matches to be deleted.
        self.gone: list[Summary] = []
        self.deleted: list[Summary] = []
        # What else is to be remembered: expansions' plays, and rows that were only sorted.
        self.kept: list[KeptRow] = []
        # By the id of a match that is here, the titles of the expansions that now join it.
        self.expanded: dict[str, list[str]] = {}
        # Whether it is a copy from before the last one, whose corrections it must not take back.
        self.is_older = False
        self.day: date | None = None
        self._taken = {row.match for row in self.log.rows}

    async def make(self, taken: set[str]) -> None:
        """`taken` has the ids of the plays that this file's other sheets add. It gains these."""
        self._pair_with_rows()
        self._pair_by_id(taken)
        await self._pair_with_unclaimed()
        self._pair_with_other_matches()
        await self._join_expansions()
        self._note_gone_rows()
        for step in self.steps:
            if step.row and step.action == "skipped" and not (self.is_older or step.row.joined):
                await self._update(step, step.row)
        if undated := [s.play for s in self.steps if s.action == "added" and not s.play.started]:
            answer = self._asker.ask("day", (), undated[0].rows[:3], count=len(undated))
            self.day = (day := date_in(answer, "ymd")) and day.date()

    def said(self, step: Step) -> pairing.Said:
        play = step.play
        step.said = step.said or pairing.said_by(play, self.people)
        is_lowest = goes_by_scores(play) and self.maker.best_scores[self.maker.key(play)].is_lowest
        return {**step.said, "wins": "low"} if is_lowest else step.said

    def journal(
        self, step: Step, *, with_ids: bool = False, maker: SheetMaker | None = None
    ) -> Journal:
        """`with_ids` adds its new players to the roster."""
        seats = [*map(self.people.seat, step.play.results)]
        seats = [*map(self._merger.players.seat, seats)] if with_ids else seats
        for number, seat in enumerate(seats):
            if seat in seats[:number]:
                # A name that is in one match twice stands for guests.
                seats[number] = Seat(ANONYMOUS, seat.name)
        play = step.play._replace(id=step.match)
        return (maker or self.maker).journal(play, seats, self.day or tonight())

    def _ask(self, topic: str, options: tuple[str, ...], play: Play, match: str) -> str:
        return self._asker.ask(topic, options, play.rows[:8], match, title=play.title)

    def _pair(self, step: Step, row: KeptRow) -> None:
        """A row whose match is no longer here brings it again, unless it was deleted for good."""
        step.match, step.row = row.match, row
        self._taken.add(row.match)
        if row.match in self.past.matches or row.joined:
            step.action = "skipped"
        elif row.match in self._merger.erased:
            step.action = "erased"
        else:
            step.row = KeptRow(row.match, {})

    @property
    def _unpaired(self) -> dict[int, Step]:
        steps = enumerate(self.steps)
        return {n: step for n, step in steps if not step.row and step.action == "added"}

    @property
    def _new_plays(self) -> dict[int, Play]:
        """Those of our own CSV are known by their ids alone."""
        return {n: step.play for n, step in self._unpaired.items() if not step.play.exported}

    def _pair_with_rows(self) -> None:
        for number, pair in self.comparison.pairs.items():
            step, row = self.steps[number], self.log.rows[pair.row]
            if pair.is_sure or self._corrects(step, row.match):
                self._pair(step, row)
        for number in self.comparison.resorted[0]:
            self.steps[number].action = "skipped"
        self.kept += [self.log.rows[number] for number in sorted(self.comparison.resorted[1])]
        for row in (self.log.rows[number] for number in self.comparison.replaced):
            if row.own:
                self._ask_about_replaced(row.match)

    def _pair_by_id(self, taken: set[str]) -> None:
        """Also gives each new play its id."""
        ids, past = PlayIds(), self.past
        for step in self._unpaired.values():
            play = step.play

            def is_taken(match_id: str, is_dated: bool = bool(play.started)) -> bool:
                """With no date, the same result in another log is another match."""
                is_anothers = match_id in past.owned or match_id in taken
                return match_id in self._taken or (is_anothers and not is_dated)

            match_id = ids.next_for(play, is_taken)
            step.match = match_id = self._merger.former_ids.get(match_id, match_id)
            if match_id in taken or match_id in self._taken:
                step.action = "skipped"
            elif (match := past.matches.get(match_id)) is None:
                if match_id in self._merger.erased:
                    self._pair(step, KeptRow(match_id, self.said(step)))
            elif play.exported:
                step.action = "skipped"
            else:
                self.people.learn(play.results, match)
                # An id that is made from the result shows that the result is the same.
                said = {} if play.id else self.said(step)
                is_own = match.origin == "log" and match_id not in past.owned
                self._pair(step, KeptRow(match_id, said if is_own else self.said(step), is_own))
            taken.add(match_id)

    async def _pair_with_unclaimed(self) -> None:
        matches = [each for each in self.past.unclaimed if each.id not in self._taken]
        found = await find_unclaimed(self._new_plays, matches, self.read, self.people, self.past)
        for number, (match, is_sure) in found.pairs.items():
            if is_sure or self._corrects(self.steps[number], match.id):
                self._pair(self.steps[number], KeptRow(match.id, {}))
        for match in (each for each in found.replaced if each.id not in self._taken):
            self._ask_about_replaced(match.id)

    def _pair_with_other_matches(self) -> None:
        matches = (each for each in self.past.matches.values() if each.id not in self._taken)
        found = find_other_matches(
            self._new_plays, matches, self.people, self.games, self.maker.key
        )
        for number, match, is_sure in found:
            step = self.steps[number]
            if is_sure or self._ask("logged", ("keep", "add"), step.play, match.id) == "keep":
                self._pair(step, KeptRow(match.id, self.said(step), own=False))

    async def _join_expansions(self) -> None:
        """One that is a play of its own, in this file or an earlier one, would be a second win."""
        joined = {row.match for row in self.log.rows if row.joined}
        steps = {} if self.read.grid else {s.match: s for s in self.steps if s.match not in joined}
        plays = [step.play._replace(id=match_id) for match_id, step in steps.items()]
        found = await expansions_by_match(plays, self.log, self.people, self.past)
        for base, expansions in found.items():
            if base in steps:
                steps[base].play = steps[base].play._replace(expansions=expansions)
            for expansion in (each for each in expansions if each.id not in joined):
                if step := steps.get(expansion.id):
                    step.action, step.row = "skipped", None
                if base in self.past.matches:
                    self.expanded.setdefault(base, []).append(expansion.title)
                await self._drop_own_match(expansion.id)

    async def _drop_own_match(self, match_id: str) -> None:
        stored = await self.past.journal(match_id)
        if stored and (stored.has_history or stored.notes.edits):
            self._ask_about_replaced(match_id)
        elif match := self.past.matches.get(match_id):
            self.deleted.append(match)
        self.kept.append(KeptRow(match_id, {"id": pairing.detail_digest(match_id)}, joined=True))

    def _corrects(self, step: Step, match_id: str) -> bool:
        return self._ask("corrected", ("update", "add"), step.play, match_id) == "update"

    def _ask_about_replaced(self, match_id: str) -> None:
        self._taken.add(match_id)
        if (match := self.past.matches.get(match_id)) and match.status != "deleted":
            options = ("delete", "keep")
            if self._asker.ask("replaced", options, (), match_id, title=match.title) == "delete":
                self.deleted.append(match)

    def _note_gone_rows(self) -> None:
        """A file of BoardGameGeek's is only some of its pages."""
        paired = {step.row.match for step in self.steps if step.row}
        paired |= {*(each.id for each in self.deleted), *(row.match for row in self.kept)}
        rows = [row for row in self.log.rows if row.match not in paired] if self.read.grid else []
        self.is_older = self._is_older_copy(lacks_rows=any(not row.gone for row in rows))
        if self.read.log.refused or self.is_older:
            # A row that could not be read has not gone, nor has one that is yet to be written.
            return
        matches = (self.past.matches.get(row.match) for row in rows if row.own)
        self.gone = [each for each in matches if each and each.status != "deleted"]
        if self._asker.answer("gone") == "delete":
            self.deleted += self.gone

    def _is_older_copy(self, *, lacks_rows: bool) -> bool:
        """One sign is no proof, as a row may have been deleted, or corrected back on purpose."""
        known = ((step, step.row) for step in self.steps if step.row and step.row.said)
        changed = [
            (step, row, version)
            for step, row in known
            if (version := pairing.version_of(self.said(step))) != pairing.version_of(row.said)
        ]
        answers = self.log.answers
        is_reread = any(answers.get(key, new) != new for key, new in self._asker.lasting.items())
        is_shorter = lacks_rows and not self._unpaired and not self.comparison.replaced
        reverted = [(s, row) for s, row, version in changed if row.own and version in row.earlier]
        if is_shorter and reverted:
            return True
        if is_shorter and changed:
            (step, row, _), why = changed[0], ""
        elif reverted and not is_reread:
            (step, row), why = reverted[0], "reverted"
        else:
            return False
        options = ("keep", "update")
        return self._asker.ask("older", options, step.play.rows[:8], row.match, why) == "keep"

    async def _update(self, step: Step, row: KeptRow) -> None:
        said = self.said(step)
        parts = updating.changed_in_row(row.said, said)
        stored = await self.past.journal(row.match) if parts else None
        if stored is None or stored.notes.deleted:
            return
        roster, fresh = self._merger.players.roster(), self.journal(step)
        parts = [part for part in parts if part != "date" or step.play.started]
        parts = updating.differing(parts, stored, fresh, roster)
        edited = [part for part in parts if updating.was_edited(part, stored, row, roster)]
        earlier = (
            (*dict.fromkeys((*row.earlier, pairing.version_of(row.said))),) if row.said else ()
        )
        step.row = row._replace(said=said, earlier=earlier)
        if not row.own:
            scores = sorted(map(str, fresh.match.standing.scores))
            is_other = "result" in parts and scores != sorted(
                map(str, stored.match.standing.scores)
            )
            if is_other and self._ask("differs", ("keep", "add"), step.play, row.match) == "add":
                step.match = PlayIds().next_for(step.play, self.past.matches.__contains__)
                step.action, step.row = "added", None
            return
        # Where only an id says that it is the same play, nothing shows that the log has changed.
        may_replace = edited and (row.said or not step.play.id)
        if (
            not may_replace
            or self._ask("edited", ("keep", "update"), step.play, row.match) == "keep"
        ):
            parts = [part for part in parts if part not in edited]
        if parts:
            fresh = self.journal(step, with_ids=True) if "result" in parts else fresh
            step.action, step.journal = "updated", updating.updated(stored, fresh, parts)
            if "result" in parts:
                step.row = step.row._replace(position=position_key(step.journal))
            if "date" in parts:
                step.row = step.row._replace(started=pairing.detail_digest(fresh.started))
