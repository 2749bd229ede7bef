"""What the user has said of a match besides its moves. All of its copies share these."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple

from companion.app.basics.derived_id import digest
from companion.app.basics.edits import (
    FLAGS,
    NO_SAY,
    ONE_COPY,
    Edit,
    Edits,
    edited,
    merged_edits,
    read_edits,
    shown,
)
from companion.app.basics.stored import Time, field_readers, read, reader_of
from companion.app.basics.versions import Seen
from companion.app.match.timing import checked_minutes
from companion.core.names import clean_lines, one_line

TEXTS = ("note", "place")
# Each role and each expansion is a value of its own. Its name is one of these, and then a seat's
# identity or a title.
_ROLE, _EXPANSION = "role ", "expansion "
_MAPPINGS = ("roles", "expansions", "edits")
LONGEST_LABEL = 200


def _label(text: str) -> str:
    return one_line(text)[:LONGEST_LABEL]


class Role(NamedTuple):
    # Empty for none.
    name: Annotated[str, _label]
    player: Annotated[str, _label]


class Date(NamedTuple):
    """A match's start, as it was set by hand."""

    started: Time
    # Moves keep the times at which they were entered, so the length is measured from here.
    timed_from: Time


class Choice(NamedTuple):
    """The answer to "Which copy counts?"."""

    # The copy is the one that has seen this version, however it has been played on since.
    copy: Seen
    # How many copies there were, so that a further one is asked about.
    among: int
    # False if the answer was that this copy does not count.
    counts: bool = True


@dataclass(frozen=True)
class Notes:
    note: Annotated[str, clean_lines] = ""
    place: Annotated[str, one_line] = ""
    abandoned: bool = False
    deleted: bool = False
    ignored: bool = False
    # Replaces the measured length. 0 is "not known".
    minutes: Annotated[int, checked_minutes] | None = None
    date: Date | None = None
    choice: Choice | None = None
    # By a seat's identity. See `roles.py`.
    roles: Mapping[str, Role] = field(default_factory=dict)
    # By title, whether it was used.
    expansions: Mapping[str, bool] = field(default_factory=dict)
    edits: Edits = field(default_factory=dict)

    def changing(self, **changes: Any) -> "Notes":
        changes = {key: value for key, value in changes.items() if getattr(self, key) != value}
        if not changes:
            return self
        earlier = self._all_edits if "note" in changes else self.edits
        return replace(self, **changes, edits=edited(earlier, changes))

    def with_role(self, identity: str, role: Role) -> "Notes":
        return self._showing(edited(self.edits, {_ROLE + identity: role}))

    def with_expansion(self, title: str, is_used: bool) -> "Notes":
        return self._showing(edited(self.edits, {_EXPANSION + title: is_used}))

    def merged(self, other: "Notes") -> "Notes":
        """A value that neither has edited stays as it is here. An empty text is filled in."""
        filled = replace(self, note=self.note or other.note, place=self.place or other.place)
        is_plain = not ({"note"} & {*self.edits, *other.edits}) and other.note in ("", filled.note)
        pair = (self.edits, other.edits) if is_plain else (self._all_edits, other._all_edits)
        return filled._showing(merged_edits(*pair))

    def with_unedited_from(self, other: "Notes", *, only_blanks: bool = False) -> "Notes":
        """For a later version of an imported play, which must not replace what was edited here."""
        keys = (key for key in (*TEXTS, *FLAGS) if key not in self.edits)
        taken = (key for key in keys if not (only_blanks and getattr(self, key)))
        return replace(self, **{key: getattr(other, key) for key in taken})

    def without_texts(self, texts: Collection[str] = TEXTS) -> "Notes":
        edits = {key: each for key, each in self.edits.items() if key not in texts}
        blanks: dict[str, Any] = dict.fromkeys(texts, "")
        return replace(self, **blanks, edits=edits)

    def to_row(self) -> dict[str, Any]:
        """The other values can only come from an edit, and are read from there."""
        row = {key: getattr(self, key) for key in (*TEXTS, *FLAGS, "edits")}
        return {key: value for key, value in row.items() if value}

    @property
    def _all_edits(self) -> Edits:
        """A note that came in a file counts as an edit of its own, so that no merge drops it."""
        if "note" in self.edits or not self.note:
            return self.edits
        return {**self.edits, "note": (Edit(self.note, {digest(self.note): 1}),)}

    def _showing(self, edits: Edits) -> "Notes":
        values = {key: _shown(edits, key) for key in edits if _has_own_value(edits, key)}
        roles, expansions = _shown_under(edits, _ROLE), _shown_under(edits, _EXPANSION)
        return replace(self, **values, roles=roles, expansions=expansions, edits=edits)


def _has_own_value(edits: Edits, key: str) -> bool:
    if key in FLAGS:
        return any(each.value != NO_SAY for each in edits[key])
    return " " not in key


def _shown_under(edits: Edits, prefix: str) -> dict[str, Any]:
    keys = (key for key in edits if key.startswith(prefix))
    return {key.removeprefix(prefix): shown(edits, key) for key in keys}


def _shown(edits: Edits, key: str) -> Any:
    """Of texts that were written independently, all are shown."""
    if key in FLAGS:
        return bool(shown(edits, key))
    values = [each.value for each in edits[key]]
    if all(value == values[0] for value in values):
        return values[0]
    if key == "note":
        lines: list[str] = []
        for text in values:
            earlier = set(lines) - {""}
            lines += [line for line in text.split("\n") if line not in earlier]
        return "\n".join(lines).strip()
    if key == "place":
        return " / ".join(dict.fromkeys(filter(None, values)))
    return None if key == "choice" else shown(edits, key)


def read_notes(row: Mapping[str, Any]) -> Notes:
    """A text or a flag that was changed in the file itself is one more edit."""
    given = read(Notes, {key: row[key] for key in (*TEXTS, *FLAGS) if key in row})
    if "edits" not in row:
        return given
    readers = {key: reader for key, reader in field_readers(Notes).items() if key not in _MAPPINGS}
    for key in read(dict, row["edits"]):
        if key.startswith((_ROLE, _EXPANSION)):
            readers[key] = reader_of(Role if key.startswith(_ROLE) else bool)
    readers |= dict.fromkeys(
        FLAGS, lambda raw: raw if raw in (ONE_COPY, NO_SAY) else read(bool, raw)
    )
    notes = given._showing(read_edits(row["edits"], readers))
    changed = (key for key in (*TEXTS, *FLAGS) if getattr(given, key) != getattr(notes, key))
    changes = {key: getattr(given, key) for key in changed}
    return notes._showing(edited(notes.edits, changes, by_user=False))
