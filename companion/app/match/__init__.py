"""One stored match: its moves, its undo history and its details."""
