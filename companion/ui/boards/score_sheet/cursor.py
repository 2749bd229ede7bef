"""The cell that one screen types in. No other screen moves it."""

import zlib
from collections.abc import Callable

from companion.core.rules import Cell
from companion.games.pads.pad import PLAIN
from companion.games.score_sheet.state import SheetState
from companion.games.score_sheet.typed_round import Spot, TypedRound
from companion.ui.boards.board import Snapshot
from companion.ui.boards.score_sheet.dealer import dealer_of

# With a typist after it, the view's key for the number that they have begun and not finished.
_TYPING = "typing-"


class Cursor:
    _spot: Spot
    # The rounds scored, and the viewer's seat, when the cell was last shown.
    _rounds: int
    _own_seat: int | None

    def __init__(self, snapshot: Callable[[], Snapshot[SheetState]]) -> None:
        self._snapshot = snapshot
        self._typed: tuple[object, TypedRound] | None = None
        # Empty cells that were passed over on purpose in this round.
        self._passed: set[Spot] = set()
        self._resume(take_up_number=True)

    @property
    def typed(self) -> TypedRound:
        shown = self._snapshot()
        source = (shown.state, shown.cells)
        if self._typed is None or self._typed[0] != source:
            self._typed = source, TypedRound(*source)
        return self._typed[1]

    @property
    def spot(self) -> Spot:
        shown = self._snapshot()
        gone = self._spot.column >= len(shown.state.sheet.columns)
        if gone or shown.own_seat != self._own_seat:
            self._resume(take_up_number=True)
        elif shown.state.rounds_done != self._rounds:
            self._rounds, self._passed = shown.state.rounds_done, set()
            # A correction may change the count of rounds in the middle of a number.
            if not self.own_text or self.own_text != self.typed.text(self._spot):
                self._resume(take_up_number=False)
        return self._spot

    @property
    def next_spot(self) -> Spot | None:
        return self.typed.next_after(self.spot, self._order, self._passed)

    @property
    def typing_key(self) -> str:
        return f"{_TYPING}{self._snapshot().typist}"

    def typing_view(self, text: str, *, is_finished: bool) -> dict[str, int]:
        """What to save with this text, so that every screen knows whether more digits may come."""
        checksum = _checksum(self.typed.cell(self.spot), text)
        outdated = {key: 0 for key, value in self._typing.items() if value == checksum}
        return outdated | {self.typing_key: 0 if is_finished else checksum}

    @property
    def being_typed_elsewhere(self) -> list[Spot]:
        return self._unfinished({v for key, v in self._typing.items() if key != self.typing_key})

    def move_to(self, spot: Spot) -> None:
        shown = self._snapshot()
        self._spot, self._rounds, self._own_seat = spot, shown.state.rounds_done, shown.own_seat
        # What this screen last typed here. The next key replaces any other number in the cell.
        self.own_text = ""
        self.wants_keypad = False

    def go_on(self) -> None:
        following = self.next_spot
        if self.typed.pad is not PLAIN:
            self._passed.add(self._spot)
        self.move_to(following or self._spot)

    def go_back_for(self, missing: list[Spot]) -> None:
        """To the first of them that is this screen's to fill. Next then leads to the others."""
        self._passed.difference_update(missing)
        self.move_to(next((spot for spot in self._order if spot in missing), self.spot))

    def use_keypad(self) -> None:
        self.wants_keypad = True

    def _resume(self, *, take_up_number: bool) -> None:
        """Goes to this typist's unfinished number, or else on from the latest one."""
        shown, typed, order = self._snapshot(), self.typed, self._order
        if take_up_number and (own := self._unfinished({shown.view.get(self.typing_key, 0)})):
            self.move_to(own[0])
            self.own_text, self.wants_keypad = typed.text(own[0]), True
            return
        latest = next((spot for spot in map(typed.spot, shown.cells) if spot in order), None)
        self.move_to(latest or order[0])
        if latest and not typed.rules_of_entry.any_order:
            following = typed.next_after(latest, order, ()) or typed.next_after(None, order, ())
            self.move_to(following or latest)

    def _unfinished(self, checksums: set[int]) -> list[Spot]:
        cells = self._snapshot().cells.items() if any(checksums) else ()
        return [self.typed.spot(c) for c, text in cells if _checksum(c, text) in checksums]

    @property
    def _typing(self) -> dict[str, int]:
        return {key: v for key, v in self._snapshot().view.items() if key.startswith(_TYPING)}

    @property
    def _order(self) -> list[Spot]:
        shown = self._snapshot()
        if shown.own_seat is None:
            return self.table_order
        return self.typed.own_cells(shown.state.sheet.column_of(shown.own_seat))

    @property
    def table_order(self) -> list[Spot]:
        shown = self._snapshot()
        sheet = shown.state.sheet
        # Bids go round from the dealer's left. Single scores are read off in the sheet's order.
        in_turn = sum(row.asks == "player" for row in sheet.pad.row) > 1
        dealer = dealer_of(shown) if in_turn else None
        first = 0 if dealer is None else (dealer + 1) % len(shown.seated)
        return self.typed.order(sheet.column_of(first))


def _checksum(cell: Cell, text: str) -> int:
    """Stands for this text in this cell, as a view holds only numbers. Never 0."""
    return zlib.crc32(ascii((*cell, text)).encode()) or 1
