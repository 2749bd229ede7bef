"""Reads what a backup or a data folder says about games: names, merges, facts, pads, set-ups."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from typing import Any

from companion.app.catalogue.own_pads import stored_form
from companion.app.catalogue.starting import remembered_view
from companion.app.library.game_facts import checked_row
from companion.app.library.game_list import GameList, game_list_of, read_naming, read_own_pad
from companion.app.library.settings import Settings
from companion.core.fields import Fields, as_json
from companion.core.refusal import Refusal
from companion.games import GAMES, SHEET
from companion.games.pads.reader import read_pad

# Given where in the file a row is, reports that row's refusal and goes on.
Reporting = Callable[[str], AbstractContextManager[None]]


def imported_games(tables: Fields, reporting: Reporting) -> GameList:
    """A bad row is left out, so that it costs no other."""
    namings, pads, facts = [], [], []
    for place, row in _rows(tables, "games", reporting):
        with reporting(place):
            namings.append(read_naming(row))
    for place, row in _rows(tables, "pads", reporting):
        with reporting(place):
            pad_id, own = read_own_pad(row)
            pads.append((pad_id, own._replace(pad=own.pad and stored_form(read_pad(own.pad)))))
    for place, row in _rows(tables, "facts", reporting):
        with reporting(place):
            facts.append(checked_row(row))
    return game_list_of(namings, pads, facts)


def with_sound_setups(settings: Settings) -> Settings:
    """Without any remembered set-up that the set-up screen could not show."""
    sound: dict[str, list[dict[str, Any]]] = {}
    for game in (each for each in settings.recent_setups if each in GAMES):
        for setup in settings.recent_setups[game]:
            with suppress(Refusal):
                sound.setdefault(game, []).append(checked_setup(game, setup))
    return replace(settings, recent_setups=sound)


def _rows(tables: Fields, key: str, reporting: Reporting) -> Iterator[tuple[str, Fields]]:
    rows = []
    with reporting(key):
        rows = tables.get(key, []).items()
    for number, row in enumerate(rows):
        with reporting(f"{key}[{number}]"):
            yield f"{key}[{number}]", row.fields()


def checked_setup(game: str, setup: Mapping[str, Any]) -> dict[str, Any]:
    rules, given = GAMES[game], Fields(setup)
    seats = sum(len(team.items()) for team in given.get("teams", []).items()) or rules.seats[-1]
    # A sheet's set-up is remembered without its pad, and without what the pad decides.
    without_pad = {"pad": None, "options": None}
    read = dict(rules.read_setup(Fields({"wins": "high", **setup, **without_pad}), seats))
    if game == SHEET:
        read["cooperative"] = given.get("cooperative", False).flag()
        read["pad_choice"] = given.get("pad_choice", "").text()
        options = given.get("options", {}).fields()
        read["options"] = {key: options[key].number() for key in options}
    return {key: as_json(read[key]) for key in setup if key in read} | remembered_view(setup)
