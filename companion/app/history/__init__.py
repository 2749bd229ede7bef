"""Finding and changing past matches."""
