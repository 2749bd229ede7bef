import pytest

from companion.api import Refusal
from companion.app.history.queries import Filter, Game, matching, most_played_games, tonight
from companion.app.statistics.careers import statistics
from tests.support.move_notation import entries
from tests.support.stored_matches import create_match, tally


def penguins(library, names, *left):
    return create_match(library, "penguin-party", names, [tally(*left), {"type": "end"}])


async def careers(library, wanted=None):
    found = statistics(
        reversed(await matching(library, wanted or Filter())), await library.roster.read()
    )
    return {career.player.name: career for career in found.careers}


async def player_id(library, name):
    return (await library.roster.read()).named(name).id


async def test_the_lowest_score_wins_a_lowest_wins_game(library):
    await penguins(library, ["Aki", "Ben"], 2, 9)
    aki, ben = (await careers(library)).values()
    assert (aki.player.name, aki.wins, aki.rating, aki.against(ben)) == ("Aki", 1, 1016, (1, 0, 0))
    assert (ben.wins, ben.rating, ben.expected_wins) == (0, 984, 0.5)


async def test_tied_winners_each_get_a_win(library):
    await penguins(library, ["Aki", "Ben", "Cho"], 3, 3, 7)
    found = await careers(library)
    assert [(c.wins, c.rating) for c in found.values()] == [(1, 1008), (1, 1008), (0, 984)]
    assert found["Aki"].against(found["Ben"]) == (0, 0, 1)
    assert (await tonight(library))[0].ranks == (1, 1, 3)


async def test_streaks_pass_over_matches_one_did_not_play(library):
    for names in ("AB", "AB", "BC", "AB", "BA", "AB"):
        await penguins(library, list(names), 1, 2)
    found = await careers(library)
    assert (found["A"].streak, found["A"].best_streak, found["B"].best_streak) == (1, 3, 1)


@pytest.mark.parametrize("notes", [{"deleted": True}, {"ignored": True}])
async def test_only_finished_matches_count(library, notes):
    await create_match(library, "penguin-party", ["Aki", "Ben"], [tally(1, 2)])
    finished = await penguins(library, ["Aki", "Ben"], 1, 2)
    await library.change(finished.id, lambda journal: journal.noting(**notes))
    assert await careers(library) == {}


async def test_each_games_own_figures(library):
    turns = "land 0, hold 0, feed 2, feed 2, land 2, hold 0, feed 0, feed 0, land 0, hold 0, hold 1"
    await create_match(library, "stray-cat", ["Aki", "Ben"], entries(turns))
    await create_match(library, "penguin-party", ["Aki", "Ben"], [tally(5, 1), tally(0, 2)])
    aki = (await careers(library))["Aki"]
    assert [aki.figure("stray-cat", name) for name in ("caught", "food", "catch")] == [3, 4, 3]
    assert [aki.figure("penguin-party", name) for name in ("clean", "lost")] == [1, 2.5]


async def test_history_follows_a_rename_a_merge_and_its_undoing(library):
    await penguins(library, ["Ann", "Ben"], 1, 2)
    await penguins(library, ["Anne", "Ben"], 1, 2)
    both = await penguins(library, ["Ann", "Anne"], 2, 1)
    ann, anne, long = (
        await player_id(library, "Ann"),
        await player_id(library, "Anne"),
        "🐧" + "n" * 39,
    )
    with pytest.raises(Refusal, match="name-taken"):
        await library.roster.change(lambda roster: roster.renaming(ann, " anne"))
    roster = await library.roster.change(
        lambda roster: roster.merging(anne, ann).renaming(ann, long)
    )
    assert {name: (c.wins, c.matches) for name, c in (await careers(library)).items()} == {
        long: (2, 2),
        "Ben": (0, 2),
    }
    assert len(set(roster.seated(both.seats))) == 2
    assert len(await matching(library, Filter(player=roster.find(ann)))) == 3
    await library.roster.change(lambda roster: roster.separating(roster.aliases_of(ann)[0]))
    assert (await careers(library))["Anne"].wins == 2


async def test_each_title_is_a_game_of_its_own(library):
    for title in ("Skull", "skull ", "Azul"):
        await create_match(
            library,
            "score-sheet",
            ["Aki", "Ben"],
            [{"type": "end"}],
            {"title": title, "wins": "low"},
        )
    assert [game.title.lower() for game in await most_played_games(library)] == ["skull", "azul"]
    assert len(await matching(library, Filter(Game("score-sheet", "SKULL")))) == 2
