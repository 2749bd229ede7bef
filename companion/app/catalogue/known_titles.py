"""Keeps a mistyped title from staying among the user's games once it has been corrected."""

from dataclasses import replace

from companion.app.history.queries import game_of_each_match
from companion.app.library.game_identity import title_key
from companion.app.library.library import Library
from companion.app.library.settings import Settings
from companion.games import GAMES


async def forget_unplayed(library: Library, game: str, title: str) -> None:
    """Forgets a title's set-up, unless some match still has that title."""
    key = title_key(title)

    def without(settings: Settings) -> Settings:
        setups = settings.recent_setups.get(game, [])
        kept = [each for each in setups if title_key(GAMES[game].title(each)) != key]
        return replace(settings, recent_setups={**settings.recent_setups, game: kept})

    if all(title_key(each.title) != key for each in set(await game_of_each_match(library))):
        await library.settings.change(without)
