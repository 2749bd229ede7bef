"""One running match as the cover shows it: finished text, so that the page works nothing out."""

from typing import Any

from companion.app.library.game_list import GameList
from companion.app.match.journal import Journal
from companion.app.players.roster import Roster
from companion.text import LANGUAGES
from companion.text.translator import Translator, number
from companion.ui.boards.registry import BOARDS
from companion.ui.boards.scores_on_show import scores_on_show
from companion.ui.style.palette import DARK, LIGHT

Card = dict[str, Any]


def cover_card(journal: Journal, roster: Roster, games: GameList) -> Card:
    """A match's card in every language and theme, as those may change while the app is closed."""
    match, seated = journal.match, roster.seated(journal.seats)
    teams = match.sides.seats_of_each(len(seated))
    scores = scores_on_show(journal)
    sides = [
        {
            "names": [seated[seat].name for seat in team],
            "light": LIGHT.seats[seated[team[0]].colour],
            "dark": DARK.seats[seated[team[0]].colour],
            "score": number(scores[side]) if scores else "",
        }
        for side, team in enumerate(teams)
    ]
    words = {each: _words(Translator(each, match.rules.id), journal, games) for each in LANGUAGES}
    return {"id": journal.id, "words": words, "sides": sides}


def _words(say: Translator, journal: Journal, games: GameList) -> dict[str, str]:
    match = journal.match
    stage = BOARDS[match.rules.id].stage(say, match, journal.view)
    return {
        "title": say.title(match.rules.id, match.title, games),
        "stage": " • ".join(stage),
        "and": say("list.team"),
    }
