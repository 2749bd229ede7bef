import pytest

from companion.ui import routes

MATCH = routes.Match("a1")


@pytest.mark.parametrize(
    ("path", "route"),
    [
        ("/", routes.HOME),
        ("/stats", routes.Tab("stats")),
        ("/new/stray-cat", routes.NewMatch("stray-cat")),
        ("/players/p1", routes.Player("p1")),
        ("/games", routes.SHELF),
        ("/games/make-pad", routes.PadEditor(routes.SHELF)),
        ("/games/catan/copy-pad_catan", routes.PadEditor(routes.Game("catan"), "copy", "catan")),
        ("/invite", routes.Invite()),
        ("/settings/phone", routes.Phone()),
        ("/history/a1", routes.Match("a1", from_history=True)),
        ("/match/a1/log", routes.MatchPage(MATCH, "log")),
        ("/match/a1/invite", routes.Invite(MATCH)),
        ("/match/a1/table", routes.Adjustment(MATCH)),
        ("/match/a1/table-0", routes.Adjustment(MATCH, 0)),
        ("/match/a1/fix-round-3-0", routes.Correction(MATCH, "round", 3, 0)),
        ("/match/a1/table/rules-stray-cat", routes.Rules(routes.Adjustment(MATCH), "stray-cat")),
    ],
)
def test_a_path_and_its_route_give_each_other(path, route):
    assert (routes.parse(path), route.path) == (route, path)


@pytest.mark.parametrize(
    ("path", "above"),
    [
        ("/new/chess", "/"),
        ("/match", "/"),
        ("/stats/x/y", "/stats"),
        ("/match/a1/fix-remove", "/match/a1"),
        ("/match/a1/fix-remove-" + "9" * 5000, "/match/a1"),
        ("/match/a1" + "/x" * 5000, "/match/a1"),
    ],
    ids=lambda path: path[:24],
)
def test_a_path_that_means_nothing_gives_the_route_above_it(path, above):
    assert routes.parse(path).path == above
