"""A season while its rules are being edited."""

import uuid
from datetime import timedelta

from companion.app.basics.period import Period, tonight
from companion.app.library.seasons import Season, nights_in, points_in, points_text
from companion.core.names import one_line
from companion.core.refusal import BadInput, Code
from companion.ui import routes
from companion.ui import widgets as w

_USUAL_LENGTH = timedelta(weeks=12, days=-1)


class SeasonDraft:
    def __init__(self, before: Season | None) -> None:
        """A new season begins tonight."""
        self.before = before
        usual = Period(tonight(), tonight() + _USUAL_LENGTH)
        start = before or Season(uuid.uuid4().hex[:12], period=usual)
        self.id, (self.first, self.last) = start.id, start.period
        self.name, self.place = w.Typed(start.name), w.Typed(start.place)
        self.points = w.Typed(points_text(start.points))
        self.best_nights = w.Typed(str(start.best_nights or ""))
        self.members, self.games = set(start.members), set(start.games)
        self._opened_with = self._answers()

    @property
    def is_changed(self) -> bool:
        return self._answers() != self._opened_with

    def season(self) -> Season:
        """Refuses a number that cannot be read, and points that were typed last place first."""
        points = points_in(self.points.value)
        if points and points[0] < max(points):
            raise BadInput(Code.BAD_SEASON, "points-order")
        return Season(
            self.id,
            one_line(self.name.value),
            Period(self.first, self.last),
            one_line(self.place.value),
            tuple(self.members),
            tuple(self.games),
            points,
            nights_in(self.best_nights.value),
        )

    def _answers(self) -> tuple[object, ...]:
        typed = (each.value for each in (self.name, self.place, self.points, self.best_nights))
        return *typed, self.first, self.last, {*self.members}, {*self.games}


# Those that a window left without saving.
SeasonDrafts = dict[routes.SeasonEditor, SeasonDraft]
