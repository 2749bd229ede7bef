"""Carries out the plan for a sheet, and remembers the log for its next copy."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath

from companion.app.basics.derived_id import derived_id
from companion.app.exchange.formats.kept_logs import KeptLog, KeptRow
from companion.app.exchange.formats.limits import LONGEST_NOTE
from companion.app.exchange.importing.log_plan import LogPlan, Step
from companion.app.exchange.importing.pairing import night_of
from companion.app.exchange.importing.past_imports import PastImports
from companion.app.exchange.importing.people import key_in_log
from companion.app.exchange.importing.report import FIRST_MATCHES, Report
from companion.app.exchange.logs.play import Result
from companion.app.exchange.logs.sheet_reading import listed
from companion.app.exchange.logs.table import Progress
from companion.app.index.summary import summarise
from companion.app.match.journal_file import file_of
from companion.app.match.roles import expansions_of, with_expansion
from companion.app.merging.merger import Merger
from companion.app.players.roster import Roster
from companion.core.names import one_line
from companion.core.refusal import Code, Refusal


@dataclass
class LogStorer:
    merger: Merger
    past: PastImports
    report: Report
    progress: Progress
    # For a preview, which makes only the first new matches, and remembers nothing of them.
    only_counts: bool

    async def store(self, plan: LogPlan) -> None:
        report, name = self.report, plan.sheet.name
        report.refused += [(name, why) for why in plan.read.log.refused]
        report.continues_a_log |= bool(plan.log.id)
        results = {key_in_log(each): each for step in plan.steps for each in step.play.results}
        self._rename_players(plan, results)
        for done, step in enumerate(plan.steps):
            await self.progress(done, len(plan.steps))
            await self._take(plan, step)
        for match_id, titles in plan.expanded.items():
            await self._add_expansions(match_id, titles)
        for match in plan.deleted:
            if stored := await self.past.journal(match.id):
                await self.merger.merge(stored.noting(deleted=True))
                report.outcomes["removed"] += 1
        report.warnings += [(name, note) for note in (*plan.read.log.notes, *self._notes(plan))]
        adds = any(step.action == "added" for step in plan.steps)
        is_to_remember = not self.only_counts if adds else not plan.is_older
        if is_to_remember and not any(step.play.exported for step in plan.steps):
            self._remember(plan, results)

    async def _take(self, plan: LogPlan, step: Step) -> None:
        report = self.report
        if step.action in ("added", "updated"):
            seats = [*map(plan.people.seat, step.play.results)]
            for result, seat in zip(step.play.results, seats, strict=True):
                if not seat.is_anonymous:
                    report.names.setdefault(key := key_in_log(result), (result.name, seat))
                    others = (each.player for each in seats if each is not seat)
                    report.met.setdefault(key, set()).update(others)
        is_shown = len(report.first_matches) < FIRST_MATCHES
        if step.action == "added" and (is_shown or not self.only_counts):
            # A match that the index lacks, such as one of a newer release, is never replaced.
            if await self.merger.transaction.read_bytes(file_of(step.match)) is not None:
                step.action = "skipped"
            else:
                step.journal = plan.journal(step, with_ids=True)
        if journal := step.journal:
            await self.merger.merge(journal)
            report.first_matches += [summarise(journal)] if is_shown else []
            if step.action == "updated":
                if is_shown:
                    report.as_they_were[journal.id] = self.past.matches[journal.id]
                self.past.matches[journal.id] = summarise(journal)
        step.journal = None
        report.outcomes[step.action] += 1

    async def _add_expansions(self, match_id: str, titles: list[str]) -> None:
        """One that was ticked or unticked here stays so."""
        if not (match := await self.past.journal(match_id)):
            return
        if new := sorted({*titles} - {*expansions_of(match), *match.notes.expansions}):
            for title in new:
                match = with_expansion(match, title, is_used=True)
            await self.merger.merge(match)
            self.report.outcomes["updated"] += 1

    def _rename_players(self, plan: LogPlan, results: dict[str, Result]) -> None:
        """One whom only this log knows is renamed with their column. Any other keeps their name."""
        for new, old in plan.comparison.new_renamings.items():
            roster = self.merger.players.roster()
            player = roster.find(plan.log.players[old])
            if player and self.past.is_only_in(plan.log, player, roster):
                self.merger.players.add(Roster((player.changing(name=results[new].name),)))

    def _remember(self, plan: LogPlan, results: dict[str, Result]) -> None:
        old, people = plan.log, plan.people
        rows = [
            step.row if step.row and step.row.said else KeptRow(step.match, plan.said(step))
            for step in plan.steps
            if step.row or step.action == "added"
        ]
        kept = {row.match: row for row in plan.kept}
        rows = [*(row for row in rows if row.match not in kept), *kept.values()]
        present = {row.match for row in rows}
        is_whole = plan.read.grid is not None
        lacking = (row for row in old.rows if row.match not in present)
        rows += [row if plan.is_older else row._replace(gone=is_whole) for row in lacking]
        if not rows:
            return
        roster, players = self.merger.players.roster(), {**people.ids}
        for result in results.values():
            seat = people.seat(result)
            player = roster.find(seat.player) or roster.named(seat.name)
            if player and not seat.is_anonymous:
                players[people.key(result)] = player.id
        log = KeptLog(
            old.id or derived_id("kept", plan.read.headings, rows[0].match),
            old.name,
            plan.read.headings,
            plan.read.asker.lasting,
            players,
            people.renamed,
            tuple(rows if is_whole else sorted(rows, key=lambda row: row.match)),
            old.edition,
        )
        if log != old:
            name = one_line(PurePath(plan.sheet.name).name)
            self.past.remember(replace(log, name=name, edition=old.edition + 1))

    def _notes(self, plan: LogPlan) -> Iterator[Refusal]:
        plays = [step.play for step in plan.steps if step.action == "added"]
        counts = {
            "today": 0 if plan.day else sum(play.started is None for play in plays),
            "remarks": sum(any(each.remark for each in play.results) for play in plays),
            "repeats": sum(not play.has_result for play in plays),
            "ignored": sum(play.ignored for play in plays),
            "long-note": sum(len(play.note) > LONGEST_NOTE for play in plays),
            "gone": len({*(each.id for each in plan.gone)} - {each.id for each in plan.deleted}),
        }
        yield from (
            Refusal(Code.ASSUMED, why, count=count) for why, count in counts.items() if count
        )
        news = (step.play for step in plan.steps if step.action in ("added", "updated"))
        odd = [*filter(plan.maker.has_beaten_winner, news)]
        if odd and plan.read.grid:
            yield Refusal(Code.ASSUMED, "winner-in-rows", rows=listed([p.rows.start for p in odd]))
        elif odd:
            names = [f"{plan.maker.title(play)} {night_of(play) or ''}".strip() for play in odd]
            yield Refusal(Code.ASSUMED, "winner-in-plays", plays=listed(names))
        if plan.is_older:
            yield Refusal(Code.ASSUMED, "older-copy")
        best_scores = plan.maker.best_scores.values()
        unknown = [each.title for each in best_scores if not (each.is_known or each.is_lowest)]
        if plays and unknown:
            yield Refusal(Code.ASSUMED, "highest-wins", titles=listed(unknown))
