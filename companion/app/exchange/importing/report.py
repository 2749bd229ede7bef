"""What an import did, or would do."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from companion.app.exchange.logs.grid import Grid
from companion.app.exchange.logs.matches import BestScore
from companion.app.exchange.logs.questions import Question
from companion.app.exchange.logs.reading import Reading
from companion.app.index.summary import Summary
from companion.app.match.journal import Seat
from companion.app.merging.merger import Outcome
from companion.app.players.newcomer import Newcomer
from companion.app.players.roster import Roster
from companion.core.label import Label
from companion.core.refusal import Refusal
from storage.errors import StorageError

# A file's name, and what is the matter with it.
Finding = tuple[str, Refusal | StorageError]

FIRST_MATCHES = 3


class SheetView(NamedTuple):
    """How one sheet is read. A BoardGameGeek file has no grid and no reading."""

    name: str
    grid: Grid | None
    reading: Reading | None
    # By the key of each game in which the scores decide a match.
    best_scores: Mapping[str, BestScore] = MappingProxyType({})
    # The matches that its log brought before, whose rows it now lacks.
    gone: Sequence[Summary] = ()


class Doubt(NamedTuple):
    sheet: SheetView
    question: Question
    # By answer, the matches that it would give. Only the first of a preview's doubts has any.
    results: Mapping[str, Sequence[Summary]]


@dataclass
class Report:
    outcomes: Counter[Outcome | Literal["removed"]] = field(default_factory=Counter)
    refused: list[Finding] = field(default_factory=list)
    # What was imported with a change, or cannot be opened by this release.
    warnings: list[Finding] = field(default_factory=list)
    # The title in each pad file, and whether the pad was new here.
    pad_files: list[tuple[Label, bool]] = field(default_factory=list)
    # How many of the user's pads a backup added, changed or deleted.
    pads_changed: int = 0
    seasons_changed: int = 0
    # How many games got new facts, from BG Stats or a BoardGameGeek collection.
    games_described: int = 0
    # Of those that are new or changed, with the roster as it is afterwards.
    first_matches: list[Summary] = field(default_factory=list)
    # By id, those of them that a log corrects.
    as_they_were: dict[str, Summary] = field(default_factory=dict)
    roster: Roster = field(default_factory=Roster)
    # The old and the new name of each player whom it renames.
    renames: list[tuple[str, str]] = field(default_factory=list)
    sheets: list[SheetView] = field(default_factory=list)
    # The open questions. Nothing is stored of a file that has one.
    doubts: list[Doubt] = field(default_factory=list)
    # Whether a file is a later copy of a log that was imported before.
    continues_a_log: bool = False
    # By its key, each name in a log as it is written, and who it is. A new player's seat has no id.
    names: dict[str, tuple[str, Seat]] = field(default_factory=dict)
    # By the same key, the ids of the players with whom it shares a match.
    met: dict[str, set[str]] = field(default_factory=dict)
    # Those names, and the players that other files bring. Only a preview has any.
    newcomers: list[Newcomer] = field(default_factory=list)
    # Whether the files had a backup or a data folder's settings among them.
    had_backup: bool = False
    changes_anything: bool = False
    # For taking the import back. Empty if nothing was stored.
    receipt: str = ""
