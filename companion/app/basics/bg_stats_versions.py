"""BG Stats dates each change of a play, so its versions are one run that counts in seconds."""

from datetime import datetime

from companion.app.basics import clock
from companion.app.basics.versions import Seen

_RUN = "bg-stats"
# Comes before any whole reading of the play.
PARTLY_READ: Seen = {_RUN: 1}


def seen_in_bg_stats(modified: str | None, *, was_misread: bool = False) -> Seen:
    """A play with no date comes before every dated version.

    One that an earlier release misread counts a second later, and so replaces that reading.
    """
    since_year_one = clock.wall_clock(modified) - datetime.min if modified else None
    seconds = int(since_year_one.total_seconds()) if since_year_one else 2
    return {_RUN: seconds + was_misread}
