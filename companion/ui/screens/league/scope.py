"""Which matches the League tab and its pages are about: a season's, or a period's."""

from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import date

import flet as ft

from companion.app.basics.period import ChosenPeriod, Kind, Period, tonight
from companion.app.history.queries import Filter, by_month
from companion.app.library.seasons import Season, seasons_in
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Dialog, Do, Ui, do
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics.period_picker import ask_for_dates

_KINDS: tuple[Kind, ...] = ("month", "year", "all")
_MOST_SEASON_CHIPS = 2
_GAP = 6
# A season's chip takes two lines of words before it pushes another chip out of the row.
_LEAST_FOR_A_SEASON = 84
NEW_SEASON = routes.SeasonEditor(routes.Season(), is_new=True)


@dataclass
class LeagueChoice:
    """A window's choice, which holds for the tab and its pages."""

    # A season's id, or a period. Until one is chosen, the running season or the latest month.
    asked: str | Period | None = None
    # For the pages of players and games below it, which begin with the dates that it last showed.
    below: ChosenPeriod = field(default_factory=ChosenPeriod)


class Scope:
    def __init__(self, screen: LibraryScreen, choice: LeagueChoice) -> None:
        self._screen, self._choice = screen, choice
        # A plain period is a season with no id and no rules.
        self.season = Season()
        self.kept: list[Season] = []
        self.running: list[Season] = []
        # With no season and no finished match, there is nothing to choose from.
        self.is_empty = False

    async def load(self) -> None:
        club, asked = await self._screen.library.club.read(), self._choice.asked
        self.kept, self.running = seasons_in(club.seasons), club.seasons_on(tonight())
        self.is_empty = False
        if isinstance(asked, Period):
            self.season = Season(period=asked)
        elif seasons := [each for each in self.kept if each.id == asked] or self.running:
            self.season = seasons[0]
        else:
            latest = await self._latest_night()
            self.season = Season(period=Period.around("month", latest or tonight()))
            self.is_empty = not (latest or self.kept)
        self._choice.below.period = self.season.period

    def name(self, ui: Ui) -> str:
        return self.season.name or ui.say.period(self.season.period)

    def chips(self, ui: Ui) -> ft.Control:
        shown = self.season
        seasons = (self.running or self.kept[:1])[:_MOST_SEASON_CHIPS]
        if shown.id and shown not in seasons:
            seasons = [*seasons[:-1], shown]
        chips = [(each.name, do(self._choose, each.id), each == shown) for each in seasons]
        chips += [
            (ui.say(f"period.{kind}"), do(self._choose_kind, kind), self._shows(kind))
            for kind in _KINDS
        ]
        widths = _widths(ui, [label for label, _, _ in chips], len(seasons))
        buttons = [
            w.button(ui, label, tap, "strong" if on else "plain", width=width, size=14, selected=on)
            for (label, tap, on), width in zip(chips, widths, strict=True)
        ]
        return w.row(buttons, _GAP, wrap=True, run_spacing=_GAP)

    def more(self, ui: Ui) -> ft.Control:
        """The button for every season, and for the periods that have no chip."""
        title = ui.say("league.more")
        dialog = Dialog(title, self._other_choices)
        return w.icon_button(ui, "menu", title, do(self._screen.overlays.open_dialog, dialog))

    def step(self, direction: int) -> Do:
        return do(self._choose, self.season.period.next(direction))

    def _shows(self, kind: Kind) -> bool:
        return not self.season.id and self.season.period.kind == kind

    def _other_choices(self, ui: Ui) -> list[ft.Control]:
        say, night = ui.say, Period.around("night", tonight())
        seasons = [
            w.Choice("flag", s.name, ui.closing(do(self._choose, s.id)), say.period(s.period))
            for s in self.kept
        ]
        new = w.Choice("plus", say("season.new"), self._screen.shell.to(NEW_SEASON))
        dates = do(ask_for_dates, self._screen, self.season.period, self._choose)
        periods = [
            w.Choice("play", say("period.night"), ui.closing(do(self._choose, night))),
            w.Choice("history", say("period.dates"), dates),
        ]
        return [w.choice_list(ui, periods), w.choice_list(ui, [new, *seasons])]

    async def _choose_kind(self, kind: Kind) -> None:
        """Stays within what is on show, as near to the latest match as it can."""
        first, last = self.season.period
        day = max(first, min(last, await self._latest_night() or tonight()))
        await self._choose(Period.around(kind, min(day, tonight())))

    async def _choose(self, asked: str | Period) -> None:
        self._choice.asked = asked
        await self._screen.load()

    async def _latest_night(self) -> date | None:
        """That of the latest finished match, but no later than tonight."""
        async with aclosing(by_month(self._screen.library, Filter())) as months:
            async for month in months:
                if latest := next((each for each in month if each.counts), None):
                    return min(latest.night, tonight())
        return None


def _widths(ui: Ui, labels: list[str], seasons: int) -> list[float]:
    """The first `seasons` labels are names, which give way so that the chips fill one row."""
    widths = [max(TARGET, w.ems(label) * 14 * ui.scale + 22) for label in labels]
    room = w.page_width(ui) - _GAP * (len(labels) - 1) - 1
    for_each = max(_LEAST_FOR_A_SEASON * ui.scale, (room - sum(widths[seasons:])) / (seasons or 1))
    widths[:seasons] = [min(each, for_each) for each in widths[:seasons]]
    spare = max(0, room - sum(widths)) / len(labels)
    return [each + spare for each in widths]
