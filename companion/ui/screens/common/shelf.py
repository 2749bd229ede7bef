"""The shelf of known games in the user's language."""

from companion.app.catalogue.shelf import Shelf, read_shelf
from companion.app.library.library import Library
from companion.text.translator import Translator
from companion.ui.screens.common.game_choice import card_game_names


async def load_shelf(library: Library, say: Translator) -> Shelf:
    return await read_shelf(library, say.language, card_game_names(say))
