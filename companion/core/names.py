"""What counts as a name, and when two are the same."""

import unicodedata
from collections.abc import Iterable

from companion.core.refusal import BadInput, Code

LONGEST_NAME = 40
LONGEST_TITLE = 200

# Unicode's text-direction controls, with the character that closes each. Left open, they reorder
# whatever is shown after them.
_CLOSED_BY = {
    **dict.fromkeys("\u202a\u202b\u202d\u202e", "\u202c"),
    **dict.fromkeys("\u2066\u2067\u2068", "\u2069"),
}
DIRECTION_CONTROLS = frozenset([*_CLOSED_BY, *_CLOSED_BY.values()])
_WITHOUT_DIRECTION = dict.fromkeys(map(ord, DIRECTION_CONTROLS))


def one_line(text: str) -> str:
    """Trimmed, without control characters, half a surrogate pair, or an unclosed direction."""
    if not text.isascii() and not _directions_are_closed(text):
        text = text.translate(_WITHOUT_DIRECTION)
    return "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter
        for letter in text
    ).strip()


def clean_lines(text: str) -> str:
    return "\n".join(map(one_line, text.strip().splitlines())).strip()


def _directions_are_closed(text: str) -> bool:
    awaited = []
    for letter in text:
        if letter in _CLOSED_BY:
            awaited.append(_CLOSED_BY[letter])
        elif letter in DIRECTION_CONTROLS and (not awaited or awaited.pop() != letter):
            return False
    return not awaited


def short_line(text: str) -> str:
    """Cut to the length of a title."""
    return one_line(one_line(text)[:LONGEST_TITLE])


def clean_name(text: str) -> str:
    # Remove even balanced direction controls, as shortening the name could cut off the closing one.
    name = one_line(text.translate(_WITHOUT_DIRECTION))
    if not name_key(name):
        raise BadInput(Code.BAD_SETUP, "empty-name")
    if len(name) > LONGEST_NAME:
        raise BadInput(Code.BAD_SETUP, "long-name", most=LONGEST_NAME)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def clean_names(texts: Iterable[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in map(clean_name, texts):
        if name_key(name) in names:
            raise BadInput(Code.BAD_SETUP, "repeated-name", name=name)
        names[name_key(name)] = name
    return tuple(names.values())


def number_duplicates(names: Iterable[str]) -> tuple[str, ...]:
    """Makes repeats differ: Ann, Ann 2, Ann 3."""
    taken: dict[str, str] = {}
    counts: dict[str, int] = {}
    for name in names:
        unique, count = name, counts.get(name_key(name), 1)
        while name_key(unique) in taken:
            count += 1
            unique = f"{name[: LONGEST_NAME - 1 - len(str(count))].rstrip()} {count}"
        taken[name_key(unique)], counts[name_key(name)] = unique, count
    return tuple(taken.values())
