"""The set-up of a rematch."""

from collections.abc import Mapping
from typing import Any

from companion.app.catalogue.known_games import game_titled, known_games
from companion.app.library.game_list import GameList
from companion.app.library.settings import Settings
from companion.app.match.journal import Journal
from companion.core.score_table import at_first_move
from companion.games import SHEET

# The beginnings of the view's keys that point at a moment of their own match.
_VIEWS_OF_ONE_MATCH = ("resumed", "totals-in", "typing-", "dealer-after-", "joined-")


def rematch_setup(journal: Journal, games: GameList, settings: Settings) -> dict[str, Any]:
    """The same again, with the next seat as start player, and with the pad as it is today."""
    rules = journal.match.rules
    setup = dict(rules.rematch_setup(journal.position.setup))
    if rules.has_start_player:
        setup["first"] = (at_first_move(journal.match).standing.first + 1) % len(journal.seats)
    return _with_present_pad(journal, setup, games, settings) if rules.id == SHEET else setup


def rematch_view(view: Mapping[str, int]) -> dict[str, int]:
    return {key: value for key, value in view.items() if not key.startswith(_VIEWS_OF_ONE_MATCH)}


def _with_present_pad(
    journal: Journal, setup: dict[str, Any], games: GameList, settings: Settings
) -> dict[str, Any]:
    """A pad that the user has saved for the game since comes first, with its own ending."""
    game = game_titled(known_games(games, settings, (), "en"), games, journal.match.title)
    used = journal.match.rules.remembered(setup)
    own = game.pads.keys() - game.builtin_ids
    chosen = game.setup if game.setup.get("pad_choice") in own else used
    pad = game.pads.get(chosen["pad_choice"])
    if pad is None or pad.to_json() == setup.get("pad"):
        return setup
    sides = {"teams": setup.get("teams")}
    return {**chosen, **sides, "title": setup["title"], "pad": pad.to_json()}
