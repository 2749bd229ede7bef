"""Plays and facts to put on the shelf."""

from datetime import timedelta

from companion.app.basics.period import tonight
from companion.app.catalogue.game_edits import with_facts
from tests.support.import_export import imported
from tests.support.own_pads import shelf_of


async def log_plays(library, *plays):
    """Each is a title, how many nights ago, the number of players, and its minutes."""
    lines = ["Play,Date,Game,Minutes,Player,Score"]
    for number, (title, ago, players, minutes) in enumerate(plays):
        start = f"{number},{tonight() - timedelta(ago)},{title},{minutes or ''}"
        lines += [f"{start},Player {seat},{number + seat}" for seat in range(players)]
    await imported(library, "\n".join(lines).encode())


async def state_facts(library, title, **facts):
    game = (await shelf_of(library)).titled(title)
    await library.games.change(lambda games: with_facts(games, game, facts))
