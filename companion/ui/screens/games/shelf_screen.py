"""What the screens about games share."""

from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.shelf import Shelf, read_shelf
from companion.app.library.game_list import GameList
from companion.games import GAMES, SHEET
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui.screens.library_screen import LibraryScreen


class ShelfScreen(LibraryScreen):
    shelf = Shelf(GameList(), [])

    @property
    def say(self) -> Translator:
        return super().say.about(SHEET)

    async def load(self) -> None:
        await super().load()
        card_games = {game: self.say.title(game) for game in GAMES if game != SHEET}
        self.shelf = await read_shelf(self.library, self.say.language, card_games)


def new_match(game: KnownGame) -> routes.NewMatch:
    return routes.NewMatch(game.key) if game.has_rules else routes.NewMatch(SHEET, game.tag)
