"""Learning a game: its rules and its practice."""
