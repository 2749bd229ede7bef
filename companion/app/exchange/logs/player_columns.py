"""Which columns are players', in a sheet that has their names as its headings.

A heading proves nothing, so the column's numbers are compared with those of the others.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from statistics import median

from companion.app.exchange.logs import cells, headings
from companion.app.exchange.logs.grid import Grid
from companion.app.exchange.logs.questions import Asker
from companion.app.exchange.logs.reading import Meaning
from companion.app.exchange.logs.table import Row
from companion.core.fields import quoted

# Up to three words, of letters and what names have between them.
_LIKE_A_NAME = re.compile(r"[^\W\d_]+(?:[-.'’ 　・&/+]{1,3}[^\W\d_]+){0,2}\.?")
_INNER_CAPITAL = re.compile(r"^[a-z]+[A-Z]")
_NUMBER_AND_WORDS = re.compile(r"-?\d+(?: ?[(?!]| [^\W\d])")
_ROWS_COMPARED = 200
# What a column may be worked out as from the rest of its row, and how many rows show that it is.
# Only a sum is also found to the left of what it is made from.
_FORMULAS: list[tuple[Callable[[list[float]], float], int]] = [
    (sum, 2),
    (lambda others: abs(others[0] - others[-1]), 3),
    (lambda others: others[0] - others[-1], 3),
    (len, 3),
    (max, 4),
    (min, 4),
]


def possible_players(grid: Grid, found: list[Meaning | None]) -> list[int]:
    """The columns that have results, under headings that do not say what else they hold."""
    headed = [cells.key_of_name(heading) for heading in grid.header]
    winners = grid.sample(found.index("winner")) if "winner" in found else []
    has_winners = any(cells.key_of_name(winner) in headed for winner in winners)

    def is_result(cell: str) -> bool:
        is_marked = has_winners and cells.flag_in(cell) is not None
        return cells.is_result(cell) or is_marked or bool(_NUMBER_AND_WORDS.match(cell))

    return [
        column
        for column, meaning in enumerate(found)
        if meaning is None
        and any(map(is_result, grid.sample(column)))
        and not headings.has_known_word(headings.player_of(grid.header[column]))
    ]


def player_columns(
    grid: Grid, found: list[Meaning | None], asker: Asker, known_names: Collection[str]
) -> list[int]:
    """Those that are not chosen already. Also marks the columns that have their places."""
    chosen = [column for column, meaning in enumerate(found) if meaning == "player"]
    possible = possible_players(grid, found)
    # Columns without a heading, before the first player, number the rows or the weeks.
    first = next((n for n in sorted([*chosen, *possible]) if grid.header[n]), len(found))
    possible = [column for column in possible if column >= first]
    check = _Check(grid, found, sorted([*chosen, *possible]), known_names)
    players = []
    for column, why in check.doubts(possible):
        rows = [row.number for row in grid.rows if row.at(column)][:3] if why else []
        heading, key = quoted(grid.heading(column)), grid.keys[column]
        options = ("player", "skip") if why in ("alone", "crowded", "text") else ("skip", "player")
        if not why or asker.ask("column", options, rows, key, why, column=heading) == "player":
            players.append(column)
    for column, heading in enumerate(grid.header):
        if found[column] in (None, "rank"):
            is_own = owner_of_places(grid, heading, [*chosen, *players]) is not None
            found[column] = "rank" if is_own else found[column] and "skip"
    return players


def owner_of_places(grid: Grid, heading: str, players: list[int]) -> int | None:
    """The player's column that a heading such as `Ann Rank` belongs to."""
    found = headings.parts(heading)
    rest = tuple(part for part in found if headings.meaning_of(part) != "rank")
    own = (n for n in players if headings.parts(headings.player_of(grid.header[n])) == rest)
    return next(own, None) if rest != found else None


def _is_regular(numbers: list[float]) -> bool:
    """Whether they stay the same, or count up."""
    return {later - earlier for earlier, later in pairwise(numbers)} in ({0}, {1})


def _numbers(grid: Grid, columns: list[int]) -> Iterator[tuple[Row, dict[int, float]]]:
    """Of the first rows that are no totals."""
    for row in grid.rows[:_ROWS_COMPARED]:
        read = {n: cells.score_in(row.at(n), grid.table.decimal) for n in columns}
        numbers = {column: float(number) for column, number in read.items() if number is not None}
        labels = row.cells[: columns[0]] if columns else ()
        if numbers and not any(headings.is_figure(cell, may_be_a_name=True) for cell in labels):
            yield row, numbers


