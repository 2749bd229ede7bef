"""The cover's scores are those that were last committed, or there are none."""

import json
import random
import re
from dataclasses import replace
from functools import partial

import pytest

from companion.app.exchange.importing.receipts import receipts_of, take_back
from companion.app.library.library import Library
from companion.app.match.journal import Journal
from companion.app.playing.match_session import MatchSession
from companion.games import SHEET
from companion.games.score_sheet.entries import Add, End, Tally
from companion.games.score_sheet.joining import with_late_joiner
from companion.ui.hosts import cover_digest as module
from companion.ui.hosts.cover_digest import MOST_CARDS, cover_digest
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.style.palette import DARK, LIGHT
from storage.browser import BrowserBackend
from storage.errors import StorageError
from tests.support.browser import ROOT
from tests.support.devices import Device
from tests.support.import_export import check_progress, exported, imported, unzipped
from tests.support.indexed_db import IndexedDb
from tests.support.move_notation import entries
from tests.support.stored_matches import create_match, run, tally
from tests.support.window import Window

PAIR = ["Aki", "千恵"]
RUMMY = {"title": "Rummy", "wins": "high"}


@pytest.fixture
def database():
    return IndexedDb()


def new_tab(database):
    library = Library(BrowserBackend(database, list))
    library.store.backend.digest = partial(cover_digest, library)
    return library


def older_release(database):
    return Library(BrowserBackend(database, list))


@pytest.fixture
def library(database):
    return new_tab(database)


@pytest.fixture
def rummy(library):
    return run(create_match(library, SHEET, PAIR, [{"type": "tally", "points": [3, 5]}], RUMMY))


async def card(database, match_id=None):
    cover = await database.cover() or {"cards": [], "home": None}
    return next((c for c in cover["cards"] if c["id"] == (match_id or cover["home"])), None)


async def scores(database, match_id=None):
    found = await card(database, match_id)
    return found and {" & ".join(side["names"]): side["score"] for side in found["sides"]}


def scoring(*points):
    return lambda journal: journal.entering(Tally(points))


async def test_it_follows_moves_undo_redo_and_corrections(library, database, rummy):
    def corrected(journal):
        return journal.amending("correct", journal.match.until(0).enter(Tally((7, 7))))

    for change, expected in [
        (scoring(-10, 1), {"Aki": "\N{MINUS SIGN}7", "千恵": "6"}),
        (Journal.undone, {"Aki": "3", "千恵": "5"}),
        (Journal.redone, {"Aki": "\N{MINUS SIGN}7", "千恵": "6"}),
        (lambda journal: journal.swapping(0, 1), {"千恵": "\N{MINUS SIGN}7", "Aki": "6"}),
        (corrected, {"千恵": "7", "Aki": "7"}),
        (lambda journal: journal.picking(0, "40"), {"千恵": "7", "Aki": "7"}),
    ]:
        await library.change(rummy.id, change)
        assert await scores(database) == expected


async def test_categories_count_once_typed_as_on_the_sheet(library, database):
    journal = await create_match(library, SHEET, [*PAIR, "Cy"], setup={"pad": "7-wonders"})
    await library.change(journal.id, lambda j: j.picking(1, "12", "guilds"))
    assert await scores(database) == {"Aki": "0", "千恵": "12", "Cy": "0"}


async def test_a_counter_starts_at_its_start_and_follows_gathered_taps(library, database):
    journal = await create_match(library, SHEET, PAIR, setup={"pad": "star-realms"})
    for _ in range(3):
        await library.change(journal.id, lambda j: j.gathering(Add(1, -5)))
    assert await scores(database) == {"Aki": "50", "千恵": "35"}


async def test_teams_with_no_points_have_names_alone(library, database):
    setup = {"pad": "codenames", "teams": [[0, 2], [1, 3]]}
    await create_match(library, SHEET, [*PAIR, "Cy", "Di"], setup=setup)
    assert await scores(database) == {"Aki & Cy": "", "千恵 & Di": ""}


@pytest.mark.parametrize(
    ("game", "played", "setup", "title", "stage"),
    [
        ("penguin-party", [tally(1, 2)], {}, "Penguin Party", "Round 2 of 2"),
        ("stray-cat", entries("land 0"), {}, "Stray Cat", "Turn 1"),
        (SHEET, [], {**RUMMY, "wins": "low", "rounds": 4}, "Rummy", "Round 1 of 4 • Lowest wins"),
        (SHEET, [], {**RUMMY, "cooperative": True}, "Rummy", "Round 1 • All together"),
    ],
)
async def test_it_says_where_a_match_stands(library, database, game, played, setup, title, stage):
    journal = await create_match(library, game, PAIR, played, setup)
    words = (await card(database))["words"]
    assert (title in words["en"]["title"], words["en"]["stage"]) == (True, stage)
    assert words["ja"]["stage"] not in ("", stage)
    window = await Window.open(OwnerRouter(library), f"/match/{journal.id}")
    assert stage in window.text()


