"""Times, ids and small stored values, which know nothing of matches."""
