"""Brings the plays of spreadsheets and BoardGameGeek files into an import."""

import re
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field

from companion.app.exchange.exporting.export import Progress
from companion.app.exchange.formats.limits import LONGEST_NOTE, MOST_NAMES
from companion.app.exchange.importing.known_names import known_names
from companion.app.exchange.importing.report import FIRST_MATCHES, Report, Sheet
from companion.app.exchange.logs.dates import DateOrder
from companion.app.exchange.logs.grid import Grid
from companion.app.exchange.logs.layouts import questions, read_plays
from companion.app.exchange.logs.matches import SheetMaker, with_ids
from companion.app.exchange.logs.play import Log, Play
from companion.app.exchange.logs.reading import Reading, guess, why_unreadable
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.match.journal import ANONYMOUS, Journal, Seat
from companion.app.match.journal_file import file_of
from companion.app.players.roster import Roster
from companion.core.names import name_key, number_duplicates
from companion.core.refusal import BadInput, Code, Refusal
from storage.store import Transaction

_GUEST = "Anonymous"
_GUEST_NAME = re.compile(r"(anonymous( player)?( \d+)?)?")


@dataclass
class Answers:
    """What the user says about an import, mostly about its logs."""

    title: str = ""
    dates: DateOrder | None = None
    lowest_wins: bool | None = None
    # These two are by a log's name, and replace the guesses.
    readings: dict[str, Reading] = field(default_factory=dict)
    lowest_wins_in: dict[str, bool | None] = field(default_factory=dict)
    # By `name_key`, the id of the player who is meant; empty for a new one.
    players: dict[str, str] = field(default_factory=dict)
    # Whether matches that were deleted for good come back, from any kind of file.
    brings_back_erased: bool = False


@dataclass
class LogImporter:
    transaction: Transaction
    erased: Collection[str]
    merge: Callable[[Journal], Awaitable[None]]
    report: Report
    answers: Answers
    roster: Roster
    games: GameList
    known: Sequence[Summary]
    progress: Progress
    # A preview only counts most plays, so that it can be made again for each changed answer.
    is_preview: bool
    _seats: dict[str, Seat] = field(default_factory=dict, init=False)
    _known_names: dict[str, str] = field(default_factory=dict, init=False)
    _ids: set[str] = field(default_factory=set, init=False)

    async def add_grids(self, grids: Sequence[Grid]) -> None:
        """A workbook's other sheets are mostly totals and charts, and are only mentioned."""
        answers = self.answers
        guesses = [guess(grid, answers.title, answers.dates) for grid in grids]
        logs = [each for each in guesses if each.layout != "left-out"]
        logs = [each for each in logs if "date" in each.meanings] or logs
        for grid, guessed in zip(grids, guesses, strict=True):
            if guessed not in logs:
                guessed = Reading("left-out", guessed.meanings, guessed.dates, guessed.title)
            reading = answers.readings.get(grid.name, guessed)
            asked = questions(grid, reading)
            if grid.header and grid.rows:
                self.report.sheets.append(Sheet(grid, reading, asked))
            if reading.layout == "left-out" and logs:
                self.report.warnings.append((grid.name, Refusal(Code.LEFT_OUT, "sheet")))
            elif reading.layout == "left-out":
                self.report.refused.append((grid.name, why_unreadable(grid)))
            elif asked and not self.is_preview:
                self.report.refused += [(grid.name, question) for question in asked]
            else:
                await self._add_sheet(grid, reading)

    async def _add_sheet(self, grid: Grid, reading: Reading) -> None:
        try:
            await self.add_log(read_plays(grid, reading))
        except BadInput as problem:
            self.report.refused.append((grid.name, problem.with_traceback(None)))

    async def add_log(self, log: Log) -> None:
        report, answers = self.report, self.answers
        if len({each.name for play in log.plays for each in play.results}) > MOST_NAMES:
            raise BadInput(Code.TOO_LARGE, "names", most=MOST_NAMES)
        report.refused += [(log.name, why) for why in log.refused]
        lowest_wins = answers.lowest_wins_in.get(log.name, answers.lowest_wins)
        maker = SheetMaker(self.games, self.known, log.plays, lowest_wins)
        self._known_names |= await known_names(self.transaction, log.plays)
        new = []
        for done, play in enumerate(with_ids(log.plays)):
            await self.progress(done, len(log.plays))
            if await self._is_here(play.id):
                report.outcomes["skipped"] += 1
                continue
            if play.id in self.erased:
                report.outcomes["erased"] += 1
                continue
            self._ids.add(play.id)
            new.append(play)
            seats = [self._seat(each.name) for each in play.results]
            if self.is_preview and len(new) > FIRST_MATCHES:
                report.outcomes["added"] += 1
            else:
                await self.merge(maker.journal(play, seats))
        report.warnings += [(log.name, note) for note in (*log.notes, *_changes(new))]

    async def _is_here(self, match_id: str) -> bool:
        """A log holds only results, so it never changes a stored match."""
        if match_id in self._ids:
            return True
        return await self.transaction.read_bytes(file_of(match_id)) is not None

    def _seat(self, name: str) -> Seat:
        if _GUEST_NAME.fullmatch(key := name_key(name)):
            return Seat(ANONYMOUS, name or _GUEST)
        if key not in self._seats:
            namesake, chosen = self.roster.named(name), self.answers.players.get(key)
            likely = self.roster.find(self._known_names.get(key, "")) or namesake
            player = likely if chosen is None else self.roster.find(chosen)
            if player:
                self._seats[key] = Seat(player.id, player.name)
            elif namesake:
                taken = (each.name for each in self.roster.everyone)
                self._seats[key] = Seat("", number_duplicates([*taken, name])[-1])
            else:
                self._seats[key] = Seat("", name)
            self.report.names[name] = self._seats[key]
        return self._seats[key]


def _changes(plays: Sequence[Play]) -> list[Refusal]:
    counts = {
        "today": sum(play.started is None for play in plays),
        "remarks": sum(any(each.remark for each in play.results) for play in plays),
        "repeats": sum(not play.has_result for play in plays),
        "ignored": sum(play.ignored for play in plays),
        "long-note": sum(len(play.note) > LONGEST_NOTE for play in plays),
    }
    return [Refusal(Code.ASSUMED, reason, count=count) for reason, count in counts.items() if count]
