"""Sharing one match: as a picture, as text, with another phone, as its record or with BG Stats."""

import json

import flet as ft

from companion.app.basics import clock
from companion.app.exchange.bgstats.writing import PlayLog, play_link
from companion.app.exchange.formats.records import to_record
from companion.text.outcome import result_text
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui, do
from companion.ui.screens.common.copying import copy_choice
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.result import play_line, winner_card
from companion.ui.screens.match.session_screen import SessionScreen
from companion.ui.screens.match.story import story_card
from companion.ui.screens.sharing.table_host import TableHost
from companion.ui.widgets.score_table import score_table
from companion.ui.widgets.shared_picture import SharedPicture


class ShareScreen(SessionScreen):
    def __init__(
        self, context: MatchContext, route: routes.Route, hosting: TableHost | None
    ) -> None:
        super().__init__(context, route)
        self._hosting = hosting
        self._picture = SharedPicture()
        self._shows_more = False

    def build(self, ui: Ui) -> ft.Control:
        say, journal, width = ui.say, self.context.journal, w.page_width(ui) - 16
        day = say.day(clock.night_of(journal.started))
        parts = [
            w.row(
                [
                    w.text(ui, self.context.title, 18, bold=True, lines=2, expand=True),
                    w.quiet(ui, day, 13),
                ],
                margin=4,
            ),
            winner_card(ui, self.context, width),
            *play_line(ui, self.context),
            story_card(ui, self.context),
            score_table(ui, self.context.match, self.session.seated, width),
            w.quiet(ui, "Tableside", 12, centred=True),
        ]
        names = [player.name for player in self.session.seated]
        words = result_text(say, journal, names, self.session.games, self.context.honour_lines)
        choices = [
            w.Choice("cards", say("share.as-picture"), do(self._share_picture)),
            w.Choice("share", say("share.as-text"), None, client_action=ft.ShareText(words)),
        ]
        if journal.status != "deleted":
            choices.append(w.Choice("qr", say("share.phone"), self._to_another_phone()))
        lists = [[*choices, w.Choice("menu", say("menu.more"), do(self._toggle_more))]]
        # Below More, as no guard can stop a double tap from reaching a `client_action`.
        lists += [self._rarer_choices(words)] if self._shows_more else []
        body = [w.choice_list(ui, each) for each in lists]
        top = w.header(ui, say("own.share"), self.context.title, self.shell.back)
        return w.page(ui, top, [*body, self._picture.of(ui, w.column(parts, 8))])

    def _to_another_phone(self) -> Do:
        """A computer can also serve the table, so it asks which is wanted."""
        context, say = self.context, self.say
        if self._hosting is None:
            return context.to_link
        invite = do(self._hosting.share, context.route.id)
        show_links = self.shell.to(routes.Invite(context.route))
        ways = [
            w.Choice("screens", say("invite.title"), invite.then(show_links), say("share.live")),
            w.Choice("qr", say("link.send"), context.to_link, say("share.own-copy")),
        ]
        dialog = w.menu_dialog(say("share.phone"), lambda: w.Menu([ways]))
        return do(self.overlays.open_dialog, dialog)

    def _toggle_more(self) -> None:
        self._shows_more = not self._shows_more

    def _rarer_choices(self, words: str) -> list[w.Choice]:
        say, journal = self.say, self.context.journal
        choices = [
            copy_choice(self.shell, say("share.copy"), words),
            w.Choice("save", say("share.record"), do(self._save_record), say("share.record.hint")),
        ]
        if journal.status == "finished":
            link = ft.OpenUrl(play_link(journal, self.session.roster, self._english_title))
            choices += [
                w.Choice(
                    "stats",
                    say("share.bgstats"),
                    None,
                    say("share.bgstats.hint"),
                    client_action=link,
                ),
                w.Choice("save", say("share.bgsplay"), do(self._save_play)),
            ]
        return choices

    @property
    def _english_title(self) -> str:
        match = self.context.match
        return Translator().title(match.rules.id, match.title, self.session.games)

    def _file_name(self, suffix: str) -> str:
        """A name for the match's file. It holds nothing that a user typed."""
        journal = self.context.journal
        return f"{journal.match.rules.id}-{journal.started[:10]}-{journal.id[:6]}.{suffix}"

    async def _share_picture(self) -> None:
        picture = await self._picture.png()
        await self.shell.device.files.share(self._file_name("png"), picture, "image/png")

    async def _save_record(self) -> None:
        record = json.dumps(
            to_record(self.context.journal, self.session.roster), ensure_ascii=False, indent=1
        )
        await self.shell.device.files.save(self._file_name("json"), record.encode())

    async def _save_play(self) -> None:
        log = PlayLog(self.session.roster)
        log.add(self.context.journal, self._english_title)
        await self.shell.device.files.save(self._file_name("bgsplay"), log.to_bytes())
