"""The whole app, as its owner sees it: which route shows which screen."""

import asyncio
from contextlib import suppress
from dataclasses import astuple, replace
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import flet as ft

from companion.app.basics.period import ChosenPeriod
from companion.app.library.library import Library
from companion.app.playing.match_session import MatchSession
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui.hosts.layers import layers
from companion.ui.hosts.match_router import match_screen
from companion.ui.runtime import Notice, do
from companion.ui.runtime.broadcaster import Broadcaster
from companion.ui.runtime.preferences import Preferences
from companion.ui.runtime.screen import Navigator, Screen, Shell
from companion.ui.runtime.window import AppWindow
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.owner import Owner
from companion.ui.screens.sharing.table_host import TableHost
from storage.errors import StorageError

if TYPE_CHECKING:
    from companion.ui.screens.games.pad_editor import PadDrafts
    from companion.ui.screens.home.home import Notices
    from companion.ui.screens.setup.setup import SetupDraft


class OwnerRouter:
    def __init__(
        self,
        library: Library,
        notices: "Notices" = lambda _: [],
        broadcaster: Broadcaster | None = None,
    ) -> None:
        """`notices` are extra ones for the home screen, such as an update offer."""
        self._notices = notices
        self.library = library
        self.broadcaster = broadcaster or Broadcaster()
        library.announce = self.broadcaster.publish
        # Only a computer can share its tables.
        self.hosting: TableHost | None = None
        # Whether its windows are on a phone that a computer serves.
        self.on_phone = False
        # Where anyone can open this app. Only the offline web app has such an address.
        self.public_address = ""
        # One for each window.
        self._drafts: WeakKeyDictionary[Navigator, SetupDraft] = WeakKeyDictionary()
        self._pad_drafts: WeakKeyDictionary[Navigator, PadDrafts] = WeakKeyDictionary()
        self._periods: WeakKeyDictionary[Navigator, ChosenPeriod] = WeakKeyDictionary()
        self._file_check: asyncio.Task[None] | None = None

    async def open(self, page: ft.Page) -> AppWindow:
        """Flet's `main`: runs once for each window or tab."""
        if self.hosting:
            await self.hosting.serve()
        window = AppWindow(page, self, layers)
        await window.start()
        # Only files in a folder can have been changed by someone else.
        if self._file_check is None and self.library.store.backend.location:
            self._file_check = asyncio.create_task(self._check_files(window))
        return window

    async def redirect(self, route: routes.Route) -> routes.Route:
        return route

    def screen(self, shell: Shell, route: routes.Route) -> Screen | None:
        """Imports most screens only when first shown, to keep the start quick."""
        library, hosting = self.library, self.hosting
        match route:
            case routes.HOME:
                from companion.ui.screens.home.home import HomeScreen

                return HomeScreen(shell, route, library, partial(self._home_notices, shell))
            case _ if isinstance(route, routes.AboutLinks):
                from companion.ui.hosts.link_router import link_screen

                draft = partial(self._setup_draft, shell)
                return link_screen(shell, route, library, self.public_address, draft)
            case routes.NewMatch():
                from companion.ui.screens.setup.setup import SetupScreen

                return SetupScreen(shell, route, library, hosting, self._setup_draft(shell))
            case routes.Night("here"):
                from companion.ui.screens.night.who_is_here import WhoIsHereScreen

                return WhoIsHereScreen(shell, route, library)
            case routes.Night("tables"):
                from companion.ui.screens.night.tables import TablesScreen

                return TablesScreen(shell, route, library, self._setup_draft(shell))
            case routes.SHELF:
                from companion.ui.screens.games.shelf_tab import ShelfScreen

                return ShelfScreen(shell, route, library)
            case routes.PadEditor():
                from companion.ui.screens.games.pad_editor import PadEditorScreen

                drafts = self._pad_drafts.setdefault(shell.navigator, {})
                return PadEditorScreen(shell, route, library, drafts)
            case routes.Rules() | routes.Practice():
                from companion.ui.hosts.game_router import game_screen

                return game_screen(shell, route)
            case routes.PastPlay() | routes.PastChoice():
                from companion.ui.hosts.past_router import past_screen

                return past_screen(shell, route, library)
            case routes.MatchPage(match, "date"):
                from companion.ui.screens.match.date import DateScreen

                context = MatchContext(shell, MatchSession(library, match.id), match)
                return DateScreen(context, route, library)
            case routes.MatchPage(match, "roles"):
                from companion.ui.screens.match.roles import RolesScreen

                context = MatchContext(shell, MatchSession(library, match.id), match)
                return RolesScreen(context, route, library)
            case routes.MatchPage(match, "share"):
                from companion.ui.screens.match.share import ShareScreen

                context = MatchContext(shell, MatchSession(library, match.id), match)
                return ShareScreen(context, route, hosting)
            case (routes.Match() as match) | routes.BelowMatch(match):
                context = MatchContext(shell, MatchSession(library, match.id), match)
                return match_screen(route, Owner(context, library, hosting))
            case routes.Invite() if hosting:
                from companion.ui.screens.sharing.invite import InviteScreen

                return InviteScreen(shell, route, library, hosting, self.on_phone)
            case routes.Phone() if hosting:
                from companion.ui.screens.settings.phone import ConnectedPhoneScreen, PhoneScreen

                kind = ConnectedPhoneScreen if self.on_phone else PhoneScreen
                return kind(shell, route, library, hosting)
            case routes.Tab("history"):
                from companion.ui.screens.history.history import HistoryScreen

                return HistoryScreen(shell, route, library)
            case routes.Tab("players"):
                from companion.ui.screens.players.players import PlayersScreen

                return PlayersScreen(shell, route, library)
            case routes.PlayerEdit():
                from companion.ui.screens.players.player import PlayerScreen

                return PlayerScreen(shell, route, library)
            case (
                routes.Tab("stats")
                | routes.Player()
                | routes.Game()
                | routes.Recap()
                | routes.LeaguePage()
                | routes.Season()
                | routes.SeasonEditor()
            ):
                from companion.ui.hosts.statistics_router import statistics_screen

                period = self._periods.setdefault(shell.navigator, ChosenPeriod())
                return statistics_screen(shell, route, library, period)
            case routes.ImportPreview() if shell.device.files.to_import:
                from companion.ui.screens.imports.preview import PreviewScreen

                return PreviewScreen(shell, route, library)
            case routes.Settings():
                from companion.ui.screens.settings.screen import SettingsScreen

                return SettingsScreen(shell, route, library, hosting, self.on_phone)
        return None

    async def read_preferences(self) -> Preferences:
        settings = await self.library.settings.read()
        return Preferences(settings.language, settings.theme, settings.large_text)

    async def save_preferences(self, preferences: Preferences) -> None:
        language, theme, large_text, _ = astuple(preferences)
        await self.library.settings.change(
            lambda s: replace(s, language=language, theme=theme, large_text=large_text)
        )

    def _setup_draft(self, shell: Shell) -> "SetupDraft":
        from companion.ui.screens.setup.setup import SetupDraft

        return self._drafts.setdefault(shell.navigator, SetupDraft())

    def _home_notices(self, shell: Shell, say: Translator) -> list[Notice]:
        links: list[tuple[str, str, routes.Route]] = []
        if self.hosting and self.hosting.listening:
            links.append((say("invite.on"), say("invite.show"), routes.Invite()))
        if self.hosting and self.hosting.phone_is_on and not self.on_phone:
            links.append((say("phone.on"), say("phone.show"), routes.Phone()))
        return self._notices(say) + [
            Notice(text, False, button, shell.to(route), urgent=True)
            for text, button, route in links
        ]

    async def _check_files(self, window: AppWindow) -> None:
        changed = True
        with suppress(StorageError):
            changed = await self.library.check_files()
        if changed:
            await window.run(do(window.navigation.reload))
