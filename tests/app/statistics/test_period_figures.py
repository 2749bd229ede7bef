"""Periods, the league, records and a game's figures."""

import json
import random
from datetime import date, timedelta

import pytest

from companion.app.basics.period import Period
from companion.app.history.queries import Filter, matching
from companion.app.library.data_folder import open_library
from companion.app.library.game_list import GameList
from companion.app.library.seasons import Season
from companion.app.statistics.bests import load_bests
from companion.app.statistics.careers import statistics
from companion.app.statistics.game_figures import game_figures
from companion.app.statistics.player_figures import best_partners, nemeses, player_figures
from companion.app.statistics.recap import recap
from companion.app.statistics.standings import standings
from companion.app.statistics.thinning import thinned
from companion.cli import main
from tests.support.past_plays import play, store_plays
from tests.support.stored_matches import run

NOVEMBER = Period.around("month", date(2025, 11, 9))


async def figures(library, period=None):
    found = await matching(library, Filter(period=period or Period()))
    return statistics(reversed(found), await library.roster.read())


async def league(library, period=NOVEMBER):
    table = standings(
        Season(), (await figures(library, period)).counted, await library.roster.read()
    )
    return {each.player.name: round(each.total, 6) for each in table}


async def honours(library):
    roster = await library.roster.read()
    found = (await load_bests(library)).honours(roster, await library.games.read())
    return [(h.kind, roster.at(h.holders[-1]).name, h.best.score, h.before) for h in found]


@pytest.mark.parametrize(
    "tag", ["all", "2025-11-09", "2024-02-01_2024-02-29", "2025-03-02_2025-04-01"]
)
def test_a_period_has_one_tag(tag):
    assert Period.from_tag(tag).tag == tag


def test_periods_step_over_the_ends_of_months_and_years():
    assert Period.around("month", date(2024, 1, 31)).next(1).tag == "2024-02-01_2024-02-29"
    assert Period.around("year", date(2024, 5, 5)).next(-1).kind == "year"
    assert Period.around("night", date(1900, 1, 1)).next(-1).first == date(1900, 1, 1)


async def test_a_month_is_its_nights(library):
    times = ["2025-11-01T01:30", "2025-11-01T00:00", "2025-12-01T05:59", "2025-12-01T06:00"]
    await store_plays(library, *(play(time, Ann=n, Bob=-1) for n, time in enumerate(times)))
    counted = (await figures(library, NOVEMBER)).counted
    assert [summary.scores[0] for summary in counted] == [1, 2]


@pytest.mark.parametrize("size", [2, 3, 4, 9])
async def test_the_league_gives_five_points_a_player_at_any_table(library, size):
    scores = {f"P{n}": random.Random(n + size).randrange(4) for n in range(size)}
    await store_plays(library, play("2025-11-02", **scores))
    assert sum((await league(library)).values()) == pytest.approx(5 * size)


async def test_league_points_by_place_and_a_team_as_one_opponent(library):
    await store_plays(library, play("2025-11-02", Ann=4, Bob=3, Cy=3, Dee=1))
    assert [*(await league(library)).values()] == [10, 5, 5, 0]
    teams = play("2025-12-02", Ann=0, Bob=0, Cy=0, Dee=0, Eve=0)
    teams["setup"]["teams"], teams["entries"] = (
        [[0], [1, 2, 3], [4]],
        [{"type": "end", "places": [2, 3, 1]}],
    )
    await store_plays(library, teams)
    december = await figures(library, NOVEMBER.next(1))
    assert await league(library, NOVEMBER.next(1)) == {
        "Eve": 10,
        "Ann": 5,
        "Bob": 0,
        "Cy": 0,
        "Dee": 0,
    }
    assert sum(career.rating for career in december.careers) == pytest.approx(5000)


async def test_a_contest_that_nobody_won_is_a_play_and_no_more(library):
    nobody = play("2025-11-02", Ann=9, Bob=1)
    nobody["entries"][-1]["winners"] = []
    await store_plays(library, nobody)
    assert (await figures(library)).careers == []
    assert game_figures(await matching(library, Filter())).plays == 1


