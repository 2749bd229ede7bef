"""Set-up's ways to seat players: the name field, and the known names that fit what is typed."""

from collections.abc import Callable
from typing import NamedTuple

import flet as ft

from companion.app.players.name_list import listed_names, sorted_out
from companion.app.players.name_search import begins_a_word
from companion.app.playing.seating import Seating
from companion.core.names import name_key
from companion.text.short_names import short_names
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import GAP, Notice, Ui, do
from companion.ui.runtime.overlays import Overlays

# So few rows that the seats stay in view, however long the roster is.
_ROWS = 2
_MOST_CHIPS = 16
_TEXT_SIZE = 15
# A chip's padding and its plus.
_BESIDE_NAME = 48


class _Search(NamedTuple):
    """A list that is being typed: its finished names, and the one to look for."""

    finished: list[str]
    wanted: str


class PlayerPicker:
    def __init__(
        self,
        seating: Seating,
        typed: w.TypedList,
        overlays: Overlays,
        say: Callable[[], Translator],
    ) -> None:
        self._seating, self._typed, self._overlays = seating, typed, overlays
        self._say = say
        # The text about which the host was last asked.
        self._asked = ""

    def build(self, ui: Ui) -> list[ft.Control]:
        name = w.list_field(ui, ui.say("setup.name"), self._typed, do(self._entered))
        add = w.button(ui, ui.say("setup.add"), do(self.add_typed), width=76 * ui.scale, radius=14)
        return [w.row([name, add], margin=ft.Margin.only(top=4)), self._known_players(ui)]

    def add_typed(self) -> None:
        self._add(listed_names(self._typed.value, self._seating.roster))

    def asks_who_is_meant(self) -> bool:
        """Asks, once, whether the beginning of a known name is a new player. True if it asked."""
        text = self._typed.value.strip()
        known = not self._seating.roster.named(text) and self._seating.unseated(text)
        if text == self._asked or not (known and begins_a_word(known[0].name, text)):
            return False
        self._asked = text
        self._overlays.tell(Notice(self._say()("setup.known-or-new", name=text), warning=False))
        return True

    def _entered(self) -> None:
        """Handles Enter. The field may be empty, as a pasted list is seated at once."""
        if self._typed.value.strip() and not self.asks_who_is_meant():
            self.add_typed()

    def _add(self, names: list[str]) -> None:
        """Seats the names. What cannot be a name stays in the field."""
        if len(names) < 2:
            self._seating.add_name("".join(names))
            self._typed.clear()
            return
        good, refused = sorted_out(names)
        self._seating.add_names(good)
        self._typed.set_value(", ".join(refused))
        if refused:
            raise next(iter(refused.values()))

    def _search(self) -> _Search:
        text = self._typed.value.strip()
        if not text or self._seating.unseated(text):
            return _Search([], text)
        names = listed_names(text, self._seating.roster)
        unfinished = names and text.endswith(names[-1])
        return _Search(names[:-1], names[-1]) if unfinished else _Search(names, "")

    async def _pick(self, name: str) -> None:
        self._add([*self._search().finished, name])

    def _known_players(self, ui: Ui) -> ft.Control:
        finished, wanted = self._search()
        listed = set(map(name_key, finished))
        known = self._seating.unseated(wanted)
        known = [each for each in known if name_key(each.name) not in listed] if listed else known
        # Fewer chips, rather than cut names. The longest leaves room for "more" beside it.
        room = w.page_width(ui) - GAP - w.chip_width(ui, ui.say("setup.more", count=len(known)))
        names = tuple(player.name for player in known[:_MOST_CHIPS])
        labels = short_names(names, (room - _BESIDE_NAME) / ui.scale / _TEXT_SIZE)
        widths = [w.ems(label) * _TEXT_SIZE * ui.scale + _BESIDE_NAME for label in labels]
        shown = len(labels)

        def more() -> str:
            return ui.say("setup.more", count=len(known) - shown)

        def last_chip() -> list[float]:
            return [w.chip_width(ui, more())] if shown < len(known) else []

        while _rows_taken([*widths[:shown], *last_chip()], w.page_width(ui)) > _ROWS:
            shown -= 1
        chips = [
            w.button(
                ui,
                label,
                do(self._pick, player.name),
                width=width,
                size=_TEXT_SIZE,
                symbol="plus",
                says=ui.say("setup.add-known", name=player.name),
                colour=ui.colours.seats[self._seating.roster.colour_of(player)],
            )
            for player, label, width in zip(known, labels[:shown], widths, strict=False)
        ]
        if shown < len(known):
            chips.append(w.chip(ui, more(), do(self._show_all, ui.say("tab.players"))))
        return ft.Container(w.wrapped(chips), visible=bool(chips))

    def _show_all(self, title: str) -> None:
        names = sorted(
            (p.name for p in self._seating.unseated(self._search().wanted)), key=name_key
        )
        self._overlays.open_dialog(w.picker_dialog(title, [(n, n) for n in names], self._pick))


def _rows_taken(widths: list[float], room: float) -> int:
    rows, left = 0, 0.0
    for width in widths:
        if width > left:
            rows, left = rows + 1, room
        left -= width + GAP
    return rows
