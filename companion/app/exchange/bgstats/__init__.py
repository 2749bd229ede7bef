"""Plays to and from the app BG Stats."""
