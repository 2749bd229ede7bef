"""Writes the small copies of our fonts that the offline app's first visit starts with.

Run it when a font changes, or the words gain a kanji. The regular one keeps every character. Of the
kanji, the bold one keeps those in the app's own words; any other is drawn from the regular one.
"""

import unicodedata

from fontTools import subset
from fontTools.ttLib import TTFont

from companion.asset_folder import ASSETS
from companion.games.pads.builtin_pads import FOLDER as PADS
from companion.ui.style.theme import BOLD_FONT, FONTS
from scripts.cut_fonts import characters_of_words


def is_kanji(code: int) -> bool:
    return unicodedata.name(chr(code), "").startswith("CJK")


def own_characters() -> set[int]:
    pads = "".join(path.read_text("utf-8") for path in PADS.glob("*.toml"))
    return characters_of_words() | set(map(ord, pads))


def main() -> None:
    own = own_characters()
    for family, file in FONTS.items():
        font = TTFont(ASSETS / file, recalcTimestamp=False)
        kept = set(font.getBestCmap())
        if family == BOLD_FONT:
            kept = {code for code in kept if code in own or not is_kanji(code)}
        # Brotli finds the repeats in outlines better than the font's own subroutines do.
        options = subset.Options(hinting=False, desubroutinize=True, notdef_outline=True)
        options.name_IDs = ["*"]
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=kept)
        cutter.subset(font)
        font.flavor = "woff2"
        font.save(ASSETS / "fonts/first" / f"{(ASSETS / file).stem}.woff2")


if __name__ == "__main__":
    main()
