"""What counts as a name, and when two are the same."""

import unicodedata
from collections.abc import Iterable

from companion.core.refusal import BadInput

LONGEST_NAME = 40


def one_line(text: str) -> str:
    """Trimmed, without control characters or half of a surrogate pair."""
    return "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter
        for letter in text
    ).strip()


def clean_name(text: str) -> str:
    name = one_line(text)
    if not name_key(name):
        raise BadInput("bad-setup", "empty-name")
    if len(name) > LONGEST_NAME:
        raise BadInput("bad-setup", "long-name", most=LONGEST_NAME)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def clean_names(texts: Iterable[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in map(clean_name, texts):
        if name_key(name) in names:
            raise BadInput("bad-setup", "repeated-name", name=name)
        names[name_key(name)] = name
    return tuple(names.values())


def numbered_apart(names: Iterable[str]) -> tuple[str, ...]:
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