@pytest.mark.parametrize(
    "leave",
    [
        lambda journal: journal.entering(End()),
        lambda journal: journal.noting(abandoned=True),
        lambda journal: journal.noting(deleted=True),
    ],
)
async def test_a_match_that_stops_running_gives_way_until_undone(library, database, rummy, leave):
    newer = await create_match(library, SHEET, ["Cy", "Di"], setup=RUMMY)
    await library.change(newer.id, scoring(1, 2))
    await library.change(newer.id, leave)
    assert await card(database, newer.id) is None
    assert await scores(database) == {"Aki": "3", "千恵": "5"}
    await library.change(newer.id, Journal.undone)
    assert await scores(database) == {"Cy": "1", "Di": "2"}


async def test_an_erased_match_leaves_no_name_behind(library, database, rummy):
    await library.erase(rummy.id)
    assert (await database.cover())["cards"] == []


async def test_names_titles_and_colours_follow_their_owners(library, database, rummy):
    aki, chie = (seat.player for seat in rummy.seats)
    other = await create_match(library, SHEET, ["Cy", "Di"], setup=RUMMY)
    await library.roster.change(lambda r: r.renaming(aki, "<b>Akira").changing(aki, colour=7))
    await library.roster.change(lambda r: r.merging(chie, other.seats[0].player))
    assert await scores(database, rummy.id) == {"<b>Akira": "3", "Cy": "5"}
    first = (await card(database, rummy.id))["sides"][0]
    assert (first["light"], first["dark"]) == (LIGHT.seats[7], DARK.seats[7])
    await library.games.change(lambda g: g.with_name("rummy", "Gin").with_merge("gin", "rummy"))
    assert (await card(database, rummy.id))["words"]["en"]["title"] == "Gin"
    await library.games.change(lambda games: games.with_merge("rummy", "penguin-party"))
    assert (await card(database, rummy.id))["words"]["en"]["title"] == "Penguin Party"


async def test_a_late_joiner_is_on_it(library, database, rummy):
    session = MatchSession(library, rummy.id)
    await session.refresh()
    await session.amend("join", with_late_joiner(rummy.match, [*PAIR, "Cy"]))
    assert await scores(database) == {"Aki": "3", "千恵": "5", "Cy": "0"}


async def test_it_has_the_chosen_look(library, database, rummy):
    await library.settings.change(
        lambda s: replace(s, language="ja", theme="dark", large_text=True)
    )
    cover = await database.cover()
    assert (cover["language"], cover["theme"], cover["scale"]) == ("ja", "dark", 1.25)
    assert await scores(database) == {"Aki": "3", "千恵": "5"}


async def test_an_import_and_its_taking_back(library, database, rummy):
    elsewhere = older_release(IndexedDb())
    await imported(elsewhere, await exported(library, ".zip"))
    await elsewhere.change(rummy.id, scoring(10, 10))
    await imported(library, await exported(elsewhere, ".zip"))
    assert await scores(database) == {"Aki": "13", "千恵": "15"}
    (receipt,) = (await receipts_of(library.store).read()).newest_first
    await take_back(library, receipt.id, check_progress)
    assert await scores(database) == {"Aki": "3", "千恵": "5"}


async def test_it_changes_no_file_and_no_backup(library, database, rummy):
    before = dict(database), unzipped(await exported(older_release(database), ".zip")).keys()
    await library.store.backend.renew_digest()
    assert (database, unzipped(await exported(library, ".zip")).keys()) == before


async def test_a_failed_save_shows_neither_then_nor_later(library, database, rummy):
    database.full = True
    with pytest.raises(StorageError, match="full"):
        await library.change(rummy.id, scoring(100, 100))
    with pytest.raises(StorageError, match="full"):
        await library.roster.change(lambda r: r.renaming(rummy.seats[0].player, "Nobody"))
    await library.store.backend.renew_digest()
    database.full = False
    await library.games.change(lambda games: games.with_name("rummy", "Gin"))
    assert await scores(database) == {"Aki": "3", "千恵": "5"}


@pytest.mark.parametrize("other_tab", [new_tab, older_release])
async def test_what_another_tab_saved_is_not_painted_over(library, database, rummy, other_tab):
    newer, other = await create_match(library, SHEET, PAIR, setup=RUMMY), other_tab(database)
    await other.change(rummy.id, scoring(1, 1))
    await other.roster.change(lambda r: r.renaming(rummy.seats[0].player, "Akira"))
    await library.change(newer.id, scoring(8, 9))
    assert await scores(database, rummy.id) == {"Akira": "4", "千恵": "6"}
    assert await scores(database) == {"Akira": "8", "千恵": "9"}


