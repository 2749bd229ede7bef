"""A pad in a link."""

import flet as ft

from companion.app.catalogue.known_games import tag_of
from companion.app.catalogue.looks import match_look
from companion.games import SHEET
from companion.games.pads.pad import Pad
from companion.text.translator import Translator, number
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.links.opened import OpenedLink, main_button


class LinkedPadScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Link, link: OpenedLink, pad: Pad) -> None:
        super().__init__(shell, route)
        self._link, self._pad = link, pad

    @property
    def say(self) -> Translator:
        return super().say.about(SHEET)

    async def load(self) -> None:
        await self._link.refresh()
        self._link.announce(self.say)

    def build(self, ui: Ui) -> ft.Control:
        say, pad = ui.say, self._pad
        kind = w.Choice(
            "dice", say(f"editor.kind.{pad.kind}"), None, say(f"editor.kind.{pad.kind}.hint")
        )
        facts = [kind, w.Choice("star", say(f"link.pad.{pad.wins}"), None)]
        body = [w.choice_list(ui, facts[:1] if pad.kind == "result" else facts)]
        if pad.about:
            body.append(w.text(ui, pad.about.in_language(say.language), margin=6))
        if pad.row:
            rows = [
                w.Choice(
                    "",
                    row.name.in_language(say.language),
                    None,
                    "" if row.times in (None, 1) else f"× {number(row.times or 0)}",
                )
                for row in pad.row
            ]
            body += [w.heading(ui, say("link.pad.rows")), w.choice_list(ui, rows)]
        title = pad.title.in_language(say.language)
        look = match_look(self._link.games, SHEET, str(pad.title))
        top = w.header(ui, title, say("link.pad"), self.shell.back, look=look)
        label = say("link.keep" if self._link.if_kept.is_news else "link.open-yours")
        return w.page(
            ui, top, self._link.around(ui, body), [main_button(ui, label, do(self._keep))]
        )

    async def _keep(self) -> None:
        kept, title = await self._link.keep(self.say), str(self._pad.title)
        games = await self._link.library.games.read()
        key = games.key_of("", title)
        name = games.name(key, self.say.language) or title
        await self.shell.navigator.go(routes.Game(tag_of(key, name)))
        if kept.receipt:
            self.overlays.tell(Notice(self.say("pads.added", title=self._pad.title), warning=False))
