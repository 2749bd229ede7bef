"""Makes a pad, or changes one, without any formula."""

from dataclasses import replace

import flet as ft

from companion.app.catalogue import game_edits
from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.app.catalogue.shelf import Shelf
from companion.app.library.library import Library
from companion.core.label import NO_LABEL, Label
from companion.core.refusal import Code, Refusal
from companion.games import SHEET
from companion.games.pads.pad import Pad
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.shelf import load_shelf
from companion.ui.screens.games.merge_offer import merge_offer
from companion.ui.screens.games.pad_draft import BLANK, PadDraft
from companion.ui.screens.games.pad_form import PadForm
from companion.ui.screens.library_screen import LibraryScreen

# What was typed in a window and not saved, by the editor's address.
PadDrafts = dict[routes.PadEditor, PadDraft]


class PadEditorScreen(LibraryScreen):
    words_of_game = SHEET
    _shelf: Shelf

    def __init__(
        self, shell: Shell, route: routes.PadEditor, library: Library, drafts: PadDrafts
    ) -> None:
        super().__init__(shell, route, library)
        self._here, self._drafts = route, drafts
        self._game: KnownGame | None = None
        self._draft = drafts.get(route) or PadDraft(BLANK, "", self.say.language)
        self._resumed = self._loaded = route in drafts
        self._saved = False

    async def load(self) -> None:
        self._shelf = await load_shelf(self.library, self.say)
        if isinstance(self._here.above, routes.Game):
            self._game = self._shelf.tagged(self._here.above.tag)
        if not self._loaded:
            self._start_afresh()

    async def leave(self) -> None:
        self._drafts.pop(self._here, None)
        if self._draft.is_changed and not self._saved:
            self._drafts[self._here] = self._draft
            kept, resume = self.say("editor.kept"), self.shell.to(self._here)
            self.overlays.tell(Notice(kept, False, self.say("home.continue"), resume))

    def build(self, ui: Ui) -> ft.Control:
        say, purpose = ui.say, self._here.purpose
        hint = say(f"editor.title.{purpose}") if purpose != "make" else ""
        resumed = Notice(say("editor.resumed"), False, say("editor.afresh"), do(self._start_afresh))
        body = [
            ft.Container(w.notice_box(ui, resumed), visible=self._resumed),
            *PadForm(self._draft, self.overlays).build(ui, hint),
        ]
        save = w.button(ui, say("save"), do(self._save), "strong", size=18)
        subtitle = self._game.title if self._game else ""
        top = w.header(ui, say(f"pads.{purpose}"), subtitle, self.shell.back)
        return w.page(ui, top, body, [save])

    def _start_afresh(self) -> None:
        game, base = self._game, BLANK
        if self._here.purpose != "make":
            pads = game.pads if game else {}
            built_in = bool(game and self._here.pad in game.builtin_ids)
            if self._here.pad not in pads or (built_in and self._here.purpose == "edit"):
                raise Refusal(Code.BAD_SETUP, "no-such-pad")
            base = pads[self._here.pad]
        self._draft = PadDraft(base, game.title if game else "", self.say.language)
        self._resumed, self._loaded = False, True

    async def _save(self) -> None:
        game, title = self._game, game_edits.clean_title(self._draft.typed["title"].value)
        pad = self._draft.finished(self.say)
        if game is None or self._here.purpose != "edit":
            # Under another title, a copy is the pad of another game.
            if game is None or not pad.title or self._shelf.titled(title).key != game.key:
                pad = replace(pad, title=Label.of(title), spellings=(), bgg=0, edition=NO_LABEL)
            await self._store(new_pad_id(), pad, title)
        elif other := self._shelf.rival_for(title, game):
            merge = do(self._merge_and_store, game, other, pad)
            self.overlays.open_dialog(merge_offer(self.say, game, other, merge))
        else:
            # The pad keeps its own title, and with it its game, whose matches follow the new name.
            if title != game.title and game.has_rules:
                pad = replace(pad, title=Label.of(title))
            elif title != game.title:
                await self.library.games.change(lambda g: game_edits.renamed(g, game, title))
            await self._store(self._here.pad, pad, title)

    async def _merge_and_store(self, game: KnownGame, other: KnownGame, pad: Pad) -> None:
        if game.has_rules:
            pad = replace(pad, title=Label.of(other.title))
        await self.library.games.change(lambda games: game_edits.merged(games, game, other))
        await self._store(self._here.pad, pad, other.title)

    async def _store(self, pad_id: str, pad: Pad, title: str) -> None:
        await save_pad(self.library, pad_id, pad)
        self._saved = True
        self._shelf = await load_shelf(self.library, self.say)
        above = self._here.above
        came_from = above.above if isinstance(above, routes.Game) else above
        await self.shell.navigator.go(routes.Game(self._shelf.titled(title).tag, came_from))
        self.overlays.tell(Notice(self.say("pads.saved"), warning=False))