async def test_nemesis_partner_and_best_games(library):
    together = play("2025-11-05", title="Hanabi", Ann=1, Cy=1)
    together["setup"]["cooperative"], together["entries"][-1]["winners"] = True, [0, 1]
    losses = [play(f"2025-11-0{day}", Ann=day, Bob=9, Cy=0) for day in (1, 2)]
    await store_plays(library, *losses, play("2025-11-03", "Golf", "low", Ann=3, Bob=4), together)
    found, roster = await figures(library), await library.roster.read()
    ann = found.of(roster.named("Ann"))
    others = (*nemeses(ann, found), *best_partners(ann, found))
    assert [each.player.name for each in others] == ["Bob", "Cy"]
    assert nemeses(found.of(roster.named("Bob")), found) == []
    own = player_figures(ann.player, await matching(library, Filter()), roster, GameList())
    assert [(g.game.title, g.wins, g.matches, g.best) for g in own.games] == [
        ("Golf", 1, 1, 3), ("Hanabi", 1, 1, None), ("Lanterns", 0, 2, 2),
    ]  # fmt: skip


async def test_a_games_figures(library):
    def wonders(day, coins):
        record = play(f"2025-11-0{day}T20:00", Ann=0, Bob=0, Cy=0)
        entries = [{"type": "score", "fields": {"coins": coins, "gear": [2, 0, 0]}}]
        ended = f"2025-11-0{day}T20:{day}0"
        return record | {"setup": {"pad": "7-wonders"}, "entries": entries, "last_played": ended}

    await store_plays(
        library, wonders(1, [3, 9, 0]), wonders(2, [0, 30, 6]), wonders(5, [18, 0, 0])
    )
    found = game_figures(await matching(library, Filter()))
    assert (found.plays, found.record.score, found.record.scored[0][1]) == (3, 10, 1)
    assert (found.winning_score, found.minutes) == ((10, 3), (20, 3))
    assert found.average_score == (pytest.approx(34 / 9), 9)
    assert found.categories["Science"] == ((pytest.approx(12 / 9), 9), (pytest.approx(8 / 3), 3))


async def test_a_first_score_an_equal_one_and_a_short_match_are_no_honours(library):
    short = play("2025-04-01", "Golf", "low", Ann=1, Bob=1)
    short["setup"]["rounds"] = 9
    golf = [
        play(f"2025-0{n}-01", "Golf", "low", Ann=a, Bob=b)
        for n, a, b in ((1, 30, 40), (2, 30, 35), (3, 28, 29))
    ]
    await store_plays(library, *golf, short)
    assert await honours(library) == [
        ("personal-best", "Bob", 35, 40),
        ("record", "Ann", 28, 30),
        ("personal-best", "Bob", 29, 35),
    ]


@pytest.mark.parametrize("seed", range(4))
async def test_saved_bests_agree_with_the_whole_history_after_any_edit(folder, seed):
    rng, library = random.Random(seed), open_library(folder)

    def random_play(number):
        day = date.today() - timedelta(rng.randrange(150))
        scores = {name: rng.randrange(50) for name in rng.sample(["Ann", "Bob", "Cy"], 2)}
        return play(f"{day}T12:{number:02}", rng.choice(["Azul", "アズール", "Go"]), **scores)

    for number in range(25):
        stored = await matching(library, Filter())
        if stored and rng.random() < 0.3:
            await library.change(
                rng.choice(stored).id, lambda journal: journal.noting(deleted=True)
            )
        else:
            await store_plays(library, random_play(number))
        expected, best = [], {}
        for summary in reversed(await matching(library, Filter())):
            game, top = summary.title == "Go", max(summary.scores)
            for seat, score in sorted(
                zip(summary.seats, summary.scores, strict=True), key=lambda s: -s[1]
            ):
                if score == top and score > best.get(game, 99):
                    expected.append(("record", seat.name, score, best[game]))
                elif score == top == best.get(game) != best.get((game, seat.name)):
                    expected.append(("shared-record", seat.name, score, score))
                elif score > best.get((game, seat.name), 99):
                    expected.append(("personal-best", seat.name, score, best[game, seat.name]))
                best[game, seat.name] = max(score, best.get((game, seat.name), 0))
            best[game] = max(top, best.get(game, 0))
        assert await honours(open_library(folder)) == expected


