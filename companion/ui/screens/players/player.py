"""One player's name and colour, and archiving or merging them."""

from collections.abc import Callable
from contextlib import suppress

import flet as ft

from companion.app.history.queries import matches_together
from companion.app.library.library import Library
from companion.app.players.roster import COLOUR_COUNT, Player, Roster
from companion.app.playing.name_draft import NameDraft
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.library_screen import LibraryScreen
from storage.errors import StorageError


class PlayerScreen(LibraryScreen):
    def __init__(self, shell: Shell, route: routes.PlayerEdit, library: Library) -> None:
        super().__init__(shell, route, library)
        self._draft = NameDraft(library, route.player.id)
        self._name = w.Typed()

    async def load(self) -> None:
        if name := await self._draft.load(lambda: self._name.value):
            self._name.value = name

    async def leave(self) -> None:
        """A name that cannot be saved is reported, and the user still leaves."""
        try:
            await self._draft.save_changes(self._name.value)
        except (Refusal, StorageError) as problem:
            self.overlays.tell(self.notice_for(problem))

    def build(self, ui: Ui) -> ft.Control:
        player, say = self._draft.player, ui.say
        field = w.text_field(
            ui,
            say("player.name"),
            self._name,
            do(self._rename),
            on_pause=do(self._save_while_typing),
            expand=True,
        )
        save = w.button(ui, say("save"), do(self._rename), width=76 * ui.scale, radius=14)
        archive = do(self._change, lambda r: r.changing(player.id, archived=not player.archived))
        choices = [
            w.Choice(
                "save", say("player.archive"), archive, say("player.archive.hint"), player.archived
            )
        ]
        if len(self._draft.roster.players) > 1:
            choices.append(
                w.Choice(
                    "swap",
                    say("player.merge"),
                    do(self._ask_whom_to_merge),
                    say("player.merge.hint"),
                )
            )
        choices += [
            w.Choice("undo", say("player.separate", name=alias.name), do(self._separate, alias))
            for alias in self._draft.roster.aliases_of(player.id)
        ]
        body = [
            w.row([field, save], margin=ft.Margin.only(top=6)),
            w.heading(ui, say("player.colour")),
            w.wrapped([self._swatch(ui, colour) for colour in range(COLOUR_COUNT)]),
            w.choice_list(ui, choices),
        ]
        return w.page(ui, w.header(ui, player.name, say("tab.players"), self.shell.back), body)

    def _swatch(self, ui: Ui, colour: int) -> ft.Control:
        chosen = colour == self._draft.player.colour
        return w.tappable(
            ui,
            ui.say("player.colour-spoken", number=colour),
            do(self._change, lambda roster: roster.changing(self._draft.player.id, colour=colour)),
            w.icon(ui, "check", ui.colours.on_strong) if chosen else ft.Container(),
            selected=chosen,
            width=TARGET,
            height=TARGET,
            alignment=w.CENTRE,
            **w.surface(ui, ui.colours.seats[colour], 24),
        )

    async def _change(self, change: Callable[[Roster], Roster]) -> None:
        await self._save_while_typing()
        await self.library.roster.change(change)
        await self.load()

    async def _save_while_typing(self) -> None:
        """Half a name may well be empty or taken, which is not worth a notice yet."""
        with suppress(Refusal):
            await self._draft.save_changes(self._name.value)

    async def _rename(self) -> None:
        await self._draft.save(self._name.value)
        await self.load()
        self.overlays.tell(Notice(self.say("player.renamed"), warning=False))

    async def _separate(self, alias: Player) -> None:
        await self._change(lambda roster: roster.separating(alias))

    def _ask_whom_to_merge(self) -> None:
        player = self._draft.player
        others = [
            (other.name, other) for other in self._draft.roster.by_name if other.id != player.id
        ]
        title = self.say("player.merge.question", name=player.name)
        self.overlays.open_dialog(w.picker_dialog(title, others, self._merge_or_warn))

    async def _merge_or_warn(self, other: Player) -> None:
        say, player = self.say, self._draft.player
        count = await matches_together(self.library, player, other)
        if not count:
            await self._merge(other)
            return
        warning = say("player.merge.warning", name=player.name, other=other.name, count=count)
        title, label = say("player.merge.sure"), say("player.merge.anyway")
        self.overlays.open_dialog(w.confirm_dialog(title, warning, label, do(self._merge, other)))

    async def _merge(self, other: Player) -> None:
        await self._change(lambda roster: roster.merging(self._draft.player.id, other.id))
