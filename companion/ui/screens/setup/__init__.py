"""Setting up a match: its players, their seats and the game's options."""
