"""How a spreadsheet is read, and the first guess at it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from companion.app.exchange.logs import cells, dates, headings
from companion.app.exchange.logs.dates import DateOrder
from companion.app.exchange.logs.grid import Grid
from companion.app.exchange.logs.headings import Meaning
from companion.core.names import name_key
from companion.core.refusal import BadInput, Code
from companion.games.pads.pad import MOST_PLAYERS

Layout = Literal["player-rows", "player-columns", "seat-columns", "one-match", "left-out"]

_RESULT_WORDS = cells.words("w l win won loss lost dnf dq ? 勝 負 勝ち 負け")
# These head other things as often as dates.
_VAGUE_DATE_WORDS = cells.words("played when day tag 日")
# Such as 1830, which is a game's title sooner than a match's number.
_YEAR_TITLE = re.compile(r"1[4-9]\d\d")
_LIST_MARK = re.compile(r"[,;/、]")
_PACKED = re.compile(r"[^\W\d][^\d,;/、]{0,40}-?\d+\)? ?[,;/、| ] ?[^\W\d][^\d,;/、]{0,40}\d")


@dataclass(frozen=True)
class Reading:
    layout: Layout
    # For each column.
    meanings: tuple[Meaning, ...]
    # None while it cannot be told.
    dates: DateOrder | None = None
    # For the matches whose game the sheet does not name.
    title: str = ""

    @property
    def by_heading(self) -> bool:
        """Whether the players' names are in the header, and not in the rows."""
        return self.layout in ("player-columns", "one-match")

    @property
    def possible_meanings(self) -> list[Meaning]:
        impossible = ("name", "score", "rank") if self.by_heading else ("player",)
        return [each for each in get_args(Meaning) if each not in impossible]

    def may_repeat(self, meaning: Meaning) -> bool:
        of_a_seat = self.layout == "seat-columns" and meaning in ("name", "score", "rank")
        return of_a_seat or meaning in ("player", "skip")

    def columns(self, meaning: Meaning) -> list[int]:
        return [column for column, each in enumerate(self.meanings) if each == meaning]

    def column(self, meaning: Meaning) -> int | None:
        return self.meanings.index(meaning) if meaning in self.meanings else None


def guess(grid: Grid, title: str = "", order: DateOrder | None = None) -> Reading:
    """Guesses the layout and the columns. `title` and `order` apply where the sheet has none."""
    found = [_meaning(grid, column) for column in range(_log_width(grid))]
    layout = _layout(grid, found)
    return reading_as(grid, layout, title, order)


def reading_as(grid: Grid, layout: Layout, title: str, order: DateOrder | None) -> Reading:
    """The best guess at the columns, given the layout."""
    found = [_meaning(grid, column) for column in range(_log_width(grid))]
    blank = Reading(layout, ())
    players = _player_columns(grid, found) if blank.by_heading else []
    numbered = layout == "seat-columns" and any(
        map(headings.seat_number, grid.header[: len(found)])
    )
    meanings: list[Meaning] = ["skip"] * len(grid.header)
    for column in sorted(range(len(found)), key=lambda n: headings.preference(grid.header[n])):
        meaning = "player" if column in players else found[column] or "skip"
        if blank.may_repeat(meaning):
            # Beside `Score 1` and `Score 2`, a plain `Total` is nobody's.
            heading = grid.header[column]
            is_a_seats = headings.seat_number(heading) is not None or grid.header.count(heading) > 1
            fits = not numbered or is_a_seats
        else:
            fits = meaning not in meanings
        if fits and meaning in blank.possible_meanings:
            meanings[column] = meaning
    date = meanings.index("date") if "date" in meanings else None
    return Reading(layout, tuple(meanings), _date_order(grid, date, order), title)


def with_meaning(grid: Grid, reading: Reading, column: int, meaning: Meaning) -> Reading:
    """Gives a column a meaning. Any other column loses it, unless several may have it."""
    taken = None if reading.may_repeat(meaning) else meaning
    meanings: list[Meaning] = ["skip" if each == taken else each for each in reading.meanings]
    meanings[column] = meaning
    order = _date_order(grid, column, None) if meaning == "date" else reading.dates
    return replace(reading, meanings=tuple(meanings), dates=order)


def _date_order(grid: Grid, column: int | None, given: DateOrder | None) -> DateOrder | None:
    if column is None:
        return given
    written = {row.at(column) for row in grid.rows}
    short = any(re.match(r"\d\d[-/.]\d\d?[-/.]\d\d?(?!\d)", cell) for cell in written)
    if short and not given and ("日" in grid.header[column] or dates.shows_year_first(written)):
        return "ymd"
    # Those who write dots put the day first.
    dotted = all("." in cell for cell in written if dates.depends_on_order(cell))
    return dates.order_shown_by(written) or given or ("dmy" if dotted else None)