async def test_saved_bests_are_used_and_may_be_lost_or_damaged(library, folder):
    await store_plays(library, play("2025-01-01", Ann=1, Bob=2), play("2025-02-01", Ann=5, Bob=2))
    expected = await honours(library)
    (saved,) = (folder / "bests").iterdir()
    month = folder / "index/2025-01.json"
    kept = month.read_bytes()
    month.write_text("Reading this would rebuild it.")
    assert (await honours(library), month.read_text()) == (
        expected,
        "Reading this would rebuild it.",
    )
    month.write_bytes(kept)
    saved.write_text("{")
    assert await honours(library) == expected != []


async def test_a_nights_recap_has_its_months_league_up_to_that_night(library):
    await store_plays(
        library,
        play("2025-11-01", Ann=9, Bob=1),
        *(play(f"2025-11-08T2{n}:00", Ann=1, Bob=10 + n, Cy=2) for n in range(2)),
        play("2025-11-15", Ann=99, Bob=1),
    )
    told = await recap(library, Period.around("night", date(2025, 11, 8)))
    steps = [[(each.player.name, each.total) for each in step] for step in told.podium.steps]
    assert steps == [[("Bob", 20)], [("Ann", 10), ("Cy", 10)]]


def test_the_stats_command(folder, capsys):
    together = play("2025-11-30T23:00", "Pandemic", Ann=0, Bob=0)
    together["setup"]["cooperative"], together["entries"][-1]["winners"] = True, [0, 1]
    plays = [
        play("2025-10-31", "wingspan", Ann=1, Bob=2),
        play("2025-11-01", "ウイングスパン", Ann=3, Bob=2),
    ]
    run(store_plays(open_library(folder), *plays, together))

    def stats(*arguments):
        assert main(["stats", "--data-dir", str(folder), *arguments]) == 0
        return capsys.readouterr().out

    november = json.loads(stats("--json", "--from", "2025-11-01", "--to", "2025-11-30"))
    assert november["matches"] == 2
    assert november["players"][0] == {
        "name": "Ann", "matches": 1, "wins": 1, "expected_wins": 0.5, "rating": 1016,
        "coop_matches": 1, "coop_wins": 1, "league_points": 10,
    }  # fmt: skip
    assert json.loads(stats("--json", "--game", "WINGSPAN"))["matches"] == 2
    assert json.loads(stats("--json", "--game", "Chess"))["players"] == []
    assert "Ann" in stats()
    for wrong in (["--from", "yesterday"], ["--from", "2026-01-01", "--to", "2025-01-01"]):
        with pytest.raises(SystemExit):
            stats(*wrong)


def test_a_thinned_line_keeps_its_peaks_and_stays_level_while_nobody_plays():
    rng = random.Random(1)
    points = [(day, rng.uniform(900, 1100)) for day in (*range(300), 1000)]
    line = thinned(points, 50)
    heights = [height for _, height in points]
    assert {max(heights), min(heights)} <= {height for _, height in line}
    assert line[-3:] == [points[-2], (999, points[-2][1]), points[-1]]
    assert len(line) < 20


def test_the_stats_command_rounds_a_half_up(folder, capsys):
    run(store_plays(open_library(folder), play("2025-11-01", Ann=4, Bob=3, Cy=2, Di=1)))
    assert main(["stats", "--data-dir", str(folder)]) == 0
    # A quarter of a win is expected of each.
    assert capsys.readouterr().out.split().count("0.3") == 4
