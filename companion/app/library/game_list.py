"""What is known of games: their names, which are one, their facts, and the user's own pads."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.app.basics.derived_id import digest
from companion.app.basics.edits import Edit, Edits, edited, latest, merged_edits, read_edits, shown
from companion.app.basics.runs import after_edit
from companion.app.basics.stored import field_readers, read
from companion.app.basics.versions import Seen, has_seen, joined
from companion.app.library.box_facts import with_box_facts
from companion.app.library.game_facts import (
    FactsRow,
    GameFacts,
    ListedGame,
    combined,
    facts_in,
    merged_rows,
    rows_with,
    shown_facts,
)
from companion.app.library.game_identity import game_key, is_built_in, present_key, title_key
from companion.core.fields import Field, Fields
from companion.core.label import Label, read_label
from companion.core.names import LONGEST_TITLE, name_key, one_line
from companion.core.refusal import Refusal
from companion.games import GAMES
from companion.games.pads.builtin_pads import listings
from storage.errors import SHAPE_ERRORS

# The translator uses this module, and must work without TinyDB.
if TYPE_CHECKING:
    from storage.store import Tables

GAMES_FILE = "games.json"
# Never the id of a built-in pad or the name of a kind, and safe in an address.
_OWN_PAD_ID = re.compile(r"own-[0-9a-f]{12}")
# Wider than today's pictures and colours, so that a choice made in a later release is kept.
_LOOK_NAME = re.compile(r"[a-z0-9-]{1,40}")


@dataclass(frozen=True)
class Naming:
    """What became of the game with some key."""

    # How a game that is known only by a typed title was written. Its key has lost that.
    spelling: str = ""
    # Of its `name`, what it is `merged_into`, and any `picture`, `colour` or `GameFacts` that the
    # user has set.
    edits: Edits = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self._shown("name")

    @property
    def merged_into(self) -> str:
        return self._shown("merged_into")

    def changing(self, key: str, text: str) -> "Naming":
        is_same = text == self._shown(key)
        return self if is_same else replace(self, edits=edited(self.edits, {key: text}))

    def merged(self, other: "Naming") -> "Naming":
        spelling = min(filter(None, (self.spelling, other.spelling)), default="")
        return Naming(spelling, merged_edits(self.edits, other.edits))

    def _shown(self, key: str) -> str:
        return str(shown(self.edits, key)) if key in self.edits else ""


class OwnPad(NamedTuple):
    """Kept as it is stored, and parsed only when it is used. A deleted pad is empty."""

    pad: Mapping[str, Any]
    seen: Seen
    # For a pad that was edited on two devices and is now two, the id that it had as one.
    split_from: str = ""

    @property
    def title(self) -> Label:
        return read_label(Field("title", self.pad.get("title", "")), LONGEST_TITLE)


@dataclass(frozen=True)
class GameList:
    # By `game_key`.
    namings: Mapping[str, Naming] = field(default_factory=dict)
    # By id.
    pads: Mapping[str, OwnPad] = field(default_factory=dict)
    # By `title_key`, as imported files state them.
    facts: Mapping[str, FactsRow] = field(default_factory=dict)

    def key_of(self, game: str, title: str) -> str:
        """The one identity of a match's game."""
        return self.follow(game_key(game, title))

    def follow(self, key: str) -> str:
        return self._identities.get(key, key)

    def naming(self, key: str) -> Naming:
        return self.namings.get(key, Naming())

    def name(self, key: str, language: str) -> str:
        """Empty for a card game, whose name is among its words, and for a title only typed."""
        if not (key in self.namings or key in listings() or key in self._pads_by_game):
            return ""
        given = self.naming(key).name
        return given if self._leads_to(given, key) else self.first_name(key, language)

    def first_name(self, key: str, language: str) -> str:
        """The name before any renaming."""
        if key in GAMES:
            return ""
        if key in listings():
            return listings()[key].title.in_language(language)
        titles = (pad.title for pad in self.pads_for(self.follow(key)).values())
        names = [each.in_language(language) for each in titles if title_key(str(each)) == key]
        names.append(self.naming(key).spelling)
        return next((name for name in names if self._leads_to(name, key)), "")

    def other_keys(self, key: str) -> list[str]:
        """Those of the games that were merged into this one, and of its new names."""
        return self._other_keys.get(key, [])

    def pads_for(self, key: str) -> Mapping[str, OwnPad]:
        """The user's own, by id."""
        return self._pads_by_game.get(key, {})

    def facts_of(self, key: str) -> GameFacts:
        """Its own first, then those of games merged into it. The user's outrank any file's."""
        key = self.follow(key)
        if key not in self._facts_read:
            facts = combined(map(facts_in, self._facts_by_game.get(key, ())))
            facts = with_box_facts(facts, key)
            for each in (*self.other_keys(key), key):
                if each in self.namings:
                    facts = replace(facts, **shown_facts(self.namings[each].edits))
            self._facts_read[key] = facts
        return self._facts_read[key]

    @cached_property
    def _facts_read(self) -> dict[str, GameFacts]:
        return {}

    def chosen(self, key: str, part: str) -> str:
        """The user's `picture` or `colour` for it, or else for a game merged into it."""
        key = self.follow(key)
        edits = (self.namings[k].edits for k in (key, *self.other_keys(key)) if k in self.namings)
        return next((str(shown(each, part)) for each in edits if part in each), "")

    def titles_with_facts(self) -> dict[str, str]:
        """By each game's one identity."""
        owners = (key for key, naming in self.namings.items() if "owned" in naming.edits)
        edited_here = {self.follow(key): self.naming(key).spelling or key for key in owners}
        return edited_here | {key: rows[0]["title"] for key, rows in self._facts_by_game.items()}

    def with_own_facts(self, key: str, facts: Mapping[str, int | None]) -> "GameList":
        """The user's, by their names in `GameFacts`. No import changes them."""
        key = self.follow(key)
        naming = self.naming(key)
        return self._with(key, replace(naming, edits=edited(naming.edits, facts)))

    def with_facts(self, games: Iterable[ListedGame]) -> "GameList":
        return replace(self, facts=rows_with(self.facts, games))

    def with_spelling(self, title: str) -> "GameList":
        key = title_key(title)
        if not key or is_built_in(key) or self.naming(key).spelling:
            return self
        return self._with(key, replace(self.naming(key), spelling=title))

    def with_name(self, key: str, name: str) -> "GameList":
        return self._with(key, self.naming(key).changing("name", name))

    def with_chosen(self, key: str, part: str, name: str) -> "GameList":
        """An empty name takes the choice back, even one that came with a merged game."""
        if name == self.chosen(key, part):
            return self
        key = self.follow(key)
        naming = self.naming(key)
        return self._with(key, replace(naming, edits=edited(naming.edits, {part: name})))

    def with_merge(self, key: str, into: str) -> "GameList":
        return self._with(key, self.naming(key).changing("merged_into", into))

    def with_pad(self, pad_id: str, pad: Mapping[str, Any]) -> "GameList":
        old = self.pads.get(pad_id, OwnPad({}, {}))
        if old.pad == pad:
            return self
        return replace(
            self, pads={**self.pads, pad_id: old._replace(pad=pad, seen=after_edit(old.seen))}
        )

    def with_optional(self, pad_id: str, key: str, optional: bool) -> "GameList":
        """Notes whether a row may stay empty, if that pad is here and does not say yet."""
        pad = self.pads.get(pad_id, OwnPad({}, {})).pad
        if "row" not in pad:
            return self
        rows = [
            {**r, "optional": r.get("optional", optional)} if r["key"] == key else r
            for r in pad["row"]
        ]
        return self.with_pad(pad_id, {**pad, "row": rows})

    def merged(self, other: "GameList") -> "GameList":
        namings = {
            k: self.naming(k).merged(other.naming(k)) for k in {*self.namings, *other.namings}
        }
        pads = _merged_pads(self.pads, other.pads)
        return GameList(namings, pads, merged_rows(self.facts, other.facts))

    def to_tables(self) -> "Tables":
        return {
            "games": [{"key": key, **vars(self.namings[key])} for key in sorted(self.namings)],
            "pads": [{"id": pad_id, **self.pads[pad_id]._asdict()} for pad_id in sorted(self.pads)],
            "facts": [self.facts[key] for key in sorted(self.facts)],
        }

    def _with(self, key: str, naming: Naming) -> "GameList":
        if naming == self.naming(key):
            return self
        return replace(self, namings={**self.namings, key: naming})

    def _leads_to(self, name: str, key: str) -> bool:
        """A new match is stored under the name on show, so that must not be another game's."""
        return bool(name) and key not in GAMES and self.key_of("", name) == self.follow(key)

    @cached_property
    def _identities(self) -> dict[str, str]:
        """Two devices may have merged two games each into the other. The least key then stands."""
        found = {game: game for game in GAMES}
        for key in self.namings:
            path: dict[str, int] = {}
            while key not in found and key not in path:
                path[key] = len(path)
                key = self.naming(key).merged_into or key
            found |= dict.fromkeys(path, found.get(key) or min([*path][path[key] :]))
        return found

    @cached_property
    def _other_keys(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key, identity in sorted(self._identities.items()):
            if key != identity:
                found.setdefault(identity, []).append(key)
        return found

    @cached_property
    def _pads_by_game(self) -> dict[str, dict[str, OwnPad]]:
        found: dict[str, dict[str, OwnPad]] = {}
        for pad_id in sorted(self.pads):
            if (own := self.pads[pad_id]).pad:
                found.setdefault(self.key_of("", str(own.title)), {})[pad_id] = own
        return found

    @cached_property
    def _facts_by_game(self) -> dict[str, list[FactsRow]]:
        found: dict[str, list[FactsRow]] = {}
        for key in sorted(self.facts, key=lambda key: (self.follow(key) != key, key)):
            # By its title, as the game may have got a built-in pad since the key was stored.
            found.setdefault(self.key_of("", self.facts[key]["title"]), []).append(self.facts[key])
        return found


def own_pad_id(*made_from: object) -> str:
    return f"own-{digest(*made_from)}"


def _merged_pads(ours: Mapping[str, OwnPad], theirs: Mapping[str, OwnPad]) -> dict[str, OwnPad]:
    """Each version that no other came after is a pad. Ours keep their ids as they are updated."""
    families: dict[str, list[Edit]] = {}
    for pad_id, own in (*ours.items(), *theirs.items()):
        families.setdefault(own.split_from or pad_id, []).append(Edit(own.pad, own.seen))
    pads: dict[str, OwnPad] = {}
    for family, edits in families.items():
        here = {key: own for key, own in ours.items() if (own.split_from or key) == family}
        versions, left = latest(edits), []
        for pad in {digest(each.value): each.value for each in versions}.values():
            seen = joined(*(each.seen for each in versions if each.value == pad))
            ids = (key for key, own in here.items() if key not in pads and has_seen(seen, own.seen))
            if pad_id := next(ids, ""):
                pads[pad_id] = here[pad_id]._replace(pad=pad, seen=seen)
            else:
                left.append((pad, seen))
        for pad, seen in left:
            is_free = family not in pads
            pad_id = family if is_free else own_pad_id(family, seen, pad)
            pads[pad_id] = OwnPad(pad, seen, "" if is_free else family)
    return pads


def read_game_list(tables: "Tables") -> GameList:
    # Imported here, as it needs TinyDB.
    from companion.app.migrations import present_tables

    tables = present_tables(tables)
    try:
        namings = [read_naming(Fields(row)) for row in tables["games"]]
        pads = [read_own_pad(Fields(row)) for row in tables["pads"]]
        facts = tables["facts"] if "facts" in tables.keys() else ()  # noqa: SIM118
        return game_list_of(namings, pads, map(_read_facts_row, facts))
    except Refusal as refusal:
        raise ValueError(refusal.facts) from refusal


def game_list_of(
    namings: list[tuple[str, Naming]], pads: list[tuple[str, OwnPad]], facts: Iterable[FactsRow]
) -> GameList:
    by_key: dict[str, Naming] = {}
    for key, naming in namings:
        by_key[key] = naming.merged(by_key.get(key, naming))
    return GameList(by_key, dict(pads), {row["key"]: row for row in facts})


def _read_facts_row(row: FactsRow) -> FactsRow:
    return {"key": read(str, row["key"]), "title": read(str, row["title"]), "edits": row["edits"]}


def read_naming(row: Fields) -> tuple[str, Naming]:
    def title(raw: object, key: str = "name") -> str:
        return str(read_label(Field(key, raw), LONGEST_TITLE))

    def game_key(raw: object, key: str = "merged_into") -> str:
        return present_key(name_key(one_line(Field(key, raw).text())))

    def look(raw: object) -> str:
        return raw if isinstance(raw, str) and _LOOK_NAME.fullmatch(raw) else ""

    if not (key := game_key(row["key"].value, "key")):
        raise row["key"].refuse("not-text")
    readers = field_readers(GameFacts) | {"name": title, "merged_into": game_key}
    readers |= {"picture": look, "colour": look}
    try:
        edits = read_edits(row.get("edits", {}).value, readers)
    except SHAPE_ERRORS:
        raise row["edits"].refuse("not-list") from None
    return key, Naming(title(row.get("spelling", "").value, "spelling"), edits)


def read_own_pad(row: Fields) -> tuple[str, OwnPad]:
    """Checks only what the home screen uses of it."""
    pad_id, split_from = row["id"].text(), row.get("split_from", "").text()
    if not all(map(_OWN_PAD_ID.fullmatch, [pad_id, split_from or pad_id])):
        raise row["id"].refuse("not-a-choice", choices=_OWN_PAD_ID.pattern)
    seen = {run: Field("seen", count).whole(0) for run, count in row["seen"].mapping().items()}
    own = OwnPad(row["pad"].mapping(), seen, split_from)
    if own.pad and not title_key(str(own.title)):
        raise Field("title", str(own.title)).refuse("not-text")
    return pad_id, own
