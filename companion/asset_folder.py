"""Where the fonts, icons and the web page are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# Flet's tools want `assets` beside main.py; a wheel carries it inside the package.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
