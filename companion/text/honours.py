"""A record or a personal best in words."""

from collections.abc import Iterable

from companion.app.match.journal import Seat
from companion.app.players.roster import Roster
from companion.app.statistics.bests import Honour
from companion.text.translator import Translator


def honour_line(say: Translator, honour: Honour, roster: Roster) -> str:
    name, score = holder_names(say, honour.holders, roster), honour.best.score
    return say(f"honour.{honour.kind}", name=name, score=score, before=honour.before)


def holder_names(say: Translator, holders: Iterable[Seat], roster: Roster) -> str:
    return say.listed([*dict.fromkeys(roster.at(seat).name for seat in holders)])
