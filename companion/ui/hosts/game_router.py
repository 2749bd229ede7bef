"""A game's rules and practice, which anyone may open from any screen."""

from companion.ui import routes
from companion.ui.boards.registry import BOARDS
from companion.ui.runtime.screen import Screen, Shell


def game_screen(shell: Shell, route: routes.Rules | routes.Practice) -> Screen | None:
    if isinstance(route, routes.Rules):
        from companion.ui.screens.learning.rules import RulesScreen

        return RulesScreen(shell, route)
    from companion.ui.screens.learning.practice import PracticeScreen

    course = BOARDS[route.game].course
    return PracticeScreen(shell, route, course) if course else None
