"""The card games' names, and the way from any game to its set-up."""

from companion.app.catalogue.known_games import KnownGame
from companion.games import GAMES, SHEET
from companion.text.translator import Translator
from companion.ui import routes


def card_game_names(say: Translator) -> dict[str, str]:
    return {game: say.title(game) for game in GAMES if game != SHEET}


def new_match(game: KnownGame, above: routes.Route = routes.HOME) -> routes.NewMatch:
    rules, tag = (game.key, "") if game.has_rules else (SHEET, game.tag)
    return routes.NewMatch(rules, tag, above)
