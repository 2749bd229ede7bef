"""Matches, nights and pads as links. docs/links.md has the format."""
