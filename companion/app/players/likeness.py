"""Which player a name may be another spelling of."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable

from companion.app.players.name_search import folded
from companion.app.players.player import Player

# Unicode names each kana by its sound, in another romanisation than people usually write.
_SPELLINGS = {
    "si": "shi",
    "sy": "sh",
    "ti": "chi",
    "ty": "ch",
    "tu": "tsu",
    "hu": "fu",
    "zi": "ji",
    "zy": "j",
    "du": "zu",
    "ou": "o",
}
_RESPELT = re.compile(r"(?<![sc])hu|" + "|".join(key for key in _SPELLINGS if key != "hu"))
# Shorter names that differ by one letter, such as Ben and Ken, are mostly different names.
_SHORTEST_WITH_A_SLIP = 4

Words = tuple[str, ...]


class Likeness:
    def __init__(self, players: Iterable[Player]) -> None:
        self._alike: dict[str, list[tuple[Player, Words]]] = defaultdict(list)
        for player in players:
            for group in _groups(words := _sounds(player.name)):
                self._alike[group].append((player, words))

    def likeliest(self, name: str, ruled_out: Container[str] = ()) -> Player | None:
        """`ruled_out` has players' ids."""
        words = _sounds(name)
        found = [
            (distance, player.archived, player.name, player)
            for group in _groups(words)
            for player, theirs in self._alike.get(group, ())
            if player.id not in ruled_out and (distance := _distance(words, theirs)) is not None
        ]
        return min(found, key=lambda each: each[:3])[3] if found else None


def _groups(words: Words) -> list[str]:
    """Names that are alike begin alike, or differ only in their first letter."""
    whole = "".join(words)
    return [whole[:1], f"-{whole[1:]}"] if whole else []


def _sounds(name: str) -> Words:
    """Its words in Latin letters, without accents, long vowels or doubled letters."""
    latin = "".join(map(_romaji, unicodedata.normalize("NFC", folded(name))))
    # A small kana takes the place of the vowel before it.
    latin = _RESPELT.sub(lambda found: _SPELLINGS[found[0]], re.sub("[aiueo]?\0", "", latin))
    return tuple(re.findall(r"[^\W\d_]+|\d+", re.sub(r"([a-z])\1+", r"\1", latin)))


def _romaji(letter: str) -> str:
    if letter in "ーっ":
        return ""
    if not "ぁ" <= letter <= "ゖ":
        return letter
    *_, size, sound = unicodedata.name(letter).lower().split()
    return "\0" * (size == "small") + sound


def _distance(one: Words, other: Words) -> int | None:
    """0 for the same sounds, 1 for a short form, 2 for one slip, and otherwise None."""
    if [*filter(str.isdigit, one)] != [*filter(str.isdigit, other)]:
        return None
    if "".join(one) == "".join(other):
        return 0
    differing = [
        sorted(pair, key=len) for pair in zip(one, other, strict=False) if len({*pair}) > 1
    ]
    if all(longer.startswith(shorter) for shorter, longer in differing):
        return 1
    return 2 if len(differing) == 1 and _is_one_slip(*differing[0]) else None


def _is_one_slip(shorter: str, longer: str) -> bool:
    """A letter is missing or wrong, or two have changed places."""
    at = next(n for n, letter in enumerate(longer) if shorter[n : n + 1] != letter)
    a, b = shorter[at:], longer[at:]
    is_slip = b[1:] in (a, a[1:]) or a == b[1::-1] + b[2:]
    return is_slip and len(longer) >= _SHORTEST_WITH_A_SLIP
