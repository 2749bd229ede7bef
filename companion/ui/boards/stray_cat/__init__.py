"""The Stray Cat board."""

from companion.ui.boards.stray_cat.board import CatBoard

BOARD = CatBoard
