"""The light and dark colours. Every text colour has 4.5:1 on the surfaces it is used on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    paper: str
    card: str
    well: str
    line: str
    ink: str
    quiet: str
    accent: str
    # Text on the accent, or on a seat's colour.
    on_strong: str
    mint: str
    sand: str
    ice: str
    frost: str
    lilac: str
    warning: str
    warning_paper: str
    seats: tuple[str, ...]
    # A game's colour, in the order of `pictures.COLOURS`.
    games: tuple[str, ...]
    # Gold, silver and bronze, under the light theme's ink.
    medals: tuple[str, ...] = ("#f5c542", "#cfd4dc", "#e3a574")


LIGHT = Palette(
    paper="#faf6ee",
    card="#ffffff",
    well="#f0e9db",
    line="#e0d7c5",
    ink="#22252e",
    quiet="#5a5e6b",
    accent="#1f6f6b",
    on_strong="#ffffff",
    mint="#dff0ec",
    sand="#fde8c6",
    ice="#dcecf9",
    frost="#eaf4fc",
    lilac="#ebe4f6",
    warning="#8f2413",
    warning_paper="#fde3dc",
    seats=(
        *("#c2410c", "#1d4ed8", "#047857", "#7e22ce", "#be185d", "#0e7490"),
        *("#854d0e", "#4d7c0f", "#b91c1c", "#4338ca", "#475569", "#a21caf"),
    ),
    games=(
        *("#fcdfe8", "#fde1d2", "#fde8c6", "#f7f1bc", "#e2f0ca"),
        *("#d5f0e6", "#dcecf9", "#e0e4fc", "#eee1f8", "#e6e6e4"),
    ),
)
DARK = Palette(
    paper="#171a21",
    card="#252a35",
    well="#20242e",
    line="#414858",
    ink="#f3efe6",
    quiet="#b4b9c6",
    accent="#6fd0c8",
    on_strong="#14171d",
    mint="#1c3a39",
    sand="#453620",
    ice="#1c3147",
    frost="#253d56",
    lilac="#322b47",
    warning="#ffc4b8",
    warning_paper="#522219",
    seats=(
        *("#fb9a63", "#8ab4ff", "#52d6a4", "#cda2ff", "#ff94c2", "#5fd4ee"),
        *("#e9c462", "#a9d95f", "#ff9494", "#aeb0ff", "#b8c4d6", "#f09cf7"),
    ),
    games=(
        *("#4a2535", "#4d2c20", "#453620", "#3b3a18", "#293d20"),
        *("#1c3a39", "#1c3147", "#292e56", "#3b294d", "#35373c"),
    ),
)
