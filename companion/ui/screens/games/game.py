"""One game: a new match, its facts, figures, pads and house rules, its name and its look."""

from collections.abc import Callable, Mapping

import flet as ft

from companion.app.basics.period import ChosenPeriod, tonight
from companion.app.catalogue import game_edits
from companion.app.catalogue.known_games import KnownGame, tag_of, title_tag
from companion.app.catalogue.looks import proposed_look
from companion.app.catalogue.own_pads import choose_pad, delete_pad, save_pad
from companion.app.catalogue.shelf import Shelf
from companion.app.catalogue.shelf_games import described
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.core.refusal import Code, Refusal
from companion.games import SHEET
from companion.games.pads.options import usable_options
from companion.text.pad_names import house_rule_lines, pad_names
from companion.text.shelf_text import when_played
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.game_choice import new_match
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.common.saving import save_file
from companion.ui.screens.common.shelf import load_shelf
from companion.ui.screens.games.facts import facts_card, facts_dialog
from companion.ui.screens.games.figures import FiguresSection
from companion.ui.screens.games.look_picker import colour_dialog, picture_dialog
from companion.ui.screens.games.merge_offer import merge_offer
from companion.ui.screens.library_screen import LibraryScreen

_ROWS_NAMED = 4


class GameScreen(LibraryScreen):
    words_of_game = SHEET
    _shelf: Shelf
    _game: KnownGame

    def __init__(
        self, shell: Shell, route: routes.Game, library: Library, period: ChosenPeriod
    ) -> None:
        super().__init__(shell, route, library)
        self._here = route
        self._name = w.Typed()
        self._figures = FiguresSection(self, route, period)

    async def load(self) -> None:
        self.watch = await watch_results(self.library)
        self._shelf = await load_shelf(self.library, self.say)
        if (game := self._shelf.tagged(self._here.tag)) is None:
            raise Refusal(Code.BAD_SETUP, "no-such-game")
        self._game = game
        if game.plays:
            await self._figures.load(game)

    def build(self, ui: Ui) -> ft.Control:
        say, game = ui.say, self._game
        each = described(game, self._shelf.played)
        body = [facts_card(ui, each, do(self._ask_facts))]
        body += self._figures.build(ui) if game.plays else []
        for heading, choices in (
            (say("rule.pads"), self._pad_choices(ui)),
            (say("rules.title" if game.has_rules else "house.title"), self._rule_choices(ui)),
            (say("games.name"), self._name_choices(ui)),
            (say("look.title"), self._look_choices(ui)),
        ):
            body += [w.heading(ui, heading), w.choice_list(ui, choices)] if choices else []
        start = w.button(
            ui, say("games.new-match"), self.shell.to(new_match(game)), "strong", size=18
        )
        plays = say("shelf.never-played")
        if each.last_night:
            when = when_played(say, each.last_night, tonight())
            plays = " • ".join([say("home.matches", count=game.plays), when])
        top = w.header(ui, game.title, plays, self.shell.back, look=game.look)
        return w.page(ui, top, body, [start])

    def _ask_facts(self) -> None:
        game = described(self._game, self._shelf.played)
        self.overlays.open_dialog(facts_dialog(self.say, game, self._save_facts))

    async def _save_facts(self, facts: Mapping[str, int | None]) -> None:
        game = self._game
        await self.library.games.change(lambda games: game_edits.with_facts(games, game, facts))
        await self.load()
        self.overlays.close_dialog()

    def _rule_choices(self, ui: Ui) -> list[w.Choice]:
        """A card game's rules, or the house rules that the next match starts with."""
        say, game = ui.say, self._game
        if game.has_rules:
            rules = self.shell.to(routes.Rules(self._here, game.key))
            return [w.Choice("book", say("shelf.read-rules"), rules, say("games.has-rules"))]
        pad = game.pads.get(game.usual_pad_id)
        if not (pad and pad.option):
            return []
        chosen = usable_options(pad, game.setup.get("options", {}))
        values = {
            each.name: bool(chosen[each.key]) if each.switch else chosen[each.key]
            for each in pad.option
            if each.key in chosen
        }
        label = say.listed(house_rule_lines(say, values)) or say("house.usual")
        return [w.Choice("book", label, self.shell.to(new_match(game)), say("shelf.rules.hint"))]

    def _pad_choices(self, ui: Ui) -> list[w.Choice]:
        say, choices = ui.say, []
        for pad_id, name in pad_names(say, self._game.pads).items():
            pad = self._game.pads[pad_id]
            rows = [row.name.in_language(say.language) for row in pad.row]
            listed = say("list.comma").join(rows[:_ROWS_NAMED]) + "…" * (len(rows) > _ROWS_NAMED)
            hint = " • ".join(filter(None, [say(f"editor.kind.{pad.kind}"), listed]))
            choices.append(w.Choice("log", name, do(self._open_pad, pad_id, name), hint))
        if not self._game.has_rules:
            make = self.shell.to(routes.PadEditor(self._here))
            choices.append(w.Choice("plus", say("pads.make"), make, say("pads.make.hint")))
        return choices

    def _name_choices(self, ui: Ui) -> list[w.Choice]:
        say, games, key = ui.say, self._shelf.games, self._game.key
        choices = []
        if not self._game.has_rules:
            choices.append(w.Choice("pencil", say("games.rename"), do(self._ask_name)))
            first = games.first_name(key, say.language)
            if first and first != self._game.title:
                back = do(self._change, lambda games: games.with_name(key, ""))
                choices.append(w.Choice("undo", say("games.name-back", title=first), back))
            merge = do(self._ask_where_to_merge)
            choices.append(w.Choice("swap", say("games.merge"), merge, say("games.merge.hint")))
        for other in game_edits.separable(games, key):
            label = say("games.separate", title=games.name(other, say.language) or other)
            choices.append(w.Choice("undo", label, do(self._separate, other)))
        return choices

    def _look_choices(self, ui: Ui) -> list[w.Choice]:
        say, look, ask = ui.say, self._game.look, self.overlays.open_dialog
        pictures = do(ask, picture_dialog(say, look, self._choose_look))
        colours = do(ask, colour_dialog(say, look, self._choose_look))
        choices = [
            w.Choice("star", say("look.picture"), pictures, say(f"picture.{look.picture}")),
            w.Choice("eye", say("look.colour"), colours, say(f"colour.{look.colour}")),
        ]
        if look != proposed_look(self._game.key):
            choices.append(w.Choice("undo", say("look.back"), do(self._take_look_back)))
        return choices

    async def _choose_look(self, part: str, name: str) -> None:
        await self.library.games.change(lambda games: games.with_chosen(self._game.key, part, name))
        await self.load()
        self.overlays.announcement = self.say(f"{part}.{name}")

    async def _take_look_back(self) -> None:
        key = self._game.key
        await self.library.games.change(
            lambda games: games.with_chosen(key, "picture", "").with_chosen(key, "colour", "")
        )
        await self.load()

    def _open_pad(self, pad_id: str, name: str) -> None:
        say, is_own = self.say, pad_id not in self._game.builtin_ids
        edit, copy = (routes.PadEditor(self._here, why, pad_id) for why in ("edit", "copy"))
        actions = [
            ("play", say("pads.use"), do(self._use_pad, pad_id)),
            *[("pencil", say("pads.edit"), self.shell.to(edit))] * is_own,
            ("cards", say("pads.copy"), self.shell.to(copy)),
            *[("qr", say("link.send"), self.shell.to(routes.SendLink(self._here, pad_id)))]
            * is_own,
            ("save", say("pads.save-file"), do(self._save_file, pad_id)),
            *[("bin", say("pads.delete"), do(self._delete_pad, pad_id))] * is_own,
        ]

        def body(ui: Ui) -> list[ft.Control]:
            choices = [w.Choice(icon, label, ui.closing(act)) for icon, label, act in actions]
            return [w.choice_list(ui, choices)]

        self.overlays.open_dialog(Dialog(name, body))

    async def _use_pad(self, pad_id: str) -> None:
        game = self._game
        if game.setup.get("pad_choice") != pad_id:
            await choose_pad(self.library, game.title, pad_id)
        tag = title_tag(game.title) if game.has_rules else game.tag
        await self.shell.navigator.go(routes.NewMatch(SHEET, tag))

    async def _save_file(self, pad_id: str) -> None:
        # Imported here, as little else needs a writer of TOML.
        from companion.app.exchange.formats.pad_files import pad_file, pad_file_name

        game = self._game
        pad = game.pad_to_send(pad_id, self.say.language)
        await save_file(self.shell, pad_file_name(game.title), pad_file(pad))

    async def _delete_pad(self, pad_id: str) -> None:
        pad = self._game.pads[pad_id]
        await delete_pad(self.library, pad_id, pad)
        await self.load()
        undo = do(save_pad, self.library, pad_id, pad).then(do(self.shell.navigator.reload))
        self.overlays.tell(Notice(self.say("pads.deleted"), False, self.say("match.undo"), undo))

    def _ask_name(self) -> None:
        self._name.value = self._game.title

        def body(ui: Ui) -> list[ft.Control]:
            return [
                w.text_field(ui, ui.say("setup.title"), self._name, do(self._rename)),
                w.quiet(ui, ui.say("games.rename.hint"), 13, margin=4),
                w.button(ui, ui.say("save"), do(self._rename), "strong"),
            ]

        self.overlays.open_dialog(Dialog(self.say("games.rename"), body))

    async def _rename(self) -> None:
        game, name = self._game, game_edits.clean_title(self._name.value)
        if other := self._shelf.rival_for(name, game):
            self.overlays.open_dialog(merge_offer(self.say, game, other, do(self._merge, other)))
            return
        if name != game.title:
            await self._change(lambda games: game_edits.renamed(games, game, name))
            self.overlays.tell(Notice(self.say("player.renamed"), warning=False))
        self.overlays.close_dialog()

    def _ask_where_to_merge(self) -> None:
        others = [(other.title, other) for other in self._shelf.known if other != self._game]
        question = self.say("games.merge.question", title=self._game.title)
        picker = w.picker_dialog(question, others, self._merge, look_of=lambda game: game.look)
        self.overlays.open_dialog(picker)

    async def _merge(self, into: KnownGame) -> None:
        game, say = self._game, self.say
        await self.library.games.change(lambda games: game_edits.merged(games, game, into))
        await self.shell.navigator.go(routes.Game(into.tag, self._here.above))
        undo = do(self._separate, game.key)
        done = say("games.merged", title=game.title, other=into.title)
        self.overlays.tell(Notice(done, False, say("match.undo"), undo))

    async def _separate(self, key: str) -> None:
        await self._change(lambda games: game_edits.separated(games, key))

    async def _change(self, change: Callable[[GameList], GameList]) -> None:
        """Moves to the game's present address, as the title in this one may now be another's."""
        games, key = await self.library.games.change(change), self._game.key
        title = games.name(key, self.say.language) or self._game.title
        await self.shell.navigator.go(routes.Game(tag_of(key, title), self._here.above))
