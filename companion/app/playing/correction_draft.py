"""A correction while it is being entered. Nothing is saved until it is applied."""

from collections.abc import Mapping
from typing import Any, Literal

from companion.app.playing.match_session import Change, MatchSession
from companion.core.corrections import Correction, correct, prepared, rest_of_round
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.core.rules import Cell, Entry, common_prefix_length
from companion.core.score_table import Column, score_columns

CorrectionKind = Literal["replace", "insert", "remove", "round"]


def entries_to_correct(
    match: Match[Any], kind: CorrectionKind, entry: int
) -> tuple[range, Column | None]:
    """Their positions, and the round's column if they include the entry that scored it."""
    if entry >= len(match.moments):
        raise Refusal(Code.STALE, "entry")
    column = next((c for c in score_columns(match) if c.start <= entry < c.stop), None)
    if kind == "round" and column:
        return range(column.start, column.stop), column
    changed = range(entry, entry + (kind != "insert"))
    return changed, column if column and changed and changed.stop == column.stop else None


class CorrectionDraft:
    def __init__(self, session: MatchSession, changed: range) -> None:
        """`changed` are the positions of the entries to replace; it is empty for an insertion."""
        self._session = session
        self._position = session.journal.position
        self.changed = self.replaced = changed
        # The match up to those entries, followed by their replacements so far.
        self.match: Match[Any] = self.original.until(changed.start)
        self.preview: Correction[Any] | None = None

    @property
    def original(self) -> Match[Any]:
        return self._session.journal.match

    @property
    def _start(self) -> int:
        """Before `changed`, if a new start player has rewritten what prepared the round."""
        same = common_prefix_length(self.original.entries, self.match.entries)
        return min(same, self.changed.start)

    @property
    def entered_count(self) -> int:
        return len(self.match.moments) - self._start

    @property
    def only_prepares(self) -> bool:
        """Whether no move of a round has been entered yet; a choice of start player is not one."""
        return not self.match.standing.over and not any(
            not column.by_hand and column.stop > self._start for column in score_columns(self.match)
        )

    def enter(self, *entries: Entry, whole_round: bool) -> None:
        """Makes the preview as soon as the replacement is complete."""
        entered = prepared(self.match, *entries)
        self.match = entered.with_forced() if whole_round else entered
        if self._is_complete(whole_round=whole_round):
            self.make_preview()

    def count(self, entry: Entry) -> None:
        """For a counter's taps, which add up until the user says that they are done."""
        match = self.match
        both = match.rules.combined(match.entries[-1], entry) if self.entered_count else None
        self.match = match.until(len(match.moments) - bool(both)).enter(both or entry)

    def _is_complete(self, *, whole_round: bool) -> bool:
        if not self.only_prepares:
            return not whole_round or self.match.rules.between_rounds(self.match.state)
        # A new start player alone is not enough to replace a whole round.
        return not self._replaces_round

    @property
    def _replaces_round(self) -> bool:
        return bool(self.changed) and any(
            not column.by_hand and column.start == self.changed.start
            for column in score_columns(self.original)
        )

    def finish_early(self) -> None:
        """Makes the preview, and keeps from the old round what has not been entered again."""
        between, stop = self.match.rules.between_rounds, self.changed.stop
        was_closed = self._replaces_round and between(self.original.state_before(stop))
        if was_closed and not between(self.match.state):
            self.match = self.match.enter(*rest_of_round(self.original, stop, self.match))
        self.make_preview(keep_round=self._replaces_round and self.only_prepares)

    def check_current(self) -> None:
        """Refuses if the match has moved on since the draft was begun."""
        journal = self._session.journal
        if journal.notes.deleted:
            raise Refusal(Code.MATCH_DELETED)
        if not self._position.same_except_picks(journal.position):
            raise Refusal(Code.STALE, "correction")

    def restart(self) -> None:
        self.match, self.preview = self.original.until(self.changed.start), None

    def make_preview(self, *, keep_round: bool = False) -> None:
        start = self._start
        self.replaced = range(start, self.changed.start if keep_round else self.changed.stop)
        self.preview = correct(self.original, start, self.replaced.stop, self.match.entries[start:])

    def lost_picks(self, corrected: Match[Any]) -> Mapping[Cell, str]:
        """The typed numbers that the correction would clear."""
        journal = self._session.journal
        return {} if self._changing_to(corrected)(journal).cells else journal.cells

    async def apply(self, corrected: Match[Any]) -> None:
        await self.save(self._changing_to(corrected))

    def _changing_to(self, corrected: Match[Any]) -> Change:
        return lambda journal: journal.amending("correction", corrected)

    async def save(self, change: Change) -> None:
        await self._session.correct(change, self._position)
