"""Setting a match by hand, now or in an earlier entry that did so."""

from collections.abc import Mapping
from typing import Any

from companion.app.playing.correction_draft import CorrectionDraft
from companion.app.playing.match_session import Change, MatchSession
from companion.core.corrections import prepared
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.core.rules import Entry
from companion.core.score_table import score_columns
from companion.core.set_by_hand import value_name

# By field of the entry, and by position where that field is a list.
Numbers = Mapping[tuple[str, int | None], int]


class AdjustmentDraft(CorrectionDraft):
    def __init__(self, session: MatchSession, entry: int | None) -> None:
        """If the entry at that position is no adjustment, the present table is set."""
        match = session.journal.match
        if not match.rules.adjustable:
            raise Refusal(Code.ONLY_LOOKING)
        earlier = None
        if entry is not None and entry < len(match.moments):
            earlier = match.rules.adjusted_fields(match.entries[entry])
        if entry is not None and earlier is not None:
            changed = range(entry, entry + 1)
        else:
            between = match.rules.between_rounds(match.state)
            start = len(match.moments) if between else score_columns(match)[-1].start
            changed = range(start, start)
        super().__init__(session, changed)
        self._in_the_past = bool(changed)
        self.mid_round = not changed and changed.start < len(match.moments)
        self.first: int | None = (earlier or {}).get("first")
        self._fixed: list[str] = (earlier or {}).get("fixed", [])
        self._missed: bool | None = (earlier or {}).get("missed")
        self._changes: dict[str, Any] = {}
        self._joining = not changed and all(column.by_hand for column in score_columns(match))

    def let_start(self, seat: int) -> None:
        self.first = seat

    def set_numbers(self, before: Numbers, wanted: Numbers) -> None:
        """Keeps only the fields that are set, so that the rest follows later corrections."""
        fixed = {each: value_name(*each) for each in wanted if value_name(*each) in self._fixed}
        moved = {each[0] for each in wanted if each in fixed or wanted[each] != before.get(each)}
        self._changes = {"fixed": list(fixed.values())} if fixed else {}
        for (key, index), value in wanted.items():
            if key in moved:
                earlier = self._changes.get(key, [])
                self._changes[key] = value if index is None else [*earlier, value]

    @property
    def start_player(self) -> int:
        try:
            return prepared(self.match, *self._entries()).standing.first
        except Refusal:
            # The refusal is shown when the user applies it.
            return self.match.standing.first

    async def finish(self) -> None:
        """Between rounds it is saved at once, unless typed numbers would go. Else, a preview."""
        entries = self._entries()
        if not (entries or self._in_the_past):
            return
        match = prepared(self.match, *entries)
        if self.mid_round:
            # The round's entries survive new scores, but not any other change.
            other_starter = self.first not in (None, self.match.standing.first)
            afresh = other_starter or self._changes.keys() - {"scores"}
            start = self.changed.start
            self.changed = range(start, len(self.original.moments) if afresh else start)
        elif not (self._in_the_past or any(self.lost_picks(match).values())):
            await self.apply(match)
            return
        self.match = match
        self.make_preview()

    def _changing_to(self, corrected: Match[Any]) -> Change:
        old = self.original.entries
        if self._in_the_past or self.mid_round:
            return super()._changing_to(corrected)
        if corrected.entries == old:
            return lambda journal: journal
        if corrected.entries[: len(old)] == old:
            return lambda journal: journal.entering(*corrected.entries[len(old) :])
        label = "correction" if self._changes else "first"
        return lambda journal: journal.amending(label, corrected)

    def _entries(self) -> tuple[Entry, ...]:
        first = self.first
        if first is None and self._joining and "round" in self._changes:
            # The start player that was chosen is the present round's, whatever its number.
            first = self.match.standing.first
        kept = {"first": first, "missed": self._missed}
        changes = self._changes | {key: value for key, value in kept.items() if value is not None}
        return self.match.rules.adjustment(self.match.state, changes) if changes else ()
