"""The roster, and one player's page."""
