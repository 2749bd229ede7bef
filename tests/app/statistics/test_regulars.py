"""Who has played enough to be ranked."""

import pytest

from companion.app.players.roster import Roster
from companion.app.statistics.careers import Career
from companion.app.statistics.regulars import regulars


@pytest.mark.parametrize(
    ("matches", "ranked"),
    [
        ([], []),
        ([0, 0], []),
        ([1, 1], [1, 1]),
        ([3, 1, 3], [3, 3]),
        ([40, 14, 7, 6], [40, 14, 7]),
        ([543, 187, 20, 19, 9], [543, 187, 20]),
    ],
)
def test_the_bar_rises_with_the_second_busiest_player_up_to_twenty(matches, ranked):
    _, players = Roster().with_names([f"P{n}" for n in range(len(matches))])
    found = regulars(map(Career, players, matches))
    assert [each.matches for each in found.ranked] == ranked
    assert len(found.others) == sum(map(bool, matches)) - len(ranked)
