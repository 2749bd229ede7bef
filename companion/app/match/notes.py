"""What is known of a match besides its moves, and how two devices' versions of it merge."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from companion.app.basics.clock import checked_time
from companion.app.basics.stamps import Stamps, first_and_latest, highest, read_stamps, stamped
from companion.app.basics.type_checks import expect, expect_all
from companion.app.match import branches
from companion.app.match.note_text import NoteText, Text
from companion.app.match.timing import Redating, StatedLength, read_redating, read_stated_length
from companion.core.names import clean_lines, one_line
from storage.store import Row

# Flags that hide a match, or leave it out of the statistics.
_MARKS = ("abandoned", "deleted", "ignored")
_STAMPED = ("place", *_MARKS)
DETAILS = ("note", *_STAMPED, "copy_of", "source")


class Answer(NamedTuple):
    """The user's answer to "Which copy counts?", stored on the chosen copy.

    `stamp` orders answers. `copies` is how many there were, so that a new copy is asked about.
    """

    stamp: int = 0
    copies: int = 0


@dataclass(frozen=True)
class Notes:
    note: str = ""
    place: str = ""
    abandoned: bool = False
    deleted: bool = False
    # Kept and exported, but left out of statistics.
    ignored: bool = False
    # The id of the match that this is a diverged copy of.
    copy_of: str = ""
    # JSON: the fields of a BG Stats play that a score sheet lacks, kept for export.
    source: str = ""
    # When that play was last changed in BG Stats.
    modified: str = ""
    answer: Answer = field(default=Answer())
    # Tells diverged copies apart, and puts them in order. See `branches.py`.
    branch: str = ""
    stamps: Stamps = field(default_factory=dict)
    # Both are shared by a match's diverged copies; `merging/versions.py` merges them.
    redating: Redating = field(default=Redating())
    length: StatedLength = field(default=StatedLength())
    # Entered afterwards, as a result.
    logged: bool = False
    # What `note` is made of; None until it has been edited or merged.
    written: NoteText | None = None
    # See `handovers.py`.
    handovers: Stamps = field(default_factory=dict)
    # Undo counts; see `lineage.py`. They describe the moves, so `==` ignores them.
    taken_back: Stamps = field(default_factory=dict, compare=False)
    # True for what was just read from a file that has no stamps at all. Never stored.
    unstamped: bool = field(default=False, compare=False)

    @property
    def text(self) -> NoteText:
        return self.written or NoteText.unstamped(self.note)

    def changing(self, **changes: Any) -> "Notes":
        """The notes with an edit, stamped so that it wins over the old values in a merge."""
        changes = {key: value for key, value in changes.items() if getattr(self, key) != value}
        if not changes:
            return self
        if "note" in changes:
            changes["written"] = self.text.edited(changes["note"])
        stamps = stamped(self.stamps, (key for key in _STAMPED if key in changes))
        return replace(self, **changes, stamps=stamps)

    def merged(self, other: "Notes") -> "Notes":
        """Symmetric, except that `copy_of`, `taken_back` and the timing are those of `self`."""
        ours, theirs = self._prepared_to_merge(other), other._prepared_to_merge(self)
        text = ours.text.merged(theirs.text)
        latest: dict[str, Any] = {
            key: max(ours._rank(key), theirs._rank(key))[-1] for key in _STAMPED
        }
        # Deleting one diverged copy must not hide the match once its copies are merged again.
        pairs = (ours, theirs), (theirs, ours)
        cleared = [key for key in _MARKS if any(a._marks_only_this_copy(key, b) for a, b in pairs)]
        latest |= dict.fromkeys(cleared, False)
        modified, source = max((self.modified, self.source), (other.modified, other.source))
        return replace(
            self,
            **latest,
            note=text.shown,
            written=None if text == NoteText.unstamped(text.shown) else text,
            source=source,
            modified=modified,
            answer=max(self.answer, other.answer),
            logged=self.logged or other.logged,
            branch=branches.merge_names(self.branch, other.branch),
            stamps=stamped(highest(ours.stamps, theirs.stamps), cleared),
            handovers=first_and_latest(highest(self.handovers, other.handovers)),
            unstamped=self.unstamped and other.unstamped,
        )

    def _rank(self, key: str) -> tuple[Any, ...]:
        """A sort key: an edit in the app wins, then the later BG Stats version, then the value."""
        stamp, value = self.stamps.get(key, 0), getattr(self, key)
        if stamp:
            return stamp, value
        if key in _MARKS:
            # Neither has a stamp, so prefer the stored value, and then the one that shows the
            # match.
            return 0, self.modified, not self.unstamped, not value, value
        return 0, self.modified, value

    def _marks_only_this_copy(self, key: str, other: "Notes") -> bool:
        """Whether this copy's mark would win, though it was not set on `other`'s branch."""
        wins = getattr(self, key) and not getattr(other, key) and self._rank(key) > other._rank(key)
        return wins and not branches.covers(self.branch, other.branch)

    def _prepared_to_merge(self, other: "Notes") -> "Notes":
        """Lets a later version from BG Stats replace an earlier one's values, but not our edits."""
        if self.modified >= other.modified:
            return self
        if self.modified:
            return replace(self, written=self.text.only_edits())
        own = [
            key
            for key in _STAMPED
            if getattr(self, key) not in ("", False, getattr(other, key))
            and key not in {*self.stamps, *other.stamps}
        ]
        written = self.text.as_edits_of(other.text)
        return replace(self, written=written, stamps=stamped(self.stamps, own))

    def details(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in DETAILS}

    def edits(self) -> dict[str, Any]:
        """What merging needs besides the details themselves."""
        edits = {
            "stamps": self.stamps,
            "modified": self.modified,
            "answer": self.answer.stamp and list(self.answer),
            "branch": self.branch,
            "redating": self.redating.stamp and list(self.redating),
            "length": self.length.stamp and list(self.length),
            "logged": self.logged,
            "texts": self.written and [list(each) for each in self.written.texts],
            "replaced": self.written and list(self.written.replaced),
            "taken_back": self.taken_back,
            "handovers": self.handovers,
        }
        return {key: value for key, value in edits.items() if value}

    def to_row(self) -> Row:
        return {**self.details(), "edits": self.edits()}


def read_notes(row: Row) -> Notes:
    """Text is cleaned alike wherever it comes from, so that a match equals its own backup."""
    blank = Notes().details()
    details = {key: expect(type(value), row.get(key, value)) for key, value in blank.items()}
    edits = row.get("edits", {})
    written = NoteText(
        tuple(Text(*expect_all(str, each)) for each in edits.get("texts", [])),
        expect_all(str, edits.get("replaced", [])),
    )
    # A note that was changed in the file itself is one more edit.
    if any(written) and clean_lines(written.shown) != clean_lines(details["note"]):
        written = written.edited(details["note"])
    written = written.cleaned()
    details["note"] = written.shown if any(written) else clean_lines(details["note"])
    details["place"] = one_line(details["place"])
    modified = expect(str, edits.get("modified", ""))
    return Notes(
        **details,
        modified=modified and checked_time(modified),
        answer=Answer(*expect_all(int, edits.get("answer", []))),
        branch=expect(str, edits.get("branch", "")),
        redating=read_redating(edits.get("redating", [])),
        length=read_stated_length(edits.get("length", [])),
        logged=expect(bool, edits.get("logged", False)),
        stamps=read_stamps(edits.get("stamps", {})),
        written=written if any(written) else None,
        handovers=first_and_latest(read_stamps(edits.get("handovers", {}))),
        taken_back=read_stamps(edits.get("taken_back", {})),
        unstamped="edits" not in row,
    )
