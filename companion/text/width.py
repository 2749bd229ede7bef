"""How wide text is in the fonts that we ship."""

import unicodedata
from functools import lru_cache

from companion.text.character_widths import CHARACTERS
from companion.text.translator import Translator

_WIDTHS = {each: width for width, characters in CHARACTERS.items() for each in characters}


@lru_cache(maxsize=1024)
def ems(value: str) -> float:
    """How wide text is on one line, in multiples of its size."""
    return sum(_WIDTHS.get(each) or _unlisted_width(each) for each in value) / 100 or 1


def first_sentences(say: Translator, sentences: str, most_ems: float) -> str:
    """The whole sentences that fit, then an ellipsis. Flutter's own could cut a number in half."""
    # A name such as "Dr. Cho" ends no sentence.
    for name in filter(lambda name: ". " in name, say.names):
        sentences = sentences.replace(name, name.replace(" ", "\N{NO-BREAK SPACE}"))
    parts, shown = sentences.split(say("list.stop")), sentences
    while len(parts) > 1 and ems(shown) > most_ems:
        parts.pop()
        shown = say.sentences([*parts, "…"])
    return shown


def _unlisted_width(character: str) -> int:
    """Exact for full-width characters and accents; an estimate for what a fallback font draws."""
    category = unicodedata.category(character)
    if category in ("Mn", "Cf"):
        return 0
    if category == "So" and not 0x2E80 <= ord(character) < 0x3400:
        return 125
    return (
        100 if unicodedata.east_asian_width(character) in "WF" else 80 if category == "Lu" else 62
    )
