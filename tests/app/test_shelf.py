"""What the shelf knows of each game, for all time, and how it is filtered and edited."""

import random
from datetime import date, timedelta
from statistics import median

import pytest

from companion.app.basics.period import tonight
from companion.app.catalogue.game_edits import merged, with_facts
from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.shelf_filter import ShelfFilter, in_order_to_propose
from companion.app.catalogue.shelf_games import described, shelf_games
from companion.app.catalogue.typed_facts import changed_facts, first_texts
from companion.app.history.queries import MATCHES_FOR_FAVOURITES, Filter, matching
from companion.app.library.data_folder import open_library
from companion.app.library.game_facts import GameFacts, ListedGame
from companion.app.library.game_list import GameList
from companion.core.refusal import BadInput
from companion.text.shelf_text import facts_line, when_played
from companion.text.translator import Translator
from tests.support.import_export import exported, imported
from tests.support.own_pads import shelf_of
from tests.support.shelves import log_plays, state_facts


async def game(library, title):
    shelf = await shelf_of(library)
    return described(shelf.titled(title), shelf.played)


@pytest.mark.parametrize("seed", range(3))
async def test_the_saved_plays_agree_with_the_whole_history_after_any_edit(library, folder, seed):
    rng, titles = random.Random(seed), ["Hearts", "ハーツ", "Go"]
    for _ in range(14):
        stored = await matching(library, Filter())
        if stored and rng.random() < 0.3:
            await library.change(rng.choice(stored).id, lambda j: j.noting(deleted=True))
        else:
            play = rng.choice(titles), rng.randrange(150), rng.randint(2, 4), rng.randrange(90)
            await log_plays(library, play)
        stored = await matching(library, Filter())
        for title, spellings in (("Hearts", titles[:2]), ("Go", titles[2:])):
            own = [each for each in stored if each.title in spellings]
            lengths = [each.minutes for each in own if each.minutes]
            found = await game(open_library(folder), title)
            assert (found.game.plays, found.last_night, found.minutes) == (
                len(own),
                max((each.night for each in own), default=None),
                round(median(lengths)) if lengths else None,
            )


async def test_past_months_are_not_read_again_and_their_digest_may_be_damaged(library, folder):
    await log_plays(library, ("Go", 400, 2, 30))
    expected = await game(library, "Go")
    ((saved,), (month,)) = (folder / "plays").iterdir(), (folder / "index").iterdir()
    kept = month.read_bytes()
    month.write_text("Reading this would rebuild it.")
    assert await game(library, "Go") == expected
    assert month.read_text() == "Reading this would rebuild it."
    month.write_bytes(kept)
    assert b"[30]" in saved.read_bytes()
    saved.write_bytes(saved.read_bytes().replace(b"[30]", b'["x"]'))
    assert await game(library, "Go") == expected


async def test_the_suggestions_know_what_the_shelf_knows_of_a_game_played_long_ago(library):
    await log_plays(library, ("Kites", 900, 3, 25), *[("Go", 2, 2, 0)] * MATCHES_FOR_FAVOURITES)
    await state_facts(library, "Kites", min_players=2, max_players=6, max_minutes=10, owned=True)
    (suggested,) = (g for g in await shelf_games(library, "en", {}) if g.game.title == "Kites")
    for each in (suggested, await game(library, "Kites")):
        assert (each.seats, each.minutes) == (range(2, 7), 25)
        assert each.last_night == tonight() - timedelta(900)


async def test_merged_games_have_their_plays_together(library):
    await log_plays(library, ("Gin", 100, 2, 10), ("Rummy", 50, 4, 30))
    one, other = KnownGame("gin", "Gin"), KnownGame("rummy", "Rummy")
    await library.games.change(lambda games: merged(games, other, one))
    found = await game(library, "Gin")
    assert facts_line(Translator(), found) == "2, 4 so far • 20 min here • age ?"
    assert (found.game.plays, found.last_night) == (2, tonight() - timedelta(50))


def stated(title, facts):
    games = GameList().with_facts([ListedGame(title, facts)])
    return described(KnownGame(games.key_of("", title), title, games=games), {})


@pytest.mark.parametrize(
    ("title", "facts", "language", "line"),
    [
        ("Kites", GameFacts(2, 5, 20, 30, 8), "en", "2–5 players • 20–30 min • Age 8+"),
        ("Kites", GameFacts(2, 5, 25, 25, 8), "ja", "2〜5人 • 25分 • 8歳以上"),
        ("Kites", GameFacts(1, 1, None, 20), "en", "1 player • 20 min • Age unknown"),
        ("Kites", GameFacts(3, None, 30), "en", "Players unknown • Length unknown • Age unknown"),
        (
            "Kites",
            GameFacts(2, 4, expansion=True),
            "en",
            "Expansion • Length unknown • Age unknown",
        ),
        # Its pad takes 3 to 6.
        ("Catan", GameFacts(2, 4), "en", "3–4 players • 60–120 min • Age 10+"),
    ],
)
def test_their_line(title, facts, language, line):
    assert facts_line(Translator(language), stated(title, facts), in_full=True) == line


