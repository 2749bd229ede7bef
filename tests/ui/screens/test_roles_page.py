from companion.app.match.roles import expansions_of, roles_of
from tests.support.window import Window

NAMES = ["Ann", "Ben"]
ROLE, EXPANSION = "Role, faction or character", "An expansion's name"


def won_by(seat):
    return [{"type": "end", "winners": [seat]}]


async def test_roles_are_noted_offered_next_time_shown_and_counted(open_pad, router):
    first = await open_pad("daifugo", entries=won_by(0))
    await first.tap("Menu", "Roles and expansions", "Ann")
    await first.type(ROLE, " Fox ")
    await first.type(EXPANSION, "Bees", submit=False)
    await first.tap("Save")
    assert "Expansions: Bees. Ann: Fox" in first.text()

    second = await open_pad("daifugo", entries=won_by(0))
    await second.tap("Menu", "Roles and expansions", "Ben", "Fox", "Bees", "Ann")
    await second.type(ROLE, "fox")
    assert (roles_of(second.journal), expansions_of(second.journal)) == (("Fox", "Fox"), ("Bees",))
    await second.tap("Ann", "No role", "Bees")
    assert (roles_of(second.journal), expansions_of(second.journal)) == (("", "Fox"), ())
    assert "Fox. 1 of 2 • 50%" in (await Window.open(router, "/stats/game-daifugo")).text()


async def test_another_games_roles_are_not_offered_and_a_long_one_is_refused(open_pad, open_match):
    other = await open_pad("daifugo")
    await other.tap("Menu", "More", "Roles and expansions", "Ann")
    await other.type(ROLE, "Fox")
    window = await open_match("stray-cat", NAMES)
    await window.tap("Menu", "More", "Roles and expansions", "Ann")
    assert "Fox" not in window.text()
    await window.type(ROLE, "x" * 201)
    assert "at most 200 characters" in window.notice
    assert roles_of(window.journal) == ()
