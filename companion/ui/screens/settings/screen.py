"""Preferences, backups, exports and imports."""

import flet as ft

from companion import __version__
from companion.app.exchange.importing.receipts import Receipts, receipts_of
from companion.app.library.library import Library
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.picked_files import preview_picked_files
from companion.ui.screens.imports.taking_back import take_back_choice
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.settings.exports import save_export
from companion.ui.screens.settings.preferences import preference_controls
from companion.ui.screens.sharing.table_host import TableHost


class SettingsScreen(LibraryScreen):
    def __init__(
        self,
        shell: Shell,
        route: routes.Route,
        library: Library,
        hosting: TableHost | None,
        on_phone: bool,
    ) -> None:
        super().__init__(shell, route, library)
        self._hosting, self._on_phone = hosting, on_phone
        self._receipts = Receipts()

    async def load(self) -> None:
        preview_picked_files(self.shell, self.route)
        self._receipts = await receipts_of(self.library.store).read()

    def build(self, ui: Ui) -> ft.Control:
        say = ui.say
        exports = [
            w.Choice(
                "save",
                say(f"data.{kind}"),
                do(save_export, self.shell, self.library, kind),
                say(f"data.{kind}.hint"),
            )
            for kind in ("zip", "csv", "bgsplay")
        ]
        picking = self.shell.device.files.picking()
        pick = w.Choice(
            "share", say("data.import"), None, say("data.import.hint"), client_action=picking
        )
        about = [*self._where_kept(ui), say("settings.about", version=__version__)]
        body = [
            *preference_controls(ui, self.shell),
            *self._other_devices(ui),
            w.heading(ui, say("settings.data")),
            w.choice_list(ui, [exports[0], pick, *exports[1:]]),
            *self._latest_imports(ui),
            w.quiet(ui, "\n".join(about), 13, margin=6),
        ]
        return w.page(ui, w.header(ui, say("settings.title"), "", self.shell.back), body)

    def _other_devices(self, ui: Ui) -> list[ft.Control]:
        say, choices = ui.say, []
        if self._hosting:
            hint = say("phone.hint.on" if self._hosting.phone_is_on else "phone.hint.off")
            choices.append(
                w.Choice("screens", say("phone.title"), self.shell.to(routes.Phone()), hint)
            )
        scan, friend = routes.Scan(routes.Settings()), routes.InviteFriend()
        club = routes.SendLink(routes.Settings())
        choices += [
            w.Choice("scan", say("scan.title"), self.shell.to(scan), say("scan.hint")),
            w.Choice("games", say("link.club.send"), self.shell.to(club), say("link.club.hint")),
            w.Choice("players", say("link.friend"), self.shell.to(friend), say("link.friend.hint")),
        ]
        return [w.heading(ui, say("phone.devices")), w.choice_list(ui, choices)]

    def _where_kept(self, ui: Ui) -> list[str]:
        # On the phone, the folder would read as one of its own.
        if self._on_phone:
            return [ui.say("phone.kept")]
        folder = self.library.store.backend.location
        return [ui.say("settings.folder", folder=folder)] if folder else []

    def _latest_imports(self, ui: Ui) -> list[ft.Control]:
        if not self._receipts.newest_first:
            return []
        newest, *earlier = self._receipts.newest_first
        names = ui.say.listed([each.name for each in earlier])
        waiting = w.quiet(ui, ui.say("settings.earlier-imports", names=names), 13, margin=6)
        return [
            w.heading(ui, ui.say("import.latest")),
            w.choice_list(ui, [take_back_choice(ui, self.shell, self.library, newest)]),
            *[waiting] * bool(earlier),
        ]
