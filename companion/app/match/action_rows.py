"""A journal's actions and seats as stored rows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from companion.app.basics.clock import checked_time
from companion.app.basics.type_checks import expect, expect_all, expect_name
from companion.app.match.journal import Action, Pick, Seat
from storage.store import Row


def read_seats(raw: Any) -> tuple[Seat, ...]:
    return tuple(Seat(*expect_all(str, seat)) for seat in raw)


def checked_seats(raw: Any) -> tuple[Seat, ...]:
    """Also validates the names, which can reach the roster even from an action that was undone."""
    return tuple(Seat(seat.player, expect_name(seat.name)) for seat in read_seats(raw))


def action_row(action: Action) -> Row:
    row = {key: value for key, value in vars(action).items() if value}
    if action.keep is not None:
        row["keep"] = action.keep
    if pick := row.pop("pick", None):
        if pick.round is None:
            row["typed"] = [pick.seat, pick.value, *filter(None, [pick.row])]
        else:
            row["pick"] = [pick.round, pick.seat, pick.value]
    return row


def read_actions(rows: Iterable[Row]) -> tuple[Action, ...]:
    """Also upgrades format 1, which has no `clears_picks`: there, a `tally` cleared the picks.

    `tally` is named here only as part of that stored format. A new game need not have one.
    """
    actions, old_picks = [], False
    for action in map(_read_action, rows):
        if action.pick:
            old_picks |= action.pick.round is not None
        elif (
            old_picks and not action.label and any(e.get("type") == "tally" for e in action.entries)
        ):
            action, old_picks = replace(action, clears_picks=True), False
        actions.append(action)
    return tuple(actions)


def _read_action(row: Row) -> Action:
    return Action(
        checked_time(row["at"]),
        expect_all(dict, row.get("entries", [])),
        _read_pick(row),
        expect(str, row.get("label", "")),
        expect(int, row["keep"]) if "keep" in row else None,
        checked_seats(row["seats"]) if "seats" in row else None,
        expect(dict, row["setup"]) if "setup" in row else None,
        expect(bool, row.get("clears_picks", False)),
        expect(bool, row.get("while_abandoned", False)),
        expect(bool, row.get("gathered", False)),
    )


def _read_pick(row: Row) -> Pick | None:
    if typed := row.get("typed"):
        return Pick(
            expect(int, typed[0]), expect(str, typed[1]), None, *expect_all(str, typed[2:3])
        )
    if old := row.get("pick"):
        return Pick(expect(int, old[1]), expect(str, old[2]), expect(int, old[0]))
    return None
