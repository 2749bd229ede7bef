"""Which statistics page a route shows."""

from weakref import WeakKeyDictionary

from companion.app.basics.period import ChosenPeriod
from companion.app.library.library import Library
from companion.ui import routes
from companion.ui.runtime.screen import Navigator, Screen, Shell
from companion.ui.screens.games.game import GameScreen
from companion.ui.screens.league.head_to_head import HeadToHeadScreen
from companion.ui.screens.league.league import LeagueScreen
from companion.ui.screens.league.ratings import RatingsScreen
from companion.ui.screens.league.scope import LeagueChoice
from companion.ui.screens.league.season_draft import SeasonDrafts
from companion.ui.screens.league.season_editor import SeasonEditorScreen
from companion.ui.screens.statistics.player_page import PlayerPage
from companion.ui.screens.statistics.recap import RecapScreen

_league_choices: WeakKeyDictionary[Navigator, LeagueChoice] = WeakKeyDictionary()
_season_drafts: WeakKeyDictionary[Navigator, SeasonDrafts] = WeakKeyDictionary()


def statistics_screen(
    shell: Shell, route: routes.Route, library: Library, period: ChosenPeriod
) -> Screen | None:
    choice = _league_choices.setdefault(shell.navigator, LeagueChoice())
    if routes.LEAGUE.is_above(route):
        period = choice.below
    match route:
        case routes.RATINGS:
            return RatingsScreen(shell, route, library, choice)
        case routes.HEAD_TO_HEAD:
            return HeadToHeadScreen(shell, route, library, choice)
        case routes.Player():
            return PlayerPage(shell, route, library, period)
        case routes.Game(above=routes.SHELF | routes.NewMatch()):
            return GameScreen(shell, route, library, ChosenPeriod())
        case routes.Game():
            return GameScreen(shell, route, library, period)
        case routes.Recap():
            return RecapScreen(shell, route, library)
        case routes.Season():
            choice.asked = route.id or choice.asked
            return None
        case routes.SeasonEditor():
            drafts = _season_drafts.setdefault(shell.navigator, {})
            return SeasonEditorScreen(shell, route, library, drafts)
    return LeagueScreen(shell, route, library, choice)
