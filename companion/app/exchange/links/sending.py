"""What goes into a link: a match as its sender sees it, or only its totals."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.app.exchange.in_play import in_play_of
from companion.app.exchange.links.encoding import Document
from companion.app.exchange.records import NIGHT_FORMAT, NIGHT_VERSION, to_record
from companion.app.handovers import handed_over
from companion.app.history import Filter, matching
from companion.app.journal import Journal
from companion.app.library import Library
from companion.app.notes import Notes
from companion.app.period import Period
from companion.app.play_source import BARE_RESULT, is_bare_result
from companion.app.roster import Roster
from companion.core.fields import as_json
from companion.core.match import Match
from companion.games import GAMES, SHEET
from companion.games.pads.builtin_pads import builtin_pad, listings
from storage.errors import StorageError


async def results_of(library: Library, night: Period) -> list[str]:
    """The ids of its finished matches, oldest first."""
    found = reversed(await matching(library, Filter(period=night)))
    return [each.id for each in found if each.status == "finished" and not each.spare]


async def hand_over(library: Library, match_ids: Sequence[str]) -> list[Journal]:
    """The matches, having noted where they stand."""
    stored = [await library.load(each) for each in match_ids]
    sent = [handed_over(each) for each in stored]
    changed = [old.id for old, new in zip(stored, sent, strict=True) if old is not new]
    if changed:
        # A link is a way off a full disk. Without the note, it may come back as a second copy.
        with suppress(StorageError):
            await library.change_together(changed, handed_over)
    return sent


def has_notes(journal: Journal) -> bool:
    return bool(journal.notes.note or journal.notes.place)


def whole_record(journal: Journal, roster: Roster, with_notes: bool) -> Document:
    if is_bare_result(journal):
        return totals_record(journal, roster, with_notes)
    record = to_record(replace(journal, notes=_shown(journal.notes, with_notes)), roster)
    if journal.status != "finished" and (in_play := in_play_of(journal)):
        record["in_play"] = in_play
    return record


def totals_record(journal: Journal, roster: Roster, with_notes: bool) -> Document:
    """A score sheet of one round, with the same id and outcome. Players go by name."""
    notes = replace(_shown(journal.notes, with_notes), source=BARE_RESULT)
    record = to_record(replace(journal, match=_totals(journal.match), notes=notes), roster)
    record["player_ids"] = [seat.player if seat.is_anonymous else "" for seat in journal.seats]
    if not any(record["player_ids"]):
        del record["player_ids"]
    return record


def together(records: Sequence[Document]) -> Document:
    if len(records) == 1:
        return records[0]
    return {"format": NIGHT_FORMAT, "version": NIGHT_VERSION, "matches": list(records)}


def with_pad_by_name(record: Document, journal: Journal) -> Document:
    """Every Tableside has the built-in pads. The totals show if a later one counts differently."""
    pad = record["setup"].get("pad", {})
    if pad.get("id") not in listings() or builtin_pad(pad["id"]).to_json() != pad:
        return record
    totals = as_json(journal.match.standing.scores)
    return record | {"setup": record["setup"] | {"pad": pad["id"]}, "pad_totals": totals}


def _shown(notes: Notes, with_notes: bool) -> Notes:
    """A detail that is left out loses its stamp too, or its blank would win a merge."""
    shown = replace(notes, source="", modified="", taken_back={})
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
    places = [1 + sum(match.ranks[other] < match.ranks[s] for other in firsts) for s in firsts]
    ends = [{}, {"winners": list(winners)}, *[{"places": places}] * bool(winners)]
    # The shortest ending that gives the same outcome.
    ended = (sheet.enter({"type": "end", **end}) for end in ends)
    same = (m for m in ended if (m.standing.winners, m.ranks) == (winners, match.ranks))
    return next(
        (each for each in same if each.rules.has_result(each.state)),
        sheet.enter({"type": "end", "winners": list(winners)}),
    )
