"""Which game a match is of, going by its title, before the user has merged or renamed any."""

from functools import cache, lru_cache
from typing import NamedTuple

from companion.core.names import name_key
from companion.games import GAMES
from companion.games.pads.builtin_pads import listings

_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
# People differ on small vowels and on long-vowel marks: ウィング and ウイング.
_LOOSE_KANA = str.maketrans("ァィゥェォ", "アイウエオ", "ー")


class Game(NamedTuple):
    """As a match names it. `GameList.key_of` tells which are one game."""

    id: str
    title: str = ""


def game_key(game: str, title: str) -> str:
    """A game's id, a built-in pad's id, or else the title without case, width or spacing."""
    return title_key(title) or game


@lru_cache(maxsize=4096)
def title_key(title: str) -> str:
    return title and _known_titles().get(loose_key(title), name_key(title))


def present_key(stored: str) -> str:
    """A game that was known only by its title may have got a built-in pad since."""
    return _known_titles().get(loose_key(stored), stored)


def is_built_in(key: str) -> bool:
    return key in GAMES or key in listings()


@cache
def _known_titles() -> dict[str, str]:
    titles = {title: game for game, rules in GAMES.items() for title in rules.spellings}
    for pad_id, (title, spellings, _) in listings().items():
        titles |= dict.fromkeys([pad_id, *dict(title.texts).values(), *spellings], pad_id)
    return {loose_key(title): key for title, key in titles.items()}


def loose_key(title: str) -> str:
    """Also without punctuation, and in katakana."""
    kana = name_key(title).translate(_HIRAGANA_TO_KATAKANA).translate(_LOOSE_KANA)
    return "".join(filter(str.isalnum, kana))
