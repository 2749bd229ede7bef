"""The titles that Tableside has for games on BoardGameGeek."""

from functools import cache

from companion.core.fields import Score
from companion.games import GAMES
from companion.games.pads.builtin_pads import builtin_pad, listings


@cache
def titles_by_bgg_id() -> dict[Score, str]:
    titles: dict[Score, str] = {pad.bgg: str(pad.title) for pad in map(builtin_pad, listings())}
    return titles | {rules.bgg_id: rules.spellings[0] for rules in GAMES.values() if rules.bgg_id}
