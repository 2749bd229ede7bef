"""The QR codes and links of a shared table."""

import flet as ft

from companion.app.library.game_list import GameList
from companion.app.library.library import EVERY_MATCH, Library
from companion.app.library.sharing import ROLES, Role, Share
from companion.app.match.journal import Journal
from companion.app.players.roster import Roster
from companion.app.playing.shared_matches import visible_match
from companion.text.invitation import match_name
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.copying import copy_choice
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.sharing.address_choices import address_choices
from companion.ui.screens.sharing.table_host import TableHost
from companion.ui.widgets.qr_code import qr_code


class InviteScreen(LibraryScreen):
    def __init__(
        self,
        shell: Shell,
        route: routes.Invite,
        library: Library,
        hosting: TableHost,
        on_phone: bool,
    ) -> None:
        """Without a match, it shows the table that was shared last."""
        super().__init__(shell, route, library)
        self._hosting, self._on_phone = hosting, on_phone
        self._match_id = route.match.id if route.match else None
        self._share: Share | None = None
        self._role: Role = "play"
        self._roster, self._games = Roster(), GameList()
        self._matches: dict[Share, Journal | None] = {}
        self._addresses: list[str] = []

    @property
    def followed_match(self) -> str:
        """The computer and the owner's phone can both end the links."""
        return EVERY_MATCH

    async def load(self) -> None:
        sharing = await self.library.sharing.read()
        latest = sharing.shares[-1] if sharing.shares else None
        self._share = latest if self._match_id is None else sharing.of(self._match_id)
        self._roster = await self.library.roster.read()
        self._games = await self.library.games.read()
        self._matches = {s: await visible_match(self.library, s.match_id) for s in sharing.shares}
        # A phone that chose another address would cut itself off.
        may_switch = self._hosting.listening and not self._on_phone
        self._addresses = self._hosting.addresses() if may_switch else []

    def build(self, ui: Ui) -> ft.Control:
        say, top = ui.say, w.header(ui, ui.say("invite.title"), "", self.shell.back)
        caution = w.quiet(ui, say("invite.caution"), 13, margin=6)
        if self._share is None or not self._hosting.listening:
            start = w.button(ui, say("invite.title"), do(self._start), "strong")
            return w.page(ui, top, [w.text(ui, say("invite.off"), margin=6), caution], [start])
        link = self._hosting.link(self._share, self._role)
        roles = [
            w.chip(ui, say(f"invite.{r}"), do(self._choose, r), r == self._role) for r in ROLES
        ]
        code = qr_code(ui, link, say("invite.code", link=link), min(w.page_width(ui) - 60, 300))
        choices = [
            copy_choice(self.shell, say("invite.copy"), link, link),
            w.Choice(
                "turn", say("invite.renew"), do(self._renew, self._share), say("invite.renew.hint")
            ),
            w.Choice("close", say("invite.stop"), do(self._stop), say("invite.stop.hint")),
        ]
        names = {
            s: match_name(say, match, self._roster, self._games)
            for s, match in self._matches.items()
        }
        named = w.text(ui, names.pop(self._share), 15, bold=True, centred=True, lines=3)
        others = [w.quiet(ui, name, margin=ft.Margin.only(left=4)) for name in names.values()]
        explained = w.text(ui, say(f"invite.{self._role}.hint"), centred=True)
        return w.page(
            ui,
            top,
            [
                named,
                w.row(roles, alignment=w.MIDDLE),
                w.centred([code]),
                explained,
                w.choice_list(ui, choices),
                *([w.heading(ui, say("invite.others")), *others] if others else []),
                *address_choices(ui, self._hosting, self._addresses),
                caution,
            ],
        )

    def _choose(self, role: Role) -> None:
        self._role = role

    async def _start(self) -> None:
        await self._hosting.share(self._match_id)
        await self.load()

    async def _renew(self, share: Share) -> None:
        await self._hosting.renew(share.match_id)
        await self.load()

    async def _stop(self) -> None:
        await self._hosting.withdraw()
        await self.shell.navigator.back()
