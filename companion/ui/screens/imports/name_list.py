"""The names in a link or an import, and which of the roster's players each one is."""

from collections.abc import Awaitable, Callable, Sequence

import flet as ft

from companion.app.players.name_search import holds
from companion.app.players.newcomer import Newcomer
from companion.app.players.roster import Player, Roster
from companion.core.names import name_key
from companion.text.translator import Translator, shortened
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.overlays import Overlays

_SEARCHED_FROM = 9


class NameList:
    def __init__(
        self, chosen: dict[str, str], overlays: Overlays, changed: Callable[[], Awaitable[None]]
    ) -> None:
        """Answers go into `chosen`, which is as `RosterMerger` takes it."""
        self._chosen, self._overlays, self._changed = chosen, overlays, changed
        self._typed, self._pager = w.TypedList(), w.Pager(12, 40)
        self._question_pager = w.Pager(6, 20)
        # By key, whether it was taken for one of ours when first shown. No answer moves a line.
        self._was_known: dict[str, bool] = {}

    def questions(self, ui: Ui, names: Sequence[Newcomer], roster: Roster) -> list[ft.Control]:
        """For those who may be one of ours. The open ones come first."""
        asked = [(each, each.suggested) for each in self._in_order(names) if each.suggested]
        if not asked:
            return []
        rows = [self._question(ui, *each, roster) for each in asked[: self._question_pager.shown]]
        card = w.panel(ui, w.column(rows, 6), padding=8)
        return [card, *self._question_pager.button(ui, len(asked))]

    def others(self, ui: Ui, names: Sequence[Newcomer], roster: Roster) -> list[ft.Control]:
        """New players come first, as one of them may be somebody under another name."""
        say, rest = ui.say, [each for each in self._in_order(names) if not each.suggested]
        if not rest:
            return []
        found = [each for each in rest if holds(each.name, self._typed.value)]
        choices = [
            w.Choice(
                "players" if each.player else "plus",
                each.name,
                do(self._ask_who, say, roster, each),
                say("import.is-player" if each.player else "import.is-new", name=each.stored_name),
            )
            for each in found[: self._pager.shown]
        ]
        controls = [w.heading(ui, say("import.names"))]
        if len(rest) >= _SEARCHED_FROM:
            keep = do(self._typed.write_to_field)
            controls.append(w.row([w.list_field(ui, say("import.find-name"), self._typed, keep)]))
        nothing = w.quiet(ui, say("picker.none"), 16, centred=True, margin=14)
        controls.append(w.choice_list(ui, choices) if choices else nothing)
        return controls + self._pager.button(ui, len(found))

    def _in_order(self, names: Sequence[Newcomer]) -> list[Newcomer]:
        return sorted(names, key=lambda n: self._was_known.setdefault(n.key, bool(n.player)))

    def _question(self, ui: Ui, newcomer: Newcomer, ours: Player, roster: Roster) -> ft.Control:
        say, key = ui.say, newcomer.key
        question = say("import.is-ours", name=shortened(newcomer.name), ours=shortened(ours.name))
        is_new = self._chosen.get(key) == ""
        hint = say("import.is-new", name=shortened(newcomer.stored_name))
        hint = hint if is_new else say("import.someone-else")
        words = [w.text(ui, question, 15, bold=True), w.quiet(ui, hint, 12)]
        pick = w.tappable(
            ui,
            say.sentences([question, hint]),
            do(self._ask_who, say, roster, newcomer),
            w.column(words, 0),
            padding=ft.Padding(4, 8, 0, 8),
        )
        answers = [
            (say("import.no"), "", is_new),
            (say("import.yes"), ours.id, bool(newcomer.player)),
        ]
        chips = [
            w.chip(ui, word, do(self._choose, key, who), on, says=say.sentences([word, question]))
            for word, who, on in answers
        ]
        return w.row([ft.Container(pick, expand=True), *chips], 4)

    async def _choose(self, key: str, player_id: str) -> None:
        self._chosen[key] = player_id
        await self._changed()

    def _ask_who(self, say: Translator, roster: Roster, newcomer: Newcomer) -> None:
        async def choose(player_id: str) -> None:
            await self._choose(newcomer.key, player_id)

        # Those whose name begins alike come first: Ann for Annie.
        start = name_key(newcomer.name)[:2]
        possible = (each for each in roster.by_name if each.id not in newcomer.ruled_out)
        players = sorted(possible, key=lambda p: not name_key(p.name).startswith(start))
        options = [(say("import.new-player"), ""), *((p.name, p.id) for p in players)]
        self._overlays.open_dialog(
            w.picker_dialog(say("import.who", name=newcomer.name), options, choose, always=1)
        )
