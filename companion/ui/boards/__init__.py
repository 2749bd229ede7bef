"""Each game's board, in a package named like the game's folder that defines `BOARD`."""
