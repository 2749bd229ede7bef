"""What BG Stats has no field for. A play and a score each have `metaData`, an object as a text."""

import json
from contextlib import suppress

from companion.app.match.origin import Json
from companion.core.fields import Fields

_RULES, _LEFT = "tablesideRules", "tablesideLeftEarly"


def rules_field(variant: str) -> Json:
    return {"metaData": json.dumps({_RULES: variant})} if variant else {}


def left_field(*, has_left: bool) -> Json:
    return {"metaData": json.dumps({_LEFT: True})} if has_left else {}


def rules_in(play: Fields) -> str:
    return rules if isinstance(rules := _value(play, _RULES), str) else ""


def has_left_in(score: Fields) -> bool:
    return _value(score, _LEFT) is True


def _value(row: Fields, key: str) -> object:
    text = row.get("metaData", "").value
    if isinstance(text, str) and key in text:
        with suppress(ValueError, RecursionError, AttributeError):
            return json.loads(text).get(key)
    return None
