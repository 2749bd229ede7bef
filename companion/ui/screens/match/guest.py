"""A guest at a shared table, who may claim a seat."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, do
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.menu import MatchMenu
from companion.ui.screens.match.viewer import Viewer
from companion.ui.screens.settings.preferences import preference_controls


class Guest(Viewer):
    owns_match = False

    def __init__(
        self,
        context: MatchContext,
        view: dict[str, int],
        save_view: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        super().__init__(context)
        self._shell = context.shell
        self._view, self._save_view = view, save_view

    @property
    def seat(self) -> int | None:
        players = [seat.identity for seat in self.context.journal.seats]
        claimed = self._shell.preferences.chosen.player
        return players.index(claimed) if claimed in players else None

    @property
    def personal_view(self) -> Mapping[str, int]:
        return self._view

    def keep_personal_view(self, key: str, value: int) -> bool:
        self._view[key] = value
        self._shell.device.ask(self._save_view())
        return True

    def loaded(self) -> None:
        self.context.session.author = "guest" if self.seat is None else self.seat

    def greet(self) -> None:
        if self.seat is None and self.may_play:
            say = self.context.say
            welcome = Notice(say("guest.welcome"), False, say("guest.sit"), do(self._ask_seat))
            self._shell.overlays.tell(welcome)

    def add_to_menu(self, menu: MatchMenu) -> None:
        say, shell = self.context.say, self._shell
        name = "" if self.seat is None else self.context.session.seated[self.seat].name
        settings = Dialog(say("settings.title"), lambda ui: preference_controls(ui, shell))
        menu.first.insert(0, w.Choice("players", say("guest.claim"), do(self._ask_seat), name))
        show_settings = do(shell.overlays.open_dialog, settings)
        menu.last.append(w.Choice("globe", say("guest.settings"), show_settings))

    def result_choices(self, common: list[w.Choice]) -> list[w.Choice]:
        return common

    def _ask_seat(self) -> None:
        say, session = self.context.say, self.context.session
        seats = zip(session.seated, session.journal.seats, strict=True)
        options = [
            *((each.name, seat.identity) for each, seat in seats),
            (say("guest.no-seat"), ""),
        ]
        self._shell.overlays.open_dialog(w.picker_dialog(say("guest.claim"), options, self._claim))

    async def _claim(self, player: str) -> None:
        await self._shell.preferences.set("player", player)
        self.loaded()
