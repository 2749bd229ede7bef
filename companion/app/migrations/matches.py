"""A match of formats 1 and 2, from its file or from a record."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from companion.app.basics.bg_stats_versions import PARTLY_READ, seen_in_bg_stats
from companion.app.basics.derived_id import digest
from companion.app.basics.edits import FLAGS, NO_SAY, ONE_COPY
from companion.app.basics.versions import Seen
from companion.app.migrations.documents import OLD_RUN, Json, counted_edits
from companion.app.migrations.positions import OldPosition
from storage.errors import SHAPE_ERRORS

# Later than any count that an old release reached.
_LAST = {OLD_RUN: 10**9}


def present_match(tables: Json) -> Json:
    """A diverged copy had a file of its own. It gets its match's id, and is merged into that."""
    (head,) = tables["match"]
    head, actions = {**head}, tables["actions"]
    # What is amiss here makes the match unreplayable, which is not for a migration to say.
    with suppress(*SHAPE_ERRORS):
        notes = {**head["notes"], "started": head["started"], "id": head["id"]}
        head |= present_details(notes, position_in(tables), was_changed=bool(head["revision"]))
        head["id"] = notes.get("copy_of") or head["id"]
        actions = [*_actions(head, actions)]
    return {"match": [head], "actions": actions}


def position_in(tables: Json) -> OldPosition:
    (head,) = tables["match"]
    position = OldPosition(head["game"], head["seats"], head["setup"])
    for action in tables["actions"][: head["cursor"]]:
        position.apply(action)
    return position


def present_details(old: Mapping[str, Any], position: OldPosition, *, was_changed: bool) -> Json:
    """The notes, origin and ancestry.

    The order of moves was not stored, so most matches get no versions, and are then compared by
    their positions. Diverged copies, plays from BG Stats and hand-overs get one.
    """
    kept = old.get("edits", {})
    notes = {key: old[key] for key in ("note", "place", *FLAGS) if key in old}
    edits = counted_edits(notes, kept.get("stamps", {}))
    if "texts" in kept or "replaced" in kept:
        replaced = dict.fromkeys(kept.get("replaced", ()), 1)
        texts = [[text, {**replaced, name: 1}] for name, text in kept.get("texts", ())]
        edits["note"] = texts or [["", {**replaced, digest(replaced): 1}]]
    if length := kept.get("length"):
        edits["minutes"] = [[length[1], {OLD_RUN: length[0]}]]
    if (date := kept.get("redating")) and (started := old.get("started")):
        edits["date"] = [[[started, date[1]], {OLD_RUN: date[0]}]]
    origin, seen = _origin(old), dict[str, int]()
    if origin.get("kind") == "play":
        read = (
            PARTLY_READ if origin["facts"]["partial"] else seen_in_bg_stats(origin.get("modified"))
        )
        seen = {**read, **(position.as_version() if was_changed else {})}
    if kept.get("branch") or old.get("copy_of"):
        # Among equals, the copy whose branch sorts last counted. `#` makes that decide still.
        name = f"#{kept.get('branch') or old['id']}"
        copy, seen = seen or {name: 1}, seen or {name: 1, **position.as_version()}
        edits = {key: each for key, each in edits.items() if key not in FLAGS}
        edits |= _flags_of_a_copy(old, name, position.is_link) | _choice(old, copy)
    seen = seen or {**position.seen_by_handovers(kept.get("handovers", {}))}
    if old.get("copy_of"):
        origin["former_id"] = old["id"]
    ancestry = {"seen": [seen]} if seen else {}
    return {"notes": notes | {"edits": edits}, "origin": origin, "ancestry": ancestry}


def _flags_of_a_copy(old: Mapping[str, Any], name: str, is_link: bool) -> Json:
    """A flag was one copy's own. It now holds for the match only if every copy had it."""
    kept = old.get("edits", {})
    # A link comes without the other copies, and format 1 did not mark the first copy as one.
    when_set = ONE_COPY if kept.get("branch") and not is_link else NO_SAY
    return {
        key: [[when_set if is_set else False, {**_LAST, name: count + 1}]]
        for key in FLAGS
        for is_set in [bool(old.get(key))]
        # Format 1 counted no edits, but a flag that is set has had one.
        for count in [kept.get("stamps", {}).get(key, int(is_set))]
    }


def _choice(old: Mapping[str, Any], copy: Seen) -> Json:
    if any(old.get(key) for key in FLAGS):
        return {"choice": [[[copy, 2, False], _LAST]]}
    # Format 1 did not mark the first copy, which may be deleted. So the other counts for now.
    answer = old["edits"].get("answer") if old.get("edits") else (1, 1)
    return {"choice": [[[copy, answer[1], True], {OLD_RUN: answer[0]}]]} if answer else {}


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


def _actions(head: Json, rows: list[Json]) -> Iterator[Json]:
    """In format 1 a typed number named its round, and lapsed once the match was past that."""
    typed_in: int | None = None
    position = OldPosition(head["game"], head["seats"], head["setup"])
    for row in rows:
        row = {**row}
        if "pick" in row:
            typed_in, *row["pick"] = row["pick"]
        elif "typed" in row:
            row["pick"] = row.pop("typed")
        else:
            position.apply(row)
            if typed_in and (_is_scored(row) or position.round() > typed_in):
                row["clears_picks"], typed_in = True, None
        yield row


def _is_scored(row: Json) -> bool:
    return not row.get("label") and any(e.get("type") == "tally" for e in row.get("entries", ()))
