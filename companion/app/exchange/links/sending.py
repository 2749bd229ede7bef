"""What goes into a link: a match as its sender sees it, or only its totals."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from companion.app.exchange.formats.in_play import in_play_of
from companion.app.exchange.formats.names_seen import seen_by_each_name
from companion.app.exchange.formats.records import to_record
from companion.app.exchange.links.encoding import Document
from companion.app.match.editing import versions_of
from companion.app.match.journal import Journal
from companion.app.match.origin import Origin
from companion.app.migrations.records import old_pad_keys
from companion.app.players.roster import Roster
from companion.core.fields import as_json
from companion.core.match import Match
from companion.games import GAMES, SHEET
from companion.games.pads.builtin_pads import builtin_pad, listings


def whole_record(journal: Journal, roster: Roster, withheld: Collection[str]) -> Document:
    """`withheld` names the texts that stay here: the note, the place or both."""
    record = _record(journal, roster, withheld)
    in_play = {"in_play": in_play_of(journal), "typed": journal.ancestry.typed}
    return record | {k: v for k, v in in_play.items() if v and journal.status != "finished"}


def totals_record(journal: Journal, roster: Roster, withheld: Collection[str]) -> Document:
    """A score sheet of one round, with the same id and outcome."""
    ancestry = replace(journal.ancestry, seen=versions_of(journal))
    totals = replace(journal, match=_totals(journal.match), ancestry=ancestry)
    return _record(replace(totals, origin=Origin("totals")), roster, withheld)


def with_pad_by_name(record: Document, journal: Journal) -> Document:
    """Every Tableside has the built-in pads. The totals show if a later one counts differently."""
    pad = record["setup"].get("pad", {})
    if (pad_id := pad.get("id")) not in listings():
        return record
    totals = as_json(journal.match.standing.scores)
    named = record | {"setup": record["setup"] | {"pad": pad_id}, "pad_totals": totals}
    if pad == builtin_pad(pad_id).to_json():
        return named
    return named | keys if (keys := old_pad_keys(pad)) else record


def _record(journal: Journal, roster: Roster, withheld: Collection[str]) -> Document:
    notes = journal.notes.without_texts(withheld)
    record = to_record(replace(journal, notes=notes, origin=Origin(journal.origin.kind)), roster)
    names = seen_by_each_name(journal, roster)
    return record | ({"names_seen": names} if any(names) else {})


def _totals(match: Match[Any]) -> Match[Any]:
    firsts = [team[0] for team in match.sides.seats_of_each(len(match.players))]
    reported, (scores, _, winners, *_) = match.rules.reported_scores(match.state), match.standing
    # A counter that nobody moved still has its starting points.
    points = [scores[seat] if scores[seat] else reported[seat] for seat in firsts]
    setup = {
        "title": match.title or "".join(match.rules.spellings[:1]),
        "wins": "low" if match.lowest_wins else "high",
        "teams": as_json(match.sides.teams),
        "cooperative": match.sides.cooperative,
        "played_under": match.rules.variant(match.setup, len(match.players)),
    }
    sheet = Match.begin(GAMES[SHEET], match.players, setup)
    if any(each is not None for each in points):
        sheet = sheet.enter({"type": "tally", "points": as_json(points)})
    sheet = sheet.enter(
        *({"type": "leave", "seat": s} for s in match.rules.left_early(match.state))
    )
    for end in ({}, {"winners": list(winners)}):
        ended = sheet.enter({"type": "end", **end})
        is_right = (ended.standing.winners, ended.ranks) == (winners, match.ranks)
        if is_right and ended.rules.has_result(ended.state):
            return ended
    places = [1 + sum(match.ranks[other] < match.ranks[s] for other in firsts) for s in firsts]
    return sheet.enter({"type": "end", "places": places}) if winners else ended
