"""Plays as the first release imported them: without teams or places, and with guests as players."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from companion.app.match.journal import Action, Journal, Seat
from companion.app.match.play_source import is_first_reading, own_scores, source_of
from companion.app.players.roster import RosterMerger
from companion.core.fields import as_json
from companion.core.names import name_key


def was_changed_from(ours: Journal, play: Journal) -> bool:
    """Whether `ours` is the first release's reading of `play`, changed here since."""
    if not (is_first_reading(ours) and ours.revision):
        return False
    match = play.match
    by_seat = dict(enumerate(match.rules.reported_scores(match.state)))
    points = list((by_seat | own_scores(play, source_of(play))).values())
    if match.sides.teams:
        # A team's one score may have been written beside only one of its players.
        seats = zip(points, source_of(play).seats, strict=False)
        points = [score if facts.get("score", "") != "" else None for score, facts in seats]
    stated = {"points": as_json(points), "winners": list(match.standing.winners)}
    entries = (entry for each in takewhile(_was_imported, ours.actions) for entry in each.entries)
    return len(ours.opening.seats) == len(play.seats) and all(
        entry.get(key, value) == value for entry in entries for key, value in stated.items()
    )


def _was_imported(action: Action) -> bool:
    """A play's times have no zone, unlike those of moves that are made here."""
    return not action.label and datetime.fromisoformat(action.at).tzinfo is None


def misread_guests(versions: Collection[Journal]) -> Iterator[Seat]:
    """The seats that the first release gave to a player, where another version has a guest."""
    for old in filter(is_first_reading, versions):
        for new in versions:
            for before, now in zip(old.opening.seats, new.opening.seats, strict=False):
                if now.is_anonymous and not before.is_anonymous:
                    yield before


def retire_guests(players: RosterMerger, guests: Iterable[Seat], seated: Iterable[Seat]) -> None:
    """Takes each off the roster, unless they are in a match, or were renamed or merged."""
    roster = players.roster()
    in_use = {roster.at(seat).id for seat in seated}
    for guest in guests:
        person = roster.at(guest)
        rows = [row for row in roster.everyone if roster.find(row.id) == person]
        if person.id not in in_use and {name_key(r.name) for r in rows} == {name_key(guest.name)}:
            for row in rows:
                players.add(replace(row.as_former_guest(), unstamped=False))
