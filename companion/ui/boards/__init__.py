"""Each game's board, in a module named like the game's folder that defines `BOARD`."""

from importlib import import_module
from typing import Any

from companion.games import folder_of
from companion.ui.boards.board import Board


def board_of(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"{__name__}.{folder_of(game)}").BOARD
    return board
