"""A plain score sheet, for any other game."""
