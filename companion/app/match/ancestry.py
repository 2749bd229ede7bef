"""Which edits one copy of a match has seen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.app.basics.stored import AtMostAFew, Count
from companion.app.basics.versions import Seen


@dataclass(frozen=True)
class Ancestry:
    # One version, or several that reached the same position separately. Empty for a match that
    # has not been edited since it began, or since it came in a file that does not say.
    seen: AtMostAFew[Seen] = ()
    # A word for each version that this device has had, made of what it had seen and its position.
    # It tells whether a copy is back where it parted from another. Links do without it.
    visited: str = ""
    # How often each cell was typed in, by round, seat and row. Typing makes no new version.
    typed: Mapping[str, Count] = field(default_factory=dict)
