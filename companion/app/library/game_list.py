"""What the user has said about games: their names, which are one, and the user's own pads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.app.basics.stamps import digest
from companion.app.library.game_identity import game_key, is_built_in, present_key, title_key
from companion.core.fields import Field, Fields
from companion.core.label import Label, read_label
from companion.core.names import LONGEST_TITLE, name_key, one_line
from companion.core.refusal import Refusal
from companion.games import GAMES
from companion.games.pads.builtin_pads import listings

# The translator uses this module, and must work without TinyDB.
if TYPE_CHECKING:
    from storage.store import Tables

GAMES_FILE = "games.json"
# Never the id of a built-in pad or the name of a kind, and safe in an address.
_OWN_PAD_ID = re.compile(r"own-[0-9a-f]{12}")


class Edited(NamedTuple):
    """A text and how often it has been edited. Of two, the greater is the later."""

    stamp: int = 0
    text: str = ""

    def changed_to(self, text: str) -> "Edited":
        return self if text == self.text else Edited(self.stamp + 1, text)


class Naming(NamedTuple):
    """What became of the game with some key."""

    # How a game that is known only by a typed title was written. Its key has lost that.
    spelling: str = ""
    name: Edited = Edited()
    merged_into: Edited = Edited()

    def merged(self, other: "Naming") -> "Naming":
        spelling = min(filter(None, (self.spelling, other.spelling)), default="")
        return Naming(
            spelling, max(self.name, other.name), max(self.merged_into, other.merged_into)
        )


class OwnPad(NamedTuple):
    """Kept as it is stored, and parsed only when it is used. A deleted pad is empty."""

    pad: Mapping[str, Any]
    stamp: int = 0

    @property
    def title(self) -> Label:
        return read_label(Field("title", self.pad.get("title", "")), LONGEST_TITLE)


@dataclass(frozen=True)
class GameList:
    # By `game_key`.
    namings: Mapping[str, Naming] = field(default_factory=dict)
    # By id.
    pads: Mapping[str, OwnPad] = field(default_factory=dict)

    def key_of(self, game: str, title: str) -> str:
        """The one identity of a match's game."""
        return self.follow(game_key(game, title))

    def follow(self, key: str) -> str:
        return self._identities.get(key, key)

    def naming(self, key: str) -> Naming:
        return self.namings.get(key, Naming())

    def name(self, key: str, language: str) -> str:
        """Empty for a card game, whose name is among its words, and for a title only typed."""
        given = self.naming(key).name.text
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

    def with_spelling(self, title: str) -> "GameList":
        key = title_key(title)
        if not key or is_built_in(key) or self.naming(key).spelling:
            return self
        return self._with(key, self.naming(key)._replace(spelling=title))

    def with_name(self, key: str, name: str) -> "GameList":
        old = self.naming(key)
        return self._with(key, old._replace(name=old.name.changed_to(name)))

    def with_merge(self, key: str, into: str) -> "GameList":
        old = self.naming(key)
        return self._with(key, old._replace(merged_into=old.merged_into.changed_to(into)))

    def with_pad(self, pad_id: str, pad: Mapping[str, Any]) -> "GameList":
        old = self.pads.get(pad_id, OwnPad({}))
        if old.pad == pad:
            return self
        return replace(self, pads={**self.pads, pad_id: OwnPad(pad, old.stamp + 1)})

    def with_optional(self, pad_id: str, key: str, optional: bool) -> "GameList":
        """Notes whether a row may stay empty, if that pad is here and does not say yet."""
        pad = self.pads.get(pad_id, OwnPad({})).pad
        if "row" not in pad:
            return self
        rows = [
            {**r, "optional": r.get("optional", optional)} if r["key"] == key else r
            for r in pad["row"]
        ]
        return self.with_pad(pad_id, {**pad, "row": rows})

    def merged(self, other: "GameList") -> "GameList":
        """The same on both devices: the later edit of each name, merge and pad."""
        keys = {*self.namings, *other.namings}
        pads = {**other.pads, **self.pads}
        for pad_id in sorted(self.pads.keys() & other.pads.keys()):
            earlier, later = sorted((self.pads[pad_id], other.pads[pad_id]), key=_lateness)
            pads[pad_id] = later
            # Neither edit was made after the other, so both are kept.
            if earlier.pad and earlier.stamp == later.stamp and earlier.pad != later.pad:
                pads.setdefault(own_pad_id(pad_id, earlier.pad), OwnPad(earlier.pad, 1))
        return GameList({key: self.naming(key).merged(other.naming(key)) for key in keys}, pads)

    def to_tables(self) -> "Tables":
        return {
            "games": [_row(key, each) for key, each in sorted(self.namings.items())],
            "pads": [{"id": pad_id, **self.pads[pad_id]._asdict()} for pad_id in sorted(self.pads)],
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
                key = self.naming(key).merged_into.text or key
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


def own_pad_id(*made_from: object) -> str:
    return f"own-{digest(*made_from)}"


def read_game_list(tables: "Tables") -> GameList:
    try:
        namings = [read_naming(Fields(row)) for row in tables["games"]]
        return game_list_of(namings, [read_own_pad(Fields(row)) for row in tables["pads"]])
    except Refusal as refusal:
        raise ValueError(refusal.facts) from refusal


def game_list_of(namings: list[tuple[str, Naming]], pads: list[tuple[str, OwnPad]]) -> GameList:
    by_key: dict[str, Naming] = {}
    for key, naming in namings:
        by_key[key] = naming.merged(by_key.get(key, naming))
    return GameList(by_key, dict(pads))


def read_naming(row: Fields) -> tuple[str, Naming]:
    def title(key: str) -> str:
        return str(read_label(row.get(key, ""), LONGEST_TITLE))

    def stamp(key: str) -> int:
        return row.get("stamps", {}).fields().get(key, 0).whole(0)

    def key_in(given: Field) -> str:
        return present_key(name_key(one_line(given.text())))

    if not (key := key_in(row["key"])):
        raise row["key"].refuse("not-text")
    merged_into = Edited(stamp("merged_into"), key_in(row.get("merged_into", "")))
    return key, Naming(title("spelling"), Edited(stamp("name"), title("name")), merged_into)


def read_own_pad(row: Fields) -> tuple[str, OwnPad]:
    """Checks only what the home screen uses of it."""
    if not _OWN_PAD_ID.fullmatch(pad_id := row["id"].text()):
        raise row["id"].refuse("not-a-choice", choices=_OWN_PAD_ID.pattern)
    own = OwnPad(row["pad"].mapping(), row["stamp"].whole(0))
    if own.pad and not title_key(str(own.title)):
        raise Field("title", str(own.title)).refuse("not-text")
    return pad_id, own


def _row(key: str, naming: Naming) -> dict[str, Any]:
    edits = {"name": naming.name, "merged_into": naming.merged_into}
    return {
        "key": key,
        "spelling": naming.spelling,
        **{name: each.text for name, each in edits.items()},
        "stamps": {name: each.stamp for name, each in edits.items()},
    }


def _lateness(own: OwnPad) -> tuple[int, bool, str]:
    return own.stamp, bool(own.pad), digest(own.pad)
