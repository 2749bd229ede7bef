"""What files and the user say of a game: who it suits, who owns it, and how it is played."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from companion.app.basics.edits import Edit, Edits, edited, merged_edits, read_edits
from companion.app.basics.stored import field_readers, read, row_of
from companion.app.library.game_identity import title_key
from companion.core.fields import Fields
from companion.core.names import short_line
from storage.errors import SHAPE_ERRORS

LARGEST_FACT = 100_000

# One game's `key`, `title` and `edits`, as they are stored. There may be thousands, and the home
# screen needs none, so the edits are parsed only when they are used.
FactsRow = Mapping[str, Any]


def _positive(number: int) -> int:
    if not 0 < number <= LARGEST_FACT:
        raise ValueError("number")
    return number


Positive = Annotated[int, _positive]


@dataclass(frozen=True)
class GameFacts:
    """None is unknown."""

    min_players: Positive | None = None
    max_players: Positive | None = None
    min_minutes: Positive | None = None
    max_minutes: Positive | None = None
    min_age: Positive | None = None
    owned: bool | None = None
    # One that can also be played on its own is no expansion.
    expansion: bool | None = None
    cooperative: bool | None = None
    teams: bool | None = None
    no_points: bool | None = None
    lowest_wins: bool | None = None


class ListedGame(NamedTuple):
    """A game as a file lists it."""

    title: str
    facts: GameFacts


def known_number(number: object) -> int | None:
    """Other apps write 0 for what they do not know."""
    return number if isinstance(number, int) and 0 < number <= LARGEST_FACT else None


def combined(several: Iterable[GameFacts]) -> GameFacts:
    """Of copies or editions of one game. One that is owned counts first, and then their order."""
    in_order = sorted(several, key=lambda each: not each.owned)
    if len(in_order) == 1:
        return in_order[0]
    values: dict[str, Any] = {}
    for facts in in_order:
        values = row_of(facts) | values
    return GameFacts(**values)


def shown_facts(edits: Edits) -> dict[str, Any]:
    """Of two devices' numbers the larger stands, so that a range never ends before it starts."""
    return {
        name: max((each.value for each in edits[name]), key=lambda value: (value or 0, value == 0))
        for name in edits
        if name in field_readers(GameFacts)
    }


def facts_in(row: FactsRow) -> GameFacts:
    with suppress(*SHAPE_ERRORS):
        values = {**row["edits"]}
        changed = {name: each for name, each in values.items() if isinstance(each, list)}
        return read(GameFacts, values | shown_facts(_read_edits(changed)) if changed else values)
    return GameFacts()


def rows_with(rows: Mapping[str, FactsRow], games: Iterable[ListedGame]) -> dict[str, FactsRow]:
    """What `games` do not know stays as it is."""
    by_key: dict[str, list[ListedGame]] = {}
    for title, facts in games:
        title = short_line(title)
        if key := title_key(title):
            by_key.setdefault(key, []).append(ListedGame(title, facts))
    result = dict(rows)
    for key, editions in by_key.items():
        row = rows.get(key, {"title": editions[0].title, "edits": {}})
        edits, stated = _edits_in(row), row_of(combined(each.facts for each in editions))
        if changes := dict(sorted(stated.items() - shown_facts(edits).items())):
            first = {name: (Edit(value, {}),) for name, value in changes.items()}
            later = {name: value for name, value in changes.items() if name in edits}
            result[key] = _row(key, row["title"], {**first, **edited(edits, later, by_user=False)})
    return result


def merged_rows(
    ours: Mapping[str, FactsRow], theirs: Mapping[str, FactsRow]
) -> dict[str, FactsRow]:
    rows = {**theirs, **ours}
    for key, row in theirs.items():
        if row != rows[key]:
            edits = merged_edits(_edits_in(rows[key]), _edits_in(row))
            rows[key] = _row(key, min(rows[key]["title"], row["title"]), edits)
    return rows


def checked_row(row: Fields) -> FactsRow:
    """For one from outside."""
    title = short_line(row["title"].text())
    if not title_key(title):
        raise row["title"].refuse("not-text")
    try:
        edits = _read_edits(row["edits"].value)
    except SHAPE_ERRORS:
        raise row["edits"].refuse("not-list") from None
    return _row(title_key(title), title, edits)


def _edits_in(row: FactsRow) -> Edits:
    with suppress(*SHAPE_ERRORS):
        return _read_edits(row["edits"])
    return {}


def _read_edits(stored: Any) -> Edits:
    edits = {
        name: each if isinstance(each, list) else [[each, {}]] for name, each in {**stored}.items()
    }
    return read_edits(edits, field_readers(GameFacts))


def _row(key: str, title: str, edits: Edits) -> FactsRow:
    """A value that never changed stands alone, which keeps a large collection quick to read."""

    def stored(versions: tuple[Edit, ...]) -> object:
        is_first = len(versions) == 1 and not versions[0].seen
        # Lists, as it is read back, so that an unchanged row is an equal one.
        return versions[0].value if is_first else [list(edit) for edit in versions]

    return {
        "key": key,
        "title": title,
        "edits": {name: stored(edits[name]) for name in sorted(edits)},
    }
