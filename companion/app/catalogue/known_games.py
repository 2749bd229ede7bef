"""Every game that a score sheet can be started for, with its pads and its own last settings."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from companion.app.catalogue.looks import Look, look_of
from companion.app.history.play_counts import plays_by_game
from companion.app.library.game_facts import GameFacts
from companion.app.library.game_identity import is_built_in, loose_key, title_key
from companion.app.library.game_list import GameList
from companion.app.library.settings import Settings
from companion.app.players.name_search import folded, wanted_key, with_straight_quotes
from companion.core.label import Label
from companion.core.names import name_key
from companion.core.refusal import Refusal
from companion.games import GAMES, SHEET
from companion.games.pads.builtin_pads import builtin_pad, listings
from companion.games.pads.pad import PLAIN, Pad
from companion.games.pads.reader import read_pad


@dataclass(frozen=True)
class KnownGame:
    key: str
    title: str
    plays: int = 0
    # As `Rules.remembered` gave it. Empty if the game was never started here.
    last_setup: Mapping[str, Any] = field(default_factory=dict)
    games: GameList = field(default_factory=GameList, compare=False, repr=False)
    # Only `with_owned_games` tells, so that the home screen reads no facts.
    is_owned: bool = field(default=False, compare=False)

    @property
    def has_rules(self) -> bool:
        """Whether it is one of the card games, which need no pad."""
        return self.key in GAMES

    @property
    def is_yours(self) -> bool:
        return bool(self.plays or self.last_setup or self.is_owned or self.games.pads_for(self.key))

    @property
    def is_on_shelf(self) -> bool:
        """The rest are only games that have a built-in pad."""
        return self.has_rules or self.is_yours

    @property
    def facts(self) -> GameFacts:
        return self.games.facts_of(self.key)

    @property
    def look(self) -> Look:
        return look_of(self.games, self.key)

    @property
    def setup(self) -> Mapping[str, Any]:
        """What its next match starts from. A pad, or a match started here, outranks its facts."""
        if self.last_setup or self.builtin_ids or self.games.pads_for(self.key):
            return self.last_setup
        return _setup_from(self.facts)

    @property
    def tag(self) -> str:
        """Stands for the game in an address, whatever characters its title has."""
        return tag_of(self.key, self.title)

    @cached_property
    def pads(self) -> dict[str, Pad]:
        """By id, the user's own first. Parses them, so the home screen does not ask."""
        pads = {}
        for pad_id, own in self.games.pads_for(self.key).items():
            with suppress(Refusal):
                pads[pad_id] = replace(read_pad(own.pad), id=pad_id)
        return pads | {each: builtin_pad(each) for each in self.builtin_ids}

    def pad_to_send(self, pad_id: str, language: str) -> Pad:
        """One of the user's own goes under the game's present title."""
        pad = self.pads[pad_id]
        is_renamed = pad_id not in self.builtin_ids and self.title != pad.title.in_language(
            language
        )
        return replace(pad, title=Label.of(self.title)) if is_renamed else pad

    @property
    def usual_pad_id(self) -> str:
        """That of the pad which was last chosen, or else its first. Empty if it has none."""
        ids = [*self.games.pads_for(self.key), *self.builtin_ids]
        chosen = self.last_setup.get("pad_choice")
        return str(chosen) if chosen in ids else next(iter(ids), "")

    @property
    def fixed_seats(self) -> range | None:
        """The numbers of players that its rules or its usual pad allow, if they say."""
        if self.has_rules:
            return GAMES[self.key].seats
        if not (pad_id := self.usual_pad_id):
            return None
        seats = (listings().get(pad_id) or self.pads.get(pad_id, PLAIN)).seats
        return None if seats == PLAIN.seats else seats

    def fits(self, typed: str) -> bool:
        """By a part of any of its titles, in any language."""
        (titles, loose_titles), (wanted, loosely) = self._searched, _wanted(typed)
        return wanted in titles or bool(loosely and loosely in loose_titles)

    @cached_property
    def _searched(self) -> tuple[str, str]:
        """Its titles, a line each: as a search folds them, and also without punctuation."""
        titles = {self.title, *(GAMES[self.key].spellings if self.has_rules else ())}
        for key in (self.key, *self.games.other_keys(self.key)):
            titles.add(key)
            if listing := listings().get(key):
                titles |= {*dict(listing.title.texts).values(), *listing.spellings}
        names = {*map(name_key, titles)}
        return folded("\n".join(names)), folded("\n".join(map(loose_key, names)))

    @property
    def builtin_ids(self) -> list[str]:
        return [each for each in (self.key, *self.games.other_keys(self.key)) if each in listings()]


