"""How an invitation names its match."""

from companion.app.basics import clock
from companion.app.library.game_list import GameList
from companion.app.match.journal import Journal
from companion.app.players.roster import Roster
from companion.text.translator import Translator, shortened


def match_name(say: Translator, journal: Journal | None, roster: Roster, games: GameList) -> str:
    if journal is None:
        return say("invite.no-match")
    started = clock.wall_clock(journal.started)
    return say(
        "invite.match" if clock.has_time(journal.started) else "invite.match-without-time",
        game=say.title(journal.match.rules.id, journal.match.title, games),
        day=say.short_day(started.date()),
        time=say.time(started),
        players=say.listed([shortened(each.name) for each in roster.seated(journal.seats)]),
    )
