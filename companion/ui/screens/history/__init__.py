"""The list of all matches, with its filters and its search."""
