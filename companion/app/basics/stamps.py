"""Stamps are per-field edit counters, which order edits across devices without a clock.

An edit's stamp is one more than that of the value it replaced, so an edit made after seeing another
has the higher stamp. A field that was never edited has none, which reads as 0.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

from companion.app.basics.type_checks import expect

Stamps = Mapping[str, int]

_LATEST_KEPT = 5


def stamped(stamps: Stamps, edited: Iterable[str]) -> Stamps:
    raised = {key: max(stamps.get(key, 0), 0) + 1 for key in edited}
    return dict(sorted({**stamps, **raised}.items()))


def highest(these: Stamps, those: Stamps) -> Stamps:
    both = {key: max(these.get(key, 0), those.get(key, 0)) for key in sorted({*these, *those})}
    return {key: stamp for key, stamp in both.items() if stamp}


def first_and_latest(stamps: Stamps) -> Stamps:
    """Keeps a growing set small, with the same result in whatever order its parts are merged."""
    in_order = sorted(stamps.items(), key=lambda each: (each[1], each[0]))
    return dict([*in_order[:1], *in_order[-_LATEST_KEPT:]])


def read_stamps(raw: Any) -> Stamps:
    return {expect(str, key): expect(int, stamp) for key, stamp in raw.items()}


def digest(*parts: object) -> str:
    """A short name for some content, the same on every device."""
    text = json.dumps(parts, sort_keys=True)
    return hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest()[:12]
