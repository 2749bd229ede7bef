"""Finding players by a part of their name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from companion.app.players.player import Player
from companion.core.names import name_key

# A phone's keyboard types curly marks where a computer's types straight ones.
_STRAIGHT_QUOTES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u2032`", "'") | dict.fromkeys("\u201c\u201d\u201e", '"')
)
# Katakana becomes hiragana, which is what an IME shows first, and accents go.
_FOLDED = {
    **_STRAIGHT_QUOTES,
    **{code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)},
    **dict.fromkeys(range(0x300, 0x370)),
}
# The consonants of a syllable that an IME has not finished, as in "あk".
_UNFINISHED = re.compile(r"(?<=[ぁ-ゖ\u3099\u309aー])[a-z]{1,2}$")


def found(players: Iterable[Player], typed: str) -> list[Player]:
    """Names that begin with it, then those with a word that does, then the rest that hold it."""
    wanted = wanted_key(typed)

    def rank(player: Player) -> tuple[bool, ...]:
        key = _search_key(player.name)
        return key != wanted, not key.startswith(wanted), f" {wanted}" not in key

    return sorted((each for each in players if wanted in _search_key(each.name)), key=rank)


def begins_a_word(name: str, typed: str) -> bool:
    return f" {_search_key(typed)}" in f" {_search_key(name)}"


def holds(text: str, typed: str) -> bool:
    return wanted_key(typed) in _search_key(text)


def wanted_key(typed: str) -> str:
    return _UNFINISHED.sub("", _search_key(typed))


def with_straight_quotes(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)


def folded(text: str) -> str:
    """What to look for a `wanted_key` in. Quick enough for long notes."""
    return unicodedata.normalize("NFKD", text).casefold().translate(_FOLDED)


@lru_cache(maxsize=2048)
def _search_key(name: str) -> str:
    return folded(name_key(name))
