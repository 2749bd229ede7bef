"""Tableside, a game-night companion. The public Python surface is `companion.api`."""

__version__ = "1.0.0"
