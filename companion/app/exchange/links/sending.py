"""What goes into a link: a match as its sender sees it, or only its totals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from companion.app.exchange.formats.in_play import in_play_of
from companion.app.exchange.formats.records import NIGHT_FORMAT, NIGHT_VERSION, to_record
from companion.app.exchange.links.encoding import Document
from companion.app.match.journal import Journal
from companion.app.match.notes import Notes
from companion.app.match.play_source import BARE_RESULT, began_as_totals
from companion.app.players.roster import Roster
from companion.core.fields import as_json
from companion.core.match import Match
from companion.games import GAMES, SHEET
from companion.games.old_pads import old_pads
from companion.games.pads.builtin_pads import builtin_pad, listings
from companion.games.pads.reader import read_pad


def has_notes(journal: Journal) -> bool:
    return bool(journal.notes.note or journal.notes.place)


def whole_record(journal: Journal, roster: Roster, with_notes: bool) -> Document:
    record = to_record(replace(journal, notes=_shown(journal, with_notes)), roster)
    if journal.status != "finished" and (in_play := in_play_of(journal)):
        record["in_play"] = in_play
    return record


def totals_record(journal: Journal, roster: Roster, with_notes: bool) -> Document:
    """A score sheet of one round, with the same id and outcome."""
    notes = replace(_shown(journal, with_notes), source=BARE_RESULT)
    return to_record(replace(journal, match=_totals(journal.match), notes=notes), roster)


def together(records: Sequence[Document]) -> Document:
    if len(records) == 1:
        return records[0]
    return {"format": NIGHT_FORMAT, "version": NIGHT_VERSION, "matches": list(records)}


def with_pad_by_name(record: Document, journal: Journal) -> Document:
    """Every Tableside has the built-in pads. The totals show if a later one counts differently."""
    pad = record["setup"].get("pad", {})
    if (pad_id := pad.get("id")) not in listings():
        return record
    totals = as_json(journal.match.standing.scores)
    named = record | {"setup": record["setup"] | {"pad": pad_id}, "pad_totals": totals}
    if pad == builtin_pad(pad_id).to_json():
        return named
    is_old = pad_id in old_pads() and pad == read_pad(old_pads()[pad_id]).to_json()
    return named | {"old_pad": True} if is_old else record


def _shown(journal: Journal, with_notes: bool) -> Notes:
    """A detail that is left out loses its stamp too, or its blank would win a merge."""
    # Totals stay marked even once they are corrected, so that they never replace anyone's moves.
    notes, source = journal.notes, BARE_RESULT if began_as_totals(journal) else ""
    shown = replace(notes, source=source, modified="", taken_back={})
    if with_notes:
        return shown
    stamps = {key: stamp for key, stamp in notes.stamps.items() if key != "place"}
    return replace(shown, note="", place="", written=None, stamps=stamps)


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
    }
    sheet = Match.begin(GAMES[SHEET], match.players, setup)
    if any(each is not None for each in points):
        sheet = sheet.enter({"type": "tally", "points": as_json(points)})
    for end in ({}, {"winners": list(winners)}):
        ended = sheet.enter({"type": "end", **end})
        is_right = (ended.standing.winners, ended.ranks) == (winners, match.ranks)
        if is_right and ended.rules.has_result(ended.state):
            return ended
    places = [1 + sum(match.ranks[other] < match.ranks[s] for other in firsts) for s in firsts]
    return sheet.enter({"type": "end", "places": places}) if winners else ended
