"""Flet's entry point: `python main.py`, `flet run` and packaged apps all start here."""

import sys

from companion.cli import main

if __name__ == "__main__":
    sys.exit(main())
