"""Asks about numbers that look like places, and about zeros that look like absences."""

from collections import defaultdict
from itertools import takewhile
from statistics import median

from companion.app.exchange.logs import cells
from companion.app.exchange.logs.lines import Line
from companion.app.exchange.logs.play import Result
from companion.app.exchange.logs.questions import Asker
from companion.app.exchange.logs.reading import Reading


def explain_numbers(lines: list[Line], reading: Reading, asker: Asker) -> None:
    """Changes the lines' results as the answers say."""
    if "round" in reading.meanings or not lines:
        return
    by_game: defaultdict[str, list[Line]] = defaultdict(list)
    for line in lines:
        by_game[cells.key_of_name(line.game)].append(line)
    is_whole_sheet = _look_like_places(lines) or _are_only_rankings(lines)
    for game, own in ({"": lines} if is_whole_sheet else by_game).items():
        is_own = _look_like_places(own) or (len(own) > 1 and _are_only_rankings(own))
        if (is_whole_sheet or is_own) and asker.given.get("wins") != "low":
            rows = [number for line in own[:3] for number in line.numbers]
            if asker.ask("numbers", ("places", "scores"), rows, game) == "places":
                for line in own:
                    line.results = [_as_place(each) for each in line.results if each.total != 0]
    if reading.layout == "player-columns" and {"date", "game"} & {*reading.meanings}:
        _ask_about_zeros(lines, asker)


def without_waiting_rows(lines: list[Line], reading: Reading, asker: Asker) -> list[Line]:
    """Asks about rows of zeros at the end, or with a note. Elsewhere such a row is a tie."""
    waiting = [*takewhile(_has_only_zeros, reversed(lines))]
    note = reading.column("note")
    waiting += [e for e in lines if e.rows[0].at(note) and _has_only_zeros(e)]
    rows = sorted({line.numbers[0] for line in waiting})
    if rows and asker.ask("unplayed", ("leave-out", "tie"), rows[:3]) == "leave-out":
        left_out = {*rows}
        return [line for line in lines if line.numbers[0] not in left_out]
    return lines


def _has_only_zeros(line: Line) -> bool:
    is_stated = line.winners or any(each.won or each.place for each in line.results)
    return len(line.results) > 1 and not is_stated and all(r.total == 0 for r in line.results)


def _are_only_rankings(lines: list[Line]) -> bool:
    """Whether each row counts exactly 1, 2, 3, which is a sign in however few rows.

    Not with only two players, as 2 to 1 is a common score.
    """
    rows = [[each.total for each in line.results if not each.place] for line in lines[:200]]
    are_exact = all(len(row) > 1 and {*row} == {*range(1, len(row) + 1)} for row in rows)
    return are_exact and max(map(len, rows)) > 2


def _look_like_places(lines: list[Line]) -> bool:
    lines = [line for line in lines[:200] if not any(each.place for each in line.results)]
    rows = [[r.total for r in line.results if r.total] for line in lines]
    if len(rows) < (3 if max(map(len, rows), default=0) > 2 else 5):
        return False
    counts = (len(line.results) for line in lines)
    in_range = sum({*row} <= {*range(1, n + 1)} for row, n in zip(rows, counts, strict=True))
    rankings = sum(cells.is_ranking(row) and 2 in row for row in rows)
    varies = (
        len({(line.results[0].name, line.results[0].total) for line in lines if line.results}) > 1
    )
    return varies and 10 * in_range >= 9 * len(rows) and 2 * rankings > len(rows)


def _as_place(result: Result) -> Result:
    place = None if result.total is None else cells.place_in(str(result.total))
    return result._replace(points=(None,), place=place) if place else result


def _ask_about_zeros(lines: list[Line], asker: Asker) -> None:
    played = [line for line in lines[:200] if not _has_only_zeros(line)]
    totals = [each.total for line in played for each in line.results]
    sizes, zeros = [abs(float(each)) for each in totals if each], totals.count(0)
    players = {len(line.results) for line in played}
    if len(players) != 1 or min(players) < 3 or zeros < 3 or 5 * zeros <= len(sizes):
        return
    rows = [line.numbers[0] for line in played if any(each.total == 0 for each in line.results)]
    if (
        sizes
        and median(sizes) > 4
        and asker.ask("zeros", ("absent", "scores"), rows[:3]) == "absent"
    ):
        for line in lines:
            line.results = [each for each in line.results if each.total != 0]
