"""Summaries of the matches, for lists and statistics. They can always be rebuilt."""
