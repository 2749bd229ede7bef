"""Our fonts, and Flutter's own widgets in our colours."""

import flet as ft

from companion.ui.style.palette import Palette

REGULAR_FONT = "M PLUS 1"
BOLD_FONT = "M PLUS 1 Bold"
FONTS = {REGULAR_FONT: "fonts/Mplus1-Regular.otf", BOLD_FONT: "fonts/Mplus1-Bold.otf"}


def flet_theme(colours: Palette) -> ft.Theme:
    plain = ft.TextStyle(
        height=1.25,
        letter_spacing=0,
        font_family=REGULAR_FONT,
        # A first visit's bold font has few kanji. Without this, Flutter fetches a font for others.
        font_family_fallback=[REGULAR_FONT],
    )
    return ft.Theme(
        font_family=REGULAR_FONT,
        color_scheme=ft.ColorScheme(
            primary=colours.accent,
            surface=colours.paper,
            on_surface=colours.ink,
            outline=colours.quiet,
        ),
        scaffold_bgcolor=colours.paper,
        text_theme=ft.TextTheme(body_medium=plain),
        # A ripple would keep the whole screen repainting after every tap.
        splash_color=ft.Colors.TRANSPARENT,
        hover_color=ft.Colors.TRANSPARENT,
        focus_color=ft.Colors.with_opacity(0.45, "#e0a100"),
    )
