"""Typed access to JSON as people write it: `"2"` and `2.0` are 2, `" Green "` is green."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from companion.core.refusal import BadInput, Code

T = TypeVar("T")
Score = int | Decimal

LARGEST_NUMBER = 10**12
_NUMBER = re.compile(r"[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})", re.ASCII)
_KEY_SPELLINGS = {"color": "colour"}
# Stands for a key that was given twice with different values.
_CONFLICT = object()


def tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold().replace("\N{MINUS SIGN}", "-")


def keep_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Like `dict`, but a key with two different values is refused when it is read."""
    merged = dict(pairs)
    if len(merged) < len(pairs):
        for key, value in pairs:
            if merged[key] != value:
                merged[key] = _CONFLICT
    return merged


def as_number(value: object) -> Score | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value if abs(value) <= LARGEST_NUMBER else None
    if isinstance(value, Decimal):
        value = float(value)
    if isinstance(value, str) and _NUMBER.fullmatch(tidy(value)):
        value = float(tidy(value))
    if isinstance(value, float) and abs(value) <= LARGEST_NUMBER:
        # The shortest decimal that gives this float is the number that was written.
        return int(value) if value.is_integer() else Decimal(repr(value))
    return None


def as_json(value: Any) -> Any:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if isinstance(value, tuple | list):
        return [as_json(item) for item in value]
    if isinstance(value, Mapping):
        return {key: as_json(item) for key, item in value.items()}
    return value


def plain_number(value: Score) -> str:
    return f"{value.normalize():f}" if isinstance(value, Decimal) else str(value)


def quoted(value: object) -> str:
    """A short, printable quotation of a value for a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:41])
    text = text if len(text) <= 40 else text[:40] + "…"
    return f'"{text}"' if isinstance(value, str) else text


class Field:
    """One value and the key it stood under, so that every refusal can name both."""

    def __init__(self, key: str, value: object) -> None:
        if value is _CONFLICT:
            raise BadInput(Code.MALFORMED, "repeated-key", key=key)
        self.key = key
        self.value = value

    def refuse(self, reason: str, **facts: Any) -> BadInput:
        return BadInput(Code.MALFORMED, reason, key=self.key, value=quoted(self.value), **facts)

    def number(self) -> Score:
        number = as_number(self.value)
        if number is None:
            raise self.refuse("not-number")
        return number

    def whole(self, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> int:
        number = as_number(self.value)
        if not isinstance(number, int):
            raise self.refuse("not-whole")
        if not low <= number <= high:
            raise self.refuse("out-of-range", low=low, high=high)
        return number

    def index(self, count: int) -> int:
        return self.whole(0, count - 1)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.refuse("not-text")
        return self.value

    def flag(self) -> bool:
        word = tidy(str(self.value)) if isinstance(self.value, int | str) else ""
        if word not in ("true", "false", "yes", "no", "1", "0"):
            raise self.refuse("not-a-choice", choices="true, false")
        return word in ("true", "yes", "1")

    def word(self, choices: Collection[str]) -> str:
        word = re.sub(r"[\s_]+", "-", tidy(self.text()))
        if word not in choices:
            raise self.refuse("not-a-choice", choices=", ".join(choices))
        return word

    def items(self, length: int | None = None) -> list["Field"]:
        if not isinstance(self.value, list):
            raise self.refuse("not-list")
        if length is not None and len(self.value) != length:
            raise self.refuse("wrong-length", length=length, found=len(self.value))
        return [Field(self.key, item) for item in self.value]

    def mapping(self) -> Mapping[str, Any]:
        if not isinstance(self.value, Mapping):
            raise self.refuse("not-object")
        return self.value

    def fields(self) -> "Fields":
        return Fields(self.mapping())


class Fields:
    """A JSON object. Keys ignore case and padding; `null` counts as absent."""

    def __init__(self, raw: Mapping[str, Any]) -> None:
        keys = (str(key).strip().lower() for key in raw)
        self._values = keep_conflicts(
            [(_KEY_SPELLINGS.get(k, k), v) for k, v in zip(keys, raw.values(), strict=True)]
        )

    def __contains__(self, key: str) -> bool:
        return self._values.get(key.lower()) is not None

    def __iter__(self) -> Iterator[str]:
        return (key for key, value in self._values.items() if value is not None)

    def __getitem__(self, key: str) -> Field:
        if key not in self:
            raise BadInput(Code.MALFORMED, "missing", key=key)
        return Field(key, self._values[key.lower()])

    @property
    def raw(self) -> Mapping[str, Any]:
        return self._values

    def changed(self, **values: object) -> "Fields":
        return Fields(self._values | values)

    def get(self, key: str, default: object) -> Field:
        return self[key] if key in self else Field(key, default)

    def optional(self, key: str, read: Callable[[Field], T]) -> T | None:
        return read(self[key]) if key in self else None
