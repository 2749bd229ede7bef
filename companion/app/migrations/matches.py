"""A match of formats 1 and 2, from its file or from a record."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from companion.app.basics.derived_id import digest
from companion.app.migrations.documents import OLD_RUN, Json, counted_edits
from companion.app.migrations.handovers import handover_key, seen_by_handovers
from companion.core.match import Match
from companion.core.refusal import Refusal
from companion.games import GAMES
from storage.errors import SHAPE_ERRORS

_FLAGS = ("abandoned", "deleted", "ignored")
# Later than any count that an old release reached.
_LAST = {OLD_RUN: 10**9}


def present_match(tables: Json) -> Json:
    """A diverged copy had a file of its own. It gets its match's id, and is merged into that."""
    (head,) = tables["match"]
    head, actions = {**head}, tables["actions"]
    # What is amiss here makes the match unreplayable, which is not for a migration to say.
    with suppress(*SHAPE_ERRORS):
        moves = [head["setup"], actions[: head["cursor"]]]
        notes = {**head["notes"], "started": head["started"], "id": head["id"]}
        key, was_changed = _handover_key(head, moves[1]), bool(head["revision"])
        head |= present_details(notes, digest(moves), key, was_changed=was_changed)
        head["id"] = notes.get("copy_of") or head["id"]
        actions = [*_actions(head, actions)]
    return {"match": [head], "actions": actions}


def _handover_key(head: Json, actions: list[Json]) -> str:
    seats, setup, entries = head["seats"], head["setup"], list[Json]()
    for row in actions:
        entries[row.get("keep", len(entries)) :] = row.get("entries", ())
        seats, setup = row.get("seats") or seats, row.get("setup") or setup
    return handover_key(head["game"], [player for player, _ in seats], setup, entries)


def present_details(
    old: Mapping[str, Any], moves: str, position: str | None, *, was_changed: bool
) -> Json:
    """The notes, origin and ancestry. `moves` and `position` name this copy's, in two ways.

    The order of moves was not stored, so most matches get no versions, and are then compared by
    their positions. Diverged copies, plays from BG Stats and hand-overs get one.
    """
    kept = old.get("edits", {})
    notes = {key: old[key] for key in ("note", "place", *_FLAGS) if key in old}
    edits = counted_edits(notes, kept.get("stamps", {}))
    if "texts" in kept or "replaced" in kept:
        replaced = dict.fromkeys(kept.get("replaced", ()), 1)
        texts = [[text, {**replaced, name: 1}] for name, text in kept.get("texts", ())]
        edits["note"] = texts or [["", {**replaced, digest(replaced): 1}]]
    if length := kept.get("length"):
        edits["minutes"] = [[length[1], {OLD_RUN: length[0]}]]
    if (date := kept.get("redating")) and (started := old.get("started")):
        edits["date"] = [[[started, date[1]], {OLD_RUN: date[0]}]]
    origin, seen = _origin(old), {}
    if origin.get("kind") == "play":
        seen = {"bg-stats": _seconds(origin)} | ({moves: 1} if was_changed else {})
    if kept.get("branch") or old.get("copy_of"):
        # Among equals, the copy whose branch sorts last counted, and still does.
        seen = seen or {kept.get("branch", "") + moves: 1}
        # Format 1 did not mark the first copy, which may be deleted. So the other counts for now.
        answer = kept.get("answer") if kept else (1, 1)
        edits = _with_flags_of_a_copy(edits, notes, answer, seen)
    seen = seen or {**seen_by_handovers(kept.get("handovers", {}), position)}
    if old.get("copy_of"):
        origin["former_id"] = old["id"]
    ancestry = {"seen": [seen]} if seen else {}
    return {"notes": notes | {"edits": edits}, "origin": origin, "ancestry": ancestry}


def _with_flags_of_a_copy(edits: Json, notes: Json, answer: Any, seen: Json) -> Json:
    """A flag was one copy's own. It now holds for the match only if every copy had it."""
    edits = {key: each for key, each in edits.items() if key not in _FLAGS}
    edits |= {key: [[False, _LAST]] for key in _FLAGS if not notes.get(key)}
    if any(notes.get(key) for key in _FLAGS):
        edits["choice"] = [[[seen, 2, False], _LAST]]
    elif answer:
        edits["choice"] = [[[seen, answer[1], True], {OLD_RUN: answer[0]}]]
    return edits


def _origin(old: Mapping[str, Any]) -> Json:
    """A play's facts were JSON inside a text. The first release's have no `version`."""
    kept = old.get("edits", {})
    origin = {"modified": kept["modified"]} if kept.get("modified") else {}
    if not old.get("source"):
        return origin | ({"kind": "logged"} if kept.get("logged") else {})
    facts: Json = {}
    with suppress(*SHAPE_ERRORS):
        facts = {**json.loads(old["source"])}
    marks, is_whole = facts.pop("marks", {}), facts.pop("version", 0)
    is_play = is_whole or "edits" not in old or facts.get("play") or "uuid" in facts.get("game", {})
    kind = "totals" if marks.get("csv") else "play" if is_play else "log"
    return origin | {"kind": kind, "facts": facts | marks | {"partial": not is_whole}}


def _seconds(origin: Json) -> int:
    if origin["facts"]["partial"] or "modified" not in origin:
        return 1 if origin["facts"]["partial"] else 2
    modified = datetime.fromisoformat(origin["modified"]).replace(tzinfo=None)
    return int((modified - datetime.min).total_seconds())


def _actions(head: Json, rows: list[Json]) -> Iterator[Json]:
    """In format 1 a typed number named its round, and lapsed once the match was past that."""
    typed_in: int | None = None
    entries: list[Json] = []
    seats, setup = head["seats"], head["setup"]
    for row in rows:
        row = {**row}
        if "pick" in row:
            typed_in, *row["pick"] = row["pick"]
        elif "typed" in row:
            row["pick"] = row.pop("typed")
        else:
            entries[row.get("keep", len(entries)) :] = row.get("entries", ())
            seats, setup = row.get("seats") or seats, row.get("setup") or setup
            if typed_in and (_is_scored(row) or _round(head, seats, setup, entries) > typed_in):
                row["clears_picks"], typed_in = True, None
        yield row


def _is_scored(row: Json) -> bool:
    return not row.get("label") and any(e.get("type") == "tally" for e in row.get("entries", ()))


def _round(head: Json, seats: list[list[str]], setup: Json, entries: list[Json]) -> int:
    with suppress(Refusal, KeyError):
        match = Match.begin(GAMES[head["game"]], [name for _, name in seats], setup)
        return match.replay(entries).standing.round
    return 0
