"""Stray Cat: chase, hold and feed a cat round a ring of six places."""
