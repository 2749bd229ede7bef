"""Writes the list of the built-in pads' titles, spellings and players. Run it after a change.

Usage: scripts/tool python scripts/list_pads.py
"""

from companion.games.pads.builtin_pads import TITLE_LIST, title_list

if __name__ == "__main__":
    TITLE_LIST.write_bytes(title_list())
