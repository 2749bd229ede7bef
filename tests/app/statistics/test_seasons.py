"""Seasons: their totals, their stored rules, and `tableside stats`."""

import json
import random
from collections import defaultdict
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from companion.app.basics.period import Period
from companion.app.exchange.importing.receipts import receipts_of, take_back
from companion.app.index.summary import summarise
from companion.app.library.data_folder import open_library
from companion.app.library.seasons import (
    Season,
    points_in,
    seasons_in,
    with_deleted,
    with_season,
)
from companion.app.match.journal import ANONYMOUS, journal_of
from companion.app.players.roster import Roster
from companion.app.statistics.recap import recap
from companion.app.statistics.standings import standings
from companion.cli import main
from companion.text.recap_text import post_of, post_text
from companion.text.translator import Translator
from tests.games.pads.sheets import end, new_match, refused, said
from tests.support.import_export import check_progress, exported, imported, journals, record
from tests.support.past_plays import play, store_plays
from tests.support.stored_matches import run

NAMES = ["Aki", "Ben", "Cho", "Dan", "Emi", "Finn"]
MARCH = Period(date(2026, 3, 1), date(2026, 3, 31))
SPRING = Season("0123456789ab", "Spring", MARCH, points=(5, 3, 1))


def random_match(rng, ids):
    """Its summary, its night, and for each side its names and how well it did.

    The last is None where the match gives no points.
    """
    names = rng.sample([*ids, "Guest", "Visitor"], rng.randint(2, 7))
    kind = rng.choice(["alone", "alone", "teams", "leaver", "together", "nobody"])
    if kind == "teams" and {"Finn", "Fin"} <= {*names}:
        names[names.index("Fin")] = "Stranger"
    count = rng.randint(2, len(names)) if kind == "teams" else len(names)
    teams = [list(range(first, len(names), count)) for first in range(count)]
    scores = [rng.randrange(4) for _ in teams]
    setup = {"title": "Go", "wins": "high", "teams": teams if kind == "teams" else None}
    entries = [{"type": "tally", "points": scores}]
    left = range(rng.randint(1, min(2, len(names) - 1))) if kind == "leaver" else ()
    entries += [{"type": "leave", "seat": seat} for seat in left]
    winners = {"together": list(range(len(names))), "nobody": []}.get(kind)
    match = new_match("score-sheet", names, setup | {"cooperative": kind == "together"})
    match = match.enter(*entries, end(winners=winners))
    # A match after midnight belongs to the night before.
    night, is_late = rng.randint(1, 5), rng.random() < 0.3
    started = f"2026-03-0{night + 1}T01:00:00" if is_late else f"2026-03-0{night}T20:00:00"
    journal = journal_of(match, [ids.get(name, ANONYMOUS) for name in names], "", started, None)
    merits = [score - 10 if n in left else score for n, score in enumerate(scores)]
    sides = [([names[seat] for seat in team], m) for team, m in zip(teams, merits, strict=True)]
    return summarise(journal), night, merged(sides) if winners is None else None


def merged(sides):
    """Fin is Finn. Where both played, only the better of the two takes up a place."""
    sides = [(["Finn" if name == "Fin" else name for name in names], m) for names, m in sides]
    if len(twins := [side for side in sides if side[0] == ["Finn"]]) == 2:
        sides.remove(min(twins))
    return sides if len(sides) > 1 else None


def expected_totals(matches, points, best_nights):
    nights = defaultdict(lambda: defaultdict(Fraction))
    for _, night, sides in matches:
        for names, merit in sides or ():
            ahead = sum(other > merit for _, other in sides)
            level = sum(other == merit for _, other in sides)
            behind = len(sides) - ahead - level
            shared = Fraction(sum(points[ahead : ahead + level]), level)
            league = 10 * (behind + Fraction(level - 1, 2)) / (len(sides) - 1)
            for name in set(names) & set(NAMES):
                nights[name][night] += shared if points else league
    return {
        name: float(sum(sorted(own.values(), reverse=True)[: best_nights or None]))
        for name, own in nights.items()
    }


def places(totals):
    return {name: 1 + sum(t > own for t in totals.values()) for name, own in totals.items()}


@pytest.mark.parametrize("seed", range(40))
def test_totals_are_those_of_a_calculation_in_fractions(seed):
    rng, (roster, players) = random.Random(seed), Roster().with_names([*NAMES, "Fin"])
    ids = {each.name: each.id for each in players}
    roster = roster.changing(ids["Fin"], merged_into=ids["Finn"])
    matches = [random_match(rng, ids) for _ in range(15)]
    played = sorted((summary for summary, *_ in matches), key=lambda each: each.started)
    points, best = rng.choice([(), (5, 3, 1), (4, 2, 0, -1), (1,)]), rng.randrange(4)
    table = standings(Season(points=points, best_nights=best), played, roster)
    expected = expected_totals(matches, points, best)
    assert {each.player.name: each.total for each in table} == pytest.approx(expected)
    latest = max(night for _, night, sides in matches if expected_totals([(0, 0, sides)], (), 0))
    before = places(expected_totals([m for m in matches if m[1] < latest], points, best))
    for each in table:
        name = each.player.name
        assert each.place == places(expected)[name]
        assert each.moved == (before[name] - each.place if name in before else None)
        assert each.total == pytest.approx(sum(n.points for n in each.nights if n.counts))


async def keep(library, season, before=None):
    await library.club.change(lambda c: replace(c, seasons=with_season(c.seasons, season, before)))