def why_unreadable(grid: Grid) -> BadInput:
    lines = (" ".join(row.cells)[:500] for row in grid.rows[:20])
    in_one_cell = any(_PACKED.search(cell[:200]) for row in grid.rows[:20] for cell in row.cells)
    if (
        in_one_cell
        or _lists_players(grid)
        or (not grid.header and any(map(_has_packed_words, lines)))
    ):
        return BadInput(Code.OTHER_KIND, "packed")
    if not grid.header:
        has_columns = any(len(row.cells) > 1 for row in grid.rows[:20])
        return BadInput(Code.OTHER_KIND, "no-header" if has_columns else "text")
    return BadInput(Code.OTHER_KIND, "no-players" if grid.rows else "no-rows")


def _lists_players(grid: Grid) -> bool:
    """Whether one column holds several names in each cell, such as `Ann, Bob`.

    As `Lee, Ann` may be one name, the heading must be `Players`, or the scores must be lists too.
    """
    meanings = [*map(headings.meaning_of, grid.header)]
    names = [n for n, meaning in enumerate(meanings) if meaning == "name"]
    names = [n for n in names if not _mostly(grid.sample(n), cells.is_number)]
    if len(names) != 1 or not _mostly(grid.sample(names[0]), _LIST_MARK.search):
        return False
    return cells.plain(grid.header[names[0]]) == "players" or any(
        _mostly(grid.sample(n), lambda cell: _LIST_MARK.search(cell) and not cells.is_number(cell))
        for n, meaning in enumerate(meanings)
        if meaning in ("score", "rank")
    )


def _has_packed_words(line: str) -> bool:
    return len(re.findall(r"[^\W\d]: ?-?\d", line)) > 1


def _mostly(values: list[str], holds: Callable[[str], object]) -> bool:
    filled = [value for value in values if not cells.is_absent(value)]
    return bool(filled) and 2 * sum(bool(holds(value)) for value in filled) >= len(filled)


def _log_width(grid: Grid) -> int:
    """How many columns belong to the log.

    A table of totals may stand beside it. That begins after a gap, or with a list of the players.
    """
    headed: set[str] = set()
    for column, heading in enumerate(grid.header):
        values = {name_key(value) for value in grid.sample(column)}
        is_gap = not heading and not values
        lists_players = len(values) > 1 and values <= headed
        if len(headed) > 2 and (is_gap or (lists_players and _heads_a_table(heading))):
            return column
        headed |= {name_key(headings.player_of(heading))} - {""}
    return len(grid.header)


def _heads_a_table(heading: str) -> bool:
    return not heading or headings.meaning_of(heading) == "name"


def _meaning(grid: Grid, column: int) -> Meaning | None:
    """What a column holds, going by its heading and checked against its cells."""
    heading, values = grid.header[column], grid.sample(column)
    meaning, numbers = headings.meaning_of(heading), _mostly(values, cells.is_number)
    if meaning in (None, "time", "id", "round") and _mostly(values, dates.is_date):
        return "date"
    if meaning is None and _holds_unlabelled_dates(grid, column):
        return "date"
    if meaning is None and headings.seat_number(heading) and _seat_count(grid) > 1:
        meaning = headings.meaning_of(headings.numbered(heading))
    if not heading or "%" in heading:
        return "skip"
    match meaning:
        case "rank" if cells.plain(heading) == "place" and (
            "rank" in map(cells.plain, grid.header) or not _mostly(values, cells.place_in)
        ):
            return "location"
        case "game" if _mostly(values, _is_match_number) and not any(map(_is_id, grid.header)):
            return "id"
        case "date" if not _mostly(values, _is_like_a_date) and (
            cells.plain(heading) in _VAGUE_DATE_WORDS
            or (headings.preference(heading) and not values)
        ):
            return "skip"
        case "time" if not _mostly(values, dates.time_in):
            return "skip"
        case "name" if numbers and all(map(cells.is_number, values)):
            if cells.plain(heading) == "player" and "name" not in map(cells.plain, grid.header):
                return meaning
            is_seat = headings.seat_number(heading) and "name" not in cells.plain(heading)
            return None if is_seat else "skip"
        case "winner" if (numbers or _are_places(values)) and None in map(cells.flag_in, values):
            return _numbers_under_winner(grid, column)
        case "winner" if _mostly(values, _PACKED.search):
            return "skip"
    return meaning


def _is_id(heading: str) -> bool:
    return headings.meaning_of(heading) == "id"


def _is_match_number(cell: str) -> bool:
    return cells.is_number(cell) and not _YEAR_TITLE.fullmatch(cell)


def _is_like_a_date(cell: str) -> bool:
    return dates.reads_as_date(cell) or dates.lacks_year(cell)


