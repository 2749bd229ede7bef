"""Keeps JSON documents safely. Knows no game, and is the only importer of TinyDB."""
