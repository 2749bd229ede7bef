"""Storing the user's own pads. A match holds a copy of its pad, so none of this changes a match."""

import uuid
from dataclasses import replace
from itertools import count
from typing import Any

from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.starting import remembering
from companion.app.library.game_identity import is_built_in, title_key
from companion.app.library.game_list import GameList, own_pad_id
from companion.app.library.library import Library
from companion.app.library.settings import Settings
from companion.core.label import NO_LABEL
from companion.core.refusal import BadInput, Code
from companion.games import SHEET
from companion.games.pads.pad import Pad


def new_pad_id() -> str:
    return own_pad_id(uuid.uuid4().hex)


def stored_form(pad: Pad) -> dict[str, Any]:
    """Without an id, which is the device's business. The title says which game it is for."""
    if not title_key(str(pad.title)):
        raise BadInput(Code.MALFORMED, "missing", key="title")
    return replace(pad, id="").to_json()


def with_own_pad(games: GameList, pad_id: str, pad: Pad) -> GameList:
    """Its other titles and spellings lead to its game too, unless they are spoken for."""
    games, key = games.with_pad(pad_id, stored_form(pad)), title_key(str(pad.title))
    for title in (*dict(pad.title.texts).values(), *pad.spellings):
        other = title_key(title)
        if other and other != key and not is_built_in(other) and other not in games.namings:
            games = games.with_spelling(str(pad.title)).with_spelling(title).with_merge(other, key)
    return games


def with_imported_pad(games: GameList, pad: Pad) -> GameList:
    """Unchanged if its game has such a pad already. It never takes another's place."""
    stored, game = stored_form(pad), KnownGame(games.key_of("", str(pad.title)), "", games=games)
    if any(_is_same_pad(pad, each) for each in game.pads.values()):
        return games
    # From its content, so that two devices that open the same file have one pad between them.
    ids = (own_pad_id(stored, attempt) for attempt in count())
    free = next(each for each in ids if each not in games.pads or not games.pads[each].pad)
    return with_own_pad(games, free, pad)


async def save_pad(library: Library, pad_id: str, pad: Pad) -> None:
    await library.games.change(lambda games: with_own_pad(games, pad_id, pad))
    await choose_pad(library, str(pad.title), pad_id)


async def choose_pad(library: Library, title: str, pad_id: str) -> None:
    """The game's next set-up opens with this pad, and with nothing that overrides it."""
    setup = {"title": title, "pad_choice": pad_id}
    await library.settings.change(lambda settings: remembering(settings, SHEET, setup))


async def delete_pad(library: Library, pad_id: str, pad: Pad) -> None:
    def forgetting(settings: Settings) -> Settings:
        setups = settings.recent_setups.get(SHEET, [])
        others = [setup for setup in setups if setup.get("pad_choice") != pad_id]
        return replace(settings, recent_setups={**settings.recent_setups, SHEET: others})

    await library.games.change(lambda g: g.with_spelling(str(pad.title)).with_pad(pad_id, {}))
    await library.settings.change(forgetting)


def _is_same_pad(imported: Pad, kept: Pad) -> bool:
    """Where the imported one does not say whether rows may stay empty, any answer here will do."""
    if all(row.optional is None for row in imported.row):
        kept = replace(kept, row=tuple(replace(row, optional=None) for row in kept.row))
    here, there = (replace(pad, id="", title=NO_LABEL).to_json() for pad in (kept, imported))
    return here == there
