"""Line icons on a 24-unit grid."""

from companion.ui.style.art import Sprite, svg

_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "star": "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
    "up": "M12 19V6M6 11l6-6 6 6",
    "down": "M12 5v13M6 13l6 6 6-6",
    "close": "M6 6l12 12M18 6L6 18",
    "menu": "M12 4.6v.8M12 11.6v.8M12 18.6v.8",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
    "turn": "M19.5 13a7.5 7.5 0 1 1-2.6-6.7M18 2.5v4.7h-4.7",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "check": "M5 13l4.5 4.5L19 7",
    "erase": "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "dice": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1"
    "M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
    "flag": "M6 21V4M6 5h12l-3 4 3 4H6",
    "globe": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "play": "M7 4.5v15L19.5 12z",
    "games": "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
    "history": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2",
    "players": "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20c0-7 13-7 13 0M16 5c3.5 1 3.5 5 0 6"
    "M18.5 15c2 1 3 2.5 3 5",
    "stats": "M5 20v-7M12 20V4M19 20V9",
    "settings": "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "save": "M12 3v12M8 11l4 4 4-4M5 17v4h14v-4",
    "book": "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "swap": "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
    "screens": "M14 16H2V5h16v3M6 20h6M16 11h6v10h-6z",
    "help": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 16.8v.1",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h.1M20 14h.1M17 17h.1M14 20h.1M20 20h.1",
    "scan": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M7 12h10",
    "cards": "M9 4h11v14H9zM5 8v13h11",
}


def _drawn(name: str) -> str:
    """White, to be tinted."""
    weight = 3.2 if name == "menu" else 2.1
    return svg(
        24,
        24,
        f'<path d="{_PATHS[name]}" fill="none" stroke="#fff" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
    )


ICONS = {name: Sprite(f"icon-{name}", (36, 88), _drawn(name)) for name in _PATHS}