@pytest.mark.parametrize(
    ("wanted", "too_strict"),
    [
        (ShelfFilter(players=5), ShelfFilter(players=6)),
        (ShelfFilter(minutes=30), ShelfFilter(minutes=20)),
        (ShelfFilter(age=8), ShelfFilter(age=7)),
        (ShelfFilter(owned=True), ShelfFilter(owned=True, players=1)),
    ],
)
def test_only_a_known_fact_passes_a_filter(wanted, too_strict):
    known, night = stated("Kites", GameFacts(2, 5, 20, 30, 8, True)), tonight()
    assert wanted.passes(known, night)
    assert not too_strict.passes(known, night)
    assert not wanted.passes(stated("Kites", GameFacts(min_players=2, min_minutes=5)), night)


@pytest.mark.parametrize("players", range(1, 13))
async def test_every_proposed_game_takes_that_many(library, players):
    await state_facts(library, "Kites", min_players=3, max_players=5, owned=True)
    await state_facts(library, "Catan", min_players=3, max_players=4, owned=True)
    await state_facts(library, "Mystery", owned=True)
    shelf = await shelf_of(library)
    games = [described(each, shelf.played) for each in shelf.known]
    proposed = [g.game for g in in_order_to_propose(games, players, tonight(), random.Random(1))]
    titles = {each.title for each in proposed}
    assert ("Kites" in titles, "Catan" in titles) == (3 <= players <= 5, 3 <= players <= 4)
    assert "Mystery" not in titles
    assert all(players in pad.seats for each in proposed for pad in each.pads.values())
    on_shelf = [each.is_on_shelf for each in proposed]
    assert on_shelf == sorted(on_shelf, reverse=True)


@pytest.mark.parametrize(
    ("title", "typed", "problem"),
    [
        ("Go", {"min_age": "ten"}, "“From age” must be a whole number from 1 to 99, or empty."),
        ("Go", {"min_minutes": "0"}, "“Fewest minutes” must be a whole number"),
        ("Go", {"max_minutes": "2.5"}, "“Most minutes” must be a whole number"),
        ("Go", {"min_players": "2"}, "Give both “Fewest players” and “Most players”, or neither."),
        ("Go", {"min_minutes": "9", "max_minutes": "8"}, "“Fewest minutes” can't be more than"),
        ("Catan", {"min_players": "2"}, "This game's pad takes 3 to 6 players."),
        ("Penguin Party", {"max_players": "9"}, "This game's rules take 2 to 6 players."),
    ],
)
def test_a_bad_fact_is_refused_by_name(title, typed, problem):
    before = stated(title, GameFacts())
    with pytest.raises(BadInput) as refused:
        changed_facts(before, first_texts(before) | typed)
    assert Translator().problem(refused.value).startswith(problem)


def test_only_what_was_changed_is_stored():
    before = stated("Hearts", GameFacts(min_age=10))
    assert changed_facts(before, first_texts(before)) == {}
    changes = changed_facts(before, first_texts(before) | {"max_minutes": "４５", "min_age": " "})
    assert changes == {"min_minutes": 45, "max_minutes": 45, "min_age": None}


async def test_edits_outlast_an_import_and_travel_in_a_backup(library, tmp_path):
    await state_facts(library, "Kites", min_age=None, max_minutes=20, owned=True)
    listed = [ListedGame("Kites", GameFacts(2, 6, 5, 10, 10, owned=False))]
    await library.games.change(lambda games: games.with_facts(listed))
    other = open_library(tmp_path / "other")
    await imported(other, await exported(library, ".zip"))
    assert (await game(other, "Kites")).facts == GameFacts(2, 6, 5, 20, None, owned=True)


def test_two_devices_ranges_merge_to_a_range():
    kites = KnownGame("kites", "Kites")
    one = with_facts(GameList(), kites, {"min_players": 5, "max_players": 10})
    other = with_facts(GameList(), kites, {"min_players": 2, "max_players": 3})
    assert one.merged(other).facts_of("kites") == other.merged(one).facts_of("kites")
    assert one.merged(other).facts_of("kites") == GameFacts(5, 10)


@pytest.mark.parametrize(
    ("days", "words"),
    [(0, "tonight"), (1, "yesterday"), (6, "6 days ago"), (13, "1 week ago"), (28, "Feb 2026")],
)
def test_when_it_was_played(days, words):
    night = date(2026, 3, 20)
    assert when_played(Translator(), night - timedelta(days), night) == words
