"""A club's seasons. Each of a season's rules keeps its own edits, so two devices' changes merge."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from companion.app.basics.edits import Edits, edited, read_edits, shown
from companion.app.basics.period import ALL_TIME, Period
from companion.app.basics.stored import read, read_line
from companion.app.library.game_identity import present_key
from companion.core.fields import Fields, Score, as_number, plain_number, quoted, tidy
from companion.core.names import LONGEST_TITLE, name_key
from companion.core.refusal import BadInput, Code
from companion.games.pads.pad import MOST_PLAYERS
from storage.errors import SHAPE_ERRORS

_MOST_FOR_A_PLACE = 1000
_MOST_NIGHTS = 1000
# Safe in an address.
_ID = re.compile(r"[0-9a-f]{12}")

# By each season's id.
StoredSeasons = Mapping[str, Edits]


class Season(NamedTuple):
    """A rule that is empty or 0 sets no limit."""

    id: str = ""
    name: str = ""
    period: Period = ALL_TIME
    place: str = ""
    # Players' ids, and games' keys.
    members: tuple[str, ...] = ()
    games: tuple[str, ...] = ()
    # By place. If it is empty, a match gives league points.
    points: tuple[Score, ...] = ()
    best_nights: int = 0


def seasons_in(stored: StoredSeasons) -> list[Season]:
    """The one that began last comes first."""
    kept = (key for key, edits in stored.items() if not _is_deleted(edits))
    seasons = (_season(key, stored[key]) for key in kept)
    return sorted(seasons, key=lambda each: (each.period.first, each.name, each.id), reverse=True)


def season_named(stored: StoredSeasons, name: str) -> Season:
    seasons = seasons_in(stored)
    found = [each for each in seasons if name_key(each.name) == name_key(name)]
    if len(found) == 1:
        return found[0]
    reason = "two-named" if found else "unknown" if seasons else "none"
    known = ", ".join(each.name for each in seasons)
    raise BadInput(Code.BAD_SEASON, reason, name=quoted(name), known=known)


def with_season(stored: StoredSeasons, season: Season, before: Season | None) -> StoredSeasons:
    """Stores only what differs from `before`, which is the season as the user began to edit it."""
    if not name_key(season.name):
        raise BadInput(Code.BAD_SEASON, "no-name")
    if max(len(season.name), len(season.place)) > LONGEST_TITLE:
        raise BadInput(Code.BAD_SEASON, "too-long", most=LONGEST_TITLE)
    if season.period.last < season.period.first:
        raise BadInput(Code.BAD_SEASON, "ends-first")
    old = _values(before) if before else {}
    changes = {key: value for key, value in _values(season).items() if value != old.get(key)}
    others = (each for each in seasons_in(stored) if each.id != season.id)
    if "name" in changes and any(name_key(each.name) == name_key(season.name) for each in others):
        raise BadInput(Code.BAD_SEASON, "name-taken", name=season.name)
    # It may have been deleted, or taken back with an import, while it was being edited.
    edits = edited(stored.get(season.id, {}), changes if season.id in stored else _values(season))
    return with_deleted({**stored, season.id: edits}, season.id, deleted=False)


def with_deleted(stored: StoredSeasons, season_id: str, *, deleted: bool) -> StoredSeasons:
    if season_id not in stored or _is_deleted(stored[season_id]) == deleted:
        return stored
    return {**stored, season_id: edited(stored[season_id], {"deleted": deleted})}


def points_in(text: str) -> tuple[Score, ...]:
    """Reads a list such as `5, 3, 1`."""
    words = re.findall(r"[^\s,、]+", tidy(text))
    points = [each for each in map(as_number, words) if each is not None]
    # A comma may be inside a number, as in `1,000` or `2,5 1,5`.
    is_unclear = re.search(r"\d,0\d|\d,\d+ +\d|\d +\d+,\d", tidy(text))
    if is_unclear or len(points) < len(words) or len(points) > MOST_PLAYERS:
        raise BadInput(Code.BAD_SEASON, "points", value=quoted(text), most=MOST_PLAYERS)
    if not all(-_MOST_FOR_A_PLACE <= each <= _MOST_FOR_A_PLACE for each in points):
        raise BadInput(Code.BAD_SEASON, "points-range", most=_MOST_FOR_A_PLACE)
    return tuple(points)


def points_text(points: tuple[Score, ...]) -> str:
    return ", ".join(map(plain_number, points))


def nights_in(text: str) -> int:
    """0 for an empty text, which means that every night counts."""
    if not text.strip():
        return 0
    if not (isinstance(count := as_number(text), int) and 1 <= count <= _MOST_NIGHTS):
        raise BadInput(Code.BAD_SEASON, "best-nights", value=quoted(text), most=_MOST_NIGHTS)
    return count


def read_season(row: Fields) -> tuple[str, Edits]:
    if not _ID.fullmatch(season_id := row["id"].text()):
        raise row["id"].refuse("not-a-choice", choices=_ID.pattern)
    try:
        edits = read_edits(row["edits"].value, _READERS)
    except SHAPE_ERRORS:
        raise row["edits"].refuse("not-list") from None
    if not edits.keys() >= _values(Season()).keys():
        raise row["edits"].refuse("not-list")
    return season_id, edits


def _values(season: Season) -> dict[str, Any]:
    """The dates are one value, so that no merge can put the end before the start."""
    return {
        "name": season.name,
        "dates": season.period.tag,
        "place": season.place,
        "members": sorted(season.members),
        "games": sorted(season.games),
        "points": points_text(season.points),
        "best_nights": season.best_nights,
    }


def _season(season_id: str, edits: Edits) -> Season:
    return Season(
        season_id,
        shown(edits, "name"),
        Period.from_tag(shown(edits, "dates")),
        shown(edits, "place"),
        tuple(shown(edits, "members")),
        tuple(map(present_key, shown(edits, "games"))),
        points_in(shown(edits, "points")),
        shown(edits, "best_nights"),
    )


def _is_deleted(edits: Edits) -> bool:
    return "deleted" in edits and shown(edits, "deleted")


_READERS: dict[str, Callable[[Any], Any]] = {
    "name": read_line,
    "dates": lambda raw: Period.from_tag(read(str, raw)).tag,
    "place": read_line,
    "members": lambda raw: read(list[str], raw),
    "games": lambda raw: read(list[str], raw),
    "points": lambda raw: points_text(points_in(read(str, raw))),
    "best_nights": lambda raw: nights_in(str(read(int, raw) or "")),
    "deleted": lambda raw: read(bool, raw),
}
