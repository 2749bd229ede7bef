"""The score sheet's board."""

from companion.ui.boards.score_sheet.board import SheetBoard

BOARD = SheetBoard
