"""The shelf of games, a page for each, and the pad editor."""
