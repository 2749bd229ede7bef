"""All that a guest can reach: the shared table, its log and its rules."""

import json
from contextlib import suppress

import flet as ft

from companion.app.library.library import Library
from companion.app.playing.match_session import GuestSession
from companion.app.playing.shared_matches import visible_match
from companion.ui import routes
from companion.ui.boards.registry import BOARDS
from companion.ui.hosts.game_router import game_screen
from companion.ui.hosts.match_router import match_screen
from companion.ui.runtime import Notice
from companion.ui.runtime.broadcaster import Broadcaster
from companion.ui.runtime.preferences import Preferences
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.guest import Guest
from companion.ui.screens.match.waiting import WaitingScreen

_STORED_AS = "tableside.guest"
_VIEW_STORED_AS = "tableside.guest.view"


def _has_draft(route: routes.Route) -> bool:
    """Whether its screen holds answers that are not saved yet."""
    is_entered = isinstance(route, routes.Correction) and route.kind != "remove"
    return is_entered or isinstance(route, routes.Adjustment)


class GuestRouter:
    """One for each guest. Their preferences stay in their own browser."""

    def __init__(self, library: Library, broadcaster: Broadcaster, key: str) -> None:
        self._library = library
        self._key = key
        self._browser: ft.SharedPreferences | None = None
        self._session: GuestSession | None = None
        self._guest: Guest | None = None
        self._view: dict[str, int] = {}
        self.broadcaster = broadcaster

    async def redirect(self, route: routes.Route) -> routes.Route:
        """Leads every address to the table that is shared now, so a rematch takes guests along."""
        admitted = (await self._library.sharing.read()).admit(self._key)
        if admitted is None:
            return routes.Waiting(None)
        share, role = admitted
        if await visible_match(self._library, share.match_id) is None:
            return routes.Waiting(share.match_id)
        if self._session is None or self._session.match_id != share.match_id:
            self._session = GuestSession(self._library, self._key, share.match_id, role)
        table = routes.Match(share.match_id)
        return route if table.is_above(route) else table

    def screen(self, shell: Shell, route: routes.Route) -> Screen | None:
        if isinstance(route, routes.Rules | routes.Practice):
            return game_screen(shell, route)
        if isinstance(route, routes.Waiting) or self._session is None:
            return WaitingScreen(shell, route)
        if self._guest is None and _has_draft(route):
            # A guest's session ends with its socket, and the next one starts at the same address.
            lost = shell.preferences.say("guest.correction-lost")
            shell.overlays.tell(Notice(lost, keeps_question=True))
        if self._guest is None or self._guest.context.session is not self._session:
            context = MatchContext(shell, self._session, routes.Match(self._session.match_id))
            self._guest = Guest(context, self._view, self._save_view)
        return match_screen(route, self._guest)

    async def read_preferences(self) -> Preferences:
        self._browser = ft.SharedPreferences()
        with suppress(Exception):
            view = json.loads(str(await self._browser.get(_VIEW_STORED_AS)))
            personal = {key for board in BOARDS.values() for key in board.personal_views}
            self._view.update({key: int(view[key]) for key in personal if key in view})
        with suppress(Exception):
            stored = json.loads(str(await self._browser.get(_STORED_AS)))
            return Preferences(
                str(stored["language"]),
                str(stored["theme"]),
                bool(stored["large_text"]),
                str(stored["player"]),
            )
        return Preferences()

    async def save_preferences(self, preferences: Preferences) -> None:
        if self._browser:
            await self._browser.set(_STORED_AS, json.dumps(vars(preferences)))

    async def _save_view(self) -> None:
        if self._browser:
            await self._browser.set(_VIEW_STORED_AS, json.dumps(self._view))