async def test_after_an_older_release_there_is_none_until_the_next_start(database, rummy):
    await older_release(database).change(rummy.id, scoring(1, 1))
    assert await database.cover() is None
    commits = database.commits
    await new_tab(database).store.backend.renew_digest()
    assert (await scores(database), database.commits) == ({"Aki": "4", "千恵": "6"}, commits)


async def test_an_ordinary_start_writes_nothing(database, rummy):
    stored = database.stored_digest
    await new_tab(database).store.backend.renew_digest()
    assert database.stored_digest is stored


async def test_another_releases_cards_are_made_again(database, rummy, monkeypatch):
    generation, text = database.stored_digest
    database.stored_digest = (generation, text.replace('"score": "3"', '"score": "99"'))
    monkeypatch.setattr(module, "code_version", lambda: "later")
    await new_tab(database).store.backend.renew_digest()
    assert await scores(database) == {"Aki": "3", "千恵": "5"}


async def test_a_fault_in_the_digest_loses_no_move(library, database, rummy, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(module, "cover_card", lambda *_: 1 / 0)
        await library.change(rummy.id, scoring(1, 1))
    assert (await database.cover(), "ZeroDivisionError" in caplog.text) == (None, True)
    caplog.clear()
    await library.change(rummy.id, scoring(1, 1))
    assert await scores(database) == {"Aki": "5", "千恵": "7"}


async def test_a_damaged_match_has_no_card(library, database, rummy):
    async with library.store.backend.batch() as batch:
        batch.put(f"matches/{rummy.id}.json", b"{")
    assert (await database.cover())["cards"] == []


async def test_a_match_with_two_copies_has_one_card(library, database, rummy, folder):
    await (other := Device(folder)).import_from(await exported(library, ".zip"))
    await other.edit(rummy.id, scoring(9, 0))
    await library.change(rummy.id, scoring(0, 9))
    await imported(library, await other.backup())
    cover = await database.cover()
    assert (cover["home"], len(cover["cards"])) == (rummy.id, 1)


async def test_of_many_it_keeps_the_newest_and_those_played_last(library, database, rummy):
    newer = [await create_match(library, SHEET, PAIR, setup=RUMMY) for _ in range(MOST_CARDS + 1)]
    assert await card(database, rummy.id) is None
    await library.change(rummy.id, scoring(1, 1))
    await new_tab(database).change(newer[0].id, scoring(2, 2))
    cover = await database.cover()
    assert cover["home"] == (await library.running_ids())[0]
    assert [each["id"] for each in cover["cards"]][:3] == [newer[-1].id, newer[0].id, rummy.id]
    assert len(cover["cards"]) == MOST_CARDS


async def test_a_move_reads_nothing_and_makes_one_card(library, database, rummy, monkeypatch):
    await create_match(library, SHEET, PAIR, setup=RUMMY)
    await library.change(rummy.id, scoring(1, 1))
    made, make = [], module.cover_card
    monkeypatch.setattr(module, "cover_card", lambda *given: made.append(1) or make(*given))
    database.read, commits = None, database.commits
    await library.change(rummy.id, scoring(1, 1))
    assert (len(made), database.commits - commits) == (1, 1)


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("stray-cat", {}),
        ("penguin-party", {}),
        (SHEET, {"pad": "7-wonders"}),
        (SHEET, {"pad": "wizard"}),
        (SHEET, {"pad": "catan"}),
    ],
    ids=str,
)
async def test_after_any_tap_it_is_what_a_fresh_start_would_make(library, database, game, setup):
    journal, rng = await create_match(library, game, [*PAIR, "Cy"], setup=setup), random.Random(1)
    window, seen = await Window.open(OwnerRouter(library), f"/match/{journal.id}"), set()
    for _ in range(60):
        button = rng.choice([b for b in window.buttons() if b.label not in ("Back", "Menu")])
        window.now += 1
        await window.send(button.parent, "click")
        if window.route != f"/match/{journal.id}":
            await window.go(f"/match/{journal.id}")
        fresh = new_tab(database)
        made = await cover_digest(fresh, None, (), fresh.store.backend.read)
        assert await database.cover() == json.loads(made)
        seen.add(database.commits)
    assert len(seen) > 5


def test_the_page_has_the_apps_colours_and_the_digests_format():
    page = (ROOT / "assets/index.html").read_text("utf-8")
    for theme, palette in (("light", LIGHT), ("dark", DARK)):
        (rules,) = re.findall(rf"\[data-theme={theme}\] {{(.*?)}}", page, re.DOTALL)
        colours = dict(re.findall(r"--(\w+): (#\w+)", rules))
        assert colours == {name: getattr(palette, name) for name in colours} != {}
    script = (ROOT / "companion/offline/site/cover-scores.js").read_text("utf-8")
    assert f"const FORMAT = {module.FORMAT};" in script
