"""What a cell's text means: a score, a place, a yes or a no."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from companion.app.exchange.formats.spreadsheet import as_text
from companion.core.fields import Score, as_number
from companion.core.refusal import BadInput
from companion.games.score_sheet.sums import add_up


def words(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


_YES = words("1 1.0 1,0 true yes y x w win won winner wahr ja j sieg gewonnen") | {
    *("はい", "勝", "勝ち", "勝利", "勝者", "優勝", *"○◯〇◎✓✔✅★☆🏆*")
}
_NO = words("0 0.0 0,0 false no n l loss lost lose loser falsch nein verloren") | {
    *("いいえ", "負", "負け", "敗", "敗北", *"×✗✘❌●")
}
_AWAY = words("absent dnp abwesend fehlt 欠 欠席 不参加 休み")
_ABSENT = frozenset(("", *"-–—−ー―/.", "--", "n/a", "na", "#n/a", "null", "nan", "none", *_AWAY))
_EVERYONE = words("all 全員")
_DRAW = words("tie tied draw unentschieden remis 引き分け 引分") | _EVERYONE
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:([., '’])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EXPONENT = re.compile(r"-?\d([.,]\d+)?e[-+]\d\d")
_UNIT = re.compile(r"(?<=\d) ?(点|pts?\.?|points?|punkte?|vp)$")
_PLACE = re.compile(r"[#=t第]?(\d{1,3})(?:[.,]0*)?(st|nd|rd|th|位|着)?=?")
_MINUS_SIGNS = str.maketrans("−–▲△", "----")
_LONGEST_VALUE = 200


@lru_cache(maxsize=4096)
def plain(cell: str) -> str:
    """The cell in lower case and in ordinary character widths, for comparing."""
    return unicodedata.normalize("NFKC", cell[:_LONGEST_VALUE]).casefold().strip(" \ufe0f\u200b")


def unquoted(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from reformatting a text."""
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def is_absent(cell: str) -> bool:
    # Nan and Na are names, and NaN and NA are not.
    return plain(cell) in _ABSENT and cell not in ("Nan", "Na")


def is_away(cell: str, *, beside_scores: bool) -> bool:
    """Whether a score's cell says that its player did not play. Alone, an x may mean "played"."""
    return plain(cell) in _AWAY or (beside_scores and plain(cell) == "x")


def is_everyone(cell: str) -> bool:
    return plain(cell) in _EVERYONE


def is_draw(cell: str) -> bool:
    return plain(cell) in _DRAW


def flag_in(cell: str) -> bool | None:
    return plain(cell) in _YES or (False if plain(cell) in _NO else None)


def place_in(cell: str, *, only_ordinal: bool = False) -> int | None:
    found = _PLACE.fullmatch(plain(cell))
    return int(found[1]) or None if found and (found[2] or not only_ordinal) else None


@lru_cache(maxsize=4096)
def score_in(cell: str, decimal: str = ".") -> Score | None:
    """A number or a sum. With no `decimal` mark, both 1.234 and 1,234 are over a thousand."""
    text = _UNIT.sub("", plain(cell).translate(_MINUS_SIGNS).lstrip("'=").rstrip("* "))
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    elif text.endswith("-"):
        text = f"-{text[:-1]}"
    if _EXPONENT.fullmatch(text):
        return as_number(float(text.replace(",", ".")))
    if (grouped := _GROUPED.fullmatch(text)) and not (grouped[1] == decimal and _one_mark(text)):
        text = text.replace(grouped[1], "")
    if (number := as_number(text.replace(",", "."))) is not None:
        return number
    # `12-3` is more likely a result or a date than a sum.
    if "+" in text:
        with suppress(BadInput):
            return add_up(text)
    return None


def is_number(cell: str) -> bool:
    return not cell.startswith("'") and score_in(cell) is not None


def has_unsure_mark(cell: str) -> bool:
    return score_in(cell, ".") != score_in(cell, ",")


def _one_mark(text: str) -> bool:
    return text.count(".") + text.count(",") == 1