def _holds_unlabelled_dates(grid: Grid, column: int) -> bool:
    """Whether an unknown heading stands over dates with no year, or over Excel's day numbers."""
    if column > 1 or "date" in map(headings.meaning_of, grid.header):
        return False
    values = grid.sample(column)
    if _mostly(values, dates.lacks_year):
        return True
    if not values or not all(map(dates.is_recent_day_number, values)):
        return False
    others = (cell for n in range(len(grid.header)) if n != column for cell in grid.sample(n))
    return all(abs(float(cells.score_in(cell, grid.decimal) or 0)) < 5000 for cell in others)


def _seat_count(grid: Grid) -> int:
    """How many columns hold names under headings such as `Player 1` or `Player A`."""
    return sum(
        headings.seat_number(heading) is not None
        and headings.meaning_of(headings.numbered(heading)) == "name"
        and _mostly(grid.sample(column), lambda cell: not cells.is_number(cell))
        for column, heading in enumerate(grid.header)
    )


def _numbers_under_winner(grid: Grid, column: int) -> Meaning | None:
    """What the numbers under a heading that means "winner" are: seats, places or scores.

    None if the heading may be a player's name, such as Victor.
    """
    if cells.plain(grid.header[column]) in ("victor", "win", "won"):
        return None
    values, seats = grid.sample(column), _seat_count(grid)
    if seats > 1 and all(0 < (cells.place_in(cell) or 0) <= seats for cell in values):
        return "winner"
    has_places = any(
        headings.meaning_of(heading) == "rank" and _mostly(grid.sample(n), cells.place_in)
        for n, heading in enumerate(grid.header)
    )
    return "rank" if _are_places(values) and not has_places else "score"


def _are_places(values: list[str]) -> bool:
    """Whether the values are places. Unlike small scores, those have many 1s and no 0."""
    numbers = [cell for cell in values if cells.is_number(cell) or cells.place_in(cell)]
    places = [cells.place_in(cell) or 0 for cell in numbers]
    if 2 * len(places) <= len(values) or min(places) != 1:
        return False
    last = max(places)
    return last <= min(len(values), MOST_PLAYERS) and 2 * last * places.count(1) > len(places)


def _is_result(cell: str) -> bool:
    in_words = cells.plain(cell) in _RESULT_WORDS or cells.place_in(cell) is not None
    return in_words or cells.is_number(cell)


def _player_columns(grid: Grid, found: list[Meaning | None]) -> list[int]:
    free = [n for n, meaning in enumerate(found) if meaning is None]
    played = {
        n: [cell for cell in grid.sample(n) if not cells.is_away(cell, beside_scores=True)]
        for n in free
    }
    scored = [n for n in free if _mostly(played[n], _is_result)]
    named = [n for n in scored if headings.scorer_in(grid.header[n])]
    plain = [n for n in scored if not headings.has_known_word(grid.header[n])]
    chosen = named if len(named) > 1 else sorted({*named, *plain})
    # A name that comes again heads some other figure of that player's.
    first = {name_key(headings.player_of(grid.header[n])): n for n in reversed(chosen)}
    return sorted(column for name, column in first.items() if name)


def _layout(grid: Grid, found: list[Meaning | None]) -> Layout:
    names = [grid.header[n] for n, meaning in enumerate(found) if meaning == "name"]
    if len(names) > 1 and (
        sum(map(bool, map(headings.seat_number, names))) > 1 or _has_repeats(names)
    ):
        return "seat-columns"
    if _lists_players(grid):
        return "left-out"
    if names and {"score", "rank", "winner"} & {*found}:
        return "player-rows"
    if names or not _player_columns(grid, found):
        return "left-out"
    by_day = any(
        headings.meaning_of(heading) == "date" and grid.sample(column)
        for column, heading in enumerate(grid.header[: len(found)])
    )
    by_match = {"game", "id", "winner"} & {*found} and "round" not in found
    is_log = "date" in found or by_day or by_match or _every_row_is_decided(grid, found)
    return "player-columns" if is_log else "one-match"


def _every_row_is_decided(grid: Grid, found: list[Meaning | None]) -> bool:
    """Whether each row names a winner or has places, and so is a match and not a round."""
    winners = [n for n, meaning in enumerate(found) if meaning == "winner"]
    players = _player_columns(grid, found)
    return all(
        any(not cells.is_absent(row.at(n)) for n in winners)
        or any(cells.place_in(row.at(n), only_ordinal=True) for n in players)
        for row in grid.rows
        if any(map(row.at, players)) and not headings.is_total(row.at(0), may_be_a_name=False)
    )


def _has_repeats(names: list[str]) -> bool:
    return len({*map(name_key, names)}) < len(names)
