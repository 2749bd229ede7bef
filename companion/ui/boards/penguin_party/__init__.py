"""The Penguin Party board."""

from companion.ui.boards.penguin_party.board import PenguinBoard

BOARD = PenguinBoard