class _Check:
    def __init__(
        self, grid: Grid, found: list[Meaning | None], columns: list[int], known: Collection[str]
    ) -> None:
        self._grid, self._found, self._columns, self._known = grid, found, columns, known
        self._names = {n: cells.key_of_name(headings.player_of(grid.header[n])) for n in columns}
        self._winner = found.index("winner") if "winner" in found else None
        stated = [] if self._winner is None else grid.sample(self._winner)
        self._winners = {*map(cells.key_of_name, stated)}
        self._rows = [*_numbers(grid, columns)]
        others = [n for n, meaning in enumerate(found) if meaning in (None, "score", "count")]
        figures = sum(n not in columns and grid.mostly(n, cells.is_number) for n in others)
        # Among many other figures, an unknown word is as likely one more as it is a name.
        self._is_crowded = figures > max(2, len(columns)) and not self._winners & {
            *self._names.values()
        }

    def doubts(self, possible: list[int]) -> list[tuple[int, str]]:
        """Each column with why it may be no player's, or with nothing."""
        keys, names = self._grid.keys, self._names
        possible = [column for column in possible if not self._is_a_players_figure(column)]
        scored = [n for n in possible if headings.scorer_in(self._grid.header[n])]
        first = {names[n]: n for n in reversed([*scored, *possible])}
        again = [n for n in possible if names[n] and first[names[n]] != n]
        # Where several names come again, they head another figure of each player's.
        possible = [n for n in possible if n not in again or len(again) == 1]
        doubts = {n: "repeated" if n in again else self._by_heading(n, scored) for n in possible}
        self._columns = [n for n in self._columns if not doubts.get(n) and n not in again]
        # From the right, where a column that is worked out from the others stands.
        for column in reversed(possible):
            if not doubts[column] and not self._is_proven(column):
                doubts[column] = self._by_numbers(column)
                self._columns = [n for n in self._columns if n != column or not doubts[column]]
        if 2 * sum(map(bool, doubts.values())) > len(doubts):
            doubts |= {n: "crowded" for n in self._columns if n in doubts and not self._is_sure(n)}
        first_player, last_player = min(self._columns, default=0), max(self._columns, default=-2)
        for column in range(max(first_player - 1, 0), min(last_player + 2, len(keys))):
            is_between = first_player < column < last_player
            if column not in names and self._may_be_a_name(column, is_between=is_between):
                doubts[column] = "heading"
        return sorted(doubts.items())

    def _may_be_a_name(self, column: int, *, is_between: bool) -> bool:
        """For a heading beside the players' that is a known word, as Elo is, or has one."""
        heading, words = self._grid.header[column], headings.parts(self._grid.header[column])
        is_like_a_name = heading.istitle() and "." not in heading
        if not (is_like_a_name and self._grid.mostly(column, cells.is_number)):
            return False
        if self._found[column] is not None:
            return is_between and self._found[column] == "skip" and headings.is_also_a_name(heading)
        known = {word for name in self._names.values() for word in headings.parts(name)}
        unknown = [word for word in words if not headings.meaning_of(word)]
        return (
            len(words) == 2
            and len(unknown) == 1
            and unknown[0].isalpha()
            and unknown[0] not in known
        )

    def _is_a_players_figure(self, column: int) -> bool:
        """Such as `Ann Win` beside `Ann`."""
        own = {*headings.parts(self._names[column])}
        others = ({*headings.parts(name)} for name in self._names.values())
        return any(
            other and other < own and any(map(headings.meaning_of, own - other)) for other in others
        )

    def _is_sure(self, column: int) -> bool:
        return self._is_proven(column) or bool(headings.scorer_in(self._grid.header[column]))

    def _is_proven(self, column: int) -> bool:
        return self._names[column] in self._winners or self._names[column] in self._known

    def _by_heading(self, column: int, scored: list[int]) -> str:
        grid, name = self._grid, self._names[column]
        if self._is_proven(column):
            return ""
        if column in grid.table.hidden_columns:
            return "hidden"
        if not name:
            return "unheaded"
        own = headings.parts(name)
        if any({*headings.parts(other)} < {*own} for other in self._names.values() if other):
            return "longer-name"
        written = headings.player_of(grid.header[column])
        is_seat = headings.seat_heading(written).is_seat
        is_odd = not _LIKE_A_NAME.fullmatch(written) or _INNER_CAPITAL.match(written)
        if (is_odd and not is_seat) or (len(scored) > 1 and column not in scored):
            return "heading"
        if column not in scored and self._is_crowded:
            return "crowded"
        is_away = [cells.is_away(cell, beside_scores=True) for cell in grid.sample(column)]
        results = sum(map(cells.is_result, grid.sample(column))) + sum(is_away)
        results += len(is_away) == 1
        return "text" if 3 * results < len(is_away) and self._winner is None else ""

    def _by_numbers(self, column: int) -> str:
        others = [n for n in self._columns if n != column]
        if not others:
            return "alone" if len(self._names) == 1 else ""
        rows = [
            (numbers[column], rest)
            for _, numbers in self._rows
            if column in numbers and (rest := [numbers[n] for n in others if n in numbers])
        ]
        if len(others) > 1 and self._is_worked_out(rows, is_last=column > max(others)):
            return "worked-out"
        sizes = [(abs(own), median(map(abs, rest))) for own, rest in rows]
        is_smaller = sum(3 * own < usual for own, usual in sizes)
        is_larger = sum(own > 3 * usual > 0 for own, usual in sizes)
        is_other_size = 10 * max(is_smaller, is_larger) >= 9 * len(rows) or (
            len(rows) > 4 and 3 * max(own for own, _ in sizes) < median(usual for _, usual in sizes)
        )
        if len(self._rows) == len(sizes) == 1:
            # In one match, a player may well be far behind.
            is_shown = 0 < 10 * min(sizes[0]) < max(sizes[0])
        else:
            is_shown = self._are_enough(len(rows), 3)
        if len(others) > 1 and is_shown and is_other_size:
            return "scale"
        if self._beats_the_winners(column, others) or self._is_one_of_many_losers(len(rows)):
            return "never-wins"
        return "apart" if len(others) > 1 and self._stands_apart(column, others) else ""

    def _are_enough(self, rows: int, fewest: int) -> bool:
        """To raise a doubt. A shorter log has no more to show than all of its rows."""
        return rows >= min(fewest, max(len(self._rows), 2))

    def _is_worked_out(self, rows: list[tuple[float, list[float]]], *, is_last: bool) -> bool:
        own, beside = [number for number, _ in rows], [rest[0] for _, rest in rows]
        if len(rows) > 2 and self._are_enough(len(rows), 4) and _is_regular(own):
            return not _is_regular(beside)
        if len(rows) > 2 and len({round(sum(rest), 6) for _, rest in rows}) == 1 < len({*own}):
            # Without it, the others balance in every row.
            return len({tuple(rest) for _, rest in rows}) > 2
        return any(
            self._are_enough(len(rows), fewest)
            and all(abs(number - formula(rest)) < 1e-6 for number, rest in rows)
            for formula, fewest in _FORMULAS[: None if is_last else 1]
            if all(len(rest) > 1 for _, rest in rows)
        )

    def _beats_the_winners(self, column: int, others: list[int]) -> bool:
        """Whether it has the highest number in rows whose winner has the highest of the rest."""
        beaten = 0
        for row, numbers in self._rows:
            rest = {self._names[n]: numbers[n] for n in others if n in numbers}
            winning = rest.get(cells.key_of_name(row.at(self._winner)))
            if winning is not None and len(rest) > 1 and winning == max(rest.values()):
                beaten += numbers.get(column, winning) > winning
        return beaten > 1

    def _is_one_of_many_losers(self, matches: int) -> bool:
        winners = len(self._winners & {*self._names.values()})
        return matches >= 10 and 0 < 3 * winners < len(self._names)

    def _stands_apart(self, column: int, others: list[int]) -> bool:
        """Whether other columns lie between it and the players, who stand side by side."""

        def are_neighbours(left: int, right: int) -> bool:
            return not any(
                self._grid.sample(n) for n in range(left + 1, right) if not self._names.get(n)
            )

        nearest = min(others, key=lambda other: abs(other - column))
        together = any(are_neighbours(*pair) for pair in pairwise(others))
        return together and not are_neighbours(*sorted((column, nearest)))
