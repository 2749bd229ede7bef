"""Which screen a route below a match shows, to its owner or to a guest."""

from functools import partial

from companion.ui import routes
from companion.ui.runtime.screen import Screen
from companion.ui.screens.match.live import LiveMatch
from companion.ui.screens.match.screen import MatchScreen
from companion.ui.screens.match.viewer import Viewer


def match_screen(route: routes.Route, viewer: Viewer) -> Screen | None:
    """All but the live match is imported when first shown, to keep a phone's start quick."""
    match route:
        case routes.Match():
            return MatchScreen(route, viewer, LiveMatch)
        case routes.Correction() if viewer.may_play:
            from companion.ui.screens.match.correction import Correction

            return MatchScreen(route, viewer, partial(Correction, route))
        case routes.Adjustment() if viewer.may_play:
            from companion.ui.screens.match.adjustment import Adjustment

            return MatchScreen(route, viewer, partial(Adjustment, route.entry))
        case routes.MatchPage(name="steps"):
            from companion.ui.screens.match.replay import Replay

            return MatchScreen(route, viewer, Replay)
        case routes.MatchPage(name="log"):
            from companion.ui.screens.match.log import LogScreen

            return LogScreen(viewer.context, route)
        case _ if not viewer.owns_match:
            return None  # Guests get only the screens above.
        case routes.MatchPage(name="notes"):
            from companion.ui.screens.match.notes import NotesScreen

            return NotesScreen(viewer.context, route)
        case routes.MatchPage(name="setup"):
            from companion.ui.screens.match.setup_change import SetupChangeScreen

            return SetupChangeScreen(viewer.context, route)
    return None
