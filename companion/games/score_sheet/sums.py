"""Sums as people type them: `12+7`, `-3`, `2*4+1`, or the unfinished `8+4+`."""

import re
from decimal import Decimal
from functools import lru_cache
from math import prod

from companion.core.fields import Score, as_number, tidy
from companion.core.refusal import BadInput, Code, Refusal
from companion.games.score_sheet.refusals import SheetCode

LONGEST_SUM = 200
_NUMBER = r"(?:\d{1,15}(?:\.\d{0,9})?|\.\d{1,9})"
_TERM = re.compile(rf"([+-]*)({_NUMBER}(?:\*{_NUMBER})*)", re.ASCII)
# A comma before exactly three digits could be either a decimal point or a thousands mark.
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,2}(?!\d))")
# The key that takes a character off a sum.
ERASE = "<"


# A board reads each cell of a round many times for one tap.
@lru_cache(maxsize=256)
def add_up(text: str) -> Score | None:
    """None for an empty sum."""
    refusal = BadInput(Code.MALFORMED, "not-a-sum", value=text[:20])
    if len(text) > LONGEST_SUM:
        raise refusal
    plain = re.sub(r" *([-+*]) *", r"\1", re.sub("[x×]", "*", tidy(text)))
    plain = _DECIMAL_COMMA.sub(".", plain).rstrip("+-*.")
    if not plain:
        return None
    total, position = Decimal(0), 0
    while position < len(plain):
        term = _TERM.match(plain, position)
        if term is None or (position and not term[1]):
            raise refusal
        total += (-1) ** term[1].count("-") * prod(map(Decimal, term[2].split("*")))
        position = term.end()
    number = as_number(float(total))
    if number is None:
        raise refusal
    return number


def typed(value: str, key: str) -> str:
    """The text after a key. A sign replaces a trailing sign; a second decimal point is ignored."""
    if key == ERASE:
        return value[:-1]
    if key in ("+", "-"):
        return value.rstrip("+-") + key
    last_number = value.replace("-", "+").rpartition("+")[2]
    return value if key == "." and "." in last_number else value + key


def replaces(value: str, key: str) -> bool:
    """Whether the first key in a filled cell starts it afresh, as in a spreadsheet."""
    return key not in ("+", ERASE) and not value.endswith(("+", "-", "."))


def typed_limits(target: str, rounds: str, start: Score = 0) -> dict[str, Score | None]:
    """The set-up's `target` and `rounds`, from what was typed for them."""
    count = add_up(rounds)
    if count is not None and (not isinstance(count, int) or count < 1):
        raise Refusal(SheetCode.BAD_ROUNDS)
    if (ends_at := add_up(target)) == start:
        raise Refusal(SheetCode.TARGET_ZERO, "start" if start else "", start=start)
    return {"target": ends_at, "rounds": count}