async def kept(library):
    return seasons_in((await library.club.read()).seasons)


async def a_club(library):
    await store_plays(
        library,
        play("2026-02-28T20:00", Aki=0, Ben=9),
        play("2026-03-05T20:00", Aki=9, Ben=5, Cho=1),
        play("2026-03-05T21:00", "Go", Aki=1, Ben=5, Cho=5),
        play("2026-03-12T20:00", Aki=1, Ben=5, Cho=9),
    )
    for journal in await journals(library):
        place = "Home" if journal.match.title == "Go" else "The Library"
        await library.change(journal.id, lambda each, place=place: each.noting(place=place))
    return {each.name: each.id for each in (await library.roster.read()).players}


def points_of(capsys, folder, *flags):
    assert main(["stats", "--json", "--data-dir", str(folder), *flags]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    return {each["name"]: each["league_points"] for each in players}


def test_stats_takes_a_kept_season_or_its_rules(library, folder, capsys):
    ids = run(a_club(library))
    run(keep(library, SPRING))
    pair = SPRING._replace(id="b" * 12, name="Pair", members=(ids["Aki"], ids["Cho"]))
    run(keep(library, pair._replace(games=("lanterns",))))
    for flags, expected in {
        "--season spring": {"Aki": 7, "Ben": 10, "Cho": 10},
        "--season Spring --best-nights 1": {"Aki": 6, "Ben": 7, "Cho": 5},
        "--season Spring --from 2026-03-10": {"Aki": 1, "Ben": 3, "Cho": 5},
        "--season Pair": {"Aki": 6, "Cho": 6},
        "--points 2.5,1": {"Aki": 3.5, "Ben": 6.25, "Cho": 4.25},
        "--place HOME": {"Aki": 0, "Ben": 7.5, "Cho": 7.5},
    }.items():
        assert points_of(capsys, folder, *flags.split()) == expected, flags
    assert main(["stats", "--season", "Winter", "--data-dir", str(folder)]) == 1
    assert 'No season is called "Winter". There are: Spring, Pair.' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--points", "5,three"),
        ("--points", "1,000"),
        ("--points", "2,5 1,5"),
        ("--points", "nan"),
        ("--points", "5000"),
        ("--best-nights", "0"),
    ],
)
def test_stats_refuses_a_bad_rule_by_name(folder, capsys, flag, value):
    with pytest.raises(SystemExit) as stopped:
        main(["stats", "--data-dir", str(folder), flag, value])
    assert (stopped.value.code, f"argument {flag}:" in capsys.readouterr().err) == (2, True)


def test_two_players_who_are_merged_have_one_line_and_one_place_in_a_match(library, folder, capsys):
    ids = run(a_club(library))
    run(keep(library, SPRING._replace(members=(ids["Cho"],))))
    run(library.roster.change(lambda roster: roster.changing(ids["Cho"], merged_into=ids["Ben"])))
    assert points_of(capsys, folder, "--season", "Spring") == {"Ben": 3 + 5 + 5}


@pytest.mark.parametrize("typed", ["5,3,1.5", "5, 3, 1.5,", "5 3 1.5", "５、３、１．５"])
def test_points_are_read_as_people_type_them(typed):
    assert points_in(typed) == (5, 3, Decimal("1.5"))


def test_bad_rules_are_refused_by_name():
    stored = with_season({}, SPRING, None)
    for season, words in (
        (SPRING._replace(period=Period(MARCH.last, MARCH.first)), "last night is before the first"),
        (SPRING._replace(name=" "), "Give the season a name"),
        (SPRING._replace(id="b" * 12, name="SPRING"), "already called SPRING"),
        (SPRING._replace(place="x" * 500), "at most"),
    ):
        assert words in said(refused(with_season, stored, season, None))


async def test_backups_merge_two_devices_changes_and_a_deletion(library, tmp_path):
    other = open_library(tmp_path / "other")
    await keep(library, SPRING)
    first = await exported(library, ".zip")
    assert (await imported(other, first)).seasons_changed == 1
    await keep(library, SPRING._replace(best_nights=2), SPRING)
    await keep(other, SPRING._replace(name="March"), SPRING)
    await imported(library, await exported(other, ".zip"), first)
    assert await kept(library) == [SPRING._replace(name="March", best_nights=2)]

    deleted = with_deleted((await library.club.read()).seasons, SPRING.id, deleted=True)
    await library.club.change(lambda club: replace(club, seasons=deleted))
    await imported(library, first)
    await imported(other, await exported(library, ".zip"))
    assert await kept(library) == await kept(other) == []


async def test_taking_an_import_back_takes_its_season_back(library, tmp_path):
    other = open_library(tmp_path / "other")
    await keep(other, SPRING)
    await imported(library, await exported(other, ".zip"), record())
    (receipt,) = (await receipts_of(library.store).read()).newest_first
    await take_back(library, receipt.id, check_progress)
    assert await kept(library) == []


async def test_a_nights_recap_shows_the_season_up_to_that_night(library):
    await a_club(library)
    await keep(library, SPRING._replace(place="the library"))

    async def told(*day):
        return await recap(library, Period.around("night", date(2026, *day)))

    lines = post_text(post_of(await told(3, 5), "", [Translator("en")])).splitlines()
    assert lines[-4:] == ["Spring • night 1", "1. Aki: 5", "2. Ben: 3", "3. Cho: 1"]
    assert [len(step) for step in (await told(3, 12)).podium.steps] == [3]
    assert (await told(2, 28)).podium.season.name == ""