@lru_cache(maxsize=16)
def _wanted(typed: str) -> tuple[str, str]:
    return wanted_key(typed), wanted_key(loose_key(typed))


def tag_of(key: str, title: str) -> str:
    return key if is_built_in(key) else title_tag(title)


def title_tag(title: str) -> str:
    return title.encode("utf-8", "replace").hex()


def title_in(tag: str) -> str:
    """Empty if the tag means nothing."""
    if tag in listings():
        return str(listings()[tag].title)
    with suppress(ValueError):
        return bytes.fromhex(tag).decode()
    return ""


def known_games(
    games: GameList, settings: Settings, played: Iterable[tuple[str, str]], language: str
) -> list[KnownGame]:
    """The most played first. `played` is as for `plays_by_game`, newest first."""
    setups = settings.recent_setups.get(SHEET, [])
    counted = plays_by_game(games, played)
    titles = {games.key_of(*game): game.title for game in counted}
    plays = Counter(dict(zip(titles, counted.values(), strict=True)))
    remembered: dict[str, Mapping[str, Any]] = {}
    for setup in setups:
        title = GAMES[SHEET].title(setup)
        remembered.setdefault(games.key_of(SHEET, title), setup)
        titles.setdefault(games.key_of(SHEET, title), title)
    own = (str(each.title) for each in games.pads.values() if each.pad)
    for title in (*own, *(str(each.title) for each in listings().values())):
        titles.setdefault(games.follow(title_key(title)), title)
    known = [
        KnownGame(
            key, games.name(key, language) or title, plays[key], remembered.get(key, {}), games
        )
        for key, title in titles.items()
        if key and key not in GAMES
    ]
    # Among equals, yours stay in the order last played, and the rest go by the alphabet.
    return sorted(known, key=lambda g: (-g.plays, "" if g.is_yours else g.title.casefold()))


def with_owned_games(known: list[KnownGame], games: GameList, language: str) -> list[KnownGame]:
    """Those that are owned but were never played follow the rest of yours, by the alphabet."""
    yours = {game.key: game for game in known if game.is_yours}
    titles = games.titles_with_facts()
    owned = {
        key: KnownGame(key, games.name(key, language) or titles[key], games=games, is_owned=True)
        for key in titles.keys() - yours.keys() - GAMES.keys()
        if (facts := games.facts_of(key)).owned and not facts.expansion
    }
    others = (game for game in known if game.key not in yours and game.key not in owned)
    return [*yours.values(), *sorted(owned.values(), key=lambda g: g.title.casefold()), *others]


def _setup_from(facts: GameFacts) -> dict[str, Any]:
    setup: dict[str, Any] = {}
    if facts.lowest_wins is not None:
        setup["wins"] = "low" if facts.lowest_wins else "high"
    if facts.no_points:
        setup["pad_choice"] = "result"
    if facts.cooperative:
        setup["cooperative"] = True
    elif facts.teams:
        # Of last time's teams, set-up takes only their number.
        setup["teams"] = [[0], [1]]
    return setup


def game_titled(known: Iterable[KnownGame], games: GameList, title: str) -> KnownGame:
    """Failing that very title, one that differs only in its apostrophes; or else a new game."""
    key, by_key = games.key_of(SHEET, title), {each.key: each for each in known}
    straight = with_straight_quotes(key)
    alike = (each for each in (*by_key, *games.namings) if with_straight_quotes(each) == straight)
    found = (by_key[each] for each in (key, *map(games.follow, alike)) if each in by_key)
    return next(found, KnownGame(key, title, games=games))
