"""`WALK_SEEDS=40 scripts/test tests/ui/test_random_walk.py` walks for longer."""

import os

import pytest

from companion.app.match.journal import Journal
from companion.games import GAMES
from companion.ui.screens.match import session_screen
from tests.support.random_walk import Fault, Walk
from tests.support.samples import samples_of
from tests.support.table_walk.penguin_party import PenguinParty
from tests.support.table_walk.sheets import Rummy, SkullKing, Skyjo, StarRealms, Wizard

SEEDS = range(int(os.environ.get("WALK_SEEDS", "1")))
STEPS = 300
WAYS = [(game, view) for game in GAMES for view in samples_of(game).walk_views]


@pytest.fixture(autouse=True)
def no_reaction_time(monkeypatch):
    """The walk sees another screen's move at once, where a person needs a moment."""
    monkeypatch.setattr(session_screen, "REACTION_SECONDS", 0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("screens", [1, 2])
@pytest.mark.parametrize(("game", "view"), WAYS, ids=str)
async def test_random_taps_never_give_a_wrong_score(folder, game, view, screens, seed):
    counts = await Walk(folder, game, seed, screens, view=view).run(STEPS)
    assert counts["taps"] > STEPS / 2


@pytest.mark.parametrize("seed", range(3 * len(SEEDS)))
@pytest.mark.parametrize(
    ("table", "with_guests"),
    [
        *((table, False) for table in (Rummy, Wizard, SkullKing, Skyjo, StarRealms, PenguinParty)),
        *((table, True) for table in (Rummy, Wizard, PenguinParty)),
    ],
)
async def test_a_careless_table_gets_the_result_that_it_meant(folder, table, with_guests, seed):
    walk = table(folder, seed, with_guests)
    await walk.run()
    assert (await walk.stored()).status == "finished"


async def test_the_walk_notices_scored_numbers_that_come_back(folder, monkeypatch):
    def picks_by_round(journal):
        """Looks them up among all old actions, as if scoring had not cleared them."""
        last = journal.undoable
        old = [a.pick for a in journal.actions[: journal.cursor] if a.pick]
        return {p.seat: p.value for p in old} if last and last.label else picks.fget(journal)

    picks = Journal.picks
    monkeypatch.setattr(Journal, "picks", property(picks_by_round))
    with pytest.raises(Fault, match="scored numbers stay gone"):
        await Walk(folder, "score-sheet", 0).run(STEPS)
